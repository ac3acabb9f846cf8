themes:
  - key: confusion
    name: Confusion
    origin: book
    origin_note: &ours The words and the examples are ours.
    gentle: true
    text: Nothing here is quite what it seems. She will need her wits.
    tips:
      - Offer choices where nobody can guess what will come of them.
      - Give her two guides who disagree, and make both of them likable.
      - Let a good question get her further than a strong arm.

  - key: fear
    name: Fear
    origin: book
    origin_note: *ours
    gentle: true
    text: The right road is the scary one. She will need her courage.
    tips:
      - Always show her a safe way out, and what she would give up by taking it.
      - Let her hear the thing long before she sees it.
      - Let standing firm win the day. With young players, big and loud is scary enough.

  - key: temptation
    name: Temptation
    origin: book
    origin_note: *ours
    gentle: true
    text: She can have what she wants, if somebody else goes without. She will need her heart.
    tips:
      - Find out what she longs for at home, and have the antagonist offer it.
      - Have one cake too few, and two villages that will not speak.
      - Let sharing, and giving something up, open the doors.
