moves:
  - key: talking-animal
    name: Talking Animal
    kind: storybook
    origin: inferred
    origin_note: Its text is in a book that we lack; this follows from the commentary.
    text: You have opinions, a fine speaking voice and no thumbs. When that makes trouble, claim experience.
    uses: [{label: Being an animal caused trouble, claim: true, effects: [{type: experience}]}]

  - key: elusive
    name: Elusive
    kind: storybook
    origin: inferred
    origin_note: Its text is in a book that we lack; this follows from the commentary.
    text: You were on the windowsill all along. Turn up in any scene you like, even in several places at once.
    roams: true

  - key: golden
    name: Golden
    kind: storybook
    origin: house
    origin_note: One egg a session is ours.
    text: Each session begins with a golden egg, worth 1. Try not to let that get about.
    triggers: [{when: session-starts, effects: [{type: item, key: golden-egg}]}]

  - key: servant
    name: Servant
    kind: storybook
    origin: inferred
    origin_note: Its text is in a book that we lack; this follows from the commentary.
    text: You have a master, who is kind, useful, and under the impression that they are in charge.
    triggers:
      - when: taken
        effects: [{type: follower, name: A kindly master, goal: See you fed and out of trouble.}]

  - key: talk-in-circles
    name: Talk in Circles
    kind: storybook
    origin: house
    origin_note: The number of picks, and two of the options, are ours.
    text: Explain things until your listener no longer knows which way is up.
    roll:
      adds: [cunning]
      target_answers: true
      strong:
        text: They are hopelessly turned about. Pick 2.
        pick:
          question: Where does it leave them?
          count: 2
          options: &circles
            - {key: send-away, label: They leave the scene, effects: [{type: leave}]}
            - {key: trade-places, label: They trade places with you}
            - {key: let-slip, label: They let something slip}
            - {key: boon, label: You gain 1 boon, effects: [{type: boons, amount: 1}]}
      weak:
        text: They are a little dizzy. Pick 1.
        pick: {question: "Where does it leave them?", options: *circles}

  - key: simple-at-heart
    name: Simple at Heart
    kind: storybook
    origin: house
    origin_note: That the armor is mundane is ours.
    text: You bend to sniff a daisy just as the axe goes by. You have armor +1, on top of any other.
    tags: [armor +1]

  - key: slow-but-steady
    name: Slow But Steady
    kind: storybook
    origin: house
    origin_note: The trigger and the reward are ours.
    text: You'll get there. Whenever you miss at Perform a Feat of Fable, gain 1 boon.
    triggers:
      - {when: rolled, move: perform-a-feat-of-fable, bands: [miss], effects: [{type: boons, amount: 1}]}

  - key: strange
    name: Strange
    kind: storybook
    origin: house
    origin_note: That it grants Cast a Spell is ours.
    text: No farm ever bred the likes of you. You can Cast a Spell.
    grants: [cast-a-spell]

  - key: back-on-the-farm
    name: Back on the Farm
    kind: fairytale
    origin: house
    origin_note: The rulebook does not give the fairytale moves, so we wrote this one.
    text: Show everyone a home that you once kept safe. When it ends, gain 1 boon and mark experience.
    triggers: [{when: flashback-ends, effects: [{type: boons, amount: 1}, {type: experience}]}]
    uses:
      - {label: Start a flashback, asks: "Where is it?", limits: [{per: session}], effects: [{type: flashback}]}
