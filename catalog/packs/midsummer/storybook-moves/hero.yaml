moves:
  - key: brave-hearted
    name: Brave Hearted
    kind: storybook
    origin: inferred
    origin_note: Its text is in a book that we lack; this follows from the commentary.
    text: It isn't your size that worries them; it's that you mean it. You may Threaten Harm with Courage.
    swaps: [{move: threaten-harm, stat: courage}]

  - key: familiar-with-magic
    name: Familiar with Magic
    kind: storybook
    origin: inferred
    origin_note: Its text is in a book that we lack; this follows from the commentary.
    text: Get enchanted often enough and you pick things up. You can Cast a Spell.
    grants: [cast-a-spell]

  - key: handy-with-trinkets
    name: Handy with Trinkets
    kind: storybook
    origin: inferred
    origin_note: Its text is in a book that we lack; this follows from the commentary.
    text: You have just the thing. Each session, pick an item worth 1 or 2, and keep it until the session ends.
    triggers:
      - when: session-starts
        pick:
          question: What is in your pocket today?
          among: catalog-items
          wealth: [1, 2]
          lasts: session
          effects: [{type: item, lasts: session}]

  - key: leader
    name: Leader
    kind: storybook
    origin: house
    origin_note: The band's size is ours.
    text: A small band follows you, with a trusty second in command. You can fight through them.
    triggers:
      - when: taken
        effects:
          - {type: follower, name: A merry band, goal: Be in the ballad., size: small-band, has_leader: true, weapon: 2}

  - key: shield-another
    name: Shield Another
    kind: storybook
    origin: house
    origin_note: Both results are ours.
    text: Put yourself between somebody and what is coming for them.
    roll:
      adds: [courage]
      strong:
        text: You stop it dead. Nobody takes the harm.
      weak:
        text: They are safe, and you take the harm in their place.
        pick: {question: "What was coming?", by: narrator, among: dangers, effects: [{type: harm, to: self}]}

  - key: steadfast
    name: Steadfast
    kind: storybook
    origin: inferred
    origin_note: Its text is in a book that we lack; this follows from the commentary.
    text: You wait for the right moment, and it comes. You may Perform a Feat of Fable with Wisdom.
    swaps: [{move: perform-a-feat-of-fable, stat: wisdom}]

  - key: superstitious
    name: Superstitious
    kind: storybook
    origin: house
    origin_note: The reward of experience is ours.
    text: Giants, fine. But that was one magpie. When fright makes you bolt or freeze, claim experience.
    uses: [{label: I bolted or froze, claim: true, effects: [{type: experience}]}]

  - key: trust-to-luck
    name: Trust to Luck
    kind: storybook
    origin: house
    origin_note: The move and the stat are ours.
    text: Your wildest claims have a way of being borne out. You may Tell a Tall Tale with Popularity.
    swaps: [{move: tell-a-tall-tale, stat: popularity}]

  - key: how-i-won-it
    name: How I Won It
    kind: fairytale
    origin: house
    origin_note: The rulebook does not give the fairytale moves, so we wrote this one.
    text: Tell of an old quest. When it ends, you find that you still have the prize, an item worth 1.
    triggers:
      - when: flashback-ends
        pick: {question: "What did you bring home?", among: catalog-items, wealth: [1], effects: [{type: item}]}
    uses:
      - {label: Start a flashback, asks: "Where is it?", limits: [{per: session}], effects: [{type: flashback}]}
