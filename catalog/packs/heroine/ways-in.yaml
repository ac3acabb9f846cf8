ways_in:
  - key: accidental-whirlwind
    name: Accidental Whirlwind
    origin: book
    origin_note: &ours The words and the examples are ours.
    gentle: true
    text: She never meant to go anywhere. One wrong step, and the sky is a different color.
    examples:
      - The elevator stops at a floor between four and five.
      - She jumps in a puddle, and it has no bottom.
      - She ducks under the washing on the line, and the sheets go on for miles.

  - key: rabbit-chase
    name: Rabbit Chase
    origin: book
    origin_note: *ours
    gentle: true
    text: Some odd creature hurries by, and she goes after it. It talks, and lets slip how things work over there.
    examples:
      - A heron in rain boots makes off with her homework.
      - The cat from next door checks that nobody is looking, and unlocks a tree.
      - A paper boat sails up the gutter, asking the way.

  - key: magical-threat
    name: Magical Threat
    origin: book
    origin_note: *ours
    gentle: true
    text: Magic has come into her own world and done harm. To put it right, she must go where it came from.
    examples:
      - Her little brother's laugh has been stolen, and there are tiny footprints on the sill.
      - Frost is creeping up the stairs in July, one step each night.
      - The words are sliding out of every book in town, and all heading the same way.
