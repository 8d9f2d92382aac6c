# A crest is a charge inside a border. A charge's `art` names a file in
# templates/samurai-duel/art/crest/, which draws it `number` times.
charges:
  hidden: true
  rows:
    - {name: whirlpools, art: tomoe, number: {pick: [2, 3]}}
    - {name: hollyhock leaves, art: hollyhock, number: {pick: [3, 4, 5]}}
    - {name: ginkgo leaves, art: ginkgo, number: {pick: [3, 5]}}
    - {name: oak leaves, art: oak, number: {pick: [3, 4, 5]}}
    - {name: hawk feathers, art: feather, number: {pick: [2, 3]}}
    - {name: fans, art: fan, number: 3}
    - {name: plum petals, art: plum, number: {pick: [5, 6]}}
    - {name: bellflower petals, art: bellflower, number: {pick: [5, 6]}}
    - {name: sorrel leaves, art: sorrel, number: {pick: [3, 4]}}
    - {name: diamonds, art: diamond, number: {pick: [3, 4, 6]}}
    - {name: dragon scales, art: scale, number: {pick: [3, 6]}}
    - {name: stars, art: star, number: {pick: [6, 7, 9]}}
    - {name: arrows, art: arrow, number: {pick: [5, 6, 8]}}
    - {name: coins, art: coin, number: {pick: [3, 4, 5]}}
    - {name: wild geese, art: goose, number: {pick: [3, 4]}}
    - {name: bamboo sprigs, art: bamboo, number: {pick: [3, 4]}}
    - {name: dragonflies, art: dragonfly, number: {pick: [3, 4]}}
    - {name: crescent moons, art: moon, number: {pick: [2, 3]}}
    - {name: waves, art: wave, number: {pick: [3, 5]}}

# `red` is the part printed in the accent colour.
borders:
  hidden: true
  rows:
    - {name: a ring, art: ring, red: {pick: [charge, border]}}
    - {name: a double ring, art: double, red: {pick: [charge, border]}}
    - {name: a snow ring, art: snow, red: {pick: [charge, border]}}
    - {name: a tortoiseshell, art: tortoiseshell, red: {pick: [charge, border]}}
    - {name: a melon, art: melon, red: {pick: [charge, border]}}
    - {name: an offering tray, art: tray, red: {pick: [charge, border]}}
    - {name: a chrysanthemum, art: chrysanthemum, red: {pick: [charge, border]}}
    - {name: a string of beads, art: beads, red: {pick: [charge, border]}}
    - {name: a mirror, art: mirror, red: {pick: [charge, border]}}
    - {name: a ring of rope, art: rope, red: {pick: [charge, border]}}
