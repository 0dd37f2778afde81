# What release 1.1.0 added to the promises, as test_promises.py checks it. This file is never edited.

# The keys under these come from the rules, and are written `*`.
wildcards: [armies, board, rows]

# brickrules.__all__
names: [Costs, Session, cost, resume, start]

# Each new or extended function's parameters, with their defaults.
functions:
  cost:
    positional: [ruleset, '*recipes']
    keywords: [against=None, worth=None, on=None, games=None, 'settings={}', seed=1, workers=None,
      progress=None]
  diff:
    positional: [before, after]
    keywords: [workers=None, progress=None, odds=True]
  odds:
    positional: [ruleset, name, '*arguments']
    keywords: ['roles={}', given=(), 'settings={}', of=(), samples=None, seed=1, best=False,
      progress=None]
  resume:
    positional: [path]
    keywords: [think=(), effort=None]
  simulate:
    positional: [ruleset, scenario=None]
    keywords: [games=200, seed=None, 'settings={}', 'armies={}', random=(), think=(), effort=None,
      invariants=False, workers=None, progress=None]
  start:
    positional: [ruleset, scenario=None]
    keywords: [seed=None, 'settings={}', 'armies={}', people='all', real_dice=False, think=(),
      effort=None]
  Session.answer:
    positional: [self, option]
    keywords: []
  Session.undo:
    positional: [self]
    keywords: []
  Session.copy:
    positional: [self]
    keywords: []
  Session.view:
    positional: [self, side=None]
    keywords: []
  Session.save:
    positional: [self, path]
    keywords: []

# New attributes of results, and new keys of their to_json(), or of a Session's view().
results:
  Findings:
    attributes: []
    keys: ['diagnostics[].code']
  Examples:
    attributes: []
    keys: ['examples[].problems[].code']
  Description:
    attributes: []
    keys: [given, settings]
  Explanation:
    attributes: []
    keys: [given, settings]
  Odds:
    attributes: []
    keys: [blame, given, reason, settings]
  Balance:
    attributes: []
    keys: [given, 'matchups[].reason', settings]
  Simulation:
    attributes: []
    keys: [effort, given, reasons, think]
  Replay:
    attributes: [reason]
    keys: [given, reason, 'turns[].objectives']
  Differences:
    attributes: []
    keys: ['matchups[].margin', 'matchups[].reason']
  Odds, with best play:
    attributes: [best.bound, best.bystanders, best.differences, best.questions, 'best.sides[].role',
      'best.sides[].share', 'best.sides[].by_prefer', 'best.sides[].gives_away', 'best.sides[].bound']
    keys: [best.bound, best.bystanders, 'best.differences[].best', 'best.differences[].best_share',
      'best.differences[].prefer', 'best.differences[].prefer_share', 'best.differences[].question',
      'best.differences[].role', 'best.differences[].situation', 'best.differences[].times',
      'best.questions[].answers[].answer', 'best.questions[].answers[].examples', 'best.questions[].answers[].frequency',
      'best.questions[].question', 'best.questions[].role', 'best.questions[].times', 'best.sides[].bound',
      'best.sides[].by_prefer', 'best.sides[].gives_away', 'best.sides[].role', 'best.sides[].share',
      blame, distributions, given, reason, settings]
  Costs:
    attributes: ['costs[].name', 'costs[].recipe', 'costs[].cost', 'costs[].low', 'costs[].high',
      'costs[].price', against, worth, 'on', kept_limits, games, undecided, seed, interrupted,
      to_json()]
    keys: [against, 'costs[].cost', 'costs[].high', 'costs[].low', 'costs[].name', 'costs[].price',
      'costs[].recipe', games, given, interrupted, kept_limits, 'on', ruleset, seed, settings,
      undecided, worth]
  Session:
    attributes: [outcome, winner, reason, copy(), undo(), view(), pending.type, pending.side,
      pending.chooser, pending.question, pending.preferred, pending.dice, pending.faces, 'pending.options[].number',
      'pending.options[].label', 'pending.options[].value', 'pending.options[].point', 'pending.options[].action',
      'pending.options[].points']
    keys: [board.*, height, objectives, others, reason, round, side, 'sides[].at', 'sides[].count',
      'sides[].down', 'sides[].items[].at', 'sides[].items[].count', 'sides[].items[].down',
      'sides[].items[].items', 'sides[].items[].name', 'sides[].items[].status', 'sides[].name',
      'sides[].status', status, turn, width, 'zones[].name', 'zones[].occupants', 'zones[].points',
      'zones[].symbol']
  Diagnostic:
    attributes: [code]
    keys: [code]

# Each new or extended command's arguments in order, and what each flag takes.
commands:
  workbench:
    arguments: ['[RULESET]']
    flags:
      --port: value
      --no-browser: switch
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
      --best: switch
      --output -o: value
      --json: switch
      --help -h: switch
  cost:
    arguments: [RULESET, '[RECIPE]...']
    flags:
      --against: value
      --worth: value
      --on: value
      --games: value
      --set: values
      --seed: value
      --workers: value
      --cluster: value
      --output -o: value
      --json: switch
      --help -h: switch
  play:
    arguments: [RULESET, '[SCENARIO]']
    flags:
      --army: values
      --as: values
      --real-dice: switch
      --think: values
      --effort: value
      --seed: value
      --set: values
      --save: value
      --help -h: switch
  simulate:
    arguments: [RULESET, '[SCENARIO]']
    flags:
      --army: values
      --games: value
      --seed: value
      --random: values
      --think: values
      --effort: value
      --invariants: switch
      --replay: value
      --save: value
      --set: values
      --sweep: value
      --workers: value
      --cluster: value
      --json: switch
      --help -h: switch
  unpack:
    arguments: [LINK, '[FOLDER]']
    flags:
      --extends: value
      --help -h: switch
  lsp:
    arguments: []
    flags:
      --stdio: switch
      --help -h: switch
  diff:
    arguments: [BEFORE, AFTER]
    flags:
      --all: switch
      --no-odds: switch
      --workers: value
      --cluster: value
      --output -o: value
      --json: switch
      --help -h: switch
  export:
    arguments: [RULESET, SECTION]
    flags:
      --output -o: value, required
      --help -h: switch
  import:
    arguments: [FORK, FILE]
    flags:
      --section: value
      --dry-run: switch
      --json: switch
      --help -h: switch
  publish:
    arguments: ['[RULESET]']
    flags:
      --output -o: value, required
      --help -h: switch

# New keys that each run prints with --json.
json:
  show geese.yaml "swan + bell": [given, settings]
  show ducks.yaml duck: [given, settings]
  show geese.yaml target: [given, settings]
  show geese.yaml peck: [given, settings]
  show geese.yaml squabble: [given, settings]
  show geese.yaml loud.honk: [given, settings]
  show geese.yaml loud: [given, settings]
  show geese.yaml bird: [given, settings]
  show geese.yaml weather: [given, settings]
  show geese.yaml farm: [given, settings]
  show geese.yaml pond: [given, settings]
  show geese.yaml one-bell-each: [given, settings]
  explain geese.yaml peck "gander + bell" gander --dice 6 --all: [given, settings]
  explain geese.yaml peck goose "goose(nerve=0)" --seed 1: [given, settings]
  explain geese.yaml target goose: [given, settings]
  explain geese.yaml pcek goose goose: ['diagnostics[].code']
  odds geese.yaml squabble goose goose --of a.nerve: [blame, given, reason, settings]
  odds geese.yaml squabble goose goose --of a.nerve --samples 100 --seed 1: [blame, given, reason,
    settings]
  odds geese.yaml ruffle gander goose: [blame, given, reason, settings]
  odds geese.yaml squabble goose goose --of a.nerve --sweep peck-target=3,4: ['sweep[].blame',
    'sweep[].given', 'sweep[].reason', 'sweep[].settings.*']
  balance geese.yaml goose swan --for gander --workers 1: [given, 'matchups[].reason', settings]
  replay finished.jsonl: [given, reason, 'turns[].objectives']
  replay unfinished.jsonl --brief: [given, reason, 'turns[].objectives']
  simulate geese.yaml --games 2 --seed 1 --workers 1: [effort, given, reasons, think]
  simulate geese.yaml --games 2 --seed 1 --workers 1 --sweep peck-target=3,4: ['sweep[].effort',
    'sweep[].given', 'sweep[].reasons', 'sweep[].think']
  simulate geese.yaml --seed 1 --replay 1: [given, reason, 'turns[].objectives']
  simulate faulty.yaml --seed 1 --replay 1: ['diagnostics[].code', given, reason, 'turns[].objectives']
  check twice.yaml: ['diagnostics[].code']
  test ducks.yaml: ['examples[].problems[].code']
  test twice.yaml: ['diagnostics[].code']
  diff geese.yaml ducks.yaml --workers 1: ['matchups[].margin', 'matchups[].reason']
  list otters.yaml: [ruleset, 'sections.actions[].column', 'sections.actions[].file', 'sections.actions[].fork',
    'sections.actions[].id', 'sections.actions[].line', 'sections.actions[].roles[].id', 'sections.actions[].roles[].optional',
    'sections.actions[].roles[].type', 'sections.actions[].source', 'sections.actions[].text',
    'sections.actions[].title', 'sections.contests[].column', 'sections.contests[].file', 'sections.contests[].fork',
    'sections.contests[].id', 'sections.contests[].line', 'sections.contests[].roles[].id',
    'sections.contests[].roles[].optional', 'sections.contests[].roles[].type', 'sections.contests[].source',
    'sections.contests[].text', 'sections.contests[].title', 'sections.dice[].column', 'sections.dice[].file',
    'sections.dice[].fork', 'sections.dice[].id', 'sections.dice[].line', 'sections.dice[].source',
    'sections.dice[].text', 'sections.dice[].title', 'sections.examples[].column', 'sections.examples[].file',
    'sections.examples[].fork', 'sections.examples[].id', 'sections.examples[].line', 'sections.examples[].source',
    'sections.examples[].text', 'sections.examples[].title', 'sections.kinds[].column', 'sections.kinds[].file',
    'sections.kinds[].fork', 'sections.kinds[].id', 'sections.kinds[].line', 'sections.kinds[].source',
    'sections.kinds[].text', 'sections.kinds[].title', 'sections.knacks[].column', 'sections.knacks[].file',
    'sections.knacks[].fork', 'sections.knacks[].id', 'sections.knacks[].line', 'sections.knacks[].source',
    'sections.knacks[].text', 'sections.knacks[].title', 'sections.otters[].column', 'sections.otters[].file',
    'sections.otters[].fork', 'sections.otters[].id', 'sections.otters[].line', 'sections.otters[].source',
    'sections.otters[].text', 'sections.otters[].title', 'sections.rules[].column', 'sections.rules[].file',
    'sections.rules[].fork', 'sections.rules[].id', 'sections.rules[].line', 'sections.rules[].source',
    'sections.rules[].text', 'sections.rules[].title', 'sections.scenarios[].column', 'sections.scenarios[].file',
    'sections.scenarios[].fork', 'sections.scenarios[].id', 'sections.scenarios[].line', 'sections.scenarios[].source',
    'sections.scenarios[].text', 'sections.scenarios[].title', 'sections.settings[].column',
    'sections.settings[].file', 'sections.settings[].fork', 'sections.settings[].id', 'sections.settings[].line',
    'sections.settings[].source', 'sections.settings[].text', 'sections.settings[].title', 'sections.settings[].value',
    'sections.stats[].column', 'sections.stats[].file', 'sections.stats[].fork', 'sections.stats[].id',
    'sections.stats[].line', 'sections.stats[].roles[].id', 'sections.stats[].roles[].optional',
    'sections.stats[].roles[].type', 'sections.stats[].source', 'sections.stats[].text', 'sections.stats[].title',
    'sections.tables[].column', 'sections.tables[].file', 'sections.tables[].fork', 'sections.tables[].id',
    'sections.tables[].line', 'sections.tables[].source', 'sections.tables[].text', 'sections.tables[].title',
    'sections.tags[].column', 'sections.tags[].file', 'sections.tags[].fork', 'sections.tags[].id',
    'sections.tags[].line', 'sections.tags[].source', 'sections.tags[].text', 'sections.tags[].title']
  show otters.yaml elder: [conditional, fields.*, given, id, is, items, kind, name, origins.*.column,
    origins.*.file, origins.*.from, origins.*.line, origins.*.ruleset, 'rules[].id', 'rules[].simulated',
    'rules[].text', ruleset, settings, stats.*, text, type, workings.*.amount, 'workings.*.children[].amount',
    'workings.*.children[].children', 'workings.*.children[].note', 'workings.*.children[].rule.column',
    'workings.*.children[].rule.file', 'workings.*.children[].rule.fork', 'workings.*.children[].rule.id',
    'workings.*.children[].rule.line', 'workings.*.children[].rule.source', 'workings.*.children[].rule.text',
    'workings.*.children[].text', 'workings.*.children[].type', workings.*.note, workings.*.rule,
    workings.*.text, workings.*.type]
  show otters.yaml pool: [column, file, fork, given, id, line, rows.*, ruleset, settings, source,
    text, title, type]
  show otters.yaml river-die: [column, faces, file, fork, given, id, line, ruleset, settings,
    source, text, title, type]
  show otters.yaml weir: [column, file, fork, given, id, line, rounds, ruleset, settings, sides.*,
    source, text, title, type]
  show otters.yaml elder.share: [carriers, column, file, fork, given, id, line, readings, rule,
    ruleset, settings, source, text, title, type]
  odds otters.yaml dive-off elder pup --best: [best.bound, best.bystanders, 'best.differences[].best',
    'best.differences[].best_share', 'best.differences[].prefer', 'best.differences[].prefer_share',
    'best.differences[].question', 'best.differences[].role', 'best.differences[].situation',
    'best.differences[].times', 'best.questions[].answers[].answer', 'best.questions[].answers[].examples',
    'best.questions[].answers[].frequency', 'best.questions[].question', 'best.questions[].role',
    'best.questions[].times', 'best.sides[].bound', 'best.sides[].by_prefer', 'best.sides[].gives_away',
    'best.sides[].role', 'best.sides[].share', blame, distributions, exact, given, margin, never_applied,
    never_ending, outcomes.*, reason, ruleset, samples, seed, settings]
  odds otters.yaml dive elder --given "otter.fish = 1" --set catch=5: [blame, distributions.*.beyond,
    'distributions.*.chances[].chance', 'distributions.*.chances[].value', distributions.*.mean,
    exact, given, margin, never_applied, never_ending, outcomes, reason, ruleset, samples, seed,
    settings.*]
  cost geese.yaml swan --against goose --worth 1 --games 60 --seed 1 --workers 1: [against,
    'costs[].cost', 'costs[].high', 'costs[].low', 'costs[].name', 'costs[].price', 'costs[].recipe',
    games, given, interrupted, kept_limits, 'on', ruleset, seed, settings, undecided, worth]
  simulate otters.yaml weir --army "north=2 elder" --games 2 --seed 1 --workers 1: [armies.*,
    capped, draws, effort, games, given, interrupted, intervals.*, moves.*, never_applied, random,
    'reasons[].games', 'reasons[].reason', 'reasons[].winner', rounds.games.*, rounds.max, rounds.mean,
    rounds.median, rounds.min, ruleset, scenario, seed, settings, think, wins.*]
  replay otters.jsonl: [armies.*, diagnostics, given, outcome, reason, rounds, ruleset, scenario,
    settings, 'turns[].objectives', 'turns[].round', 'turns[].side', 'turns[].sides[].at', 'turns[].sides[].count',
    'turns[].sides[].down', 'turns[].sides[].items[].at', 'turns[].sides[].items[].count', 'turns[].sides[].items[].down',
    'turns[].sides[].items[].items', 'turns[].sides[].items[].name', 'turns[].sides[].items[].status',
    'turns[].sides[].name', 'turns[].sides[].status', 'turns[].trace[].amount', 'turns[].trace[].children[].amount',
    'turns[].trace[].children[].children', 'turns[].trace[].children[].note', 'turns[].trace[].children[].rule',
    'turns[].trace[].children[].text', 'turns[].trace[].children[].type', 'turns[].trace[].note',
    'turns[].trace[].rule', 'turns[].trace[].text', 'turns[].trace[].type', winner]
  import otters.yaml otters.csv --section otters --dry-run: [added, changes, diagnostics, files,
    rows, section]

# The built-in functions, and the keys of each part of a file.
language:
  functions: [abs, all, any, around, average, ceil, cone, corner-pairs, count, dice, first,
    floor, grid-distance, last, max, min, 'no', nth, on-board, plural, point, range, ray, reachable,
    remainder, remove-one, route-length, ruler-distance, some, sum, take, things-at, things-between,
    things-in, walk-distance]
  file: [$released, $schema, actions, aliases, armies, change, contests, credit, dice, examples,
    extends, format, game, kinds, name, quote-numbers, remove, rules, scenarios, settings, stats,
    tables, tags, text, title]
  list-member: [enum, exclusiveMaximum, exclusiveMinimum, maxLength, maximum, minLength, minimum,
    multipleOf, type]
  state: [default, description, enum, exclusiveMaximum, exclusiveMinimum, items, maxItems, maxLength,
    maximum, minItems, minLength, minimum, multipleOf, quiet, resets, source, text, title, type,
    uniqueItems]
  rule: [always, as, do, follows, quiet, rule, source, stacks, text, title, uses]
  entry: [like, rules, source, state, symbol, tags, text, title, with, without]
  setting: [default, description, enum, exclusiveMaximum, exclusiveMinimum, items, maxItems,
    maxLength, maximum, minItems, minLength, minimum, multipleOf, quiet, source, text, title,
    type, uniqueItems]
  field: [default, description, enum, exclusiveMaximum, exclusiveMinimum, items, maxItems, maxLength,
    maximum, minItems, minLength, minimum, multipleOf, quiet, source, text, title, type, uniqueItems]
  ability: [do, forecast, label, prefer, says, source, tags, target, text, title, uses, when]
  card-line: [hides, says, title, value, when]
  victory: [says, when]
  kind: [abilities, bearer, card, check, down, equip, fields, holds, like, live, price, rules,
    section, source, state, status, text, title, victory]
  tag: [abilities, given, quiet, rules, source, state, tags, text, title]
  role: [default, enum, from, optional, shortlist, text, type]
  stat: [base, boxes, given, plain-number, quiet, round, rules, source, text, title, type]
  action: [consider, do, forecast, given, label, offered, prefer, quiet, result, rules, says,
    source, tags, text, title]
  contest: [forecast, given, outcomes, round, setup, source, text, title]
  army: [add, recruits, remove, source, state, text, title]
  scenario: [key, map, objectives, rounds, rules, settings, sides, source, state, text, title,
    victory, zones]
  example: [applies, cast, choose, dice, do, given, key, map, objectives, refused, scenario,
    settings, sides, source, text, then, title, zones]
  target: [forecast, from, type]
  set-of-ability-rules: [counted-by, distance, forbidden-with, forecast, given, later-gain,
    offered, pay, prefer, ranges, tags, targets, text, when]
  passage: [example, source, text, title]
  game-section: [abilities, contest, ends-after-round, evaluation, how-to-play, invariants,
    order, over, periods, ready, reason, roster, round-end, scenario, setup, stage, state, terms,
    turn, winner]
  die: [add, faces, remove, source, text, title]
  row: [do, text, value]
  table: [given, look-up, result, roll, rows, source, text, title]

# New ids of the shipped rulesets, and the roles of their stats, actions and contests.
rulesets:
  basic-block-battles:
    aliases: [b3]
    extends: []
    removes: {}
    ids:
      kinds: [objective]
      tags: [ability, movement]
      scenarios: [capture-the-flag]
      examples: [a-dead-carrier-drops-the-flag, a-first-attack, a-leader-is-felled, a-side-survives-two-rounds,
        a-zone-is-held-until-an-enemy-enters, any-square, pushing-at-an-angle, smoke-stops-sight-but-not-walking,
        the-flag-is-carried-home]
      free rules: [any-wound, spend.attack-made]
      owned rules: [carry-off.carry, carry-off.pursued, carry-off.shown, defeat-leader.fallen,
        defeat-leader.pursued, defeat-leader.shown, hold-zone.pursued, hold-zone.shown, hold-zone.tally,
        survive.pursued, survive.shown, survive.tally, unit.activations.resets.1, unit.attacked.resets.1,
        unit.done.resets.1, unit.moved.resets.1, unit.victims.resets.1, unit.wounded.resets.1]
      menus: [duel-options]
      objective section: [objectives]
      objective entries: [carry-off, defeat-leader, hold-zone, survive]
      objective state: [carry-off_exit, carry-off_prize, carry-off_who, defeat-leader_leader,
        hold-zone_ground, hold-zone_turns, hold-zone_who, keeper, rounds-survived, survive_rounds,
        survive_who, turns-held, victor]
      terrain entries: [pennant, smoke]
      terrain fields: [passable]
      terrain state: [carrier, last-seen]
      unit state: [activations_start, attacked_start, done_start, moved_start, victims_start,
        wounded, wounded_start]
      capture-the-flag sides: [blue, red]
    roles:
      stats:
        abilities-left: unit
        barriers: ''
        landing-places: unit distance
        living-units: side
        objective-lead: side
        objective-status: goal
        second-attack-worth: attacker target weapon
        steps-from: side spot
        unit-worth: unit
        was-hit: attacker target
      actions:
        end-round: ''
        fight-on: unit
        get-nearer: unit goal spots
        judge-objectives: side
        spend: attacker weapon
        take-position: unit goal spots distance
  bricks-and-basilisks:
    aliases: [bnb]
    extends: []
    removes: {}
    ids:
      kinds: [objective]
      tags: [ability, low, main-action, movement, screen]
      scenarios: [old-bridge]
      examples: [a-bridge-is-held-in-three-turns, a-fallen-carrier-drops-the-treasure, a-first-fight,
        a-first-shot, a-fresh-torso, a-leader-is-felled, a-musket-as-a-club, a-push-ends-at-a-wall-and-a-pull-at-the-puller,
        a-side-survives-two-rounds, a-thicket-stops-attacks-but-not-walking, a-treasure-is-carried-off,
        a-wall-is-no-prize, an-enemy-on-the-bridge-restarts-the-count, any-stud, dismounting-anywhere,
        gallop-anywhere, halberd-comes-close, healed-without-armor, horse-cannot-hit-back, march-anywhere,
        no-charge-on-the-spot, no-clubbing-in-an-ambush, no-move-when-down, no-way-past, one-hit-is-not-shared,
        out-of-bounds, pirate-picks-the-stud, rider-rolls-for-the-horse, samurai-picks-her-move,
        several-hits-then-recovery, staying-out-of-a-gang, water-stops-walking-but-not-attacks,
        yeti-steps-in]
      free rules: [dismount-at.no-footing, gallop-toward.may-not-gallop, gallop-toward.no-run,
        hit.felling-noted, hit.noted, march-to.out-of-step, move-to.beyond-its-move, move-to.held-fast,
        move-to.no-way-there, move-to.stud-taken, pirate-charge-to.bad-landing, pirate-charge.no-run-up,
        stalk-ninja.toward-only, who-rolls]
      owned rules: [carry-off.carry, carry-off.follow, carry-off.portable, carry-off.pursued,
        carry-off.shown, defeat-leader.fallen, defeat-leader.pursued, defeat-leader.shown, hold-zone.pursued,
        hold-zone.shown, hold-zone.tally, missile.clubbing, missile.clubbing-reach, polearm.closes-to-grip,
        surprise.no-clubbing, survive.pursued, survive.shown, survive.tally]
      menus: [duel-options, ninja-hunt]
      creature state: [landing, stand-in]
      objective section: [objectives]
      objective entries: [carry-off, defeat-leader, hold-zone, survive]
      objective state: [carry-off_exit, carry-off_prize, carry-off_who, defeat-leader_leader,
        empty, hold-zone_ground, hold-zone_turns, hold-zone_who, keeper, rounds-survived, survive_rounds,
        survive_who, turns-held, victor]
      terrain entries: [thicket, water]
      terrain state: [carrier]
      old-bridge sides: [blue, red]
    roles:
      stats:
        abilities-left: figure
        approach-targets: figure
        charge-landings: figure foe
        cut-off: figure spot
        defender: figure
        drill-foes: side
        figure-worth: figure
        has-print: figure
        joining-appeal: figure friend foe
        likely-roller: figure foe
        makeshift-arms: figure
        objective-lead: side
        objective-status: goal
        roller-appeal: figure attacked foe
        stand-ins: figure attacker
        steps-from: side spot
        steps-to: figure spot
        steps-to-foe: spot foe
        stops-a-horse: figure obstacle
        stops-attacks: obstacle
        walled-off: here there
        within-a-charge: figure
      actions:
        dismount-at: figure spot
        duel-ability: figure
        end-hunt: figure foe
        end-round: ''
        fight-on: figure
        gallop-toward: figure spot
        judge-objectives: side
        keep-step: troop finish
        march-to: side spot
        move-to: figure spot
        pirate-charge-to: figure foe spot
        pull: figure source [studs]
        push: figure source [studs]
        recover: figure [wounds]
        run-at: figure spot
        set-objective: goal
        slide: figure path
        stalk-ninja: figure foe spot
        take-hits: figure number [attacker]
  p3b4:
    aliases: []
    extends: []
    removes: {}
    ids:
      tags: [ability]
      examples: [a-first-round, building-a-factory]
      free rules: [build-factory.too-late, sortie.counted, spend.weapons-used]
      menus: [attacks]
      side state: [rebuilt]
    roles:
      stats:
        abilities-left: bot
        fire-worth: bot target
        stacking-worth: part
        structure-worth: structure
        yard-worth: side
      actions:
        build-factory: side
        lay-out: structure part
        open-fire: bot enemies
        spend: bot
  bnb-bestiary:
    aliases: []
    extends: [bricks-and-basilisks]
    removes: {}
    ids:
      scenarios: [basilisks-lair]
      examples: [a-blade-feeds, a-cat-cannot-be-shot, a-cat-pounces-over-a-wall, a-gaze-petrifies-for-the-turns-rolled,
        a-hammer-knocks-back, a-jelly-splits, a-mirror-turns-the-gaze, a-phoenix-rises-once,
        a-salve-heals-no-more-than-was-lost, a-skull-breaks-even-a-golem, a-spider-webs-and-bites,
        a-troll-heals-on-a-four, a-twice-wounded-hydra-keeps-the-best-of-three, a-wail-unnerves,
        a-ward-stops-one-hit, a-wounded-boar-adds-two, each-strange-brew, sparks-count-fives-and-sixes,
        the-breath-reaches-its-farthest-target-and-friends-too, the-computer-raises-a-fallen-enemy,
        the-computer-stomps-which-hits-and-pushes]
      dice: [bone-die]
      tables: [strange-brew]
      free rules: [banshee.wail.cost, banshee.wail.owner, banshee.wail.ready, banshee.wail.spend,
        banshee.wail.target, banshee.wail.uses, basilisk.gaze.cost, basilisk.gaze.owner, basilisk.gaze.ready,
        basilisk.gaze.spend, basilisk.gaze.target, basilisk.gaze.uses, basilisk.gaze.within,
        blink-cat.pounce.cost, blink-cat.pounce.owner, blink-cat.pounce.ready, blink-cat.pounce.spend,
        blink-cat.pounce.target, blink-cat.pounce.uses, blink-cat.pounce.within, fire-drake.breath.cost,
        fire-drake.breath.owner, fire-drake.breath.ready, fire-drake.breath.spend, fire-drake.breath.target,
        fire-drake.breath.uses, fire-drake.breath.within, giant-spider.web.cost, giant-spider.web.owner,
        giant-spider.web.ready, giant-spider.web.spend, giant-spider.web.target, giant-spider.web.uses,
        giant-spider.web.within, healing-salve.anoint.cost, healing-salve.anoint.owner, healing-salve.anoint.ready,
        healing-salve.anoint.spend, healing-salve.anoint.target, healing-salve.anoint.uses,
        healing-salve.anoint.within, necromancer.raise.cost, necromancer.raise.is, necromancer.raise.owner,
        necromancer.raise.ready, necromancer.raise.spend, necromancer.raise.target, necromancer.raise.uses,
        necromancer.raise.within, odd-flask.sip.cost, odd-flask.sip.owner, odd-flask.sip.ready,
        odd-flask.sip.spend, odd-flask.sip.uses, stone-golem.stomp.cost, stone-golem.stomp.owner,
        stone-golem.stomp.ready, stone-golem.stomp.spend, stone-golem.stomp.target, stone-golem.stomp.uses,
        wand-of-sparks.spark.cost, wand-of-sparks.spark.owner, wand-of-sparks.spark.ready, wand-of-sparks.spark.spend,
        wand-of-sparks.spark.target, wand-of-sparks.spark.uses, wand-of-sparks.spark.within,
        warding-charm.ward.cost, warding-charm.ward.owner, warding-charm.ward.ready, warding-charm.ward.spend,
        warding-charm.ward.target, warding-charm.ward.uses, warding-charm.ward.within]
      owned rules: [banshee.ghostly, banshee.wail, banshee.wail.count, basilisk.combat-rating,
        basilisk.gaze, basilisk.gaze.count, basilisk.gaze.uses.1, blink-cat.flicker, blink-cat.pounce,
        blink-cat.pounce.count, blink-cat.pounce.uses.1, bone-scythe.reap, envenomed.burning,
        envenomed.lasts.1, fire-drake.breath, fire-drake.breath.count, fire-drake.breath.uses.1,
        fire-drake.combat-rating, frenzy.rage, giant-spider.fangs, giant-spider.web, giant-spider.web.count,
        healing-salve.anoint, healing-salve.anoint.count, hydra.many-heads, marsh-troll.regrowth,
        mirror-shield.reflection, necromancer.raise, necromancer.raise.count, ochre-jelly.combat-rating,
        ochre-jelly.splits, odd-flask.sip, odd-flask.sip.count, petrified.lasts.1, petrified.rigid,
        petrified.unarmed, phoenix.rebirth, soul-blade.feeding, soul-blade.sated, stone-golem.combat-rating,
        stone-golem.stomp, stone-golem.stomp.count, thick-hide.pips, thunder-hammer.knock-back,
        unnerved.lasts.1, unnerved.trembling, wand-of-sparks.spark, wand-of-sparks.spark.count,
        warded.deflection, warded.lasts.1, warding-charm.ward, warding-charm.ward.count, webbed.lasts.1,
        webbed.stuck, webbed.tangled, wild-thing.combat-rating]
      armor entries: [mirror-shield]
      creature entries: [banshee, basilisk, blink-cat, fire-drake, giant-spider, hydra, jelly-blob,
        marsh-troll, necromancer, ochre-jelly, phoenix, stone-golem, war-boar, wild-thing]
      creature state: [banshee_wail_used, basilisk_gaze_used, basilisk_gaze_waited, blink-cat_pounce_used,
        blink-cat_pounce_waited, fire-drake_breath_used, fire-drake_breath_waited, giant-spider_web_used,
        necromancer_raise_used, ochre-jelly_splits_used, phoenix_rebirth_used, stone-golem_stomp_used]
      effect entries: [envenomed, petrified, unnerved, warded, webbed]
      effect state: [envenomed_elapsed, petrified_duration, petrified_elapsed, unnerved_elapsed,
        warded_elapsed, webbed_elapsed]
      gear entries: [healing-salve, odd-flask, wand-of-sparks, warding-charm]
      gear state: [healing-salve_anoint_used, odd-flask_sip_used, wand-of-sparks_spark_used,
        warding-charm_ward_used]
      trait entries: [frenzy, thick-hide]
      trait state: [frenzy_n, thick-hide_n]
      weapon entries: [bone-scythe, soul-blade, thunder-hammer]
      weapon state: [souls]
      basilisks-lair sides: [hunters, monsters]
    roles:
      stats:
        abilities_distance: figure target
        abilities_later: figure made
        abilities_prefer: figure gain
        abilities_when: figure
        banshee_wail_carriers: figure
        banshee_wail_within: figure target [self]
        basilisk_gaze_carriers: figure
        basilisk_gaze_within: figure target [self]
        blink-cat_pounce_carriers: figure
        blink-cat_pounce_within: figure target [self]
        fire-drake_breath_carriers: figure
        fire-drake_breath_within: figure target [self]
        giant-spider_web_carriers: figure
        giant-spider_web_within: figure target [self]
        healing-salve_anoint_carriers: figure
        healing-salve_anoint_within: figure target [self]
        necromancer_raise_carriers: figure
        necromancer_raise_within: figure target [self]
        odd-flask_sip_carriers: figure
        stone-golem_stomp_carriers: figure
        stone-golem_stomp_within: figure target [self]
        strange-brew_key: drinker
        targets_body: figure
        targets_broken-enemy: figure
        targets_broken-figure: figure
        targets_broken-friend: figure
        targets_creature: figure
        targets_enemy: figure
        targets_fallen-enemy: figure
        targets_fallen-friend: figure
        targets_figure: figure
        targets_free-point: figure within
        targets_friend: figure
        targets_point: figure within
        wand-of-sparks_spark_carriers: figure
        wand-of-sparks_spark_within: figure target [self]
        warding-charm_ward_carriers: figure
        warding-charm_ward_within: figure target [self]
      actions:
        abilities_cost: figure
        anoint: figure target [self]
        banshee_wail_each: figure target [self]
        breath: figure target [self]
        gaze: figure target [self]
        pounce: figure target [self]
        raise: figure target [self]
        sip: figure [self]
        spark: figure target [self]
        stomp: figure [self]
        stone-golem_stomp_each: figure target [self]
        strange-brew: drinker
        strange-brew_row_1: drinker total
        strange-brew_row_3: drinker total
        strange-brew_row_4: drinker total
        wail: figure [self]
        ward: figure target [self]
        web: figure target [self]
  bnb-gore:
    aliases: []
    extends: [bricks-and-basilisks]
    removes: {}
    ids: {}
    roles: {}
  bnb-magic:
    aliases: []
    extends: [bricks-and-basilisks]
    removes: {}
    ids: {}
    roles: {}
  p3b4-ideas:
    aliases: []
    extends: [p3b4]
    removes: {}
    ids:
      settings: [first-prices]
      examples: [only-todays-prices, within-the-budget-at-first-prices]
      part fields: [price-rise]
    roles:
      stats:
        allowed-at-first-prices: side
