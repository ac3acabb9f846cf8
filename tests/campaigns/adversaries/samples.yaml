# The rulebook's two sample adversaries: their names and figures, in our words.
- fairytale: Bluebeard
  alias: Mr. B
  need: envy
  wicked_plan: To outshine every other fairytale by killing Snow White in front of the whole internet.
  stakes: ["Is this the end of Snow White?", "Will the mundanes learn the truth?"]
  clock: [He buys into social media, His fan page for Snow White takes off, She is seized, She dies on air]
  methods:
    - name: FableUs Inc.
      category: goblins
      type: normal-servants
      description: An ordinary media firm, which he owns and has set to making her famous.
      cast:
        - {name: Jack Jones, note: Runs the firm}
        - {name: Marketing drones}
        - {name: Developers}
        - {name: Corporate lawyers}
        - {name: The Page, note: "Enchanted, and awake"}
        - {name: Mr. B, note: Bluebeard himself}
      move: {name: Social Takedown, stat: cunning, text: Scheme against the page., strong: It sinks for good., weak: It sinks for a while.}
      clock: [He buys the firm, The page goes up, Goblins get the marketing jobs, Their stunts draw a crowd]
    - name: Warehouse B
      category: imprisonment
      type: dungeons
      description: A shed at the docks, for her and for anybody who meddles.
      cast: [{name: Goblin jailors}, {name: Goblin tactical squad}]
      move: {name: Breakout, stat: brawn, text: Strain at your chains., strong: "Free, with a key for the rest.", weak: "Free, if you run."}
      clock: [The lease is signed, The squad tails her, They pounce, She is in chains]
    - name: Murder
      category: mayhem
      type: beheading
      description: Both in costume, he will unmask and swing the axe for her followers to see.
      cast: [{name: Bluebeard}, {name: Snow White}]
      clock: [A teaser goes out, Then a clip of the captive, Then one of the grindstone, The axe falls]
- fairytale: Rose Red
  need: conquest
  wicked_plan: To ride a farmyard rising into power, over the bodies of Mayor Belle and Sheriff Aladdin if need be.
  stakes: ["Do the mayor and the sheriff live?", "Who flocks to her?"]
  clock: [The rising is organised, It is armed, The attack is planned, The city is stormed]
  methods:
    - name: Browny Pig
      category: spy
      type: ordinary-citizen
      description: He is in town to see how well it is guarded.
      cast: [{name: Browny Pig}]
      move: {name: Secret Cover, stat: cunning, text: Ask what brings him here., strong: He gives up his mistress or his errand., weak: "He says he was made to come, or bolts."}
      clock: [He comes to town, He befriends somebody important, He gets nosy, He finds a weak spot]
    - name: Talking Animals
      category: goblins
      type: angry-mob
      description: She has the farm seething.
      cast:
        - {name: Blacky Pig}
        - {name: Whitey Pig}
        - {name: Father Bear}
        - {name: Baby Bear}
        - {name: Mother Bear}
        - {name: Shere Khan}
        - {name: Golden Goose}
        - {name: Chicken Little}
        - {name: Mr. Toad}
        - {name: Baloo}
      move: {name: Avoid Capture, stat: courage, text: Lie low while they hunt., strong: "Safe for now, and one of them is a friend.", weak: One of them finds you.}
      clock: [A handful sign up, Half the farm is hers, Doubters are executed, Most of the farm is hers]
    - name: Modified Armaments
      category: mayhem
      type: arsenal
      description: Trusty John is being made to fit triggers for hooves.
      cast: [{name: Trusty John}]
      move: {name: Salvage a Weapon, stat: wisdom, text: Rummage in the armoury., strong: "Weapon 4, or magical weapon 2.", weak: "Weapon 2, or magical weapon 1."}
      clock: [Guns are collected, John is taken, The refitting is well along, Every rebel is armed]
    - name: Cursed Chains
      category: imprisonment
      type: magical-geas
      description: The Forest Witch sold them to her.
      cast: [{name: The Forest Witch}]
      move: {name: Freedom, stat: cunning, text: Work at anybody's geas., strong: It breaks., weak: Only a loophole will do.}
