# What to weigh next.

- name: Two heavy coins of seven take three weighings
  problem:
    coins: [A, B, C, D, E, F, G]
    fakes: 2
    fake: heavy
    advise: true
  expect: {next: {atLeast: 3, atMost: 3}}
  fires:
    - "There must be a series of results for every answer"
    - "Weigh as a strategy does that wins against every candidate"
  never-fires:
    - "With no strategy, weigh so that the results are about equally likely"
    - "No weighing helps when all the candidates look the same"

- name: Counting allows two weighings for four coins, but it takes three
  problem:
    coins: [A, B, C, D]
    advise: true
  expect: {next: {atLeast: 2, atMost: 3}}
  fires:
    - "Failing that, allow one more weighing"

- name: Two of four look like the other two, so nothing is promised
  problem:
    coins: [A, B, C, D]
    fakes: 2
    advise: true
  expect: {next: {atLeast: 3, atMost: null}}
  fires:
    - "With no strategy, weigh so that the results are about equally likely"
  never-fires:
    - "Weigh as a strategy does that wins against every candidate"

- name: Two coins alone can never be told apart
  problem:
    coins: [A, B]
    advise: true
    weighings:
      - {left: [A], right: [B], result: up}
  expect: {status: ambiguous, next: null}
  fires:
    - "No weighing helps when all the candidates look the same"
  never-fires:
    - "There must be a series of results for every answer"

- name: Five coins of either weight, with a spare and a lie
  problem:
    coins: [A, B, C, D, E, F]
    genuine: [F]
    lies: 1
    advise: true
  expect: {next: {atLeast: 5}}

- name: An even split is not always a good one
  problem: {coins: [A, B, C, D], fakes: {min: 0, max: 2}, fake: heavy, lies: 1, advise: true}
  expect: {next: {atLeast: 5, atMost: 5}}
  fires:
    - "A result that is not settled spoils its weighing"
