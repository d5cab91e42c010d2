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
    yes: manmade vehicle touch outdoors metal hard moving transport ride travel
    probably: machine anycolor pricey sit
    maybe: shop moves danger
    probably_not: shiny
    members:
      motor vehicles:
        yes: machine bread heavy big street wheels door haswindows pedals engine inside sit road
        probably: opens roof battery fast sound cars
        maybe: car shiny handle buttons electric spin loud light glow
        probably_not: shop plastic glass hollow modern
        members:
          cars:
            yes: fast cars
            probably: garage
            probably_not: car loud
            members:
              car: {tier: 1, aliases: [automobile, sedan], yes: daily, probably: light, maybe: home shop glass loud, probably_not: glow}
              sports car: {tier: 3, aliases: [Ferrari], yes: shiny pricey race, probably: red loud fun, maybe: shop, probably_not: daily leisure}
              race car: {tier: 3, aliases: [racing car], yes: sound loud danger pricey leisure sport race, probably: bright words, maybe: opens door fun road, probably_not: street, no: shop}
              convertible: {tier: 4, yes: summer opentop, probably: fun, maybe: shop roof, probably_not: daily leisure}
              jeep: {tier: 2, aliases: [SUV, four-wheel drive], probably: forest, maybe: car mountain shop war guard camp, probably_not: daily}
              electric car: {tier: 4, aliases: [Tesla], yes: electric plug battery modern, maybe: shop, probably_not: sound daily, no: loud}
              taxi: {tier: 2, aliases: [cab], yes: yellow fare, probably: words work money, probably_not: garage anycolor}
              police car: {tier: 2, yes: words sound loud light work law guard emergency siren, probably: protect, maybe: blue white, probably_not: garage anycolor glow, no: shop}
              limousine: {tier: 3, aliases: [limo], yes: long pricey, probably: car black holiday formal, maybe: fare, probably_not: garage anycolor}
              hearse: {tier: 3, yes: black work death, probably: car long, probably_not: garage fast, no: anycolor}
              van: {tier: 2, aliases: [minivan], probably: car square work cargo, maybe: white}
              golf cart: {tier: 3, yes: electric leisure sport, probably: white slow inside, maybe: park fun cars, probably_not: fast road, no: car street opens door haswindows}
              go-kart: {tier: 3, aliases: [bumper car], yes: fun race opentop, probably: loud kids leisure sport, maybe: big inside, probably_not: travel road, no: car street hollow opens door haswindows roof}
          trucks and buses:
            yes: car
            probably: square words loud work
            maybe: fast cars
            probably_not: house
            members:
              truck: {tier: 2, aliases: [lorry, semi], yes: cargo, probably: container pedals, maybe: long hollow}
              pickup truck: {tier: 2, yes: cargo, probably: container car garage farm fast cars opentop, maybe: hollow work diy build, probably_not: words, no: house}
              bus: {tier: 1, yes: crowd fare, probably: long pedals, maybe: school daily work, probably_not: cars}
              school bus: {tier: 2, yes: school yellow kids crowd, probably: long pedals namerica usa, maybe: office daily work, probably_not: cars, no: anycolor}
              double-decker bus: {tier: 4, yes: tall red crowd steps europe britain fare, probably: long, maybe: daily work, probably_not: cars, no: anycolor}
              fire truck: {tier: 2, aliases: [fire engine], yes: red sound loud light fire work guard glow emergency siren, probably: useswater squirt protect steps, maybe: travel, no: shop anycolor}
              ambulance: {tier: 2, yes: medical fast sound loud light work hygiene guard emergency siren, probably: car white, maybe: travel, probably_not: glow, no: house shop anycolor}
              garbage truck: {tier: 3, aliases: [bin lorry], yes: container smell work waste cargo, probably: hygiene clean, maybe: hollow green, probably_not: anycolor fast travel}
              dump truck: {tier: 3, yes: work diy build cargo opentop, probably: container, maybe: hollow yellow, probably_not: fast travel}
              tow truck: {tier: 3, yes: work cars cargo, probably: diy build emergency, maybe: guard, probably_not: travel}
              cement mixer: {tier: 3, yes: spin work diy build, probably: container round cargo, maybe: hollow, probably_not: fast travel}
              tanker truck: {tier: 4, yes: container long tube work holdliquid cargo, probably: danger, maybe: round hollow}
              snowplow: {tier: 3, yes: work winter, probably: sharp blade clean, maybe: hygiene dig, probably_not: fast travel}
              ice cream truck: {tier: 3, aliases: [food truck], yes: summer foodish pay withfood, probably: car cold bright kids dine music, maybe: travel, probably_not: fast leisure, no: house}
              camper: {tier: 3, aliases: [RV, motorhome, caravan], yes: sleep camp livein, probably: white fun, maybe: place loud, probably_not: words leisure, no: work}
              monster truck: {tier: 3, yes: sound loud, probably: container car garage farm fast fun show leisure sport cars race opentop, maybe: hollow work diy build, probably_not: words, no: house road}
          heavy machines:
            yes: car sound loud work
            probably: yellow slow danger diy build cargo
            maybe: tool opens door inside
            probably_not: house street anycolor travel road cars
            no: hollow fast
            members:
              tractor: {tier: 2, yes: farm diy gardening, probably: car green haswindows pedals, maybe: red dig road, probably_not: yellow build, no: house}
              combine harvester: {tier: 3, yes: farm blade diy cut gardening, probably: sharp inside, maybe: green, probably_not: hollow yellow, no: build}
              bulldozer: {tier: 2, yes: diy build dig tracks, probably: haswindows, maybe: sharp pedals blade, probably_not: wheels}
              excavator: {tier: 2, aliases: [digger], yes: diy build dig tracks, probably: curved tall, maybe: long pedals, probably_not: wheels}
              "crane (the machine)": {tier: 2, yes: tall diy build cargo, probably: house overhead long strings transport, maybe: vehicle street wheels pedals ride}
              forklift: {tier: 2, yes: cargo, probably: indoors support, maybe: outdoors floor haswindows pedals diy build, probably_not: car, no: house opens door}
              steamroller: {tier: 3, yes: street spin diy build road, probably: car tube, maybe: round, no: house cargo}
              army tank: {tier: 2, aliases: [military tank], yes: weapon green war guard inside shoot tracks, probably: protect, maybe: haswindows pedals slow work, probably_not: hollow wheels, no: tool shop yellow diy build cargo}
          motorbikes:
            yes: handle twowheels
            probably: heavy garage fun
            maybe: big shop pedals
            probably_not: lift leisure cars
            no: car hollow opens door haswindows roof inside
            members:
              motorcycle: {tier: 1, aliases: [motorbike], yes: fast sound loud danger, probably: big, maybe: race}
              moped: {tier: 3, aliases: [motor scooter, Vespa], maybe: europe italy, probably_not: big fast loud danger}
              quad bike: {tier: 4, aliases: [ATV], yes: heavy big sound loud, probably: farm forest danger, maybe: leisure, probably_not: road, no: lift street twowheels}
              snowmobile: {tier: 3, yes: heavy big sound loud winter tracks, probably: mountain, maybe: leisure, no: lift street wheels road twowheels}
      pedalled and pushed:
        yes: bread shop wheels
        probably: lift garage street park fun
        maybe: machine heavy spin road
        probably_not: pricey leisure
        no: moves
        members:
          bicycle: {tier: 1, aliases: [bike], yes: pedals sit twowheels, probably: handle leisure sport road, maybe: toy big home fast kids pricey race, probably_not: electric}
          tricycle: {tier: 2, yes: toy pedals kids leisure sit, probably: vehicle handle slow transport, maybe: plastic, probably_not: travel road, no: danger}
          unicycle: {tier: 2, yes: pedals sit, probably: round show leisure transport, maybe: vehicle sport, probably_not: street travel road}
          scooter: {tier: 2, aliases: [kick scooter], yes: handle stand twowheels, probably: vehicle toy kids leisure transport push, maybe: folds electric sport, no: sit}
          skateboard: {tier: 2, yes: lift wood flat modern leisure stand sport, probably: toy danger, maybe: vehicle hold garage floor long square fast sound kids transport feet, probably_not: heavy metal travel, no: machine sit}
          hoverboard: {tier: 4, aliases: [Segway], yes: machine gadget lift electric battery modern stand twowheels, probably: toy plastic pricey leisure, maybe: hold moves, probably_not: heavy fragile, no: sit}
          stroller: {tier: 2, aliases: [pram, pushchair, baby carriage, buggy], yes: folds kids baby sit push, probably: cloth soft, maybe: vehicle metal hard bend handle transport travel sleep, probably_not: garage fun road, no: machine danger leisure}
          wagon: {tier: 2, aliases: [toy wagon], yes: old push opentop, probably: toy red handle kids leisure cargo, maybe: vehicle container wood transport, probably_not: travel road, no: machine danger}
          cart: {tier: 2, aliases: [handcart, trolley], yes: old push cargo opentop, probably: container heavy farm wood hard handle, maybe: big shop metal hollow work ride, probably_not: lift garage sit, no: machine park danger fun leisure}
          trailer: {tier: 3, yes: heavy big road cars cargo pulled, probably: container attached square, maybe: car fixed hollow pricey inside ride, probably_not: machine sit, no: lift park fun leisure}
          carriage: {tier: 2, aliases: [stagecoach, horse and carriage], yes: heavy big wood old past sit pulled, probably: opens door haswindows roof slow royal inside road equine, maybe: car fare, probably_not: park metal hollow fun, no: machine lift garage shop leisure}
          chariot: {tier: 3, yes: heavy big old past war guard stand twowheels pulled opentop, probably: wood race equine, maybe: inside, no: machine lift garage street park shop fun leisure sit}
          rickshaw: {tier: 4, yes: heavy big sit push road asia fare, probably: pedals slow pulled, maybe: inside, no: machine lift garage park shop fun leisure}
          sled: {tier: 2, aliases: [sledge, toboggan], yes: old winter sit, probably: toy mountain wood hard flat fast kids leisure push, maybe: vehicle floor plastic square handle transport sport pulled, probably_not: metal moving travel, no: machine street wheels spin road}
          sleigh: {tier: 3, yes: heavy big wood old winter holiday christmas sit pulled opentop, probably: red, maybe: inside, probably_not: car shop metal moving, no: machine lift garage street park wheels spin road}
          bobsled: {tier: 4, yes: heavy big fast old winter leisure sit sport race team, probably: mountain metal hard transport inside push, maybe: vehicle plastic pulled, probably_not: wood hollow moving travel, no: machine lift garage street shop wheels spin road}
      trains:
        yes: machine bread heavy big car long wheels door haswindows roof engine sound loud pricey inside sit rails crowd fare
        probably: house opens electric fast
        maybe: anycolor light glow
        probably_not: hollow
        no: shop
        members:
          train: {tier: 1, probably: cargo, probably_not: place}
          steam train: {tier: 3, aliases: [locomotive], yes: hot past, probably: black fire cargo, maybe: fast crowd, no: anycolor electric}
          freight train: {tier: 4, aliases: [boxcar], yes: container work cargo, maybe: hollow ride, probably_not: haswindows sit, no: crowd fare}
          subway: {tier: 2, aliases: [metro, underground train], yes: under electric, probably: daily, maybe: place indoors outdoors street}
          tram: {tier: 2, aliases: [streetcar], yes: street electric, probably: sound road, maybe: fast loud, probably_not: house}
          cable car: {tier: 3, aliases: [ski lift, gondola lift], yes: mountain overhead hangs attached strings, probably: sky winter steps, maybe: car fixed engine sound crowd, probably_not: fast, no: house long wheels loud rails}
          roller coaster: {tier: 2, yes: house fixed tall fast fun opentop, probably: place park scary leisure, maybe: vehicle transport inside rails, probably_not: travel, no: hollow opens door haswindows roof}
          Ferris wheel: {tier: 2, yes: house fixed round tall slow spin fun, probably: place park sound light leisure, maybe: wheels opens door roof, probably_not: vehicle haswindows transport glow, no: long fast loud travel rails}
          carousel: {tier: 2, aliases: [merry-go-round], yes: fixed round spin fun kids leisure music, probably: park bright sound light, maybe: place house loud inside, probably_not: vehicle transport glow, no: long hollow wheels opens door haswindows fast travel rails}
          caboose: {tier: 4, yes: part container attached red work, probably: haswindows past, maybe: fixed hollow ride, probably_not: house long sit cargo, no: engine crowd fare}
      aircraft:
        yes: machine bread heavy big car sky haswindows engine fly fast sound loud pricey inside sit planes
        probably: overhead opens door
        maybe: house anycolor white roof buttons electric light modern glow
        probably_not: hollow
        no: shop
        members:
          airplane: {tier: 1, aliases: [plane, aeroplane, jet, aircraft], yes: wings wheels crowd fare, probably: house long white tail cargo, maybe: round tube pedals rotor}
          fighter jet: {tier: 3, yes: grey wings wheels modern war guard shoot, probably: weapon long tail, maybe: round tube opens travel, probably_not: house white door}
          glider: {tier: 3, aliases: [hang glider], yes: wings windy, probably: long white tail fun leisure inside sport, maybe: machine car round tube wheels haswindows fast, probably_not: door, no: house opens electric engine sound loud light glow}
          seaplane: {tier: 4, yes: sea wings rotor, probably: water long white tail cargo, maybe: round tube fare, probably_not: house wheels}
          helicopter: {tier: 1, aliases: [chopper], yes: blade spin modern rotor, probably: tail, maybe: pedals war guard emergency planes, probably_not: house sharp white}
          hot-air balloon: {tier: 2, yes: cloth soft bend inflate round anycolor bright slow fire fun windy opentop, probably: vehicle hot strings transport stand, maybe: hollow inside sit, probably_not: machine hard moving loud leisure, no: metal white opens door haswindows roof buttons electric engine fast sound modern planes}
          blimp: {tier: 3, aliases: [airship, zeppelin], yes: house inflate slow, probably: round long sound rotor, maybe: cloth hard soft bend hollow words loud past planes, probably_not: metal, no: fast}
          rocket: {tier: 2, yes: house space long tube tall hot fire danger modern, probably: vehicle sharp white science transport, maybe: round haswindows, probably_not: planes}
          spaceship: {tier: 2, aliases: [spacecraft, space shuttle], yes: space modern, probably: house white electric science, maybe: place myth wings fire planes}
          UFO: {tier: 3, aliases: [flying saucer], yes: myth space round grey light modern, probably: house flat electric sound scary, maybe: touch spin science planes, probably_not: manmade loud glow, no: hollow white}
          satellite: {tier: 2, yes: gadget space electric modern science talk, probably: grey fly spin, maybe: car wings camera gauge computer, probably_not: vehicle fragile engine transport travel, no: house hollow opens door haswindows roof sound loud inside sit ride planes}
          space station: {tier: 3, yes: place house space electric modern science livein, probably: grey haswindows fly spin, maybe: building gadget wings camera gauge ride talk computer, probably_not: vehicle engine transport travel, no: roof sound loud sit planes}
          parachute: {tier: 2, yes: cloth soft bend folds anycolor opens strings strap protect windy, probably: lift leisure guard sport emergency, maybe: wear car shop round fly fun ride, probably_not: vehicle heavy travel, no: machine house metal hard hollow door haswindows roof buttons moving electric engine moves fast sound loud light glow inside sit}
          jetpack: {tier: 4, yes: anycolor opens strings strap fire glow protect windy, probably: wear lift leisure sport emergency, maybe: myth shop round fly fun ride, probably_not: vehicle heavy guard travel, no: big car house hard hollow door haswindows roof buttons moving electric moves fast light inside sit}
      boats:
        yes: bread heavy big car water boats
        probably: sea river long
        maybe: beach hollow wet old useswater
        probably_not: house shop
        members:
          boat: {tier: 1, yes: old, probably: car fun opentop, maybe: machine metal wood hard white haswindows moving engine sound inside sails rotor, probably_not: leisure, no: house}
          ship: {tier: 2, yes: house sea pricey old inside crowd cargo, probably: opens door haswindows engine sound, maybe: river anycolor sails rotor, probably_not: place beach electric}
          cruise ship: {tier: 3, aliases: [ocean liner], yes: house sea white engine fun pricey inside sleep crowd fare, probably: opens door haswindows sound summer, maybe: place anycolor rotor, probably_not: beach electric leisure cargo, no: river old}
          cargo ship: {tier: 3, aliases: [tanker, freighter], yes: container house sea engine work pricey inside cargo, probably: opens door haswindows sound, maybe: river anycolor rotor, probably_not: beach electric sit, no: old}
          battleship: {tier: 3, aliases: [warship, aircraft carrier], yes: weapon house sea grey engine pricey war guard inside crowd shoot, probably: opens door haswindows sound, maybe: rotor, probably_not: beach electric old cargo, no: river anycolor}
          pirate ship: {tier: 4, aliases: [galleon], yes: house sea wood pricey old past inside crowd cargo windy sails, probably: brown opens door haswindows war guard, maybe: anycolor law, probably_not: machine beach, no: river metal}
          ferry: {tier: 2, yes: house sea engine pricey inside sit crowd cargo fare, probably: opens door haswindows sound cars, maybe: anycolor rotor, probably_not: beach electric old}
          barge: {tier: 3, yes: river flat slow work pricey old cargo, probably: engine sound, maybe: house anycolor opens door haswindows inside rotor, probably_not: sea beach electric}
          tugboat: {tier: 3, yes: sea engine work pricey inside push cargo, probably: opens door haswindows sound, maybe: house river anycolor rotor, probably_not: beach electric, no: old}
          yacht: {tier: 2, yes: sea white fun pricey inside, probably: opens door haswindows engine sound summer, maybe: house sleep sails, probably_not: electric old leisure}
          sailboat: {tier: 2, aliases: [sailing boat], yes: fun old windy sails, probably: wood hard white strings summer leisure sport opentop, maybe: haswindows inside, probably_not: machine metal}
          speedboat: {tier: 3, aliases: [motorboat], yes: machine engine fast sound loud fun rotor opentop, probably: plastic summer, maybe: car inside, probably_not: electric leisure, no: house old}
          fishing boat: {tier: 4, aliases: [trawler], yes: engine work net, probably: smell sound inside rotor, probably_not: electric}
          houseboat: {tier: 4, yes: river door haswindows roof slow inside sleep livein, probably: wood opens engine sound, probably_not: sea electric old}
          submarine: {tier: 2, yes: machine house sea engine pricey inside rotor, probably: weapon tube grey opens door electric sound war guard, maybe: round haswindows crowd shoot, probably_not: river anycolor, no: beach old}
          canoe: {tier: 2, yes: river long fun old sit paddled opentop, probably: vehicle wood hard leisure sport camp, maybe: lift heavy shop pricey, probably_not: sea metal, no: machine car house moving moves}
          kayak: {tier: 2, yes: river plastic long fun leisure sit sport paddled opentop, probably: vehicle hard bright camp, maybe: lift heavy sea shop pricey, probably_not: metal wood, no: machine car house moving moves}
          rowboat: {tier: 3, aliases: [dinghy, rowing boat], yes: river wood fun old sit paddled opentop, probably: brown, maybe: lift heavy sea shop long pricey leisure sport, probably_not: metal camp, no: machine car house moving moves}
          gondola: {tier: 3, yes: river wood long black fun old sit europe italy fare paddled opentop, probably: married, maybe: car pricey inside, probably_not: sea metal leisure, no: machine house shop moving moves}
          raft: {tier: 2, yes: river flat old opentop, probably: vehicle wood hard paddled, maybe: heavy inflate square leisure, probably_not: long hollow, no: machine car house metal moving moves pricey}
          lifeboat: {tier: 3, yes: sea old guard protect emergency opentop, probably: hard inflate orange crowd paddled, maybe: car wood inside, probably_not: river long flat hollow, no: machine house metal moving moves pricey}
          jet ski: {tier: 3, yes: machine beach handle engine fast sound loud fun modern summer opentop, probably: plastic leisure sport, probably_not: long electric, no: car house old}
          hovercraft: {tier: 4, yes: machine inflate engine sound loud modern rotor, probably: fast inside, probably_not: long electric, no: old}
          Titanic: {tier: 3, yes: unique house sea white engine fun pricey past inside sleep crowd famous fare, probably: cold opens door haswindows sound death, maybe: place anycolor rotor, probably_not: beach electric leisure cargo, no: river old}
  parts of vehicles:
    yes: manmade part touch bread lift attached hard
    probably: outdoors metal shiny
    maybe: hold indoors shop
    probably_not: heavy fixed
    members:
      car parts:
        yes: transport cars
        maybe: garage street travel road
        probably_not: vehicle
        members:
          wheel: {tier: 2, yes: shop round wheels spin old, probably: lift rubber ring daily road, maybe: heavy fixed black moving, probably_not: sound, no: hold}
          tire: {tier: 2, aliases: [tyre], yes: shop rubber inflate round ring black spin road, probably: lift garage street hard hollow rough, maybe: heavy fixed wheels words, no: hold metal shiny}
          steering wheel: {tier: 2, yes: round ring twist controls, probably: plastic black moving, maybe: outdoors fixed metal leather shiny spin daily}
          engine: {tier: 2, aliases: [motor], yes: machine heavy hot moving engine sound loud power, probably: grey pricey, maybe: fixed electric spin glow, probably_not: lift big, no: hold}
          brake: {tier: 3, aliases: [brakes], yes: pedals controls, probably: hold moving protect, maybe: bread fixed sound daily, probably_not: electric guard, no: heavy}
          pedal: {tier: 3, yes: hold pedals controls, probably: flat moving pair, maybe: pocket black feet, no: bread heavy}
          windshield: {tier: 3, aliases: [windscreen], yes: glass flat clear windy, probably: lift fixed square fragile see protect, maybe: heavy, probably_not: guard gauge, no: hold metal}
          windshield wiper: {tier: 3, yes: rubber long black moving pair rain, probably: hold blade electric clean, maybe: fixed sound hygiene, probably_not: sharp}
          headlight: {tier: 2, yes: pair electric light glow see, probably: hold glass round clear fragile night, maybe: bread fixed gauge, probably_not: metal, no: heavy}
          bumper: {tier: 3, aliases: [fender], yes: long protect, probably: lift plastic, maybe: heavy fixed curved guard, no: hold}
          seat belt: {tier: 2, yes: cloth soft bend long strap guard fasten protect, probably: wear hold black daily modern torso waist, maybe: bread, no: heavy fixed metal hard shiny}
          airbag: {tier: 4, yes: cloth soft bend inflate white modern guard protect emergency, probably: round, maybe: bag hollow, no: metal hard shiny}
          license plate: {tier: 3, aliases: [number plate], yes: flat square words, probably: hold law read, maybe: bread fixed guard, probably_not: shop desk, no: heavy}
          exhaust pipe: {tier: 3, aliases: [muffler], yes: long tube hollow hot, probably: smell grey sound waste, maybe: fixed round glow}
          car horn: {tier: 4, aliases: [horn], yes: hold sound loud, probably: buttons, maybe: pocket electric protect, probably_not: moving, no: bread heavy}
          dashboard: {tier: 3, yes: buttons words electric, probably: lift fixed plastic black light measure, maybe: heavy screen, probably_not: metal moving glow gauge, no: hold shiny}
          hubcap: {tier: 4, yes: round flat shiny grey spin cover}
          axle: {tier: 4, yes: long spin old support, probably: lift heavy tube, maybe: fixed round, no: hold}
          spark plug: {tier: 4, aliases: [piston], yes: pocket hold, probably: tube hot electric fire glow power, maybe: round moving, probably_not: tiny carry, no: bread heavy}
          siren: {tier: 3, yes: electric sound loud guard emergency, probably: hold street light law transport, maybe: part bread fixed attached red glow cars, probably_not: garage, no: heavy}
          gas pump: {tier: 3, aliases: [petrol pump], yes: machine outdoors street handle holdliquid, probably: heavy fixed square tall smell buttons screen electric money, maybe: big attached hollow moving engine sound danger, probably_not: lift, no: part hold garage shop}
          handlebar: {tier: 3, yes: handle twist controls, probably: long tube curved, maybe: round, no: cars}
          spoke: {tier: 4, yes: long old support, probably: hold tube many transport, maybe: bread round wheels, no: heavy cars}
          kickstand: {tier: 4, yes: hold folds support feet, probably: long moving transport, maybe: pocket black, no: bread heavy cars}
          speedometer: {tier: 4, yes: hold round buttons words electric gauge measure, probably: fixed plastic black light, maybe: pocket screen, probably_not: metal moving glow, no: bread heavy shiny}
          gearshift: {tier: 4, aliases: [gear stick], yes: twist controls, probably: hold plastic long black handle moving, maybe: bread outdoors fixed metal leather shiny daily, no: heavy}
          taillight: {tier: 4, yes: red pair electric light glow, probably: hold glass round clear fragile night, maybe: bread fixed, probably_not: metal, no: heavy}
          headrest: {tier: 4, yes: cloth protect, probably: wear hold soft black daily modern support head torso waist, maybe: bread guard, no: heavy fixed metal hard shiny}
      boat and plane parts:
        yes: old transport boats
        probably: lift water sea
        maybe: heavy fixed
        no: hold
        members:
          anchor: {tier: 2, yes: heavy metal, probably: attached curved sharp grey fasten, maybe: part tool big strings, probably_not: lift}
          sail: {tier: 2, yes: big cloth soft bend folds flat white windy, probably: tall strings, maybe: lift car water, probably_not: heavy moving, no: metal hard shiny}
          mast: {tier: 3, yes: heavy big car long tall support, probably: fixed wood tube, maybe: water metal round shiny, probably_not: house, no: lift}
          oar: {tier: 2, aliases: [paddle], yes: wood long handle paddled, probably: river flat pair leisure useswater sport, maybe: part tool hold big attached fun, probably_not: ride, no: fixed metal shiny}
          rudder: {tier: 3, aliases: [helm], yes: controls, probably: wood flat moving}
          propeller: {tier: 2, yes: blade moving spin rotor, probably: sharp fast danger planes, maybe: water sound, no: old}
          porthole: {tier: 4, yes: lift round clear haswindows, probably: wall fixed glass fragile see, maybe: hold water opens, probably_not: heavy old gauge}
          buoy: {tier: 3, yes: water, probably: heavy plastic round hollow bright red, maybe: big metal shiny orange protect, probably_not: lift, no: part attached}
          life preserver: {tier: 3, aliases: [lifebuoy, life ring], yes: lift round ring guard throw protect emergency, probably: beach plastic orange swim, maybe: hold, probably_not: heavy old, no: part fixed attached metal shiny}
          cockpit: {tier: 4, yes: heavy big haswindows buttons electric inside sit planes controls, probably: place fixed screen room, maybe: car square, probably_not: hollow moving, no: lift water sea shop old boats}
