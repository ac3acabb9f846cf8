realm_books:
  - key: neverland
    name: Neverland
    origin: house
    origin_note: &lacking The Other Realms book is one that we lack, so only the name is the rulebook's.
    text: An island with all the adventures packed close together, and no dull bits in between. Bedtime has been abolished.
    true_names: [Neverland, The Never Never Land, The Isle of Not Yet, Second-to-the-Right, The Long Afternoon, Peter's Island]
    descriptions:
      - Shaped like the map in a child's head
      - A lagoon of colours with no names
      - All four seasons, a short walk apart
      - Ticking, somewhere in the reeds
      - Chimneys disguised as mushrooms
      - Gunpowder and jam on the breeze
      - Yesterday is hard to remember
      - The weather follows one boy's mood
    inhabitants:
      - Lost children, in order of height
      - Pirates who badly want a mother
      - Mermaids, who will splash you on purpose
      - Fairies with room for one feeling at a time
      - Shadows that have come unstitched
      - Never birds, nesting in hats
      - Beasts who hunt in a polite circle
      - Grown-ups in hiding, walking on their knees
    powers:
      - Peter, who has forgotten you
      - Captain Hook, a martyr to good form
      - The Crocodile
      - Tinker Bell, in a temper
      - Tiger Lily, the only one with a plan
      - Smee, who really runs the ship
      - The Eldest Mermaid
      - Whoever is being Wendy this year
    gateways:
      - {name: "Up past the stars, and on until breakfast"}
      - {name: Falling out of a pram, way: way-in}
      - {name: A paper boat on the Serpentine}
      - {name: Remembering your own address, way: way-out}
      - {name: The nursery window, state: blocked, barred_by: Bars put up by somebody who stopped waiting}
      - {name: The Jolly Roger's gangplank, state: warded, barred_by: A pirate who wants the password}
      - {name: The bottom drawer of the nursery chest, state: keyed, barred_by: Thimble}
    moves: [think-lovely-thoughts, make-believe, clap-your-hands]
    improvements:
      - {key: window, label: Remember that somebody left a window open, unlocks: fly-home-by-morning}
      - {key: captain, label: Be voted captain, personal: true, unlocks: captain-of-the-lost}
      - key: kiss
        label: "Be given a kiss: a Thimble, which may stop an arrow"
        personal: true
        effects: [{type: item, name: Thimble, wealth: 1, tags: [armor +1]}]
      - {key: treasure, label: "Dig up the treasure: 2 wealth each, for this session", effects: [{type: wealth, amount: 2}]}
      - {key: place, label: Dream up a new corner of the island, discovers: descriptions}
      - {key: gateway, label: Find another gateway, discovers: gateways}

moves:
  - key: think-lovely-thoughts
    name: Think Lovely Thoughts
    kind: realm
    origin: house
    origin_note: *lacking
    text: Tell the table one thing that makes you happy, and step off something high.
    roll:
      adds: [courage]
      asks: What is the thought?
      strong:
        text: You fly until the scene ends, and cannot help crowing. Gain 1 boon.
        effects: [{type: condition, name: Flying, kind: spell, lasts: scene}, {type: boons, amount: 1}]
      weak:
        text: You fly until the scene ends, at about the height of a cannon.
        effects: [{type: condition, name: Flying, kind: spell, lasts: scene}]

  - key: make-believe
    name: Make Believe
    kind: realm
    origin: house
    origin_note: *lacking
    text: Here a pretend dinner fills you and a pretend cutlass cuts, so long as nobody giggles.
    roll:
      adds: [cunning]
      asks: What are you pretending to have?
      strong:
        text: It is perfectly real until the session ends.
        effects: [{type: item, name: Something make-believe, tags: [weapon 2], lasts: session}]
      weak:
        text: It is real enough until the scene ends.
        effects: [{type: item, name: Something make-believe, tags: [weapon 2], lasts: scene}]

  - key: clap-your-hands
    name: Clap Your Hands
    kind: realm
    origin: house
    origin_note: *lacking
    text: Once a session, when somebody's light is going out, get the whole table to clap. They come round, and regain 1 heart.
    uses:
      - label: I do believe
        limits: [{per: session}]
        effects: [{type: rouse, to: target-or-self}, {type: heal, to: target-or-self, amount: 1}]

  - key: fly-home-by-morning
    name: Fly Home by Morning
    kind: realm
    origin: house
    origin_note: *lacking
    text: The hard part is wanting to.
    roll:
      adds: [wisdom]
      strong:
        text: You are in your own bed in the mundane world before anybody looks in.
        effects: [{type: go-home}]
      weak:
        text: You reach the mundane world, but the window shuts on your shadow.
        effects: [{type: go-home}, {type: condition, name: Shadowless, kind: curse}]

  - key: captain-of-the-lost
    name: Captain of the Lost
    kind: realm
    origin: house
    origin_note: *lacking
    text: Once a session, crow. A small band of lost children drops out of the trees, yours until the scene ends.
    uses:
      - label: Crow
        limits: [{per: session}]
        effects: [{type: follower, name: The lost children, goal: To be told a story, size: small-band, weapon: 2, lasts: scene}]
