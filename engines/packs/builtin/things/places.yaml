# Model-labelled: a language model wrote these things and their answers.
# Shared questions are in _questions.yaml. An answer that is not stated means no.
title: Countries, cities and landmarks
questions:
  capital: Is it a capital city?
  coast: {text: "Is it next to the sea?", cost: 1.3}
  english: {text: "Do most people there speak English?", cost: 1.1}
  spanish: Do most people there speak Spanish?
  german: Do people there speak German?
  french: Do many people there speak French?
  mideast: Is it in the Middle East or North Africa?
  muslim: Are most people there Muslim?
  nordic: Is it in Scandinavia or the far north?
  easteurope: Is it in Eastern Europe?
  med: Is it by the Mediterranean Sea?
  seasia: Is it in Southeast Asia?
  caribbean: Is it in the Caribbean?
  vast: {text: "Is it one of the biggest of its kind?", cost: 1.3}
  small: {text: "Is it small for its kind?", cost: 1.3}
  ruins: Is it known for ancient ruins?
  canals: Is it known for canals?
  westcoast: Is it in the west of North America?
  flagred: {text: "Does its flag have red in it?", cost: 1.3}
  flaggreen: {text: "Does its flag have green in it?", cost: 1.3}
  flagblue: {text: "Does its flag have blue in it?", cost: 1.3}
  flagyellow: {text: "Does its flag have yellow in it?", cost: 1.3}
  flagstar: {text: "Does its flag have a star or a sun on it?", cost: 1.3}
  flagcross: {text: "Does its flag have a cross on it?", cost: 1.3}
  continent: Is it a continent?
  state: Is it a state of the USA?
  towers: {text: "Is it known for skyscrapers?", cost: 1.3}
  south: {text: "Is it south of the equator?", cost: 1.3}
possibilities:
  places:
    yes: place unique bread big car house outdoors fixed
    maybe: touch heavy travel
    probably_not: indoors
    members:
      countries:
        yes: country coast
        probably: old crowd livein
        maybe: manmade inside stand famous politics
        probably_not: part attached
        members:
          European countries:
            yes: europe
            members:
              France: {tier: 2, yes: france french flagred flagblue, probably: med, maybe: mountain}
              Italy: {tier: 2, yes: italy med ruins flagred flaggreen, probably: long, maybe: mountain beach summer}
              Germany: {tier: 2, yes: german flagred flagyellow, maybe: forest cold coast english}
              Spain: {tier: 2, yes: spanish med flagred flagyellow, probably: beach summer, maybe: royal tropical}
              Portugal: {tier: 3, yes: flagred flaggreen, probably: beach summer, maybe: med small flagyellow}
              England: {tier: 2, yes: royal britain english flagred flagcross, probably: rain island, maybe: part cold, no: attached}
              United Kingdom: {tier: 2, aliases: [UK, Great Britain, Britain], yes: royal britain english flagred flagblue flagcross, probably: rain island, maybe: cold, no: part attached}
              Scotland: {tier: 3, yes: britain english flagblue flagcross, probably: mountain rain, maybe: part cold royal island small, no: attached}
              Wales: {tier: 4, yes: britain english small flagred flaggreen, probably: mountain rain island, maybe: part, no: attached}
              Ireland: {tier: 3, yes: island english flaggreen, probably: green rain small, maybe: cold}
              Netherlands: {tier: 3, aliases: [Holland], yes: small canals flagred flagblue, probably: flat royal, maybe: english}
              Belgium: {tier: 3, yes: french small flagred flagyellow, probably: royal, maybe: coast english}
              Switzerland: {tier: 3, yes: mountain small flagred flagcross, probably: winter money german french, maybe: cold english, no: coast}
              Austria: {tier: 3, yes: mountain german flagred, probably: winter small, maybe: cold music, probably_not: leisure, no: coast}
              Greece: {tier: 2, yes: med ruins flagblue flagcross, probably: beach summer island, maybe: small}
              Sweden: {tier: 3, yes: nordic flagblue flagyellow flagcross, probably: forest cold winter royal, maybe: english}
              Norway: {tier: 3, yes: mountain cold nordic flagred flagblue flagcross, probably: long winter royal, maybe: english}
              Denmark: {tier: 3, yes: nordic small flagred flagcross, probably: flat royal, maybe: cold english}
              Finland: {tier: 3, yes: cold winter nordic flagblue flagcross, probably: forest, maybe: english}
              Iceland: {tier: 3, yes: cold winter island nordic small flagred flagblue flagcross, maybe: mountain english}
              Russia: {tier: 2, yes: cold winter easteurope vast flagred flagblue, probably: forest europe, maybe: war asia nordic, probably_not: guard}
              Poland: {tier: 3, yes: easteurope flagred, maybe: cold coast}
              Ukraine: {tier: 3, yes: easteurope flagblue flagyellow, probably: war, maybe: cold guard coast}
              Hungary: {tier: 4, yes: easteurope flagred flaggreen, probably: small, no: coast}
              Czech Republic: {tier: 4, aliases: [Czechia], yes: easteurope flagred flagblue, probably: small, no: coast}
              Romania: {tier: 4, yes: easteurope flagred flagblue flagyellow, probably: mountain, maybe: coast}
              Croatia: {tier: 4, yes: med small flagred flagblue, probably: beach easteurope}
              Monaco: {tier: 4, yes: french med small flagred, probably: pricey money royal city}
              Bulgaria: {tier: 4, yes: easteurope flagred flaggreen, probably: mountain beach small}
          American countries:
            yes: flagred
            members:
              United States: {tier: 1, aliases: [USA, America, United States of America], yes: namerica usa english vast flagblue flagstar, probably: towers, no: old}
              Canada: {tier: 2, yes: cold winter namerica english vast, probably: forest french, maybe: mountain nordic, no: old}
              Mexico: {tier: 2, yes: tropical mexico spanish flaggreen, probably: desert beach hot namerica ruins, maybe: old, probably_not: samerica}
              Cuba: {tier: 3, yes: tropical island spanish caribbean flagblue flagstar, probably: beach hot namerica small, maybe: old}
              Jamaica: {tier: 3, yes: beach tropical island english caribbean small flaggreen flagyellow, probably: hot namerica flagcross, maybe: old leisure music, no: flagred}
              Costa Rica: {tier: 4, yes: jungle tropical spanish small flagblue, probably: beach hot namerica, maybe: samerica caribbean, probably_not: old}
              Brazil: {tier: 2, yes: jungle tropical samerica vast flaggreen flagblue flagyellow south, probably: beach hot flagstar, maybe: old leisure sport, no: flagred}
              Argentina: {tier: 3, yes: samerica spanish flagblue flagstar south, probably: vast flagyellow, maybe: leisure sport, probably_not: old, no: flagred}
              Peru: {tier: 3, yes: mountain samerica spanish ruins south, maybe: jungle old tropical}
              Chile: {tier: 3, yes: mountain long samerica spanish flagblue flagstar south, maybe: desert, probably_not: old}
              Colombia: {tier: 3, yes: tropical samerica spanish flagblue flagyellow, probably: jungle hot, maybe: caribbean south, probably_not: old}
              Panama: {tier: 4, yes: jungle tropical spanish small canals flagblue flagstar, probably: beach hot boats namerica, maybe: samerica caribbean, probably_not: old transport}
              Venezuela: {tier: 4, yes: tropical samerica spanish flagblue flagyellow flagstar, probably: jungle hot fuel caribbean, maybe: south, probably_not: old glow}
              Bolivia: {tier: 4, yes: mountain samerica spanish flaggreen flagyellow south, maybe: jungle old tropical, probably_not: ruins, no: coast}
              Ecuador: {tier: 4, yes: mountain samerica spanish small flagblue flagyellow, probably: jungle, maybe: old tropical south, probably_not: ruins}
              Haiti: {tier: 4, yes: tropical island french caribbean flagblue, probably: beach hot namerica small, maybe: old}
              Bahamas: {tier: 4, yes: beach tropical island english caribbean small flagblue flagyellow, probably: hot namerica, maybe: old, no: flagred}
          Asian countries:
            yes: asia flagred
            members:
              China: {tier: 2, yes: china vast flagyellow flagstar, maybe: ruins towers}
              Japan: {tier: 1, yes: japan island, maybe: mountain royal flagstar towers}
              India: {tier: 2, yes: hot tropical india vast flaggreen, maybe: jungle religion english flagblue, probably_not: flagred}
              South Korea: {tier: 3, aliases: [Korea], yes: flagblue, probably: small, maybe: towers, probably_not: old}
              North Korea: {tier: 4, yes: flagblue flagstar, probably: war small, maybe: guard, no: old travel}
              Thailand: {tier: 3, yes: hot tropical seasia flagblue, probably: jungle beach royal}
              Vietnam: {tier: 3, yes: tropical seasia flagyellow flagstar, probably: jungle long hot, maybe: war, probably_not: guard}
              Indonesia: {tier: 3, yes: hot tropical island muslim seasia, probably: jungle beach vast south}
              Philippines: {tier: 3, yes: hot tropical island seasia flagblue flagyellow flagstar, probably: beach, maybe: english}
              Malaysia: {tier: 4, yes: hot tropical muslim seasia flagblue flagyellow flagstar, probably: jungle, maybe: island}
              Singapore: {tier: 3, yes: tropical island seasia small flagstar towers, probably: hot money city english, no: old}
              Pakistan: {tier: 3, yes: muslim flaggreen flagstar, probably: hot, maybe: mountain mideast, no: old flagred}
              Afghanistan: {tier: 4, yes: mountain muslim, probably: desert war mideast flaggreen, maybe: guard, no: coast}
              Nepal: {tier: 4, yes: mountain, probably: cold small flagblue flagstar, no: coast}
              Mongolia: {tier: 4, yes: flagblue flagyellow, probably: desert cold vast, no: coast}
              "Turkey (the country)": {tier: 3, aliases: [Türkiye], yes: muslim med flagstar, probably: mideast ruins, maybe: hot europe asia}
              Israel: {tier: 3, yes: religion mideast small flagblue flagstar, probably: desert hot med, maybe: old war asia ruins, probably_not: guard, no: flagred}
              Saudi Arabia: {tier: 3, yes: desert hot tropical mideast muslim flaggreen, probably: royal asia vast, probably_not: old, no: flagred}
              Iran: {tier: 3, yes: mountain mideast muslim flaggreen, probably: desert hot war asia vast ruins, maybe: guard coast}
              Iraq: {tier: 4, yes: river war mideast muslim flaggreen, probably: desert hot ruins, maybe: guard coast flagstar}
              Taiwan: {tier: 4, yes: island flagblue flagstar, probably: small, maybe: tropical china towers, probably_not: old}
              Cambodia: {tier: 4, yes: hot tropical seasia ruins flagblue, probably: jungle royal small, probably_not: beach}
              Sri Lanka: {tier: 4, yes: hot tropical island small flaggreen flagyellow, probably: beach, maybe: jungle religion english flagblue, probably_not: flagred}
              Bangladesh: {tier: 4, yes: tropical muslim flaggreen, probably: river hot small, no: old}
          African countries:
            yes: tropical africa flagred flaggreen
            probably: hot
            members:
              Egypt: {tier: 2, yes: desert hot old mideast muslim ruins, probably: med flagyellow, no: flaggreen}
              Morocco: {tier: 3, yes: desert mideast muslim flagstar, probably: royal med, maybe: french}
              South Africa: {tier: 3, yes: flagblue flagyellow south, probably: english, maybe: beach hot, no: old}
              Kenya: {tier: 3, probably: english, maybe: wild south, probably_not: old}
              Nigeria: {tier: 3, probably: english vast, maybe: jungle muslim, probably_not: old, no: flagred}
              Ethiopia: {tier: 4, yes: flagblue flagyellow flagstar, probably: mountain, no: coast}
              Madagascar: {tier: 3, yes: island south, probably: jungle french}
              Tanzania: {tier: 4, yes: flagblue flagyellow south, probably: mountain english, maybe: wild, probably_not: old, no: flagred}
              Ghana: {tier: 4, yes: flagyellow flagstar, probably: english, maybe: jungle, probably_not: old muslim vast}
              Congo: {tier: 4, yes: jungle french flagblue flagstar, probably: vast, maybe: south, probably_not: old, no: flagred}
              Algeria: {tier: 4, yes: desert mideast muslim vast flagstar, probably: french med}
          Pacific countries:
            yes: oceania island english flagred flagblue south
            no: old
            members:
              Australia: {tier: 2, yes: vast flagstar, probably: desert beach hot tropical continent, maybe: island flagcross}
              New Zealand: {tier: 3, yes: flagstar, probably: mountain green small, maybe: flagcross}
              Fiji: {tier: 4, yes: beach tropical small, probably: hot, maybe: english flagcross}
      regions:
        yes: old
        probably: stand coast
        maybe: inside livein famous
        members:
          Africa: {tier: 2, yes: hot tropical africa vast continent, probably: jungle desert livein, maybe: south}
          Europe: {tier: 3, yes: europe continent, probably: livein med, maybe: small}
          Asia: {tier: 3, yes: asia vast continent, probably: livein}
          North America: {tier: 4, yes: namerica continent, probably: livein english vast}
          South America: {tier: 4, yes: tropical samerica continent, probably: jungle livein spanish vast south}
          Antarctica: {tier: 3, yes: cold white winter south, probably: ofwater continent, maybe: island, probably_not: livein}
          North Pole: {tier: 3, yes: cold white winter, probably: holiday christmas ofwater nordic, maybe: water sea, probably_not: livein}
          Greenland: {tier: 4, yes: cold winter island nordic vast, probably: white, maybe: country namerica}
          Hawaii: {tier: 2, yes: beach travel tropical livein namerica usa island english state, probably: hot summer oceania, maybe: part transport small}
          California: {tier: 3, yes: livein namerica usa english westcoast state, probably: beach hot show vast, maybe: part}
          Texas: {tier: 3, yes: livein namerica usa english vast state, probably: desert hot, maybe: part coast}
          Florida: {tier: 3, yes: beach hot livein namerica usa english state, probably: flat summer tropical, maybe: part}
          Alaska: {tier: 3, yes: mountain cold winter namerica usa english vast state, probably: livein nordic westcoast, maybe: part}
      cities:
        yes: crowd livein city
        probably: manmade old travel famous
        maybe: sound loud transport inside stand
        probably_not: part attached
        members:
          European cities:
            yes: europe
            members:
              Paris: {tier: 1, yes: france capital french, probably: art, maybe: river}
              London: {tier: 2, yes: britain capital english, probably: rain royal vast, maybe: river island towers}
              Edinburgh: {tier: 4, yes: capital english, probably: rain royal britain island coast, maybe: small}
              Rome: {tier: 2, yes: italy capital ruins, probably: religion med}
              Venice: {tier: 3, yes: italy coast canals, probably: water boats island med small, maybe: art, probably_not: transport}
              Milan: {tier: 4, yes: italy, probably: art}
              Berlin: {tier: 3, yes: capital german, maybe: war, probably_not: guard}
              Munich: {tier: 4, yes: german, probably: alcohol, maybe: mountain}
              Vienna: {tier: 4, yes: music capital german, maybe: royal, probably_not: leisure}
              Madrid: {tier: 3, yes: capital spanish, probably: hot}
              Barcelona: {tier: 3, yes: coast spanish, probably: beach art med, maybe: hot leisure sport}
              Lisbon: {tier: 4, yes: capital coast, maybe: beach hot}
              Amsterdam: {tier: 3, yes: capital canals, probably: flat boats, maybe: coast english, probably_not: transport}
              Athens: {tier: 3, yes: capital med ruins, probably: hot coast}
              Moscow: {tier: 3, yes: capital easteurope, probably: cold winter europe vast, maybe: asia}
              Prague: {tier: 4, yes: capital easteurope, probably: alcohol, maybe: river}
              Stockholm: {tier: 4, yes: capital coast nordic, probably: cold}
              Istanbul: {tier: 3, yes: coast muslim, probably: mideast vast, maybe: europe asia med ruins}
              Dublin: {tier: 4, yes: capital english, probably: green rain alcohol island coast, maybe: small}
              Florence: {tier: 4, yes: art italy small, probably: river}
              Budapest: {tier: 4, yes: river capital easteurope, probably: useswater}
              Oslo: {tier: 4, yes: winter capital coast nordic small, probably: mountain cold}
              Copenhagen: {tier: 4, yes: capital coast nordic canals, probably: flat cold}
              Brussels: {tier: 4, yes: politics capital french, maybe: royal}
              Saint Petersburg: {tier: 4, yes: coast easteurope canals, probably: cold winter art vast}
          American cities:
            no: old
            members:
              New York: {tier: 2, aliases: [New York City, NYC], yes: sound loud namerica usa coast english vast towers, maybe: money island}
              Los Angeles: {tier: 2, aliases: [LA], yes: show namerica usa coast english westcoast, probably: beach hot vast}
              San Francisco: {tier: 3, yes: namerica usa coast english westcoast, probably: computer}
              Las Vegas: {tier: 3, yes: desert hot fun namerica usa english, probably: light night money show westcoast, probably_not: leisure glow}
              Chicago: {tier: 3, yes: namerica usa english towers, probably: cold vast, maybe: river}
              Washington: {tier: 3, aliases: [Washington DC], yes: politics namerica usa capital english}
              Miami: {tier: 3, yes: beach hot namerica usa coast english, probably: tropical spanish}
              Boston: {tier: 4, yes: namerica usa coast english, probably: learn, maybe: cold}
              Seattle: {tier: 4, yes: rain namerica usa coast english westcoast}
              New Orleans: {tier: 4, yes: music namerica usa english, probably: hot holiday coast, maybe: river french, probably_not: leisure}
              Toronto: {tier: 3, yes: namerica english, probably: cold winter towers}
              Vancouver: {tier: 4, yes: namerica coast english westcoast, probably: mountain rain}
              Mexico City: {tier: 4, yes: mexico capital spanish vast, probably: tropical namerica, maybe: old ruins}
              Rio de Janeiro: {tier: 3, aliases: [Rio], yes: beach hot tropical samerica coast south, probably: holiday vast, maybe: mountain}
              Buenos Aires: {tier: 4, yes: samerica capital coast spanish south, probably: vast}
              Montreal: {tier: 4, yes: namerica french, probably: cold winter island, maybe: english, probably_not: towers}
              Houston: {tier: 4, yes: hot namerica usa english towers, probably: space vast}
              Philadelphia: {tier: 4, yes: namerica usa english, probably: river politics, maybe: cold, probably_not: learn coast}
              Havana: {tier: 4, yes: island capital coast spanish caribbean, probably: tropical namerica, maybe: old}
          other cities:
            probably: vast
            members:
              Tokyo: {tier: 2, yes: asia japan capital coast vast, probably: island towers, maybe: old}
              Beijing: {tier: 3, yes: asia china capital, probably: politics}
              Shanghai: {tier: 4, yes: asia china coast vast towers}
              Hong Kong: {tier: 3, yes: asia china coast towers, probably: money island, maybe: english, no: old}
              Seoul: {tier: 4, yes: asia capital, probably: towers}
              Bangkok: {tier: 4, yes: hot tropical asia capital seasia, maybe: canals}
              Delhi: {tier: 4, aliases: [New Delhi], yes: hot tropical asia india capital}
              Mumbai: {tier: 4, yes: hot tropical asia india coast, probably: show}
              Dubai: {tier: 3, yes: desert hot tropical coast mideast muslim towers, probably: pricey modern money asia, maybe: english vast, no: old}
              Jerusalem: {tier: 3, yes: old religion mideast, probably: capital ruins, maybe: desert asia, no: vast}
              Cairo: {tier: 3, yes: desert hot tropical africa capital mideast muslim, probably: ruins, maybe: river}
              Cape Town: {tier: 4, yes: africa coast south, probably: mountain beach english, maybe: capital, no: old vast}
              Sydney: {tier: 3, yes: oceania coast english south, probably: beach, maybe: hot island, no: old}
              Melbourne: {tier: 4, yes: oceania coast english south, probably: art sport, maybe: hot island, probably_not: beach leisure famous, no: old}
              Kyoto: {tier: 4, yes: old asia japan, probably: religion island, no: vast}
              Mecca: {tier: 4, yes: desert hot old religion mideast muslim, probably: asia, no: vast}
              Nairobi: {tier: 4, yes: tropical africa capital, probably: english, maybe: south, no: old vast}
      landmarks:
        yes: touch heavy famous landmark
        probably: travel
        maybe: transport
        members:
          built landmarks:
            yes: manmade hard
            probably: stone tall inside
            maybe: building street crowd
            probably_not: hollow
            members:
              Eiffel Tower: {tier: 1, yes: metal tall tower europe france french, probably: sharp, maybe: brown legs light glow, probably_not: shiny door, no: stone}
              Statue of Liberty: {tier: 2, yes: metal tall green face statue namerica usa island, probably: female coast english, maybe: opens door, probably_not: building stone shiny, no: street}
              Empire State Building: {tier: 3, yes: building street tall door namerica usa english, probably: office sharp opens haswindows work tower towers, maybe: school electric modern, probably_not: moving}
              White House: {tier: 3, yes: building white door roof livein politics namerica usa english, probably: opens haswindows, maybe: electric, probably_not: tall moving}
              Golden Gate Bridge: {tier: 3, yes: metal long red passage bridge namerica usa coast westcoast, probably: water stand cars english, maybe: orange modern, probably_not: shiny, no: building stone hollow inside}
              Mount Rushmore: {tier: 3, yes: mountain grey face statue namerica usa, probably: politics english, maybe: modern, no: building street hollow inside crowd}
              Disneyland: {tier: 3, yes: fun kids modern crowd pay namerica usa, probably: show english, maybe: hard landmark westcoast, probably_not: stone tall door leisure, no: street}
              Big Ben: {tier: 3, yes: time tower europe britain english, probably: building sharp opens door words sound loud, maybe: electric gauge politics, probably_not: moving}
              Buckingham Palace: {tier: 3, yes: building door roof royal livein europe britain english, probably: opens haswindows, maybe: electric, probably_not: tall moving}
              Tower Bridge: {tier: 4, yes: river passage bridge europe britain english, probably: water opens stand cars, maybe: tower, probably_not: building moving}
              Stonehenge: {tier: 3, yes: stone grey old past europe britain ruins, probably: round ring english, maybe: tall religion, probably_not: inside crowd, no: building street hollow}
              Colosseum: {tier: 3, aliases: [Coliseum], yes: building round old past crowd europe italy ruins, probably: leisure sport, maybe: fun war guard, probably_not: door}
              Leaning Tower of Pisa: {tier: 3, yes: building tall old tower europe italy, probably: round tube white opens door, maybe: electric, probably_not: moving}
              Louvre: {tier: 4, yes: building door roof art crowd pay europe france french, probably: glass shiny opens haswindows, maybe: electric old, probably_not: tall moving}
              Notre Dame: {tier: 4, yes: building door roof old religion europe france french, probably: opens haswindows christian, maybe: electric, probably_not: moving}
              Vatican: {tier: 4, aliases: [Vatican City], yes: old religion livein europe italy small, probably: christian country, maybe: city, probably_not: tall}
              Parthenon: {tier: 4, aliases: [Acropolis], yes: building old past europe med ruins, probably: white religion, maybe: tall, no: street}
              Kremlin: {tier: 4, yes: building door roof old politics europe easteurope, probably: red opens haswindows, maybe: electric, probably_not: moving}
              Great Wall of China: {tier: 2, yes: long old barrier asia china vast, probably: war guard stand protect ruins, maybe: mountain tall, probably_not: building, no: street hollow inside}
              Taj Mahal: {tier: 3, yes: building white door roof tropical asia india, probably: round opens death, maybe: electric old religion royal, probably_not: moving, no: street}
              Burj Khalifa: {tier: 4, yes: building glass tall door modern tower asia mideast vast, probably: desert sharp shiny opens haswindows towers, maybe: electric, probably_not: stone moving}
              Great Pyramid of Giza: {tier: 3, aliases: [pyramids of Giza], yes: desert sharp old past tropical africa mideast ruins, probably: building yellow royal death, no: street}
              Sphinx: {tier: 3, yes: desert face old past tropical statue africa mideast, probably: yellow ruins, maybe: legs four, no: building street hollow inside}
              Sydney Opera House: {tier: 3, yes: building white door roof modern show leisure music crowd oceania coast english south, probably: curved opens, maybe: tall electric fun, probably_not: moving}
              Machu Picchu: {tier: 3, yes: mountain old past samerica ruins south, probably: spanish, maybe: inside city, probably_not: building tall, no: street hollow}
              Christ the Redeemer: {tier: 4, yes: mountain face religion tropical statue samerica south, probably: white christian, no: building street hollow inside}
              Easter Island: {tier: 4, yes: old island coast south, probably: face statue oceania ruins, maybe: tall samerica, probably_not: crowd, no: building street hollow inside}
          natural landmarks:
            yes: old
            members:
              Mount Everest: {tier: 2, aliases: [Everest], yes: mountain stone hard tall cold danger asia vast, probably: white winter stand}
              Mount Fuji: {tier: 4, yes: mountain stone hard tall asia japan, probably: white fire stand, maybe: cold, probably_not: glow}
              Alps: {tier: 4, yes: mountain stone hard tall winter europe, probably: long cold white stand sport, probably_not: leisure}
              Kilimanjaro: {tier: 4, yes: mountain stone hard tall africa, probably: stand tropical south}
              Grand Canyon: {tier: 3, yes: desert stone hard namerica usa vast, probably: long hot red stand english westcoast, maybe: river brown}
              Yellowstone: {tier: 4, yes: forest namerica usa, probably: park mountain stand camp wild westcoast}
              Niagara Falls: {tier: 3, yes: river liquid wet sound loud ofwater flows namerica, probably: water tall usa english}
              Sahara: {tier: 3, aliases: [Sahara Desert], yes: desert hot tropical africa vast, probably: powder yellow danger stand mideast, maybe: landmark}
              Amazon: {tier: 3, aliases: [Amazon rainforest], yes: jungle green tropical samerica vast, probably: river wet hot rain south, maybe: long ofwater landmark}
              Nile: {tier: 3, yes: water river liquid long wet ofwater flows africa vast, probably: blue mideast, maybe: desert landmark}
              Mississippi River: {tier: 4, yes: water river liquid long wet ofwater flows namerica usa, probably: boats vast, maybe: landmark, probably_not: transport}
              Pacific Ocean: {tier: 3, yes: water sea liquid wet blue salty ofwater vast, probably: boats oceania, maybe: westcoast south, probably_not: transport landmark}
              Atlantic Ocean: {tier: 4, yes: water sea liquid wet blue salty ofwater, probably: cold boats vast, maybe: europe namerica south, probably_not: transport landmark}
              Mediterranean Sea: {tier: 4, yes: water sea liquid wet blue salty ofwater europe med, probably: summer boats, probably_not: transport landmark}
              Great Barrier Reef: {tier: 4, yes: water sea bright tropical oceania vast south, probably: alive long wet}
