moves:
  - key: perform-a-feat-of-fable
    name: Perform a Feat of Fable
    kind: basic
    origin: house
    origin_note: The costs of a loss and of unwanted attention are ours.
    text: Leap, dodge, lift or dare something that people will still be talking about in a hundred years.
    roll:
      adds: [courage]
      strong:
        text: You do it, and gain 1 boon.
        effects: [{type: boons, amount: 1}]
      weak:
        text: You do it, at a cost.
        pick:
          question: What does it cost you?
          options:
            - key: harm
              label: It hurts
              text: Take 1 harm. Armor is no help.
              effects: [{type: harm, to: self, fixed: 1}]
            - key: loss
              label: You lose something
              text: The narrator says what slips from your grasp.
            - key: attention
              label: You draw attention
              text: Exactly the wrong person was watching.
      advanced:
        text: A new tale is born on the spot. Gain 3 boons.
        effects: [{type: boons, amount: 3}]

  - key: threaten-harm
    name: Threaten Harm
    kind: basic
    origin: house
    origin_note: Backing off and offering something else on a weak hit are ours.
    text: Say what you want from someone, and what will happen to them if you don't get it.
    roll:
      adds: [brawn]
      strong:
        text: They must give in, or suffer what you promised.
        pick:
          question: Give in, or call the threat?
          by: target
          options:
            - &comply {key: comply, label: Give in, text: Do as they demand.}
            - &take-harm
              key: take-harm
              label: Take the harm
              text: Refuse, and bear what was threatened.
              effects: [{type: harm, to: target}]
      weak:
        text: They may give in, suffer it, back off, or offer you something else.
        pick:
          question: How is the threat met?
          by: target
          options:
            - *comply
            - *take-harm
            - {key: back-off, label: Back off, text: "Step out of the way, slowly, hands in sight."}
            - {key: offer, label: Offer something else, text: Hold out something they might like as well.}
      advanced:
        text: One look at you is enough. They give in.

  - key: strike-a-blow
    name: Strike a Blow
    kind: basic
    origin: inferred
    origin_note: The number of picks follows from the book's examples.
    text: Go at someone who can fight back, or wrench something out of their hands.
    roll:
      adds: [brawn]
      strong:
        text: You trade blows, and have the better of it. Pick 3.
        pick:
          question: How does the fight go?
          count: 3
          effects: &trade-blows [{type: harm, to: target}, {type: harm, to: self}]
          options: &blows
            - key: terrible-harm
              label: Deal terrible harm
              text: 1 more harm to them.
              effects: [{type: terrible-harm}]
            - key: avoid-harm
              label: Avoid serious harm
              text: Their answer barely grazes you.
              effects: [{type: avoid-harm}]
            - key: stun
              label: Stun them
              text: They are out of it until the scene ends.
              effects: [{type: stun}]
            - key: steal
              label: Steal from them
              text: You come away with something of theirs.
              pick: {question: "What do you snatch?", among: target-items, effects: [{type: take}]}
      weak:
        text: You trade blows. Pick 2.
        pick: {question: "How does the fight go?", count: 2, effects: *trade-blows, options: *blows}
      advanced:
        text: You trade blows and get all four advantages, one of them twice.
        pick: {question: "Which counts twice?", every_option: true, effects: *trade-blows, options: *blows}
      narrator_may:
        - key: trade-blows
          label: Trade blows
          text: Both sides deal their harm, with no advantages.
          effects: *trade-blows

  - key: tell-a-tall-tale
    name: Tell a Tall Tale
    kind: basic
    origin: book
    text: Get your way by a fib, a bluff, a riddle or a ruse. The plain truth doesn't count.
    roll:
      adds: [cunning]
      target_answers: true
      strong:
        text: They swallow it whole.
      weak:
        text: They will believe it once you show them some proof.
      advanced:
        text: It works, and an NPC who falls for it falls for one of you too.
        pick: {question: "Who becomes their True Love?", among: sweethearts, effects: [{type: true-love}]}

  - key: ponder-fate
    name: Ponder Fate
    kind: basic
    origin: house
    origin_note: The questions, and how many you ask, are ours. Wisdom is inferred.
    text: Look closely, ask around or think hard, in search of an edge. The answers are always true.
    roll:
      adds: [wisdom]
      strong:
        text: Ask 3 questions from the list.
        pick:
          question: What do you ask?
          count: 3
          options: &questions
            - {key: danger, label: "What is the greatest danger here?"}
            - {key: seeming, label: "What is not what it seems?"}
            - {key: want, label: "What do they want?"}
            - {key: weakness, label: "Where is their weakness?"}
            - {key: help, label: "What here could help me?"}
            - {key: way, label: "What is my best way in or out?"}
      weak:
        text: Ask 1 question from the list.
        pick: {question: "What do you ask?", options: *questions}
      advanced:
        text: Put three questions of your own. Act on an answer, and 1 boon is yours.
        pick:
          question: Have you acted on an answer?
          lasts: session
          options:
            - {key: acted, label: I acted on one, text: Gain 1 boon., effects: [{type: boons, amount: 1}]}
            - {key: let-go, label: The moment has passed}

  - key: live-to-tell-the-tale
    name: Live to Tell the Tale
    kind: basic
    origin: house
    origin_note: What happens to your hearts, and the narrator's choices on a miss, are ours.
    text: Your last heart is gone, or nobody could survive that. But a well-loved story is hard to kill.
    called_for: true
    roll:
      adds: [popularity]
      while_stunned: true
      strong:
        text: You pull through, with at least 1 heart.
        effects: [{type: heal, at_least: 1}]
      weak:
        text: You live, after a fashion. The narrator says how.
        pick:
          question: How do they survive?
          by: narrator
          options:
            - &unconscious
              key: unconscious
              label: Unconscious
              text: They come round when the scene ends.
              effects: [{type: condition, name: Unconscious, lasts: scene}]
            - &mostly-dead
              key: mostly-dead
              label: Mostly dead
              text: Until you lift it.
              effects: [{type: condition, name: Mostly dead}]
            - &lost
              key: lost
              label: Lost
              text: Nobody knows where, until you lift it.
              effects: [{type: condition, name: Lost}]
      miss:
        text: Your tale is in the narrator's hands, and it may end here.
        pick:
          question: What becomes of them?
          by: narrator
          options:
            - *unconscious
            - *mostly-dead
            - *lost
            - {key: spared, label: Spared, text: "They live, and you name the price."}
            - {key: dead, label: Dead, text: Their sheet is kept., effects: [{type: death}]}
      advanced:
        text: There isn't a scratch on you. All your hearts come back.
        effects: [{type: heal}]

  - key: bargain
    name: Bargain
    kind: basic
    origin: inferred
    origin_note: The strong and weak results follow from the book's commentary.
    text: Hold out an item or a deed, and name your price. The more your offer is worth, the better you roll.
    optional: bargain
    roll:
      adds: [wealth]
      advanced_by_leave: true
      strong:
        text: It's a deal, even if your price is worth more than your offer.
        effects: [{type: bargain, terms: unequal}]
      weak:
        text: It's a deal only if your price is worth less than your offer. An offer worth 0 buys nothing.
        effects: [{type: bargain, terms: easy}]
      advanced:
        text: It's a deal in your favour, and you may even offer less than you said.
        effects: [{type: bargain, terms: lowered}]

  - key: cast-a-spell
    name: Cast a Spell
    kind: basic
    origin: house
    origin_note: The boons for a strong and a weak hit are ours.
    text: >-
      Work any magic you can describe, and name the turn of time that ends it, such as midnight. A spell
      earns boons; it cannot harm, shield, heal or whisk anyone away.
    needs: cast-a-spell
    roll:
      adds: [wisdom]
      advanced_by_leave: true
      strong:
        text: The spell takes hold. Gain 2 boons.
        effects: [{type: boons, amount: 2}]
      weak:
        text: The spell flickers, but holds. Gain 1 boon.
        effects: [{type: boons, amount: 1}]
      advanced:
        text: The spell lasts for ever, or does what spells cannot. Gain 3 boons.
        effects: [{type: boons, amount: 3}]

  - key: counterspell
    name: Counterspell
    kind: basic
    origin: inferred
    origin_note: Wisdom and the strong result follow from the book's commentary.
    text: Meet someone else's magic with your own.
    needs: cast-a-spell
    roll:
      adds: [wisdom]
      advanced_by_leave: true
      strong:
        text: Their spell comes to nothing.
      weak:
        text: You can't stop it, but you can bend it. The narrator gives the detail.
        pick:
          question: How do you bend the spell?
          options:
            - {key: redirect, label: Redirect it, text: It lands on someone else.}
            - {key: delay, label: Delay it, text: "It will come, but not yet."}
            - {key: alter, label: Alter it, text: It arrives as something milder.}
      advanced:
        text: Their spell is stopped, and you may send it back where it came from.

  - key: test-fate
    name: Test Fate
    kind: basic
    origin: house
    origin_note: Subtracting Popularity, the results, and the safety of signature items are ours.
    text: When a session ends, famous things wander off to other tales. The better known you are, the worse.
    optional: test_fate
    called_for: true
    roll:
      adds: [popularity]
      subtracts: true
      takes_boons: false
      while_stunned: true
      strong:
        text: Fate passes you by. You keep everything.
      weak:
        text: Fate takes an item of wealth 1, if you have one.
        pick: {question: "What does fate take?", among: own-items, wealth: [1], effects: [{type: discard}]}
      miss:
        text: Fate takes an item of wealth 2 or 3, if you have one.
        pick: {question: "What does fate take?", among: own-items, wealth: [2, 3], effects: [{type: discard}]}
