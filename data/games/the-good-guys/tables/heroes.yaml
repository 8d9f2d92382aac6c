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
    Orsolya, Ozymand, Pallas, Peregrine, Phaedra, Quillon, Quintessa, Radegund, Rhadamant, Rigel,
    Sabrael, Saturnin, Seraphel, Sidera, Solenne, Talos, Tamsiel, Thessaly, Tycho, Ulalume,
    Umbriel, Urania, Valerian, Vashti, Verity, Volund, Wystan, Xanthe, Xerath, Ysolde,
    Yavor, Zenobia, Zephyrine, Zosimus, Oberyth, Emberlin]

# Each is something that a rival can meddle with, short of an attack.
cares:
  title: Things to care about
  rows:
    - The village where you were born
    - A pear tree that has never fruited
    - Your seat at the head of the table
    - The last living speaker of your language
    - An apprentice who is not ready
    - Your mother’s good opinion
    - The festival held in your honour
    - A lighthouse you promised to keep lit
    - Your official biography
    - The grave of your first enemy
    - A very old horse
    - One hour of silence at dawn
    - The orphanage that bears your name
    - A truce that took you sixty years
    - The constellation shaped like you
    - Your mortal spouse, who thinks you travel
    - The recipe that only you know
    - A child prophesied to surpass you
    - The view from your mountain
    - Your record of never being late
    - A river you raised from a spring
    - The poet who is halfway through your epic
    - Your twin, who wanted a quiet life
    - The only temple that still lights your lamp
    - A chess game, three centuries in
    - The monster you spared
    - Your title, pronounced correctly
    - An island that is on no map
    - The bees on your roof
    - A letter you have not dared to open
    - The day of the week named after you
    - Your old teacher’s retirement
    - A small republic you are trying out
    - The statue that gets your nose right
    - Your standing table at the Comet Inn
    - A forest where no axe has been
    - The secret of your real age
    - Your daughter’s wedding plans
    - A promise made to a dying ferryman
    - The song they sing when you arrive
    - Your collection of surrendered swords
    - A ghost who thinks the war is still on
    - The school that teaches your version
    - Your right to speak first
    - A valley where it is always autumn
    - The last pair of unicorns
    - Your high priest’s fragile nerves
    - A bridge you built with your own hands
    - The prisoner you visit on Sundays
    - Your one remaining sceptic
    - A star you are saving for later
    - The room you keep just as it was
    - Your name for fair dealing
    - A goat that once saved your life
    - The pilgrims’ road to your door
    - Your plan for the final battle
    - An heir who writes only for money
    - The well where people wish to you
    - Your afternoon bath
    - A snowfield with no footprints
    - The town band, which is improving
    - Your half of a broken medallion
    - A fishing boat called Second Thoughts
    - The anniversary nobody else remembers
