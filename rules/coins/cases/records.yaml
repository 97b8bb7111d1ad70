# A lab's records.

- name: A void weighing is set aside, and the rest are decided without it
  problem:
    coins: [A, B, C]
    void: [{note: tick, text: struck}]
    weighings:
      - {id: 101, left: [A], right: [B], result: up, notes: {Tick: STRUCK}}
      - {id: 102, left: [A], right: [B], result: even, notes: {Tick: kept, doodle: 2}}
  expect: {status: identified, coin: C, setAside: [{weighing: 1, id: 101}], unread: [doodle]}
  fires: [A weighing that is marked void is set aside]
