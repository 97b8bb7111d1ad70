- name: A top score on a short term gets the best rate
  problem: {facts: [{type: Application, id: a, score: 740, amount: 10000, months: 36, income: 50000}]}
  expect: {facts: [{type: Offer, percent: 4.5}]}

- name: One point less is the next band
  problem: {facts: [{type: Application, id: a, score: 739, amount: 10000, months: 36, income: 50000}]}
  expect: {facts: [{type: Offer, percent: 6.9}]}

- name: A longer term costs more
  problem: {facts: [{type: Application, id: a, score: 740, amount: 10000, months: 37, income: 50000}]}
  expect: {facts: [{type: Offer, percent: 5.2}]}

- name: The lowest band has no long terms
  problem: {facts: [{type: Application, id: a, score: 600, amount: 10000, months: 60, income: 50000}]}
  expect: {facts: [{type: Refusal, reason: outside the rate table}]}

- name: A good score does not excuse a loan that is too large
  problem: {facts: [{type: Application, id: a, score: 700, amount: 25000.01, months: 60, income: 50000}]}
  expect: {facts: [{type: Refusal, reason: too large for the income}]}
