moves:
  - key: eternal-child
    name: Eternal Child
    kind: storybook
    origin: inferred
    origin_note: Its text is in a book that we lack; this follows from the commentary.
    text: Growing up is optional. Whenever you would mark experience, you may pocket 3 boons instead.
    triggers:
      - when: instead-of-experience
        pick:
          question: Grow up a little, or take 3 boons?
          options:
            - {key: experience, label: Mark experience, effects: [{type: experience}]}
            - {key: boons, label: Take 3 boons, effects: [{type: boons, amount: 3}]}

  - key: borrow-something
    name: Borrow Something
    kind: storybook
    origin: house
    origin_note: Cunning, and the number of picks, are ours.
    text: Help yourself to something that its owner surely isn't using. On a miss, you may be caught holding it.
    roll:
      adds: [cunning]
      target_answers: true
      strong:
        text: It's yours. Pick 2.
        pick:
          question: How neatly is it done?
          count: 2
          options: &neatly
            - {key: unseen, label: Nobody sees you do it}
            - {key: substitute, label: You leave a substitute, text: "A turnip in a hat, say."}
            - {key: unmissed, label: It isn't missed until later}
          then: &borrow {question: "What do you borrow?", among: target-items, effects: [{type: take}]}
      weak:
        text: It's yours. Pick 1.
        pick: {question: "How neatly is it done?", options: *neatly, then: *borrow}

  - key: disobedient
    name: Disobedient
    kind: storybook
    origin: house
    origin_note: The reward of 1 boon is ours.
    text: Do the very thing that you were told not to, and claim 1 boon. Each rule pays only once.
    uses:
      - label: I broke a rule
        claim: true
        asks: Which rule?
        limits: [{per: forever, each: detail}]
        effects: [{type: boons, amount: 1}]

  - key: friends
    name: Friends
    kind: storybook
    origin: inferred
    origin_note: Its text is in a book that we lack; this follows from the commentary.
    text: You have a best friend who would follow you anywhere, and has. They are less sure about the others.
    triggers:
      - when: taken
        effects: [{type: follower, name: A loyal friend, goal: "Stick by you, come what may."}]

  - key: impulsive
    name: Impulsive
    kind: storybook
    origin: house
    origin_note: The reward of experience is ours.
    text: Leap now, look later, and claim experience. It doesn't count if somebody catches your collar.
    uses: [{label: I leapt before I looked, claim: true, effects: [{type: experience}]}]

  - key: play-hide-and-seek
    name: Play Hide and Seek
    kind: storybook
    origin: house
    origin_note: The wording of the results, and the cost of being stuck, are ours.
    text: Somebody is coming, ready or not. Be somewhere that no grown-up would think to look.
    roll:
      adds: [cunning]
      strong:
        text: They could search until teatime.
      weak:
        text: They don't find you, but it costs you.
        pick:
          question: What does it cost you?
          options:
            - {key: lose-boon, label: Lose 1 boon, effects: [{type: boons, amount: -1}]}
            - {key: leave-something, label: You leave something behind, text: The narrator says what.}
            - {key: stuck, label: You are stuck there, text: Somebody will have to get you out.}

  - key: repetitive
    name: Repetitive
    kind: storybook
    origin: house
    origin_note: The +1 is ours.
    text: Third time's the charm. After you miss at Tell a Tall Tale, take +1 to try again in that scene.
    triggers:
      - when: rolled
        move: tell-a-tall-tale
        bands: [miss]
        effects: [{type: edge, move: tell-a-tall-tale, amount: 1}]

  - key: stay-out-of-harms-way
    name: Stay Out of Harm's Way
    kind: storybook
    origin: house
    origin_note: Courage and both results are ours.
    text: Skip through the thick of it as though nothing bad ever happened to children.
    roll:
      adds: [courage]
      strong:
        text: It all sails over your head. You take no harm.
      weak:
        text: It only clips you. Take 1 harm less.
        pick:
          question: What was coming their way?
          by: narrator
          among: dangers
          effects: [{type: harm, to: self, less: 1}]

  - key: when-we-were-small
    name: When We Were Small
    kind: fairytale
    origin: house
    origin_note: The rulebook does not give the fairytale moves, so we wrote this one.
    text: Take everyone back to a game that you played long ago. When it ends, gain 3 boons.
    triggers: [{when: flashback-ends, effects: [{type: boons, amount: 3}]}]
    uses:
      - {label: Start a flashback, asks: "Where is it?", limits: [{per: session}], effects: [{type: flashback}]}
