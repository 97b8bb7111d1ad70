# A total in all the vessels together.

- name: Jugs of three and five hold seven between them
  problem: {vessels: [{capacity: 3}, {capacity: 5}], tap: true, drain: true, goal: {total: 7}}
  expect: {status: solved, length: 5}
  fires: [Vessels that hold the amount between them meet a total]

- name: Even jugs hold no odd total
  problem: {vessels: [{capacity: 2}, {capacity: 6}], tap: true, drain: true, goal: {total: 5}}
  expect: {status: impossible}

- name: Pouring alone leaves the total as it is
  problem: {vessels: [{capacity: 8, amount: 8}, {capacity: 5}], goal: {total: 4}}
  expect: {status: impossible}

- name: Two jugs hold no more than their capacities
  problem: {vessels: [{capacity: 3}, {capacity: 5}], tap: true, drain: true, goal: {total: 9}}
  expect: {status: impossible}
