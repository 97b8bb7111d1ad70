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

- name: The least volume can take more moves than the shortest plan
  problem:
    vessels: [{capacity: 7, amount: 7}, {capacity: 5}, {capacity: 1}]
    goal: {measure: 3}
    minimize: volume
  expect: {status: solved, volume: 6}
  fires: ["By cost, the first plan found is a cheapest one"]

- name: A search of every state lists what each vessel can measure
  problem:
    vessels: [{capacity: 5, amount: 5}, {capacity: 2}]
    goal: {reachable: true}
  expect:
    states: 2
    measurable: {A: [3, 5], B: [0, 2]}
  fires: [A search of every state shows what each vessel can measure]
