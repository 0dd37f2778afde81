kinds:
  piece: {section: pieces}
pieces: {wall: {}, pawn: {}}
x-maze: &maze
  cast: {a: pawn, b: pawn}
  map: |
    a.#..
    ..#.b
    .....
  key: {a: a, b: b, "#": wall}
examples:
  distances:
    <<: *maze
    then:
      - a.at == point(1, 1) and b.at.x == 5 and b.at.y == 2 and "{b.at}" == "e2"
      - grid-distance(a, b) == 4 and walk-distance(a, b) == 5 and ruler-distance(a, b) == 5
      - ruler-distance(a, point(4, 5)) == 5 and ruler-distance(a, a) == 0
      - on-board(b) and not on-board(point(6, 1)) and not on-board(point(0, 1))
  lines:
    <<: *maze
    then:
      - ray(a, b, 3) == [point(2, 1), point(3, 2), point(4, 2)]
      - ray(b, a, 3) == [point(4, 2), point(3, 2), point(2, 1)]
      - things-between(a, b) == things-at(point(3, 2)) and things-at(b) == [b]
      - ray(a, point(2, 2), 9) == [point(2, 2), point(3, 3)]
      - count(around(a, 1)) == 4 and count(around(point(2, 2), 1)) == 9
  routes:
    <<: *maze
    then:
      - route-length(a, b, []) == 5 and route-length(a, b, every piece) == 7
      - route-length(a, a, []) == 0
      - route-length(a, b, every wall + [point(3, 3)]) == 9999
      - reachable(a, 2, every piece) == [a.at, point(2, 1), point(1, 2), point(2, 2), point(1, 3)]
  the-edge-does-not-wrap-round:
    <<: *maze
    then: count(reachable(b, 1, [])) == 4
  moving:
    <<: *maze
    given: |
      let was = things-at(point(2, 2))
      b.at = point(2, 2)
      destroy first(every wall)
    then: ["was == []", "things-at(point(2, 2)) == [b]", "things-at(point(3, 1)) == []"]
