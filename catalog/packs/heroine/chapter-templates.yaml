chapter_templates:
  - key: through-the-looking-glass
    name: Through the Looking Glass
    origin: book
    origin_note: &ours The words and the examples are ours.
    gentle: true
    text: Everything is new, and she gets to look around. A good first chapter.
    places:
      - A hedge maze that shuffles itself when nobody is watching
      - A vegetable patch where the cabbages are as big as cottages
      - A railway station with one platform and a hundred clocks
      - A market inside an iceberg
    characters:
      - A companion or two
      - Local people, who think that she is the odd one
      - A servant of the antagonist, writing down her name
    challenges:
      - Night is coming. Can she tell which door is the friendly one?
      - She learns who rules here. Will she stay and help, or look for somewhere to hide?
      - The gatekeeper wants a toll that she has never heard of. What does she offer?

  - key: trouble-with-a-companion
    name: Trouble with a Companion
    origin: book
    origin_note: *ours
    gentle: true
    text: A friend is in a real fix this time, far worse than the usual scrapes, and only she can get them out.
    places:
      - A courtroom where the jury is twelve geese
      - The bottom of a wishing well
      - A birdcage hanging in a giant's kitchen
      - The inside of a whale, which is surprisingly well furnished
    characters:
      - A new companion, stuck in the same fix
      - Somebody who saw it all happen
      - The antagonist, or a guard with the only key
    challenges:
      - The way to her friend is very high and very narrow. Does she go?
      - Everybody says that her friend did it. Whom does she believe?
      - The price of her friend's freedom is the one thing that she brought from home. Will she pay?

  - key: innocents-suffer
    name: Innocents Suffer
    origin: book
    origin_note: *ours
    gentle: true
    text: She sees what the antagonist's plan is doing to ordinary folk, and it is not fair.
    places:
      - A village that has been taxed of all its colors
      - A wood where every nest has a notice to quit
      - A long line of carts, all leaving home
      - A bakery with one bun left
    characters:
      - A family who share what little they have
      - Collectors, with a very long list
      - The antagonist, come to make a speech
    challenges:
      - She could slip by without being noticed. Does she speak up instead?
      - The collectors come back at dawn. Can she get everybody away in time?
      - She cannot stay for ever. Can she show these people how to stand up for themselves?

  - key: friends-in-low-places
    name: Friends in Low Places
    origin: book
    origin_note: *ours
    gentle: true
    text: Something with far too many teeth turns out to have just what she needs.
    places:
      - A tea shop under a troll's bridge
      - A ring of old trees where nobody may tell a lie
      - A rest home for retired monsters
    characters:
      - A helper who looks nothing like one
      - A charming stranger who looks exactly like one
      - The antagonist's spies, behind a newspaper
    challenges:
      - Two creatures offer to guide her, and only one means it. Which does she follow?
      - The beast has a thorn in its paw and a dreadful temper. Does she come closer?
      - A rude old beggar asks for her supper. What does she do?

  - key: minions-pursue
    name: Minions Pursue
    origin: book
    origin_note: *ours
    gentle: true
    text: Run! The antagonist has sent somebody to fetch her, and they are close behind.
    places:
      - A field of sunflowers, which all turn to point at her
      - The rooftops of a town on washing day
      - A river of runaway bathtubs
    characters:
      - Clockwork hounds, and the boy who winds them
      - A stranger with a hiding place
      - The antagonist, watching through a telescope
    challenges:
      - The bridge is out and the hounds are near. Can she find another way over?
      - A smiling coachman offers a ride, a little too quickly. Does she climb in?
      - One of the hunters has fallen in the river. Does she go back for him?

  - key: the-dark-place
    name: The Dark Place
    origin: book
    origin_note: *ours
    gentle: true
    text: There is no way around, so the friends must go through, and they have only one candle.
    places:
      - A forest where it is always ten minutes past bedtime
      - The tunnels where lost things end up
      - A stair up a mountain, in thick fog
      - Somebody else's dream
    characters:
      - Somebody who has been lost here for ages
      - An echo with opinions of its own
      - The antagonist's voice, suggesting a little rest
    challenges:
      - The candle goes out. Does she keep walking?
      - Somebody on the far side needs her by sunrise. Can she get there?
      - It would be so easy to sit down and wait for a grown-up. Does she?

  - key: inside-the-lair
    name: Inside the Lair
    origin: book
    origin_note: *ours
    gentle: true
    text: At last she stands in the antagonist's own house. A good last chapter.
    places:
      - A palace hanging upside down from a cloud
      - The works of an enormous clock
      - A dining room with one chair and a table a mile long
      - A library at the bottom of a volcano
    characters:
      - Nobody new. Bring back somebody whom she helped along the way
    challenges:
      - The antagonist offers her a crown and a room of her own. What does she say?
      - The great machine is starting. Can she work out how to stop it?
      - One last guard stands at one last door. Does she dare?
