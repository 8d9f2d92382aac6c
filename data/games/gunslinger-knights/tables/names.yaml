# Heroes, strangers, townsfolk and foes have no name in common.
given_names:
  title: Given names
  hidden: true
  rows: [
    Abel, Ada, Alma, Amos, Ansel, Araceli, Asa, Augusta, Beatrix, Boone, Bridie, Calla, Caleb, Cass,
    Cleo, Conall, Cora, Cormac, Dara, Deirdre, Delphine, Dinah, Eamon, Edda, Eli, Emmett, Enid,
    Esme, Etta, Ezra, Fergus, Fiadh, Flora, Galen, Gideon, Greer, Hattie, Hollis, Hosea, Ida,
    Ignacio, Imelda, Inez, Isaiah, Jericho, Joaquín, Josie, Jubal, Juno, Keturah, Kit, Lazlo, Leda,
    Lemuel, Lorcan, Lucinda, Luz, Mabel, Maeve, Malachi, Mateo, Mercy, Minerva, Nell, Niall, Noemi,
    Obed, Oisín, Opal, Orla, Paloma, Perpetua, Phineas, Quill, Rafe, Ramona, Reuben, Ronan,
    Rosalind, Ruth, Sable, Saoirse, Seth, Silas, Sorcha, Tabitha, Tadhg, Thea, Tobias, Una, Ulysses,
    Vera, Virgil, Wenna, Willa, Wyatt, Ximena, Yancy, Zeke, Zillah]

family_names:
  title: Family names
  hidden: true
  rows: [
    Abara, Alder, Amory, Ashgrove, Baca, Bannock, Barlow, Bellweather, Blackwood, Bledsoe, Bracken,
    Burke, Cade, Calloway, Carrow, Cassidy, Chisholm, Colter, Corrigan, Creed, Dace, Delgado,
    Devlin, Doyle, Drummond, Dunmore, Earle, Escobar, Fallon, Farrow, Fenn, Flint, Freeman, Gallow,
    Garrity, Graves, Guthrie, Hale, Harrow, Hatch, Hawthorn, Holloway, Ibarra, Ingram, Irons,
    Jessup, Kade, Keane, Kilbride, Kincaid, Lacey, Larkin, Ledger, Lockhart, Loveless, Lucero,
    Madigan, Mallory, McCool, Mercer, Montoya, Morrow, Nakai, Navarro, Noonan, Oakes, Okafor,
    Ortega, Pardoe, Pike, Prewitt, Quade, Quintero, Rains, Redfern, Reyes, Rook, Rourke, Salazar,
    Sayer, Shaw, Slade, Sparrow, Stroud, Sung, Tallis, Teague, Thorne, Tolliver, Underhill, Valdez,
    Vance, Varga, Wakefield, Ware, Whitlock, Winter, Yarrow, Yates, Zamora]

nicknames:
  title: Nicknames
  hidden: true
  rows: [
    Ace, Amen, Ashes, Bones, Buckshot, Candle, Cinders, Copper, Dawn, Deacon, Dice, Doc, Dry Creek,
    Duchess, Dusty, Echo, Elegy, Fiddle, Gospel, Half-Past, Halo, Hush, Jackdaw, Kettle, Last Call,
    Lefty, Lucky, Magpie, Matins, Nettles, Nickel, Noon, Patience, Pilgrim, Rattle, Saint, Shiloh,
    Slim, Smoke, Sorrow, Sunday, Tinder, Trouble, Tumble, Twice, Whisper, Wick, Wishbone, Wren,
    Yonder]

strangers:
  hidden: true
  rows: [
    {name: Absalom Veck}, {name: Carlotta Grue}, {name: Dorcas Wilde}, {name: Enoch Sarn},
    {name: Hester Crowe}, {name: Jethro Blaine}, {name: Lavinia Stark}, {name: Mordecai Ames},
    {name: Octavia Dray}, {name: Ransom Leake}, {name: Sabine Orr}, {name: Thaddeus Coil}]

town_given_names:
  title: Townsfolk’s given names
  hidden: true
  rows: [
    Abner, Agnes, Alonzo, Barnaby, Bess, Birdie, Chester, Clementine, Consuelo, Cyrus, Dolores, Dot,
    Eben, Effie, Elmer, Eudora, Felix, Fern, Gus, Hank, Hazel, Hiram, Homer, Isidro, Ivy, Jasper,
    June, Lottie, Lupe, Luther, Maud, Mei, Milo, Myrtle, Nestor, Olive, Orson, Otis, Pearl, Pilar,
    Prudence, Roscoe, Rufus, Sadie, Tomás, Trudy, Vernon, Wilbur, Winnie, Zora]

town_family_names:
  title: Townsfolk’s family names
  hidden: true
  rows: [
    Applegate, Archuleta, Babbitt, Beasley, Biddle, Bunting, Chen, Cobb, Crabtree, Dabney, Dooley,
    Duffy, Eckhart, Fitch, Fogarty, Gaines, Gomez, Goodnight, Grubb, Haskell, Higby, Hobbs, Jolley,
    Kettleby, Kowalski, Lindqvist, Lum, Meeks, Mudd, Nesbit, Ochoa, Oddie, Peabody, Pickett, Plum,
    Quigley, Rudd, Sandoval, Scoggins, Snell, Spoon, Tapia, Thimble, Tibbs, Tuttle, Upshaw, Voss,
    Weems, Whipple, Yoder]

aliases:
  title: Names for foes
  rows: [
    Old Sixpence, Slow Thunder, Black Friday, Gravel Tongue, Sweet Ruin, Bad Penny, Long Shadow,
    Small Mercy, Red Lament, Cold Supper, Dry Bones, Hard Winter, Last Rites, Pale Molasses,
    Short Change, Old Tomorrow, Blue Murder, Broken Promise, Low Tide, No Thanks, Sour Mash,
    Tin Halo, Widow’s Due, Yellow Eye, Dead Letter, Fair Warning, Grim Tidings, High Water,
    Loose Tooth, Mean Streak, Nine Lives, Old Scratch, Poor Relation, Quiet Sabbath, Rag and Bone,
    Salt Lick, Second Helping, Thin Ice, Ugly Rumour, Wrong Turn]
