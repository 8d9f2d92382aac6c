# The benchmark's sheet: 35 fields, two small tables, 258 words of rules and a rolled paragraph.
format: 1
title: "Salt & Saddle: Character Sheet"
theme:
  ink: "#000000"
  display: fonts/RobotoSlab_700Bold.ttf
  text: fonts/SourceSerif4_400Regular.ttf
  styles:
    body: {size: 10, leading: 1.2}
    head: {font: display, size: 10, leading: 1.2}
    caption: {font: display, size: 7}

rules:
  - heading: Long odds.
    text: Whenever failure would hurt, name your hope and your method, throw two dice, and add whichever ability suits best. Ten and up wins outright. Seven, eight or nine wins too, though the dealer decides what it costs.
  - heading: Lead.
    text: All sides say what they mean to do, and Pace settles the order of fire. Each hit does its weapon’s harm minus armour. Ducking behind something solid takes two off the shot against you, and keeps you there until you act again.
  - heading: Harm.
    text: Fill a circle each time you are hurt. From the third circle on, take one off all your throws. At the sixth you are slipping away, and your companions have one day to fetch a surgeon, a parson or a good spade.
  - heading: Fortune.
    text: Pay one Fortune to throw afresh, to turn up some handy trifle among your things, or to know a face in a strange saloon. You earn it back by giving in to your habit when doing so makes trouble for everyone else.
  - heading: The trail.
    text: A day’s ride uses up one meal and one flask. If you lack either, throw Sand or fill a circle. Every sunrise the dealer throws for the sky and for company, and throws once more at nightfall should you risk a fire out on the flats.
  - heading: Seasoning.
    text: When play ends, say if you pursued your aim, met your dread or lessened what you owe. Each of those is worth a notch. Five notches buy a larger die for a skill, or one more point in an ability under four.

tables:
  firsts: [Ashen, Brass, Cold, Dry, Empty, Far, Grey, High, Idle, Lame, Mean, North, Poor, Rough, Salt, Thin]
  lasts: [Basin, Bluff, Buck, Coyote, Draw, Fork, Hawk, Jenny, Kate, Moon, Pass, Pete, Rock, Spring, Wash, Wells]
  skills: [Riding, Shooting, Tracking, Cards, Rope, Medicine, Sermons, Fists, Stealth, Barter]
  gear: [Pistol, Lariat, Blanket, Flask, Lamp, Powder, Fiddle, Spade, Coffee, Compass]
  dice: [d4, d6, d8, d10]

recipes:
  character:
    name: &two_words
      with: {first: {pick: firsts}, last: {pick: lasts}}
      text: "{{ first }} {{ last }}"
    trade: *two_words
    birthplace: *two_words
    mount: *two_words
    hat: *two_words
    habit: *two_words
    merit: *two_words
    dread: *two_words
    enemy: *two_words
    token: *two_words
    owes: *two_words
    bearing: *two_words
    drawl: *two_words
    aim: *two_words
    secret: *two_words
    sand: {roll: d99}
    savvy: {roll: d99}
    cool: {roll: d99}
    manners: {roll: d99}
    muscle: {roll: d99}
    eye: {roll: d99}
    fortune: {roll: d99}
    pace: {roll: d99}
    health: {roll: d99}
    armour: {roll: d99}
    cash: {roll: d99}
    price: {roll: d99}
    age: {roll: d99}
    height: {roll: d99}
    weight: {roll: d99}
    renown: {roll: d99}
    shells: {roll: d99}
    water: {roll: d99}
    meals: {roll: d99}
    rank: {roll: d99}
    skills:
      with: {names: {pick: skills, count: 6}}
      each: names
      fields: {name: {compute: item}, die: {pick: dice}, bonus: {roll: d5 - 1}}
    gear:
      with: {names: {pick: gear, count: 6}}
      each: names
      fields: {name: {compute: item}, number: {roll: d5}, cost: {roll: d40}}
    story:
      with:
        firsts: {pick: firsts, count: 5}
        lasts: {pick: lasts, count: 5}
        years: {roll: d18 + 1}
      text: >-
        You come from {{ firsts[0] }} {{ lasts[0] }}, where {{ firsts[1] }} {{ lasts[1] }} kept you
        for {{ years }} lean years. These days {{ firsts[2] }} {{ lasts[2] }} would see you hanged,
        {{ firsts[3] }} {{ lasts[3] }} would see you wed, and you must be in
        {{ firsts[4] }} {{ lasts[4] }} before the river rises.
