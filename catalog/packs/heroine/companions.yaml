ready_companions:
  - key: sir-reginald-crumb
    name: Sir Reginald Crumb
    origin: house
    gentle: true
    look: A mouse in thimble armor
    talent: Can squeeze in anywhere
    flaw: Challenges everything to a duel
    reason: She is the first person ever to call him sir
    trouble: He is stuck in a jam jar

  - key: drizzle
    name: Drizzle
    origin: house
    gentle: true
    look: A rain cloud the size of a pillow
    talent: Can be fog, snow or a rainbow
    flaw: Cries at everything, indoors too
    reason: She did not put up an umbrella
    trouble: The other clouds have blown on without her

  - key: mrs-oddsock
    name: Mrs. Oddsock
    origin: house
    gentle: true
    look: A sheep who knitted herself
    talent: Can knit a ladder, a boat or a disguise
    flaw: Unravels when she worries
    reason: That child needs a scarf
    trouble: Her loose end is caught on a gate a mile back

  - key: ember
    name: Ember
    origin: house
    gentle: true
    look: A dragon no bigger than a teapot
    talent: Lights lamps and makes perfect toast
    flaw: Hiccups sparks at the worst moments
    reason: She thinks that he is quite big enough
    trouble: He has been put to work as a kettle

  - key: tock
    name: Tock
    origin: house
    gentle: true
    look: A tall brass butler with a key in his back
    talent: Remembers everything that he has ever heard
    flaw: Runs down in the middle of a sentence
    reason: She said please
    trouble: He has not been wound for ninety years

  - key: little-hilda
    name: Little Hilda
    origin: house
    gentle: true
    look: A giant, aged six
    talent: Can lift a house, and put it back
    flaw: Cannot whisper
    reason: She has always wanted a big sister
    trouble: She is hiding behind a very thin tree, and nobody has come to seek

  - key: captain-puddle
    name: Captain Puddle
    origin: house
    gentle: true
    look: A duck with a wooden sword and a paper hat
    talent: Can sail anything that floats
    flaw: Never admits to being lost
    reason: Every ship needs a first mate
    trouble: His crew has flown south

  - key: footnote
    name: Footnote
    origin: house
    gentle: true
    look: A bookworm in tiny spectacles
    talent: Can read any language
    flaw: Eats the last page
    reason: She looks like the start of a good story
    trouble: His book is about to be shut

  - key: moss
    name: Moss
    origin: house
    gentle: true
    look: A stone lion with a robin's nest in his mane
    talent: Nothing can push him over
    flaw: Falls asleep in any patch of sun
    reason: She scratched the itch behind his ear
    trouble: He has forgotten what he was told to guard

  - key: glimmer
    name: Glimmer
    origin: house
    gentle: true
    look: A fallen star in borrowed boots
    talent: Shines in the darkest places
    flaw: Cannot hide, and does not see why she should
    reason: The heroine once made a wish on her
    trouble: She cannot jump high enough to get home

  - key: nobodys-shadow
    name: Nobody's Shadow
    origin: house
    gentle: false
    look: A thin gray shape with nobody in front of it
    talent: Slides under doors and listens
    flaw: Copies whoever seems strongest
    reason: She noticed it
    trouble: It fades a little more each noon

  - key: vesper
    name: Vesper
    origin: house
    gentle: false
    look: A fox in a dead king's coat
    talent: Can talk anyone into anything
    flaw: Has already been paid to betray her
    reason: She trusted him, and nobody does that
    trouble: The hunt is one field away

  - key: marrow
    name: Marrow
    origin: house
    gentle: false
    look: A skeleton with beautiful manners
    talent: Cannot be hurt any further
    flaw: Forgets that other people can
    reason: She reminds him of his daughter
    trouble: Crows have made off with his left hand

  - key: thistle
    name: Thistle
    origin: house
    gentle: false
    look: A runaway soldier made of thorns
    talent: Knows the way into the antagonist's house
    flaw: Hurts whoever gets close
    reason: She bandaged him, and it cost her
    trouble: His old regiment has orders to burn him
