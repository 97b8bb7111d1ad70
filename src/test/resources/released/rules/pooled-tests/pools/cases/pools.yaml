- name: A negative pool clears all its samples
  problem:
    facts: [{type: Pool, name: P1, samples: [s1, s2], positive: false}]
  expect:
    facts: [{type: Clear, sample: s1}, {type: Clear, sample: s2}]

- name: The one sample left in a positive pool is positive
  problem:
    facts:
      - {type: Pool, name: P1, samples: [s1, s2], positive: true}
      - {type: Pool, name: P2, samples: [s1, s3], positive: false}
  expect:
    facts: [{type: Clear, sample: s1}, {type: Positive, sample: s2}, {type: Clear, sample: s3}]
  never-fires: [A sample that is neither clear nor positive must be tested again]

- name: Two samples left are both tested again
  problem:
    facts: [{type: Pool, name: P1, samples: [s1, s2], positive: true}]
  expect:
    facts: [{type: Retest, sample: s1}, {type: Retest, sample: s2}]
  never-fires: [The only sample of a positive pool that is not clear is positive]

- name: A positive sample does not clear the one pooled with it
  problem:
    facts:
      - {type: Pool, name: P1, samples: [s1], positive: true}
      - {type: Pool, name: P2, samples: [s1, s2], positive: true}
  expect:
    facts: [{type: Positive, sample: s1}, {type: Retest, sample: s2}]
