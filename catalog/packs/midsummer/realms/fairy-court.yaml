realm_books:
  - key: fairy-court
    name: Fairy Court
    origin: house
    origin_note: &lacking The Other Realms book is one that we lack, so only the name is the rulebook's.
    text: The dancing has not stopped in nine hundred years. Mind your manners, count your fingers, and eat nothing.
    true_names: [Elfhame, Tír na nÓg, Avalon, Annwn, The Hollow Hills, The Summer Country]
    descriptions:
      - It is always the last hour of dusk
      - Halls roofed with living roots
      - Blossom and fruit on the same bough
      - Music from just beyond the next room
      - Gold that is dead leaves by morning
      - One night here is a year at home
      - Not a scrap of iron anywhere
      - Frost on one side of every path
    inhabitants:
      - Tall courtiers who cannot lie, and never need to
      - Brownies who take thanks as an insult
      - Changelings, sent back and sulking
      - Mortal fiddlers who came for one tune
      - Pookas, in any shape but a helpful one
      - White hounds with red ears
      - Redcaps, kept for the door
      - Will-o'-the-wisps, who carry the post
    powers:
      - Titania, who is not speaking to Oberon
      - Oberon, who started it
      - Queen Mab, keeper of the dreams
      - Puck, on nobody's errand but his own
      - The Master of the Wild Hunt
      - The Thirteenth Godmother, still uninvited
      - True Thomas, the court's one honest man
      - The Clerk of Promises
    gateways:
      - {name: A ring of toadstools on the bowling green}
      - {name: Nine times widdershins round the old hill, way: way-in}
      - {name: "The last bus, one stop past the end of the line", way: way-in}
      - {name: "The first cockcrow, if you are listening for it", way: way-out}
      - {name: A little door in the hawthorn, state: keyed, barred_by: Golden Key}
      - {name: The ford at Carterhaugh, state: warded, barred_by: A knight who asks three questions}
      - {name: The Queen's own stair, state: blocked, barred_by: A railway laid across it in cold iron}
    moves: [born-of-the-fairy-court, call-upon-the-fae, join-the-dance]
    improvements:
      - {key: road, label: Learn where the roads come out, unlocks: take-the-bonny-road}
      - {key: seat, label: Be given a seat at the high table, personal: true, unlocks: a-seat-at-the-high-table}
      - key: gift
        label: "Accept a gift with no strings that you can see: a Golden Key"
        personal: true
        effects: [{type: item, key: golden-key}]
      - {key: toast, label: "Be toasted by the whole court: 2 boons each", effects: [{type: boons, amount: 2}]}
      - {key: power, label: Catch the eye of another power, discovers: powers}
      - {key: gateway, label: Find another gateway, discovers: gateways}

moves:
  - key: born-of-the-fairy-court
    name: Born of the Fairy Court
    kind: realm
    origin: house
    origin_note: The rulebook gives its name, and says that it changes boons. The rest is ours.
    text: Every tale has a cradle here, and somebody who leaned over it. Once a session, say who blessed yours, and gain 2 boons.
    uses:
      - {label: Claim my birthright, asks: "Who blessed your cradle?", limits: [{per: session}], effects: [{type: boons, amount: 2}]}

  - key: call-upon-the-fae
    name: Call upon the Fae
    kind: realm
    origin: house
    origin_note: The rulebook gives its name, and says that it picks results. The rest is ours.
    text: Put out a saucer of cream and say a name three times. Somebody always comes.
    roll:
      adds: [popularity]
      strong:
        text: They are delighted to be asked. Pick 2.
        pick:
          question: What do the fae do for you?
          count: 2
          options: &favours
            - {key: luck, label: Bend your luck, text: Gain 1 boon., effects: [{type: boons, amount: 1}]}
            - {key: mend, label: Stitch you up with cobweb, text: Regain 1 heart., effects: [{type: heal, amount: 1}]}
            - key: guide
              label: Lend you a guide
              text: Until the scene ends.
              effects: [{type: follower, name: A sprite, goal: To be elsewhere by supper, weapon: 0, lasts: scene}]
            - {key: gossip, label: Tell you something that they should not}
      weak:
        text: They come, and take their time about it. Pick 1.
        pick: {question: "What do the fae do for you?", options: *favours}

  - key: join-the-dance
    name: Join the Dance
    kind: realm
    origin: house
    origin_note: *lacking
    text: All the court's business is done in three-four time. Getting in is easy.
    roll:
      adds: [courage]
      strong:
        text: You partner just whom you wished, and bow out on the beat. Take +2 to your next Tell a Tall Tale.
        effects: [{type: edge, move: tell-a-tall-tale, amount: 2}]
      weak:
        text: You have your word with them, but the tune will not let go for nothing.
        pick:
          question: What do you leave on the floor?
          options:
            - {key: feet, label: The soles of your feet, text: Take 1 harm., effects: [{type: harm, to: self, fixed: 1}]}
            - {key: time, label: Rather more time than you thought}

  - key: take-the-bonny-road
    name: Take the Bonny Road
    kind: realm
    origin: house
    origin_note: *lacking
    text: Not the narrow road, nor the broad one, but the one that winds through the ferns. It goes home, eventually.
    roll:
      adds: [wisdom]
      strong:
        text: You step out into the mundane world, and the kettle is still warm.
        effects: [{type: go-home}]
      weak:
        text: You reach the mundane world, but part of you is still listening for the music.
        effects: [{type: go-home}, {type: condition, name: Elf-struck, kind: glamour, lasts: session}]

  - key: a-seat-at-the-high-table
    name: A Seat at the High Table
    kind: realm
    origin: house
    origin_note: *lacking
    text: Here, your say-so is a kind of magic. You can Cast a Spell, and with Popularity.
    grants: [cast-a-spell]
    swaps: [{move: cast-a-spell, stat: popularity}]
