ready_choices:
  - key: the-road-splits-which-way
    name: The road splits. Which way?
    origin: house
    gentle: true
    options:
      - Over the wobbly bridge
      - Through the whispering wood

  - key: there-are-three-doors-which-do-you-open
    name: There are three doors. Which do you open?
    origin: house
    gentle: true
    options:
      - The tiny one
      - The warm one
      - The one that says Not This One

  - key: somebody-is-crying-and-you-are-already-late
    name: Somebody is crying, and you are already late.
    origin: house
    gentle: true
    options:
      - Stop and see who it is
      - Hurry on

  - key: the-giant-is-asleep-on-the-key
    name: The giant is asleep on the key.
    origin: house
    gentle: true
    options:
      - Tickle him
      - Wake him and ask nicely
      - Wait for him to roll over

  - key: who-gets-the-last-piece-of-cake
    name: Who gets the last piece of cake?
    origin: house
    gentle: true
    options:
      - The hungry guard
      - Your tired friend
      - You

  - key: how-will-you-cross-the-lake
    name: How will you cross the lake?
    origin: house
    gentle: true
    options:
      - Ride the grumpy swan
      - Borrow the leaky teacup
      - Walk the long way around

  - key: the-peddler-will-give-you-one-thing
    name: The peddler will give you one thing.
    origin: house
    gentle: true
    options:
      - A map that fibs on Tuesdays
      - A jar of daylight
      - A whistle that calls somebody

  - key: you-are-invited-to-the-antagonists-party
    name: You are invited to the antagonist's party.
    origin: house
    gentle: true
    options:
      - Go as yourself
      - Go in disguise
      - Sneak in by the kitchen

  - key: the-guards-are-coming
    name: The guards are coming!
    origin: house
    gentle: true
    options:
      - Hide
      - Run
      - Pretend to be in charge

  - key: you-broke-it-and-nobody-saw
    name: You broke it, and nobody saw.
    origin: house
    gentle: true
    options:
      - Own up
      - Try to mend it
      - Tiptoe away

  - key: a-door-home-stands-open-for-one-minute
    name: A door home stands open, for one minute.
    origin: house
    gentle: false
    options:
      - Go through, alone
      - Stay, and watch it close

  - key: the-ferryman-wants-paying
    name: The ferryman wants paying.
    origin: house
    gentle: false
    options:
      - Your happiest memory
      - Your voice, until dawn
      - A favor, to be named later

  - key: there-is-time-to-warn-only-one
    name: There is time to warn only one.
    origin: house
    gentle: false
    options:
      - The village that took you in
      - The friend who walked out on you

  - key: the-prisoner-says-that-he-has-changed
    name: The prisoner says that he has changed.
    origin: house
    gentle: false
    options:
      - Unlock the cage
      - Leave him there

  - key: the-crown-would-let-you-fix-everything
    name: The crown would let you fix everything.
    origin: house
    gentle: false
    options:
      - Put it on
      - Break it
      - Give it to a companion
