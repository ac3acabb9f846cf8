method_categories:
  - key: spy
    name: Spy
    origin: inferred
    origin_note: The mechanical part of each move is our reading of it.
    text: Somebody or something is watching, and reports back.
    types:
      - {key: talking-animal, name: Talking Animal, impulse: "to jeer from a safe distance, and cringe up close"}
      - {key: ordinary-citizen, name: Ordinary Citizen, impulse: to beam at every secret let slip}
      - {key: magic-mirror, name: Magic Mirror, impulse: to answer exactly what was asked}
      - {key: crystal-ball, name: Crystal Ball, impulse: to send a spell after whoever it shows}
      - {key: stealth, name: Stealth, impulse: to find out where they are weak}
      - {key: gossip, name: Gossip, impulse: "to pass it on, a little bent"}
      - {key: the-wind, name: The Wind, impulse: to buffet people and tug at their clothes}
      - {key: men-in-black, name: Men in Black, impulse: to frighten with a show of force}
    moves:
      - key: spy-use-their-plan-against-them
        name: Use their plan against them
        text: It was a good plan, and the other side heard every word.
      - key: spy-be-waiting-in-their-home
        name: Be waiting in their home
        text: The kettle is warm, and somebody is in the good chair.
        part: {type: entrance}
      - key: spy-be-found-dead-as-a-warning
        name: Be found dead, as a warning
        text: The informer is on the doorstep, with a note pinned on.
        part: {type: slay}
      - key: spy-carry-a-magic-item-to-the-adversary
        name: Carry a magic item to the adversary
        text: It was on the shelf a moment ago.
        part: {type: steal}
      - key: spy-offer-one-a-deal-that-another-will-hate
        name: Offer one a deal that another will hate
        text: Generous terms, so long as their friend never hears of it.
        part: {type: bargain}
      - key: spy-set-off-a-curse
        name: Set off a curse
        text: The spy knows just which spindle to leave lying about.
        part: {type: curse}
      - key: spy-draw-their-eyes-with-something-deadly
        name: Draw their eyes with something deadly
        text: While they catch the falling piano, the real business is done.
        part: {type: harm, weapon: 2}
      - key: spy-strike-from-behind
        name: Strike from behind
        text: One floorboard creaks, too late.
        part: {type: harm, weapon: 2}
      - key: spy-drop-a-clue
        name: Drop a clue
        text: A feather, a glove, a ticket stub still damp.
      - key: spy-be-seen-watching
        name: Be seen watching
        text: The same figure, on a different rooftop.
    template:
      key: question-the-spy
      name: Question the Spy
      kind: custom
      origin: book
      text: Roll this the first time that you press the spy for answers.
      roll:
        adds: [cunning]
        strong:
          text: The spy cracks, and the narrator picks how far.
          pick:
            question: What slips out?
            by: narrator
            options:
              - {key: master, label: Whom they serve}
              - {key: purpose, label: What they came for}
        weak:
          text: The spy wavers, and the narrator picks which way.
          pick:
            question: What does the spy do?
            by: narrator
            options:
              - {key: a-master, label: "Admits to a master, and names none"}
              - {key: flees, label: Bolts for a hiding place}

  - key: sorcery
    name: Sorcery
    origin: inferred
    origin_note: The mechanical part of each move is our reading of it.
    text: The adversary's own magic, which may be felt long before they are seen.
    types:
      - {key: enchantment, name: Enchantment, impulse: to dog its victim with bad luck}
      - {key: wishes, name: Wishes, impulse: to possess all that there is}
      - {key: transformation, name: Transformation, impulse: to name a price for changing them back}
      - {key: poison, name: Poison, impulse: to send them to sleep}
      - {key: bargain, name: Bargain, impulse: to make a weapon of what was paid}
      - {key: destroy, name: Destroy, impulse: to give fair warning first}
      - {key: control, name: Control, impulse: to work its magic where all can see}
    moves:
      - key: sorcery-change-somebodys-shape
        name: Change somebody's shape
        text: There is a frog in their coat, and nobody else.
        part: {type: condition, condition: Transformed, kind: transformation}
      - key: sorcery-lay-a-spell-on-somebody
        name: Lay a spell on somebody
        text: Three words, and a taste of pennies.
        part: {type: condition, condition: Bewitched, kind: spell, lasts: session}
      - key: sorcery-sow-a-place-with-traps
        name: Sow a place with traps
        text: Every third stair has teeth.
        part: {type: harm, weapon: 3}
      - key: sorcery-appear-from-nowhere
        name: Appear from nowhere
        text: No door opened, and yet here they are.
        part: {type: entrance}
      - key: sorcery-unmake-a-person-or-a-thing
        name: Unmake a person or a thing
        text: Where it stood there is a neat heap of salt.
        part: {type: slay}
      - key: sorcery-borrow-the-will-of-an-ally
        name: Borrow the will of an ally
        text: Their friend turns round, with somebody else's smile.
        part: {type: condition, condition: Enthralled, kind: spell, lasts: scene}
      - key: sorcery-send-somebody-to-sleep
        name: Send somebody to sleep
        text: A yawn, and the brambles start to grow.
        part: {type: condition, condition: Enchanted sleep, kind: spell, lasts: scene, stuns: true}
      - key: sorcery-shrug-off-all-but-your-one-weakness
        name: Shrug off all but your one weakness
        text: The sword goes in, and comes out as ribbon.
      - key: sorcery-throw-gold-about
        name: Throw gold about
        text: They buy the building rather than wait for the lift.
      - key: sorcery-curse-whoever-gives-offence
        name: Curse whoever gives offence
        text: One invitation went astray, and somebody must pay for it.
        part: {type: condition, condition: Cursed, kind: curse}
      - key: sorcery-show-what-you-can-do
        name: Show what you can do
        text: The river runs backwards for a minute, just to make a point.
      - key: sorcery-turn-their-move-back-on-them
        name: Turn their move back on them
        text: The arrow thinks better of it, and comes home.
      - key: sorcery-make-somebody-feel-small
        name: Make somebody feel small
        text: A pat on the head, and the wrong name.
    template:
      key: resist-the-spell
      name: Resist the Spell
      kind: custom
      origin: book
      text: If you can Cast a Spell yourself, roll this to throw off one of the adversary's.
      roll:
        adds: [wisdom]
        strong:
          text: It slides off you, and you recognise the hand behind it.
        weak:
          text: It slides off you.

  - key: disguise
    name: Disguise
    origin: inferred
    origin_note: The mechanical part of each move is our reading of it.
    text: The adversary wears another face for as long as the plan takes.
    types:
      - {key: lies, name: Lies, impulse: "to pass as a relative, lost for years"}
      - {key: old, name: Old, impulse: to seem frail and harmless}
      - {key: dead, name: Dead, impulse: to look on from afar}
      - {key: ally, name: Ally, impulse: to keep clear of those who know that face best}
      - {key: imperilled, name: Imperilled, impulse: to play for time}
      - {key: fearful, name: Fearful, impulse: to make people jump}
      - {key: advisor, name: Advisor, impulse: to counsel the wrong thing}
    moves:
      - key: disguise-lie-to-their-face
        name: Lie to their face
        text: All the better to see you with.
      - key: disguise-wilt-when-threatened
        name: Wilt when threatened
        text: Surely they would not strike a poor old pedlar.
      - key: disguise-talk-of-something-else
        name: Talk of something else
        text: What a question. Has everybody had cake?
      - key: disguise-hover-nearby-badly-muffled
        name: Hover nearby, badly muffled
        text: Collar up and brim down, on the hottest day of the year.
        part: {type: entrance}
      - key: disguise-slip-round-a-straight-question
        name: Slip round a straight question
        text: The answer is long, warm and about nothing.
      - key: disguise-vanish-when-cornered
        name: Vanish when cornered
        text: They are left holding an empty shawl.
        part: {type: separate}
      - key: disguise-feign-an-injury
        name: Feign an injury
        text: A cry, a stumble, and everybody glares at the hero.
      - key: disguise-set-them-against-each-other
        name: Set them against each other
        text: It is only right that you know what she said about you.
      - key: disguise-cost-them-a-friend
        name: Cost them a friend
        text: An old ally stops answering the door.
        part: {type: separate}
      - key: disguise-spread-terror-and-confusion
        name: Spread terror and confusion
        text: One whisper in a crowd, and the crowd does the rest.
        part: {type: condition, condition: Panicked, lasts: scene}
    template:
      key: question-the-disguise
      name: Question the Disguise
      kind: custom
      origin: book
      text: Roll this the first time that you doubt the face in front of you.
      roll:
        adds: [cunning]
        strong:
          text: You see just who is under it.
        weak:
          text: The face is false, though you cannot tell whose it hides.

  - key: goblins
    name: Goblins
    origin: inferred
    origin_note: The mechanical part of each move is our reading of it.
    text: Servants in numbers, with one idea among them. They need not be green.
    types:
      - {key: angry-mob, name: Angry Mob, impulse: to fall upon whoever it blames}
      - {key: winged-animals, name: Winged Animals, impulse: "to snatch things, and people, away"}
      - {key: insect-swarm, name: Insect Swarm, impulse: "to sting, and leave venom"}
      - {key: pack-of-beasts, name: Pack of Beasts, impulse: to rip and gnaw}
      - {key: ugly-children, name: Ugly Children, impulse: "to mock, and to spoil what is lovely"}
      - {key: normal-servants, name: Normal Servants, impulse: to sell out their master}
      - {key: puppets, name: Puppets, impulse: to do away with all that is made of flesh}
      - {key: thieves, name: Thieves, impulse: to make off with gold and magic}
      - {key: monstrous-beast, name: Monstrous Beast, impulse: "to bellow, and bar the way"}
      - {key: soldiers, name: Soldiers, impulse: to take the fight to somebody}
    moves:
      - key: goblins-storm-the-fairytale-city
        name: Storm the fairytale city
        text: Every bell in the quarter starts at once.
      - key: goblins-drag-somebody-off
        name: Drag somebody off
        text: A dozen small hands, and a sack.
        part: {type: condition, condition: Captured, separates: true}
      - key: goblins-bring-out-the-torches
        name: Bring out the torches
        text: It is a fine old house, and so very dry.
      - key: goblins-come-in-with-the-glass
        name: Come in with the glass
        text: Nobody has told them about doors.
        part: {type: entrance}
      - key: goblins-get-venom-into-somebody
        name: Get venom into somebody
        text: Only a scratch, but it is turning green.
        part: {type: condition, condition: Poisoned}
      - key: goblins-snatch-one-of-their-friends
        name: Snatch one of their friends
        text: A shoe drops out of the sky.
        part: {type: condition, condition: Carried off, separates: true}
      - key: goblins-spoil-what-they-love
        name: Spoil what they love
        text: Every rose in the garden has been bitten once.
      - key: goblins-be-right-behind-them
        name: Be right behind them
        text: That is not their own breath on their neck.
        part: {type: entrance}
      - key: goblins-hold-the-way
        name: Hold the way
        text: None shall pass, and there are plenty more to say so.
      - key: goblins-stand-watch-over-a-treasure
        name: Stand watch over a treasure
        text: It is in plain sight, under forty sleeping dogs.
      - key: goblins-gulp-somebody-down
        name: Gulp somebody down
        text: It is dark in here, and there is a grandmother.
        part: {type: condition, condition: Swallowed whole, separates: true}
      - key: goblins-lay-in-with-ordinary-arms
        name: Lay in with ordinary arms
        text: Crowbars, cleavers and half a brick.
        part: {type: harm, weapon: 2}
      - key: goblins-turn-out-their-pockets
        name: Turn out their pockets
        text: Held by the ankles, and shaken.
        part: {type: steal}
    template:
      key: escape-the-goblins
      name: Escape the Goblins
      kind: custom
      origin: book
      text: Roll this when you take to your heels with the goblins after you.
      roll:
        adds: [courage]
        strong:
          text: You are well ahead, and may pick what to do with your lead.
          pick:
            question: What do you do with your lead?
            options:
              - {key: escape, label: Get clean away}
              - {key: trap, label: Draw them into a trap}
        weak:
          text: You get away.

  - key: mayhem
    name: Mayhem
    origin: inferred
    origin_note: The mechanical part of each move is our reading of it.
    text: The particular havoc that this adversary is known for, and enjoys.
    types:
      - {key: arsenal, name: Arsenal, impulse: to heap up ever more weapons}
      - {key: contracted, name: Contracted, impulse: to kill whoever endangers the deal}
      - {key: murderous-secret, name: Murderous Secret, impulse: to let on that there is a secret}
      - {key: beheading, name: Beheading, impulse: to call for heads}
      - {key: cannibalism, name: Cannibalism, impulse: to shop for rare ingredients}
      - {key: transformation, name: Transformation, impulse: to finish off whoever was changed}
      - {key: burglary, name: Burglary, impulse: to smash what it finds}
      - {key: monstrous, name: Monstrous, impulse: to swallow in one bite}
      - {key: greed, name: Greed, impulse: to insist on presents}
      - {key: bomb, name: Bomb, impulse: to be heard ticking}
      - {key: assault, name: Assault, impulse: to swagger and threaten}
    moves:
      - key: mayhem-disarm-them
        name: Disarm them
        text: They reach for the hilt, and find a carrot.
        part: {type: steal}
      - key: mayhem-swing-something-enormous
        name: Swing something enormous
        text: The axe needs a room of its own.
        part: {type: harm, weapon: 4}
      - key: mayhem-hurt-whoever-has-found-you-out
        name: Hurt whoever has found you out
        text: They were told not to open that door.
        part: {type: harm, weapon: 3}
      - key: mayhem-invite-a-better-offer
        name: Invite a better offer
        text: Somebody is paying for this, but somebody else could pay more.
        part: {type: bargain}
      - key: mayhem-ready-your-tools-where-they-can-hear
        name: Ready your tools where they can hear
        text: From the next room, a whetstone.
      - key: mayhem-make-off-with-the-plumpest
        name: Make off with the plumpest
        text: Just hold out a finger, dear.
        part: {type: condition, condition: Kidnapped, separates: true}
      - key: mayhem-cook-and-relish-it
        name: Cook, and relish it
        text: The stew smells wonderful, and nobody has seen the postman.
      - key: mayhem-turn-somebody-small-and-helpless
        name: Turn somebody small and helpless
        text: A mouse, in a house with a cat.
        part: {type: condition, condition: Small and helpless, kind: transformation}
      - key: mayhem-ransack-their-home
        name: Ransack their home
        text: The porridge is eaten, the chair is broken, and something is gone.
        part: {type: steal}
      - key: mayhem-down-somebody-in-one-bite
        name: Down somebody in one bite
        text: Boots and all.
        part: {type: condition, condition: Swallowed whole, separates: true}
      - key: mayhem-laugh-off-a-blow-that-misses-your-weak-spot
        name: Laugh off a blow that misses your weak spot
        text: The heart is in an egg, and the egg is elsewhere.
      - key: mayhem-expect-a-present
        name: Expect a present
        text: It would be such a pity to come empty-handed.
        part: {type: bargain}
      - key: mayhem-show-them-the-fuse
        name: Show them the fuse
        text: It has been burning for some time.
        part: {type: clock}
      - key: mayhem-go-straight-for-somebody
        name: Go straight for somebody
        text: No speech and no trick, for once.
        part: {type: harm, weapon: 3}
    template:
      key: avoid-the-mayhem
      name: Avoid the Mayhem
      kind: custom
      origin: book
      text: Roll this when the havoc is upon you and you try to be elsewhere.
      roll:
        adds: [cunning]
        strong:
          text: You are clear with a moment in hand.
        weak:
          text: You are clear by a whisker, and something of yours is not.
          pick: {question: "What is left behind?", among: own-items, effects: [{type: discard}]}

  - key: imprisonment
    name: Imprisonment
    origin: inferred
    origin_note: The mechanical part of each move is our reading of it.
    text: Whoever is in the way is put somewhere, and kept there.
    types:
      - {key: magical-geas, name: Magical Geas, impulse: to make people do what they would not}
      - {key: magical-cave, name: Magical Cave, impulse: to dangle enchanted treasure}
      - {key: dungeons, name: Dungeons, impulse: to tell the prisoners everything}
      - {key: bargain, name: Bargain, impulse: to press gifts on its guest}
      - {key: servitude, name: Servitude, impulse: to forget that the servant is there}
      - {key: riddles, name: Riddles, impulse: to have an answer close to home}
      - {key: abandonment, name: Abandonment, impulse: to talk it over within earshot}
    moves:
      - key: imprisonment-pin-somebody-to-one-place
        name: Pin somebody to one place
        text: Every path out of the wood leads to the same stump.
        part: {type: condition, condition: Trapped}
      - key: imprisonment-bind-somebody-with-a-geas
        name: Bind somebody with a geas
        text: Not a word for seven years, and six shirts to sew.
        part: {type: condition, condition: Under a geas, kind: geas}
      - key: imprisonment-turn-the-key-on-somebody
        name: Turn the key on somebody
        text: A tower, a bolt, and footsteps going down.
        part: {type: condition, condition: Locked in, separates: true}
      - key: imprisonment-trade-their-wish-for-their-freedom
        name: Trade their wish for their freedom
        text: The father may go, if the daughter stays.
        part: {type: bargain}
      - key: imprisonment-turn-out-to-be-their-employer
        name: Turn out to be their employer
        text: It is all in the contract that they signed on Monday.
        part: {type: entrance}
      - key: imprisonment-put-a-riddle-in-the-terms
        name: Put a riddle in the terms
        text: Three guesses, and the debt is forgotten.
        part: {type: bargain}
      - key: imprisonment-maroon-somebody
        name: Maroon somebody
        text: The birds have had the breadcrumbs.
        part: {type: condition, condition: Stranded, separates: true}
      - key: imprisonment-take-their-friends-and-leave-a-trail
        name: Take their friends, and leave a trail
        text: An empty flat, and wet hoofprints.
        part: {type: condition, condition: Kidnapped, separates: true}
      - key: imprisonment-have-them-arrested-plausibly
        name: Have them arrested, plausibly
        text: Well, whose beanstalk is it?
        part: {type: condition, condition: In jail, separates: true}
      - key: imprisonment-give-them-a-familiar-cellmate
        name: Give them a familiar cellmate
        text: A voice from the top bunk says their True Name.
        part: {type: entrance}
    template:
      key: try-to-breakout
      name: Try to Breakout
      kind: custom
      origin: book
      text: Roll this when you put your shoulder to your prison.
      roll:
        adds: [brawn]
        strong:
          text: You are out, with a key that will free the rest.
        weak:
          text: You are out, but only running will keep you so.
