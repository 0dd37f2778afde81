# Whoever takes the last counter wins. Nothing here tells the computer how to play.
kinds:
  heap: {section: heaps, state: {left: 0}}
heaps: {pile: {}}
actions:
  draw:
    given: {side: side, heap: heap, n: {type: integer, from: range(heap.left)}}
    offered: moves
    label: take {n} from {heap}
    do: |
      heap.left -= n
      game.last = side
game:
  state: {last: {type: side}}
  setup: |
    for n in [3, 4, 5]:
      let heap = create pile
      heap.left = n
  turn: side chooses from moves(side)
  over: all(heap.left == 0 for heap in every heap)
  winner: game.last
scenarios:
  nim: {sides: {first: [], second: []}}
