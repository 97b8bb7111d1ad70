# An honest scale.

- name: Three weighings find two heavy coins of seven
  problem:
    coins: [A, B, C, D, E, F, G]
    fakes: 2
    fake: heavy
    weighings:
      - {left: [A, B, C], right: [D, E, F], result: even}
      - {left: [A], right: [B], result: down}
      - {left: [D], right: [E], result: even}
  expect: {status: identified, coins: [B, F], weight: heavy}
  fires:
    - "The pans balanced, so each holds as many false coins as the other"
    - "The pans tilted, so one holds more false coins than the other"
    - "A case that accounts for every result stands"
    - "When all that stands names the same coins, those are false"
  never-fires:
    - "Take each way that gives a result in turn"
    - "Pans that cannot hold equally many false coins do not balance"
    - "Pans tilt only as their false coins tip them"
    - "A coin that nothing could counterbalance is genuine"
    - "A coin that a tilt cannot spare is genuine"
    - "A coin that is known to be genuine is no suspect"
    - "There cannot be more false coins than suspects"
    - "When nothing that stands has a false coin, all are genuine"
    - "When what stands differs in its coins, any of them may be false"
    - "When no case stands, the problem contradicts itself"

- name: A good lot has no false coin
  problem:
    coins: [A, B, C]
    fakes: {min: 0, max: 1}
    weighings:
      - {left: [A], right: [B], result: even}
      - {left: [A], right: [C], result: even}
  expect: {status: identified, coins: [], weight: null}
  fires:
    - "When nothing that stands has a false coin, all are genuine"
  never-fires:
    - "When all that stands names the same coins, those are false"
    - "The pans tilted, so one holds more false coins than the other"

- name: A tilt takes the one false coin, whatever its weight
  problem:
    coins: [A, B, C]
    weighings:
      - {left: [A], right: [B], result: up}
  expect: {status: ambiguous, marks: {A: suspect, B: suspect, C: genuine}}
  fires:
    - "A coin that a tilt cannot spare is genuine"
    - "Take each way that gives a result in turn"
    - "When what stands differs in its coins, any of them may be false"
  never-fires:
    - "The pans balanced, so each holds as many false coins as the other"

- name: A could be matched only by D or H, and they share one false coin with it
  problem:
    coins: [A, B, C, D, E, F, G, H]
    fakes: 2
    weighings:
      - {left: [A, D, E, H], right: [B, C, F, G], result: even}
      - {left: [A, B], right: [D, H], result: even}
  expect: {status: ambiguous, marks: {A: genuine}}
  fires:
    - "A coin that nothing could counterbalance is genuine"

- name: Two false coins of three cannot leave two pairs level
  problem:
    coins: [A, B, C]
    fakes: 2
    weighings:
      - {left: [A], right: [B], result: even}
      - {left: [A], right: [C], result: even}
  expect: {status: contradiction, conflict: [1, 2]}
  fires:
    - "Pans that cannot hold equally many false coins do not balance"
    - "When no case stands, the problem contradicts itself"
  never-fires:
    - "A case that accounts for every result stands"

- name: With no false coin nothing tilts
  problem:
    coins: [A, B]
    fakes: 0
    weighings:
      - {left: [A], right: [B], result: up}
  expect: {status: contradiction, conflict: [1]}
  fires:
    - "Pans tilt only as their false coins tip them"

- name: Too many coins are known to be genuine
  problem:
    coins: [A, B, C]
    fakes: 2
    genuine: [A, B]
  expect: {status: contradiction, conflict: []}
  fires:
    - "There cannot be more false coins than suspects"

- name: There cannot be more false coins than coins
  problem:
    coins: [A, B]
    fakes: 3
  error: bad-input
