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
# A persona's passers-by have these names, so that they take none from its own people or from a scenario's.
crowd:
  female: [
    Abigail, Ada, Adele, Adriana, Agatha, Agnes, Aileen, Ailsa, Alana, Alicia, Alina, Amanda, Amara, Amber, Amy, Ana,
    Andrea, Angela, Angharad, Anita, Anna, Annabel, Anne, Annette, Antonia, Anya, Asha, Astrid, Audrey, Ava, Avril,
    Ayesha, Belinda, Bella, Bernadette, Beryl, Beth, Bianca, Brenda, Bridget, Bronwen, Bryony, Caitlin, Camilla, Cara,
    Carla, Carmen, Carol, Caroline, Cassie, Catherine, Cecilia, Celia, Cerys, Cheryl, Clara, Claudia, Clementine,
    Colette, Connie, Cora, Corinne, Cynthia, Daphne, Davina, Deborah, Deirdre, Delia, Denise, Divya, Donna, Dora,
    Doreen, Dorothy, Edith, Edwina, Eileen, Elaine, Eliza, Elizabeth, Ella, Ellen, Eloise, Elsie, Elspeth, Emma, Enid,
    Erica, Erin, Esme, Eva, Ewa, Felicity, Fern, Flora, Francesca, Gabriella, Gail, Georgia, Geraldine, Gina, Giulia,
    Glenda, Gloria, Greta, Gwen, Hafsa, Halima, Hayley, Heather, Heidi, Helena, Henrietta, Hilary, Hilda, Ida, Ingrid,
    Iona, Irene, Iris, Isabel, Jacqueline, Jane, Janice, Jasmine, Jean, Jemima, Jenna, Jennifer, Jill, Joan, Jocelyn,
    Jodie, Josephine, Joyce, Julia, Juliet, Justine, Kate, Kathleen, Katrina, Kay, Keira, Kelsey, Kerry, Khadija,
    Kimberley, Lakshmi, Lara, Leah, Leanne, Lena, Leonie, Lesley, Lilian, Lindsay, Lisa, Lois, Lola, Loretta, Lorna,
    Lorraine, Louise, Lydia, Lynne, Mabel, Madeleine, Maeve, Maggie, Mairi, Maisie, Marcia, Maria, Marian, Marilyn,
    Marjorie, Mary, Matilda, Maureen, Maxine, Maya, Melanie, Melissa, Michelle, Millie, Moira, Molly, Monica, Muriel,
    Nancy, Natasha, Neha, Ngozi, Nina, Noor, Nora, Norma, Nuala, Olga, Pamela, Paula, Pauline, Penelope, Petra,
    Philippa, Polly, Pooja, Rebekah, Renata, Rhona, Rita, Roisin, Rosalind, Rosemary, Rosie, Rowena, Roxanne, Sabrina,
    Sadie, Saira, Sally, Samantha, Sandra, Saskia, Selina, Serena, Sharon, Sheila, Shirley, Shona, Sian, Sinead, Sonia,
    Stacey, Stella, Stephanie, Suzanne, Sylvia, Tabitha, Tamsin, Tanya, Tara, Teresa, Thea, Tina, Tracey, Una, Ursula,
    Valerie, Vanessa, Vera, Verity, Veronica, Vivien, Wendy, Winifred, Yvonne, Zara, Zoe
    ]
  male: [
    Aaron, Abdul, Abel, Adrian, Ahmad, Aidan, Ajay, Alec, Alexander, Alfred, Ali, Alistair, Alvin, Amir, Amit, Anders,
    Andre, Anthony, Anton, Archie, Arnold, Arun, Ashley, Ashok, Aubrey, Barnaby, Barry, Bartosz, Basil, Benedict,
    Bernard, Bertie, Blake, Boris, Bradley, Brendan, Brett, Bruce, Bruno, Bryn, Caleb, Calvin, Cameron, Carl, Carlos,
    Cedric, Charles, Chidi, Christian, Christopher, Clifford, Clive, Cormac, Conrad, Curtis, Cyril, Dafydd, Damian,
    Darius, Darragh, Dean, Deepak, Desmond, Dev, Diego, Dmitri, Donald, Donal, Douglas, Duncan, Dwayne, Eamon, Edgar,
    Edmund, Edwin, Elias, Elliot, Emil, Enrico, Eric, Ernest, Ethan, Eugene, Evan, Ewan, Ezra, Fabian, Farid, Fintan,
    Finlay, Francis, Frank, Frederick, Gabriel, Gary, Gavin, Geraint, Gerald, Gerard, Gilbert, Giles, Glen, Glyn,
    Godfrey, Gordon, Gregor, Gregory, Guy, Gwyn, Hamid, Harold, Haroon, Hassan, Hector, Herbert, Howard, Hugo, Humphrey,
    Huw, Iain, Ian, Ifan, Igor, Isaac, Ismail, Ivan, Ivor, Jacob, Jamal, James, Jamie, Jared, Jason, Jasper, Javier,
    Jeffrey, Jeremy, Jerome, Joel, John, Jonah, Jonathan, Jorge, Jude, Julian, Justin, Kamal, Karim, Karl, Kenneth,
    Kevin, Khalid, Kieran, Krzysztof, Kyle, Lachlan, Laurence, Lawrence, Leo, Leonard, Leroy, Lewis, Lionel, Lloyd,
    Lorcan, Louis, Luca, Lucas, Luis, Magnus, Marco, Mario, Martin, Maurice, Max, Melvin, Micah, Milan, Milo, Mohsin,
    Montague, Moses, Mustafa, Nabil, Naveen, Neville, Nicholas, Noel, Norman, Olu, Osian, Otis, Otto, Owain, Owen,
    Pablo, Padraig, Patrick, Pawel, Pedro, Percy, Pierre, Pradeep, Quentin, Rafael, Rahul, Raj, Ralph, Ramesh, Rashid,
    Ravi, Raymond, Reece, Reginald, Reuben, Rex, Rhodri, Ricardo, Roberto, Robin, Roderick, Rodney, Roland, Ronald,
    Ronan, Rory, Ross, Roy, Rufus, Rupert, Russell, Sachin, Saeed, Salim, Sandeep, Saul, Scott, Seamus, Sebastian,
    Sergio, Seth, Shane, Sidney, Solomon, Stanley, Stefan, Stuart, Sunil, Suresh, Terence, Timothy, Tobias, Todd,
    Tristan, Tyrone, Usman, Vernon, Victor, Vijay, Vincent, Viktor, Walter, Waseem, Wayne, Wesley, Wilfred, William,
    Xavier, Zachary, Zain
    ]
  surnames: [
    Abbott, Abrahams, Ackroyd, Acton, Adams, Addison, Ainsworth, Aitken, Akande, Alcock, Aldridge, Allsop, Alvarez,
    Amin, Anderson, Andrews, Ansari, Appleby, Archer, Armstrong, Arnott, Ashby, Ashton, Aspinall, Astley, Atherton,
    Attwood, Austin, Ayres, Babic, Bagshaw, Bainbridge, Baker, Baldwin, Banerjee, Bannister, Barlow, Barnett, Barrett,
    Bartlett, Barton, Bassett, Bateman, Bates, Baxter, Beaumont, Beckett, Begum, Bellamy, Benson, Bentley, Berger,
    Bhatt, Bianchi, Birch, Birkett, Blackburn, Blackwell, Blair, Bloomfield, Bolton, Bose, Boswell, Bourne, Bowden,
    Bowers, Boyd, Boyle, Bradbury, Bradshaw, Brady, Bramley, Brewer, Briggs, Broadbent, Brookes, Bryant, Buckley,
    Bullock, Burgess, Burke, Burns, Burrows, Butcher, Butterworth, Cahill, Cairns, Calder, Callaghan, Calvert, Cardoso,
    Carmichael, Carpenter, Carr, Carroll, Carver, Cassidy, Chadwick, Chambers, Chandler, Chatterjee, Chopra, Christie,
    Clayton, Clegg, Clements, Cochrane, Coates, Cole, Compton, Connolly, Conway, Corbett, Cowan, Cox, Crabtree,
    Crawford, Croft, Crossley, Crowther, Cullen, Cummings, Cunningham, Currie, Cuthbert, Dale, Dalton, Daly, Danso,
    Darby, Das, Davenport, Davidson, Delaney, Dempsey, Denton, Dickinson, Dobson, Doherty, Donaldson, Donnelly, Donovan,
    Downes, Doran, Driscoll, Dudley, Duffy, Dunbar, Dunlop, Dunn, Durrant, Dutta, Dyer, Dyson, Eastwood, Eaton, Eccles,
    Edwards, Egan, Elder, Ellis, Emerson, Entwistle, Esposito, Everett, Eze, Fairclough, Falconer, Farley, Farmer,
    Farouk, Farrell, Faulkner, Fenton, Ferguson, Fielding, Finch, Findlay, Finnegan, Firth, Fitzgerald, Fitzpatrick,
    Fleming, Flynn, Foley, Forbes, Forrester, Forsyth, Fowler, Franklin, Freeman, Frost, Fuller, Gale, Gardiner,
    Garrett, Gaskell, Ghosh, Gibbons, Gifford, Gilchrist, Gillespie, Gilmour, Glover, Godwin, Golding, Gomez, Goodall,
    Goodwin, Gorman, Gough, Gould, Grainger, Grant, Greaves, Greenwood, Griffin, Grimshaw, Gunn, Guthrie, Hadley, Haigh,
    Haines, Hale, Halliday, Hamilton, Hancock, Hansen, Harding, Hardy, Hargrave, Harper, Harrington, Hartley, Hastings,
    Hawkins, Hayes, Haynes, Hayward, Healy, Heaton, Henderson, Hepburn, Heywood, Hicks, Higgins, Hilton, Hinds, Hirst,
    Hobbs, Hodgson, Hoffmann, Hogan, Holden, Holroyd, Holt, Hooper, Hopkins, Horton, Houghton, Howarth, Howe, Hubbard,
    Humphries, Hurst, Hutchinson, Hyde, Ibbotson, Innes, Irvine, Islam, Ivanov, Jacobs, Jain, Jamieson, Janik, Jeffries,
    Jennings, Johal, Jones, Jordan, Jowett, Kaur, Kavanagh, Kaye, Kearney, Keating, Kendall, Kennedy, Kenyon, Kershaw,
    Khalil, Kim, Kirk, Kirkwood, Knowles, Kovacs, Kumar, Laird, Lancaster, Langley, Latham, Lau, Leach, Lee, Leighton,
    Lennon, Lindley, Lister, Little, Livingstone, Lomax, Lopez, Lovell, Lumsden, Lynch, Lyons, Macaulay, Macfarlane,
    Macgregor, Mackenzie, Maclean, Macleod, Macpherson, Madden, Maddox, Maher, Mahoney, Maitland, Mallory, Manning,
    Marsden, Marsh, Martins, Mason, Masood, Mathers, Matthews, Maxwell, Mayhew, Meadows, Menon, Mercer, Meredith,
    Merritt, Meyer, Middleton, Millar, Milne, Moffat, Molloy, Monaghan, Montgomery, Moran, Morley, Morrison, Mortimer,
    Morton, Moss, Muir, Mukherjee, Mullins, Musa, Myers, Napier, Nash, Needham, Newton, Nichols, Nicholson, Nielsen,
    Nixon, Noble, Norton, Nugent, Nuttall, Oakley, Obi, Ogunleye, Oldfield, Oliveira, Olsen, Ormerod, Osei, Oxley,
    Paget, Pandey, Parkinson, Parsons, Partridge, Paterson, Pawlak, Payne, Peacock, Pemberton, Pereira, Perkins, Perry,
    Phelps, Phillips, Pillai, Platt, Pollard, Poole, Porter, Pratt, Preston, Priestley, Proctor, Prosser, Purcell,
    Quigley, Rae, Ramsay, Rao, Rawlings, Redfern, Rees, Reeves, Regan, Reilly, Reynolds, Rhodes, Richter, Riley,
    Ritchie, Roche, Rodrigues, Rogers, Romano, Rowlands, Rutherford, Ryder, Sadler, Saleh, Salter, Sampson, Sanderson,
    Saunders, Savage, Saxena, Schofield, Schmidt, Seymour, Sharpe, Sheikh, Shelton, Sheridan, Sherwood, Simmons,
    Simpson, Singh, Singleton, Skinner, Sloan, Snowden, Somerville, Sousa, Stafford, Stanton, Steele, Stephenson,
    Stirling, Stokes, Stringer, Sullivan, Summers, Sutherland, Swain, Sykes, Szabo, Talbot, Tanaka, Tanner, Tate,
    Thackeray, Thornton, Tierney, Tomlinson, Townsend, Travers, Trivedi, Turnbull, Tyler, Upton, Urquhart, Varga,
    Varley, Verma, Vine, Wade, Wadsworth, Wakefield, Wallace, Walsh, Walters, Wang, Warburton, Ward, Waters, Watkins,
    Watts, Weaver, Weber, Webster, Weir, Weston, Wheeler, Whelan, Whitehead, Whitfield, Wilcox, Wilde, Wilkinson,
    Willis, Wilson, Winters, Wisniewski, Woodcock, Worthington, Wright, Wyatt, Yang, Yeo, Young, Zielinski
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
