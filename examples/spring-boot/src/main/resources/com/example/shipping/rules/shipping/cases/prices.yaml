- name: Abroad at a weekend has all three charges
  problem:
    facts: [{type: Parcel, kilos: 2, zone: ABROAD, collection: 2026-03-07}]
  expect:
    facts: [{total: 13.90}]
