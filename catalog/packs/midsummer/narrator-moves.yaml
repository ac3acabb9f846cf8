narrator_moves:
  - key: separate-them
    name: Separate them
    origin: book
    part: {type: separate}
    text: The train doors close with only half the party aboard.

  - key: kidnap-them
    name: Kidnap them
    origin: book
    part: {type: condition, condition: Kidnapped, separates: true}
    text: A sack, a van, and somebody wakes up in a gingerbread cellar.

  - key: introduce-a-mystery
    name: Introduce a mystery
    origin: book
    text: Leave one glass slipper in the fridge, and wonder about it along with them.

  - key: throw-someone-into-the-fire
    name: Throw someone into the fire
    origin: book
    text: Pick whoever looks most comfortable and send the troll through their wall.

  - key: show-something-wicked-that-is-happening
    name: Show something wicked that is happening
    origin: book
    text: Across the square, the children are all following a man with a flute.

  - key: show-something-wicked-that-will-happen
    name: Show something wicked that will happen
    origin: book
    text: Ripples cross the tea, one for each approaching footstep.

  - key: announce-a-wicked-consequence-of-their-actions
    name: Announce a wicked consequence of their actions
    origin: book
    text: >-
      Name the price before they act: yes, they can pick the rose, and the Beast will know.

  - key: steal-something-from-them
    name: Steal something from them
    origin: book
    part: {type: steal}
    text: >-
      A magpie makes off with the very thing they need, though nothing they could not be themselves without.

  - key: trade-blows
    name: Trade blows
    origin: book
    part: {type: trade-blows}
    text: They got near enough to hit the ogre, so the ogre gets a swing too.

  - key: harm-someone
    name: Harm someone
    origin: book
    part: {type: harm, weapon: 2}
    text: You warned them about that branch, and now it snaps and hearts are lost.

  - key: ask-them-for-a-bargain
    name: Ask them for a bargain
    origin: book
    part: {type: bargain}
    text: The pawnbroker has just what they need, and wonders what they would give for it.

  - key: offer-them-a-bargain
    name: Offer them a bargain
    origin: book
    part: {type: bargain}
    text: A smiling stranger can fix everything by morning, for one small favour.

  - key: trigger-their-curse
    name: Trigger their curse
    origin: book
    part: {type: curse}
    text: Midnight starts to strike at the worst possible moment.

  - key: make-their-move-a-bane
    name: Make their move a bane
    origin: book
    text: The love charm works beautifully, on the wrong person.

  - key: end-the-scene-and-start-a-new-scene
    name: End the scene (and start a new scene)
    origin: book
    part: {type: scene}
    text: >-
      That is settled, so turn the page: dawn, the docks, and who is there?

  - key: make-an-adversary-move
    name: Make an Adversary move
    origin: book
    part: {type: clock}
    text: Look over your adversary's methods and let their spies, spells or goblins off the leash.
