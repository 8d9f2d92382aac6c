# Every drive with every object, written out. The first die is the drive, the second the object.
motivations:
  hidden: true
  die: d66
  rows:
    11:
      pick:
        - revenge on those who burned the forbidden books
        - revenge for the sage who taught you to read
    12:
      pick:
        - revenge on the raiders who salted your wells
        - revenge on the tower at the world’s end
    13:
      pick:
        - revenge on Duluth, which shut its gates on you
        - revenge for a beloved shot on the church steps
    14:
      pick:
        - revenge on the strange mist that took your town
        - revenge on whoever sold your family’s ancient relic
    15:
      pick:
        - revenge on the crown that hanged your captain
        - revenge on the mysterious bard who made you a joke
    16:
      pick:
        - revenge on the cursed place that kept your twin
        - revenge on the fey queen who stole your best year
    21:
      pick:
        - to seek the forbidden knowledge your mother died for
        - to seek a sage last seen walking into the sun
        - to ask a forbidden book how your story ends
        - to ask a sage why you were the one spared
    22:
      pick:
        - to seek the raiders who raised you
        - to seek the tower at the world’s end, and knock
        - to ask the raiders for your brother’s bones
        - to ask the tower at the world’s end for one night
    23:
      pick:
        - to seek Duluth, which is on no map you trust
        - to seek a beloved who left the lamp burning
        - to ask the city of Duluth for a pardon
        - to ask a beloved for the ring back
    24:
      pick:
        - to seek the strange mist that knows your name
        - to seek an ancient relic that still ticks
        - to ask the strange mist to give back your voice
        - to ask an ancient relic for one more miracle
    25:
      pick:
        - to seek the crown, lost at cards by the last king
        - to seek the mysterious bard who sang your death
        - to ask the crown for nine years’ back pay
        - to ask a mysterious bard for the missing verse
    26:
      pick:
        - to seek the cursed place where you were born
        - to seek the fey queen who has your eyes
        - to ask a cursed place to let your father go
        - to ask a fey queen for your true name
    31:
      pick:
        - an oath to protect forbidden knowledge from the fire
        - an oath to protect a sage who will not duck
        - an oath to help forbidden knowledge into print
        - an oath to help a sage unsay a prophecy
    32:
      pick:
        - an oath to protect the raiders who spared you
        - an oath to protect the tower at the world’s end
        - an oath to help the last raiders get home
        - an oath to help mend the tower at the world’s end
    33:
      pick:
        - an oath to protect Duluth, sight unseen
        - an oath to protect a beloved who married another
        - an oath to help Duluth through the coming winter
        - an oath to help a beloved break out of jail
    34:
      pick:
        - an oath to protect a strange mist from the sun
        - an oath to protect an ancient relic you dropped once
        - an oath to help a strange mist find the sea
        - an oath to help an ancient relic back to its altar
    35:
      pick:
        - an oath to protect the crown from its heirs
        - an oath to protect a mysterious bard from critics
        - an oath to help the crown find a worthy head
        - an oath to help a mysterious bard end the song
    36:
      pick:
        - an oath to protect a cursed place from settlers
        - an oath to protect a fey queen from cold iron
        - an oath to help a cursed place to its rest
        - an oath to help a fey queen out of exile
    41:
      pick:
        - a quest to destroy forbidden knowledge, yours last
        - a quest to destroy the sage who stopped the sun
    42:
      pick:
        - a quest to destroy the raiders you once led
        - a quest to destroy the tower at the world’s end
    43:
      pick:
        - a quest to destroy Duluth before it wakes
        - a quest to destroy what your beloved has become
    44:
      pick:
        - a quest to destroy the strange mist at its spring
        - a quest to destroy an ancient relic that begs you to
    45:
      pick:
        - a quest to destroy the crown, whoever wears it
        - a quest to destroy a bard whose songs come true
    46:
      pick:
        - a quest to destroy the cursed place you inherited
        - a quest to destroy the fey queen, your godmother
    51:
      pick:
        - to seize forbidden knowledge from the Company vault
        - to seize a sage and get one straight answer
        - to deliver forbidden knowledge without reading it
        - to deliver a sage to trial, alive
    52:
      pick:
        - to seize the raiders’ train and all aboard it
        - to seize the tower at the world’s end by its one door
        - to deliver six raiders to six widows
        - to deliver a key to the tower at the world’s end
    53:
      pick:
        - to seize Duluth with a dozen good riders
        - to seize a beloved from the gallows cart
        - to deliver the city of Duluth from its mayor
        - to deliver a beloved’s ashes to the sea
    54:
      pick:
        - to seize a strange mist and bottle it
        - to seize an ancient relic from a false bishop
        - to deliver a jar of strange mist, unopened
        - to deliver an ancient relic that grows heavier
    55:
      pick:
        - to seize the crown before your sister does
        - to seize a mysterious bard between verses
        - to deliver the crown to a child in hiding
        - to deliver a mysterious bard to one last show
    56:
      pick:
        - to seize a cursed place and farm it anyway
        - to seize a fey queen as a hostage for the rain
        - to deliver a cursed place from its ghosts
        - to deliver a fey queen to her own wedding
    61:
      pick:
        - to make a fortune selling forbidden knowledge
        - to make a fortune betting on a sage’s dreams
    62:
      pick:
        - to make a fortune from the bounty on the raiders
        - to make a fortune looting the tower at the world’s end
    63:
      pick:
        - to make a fortune running water into Duluth
        - to make a fortune, so that a beloved will say yes
    64:
      pick:
        - to make a fortune guiding fools through a strange mist
        - to make a fortune exhibiting an ancient relic
    65:
      pick:
        - to make a fortune ransoming the crown
        - to make a fortune managing a mysterious bard
    66:
      pick:
        - to make a fortune mining a cursed place
        - to make a fortune in a fey queen’s gold, by morning
