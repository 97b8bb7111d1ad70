# Each way to show that there is no plan. The shortcuts are not expected to fire beside a custom rule.

- name: Seven litres cannot be halved
  problem:
    vessels: [{capacity: 7, amount: 7}, {capacity: 4}, {capacity: 3}]
    goal: {split: 2}
  expect: {status: impossible}
  fires: [An odd total cannot be halved]

- name: Seven litres cannot be split in three
  problem:
    vessels: [{capacity: 7, amount: 7}, {capacity: 4}, {capacity: 3}]
    goal: {split: 3}
  expect: {status: impossible}
  fires: [A total cannot be split into parts that do not divide it]

- name: Even vessels cannot hold an odd share
  problem:
    vessels: [{capacity: 6, amount: 6}, {capacity: 4}, {capacity: 2}]
    goal: {split: 2}
  expect: {status: impossible}
  fires: [Every amount stays a multiple of the greatest common divisor]

- name: A search can run out of states
  problem:
    vessels: [{capacity: 5, amount: 5}, {capacity: 2}]
    goal: {measure: 4}
  expect: {status: impossible}
  fires: [A search that runs out of states has no plan]
