realm_books:
  - key: wonderland
    name: Wonderland
    origin: house
    origin_note: &lacking The Other Realms book is one that we lack, so only the name is the rulebook's.
    text: Everything here is perfectly logical, and that is what is the matter with it. You are already late.
    true_names: [Wonderland, Looking-Glass Land, The Red King's Dream, Under Ground, The Eighth Square, Contrariwise]
    descriptions:
      - It has been six o'clock since March
      - Roses, still wet with paint
      - Fields ruled into squares by little brooks
      - Every door is the wrong size
      - A sea that tastes of tears
      - Signposts that take it personally
      - Far too much pepper in the air
      - The sentence comes before the crime
    inhabitants:
      - Playing cards, lying flat when frightened
      - Chessmen, out walking two by two
      - Flowers who make personal remarks
      - Footmen with the faces of fish
      - Oysters, young and trusting
      - Flamingos, resting between games
      - Borogoves, mimsy as ever
      - Jurors who have forgotten their names
    powers:
      - The Queen of Hearts, who is short of patience and axes
      - The Red King, who must not be woken
      - The Cheshire Cat, or part of him
      - The Hatter, on bad terms with Time
      - The Caterpillar, who asked first
      - The White Queen, who remembers next week
      - Humpty Dumpty, in charge of the words
      - The Jabberwock
    gateways:
      - {name: A rabbit hole under the hedge, way: way-in}
      - {name: The looking-glass over the mantelpiece}
      - {name: The fifty-third card in the pack}
      - {name: Waking up on the riverbank, way: way-out}
      - {name: A door fifteen inches high, state: keyed, barred_by: Golden Key}
      - {name: The train to the Third Square, state: warded, barred_by: A guard who must see your ticket}
      - {name: The treacle well, state: blocked, barred_by: Treacle}
    moves: [eat-me-drink-me, chop-logic, ask-the-cat]
    improvements:
      - {key: cards, label: See the court for what it is, unlocks: only-a-pack-of-cards}
      - {key: impossible, label: Take lessons from the White Queen, personal: true, unlocks: six-impossible-things}
      - key: vorpal
        label: "Come by a vorpal sword: magical weapon 3"
        personal: true
        effects: [{type: item, name: Vorpal Sword, wealth: 2, tags: [magical weapon 3]}]
      - {key: prizes, label: "Run a caucus race, in which all have won: 2 boons each", effects: [{type: boons, amount: 2}]}
      - {key: folk, label: Be introduced to something new, discovers: inhabitants}
      - {key: gateway, label: Find another gateway, discovers: gateways}

moves:
  - key: eat-me-drink-me
    name: Eat Me, Drink Me
    kind: realm
    origin: house
    origin_note: *lacking
    text: It has a label on, and the label does not say poison.
    roll:
      adds: [courage]
      strong:
        text: You pick your size, until the scene ends.
        pick:
          question: Which way do you go?
          options: &sizes
            - key: tall
              label: Nine feet tall
              text: You have weapon +1.
              effects: [{type: condition, name: Nine feet tall, kind: transformation, tags: [weapon +1], lasts: scene}]
            - key: small
              label: Three inches high
              text: You are hard to hit, with armor +1.
              effects: [{type: condition, name: Three inches high, kind: transformation, tags: [armor +1], lasts: scene}]
      weak:
        text: The narrator picks your size, until the scene ends.
        pick: {question: "Which way do they go?", by: narrator, options: *sizes}

  - key: chop-logic
    name: Chop Logic
    kind: realm
    origin: house
    origin_note: *lacking
    text: Prove something absurd, one sound step at a time. Anybody here is bound by a good argument.
    roll:
      adds: [cunning]
      asks: What do you prove?
      strong:
        text: It is so, and always has been. Gain 1 boon.
        effects: [{type: boons, amount: 1}]
      weak:
        text: It is so, and so is something that follows from it, which the narrator points out.

  - key: ask-the-cat
    name: Ask the Cat
    kind: realm
    origin: house
    origin_note: *lacking
    text: Once a scene, ask the nearest grin for directions. The answer is true and no help, until you think it over. Take +1 to your next Ponder Fate.
    uses: [{label: Ask the way, limits: [{per: scene}], effects: [{type: edge, move: ponder-fate, amount: 1}]}]

  - key: only-a-pack-of-cards
    name: Only a Pack of Cards
    kind: realm
    origin: house
    origin_note: *lacking
    text: Stand up, at your full height, and say that none of this is real.
    roll:
      adds: [wisdom]
      strong:
        text: You wake in the mundane world, brushing leaves from your face, with every heart.
        effects: [{type: go-home}, {type: heal}]
      weak:
        text: You wake in the mundane world, and something from the dream wakes with you.
        effects: [{type: go-home}]

  - key: six-impossible-things
    name: Six Impossible Things
    kind: realm
    origin: house
    origin_note: *lacking
    text: It only takes practice. Once a scene, believe something impossible out loud, and gain 1 boon.
    uses: [{label: Believe it, asks: "What do you believe?", limits: [{per: scene}], effects: [{type: boons, amount: 1}]}]
