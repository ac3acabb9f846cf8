realm_books:
  - key: land-of-oz
    name: Land of Oz
    origin: house
    origin_note: &lacking The Other Realms book is one that we lack, so only the name is the rulebook's.
    text: Four countries in four colours, with a desert all round to keep the sensible out. Nobody dies here, which is not always a comfort.
    true_names: [Oz, The Marvelous Land, The Emerald Dominion, Lurline's Garden, The Four Countries, Ozma's Peace]
    descriptions:
      - Each country keeps strictly to its own colour
      - Yellow brick, in need of repair
      - Poppies as far as you can stay awake
      - Trees that bear packed lunches
      - Green spectacles, locked on at the gate
      - Round houses with faces, more or less
      - Nobody has had a birthday in years
      - A hot wind off the Deadly Desert
    inhabitants:
      - Munchkin farmers, with bells on their hats
      - Winkie tinsmiths, who can replace anything
      - Winged monkeys, between employers
      - Furniture that was brought to life by accident
      - China people, who mend badly
      - Kalidahs, half bear and half tiger
      - Wheelers, who are all noise
      - Hens with opinions
    powers:
      - Ozma, who was once a boy called Tip
      - Glinda, who has read about you already
      - The Wizard, a humbug in recovery
      - The Scarecrow, thinking it over
      - The Tin Emperor of the Winkies
      - The Nome King, directly underfoot
      - Old Mombi, who has forgotten less than she says
      - General Jinjur and her knitting needles
    gateways:
      - {name: "A cyclone, house and all", way: way-in}
      - {name: A balloon at the county fair}
      - {name: A hen coop adrift in a storm, way: way-in}
      - {name: Three knocks of the heels, way: way-out, state: keyed, barred_by: Silver Shoes}
      - {name: A sand-boat across the Deadly Desert, state: warded, barred_by: Glinda's veil of invisibility}
      - {name: The Nome King's tunnel, state: blocked, barred_by: Forty miles of packed earth}
      - {name: Ozma's picture at four on a Saturday}
    moves: [free-from-sickness-and-death, consult-an-oracle, follow-the-yellow-bricks]
    improvements:
      - {key: armies, label: Be put on the army's strength, unlocks: armies-of-oz}
      - {key: all-along, label: Have an audience with the Wizard, personal: true, unlocks: you-had-it-all-along}
      - key: shoes
        label: Inherit a witch's Silver Shoes
        personal: true
        effects: [{type: item, key: silver-shoes}]
      - {key: parade, label: "Be given a parade: everybody marks experience", effects: [{type: experience}]}
      - {key: folk, label: Stumble on a people that the maps left out, discovers: inhabitants}
      - {key: gateway, label: Find another gateway, discovers: gateways}

moves:
  - key: free-from-sickness-and-death
    name: Free from Sickness and Death
    kind: realm
    origin: house
    origin_note: The rulebook gives its name, and says that it alters another move. The rest is ours.
    text: You can be chopped up, enchanted or mislaid in Oz, but not killed. A miss on Live to Tell the Tale counts as a weak hit.
    assures: [live-to-tell-the-tale]

  - key: consult-an-oracle
    name: Consult an Oracle
    kind: realm
    origin: house
    origin_note: The rulebook gives its name, and says that it gets answers. The rest is ours.
    text: A great book, a magic picture, an enormous head. Oz is full of things that know, and all of them like to be asked nicely.
    roll:
      adds: [wisdom]
      strong:
        text: Ask 2, and the answers are plain.
        pick:
          question: What do you ask the oracle?
          count: 2
          options: &questions
            - {key: where, label: "Where is the one we seek, this very minute?"}
            - {key: who, label: "Who is behind the curtain?"}
            - {key: undo, label: "What would undo this enchantment?"}
            - {key: home, label: "How do we get home?"}
      weak:
        text: Ask 1. The answer is true, and comes with an errand.
        pick: {question: "What do you ask the oracle?", options: *questions}

  - key: follow-the-yellow-bricks
    name: Follow the Yellow Bricks
    kind: realm
    origin: house
    origin_note: *lacking
    text: Set off for anywhere in Oz, arm in arm. Nobody ever arrives with the same number that they started with.
    roll:
      adds: [courage]
      asks: Whom do you meet on the way?
      strong:
        text: You arrive in good time, with a new friend who lacks only one thing.
        effects: [{type: follower, name: A fellow traveller, goal: To be given what they already have, lasts: session}]
      weak:
        text: You arrive, but the road has its way with you.
        pick:
          question: What was in the way?
          options:
            - {key: poppies, label: Poppies, text: You are stunned., effects: [{type: stun, to: self}]}
            - {key: trees, label: Fighting trees, text: Take 1 harm., effects: [{type: harm, to: self, fixed: 1}]}
            - {key: watched, label: "Nothing, but a witch watched you all the way"}

  - key: armies-of-oz
    name: Armies of Oz
    kind: realm
    origin: house
    origin_note: The rulebook gives its name, and says that it adds a tag. The rest is ours.
    text: Twenty-six officers and one private are right behind you. Whatever you fight with has weapon +1.
    tags: [weapon +1]

  - key: you-had-it-all-along
    name: You Had It All Along
    kind: realm
    origin: house
    origin_note: *lacking
    text: The Wizard gave you bran, sawdust and a green drink. Once a session, it turns out to have worked.
    uses:
      - label: Find it in myself
        limits: [{per: session}]
        pick:
          question: What did you have all along?
          options:
            - {key: brains, label: Brains, text: +2 to your next Ponder Fate., effects: [{type: edge, move: ponder-fate, amount: 2}]}
            - {key: heart, label: A heart, text: Regain 2 hearts., effects: [{type: heal, amount: 2}]}
            - key: nerve
              label: Courage
              text: +2 to your next Perform a Feat of Fable.
              effects: [{type: edge, move: perform-a-feat-of-fable, amount: 2}]
