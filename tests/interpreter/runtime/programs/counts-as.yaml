kinds:
  person: {section: people, fields: {height: 5}, state: {moon: false}}
  hat: {section: hats, bearer: person}
tags:
  hairy: {tags: warm, rules: {coat: warmth += 2}}
  warm: {}
  fancy: {}
people:
  wolf: {height: 2, tags: hairy, rules: {pant: warmth += 10}}
  werewolf: {rules: {change: counts as wolf when self is moon}}
  shorn: {like: wolf, rules: {bald: never counts as hairy}}
  torn: {rules: {yes: counts as hairy, no: never counts as hairy when self is moon}}
hats:
  cap: {rules: {in-style: counts as fancy when bearer is wolf}}
stats:
  warmth: {given: {figure: person}, base: 0}
examples:
  it-grants-rules-and-tags-but-no-fields:
    cast: {a: werewolf(moon=true), b: werewolf}
    then:
      - a is wolf and a is hairy and a is warm and warmth(a) == 12 and a.height == 5
      - b is not wolf and b is not warm and warmth(b) == 0
      - every warm == [a]
  never-takes-away-what-was-inherited:
    cast: {a: shorn}
    then: a is wolf and a is not hairy and a is not warm and warmth(a) == 10
    applies: shorn.bald
  never-wins:
    cast: {a: torn, b: torn(moon=true)}
    then: [warmth(a) == 2, warmth(b) == 0, b is not warm]
  it-concerns-self-alone:
    cast: {a: wolf + cap, b: werewolf + cap, c: cap}
    then: a has fancy and not b has fancy and c is not fancy
