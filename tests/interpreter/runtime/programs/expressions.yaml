kinds:
  box: {section: boxes, holds: [box], fields: {size: 1, shiny: false}, state: {open: false}}
tags: {wooden: {}, old: {tags: wooden}}
boxes:
  crate: {size: 4, tags: old}
  chest: {like: crate, shiny: true}
  tin: {}
settings:
  scale: 3
stats:
  double-scale: {base: scale * 2}
  nothing: {base: none, type: box}
examples:
  arithmetic-is-exact:
    then:
      - 1 + 2 * 3 == 7
      - (1 + 2) * 3 == 9
      - 10 - 3 - 2 == 5
      - 1 / 3 + 1 / 6 == 0.5
      - 0.1 + 0.2 == 0.3
      - -2 * -3 == 6
      - floor(-7 / 2) == -4 and ceil(7 / 2) == 4 and abs(-3) == 3
      - double-scale == 6
  logic:
    then:
      - true or false and false
      - not 1 > 2
      - (1 if false else 2 if false else 3) == 3
      - nothing is none or nothing.size > 0
  lists:
    then:
      - "[1, 2] + [2, 3] == [1, 2, 2, 3]"
      - "[1, 2, 2, 3] - [2] == [1, 3]"
      - 2 in range(3) and 0 not in range(3) and range(0) == []
      - range(2, 4) == [2, 3, 4]
      - sum(n * n for n in range(4) where n != 2) == 26
      - count([]) == 0 and sum([]) == 0 and all([]) and not any([])
      - first([]) is none and last([1, 2]) == 2 and take([1, 2, 3], 2) == [1, 2]
      - max(0, []) == 0 and min([4, 2], 3) == 2 and max(n for n in range(5)) == 5
      - (n for n in range(4) prefer -abs(n - 3)) == [3, 2, 4, 1]
  text:
    cast: {a: Old Faithful = chest}
    then:
      - '"{a} holds {plural(1, "box")}" == "Old Faithful holds 1 box"'
      - plural(2, "box") == "2 boxes" and plural(0, "army") == "0 armies"
      - plural(2, "die", "dice") == "2 dice"
      - '"{[1, 2, 3]}; {5 / 2}; {1 / 3}; {2d6 + 1}" == "1, 2 and 3; 2.5; 1/3; 2d6 + 1"'
  dice-are-values:
    then:
      - average(2d6 + 1) == 8 and average(d4 * d4) == 6.25
      - dice(2, 6) == 2d6 and dice(0, 6) == 0
  what-a-thing-is:
    cast: {a: chest + (crate + tin), b: tin(open=true)}
    then:
      - a is chest and a is crate and a is box and a is old and a is wooden and a is shiny
      - b is open and b is not wooden and a is not open
      - a has tin and not b has tin and not a has chest
      - count(a.items) == 1 and count(a.contents) == 2 and last(a.contents).holder.holder == a
      - count(every wooden) == 2 and every open == [b]
      - not nothing is box and not nothing has box and nothing is not box
  deep-expressions-are-split-up:
    do: |
      let n = 1
      let deep = ((((((((((((((((((((((((((((((n + 1) + 1) + 1) + 1) + 1) + 1) + 1) + 1) + 1) + 1)
        + 1) + 1) + 1) + 1) + 1) + 1) + 1) + 1) + 1) + 1) + 1) + 1) + 1) + 1) + 1) + 1) + 1) + 1) + 1) + n)
    then: deep == 31
