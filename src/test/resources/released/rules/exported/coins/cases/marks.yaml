# Each deduction, with a problem that needs it and a near miss. "up" and "down" say what the right pan did.

- name: A balance clears the coins on it, and says nothing of the others
  problem:
    coins: [A, B, C, D]
    weighings: [{left: [A], right: [B], result: even}]
  expect:
    marks: {A: genuine, B: genuine, C: unknown, D: unknown}
  fires: [Coins on a balanced scale are genuine]
  never-fires: [A coin that sat out a tilt is genuine]

- name: A tilt clears the coins off the scale, and marks those on it
  problem:
    coins: [A, B, C]
    weighings: [{left: [A], right: [B], result: up}]
  expect:
    marks: {A: heavy, B: light, C: genuine}
  fires:
    - A coin that sat out a tilt is genuine
    - A coin in the low pan can only be heavy
    - A coin in the high pan can only be light
  never-fires: [Coins on a balanced scale are genuine]

- name: A coin that sank and then rose is cleared
  problem:
    coins: [A, B, C, D]
    weighings:
      - {left: [A, B], right: [C, D], result: up}
      - {left: [A, C], right: [B, D], result: up}
  expect:
    marks: {A: heavy, B: genuine, C: genuine, D: light}
  fires: [A coin that went both ways is genuine]

- name: A coin that sank twice is not
  problem:
    coins: [A, B]
    weighings:
      - {left: [A], right: [B], result: up}
      - {left: [B], right: [A], result: down}
  expect:
    marks: {A: heavy, B: light}
  never-fires: [A coin that went both ways is genuine]

- name: If the false coin is light, it is in the high pan
  problem:
    coins: [A, B]
    fake: light
    weighings: [{left: [A], right: [B], result: up}]
  expect: {status: identified, coin: B, weight: light}
  fires: ["When the false coin is known to be light, any coin can only be light"]

- name: If the false coin is heavy, it is in the low pan
  problem:
    coins: [A, B]
    fake: heavy
    weighings: [{left: [A], right: [B], result: up}]
  expect: {status: identified, coin: A, weight: heavy}
  fires: ["When the false coin is known to be heavy, any coin can only be heavy"]
