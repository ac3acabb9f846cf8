moves:
  - key: obligation
    name: Obligation
    kind: optional
    origin: book
    text: You have duties to the others in place of fame. When one of them makes trouble, claim experience.
    uses: [{label: A duty caused trouble, claim: true, effects: [{type: experience}]}]

  - key: master-of-the-jinni
    name: Master of the Jinni
    kind: optional
    origin: book
    text: Rub it and see. You have lived a long time, and the two of you may have met.
    optional: master_of_the_jinni
    with_tag: wishes
    roll:
      adds: [wisdom]
      limits: [{per: forever, each: item}]
      strong: {text: A stranger. You have 3 wishes., effects: [{type: wishes, count: 3}]}
      weak: {text: "“Oh, it's you.” You have 1 wish left.", effects: [{type: wishes, count: 1}]}
      miss: {text: You spent these wishes long ago., effects: [{type: wishes, count: 0}]}

  - key: make-a-wish
    name: Make a Wish
    kind: optional
    origin: book
    text: Word it carefully. Whatever grants it is listening for loopholes.
    optional: make_a_wish
    called_for: true
    roll:
      adds: [cunning]
      strong: {text: "It comes true, just as you meant it."}
      weak:
        text: It comes true, at a price.
        pick:
          question: What is the price?
          options:
            - {key: death, label: Somebody you know dies}
            - {key: attention, label: Something wicked notices you}
            - key: loss
              label: You lose something of value
              pick: {question: "What do you lose?", among: own-items, wealth: [1, 2, 3], effects: [{type: discard}]}
            - key: peril
              label: It nearly kills you
              text: You must Live to Tell the Tale.
              effects: [{type: slay, to: self}]
      miss: {text: "It comes true, and the narrator tells you how dreadful that turns out to be."}

  - key: alternate-cast-a-spell
    name: Cast a Spell
    kind: optional
    origin: house
    origin_note: That a spell's harm has one target, and that a lasting spell or a transformation holds for the session, are ours.
    text: Describe your magic, then pick what it does.
    optional: alternate_spells
    replaces: cast-a-spell
    needs: cast-a-spell
    roll:
      adds: [wisdom]
      target_answers: true
      advanced_by_leave: true
      strong:
        text: The spell is cast. Pick 3, the same one again if you like.
        pick: &three
          question: What does the spell do?
          count: 3
          repeats: true
          options: &results
            - key: harm
              label: Harm your target
              text: As a magical weapon 1.
              effects: [{type: harm, to: target, weapon: 1, magical: true}]
            - {key: small-band, label: It hits like a small band, effects: [{type: as-band, size: small-band}]}
            - {key: stun, label: Stun your target, effects: [{type: stun}]}
            - key: heal
              label: Heal 1 heart
              pick: {question: "Who is healed?", among: people, effects: [{type: heal, to: picked, amount: 1}]}
            - key: rouse
              label: End somebody's stun
              pick: {question: "Who comes round?", among: others, effects: [{type: rouse, to: picked}]}
            - key: protect
              label: Protect somebody
              text: As magical armor 1.
              pick:
                question: Who is protected?
                among: people
                effects:
                  - {type: condition, to: picked, name: Protected, kind: spell, lasts: scene, tags: [magical armor 1]}
            - key: give-boon
              label: Give 1 boon
              pick: {question: "Who gains it?", among: pcs, effects: [{type: boons, to: picked, amount: 1}]}
            - key: take-boon
              label: Take 1 boon from another
              pick: {question: "Who loses it?", among: other-pcs, effects: [{type: take-boon}]}
            - {key: ward, label: Ward a place}
            - key: trap
              label: Trap your target in a warded place
              effects: [{type: condition, to: target, name: Trapped by a ward, kind: spell, lasts: scene}]
            - {key: break-ward, label: Break a ward}
            - {key: exorcise, label: Drive out a spirit or demon}
            - {key: scry, label: See another place or time}
            - {key: lasting, label: It outlasts the scene, effects: [{type: lasting, lasts: session}]}
      weak:
        text: The spell is cast. Pick 1.
        pick: {question: "What does the spell do?", options: *results}
      advanced:
        text: A great working. Pick 1 greater result, and then 3 more.
        pick:
          question: What makes it great?
          options:
            - {key: permanent, label: It is permanent, effects: [{type: lasting, lasts: forever}]}
            - key: lift-curse
              label: Lift a passing curse
              pick: {question: "Which curse?", among: all-conditions, kinds: [curse], passing: true, effects: [{type: lift}]}
            - key: change-back
              label: Undo a passing transformation
              pick:
                question: Which one?
                among: all-conditions
                kinds: [transformation]
                passing: true
                effects: [{type: lift}]
            - key: transform
              label: Turn your target into an animal
              text: Until the session ends.
              effects:
                - {type: condition, to: target, name: Turned into an animal, kind: transformation, lasts: session}
            - key: plentiful-band
              label: It hits like a plentiful band
              effects: [{type: as-band, size: plentiful-band}]
          then: *three
