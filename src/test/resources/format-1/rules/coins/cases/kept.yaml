# Every way to write a case in format 1.
- name: A list of cases
  problem: &tilt
    coins: [N, no, 007, 3]
    weighings: [{left: [N], right: [3], result: ">"}]
  expect:
    status: ambiguous
    candidates: [{coin: 3}, {coin: N, weight: heavy}]
    marks: {007: genuine, no: genuine}
    conflict: null
  fires: [A coin that sat out a tilt is genuine]
  never-fires: [Coins on a balanced scale are genuine]
- problem: *tilt
  fires: A coin in the low pan can only be heavy
---
name: One case, as a document of its own
problem: {coins: []}
error: bad-input
