# Each move and each goal.

- name: Eight litres are halved in seven pours
  problem:
    vessels: [{capacity: 8, amount: 8}, {capacity: 5}, {capacity: 3}]
    goal: {split: 2}
  expect: {status: solved, length: 7}
  fires:
    - Pour until the source is empty or the target is full
    - Equal shares and nothing else meet a split
  never-fires: [Fill a vessel from the tap, Empty a vessel down the drain]

- name: Four litres are measured with a tap and a drain
  problem:
    vessels: [{capacity: 3}, {capacity: 5}]
    tap: true
    drain: true
    goal: {measure: 4}
  expect: {status: solved, length: 6}
  fires:
    - Fill a vessel from the tap
    - Empty a vessel down the drain
    - A vessel that holds the amount meets a measure

- name: A pour stops when its target is full
  problem:
    vessels: [{capacity: 5, amount: 5}, {capacity: 2}]
    goal: {amounts: [3, 2]}
  expect:
    moves: [{from: A, to: B, volume: 2, amounts: [3, 2]}]
  fires: [The wanted amounts meet a target]

- name: A start that meets the goal is a plan of no moves
  problem:
    vessels: [{capacity: 5, amount: 5}, {capacity: 2}]
    goal: {measure: 5}
  expect: {status: solved, length: 0}
