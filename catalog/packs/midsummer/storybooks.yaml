storybooks:
  - key: child
    name: Child
    origin: house
    origin_note: The name is the book's; stat lines, suggestions, starting items and improvements are ours.
    text: >-
      Everyone you ever played with grew up, and you have been nine for centuries. You know every gap in every
      fence, and nobody suspects a face like yours.
    best_stat: cunning
    moves:
      - eternal-child
      - borrow-something
      - disobedient
      - friends
      - impulsive
      - play-hide-and-seek
      - repetitive
      - stay-out-of-harms-way
    signature_move: eternal-child
    fairytale_move: when-we-were-small
    stat_lines:
      - {name: Scamp, courage: 1, brawn: -1, cunning: 2, wisdom: 1}
      - {name: Daredevil, courage: 2, brawn: 0, cunning: 2, wisdom: -1}
      - {name: Playground Terror, courage: 0, brawn: 1, cunning: 2, wisdom: 0}
      - {name: Old Soul, courage: 1, brawn: -1, cunning: 1, wisdom: 2}
    true_names:
      - Peter Pan
      - Alice
      - Gretel
      - Hansel
      - Pinocchio
      - Little Red Riding Hood
      - Goldilocks
      - Dorothy Gale
      - Gerda
      - Kintarō
      - Mowgli
      - Ivashko
    aliases: [Pete Pannell, Alice Underhill, Greta Crumb, Woody Fibbs, Scarlett Hood, Dot Kansas]
    descriptions:
      - Scabbed knees and a gap-toothed grin
      - A red coat two sizes too big
      - Pockets that clink and wriggle
      - Very old eyes in a very young face
      - Jam on one cuff, soot on the other
      - Ringlets and an innocent look
      - Barefoot in all weathers
      - A school uniform from the wrong century
    mundane_lives:
      - The new kid at school, yet again
      - Foster child with a very thick file
      - Ruler of the morning paper round
      - Child star of cereal adverts
      - Runaway living in a museum
      - Playground dealer in sweets
    starting_items:
      - bread-crumbs
      - drink-me-potion
      - eat-me-cake
      - enchanted-forest-wood
      - treasure-map
      - moon-cheese
      - wooden-sword
      - wooden-horse
      - silver-shoes
      - pocket-watch
    improvements:
      - {key: raise-cunning, label: Cunning +1, effects: [{type: stat, stat: cunning}]}
      - {key: raise-courage, label: Courage +1, effects: [{type: stat, stat: courage}]}
      - {key: raise-wisdom, label: Wisdom +1, effects: [{type: stat, stat: wisdom}]}
      - key: own-move
        label: A move from your storybook
        pick: &own {question: "Which move?", among: own-moves, effects: [{type: learn}]}
      - {key: second-own-move, label: Another move from your storybook, pick: *own}
      - key: other-move
        label: A move from another storybook
        pick: &other {question: "Which move?", among: other-moves, effects: [{type: learn}]}
      - {key: second-other-move, label: One more from another storybook, pick: *other}
      - key: special
        label: A hideout, and a gang to go with it
        text: A small band of lost children.
        effects:
          - type: follower
            name: Lost children
            goal: Never go home to bed.
            size: small-band

  - key: domestic-animal
    name: Domestic Animal
    origin: house
    origin_note: The name is the book's; stat lines, suggestions, starting items and improvements are ours.
    text: >-
      You have run rings round farmers, millers and kings, all from the warm spot by the stove. These days you
      are expected to wear a collar and keep your opinions to yourself.
    best_stat: cunning
    moves:
      - talking-animal
      - elusive
      - golden
      - servant
      - talk-in-circles
      - simple-at-heart
      - slow-but-steady
      - strange
    signature_move: talking-animal
    fairytale_move: back-on-the-farm
    stat_lines:
      - {name: Barnyard Schemer, courage: 0, brawn: 0, cunning: 2, wisdom: 1}
      - {name: Alley Swaggerer, courage: 1, brawn: 1, cunning: 2, wisdom: -1}
      - {name: Hearthside Sage, courage: 0, brawn: -1, cunning: 2, wisdom: 2}
      - {name: Faithful Friend, courage: 2, brawn: 1, cunning: 0, wisdom: 0}
    true_names:
      - Puss in Boots
      - The Little Red Hen
      - Chanticleer
      - Henny Penny
      - The Third Little Pig
      - Falada
      - The Ugly Duckling
      - Toto
      - The Bremen Donkey
      - Sivka-Burka
      - Shippeitarō
      - Big Billy Goat Gruff
    aliases: [Mr Wellington, Penny Fowler, Brick Bacon, Don Key, Billy Bridges, Sid Cygnet]
    descriptions:
      - Immaculate whiskers
      - One torn ear and a swagger
      - Feathers forever ruffled
      - A collar with five different names on it
      - Round, pink and pleased about it
      - Grey muzzle, knowing look
      - Better dressed than the owner
      - A bell that never rings by accident
    mundane_lives:
      - Bookshop cat who does the accounts
      - Star of the petting zoo
      - Internet sensation with an agent
      - Airport sniffer dog
      - Pet of six households at once
      - Beach donkey near retirement
    starting_items:
      - lordly-boots
      - little-fiddle
      - golden-egg
      - sack-full-of-gems
      - disguise-skin
      - moon-cheese
      - antique-pistol
      - everfull-purse
      - seven-league-boots
    improvements:
      - {key: raise-cunning, label: Cunning +1, effects: [{type: stat, stat: cunning}]}
      - {key: raise-courage, label: Courage +1, effects: [{type: stat, stat: courage}]}
      - {key: raise-wisdom, label: Wisdom +1, effects: [{type: stat, stat: wisdom}]}
      - {key: own-move, label: A move from your storybook, pick: *own}
      - {key: second-own-move, label: Another move from your storybook, pick: *own}
      - {key: other-move, label: A move from another storybook, pick: *other}
      - {key: second-other-move, label: One more from another storybook, pick: *other}
      - key: special
        label: Some friends from the farm move in
        text: A small band of loud animals.
        effects:
          - type: follower
            name: The farmyard band
            goal: Make it big in town.
            size: small-band

  - key: fairy
    name: Fairy
    origin: house
    origin_note: The name is the book's; stat lines, suggestions, starting items and improvements are ours.
    text: >-
      You bless cradles, sour milk and dance until the dew falls. People should listen very carefully when you
      offer a deal, and they never do.
    best_stat: wisdom
    moves:
      - fairy-geas
      - immaterial
      - fairy-dust
      - fairy-magic
      - nimble
      - place-a-glamour
      - royal-fairy-magic
      - under-a-geas
    signature_move: fairy-geas
    fairytale_move: under-the-hill
    stat_lines:
      - {name: Godmother, courage: 1, brawn: -1, cunning: 1, wisdom: 2}
      - {name: Mischief-Maker, courage: 0, brawn: -1, cunning: 2, wisdom: 2}
      - {name: Old as the Hills, courage: 0, brawn: 1, cunning: 0, wisdom: 2}
      - {name: Spitfire, courage: 1, brawn: 0, cunning: 2, wisdom: 0}
    true_names:
      - Titania
      - Oberon
      - Puck
      - Tinker Bell
      - Queen Mab
      - The Fairy Godmother
      - The Fairy with Turquoise Hair
      - Peri Banu
      - Mélusine
      - Yuki-onna
      - Ariel
      - The Sugar Plum Fairy
    aliases: [Tania Summers, Robin Goodman, Belle Tinker, Fay Godwin, Mabel Dreaming, Perry Winkle]
    descriptions:
      - Sheds glitter on every chair
      - Wings folded under a raincoat
      - Smells of rain and honeysuckle
      - Feet that never quite touch the pavement
      - Eyes that change with the season
      - A laugh like distant bells
      - Twinkly, plump and faintly alarming
      - A shadow that arrives late
    mundane_lives:
      - Wedding planner with a midnight curfew
      - Contract lawyer who loves small print
      - Florist with nothing ever out of season
      - Dentist who pays the patients
      - Midwife who gives odd presents
      - Nightclub host nobody can leave
    starting_items:
      - cloak-of-cobwebs
      - fairy-crown
      - fairy-medicine
      - fairy-ointment
      - pumpkin-coach
      - silver-knife
      - fairy-wand
      - fairy-sword
      - rose-of-love
      - rainbow
    improvements:
      - {key: raise-wisdom, label: Wisdom +1, effects: [{type: stat, stat: wisdom}]}
      - {key: raise-cunning, label: Cunning +1, effects: [{type: stat, stat: cunning}]}
      - {key: raise-courage, label: Courage +1, effects: [{type: stat, stat: courage}]}
      - {key: own-move, label: A move from your storybook, pick: *own}
      - {key: second-own-move, label: Another move from your storybook, pick: *own}
      - {key: other-move, label: A move from another storybook, pick: *other}
      - {key: second-other-move, label: One more from another storybook, pick: *other}
      - key: special
        label: The Court grants you a wand
        text: A signature Fairy Wand.
        effects:
          - type: item
            key: fairy-wand
            signature: true

  - key: hero
    name: Hero
    origin: house
    origin_note: The name is the book's; stat lines, suggestions, starting items and improvements are ours.
    text: >-
      You left home with a crust and no plan, and by teatime the giant was dead. It has always worked out so
      far, so why start thinking ahead now?
    best_stat: courage
    moves:
      - brave-hearted
      - familiar-with-magic
      - handy-with-trinkets
      - leader
      - shield-another
      - steadfast
      - superstitious
      - trust-to-luck
    fairytale_move: how-i-won-it
    stat_lines:
      - {name: Giant-Killer, courage: 2, brawn: 1, cunning: 1, wisdom: -1}
      - {name: Lucky Third Child, courage: 2, brawn: -1, cunning: 1, wisdom: 1}
      - {name: Champion, courage: 2, brawn: 2, cunning: -1, wisdom: 0}
      - {name: Chancer, courage: 1, brawn: 0, cunning: 2, wisdom: 0}
    true_names:
      - Jack the Giant Killer
      - Aladdin
      - Hua Mulan
      - Momotarō
      - Sinbad
      - Robin Hood
      - Molly Whuppie
      - The Brave Little Tailor
      - Ivan the Fool
      - Morgiana
      - Māui
      - Askeladden
    aliases: [Jack Bean, Al Lampard, Rob Sherwood, Taylor Sevens, Momo Peach, Morgan Jarman]
    descriptions:
      - A grin that has started fights
      - Boots worn through with walking
      - A different story for every scar
      - Straw in the hair, holes in the pockets
      - Borrowed coat, borrowed sword
      - Smaller than the songs suggest
      - A nose broken more than once
      - Half asleep until the screaming starts
    mundane_lives:
      - Firefighter with too many medals
      - Bike courier who knows every shortcut
      - Lottery winner, broke again
      - Stunt double
      - High-rise window cleaner
      - Market trader with a van full of bargains
    starting_items:
      - magic-beans
      - belt-of-bragging
      - golden-arrow
      - enchanted-harp
      - courage-flask
      - treasure-map
      - sharp-sword
      - seven-league-boots
      - cap-of-darkness
      - magic-carpet
    improvements:
      - {key: raise-courage, label: Courage +1, effects: [{type: stat, stat: courage}]}
      - {key: raise-brawn, label: Brawn +1, effects: [{type: stat, stat: brawn}]}
      - {key: raise-cunning, label: Cunning +1, effects: [{type: stat, stat: cunning}]}
      - {key: own-move, label: A move from your storybook, pick: *own}
      - {key: second-own-move, label: Another move from your storybook, pick: *own}
      - {key: other-move, label: A move from another storybook, pick: *other}
      - {key: second-other-move, label: One more from another storybook, pick: *other}
      - key: special
        label: A sword worthy of the ballad
        text: A signature Sharp Sword.
        effects:
          - type: item
            key: sharp-sword
            signature: true

  - key: magician
    name: Magician
    origin: house
    origin_note: The name is the book's; stat lines, suggestions, starting items and improvements are ours.
    text: >-
      Kings once climbed mountains to ask your advice. You still have a marvel up each sleeve, and only you
      know which one is done with mirrors.
    best_stat: wisdom
    moves:
      - charlatan
      - force-a-bargain
      - magical-blood
      - powerful
      - summoner
      - transform-into-an-animal
      - wise
      - wonderworker
    fairytale_move: as-i-foresaw
    stat_lines:
      - {name: Star-Reader, courage: 1, brawn: -1, cunning: 1, wisdom: 2}
      - {name: Hedge Witch, courage: 0, brawn: 1, cunning: 0, wisdom: 2}
      - {name: Storm-Caller, courage: 2, brawn: 0, cunning: -1, wisdom: 2}
      - {name: Humbug, courage: 1, brawn: -1, cunning: 2, wisdom: 1}
    true_names:
      - Merlin
      - Baba Yaga
      - Circe
      - Glinda
      - The Wizard of Oz
      - Morgan le Fay
      - Prospero
      - Väinämöinen
      - Ceridwen
      - Abe no Seimei
      - Frau Holle
      - Jiang Ziya
    aliases: [Merle Ambrose, Barbara Yeager, Linda Goode, Ozzie Green, Morgan Lafferty, Cissy Hogg]
    descriptions:
      - Eyebrows still growing back
      - A cardigan stitched with stars
      - Ink-black fingertips
      - A beard with something nesting in it
      - Bent double but quick as a ferret
      - Silk gloves and a stage whisper
      - Smells of woodsmoke and thunder
      - Looks younger every year
    mundane_lives:
      - Conjuror at birthday parties
      - Late-night pharmacist
      - Professor nobody remembers hiring
      - Horoscope columnist, never wrong
      - Keeper of a shop that moves about
      - The only one who can fix the office printer
    starting_items:
      - flying-mortar
      - magic-glass-eye
      - magic-picture
      - bone-kantele
      - swine-potion
      - magic-dowsing-wand
      - wizards-staff
      - blasting-wand
      - cap-of-knowledge
      - powder-of-life
    improvements:
      - {key: raise-wisdom, label: Wisdom +1, effects: [{type: stat, stat: wisdom}]}
      - {key: raise-cunning, label: Cunning +1, effects: [{type: stat, stat: cunning}]}
      - {key: raise-courage, label: Courage +1, effects: [{type: stat, stat: courage}]}
      - {key: own-move, label: A move from your storybook, pick: *own}
      - {key: second-own-move, label: Another move from your storybook, pick: *own}
      - {key: other-move, label: A move from another storybook, pick: *other}
      - {key: second-other-move, label: One more from another storybook, pick: *other}
      - key: special
        label: A familiar adopts you
        text: Clever, loyal and rude.
        effects:
          - type: follower
            name: A familiar
            goal: Be proved right.
            magical: true

  - key: prince
    name: Prince
    origin: house
    origin_note: The name is the book's; stat lines, suggestions, starting items and improvements are ours.
    text: >-
      Show you a tower and you are halfway up it before anyone mentions the stairs. You may have lost the
      kingdom and spent a while as a frog, but the smile still works.
    best_stat: courage
    moves:
      - royalty
      - brave-danger
      - break-the-spell
      - charm-another
      - cursed-form
      - foolish
      - grant-true-loves-first-kiss
      - wise-through-others
    signature_move: royalty
    starting_moves: 3
    fairytale_move: the-rescue
    stat_lines:
      - {name: Dragon-Botherer, courage: 2, brawn: 2, cunning: 0, wisdom: -1}
      - {name: Heartbreaker, courage: 2, brawn: 0, cunning: 1, wisdom: 0}
      - {name: True of Heart, courage: 2, brawn: 1, cunning: -1, wisdom: 1}
      - {name: Brooding Beast, courage: 1, brawn: 2, cunning: -1, wisdom: 1}
    true_names:
      - Prince Charming
      - The Frog Prince
      - The Beast
      - Ivan Tsarevich
      - Prince Ahmed
      - The Nutcracker
      - Prince Siegfried
      - The Happy Prince
      - Prince Lindworm
      - Făt-Frumos
      - Sang Thong
      - Pwyll
    aliases: [Charlie Manning, Freddie Pond, Rex Kingsley, Ivan Tsarr, Nat Cracker, Adam Thorne]
    descriptions:
      - A jaw made for coins
      - Hair that finds its own breeze
      - Slightly webbed fingers
      - A splendid uniform, fraying at the cuffs
      - Thorn scratches that never fade
      - Shaggy, huge and beautifully mannered
      - Bows to bus drivers
      - Sad eyes and perfect teeth
    mundane_lives:
      - Lifeguard at the local pool
      - Three-time star of a dating show
      - Shoe shop assistant, still looking
      - Riding instructor
      - Heir to a bankrupt hotel
      - Paramedic known for the kiss of life
    starting_items:
      - enchanted-horse
      - feather-of-aid
      - flower-of-transformation
      - horn-of-waking
      - ring-of-need
      - magic-spyglass
      - knights-sword
      - knights-shield
      - white-horse
      - kladenets
    improvements:
      - {key: raise-courage, label: Courage +1, effects: [{type: stat, stat: courage}]}
      - {key: raise-brawn, label: Brawn +1, effects: [{type: stat, stat: brawn}]}
      - {key: raise-wisdom, label: Wisdom +1, effects: [{type: stat, stat: wisdom}]}
      - {key: own-move, label: A move from your storybook, pick: *own}
      - {key: second-own-move, label: Another move from your storybook, pick: *own}
      - {key: other-move, label: A move from another storybook, pick: *other}
      - {key: second-other-move, label: One more from another storybook, pick: *other}
      - key: special
        label: Your old guard finds you
        text: A small band, with a captain.
        effects:
          - type: follower
            name: The royal guard
            goal: Restore you to the throne.
            size: small-band
            has_leader: true
            weapon: 2
            armor: 1

  - key: princess
    name: Princess
    origin: house
    origin_note: The name is the book's; stat lines, suggestions, starting items and improvements are ours.
    text: >-
      You have been poisoned, locked up and made to scrub floors, and you outlasted everyone who did it. Crown
      or no crown, when you speak the room goes quiet and the sparrows take notes.
    best_stat: wisdom
    moves:
      - royalty
      - a-friend-to-animals
      - command
      - create-beauty
      - cursed-fate
      - fabulously-wealthy
      - summon
      - world-famous
    signature_move: royalty
    starting_moves: 3
    fairytale_move: the-night-of-the-ball
    stat_lines:
      - {name: Born to Rule, courage: 1, brawn: 0, cunning: 0, wisdom: 2}
      - {name: Tower Escapee, courage: 2, brawn: -1, cunning: 0, wisdom: 2}
      - {name: Teller of Tales, courage: 0, brawn: -1, cunning: 2, wisdom: 2}
      - {name: Kitchen-Hardened, courage: 2, brawn: 1, cunning: 0, wisdom: 0}
    true_names:
      - Snow White
      - Cinderella
      - Briar Rose
      - Rapunzel
      - Scheherazade
      - Kaguya-hime
      - Ye Xian
      - Vasilisa the Beautiful
      - Ozma
      - Tấm
      - Savitri
      - The Little Mermaid
    aliases: [Bianca Frost, Ella Ashby, Rose Napper, Zelda Towers, Sherry Knight, Marina Shaw]
    descriptions:
      - Regal even in rubber gloves
      - A plait that needs its own bus seat
      - Trailed by hopeful pigeons
      - Always missing one shoe
      - Pillow creases and perfect poise
      - A faint glow of moonlight
      - Ball gown, bovver boots
      - A sweet voice and a stare like steel
    mundane_lives:
      - Boss of a cleaning firm
      - Night nurse at a sleep clinic
      - Vet with a very full waiting room
      - Podcaster famous for cliffhangers
      - Hairdresser on the top floor
      - Mattress tester, impossible to please
    starting_items:
      - glass-slippers
      - pumpkin-coach
      - singing-quilt
      - magic-picture
      - magic-healing-herb
      - magic-shears
      - enchanted-tiara
      - ring-of-beauty
      - magic-garments
      - royal-chariot
    improvements:
      - {key: raise-wisdom, label: Wisdom +1, effects: [{type: stat, stat: wisdom}]}
      - {key: raise-courage, label: Courage +1, effects: [{type: stat, stat: courage}]}
      - {key: raise-cunning, label: Cunning +1, effects: [{type: stat, stat: cunning}]}
      - {key: own-move, label: A move from your storybook, pick: *own}
      - {key: second-own-move, label: Another move from your storybook, pick: *own}
      - {key: other-move, label: A move from another storybook, pick: *other}
      - {key: second-other-move, label: One more from another storybook, pick: *other}
      - key: special
        label: Your fairy godmother gets in touch
        text: She means well.
        effects:
          - type: follower
            name: A fairy godmother
            goal: See you happy if it kills you.
            weapon: 2
            magical: true

  - key: villain
    name: Villain
    origin: house
    origin_note: The name is the book's; stat lines, suggestions, starting items and improvements are ours.
    text: >-
      You had the best lines and the best clothes, and somehow they got the happy ending. This time you are on
      their side, honestly, for as long as it suits you.
    best_stat: cunning
    moves:
      - deceitful-and-backstabbing
      - curse
      - fearsome
      - hard-to-kill
      - master
      - owner-of-an-infamous-weapon
      - possessed-of-a-magical-workshop
      - scheming
    signature_move: deceitful-and-backstabbing
    fairytale_move: my-side-of-the-story
    stat_lines:
      - {name: Mastermind, courage: 0, brawn: 0, cunning: 2, wisdom: 1}
      - {name: Cut-Throat, courage: 1, brawn: 1, cunning: 2, wisdom: -1}
      - {name: Poisoner, courage: 0, brawn: -1, cunning: 2, wisdom: 2}
      - {name: Ogre at Heart, courage: 1, brawn: 2, cunning: 0, wisdom: 0}
    true_names:
      - The Evil Queen
      - Captain Hook
      - Bluebeard
      - The Wicked Witch of the West
      - The Queen of Hearts
      - Koschei the Deathless
      - The Snow Queen
      - The Sheriff of Nottingham
      - Louhi
      - Shuten-dōji
      - The White Bone Demon
      - Carabosse
    aliases: [Regina Glass, Jim Crook, Mr Indigo, Wanda West, Queenie Hart, Kostya Lively]
    descriptions:
      - A smile that stops below the eyes
      - Black velvet on the hottest day
      - One glove that never comes off
      - Checks every mirror in passing
      - A beard of an unsettling shade
      - Makes the houseplants wilt
      - Apple cheeks and sharp little teeth
      - A laugh that has clearly been rehearsed
    mundane_lives:
      - Landlord of half the street
      - Founder of a beauty empire
      - Traffic warden who loves the work
      - Judge on a talent show
      - Chair of the school governors
      - Debt collector with lovely manners
    starting_items:
      - poisoned-apple
      - poisoned-comb
      - mirror-of-gazing
      - bloody-key
      - snow-sleigh
      - whip-of-fox-and-snake-tails
      - cursed-mirror-shards
      - sword-of-stoning
      - wand-of-transformation
      - antique-pistol
    improvements:
      - {key: raise-cunning, label: Cunning +1, effects: [{type: stat, stat: cunning}]}
      - {key: raise-brawn, label: Brawn +1, effects: [{type: stat, stat: brawn}]}
      - {key: raise-wisdom, label: Wisdom +1, effects: [{type: stat, stat: wisdom}]}
      - {key: own-move, label: A move from your storybook, pick: *own}
      - {key: second-own-move, label: Another move from your storybook, pick: *own}
      - {key: other-move, label: A move from another storybook, pick: *other}
      - {key: second-other-move, label: One more from another storybook, pick: *other}
      - key: special
        label: A monster of your very own
        text: Its bite is a magical weapon 4.
        effects:
          - type: follower
            name: A pet monster
            goal: Be fed.
            weapon: 4
            magical: true

  - key: wee-one
    name: Wee One
    origin: house
    origin_note: The name is the book's; stat lines, suggestions, starting items and improvements are ours.
    text: >-
      A staircase is an expedition and the cat is a dragon, so you have been a hero since breakfast. Let the
      big folk overlook you: it is how you get in everywhere.
    best_stat: courage
    moves:
      - tiny
      - affinity-with-earth
      - hide-in-plain-sight
      - magical-birth
      - mount
      - mundane-marvels
      - small-troubles
      - speak-loudly
    signature_move: tiny
    fairytale_move: in-the-giants-pocket
    stat_lines:
      - {name: Needle Knight, courage: 2, brawn: 1, cunning: 0, wisdom: 0}
      - {name: Keyhole Burglar, courage: 2, brawn: -1, cunning: 2, wisdom: 0}
      - {name: Acorn Philosopher, courage: 2, brawn: -1, cunning: 0, wisdom: 2}
      - {name: Under-Hill Tinkerer, courage: 0, brawn: 0, cunning: 2, wisdom: 1}
    true_names:
      - Tom Thumb
      - Thumbelina
      - Issun-bōshi
      - Hop-o'-My-Thumb
      - Rumpelstiltskin
      - Patufet
      - Nils Holgersson
      - The Steadfast Tin Soldier
      - Tom Tit Tot
      - Garbancito
      - King Laurin
      - Sukunabikona
    aliases: [Tom Little, Lina Small, Izzy Inch, Minnie Tulip, Mr R. Stilton, Arthur Pint]
    descriptions:
      - An acorn cap at a rakish tilt
      - Dressed from a doll's wardrobe
      - A surprisingly enormous voice
      - Beard tucked into belt
      - Dusted with pollen
      - A thimble helmet, much dented
      - Always standing on something
      - Cross as a wasp and about as big
    mundane_lives:
      - Watch repairer who works from inside
      - Locksmith with no need of tools
      - Sole resident of a model village
      - Voice on the radio
      - Night shift at the cobbler's
      - Finder of rings lost down drains
    starting_items:
      - needle-sword
      - walnut-shield
      - silver-fly-wings
      - miniature-chariot
      - dwarf-crown
      - eat-me-cake
      - magic-stones
      - seven-league-boots
      - little-black-casket
      - cap-of-darkness
    improvements:
      - {key: raise-courage, label: Courage +1, effects: [{type: stat, stat: courage}]}
      - {key: raise-cunning, label: Cunning +1, effects: [{type: stat, stat: cunning}]}
      - {key: raise-wisdom, label: Wisdom +1, effects: [{type: stat, stat: wisdom}]}
      - {key: own-move, label: A move from your storybook, pick: *own}
      - {key: second-own-move, label: Another move from your storybook, pick: *own}
      - {key: other-move, label: A move from another storybook, pick: *other}
      - {key: second-other-move, label: One more from another storybook, pick: *other}
      - key: special
        label: Your cousins come out of the wainscot
        text: A plentiful band, and all tiny.
        effects:
          - type: follower
            name: The wainscot cousins
            goal: Borrow everything.
            size: plentiful-band
            weapon: 0

  - key: wild-animal
    name: Wild Animal
    origin: house
    origin_note: The name is the book's; stat lines, suggestions, starting items and improvements are ours.
    text: >-
      You are the reason people were told to stay on the path. Now the forest is a car park and dinner comes
      in a bin, but your teeth are as big as ever.
    best_stat: brawn
    moves:
      - wild-at-heart
      - animal-royalty
      - glamoured
      - maneater
      - the-mold
      - poisonous
      - roar
      - speak-intentions
    signature_move: wild-at-heart
    fairytale_move: the-old-hunt
    stat_lines:
      - {name: Big and Bad, courage: 1, brawn: 2, cunning: 1, wisdom: -1}
      - {name: Lord of the Forest, courage: 1, brawn: 2, cunning: -1, wisdom: 1}
      - {name: Silent Stalker, courage: 0, brawn: 2, cunning: 1, wisdom: 0}
      - {name: Trickster, courage: 0, brawn: 0, cunning: 2, wisdom: 1}
    true_names:
      - The Big Bad Wolf
      - Reynard the Fox
      - Anansi
      - Shere Khan
      - Baloo
      - The Cowardly Lion
      - Sun Wukong
      - Sang Kancil
      - The Firebird
      - Mother Bear
      - Coyote
      - Kaa
    aliases: [B. B. Wolfe, Ray Fox, Nancy Webb, Leo Trembley, Ursula Oates, Cher Kahn]
    descriptions:
      - Yellow eyes in the headlights
      - Burrs, mud and magnificent fur
      - Far too many teeth
      - A tail the overcoat cannot hide
      - Moves without a sound
      - A growl you feel in your ribs
      - Feathers like a house on fire
      - Still wearing a grandmother's nightcap
    mundane_lives:
      - Zoo exhibit with a spare key
      - Bouncer who is never argued with
      - Demolition contractor
      - The beast in all those blurry photos
      - Team mascot, no costume needed
      - Park ranger on the night shift
    starting_items:
      - disguise-skin
      - jungle-crown
      - magic-quills
      - magic-healing-herb
      - magic-tar
      - roc-egg
      - pan-pipes
      - shape-changing-belt
      - horn-of-the-unicorn
    improvements:
      - {key: raise-brawn, label: Brawn +1, effects: [{type: stat, stat: brawn}]}
      - {key: raise-cunning, label: Cunning +1, effects: [{type: stat, stat: cunning}]}
      - {key: raise-courage, label: Courage +1, effects: [{type: stat, stat: courage}]}
      - {key: own-move, label: A move from your storybook, pick: *own}
      - {key: second-own-move, label: Another move from your storybook, pick: *own}
      - {key: other-move, label: A move from another storybook, pick: *other}
      - {key: second-other-move, label: One more from another storybook, pick: *other}
      - key: special
        label: A territory, and a pack to hold it
        text: A small band, with an elder.
        effects:
          - type: follower
            name: The pack
            goal: Keep what is ours.
            size: small-band
            has_leader: true
            weapon: 2
