- name: A tilt, with advice
  problem: {coins: [A, B, C], advise: true, weighings: [{left: [A], right: [B], result: up}]}
  expect: {status: ambiguous, next: {atMost: 1}}
  fires: [Givens, Marks, Ambiguous, Propose one coin against another, Proposals, Advice]

- name: One coin is left
  problem: {coins: [A, B], fake: light, weighings: [{left: [A], right: [B], result: up}]}
  fires: [Identified]

- name: None is left
  problem: {coins: [A, B], weighings: [{left: [A], right: [B], result: even}]}
  fires: [Contradiction]

- name: No weighing helps
  problem: {coins: [A, B], advise: true, weighings: [{left: [A], right: [B], result: up}]}
  fires: [No advice]
