# Model-labelled: a language model wrote these things and their answers.
# Shared questions are in _questions.yaml. An answer that is not stated means no.
title: Buildings and places in town
questions:
  floors: {text: "Does it have many floors?", cost: 1.3}
  overnight: {text: "Do people stay the night there?", cost: 1.3}
  quiet: {text: "Do you have to be quiet there?", cost: 1.3}
  crossing: Does it help you get across something?
  grows: Do people grow plants there?
  lookat: {text: "Do people go there to look at things?", cost: 1.3}
  everytown: {text: "Do most towns have one?", cost: 1.3}
  staff: {text: "Do people work there?", cost: 1.3}
possibilities:
  built things:
    yes: manmade touch fixed
    maybe: attached
    members:
      buildings:
        yes: place building bread heavy big car house hard door haswindows roof inside
        probably: outdoors stone square opens pricey
        maybe: indoors street glass old
        probably_not: metal wood tall hollow shiny grey moving electric
        no: attached
        members:
          homes:
            yes: old livein overnight
            probably: sleep protect
            maybe: warm
            probably_not: glass guard
            no: electric
            members:
              house: {tier: 1, aliases: [home], yes: daily, probably: street anycolor everytown, maybe: home wood electric floors, probably_not: house}
              apartment: {tier: 2, aliases: [flat, condo], yes: street daily, probably: building buildpart part indoors everytown, maybe: attached roof electric floors, probably_not: house old}
              apartment building: {tier: 4, aliases: [block of flats], yes: street tall crowd floors, probably: daily everytown, probably_not: old}
              mansion: {tier: 3, aliases: [villa], yes: pricey, probably: floors, maybe: white crowd, probably_not: street}
              cottage: {tier: 3, aliases: [bungalow], probably: cute, maybe: farm forest wood europe britain, probably_not: street, no: house}
              cabin: {tier: 2, aliases: [log cabin, lodge], yes: forest wood brown, probably: mountain, maybe: pricey winter travel camp, no: house street stone}
              hut: {tier: 3, aliases: [shack], probably: wood brown tropical, maybe: jungle beach round haswindows africa, probably_not: house, no: street stone pricey}
              igloo: {tier: 2, yes: round cold white melt winter ofwater, probably: building namerica, maybe: car opens door, probably_not: house, no: street metal wood glass stone square haswindows moving pricey}
              teepee: {tier: 3, aliases: [wigwam], probably: cloth leather soft bend round sharp past namerica usa, maybe: building car opens door camp, probably_not: fixed hard, no: house street glass stone square haswindows moving pricey}
              castle: {tier: 2, aliases: [fortress], yes: stone tall grey royal, probably: past war guard crowd europe floors overnight, maybe: livein landmark lookat, no: street}
              palace: {tier: 2, yes: pricey royal, probably: crowd floors lookat, maybe: yellow past politics landmark europe staff}
              tree house: {tier: 3, aliases: [treehouse], yes: garden wood brown fun kids, probably: overhead, maybe: building car ontree overnight, probably_not: old leisure sleep livein, no: house street stone pricey}
              dormitory: {tier: 4, aliases: [dorm], yes: school crowd, probably: learn floors, probably_not: old}
              hotel: {tier: 2, yes: travel crowd pay floors staff, probably: street tall everytown, maybe: electric old transport livein}
              prison: {tier: 2, aliases: [jail], yes: law guard barrier crowd staff, probably: grey danger scary, maybe: metal livein, probably_not: street warm}
              monastery: {tier: 3, aliases: [abbey], yes: religion quiet, probably: christian crowd, maybe: mountain past, probably_not: street}
              motel: {tier: 3, yes: travel cars pay staff, probably: street namerica usa, maybe: electric livein everytown, probably_not: pricey transport crowd, no: tall old}
              farmhouse: {tier: 4, yes: farm, probably: house cute, maybe: wood, probably_not: street}
              trailer home: {tier: 4, aliases: [mobile home], probably: metal long wheels namerica usa, maybe: farm forest fixed wood moving, probably_not: house street, no: stone pricey old}
              penthouse: {tier: 4, yes: street pricey, probably: buildpart part indoors overhead tall, maybe: building attached roof electric daily floors, probably_not: house old}
              orphanage: {tier: 4, yes: kids crowd, probably: past floors, maybe: old staff, probably_not: learn}
              nursing home: {tier: 4, yes: medical hygiene crowd elderly staff, probably: floors quiet, maybe: everytown, probably_not: old}
              inn: {tier: 4, yes: travel crowd pay staff, probably: past alcohol withfood everytown, maybe: house electric foodish transport livein, probably_not: street floors, no: tall}
              resort: {tier: 4, yes: beach fun pricey travel crowd pay floors staff, probably: summer everytown, maybe: electric transport livein, probably_not: street leisure, no: old}
              chalet: {tier: 4, yes: forest mountain wood brown winter, probably: travel europe, maybe: pricey transport camp, no: house street stone}
              playhouse: {tier: 4, yes: garden wood brown fun kids, probably: toy plastic leisure, maybe: building ontree overnight, probably_not: old sleep livein, no: car house street stone tall pricey}
          public buildings:
            yes: staff
            probably: street crowd everytown
            maybe: pricey
            members:
              school: {tier: 1, yes: school old crowd learn, probably: kids books, maybe: daily work desk quiet}
              university: {tier: 3, aliases: [college], yes: old crowd learn, probably: school science desk books, maybe: work pay floors overnight, probably_not: everytown}
              kindergarten: {tier: 4, yes: kids learn, probably: school fun baby, maybe: house crowd, probably_not: leisure, no: old}
              library: {tier: 2, yes: old desk books quiet, probably: read learn, maybe: school}
              museum: {tier: 2, yes: lookat, probably: fun art pay learn quiet, maybe: past science everytown, probably_not: leisure landmark}
              hospital: {tier: 2, yes: medical hygiene emergency floors, probably: white work helps overnight, maybe: tall scary death guard pay}
              clinic: {tier: 4, aliases: [doctor's office], yes: medical hygiene, probably: helps quiet, maybe: house guard emergency crowd pay}
              church: {tier: 2, yes: old religion christian, probably: tall quiet, maybe: grey winter holiday christmas death music learn staff, probably_not: leisure}
              cathedral: {tier: 2, yes: stone tall old religion christian quiet, probably: europe lookat, maybe: sharp grey learn landmark staff, probably_not: everytown}
              mosque: {tier: 3, yes: old religion, probably: round asia quiet, maybe: tall learn everytown staff}
              temple: {tier: 3, aliases: [shrine], yes: old religion asia quiet, probably: lookat, maybe: street past learn china india everytown staff, probably_not: landmark}
              synagogue: {tier: 3, yes: old religion, probably: books quiet, maybe: everytown staff, probably_not: desk}
              police station: {tier: 3, yes: law guard, probably: work protect emergency, maybe: blue crowd overnight, probably_not: old}
              fire station: {tier: 3, yes: fire guard glow emergency, probably: red work transport cars, maybe: overnight, probably_not: old crowd}
              post office: {tier: 3, yes: desk talk mail pay, maybe: work crowd}
              bank: {tier: 2, yes: money, probably: protect, maybe: work crowd pay quiet, probably_not: guard}
              courthouse: {tier: 3, aliases: [court], yes: old law guard, probably: work politics quiet}
              town hall: {tier: 4, aliases: [city hall], yes: old politics, probably: work married, maybe: landmark}
              embassy: {tier: 4, yes: travel politics, probably: work, maybe: transport crowd, probably_not: everytown}
              office building: {tier: 3, yes: office tall work floors, probably: glass computer, maybe: school grey daily, no: old}
              skyscraper: {tier: 2, yes: tall floors, probably: office metal glass shiny work, maybe: school sky stone long grey modern livein landmark namerica usa overnight, probably_not: everytown, no: old}
              airport: {tier: 2, yes: sound loud transport travel planes crowd, probably: building glass modern pay, maybe: work overnight, probably_not: street everytown, no: old}
              train station: {tier: 3, aliases: [railway station, station], yes: transport travel rails crowd, probably: sound loud pay, maybe: everytown, no: old}
              subway station: {tier: 4, aliases: [metro station], yes: under transport travel rails crowd, probably: indoors sound loud, maybe: building outdoors roof pay, probably_not: everytown, no: haswindows old}
              movie theater: {tier: 2, aliases: [cinema], yes: fun show crowd pay, probably: screen sit quiet lookat, maybe: night everytown, probably_not: haswindows leisure, no: old}
              theater: {tier: 3, aliases: [theatre], yes: fun old show crowd, probably: leisure sit art music pay lookat, maybe: night formal everytown, probably_not: haswindows}
              stadium: {tier: 2, aliases: [arena], yes: sound loud fun leisure sport crowd, probably: building round sit ball team pay lookat, maybe: street roof, probably_not: square haswindows landmark everytown}
              gym: {tier: 3, aliases: [gymnasium], yes: leisure sport, probably: indoors pay, maybe: school fun crowd, probably_not: old}
              bowling alley: {tier: 4, yes: fun leisure sport ball pay, probably: indoors sound loud, maybe: everytown, probably_not: haswindows, no: old}
              casino: {tier: 3, yes: fun money pay, probably: bright sound loud light night namerica usa, maybe: leisure overnight, probably_not: haswindows glow everytown, no: old}
              nightclub: {tier: 4, yes: sound loud fun night leisure music pay, probably: alcohol, maybe: everytown, probably_not: haswindows, no: old}
              public aquarium: {tier: 4, aliases: [oceanarium], yes: fun foranimals pay lookat, probably: glass holdliquid learn, maybe: water hollow, probably_not: leisure everytown, no: old}
              building: {tier: 4, yes: old, probably: livein, maybe: office tall grey daily work floors staff}
              chapel: {tier: 3, yes: old religion christian, probably: married quiet, maybe: house grey winter holiday christmas death music staff, probably_not: leisure crowd}
              pagoda: {tier: 4, yes: tall old religion asia floors quiet, probably: wood layers tower japan lookat, maybe: street past landmark china india staff, probably_not: everytown}
              art gallery: {tier: 3, aliases: [gallery], yes: art lookat, probably: pictures fun quiet, maybe: pay learn everytown, probably_not: leisure}
              planetarium: {tier: 4, yes: space science lookat, probably: round fun pay learn quiet, probably_not: leisure everytown, no: haswindows old}
              auditorium: {tier: 4, aliases: [concert hall], yes: fun old show leisure music crowd, probably: school sit lookat, maybe: night formal pay everytown, probably_not: haswindows art}
              arcade: {tier: 4, yes: fun pay, probably: bright screen sound loud light kids computer, probably_not: haswindows leisure glow everytown, no: old}
              spa: {tier: 4, yes: hygiene groom, probably: indoors scent pricey useswater pay quiet, maybe: smell fun crowd everytown, probably_not: old}
              capitol: {tier: 4, yes: old famous politics, probably: round white work law namerica usa, maybe: landmark, probably_not: guard everytown}
          shops:
            yes: pay staff
            probably: street everytown
            maybe: house work pricey money crowd
            probably_not: sound
            members:
              store: {tier: 3, aliases: [shop], yes: old, maybe: daily foodish withfood}
              supermarket: {tier: 2, aliases: [grocery store], yes: house modern foodish withfood, probably: crowd, maybe: daily, no: old}
              mall: {tier: 3, aliases: [shopping mall, department store], yes: house modern crowd, probably: fun floors, maybe: everytown, probably_not: leisure, no: old}
              restaurant: {tier: 2, aliases: [diner], yes: foodish withfood, probably: fun sit cook dine crowd, maybe: smell scent night, probably_not: leisure glow}
              cafe: {tier: 3, aliases: [coffee shop], yes: foodish withfood, probably: scent sit dine breakfast caffeine, maybe: smell fun}
              bar: {tier: 3, aliases: [pub, tavern], yes: old foodish alcohol, probably: loud fun night sit dine, maybe: withfood, probably_not: leisure}
              bakery: {tier: 2, yes: scent old foodish, probably: hot cook baked withfood, maybe: smell, probably_not: glow crowd}
              pharmacy: {tier: 3, aliases: [drugstore], yes: medical hygiene, probably_not: crowd}
              bookstore: {tier: 4, aliases: [bookshop], yes: desk books, probably: read quiet, probably_not: crowd}
              barbershop: {tier: 4, aliases: [hair salon, salon], yes: hygiene groom hair, probably: sit cut, probably_not: crowd}
              laundromat: {tier: 4, aliases: [launderette], yes: hygiene clean, probably: textile useswater, probably_not: crowd, no: old}
              gas station: {tier: 3, aliases: [petrol station], yes: transport cars, probably: smell travel fuel, probably_not: glow crowd, no: old}
              butcher shop: {tier: 4, yes: old foodish withfood, probably: cold smell cook cut, probably_not: glow crowd}
              toy store: {tier: 4, yes: fun kids, probably: bright, maybe: everytown, probably_not: leisure crowd, no: old}
              pet shop: {tier: 4, yes: foranimals, probably: smell, maybe: everytown, probably_not: crowd, no: old}
              car wash: {tier: 4, yes: wet hygiene transport useswater clean cars, probably: door, probably_not: travel crowd, no: old}
              McDonald's: {tier: 3, yes: foodish fastfood famous withfood, probably: red yellow fun sit cook dine crowd namerica usa, maybe: unique smell scent night, probably_not: leisure glow}
          working buildings:
            maybe: pricey
            probably_not: street glass
            members:
              factory: {tier: 2, yes: work staff, probably: grey sound loud crowd makes, maybe: metal smell danger everytown, probably_not: old}
              warehouse: {tier: 3, yes: work staff, probably: container metal grey cargo, maybe: hollow everytown, probably_not: haswindows}
              power plant: {tier: 4, aliases: [power station], yes: electric work power staff, probably: hot grey danger science, maybe: tall, no: old}
              laboratory: {tier: 3, aliases: [lab], yes: work science staff, probably: indoors white room, maybe: building house school medical hygiene learn, probably_not: old}
              observatory: {tier: 3, yes: space science staff, probably: mountain round white night gauge see lookat, maybe: landmark, probably_not: square}
              barn: {tier: 2, yes: farm wood old foranimals, probably: red, maybe: container house smell haswindows overnight staff, probably_not: stone, no: electric}
              stable: {tier: 3, yes: farm wood old foranimals, probably: smell brown, maybe: haswindows overnight staff, probably_not: house stone, no: electric}
              shed: {tier: 2, yes: garden wood, probably: container brown, maybe: buildpart car home attached hollow haswindows everytown, no: house stone electric pricey}
              garage: {tier: 2, yes: transport cars, probably: buildpart part container home attached room everytown, maybe: building hollow haswindows, probably_not: house school office pricey, no: old}
              greenhouse: {tier: 2, yes: garden glass clear grows, probably: hot diy, maybe: buildpart farm attached fragile staff, probably_not: house, no: stone}
              silo: {tier: 3, yes: container farm round tube tall, probably: metal grey inside, maybe: building hollow, probably_not: place, no: square haswindows electric}
              hangar: {tier: 3, yes: metal transport planes staff, probably: container grey work, maybe: hollow, probably_not: stone haswindows, no: old}
              windmill: {tier: 2, yes: tall moving spin old, probably: building farm blade power europe, maybe: place machine wood past staff, probably_not: square sharp landmark}
              lighthouse: {tier: 2, yes: tall light old glow boats, probably: building sea beach round tube white electric night guard protect floors, maybe: stripes transport landmark overnight staff, no: square}
              tower: {tier: 2, yes: tall old, probably: building long floors, maybe: buildpart attached metal round square tube grey haswindows roof landmark lookat}
              fort: {tier: 3, yes: old war guard protect, probably: grey past overnight, maybe: under haswindows barrier staff}
              pyramid: {tier: 2, yes: desert stone sharp old past death africa, probably: tall yellow royal landmark lookat, maybe: building, probably_not: unique door roof, no: street glass square opens haswindows moving electric}
              outhouse: {tier: 3, yes: smell waste, probably: wood sit, maybe: building park, no: car house stone haswindows electric pricey}
              gazebo: {tier: 3, aliases: [pavilion], yes: garden wood, probably: park round white pretty summer sit, maybe: building, probably_not: house square, no: stone opens door haswindows moving electric pricey}
              booth: {tier: 4, aliases: [kiosk], yes: pay, probably: street, maybe: building wood opens door talk staff, no: car house stone moving pricey}
              phone booth: {tier: 3, aliases: [phone box], yes: street talk, probably: metal glass red past europe britain, maybe: pay, probably_not: building, no: car house stone pricey old}
              brewery: {tier: 4, yes: smell work old foodish alcohol staff, probably: grey crowd makes, maybe: metal pay withfood, probably_not: loud}
              watermill: {tier: 4, yes: river moving spin old, probably: farm water wheels useswater power europe, maybe: place building machine wood past staff, probably_not: square sharp}
              clock tower: {tier: 4, yes: tall old time, probably: street long words sound loud floors, maybe: metal round square tube grey haswindows roof gauge landmark lookat}
              barracks: {tier: 4, yes: old war guard protect livein overnight, probably: grey sleep crowd, maybe: haswindows staff}
              bunker: {tier: 4, yes: under war guard protect, probably: grey past overnight, maybe: barrier, probably_not: house crowd, no: haswindows old}
              ruins: {tier: 4, aliases: [ruin], yes: old past lookat, probably: rough grey, maybe: under haswindows landmark, probably_not: door, no: opens roof moving}
              market stall: {tier: 4, aliases: [stall], yes: pay, probably: street cloth soft bend foodish withfood, maybe: building fixed wood staff, probably_not: inside, no: car house stone hollow opens door haswindows moving pricey}
              toll booth: {tier: 4, yes: money transport cars pay, probably: travel barrier, maybe: building wood opens door talk staff, no: car house stone moving pricey old}
              watchtower: {tier: 4, yes: tall old, probably: wood long war guard see protect floors, maybe: metal round square tube grey haswindows roof}
      rooms:
        yes: buildpart part bread heavy big car indoors old inside room
        probably: place square opens door haswindows everytown
        maybe: hard roof
        probably_not: house outdoors hollow moving electric
        members:
          room: {tier: 4, probably: home, maybe: daily, probably_not: school office}
          kitchen: {tier: 2, yes: home daily foodish cook withfood, probably: useswater, maybe: kitchen smell scent dine staff, probably_not: school office glow}
          bathroom: {tier: 2, aliases: [restroom], yes: home daily hygiene useswater clean, probably: groom, maybe: car bathroom school white haswindows old waste, probably_not: office}
          bedroom: {tier: 2, yes: home daily sleep overnight, probably: night, maybe: bedroom quiet, probably_not: school office}
          living room: {tier: 3, aliases: [lounge], yes: home daily, probably: fun, maybe: living, probably_not: school office leisure sit}
          dining room: {tier: 3, yes: home foodish dine withfood, probably: daily sit, probably_not: school office}
          attic: {tier: 3, aliases: [loft], yes: overhead, probably: container home wood roof, maybe: hollow opens door haswindows scary, probably_not: school office, no: moving}
          basement: {tier: 3, aliases: [cellar], yes: under, probably: container home stone cold, maybe: hollow scary, probably_not: school office haswindows}
          closet: {tier: 3, yes: container home door, probably: bedroom daily textile, maybe: place car hollow room, probably_not: school office, no: house haswindows}
          hallway: {tier: 3, aliases: [corridor, hall], yes: long passage, probably: home school office daily stand, maybe: opens door room, probably_not: haswindows, no: moving}
          classroom: {tier: 3, yes: school learn, probably: kids desk books crowd, maybe: quiet staff, probably_not: sit}
          office: {tier: 3, aliases: [study], yes: office work staff, probably: computer, maybe: building school daily old quiet, probably_not: sit}
          lobby: {tier: 4, probably: office sit crowd passage, maybe: school medical travel staff}
          cafeteria: {tier: 4, yes: school foodish dine crowd withfood staff, probably: sound loud sit pay, probably_not: old}
          workshop: {tier: 4, yes: diy build staff, probably: work art makes, maybe: home garage}
          dungeon: {tier: 3, yes: under stone scary barrier, probably: cold past law guard overnight, maybe: royal, probably_not: everytown, no: haswindows electric}
          sauna: {tier: 3, yes: wood hot, probably: wet sit warm europe, maybe: fun hygiene clean, probably_not: glow everytown, no: haswindows}
          pantry: {tier: 3, aliases: [larder], yes: container home kitchen door foodish withfood, probably: daily, maybe: place car hollow room, probably_not: school office, no: house haswindows}
          laundry room: {tier: 4, yes: home hygiene useswater clean, probably: electric sound loud textile, maybe: white haswindows daily old, probably_not: office}
          nursery: {tier: 4, yes: kids baby sleep overnight, probably: night, maybe: home bedroom daily quiet}
          locker room: {tier: 4, yes: school leisure sport, probably: smell sit useswater crowd, maybe: fun, probably_not: kids, no: haswindows old}
          ballroom: {tier: 4, yes: fun leisure music, probably: holiday royal sit formal crowd, probably_not: everytown}
          cubicle: {tier: 4, yes: office work modern staff, probably: sit computer, maybe: school daily room quiet, no: car house opens door haswindows roof moving old}
          vault: {tier: 4, yes: metal money protect barrier, probably: container shiny cold law guard, maybe: under hollow, probably_not: stone everytown, no: haswindows electric}
          prison cell: {tier: 4, yes: stone scary law guard barrier, probably: metal shiny cold grey sleep overnight, maybe: car, probably_not: everytown, no: house haswindows electric}
          waiting room: {tier: 4, yes: medical hygiene quiet, probably: office sit, maybe: school staff, probably_not: crowd}
          studio: {tier: 4, yes: art staff, probably: camera work show leisure music makes, maybe: home fun, probably_not: gauge}
      parts of buildings:
        yes: buildpart part attached hard old
        probably_not: shop
        members:
          door: {tier: 1, yes: bread home wood square opens daily, probably: heavy big indoors bathroom bedroom school wall shop flat tall handle door moving protect barrier passage everytown, maybe: lift outdoors kitchen living office brown sound, probably_not: guard}
          window: {tier: 1, yes: bread home wall glass flat square clear opens, probably: heavy indoors bedroom living school shiny fragile daily see everytown, maybe: lift outdoors kitchen bathroom office shop wood handle moving gauge, probably_not: big}
          wall: {tier: 2, yes: bread heavy big home flat square tall, probably: indoors kitchen bathroom bedroom living school office stone support barrier everytown, maybe: car outdoors edge floor wood anycolor white daily protect}
          floor: {tier: 2, yes: bread heavy big car home indoors flat daily stand, probably: kitchen bathroom bedroom living school office floor wood square everytown, maybe: stone brown sit support, probably_not: place house outdoors}
          ceiling: {tier: 2, yes: bread heavy big car home indoors overhead flat, probably: kitchen bathroom bedroom living school office square white daily cover everytown, maybe: touch stone, probably_not: house outdoors}
          roof: {tier: 2, yes: bread heavy big car home outdoors overhead cover protect, probably: daily rain everytown, maybe: place wood stone flat square sharp red grey, probably_not: house indoors school office guard}
          stairs: {tier: 2, aliases: [staircase, steps], yes: bread heavy big stand steps, probably: home indoors school office wood daily passage everytown, maybe: car floor stone tall brown danger sit, probably_not: place outdoors}
          elevator: {tier: 2, aliases: [lift], yes: machine bread heavy big indoors office metal square door buttons moving electric inside steps, probably: buildpart shiny opens moves stand ride, maybe: place car school grey engine sound pricey crowd everytown, probably_not: vehicle outdoors fixed hollow transport, no: old}
          escalator: {tier: 2, yes: machine bread heavy big car indoors metal moving electric stand steps, probably: buildpart long shiny grey engine moves sound ride, maybe: floor pricey passage, probably_not: house outdoors, no: old}
          ramp: {tier: 3, yes: bread heavy big flat stand steps, probably: outdoors stone passage, maybe: buildpart car street wood grey, probably_not: indoors}
          chimney: {tier: 2, yes: bread heavy big outdoors stone hollow fire glow, probably: home overhead tall red waste, maybe: round square tube hot winter holiday christmas everytown, probably_not: indoors school office}
          fireplace: {tier: 2, aliases: [hearth], yes: bread heavy indoors living stone hot fire glow warm, probably: wall floor square light winter, maybe: big home hollow holiday christmas, probably_not: place outdoors inside}
          mantel: {tier: 3, aliases: [mantelpiece], yes: bread indoors living wall flat, probably: heavy wood long fire pretty glow support, maybe: big home stone brown, probably_not: lift outdoors}
          balcony: {tier: 2, aliases: [terrace], yes: bread heavy big outdoors stand, probably: place wall overhead stone flat square, maybe: car home metal shiny opens door sit, probably_not: indoors}
          porch: {tier: 2, aliases: [veranda], yes: bread heavy big outdoors stand, probably: place home wood flat roof, maybe: car garden brown opens door sit passage, probably_not: indoors school office}
          patio: {tier: 3, aliases: [deck], yes: bread heavy big car outdoors garden flat stand, probably: place stone square summer, maybe: home wood grey sit, probably_not: house indoors}
          column: {tier: 3, aliases: [pillar], yes: bread heavy big tube tall support, probably: stone round long white, maybe: indoors outdoors pretty}
          beam: {tier: 3, aliases: [rafter, girder], yes: bread heavy big long support, probably: indoors overhead wood square diy build, maybe: material home metal shiny brown, probably_not: outdoors}
          arch: {tier: 3, aliases: [archway], yes: bread heavy big stone curved passage, probably: outdoors overhead tall support, maybe: car grey pretty, probably_not: indoors}
          dome: {tier: 3, yes: bread heavy big car overhead round curved, probably: outdoors stone hollow religion cover, maybe: house inside, probably_not: indoors}
          steeple: {tier: 3, aliases: [spire], yes: bread heavy big car outdoors overhead tall sharp religion christian, probably: stone long, maybe: house, probably_not: indoors}
          foundation: {tier: 4, yes: bread heavy big car under stone flat support, probably: home square grey diy build, maybe: house outdoors, probably_not: school office}
          doorway: {tier: 4, aliases: [door frame], yes: bread home indoors square daily passage, probably: heavy big wall wood tall hollow, maybe: brown, probably_not: outdoors school office}
          doorstep: {tier: 4, aliases: [threshold], yes: bread outdoors flat stand, probably: home floor stone square daily, maybe: heavy grey, probably_not: indoors school office}
          windowsill: {tier: 3, aliases: [ledge], yes: bread home flat, probably: indoors wall edge wood long white support, maybe: hold square, probably_not: lift heavy outdoors school office}
          skylight: {tier: 4, yes: bread overhead glass flat square clear, probably: indoors shiny fragile see, maybe: heavy home opens light glow gauge, probably_not: lift outdoors old}
          shutter: {tier: 3, yes: bread wood flat square opens cover, probably: lift outdoors wall pair protect, maybe: heavy home shop brown moving, probably_not: indoors guard}
          awning: {tier: 3, aliases: [canopy], yes: bread big outdoors overhead cover, probably: street cloth soft bend stripes summer rain protect, probably_not: heavy indoors hard guard}
          gutter: {tier: 3, yes: bread big outdoors edge long hollow rain, probably: home overhead metal tube shiny holdliquid useswater, maybe: lift shop plastic round grey, probably_not: heavy indoors school office}
          railing: {tier: 3, aliases: [banister, handrail], yes: bread big edge long, probably: home indoors metal wood shiny guard protect steps, maybe: heavy outdoors grey support barrier, probably_not: school office}
          tile: {tier: 2, yes: hold lift shop clay flat square many, probably: buildpart material home indoors bathroom wall floor shiny fragile anycolor diy stand build cover, maybe: pocket kitchen, probably_not: outdoors school office fixed grocery}
          shingle: {tier: 4, aliases: [roof tile], yes: lift outdoors overhead shop flat square many, probably: hold home rain diy build cover, maybe: material bread fixed wood clay fragile grey, probably_not: indoors school office grocery}
          vent: {tier: 3, yes: lift indoors metal holes, probably: home office wall square hollow shiny, maybe: bread school overhead grey warm, probably_not: hold outdoors, no: old}
          trapdoor: {tier: 4, aliases: [hatch], yes: bread floor flat square opens, probably: indoors wood handle passage steps, maybe: heavy brown stand, probably_not: lift outdoors moving}
          fire escape: {tier: 4, yes: bread heavy big car outdoors metal fire guard glow emergency steps, probably: street wall tall shiny stand passage, maybe: grey, probably_not: house indoors, no: old}
          stage: {tier: 3, yes: bread heavy big car flat show stand, probably: place indoors wood square leisure music, maybe: buildpart school brown fun staff, probably_not: house outdoors}
          altar: {tier: 3, yes: bread heavy big indoors religion, probably: stone flat square christian, maybe: buildpart furniture floor wood, probably_not: outdoors}
          aisle: {tier: 4, yes: bread heavy big car indoors long stand passage, probably: place floor flat, maybe: hard religion, probably_not: house outdoors}
          turret: {tier: 4, yes: bread heavy big car outdoors overhead tall tower, probably: stone round long past war royal guard inside, maybe: house, probably_not: indoors hollow sharp}
          windowpane: {tier: 4, aliases: [pane], yes: bread home wall glass flat square clear, probably: material heavy indoors kitchen bedroom living school office shiny fragile daily see, maybe: lift outdoors shop gauge, probably_not: big}
          stained glass: {tier: 4, yes: bread wall glass flat square anycolor bright pictures pretty religion, probably: heavy indoors shiny fragile art, maybe: lift outdoors shop wood clear, probably_not: big opens withpaper}
          baseboard: {tier: 4, aliases: [skirting board], yes: bread home edge floor long flat, probably: lift indoors wall wood white, maybe: big, probably_not: outdoors school office}
          floorboard: {tier: 4, yes: bread home indoors wood long flat many daily stand, probably: lift kitchen bathroom bedroom living school office floor square brown, maybe: big support, probably_not: heavy outdoors}
          step: {tier: 4, aliases: [stair], yes: bread flat stand steps, probably: home indoors floor wood square many daily, maybe: heavy outdoors stone grey, probably_not: school office}
          eaves: {tier: 4, yes: bread big outdoors edge long rain, probably: home overhead wood cover, maybe: grey, probably_not: heavy indoors school office metal, no: shop}
          drainpipe: {tier: 4, aliases: [downspout], yes: bread big outdoors wall long tube tall hollow rain, probably: home metal shiny holdliquid useswater, maybe: lift shop plastic round grey, probably_not: heavy indoors school office overhead}
          keyhole: {tier: 4, yes: tiny indoors metal holes, probably: home office hollow shiny protect, maybe: school grey, probably_not: pocket hold lift outdoors wall guard}
          platform: {tier: 4, yes: bread heavy big car flat transport stand rails, probably: place outdoors stone long square travel, maybe: buildpart indoors brown roof staff, probably_not: house wood}
          entrance: {tier: 4, aliases: [exit], yes: bread indoors square daily passage, probably: heavy big wall tall hollow words, maybe: outdoors brown guard emergency, probably_not: home wood}
          corner: {tier: 4, yes: bread home edge, probably: indoors kitchen bathroom bedroom living school office stone sharp everytown, maybe: outdoors wood square anycolor white daily protect, probably_not: heavy}
          wall panel: {tier: 4, aliases: [panel, paneling], yes: bread wall shop flat square many, probably: material lift home indoors living wood anycolor diy stand build cover, maybe: big, probably_not: heavy outdoors school office fixed}
          bleachers: {tier: 4, aliases: [grandstand], yes: bread heavy big car outdoors leisure sit stand sport crowd steps, probably: place metal wood long square shiny, maybe: buildpart indoors school brown roof fun staff, probably_not: house flat}
          smokestack: {tier: 4, yes: bread heavy big car outdoors stone tube tall hollow fire glow, probably: overhead red work waste, maybe: house round square hot winter holiday christmas everytown, probably_not: indoors}
          fire pit: {tier: 4, yes: bread heavy outdoors garden stone hot fire glow warm, probably: floor round square light winter camp, maybe: big home attached hollow holiday christmas, probably_not: place inside, no: buildpart part}
      ways:
        yes: bread big car house outdoors long flat old stand passage
        probably: place hard travel
        maybe: heavy transport
        probably_not: indoors
        no: attached
        members:
          road: {tier: 2, aliases: [street], yes: street transport cars, probably: stone black grey daily everytown, maybe: stripes danger, probably_not: road}
          highway: {tier: 3, aliases: [motorway, freeway], yes: modern transport travel cars, probably: stone black grey stripes sound loud danger, maybe: fast daily everytown, probably_not: street stand, no: old}
          sidewalk: {tier: 2, aliases: [pavement], yes: street edge stone grey, probably: daily everytown, maybe: part park attached old, probably_not: travel, no: transport}
          path: {tier: 3, aliases: [trail, footpath], probably: park forest mountain brown, maybe: manmade garden hard curved travel, no: transport}
          alley: {tier: 3, yes: street, probably: stone grey everytown, maybe: scary waste cars, no: travel}
          driveway: {tier: 3, yes: heavy transport cars, probably: home stone grey everytown, maybe: buildpart part garden street attached long, probably_not: house, no: old travel}
          crosswalk: {tier: 3, aliases: [zebra crossing], yes: heavy street white stripes crossing, probably: transport protect cars everytown, probably_not: place house guard, no: old travel}
          intersection: {tier: 4, aliases: [crossroads], yes: heavy street transport cars, probably: stone grey crossing everytown, maybe: house round danger, probably_not: long}
          bridge: {tier: 2, yes: crossing, probably: river metal stone tall pricey transport cars, maybe: street water overhead flat curved grey support landmark everytown, probably_not: shiny}
          tunnel: {tier: 2, yes: under hollow inside, probably: stone tube transport cars, maybe: outdoors mountain round black roof stand dig rails crossing, no: indoors flat}
          railroad: {tier: 3, aliases: [railway, train track], yes: metal transport rails, probably: shiny pair danger, maybe: place wood grey passage everytown, probably_not: stand, no: old}
          runway: {tier: 3, yes: transport planes, probably: stone grey sound loud light, probably_not: glow stand, no: old}
          canal: {tier: 3, yes: water river boats, probably: liquid wet holdliquid ofwater, maybe: flat hollow flows europe, no: hard stand}
          pier: {tier: 2, aliases: [dock, jetty], yes: heavy water boats, probably: sea beach wood, maybe: house river brown fun travel crowd passage}
          racetrack: {tier: 4, yes: fun leisure sport, probably: round ring sound loud transport cars crowd lookat, maybe: fast, no: travel}
          drawbridge: {tier: 3, yes: heavy opens crossing, probably: river wood tall moving pricey past royal, maybe: water overhead flat curved grey support cars, probably_not: house metal stone shiny}
          overpass: {tier: 4, aliases: [flyover], yes: overhead transport cars crossing, probably: metal stone tall grey pricey, maybe: street flat curved support, probably_not: shiny, no: old}
          aqueduct: {tier: 4, yes: stone holdliquid crossing, probably: river tall pricey past useswater europe italy, maybe: water overhead flat curved hollow grey support landmark, probably_not: shiny stand passage}
          boardwalk: {tier: 4, yes: beach edge wood brown, probably: fun, maybe: park old, probably_not: leisure travel, no: transport}
          reservoir: {tier: 4, yes: container water river, probably: liquid round wet holdliquid ofwater, maybe: flat hollow, probably_not: transport boats, no: hard long stand travel passage}
          avenue: {tier: 4, aliases: [boulevard], yes: street transport cars, probably: stone black grey daily pretty crowd grows everytown, maybe: stripes europe france, probably_not: danger road}
          lane: {tier: 4, probably: farm stone black grey quiet everytown, maybe: brown cars, probably_not: street stripes danger daily road}
          roundabout: {tier: 4, yes: heavy street round transport cars, probably: stone grey spin europe britain everytown, maybe: house danger, probably_not: long crossing}
      open places:
        yes: place bread big car house outdoors old
        probably: stand
        maybe: heavy
        probably_not: indoors
        no: attached
        members:
          park: {tier: 2, yes: park green fun, probably: manmade summer crowd grows everytown, maybe: street flat kids leisure inside sport, probably_not: sit}
          garden: {tier: 2, aliases: [yard, backyard], yes: heavy garden green grows, probably: manmade home spring everytown, maybe: alive buildpart part house attached flat smell scent fun pretty inside}
          playground: {tier: 2, yes: heavy park fun kids leisure, probably: school bright everytown, maybe: house metal hard shiny sound loud inside, probably_not: old}
          farm: {tier: 2, yes: farm foranimals grows staff, probably: manmade green work foodish livein, maybe: flat smell inside withfood everytown, probably_not: door}
          orchard: {tier: 3, yes: green grows, probably: farm foodish autumn withfood, maybe: alive plant work staff}
          zoo: {tier: 2, yes: fun foranimals crowd lookat staff, probably: kids pay, maybe: building hard smell inside barrier zoo learn, probably_not: door old leisure}
          amusement park: {tier: 2, aliases: [theme park], yes: sound loud fun crowd pay staff, probably: bright light kids summer leisure ride, maybe: electric inside, probably_not: glow, no: old}
          circus: {tier: 3, yes: fun show crowd staff, probably: cloth soft bend round bright sound loud kids inside pay lookat, maybe: building indoors outdoors foranimals, probably_not: hollow old leisure, no: fixed}
          market: {tier: 3, aliases: [bazaar], yes: crowd pay staff, probably: street sound loud money foodish, maybe: building hard inside withfood everytown, probably_not: door}
          cemetery: {tier: 3, aliases: [graveyard], yes: death quiet, probably: manmade flat scary holiday halloween religion everytown, maybe: stone hard green inside}
          parking lot: {tier: 3, aliases: [car park], yes: street flat transport cars, probably: stone hard square grey everytown, maybe: black inside pay, no: old}
          harbor: {tier: 3, aliases: [port], yes: water sea transport boats staff, probably: work travel cargo, maybe: wet}
          campsite: {tier: 4, aliases: [campground], yes: fun camp overnight, probably: forest summer travel sleep, maybe: transport, probably_not: old leisure}
          golf course: {tier: 4, yes: green fun leisure sport ball, probably: holes pricey pay, maybe: quiet staff, probably_not: old}
          sports field: {tier: 3, aliases: [football field, pitch], yes: flat square green fun leisure sport ball team, probably: school park stripes everytown}
          tennis court: {tier: 4, yes: heavy flat square fun leisure sport ball, probably: park hard, maybe: house school stone everytown, probably_not: old}
          ice rink: {tier: 4, aliases: [skating rink], yes: hard flat cold white fun winter leisure sport, probably: indoors ofwater pay, maybe: outdoors inside staff, probably_not: old}
          swimming pool: {tier: 2, aliases: [pool], yes: heavy wet blue fun summer leisure holdliquid sport, probably: water square pricey useswater ofwater, maybe: buildpart house garden attached liquid hollow inside pay everytown staff, probably_not: old, no: stand}
          town square: {tier: 4, aliases: [plaza], yes: street flat square, probably: stone hard crowd everytown}
          maze: {tier: 3, aliases: [labyrinth], yes: fun passage, probably: square inside, maybe: garden green barrier, probably_not: hollow leisure}
          mine: {tier: 3, yes: under danger work dig staff, probably: stone hard inside passage, maybe: outdoors mountain black, probably_not: hollow, no: indoors}
          landfill: {tier: 4, aliases: [dump, junkyard], yes: smell waste, maybe: staff, probably_not: old stand}
          city: {tier: 3, yes: crowd livein, probably: street sound loud light city overnight, maybe: stone hard inside travel pay staff, probably_not: door glow}
          village: {tier: 3, yes: livein, probably: farm overnight, maybe: crowd city quiet staff, probably_not: door}
          vineyard: {tier: 3, yes: green alcohol grows, probably: farm foodish vine autumn withfood europe france, maybe: alive plant work italy staff}
          lawn: {tier: 3, yes: heavy garden flat green, probably: alive plant home soft everytown, maybe: manmade buildpart part house attached fun pretty grows, probably_not: scent spring}
          ranch: {tier: 4, yes: farm foranimals namerica usa staff, probably: desert work foodish livein withfood, maybe: flat smell inside, probably_not: green grows}
          courtyard: {tier: 4, yes: heavy flat square, probably: buildpart garden stone hard quiet, maybe: house attached inside, probably_not: street crowd}
          town: {tier: 3, yes: livein, probably: street overnight, maybe: stone hard inside travel crowd pay city staff, probably_not: door loud light glow}
          skate park: {tier: 4, yes: heavy park fun modern leisure sport, probably: stone hard curved, maybe: house sound loud, probably_not: kids old}
          quarry: {tier: 4, yes: danger work dig staff, probably: stone hard grey diy build, maybe: mountain, probably_not: under inside}
          suburb: {tier: 4, aliases: [neighborhood], yes: livein, probably: part street cars overnight, maybe: attached crowd city quiet staff, probably_not: transport, no: old}
          marina: {tier: 4, yes: water sea transport boats staff, probably: fun pricey travel, maybe: wet, probably_not: leisure}
      outdoor structures:
        yes: outdoors hard old
        probably_not: indoors grey
        members:
          fence: {tier: 2, yes: bread heavy big garden edge barrier, probably: farm wood long protect everytown, maybe: buildpart car home park shop metal flat tall holes shiny brown white, probably_not: guard}
          gate: {tier: 2, yes: bread opens barrier passage, probably: heavy big garden farm metal flat shiny moving everytown, maybe: buildpart park shop wood square holes brown handle door protect, probably_not: place lift}
          barbed wire: {tier: 3, yes: bread big edge metal bend long sharp danger barrier, probably: farm shiny grey war guard protect, maybe: lift shop, probably_not: heavy, no: old}
          dam: {tier: 2, yes: bread heavy big car house water river stone barrier, probably: place tall grey pricey holdliquid power, maybe: hollow electric, probably_not: landmark, no: attached}
          well: {tier: 2, yes: bread heavy big under stone round hollow holdliquid, probably: farm tube wet useswater, maybe: place garden grey strings past, probably_not: inside}
          fountain: {tier: 2, yes: bread heavy big park stone wet pretty useswater, probably: street round sound holdliquid, maybe: place car garden hollow grey shoot ofwater everytown}
          statue: {tier: 2, aliases: [sculpture], yes: bread heavy big stone pretty art, probably: street park grey face, maybe: place indoors metal tall shiny legs pricey landmark everytown}
          monument: {tier: 3, aliases: [memorial], yes: bread heavy big car stone tall, probably: place park grey words landmark lookat, maybe: house past war death guard everytown, no: attached}
          grave: {tier: 3, aliases: [tomb], yes: bread heavy big under death, probably: stone square holiday halloween religion dig, maybe: place hollow grey words scary}
          gravestone: {tier: 2, aliases: [tombstone, headstone], yes: bread heavy stone grey words death, probably: flat square holiday halloween, maybe: religion}
          totem pole: {tier: 3, yes: bread heavy big wood long tall face art, probably: tube bright religion namerica, maybe: car round brown landmark, probably_not: withpaper}
          moat: {tier: 3, yes: bread heavy big car, probably: edge long hollow war guard protect barrier dig, maybe: house water under wet past, no: attached hard}
          sewer: {tier: 3, yes: bread heavy big car house under long hollow smell waste, probably: tube wet inside holdliquid everytown, maybe: place street stone round grey, probably_not: outdoors, no: indoors attached}
          manhole: {tier: 3, aliases: [manhole cover], yes: bread heavy street metal round flat, probably: under opens stand cover everytown, maybe: grey, probably_not: lift shiny moving, no: old}
          curb: {tier: 3, aliases: [kerb], yes: bread heavy street edge stone long grey, probably: stand everytown, maybe: part big old transport cars}
          streetlight: {tier: 2, aliases: [lamppost, street lamp], yes: bread heavy big street metal long electric light night glow, probably: park overhead tube tall shiny many see everytown, maybe: round grey gauge, no: old}
          traffic light: {tier: 2, aliases: [stoplight], yes: bread street electric light transport glow cars, probably: heavy overhead metal shiny bright red yellow green protect everytown, maybe: machine big square daily law guard, probably_not: lift, no: old}
          stop sign: {tier: 2, yes: bread street metal flat red words transport cars, probably: lift shiny bright read protect everytown, maybe: big tall law desk guard, probably_not: heavy, no: old}
          road sign: {tier: 3, aliases: [sign, signpost], yes: bread street metal flat words read, probably: lift square shiny anycolor transport travel talk cars everytown, maybe: big tall pictures old desk, probably_not: heavy}
          billboard: {tier: 2, yes: bread heavy big car street flat square tall words pictures read talk, probably: overhead bright cars, maybe: paper bend desk everytown, probably_not: house transport, no: attached old}
          fire hydrant: {tier: 2, aliases: [hydrant], yes: bread heavy street metal red fire guard glow useswater emergency, probably: tube shiny everytown, maybe: round, probably_not: lift, no: old}
          parking meter: {tier: 3, yes: machine bread street metal modern money, probably: shiny grey words electric transport gauge time measure cars, maybe: heavy moving, probably_not: lift, no: old}
          bus stop: {tier: 3, yes: place bread heavy big street travel, probably: roof words transport sit cars everytown, maybe: car metal glass shiny fragile inside, no: attached old}
          telephone pole: {tier: 3, aliases: [utility pole], yes: bread heavy big long tall, probably: street wood tube brown strings many electric support power everytown, maybe: car round talk, no: old}
          power line: {tier: 4, yes: bread heavy big car house overhead metal long electric danger power, probably: tall shiny strings many, maybe: everytown, no: attached old}
          flagpole: {tier: 3, yes: bread big metal long tall support, probably: school tube shiny grey strings, maybe: heavy car office round politics everytown}
          water tower: {tier: 3, yes: container bread heavy big car house metal tall holdliquid, probably: round hollow shiny legs, maybe: grey roof inside everytown, no: attached old}
          wind turbine: {tier: 3, yes: machine bread heavy big car house metal tall white moving electric spin modern power, probably: farm shiny blade many pricey, probably_not: sharp, no: attached old}
          oil rig: {tier: 4, yes: machine bread heavy big car house sea metal work staff, probably: place water tall shiny legs danger pricey dig fuel, maybe: roof moving inside, probably_not: glow, no: attached old}
          scaffolding: {tier: 3, aliases: [scaffold], yes: bread heavy big car metal diy build, probably: street tall shiny danger work stand support steps, maybe: house grey, probably_not: fixed, no: attached}
          doghouse: {tier: 3, aliases: [kennel], yes: bread garden wood hollow roof foranimals, probably: heavy square sleep, maybe: building lift fixed shop brown, no: attached}
          birdhouse: {tier: 2, yes: lift garden wood hollow foranimals, probably: hold overhead shop square holes roof, maybe: container bread fixed brown ontree, no: attached}
          chicken coop: {tier: 4, yes: bread heavy big farm foranimals, probably: wood square smell roof barrier, maybe: building brown opens door inside}
          scarecrow: {tier: 2, yes: bread farm face, probably: lift cloth soft bend legs holiday halloween diy protect autumn, maybe: big garden fromplant brown scary, probably_not: heavy hard guard}
          turnstile: {tier: 3, yes: bread metal opens spin barrier passage, probably: machine heavy big indoors shiny moving rails, maybe: outdoors park floor shop square holes brown electric protect, probably_not: lift transport, no: old}
          barricade: {tier: 4, aliases: [barrier, roadblock], yes: bread heavy big street barrier, probably: wood long stripes law guard protect cars, maybe: park fixed shop metal flat tall holes shiny brown white transport, probably_not: edge, no: attached}
          trellis: {tier: 3, yes: bread garden holes support grows, probably: heavy wood pretty diy, maybe: lift big home park shop metal flat tall shiny brown white}
          post: {tier: 4, aliases: [fence post], yes: bread long, probably: lift garden farm wood tube brown many support, maybe: heavy big street round tall}
          ditch: {tier: 3, yes: bread heavy big car, probably: farm edge long hollow rain dig, maybe: house water under wet, probably_not: protect barrier, no: attached hard}
          trench: {tier: 4, yes: bread heavy big car under war guard, probably: long hollow inside protect barrier dig, maybe: house past, probably_not: wet, no: attached hard}
          gargoyle: {tier: 3, yes: bread stone scary pretty art, probably: buildpart part heavy street wall overhead attached grey face wings religion, maybe: indoors metal shiny legs pricey, probably_not: lift withpaper}
          birdbath: {tier: 3, yes: bread garden stone wet pretty foranimals useswater, probably: shop round holdliquid, maybe: heavy hollow grey ofwater, probably_not: lift park}
          sundial: {tier: 3, yes: bread lift stone pretty gauge time measure, probably: garden park round flat grey words past, maybe: hold heavy indoors metal shiny pricey, probably_not: art}
          pigsty: {tier: 4, aliases: [sty], yes: bread heavy big farm smell foranimals, probably: wood square wet barrier waste, maybe: building brown opens door inside, probably_not: roof}
          corral: {tier: 4, aliases: [paddock], yes: bread heavy big car farm foranimals barrier, probably: place wood round ring protect everytown, maybe: house metal flat tall holes shiny brown inside, probably_not: guard, no: attached}
          bird feeder: {tier: 3, yes: container lift garden hollow foranimals foodish withfood, probably: hold overhead shop plastic tube holes, maybe: bread fixed wood round brown ontree, no: attached}
          obelisk: {tier: 4, yes: bread heavy big car stone long tall sharp tower, probably: place park grey words landmark africa lookat, maybe: house past everytown, no: attached}
          drinking fountain: {tier: 3, aliases: [water fountain], yes: bread park metal wet foodish useswater, probably: lift school street round shiny buttons sound holdliquid mouth, maybe: heavy garden office hollow grey shoot ofwater everytown, probably_not: moving}
          guardrail: {tier: 4, yes: bread heavy big edge metal transport protect barrier cars, probably: long shiny guard road everytown, maybe: buildpart car home park shop flat tall holes brown white}
