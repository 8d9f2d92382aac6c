# Plain words, so that a player may type any other.
things:
  title: Things
  rows: [
    Lantern, Door, Key, Bell, Anvil, Anchor, Mirror, Needle, Hourglass, Ladder,
    Kettle, Spoon, Umbrella, Candle, Book, Quill, Coin, Mask, Drum, Harp,
    Sword, Shield, Arrow, Hammer, Wheel, Chain, Compass, Scales, Scissors, Broom,
    Boot, Crown, Egg, Apple, Bread, Honey, Salt, Wine, Acorn, Rose,
    Mushroom, Moth, Spider, Serpent, Owl, Whale, Cat, Snail, Bone, Tooth,
    Eye, Heart, Rain, Lightning, Frost, Tide, Fire, Wind, Sleep, Luck]

# Each thing comes with the titles that a name is made from, and one Asset for each of its Verbs.
# Each Asset's name is singular and used once. A legend is the hero's own boast of using that Verb.
bundles:
  hidden: true
  rows:
    - noun: Lantern
      titles: [the Unshuttered Lantern, Lantern of the Long Road, the Lantern at Noon]
      assets:
        - name: The Lens of Plain Truth
          verb: Reveal
          kind: Artefact
          legend: I revealed what the High King kept under his robes of state. It was this, and no king.
        - name: The Lost Legion
          verb: Guide
          kind: Organisation
          legend: I guided nine thousand soldiers out of a marsh. They still will not go anywhere without me.
        - name: The Second Dawn
          verb: Dazzle
          kind: Magic
          legend: I dazzled the sun so badly that it rose again to get a better look.
    - noun: Door
      titles: [the Door Ajar, the Ninth Door, Door Without a Wall]
      assets:
        - name: The Hinge of the Year
          verb: Open
          kind: Artefact
          legend: I opened a winter that had been stuck for a century, and the hinge came off in my hand.
        - name: The Society of the Uninvited
          verb: Admit
          kind: Organisation
          legend: I admitted everyone who had ever been left on a step. They have not gone home.
        - name: The Final Word
          verb: Slam
          kind: Magic
          legend: I slammed out of an argument with Death, who has yet to think of a reply.
    - noun: Key
      titles: [the Skeleton Key, the Key to Everything, Key of the Deep Vaults]
      assets:
        - name: The Casket of Tomorrows
          verb: Unlock
          kind: Artefact
          legend: I unlocked it on a dare. There were fewer inside than I had been led to expect.
        - name: The College of Gaolers
          verb: Imprison
          kind: Organisation
          legend: I imprisoned every gaoler in the world in one night. They admired the workmanship.
        - name: The Widdershins Rite
          verb: Turn
          kind: Magic
          legend: I turned the sky one notch to the left, and every prophecy has missed me since.
    - noun: Bell
      titles: [the Thirteenth Bell, the Bell Beneath the Sea, Bell of All Alarms]
      assets:
        - name: The Bronze Tongue
          verb: Toll
          kind: Artefact
          legend: I tolled for an emperor in perfect health. He died of good manners and left me this.
        - name: The Midnight Congregation
          verb: Summon
          kind: Organisation
          legend: I summoned the faithful of a god who was running late. They decided I would do.
        - name: The Great Reveille
          verb: Wake
          kind: Magic
          legend: I woke the mountains. They have promised to get up the moment I ask again.
    - noun: Anvil
      titles: [the Unmoved Anvil, Anvil of the Ages, the Falling Anvil]
      assets:
        - name: The First Nail
          verb: Forge
          kind: Artefact
          legend: I forged the nail that the sky hangs on, and kept the better of my two attempts.
        - name: The Union of Thunder Smiths
          verb: Endure
          kind: Organisation
          legend: I endured their blows for forty years, until they put down their tools and elected me.
        - name: The Horizon Charm
          verb: Flatten
          kind: Magic
          legend: I flattened a range of hills that stood between me and a sunset. The knack stayed.
    - noun: Anchor
      titles: [the World’s Anchor, the Anchor Aweigh, Anchor of the Abyss]
      assets:
        - name: The Tethered Isle
          verb: Moor
          kind: Artefact
          legend: I moored an island that had wandered for an age. It tugs a little in the spring.
        - name: The Admiralty Below
          verb: Drag
          kind: Organisation
          legend: I dragged the seabed for a lost earring and came up with eleven admirals.
        - name: The Weight of Regret
          verb: Sink
          kind: Magic
          legend: I sank to the bottom of a widow’s grief and learned the spell that lay there.
    - noun: Mirror
      titles: [the Honest Mirror, the Mirror Unbroken, Mirror of Seven Years]
      assets:
        - name: The Gorgon’s Last Look
          verb: Reflect
          kind: Artefact
          legend: I reflected it back at her, and caught it in a jar on the second bounce.
        - name: The Court of Fair Faces
          verb: Flatter
          kind: Organisation
          legend: I flattered three hundred duchesses at once, and each thinks I meant only her.
        - name: The Backward Hour
          verb: Reverse
          kind: Magic
          legend: I reversed a massacre. Everybody got up, apologised and marched home.
    - noun: Needle
      titles: [the Needle’s Eye, Needle of the Fates, the Invisible Needle]
      assets:
        - name: The Invincible Armour
          verb: Pierce
          kind: Artefact
          legend: I pierced it at the one weak point, and its owner left through the hole.
        - name: The Sisterhood of the Seam
          verb: Mend
          kind: Organisation
          legend: I mended the tear between night and day. The nuns who had held it shut were grateful.
        - name: The Improved Past
          verb: Embroider
          kind: Magic
          legend: I embroidered my own history until the true one came away like a loose thread.
    - noun: Hourglass
      titles: [the Patient Hourglass, Hourglass of Empires, the Cracked Hourglass]
      assets:
        - name: The Last Grain
          verb: Delay
          kind: Artefact
          legend: I delayed the end of time by catching this. Please do not jog my elbow.
        - name: The Senate of Infants
          verb: Age
          kind: Organisation
          legend: I aged a nursery into elder statesmen in one afternoon. They vote as I tell them.
        - name: The Stolen Fortnight
          verb: Hasten
          kind: Magic
          legend: I hastened a dull February and pocketed the days left over.
    - noun: Ladder
      titles: [the Endless Ladder, Ladder to the Stars, the Leaning Ladder]
      assets:
        - name: The Top Shelf of Heaven
          verb: Climb
          kind: Artefact
          legend: I climbed up to see what the old gods kept out of our reach, and took the whole shelf.
        - name: The Brigade of the Burning Sky
          verb: Rescue
          kind: Organisation
          legend: I rescued the fire brigade of the sun. They have never lived it down.
        - name: The Word of Elevation
          verb: Promote
          kind: Magic
          legend: I promoted a goatherd to archangel, and it turned out that nobody could stop me.
    - noun: Kettle
      titles: [the Singing Kettle, the Watched Kettle, Kettle of the Nine Seas]
      assets:
        - name: The Leviathan’s Pearl
          verb: Boil
          kind: Artefact
          legend: I boiled an ocean until the beast came out to complain, and left its bed unguarded.
        - name: The League of Aunts
          verb: Comfort
          kind: Organisation
          legend: I comforted those who comfort everyone else. No army on earth is better informed.
        - name: The Note That Ends Sieges
          verb: Shriek
          kind: Magic
          legend: I shrieked outside a fortress until the walls went to see what was the matter.
    - noun: Spoon
      titles: [the Long Spoon, the Silver Spoon, Spoon of the First Soup]
      assets:
        - name: The Maelstrom Bowl
          verb: Stir
          kind: Artefact
          legend: I stirred the sea once, absently, and the whirlpool set hard enough to carry home.
        - name: The Army of the Second Helping
          verb: Feed
          kind: Organisation
          legend: I fed both sides of a war until neither could rise from the table. They merged.
        - name: The Slow Escape
          verb: Dig
          kind: Magic
          legend: I dug out of the underworld an ounce at a time. No wall has taken me seriously since.
    - noun: Umbrella
      titles: [the Black Umbrella, Umbrella of Nations, the Forgotten Umbrella]
      assets:
        - name: The Only Dry Stone
          verb: Shelter
          kind: Artefact
          legend: I sheltered one pebble through the Flood. It remembers how the world used to be.
        - name: The Flying School of Manners
          verb: Unfurl
          kind: Organisation
          legend: I unfurled above it in a gale, and the whole staff followed me up.
        - name: The Polite Insistence
          verb: Prod
          kind: Magic
          legend: I prodded Destiny in the small of the back until it moved along the bench.
    - noun: Candle
      titles: [the Vigil Candle, the Candle in the Window, Candle of Both Ends]
      assets:
        - name: The Seal of the Ice Queen
          verb: Melt
          kind: Artefact
          legend: I melted her heart over a long supper. This was at the centre of it.
        - name: The Order of the Late Vigil
          verb: Mourn
          kind: Organisation
          legend: I mourned a god whom no one else remembered. His monks came out of hiding to thank me.
        - name: The Art of Almost Going Out
          verb: Flicker
          kind: Magic
          legend: I flickered in the breath of the Void, and learned to be elsewhere between gusts.
    - noun: Book
      titles: [the Unfinished Book, Book of All Names, the Overdue Book]
      assets:
        - name: The Index of Everyone
          verb: Record
          kind: Artefact
          legend: I recorded every soul alive, with a short remark on each. You would not like yours.
        - name: The Invisible Faculty
          verb: Teach
          kind: Organisation
          legend: I taught the wisest scholars living that they were wrong. They gave me the building.
        - name: The Glimpse of the Last Page
          verb: Foretell
          kind: Magic
          legend: I foretold how it all ends by skipping ahead. I can make anyone else see it, too.
    - noun: Quill
      titles: [the Poison Quill, Quill of the First Draft, the Unblotted Quill]
      assets:
        - name: The Deed to the Moon
          verb: Sign
          kind: Artefact
          legend: I signed for it while the rightful owner was looking for a pen.
        - name: The Ministry of Corrections
          verb: Revise
          kind: Organisation
          legend: I revised their charter by one comma, and they found that they worked for me.
        - name: The Helpless Laughter
          verb: Tickle
          kind: Magic
          legend: I tickled the Sphinx until she gave up the answer, and then the question.
    - noun: Coin
      titles: [the Two-Headed Coin, the Ferryman’s Coin, Coin of Every Realm]
      assets:
        - name: The Receipt for the Sun
          verb: Buy
          kind: Artefact
          legend: I bought it at dusk, when the price was falling. Everyone said I was a fool.
        - name: The Incorruptible Guard
          verb: Bribe
          kind: Organisation
          legend: I bribed them with the one thing they lacked, which was a reputation for refusing me.
        - name: The Other Outcome
          verb: Flip
          kind: Magic
          legend: I flipped a lost battle over, and there was a victory on the back.
    - noun: Mask
      titles: [the Smiling Mask, the Mask Beneath, Mask of a Thousand Debts]
      assets:
        - name: The Devil’s Own Face
          verb: Deceive
          kind: Artefact
          legend: I deceived him into thinking it was mine. He was most apologetic.
        - name: The Company of Understudies
          verb: Perform
          kind: Organisation
          legend: I performed every part in their tragedy. They now stand ready to replace anyone alive.
        - name: The Perfect Alibi
          verb: Hide
          kind: Magic
          legend: I hid from Judgement Day in the front row, and it has had to be rescheduled.
    - noun: Drum
      titles: [the Distant Drum, Drum of the Last March, the Unbeaten Drum]
      assets:
        - name: The Thunderbeast’s Hide
          verb: Beat
          kind: Artefact
          legend: I beat the monster in strict time for nine days. It left its skin and went.
        - name: The Grand Army of Deserters
          verb: Rally
          kind: Organisation
          legend: I rallied everyone who had ever run away. We outnumber all other armies combined.
        - name: The Irresistible Step
          verb: March
          kind: Magic
          legend: I marched past a forest with such conviction that it fell in behind me.
    - noun: Harp
      titles: [the Weeping Harp, Harp of One String, the Harp Unstrung]
      assets:
        - name: The Ferry of the Dead
          verb: Enchant
          kind: Artefact
          legend: I enchanted the boatman with a slow air. He is still on the bank, humming.
        - name: The Choir of Fallen Stars
          verb: Pluck
          kind: Organisation
          legend: I plucked them out of the sky one by one, choosing for tone.
        - name: The Music of the Spheres
          verb: Tune
          kind: Magic
          legend: I tuned the planets, which had been a quarter-tone flat since the beginning.
    - noun: Sword
      titles: [the Reluctant Sword, the Sword Undrawn, Sword of the Just Cause]
      assets:
        - name: The Other Half of the Moon
          verb: Cleave
          kind: Artefact
          legend: I cleft it on a backswing. People have been kind enough to call it a phase.
        - name: The Legion of Runners-Up
          verb: Challenge
          kind: Organisation
          legend: I challenged the finest duellists living. They travel with me, hoping for a rematch.
        - name: The Accolade
          verb: Knight
          kind: Magic
          legend: I knighted a dragon in mid-charge, and it had to stop and rescue somebody.
    - noun: Shield
      titles: [the Dented Shield, Shield of the Meek, the Shield Unasked]
      assets:
        - name: The Comet in Harness
          verb: Block
          kind: Artefact
          legend: I blocked it a yard above an orphanage. It has been no trouble since.
        - name: The Protectorate
          verb: Protect
          kind: Organisation
          legend: I protected twelve small countries until they agreed that they needed it.
        - name: The Living Blazon
          verb: Boast
          kind: Magic
          legend: I boasted of a lion so often that it climbed down off my paintwork and proved me right.
    - noun: Arrow
      titles: [the Unerring Arrow, Arrow of Time, the Arrow Still in Flight]
      assets:
        - name: The White Hart’s Antler
          verb: Hunt
          kind: Artefact
          legend: I hunted it through six kingdoms and one wedding. It shed this to be rid of me.
        - name: The Great Pilgrimage
          verb: Point
          kind: Organisation
          legend: I pointed at something once. Forty thousand people are still walking towards it.
        - name: The Shortest Distance
          verb: Fly
          kind: Magic
          legend: I flew so straight that the miles between gave up and stood aside.
    - noun: Hammer
      titles: [the Gentle Hammer, Hammer of the Wicked, the Hammer of Last Resort]
      assets:
        - name: The Shard of the Firmament
          verb: Smash
          kind: Artefact
          legend: I smashed a skylight in heaven. The place badly needed air.
        - name: The Lodge of Titans
          verb: Build
          kind: Organisation
          legend: I built in a weekend what they had quoted an aeon for. They asked to be apprenticed.
        - name: The Binding Verdict
          verb: Judge
          kind: Magic
          legend: I judged the case of Sea against Land. You may have noticed the coast.
    - noun: Wheel
      titles: [the Turning Wheel, Wheel Within Wheels, the Wheel Reinvented]
      assets:
        - name: The Axle of the World
          verb: Roll
          kind: Artefact
          legend: I rolled to the far north and found it sticking out, with nobody’s name on it.
        - name: The Endless Caravan
          verb: Carry
          kind: Organisation
          legend: I carried a city away from a plague. It found that it liked to travel.
        - name: The Slow Mill of Justice
          verb: Grind
          kind: Magic
          legend: I ground a tyrant exceedingly fine, and the method works on anyone.
    - noun: Chain
      titles: [the Unbroken Chain, Chain of Command, the Golden Chain]
      assets:
        - name: The Wolf’s Collar
          verb: Bind
          kind: Artefact
          legend: I bound the wolf that was to eat the world. It slipped out, but I still have this.
        - name: The League of Old Enemies
          verb: Link
          kind: Organisation
          legend: I linked nine warring kings at the ankle. They have learned to take stairs together.
        - name: The Dread at Midnight
          verb: Rattle
          kind: Magic
          legend: I rattled in a conqueror’s attic until he gave everything back.
    - noun: Compass
      titles: [the True Compass, Compass of Lost Souls, the Moral Compass]
      assets:
        - name: The Original North
          verb: Find
          kind: Artefact
          legend: I found it behind a glacier. What everyone else is using is a copy.
        - name: The Society of the Blank Map
          verb: Explore
          kind: Organisation
          legend: I explored past the edge of their chart and sent a postcard. They made me president.
        - name: The Long Way Round
          verb: Mislead
          kind: Magic
          legend: I misled an invasion so thoroughly that it conquered its own capital.
    - noun: Scales
      titles: [the Level Scales, Scales of the Last Day, the Tipping Scales]
      assets:
        - name: The Feather of Judgement
          verb: Weigh
          kind: Artefact
          legend: I weighed it against my own heart. The feather was found wanting, and confiscated.
        - name: The Celestial Audit Office
          verb: Balance
          kind: Organisation
          legend: I balanced the books of Creation, and they would rather I did not say how.
        - name: The Unseen Thumb
          verb: Tip
          kind: Magic
          legend: I tipped a war with one eyelash, and have never needed more.
    - noun: Scissors
      titles: [the Abhorred Scissors, Scissors of the Third Fate, the Running Scissors]
      assets:
        - name: The Spare Thread of Life
          verb: Snip
          kind: Artefact
          legend: I snipped it from a hero who was plainly not going to need the whole length.
        - name: The Emperor’s Wardrobe Office
          verb: Tailor
          kind: Organisation
          legend: I tailored a real suit for their client. They have paid for my silence ever since.
        - name: The Clean Break
          verb: Separate
          kind: Magic
          legend: I separated a man from his past so neatly that both are doing well.
    - noun: Broom
      titles: [the New Broom, Broom of the Apocalypse, the Humble Broom]
      assets:
        - name: The Dust of Empires
          verb: Sweep
          kind: Artefact
          legend: I swept up after the last six civilisations. It all fits in one pan.
        - name: The Night Staff
          verb: Tidy
          kind: Organisation
          legend: I tidied the palace before they came on shift. They have keys to everything, and they wept.
        - name: The Great Spring Cleaning
          verb: Banish
          kind: Magic
          legend: I banished every demon in the realm to the underside of one enormous rug.
    - noun: Boot
      titles: [the Seven-League Boot, the Other Boot, Boot of the Long Retreat]
      assets:
        - name: The Gate of Hell
          verb: Kick
          kind: Artefact
          legend: I kicked it in, then saw the sign that said to pull. They let me keep it.
        - name: The Vintners’ Company
          verb: Trample
          kind: Organisation
          legend: I trampled their whole harvest on my way elsewhere. It was their finest year.
        - name: The Step Between Worlds
          verb: Stride
          kind: Magic
          legend: I strode off the edge of the earth without looking down, and something else was there.
    - noun: Crown
      titles: [the Hollow Crown, the Crown in Exile, Crown of No Country]
      assets:
        - name: The Obedient Wave
          verb: Command
          kind: Artefact
          legend: I commanded the sea to go back. One wave did, and I have kept it by me.
        - name: The House of Pretenders
          verb: Inherit
          kind: Organisation
          legend: I inherited every throne they were claiming. They stay for the dinners.
        - name: The Royal Amnesty
          verb: Pardon
          kind: Magic
          legend: I pardoned a volcano. It was so taken aback that it has behaved ever since.
    - noun: Egg
      titles: [the Cosmic Egg, the Egg That Came First, Egg of Great Promise]
      assets:
        - name: The Shell of the Universe
          verb: Hatch
          kind: Artefact
          legend: I hatched shortly before everything else did, and had my pick of the pieces.
        - name: The Parliament of Phoenixes
          verb: Brood
          kind: Organisation
          legend: I brooded on a heap of ashes for a century. They all think I am their mother.
        - name: The Confusion of Tongues
          verb: Scramble
          kind: Magic
          legend: I scrambled the speech of some builders whose tower was spoiling my view.
    - noun: Apple
      titles: [the Forbidden Apple, Apple of Discord, the Unbitten Apple]
      assets:
        - name: The Hermit’s Halo
          verb: Tempt
          kind: Artefact
          legend: I tempted him with a small slice, after the devils had failed with kingdoms.
        - name: The Idle College of Surgeons
          verb: Heal
          kind: Organisation
          legend: I healed a whole nation at one a day. Its doctors had nowhere to go but to me.
        - name: The Law of Gravity
          verb: Fall
          kind: Magic
          legend: I fell on a philosopher. He took the credit, but I kept the rights.
    - noun: Bread
      titles: [the Daily Bread, Bread of the Multitude, the Bread Unbroken]
      assets:
        - name: The Mother of All Leaven
          verb: Rise
          kind: Artefact
          legend: I rose from the tomb in a warm spot, doubled in size, and brought this out with me.
        - name: The Fellowship of the Crust
          verb: Share
          kind: Organisation
          legend: I shared myself among ten thousand beggars. Every one is now somebody important.
        - name: The Golden Opinion
          verb: Toast
          kind: Magic
          legend: I toasted my enemies so warmly that they have been unable to dislike me.
    - noun: Honey
      titles: [the Wild Honey, Honey of the Lion, the Slow Honey]
      assets:
        - name: The Cup Once Bitter
          verb: Sweeten
          kind: Artefact
          legend: I sweetened the draught of a condemned sage. He asked for another and left me the cup.
        - name: The Imperial Hive
          verb: Swarm
          kind: Organisation
          legend: I swarmed with them one summer, and the old queen knew when she was beaten.
        - name: The Amber Afternoon
          verb: Preserve
          kind: Magic
          legend: I preserved one perfect day in June. Anyone I put in it stays there.
    - noun: Salt
      titles: [the Salt of the Earth, Salt in the Wound, the Spilled Salt]
      assets:
        - name: The Mill on the Seabed
          verb: Season
          kind: Artefact
          legend: I seasoned the ocean, which was insipid. The mill has never stopped turning.
        - name: The Guild of Mourners
          verb: Sting
          kind: Organisation
          legend: I stung the eyes of people who had only ever wept for pay. They felt something.
        - name: The Uncrossable Line
          verb: Ward
          kind: Magic
          legend: I warded a cottage against all the hosts of night with what was left from lunch.
    - noun: Wine
      titles: [the Unwatered Wine, Wine of the Last Round, the Dark Wine]
      assets:
        - name: The Bottomless Amphora
          verb: Pour
          kind: Artefact
          legend: I poured for a giant who had sworn to drain it. He is asleep under those hills.
        - name: The Regiment of Regulars
          verb: Embolden
          kind: Organisation
          legend: I emboldened a tavern to storm a citadel. None of them recalls doing it.
        - name: The Morning After
          verb: Blur
          kind: Magic
          legend: I blurred a night on which the gods all said what they thought. They owe me.
    - noun: Acorn
      titles: [the Mighty Acorn, Acorn of the World Tree, the Acorn in Waiting]
      assets:
        - name: The Living Throne
          verb: Grow
          kind: Artefact
          legend: I grew up through the seat of a tyrant, slowly, while he was making a speech.
        - name: The Council of Oaks
          verb: Root
          kind: Organisation
          legend: I rooted myself in their grove and outwaited them. It is the only argument they respect.
        - name: The Thousand-Year Plan
          verb: Bide
          kind: Magic
          legend: I bided my time until I had more of it than anyone else.
    - noun: Rose
      titles: [the Thorned Rose, Rose by Any Name, the Midwinter Rose]
      assets:
        - name: The Garden in the Waste
          verb: Bloom
          kind: Artefact
          legend: I bloomed where nothing had ever lived, and the desert was shamed into joining me.
        - name: The Rejected Suitors’ Club
          verb: Woo
          kind: Organisation
          legend: I wooed the princess they were all besieging. They needed a new purpose in life.
        - name: The Hundred-Year Nap
          verb: Prick
          kind: Magic
          legend: I pricked one finger and stopped a kingdom, cooks, flies and all.
    - noun: Mushroom
      titles: [the Sudden Mushroom, Mushroom of the Deep Dark, the Doubtful Mushroom]
      assets:
        - name: The Immortal’s Walking Stick
          verb: Rot
          kind: Artefact
          legend: I rotted a thing that was sworn to last for ever. He was leaning on it at the time.
        - name: The Underground
          verb: Spread
          kind: Organisation
          legend: I spread beneath every border in the world. Whoever is plotting, they meet at mine.
        - name: The Ring Dance
          verb: Bewilder
          kind: Magic
          legend: I bewildered a tax collector in a meadow. For him it is still that evening.
    - noun: Moth
      titles: [the Velvet Moth, Moth of the Far Flame, the Emperor Moth]
      assets:
        - name: The Hem of Night
          verb: Nibble
          kind: Artefact
          legend: I nibbled the dark until it came away. You call the holes stars.
        - name: The Cult of the Unattainable
          verb: Yearn
          kind: Organisation
          legend: I yearned for the moon so beautifully that people gave up their jobs to watch.
        - name: The Chrysalis Rite
          verb: Transform
          kind: Magic
          legend: I transformed in a locked cell, and the warrant no longer described me.
    - noun: Spider
      titles: [the Courteous Spider, Spider at the Centre, the Spider in the Bath]
      assets:
        - name: The Tapestry of Next Week
          verb: Weave
          kind: Artefact
          legend: I wove against a goddess and finished seven days ahead. It is all there in the picture.
        - name: The Web of Informers
          verb: Lurk
          kind: Organisation
          legend: I lurked in the corner of the spymaster’s office until his people reported to me.
        - name: The Parlour Invitation
          verb: Ensnare
          kind: Magic
          legend: I ensnared the north wind by asking it in. Nobody has ever managed to decline.
    - noun: Serpent
      titles: [the Encircling Serpent, Serpent of Good Advice, the Brazen Serpent]
      assets:
        - name: The Equator
          verb: Coil
          kind: Artefact
          legend: I coiled once round the world and squeezed. The mark came off in one piece.
        - name: The Privy Council
          verb: Whisper
          kind: Organisation
          legend: I whispered to each of them that the others had already agreed.
        - name: The Fresh Start
          verb: Shed
          kind: Magic
          legend: I shed my skin, and it was tried and hanged in my place.
    - noun: Owl
      titles: [the Unblinking Owl, Owl of the Late Hour, the Owl Who Knew]
      assets:
        - name: The Oracle’s Tripod
          verb: Question
          kind: Artefact
          legend: I questioned the oracle with a single word, over and over, until she resigned.
        - name: The Silent Post
          verb: Swoop
          kind: Organisation
          legend: I swooped on every courier in the empire. In the end it was simpler to hire me.
        - name: The Long Silence
          verb: Stare
          kind: Magic
          legend: I stared into the abyss. It remembered an appointment.
    - noun: Whale
      titles: [the White Whale, Whale That Bears the World, the Lonely Whale]
      assets:
        - name: The Inner Lighthouse
          verb: Swallow
          kind: Artefact
          legend: I swallowed it in a fog. The keeper has been very decent about it.
        - name: The Mutineers’ Navy
          verb: Sing
          kind: Organisation
          legend: I sang under the keels of the whaling fleet, and the crews put their captains ashore.
        - name: The Upward Ocean
          verb: Breach
          kind: Magic
          legend: I breached so high that the sea came with me, and it has never quite settled.
    - noun: Cat
      titles: [the Ninefold Cat, the Cat Who Walks Alone, Cat of the Warm Throne]
      assets:
        - name: The Red Dot
          verb: Pounce
          kind: Artefact
          legend: I pounced, and where all my ancestors had failed, I lifted my paw and there it was.
        - name: The Devoted Priesthood
          verb: Ignore
          kind: Organisation
          legend: I ignored them for three thousand years. They have built me a larger temple.
        - name: The Edge of the Table
          verb: Topple
          kind: Magic
          legend: I toppled a dynasty by nudging it, slowly, while holding its gaze.
    - noun: Snail
      titles: [the Inevitable Snail, Snail of the Great Spiral, the Unhurried Snail]
      assets:
        - name: The Spiral Citadel
          verb: Withdraw
          kind: Artefact
          legend: I withdrew so far into myself that I came upon a fortress, fully furnished.
        - name: The Bureau of Bailiffs
          verb: Pursue
          kind: Organisation
          legend: I pursued a debtor across four lifetimes. The profession regards me as a saint.
        - name: The Silver Road
          verb: Glisten
          kind: Magic
          legend: I glistened across the night sky once, and anyone I choose may walk where I went.
    - noun: Bone
      titles: [the Oracle Bone, Bone of Contention, the Bare Bone]
      assets:
        - name: The Spine of the Sky-Bearer
          verb: Support
          kind: Artefact
          legend: I supported the heavens while he stretched his legs. He left in a hurry, without this.
        - name: The Ancestral Host
          verb: Raise
          kind: Organisation
          legend: I raised the dead to settle a point of family history. They had more to say.
        - name: The Second Wind of Heroes
          verb: Knit
          kind: Magic
          legend: I knitted a shattered champion together, and had enough left for another.
    - noun: Tooth
      titles: [the Wisdom Tooth, Tooth of the Old Dragon, the Sweet Tooth]
      assets:
        - name: The Missing Piece of the Sun
          verb: Bite
          kind: Artefact
          legend: I bit it during an eclipse, when no one could see who it was.
        - name: The Furrow-Born Phalanx
          verb: Sow
          kind: Organisation
          legend: I sowed a field with my relations, and they came up armed.
        - name: The Nagging Doubt
          verb: Ache
          kind: Magic
          legend: I ached in the jaw of a warlord until he could not enjoy anything he had burned.
    - noun: Eye
      titles: [the Sleepless Eye, Eye of the Storm, the Beholder’s Eye]
      assets:
        - name: The Keyhole of Eternity
          verb: Watch
          kind: Artefact
          legend: I watched through it for so long that it came away when I stood up.
        - name: The River Nation
          verb: Weep
          kind: Organisation
          legend: I wept for a country with no water. Its people now live along me.
        - name: The Look
          verb: Wither
          kind: Magic
          legend: I withered a forest with a glance that was meant for someone behind it.
    - noun: Heart
      titles: [the Bleeding Heart, Heart of the Matter, the Stout Heart]
      assets:
        - name: The Monster’s Ring
          verb: Love
          kind: Artefact
          legend: I loved the thing in the labyrinth, which was the one tactic nobody had tried.
        - name: The Forlorn Hope
          verb: Dare
          kind: Organisation
          legend: I dared to go first. Those who came second have sworn never to let it happen again.
        - name: The Sympathetic Wound
          verb: Break
          kind: Magic
          legend: I broke in front of an executioner, and he felt every bit of it.
    - noun: Rain
      titles: [the Impartial Rain, Rain of Forty Days, the Long-Promised Rain]
      assets:
        - name: The Dragon’s Tinderbox
          verb: Drench
          kind: Artefact
          legend: I drenched her until she could not get a spark, and she threw it at me.
        - name: The Harvest Militia
          verb: Nourish
          kind: Organisation
          legend: I nourished their barley in the ninth year of drought. They own a great many scythes.
        - name: The Indefinite Adjournment
          verb: Postpone
          kind: Magic
          legend: I postponed the Last Battle on account of the state of the ground.
    - noun: Lightning
      titles: [the Twice-Struck Lightning, Lightning from the Blue, the Bottled Lightning]
      assets:
        - name: The Thunderer’s Spare Bolt
          verb: Strike
          kind: Artefact
          legend: I struck first. He had always assumed that it could not happen to him.
        - name: The Academy of Mad Science
          verb: Inspire
          kind: Organisation
          legend: I inspired them all on the same stormy night. Some of the results have tenure.
        - name: The Vital Spark
          verb: Animate
          kind: Magic
          legend: I animated a statue of myself, and it agreed with me about everything.
    - noun: Frost
      titles: [the Early Frost, Frost on the Pane, the Uninvited Frost]
      assets:
        - name: The Standing Waterfall
          verb: Freeze
          kind: Artefact
          legend: I froze it in mid-roar, snapped it off at the top and carried it home.
        - name: The Convent of the Pane
          verb: Etch
          kind: Organisation
          legend: I etched a fern on a poor girl’s window. She founded an order to decipher it.
        - name: The Merciful Cold
          verb: Numb
          kind: Magic
          legend: I numbed the grief of a whole widowed city, and it never asked to have it back.
    - noun: Tide
      titles: [the Rising Tide, the Tide That Waits for None, Tide of History]
      assets:
        - name: The Crown of the Sunken King
          verb: Flood
          kind: Artefact
          legend: I flooded his cellars as a warning. I have never been good at stopping.
        - name: The Castaways’ Republic
          verb: Return
          kind: Organisation
          legend: I returned every sailor the sea had kept. Their families had let the rooms.
        - name: The Patient Undoing
          verb: Erode
          kind: Magic
          legend: I eroded an eternal oath, twice a day, until it was a nice smooth pebble.
    - noun: Fire
      titles: [the Stolen Fire, Fire of the First Hearth, the Friendly Fire]
      assets:
        - name: The Ash of the Great Library
          verb: Burn
          kind: Artefact
          legend: I burned it, and so I am the only one who has been through every book.
        - name: The Circle of Storytellers
          verb: Warm
          kind: Organisation
          legend: I warmed the first people on the first night. They have spoken well of me ever since.
        - name: The Refiner’s Ordeal
          verb: Purify
          kind: Magic
          legend: I purified a corrupt city. What was left would fit in a thimble, but it is very good.
    - noun: Wind
      titles: [the Ill Wind, Wind of Change, the Fifth Wind]
      assets:
        - name: The Armada’s Flag
          verb: Scatter
          kind: Artefact
          legend: I scattered a thousand ships with a sigh. I had only meant to seem bored.
        - name: The Airborne Province
          verb: Lift
          kind: Organisation
          legend: I lifted it off the map a day ahead of the invaders. It has asked not to be put down.
        - name: The Voice in the Chimney
          verb: Howl
          kind: Magic
          legend: I howled one name round a murderer’s house, and now I can get in anywhere.
    - noun: Sleep
      titles: [the Dreamless Sleep, Sleep of the Just, the Long-Lost Sleep]
      assets:
        - name: The Sentinel’s Hundredth Eye
          verb: Lull
          kind: Artefact
          legend: I lulled ninety-nine of them shut. The last came quietly.
        - name: The Nation That Never Was
          verb: Dream
          kind: Organisation
          legend: I dreamed it, down to the postage stamps. Its people beg me not to stir.
        - name: The Clean Slate
          verb: Forget
          kind: Magic
          legend: I forgot a curse so completely that it stopped having happened.
    - noun: Luck
      titles: [the Beginner’s Luck, Luck of the Devil, the Undeserved Luck]
      assets:
        - name: The Seventh Face of the Die
          verb: Gamble
          kind: Artefact
          legend: I gambled with Chance herself, and rolled something she had never seen before.
        - name: The Secret Government
          verb: Stumble
          kind: Organisation
          legend: I stumbled into their meeting while looking for the privy, and fitted the prophecy.
        - name: The Run of Small Mishaps
          verb: Jinx
          kind: Magic
          legend: I jinxed one horseshoe nail. You will have heard what became of the kingdom.
