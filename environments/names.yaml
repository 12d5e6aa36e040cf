# What the filters `person`, `passerby`, `company` and `password` draw from. A change here changes every persona.
female: [
  Olivia, Amelia, Isla, Freya, Florence, Poppy, Evelyn, Sophie, Charlotte, Emily, Hannah, Jessica, Lucy, Megan, Chloe,
  Lauren, Rebecca, Sarah, Laura, Gemma, Claire, Helen, Rachel, Nicola, Joanne, Karen, Susan, Julie, Alison, Margaret,
  Patricia, Janet, Linda, Christine, Barbara, Gillian, Judith, Frances, Ruth, Miriam, Naomi, Esther, Eleanor, Harriet,
  Imogen, Phoebe, Martha, Alice, Beatrice, Tessa, Fiona, Catriona, Eilidh, Morag, Kirsty, Isobel, Niamh, Siobhan, Aoife,
  Orla, Ciara, Bethan, Carys, Rhiannon, Nerys, Ffion, Priya, Anjali, Meera, Kavita, Sunita, Deepa, Nisha, Simran,
  Harleen, Aisha, Fatima, Maryam, Zainab, Samira, Yasmin, Nadia, Farah, Layla, Amina, Shabnam, Adaeze, Chioma, Folake,
  Abena, Temi, Simone, Monique, Agnieszka, Kasia, Magda, Zofia, Ioana, Elena, Daniela, Ines, Marta, Lucia, Chiara, Ruta,
  Elif, Xinyi, Linh, Natalie, Diane
  ]
male: [
  Oliver, George, Arthur, Noah, Harry, Oscar, Henry, Theo, Alfie, Jack, Thomas, Daniel, Matthew, Joshua, Samuel, Luke,
  Adam, Benjamin, Joseph, Nathan, Liam, Connor, Jake, Ryan, Craig, Darren, Mark, Paul, Andrew, Stephen, Richard, David,
  Michael, Peter, Robert, Philip, Simon, Neil, Keith, Colin, Graham, Trevor, Nigel, Malcolm, Derek, Roger, Alan, Brian,
  Dennis, Geoffrey, Edward, Hugh, Toby, Felix, Miles, Dominic, Callum, Euan, Alasdair, Hamish, Fergus, Angus, Declan,
  Eoin, Ciaran, Niall, Sean, Rhys, Gareth, Dylan, Emlyn, Aled, Arjun, Rohan, Vikram, Sanjay, Nikhil, Anil, Kiran,
  Gurpreet, Manjit, Mohammed, Yusuf, Omar, Imran, Tariq, Bilal, Hamza, Faisal, Ibrahim, Idris, Kwame, Kofi, Emeka,
  Tunde, Femi, Marcus, Leon, Winston, Piotr, Tomasz, Marek, Jakub, Andrei, Mihai, Tiago, Matteo, Emre, Minh, Nikos
  ]
surnames: [
  Smith, Taylor, Brown, Williams, Johnson, Davies, Robinson, Thompson, Evans, Walker, Roberts, Green, Hall, Jackson,
  Clarke, Hughes, Turner, Harris, Cooper, Morris, Moore, King, Harrison, Morgan, Allen, Parker, Price, Bennett, Watson,
  Shaw, Bailey, Carter, Richardson, Mitchell, Collins, Bell, Marshall, Webb, Chapman, Hunt, Palmer, Holmes, Mills,
  Barnes, Knight, Butler, Barker, Fisher, Stevens, Harvey, Pearson, Dixon, Fletcher, Hudson, Gibson, Booth, Wells, Lowe,
  Newman, Burton, Spencer, Walton, Sutton, Pickering, Whitaker, Hargreaves, Ashworth, Sutcliffe, Ramsden, Ogden,
  Metcalfe, Charlton, Robson, Dodds, Armitage, Bamford, Cartwright, Dawson, Ellwood, Farrow, Goddard, Hewitt, Ingram,
  Jarvis, Kemp, Lambert, Mellor, Naylor, Osborne, Parfitt, Radcliffe, Sheppard, Thorne, Underwood, Vickers, Wainwright,
  Yates, Atkinson, Bishop, Coleman, Draper, Foster, Garner, Hammond, Kirby, Lawson, Maynard, Norris, Potter, Rowe,
  Slater, Tucker, Warren, Woodward, Trevorrow, Penrose, Jenkins, Griffiths, Pritchard, Bevan, Vaughan, Llewellyn,
  Powell, Pugh, Probert, Bowen, Parry, Howells, Campbell, Stewart, Macdonald, Murray, Reid, Fraser, Sinclair, Buchanan,
  Drummond, Galbraith, Kerr, Lennox, Mackay, Munro, Ogilvie, Rennie, Baird, Docherty, Murphy, Kelly, Byrne, Gallagher,
  Quinn, Doyle, Brennan, Keane, Maguire, Flanagan, Nolan, Devlin, Sweeney, Rafferty, Patel, Shah, Sharma, Gupta, Mehta,
  Desai, Joshi, Nair, Iyer, Reddy, Chauhan, Mistry, Parmar, Kapoor, Sandhu, Gill, Dhillon, Bains, Grewal, Sidhu, Khan,
  Hussain, Ahmed, Malik, Iqbal, Akhtar, Mahmood, Qureshi, Siddiqui, Rahman, Chowdhury, Uddin, Miah, Haque, Mirza,
  Perera, Fernando, Okafor, Adeyemi, Okonkwo, Balogun, Afolabi, Nwosu, Mensah, Boateng, Owusu, Asante, Kamara, Moyo,
  Ndlovu, Warsame, Abdi, Tesfaye, Baptiste, Pinnock, Alleyne, Braithwaite, Chan, Wong, Cheung, Zhang, Chen, Huang,
  Nguyen, Tran, Santos, Reyes, Kowalski, Nowak, Mazur, Wojcik, Kaczmarek, Sikora, Popescu, Ionescu, Munteanu, Novak,
  Horvath, Petrov, Silva, Ferreira, Costa, Rossi, Marino, Garcia, Moreno, Georgiou, Christou, Yilmaz, Demir, Haddad,
  Karimi, Cohen, Levy, Goldberg, Fischer, Larsen, Dubois, Jansen, Rosen
  ]
streets: [
  Orchard Lane, Church Street, Station Road, Mill Lane, Victoria Road, Park Avenue, Chapel Row, School Lane,
  Queens Road, Albert Terrace, Manor Close, Meadow Way, The Crescent, Bridge Street, Castle Hill, Market Place,
  West End, North Parade, Grange Road, Springfield Road, Windsor Drive, York Place, Highfield Avenue, Alexandra Road,
  Beech Grove, Cedar Close, Chestnut Walk, Elm Tree Road, Hawthorn Drive, Holly Bank, Laburnum Grove, Lime Avenue,
  Maple Court, Oak Rise, Rowan Way, Sycamore Close, Willow Gardens, Yew Tree Lane, Abbey Road, Priory Gardens,
  Glebe Close, Rectory Lane, Vicarage Road, Tannery Yard, Forge Lane, Malthouse Lane, Weavers Row, Coopers Close,
  Foundry Street, Canal Side, Wharf Road, Ferry Lane, Brook Street, Riverside Walk, Water Lane, Well Street, Pound Lane,
  Sheep Street, Silver Street, Broad Street, Prospect Place, Mount Pleasant, Hillside Road, Quarry Bank, Windmill Rise,
  Kingfisher Drive, Curlew Close, Lark Hill, Jubilee Terrace, Nelson Street
  ]
towns: [
  { name: Ludlow, area: SY }, { name: Frome, area: BA }, { name: Hexham, area: NE }, { name: Alnwick, area: NE },
  { name: Totnes, area: TQ }, { name: Tavistock, area: PL }, { name: Bridport, area: DT },
  { name: Sherborne, area: DT }, { name: Devizes, area: SN }, { name: Stroud, area: GL }, { name: Ledbury, area: HR },
  { name: Malvern, area: WR }, { name: Buxton, area: SK }, { name: Matlock, area: DE }, { name: Belper, area: DE },
  { name: Skipton, area: BD }, { name: Otley, area: LS }, { name: Thirsk, area: YO }, { name: Beverley, area: HU },
  { name: Louth, area: LN }, { name: Stamford, area: PE }, { name: Oakham, area: LE }, { name: Woodbridge, area: IP },
  { name: Diss, area: IP }, { name: Aylsham, area: NR }, { name: Ely, area: CB }, { name: Maldon, area: CM },
  { name: Faversham, area: ME }, { name: Lewes, area: BN }, { name: Petersfield, area: GU }, { name: Romsey, area: SO },
  { name: Witney, area: OX }, { name: Tring, area: HP }, { name: Nantwich, area: CW }, { name: Clitheroe, area: BB },
  { name: Kendal, area: LA }, { name: Penrith, area: CA }, { name: Abergavenny, area: NP }, { name: Brecon, area: LD },
  { name: Ruthin, area: LL }, { name: Peebles, area: EH }, { name: Kelso, area: TD }, { name: Crieff, area: PH },
  { name: Nairn, area: IV }, { name: Enniskillen, area: BT }
  ]
companies: [
  Holloway, Alderbrook, Ashcombe, Aldermoor, Applegarth, Barrowby, Beckfoot, Birchmere, Blackmead, Bramblewick,
  Brackenby, Briarcroft, Brindlow, Burnmoor, Calderby, Carrowby, Cloverley, Coldharbour, Copperlea, Cornmead, Cresswick,
  Crowmarsh, Dalemoor, Deepdene, Dovecote, Dunmere, Eastmere, Elderwick, Elmcroft, Emberley, Fallowby, Farthingale,
  Fennwick, Fernleigh, Flaxmoor, Foxcombe, Gorsedale, Greyfold, Hallowmere, Harrowden, Hartsmere, Hawkridge, Hazelmoor,
  Heronsgate, Highcombe, Hollinby, Inglemere, Ivythorn, Kelderby, Kestermoor, Kingsmead, Larchmont, Larkfield, Lindenby,
  Longmarsh, Lowmoor, Maplecroft, Marlcombe, Merriden, Millbeck, Mossgill, Netherby, Nettlefold, Northmead, Oakhanger,
  Orchardleigh, Otterby, Pellbrook, Pennycross, Quarrendon, Ravensby, Redmire, Reedholm, Rookhope, Rushmead, Saltcote,
  Sedgemere, Silverbeck, Sparrowby, Stonecombe, Tansley, Teasel, Thistlemoor, Thornleigh, Ulverby, Wendmere, Westerby,
  Willowmere, Wrenfield, Yarrowby
  ]
mailProviders: [
  postlark.com, wrenpost.co.uk, inboxley.com, mailhollow.net, letterfen.com, quaymail.co.uk, pigeonry.net
  ]
words: [
  acorn, apple, apron, arrow, badger, bagel, banjo, barn, basket, beach, bean, beetle, bell, berry, biscuit, blanket,
  bonnet, book, boot, bramble, bread, brick, bridge, brook, broom, bucket, butter, button, cabin, cactus, camel, candle,
  canoe, carpet, carrot, castle, cedar, cello, chalk, cherry, chimney, cliff, clock, cloud, clover, cobble, cocoa,
  comet, copper, coral, cotton, crane, crayon, cricket, crumpet, daisy, desk, dolphin, donkey, drum, duck, eagle, easel,
  elbow, ember, engine, falcon, feather, fern, ferry, fiddle, field, finch, flag, flute, forest, fossil, fudge, garden,
  gate, ginger, glove, goose, grape, gravel, hammer, harbour, harp, hazel, hedge, heron, hill, honey, igloo, island,
  ivy, jacket, jam, jigsaw, kayak, kettle, kite, kitten, ladder, lake, lamp, lantern, leaf, lemon, lily, linen, lobster,
  magnet, mango, maple, marble, meadow, melon, mitten, moon, moss, moth, muffin, napkin, nest, nettle, noodle, nutmeg,
  oak, ocean, olive, onion, orchid, otter, owl, paddle, panda, paper, parrot, parsnip, peach, pebble, pencil, pepper,
  piano, pickle, pillow, planet, plum, pocket, pond, pony, puffin, pumpkin, quilt, rabbit, radish, raven, ribbon, river,
  robin, rocket, saddle, salmon, sandal, scarf, scone, shell, sledge, slipper, snail, sparrow, spoon, spruce, squirrel,
  stamp, stone, swan, teapot, thimble, thistle, tiger, toast, toffee, torch, tower, tractor, trumpet, tulip, turnip,
  valley, velvet, violin, wagon, walnut, whistle, willow, window, wren, zebra
  ]
