# A scale that may lie.

- name: Of two results that clash, a third tells which is wrong
  problem:
    coins: [A, B, C]
    fake: heavy
    lies: 1
    weighings:
      - {left: [A], right: [B], result: up}
      - {left: [A], right: [B], result: even}
      - {left: [A], right: [C], result: up}
  expect: {status: identified, candidates: [{coins: [A], weight: heavy, lies: [2]}]}
  fires:
    - "These two results cannot both be true"
    - "A result that the false coins cannot give is wrong"
  never-fires:
    - "A case that needs too many wrong results fails"
    - "With a lie to find, take light and heavy in turn"
    - "Take a result as true, and then as wrong"

- name: A coin is not cleared by one result, but is by two
  problem:
    coins: [A, B, C, D]
    lies: 1
    weighings:
      - {left: [A], right: [B], result: even}
      - {left: [A], right: [C], result: even}
  expect: {status: ambiguous, marks: {A: genuine, B: suspect}}
  fires:
    - "A coin that too many results speak against is genuine"
    - "Take a result as true, and then as wrong"
  never-fires:
    - "These two results cannot both be true"
    - "A result that the false coins cannot give is wrong"

- name: One lie does not cover two tilts of true coins
  problem:
    coins: [A, B, C]
    genuine: [A, B]
    lies: 1
    weighings:
      - {left: [A], right: [B], result: up}
      - {left: [A], right: [B], result: down}
  expect: {status: contradiction, conflict: [1, 2]}
  fires:
    - "A case that needs too many wrong results fails"
  never-fires:
    - "A coin that too many results speak against is genuine"

- name: Four tilts agree on one coin, though any of them might have lied
  problem:
    coins: [A, B, C, D]
    lies: 1
    weighings:
      - {left: [A, B], right: [C, D], result: up}
      - {left: [A, C], right: [B, D], result: up}
      - {left: [A], right: [B], result: up}
      - {left: [A], right: [C], result: up}
  expect: {status: identified, candidates: [{coins: [A], weight: heavy, lies: []}]}
  fires:
    - "With a lie to find, take light and heavy in turn"
