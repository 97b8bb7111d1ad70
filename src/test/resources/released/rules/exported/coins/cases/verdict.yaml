# One case for each verdict.

- name: Three weighings find one coin of twelve
  problem:
    weighings:
      - {left: [A, B, C, D], right: [E, F, G, H], result: even}
      - {left: [A, B, C, I], right: [E, F, J, K], result: up}
      - {left: [A, B, I, J], right: [E, F, G, H], result: even}
  expect: {status: identified, coin: K, weight: light}
  fires: ["When every other coin is genuine, the one left is false"]

- name: A coin that was never weighed has no known weight
  problem:
    coins: [A, B, C]
    weighings: [{left: [A], right: [B], result: even}]
  expect: {status: identified, coin: C, weight: unknown}
  fires: ["The one coin left is false, though its weight is unknown"]

- name: One tilt leaves two candidates
  problem:
    coins: [A, B, C]
    weighings: [{left: [A], right: [B], result: down}]
  expect:
    status: ambiguous
    candidates: [{coin: A, weight: light}, {coin: B, weight: heavy}]
  fires: ["When several coins are left, any of them may be false"]

- name: A conflict names no weighing that it could do without
  problem:
    coins: [A, B, C, D]
    weighings:
      - {left: [A], right: [B], result: up}
      - {left: [C], right: [D], result: even}
      - {left: [A], right: [B], result: down}
  expect: {status: contradiction, conflict: [1, 3]}
  fires: ["When no coin is left, the weighings conflict"]

- name: Unequal pans are refused
  problem:
    weighings: [{left: [A, B], right: [C], result: up}]
  error: bad-input
