mens_names:
  title: Given names
  hidden: $hide_men
  rows: [
    Adrian, Alec, Anil, Barry, Brendan, Bruno, Carl, Clive, Colin, Conrad,
    Craig, Curtis, Damian, Darren, Dean, Declan, Denny, Dominic, Duncan, Emeka,
    Errol, Farid, Felix, Fraser, Gareth, Gavin, Glenn, Gordon, Grant, Howard,
    Hugo, Ivan, Jarvis, Joel, Keith, Kenji, Lance, Leon, Lloyd, Malcolm,
    Marco, Miles, Murray, Neil, Nigel, Owen, Pavel, Perry, Rafael, Rhys,
    Rodney, Ross, Rupert, Stuart, Tariq, Todd, Trevor, Vince, Warren, Wayne,
  ]

womens_names:
  title: Given names
  hidden: $hide_women
  rows: [
    Adele, Alison, Anita, Bernice, Beverley, Bianca, Bridget, Carla, Carmen, Cheryl,
    Colette, Corinne, Dawn, Deborah, Denise, Diane, Donna, Elaine, Farah, Fiona,
    Gail, Gillian, Glenda, Heather, Hilary, Imelda, Ingrid, Janine, Joanne, Judith,
    Keiko, Lorna, Lorraine, Lynn, Marcia, Maureen, Maxine, Miriam, Monica, Nadine,
    Ngozi, Noreen, Olga, Pamela, Paula, Renata, Rhona, Rita, Roberta, Sandra,
    Sheila, Sonia, Sunita, Tanya, Teresa, Tracey, Ursula, Valerie, Wendy, Yvonne,
  ]

family_names:
  title: Family names
  rows: [
    Abara, Ackroyd, Applegarth, Bagshaw, Balogun, Bassi, Blenkin, Bostock, Brundle, Budgen,
    Cattermole, Chaudry, Clegg, Costigan, Crabtree, Cudlip, Dimmock, Dobrev, Drabble, Dunphy,
    Eckersley, Esposito, Fenwick, Flitcroft, Fogarty, Garrity, Gedge, Grice, Gudgeon, Haddad,
    Hibbert, Hoyle, Huckle, Ibbotson, Inskip, Jessop, Jowett, Kettley, Kowal, Kuroda,
    Lathbury, Loomis, Lumb, Maddock, Mancuso, Mulvey, Nesbit, Novak, Nuttall, Oddie,
    Okoro, Ormerod, Pickering, Plumb, Prosser, Quayle, Quigley, Rackham, Rudge, Salcedo,
    Scully, Skerritt, Sowerby, Stubbs, Tapsell, Thackray, Tibbs, Trimble, Umpleby, Underhill,
    Varga, Voysey, Wadlow, Whitlock, Wojcik, Worsley, Yapp, Yilmaz, Zammit, Zeller,
  ]
