moves:
  - key: a-friend-to-animals
    name: A Friend to Animals
    kind: storybook
    origin: house
    origin_note: The band's size is ours.
    text: Mice, sparrows and the odd deer follow you about. They sew, spy and, if pushed, fight as a small band.
    triggers:
      - when: taken
        effects: [{type: follower, name: Animal friends, goal: "Help, whether asked or not.", size: small-band}]

  - key: command
    name: Command
    kind: storybook
    origin: house
    origin_note: Courage and the catches are ours.
    text: Give an order in the voice of one who has never been refused.
    roll:
      adds: [courage]
      target_answers: true
      strong:
        text: They obey, for the rest of the scene.
        effects: &obeying [{type: condition, to: target, name: Obeying a command, lasts: scene}]
      weak:
        text: They obey for the scene, but there is a catch.
        effects: *obeying
        pick:
          question: What is the catch?
          by: narrator
          options:
            - {key: to-the-letter, label: "They obey to the letter, and no further"}
            - {key: resentful, label: They will resent it bitterly}
            - {key: noticed, label: Somebody important hears of it}

  - key: create-beauty
    name: Create Beauty
    kind: storybook
    origin: house
    origin_note: Wisdom, the number of witnesses and two of the options are ours.
    text: Sing, paint, dance or bake something so lovely that it changes those who witness it.
    roll:
      adds: [wisdom]
      strong:
        text: It moves 3 witnesses. Pick for each.
        pick:
          question: What does it do for them?
          count: 3
          repeats: true
          options: &beauty
            - key: heal
              label: One regains all their hearts
              pick: {question: "Who is healed?", among: people, effects: [{type: heal, to: picked}]}
            - key: ease-curse
              label: One is free of a curse for the scene
              pick:
                question: Which curse eases?
                among: all-conditions
                kinds: [curse]
                effects: [{type: lift, for_the_scene: true}]
            - key: inspire
              label: One of the other PCs gains 1 boon
              pick: {question: "Who is inspired?", among: other-pcs, effects: [{type: boons, to: picked, amount: 1}]}
            - {key: soften, label: One lays their anger down for now}
      weak:
        text: It moves 1 witness.
        pick: {question: "What does it do for them?", options: *beauty}

  - key: cursed-fate
    name: Cursed Fate
    kind: storybook
    origin: inferred
    origin_note: Its text is in a book that we lack; this follows from the commentary.
    text: Somebody wasn't invited to your christening. Until the curse is lifted, claim experience when it bites.
    triggers: [{when: taken, effects: [{type: condition, name: Cursed fate, kind: curse}]}]
    uses: [{label: The curse made life hard, claim: true, only_while: Cursed fate, effects: [{type: experience}]}]

  - key: fabulously-wealthy
    name: Fabulously Wealthy
    kind: storybook
    origin: inferred
    origin_note: Its text is in a book that we lack; this follows from the commentary.
    text: >-
      Each session you have 3 wealth to bargain with: cash worth up to 3, or trinkets worth up to 2. What you
      trade away is theirs to keep.
    triggers: [{when: session-starts, effects: [{type: wealth, amount: 3}]}]

  - key: summon
    name: Summon
    kind: storybook
    origin: house
    origin_note: The weak result is ours.
    text: Send for somebody. They come, though what they do next is up to them.
    roll:
      adds: [popularity]
      target_answers: true
      strong:
        text: They come at once.
        effects: [{type: arrive}]
      weak:
        text: They come, but late, cross, or not alone.
        effects: [{type: arrive}]

  - key: world-famous
    name: World Famous
    kind: storybook
    origin: inferred
    origin_note: Its text is in a book that we lack; this follows from the commentary.
    text: There is a film, and a lunchbox. Take +1 Popularity.
    triggers: [{when: taken, effects: [{type: stat, stat: popularity}]}]

  - key: the-night-of-the-ball
    name: The Night of the Ball
    kind: fairytale
    origin: house
    origin_note: The rulebook does not give the fairytale moves, so we wrote this one.
    text: Return to an evening when all eyes were on you. When it ends, an old admirer is yours for the session.
    triggers:
      - when: flashback-ends
        effects: [{type: follower, name: An old admirer, goal: Be of service just once more., lasts: session}]
    uses:
      - {label: Start a flashback, asks: "Where is it?", limits: [{per: session}], effects: [{type: flashback}]}
