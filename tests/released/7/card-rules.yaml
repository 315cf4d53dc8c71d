extends: expanse
card:
  sequence:
    phases: {Decoys: 35}
    steps:
      decoys: {order: 35, text: "{if ecm}**Decoys** are launched, loser first.", brief: Launch decoys.}
  decoys:
    title: Decoys
    if_aboard: [ecm]
    teaches_moving: true
    picture: <svg><path d="M0 0 L40 5 0 10Z"/></svg>
    text: ["A decoy drifts{if stealth or card.boarding} unseen{else} in plain sight{end}."]
