moves:
  - key: deceitful-and-backstabbing
    name: Deceitful and Backstabbing
    kind: storybook
    origin: house
    origin_note: The reward of experience is ours.
    text: They did trust you, bless them. When you betray somebody, your friends included, claim experience.
    uses: [{label: I betrayed somebody, claim: true, effects: [{type: experience}]}]

  - key: curse
    name: Curse
    kind: storybook
    origin: house
    origin_note: The boons are those of our Cast a Spell.
    text: Point, and say what will befall them until a turn of time that you name. Spend the boons to make it so.
    roll:
      adds: [wisdom]
      asks: What is the curse, and until when?
      target_answers: true
      strong:
        text: The curse sinks in. Gain 2 boons.
        effects: [{type: boons, amount: 2}, &cursed {type: condition, to: target, name: Cursed, kind: curse}]
      weak:
        text: The curse catches, barely. Gain 1 boon.
        effects: [{type: boons, amount: 1}, *cursed]

  - key: fearsome
    name: Fearsome
    kind: storybook
    origin: inferred
    origin_note: Its text is in a book that we lack; this follows from the commentary.
    text: You never raise your voice. You only ask after their children. You may Threaten Harm with Cunning.
    swaps: [{move: threaten-harm, stat: cunning}]

  - key: hard-to-kill
    name: Hard to Kill
    kind: storybook
    origin: book
    text: Better heroes than these have tried. You have 5 hearts.
    hearts: 5

  - key: master
    name: Master
    kind: storybook
    origin: house
    origin_note: The band's size is ours.
    text: You have a small band of minions and a lieutenant. They are dreadful people, and very handy.
    triggers:
      - when: taken
        effects:
          - {type: follower, name: Minions, goal: Stay on your good side., size: small-band, has_leader: true, weapon: 2}

  - key: owner-of-an-infamous-weapon
    name: Owner of an Infamous Weapon
    kind: storybook
    origin: house
    origin_note: The weapon's rating is ours.
    text: Children know you by it. Name your signature item, a magical weapon 3.
    triggers:
      - when: taken
        effects:
          - type: item
            name: An infamous weapon
            wealth: 2
            tags: [magical weapon 3]
            signature: true
            ask_name: true

  - key: possessed-of-a-magical-workshop
    name: Possessed of a Magical Workshop
    kind: storybook
    origin: house
    origin_note: The limit of wealth 2, and the deed's worth, are ours.
    text: >-
      Down the winding stair, you can make any item worth 1 or 2. The narrator names the price: a deed worth 1
      more than the item.
    uses:
      - label: Go down to the workshop
        pick:
          question: What do you want made?
          among: catalog-items
          wealth: [1, 2]
          then:
            question: The workshop can make it. What does it cost?
            by: narrator
            asks: Name the deed
            options:
              - key: make
                label: It is made, and a deed is owed
                effects: [{type: item}, {type: debt, deed: Pay the workshop's price}]
              - {key: not-today, label: The price is too steep for them}

  - key: scheming
    name: Scheming
    kind: storybook
    origin: inferred
    origin_note: Its text is in a book that we lack; this follows from the commentary.
    text: Naturally there is a trapdoor just here. You may Perform a Feat of Fable with Cunning.
    swaps: [{move: perform-a-feat-of-fable, stat: cunning}]

  - key: my-side-of-the-story
    name: My Side of the Story
    kind: fairytale
    origin: house
    origin_note: The rulebook does not give the fairytale moves, so we wrote this one.
    text: Show them all what really happened. When it ends, gain 1 boon, and take 1 from another PC.
    triggers:
      - when: flashback-ends
        effects: [{type: boons, amount: 1}]
        pick: {question: "Who comes out of it badly?", among: other-pcs, effects: [{type: take-boon}]}
    uses:
      - {label: Start a flashback, asks: "Where is it?", limits: [{per: session}], effects: [{type: flashback}]}
