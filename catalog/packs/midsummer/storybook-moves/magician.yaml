moves:
  - key: charlatan
    name: Charlatan
    kind: storybook
    origin: house
    origin_note: The boon is ours.
    text: With wires, smoke and patter, your Tell a Tall Tale can pass for a spell. A strong hit earns 1 boon.
    triggers:
      - {when: rolled, move: tell-a-tall-tale, bands: [strong, advanced], effects: [{type: boons, amount: 1}]}

  - key: force-a-bargain
    name: Force a Bargain
    kind: storybook
    origin: house
    origin_note: The results are ours, after those of Bargain.
    text: Make an offer that cannot, quite literally, be refused. Add Wisdom or the offer's wealth, whichever is higher.
    roll:
      adds: [wisdom, wealth]
      strong:
        text: They must take it, even if your price is worth more than your offer.
        effects: [{type: bargain, terms: unequal}]
      weak:
        text: They must take it, so long as your price is worth less than your offer.
        effects: [{type: bargain, terms: easy}]

  - key: magical-blood
    name: Magical Blood
    kind: storybook
    origin: inferred
    origin_note: Its text is in a book that we lack; this follows from the commentary.
    text: No wires, and nothing up your sleeve. You can Cast a Spell.
    grants: [cast-a-spell]

  - key: powerful
    name: Powerful
    kind: storybook
    origin: inferred
    origin_note: Its text is in a book that we lack; this follows from the commentary.
    text: The lights dim when you frown. You may Threaten Harm with Wisdom.
    swaps: [{move: threaten-harm, stat: wisdom}]

  - key: summoner
    name: Summoner
    kind: storybook
    origin: house
    origin_note: The creatures' ratings, and how long they stay, are ours.
    text: Once a session, call up a creature to serve you, after its nature, until the session ends.
    uses:
      - label: Summon a creature
        asks: What is it called?
        limits: [{per: session}]
        pick:
          question: What answers?
          options:
            - key: elemental
              label: An elemental
              text: For breaking things.
              effects: [{type: follower, name: An elemental, goal: Break things., weapon: 2, magical: true, lasts: session}]
            - key: fairy
              label: A fairy
              text: For mischief.
              effects: [{type: follower, name: A sprite, goal: Make mischief., lasts: session}]
            - key: demon
              label: A demon
              text: For what you would rather not be seen doing.
              effects: [{type: follower, name: A demon, goal: Do the wicked part., weapon: 2, magical: true, lasts: session}]
            - key: golem
              label: A golem
              text: For fetching and carrying.
              effects: [{type: follower, name: A golem, goal: Finish the job., weapon: 2, armor: 2, lasts: session}]

  - key: transform-into-an-animal
    name: Transform into an Animal
    kind: storybook
    origin: house
    origin_note: Wisdom and the catches are ours.
    text: Turn somebody into a beast. They keep their stats, for all the good that does a goldfish.
    roll:
      adds: [wisdom]
      asks: Into what?
      target_answers: true
      strong:
        text: A puff of smoke, and there they sit.
        effects: &transformed
          - {type: condition, to: target-or-self, name: Turned into an animal, kind: transformation}
      weak:
        text: They change, but there is a catch.
        effects: *transformed
        pick:
          question: What is the catch?
          by: narrator
          options:
            - {key: wrong-animal, label: It isn't quite the animal that was meant}
            - {key: can-talk, label: "They can still talk, and do"}
            - {key: easily-undone, label: "A kiss, or the like, will undo it"}

  - key: wise
    name: Wise
    kind: storybook
    origin: inferred
    origin_note: Its text is in a book that we lack; this follows from the commentary.
    text: Who would doubt a beard like that? You may Tell a Tall Tale with Wisdom.
    swaps: [{move: tell-a-tall-tale, stat: wisdom}]

  - key: wonderworker
    name: Wonderworker
    kind: storybook
    origin: house
    origin_note: That the item is worth 1 is ours.
    text: There is always something on your workbench. Each session you finish an item worth 1, and keep it.
    triggers:
      - when: session-starts
        pick:
          question: What have you made?
          among: catalog-items
          wealth: [1]
          lasts: session
          effects: [{type: item}]

  - key: as-i-foresaw
    name: As I Foresaw
    kind: fairytale
    origin: house
    origin_note: The rulebook does not give the fairytale moves, so we wrote this one.
    text: Reveal the day on which you planned for all this. When it ends, gain 1 boon and ask one true question.
    triggers:
      - when: flashback-ends
        text: Ask the narrator one question about the present. The answer is true.
        effects: [{type: boons, amount: 1}]
    uses:
      - {label: Start a flashback, asks: "Where is it?", limits: [{per: session}], effects: [{type: flashback}]}
