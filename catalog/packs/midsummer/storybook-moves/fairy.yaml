moves:
  - key: fairy-geas
    name: Fairy Geas
    kind: storybook
    origin: inferred
    origin_note: Its text is in a book that we lack; this follows from the commentary.
    text: A bargain with you is not a figure of speech. Whoever breaks one meets death or misfortune, excuses or no.
    triggers:
      - when: bargain-broken
        pick:
          question: The geas is broken. What follows?
          by: narrator
          options:
            - key: death
              label: Death
              text: A PC must Live to Tell the Tale.
              effects: [{type: slay}]
            - key: misfortune
              label: Misfortune
              text: It dogs them until it is lifted.
              effects: [{type: condition, to: target, name: Misfortune, kind: curse}]

  - key: immaterial
    name: Immaterial
    kind: storybook
    origin: inferred
    origin_note: Its text is in a book that we lack; this follows from the commentary.
    text: Walls are more of a suggestion. Drift through them, or pour yourself through the keyhole.

  - key: fairy-dust
    name: Fairy Dust
    kind: storybook
    origin: inferred
    origin_note: Its text is in a book that we lack; this follows from the commentary.
    text: You fly whenever you please. Once a scene, a pinch of dust lifts one person or a small group too.
    uses:
      - key: share
        label: Sprinkle somebody
        limits: [{per: scene}]
        effects: [{type: condition, to: target, name: Flying, kind: spell, lasts: scene}]
      - key: fly
        label: Take wing
        not_while: Flying
        effects: [{type: condition, name: Flying, kind: spell, lasts: scene}]

  - key: fairy-magic
    name: Fairy Magic
    kind: storybook
    origin: inferred
    origin_note: Its text is in a book that we lack; this follows from the commentary.
    text: Magic comes to you as breath does to mortals. You can Cast a Spell.
    grants: [cast-a-spell]

  - key: nimble
    name: Nimble
    kind: storybook
    origin: inferred
    origin_note: Its text is in a book that we lack; this follows from the commentary.
    text: Be where the blow isn't, with something sharp. You may Strike a Blow with Cunning.
    swaps: [{move: strike-a-blow, stat: cunning}]

  - key: place-a-glamour
    name: Place a Glamour
    kind: storybook
    origin: house
    origin_note: Wisdom, and how long it holds, are ours.
    text: Make leaves look like money, or a goblin like the mayor. Every sense is fooled, for a while.
    roll:
      adds: [wisdom]
      asks: What does it seem to be?
      target_answers: true
      strong:
        text: It is flawless, and holds until the session ends.
        effects: [{type: condition, to: target-or-self, name: Glamoured, kind: glamour, lasts: session}]
      weak:
        text: It will do, but it fades when the scene ends.
        effects: [{type: condition, to: target-or-self, name: Glamoured, kind: glamour, lasts: scene}]

  - key: royal-fairy-magic
    name: Royal Fairy Magic
    kind: storybook
    origin: house
    origin_note: That it grants Cast a Spell by itself is ours.
    text: You learned your magic at Court, where every spell is a lie. You can Cast a Spell, and with Cunning.
    grants: [cast-a-spell]
    swaps: [{move: cast-a-spell, stat: cunning}]

  - key: under-a-geas
    name: Under a Geas
    kind: storybook
    origin: inferred
    origin_note: Its text is in a book that we lack; this follows from the commentary.
    text: There is a thing that you must never do, or a thing foretold of you. When it bites, claim experience.
    triggers: [{when: taken, effects: [{type: condition, name: Under a geas, kind: geas}]}]
    uses: [{label: "The geas bit, or came true", claim: true, effects: [{type: experience}]}]

  - key: under-the-hill
    name: Under the Hill
    kind: fairytale
    origin: house
    origin_note: The rulebook does not give the fairytale moves, so we wrote this one.
    text: Revisit a night when some mortal made you a promise. When it ends, somebody owes you a deed worth 1.
    triggers:
      - when: flashback-ends
        pick:
          question: Who still owes you?
          among: others
          asks: What do they owe?
          effects: [{type: debt, owed_by: picked, worth: 1}]
    uses:
      - {label: Start a flashback, asks: "Where is it?", limits: [{per: session}], effects: [{type: flashback}]}
