hero_names:
  title: Names for heroes
  note: Add a title made from your thing.
  rows: [
    Abraxa, Aldebar, Althaea, Amaranth, Anselm, Aquilo, Ardent, Astrophel, Auberon, Aurelian,
    Balthus, Belisar, Berenike, Boreal, Cadmus, Calliope, Caradoc, Cassiel, Corvane, Cyprian,
    Damaris, Delphine, Dorieus, Drusilla, Eidolon, Elaria, Endymion, Erasmia, Evander, Fenrith,
    Fiammet, Fulgence, Galatine, Gloriana, Gwydion, Halcyon, Hesper, Hyperia, Ianthe, Idris,
    Ignace, Ilmar, Isaude, Jessamy, Jovian, Kalliste, Kestrin, Lazuli, Leocadia, Lucan,
    Lysander, Maelor, Melisande, Meridian, Mirzam, Nerissa, Nimue, Noctua, Numa, Oriel,
    Orsolya, Ozymand, Pallas, Peregrine, Phaedra, Quillon, Quintessa, Radegund, Ravenel, Rigel,
    Sabrael, Saturnin, Seraphel, Sidera, Solenne, Talos, Tamsiel, Thessaly, Tycho, Ulalume,
    Umbriel, Urania, Valerian, Vashti, Verity, Volund, Wystan, Xanthe, Xerath, Ysolde,
    Yavor, Zenobia, Zephyrine, Zosimus, Oberyth, Emberlin]

# Each is something that a rival can meddle with, short of an attack.
cares:
  title: Things to care about
  rows:
    - The village where I was born
    - A pear tree that has never fruited
    - My seat at the head of the table
    - The last living speaker of my language
    - An apprentice who is not ready
    - My mother’s good opinion
    - The festival held in my honour
    - A lighthouse I promised to keep lit
    - My official biography
    - The grave of my first enemy
    - A very old horse
    - One hour of silence at dawn
    - The orphanage that bears my name
    - A truce that took me sixty years
    - The constellation shaped like me
    - My mortal spouse, who thinks I travel
    - The recipe that only I know
    - A child prophesied to surpass me
    - The view from my mountain
    - My record of never being late
    - A river I raised from a spring
    - The poet who is halfway through my epic
    - My twin, who wanted a quiet life
    - The only temple that still lights my lamp
    - A chess game, three centuries in
    - The monster I spared
    - My title, pronounced correctly
    - An island that is on no map
    - The bees on my roof
    - A letter I have not dared to open
    - The day of the week named after me
    - My old teacher’s retirement
    - A small republic I am trying out
    - The statue that gets my nose right
    - My standing table at the Comet Inn
    - A forest where no axe has been
    - The secret of my real age
    - My daughter’s wedding plans
    - A promise made to a dying ferryman
    - The song they sing when I arrive
    - My collection of surrendered swords
    - A ghost who thinks the war is still on
    - The school that teaches my version
    - My right to speak first
    - A valley where it is always autumn
    - The last pair of unicorns
    - My high priest’s fragile nerves
    - A bridge I built with my own hands
    - The prisoner I visit on Sundays
    - My one remaining sceptic
    - A star I am saving for later
    - The room I keep just as it was
    - My name for fair dealing
    - A goat that once saved my life
    - The pilgrims’ road to my door
    - My plan for the final battle
    - An heir who writes only for money
    - The well where people wish to me
    - My afternoon bath
    - A snowfield with no footprints
    - The town band, which is improving
    - My half of a broken medallion
    - A fishing boat called Second Thoughts
    - The anniversary nobody else remembers

# The shapes that art/corona.svg can draw: one for each seat at the largest table.
halos:
  hidden: true
  rows: [Star, Compass, Flames, Lotus, Pins, Whirl, Web, Feathers]
