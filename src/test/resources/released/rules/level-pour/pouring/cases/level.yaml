- name: Six litres are halved in one move
  problem:
    vessels: [{capacity: 6, amount: 6}, {capacity: 4}, {capacity: 2}]
    goal: {split: 2}
  expect:
    moves: [{rule: Level two vessels, amounts: [3, 3, 0], volume: 3}]

- name: An odd sum cannot be levelled
  problem:
    vessels: [{capacity: 5, amount: 5}, {capacity: 5}]
    goal: {measure: 2}
  expect: {status: impossible}
  never-fires: [Level two vessels]

- name: Half of the sum must fit in each vessel
  problem:
    vessels: [{capacity: 6, amount: 6}, {capacity: 2}]
    goal: {split: 2}
  expect: {status: impossible}
  never-fires: [Level two vessels]
