realm_books:
  - key: the-wild
    name: The Wild
    origin: house
    origin_note: &lacking The Other Realms book is one that we lack, so only the name is the rulebook's.
    text: The wood that every mother warned of. It was here before the first axe, and it has kept the handle.
    true_names: [Brocéliande, The Wildwood, Myrkviðr, Arden, The Thrice-Ninth Forest, The Unfelled]
    descriptions:
      - Trunks as wide as churches
      - Green twilight at noon
      - Paths that close behind you
      - Snow that has never been trodden
      - A smell of rain, moss and fox
      - Far too many stars
      - Rivers that nobody has named
      - A hush, as if you had interrupted
    inhabitants:
      - Wolves, with beautiful manners
      - Bears who keep house
      - Trees that move when it suits them
      - Ravens, trading in news
      - Lost children, thriving
      - Trolls in want of a bridge
      - Swans who used to be somebody's brothers
      - The beasts that are extinct at home
    powers:
      - Baba Yaga, wherever her house has wandered
      - The Green Man, asleep until spring
      - The First Wolf
      - The White Stag, who has never been caught
      - Father Frost, who asks if you are warm
      - Iron Hans, at the bottom of his pool
      - The Elder Mother
      - The Parliament of Owls
    gateways:
      - {name: One step off the path, way: way-in}
      - {name: The gap in the fence behind the allotments}
      - {name: A hollow oak in the city park}
      - {name: A trail of white pebbles by moonlight, way: way-out}
      - {name: An iron gate with no wall on either side, state: keyed, barred_by: Bloody Key}
      - {name: The troll's bridge, state: warded, barred_by: The troll}
      - {name: The old drove road, state: blocked, barred_by: A hundred years of briars}
    moves: [call-of-the-wild, stray-from-the-path, live-off-the-land]
    improvements:
      - {key: crumbs, label: Learn what the birds will not eat, unlocks: follow-the-breadcrumbs}
      - {key: pelt, label: Grow into your other skin, personal: true, unlocks: tooth-and-pelt}
      - key: wolf
        label: Be adopted by a wolf
        personal: true
        effects: [{type: follower, name: A grey wolf, goal: To keep this odd cub alive, weapon: 2}]
      - {key: spring, label: "Drink at the first spring: everybody regains every heart", effects: [{type: heal}]}
      - {key: power, label: Wake something old, discovers: powers}
      - {key: gateway, label: Find another gateway, discovers: gateways}

moves:
  - key: call-of-the-wild
    name: Call of the Wild
    kind: realm
    origin: house
    origin_note: The rulebook gives its name, and says that it marks experience. The rest is ours.
    text: Something under the trees knows your older name. When you follow your instinct against your better judgement, claim experience.
    uses: [{label: I answered the call, claim: true, effects: [{type: experience}]}]

  - key: stray-from-the-path
    name: Stray from the Path
    kind: realm
    origin: house
    origin_note: *lacking
    text: Nothing worth finding was ever on the path. Say what you are looking for, and go in.
    roll:
      adds: [courage]
      strong:
        text: You find it, and come to know the wood a little better. The realm marks experience again.
        effects: [{type: realm-experience}]
      weak:
        text: You find it, and something with large eyes finds you.

  - key: live-off-the-land
    name: Live Off the Land
    kind: realm
    origin: house
    origin_note: *lacking
    text: Once a scene, forage for your supper. If it is made of gingerbread, keep walking.
    roll:
      adds: [brawn, wisdom]
      limits: [{per: scene}]
      strong:
        text: Berries, honey and a dry bed. Regain 2 hearts.
        effects: [{type: heal, amount: 2}]
      weak:
        text: Regain 1 heart. It was somebody's porridge, and they will be back.
        effects: [{type: heal, amount: 1}]

  - key: follow-the-breadcrumbs
    name: Follow the Breadcrumbs
    kind: realm
    origin: house
    origin_note: *lacking
    text: You did leave a trail, didn't you?
    roll:
      adds: [cunning]
      strong:
        text: The trees thin, and there are the street lamps of the mundane world.
        effects: [{type: go-home}]
      weak:
        text: You reach the mundane world through the thorns. Take 1 harm.
        effects: [{type: go-home}, {type: harm, to: self, fixed: 1}]

  - key: tooth-and-pelt
    name: Tooth and Pelt
    kind: realm
    origin: house
    origin_note: *lacking
    text: What big teeth you have. While you are here, you have weapon 3 and armor 1.
    tags: [weapon 3, armor 1]
