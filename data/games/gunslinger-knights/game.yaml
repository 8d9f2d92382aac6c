format: 1
title: Gunslinger Knights of the Daylands
pitch: The sun never quite sets, the tower never gets nearer, and the worst of every trouble waits under a cup.
credits:
  source: A blog post of 1 June 2015, author not named
  line: Retold from Gunslinger Knights of the Daylands (blog post, 2015). † Our ruling.
players: {min: 1, max: 6}
theme: frontier

include:
  - tables/rules.yaml
  - tables/names.yaml
  - tables/motivations.yaml
  - tables/heroes.yaml
  - tables/foes.yaml
  - tables/obstacles.yaml
  - tables/people.yaml
  - tables/adventures.yaml

rules:
  - id: stats
    heading: Stats
    text: "**Throw 5d6.** Each die is one point in the stat it shows. **Your HP** is a d6 plus Pump and Wander."
    table: stats
  - id: weapons
    heading: Weapons
    text: "**Roll one weapon,** then choose another, or a second revolver.† Unarmed is worst of 2d6."
    table: weapons
  - id: motivation
    heading: Motivation
    text: "**Roll a drive and an object:** the motivation of each hero, the whole party, or both."
  - id: tasks
    heading: Tasks
    text: |
      **To try something,** roll d6 + stat against the GM’s target. A tie succeeds.† Failure may cost you.

      **Hidden dice stay under the cup** until the players have won or lost.

      **A target never changes,** so describe the door or the dragon to fit its numbers.
    odds: task
  - id: combat
    heading: Fights
    text: |
      **Each round** the GM rerolls the open die. You roll your weapon’s dice in place of the d6,† plus Pump in melee or Hunt at range.

      **The lower total** takes the difference as damage. A tie does nothing.

      **A foe’s HP** is all its hidden dice added up, or 1 if it has none. An unaware enemy counts 0 in melee.

      **Take 1 off the damage** for shooting at cover, for awkward shooting (rain, mist) and for proper armour. They stack, to 0.†

      **Ganging up?** The foe rolls once. All who beat it wound it; only the lowest hero below it is hurt.†

      **Lose a shot** at a foe that cannot reach you, and you take no damage, but it closes in.†
  - id: flee
    heading: Run for it
    house_rule: true
    text: Anyone may flee between rounds, at a cost in the story.
  - id: rest
    heading: Rest
    text: |
      **After a good rest** you may reroll HP; the new roll stands.† Some wounds need treatment first. Magic never spends your last HP.†
  - id: growth
    heading: Growth
    text: "**After each adventure** roll a d6 and raise that stat by 1. On a 6, take your pick.†"
  - id: raven
    heading: The Raven Guide
    text: |
      **At 0 HP,†** dead before your time, roll a d6. On a 6 the Raven Guide grants another life and a point in a random stat. Reroll HP.†
  - id: reminders
    heading: At the table
    text: |
      **Tasks.** Reach the target; a tie will do.† Hard ones hide a die under the cup.

      **Fights.** Roll your weapon against the foe. The lower total takes the difference in damage; a tie is harmless.

      **Take 1 off** for armour, for shooting at cover, and for shooting in rain or mist.

odds:
  task:
    title: Chance of success
    chance: d6 + stat >= target
    rows: {target: {Normal: d6, Hard: 2d6, Dire: d6 + 2d6kh1}}
    columns: {stat: [0, 1, 2, 3, 4, 5]}

recipes:
  character:
    name:
      with:
        given: {pick: given_names, unique: true}
        family: {pick: family_names, unique: true}
        nickname: {pick: nicknames, unique: true}
        fame: {roll: d6}
      text: "{{ given }} {% if fame > 3 %}“{{ nickname }}” {% endif %}{{ family }}"
    # The same as 5d6 with each six placed evenly at random.
    stats: {spread: 5, over: [pump, hunt, precede, tame, wander]}
    calling: {pick: callings, where: "stats[row.stat] == stats.values() | max", unique: true}
    hp: {roll: d6 + stats.pump + stats.wander, label: HP}
    weapons:
      with:
        rolled: {pick: weapons}
        first: {lookup: arms, by: rolled}
        # With Pump and Hunt level, the second weapon covers what the first does not.
        better:
          compute: >-
            'hunt' if stats.hunt > stats.pump or (stats.hunt == stats.pump and first.stat == 'pump')
            else 'pump'
        second:
          pick: arms
          where: >-
            row.stat == better and row.name != 'Slingshot'
            and (row.face != first.face or row.name == 'Revolver')
      compute: "[first.name, second.name]"
    attacks:
      label: Weapon rolls
      with: {alike: {compute: "weapons[0] | lower == weapons[1] | lower"}}
      each: weapons
      as: carried
      fields:
        dice:
          with: {arm: {lookup: arms, by: carried}}
          text: "{{ arm.paired if arm.paired and alike else arm.dice }}, {{ stats[arm.stat] | signed }}"
        use:
          with: {arm: {lookup: arms, by: carried}}
          text: "{{ arm.use }}{{ ', paired' if arm.paired and alike }}"
    motivation: {pick: motivations, unique: true}
    look: {pick: looks, unique: true, label: Known by}
    keepsake: {pick: keepsakes, unique: true}
    bond:
      with:
        other: {pick: others, else: {pick: strangers}}
        tie: {pick: bonds, unique: true}
      text: "{{ tie | replace('[Name]', other.name) }}"

  foe:
    name: {pick: aliases, unique: true}
    # The families take turns, so no two cards on a page have the same picture.
    kind:
      with: {family: {pick: [outlaw, grandee, beast, haunt, fey, machine], unique: true}}
      pick: foes
      where: row.family == family
      unique: true
    # Three rows, dealt without repeats: any three foes cover every tier.
    tier: {pick: [common, tough, dire], unique: true}
    hidden:
      label: Hidden dice
      with: {rank: {lookup: ranks, by: tier}}
      roll: d6
      count: rank
    bonus: {compute: "hidden | max if hidden else 0"}
    hp: {compute: "hidden | sum or 1", label: HP}
    want: {text: "{{ kind.want }}"}
    tell: {text: "{{ kind.tells[(bonus + 1) // 2] }}"}

  obstacle:
    kind:
      with: {family: {pick: [door, water, height, watch, waste, uncanny], unique: true}}
      pick: obstacles
      where: row.family == family
      unique: true
    name: {text: "{{ kind.name }}"}
    tier: {pick: [normal, hard, dire], unique: true}
    open: {roll: d6, label: Open die}
    hidden:
      label: Hidden dice
      with: {rank: {lookup: ranks, by: tier}}
      roll: d6
      count: rank
    target: {compute: "open + (hidden | max if hidden else 0)"}
    look: {text: "{{ kind.looks[0 if target < 5 else 1 if target < 9 else 2] }}"}
    cost: {text: "{{ kind.cost }}", label: Cost of failure}

  npc:
    name:
      with:
        given: {pick: town_given_names, unique: true}
        family: {pick: town_family_names, unique: true}
      text: "{{ given }} {{ family }}"
    trade: {pick: trades, unique: true}
    look: {pick: town_looks, unique: true}
    want: {pick: wants, unique: true}
    secret: {pick: secrets, unique: true}
    tier: {pick: town_tiers}

  # Declared last, so that its scenes can name everyone above.
  adventure:
    quest: {pick: quests, unique: true}
    motivation: {text: "{{ quest.motivation }}", label: The party’s motivation}
    scenes:
      with:
        # Foes and obstacles run from mildest to worst, so the road gets harder.
        foes: {compute: "cast.foe | sort(attribute='bonus,hp')"}
        hazards: {compute: "cast.obstacle | sort(attribute='target')"}
        patron: {compute: "cast.npc[0]"}
        guest: {compute: "cast.npc[1 % cast.npc | length]"}
        witness: {compute: "cast.npc[2 % cast.npc | length]"}
        pest: {compute: "foes[0]"}
        rival: {compute: "foes[foes | length // 2]"}
        nemesis: {compute: "foes[-1]"}
        snag: {compute: "hazards[0]"}
        detour: {compute: "hazards[hazards | length // 2]"}
        barrier: {compute: "hazards[-2 % hazards | length]"}
        town: {pick: town_scenes}
        road: {pick: road_scenes}
        camp: {pick: camp_scenes}
        narrows: {pick: narrows_scenes}
        end: {pick: last_scenes}
      compute: >-
        [{'place': town.place, 'story': town.story, 'person': patron.name, 'foe': '', 'obstacle': ''},
        {'place': road.place, 'story': road.story, 'person': '', 'foe': pest.name, 'obstacle': snag.name},
        {'place': camp.place, 'story': camp.story, 'person': guest.name, 'foe': '', 'obstacle': detour.name},
        {'place': narrows.place, 'story': narrows.story, 'person': '', 'foe': rival.name, 'obstacle': barrier.name},
        {'place': quest.place, 'story': end ~ ' ' ~ quest.twist, 'person': witness.name, 'foe': nemesis.name, 'obstacle': ''}]
    dice:
      label: Pre-rolled dice
      each: range(16)
      fields: {open: {roll: d6}, first: {roll: d6}, second: {roll: d6}}

handouts:
  rules: {title: Rules}
  adventure: {title: Adventure, recipe: adventure, count: 1, per_page: 1}
  sheet: {title: Hero sheet, recipe: character, spare: 1}
  mat: {title: GM’s mat}
  foes: {title: Foes, recipe: foe, count: 6}
  obstacles: {title: Obstacles, recipe: obstacle, count: 6}
  npcs: {title: People, recipe: npc, count: 8}
  tables: {title: Tables}

kit: [rules, adventure, sheet, mat, foes, obstacles, npcs]
