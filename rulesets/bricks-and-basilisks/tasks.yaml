# Everyday work, and contests of a trait. These belong between battles, so no menu offers them.

kinds:
  task:
    section: tasks
    text: A job that is not fighting, thieving or magic.
    fields:
      word: {type: text, text: The skill whose own line of work this is.}
      days: {type: number, minimum: 0, default: 1, text: Days of work before the first try.}
      hard: {type: boolean, default: false, text: Whether it is really hard.}
      shady: {type: boolean, default: false, text: "Whether it is for use in theft, fighting or magic."}
    state: {progress: 0, done: false}

stats:
  skilled:
    text: Whether a figure has the skill or trait that a word names.
    source: Somewhat more about minifigs
    given: {figure: creature, word: text}
    quiet: true
    base: any(t.word == word for t in figure.items where t is trait)

  task-target:
    text: The roll that a task needs, which is usually 4. At 1 it simply works.
    source: How to do stuff
    given: {figure: creature, task: task}
    base: 4
    rules:
      own-trade:
        text: With tools and materials to hand, nobody fails at their own trade.
        source: How to do stuff
        rule: task-target = 1 when skilled(figure, task.word) and figure has supplies
      shady-goods:
        text: Anything meant for theft, fighting or magic needs at least a {amount}.
        source: How to do stuff
        rule: task-target at least 2 when task is shady
      really-hard:
        text: A really hard job needs a {amount}.
        source: How to do stuff
        rule: task-target at least 6 when task is hard

  days-work:
    text: How much of a day's work gets done today.
    source: How to do stuff
    base: 1
    rules:
      half-day:
        text: On Wednesdays, work stops at noon.
        source: How to do stuff
        rule: days-work *= 0.5 when game.day == 3

tags:
  supplies:
    text: The tools and materials for a job.
    source: How to do stuff

actions:
  work:
    text: A day's work at a task. Once enough days are in, each day brings one try.
    source: How to do stuff
    given:
      figure: creature
      task: task
      hired: {type: boolean, default: false, text: Whether the work is for somebody else.}
    says: "{figure} works on the {task}"
    do: |
      figure.worked = true
      task.progress += days-work
      if task.progress < task.days:
        say "There is more to do"
        return
      let needed = task-target(figure, task)
      task.done = needed <= 1 or roll luck-die(figure) >= needed
      say "{"It works" if task is done else "It fails, for today"}"
    rules:
      one-try-a-day:
        text: A figure gets one try a day.
        source: How to do stuff
        rule: forbid work when figure is worked
      weekend:
        text: Nobody works for others on Saturday or Sunday.
        source: How to do stuff
        rule: forbid work when hired and game.day >= 6

  next-day:
    text: A new day dawns.
    source: How to do stuff
    do: |
      game.day = 1 if game.day == 7 else game.day + 1
      for figure in every creature: figure.worked = false

  test-trait:
    text: A figure with a trait beats one without it. Equals roll until one is higher.
    source: Somewhat more about minifigs
    given: {figure: creature, foe: creature, word: text}
    result: creature
    says: "{figure} and {foe} try their {word}"
    do: |
      let lead = (1 if skilled(figure, word) else 0) - (1 if skilled(foe, word) else 0)
      while lead == 0:
        lead = (roll luck-die(figure)) - (roll luck-die(foe))
      let winner = figure if lead > 0 else foe
      say "{winner} wins"
      return winner
