# mine/lift/cases/closed.yaml
- name: A closed floor can bar the only way
  problem:
    facts: [{type: Trip, goal: 10}, {type: Button, floors: 5}, {type: Closed, floor: 5}]
  expect: {status: impossible}
