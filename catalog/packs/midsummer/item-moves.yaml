moves:
  - key: see-the-truth
    name: See the Truth
    kind: item
    origin: book
    text: Look at somebody through the splinters, and see what they would rather you didn't.
    roll:
      adds: [wisdom]
      strong: {text: The narrator tells you up to 3 of their secrets.}
      weak: {text: The narrator tells you 1 of their secrets.}
      miss: {text: "It is all glitter and edges, and means nothing to you."}

  - key: harvest-the-soul
    name: Harvest the Soul
    kind: item
    origin: book
    text: Swing the scythe, not at the body but at what lives in it.
    roll:
      adds: [wisdom]
      target_answers: true
      strong:
        text: An NPC dies. A PC must Live to Tell the Tale.
        effects: [{type: slay}]
      weak:
        text: They are stunned, and left with a single heart.
        effects: [{type: harm, to: target, leaving: 1}, {type: stun}]

  - key: dragon-slayer
    name: Dragon Slayer
    kind: item
    origin: book
    text: Dragon breath parts around this shield, and does you no serious harm.
    avoids: [Dragon breath]

  - key: travelling-to-the-moon
    name: Travelling to the Moon
    kind: item
    origin: house
    origin_note: That the cheese lasts a session is ours.
    text: Eat the cheese, and until the session ends, Cast a Spell can carry you to the Moon.
    uses:
      - label: Eat the cheese
        effects: [{type: condition, name: Bound for the Moon, kind: spell, lasts: session}]

  - key: great-fortune
    name: Great Fortune
    kind: item
    origin: book
    text: The mill grinds out luck. You start every session with 3 boons.
    triggers: [{when: session-starts, effects: [{type: boons, amount: 3}]}]

  - key: draw-the-sword-from-stone
    name: Draw the Sword from Stone
    kind: item
    origin: house
    origin_note: That there is one try whatever the roll, and that a miss leaves the sword behind, are ours.
    text: Take hold, and pull. You get one try.
    roll:
      adds: [courage]
      limits: [{per: forever}]
      strong: {text: "It slides free, and is yours to wield."}
      weak:
        text: It slides free, flares like the sun, and is gone.
        effects: [{type: discard}]
      miss:
        text: It will not stir for you, now or ever. You leave it where it stands.
        effects: [{type: discard}]
