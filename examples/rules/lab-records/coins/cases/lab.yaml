- name: A tilt from before the recalibration does not count
  problem:
    coins: [A, B, C]
    weighings:
      - {id: 101, left: [A], right: [B], result: up, notes: {scale: S2, time: "09:00"}}
      - {id: 102, left: [A], right: [B], result: even, notes: {scale: S2, time: "11:00"}}
    facts: [{type: Recalibration, scale: S2, time: "10:30"}]
  expect: {status: identified, coin: C, setAside: [{id: 101, why: "S2 was recalibrated at 10:30"}]}
  fires: [A weighing from before its scale was recalibrated is set aside]

- name: One from another scale does
  problem:
    coins: [A, B, C]
    weighings: [{left: [A], right: [B], result: up, notes: {scale: S1, time: "09:00"}}]
    facts: [{type: Recalibration, scale: S2, time: "10:30"}]
  expect: {status: ambiguous, setAside: null}
  never-fires: [A weighing from before its scale was recalibrated is set aside]

- name: One with no time may be from before, and does not count
  problem:
    coins: [A, B, C]
    weighings: [{left: [A], right: [B], result: up, notes: {scale: S2}}]
    facts: [{type: Recalibration, scale: S2, time: "10:30"}]
  expect: {setAside: [{weighing: 1}]}
  fires: [So is one that cannot be placed]

- name: The reference part settles a tilt
  problem:
    coins: [A, REF]
    weighings: [{left: [A], right: [REF], result: up}]
    facts: [{type: Reference, part: REF, certificate: C-1}]
  expect: {status: identified, coin: A, weight: heavy}
  fires: [A certified reference part is genuine]
