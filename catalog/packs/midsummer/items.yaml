items:
  - key: antique-pistol
    name: Antique Pistol
    origin: book
    types: [Weapons]
    wealth: 2
    tags: [magical weapon 2, far]
    text: >-
      So many tales have cocked this pistol that the magic has soaked in. Its range is as far as you can see,
      and little fingers or paws can work the trigger.

  - key: belt-of-bragging
    name: Belt of Bragging
    origin: book
    types: [Apparel, Trinkets]
    wealth: 1
    tags: [worn]
    text: >-
      Buckle it on and people take you for a giant-killer. The stitching boasts of seven felled in one go, and
      never mentions that they were flies.

  - key: blasting-wand
    name: Blasting Wand
    origin: book
    types: [Wands, Weapons]
    wealth: 2
    tags: [magical weapon 3, far]
    text: Point, say the word, and flame or a thunderbolt leaps at anyone in sight. Mind the curtains.

  - key: bloody-key
    name: Bloody Key
    origin: book
    types: [Trinkets]
    wealth: 1
    text: Pass it round the suspects and watch. In a guilty hand, the red comes through.

  - key: blue-rose-tea
    name: Blue Rose Tea
    origin: book
    types: ["Potions, Edibles and Elixirs"]
    wealth: 2
    tags: [consumed]
    text: Drink up and the years run backwards, taking their wrinkles with them. There is only the one cup.

  - key: bone-kantele
    name: Bone Kantele
    origin: book
    types: [Musical Instrument, Trinkets]
    wealth: 1
    tags: [caster]
    text: Somewhere a monstrous pike is missing its jaw. Strum it to Cast a Spell, once a scene.

  - key: bread-crumbs
    name: Bread Crumbs
    origin: book
    types: [Trinkets]
    wealth: 1
    tags: [consumed]
    text: >-
      Drop them as you go and you can retrace your steps, even through the Wild or the Fairy Court. Enough for
      one journey.

  - key: cap-of-darkness
    name: Cap of Darkness
    origin: book
    types: [Apparel]
    wealth: 2
    tags: [invisibility, worn]
    text: Tug it down over your ears and nobody can see you. Hold on to it in a high wind.

  - key: cap-of-knowledge
    name: Cap of Knowledge
    origin: book
    types: [Apparel]
    wealth: 2
    tags: [Wisdom +2, worn]
    text: Put it on, ask, and the answer is muttered into your ear. Add 2 to wisdom rolls when you consult it.

  - key: cloak-of-cobwebs
    name: Cloak of Cobwebs
    origin: book
    types: [Apparel, Trinkets]
    wealth: 1
    tags: [worn]
    text: >-
      It weighs no more than a breath and stops no blows at all. Wear it when you need to look as though
      fairies dressed you.

  - key: cloak-of-invisibility
    name: Cloak of Invisibility
    origin: book
    types: [Apparel]
    wealth: 2
    tags: [invisibility, worn]
    text: Swing it round your shoulders and stroll past the guards. You stay unseen until it comes off.

  - key: conjuring-bag
    name: Conjuring Bag
    origin: book
    types: [Artifacts]
    wealth: 3
    text: >-
      Need a ladder, a lasagne, a lawnmower? Have a rummage: size is no obstacle, but only mundane things come
      out.

  - key: courage-flask
    name: Courage Flask
    origin: book
    types: ["Potions, Edibles and Elixirs", Trinkets]
    wealth: 1
    tags: [Courage +1, consumed]
    text: One swig and your knees stop knocking. Add 1 to a single courage roll, and the flask is dry.

  - key: cursed-mirror-shards
    name: Cursed Mirror Shards
    origin: book
    types: [Oddities]
    wealth: 2
    tags: [worn]
    move: see-the-truth
    text: >-
      Set them in spectacles, or in your eye if you dare. Roll wisdom to See the Truth and learn someone's
      secrets, none of them pretty.

  - key: deaths-scythe
    name: Death's Scythe
    origin: book
    also_called: [Harvester of Souls]
    types: [Artifacts]
    wealth: 3
    tags: [caster]
    move: harvest-the-soul
    text: >-
      Its owner will want it back. Until then, Cast a Spell once a scene, or roll wisdom to Harvest the Soul
      of whoever the blade brushes.

  - key: disguise-skin
    name: Disguise Skin
    origin: book
    types: [Apparel, Trinkets]
    wealth: 1
    tags: [worn]
    text: Climb inside and the world sees something meek and woolly, however many teeth you have.

  - key: drink-me-potion
    name: Drink Me Potion
    origin: book
    types: ["Potions, Edibles and Elixirs", Trinkets]
    wealth: 1
    tags: [consumed]
    text: >-
      Do as the label says and down you go, until the mouse hole looks like a front door. One dose, and
      growing back is your own affair.

  - key: dwarf-crown
    name: Dwarf Crown
    origin: book
    types: [Jewelry, Trinkets]
    wealth: 1
    tags: [worn]
    text: Heavy, golden and known in every mine. Put it on and you are claiming the dwarves' throne.

  - key: eat-me-cake
    name: Eat Me Cake
    origin: book
    types: ["Potions, Edibles and Elixirs", Trinkets]
    wealth: 1
    tags: [consumed]
    text: Polish it off and up you shoot, past the lampshade and the rafters. Serves one, preferably outdoors.

  - key: elixir-of-life
    name: Elixir of Life
    origin: book
    types: ["Potions, Edibles and Elixirs"]
    wealth: 2
    tags: [consumed]
    text: >-
      Swallow the single shining dose and you will never grow old. It makes no promises about swords or buses.

  - key: enchanted-forest-wood
    name: Enchanted Forest Wood
    origin: book
    types: [Trinkets]
    wealth: 1
    tags: [consumed]
    text: >-
      This log giggles when you pick up the chisel. Carve it into one thing, a puppet perhaps, and that thing
      is alive.

  - key: enchanted-harp
    name: Enchanted Harp
    origin: book
    types: [Musical Instrument, Trinkets]
    wealth: 1
    text: >-
      Set it down and the music starts, no harpist required. That leaves your hands free while everyone
      listens.

  - key: enchanted-horse
    name: Enchanted Horse
    origin: book
    types: [Travel, Trinkets]
    wealth: 1
    text: Grab a fistful of golden mane and hang on. In a chase, bet on the horse.

  - key: enchanted-motor-car
    name: Enchanted Motor Car
    origin: book
    types: [Travel]
    wealth: 2
    tags: [teleport]
    text: >-
      Crank the handle, honk the horn, and you are parked three countries away. It picked up the knack from
      its passengers.

  - key: enchanted-tiara
    name: Enchanted Tiara
    origin: book
    types: [Armor, Jewelry]
    wealth: 2
    tags: [magical armor 1, worn]
    text: >-
      Goes with everything, including a brawl. While it is on your head, mundane weapons cannot seriously harm
      you.

  - key: enchanted-wood-axe
    name: Enchanted Wood Axe
    origin: book
    types: [Weapons]
    wealth: 2
    tags: [magical weapon 2, close]
    text: >-
      Oak, iron or bank vault: it is all kindling to this axe, once you are near enough to swing.

  - key: everfull-cup
    name: Everfull Cup
    origin: book
    types: [Trinkets]
    wealth: 1
    text: Ask for water and it brims; ask for wine and it brims again. Nobody at your table goes thirsty.

  - key: everfull-purse
    name: Everfull Purse
    origin: book
    also_called: [Pocket Full of Gold]
    types: [Oddities]
    wealth: 2
    text: Spend every last coin tonight. It will be fat again by breakfast.

  - key: excalibur
    name: Excalibur
    origin: book
    types: [Weapons]
    wealth: 2
    tags: [magical weapon 3, close]
    text: >-
      Arthur carried it, and he was not the only one. Draw it at close quarters and your foe is up against a
      legend.

  - key: fairy-armor
    name: Fairy Armor
    origin: book
    types: [Apparel, Armor]
    wealth: 2
    tags: [magical armor 2, worn]
    text: >-
      Some elf prince is going about in his shirt. Strap on his gleaming plate to blunt magical blows and
      shrug off mundane ones.

  - key: fairy-crown
    name: Fairy Crown
    origin: book
    types: [Jewelry, Trinkets]
    wealth: 1
    tags: [worn]
    text: Mundanes see a bit of hedge in your hair. Fairies see the mark of their kings and queens.

  - key: fairy-medicine
    name: Fairy Medicine
    origin: book
    types: ["Potions, Edibles and Elixirs", Trinkets]
    wealth: 1
    tags: [healing, consumed]
    text: Smear on the whole pot to restore all of one patient's hearts. It does nothing for grief.

  - key: fairy-ointment
    name: Fairy Ointment
    origin: book
    types: [Trinkets]
    wealth: 1
    tags: [consumed]
    text: A dab on each eye, and invisible things have nowhere left to hide. The jar holds one application.

  - key: fairy-sword
    name: Fairy Sword
    origin: book
    types: [Weapons]
    wealth: 2
    tags: [magical weapon 2, close]
    text: It looks as though a sneeze would snap it. Step in close and prove otherwise.

  - key: fairy-wand
    name: Fairy Wand
    origin: book
    types: [Wands]
    wealth: 2
    tags: [caster, far]
    text: Give the gilded twig a swish to Cast a Spell, once a scene, on anything you can see.

  - key: feather-of-aid
    name: Feather of Aid
    origin: book
    types: [Trinkets]
    wealth: 1
    tags: [consumed]
    text: >-
      In a tight spot, let the breeze take it and look up: griffins are coming to help. You do not get the
      feather back.

  - key: fish-flute
    name: Fish Flute
    origin: book
    types: [Musical Instrument, Trinkets]
    wealth: 1
    text: Dropped something in the sea? Pipe a few notes and an obliging fish goes down to fetch it.

  - key: flower-of-transformation
    name: Flower of Transformation
    origin: book
    types: [Trinkets, Wands]
    wealth: 1
    text: >-
      Brush its red petals against a frog, a swan or a statue. If they used to be someone else, they are
      themselves again.

  - key: flying-mortar
    name: Flying Mortar
    origin: book
    also_called: [Flying Umbrella]
    types: [Travel, Trinkets]
    wealth: 1
    text: Hop in, tuck up your knees and go rattling over the rooftops. Try not to pass Baba Yaga on the way.

  - key: glass-slippers
    name: Glass Slippers
    origin: book
    also_called: [Golden Slippers, Rose-Gilded Slippers]
    types: [Apparel, Trinkets]
    wealth: 1
    tags: [worn]
    text: >-
      They fit the Princess and nobody else, however hard the stepsisters shove. As proof of who you are, they
      beat a passport.

  - key: golden-arrow
    name: Golden Arrow
    origin: book
    types: [Trinkets]
    wealth: 1
    text: The prize every archer covets. Show it, and all know you for the finest shot there is.

  - key: golden-cap
    name: Golden Cap
    origin: book
    types: [Apparel]
    wealth: 2
    tags: [worn]
    wishes: {kind: order, count: 3}
    text: >-
      Put it on and give the winged monkeys an order. You get three; after that they answer only to its next
      owner.

  - key: golden-egg
    name: Golden Egg
    origin: book
    types: [Trinkets]
    wealth: 1
    text: Useless for omelettes, excellent for bargains. It is gold all the way through.

  - key: golden-fiddle
    name: Golden Fiddle
    origin: book
    types: [Musical Instrument, Trinkets]
    wealth: 1
    text: >-
      Put a bow to it and no other music in the room stands a chance. Bring it to any contest you need to win.

  - key: golden-key
    name: Golden Key
    origin: book
    types: [Trinkets]
    wealth: 1
    text: >-
      Palace, prison or penthouse: if it has a door, you can let yourself in.

  - key: great-book-of-records
    name: Great Book of Records
    origin: book
    types: [Artifacts]
    wealth: 3
    tags: [Wisdom +3]
    text: >-
      Whatever is going on, anywhere, the ink is drying on it now. Add 3 to wisdom rolls when you look
      something up.

  - key: green-axe
    name: Green Axe
    origin: book
    types: [Weapons]
    wealth: 2
    tags: [magical weapon 3, close]
    text: >-
      Get within reach and one good swing parts a head from its shoulders. Check first that the owner cannot
      pick it back up.

  - key: horn-of-the-unicorn
    name: Horn of the Unicorn
    origin: book
    types: [Musical Instrument]
    wealth: 2
    tags: [healing]
    text: >-
      Bring it to a sickbed and the patient gets all their hearts back. Unlike a potion, it never runs out.

  - key: horn-of-waking
    name: Horn of Waking
    origin: book
    types: [Musical Instrument, Trinkets]
    wealth: 1
    text: One blast and the sleeper is up, be it a teenager or a dragon. It cannot rouse the dead.

  - key: jinni-lamp
    name: Jinni Lamp
    origin: book
    types: [Artifacts]
    wealth: 3
    tags: [wishes]
    text: >-
      Give it a polish and stand well back: one of the mightiest of all jinn awaits your orders. Each master
      gets three greater wishes at most.

  - key: jinni-ring
    name: Jinni Ring
    origin: book
    types: [Jewelry]
    wealth: 2
    tags: [wishes, worn]
    text: >-
      Wear it, rub it, and out comes a junior jinni, eager to serve. Still good for up to three greater wishes
      per master.

  - key: jungle-crown
    name: Jungle Crown
    origin: book
    types: [Jewelry, Trinkets]
    wealth: 1
    tags: [worn]
    text: It is how the Wild knows its rulers. Wear it among beasts and every eye turns your way.

  - key: kladenets
    name: Kladenets
    origin: book
    types: [Weapons]
    wealth: 2
    tags: [magical weapon 3, close]
    text: >-
      The sword of the old Russian champions. Let a foe come close and they learn why it is nicknamed after a
      snake.

  - key: knights-shield
    name: Knight's Shield
    origin: book
    types: [Armor]
    wealth: 2
    tags: [magical armor 1, worn]
    move: dragon-slayer
    text: >-
      Strap it to your arm and face the fire. It guards you as magical armor, and not even a dragon's breath
      can do you serious harm.

  - key: knights-sword
    name: Knight's Sword
    origin: book
    types: [Weapons]
    wealth: 2
    tags: [magical weapon 2, close]
    text: >-
      Standard issue at Camelot, and still without a speck of rust. Made for settling matters face to face.

  - key: lamp-of-seven-kingdoms
    name: Lamp of Seven Kingdoms
    origin: book
    types: [Trinkets]
    wealth: 1
    text: Put a match to it and midnight becomes noon, here and for six kingdoms round. Not one for sneaking.

  - key: large-cudgel
    name: Large Cudgel
    origin: book
    types: [Weapons]
    wealth: 2
    tags: [magical weapon 2, close]
    text: >-
      All knots and no manners. Get close and thump: the wood has magic enough to make it count.

  - key: little-black-casket
    name: Little Black Casket
    origin: book
    types: [Oddities]
    wealth: 2
    text: >-
      There is a dazzling hoard inside, enough to turn heads at any bargain. Someone has thoughtfully left the
      key with it.

  - key: little-fiddle
    name: Little Fiddle
    origin: book
    types: [Musical Instrument, Trinkets]
    wealth: 1
    tags: [caster]
    text: Scrape out a jig to Cast a Spell, once a scene. Paws will do, and cows may jump.

  - key: lordly-boots
    name: Lordly Boots
    origin: book
    types: [Apparel, Trinkets]
    wealth: 1
    tags: [worn]
    text: Pull them on and doormen assume you own the building. Your bank balance stays just as it was.

  - key: love-magnet
    name: Love Magnet
    origin: book
    types: [Oddities]
    wealth: 2
    text: >-
      Keep it about you and every stranger adores you on sight. That includes the ones you would rather avoid.

  - key: mad-hat
    name: Mad Hat
    origin: book
    types: [Apparel]
    wealth: 2
    tags: [caster, worn]
    text: >-
      Wear it to Cast a Spell once a scene, the sillier the better. There is no telling what you might pull
      out of it.

  - key: magic-beans
    name: Magic Beans
    origin: book
    types: [Trinkets]
    wealth: 1
    tags: [consumed]
    text: Well worth a cow. Sow them, just the once, and you can climb all the way to the Cloudlands.

  - key: magic-belt
    name: Magic Belt
    origin: book
    types: [Apparel, Artifacts]
    wealth: 3
    tags: [caster, worn]
    wishes: {kind: lesser}
    text: >-
      Fasten the jewelled clasp and say what you want. Once a scene it grants a lesser wish, as good as a
      strong hit on Cast a Spell.

  - key: magic-carpet
    name: Magic Carpet
    origin: book
    types: [Travel]
    wealth: 2
    tags: [teleport]
    text: Everyone sit down and name somewhere far away. You have arrived; please wipe your feet.

  - key: magic-dowsing-wand
    name: Magic Dowsing Wand
    origin: book
    types: [Trinkets, Wands]
    wealth: 1
    text: Think hard about what you are after and hold on with both hands. It tugs you in the right direction.

  - key: magic-garments
    name: Magic Garments
    origin: book
    types: [Apparel, Armor]
    wealth: 2
    tags: [magical armor 2, worn]
    text: >-
      All the safety of plate with none of the clanking. Dressed in these, you can shrug off mundane weapons
      and soften magical ones.

  - key: magic-glass-eye
    name: Magic Glass Eye
    origin: book
    types: [Trinkets]
    wealth: 1
    text: Press it to your brow and a hawk would envy you. Nothing is too small or too distant to make out.

  - key: magic-healing-herb
    name: Magic Healing Herb
    origin: book
    types: ["Potions, Edibles and Elixirs", Trinkets]
    wealth: 1
    tags: [healing, consumed]
    text: >-
      Chew the bitter sprig and all your hearts come back. For another, you will have to go foraging in the
      Wild.

  - key: magic-picture
    name: Magic Picture
    origin: book
    types: [Trinkets]
    wealth: 1
    text: Name a person or a place and the brushstrokes crawl about until you are looking at it.

  - key: magic-quills
    name: Magic Quills
    origin: book
    types: [Trinkets, Weapons]
    wealth: 1
    tags: [magical weapon 1, close, worn]
    text: >-
      Shrug on this prickly jacket and give it a shake: any foe nearby becomes a pincushion. Hugs are not
      advised.

  - key: magic-shears
    name: Magic Shears
    origin: book
    types: [Trinkets]
    wealth: 1
    text: >-
      Chains, bars, a castle gate: snip. You will never find the thing that blunts them.

  - key: magic-spyglass
    name: Magic Spyglass
    origin: book
    types: [Trinkets]
    wealth: 1
    text: Hunting for something? Put this to your eye, twist the curly brasswork, and there it is.

  - key: magic-stones
    name: Magic Stones
    origin: book
    types: [Oddities]
    wealth: 2
    text: >-
      Leave one by a door or slip it into a pocket. You can spot its gleam from miles off, and nobody else
      sees a thing.

  - key: magic-tar
    name: Magic Tar
    origin: book
    types: [Trinkets]
    wealth: 1
    tags: [consumed]
    text: >-
      Spread it where your quarry will tread, and even a giant stays put. The bucket holds one trap's worth.

  - key: miniature-chariot
    name: Miniature Chariot
    origin: book
    also_called: [Miniature Stagecoach]
    types: [Travel, Trinkets]
    wealth: 1
    text: Shake the reins and the mice are off along the skirting board in a blur. Tiny passengers only.

  - key: miracle-mallet
    name: Miracle Mallet
    origin: book
    types: [Artifacts]
    wealth: 3
    tags: [wishes]
    text: It would barely crack a nut, yet a swing of it grants a greater wish. Each owner gets three at most.

  - key: mirror-of-gazing
    name: Mirror of Gazing
    origin: book
    types: [Trinkets]
    wealth: 1
    text: Ask after anyone or anything, and your reflection steps aside to give you the view.

  - key: moon-cheese
    name: Moon Cheese
    origin: book
    types: ["Potions, Edibles and Elixirs", Trinkets]
    wealth: 1
    tags: [consumed]
    move: travelling-to-the-moon
    text: One nibble and the night sky feels like home. Eat it up, and Cast a Spell can carry you to the Moon.

  - key: needle-sword
    name: Needle Sword
    origin: book
    types: [Trinkets, Weapons]
    wealth: 1
    tags: [magical weapon 1, close]
    text: Just right for a very small duellist, and big folk bleed from it all the same. Go for the ankles.

  - key: pan-pipes
    name: Pan Pipes
    origin: book
    types: [Musical Instrument]
    wealth: 2
    tags: [caster]
    text: Play to Cast a Spell, once a scene. The tune gets into heads and feet, and both do as they are told.

  - key: philosophers-stone
    name: Philosopher's Stone
    origin: book
    types: [Oddities]
    wealth: 2
    text: >-
      Bring it your old pipes and fishing weights, and take them away as gold. Explaining that to the bank is
      up to you.

  - key: pocket-watch
    name: Pocket Watch
    origin: book
    types: [Jewelry]
    wealth: 2
    tags: [worn]
    text: Wear it on your waistcoat and you can open a way into Wonderland. You will probably be late.

  - key: poisoned-apple
    name: Poisoned Apple
    origin: book
    types: ["Potions, Edibles and Elixirs", Trinkets]
    wealth: 1
    tags: [consumed]
    text: The glossiest one in the basket, and a bite of it kills. You get one chance to offer it.

  - key: poisoned-comb
    name: Poisoned Comb
    origin: book
    types: [Jewelry, Trinkets]
    wealth: 1
    tags: [worn]
    text: Such a pretty present. Whoever slides it into their hair is as good as dead.

  - key: powder-of-life
    name: Powder of Life
    origin: book
    types: [Oddities]
    wealth: 2
    tags: [consumed]
    text: >-
      Sprinkle it over a sofa, a scarecrow or a sawhorse, and say hello: it is alive. One shake is all you
      have.

  - key: protective-amulet
    name: Protective Amulet
    origin: book
    types: [Armor, Jewelry]
    wealth: 2
    tags: [magical armor 1, worn]
    text: >-
      Keep it round your neck and trouble glances off. Mundane weapons cannot seriously harm you, and magical
      ones hurt a little less.

  - key: pumpkin-coach
    name: Pumpkin Coach
    origin: book
    types: [Travel, Trinkets]
    wealth: 1
    text: Carries you to the ball, or the supermarket, in tremendous style. Smells faintly of soup.

  - key: rainbow
    name: Rainbow
    origin: book
    types: [Travel]
    wealth: 2
    tags: [teleport]
    text: Unroll it, step on, and step off wherever you fancy. No rain required.

  - key: ring-of-beauty
    name: Ring of Beauty
    origin: book
    types: [Jewelry]
    wealth: 2
    tags: [Courage +2, worn]
    text: Slip it on and you light up the room, and you know it. Add 2 to courage rolls when you let it shine.

  - key: ring-of-invisibility
    name: Ring of Invisibility
    origin: book
    types: [Jewelry]
    wealth: 2
    tags: [invisibility, worn]
    text: On your finger, you vanish; off it, you are back. Try not to get too fond of it.

  - key: ring-of-need
    name: Ring of Need
    origin: book
    types: [Jewelry, Trinkets]
    wealth: 1
    tags: [worn]
    text: >-
      Wear it and follow the pull. At the far end is your heart's dearest wish, which may come as a surprise.

  - key: roc-egg
    name: Roc Egg
    origin: book
    also_called: [Dragon Egg]
    types: [Trinkets]
    wealth: 1
    text: A prize to bargain with, if you can get it through the door. Its mother snacks on elephants.

  - key: rose-of-love
    name: Rose of Love
    origin: book
    types: [Wands]
    wealth: 2
    text: >-
      Tap someone with the bloom and they fall for you on the spot. What you do about that is the thorny part.

  - key: royal-chariot
    name: Royal Chariot
    origin: book
    types: [Travel]
    wealth: 2
    tags: [teleport]
    text: Monarchs do not sit in traffic. Step aboard and the far side of the world is a trumpet blast away.

  - key: sack-full-of-gems
    name: Sack Full of Gems
    origin: book
    types: [Trinkets]
    wealth: 1
    text: >-
      Rubies like plums, diamonds like doorknobs. Tip them out to sweeten a bargain, or to make a jeweller
      faint.

  - key: sampo
    name: Sampo
    origin: book
    types: [Artifacts]
    wealth: 3
    tags: [caster]
    move: great-fortune
    text: >-
      Mill, chest or compass, it looks different in every tale, and luck pours out of it. Start each session
      with 3 boons, and Cast a Spell once a scene.

  - key: seven-league-boots
    name: Seven League Boots
    origin: book
    also_called: [Seven League Hat, Seven League Ring, Shoes of Swiftness]
    types: [Apparel, Travel]
    wealth: 2
    tags: [teleport, worn]
    text: Left foot, next county; right foot, the coast. Take them off before popping to the kitchen.

  - key: shape-changing-belt
    name: Shape-Changing Belt
    origin: book
    types: [Apparel]
    wealth: 2
    tags: [worn]
    text: >-
      Buckle up and become any animal about as big as you are. A grown man might manage a stag, but never a
      flea.

  - key: sharp-sword
    name: Sharp Sword
    origin: book
    types: [Weapons]
    wealth: 2
    tags: [magical weapon 2, close]
    text: Does what it says, better than any whetstone could manage. Get close, and hold it by the blunt end.

  - key: silver-fly-wings
    name: Silver Fly Wings
    origin: book
    types: [Apparel, Travel, Trinkets]
    wealth: 1
    tags: [worn]
    text: Strap them on and take to the air, provided you are small enough to bathe in a teacup.

  - key: silver-knife
    name: Silver Knife
    origin: book
    types: [Trinkets, Weapons]
    wealth: 1
    tags: [magical weapon 1, close]
    text: >-
      Dainty enough for the dinner table. At arm's length its fairy edge goes straight through mundane armor.

  - key: silver-shoes
    name: Silver Shoes
    origin: book
    types: [Apparel, Travel]
    wealth: 2
    tags: [teleport, worn]
    text: Click your heels and name the place. Home is traditional, but anywhere will do.

  - key: singing-quilt
    name: Singing Quilt
    origin: book
    types: [Trinkets]
    wealth: 1
    text: >-
      Lay a finger on it and it bursts into song. Hopeless for sleeping under, splendid for catching burglars.

  - key: snow-sleigh
    name: Snow Sleigh
    origin: book
    types: [Travel, Trinkets]
    wealth: 1
    text: Wherever the snow lies, you skim along at a fearsome pace. Bring furs, and avoid the gritted roads.

  - key: swine-potion
    name: Swine Potion
    origin: book
    types: ["Potions, Edibles and Elixirs", Trinkets]
    wealth: 1
    tags: [stun, consumed]
    text: >-
      Tip the one dose into somebody's glass. They end up stunned but unhurt, with no idea where they live.

  - key: sword-in-the-stone
    name: Sword in the Stone
    origin: book
    types: [Weapons]
    wealth: 2
    tags: [magical weapon 2, close]
    move: draw-the-sword-from-stone
    text: >-
      Think you are the chosen one? Roll courage to Draw the Sword from Stone: a strong hit makes it yours,
      and a miss means no second try.

  - key: sword-of-stoning
    name: Sword of Stoning
    origin: book
    types: [Wands]
    wealth: 2
    tags: [close]
    text: It could not slice butter, and it does not need to. One tap makes a statue of anyone, for good.

  - key: timeless-tea-set
    name: Timeless Tea Set
    origin: book
    types: [Oddities]
    wealth: 2
    text: >-
      Pour a round and the clock loses its grip on everyone who sips. Teatime can dawdle, race or stand quite
      still.

  - key: treasure-map
    name: Treasure Map
    origin: book
    types: [Trinkets]
    wealth: 1
    text: X marks a hoard worth the trip. The snag is that X lies in another realm.

  - key: vorpal-sword
    name: Vorpal Sword
    origin: book
    types: [Weapons]
    wealth: 2
    tags: [magical weapon 4, close]
    text: Snicker-snack! If you can get near the monster, no hide is thick enough to save it.

  - key: walnut-shield
    name: Walnut Shield
    origin: book
    types: [Armor, Trinkets]
    wealth: 1
    tags: [magical armor 1]
    text: >-
      Half a nutshell with a fairy's blessing on it. Duck behind it and mundane weapons cannot seriously harm
      you.

  - key: wand-of-transformation
    name: Wand of Transformation
    origin: book
    also_called: [Silver Wand of Transformation]
    types: [Wands]
    wealth: 2
    tags: [close]
    text: Get near enough for a tap, and your enemy is a toad, a goat or a goose. It does not wear off.

  - key: whip-of-fox-and-snake-tails
    name: Whip of Fox and Snake Tails
    origin: book
    types: [Trinkets, Weapons]
    wealth: 1
    tags: [magical weapon 1, close]
    text: Half fur, half scales, all spite. Crack it at anyone who comes too near.

  - key: white-horse
    name: White Horse
    origin: book
    types: [Travel]
    wealth: 2
    tags: [teleport]
    text: >-
      Swing into the saddle and you are beyond the horizon before the first hoof lands. Ideal for last-minute
      rescues.

  - key: wishing-cap
    name: Wishing Cap
    origin: book
    types: [Apparel, Artifacts]
    wealth: 3
    tags: [wishes, worn]
    text: Put it on and choose your words with care. It holds up to three greater wishes for each wearer.

  - key: wishing-pill
    name: Wishing Pill
    origin: book
    types: ["Potions, Edibles and Elixirs"]
    wealth: 2
    tags: [consumed]
    wishes: {kind: greater, count: 1}
    text: Get it down and you have one greater wish. Have a glass of water ready, and your wording too.

  - key: wishing-well-water
    name: Wishing Well Water
    origin: book
    types: ["Potions, Edibles and Elixirs", Trinkets]
    wealth: 1
    tags: [caster, consumed]
    wishes: {kind: lesser}
    text: >-
      Gulp it down and ask for something modest. You get one lesser wish, as good as a strong hit on Cast a
      Spell.

  - key: wizards-staff
    name: Wizard's Staff
    origin: book
    types: [Wands, Weapons]
    wealth: 2
    tags: [magical weapon 3, far]
    text: Level it at anything in sight and the ground there erupts. Also handy on hills.

  - key: wooden-horse
    name: Wooden Horse
    origin: book
    types: [Travel]
    wealth: 2
    text: >-
      Only a nursery toy until you climb on and say giddy-up. Next moment you are a thousand miles from
      bedtime.

  - key: wooden-sword
    name: Wooden Sword
    origin: book
    types: [Weapons]
    wealth: 2
    tags: [magical weapon 2, close]
    text: Grown-ups smile when you wave it. They stop when it lands, for up close it outfights the real thing.
