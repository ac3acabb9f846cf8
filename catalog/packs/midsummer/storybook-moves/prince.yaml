moves:
  - key: royalty
    name: Royalty
    kind: storybook
    origin: inferred
    origin_note: Its text is in a book that we lack; this follows from the commentary.
    text: You have a crown somewhere, and a kingdom, or did. The table decides what that is worth these days.

  - key: brave-danger
    name: Brave Danger
    kind: storybook
    origin: house
    origin_note: Courage and the costs are ours.
    text: Charge straight into the flames, hair streaming. On any hit, you take none of the harm.
    roll:
      adds: [courage]
      strong:
        text: You come out the far side without a smudge.
      weak:
        text: You take no harm, but it costs you.
        pick:
          question: What does it cost you?
          options:
            - key: curse
              label: A passing curse
              text: It fades when the scene ends.
              effects: [{type: condition, name: A passing curse, kind: curse, lasts: scene}]
            - {key: cut-off, label: You are cut off from the others}
            - {key: dropped, label: You drop something on the way, text: The narrator says what.}

  - key: break-the-spell
    name: Break the Spell
    kind: storybook
    origin: house
    origin_note: The results are ours.
    text: Name a deed that would end an enchantment, and do it. Even those that are meant to last for ever give way.
    roll:
      adds: [courage]
      asks: By what deed?
      strong:
        text: The deed is done, and the spell is broken.
        pick: &break
          question: Which spell breaks?
          among: conditions
          kinds: [curse, glamour, transformation, geas, spell]
          effects: [{type: lift}]
      weak:
        text: The spell is broken, but your work is only half done. You owe the rest, a deed worth 1.
        effects: [{type: debt, worth: 1, deed: See the breaking of the spell through}]
        pick: *break

  - key: charm-another
    name: Charm Another
    kind: storybook
    origin: house
    origin_note: The results are ours.
    text: Smile, and ask nicely. It has worked on ogres.
    roll:
      adds: [popularity]
      target_answers: true
      strong:
        text: They would be delighted to help.
        effects: [{type: condition, to: target, name: Charmed, lasts: scene}]
      weak:
        text: They will help, and you owe them a favour worth 1.
        effects:
          - {type: condition, to: target, name: Charmed, lasts: scene}
          - {type: debt, worth: 1, deed: A favour in return}

  - key: cursed-form
    name: Cursed Form
    kind: storybook
    origin: inferred
    origin_note: Its text is in a book that we lack; this follows from the commentary.
    text: Some of the time you are a frog, a beast or worse. When that makes life hard, claim experience.
    triggers: [{when: taken, effects: [{type: condition, name: Cursed form, kind: curse}]}]
    uses: [{label: The curse made life hard, claim: true, only_while: Cursed form, effects: [{type: experience}]}]

  - key: foolish
    name: Foolish
    kind: storybook
    origin: house
    origin_note: The reward of 1 boon is ours.
    text: There was a perfectly good door, and you took the ivy. For a needless risk, claim 1 boon.
    uses: [{label: I took a needless risk, claim: true, effects: [{type: boons, amount: 1}]}]

  - key: grant-true-loves-first-kiss
    name: Grant True Love's First Kiss
    kind: storybook
    origin: house
    origin_note: What the kiss does is ours.
    text: Your kiss restores all their hearts and lifts a curse. Nobody gets a second first kiss.
    uses:
      - label: Kiss somebody
        limits: [{per: forever, each: target}]
        effects: [{type: heal, to: target}]
        pick: {question: "Which curse lifts?", among: conditions, kinds: [curse], effects: [{type: lift}]}

  - key: wise-through-others
    name: Wise Through Others
    kind: storybook
    origin: house
    origin_note: The move and the stat are ours.
    text: Every crone and talking fish has advice for you. You may Ponder Fate with Popularity.
    swaps: [{move: ponder-fate, stat: popularity}]

  - key: the-rescue
    name: The Rescue
    kind: fairytale
    origin: house
    origin_note: The rulebook does not give the fairytale moves, so we wrote this one.
    text: Relive a time when you arrived just in time. When it ends, gain 1 boon, and give 1 to another PC.
    triggers:
      - when: flashback-ends
        effects: [{type: boons, amount: 1}]
        pick: {question: "Who takes heart from it?", among: other-pcs, effects: [{type: boons, to: picked, amount: 1}]}
    uses:
      - {label: Start a flashback, asks: "Where is it?", limits: [{per: session}], effects: [{type: flashback}]}
