- name: A balance still clears both coins
  problem: {coins: [A, B, C], weighings: [{left: [A], right: [B], result: even}]}
  expect: {status: identified, coin: C}
  fires: [Coins on a balanced scale are genuine]

- name: Sitting out clears nothing
  problem: {coins: [A, B, C], fake: light, weighings: [{left: [A], right: [B], result: up}]}
  expect:
    candidates: [{coin: C, weight: light}, {coin: B, weight: light}]
  never-fires: [A coin that sat out a tilt is genuine]

- name: Unequal pans are refused
  problem: {coins: [A, B, C], weighings: [{left: [A, C], right: [B], result: up}]}
  error: bad-input
