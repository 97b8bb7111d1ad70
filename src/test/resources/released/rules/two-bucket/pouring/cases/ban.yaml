- name: Starting with the larger bucket takes the long way round
  problem:
    vessels: [{capacity: 5, amount: 5}, {capacity: 3}]
    tap: true
    drain: true
    goal: {measure: 1}
  expect: {status: solved, length: 7}
  fires: [No move may leave the first vessel empty and the second full]

- name: Both buckets may be full
  problem:
    vessels: [{capacity: 1, amount: 1}, {capacity: 4}]
    tap: true
    goal: {measure: 4}
  expect:
    moves: [{amounts: [1, 4]}]
