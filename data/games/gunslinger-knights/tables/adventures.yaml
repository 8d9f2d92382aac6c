# The party's motivation: the first die is the drive, the second the object.
quests:
  title: Adventures
  die: d66
  rows:
    11:
      title: The Ash Library
      motivation: Avenge the sage who was shot for reading aloud.
      place: The burned library
      twist: The sage ordered the shooting, and left a note saying why.
    12:
      title: Blood at Low Water
      motivation: Take revenge on the raiders who emptied Sweetwell.
      place: The raiders’ dry dock
      twist: The missing townsfolk have joined the raiders gladly.
    13:
      title: The Duluth Account
      motivation: Avenge the riders whom Duluth left outside its walls.
      place: The gates of Duluth
      twist: The gates were shut to keep something in.
    14:
      title: What the Mist Took
      motivation: Take revenge on whoever let the strange mist loose.
      place: The broken cistern
      twist: The mist was freed by a child who only wanted shade.
    15:
      title: A Verse Too Far
      motivation: Take revenge on the bard whose song started a war.
      place: The roofless opera house
      twist: Every word of the song was true.
    16:
      title: The Queen’s Wages
      motivation: Avenge the company that a fey queen danced to death.
      place: The hollow hill
      twist: The dead are still dancing, and do not want to stop.
    21:
      title: The Last Question
      motivation: Ask the sage of the salt why the sun has stopped.
      place: The hermit’s pillar
      twist: The sage is holding the sun up, and is very tired.
    22:
      title: The Long Way West
      motivation: Seek the tower at the world’s end before its door closes.
      place: The foot of the tower
      twist: The door opens on the town where the heroes began.
    23:
      title: Letters to Duluth
      motivation: Ask the city of Duluth to send back its doctors.
      place: The Duluth customs house
      twist: The city has one doctor left, and needs her.
    24:
      title: The Ticking Saint
      motivation: Seek the ancient relic that can call down rain.
      place: The buried chapel
      twist: Each storm the relic brings is stolen from another town.
    25:
      title: The Empty Hat
      motivation: Seek the crown, missing since the last king’s wake.
      place: The king’s last camp
      twist: The crown fits one of the heroes and will not come off.
    26:
      title: A Favour in Green
      motivation: Ask a fey queen to give back this year’s children.
      place: The orchard underground
      twist: The queen took the children to save them from worse.
    31:
      title: The Sage Must Hang
      motivation: Protect a sage who is to be tried for telling the truth.
      place: The hilltop courthouse
      twist: Whatever the sage says under oath becomes true.
    32:
      title: The Leaning Dark
      motivation: Help the keepers shore up the tower at the world’s end.
      place: The cracked buttress
      twist: The keepers have been taking out stones to sell.
    33:
      title: Hold the Lake Gate
      motivation: Protect Duluth from an army that nobody else can see.
      place: The Duluth waterfront
      twist: The army is the city’s own, coming home.
    34:
      title: A Shepherd for Fog
      motivation: Help a strange mist get home to the mountains.
      place: The cloud pass
      twist: Everyone the mist ever swallowed will go with it.
    35:
      title: One More Song
      motivation: Protect a mysterious bard until the final performance.
      place: The canyon stage
      twist: The last note will bring the canyon down.
    36:
      title: Cold Iron Coming
      motivation: Protect a fey queen’s hill from the railway.
      place: The end of the line
      twist: The queen owns shares in the railway.
    41:
      title: Burn Before Reading
      motivation: Destroy the forbidden almanac that lists every death.
      place: The printer’s cellar
      twist: Tomorrow’s page is lying open.
    42:
      title: Powder for the Tower
      motivation: Destroy the tower at the world’s end, as the dead have asked.
      place: The tower stair
      twist: The tower is all that holds the night back.
    43:
      title: The False Duluth
      motivation: Destroy the second Duluth before it replaces the first.
      place: The city in the mirage
      twist: The false townsfolk are kinder than the real ones.
    44:
      title: Break the Bell
      motivation: Destroy the ancient relic that wakes the dead each noon.
      place: The sunken belfry
      twist: The dead have been keeping something worse below.
    45:
      title: No More Kings
      motivation: Destroy the crown before three armies reach it.
      place: The royal foundry
      twist: The crown offers each hero one very reasonable reform.
    46:
      title: The House That Won
      motivation: Destroy the cursed hotel where nobody checks out.
      place: The Grand Meridian Hotel
      twist: The heroes’ names are already in the register.
    51:
      title: Do Not Open
      motivation: Deliver a crate of forbidden knowledge, unread.
      place: The college in the cliff
      twist: The crate has been reading the heroes.
    52:
      title: The Noon Train
      motivation: Seize the raiders’ train before it crosses the border.
      place: The last water stop
      twist: The train’s cargo is sixty sleeping prisoners.
    53:
      title: The Bride of Duluth
      motivation: Deliver a beloved friend to a wedding in Duluth.
      place: The cathedral steps
      twist: The friend has brought a gun in the bouquet.
    54:
      title: Handle with Prayer
      motivation: Deliver an ancient relic to the shrine that lost it.
      place: The shrine of nails
      twist: The shrine threw the relic out on purpose.
    55:
      title: Heavy Is the Saddlebag
      motivation: Deliver the crown to an heir who herds goats.
      place: The high pasture
      twist: The heir says no, and has good reasons.
    56:
      title: Claim Jumpers
      motivation: Seize a cursed valley before the Company does.
      place: The valley of chimneys
      twist: The curse falls on whoever holds the deed.
    61:
      title: The Sure Thing
      motivation: Make a fortune from a sage’s list of future winners.
      place: The bone racetrack
      twist: The last line of the list names a hero, and no race.
    62:
      title: Dead or Alive
      motivation: Make a fortune from the price on forty raiders.
      place: The robbers’ roost
      twist: The raiders posted the reward, to draw recruits.
    63:
      title: Ice for Duluth
      motivation: Make a fortune hauling the last ice to Duluth.
      place: The Duluth market
      twist: Someone is thawing out of the biggest block.
    64:
      title: Bottled Weather
      motivation: Make a fortune selling the strange mist by the jar.
      place: The weeping cave
      twist: Every jar holds somebody’s memory.
    65:
      title: The Farewell Tour
      motivation: Make a fortune by finding the bard who faked a death.
      place: The ghost-town saloon
      twist: The death was real, but the bard will still perform.
    66:
      title: Gold Until Morning
      motivation: Make a fortune from the mine that a fey queen cursed.
      place: The shining gallery
      twist: The gold lasts only while the sun stays up.

# Scenes see the people, foes and obstacles that the adventure recipe has chosen for them.
town_scenes:
  hidden: true
  rows:
    - place: A funeral in Perdition
      story: {text: "{{ patron.name }} stops the burial to hire the heroes, and knows the way. The coffin is addressed to {{ nemesis.name }}."}
    - place: Market day at Two Wells
      story: {text: "{{ patron.name }} will trade the only map for a favour. Every stall closes when someone mentions {{ nemesis.name }}."}
    - place: The saloon at Last Chance
      story: {text: "{{ patron.name }} buys the drinks and draws the route in spilled salt. On the back of the bill is a threat from {{ nemesis.name }}."}
    - place: Gallows Flat jail
      story: {text: "The heroes wake in a cell. {{ patron.name }} has paid their fine and expects results before {{ nemesis.name }} hears of it."}
    - place: The depot at Nowhere
      story: {text: "No train has come for a year. {{ patron.name }} waits with the heroes’ tickets, and a warning about {{ nemesis.name }}."}
    - place: A dance in Little Hope
      story: {text: "{{ patron.name }} passes on the directions during a reel. The fiddler stops dead at the name of {{ nemesis.name }}."}
    - place: The ashes of Goodwill
      story: {text: "In the one house still standing, {{ patron.name }} has laid the table for the heroes, and can tell them which way {{ nemesis.name }} went."}
    - place: An auction at Dry Fork
      story: {text: "Lot nine is the very clue the heroes need. {{ patron.name }} is bidding against them, for fear of {{ nemesis.name }}."}

road_scenes:
  hidden: true
  rows:
    - place: The old king’s highway
      story: {text: "Before the first milestone, the heroes must {{ snag.kind.task }}. {{ pest.name }} turns up halfway through, hoping for easy pickings."}
    - place: Dead Mule Crossing
      story: {text: "{{ pest.name }} has spent three days failing to {{ snag.kind.task }}, and is in a mood to blame someone. Now it is the heroes’ turn."}
    - place: The telegraph line
      story: {text: "The wire hums the heroes’ plans, and {{ pest.name }} has been listening. To follow it further, they must {{ snag.kind.task }}."}
    - place: Wagon-wheel prairie
      story: {text: "A family has lost everything to {{ pest.name }}. To catch up in time, the heroes must {{ snag.kind.task }}."}
    - place: The painted hills
      story: {text: "A short cut saves a day, if the heroes can {{ snag.kind.task }}. {{ pest.name }} preys on those who take it."}
    - place: Mile ninety-nine
      story: {text: "{{ pest.name }} has followed the heroes since town, badly, and strikes while they try to {{ snag.kind.task }}."}
    - place: The dry sea bed
      story: {text: "The only way on is to {{ snag.kind.task }}. {{ pest.name }}, lurking among the stranded ships, has seen how it is done."}
    - place: Scarecrow country
      story: {text: "Every scarecrow points the same way, and those who follow must {{ snag.kind.task }}. Behind the last one waits {{ pest.name }}."}

camp_scenes:
  hidden: true
  rows:
    - place: A fire under the mesa
      story: {text: "{{ guest.name }} walks in with coffee and too many questions, and offers to stand watch. After their rest, the heroes must {{ detour.kind.task }}."}
    - place: The ruined mission
      story: {text: "There is shade enough for a good rest. {{ guest.name }} has lost a satchel, and to recover it someone must {{ detour.kind.task }}."}
    - place: A stranger’s wagon
      story: {text: "{{ guest.name }} offers supper and beds. Ask each hero about their bond; then tell them that they must {{ detour.kind.task }}."}
    - place: The hanging tree
      story: {text: "{{ guest.name }} is tied to it, unharmed and embarrassed, and knows a safe camp. To reach it, the heroes must {{ detour.kind.task }}."}
    - place: The last green place
      story: {text: "Water, grass and a good rest. {{ guest.name }} begs the heroes to turn back, having buried the last party that tried to {{ detour.kind.task }}."}
    - place: A circle of wagons
      story: {text: "The beds are made for a good rest, but only {{ guest.name }} is here. To find the others, the heroes must {{ detour.kind.task }}."}
    - place: The fallen star
      story: {text: "It is still warm enough to cook on. {{ guest.name }} recognises a hero’s keepsake, and will tell its story once the party manages to {{ detour.kind.task }}."}
    - place: An hour of dusk
      story: {text: "The sun dips, for once, and all may rest. {{ guest.name }} slips off with the map; to give chase, the heroes must {{ detour.kind.task }}."}

narrows_scenes:
  hidden: true
  rows:
    - place: Coffin Canyon
      story: {text: "{{ rival.name }} lets the heroes in, then closes the way behind them. To leave by the far end, they must {{ barrier.kind.task }}."}
    - place: The Needle’s Eye
      story: {text: "{{ rival.name }} will let the heroes through if they leave one behind. If they refuse, they must {{ barrier.kind.task }}."}
    - place: Echo Gulch
      story: {text: "The heroes must {{ barrier.kind.task }}, and every word they say about it carries to {{ rival.name }}."}
    - place: The giant’s ribs
      story: {text: "{{ rival.name }} once served {{ nemesis.name }}, and will side with whoever looks stronger. The test is to {{ barrier.kind.task }}."}
    - place: Widow’s Gap
      story: {text: "{{ rival.name }} holds a hostage from the first scene, in plain view. Before any rescue, the heroes must {{ barrier.kind.task }}."}
    - place: The glass badlands
      story: {text: "Reflections show {{ rival.name }} in a dozen places. The real one attacks as the heroes try to {{ barrier.kind.task }}."}
    - place: Powder Keg Pass
      story: {text: "One shot could bring the walls down, and {{ rival.name }} knows it. The heroes must fight without guns, or else {{ barrier.kind.task }}."}
    - place: The Devil’s Stair
      story: {text: "{{ rival.name }} has already tried to {{ barrier.kind.task }} today, and is in a foul temper. Now the heroes must do better, under attack."}

last_scenes:
  hidden: true
  rows:
    - text: "{{ nemesis.name }} got here first, and {{ witness.name }} is trying to bargain."
    - text: "{{ witness.name }} opens the way, then calls out for {{ nemesis.name }}."
    - text: "{{ nemesis.name }} is waiting, with {{ witness.name }} as a shield."
    - text: "{{ witness.name }} is holding off {{ nemesis.name }}, and has one shot left."
    - text: "{{ nemesis.name }} holds back, and {{ witness.name }} knows why."
    - text: "{{ witness.name }} runs in with the truth, and {{ nemesis.name }} is close behind."
