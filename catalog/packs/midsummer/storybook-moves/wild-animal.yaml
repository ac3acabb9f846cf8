moves:
  - key: wild-at-heart
    name: Wild at Heart
    kind: storybook
    origin: house
    origin_note: The list of traits, and picking 2, are ours.
    text: The city hasn't tamed you. Pick 2 traits that suit your kind, and claim 1 boon when you use one.
    triggers:
      - when: taken
        pick:
          question: What did the Wild give you?
          count: 2
          options:
            - key: fangs
              label: Fangs and claws
              text: Weapon 2.
              effects: [{type: condition, name: Fangs and claws, kind: trait, tags: [weapon 2]}]
            - key: hide
              label: A thick hide
              text: Armor 1.
              effects: [{type: condition, name: Thick hide, kind: trait, tags: [armor 1]}]
            - {key: wings, label: Wings, effects: [{type: condition, name: Wings, kind: trait}]}
            - {key: senses, label: Keen senses, effects: [{type: condition, name: Keen senses, kind: trait}]}
            - {key: swift, label: Great speed, effects: [{type: condition, name: Great speed, kind: trait}]}
            - {key: large, label: Great size, effects: [{type: condition, name: Great size, kind: trait}]}
            - {key: small, label: Small and slippery, effects: [{type: condition, name: Small, kind: trait}]}
            - {key: swimmer, label: At home in water, effects: [{type: condition, name: Swimmer, kind: trait}]}
    uses: [{label: I used one of my traits, claim: true, effects: [{type: boons, amount: 1}]}]

  - key: animal-royalty
    name: Animal Royalty
    kind: storybook
    origin: house
    origin_note: The band is ours.
    text: The beasts of the bins and the parks know their sovereign. A small band of them attends you.
    triggers:
      - when: taken
        effects: [{type: follower, name: A court of beasts, goal: Uphold the old law., size: small-band, weapon: 2}]

  - key: glamoured
    name: Glamoured
    kind: storybook
    origin: inferred
    origin_note: Its text is in a book that we lack; this follows from the commentary.
    text: You can wear a human shape, and shrug it off at will. When the beast makes trouble, claim experience.
    uses:
      - {key: claim, label: Being an animal caused trouble, claim: true, effects: [{type: experience}]}
      - key: human
        label: Take human shape
        not_while: In human shape
        effects: [{type: condition, name: In human shape, kind: glamour}]
      - key: animal
        label: Take my own shape
        only_while: In human shape
        effects: [{type: lift, name: In human shape}]

  - key: maneater
    name: Maneater
    kind: storybook
    origin: house
    origin_note: The reward of 2 boons is ours.
    text: You have a taste for it. After you harm a person, gain 2 boons.
    triggers: [{when: harm-dealt, effects: [{type: boons, amount: 2}]}]

  - key: the-mold
    name: The Mold
    kind: storybook
    origin: house
    origin_note: That you pick the stat is ours.
    text: You were the first of your kind, and the rest are copies. Take +1 to any stat but Popularity.
    triggers:
      - when: taken
        pick:
          question: In what are you the original?
          options:
            - {key: courage, label: Courage +1, effects: [{type: stat, stat: courage}]}
            - {key: brawn, label: Brawn +1, effects: [{type: stat, stat: brawn}]}
            - {key: cunning, label: Cunning +1, effects: [{type: stat, stat: cunning}]}
            - {key: wisdom, label: Wisdom +1, effects: [{type: stat, stat: wisdom}]}

  - key: poisonous
    name: Poisonous
    kind: storybook
    origin: house
    origin_note: The rating of 4 is ours.
    text: One nip will do, whether it brings death or a long sleep. Your bite is a magical weapon 4.
    tags: [magical weapon 4]

  - key: roar
    name: Roar
    kind: storybook
    origin: house
    origin_note: The results are ours.
    text: Remind them, from deep in your chest, where they stand in the food chain.
    roll:
      adds: [brawn]
      target_answers: true
      strong:
        text: They run, and keep running.
        effects: [{type: leave}]
      weak:
        text: They run, but they will be back with friends.
        effects: [{type: leave}]

  - key: speak-intentions
    name: Speak Intentions
    kind: storybook
    origin: house
    origin_note: The reward of 2 boons is ours.
    text: All the better to eat you with. Announce your attack and claim 2 boons, but they get to act first.
    uses:
      - label: I announced my attack
        claim: true
        text: Your opponent acts first.
        effects: [{type: boons, amount: 2}]

  - key: the-old-hunt
    name: The Old Hunt
    kind: fairytale
    origin: house
    origin_note: The rulebook does not give the fairytale moves, so we wrote this one.
    text: >-
      Run again through the forest as it used to be. When it ends, gain 1 boon, and +2 to your next blow
      this session.
    triggers:
      - when: flashback-ends
        effects: [{type: boons, amount: 1}, {type: edge, move: strike-a-blow, amount: 2, lasts: session}]
    uses:
      - {label: Start a flashback, asks: "Where is it?", limits: [{per: session}], effects: [{type: flashback}]}
