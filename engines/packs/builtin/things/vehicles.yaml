# Model-labelled: a language model wrote these things and their answers.
# Shared questions are in _questions.yaml. An answer that is not stated means no.
title: Vehicles
questions:
  fare: Do you pay a fare to ride in it?
  siren: Does it have a siren?
  sails: Does it have sails?
  paddled: Do you row or paddle it?
  pulled: Is it pulled by something else?
  tracks: Does it move on caterpillar tracks?
  rotor: Does it have a propeller or rotor?
  opentop: Is it open at the top?
  controls: Do you use it to steer, stop or go?
possibilities:
  vehicles:
    yes: manmade vehicle touch outdoors metal hard moving ride travel
    probably: machine anycolor pricey sit
    maybe: shop moves danger
    probably_not: shiny
    members:
      motor vehicles:
        yes: machine bread heavy big street wheels door haswindows pedals engine inside sit road
        probably: opens roof battery fast sound cars
        maybe: car shiny handle buttons electric spin loud light
        probably_not: shop plastic glass modern
        members:
          cars:
            yes: fast cars
            probably: garage
            probably_not: car loud
            members:
              car: {prior: 81, aliases: [automobile, sedan], yes: daily, probably: light, maybe: home shop glass loud}
              sports car: {tier: 3, aliases: [Ferrari], yes: shiny pricey race, probably: red loud fun, maybe: shop, probably_not: daily}
              race car: {tier: 3, aliases: [racing car], yes: sound loud danger pricey sport race, probably: bright words, maybe: opens door road, probably_not: street, no: shop}
              convertible: {tier: 4, yes: summer opentop, probably: fun, maybe: shop roof, probably_not: daily}
              jeep: {tier: 3, aliases: [SUV, four-wheel drive], probably: forest, maybe: car mountain shop war camp, probably_not: daily}
              electric car: {tier: 4, aliases: [Tesla], yes: electric plug battery modern, maybe: shop, probably_not: sound daily, no: loud}
              taxi: {tier: 2, aliases: [cab], yes: yellow fare, probably: words work money, probably_not: garage anycolor}
              police car: {tier: 3, yes: words sound loud light work law emergency siren, probably: protect, maybe: blue white, probably_not: garage anycolor, no: shop}
              limousine: {tier: 3, aliases: [limo], yes: long pricey, probably: car black holiday formal, maybe: fare, probably_not: garage anycolor}
              hearse: {tier: 4, yes: black work death, probably: car long, probably_not: garage fast, no: anycolor}
              van: {tier: 2, aliases: [minivan], probably: car square work cargo, maybe: white}
              golf cart: {tier: 4, yes: electric sport, probably: white slow inside, maybe: park cars, probably_not: fast road, no: car street opens door haswindows}
              go-kart: {tier: 4, aliases: [bumper car], yes: fun race opentop, probably: loud kids sport, maybe: big inside, probably_not: travel road, no: car street opens door haswindows roof}
          trucks and buses:
            yes: car
            probably: square words loud work
            maybe: fast cars
            probably_not: house
            members:
              truck: {tier: 2, aliases: [lorry, semi], yes: cargo, probably: container pedals, maybe: long}
              pickup truck: {tier: 3, yes: cargo, probably: container car garage farm fast cars opentop, maybe: work build, probably_not: words, no: house}
              bus: {tier: 1, yes: crowd fare, probably: long pedals, maybe: school daily work, probably_not: cars}
              school bus: {tier: 3, yes: school yellow kids crowd, probably: long pedals namerica usa, maybe: daily work, probably_not: cars, no: anycolor}
              double-decker bus: {tier: 4, yes: tall red crowd steps europe britain fare, probably: long, maybe: daily work, probably_not: cars, no: anycolor}
              fire truck: {tier: 2, aliases: [fire engine], yes: red sound loud light fire work emergency siren, probably: useswater squirt protect steps, maybe: travel, no: shop anycolor}
              ambulance: {tier: 2, yes: medical fast sound loud light work emergency siren, probably: car white, maybe: travel, no: house shop anycolor}
              garbage truck: {tier: 4, aliases: [bin lorry], yes: container smell work waste cargo, probably: clean, maybe: green, probably_not: anycolor fast travel}
              dump truck: {tier: 4, yes: work build cargo opentop, probably: container, maybe: yellow, probably_not: fast travel}
              tow truck: {tier: 4, yes: work cars cargo, probably: build emergency, probably_not: travel}
              cement mixer: {tier: 4, yes: spin work build, probably: container round cargo, probably_not: fast travel}
              tanker truck: {tier: 4, yes: container long tube work holdliquid cargo, probably: danger, maybe: round}
              snowplow: {tier: 4, yes: work winter, probably: sharp blade clean, maybe: dig, probably_not: fast travel}
              ice cream truck: {tier: 4, aliases: [food truck], yes: summer pay withfood, probably: car cold bright kids dine music, maybe: travel, probably_not: fast, no: house}
              camper: {tier: 3, aliases: [RV, motorhome, caravan], yes: sleep camp livein, probably: white fun, maybe: place loud, probably_not: words, no: work}
          heavy machines:
            yes: car sound loud work
            probably: yellow slow danger build cargo
            maybe: tool opens door inside
            probably_not: house street anycolor travel road cars
            no: fast
            members:
              tractor: {tier: 2, yes: farm gardening, probably: car green haswindows pedals, maybe: red dig road, probably_not: yellow build, no: house}
              combine harvester: {tier: 4, yes: farm blade cut gardening, probably: sharp inside, maybe: green, probably_not: yellow, no: build}
              bulldozer: {tier: 3, yes: build dig tracks, probably: haswindows, maybe: sharp pedals blade, probably_not: wheels}
              excavator: {tier: 3, aliases: [digger], yes: build dig tracks, probably: curved tall, maybe: long pedals, probably_not: wheels}
              "crane (the machine)": {tier: 3, yes: tall build cargo, probably: house overhead long strings, maybe: vehicle street wheels pedals ride}
              forklift: {tier: 3, yes: cargo, probably: indoors support, maybe: outdoors haswindows pedals build, probably_not: car, no: house opens door}
              steamroller: {tier: 4, yes: street spin build road, probably: car tube, maybe: round, no: house cargo}
              army tank: {tier: 2, aliases: [military tank], yes: weapon green war inside shoot tracks, probably: protect, maybe: haswindows pedals slow work, probably_not: wheels, no: tool shop yellow build cargo}
          motorbikes:
            yes: handle twowheels
            probably: heavy garage fun
            maybe: big shop pedals
            probably_not: lift cars
            no: car opens door haswindows roof inside
            members:
              motorcycle: {tier: 1, aliases: [motorbike], yes: fast sound loud danger, probably: big, maybe: race}
              moped: {tier: 4, aliases: [motor scooter, Vespa], maybe: europe italy, probably_not: big fast loud danger}
              quad bike: {tier: 4, aliases: [ATV], yes: heavy big sound loud, probably: farm forest danger, probably_not: road, no: lift street twowheels}
              snowmobile: {tier: 4, yes: heavy big sound loud winter tracks, probably: mountain, no: lift street wheels road twowheels}
      pedalled and pushed:
        yes: bread shop wheels
        probably: lift garage street park fun
        maybe: machine heavy spin road
        probably_not: pricey
        no: moves
        members:
          bicycle: {prior: 81, aliases: [bike], yes: pedals sit twowheels, probably: handle sport road, maybe: toy big home fast kids pricey race, probably_not: electric}
          tricycle: {tier: 3, yes: toy pedals kids sit, probably: vehicle handle slow, maybe: plastic, probably_not: travel road, no: danger}
          unicycle: {tier: 3, yes: pedals sit, probably: round show, maybe: vehicle sport, probably_not: street travel road}
          scooter: {tier: 2, aliases: [kick scooter], yes: handle stand twowheels, probably: vehicle toy kids push, maybe: folds electric sport, no: sit}
          skateboard: {tier: 2, yes: lift wood flat modern stand sport, probably: toy danger, maybe: vehicle hold garage floor long square fast sound kids feet, probably_not: heavy metal travel, no: machine sit}
          hoverboard: {tier: 4, aliases: [Segway], yes: machine gadget lift electric battery modern stand twowheels, probably: toy plastic pricey, maybe: hold moves, probably_not: heavy, no: sit}
          stroller: {tier: 3, aliases: [pram, pushchair, baby carriage, buggy], yes: folds handle kids baby sit push, probably: cloth soft bend, maybe: vehicle travel sleep, probably_not: garage fun road, no: machine danger}
          wagon: {tier: 3, aliases: [toy wagon], yes: old push opentop, probably: toy red handle kids cargo, maybe: vehicle container wood, probably_not: travel road, no: machine danger}
          cart: {tier: 3, aliases: [handcart, trolley], yes: old push cargo opentop, probably: container heavy farm wood hard handle, maybe: big shop metal work ride, probably_not: lift garage sit, no: machine park danger fun}
          trailer: {tier: 4, yes: heavy big road cars cargo pulled, probably: container square, maybe: car pricey inside ride, probably_not: machine sit, no: lift park fun}
          carriage: {tier: 3, aliases: [stagecoach, horse and carriage], yes: heavy big wood old past sit pulled, probably: opens door haswindows roof slow royal inside road equine, maybe: car fare, probably_not: park metal fun, no: machine lift garage shop}
          chariot: {tier: 4, yes: heavy big old past war stand twowheels pulled opentop, probably: wood race equine, maybe: inside, no: machine lift garage street park shop fun sit}
          rickshaw: {tier: 4, yes: heavy big sit push road asia fare, probably: pedals slow pulled, maybe: inside, no: machine lift garage park shop fun}
          sled: {tier: 3, aliases: [sledge, toboggan], yes: old winter sit, probably: toy mountain wood hard flat fast kids push, maybe: vehicle floor plastic square handle sport pulled, probably_not: metal moving travel, no: machine street wheels spin road}
          sleigh: {tier: 4, yes: heavy big wood old winter holiday christmas sit pulled opentop, probably: red, maybe: inside, probably_not: car shop metal moving, no: machine lift garage street park wheels spin road}
          bobsled: {tier: 4, yes: heavy big fast old winter sit sport race team, probably: mountain metal hard inside push, maybe: vehicle plastic pulled, probably_not: wood moving travel, no: machine lift garage street shop wheels spin road}
      trains:
        yes: machine bread heavy big car long wheels door haswindows roof engine sound loud pricey inside sit rails crowd fare
        probably: house opens electric fast
        maybe: anycolor light
        no: shop
        members:
          train: {tier: 1, probably: cargo, probably_not: place}
          steam train: {tier: 3, aliases: [locomotive], yes: hot past, probably: black fire cargo, maybe: fast crowd, no: anycolor electric}
          freight train: {tier: 4, aliases: [boxcar], yes: container work cargo, maybe: ride, probably_not: haswindows sit, no: crowd fare}
          subway: {tier: 3, aliases: [metro, underground train], yes: under electric, probably: daily, maybe: place indoors outdoors street}
          tram: {tier: 3, aliases: [streetcar], yes: street electric, probably: sound road, maybe: fast loud, probably_not: house}
          cable car: {tier: 4, aliases: [ski lift, gondola lift], yes: mountain overhead hangs strings, probably: sky winter steps, maybe: car engine sound crowd, probably_not: fast, no: house long wheels loud rails}
          roller coaster: {tier: 3, yes: house fixed tall fast fun opentop, probably: place park scary, maybe: vehicle inside rails, probably_not: travel, no: opens door haswindows roof}
          Ferris wheel: {tier: 3, yes: house fixed round tall slow spin fun, probably: place park sound light, maybe: wheels opens door roof, probably_not: vehicle haswindows, no: long fast loud travel rails}
          carousel: {tier: 3, aliases: [merry-go-round], yes: fixed round spin fun kids music, probably: park bright sound light, maybe: place house loud inside, probably_not: vehicle, no: long wheels opens door haswindows fast travel rails}
          caboose: {tier: 4, yes: part container red work, probably: haswindows past, maybe: ride, probably_not: house long sit cargo, no: engine crowd fare}
      aircraft:
        yes: machine bread heavy big car sky haswindows engine fly fast sound loud pricey inside sit planes
        probably: overhead opens door
        maybe: house anycolor white roof buttons electric light modern
        no: shop
        members:
          airplane: {tier: 1, aliases: [plane, aeroplane, jet, aircraft], yes: wings wheels crowd fare, probably: house long white tail cargo, maybe: round tube pedals rotor}
          fighter jet: {tier: 4, yes: grey wings wheels modern war shoot, probably: weapon long tail, maybe: round tube opens travel, probably_not: house white door}
          glider: {tier: 4, aliases: [hang glider], yes: wings windy, probably: long white tail fun inside sport, maybe: machine car round tube wheels haswindows fast, probably_not: door, no: house opens electric engine sound loud light}
          seaplane: {tier: 4, yes: sea wings rotor, probably: water long white tail cargo, maybe: round tube fare, probably_not: house wheels}
          helicopter: {tier: 1, aliases: [chopper], yes: blade spin modern rotor, probably: tail, maybe: pedals war emergency planes, probably_not: house sharp white}
          hot-air balloon: {tier: 2, yes: cloth soft bend inflate round anycolor bright slow fire fun windy opentop, probably: vehicle hot strings stand, maybe: inside sit, probably_not: machine hard moving loud, no: metal white opens door haswindows roof buttons electric engine fast sound modern planes}
          blimp: {tier: 4, aliases: [airship, zeppelin], yes: house inflate slow, probably: round long sound rotor, maybe: cloth hard soft bend words loud past planes, probably_not: metal, no: fast}
          rocket: {tier: 2, yes: house space long tube tall hot fire danger modern, probably: vehicle sharp white science, maybe: round haswindows, probably_not: planes}
          spaceship: {tier: 3, aliases: [spacecraft, space shuttle], yes: space modern, probably: house white electric science, maybe: place myth wings fire planes}
          UFO: {tier: 3, aliases: [flying saucer], yes: myth space round grey light modern, probably: house flat electric sound scary, maybe: touch spin science planes, probably_not: manmade loud, no: white}
          satellite: {tier: 3, yes: gadget space electric modern science talk, probably: grey fly spin, maybe: car wings camera computer, probably_not: vehicle engine travel, no: house opens door haswindows roof sound loud inside sit ride planes}
          space station: {tier: 4, yes: place house space electric modern science livein, probably: grey haswindows fly spin, maybe: building gadget wings camera ride talk computer, probably_not: vehicle engine travel, no: roof sound loud sit planes}
          parachute: {tier: 3, yes: cloth soft bend folds anycolor opens strings strap protect windy, probably: wear lift sport emergency, maybe: car shop round fly ride, probably_not: vehicle heavy travel, no: machine house metal hard door haswindows roof buttons moving electric engine moves fast sound loud light inside sit}
      boats:
        yes: bread heavy big car water boats
        probably: sea river long
        maybe: beach hollow wet old useswater
        probably_not: house shop
        members:
          boat: {tier: 1, yes: old, probably: car fun opentop, maybe: machine metal wood hard white haswindows moving engine sound inside sails rotor, no: house}
          ship: {tier: 2, yes: house sea pricey old inside crowd cargo, probably: opens door haswindows engine sound, maybe: river anycolor sails rotor, probably_not: place beach}
          cruise ship: {tier: 3, aliases: [ocean liner], yes: house sea white engine fun pricey inside sleep crowd fare, probably: opens door haswindows sound summer, maybe: place anycolor rotor, probably_not: beach cargo, no: river old}
          cargo ship: {tier: 4, aliases: [tanker, freighter], yes: container house sea engine work pricey inside cargo, probably: opens door haswindows sound, maybe: river anycolor rotor, probably_not: beach sit, no: old}
          battleship: {tier: 4, aliases: [warship, aircraft carrier], yes: weapon house sea grey engine pricey war inside crowd shoot, probably: opens door haswindows sound, maybe: rotor, probably_not: beach old cargo, no: river anycolor}
          pirate ship: {tier: 4, aliases: [galleon], yes: house sea wood pricey old past inside crowd cargo windy sails, probably: brown opens door haswindows war, maybe: anycolor law, probably_not: machine beach, no: river metal}
          ferry: {tier: 3, yes: house sea engine pricey inside sit crowd cargo fare, probably: opens door haswindows sound cars, maybe: anycolor rotor, probably_not: beach old}
          barge: {tier: 4, yes: river flat slow work pricey old cargo, probably: engine sound, maybe: house anycolor opens door haswindows inside rotor, probably_not: sea beach}
          tugboat: {tier: 4, yes: sea engine work pricey inside push cargo, probably: opens door haswindows sound, maybe: house river anycolor rotor, probably_not: beach, no: old}
          yacht: {tier: 3, yes: sea white fun pricey inside, probably: opens door haswindows engine sound summer, maybe: house sleep sails, probably_not: old}
          sailboat: {tier: 2, aliases: [sailing boat], yes: fun old windy sails, probably: wood hard white strings summer sport opentop, maybe: haswindows inside, probably_not: machine metal}
          speedboat: {tier: 4, aliases: [motorboat], yes: machine engine fast sound loud fun rotor opentop, probably: plastic summer, maybe: car inside, no: house old}
          fishing boat: {tier: 4, aliases: [trawler], yes: engine work net, probably: smell sound inside rotor}
          houseboat: {tier: 4, yes: river door haswindows roof slow inside sleep livein, probably: wood opens engine sound, probably_not: sea old}
          submarine: {tier: 2, yes: machine house sea engine pricey inside rotor, probably: weapon tube grey opens door electric sound war, maybe: round haswindows crowd shoot, probably_not: river anycolor, no: beach old}
          canoe: {tier: 2, yes: river long fun old sit paddled opentop, probably: vehicle wood hard sport camp, maybe: lift heavy shop pricey, probably_not: sea metal, no: machine car house moving moves}
          kayak: {tier: 3, yes: river plastic long fun sit sport paddled opentop, probably: vehicle hard bright camp, maybe: lift heavy sea shop pricey, probably_not: metal wood, no: machine car house moving moves}
          rowboat: {tier: 3, aliases: [dinghy, rowing boat], yes: river wood fun old sit paddled opentop, probably: brown, maybe: lift heavy sea shop long pricey sport, probably_not: metal camp, no: machine car house moving moves}
          gondola: {tier: 4, yes: river wood long black fun old sit europe italy fare paddled opentop, probably: married, maybe: car pricey inside, probably_not: sea metal, no: machine house shop moving moves}
          raft: {tier: 3, yes: river flat old opentop, probably: vehicle wood hard paddled, maybe: heavy inflate square, probably_not: long hollow, no: machine car house metal moving moves pricey}
          lifeboat: {tier: 4, yes: sea old protect emergency opentop, probably: hard inflate orange crowd paddled, maybe: car wood inside, probably_not: river long flat hollow, no: machine house metal moving moves pricey}
          jet ski: {tier: 4, yes: machine beach handle engine fast sound loud fun modern summer opentop, probably: plastic sport, probably_not: long, no: car house old}
          hovercraft: {tier: 4, yes: machine inflate engine sound loud modern rotor, probably: fast inside, probably_not: long, no: old}
  parts of vehicles:
    yes: manmade part touch bread lift hard
    probably: outdoors metal shiny
    maybe: hold indoors shop
    probably_not: heavy
    members:
      car parts:
        yes: cars
        maybe: garage street travel road
        probably_not: vehicle
        members:
          wheel: {tier: 2, yes: shop round wheels spin old, probably: lift rubber ring daily road, maybe: heavy black moving, probably_not: sound, no: hold}
          tire: {tier: 2, aliases: [tyre], yes: shop rubber inflate round ring black spin road, probably: lift garage street hard hollow rough, maybe: heavy wheels words, no: hold metal shiny}
          steering wheel: {tier: 3, yes: round ring twist controls, probably: plastic black moving, maybe: outdoors fixed metal leather shiny spin daily}
          engine: {tier: 2, aliases: [motor], yes: machine heavy hot moving engine sound loud power, probably: grey pricey, maybe: electric spin, probably_not: lift big, no: hold}
          brake: {tier: 4, aliases: [brakes], yes: pedals controls, probably: hold moving protect, maybe: bread fixed sound daily, probably_not: electric, no: heavy}
          pedal: {tier: 4, yes: hold pedals controls, probably: flat moving pair, maybe: pocket black feet, no: bread heavy}
          windshield: {tier: 4, aliases: [windscreen], yes: glass flat clear windy, probably: lift fixed square fragile see protect, maybe: heavy, no: hold metal}
          windshield wiper: {tier: 4, yes: rubber long black moving pair rain, probably: hold blade electric clean, maybe: fixed sound, probably_not: sharp}
          headlight: {tier: 3, yes: pair electric light see, probably: hold glass round clear fragile night, maybe: bread fixed, probably_not: metal, no: heavy}
          bumper: {tier: 4, aliases: [fender], yes: long protect, probably: lift plastic, maybe: heavy fixed curved, no: hold}
          seat belt: {tier: 3, yes: cloth soft bend long strap fasten protect, probably: wear hold black daily modern torso waist, maybe: bread, no: heavy metal hard shiny}
          airbag: {tier: 4, yes: cloth soft bend inflate white modern protect emergency, probably: round, maybe: bag, no: metal hard shiny}
          license plate: {tier: 4, aliases: [number plate], yes: flat square words, probably: hold law read, maybe: bread fixed, probably_not: shop, no: heavy}
          exhaust pipe: {tier: 4, aliases: [muffler], yes: long tube hollow hot, probably: smell grey sound waste, maybe: fixed round}
          car horn: {tier: 4, aliases: [horn], yes: hold sound loud, probably: buttons, maybe: pocket electric protect, no: bread heavy}
          dashboard: {tier: 4, yes: buttons words electric, probably: lift fixed plastic black light measure, maybe: heavy screen, probably_not: metal, no: hold shiny}
          hubcap: {tier: 4, yes: round flat shiny grey spin cover}
          axle: {tier: 4, yes: long spin old support, probably: lift heavy tube, maybe: fixed round, no: hold}
          spark plug: {tier: 4, aliases: [piston], yes: pocket hold, probably: tube hot electric fire power, maybe: round moving, probably_not: tiny, no: bread heavy}
          siren: {tier: 4, yes: electric sound loud emergency, probably: hold street light law, maybe: part bread fixed red cars, probably_not: garage, no: heavy}
          gas pump: {tier: 4, aliases: [petrol pump], yes: machine outdoors street handle holdliquid, probably: heavy fixed square tall smell buttons screen electric money, maybe: big moving engine sound danger, probably_not: lift, no: part hold garage shop}
          handlebar: {tier: 4, yes: handle twist controls, probably: long tube curved, maybe: round, no: cars}
          spoke: {tier: 4, yes: long old support, probably: hold tube many, maybe: bread round wheels, no: heavy cars}
          kickstand: {tier: 4, yes: hold folds support feet, probably: long moving, maybe: pocket black, no: bread heavy cars}
      boat and plane parts:
        yes: old boats
        probably: lift water sea
        maybe: heavy
        no: hold
        members:
          anchor: {tier: 3, yes: heavy metal, probably: curved sharp grey fasten, maybe: part tool strings, probably_not: lift}
          sail: {tier: 3, yes: big cloth soft bend folds flat white windy, probably: tall strings, maybe: lift car water, probably_not: heavy, no: metal hard shiny}
          mast: {tier: 4, yes: heavy big car long tall support, probably: fixed wood tube, maybe: water metal round shiny, probably_not: house, no: lift}
          oar: {tier: 3, aliases: [paddle], yes: wood long handle paddled, probably: river flat pair useswater sport, maybe: part tool big, probably_not: ride, no: metal shiny}
          rudder: {tier: 4, aliases: [helm], yes: controls, probably: wood flat moving, maybe: fixed}
          propeller: {tier: 3, yes: blade moving spin rotor, probably: sharp fast danger planes, maybe: water fixed sound, no: old}
          porthole: {tier: 4, yes: lift round clear haswindows, probably: wall fixed glass fragile see, maybe: hold water opens, probably_not: heavy old}
          buoy: {tier: 4, yes: water, probably: heavy plastic round hollow bright red, maybe: big fixed metal shiny orange protect, probably_not: lift, no: part}
          life preserver: {tier: 4, aliases: [lifebuoy, life ring], yes: lift round ring throw protect emergency, probably: beach plastic orange swim, maybe: hold, probably_not: heavy old, no: part metal shiny}
          cockpit: {tier: 4, yes: heavy big haswindows buttons electric inside sit planes controls, probably: place fixed screen room, maybe: car square, no: lift water sea shop old boats}
