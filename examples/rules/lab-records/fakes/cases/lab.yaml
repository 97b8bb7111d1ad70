- name: With its one tilt set aside, a lot is good
  problem:
    coins: [A, B, REF]
    fakes: {min: 0, max: 1}
    weighings:
      - {left: [A], right: [B], result: up, notes: {scale: S2, time: "09:00"}}
      - {left: [A], right: [B], result: even, notes: {scale: S2, time: "11:00"}}
    facts:
      - {type: Recalibration, scale: S2, time: "10:30"}
      - {type: Reference, part: REF, certificate: C-1}
  expect: {status: identified, coins: [], setAside: [{weighing: 1}]}
  fires: [A weighing from before its scale was recalibrated is set aside, A certified reference part is genuine]
