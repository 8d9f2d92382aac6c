# `faces` are the throws for 1 to 6 on a d6. `pose` is the figure on the card: the commonest
# throw, or `even` when none leads. Every tell must be true of the faces.
temperaments:
  title: Temperaments
  die: d12
  rows:
    - name: Wildfire
      faces: [fierce, fierce, fierce, fierce, fierce, focused]
      pose: fierce
      tells:
        - Has already paid for the funeral. Charges, and never once guards.
        - Is shouting before the bow is over. Nobody has seen this one parry.
        - Scarred all down the front, from rushing in with no guard at all.
    - name: Boar
      faces: [fierce, fierce, fierce, fierce, focused, defence]
      pose: fierce
      tells:
        - Paws the gravel with one foot. Answers most things with a charge.
        - Broke three practice swords this week, and seldom tries anything subtler.
        - Grips the hilt like an axe handle, and usually swings it like one.
    - name: Thunderhead
      faces: [fierce, fierce, fierce, fierce, defence, defence]
      pose: fierce
      tells:
        - Huge swings, with a rest now and then. Has never aimed at anything small.
        - Too short-sighted for fine work. Mostly hews, and sometimes covers up.
        - Carries a blade with no point left. Chops twice for every parry.
    - name: Tiger
      faces: [fierce, fierce, fierce, focused, focused, defence]
      pose: fierce
      tells:
        - Paces and paces. Would sooner pounce than stalk, and sooner stalk than wait.
        - Well taught but hot-tempered. Half the time, the temper wins.
        - Leans on the front foot. Force comes first, craft second, caution last.
    - name: Needle
      faces: [focused, focused, focused, focused, focused, defence]
      pose: focused
      tells:
        - Halves a grain of rice for practice. Has never made a wild swing.
        - Stares at one spot below your ear. Nearly always aims, and never rages.
        - Wears good silk and expects to keep it clean. Thrusts; never charges.
    - name: Heron
      faces: [fierce, focused, focused, focused, focused, defence]
      pose: focused
      tells:
        - The sword’s tip follows your throat. Most strokes are small and exact.
        - Counts the lacings of your armour, and usually goes between them.
        - Picks gnats from the air, one by one. Seldom rages, seldom retreats.
    - name: Viper
      faces: [fierce, fierce, focused, focused, focused, focused]
      pose: focused
      tells:
        - Never steps back. Two careful bites for every lunge.
        - Thinks blocking is vulgar. Always attacks, more often with care than force.
        - Asks which is your bad knee. Prefers precision, and does not parry.
    - name: Spider
      faces: [fierce, focused, focused, focused, defence, defence]
      pose: focused
      tells:
        - Came early to measure the ground. Aims often, waits sometimes, rarely rushes.
        - Speaks softly of your old wounds. Half of all strokes go looking for one.
        - Tests each plank before stepping. Craft comes first, caution second, force last.
    - name: Tortoise
      faces: [fierce, focused, defence, defence, defence, defence]
      pose: defence
      tells:
        - Has brought lunch. Mostly guards, and lets you do the work.
        - The blade is notched all along its back, from parrying far more than cutting.
        - Stands with the weight on the rear foot, and seldom leaves it.
    - name: Willow
      faces: [focused, focused, defence, defence, defence, defence]
      pose: defence
      tells:
        - Gives ground with a smile. The occasional reply is exact, and never angry.
        - Too slight to swing hard. Sways aside twice for every thrust.
        - Watches your feet and takes note. Usually waits; never charges.
    - name: Sleeping Bear
      faces: [fierce, fierce, defence, defence, defence, defence]
      pose: defence
      tells:
        - Yawns behind a solid guard. Now and then wakes up, all at once and without aim.
        - Would rather not fight. Blocks and blocks, then lashes out blindly.
        - Has hands too thick for fine work. Shoves you off twice for every swipe.
    - name: Weathervane
      faces: [fierce, fierce, focused, focused, defence, defence]
      pose: even
      tells:
        - Smells of sake and changes grip with every breath. Has no favourite stroke.
        - Was expelled from three schools, and uses each as often as the others.
        - Consults a falling leaf before each move. Any stroke is as likely as the next.

# `head` is what the figure on the card wears.
callings:
  title: Who bars the way
  die: d66
  rows:
    - {who: "A gate guard, paid until noon", hp: 1, head: hat}
    - {who: A cook in the master’s armour, hp: 1, head: helmet}
    - {who: A bandit on the first day of work, hp: 1, head: knot}
    - {who: A porter who drew the short straw, hp: 1, head: hat}
    - {who: "A nephew, sent to be improved", hp: 1, head: knot}
    - {who: A gambler working off a bad night, hp: 1, head: knot}
    - {who: A farmer with a dead man’s sword, hp: 1, head: hat}
    - {who: An actor who has only died on stage, hp: 1, head: helmet}
    - {who: A clerk who insists on your permit, hp: 1, head: knot}
    - {who: A sandal-bearer buying time, hp: 1, head: hat}
    - {who: A sentry nobody told of the peace, hp: 1, head: helmet}
    - {who: A pupil who has read all about it, hp: 1, head: knot}
    - {who: A rōnin who has not eaten today, hp: 3, head: hat}
    - {who: A bodyguard with no one left to guard, hp: 3, head: knot}
    - {who: A tax collector who walks alone, hp: 3, head: hat}
    - {who: A captain under orders to lose, hp: 3, head: helmet}
    - {who: A pilgrim with one name left on a list, hp: 3, head: hat}
    - {who: A smith testing a doubtful blade, hp: 3, head: knot}
    - {who: A courier who must not be late, hp: 3, head: hat}
    - {who: A constable holding the wrong warrant, hp: 3, head: knot}
    - {who: A deserter still carrying the banner, hp: 3, head: helmet}
    - {who: "A twin, here in the other’s place", hp: 3, head: knot}
    - {who: A pirate a long way from the sea, hp: 3, head: hat}
    - {who: An heir in armour a size too large, hp: 3, head: helmet}
    - {who: "The shōgun’s tutor, lately dismissed", hp: 5, head: knot}
    - {who: A general who has run out of army, hp: 5, head: helmet}
    - {who: A hermit who came down for salt, hp: 5, head: hat}
    - {who: The victor of ninety-nine duels, hp: 5, head: knot}
    - {who: An executioner who wants a fair fight, hp: 5, head: knot}
    - {who: Your teacher’s teacher, hp: 5, head: hat}
    - {who: A lord travelling under a poor name, hp: 5, head: hat}
    - {who: The last defender of a fallen castle, hp: 5, head: helmet}
    - {who: A champion who was buried last spring, hp: 5, head: helmet}
    - {who: A poet in need of an ending, hp: 5, head: knot}
    - {who: A ferry keeper who was once feared, hp: 5, head: hat}
    - {who: A warlord looking for a successor, hp: 5, head: helmet}
