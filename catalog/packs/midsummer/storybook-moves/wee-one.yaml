moves:
  - key: tiny
    name: Tiny
    kind: storybook
    origin: house
    origin_note: Striking with Courage is ours.
    text: >-
      You are very small. When magic makes you full size, which lasts a session at most, you have a giant's
      nerve and may Strike a Blow with Courage.
    swaps: [{move: strike-a-blow, stat: courage, only_while: Full size}]
    uses:
      - key: grow
        label: Magic made me full size
        not_while: Full size
        effects: [{type: condition, name: Full size, kind: transformation, lasts: session}]
      - {key: shrink, label: I am small again, only_while: Full size, effects: [{type: lift, name: Full size}]}

  - key: affinity-with-earth
    name: Affinity with Earth
    kind: storybook
    origin: house
    origin_note: The reward of 1 boon is ours.
    text: Mines, cellars and the last train home all feel snug to you. Underground, claim 1 boon a scene.
    uses: [{label: I am underground, claim: true, effects: [{type: boons, amount: 1}]}]

  - key: hide-in-plain-sight
    name: Hide in Plain Sight
    kind: storybook
    origin: house
    origin_note: Cunning and the costs are ours.
    text: Stand very still beside the salt cellar.
    roll:
      adds: [cunning]
      strong:
        text: They look straight at you, and see nothing.
      weak:
        text: They miss you, at a cost. You pick it, and the narrator gives the detail.
        pick:
          question: What does it cost you?
          options:
            - {key: carried-off, label: You are picked up along with something}
            - {key: shut-in, label: You are shut in}
            - {key: scented, label: An animal knows that you are there}

  - key: magical-birth
    name: Magical Birth
    kind: storybook
    origin: inferred
    origin_note: Its text is in a book that we lack; this follows from the commentary.
    text: You came out of a tulip, or a peach, or a wish. You can Cast a Spell.
    grants: [cast-a-spell]

  - key: mount
    name: Mount
    kind: storybook
    origin: inferred
    origin_note: Its text is in a book that we lack; this follows from the commentary.
    text: You ride a noble mouse, swallow or beetle that no mundane looks at twice. It can't carry you at full size.
    not_while: Full size
    triggers:
      - when: taken
        effects: [{type: follower, name: A small steed, goal: Get you there., weapon: 0}]
    uses: [{label: Ride, not_while: Riding, effects: [{type: condition, name: Riding, lasts: scene}]}]

  - key: mundane-marvels
    name: Mundane Marvels
    kind: storybook
    origin: house
    origin_note: Once a session, and the ratings, are ours.
    text: >-
      Once a session, while you are small, make a marvel worth 1 out of odds and ends. You keep it, and nobody
      else can use it unless the narrator says so.
    not_while: Full size
    uses:
      - label: Make a marvel
        asks: What is it?
        limits: [{per: session}]
        pick:
          question: What sort of marvel?
          options:
            - key: weapon
              label: A weapon
              text: Weapon 2.
              effects: [{type: item, name: Darning-needle rapier, wealth: 1, tags: [weapon 2], makers_only: true}]
            - key: armor
              label: Armor
              text: Armor 1.
              effects: [{type: item, name: Bottle-cap buckler, wealth: 1, tags: [armor 1], makers_only: true}]
            - key: gadget
              label: A gadget
              effects: [{type: item, name: Paper-clip contraption, wealth: 1, makers_only: true}]

  - key: small-troubles
    name: Small Troubles
    kind: storybook
    origin: inferred
    origin_note: Its text is in a book that we lack; this follows from the commentary.
    text: Stairs. Cats. Door handles. When your size makes trouble, claim experience.
    uses: [{label: My size caused trouble, claim: true, effects: [{type: experience}]}]

  - key: speak-loudly
    name: Speak Loudly
    kind: storybook
    origin: house
    origin_note: Cunning and the results are ours.
    text: Boom out from your hiding place like somebody six feet tall.
    roll:
      adds: [cunning]
      strong:
        text: They take you for full size, and cannot tell where you are.
      weak:
        text: They take you for full size, but know roughly where to look.

  - key: in-the-giants-pocket
    name: In the Giant's Pocket
    kind: fairytale
    origin: house
    origin_note: The rulebook does not give the fairytale moves, so we wrote this one.
    text: Recall a time when nobody knew that you were there. When it ends, gain 1 boon, and a secret.
    triggers:
      - when: flashback-ends
        text: The narrator tells you something that you overheard, and that matters now.
        effects: [{type: boons, amount: 1}]
    uses:
      - {label: Start a flashback, asks: "Where is it?", limits: [{per: session}], effects: [{type: flashback}]}
