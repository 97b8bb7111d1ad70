# mine/lift/cases/lift.yaml
- name: Up twice and down twice
  problem:
    facts: [{type: Trip, goal: 4}, {type: Button, floors: 5}, {type: Button, floors: -3}]
  expect: {status: solved, length: 4}
  fires: [Press a button]
