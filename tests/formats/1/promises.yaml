# What release 1.0.0 promised, as test_promises.py checks it. This file is never edited.

# Files that the runs below read, beside geese.yaml and the saved games.
files:
  twice.yaml: |
    extends: geese.yaml
    birds:
      duck: {waddle: 1, waddle: 2}
  ducks.yaml: |
    extends: geese.yaml
    name: ducks
    settings: {peck-target: 3}
    change:
      goose: {waddle: 3, state: {nerve: 3}}
    birds:
      duck:
        like: goose
        rules:
          wary: target += 1 when foe is swan
    examples:
      a-wrong-guess:
        cast: {a: goose, b: gander}
        do: peck(a, b)
        dice: [6]
        then: [b.nerve == 0]
  faulty.yaml: |
    extends: geese.yaml
    name: faulty
    rules:
      slip:
        rule: after peck
        do: game.splashes = floor(1 / (foe.nerve - foe.nerve))

# The keys under these come from the rules, and are written `*`.
wildcards: [distributions, fields, games, intervals, moves, origins, outcomes, settings, sides,
  state, stats, wins, workings]

# brickrules.__all__
names: [Balance, Description, Diagnostic, Differences, Examples, Explanation, Findings, Odds,
  Replay, RulesError, Ruleset, Simulation, balance, cards, check, diff, explain, load, odds, replay,
  rulebook, run_examples, save, show, simulate]

# Each function's parameters, with their defaults.
functions:
  balance:
    positional: [ruleset, '*roster']
    keywords: [newcomers=(), contest=None, 'settings={}', seed=1, workers=None, progress=None]
  cards:
    positional: [ruleset, '*subjects']
    keywords: [output, paper='a4', 'settings={}']
  check:
    positional: [ruleset]
    keywords: []
  diff:
    positional: [before, after]
    keywords: [workers=None, progress=None]
  explain:
    positional: [ruleset, name, '*arguments']
    keywords: ['roles={}', dice=None, seed=None, choose=(), given=(), 'settings={}', everything=False]
  load:
    positional: [ruleset]
    keywords: []
  odds:
    positional: [ruleset, name, '*arguments']
    keywords: ['roles={}', given=(), 'settings={}', of=(), samples=None, seed=1, progress=None]
  replay:
    positional: [file]
    keywords: [detail='trace']
  rulebook:
    positional: [ruleset]
    keywords: [output]
  run_examples:
    positional: [ruleset, only=()]
    keywords: []
  save:
    positional: [result, path]
    keywords: []
  show:
    positional: [ruleset, subject]
    keywords: [given=(), 'settings={}']
  simulate:
    positional: [ruleset, scenario=None]
    keywords: [games=200, seed=None, 'settings={}', random=(), invariants=False, workers=None,
      progress=None]

# Each result's documented attributes, the keys of its to_json(), and words in its str().
results:
  Ruleset:
    attributes: [name, title, warnings]
  Findings:
    attributes: [ok, 'diagnostics[].severity', 'diagnostics[].message', 'diagnostics[].mend',
      'diagnostics[].to_json()', 'diagnostics[].span.line', 'diagnostics[].span.column', to_json()]
    keys: ['diagnostics[].also[].column', 'diagnostics[].also[].file', 'diagnostics[].also[].line',
      'diagnostics[].also[].message', 'diagnostics[].column', 'diagnostics[].file', 'diagnostics[].line',
      'diagnostics[].mend', 'diagnostics[].message', 'diagnostics[].severity', ok]
  Examples:
    attributes: [passed, failed, changed, unexercised, to_json()]
    keys: [changed, coverage.rules, coverage.unexercised, 'examples[].id', 'examples[].problems[].also',
      'examples[].problems[].column', 'examples[].problems[].file', 'examples[].problems[].line',
      'examples[].problems[].mend', 'examples[].problems[].message', 'examples[].problems[].severity',
      'examples[].status', 'examples[].trace[].amount', 'examples[].trace[].children[].amount',
      'examples[].trace[].children[].children', 'examples[].trace[].children[].note', 'examples[].trace[].children[].rule.column',
      'examples[].trace[].children[].rule.file', 'examples[].trace[].children[].rule.fork', 'examples[].trace[].children[].rule.id',
      'examples[].trace[].children[].rule.line', 'examples[].trace[].children[].rule.source',
      'examples[].trace[].children[].rule.text', 'examples[].trace[].children[].text', 'examples[].trace[].children[].type',
      'examples[].trace[].note', 'examples[].trace[].rule', 'examples[].trace[].text', 'examples[].trace[].type',
      failed, passed]
  Description:
    attributes: [stats, to_json()]
    keys: ['conditional[].effect', 'conditional[].rule', 'conditional[].stat', 'conditional[].when',
      fields.*, id, is, items, kind, name, origins.*.column, origins.*.file, origins.*.from, origins.*.line,
      origins.*.ruleset, 'rules[].id', 'rules[].simulated', 'rules[].text', ruleset, stats.*,
      text, type, workings.*.amount, 'workings.*.children[].amount', 'workings.*.children[].children',
      'workings.*.children[].note', 'workings.*.children[].rule.column', 'workings.*.children[].rule.file',
      'workings.*.children[].rule.fork', 'workings.*.children[].rule.id', 'workings.*.children[].rule.line',
      'workings.*.children[].rule.source', 'workings.*.children[].rule.text', 'workings.*.children[].text',
      'workings.*.children[].type', workings.*.note, workings.*.rule, workings.*.text, workings.*.type]
  Explanation:
    attributes: [value, refused, dice, seed, to_json()]
    keys: [dice, refused, ruleset, seed, 'things[].at', 'things[].entry', 'things[].items[].at',
      'things[].items[].entry', 'things[].items[].items', 'things[].items[].name', 'things[].items[].side',
      'things[].items[].state.*', 'things[].name', 'things[].side', 'things[].state.*', 'trace[].amount',
      'trace[].children[].amount', 'trace[].children[].children', 'trace[].children[].note', 'trace[].children[].rule.column',
      'trace[].children[].rule.file', 'trace[].children[].rule.fork', 'trace[].children[].rule.id',
      'trace[].children[].rule.line', 'trace[].children[].rule.source', 'trace[].children[].rule.text',
      'trace[].children[].text', 'trace[].children[].type', 'trace[].note', 'trace[].rule', 'trace[].text',
      'trace[].type', value]
    str: pecks at
  Odds:
    attributes: [exact, outcomes, never_ending, never_applied, samples, seed, margin, 'distributions{}.chances',
      'distributions{}.mean', 'distributions{}.beyond', to_json()]
    keys: [distributions.*.beyond, 'distributions.*.chances[].chance', 'distributions.*.chances[].value',
      distributions.*.mean, exact, margin, never_applied, never_ending, outcomes.*, ruleset, samples,
      seed]
  Balance:
    attributes: [contest, exact, matrix, first_mover, newcomers, seed, interrupted, to_csv(),
      'ranking[].rank', 'ranking[].name', 'ranking[].recipe', 'ranking[].score', 'ranking[].outlier',
      'matchups[].first', 'matchups[].second', 'matchups[].wins', 'matchups[].losses', 'matchups[].draws',
      'matchups[].exact', 'matchups[].margin', to_json()]
    keys: [contest, exact, first_mover, interrupted, 'matchups[].draws', 'matchups[].exact', 'matchups[].first',
      'matchups[].losses', 'matchups[].margin', 'matchups[].second', 'matchups[].wins', matrix,
      newcomers, 'ranking[].name', 'ranking[].outlier', 'ranking[].rank', 'ranking[].recipe',
      'ranking[].score', ruleset, seed]
  Simulation:
    attributes: [games, wins, draws, capped, seed, never_applied, interrupted, to_json()]
    keys: [capped, draws, games, interrupted, intervals.*, moves.*, never_applied, random, rounds.games.*,
      rounds.max, rounds.mean, rounds.median, rounds.min, ruleset, scenario, seed, settings, wins.*]
  Replay:
    attributes: [outcome, winner, rounds, to_json()]
    keys: [diagnostics, outcome, rounds, ruleset, scenario, settings.*, 'turns[].round', 'turns[].side',
      'turns[].sides[].at', 'turns[].sides[].count', 'turns[].sides[].down', 'turns[].sides[].items[].at',
      'turns[].sides[].items[].count', 'turns[].sides[].items[].down', 'turns[].sides[].items[].items',
      'turns[].sides[].items[].name', 'turns[].sides[].items[].status', 'turns[].sides[].name',
      'turns[].sides[].status', 'turns[].trace[].amount', 'turns[].trace[].children[].amount',
      'turns[].trace[].children[].children', 'turns[].trace[].children[].note', 'turns[].trace[].children[].rule.column',
      'turns[].trace[].children[].rule.file', 'turns[].trace[].children[].rule.fork', 'turns[].trace[].children[].rule.id',
      'turns[].trace[].children[].rule.line', 'turns[].trace[].children[].rule.source', 'turns[].trace[].children[].rule.text',
      'turns[].trace[].children[].text', 'turns[].trace[].children[].type', 'turns[].trace[].note',
      'turns[].trace[].rule', 'turns[].trace[].text', 'turns[].trace[].type', winner]
  Differences:
    attributes: [before, after, contest, compared, 'changes[].id', 'changes[].sort', 'changes[].how',
      'matchups[].first', 'matchups[].second', 'matchups[].before', 'matchups[].after', 'matchups[].exact',
      'examples[].id', 'examples[].before', 'examples[].after', 'examples[].why', to_json()]
    keys: [after, before, 'changes[].details[].after', 'changes[].details[].before', 'changes[].details[].what',
      'changes[].how', 'changes[].id', 'changes[].reaches', 'changes[].sort', 'changes[].text',
      'changes[].title', compared, contest, 'examples[].after', 'examples[].before', 'examples[].id',
      'examples[].text', 'examples[].why', 'matchups[].after', 'matchups[].before', 'matchups[].exact',
      'matchups[].first', 'matchups[].second']
  RulesError:
    attributes: ['diagnostics[].severity', 'diagnostics[].message', 'diagnostics[].mend', 'diagnostics[].to_json()',
      'diagnostics[].span.line', 'diagnostics[].span.column']
    str: waddle
  Diagnostic:
    attributes: [severity, message, mend, span.line, span.column, to_json()]
    keys: ['also[].column', 'also[].file', 'also[].line', 'also[].message', column, file, line,
      mend, message, severity]
    str: waddle

# Each command's arguments in order, and what each flag takes.
commands:
  brickrules:
    arguments: []
    flags:
      --version: switch
      --help -h: switch
  list:
    arguments: ['[RULESET]', '[SECTION]']
    flags:
      --json: switch
      --help -h: switch
  show:
    arguments: [RULESET, RECIPE-OR-ID]
    flags:
      --given: values
      --set: values
      --json: switch
      --help -h: switch
  explain:
    arguments: [RULESET, ACTION-OR-STAT, '[ARG]...']
    flags:
      --dice: value
      --seed: value
      --choose: values
      --role: values
      --given: values
      --set: values
      --all: switch
      --save-example: value
      --output -o: value
      --json: switch
      --help -h: switch
  odds:
    arguments: [RULESET, CONTEST, '[ARG]...']
    flags:
      --of: values
      --role: values
      --given: values
      --set: values
      --sweep: value
      --samples: value
      --seed: value
      --output -o: value
      --json: switch
      --help -h: switch
  balance:
    arguments: [RULESET, '[RECIPE]...']
    flags:
      --for: values
      --contest: value
      --set: values
      --seed: value
      --workers: value
      --cluster: value
      --csv: switch
      --output -o: value
      --json: switch
      --help -h: switch
  play:
    arguments: [RULESET, '[SCENARIO]']
    flags:
      --as: values
      --real-dice: switch
      --seed: value
      --set: values
      --save: value
      --help -h: switch
  replay:
    arguments: [FILE]
    flags:
      --brief: switch
      --all: switch
      --output -o: value
      --json: switch
      --help -h: switch
  simulate:
    arguments: [RULESET, '[SCENARIO]']
    flags:
      --games: value
      --seed: value
      --random: values
      --invariants: switch
      --replay: value
      --save: value
      --set: values
      --sweep: value
      --workers: value
      --cluster: value
      --json: switch
      --help -h: switch
  new:
    arguments: [RULESET, KIND, NAME]
    flags:
      --like: value
      --copy: value
      --help -h: switch
  fork:
    arguments: [RULESET, FOLDER]
    flags:
      --help -h: switch
  schema:
    arguments: ['[RULESET]']
    flags:
      --output -o: value
      --json: switch
      --help -h: switch
  check:
    arguments: [RULESET]
    flags:
      --watch: switch
      --json: switch
      --help -h: switch
  test:
    arguments: [RULESET, '[EXAMPLE]...']
    flags:
      --coverage: switch
      --json: switch
      --help -h: switch
  diff:
    arguments: [BEFORE, AFTER]
    flags:
      --all: switch
      --workers: value
      --cluster: value
      --output -o: value
      --json: switch
      --help -h: switch
  cards:
    arguments: [RULESET, '[SUBJECT]...']
    flags:
      --output -o: value, required
      --paper: value
      --set: values
      --help -h: switch
  rulebook:
    arguments: [RULESET]
    flags:
      --output -o: value, required
      --help -h: switch

# The keys that each of these prints with --json.
json:
  list: ['rulesets[].aliases', 'rulesets[].extends', 'rulesets[].name', 'rulesets[].text', 'rulesets[].title']
  list geese.yaml: [ruleset, 'sections.actions[].column', 'sections.actions[].file', 'sections.actions[].fork',
    'sections.actions[].id', 'sections.actions[].line', 'sections.actions[].roles[].id', 'sections.actions[].roles[].optional',
    'sections.actions[].roles[].type', 'sections.actions[].source', 'sections.actions[].text',
    'sections.actions[].title', 'sections.armies[].column', 'sections.armies[].file', 'sections.armies[].fork',
    'sections.armies[].id', 'sections.armies[].line', 'sections.armies[].source', 'sections.armies[].text',
    'sections.armies[].title', 'sections.birds[].column', 'sections.birds[].file', 'sections.birds[].fork',
    'sections.birds[].id', 'sections.birds[].line', 'sections.birds[].source', 'sections.birds[].text',
    'sections.birds[].title', 'sections.contests[].column', 'sections.contests[].file', 'sections.contests[].fork',
    'sections.contests[].id', 'sections.contests[].line', 'sections.contests[].roles[].id', 'sections.contests[].roles[].optional',
    'sections.contests[].roles[].type', 'sections.contests[].source', 'sections.contests[].text',
    'sections.contests[].title', 'sections.examples[].column', 'sections.examples[].file', 'sections.examples[].fork',
    'sections.examples[].id', 'sections.examples[].line', 'sections.examples[].source', 'sections.examples[].text',
    'sections.examples[].title', 'sections.kinds[].column', 'sections.kinds[].file', 'sections.kinds[].fork',
    'sections.kinds[].id', 'sections.kinds[].line', 'sections.kinds[].source', 'sections.kinds[].text',
    'sections.kinds[].title', 'sections.ornaments[].column', 'sections.ornaments[].file', 'sections.ornaments[].fork',
    'sections.ornaments[].id', 'sections.ornaments[].line', 'sections.ornaments[].source', 'sections.ornaments[].text',
    'sections.ornaments[].title', 'sections.rules[].column', 'sections.rules[].file', 'sections.rules[].fork',
    'sections.rules[].id', 'sections.rules[].line', 'sections.rules[].source', 'sections.rules[].text',
    'sections.rules[].title', 'sections.scenarios[].column', 'sections.scenarios[].file', 'sections.scenarios[].fork',
    'sections.scenarios[].id', 'sections.scenarios[].line', 'sections.scenarios[].source', 'sections.scenarios[].text',
    'sections.scenarios[].title', 'sections.scenery[].column', 'sections.scenery[].file', 'sections.scenery[].fork',
    'sections.scenery[].id', 'sections.scenery[].line', 'sections.scenery[].source', 'sections.scenery[].text',
    'sections.scenery[].title', 'sections.settings[].column', 'sections.settings[].file', 'sections.settings[].fork',
    'sections.settings[].id', 'sections.settings[].line', 'sections.settings[].source', 'sections.settings[].text',
    'sections.settings[].title', 'sections.settings[].value', 'sections.stats[].column', 'sections.stats[].file',
    'sections.stats[].fork', 'sections.stats[].id', 'sections.stats[].line', 'sections.stats[].roles[].id',
    'sections.stats[].roles[].optional', 'sections.stats[].roles[].type', 'sections.stats[].source',
    'sections.stats[].text', 'sections.stats[].title', 'sections.tags[].column', 'sections.tags[].file',
    'sections.tags[].fork', 'sections.tags[].id', 'sections.tags[].line', 'sections.tags[].source',
    'sections.tags[].text', 'sections.tags[].title']
  list geese.yaml stats: [ruleset, 'sections.stats[].column', 'sections.stats[].file', 'sections.stats[].fork',
    'sections.stats[].id', 'sections.stats[].line', 'sections.stats[].roles[].id', 'sections.stats[].roles[].optional',
    'sections.stats[].roles[].type', 'sections.stats[].source', 'sections.stats[].text', 'sections.stats[].title']
  show geese.yaml "swan + bell": ['conditional[].effect', 'conditional[].rule', 'conditional[].stat',
    'conditional[].when', fields.*, id, is, items, kind, name, origins.*.column, origins.*.file,
    origins.*.from, origins.*.line, origins.*.ruleset, 'rules[].id', 'rules[].simulated', 'rules[].text',
    ruleset, stats.*, text, type, workings.*.amount, 'workings.*.children[].amount', 'workings.*.children[].children',
    'workings.*.children[].note', 'workings.*.children[].rule.column', 'workings.*.children[].rule.file',
    'workings.*.children[].rule.fork', 'workings.*.children[].rule.id', 'workings.*.children[].rule.line',
    'workings.*.children[].rule.source', 'workings.*.children[].rule.text', 'workings.*.children[].text',
    'workings.*.children[].type', workings.*.note, workings.*.rule, workings.*.text, workings.*.type]
  show ducks.yaml duck: ['conditional[].effect', 'conditional[].rule', 'conditional[].stat', 'conditional[].when',
    fields.*, id, is, items, kind, name, origins.*.column, origins.*.file, origins.*.from, origins.*.line,
    origins.*.ruleset, 'rules[].id', 'rules[].simulated', 'rules[].text', ruleset, stats.*, text,
    type, workings.*.amount, workings.*.children, workings.*.note, workings.*.rule, workings.*.text,
    workings.*.type]
  show geese.yaml target: [column, file, fork, id, line, 'roles[].id', 'roles[].optional', 'roles[].type',
    'rules[].id', 'rules[].reading', 'rules[].rule', ruleset, source, text, title, type]
  show geese.yaml peck: [column, file, fork, id, line, 'roles[].id', 'roles[].optional', 'roles[].type',
    'rules[].id', 'rules[].reading', 'rules[].rule', ruleset, source, text, title, type]
  show geese.yaml squabble: [column, file, fork, id, line, outcomes.*, 'roles[].id', 'roles[].optional',
    'roles[].type', ruleset, source, text, title, type]
  show geese.yaml loud.honk: [carriers, column, file, fork, id, line, readings, rule, ruleset,
    source, text, title, type]
  show geese.yaml loud: [column, entries, file, fork, id, line, rules, ruleset, source, text,
    title, type]
  show geese.yaml bird: [column, entries, 'fields[].column', 'fields[].file', 'fields[].fork',
    'fields[].id', 'fields[].line', 'fields[].source', 'fields[].text', 'fields[].title', 'fields[].value',
    file, fork, id, line, rules, ruleset, source, 'state[].column', 'state[].file', 'state[].fork',
    'state[].id', 'state[].line', 'state[].source', 'state[].text', 'state[].title', 'state[].value',
    text, title, type]
  show geese.yaml weather: [column, file, fork, id, line, ruleset, source, text, title, type,
    value]
  show geese.yaml farm: [column, file, fork, id, line, recruits, ruleset, source, text, title,
    type]
  show geese.yaml pond: [column, file, fork, id, line, rounds, ruleset, sides.*, source, text,
    title, type]
  show geese.yaml one-bell-each: [column, file, fork, id, line, ruleset, source, text, title,
    type]
  explain geese.yaml peck "gander + bell" gander --dice 6 --all: [dice, refused, ruleset, seed,
    'things[].at', 'things[].entry', 'things[].items[].at', 'things[].items[].entry', 'things[].items[].items',
    'things[].items[].name', 'things[].items[].side', 'things[].items[].state.*', 'things[].name',
    'things[].side', 'things[].state.*', 'trace[].amount', 'trace[].children[].amount', 'trace[].children[].children',
    'trace[].children[].note', 'trace[].children[].rule.column', 'trace[].children[].rule.file',
    'trace[].children[].rule.fork', 'trace[].children[].rule.id', 'trace[].children[].rule.line',
    'trace[].children[].rule.source', 'trace[].children[].rule.text', 'trace[].children[].text',
    'trace[].children[].type', 'trace[].note', 'trace[].rule', 'trace[].text', 'trace[].type',
    value]
  explain geese.yaml peck goose "goose(nerve=0)" --seed 1: [dice, refused, ruleset, seed, 'things[].at',
    'things[].entry', 'things[].items', 'things[].name', 'things[].side', 'things[].state.*',
    'trace[].amount', 'trace[].children[].amount', 'trace[].children[].children', 'trace[].children[].note',
    'trace[].children[].rule.column', 'trace[].children[].rule.file', 'trace[].children[].rule.fork',
    'trace[].children[].rule.id', 'trace[].children[].rule.line', 'trace[].children[].rule.source',
    'trace[].children[].rule.text', 'trace[].children[].text', 'trace[].children[].type', 'trace[].note',
    'trace[].rule', 'trace[].text', 'trace[].type', value]
  explain geese.yaml target goose: [dice, refused, ruleset, seed, 'things[].at', 'things[].entry',
    'things[].items', 'things[].name', 'things[].side', 'things[].state.*', 'trace[].amount',
    'trace[].children', 'trace[].note', 'trace[].rule', 'trace[].text', 'trace[].type', value]
  explain geese.yaml pcek goose goose: ['diagnostics[].also', 'diagnostics[].column', 'diagnostics[].file',
    'diagnostics[].line', 'diagnostics[].mend', 'diagnostics[].message', 'diagnostics[].severity',
    ok]
  odds geese.yaml squabble goose goose --of a.nerve: [distributions.*.beyond, 'distributions.*.chances[].chance',
    'distributions.*.chances[].value', distributions.*.mean, exact, margin, never_applied, never_ending,
    outcomes.*, ruleset, samples, seed]
  odds geese.yaml squabble goose goose --of a.nerve --samples 100 --seed 1: [distributions.*.beyond,
    'distributions.*.chances[].chance', 'distributions.*.chances[].value', distributions.*.mean,
    exact, margin, never_applied, never_ending, outcomes.*, ruleset, samples, seed]
  odds geese.yaml ruffle gander goose: [distributions.*.beyond, 'distributions.*.chances[].chance',
    'distributions.*.chances[].value', distributions.*.mean, exact, margin, never_applied, never_ending,
    outcomes, ruleset, samples, seed]
  odds geese.yaml squabble goose goose --of a.nerve --sweep peck-target=3,4: [setting, 'sweep[].distributions.*.beyond',
    'sweep[].distributions.*.chances[].chance', 'sweep[].distributions.*.chances[].value', 'sweep[].distributions.*.mean',
    'sweep[].exact', 'sweep[].margin', 'sweep[].never_applied', 'sweep[].never_ending', 'sweep[].outcomes.*',
    'sweep[].ruleset', 'sweep[].samples', 'sweep[].seed', 'sweep[].value']
  balance geese.yaml goose swan --for gander --workers 1: [contest, exact, first_mover, interrupted,
    'matchups[].draws', 'matchups[].exact', 'matchups[].first', 'matchups[].losses', 'matchups[].margin',
    'matchups[].second', 'matchups[].wins', matrix, newcomers, 'ranking[].name', 'ranking[].outlier',
    'ranking[].rank', 'ranking[].recipe', 'ranking[].score', ruleset, seed]
  replay finished.jsonl: [diagnostics, outcome, rounds, ruleset, scenario, settings.*, 'turns[].round',
    'turns[].side', 'turns[].sides[].at', 'turns[].sides[].count', 'turns[].sides[].down', 'turns[].sides[].items[].at',
    'turns[].sides[].items[].count', 'turns[].sides[].items[].down', 'turns[].sides[].items[].items',
    'turns[].sides[].items[].name', 'turns[].sides[].items[].status', 'turns[].sides[].name',
    'turns[].sides[].status', 'turns[].trace[].amount', 'turns[].trace[].children[].amount', 'turns[].trace[].children[].children',
    'turns[].trace[].children[].note', 'turns[].trace[].children[].rule.column', 'turns[].trace[].children[].rule.file',
    'turns[].trace[].children[].rule.fork', 'turns[].trace[].children[].rule.id', 'turns[].trace[].children[].rule.line',
    'turns[].trace[].children[].rule.source', 'turns[].trace[].children[].rule.text', 'turns[].trace[].children[].text',
    'turns[].trace[].children[].type', 'turns[].trace[].note', 'turns[].trace[].rule', 'turns[].trace[].text',
    'turns[].trace[].type', winner]
  replay unfinished.jsonl --brief: [diagnostics, outcome, rounds, ruleset, scenario, settings,
    'turns[].round', 'turns[].side', 'turns[].sides[].at', 'turns[].sides[].count', 'turns[].sides[].down',
    'turns[].sides[].items[].at', 'turns[].sides[].items[].count', 'turns[].sides[].items[].down',
    'turns[].sides[].items[].items', 'turns[].sides[].items[].name', 'turns[].sides[].items[].status',
    'turns[].sides[].name', 'turns[].sides[].status', 'turns[].trace[].amount', 'turns[].trace[].children',
    'turns[].trace[].note', 'turns[].trace[].rule', 'turns[].trace[].text', 'turns[].trace[].type',
    winner]
  simulate geese.yaml --games 2 --seed 1 --workers 1: [capped, draws, games, interrupted, intervals.*,
    moves.*, never_applied, random, rounds.games.*, rounds.max, rounds.mean, rounds.median, rounds.min,
    ruleset, scenario, seed, settings, wins.*]
  simulate geese.yaml --games 2 --seed 1 --workers 1 --sweep peck-target=3,4: [setting, 'sweep[].capped',
    'sweep[].draws', 'sweep[].games', 'sweep[].interrupted', 'sweep[].intervals.*', 'sweep[].moves.*',
    'sweep[].never_applied', 'sweep[].random', 'sweep[].rounds.games.*', 'sweep[].rounds.max',
    'sweep[].rounds.mean', 'sweep[].rounds.median', 'sweep[].rounds.min', 'sweep[].ruleset', 'sweep[].scenario',
    'sweep[].seed', 'sweep[].settings.*', 'sweep[].value', 'sweep[].wins.*']
  simulate geese.yaml --seed 1 --replay 1: [diagnostics, outcome, rounds, ruleset, scenario, settings,
    'turns[].round', 'turns[].side', 'turns[].sides[].at', 'turns[].sides[].count', 'turns[].sides[].down',
    'turns[].sides[].items[].at', 'turns[].sides[].items[].count', 'turns[].sides[].items[].down',
    'turns[].sides[].items[].items', 'turns[].sides[].items[].name', 'turns[].sides[].items[].status',
    'turns[].sides[].name', 'turns[].sides[].status', 'turns[].trace[].amount', 'turns[].trace[].children[].amount',
    'turns[].trace[].children[].children', 'turns[].trace[].children[].note', 'turns[].trace[].children[].rule.column',
    'turns[].trace[].children[].rule.file', 'turns[].trace[].children[].rule.fork', 'turns[].trace[].children[].rule.id',
    'turns[].trace[].children[].rule.line', 'turns[].trace[].children[].rule.source', 'turns[].trace[].children[].rule.text',
    'turns[].trace[].children[].text', 'turns[].trace[].children[].type', 'turns[].trace[].note',
    'turns[].trace[].rule', 'turns[].trace[].text', 'turns[].trace[].type', winner]
  simulate faulty.yaml --seed 1 --replay 1: ['diagnostics[].also', 'diagnostics[].column', 'diagnostics[].file',
    'diagnostics[].line', 'diagnostics[].mend', 'diagnostics[].message', 'diagnostics[].severity',
    outcome, rounds, ruleset, scenario, settings, 'turns[].round', 'turns[].side', 'turns[].sides[].at',
    'turns[].sides[].count', 'turns[].sides[].down', 'turns[].sides[].items[].at', 'turns[].sides[].items[].count',
    'turns[].sides[].items[].down', 'turns[].sides[].items[].items', 'turns[].sides[].items[].name',
    'turns[].sides[].items[].status', 'turns[].sides[].name', 'turns[].sides[].status', 'turns[].trace[].amount',
    'turns[].trace[].children[].amount', 'turns[].trace[].children[].children', 'turns[].trace[].children[].note',
    'turns[].trace[].children[].rule.column', 'turns[].trace[].children[].rule.file', 'turns[].trace[].children[].rule.fork',
    'turns[].trace[].children[].rule.id', 'turns[].trace[].children[].rule.line', 'turns[].trace[].children[].rule.source',
    'turns[].trace[].children[].rule.text', 'turns[].trace[].children[].text', 'turns[].trace[].children[].type',
    'turns[].trace[].note', 'turns[].trace[].rule', 'turns[].trace[].text', 'turns[].trace[].type',
    winner]
  check geese.yaml: [diagnostics, ok]
  check twice.yaml: ['diagnostics[].also[].column', 'diagnostics[].also[].file', 'diagnostics[].also[].line',
    'diagnostics[].also[].message', 'diagnostics[].column', 'diagnostics[].file', 'diagnostics[].line',
    'diagnostics[].mend', 'diagnostics[].message', 'diagnostics[].severity', ok]
  check geese.yaml --watch: [check.diagnostics, check.ok, test.changed, test.coverage.rules, test.coverage.unexercised,
    'test.examples[].id', 'test.examples[].problems', 'test.examples[].status', 'test.examples[].trace',
    test.failed, test.passed]
  test ducks.yaml: [changed, coverage.rules, coverage.unexercised, 'examples[].id', 'examples[].problems[].also',
    'examples[].problems[].column', 'examples[].problems[].file', 'examples[].problems[].line',
    'examples[].problems[].mend', 'examples[].problems[].message', 'examples[].problems[].severity',
    'examples[].status', 'examples[].trace[].amount', 'examples[].trace[].children[].amount',
    'examples[].trace[].children[].children', 'examples[].trace[].children[].note', 'examples[].trace[].children[].rule.column',
    'examples[].trace[].children[].rule.file', 'examples[].trace[].children[].rule.fork', 'examples[].trace[].children[].rule.id',
    'examples[].trace[].children[].rule.line', 'examples[].trace[].children[].rule.source', 'examples[].trace[].children[].rule.text',
    'examples[].trace[].children[].text', 'examples[].trace[].children[].type', 'examples[].trace[].note',
    'examples[].trace[].rule', 'examples[].trace[].text', 'examples[].trace[].type', failed, passed]
  test twice.yaml: ['diagnostics[].also[].column', 'diagnostics[].also[].file', 'diagnostics[].also[].line',
    'diagnostics[].also[].message', 'diagnostics[].column', 'diagnostics[].file', 'diagnostics[].line',
    'diagnostics[].mend', 'diagnostics[].message', 'diagnostics[].severity', ok]
  diff geese.yaml ducks.yaml --workers 1: [after, before, 'changes[].details[].after', 'changes[].details[].before',
    'changes[].details[].what', 'changes[].how', 'changes[].id', 'changes[].reaches', 'changes[].sort',
    'changes[].text', 'changes[].title', compared, contest, 'examples[].after', 'examples[].before',
    'examples[].id', 'examples[].text', 'examples[].why', 'matchups[].after', 'matchups[].before',
    'matchups[].exact', 'matchups[].first', 'matchups[].second']

# A fork also has its base's ids, less those it removes. A role in brackets is optional.
rulesets:
  basic-block-battles:
    aliases: [b3]
    extends: []
    removes: {}
    ids:
      settings: [blast-replaces-hit, guess-ranges, push-takes-hat, starting-gap, unit-cap]
      kinds: [game, side, terrain, unit, weapon]
      armies: [blue-patrol, garrison, knights, red-patrol]
      scenarios: [skirmish, storm-the-fort, three-heroes]
      examples: [a-beaten-sides-sword-keeps-nothing-alive, a-blast-in-place-of-the-hit, a-blocked-hit-spares-the-hat,
        a-blocked-push-spares-the-hat, a-body-with-a-sword-keeps-the-game-alive, a-bomb-can-wipe-out-both-sides,
        a-bomb-cannot-kill-a-hatted-hero, a-charge-moves-and-attacks, a-double-attack-needs-a-target,
        a-double-attack-uses-the-big-weapon, a-dying-thrower-still-kills-a-friend, a-gentler-push,
        a-guess-can-fall-short, a-guessed-blast-can-fall-short, a-gun-advances-into-range, a-gun-is-not-for-charging,
        a-hero-has-three-hands, a-high-roll-misses, a-hit-in-place-of-the-blast, a-hit-revives,
        a-low-roll-kills, a-miss-destroys-an-enemy-body, a-miss-still-blasts, a-move-is-five-inches,
        a-move-is-not-split, a-one-in-the-blast-keeps-the-bomb, a-one-uses-up-one-bomb, a-push-moves-three-inches,
        a-push-stops-at-a-wall, a-revived-unit-does-not-act-again, a-shield-blocks-a-double-big-sword,
        a-shield-blocks-a-push, a-shield-blocks-the-exact-score, a-shield-never-blocks-a-one,
        a-shield-still-blocks-after-pushing, a-side-loses-as-its-last-unit-falls, a-side-of-bodies-has-lost,
        a-small-weapon-attacks-once, a-sword-is-used-before-a-bomb, a-tied-roll-off-is-rolled-again,
        a-unit-with-a-gun-can-still-charge, an-enemy-is-revived-for-the-enemy, armies-with-no-map-line-up,
        attack-then-move, double-attack-on-a-hero, double-attack-on-two-targets, falling-back,
        fifteen-inches-is-too-close, gear-is-no-recruit, going-round-a-wall, heroes-count-double,
        medics-revive-medics-once-each, melee-reaches-a-corner, moving-in-a-direction, no-blast-by-itself,
        no-fists, nobody-acts-twice, nobody-is-pushed-off-the-table, nobody-pushes-themselves,
        nobody-stands-on-a-body, one-attack-for-two-weapons, other-pairs-stay-apart, pushing-a-friendly-hero,
        range-is-inclusive, shields-and-med-guns-cannot-win, shields-block-a-bomb-and-its-blast,
        stepping-over-a-body, the-best-weapon-is-the-default, the-computer-bombs-the-crowd, the-computer-pushes-as-a-last-resort,
        the-dead-do-not-attack, the-living-block-the-way, the-living-cannot-be-revived, too-far-to-charge,
        two-guns-are-a-big-gun, two-hands, two-shields-are-no-better, two-swords-are-a-big-sword,
        units-and-ponds-do-not-block-sight, walls-block-sight, weapon-profiles]
      free rules: [activate.one-activation, activate.side-beaten, already-dead, charge.nothing-to-swing,
        charge.out-of-charge, dead-attacker, empty-handed, falls-short, hit-score.split-effort,
        inspect.too-few-hands, land-hit.tally, lob.lob-is-an-attack, lob.lob-needs-setting, muster.over-the-cap,
        muster.too-close, muster.units-only, no-first-attack, no-looking-up, no-rulers, not-oneself,
        one-attack, out-of-range, out-of-sight, too-small-to-double, walk.dead-still, walk.no-room,
        walk.one-move, walk.too-far, walk.way-blocked]
      owned rules: [bomb.last-one, bomb.second-choice, bomb.splash, bomb.tactics, gun.pair, hero.hat,
        hero.pushed-hat, med-gun.bodies, med-gun.bodies-only, med-gun.cure, med-gun.malpractice,
        med-gun.picked-for-bodies, med-gun.tactics, shield.block, shield.shove, shield.tactics,
        sword.pair]
      menus: [activation]
      game state: [round, turn-order]
      side state: [beaten, initiative]
      terrain section: [scenery]
      terrain entries: [pond, wall]
      terrain fields: [tall]
      unit section: [units]
      unit entries: [hero, soldier]
      unit fields: [cost, hands, move]
      unit state: [activations, attacked, dead, done, doubling, hatted, moved, victims]
      weapon section: [weapons]
      weapon entries: [big-gun, big-sword, bomb, gun, med-gun, shield, sword]
      weapon fields: [deadly, double-hit, grip, hit, range, verb]
      duel outcomes: [draw, first, second]
      skirmish sides: [blue, red]
      storm-the-fort sides: [attackers, defenders]
      three-heroes sides: [blue, green, red]
    roles:
      stats:
        advance-worth: unit goal
        army-size: side
        attack-worth: attacker target weapon [assume-in-range]
        battle-over: ''
        best-weapon: attacker target
        blast-radius: weapon
        blast-score: attacker weapon
        blast-worth: attacker victims
        caught: target weapon
        chargeable: unit
        compass: ''
        condition: unit
        contenders: ''
        cost: unit
        double-attack-worth: attacker target weapon
        double-targets: attacker
        eastward: way
        fall-back-worth: unit
        foes: unit
        foes-by-distance: unit
        gap: unit spot
        goals: unit
        hands: unit
        hands-filled: unit
        hats: unit
        hit-die: attacker
        hit-score: attacker [weapon] [target]
        in-range: attacker target weapon
        in-sight: here there
        inches: here there
        inches-to-enemy: side
        initiative-die: side
        main-weapon: unit
        medic-alive: ''
        melee-weapon: unit
        move: unit
        nearby-ground: unit distance
        non-units: side
        obstacles: unit
        one-step: here way
        possible-targets: attacker
        push-distance: attacker weapon
        push-worth: attacker target spot
        reach: attacker [weapon]
        sensible-weapons: attacker target
        side-effect-worth: attacker target weapon
        southward: way
        stalemate: ''
        stand-off-distance: unit goal
        straight-run: here way distance
        suitability: attacker target weapon
        survivors: ''
        target-worth: target
        troops: side
        urgency: unit
        way-is-clear: unit spot
      actions:
        activate: unit
        advance: unit goal
        attack: attacker target [weapon]
        blast: attacker victims weapon
        charge: unit foe
        count-losses: ''
        double-attack: attacker target [weapon]
        duel-turn: unit foe twice
        end-turn: unit
        fall-back: unit
        finish: unit
        follow-through: attacker target weapon die
        form-ranks: ''
        head-for: unit spots
        hit-roll: attacker target weapon
        inspect: unit
        kill: unit
        land-hit: attacker target weapon die score
        line-up: units
        lob: attacker target [weapon]
        lose-hat: unit
        miss: attacker target weapon die
        muster: side
        new-side: color
        pick-square: chooser here way distance
        push: attacker target distance
        revive: unit
        roam: unit
        roll-off: ''
        start-turn: unit
        strike: attacker target weapon score
        take-turn: side
        take-up: unit item
        walk: unit spot
        wound: attacker target weapon
      contests:
        duel: a b [twice]
  bricks-and-basilisks:
    aliases: [bnb]
    extends: []
    removes: {}
    ids:
      settings: [ambush-pierces-armor, defender-always-reaches, lance-needs-run-up, ninja-penalty,
        ogre-horns]
      kinds: [armor, creature, effect, game, gear, item, side, task, terrain, trait, weapon]
      tags: [beast, big-weapon, blunt, body-armor, built-in, dark-vision, don, fallen, gun, hand-weapon,
        horse-armor, makeshift-armor, missile, odd-bodied, pirate-limb, plain-chested, printed-armor,
        simple-weapon, supplies, two-part]
      armies: [adventurers, garrison, knights, ninja-clan, raiders, samurai-household, warband]
      scenarios: [dungeon-crawl, harbor-raid, night-attack, open-field, skirmish]
      examples: [a-bow-in-a-fight, a-boxer-is-armed, a-miss, a-shot, a-tie, activation-dice, always-a-step,
        ambush-and-beast, ambush-and-flail, ambush-and-hook, ambush-and-samurai, ambush-and-two-part-helmet,
        ambush-and-viking, ambush-and-walktopus, ambush-of-a-figure-with-friends, ambush-pierces-armor,
        armor-is-lost, armored-ninja, around-a-wall, backing-a-fight-is-the-action, barding-on-a-fighter,
        bayonets, beard-and-breastplate, beards, behind-a-wall, berserk, berserk-in-defense, berserk-sleep-and-headcount,
        berserker-broken-and-healed, berserker-loses-the-helmet, berserker-wins-before-collapsing,
        big-weapon-and-shield, big-weapons, bonuses-need-a-weapon, bow-before-dagger, capture,
        careful-shot, chains, changing-gear, charging-on-foot, charging-pirate-loses-to-the-unarmed,
        charging-pirate-loses-with-a-flail, charging-pirate-ties, crossbow-without-quiver, defender-always-reaches,
        defender-takes-a-captive, defenders-friend-shoots-back, don-with-a-sword, drill-march,
        drill-thrust, drill-volley, dropped-gear-is-lost, dwarf-in-full-armor, dwarf-with-axes,
        each-weapon-its-own-blow, empty-gun, equal-traits-roll-off, fallen-officer, fallen-rider-is-out-of-reach,
        falling-back, finding-a-shot, finishing-off, flail-and-walktopus, fought-once-a-turn,
        fourth-friend-may-strike, full-backpack, full-tilt, full-tilt-and-a-second-weapon, galloping-to-a-friend,
        gang-and-natural-six, gang-and-self-hits, gang-and-shatter, gang-bonus-is-capped, gang-of-fighters-and-natural-six,
        gang-picks-the-weapon, ganging-up-in-defense, getting-up-underfoot, goblin-bonus, goblin-with-a-musket,
        going-somewhere-else, halberd-on-horseback, half-day, healed-figure-waits, healing, healing-with-a-spare-torso,
        hidden-ninja, hobbit-archer, hobbit-with-a-crossbow, hook-on-a-landlubber, horse-charge-and-foot-lance,
        horse-charge-past-ninja-and-ogre, horse-for-a-halberdier, horse-moves-once, hunting-ninja,
        kicking-a-fallen-ogre, lance-always-breaks-on-four-hits, lance-in-passing, lance-needs-run-up,
        lance-snaps-in-defense, last-side-standing, loaded-guns-go-first, lone-winner-cannot-overreach,
        lone-winner-shares-hits, lone-winner-strikes-the-nearest, looted-dented-helmet, looted-torso,
        looting, looting-into-a-backpack, mobs-and-hordes, mounted-drill, mounted-lance, mounted-officer,
        mounted-pirate, mounting, mounting-with-a-halberd, musket-shot, natural-six, ninja-finishes-off,
        ninja-penalty-on-the-roll, ninja-slips-past, ninja-with-a-gun, ninja-with-bow-and-quiver,
        no-charge, no-diagonal-steps, no-fighting-friends, no-fighting-when-down, no-finishing-off,
        no-foot-charge-for-riders, no-healing, no-mercy, no-reloading-on-the-move, no-second-activation,
        no-six-for-shots, no-torso-to-take, no-waking-in-a-fight, nothing-to-shoot, officer-with-a-shield,
        officers-leave-no-activations, ogre-and-townsfolk, ogre-and-walktopus, ogre-topples-and-rises,
        ogre-with-a-sword, ogre-with-and-without-a-club, one-activation, one-healer, one-try-a-day,
        only-pirates-roar, orc-with-a-bow, out-of-reach, outreached, own-trade, picking-a-farther-enemy,
        pirate-and-treasure, pirate-charge, pirate-charges-instead-of-reloading, pirate-hats,
        pirate-holds-to-reload, pirate-out-of-range, pirate-with-a-shield, plain-flail, polearm-and-shield,
        polearm-for-people, polearm-grips, printed-armor-stops-one-hit, ragged-drill, reining-in,
        reloading, return-fire-and-reloading, rider-attack-costs-extra, riding, riding-a-wolf,
        riding-on, robbed-fighter-and-a-spare-torso, roll-off, ruined-gun, sealed-backpack, self-hits-never-shatter,
        shatter-and-armor, shatter-and-shots, shooting-back-is-hurried, skeleton-saves-against-a-shot-back,
        skeleton-shatters, sleeping-it-off, slow-reloading, spares-in-a-backpack, spear-between-friends,
        spotted-ninja-gets-no-ambush, spotting, spotting-after-a-move, stowed-gear-only-weighs,
        surplus-hits-lapse, taking-a-torso-back, task-targets, the-wrong-bodies, three-hands,
        thrown-dagger, too-close, too-far, torsos-do-not-stack, townsfolk-shot-from-afar, trait-wins-outright,
        twin-katana-and-ninja, two-against-two, two-empty-guns, two-helmets, two-part-helmet,
        two-shots, two-weapons-add-up, unarmed-rider-is-met, unarmed-winner, unhorsed, viking-in-a-breastplate,
        waking, walktopus-in-a-fight, walktopus-in-a-helmet, walktopus-shooting, walktopus-with-sword-and-bow,
        walktopus-with-three-bows, weekend, weight, what-the-board-shows, whirling-flail, who-counts,
        woken-figure-waits, wolf, wolf-in-a-helmet, yeti]
      free rules: [activate.once-a-turn, activate.out-of-activations, activation-dice.never-negative,
        all-or-none, armor-must-fit, break-again.two-joints, break.already-broken, cannot-walk,
        chain-up.needs-chains, charge.already-there, charge.on-horseback, charge.too-far, days-work.half-day,
        dismount.on-foot, drill-thrust.all-must-reach, drill-volley.all-must-fire, equip.clips,
        equip.hands-full, equip.must-balance, equip.one-horse, equip.slot-taken, fight.attacker-down,
        fight.friendly-target, fight.out-of-reach, fight.target-down, figure-status.shown-hidden,
        figure-status.shown-mounted, finish-off.needs-a-weapon, friends-join, heal.convalescence,
        heal.healers-only, heal.spare-parts, hits.unarmed, horse-charge.charge-blocked, horse-charge.fighters-charge,
        hunt-ninja.no-quarry, hunt-ninja.one-hunt, knock-out.already-down, mount-up.no-horse-to-mount,
        move.always-a-step, needs-peace, one-attack, one-move, only-enemies, only-friends, only-the-broken,
        only-the-knocked-out, out-of-command, out-of-play, outnumbering, pairing-off, pirate-charge.pirates-charge,
        pirate-charge.too-far, room-to-draw, room-to-shoot, shoot.no-line-of-fire, shoot.nothing-to-shoot,
        shoot.too-close, shoot.too-far, shoot.weapon-fired, spend.thrown-away, stand-up.held-by-chains,
        steal-torso.already-printed, steal-torso.no-print-to-steal, step-back-to-shoot, stow.pack-full,
        striking-arms.long-reply, struck-once, take-pip.no-pips-left, takes-all-turn, task-target.own-trade,
        task-target.really-hard, task-target.shady-goods, within-arms-length, work.one-try-a-day,
        work.weekend]
      owned rules: [armor.rating, armored-ninja.printed-torso, backpack.must-close, bayonet.as-a-spear,
        bayonet.spear-rating, bayonet.spear-reach, beard.dwarf-armor, beard.dwarf-breastplate,
        beast.no-gear, big-weapon.heft, big-weapon.sweep, big-weapon.two-hands, bow.aim-or-hurry,
        bow.careful-shot, bow.second-shot, creature.down, crossbow.out-of-bolts, dark-vision.sees-in-the-dark,
        don.fix-bayonets, don.no-shield, dwarf.axe-master, dwarf.beard-or-breastplate, dwarf.sturdy,
        dwarf.tough, effect.down, fighter.natural-six, flail.backlash, flail.heavy, flail.settles,
        flail.whirl, flail.wild, gallop.collision, gallop.headlong, goblin.goblin-weapons, goblin.knife-thrower,
        goblin.stabber, gun.idle-hands, gun.off-the-figure, gun.one-shot, gun.shown-empty, gun.unloaded,
        gun.use-others-first, gun.wait-to-reload, hat.pirate-armor, healer.one-to-a-side, hobbit.good-eye,
        hobbit.hobbit-weapons, item.down, item.load, kitten.harmless, kitten.no-last-stand, lance.couched,
        lance.full-tilt-rating, lance.lance-only, lance.momentum, lance.mounted, lance.no-minimum,
        lance.no-shield-block, lance.no-shield-rating, lance.one-handed, lance.splinters, makeshift-armor.block,
        makeshift-armor.heavy, makeshift-armor.rating, missile.useless-in-a-fight, ninja.ambush,
        ninja.annoying, ninja.annoying-roll, ninja.caught-in-the-act, ninja.no-second-shot, ninja.one-shot-only,
        ninja.slips-past, ninja.unseen, odd-bodied.no-knack, ogre.club-adds-nothing, ogre.club-hits,
        ogre.club-reach, ogre.flat-on-its-back, ogre.horns, ogre.huge, ogre.loses-a-horn, ogre.nothing-to-hit,
        ogre.only-a-club, ogre.regrows, ogre.strong-arm, orc.mob, orc.no-bows-or-guns, pirate-limb.pirates-only,
        pirate.must-charge, pirate.no-armor, pirate.no-half-measures, pirate.old-enemies, pirate.powder-monkey,
        pistol.quick-to-load, plain-torso.no-pip, plain-torso.no-rating, plumed-hat.pirate-helmet,
        polearm.close-grip, polearm.no-horse, polearm.no-mounting, polearm.on-foot-only, polearm.two-hand-hits,
        polearm.two-hand-rating, poncy-don.standard-issue, poncy-officer.gives-own-orders, poncy-officer.meddles,
        poncy-officer.own-orders-on-horseback, printed-armor.pip, printed-armor.rating, reckless-charge.overreach,
        reckless-charge.rush, rogue.looks-the-part, samurai.aloof, samurai.looks-again, samurai.ninja-hunter,
        samurai.ninja-slayer, samurai.twin-cuts, samurai.twin-katana, samurai.watchful, skeleton.full-of-holes,
        skeleton.horde, skeleton.shatter, spear.between-friends, surprise.no-armor, surprise.no-block,
        surprise.no-guard, surprise.no-return-fire, surprise.passes, surprise.unarmed, townsfolk.defects,
        townsfolk.spared, trait.down, two-part.heavy, two-part.rating, two-part.second-block,
        viking.berserk, viking.collapses, viking.first-horn, viking.frenzy, viking.frenzy-passes,
        viking.light-armor, viking.only-asleep, viking.rage-ends, viking.second-horn, viking.shown-berserk,
        viking.sleeps-it-off, viking.sound-asleep, walktopus.endless-arrows, walktopus.flailing,
        walktopus.no-grip, walktopus.no-torso, walktopus.one-loadout, walktopus.own-aim, walktopus.rubbery,
        walktopus.shields-only, walktopus.two-missiles, walktopus.volley, weapon.in-hand, weapon.one-hit,
        weapon.own-blow, weapon.own-shot, weapon.rating, wizard.looks-the-part, wolf.teeth, yeti.claws,
        yeti.closes-in, yeti.crush, yeti.hug]
      menus: [activation, blocking, forced-charge, orders]
      armor section: [armor]
      armor entries: [barding, breastplate, chamfron, helmet, horned-helmet, saddle, samurai-armor,
        shield, two-part-helmet]
      armor fields: [blocks, rating, slot, weight]
      armor state: [dents, empty]
      creature section: [creatures]
      creature entries: [ape, armored-ninja, dog, dwarf, fighter, fish, frog, goblin, hobbit,
        horse, kitten, monkey, ninja, ogre, orc, pirate, poncy-don, poncy-officer, rogue, samurai,
        skeleton, townsfolk, troll, viking, walktopus, wizard, wolf, yeti]
      creature fields: [hands, hits, move, reach]
      creature state: [acted, activated, backing, berserk, broken, captor, chained, disturbed,
        empty, frenzy, gang, hidden, holding, horns-lost, horns-spent, knocked-out, looked-for,
        mount, moved, open-joints, paired, pips, rider, standing, struck, worked]
      effect section: [effects]
      effect entries: [gallop, plain-torso, reckless-charge, stolen-torso, surprise]
      effect state: [clear-run, empty, ramming, start, studs]
      game state: [day, round, staged, starter]
      gear section: [gear]
      gear entries: [backpack, beard, cape, chains, flippers, hat, manacles, plumed-hat, quiver,
        sealed-backpack, tools, torch]
      gear fields: [blocks, capacity, slot, weight]
      gear state: [dents, empty]
      item fields: [blocks, slot, weight]
      item state: [dents, empty]
      side state: [activations, empty, finished]
      task section: [tasks]
      task entries: [clockwork, lantern, lockpick]
      task fields: [days, hard, shady, word]
      task state: [done, empty, progress]
      terrain section: [terrain]
      terrain entries: [treasure, wall]
      terrain fields: [solid]
      terrain state: [empty]
      trait section: [traits]
      trait entries: [driver, healer, heroic-strength, pilot, smith]
      trait fields: [word]
      trait state: [empty]
      weapon section: [weapons]
      weapon entries: [axe, bayonet, big-axe, big-club, big-sword, bow, boxer, club, crossbow,
        dagger, flail, halberd, hammer, hook, katana, lance, mace, martial-artist, musket, peg-leg,
        pistol, polearm, spear, sword, wrench]
      weapon fields: [blocks, hits, max-range, min-range, min-reach, rating, reach, slot, weight]
      weapon state: [aimed, dents, empty, second-target, whirling]
      duel outcomes: [first, second]
      dungeon-crawl sides: [heroes, monsters]
      harbor-raid sides: [garrison, raiders]
      night-attack sides: [clan, household]
      open-field sides: [knights, warband]
      skirmish sides: [blue, red]
    roles:
      stats:
        activation-appeal: figure
        activation-cost: figure
        activation-dice: side [full-dice]
        advance-appeal: figure foe
        ahead: figure foe start
        armor-appeal: piece
        arms: figure
        attack-spots: figure foe spots weapon [nearest] [farthest]
        belongings: figure
        blocks: piece
        bones-save: ''
        can-heal: figure
        capture-appeal: figure foe
        casualties: ''
        charge-appeal: figure foe
        charge-distance: figure
        charge-targets: figure [studs] [limit] [nearby] [spots]
        chargeable: figure foe spots
        clear-line: figure spot foe [weapon]
        combat-rating: figure [foe] [weapon] [shooting]
        days-work: ''
        decided: ''
        destinations: figure [studs]
        drill-appeal: side foe
        drill-steps: troop [leader] [blockers] [others]
        drill-targets: side
        edge: figure foe
        endurance: figure
        enemies: figure
        errand-appeal: figure goal
        errands: figure
        fallen-beside: figure
        fight-appeal: figure foe
        fight-die: figure
        figure-status: figure
        finishing-appeal: figure body
        follow-up-cost: figure
        free-hands: figure
        frenzy-appeal: figure foe
        full-tilt: ''
        gallop-appeal: figure foe
        gallop-die: ''
        gang-limit: ''
        gap: figure foe
        hands-needed: figure item
        has-horns: figure
        has-quiver: figure
        headcount: side
        heads: figure
        heads-per-die: ''
        heal-target: ''
        healer-limit: ''
        helpless: figure
        hits: figure [foe] [weapon] [die] [shooting]
        hold-appeal: figure
        holds-out: figure
        horns-to-spend: figure
        idle: figure
        in-a-fight: figure
        in-range: weapon studs
        in-reach: figure foe
        in-step: figure spot blockers others
        in-the-game: side
        item-appeal: figure item
        landmarks: figure
        line-up-appeal: figure foe
        loaded-shots: weapon
        longest-reach: figure
        loot-appeal: figure body
        loot-die: ''
        luck-die: figure
        max-pips: figure
        min-reach: figure weapon
        missile-appeal: weapon foe
        missiles: figure
        mount-appeal: figure
        move: figure
        near: figure foe
        nearest-enemies: figure
        nearest-vacancy: figure
        obstacles: figure
        obstructs: obstacle
        pace: figure
        packs-for: figure item
        pip-appeal: figure
        quarry: figure
        rage-appeal: figure foe
        ranks: side
        reach: figure [weapon]
        reaches: figure foe weapon
        reload-target: figure gun
        repack-appeal: figure pack
        reply-appeal: weapon foe
        rescue-appeal: figure body
        retreat-appeal: figure
        ride-on-appeal: figure
        roll-off-die: ''
        room-for: figure item
        rubbery-save: ''
        run-up: figure
        second-shot-appeal: figure foe
        second-targets: figure foe
        shatter-margin: ''
        shifted: figure start finish
        shot-appeal: figure foe weapon
        shots: figure foe
        skilled: figure word
        spare-part-appeal: figure body
        splinter-target: ''
        spot-target: ''
        stand-off: figure foe
        stowing-appeal: figure item
        striker-appeal: figure foe
        strikers: figure foe
        striking-arms: figure foe
        supporters: figure foe
        targets: figure
        task-target: figure task
        tie-winner: figure foe
        torso-appeal: figure
        torso-target: ''
        troops: side
        two-hand-grip: weapon
        vacant: spot
        victim-appeal: figure
        victims: figure foe weapon
        wake-target: ''
        walls: ''
        weapon-appeal: figure foe weapon
        weight: item
        whirl-appeal: figure foe
        worn-armor: figure
        worth-a-visit: figure body
      actions:
        activate: side figure
        at-range: studs
        break: figure [attacker]
        break-again: figure
        chain-up: figure body
        change-gear: figure pack
        charge: figure foe
        clear-marks: figure
        close-on: figure foe
        close-turn: side
        declare: figure foe
        dismount: figure
        drill-march: side foe heading
        drill-thrust: side foe
        drill-volley: side foe
        drop-gear: figure
        duel-turn: figure foe
        end-activation: figure
        end-turn: figure
        engage: figure foe spots
        enlist: side figure
        equip: figure item
        exchange: figure foe [weapon] [reply] [shooting]
        fall: figure
        fall-back: figure
        fight: figure foe
        fight-roll: figure
        finish-off: figure body
        finish-orders: side
        follow-up: figure
        gang-up: figure foe
        go-elsewhere: figure
        go-to: figure goal
        go-unordered: figure
        head-for: figure goal spots
        heal: figure body
        hit: figure foe weapon margin
        hold: figure
        horse-charge: figure foe
        hunt-ninja: side figure
        knock-out: figure
        lance-in-passing: figure start
        line-up: figure foe
        look-for-ninja: figure
        loot: figure body
        mend: figure
        mount-up: figure horse
        muster: side
        next-day: ''
        open-turn: side
        pick-up: figure item
        pirate-charge: figure foe
        reload: figure gun
        ride-down: figure foe run
        ride-to: run [spot]
        ride-up: run foe studs
        roll-activations: side
        roll-off: ''
        run-course: figure run course
        rush-for-treasure: figure goal
        set-out: figures
        shoot: figure foe [weapon]
        spend: figure weapon
        stand-up: figure
        start-activation: figure
        start-turn: figure
        steal-torso: figure body
        stow: pack item
        strike: figure foe weapon margin [die] [shooting]
        swap-torsos: figure body
        take-hit: figure [attacker] [weapon]
        take-pip: figure [attacker] [weapon]
        take-turn: side
        target: figure foe
        test-trait: figure foe word
        tie: figure foe
        unhorse: figure
        use-armor: figure [attacker] [weapon] piece
        use-up: figure
        wake: figure body
        walk: figure spot
        win: figure foe margin [die] [weapon] [shooting]
        work: figure task [hired]
      contests:
        duel: figure foe
  p3b4:
    aliases: []
    extends: []
    removes: {}
    ids:
      settings: [one-on-one, starting-parts, withdrawal-opens-the-way]
      kinds: [building, game, part, robot, side, structure, zone]
      tags: [chassis, defense, melee, motive, ranged, weapon]
      scenarios: [guns-or-wheels, lunch-break, rivals, three-way]
      examples: [a-bot-needs-a-motive-device, a-bot-without-wheels-stays-in-the-yard, a-brick-holds-more-than-one-part,
        a-cone-is-a-gun-or-a-jet, a-covered-wheel-is-safe, a-crippled-bot-fires-and-limps-home,
        a-crippled-defender-is-mended-next-turn, a-crippled-raider-misses-the-building-phase,
        a-dish-is-a-defense-or-a-hover-pad, a-factory-is-not-rammed, a-factory-that-is-short-of-parts,
        a-fight-that-nobody-can-win-ends, a-lost-weapon-still-fires-that-round, a-missile-never-runs-out,
        a-regenerated-part-can-be-destroyed-first, a-repair-takes-a-turn, a-role-changes-when-rebuilt,
        a-second-bot-gets-no-second-sortie, a-six-that-would-hurt-is-no-deadlock, a-slow-bot-drags-its-squad-down,
        a-slow-raider-drags-its-squad-down, a-third-player-does-not-intercept, a-tie-means-a-fight,
        a-tied-roll-off-is-rolled-again, active-bots-are-not-rebuilt, an-emptied-factory-falls-to-any-damage,
        an-unopposed-raid, armor-stops-shots-but-not-rams, both-sides-crippled, bots-in-the-yard-stay-there,
        building-part-by-part, chassis-does-nothing, damage-from-several-bots-is-pooled, damage-is-die-plus-weapons-less-defenses,
        every-weapon-counts-one, factory-parts-are-inert, fifty-parts-each, fighting-through-with-what-is-left,
        five-parts-a-turn, five-parts-go-back, motive-devices-and-defenses, no-drawing-from-the-enemy,
        no-part-is-taken-from-the-middle, no-parts-no-bot, nobody-raids-their-own-factory, nothing-is-built-on-a-tile,
        one-bot-a-side, one-damage-a-turn-never-wins, one-factory-each, one-sortie-a-turn, one-target-a-turn,
        only-raiders-that-can-move-go-on, only-the-bots-sent-count, only-your-own-trash-regenerates,
        parts-come-off-the-top, parts-just-taken-can-go-back, removal-alternates-owner-first,
        roles-are-announced-when-building, slipping-past, surplus-damage-is-lost, the-computer-covers-its-wheels,
        the-computer-fires-on-a-bot-that-it-can-hurt, the-computer-gives-up-a-futile-duel, the-first-sortie-is-on-the-second-turn,
        the-owner-starts-each-round, the-raider-may-break-off-first, the-yard-is-safe-but-saves-nobody,
        withdrawing-blocks-the-way, withdrawing-can-open-the-way]
      free rules: [attach.no-free-stud, deploy-all.nothing-finished, draw-part.hands-full, draw-part.own-factory,
        fight-round.champions, inspect.needs-motive, lose-part.extremities-only, muster.one-factory,
        muster.part-count, nerve.futile-duel, no-loose-parts, other-parts, put-back.nothing-loose,
        raid.enemy-factory, raid.no-sortie-left, send-all.no-raiders, set-out.active-only, set-out.one-sortie-each,
        sturdy-bots, take-turn.out-of-the-game, yard-work-only]
      owned rules: [cone.announce, cone.as-gun, cone.as-jet, dish.announce, dish.as-defense, dish.as-hover-pad]
      menus: [allocation, deployment, orders, workshop]
      building section: [factories]
      building entries: [arsenal, factory, foundry, garage, shed]
      building state: [damage]
      game state: [round, turn-order]
      part section: [parts]
      part entries: [axe, boat-stud, bracket, brick, chainsaw, claw, cone, dish, gun, hinge, hover-pad,
        jet, laser, leg, lever, lightsaber, loudhailer, missile, plate, round-1x1, round-plate,
        shield, space-gun, sword, tap, tile, wheel]
      part fields: [studs]
      part state: [mount]
      robot section: [bots]
      robot entries: [bot]
      robot state: [damage, sorties]
      side state: [active-area, beaten, bots-built, drawn, factory, initiative, phase, sorties-made,
        trash, yard]
      structure state: [damage]
      zone section: [zones]
      zone entries: [active-area, trash, yard]
      bot-fight outcomes: [draw, first, second]
      guns-or-wheels sides: [blue, red]
      lunch-break sides: [blue, red]
      rivals sides: [blue, red]
      three-way sides: [blue, green, red]
    roles:
      stats:
        armor: bot
        bot-parts: side
        build-worth: side
        can-drive: part
        damage-bonus: bot target
        damage-die: bot
        damage-sum: bot target [other]
        deadlock: raiders guards
        deploy-worth: side bot
        dismantle-worth: side bot
        draw-limit: side
        draw-worth: side part
        draws-left: side
        eagerness: bot
        evasion: bot
        evasion-die: side
        factories-owned: side
        factory-damage: bot
        finished-bots: side
        firepower: bot
        free-studs: part
        harmless: bot target
        initiative-die: side
        interception: bot
        loose-parts: side
        might: bot
        mightiest: bots
        need: side part
        nerve: own enemy raiding
        outer-parts: structure
        part-worth: part
        parts-owned: side
        raid-worth: side foe
        ram-damage: bot target
        ready-raiders: side
        refit-worth: side bot
        regeneration: side
        reserve: side
        return-limit: side
        return-worth: side part
        salvage-worth: side part
        seat-worth: seat part
        seats: structure part
        size: structure
        sortie-limit: side
        spare-motives: side
        speed: bot
        squad-evasion: raiders
        squad-interception: guards
        stealthiness: raiders guards
        survivors: ''
        target-worth: bot target
        vigilance: bot raiders
        wants-drive: part
        working: bot
        yard-bots: side
      actions:
        add-to-factory: side part
        allocation-phase: side
        attach: seat part
        battle: raiders guards
        bombard: factory enemy raiders
        break-up: structure zone
        build-bot: side
        building-phase: side
        customize: side bot
        damage-roll: bot target
        deal: bot target points
        defeat: side
        deploy: side bot
        deploy-all: side
        deployment-phase: side
        design-bot: side
        dismantle: side bot
        draw-handful: side
        draw-part: side part
        end-round: bot
        end-turn: side
        enlist: side item
        fight: raider guard
        fight-round: raiders guards
        fights-on: own enemy raiding
        finish: side
        fire: bot enemies
        hit-factory: bot factory
        inspect: bot
        intercept: bot
        limp-home: bot
        line-up: strays
        lose-part: target part picker
        maneuver: side bonus
        muster: side
        new-bot: side
        new-side: color
        pick-champion: bots
        place: side part structure
        put-back: side
        raid: bot factory [guard]
        ram: bot target
        recall: side bot
        refit: side bot
        regenerate: side part
        regeneration-phase: side
        roll-off: ''
        scrap: part
        send-all: side foe
        send-some: side foe
        set-out: bot
        shoot: bot target
        show-off: bot
        slips-past: raiders guards
        sortie: side foe raiders
        sortie-phase: side
        start-turn: side
        suffer: target enemy points
        take-damage: target enemy
        take-turn: side
        use-in-bot: part
        wreck: target
      contests:
        bot-fight: a b
  bnb-gore:
    aliases: []
    extends: [bricks-and-basilisks]
    removes: {}
    ids:
      examples: [gore]
    roles: {}
  bnb-magic:
    aliases: []
    extends: [bricks-and-basilisks]
    removes: {}
    ids:
      settings: [spells-per-wizard]
      kinds: [potion, spell]
      tags: [mind-spell, spellbound]
      scenarios: [magic-against-steel, wizards-feud]
      examples: [a-spell-fizzles, a-spell-is-forgotten, armor-and-nerves, beguile, caught-in-the-act,
        confused-and-finished, confusion, healing-potion, no-spells-for-fighters, no-spells-through-walls,
        no-stalking-without-a-spell, no-stealing, no-such-target, nothing-to-drink, picking-a-pocket,
        potions-leave-the-hands-free, robbing-a-sleeper, skeletons-do-not-sleep, sleep, spell-range,
        strength-potion, the-charm-fades, the-computer-brings-a-potion, the-computer-casts, the-computer-leads-with-magic,
        the-computer-picks-a-spell, the-computer-steals, the-heal-spell-mends, the-heal-spell-soothes,
        too-many-spells, warding-potion, woken-in-time]
      free rules: [cast.both-standing, cast.no-clear-line, cast.one-action, cast.too-far, cast.unknown-spell,
        cast.wrong-side, difficulty.cold-iron, difficulty.rattled, drink.within-reach, fair-game,
        long-arm, potion-errand, potion-first, rogues-only, sneak-up.out-of-reach, spell-limit,
        spell-worth.brief, spell-worth.lasting, spell-worth.small-mercy, stalk.needs-a-spell,
        steal.out-of-reach, theft-target.fast-asleep, theft-target.held-tight, theft-target.on-guard,
        wizards-only]
      owned rules: [beguile.charms, charm.changes-sides, confusion.muddles, daze.only-dazed, daze.wears-off,
        heal-spell.heals, heal-spell.soothes, heal-spell.unhurt, healing-potion.heals, healing-potion.never-fails,
        healing-potion.not-for-drinking, might.rating, might.shown, might.wears-off, mind-spell.needs-a-mind,
        mind-spell.turns-the-head, spellbound.breaks, spellbound.gets-up, strength-potion.strengthens,
        ward.resists, ward.shown, warding-potion.wards]
      creature state: [got-away, wary]
      effect entries: [charm, daze, might, ward]
      effect state: [caster, fights-left]
      potion section: [potions]
      potion entries: [healing-potion, strength-potion, warding-potion]
      potion fields: [blocks, capacity, slot, weight]
      potion state: [dents, empty]
      spell section: [spells]
      spell entries: [beguile, confusion, heal-spell, sleep]
      spell fields: [difficulty, friendly, range, word]
      spell state: [empty, took-hold]
      magic-against-steel sides: [coven, steel]
      wizards-feud sides: [blue, red]
    roles:
      stats:
        belt: figure
        best-spell: figure foe
        chance: needed
        difficulty: figure [foe] [spell]
        known-spells: figure
        marks: figure
        potion-appeal: figure potion
        spell-appeal: figure foe spell
        spell-range: figure
        spell-targets: figure
        spell-worth: spell foe
        spots-beside: figure foe
        stalking-appeal: figure foe
        swag: figure
        swag-appeal: figure foe item
        theft-appeal: figure foe
        theft-target: figure foe item
      actions:
        bungle: figure foe
        cast: figure foe [spell]
        drink: figure [potion]
        enchant: spell figure foe
        sneak-up: figure foe
        stalk: figure foe
        steal: figure foe
  p3b4-ideas:
    aliases: []
    extends: [p3b4]
    removes:
      examples: [a-missile-never-runs-out, one-target-a-turn]
    ids:
      settings: [cloak-bonus, element-bonus, elements, factory-parts, missile-power, one-shot-missiles,
        point-budget, points, regeneration-rate, resize-factories, sensor-bonus, sorties-a-turn,
        turret-bonus, turrets]
      tags: [machinery]
      scenarios: [arms-race, old-against-new]
      examples: [a-cloak-slips-past, a-missile-hits-a-bot-once, a-missile-hits-a-factory-once,
        a-mixed-bot-has-no-element, a-recycler-works-every-second-turn, a-sensor-cancels-a-cloak,
        a-sensor-works-for-its-own-side, a-turret-defends-without-wheels, a-turret-stays-home,
        colors-switched-off, costly-parts, costly-parts-without-points, factories-are-resized,
        ice-beats-water, machinery-is-left-off-bots, machinery-speeds-up-its-own-factory, machinery-switched-off,
        missiles-switched-off, no-bot-starts-with-machinery, no-regeneration, old-and-new-cost-the-same,
        one-cloak-covers-its-squad, over-the-budget, the-computer-builds-a-turret-and-a-raider,
        the-computer-draws-cloaks-and-keeps-sensors, the-computer-fights-over-machinery, the-computer-salvages-the-big-gun,
        the-computer-shoots-ice-at-water, the-enemy-aims-for-the-turret, turrets-switched-off,
        two-waves, water-beats-fire-and-fire-beats-ice]
      free rules: [any-size, costly-parts-first, elemental-dominance, fast-bots-first, over-budget,
        pick-on-the-weak, resizing, set-regeneration, several-sorties]
      owned rules: [cloak.unseen, cloak.wanted, crane.lifting, disruptor.beam, force-field.strong,
        machinery.left-in-place, machinery.not-for-bots, machinery.not-on-bots, machinery.prized,
        machinery.salvaged, missile.fired, missile.fired-at-factory, missile.warhead, really-big-gun.heavy,
        recycler.charging, recycler.recycling, sensor.left-in-place, sensor.prized, sensor.watchful,
        teleporter.blink, turret.covering-fire, turret.dug-in, turret.prized, turret.rooted, turret.tough,
        turret.wanted]
      building entries: [armory, laboratory, pilot-plant]
      part entries: [cloak, crane, disruptor, force-field, really-big-gun, recycler, sensor, teleporter,
        turret]
      part fields: [premium]
      part state: [charged, color]
      arms-race sides: [blue, red]
      old-against-new sides: [blue, red]
    roles:
      stats:
        dominant-weapons: bot target [color]
        on-watch: part
        parts-colored: bot color
        points-spent: side
        price: part
        weak-to: bot [ice] [fire] [water]
      actions:
        build-turret: side base
        resize: side
        use-up: part
