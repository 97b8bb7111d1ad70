- name: An intact roll clears its coins
  problem: {coins: [A, B], facts: [{type: Roll, coins: [A], intact: true}]}
  expect: {status: identified, coin: B}
  fires: [A coin from an intact roll is genuine]

- name: A broken seal says nothing
  problem: {coins: [A, B], facts: [{type: Roll, coins: [A], intact: false}]}
  expect: {status: ambiguous}
  never-fires: [A coin from an intact roll is genuine]
