# yaml-language-server: $schema=game.schema.json
#
# A whole game, to change a piece at a time. Only the title is required.
# Put text in quotes when it holds ": " or " #", or starts with { [ * & or !.
format: 1
title: My game
pitch: You carry the night post. Everyone in the valley gets letters, even the river.
credits: {author: Your name here}
players: {min: 2, max: 6}
theme: almanac # or frontier, eclipse, brush, notice

# The rules page. Text is Markdown; a block can also show a table or odds from below.
rules:
  - heading: The round
    text: |
      One of you is the **Postmaster**, who plays the valley and everyone in it. The rest
      are carriers, each with a parcel for someone on the cards. Deliver them all by dawn.
      Nobody opens the post.
  - heading: When it might go wrong
    text: |
      Say what you do, then roll **2d6** and add Legs, Wits or Manners. The Postmaster
      says whether it is awkward (7), tricky (9) or unheard of (11).

      - Meet the number and it works.
      - Fall short and choose: cross off one **Tea** and roll again, or let an hour go by.
      - Dawn comes after six hours.
    odds: delivery
  - heading: At the door
    text: |
      Knock twice and roll. Each roll you miss here also costs them one **Patience**; at none,
      the door shuts. Get a signature and they refill your Tea.
    table: at_the_door

tables:
  # With a die, every result needs exactly one row.
  at_the_door:
    die: 2d6
    rows:
      2-3: The house has moved, and left a note
      4-5: Something large is asleep on the step
      6-8: They will sign once you have done them a favour
      9-10: Two people answer, and both say it is theirs
      11-12: They have waited years, and the kettle is on
  # A plain list is equally likely rows.
  names: [Ada Quill, Bertie Moss, Cleo Finch, Dov Tansy, Edda Rook, Femi Lark, Gus Pellow, Hana Sedge]
  parcels:
    - A hatbox that hums when you go the wrong way
    - One left boot, still warm
    - A jar of last summer, marked THIS WAY UP
    - A postcard, forty years late
    - An egg, due at five
    - A very long ladder, second class
  addressees: [The river, A retired dragon, The miller’s ghost, Nine owls, The scarecrow, A bridge troll]
  hopes: [an apology, a recipe, news of a sister, spare teeth, a prize, a reply to a proposal]

# Each field is one step, and can use the fields above it.
recipes:
  character: # printed as a sheet for each player
    name: {pick: names, unique: true}
    stats: {spread: 4, over: [legs, wits, manners], max: 3}
    tea: {roll: d3 + stats.manners, track: true} # marks to cross off
    parcel: {pick: parcels, unique: true, label: Your parcel}
    partner: {pick: others, hidden: true} # another player’s character
    secret: {text: "You once lost a letter, and {{ partner.name }} took the blame."}
  npc: # printed as cards
    name: {pick: addressees, unique: true}
    hoping_for: {pick: hopes, unique: true}
    patience: {roll: d4 + 1, track: true}

# Exact chances, worked out for you.
odds:
  delivery:
    title: Will it work?
    chance: 2d6 + stat >= task
    rows: {stat: [0, 1, 2, 3]}
    columns: {task: {Awkward: 7, Tricky: 9, Unheard of: 11}}
