# A crest is a charge inside a border. `art` names a file in templates/samurai-duel/art/crest/,
# which draws the charge `count` times.
charges:
  hidden: true
  rows:
    - art: tomoe
      forms:
        - {name: Two whirlpools, count: 2}
        - {name: Three whirlpools, count: 3}
    - art: hollyhock
      forms:
        - {name: Three hollyhock leaves, count: 3}
        - {name: Four hollyhock leaves, count: 4}
        - {name: Five hollyhock leaves, count: 5}
    - art: ginkgo
      forms:
        - {name: Three ginkgo leaves, count: 3}
        - {name: Five ginkgo leaves, count: 5}
    - art: oak
      forms:
        - {name: Three oak leaves, count: 3}
        - {name: Four oak leaves, count: 4}
        - {name: Five oak leaves, count: 5}
    - art: feather
      forms:
        - {name: Two hawk feathers, count: 2}
        - {name: Three hawk feathers, count: 3}
    - art: fan
      forms:
        - {name: Three fans, count: 3}
    - art: plum
      forms:
        - {name: Five plum petals, count: 5}
        - {name: Six plum petals, count: 6}
    - art: bellflower
      forms:
        - {name: Five bellflower petals, count: 5}
        - {name: Six bellflower petals, count: 6}
    - art: sorrel
      forms:
        - {name: Three sorrel leaves, count: 3}
        - {name: Four sorrel leaves, count: 4}
    - art: diamond
      forms:
        - {name: Three diamonds, count: 3}
        - {name: Four diamonds, count: 4}
        - {name: Six diamonds, count: 6}
    - art: scale
      forms:
        - {name: Three dragon scales, count: 3}
        - {name: Six dragon scales, count: 6}
    - art: star
      forms:
        - {name: Six stars, count: 6}
        - {name: Seven stars, count: 7}
        - {name: Nine stars, count: 9}
    - art: arrow
      forms:
        - {name: Five arrows, count: 5}
        - {name: Six arrows, count: 6}
        - {name: Eight arrows, count: 8}
    - art: coin
      forms:
        - {name: Three coins, count: 3}
        - {name: Four coins, count: 4}
        - {name: Five coins, count: 5}
    - art: goose
      forms:
        - {name: Three wild geese, count: 3}
        - {name: Four wild geese, count: 4}
    - art: bamboo
      forms:
        - {name: Three bamboo sprigs, count: 3}
        - {name: Four bamboo sprigs, count: 4}
    - art: dragonfly
      forms:
        - {name: Three dragonflies, count: 3}
        - {name: Four dragonflies, count: 4}
    - art: moon
      forms:
        - {name: Two crescent moons, count: 2}
        - {name: Three crescent moons, count: 3}
    - art: wave
      forms:
        - {name: Three waves, count: 3}
        - {name: Five waves, count: 5}

borders:
  hidden: true
  rows:
    - {name: a ring, art: ring}
    - {name: a double ring, art: double}
    - {name: a snow ring, art: snow}
    - {name: a tortoiseshell, art: tortoiseshell}
    - {name: a melon, art: melon}
    - {name: an offering tray, art: tray}
    - {name: a chrysanthemum, art: chrysanthemum}
    - {name: prayer beads, art: beads}
    - {name: a mirror, art: mirror}
    - {name: a ring of rope, art: rope}
