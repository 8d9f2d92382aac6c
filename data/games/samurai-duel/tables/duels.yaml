# For the GM: where a duel is fought, for what, and what disturbs it.
grounds:
  title: Where they meet
  die: d20
  rows:
    - A plank bridge, one person wide
    - A sandbar, with the tide coming in
    - The temple steps, during a funeral
    - A barley field, the day before harvest
    - A bamboo grove too close for a full swing
    - The ferry, in midstream
    - A frozen pond that has begun to tick
    - A dyer’s yard hung with wet indigo
    - The raked gravel of an absent lord
    - A tea house with a very low ceiling
    - The pass, in cloud
    - A bathhouse roof, in the rain
    - The burnt dōjō where one of them trained
    - A stage, between two acts
    - A graveyard, by a single lantern
    - The ford, knee-deep in snowmelt
    - A brewery, on the rims of the vats
    - An orchard loud with cicadas
    - The toll gate, with a queue forming
    - A room where a child is asleep

stakes:
  title: What the loser gives up
  die: d12
  rows:
    - The signboard of their school
    - Their topknot
    - A year of service, unpaid
    - The name of whoever sent them
    - Their sword, but not its scabbard
    - The right to use this road
    - A betrothal
    - The last page of a secret scroll
    - A written apology, to be read aloud
    - Their place in the family grave
    - The only boat
    - Nothing; the winner must marry the heir

omens:
  title: During a silent stare
  die: d12
  rows:
    - A temple bell begins, and loses count.
    - A dragonfly settles on one blade.
    - Someone in the crowd changes their bet.
    - The first snow.
    - A sandal strap gives way.
    - A dog walks between you and lies down.
    - The sun clears the ridge, in someone’s eyes.
    - A rider is coming, waving a letter.
    - Smoke rises from the direction of home.
    - A noodle seller sets up shop.
    - One of you is called by a childhood name.
    - The frogs all stop at once.
