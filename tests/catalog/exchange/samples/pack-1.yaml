# A pack of version 1. It must always open, so never edit it.
format: fablekeep-pack
version: 1
name: The Salt Marsh
exported: true
items:
- key: eel-whistle
  name: Eel Whistle
  origin: house
  text: Only eels can hear it.
  types: [Trinkets]
  wealth: 1
  tags: [worn]
  move: call-the-eels
- key: leaky-boot
  name: Leaky Boot
  origin: house
  wealth: 0
  retired: true
moves:
- key: call-the-eels
  name: Call the Eels
  origin: house
  text: When you whistle over still water, roll with Wisdom.
  kind: custom
  roll:
    adds: [wisdom]
    strong:
      text: They come, bearing a gift.
      effects:
      - type: boons
        amount: 1
    weak:
      text: They come, and want paying.
storybooks:
- key: marsh-child
  name: Marsh Child
  origin: house
  best_stat: wisdom
  stat_lines:
  - {name: Watchful, courage: 0, brawn: -1, cunning: 1, wisdom: 2}
  moves: [call-the-eels]
  starting_moves: 1
  starting_items: [eel-whistle]
narrator_moves:
- key: turn-the-tide
  name: Turn the tide
  origin: house
  text: The path that they came by is under water.
complete: true
