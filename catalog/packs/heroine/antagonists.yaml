ready_antagonists:
  - key: the-duchess-of-hush
    name: The Duchess of Hush
    origin: house
    gentle: true
    look: A tall lady in felt slippers, with a finger to her lips
    plan: To lock every noise in a jar, so that she can have one good nap

  - key: king-mine
    name: King Mine
    origin: house
    gentle: true
    look: A very small king on a very large heap
    plan: To put his name on everything, and let nobody else touch it

  - key: the-tidy-witch
    name: The Tidy Witch
    origin: house
    gentle: true
    look: All elbows and apron, with a broom that growls
    plan: To sweep away whatever is out of place, starting with the forests

  - key: old-man-tomorrow
    name: Old Man Tomorrow
    origin: house
    gentle: true
    look: A yawning wizard in a dressing gown
    plan: To put off the sunrise, and birthdays, and everything else, until later

  - key: admiral-magpie
    name: Admiral Magpie
    origin: house
    gentle: true
    look: A glossy bird with a chest full of other people's medals
    plan: To steal the moon, and wear it

  - key: the-baron-of-beige
    name: The Baron of Beige
    origin: house
    gentle: true
    look: It is hard to remember what he looks like
    plan: To drain away the colors, so that nobody is more interesting than he is

  - key: princess-encore
    name: Princess Encore
    origin: house
    gentle: true
    look: A girl with nine crowns and no friends
    plan: To make it her birthday every day, and never let the guests go home

  - key: the-snow-uncle
    name: The Snow Uncle
    origin: house
    gentle: true
    look: A round, sad snowman in a fur coat
    plan: To keep spring locked in his cellar, because he is afraid of melting

  - key: the-collector-of-names
    name: The Collector of Names
    origin: house
    gentle: false
    look: Gray gloves, a ledger, and a smooth place where a face should be
    plan: To buy up every name, until nobody can call for anybody

  - key: mother-marionette
    name: Mother Marionette
    origin: house
    gentle: false
    look: A kind smile, painted on, and a string from each finger
    plan: To make every child perfectly good, and perfectly wooden

  - key: the-hollow-king
    name: The Hollow King
    origin: house
    gentle: false
    look: A suit of armor with the wind inside
    plan: To try on every heart in the kingdom until one fits

  - key: the-girl-in-the-glass
    name: The Girl in the Glass
    origin: house
    gentle: false
    look: Just like the heroine, but sure of herself
    plan: To take the heroine's place at home, and be loved better there
