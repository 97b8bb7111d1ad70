- name: Three and three take eleven crossings
  problem:
    facts: [{type: Party, guards: 3, prisoners: 3, seats: 2}]
  expect: {status: solved, length: 11}
  fires: [Row across, Row back, Guards may not be outnumbered on either bank]

- name: Four and four cannot cross with two seats
  problem:
    facts: [{type: Party, guards: 4, prisoners: 4, seats: 2}]
  expect: {status: impossible}

- name: A third seat lets them
  problem:
    facts: [{type: Party, guards: 4, prisoners: 4, seats: 3}]
  expect: {status: solved, length: 9}

- name: Prisoners with no guard outnumber nobody
  problem:
    facts: [{type: Party, guards: 0, prisoners: 2, seats: 2}]
  expect:
    moves: [{rule: Row across, state: {guards: 0, prisoners: 0, boat: false}}]
  never-fires: [Guards may not be outnumbered on either bank]
