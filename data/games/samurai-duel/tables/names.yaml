# The family name comes first. Duellists and opponents have no name in common.
family_names:
  title: Family names
  die: d100
  rows: [
    Aizawa, Akamatsu, Akizuki, Amano, Anayama, Arima, Asahina, Ashina, Atagi, Ayukawa, Chikusa,
    Daidōji, Ebina, Endō, Fujikake, Fukami, Furuta, Gamō, Hagiwara, Hanabusa, Haruta, Hatano,
    Hayami, Hineno, Hiraiwa, Horio, Hoshina, Ibuki, Ichijō, Ikoma, Inaba, Irie, Isogai, Iwaki,
    Izumi, Kagami, Kajiwara, Kanamori, Karasuma, Katagiri, Kazama, Kikkawa, Kiso, Kōriki, Kuchiba,
    Kumagai, Kurobane, Kusaka, Kuwana, Madarame, Makino, Maruoka, Matsura, Minagawa, Mizuno, Momoi,
    Munakata, Murase, Nagai, Naitō, Nanjō, Naruse, Nasu, Nezu, Nikaidō, Niwa, Obata, Ogasa, Ōkōchi,
    Onodera, Ōtaki, Rokugō, Sagara, Saigusa, Sakuma, Sengoku, Shibuya, Shiga, Shirakawa, Sōma,
    Sugiura, Suwa, Tachiki, Takanashi, Tamura, Togashi, Tōyama, Tozawa, Tsugaru, Tsuchiya, Udono,
    Ujiie, Urakami, Usami, Wakiya, Yabuki, Yamaga, Yashiro, Yokose, Yūki
  ]

given_names:
  title: Given names
  die: d100
  rows: [
    Akane, Asa, Ayame, Bunzō, Chiyo, Chōbei, Daigo, Denshichi, Eisuke, Emon, Fuji, Fumi, Fusa,
    Genba, Gennai, Gin, Gorōta, Hachirō, Hana, Haru, Hatsu, Hayato, Heima, Hikoza, Hisa, Hotaru,
    Hyōgo, Ichi, Iori, Ine, Isami, Itsuki, Jinnai, Jirōza, Jūzō, Kaede, Kagetora, Kanbei, Kasumi,
    Katsu, Kazuma, Kei, Kiku, Kinu, Kiyo, Kogorō, Koharu, Kuma, Kurando, Kyūzō, Machi, Masa, Matsu,
    Michi, Mine, Mitsu, Mondo, Motome, Nao, Natsu, Nobu, Nui, Oribe, Raizō, Ran, Rei, Rikuto, Rin,
    Rui, Ryō, Sadame, Sakon, Sana, Sayo, Seibei, Sen, Setsu, Shino, Shinpachi, Shizu, Sōbei, Sumi,
    Suzu, Tadasu, Taka, Tae, Tatewaki, Teru, Tetsu, Toki, Tomoe, Tora, Tsuru, Ukon, Ume, Yae, Yoshi,
    Yuri, Yūsai, Zenji
  ]

opponent_family_names:
  title: Opponents’ family names
  die: d66
  rows: [
    Abiko, Akaza, Banba, Chigira, Dobashi, Enomoto, Fuwa, Gotō, Habu, Hachiya, Hirate, Inukai,
    Isurugi, Jinbō, Kamiya, Kanie, Kasuya, Kizaki, Kuroiwa, Magara, Mikumo, Mogi, Nabari, Negoro,
    Numata, Ōgaki, Oniwa, Rusu, Samejima, Shishido, Susukida, Takeba, Todoroki, Unno, Washizu,
    Yagura
  ]

opponent_given_names:
  title: Opponents’ given names
  die: d66
  rows: [
    Aki, Benzō, Chika, Danjō, Etsu, Fuyu, Ganryū, Gonza, Hanbei, Hide, Ikkaku, Iso, Jinza, Kane,
    Kansuke, Koma, Kōtarō, Maki, Matabei, Miyo, Naka, Nagi, Osamu, Rokurō, Roku, Saizō, Sato, Shige,
    Sute, Tami, Tatsu, Tenzen, Tōkichi, Uta, Yaheiji, Yone
  ]
