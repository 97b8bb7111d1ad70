# What to weigh next.

- name: Twelve coins start four against four
  problem: {advise: true}
  expect:
    next: {left: [A, B, C, D], right: [E, F, G, H], atMost: 3}
  fires: [Coins of the same mark can be weighed against each other]

- name: A genuine coin lets four unknown coins be settled in two weighings
  problem:
    coins: [A, B, C, D, E, F]
    advise: true
    weighings: [{left: [A], right: [B], result: even}]
  expect:
    next: {left: [C, D], right: [A, E], atMost: 2}
  fires: [A spare coin can even up an odd number of unknown coins]

- name: After a tilt of two coins, one goes against a genuine coin
  problem:
    advise: true
    weighings: [{left: [A], right: [B], result: up}]
  expect:
    next: {left: [B], right: [C], atMost: 1}
  fires:
    - A lone light coin can be weighed against a third coin
    - A lone light and a lone heavy coin can share a pan

- name: Two coins alone can never be told apart
  problem: {coins: [A, B], advise: true}
  expect: {status: ambiguous, next: null}
  fires: ["Without a third coin or a like pair, no weighing can settle it"]
