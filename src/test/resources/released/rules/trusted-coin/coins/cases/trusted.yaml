- name: A trusted coin settles a tilt
  problem:
    coins: [A, B]
    weighings: [{left: [A], right: [B], result: up}]
    facts: [{type: Trusted, coin: A}]
  expect: {status: identified, coin: B, weight: light}
  fires: [A trusted coin is genuine]

- name: Without it the tilt is ambiguous
  problem:
    coins: [A, B]
    weighings: [{left: [A], right: [B], result: up}]
  expect: {status: ambiguous}
  never-fires: [A trusted coin is genuine]

- name: Two trusted coins cannot tilt the scale
  problem:
    coins: [A, B, C]
    weighings: [{left: [A], right: [B], result: up}]
    facts: [{type: Trusted, coin: A}, {type: Trusted, coin: B}]
  expect: {status: contradiction, conflict: [1]}

- name: A trusted coin must be one of the coins
  problem:
    coins: [A, B]
    facts: [{type: Trusted, coin: Z}]
  error: bad-input
