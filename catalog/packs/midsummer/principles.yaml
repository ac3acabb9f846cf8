principles:
  - key: make-it-seem-real
    name: Make it seem real
    kind: agenda
    origin: book
    text: These immortals pay rent and miss buses. Let the table believe in both halves of their lives.
  - key: fill-their-lives-with-drama
    name: Fill their lives with drama
    kind: agenda
    origin: book
    text: Nobody came to hear about a quiet week. Give each of them something to lose.
  - key: play-to-find-out
    name: Play to find out
    kind: agenda
    origin: book
    text: Bring villains and questions to the table, and leave the ending at home.

  - key: sprinkle-fairy-dust
    name: Sprinkle Fairy Dust
    origin: book
    text: Give every ordinary thing one impossible detail. The night bus is driven by a heron.

  - key: talk-to-the-characters
    name: Talk to the Characters
    origin: book
    text: "Use True Names, and say \"you\". It is Rapunzel who is being asked, not whoever plays her."

  - key: ground-your-moves
    name: Ground your Moves
    origin: book
    text: Pick a move because it is dramatic, and then find its cause inside the story.

  - key: dont-name-your-moves
    name: Don't Name Your Moves
    origin: book
    text: They should hear the cellar door lock, and never the words on your list.

  - key: sharpen-your-axe
    name: Sharpen Your Axe
    origin: book
    text: Nothing of yours is too precious to lose. If the story would fell it, let it fall.

  - key: give-everyone-a-name-and-a-goal
    name: Give Everyone a Name and a Goal
    origin: book
    text: Even the doorman is somebody, and wants something before the night is out.

  - key: ask-lots-of-questions
    name: Ask Lots of Questions
    origin: book
    text: Be nosy about their homes, loves and grudges. Save the answers, and bring them back with teeth.

  - key: twist-the-knife
    name: Twist the Knife
    origin: book
    text: Let most victories come with a splinter, and now and then let one come clean.

  - key: push-for-goals
    name: Push for Goals
    origin: book
    text: Keep asking what they want from this very scene, until the answer is worth a roll.

  - key: create-poison-apples
    name: Create Poison Apples
    origin: book
    text: Prepare temptations. Make each one truly sweet, and know what is in it.

  - key: be-a-fan-of-the-pcs
    name: Be a Fan of the PCs
    origin: book
    text: Make it hard because you love to watch them, and never spoil what makes them who they are.

  - key: think-offstage-too
    name: Think Offstage Too
    origin: book
    text: While they talk, somebody elsewhere is busy. Glance at your clocks.

  - key: delegate-some-decisions
    name: Delegate Some Decisions
    origin: book
    text: When you would rather not choose, let an NPC's wants, a player or a clock do it.
