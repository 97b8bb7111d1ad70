- name: With a tap
  problem: {vessels: [{capacity: 3}, {capacity: 5}], tap: true, drain: true, goal: {measure: 4, in: B}, minimize: volume}
  expect: {status: solved}
  fires: [Givens, Moves, Goals]

- name: A proposed move
  problem: {vessels: [{capacity: 3, amount: 3}, {capacity: 3}], goal: {amounts: [1, 2]}}
  expect: {status: solved, length: 2}
  fires: [Pass one along]

- name: No plan
  problem: {vessels: [{capacity: 3, amount: 3}, {capacity: 2}], goal: {split: 2}}
  fires: [Exhausted]

- name: Every state
  problem: {vessels: [{capacity: 3, amount: 3}, {capacity: 2}], goal: {reachable: true}}
  expect: {states: 2}
  fires: [All visited]
