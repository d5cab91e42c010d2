# Model-labelled: a language model wrote these things and their answers.
# Shared questions are in _questions.yaml. An answer that is not stated means no.
title: People and jobs
questions:
  drives: Does it drive or steer something?
  sells: Does it sell things?
  parent: Does it have children?
  sibling: Is it somebody's brother or sister?
  teeth: Does it have to do with teeth?
  pipes: Does it work with pipes or wires?
  numbers: Does it work with numbers?
  delivers: Does it bring things to your door?
  named: Is it one famous person?
  plants: Does it work with plants or trees?
  distant: Does it usually live in a different home from you?
  teen: Is it a teenager?
  generation: Is it about the same age as you, in a family?
possibilities:
  people:
    yes: alive human touch bread legs face moves old
    probably: heavy sound
    maybe: indoors outdoors soft mammal smart
    probably_not: animal lift big tall fur
    members:
      family and friends:
        yes: family
        probably: home indoors
        members:
          person: {tier: 1, aliases: [human, human being], probably: school office street mammal smart, maybe: animal park male female, probably_not: family}
          man: {tier: 2, yes: male, probably: office street, maybe: tall family parent}
          woman: {tier: 2, aliases: [lady], yes: female, probably: office street, maybe: family parent}
          baby: {tier: 1, aliases: [infant], yes: lift baby cute young, probably: bedroom soft loud, maybe: hold smell moves sleep, probably_not: heavy smart, no: big}
          toddler: {tier: 4, yes: cute young, probably: lift park loud baby, probably_not: heavy smart, no: big}
          child: {tier: 2, aliases: [kid], yes: young, probably: lift school park loud kids cute, maybe: heavy, probably_not: male female, no: big}
          boy: {tier: 2, yes: young male, probably: lift school park, maybe: heavy loud cute family, no: big}
          girl: {tier: 2, yes: young female, probably: lift school park cute, maybe: heavy family, no: big}
          teenager: {tier: 3, yes: school teen, maybe: loud learn family male female, probably_not: young}
          mother: {tier: 1, aliases: [mom, mum], yes: female helps parent, probably: leader, maybe: kitchen baby married}
          father: {tier: 2, aliases: [dad], yes: male parent, probably: leader helps, maybe: tall married}
          grandmother: {tier: 2, aliases: [grandma, granny], yes: female elderly parent, probably: slow helps distant, maybe: home grey married}
          grandfather: {tier: 3, aliases: [grandpa], yes: male elderly parent, probably: slow distant, maybe: home grey married helps}
          brother: {tier: 2, yes: male sibling generation, maybe: young}
          sister: {tier: 2, yes: female sibling generation, maybe: young}
          son: {tier: 4, yes: male, probably: young, probably_not: school sibling}
          daughter: {tier: 4, yes: female, probably: young, probably_not: school sibling}
          aunt: {tier: 3, yes: female distant, probably: sibling, maybe: parent, probably_not: home}
          uncle: {tier: 3, yes: male distant, probably: sibling, maybe: parent, probably_not: home}
          cousin: {tier: 3, yes: distant generation, maybe: young male female, probably_not: home}
          twin: {tier: 3, yes: pair sibling generation, maybe: young male female, probably_not: home}
          husband: {tier: 3, yes: married male generation, maybe: parent}
          wife: {tier: 3, yes: married female generation, maybe: parent}
          bride: {tier: 3, yes: white married female, probably: holiday formal uniform, maybe: religion family, no: home}
          groom: {tier: 4, aliases: [bridegroom], yes: married male, probably: black holiday formal uniform, maybe: religion family, no: home}
          boyfriend: {tier: 4, yes: married male, probably: distant, probably_not: home family}
          girlfriend: {tier: 4, yes: married female, probably: distant, probably_not: home family}
          friend: {tier: 2, yes: distant, probably: fun, maybe: school male female helps, probably_not: home, no: family}
          neighbor: {tier: 3, aliases: [neighbour], yes: distant, probably: garden street, maybe: male female, no: home family}
          grandchild: {tier: 4, yes: young, probably: lift loud kids cute distant, maybe: heavy, probably_not: male female, no: big}
          widow: {tier: 4, yes: married death female, probably: black elderly, maybe: parent}
          orphan: {tier: 4, yes: young, probably: lift school park loud kids death, maybe: heavy past, probably_not: male female, no: big home family}
          roommate: {tier: 4, probably: bedroom, maybe: school male female helps, probably_not: fun, no: family}
          stranger: {tier: 4, yes: street distant, probably: scary, maybe: danger male female, no: home family}
          adult: {tier: 4, aliases: [grown-up], probably: office street work, maybe: tall family male female leader parent}
          niece: {tier: 4, yes: female distant, probably: cute young, probably_not: school sibling, no: home}
          nephew: {tier: 4, yes: male distant, probably: cute young, probably_not: school sibling, no: home}
      jobs:
        yes: job
        maybe: work male
        probably_not: street
        members:
          carers and teachers:
            yes: helps
            probably: indoors
            probably_not: outdoors
            members:
              doctor: {tier: 1, aliases: [physician], yes: medical smart degree, probably: white science uniform, maybe: office emergency}
              nurse: {tier: 2, yes: medical uniform, probably: emergency female degree, maybe: school white blood, probably_not: male}
              surgeon: {tier: 3, yes: medical cut smart uniform degree, probably: science emergency blood, maybe: sharp blade}
              dentist: {tier: 2, yes: medical degree teeth, probably: scary smart uniform, maybe: office white clean}
              vet: {tier: 2, aliases: [veterinarian], yes: medical foranimals degree, probably: smart uniform, maybe: farm science}
              pharmacist: {tier: 4, yes: medical degree sells, probably: white science smart uniform}
              paramedic: {tier: 4, yes: medical emergency uniform drives, probably: outdoors street fast, maybe: indoors}
              therapist: {tier: 4, aliases: [psychologist], yes: degree, probably: office medical science smart, maybe: female}
              teacher: {tier: 1, yes: school learn, probably: books smart female leader degree, maybe: kids read, probably_not: male}
              professor: {tier: 3, yes: smart learn degree, probably: school science books elderly, maybe: office write leader}
              principal: {tier: 4, aliases: [headteacher], yes: school leader, probably: office smart learn degree}
              librarian: {tier: 3, yes: read, probably: school books smart learn female, maybe: degree, probably_not: male}
              babysitter: {tier: 3, aliases: [nanny], yes: baby female, probably: kids, maybe: home, no: male}
              coach: {tier: 3, aliases: [trainer], yes: sport team leader, probably: outdoors school loud learn male, maybe: indoors ball}
              philosopher: {tier: 4, yes: past smart learn degree, probably: books elderly famous, maybe: office write job, probably_not: school science}
              optician: {tier: 4, aliases: [optometrist], yes: medical eyes degree, probably: smart uniform sells, maybe: office white}
              midwife: {tier: 4, yes: medical baby female uniform, probably: home, maybe: white blood, probably_not: emergency male degree}
              tutor: {tier: 4, yes: learn, probably: home books smart degree, maybe: kids read female, probably_not: school male}
          protectors:
            yes: uniform
            probably: outdoors protect male helps
            members:
              police officer: {tier: 1, aliases: [policeman, cop], yes: street law armed, probably: blue danger emergency drives, maybe: leader}
              firefighter: {tier: 1, aliases: [fireman], yes: fire emergency, probably: street danger useswater team drives, maybe: red yellow}
              soldier: {tier: 2, yes: danger war armed, probably: green team shoot, maybe: helps politics}
              general: {tier: 4, aliases: [commander], yes: war leader, probably: elderly armed politics, maybe: helps}
              guard: {tier: 3, aliases: [security guard], probably: indoors night law barrier armed, maybe: outdoors}
              sheriff: {tier: 4, yes: law armed leader namerica usa, probably: past, maybe: desert}
              detective: {tier: 3, yes: law smart, probably: armed, maybe: office death, probably_not: uniform}
              spy: {tier: 3, aliases: [secret agent], yes: smart, probably: danger war armed politics, maybe: law travel, probably_not: helps, no: uniform}
              lifeguard: {tier: 3, yes: water beach emergency swim, probably: red summer, maybe: sea male}
              park ranger: {tier: 4, yes: forest plants, probably: park green foranimals, maybe: mountain law}
              bodyguard: {tier: 4, probably: indoors law travel formal armed, maybe: outdoors, probably_not: night uniform}
          office workers:
            yes: indoors office
            probably: smart
            no: outdoors
            members:
              lawyer: {tier: 2, aliases: [attorney], yes: law degree, probably: formal helps, maybe: money}
              judge: {tier: 3, yes: law uniform leader degree, probably: black elderly politics, maybe: office hit}
              accountant: {tier: 3, yes: money numbers, probably: computer degree, maybe: helps}
              banker: {tier: 3, yes: money, probably: formal helps numbers, maybe: degree sells}
              secretary: {tier: 3, yes: helps, probably: write talk computer female, maybe: smart, probably_not: male}
              boss: {tier: 3, aliases: [manager], yes: leader, probably: money formal male, maybe: degree}
              programmer: {tier: 3, aliases: [software developer], yes: modern computer smart, probably: male makes degree numbers, no: old}
              engineer: {tier: 2, yes: smart makes degree, probably: science build male numbers, maybe: computer}
              architect: {tier: 3, yes: build degree, probably: write art makes, maybe: numbers}
              scientist: {tier: 2, yes: science smart degree, probably: white uniform numbers, maybe: office learn}
              astronomer: {tier: 4, yes: space science smart degree, probably: night numbers, probably_not: office}
              archaeologist: {tier: 4, yes: science dig degree, probably: outdoors desert past, maybe: travel, probably_not: indoors, no: office}
              inventor: {tier: 4, yes: smart makes, probably: science, maybe: famous, probably_not: office}
              writer: {tier: 3, aliases: [author], yes: write, probably: read books art, maybe: office makes famous}
              journalist: {tier: 3, aliases: [reporter], yes: write talk, probably: camera read, maybe: outdoors street famous politics}
              poet: {tier: 4, yes: write art, probably: past read, maybe: makes performs famous, probably_not: office books}
              editor: {tier: 4, yes: write, probably: read books computer leader}
              chemist: {tier: 4, yes: science smart degree, probably: smell white danger uniform makes numbers, maybe: office learn}
              mathematician: {tier: 4, yes: science smart degree numbers, probably: school write, maybe: office learn}
              translator: {tier: 4, aliases: [interpreter], yes: write talk, probably: travel read books helps, maybe: office}
              real estate agent: {tier: 4, aliases: [realtor], yes: money sells, probably: street formal helps drives, maybe: female, probably_not: numbers}
              receptionist: {tier: 4, yes: talk helps, probably: medical travel computer female, maybe: smart, probably_not: write male}
              businessman: {tier: 4, aliases: [businesswoman], yes: money, probably: travel formal male sells, maybe: leader degree}
          leaders and clergy:
            probably: indoors leader
            members:
              president: {tier: 2, yes: leader famous politics, probably: office formal male elderly namerica usa, maybe: unique}
              politician: {tier: 3, yes: politics, probably: office formal male famous, maybe: law}
              king: {tier: 2, yes: royal male leader famous, probably: past uniform politics, maybe: job europe parent}
              queen: {tier: 2, yes: royal female leader famous, probably: uniform politics europe britain, maybe: past job elderly parent, no: male}
              prince: {tier: 3, yes: royal male famous, probably: family, maybe: young uniform leader europe, probably_not: job}
              princess: {tier: 2, yes: royal female famous, probably: family, maybe: pink cute young uniform leader europe, probably_not: job, no: male}
              pharaoh: {tier: 4, yes: desert past royal male leader famous africa, probably: uniform politics, probably_not: alive}
              priest: {tier: 3, aliases: [pastor, minister], yes: religion male uniform, probably: black married helps, maybe: leader}
              pope: {tier: 3, yes: unique white religion male elderly uniform leader famous europe italy}
              monk: {tier: 3, yes: religion male uniform, probably: asia, maybe: mountain orange brown job, no: leader}
              nun: {tier: 3, yes: religion female uniform, probably: black helps, maybe: job, no: male leader}
              mayor: {tier: 4, yes: politics, probably: office street formal male helps, maybe: law namerica usa, probably_not: famous}
              emperor: {tier: 4, yes: past royal male leader famous, probably: uniform politics asia italy china, maybe: war job parent, probably_not: europe}
              ambassador: {tier: 4, aliases: [diplomat], yes: travel politics, probably: office formal male degree, maybe: leader, probably_not: famous}
              chief: {tier: 4, yes: male leader, probably: outdoors past uniform politics namerica, maybe: indoors job parent, probably_not: famous}
              bishop: {tier: 4, yes: religion male uniform leader, probably: purple married elderly helps, probably_not: black}
              rabbi: {tier: 4, yes: religion male, probably: black married books learn elderly helps, maybe: leader, probably_not: uniform}
              prime minister: {tier: 4, yes: leader famous politics europe britain, probably: office formal elderly, maybe: unique}
          makers and labourers:
            yes: makes
            probably: male
            members:
              farmer: {tier: 2, yes: outdoors farm plants, probably: foranimals withfood drives, maybe: dig makes, probably_not: indoors}
              gardener: {tier: 3, yes: outdoors garden plants, probably: park dig, maybe: male makes, no: indoors}
              fisherman: {tier: 3, yes: outdoors water boats, probably: sea river foranimals withfood, maybe: drives, no: indoors makes}
              shepherd: {tier: 3, yes: outdoors farm foranimals, probably: mountain past helps, no: indoors makes}
              cowboy: {tier: 3, yes: outdoors foranimals male namerica usa, probably: farm desert past uniform armed, no: indoors makes}
              hunter: {tier: 3, yes: outdoors forest armed, probably: danger shoot hunts, maybe: job, no: indoors makes}
              zookeeper: {tier: 4, yes: foranimals zoo, probably: outdoors uniform helps, maybe: male, no: makes}
              lumberjack: {tier: 3, yes: outdoors forest cut male plants, probably: danger namerica, probably_not: makes, no: indoors}
              miner: {tier: 3, yes: under dig male, probably: danger uniform, maybe: mountain, probably_not: makes}
              builder: {tier: 3, aliases: [construction worker], yes: outdoors build, probably: street loud uniform, maybe: danger dig, probably_not: indoors}
              carpenter: {tier: 3, yes: build, probably: indoors cut hit, maybe: garage}
              plumber: {tier: 3, yes: useswater pipes, probably: indoors bathroom build helps, maybe: home waste}
              electrician: {tier: 3, yes: pipes, probably: indoors danger build helps, maybe: electric light power}
              mechanic: {tier: 3, yes: cars, probably: indoors garage build uniform helps}
              blacksmith: {tier: 3, yes: fire, probably: indoors hot loud past hit}
              tailor: {tier: 3, aliases: [seamstress], yes: sew, probably: indoors measure cut sells, maybe: male female}
              shoemaker: {tier: 4, aliases: [cobbler], yes: feet, probably: indoors past sells, maybe: sew}
              chef: {tier: 2, aliases: [cook], yes: indoors kitchen cook uniform withfood, probably: white helps, maybe: leader, probably_not: home outdoors}
              baker: {tier: 3, yes: indoors cook withfood, probably: kitchen white baked uniform sells, maybe: male, probably_not: home outdoors}
              butcher: {tier: 3, yes: indoors cut withfood sells, probably: blood uniform, maybe: cook, probably_not: outdoors makes}
              jeweler: {tier: 4, yes: jewel, probably: indoors pricey sells, maybe: male female, probably_not: measure cut}
              welder: {tier: 4, yes: fire, probably: indoors hot loud light danger build uniform, no: old}
              beekeeper: {tier: 4, yes: foranimals, probably: outdoors farm white danger uniform helps withfood, maybe: male, no: makes}
          service workers:
            yes: helps
            probably: indoors
            probably_not: outdoors
            members:
              waiter: {tier: 3, aliases: [waitress], yes: dine withfood, probably: uniform, maybe: female}
              bartender: {tier: 3, yes: alcohol, probably: night dine withfood sells}
              cashier: {tier: 3, yes: money sells, probably: numbers, maybe: female uniform}
              hairdresser: {tier: 3, aliases: [barber], yes: groom hair cut, maybe: female}
              janitor: {tier: 3, aliases: [cleaner], yes: clean, probably: school office waste male uniform}
              maid: {tier: 3, aliases: [housekeeper], yes: clean female, probably: uniform, maybe: home, no: male}
              butler: {tier: 4, yes: male uniform, probably: past dine formal europe britain}
              mail carrier: {tier: 3, aliases: [postman, mailman], yes: outdoors street talk mail uniform delivers, probably: male drives, probably_not: indoors}
              garbage collector: {tier: 4, yes: outdoors street waste, probably: male uniform drives, maybe: smell clean, no: indoors}
              flight attendant: {tier: 3, aliases: [stewardess], yes: travel planes uniform, probably: sky dine female, maybe: fly, probably_not: male}
              salesperson: {tier: 3, aliases: [salesman], yes: money sells, probably: office travel talk formal, maybe: uniform, probably_not: female}
              shopkeeper: {tier: 4, aliases: [grocer, merchant], yes: money sells, probably: leader withfood numbers, maybe: female}
              florist: {tier: 4, yes: money sells plants, probably: scent art female makes, maybe: smell}
              tour guide: {tier: 4, aliases: [guide], yes: travel, probably: outdoors learn, maybe: indoors female, probably_not: male uniform}
              porter: {tier: 4, yes: male uniform, probably: travel formal cargo}
              milkman: {tier: 4, yes: outdoors street uniform withfood delivers, probably: white past male drives, probably_not: indoors}
          travellers:
            yes: travel
            probably: male drives
            members:
              pilot: {tier: 2, yes: planes uniform drives, probably: sky fly, maybe: leader, no: old}
              astronaut: {tier: 2, yes: space modern uniform, probably: white fly danger science smart degree, maybe: travel famous drives, no: old}
              sailor: {tier: 3, yes: outdoors sea boats uniform, probably: water team, maybe: war drives}
              captain: {tier: 3, yes: boats uniform leader drives, probably: outdoors water sea}
              driver: {tier: 3, yes: street cars drives, probably: helps, maybe: road, probably_not: uniform, no: old}
              truck driver: {tier: 4, aliases: [trucker], yes: cars cargo drives, probably: road delivers, no: old}
              explorer: {tier: 4, yes: outdoors, probably: jungle danger past famous, maybe: job, probably_not: drives, no: indoors}
              diver: {tier: 3, aliases: [scuba diver], yes: outdoors water sea swim uniform, probably: wet sport, maybe: job, probably_not: travel, no: indoors drives}
              train driver: {tier: 4, yes: rails drives, probably: uniform helps, no: street old}
              bus driver: {tier: 3, yes: street cars uniform drives, probably: school leader helps, maybe: road, probably_not: money, no: old}
              taxi driver: {tier: 4, yes: street cars drives, probably: yellow night money helps, maybe: road uniform, no: old}
          artists and athletes:
            yes: performs
            probably: indoors fun
            maybe: famous
            members:
              actor: {tier: 2, aliases: [actress, movie star], yes: show, probably: camera uniform famous, maybe: art female}
              singer: {tier: 2, aliases: [pop star], yes: music sing, probably: loud show famous, maybe: art female}
              musician: {tier: 3, yes: music, probably: loud orchestra, maybe: show art, probably_not: sing}
              conductor: {tier: 4, yes: music orchestra leader, probably: formal male, maybe: show}
              DJ: {tier: 4, aliases: [disc jockey], yes: loud modern music, probably: night holiday, no: old}
              dancer: {tier: 3, aliases: [ballerina], probably: show music jump female uniform, maybe: spin art sport, probably_not: male}
              comedian: {tier: 3, yes: show, probably: male, maybe: night}
              clown: {tier: 2, yes: bright uniform, probably: scary kids holiday show male, maybe: red, probably_not: famous}
              magician: {tier: 3, yes: show magic, probably: male uniform, maybe: holiday}
              acrobat: {tier: 4, probably: danger show jump uniform, maybe: sport, probably_not: famous}
              model: {tier: 3, aliases: [fashion model], probably: tall camera groom female famous, maybe: fun formal performs, probably_not: male}
              artist: {tier: 2, aliases: [painter], yes: art makes, probably: write, maybe: fun, probably_not: performs}
              photographer: {tier: 3, yes: camera, probably: art, maybe: fun, probably_not: performs famous}
              athlete: {tier: 3, yes: sport race, probably: outdoors fast uniform, maybe: indoors performs, probably_not: team}
              football player: {tier: 3, aliases: [soccer player], yes: outdoors sport ball kick team uniform, probably: fast male famous, maybe: performs, probably_not: indoors}
              boxer: {tier: 3, yes: sport male, probably: danger war hit uniform}
              referee: {tier: 3, aliases: [umpire], yes: sport uniform, probably: outdoors black stripes ball male leader, maybe: indoors, probably_not: fun, no: performs famous}
              cheerleader: {tier: 3, yes: sport team female uniform, probably: outdoors school loud jump namerica usa, maybe: job, no: old male famous}
              potter: {tier: 4, yes: art makes, probably: wet spin, maybe: fun, probably_not: performs, no: famous}
              sculptor: {tier: 4, yes: art makes, probably: cut hit male, maybe: fun, probably_not: performs}
              fashion designer: {tier: 4, aliases: [designer], yes: art sew makes, probably: office write formal female famous, maybe: fun, probably_not: performs, no: old}
              film director: {tier: 4, aliases: [director], yes: camera show leader, probably: male famous, maybe: art, probably_not: female performs}
              composer: {tier: 4, yes: write music orchestra, probably: past makes, maybe: show art, probably_not: loud sing performs}
              drummer: {tier: 4, yes: loud music hit, probably: team, maybe: show art, probably_not: orchestra sing}
              rapper: {tier: 4, yes: modern music, probably: loud show male famous namerica usa, maybe: art sing female, no: old}
              juggler: {tier: 4, yes: throw, probably: show ball uniform, probably_not: famous}
              mime: {tier: 4, yes: black white uniform, probably: street holiday show male europe france, probably_not: scary famous, no: sound}
              jester: {tier: 4, yes: bright past royal uniform, probably: holiday show male, maybe: red, probably_not: kids famous}
              wrestler: {tier: 4, yes: show sport male, probably: danger war uniform}
              swimmer: {tier: 4, yes: water sport race swim, probably: wet fast uniform, maybe: performs, probably_not: outdoors team}
              skier: {tier: 4, yes: outdoors mountain winter sport race, probably: fast uniform, maybe: performs, probably_not: team, no: indoors}
              surfer: {tier: 4, yes: outdoors water sea beach sport, probably: fast summer, maybe: performs, probably_not: team uniform, no: indoors}
              cyclist: {tier: 4, yes: outdoors sport race, probably: street fast road uniform drives, maybe: performs, probably_not: team, no: indoors}
              jockey: {tier: 4, yes: outdoors foranimals sport race, probably: bright fast uniform drives, maybe: performs, probably_not: team, no: indoors tall}
              golfer: {tier: 4, yes: outdoors sport ball, probably: hit male famous, maybe: performs, probably_not: indoors uniform}
              basketball player: {tier: 4, yes: indoors tall sport throw ball team jump uniform, probably: fast male famous namerica usa, maybe: performs, probably_not: outdoors}
              fortune teller: {tier: 4, aliases: [psychic], yes: magic, probably: female uniform, probably_not: show male performs, no: famous}
              guitarist: {tier: 4, yes: loud music, probably: strings show, maybe: art, probably_not: sing}
              pianist: {tier: 4, yes: music, probably: buttons formal orchestra, maybe: show art, probably_not: loud sing}
      other kinds of people:
        maybe: male
        members:
          student: {tier: 2, aliases: [pupil], yes: school learn, probably: indoors books young, maybe: read female degree}
          patient: {tier: 3, yes: medical, probably: indoors, maybe: emergency female, probably_not: outdoors}
          customer: {tier: 4, aliases: [shopper], yes: money, probably: indoors street, maybe: female}
          tourist: {tier: 3, aliases: [traveler], yes: travel, probably: outdoors street camera summer, maybe: beach fun female}
          passenger: {tier: 4, yes: travel, probably: indoors, maybe: rails cars planes female}
          guest: {tier: 4, aliases: [visitor], yes: distant, probably: indoors holiday, maybe: home female}
          crowd: {tier: 4, aliases: [audience], yes: heavy big car many loud herd, probably: street, maybe: house show sport, probably_not: male, no: lift}
          beggar: {tier: 4, aliases: [homeless person], yes: outdoors street, probably: money male, no: indoors}
          thief: {tier: 3, aliases: [burglar, robber], yes: law evil, probably: danger scary night money male, maybe: job armed}
          prisoner: {tier: 3, aliases: [convict], yes: indoors law uniform, probably: male evil, maybe: orange stripes danger, no: outdoors}
          pirate: {tier: 2, yes: sea boats male armed evil, probably: outdoors water danger past uniform, maybe: law money job}
          knight: {tier: 3, yes: past war male uniform armed, probably: outdoors royal protect europe, maybe: metal shiny job, probably_not: alive hard}
          ninja: {tier: 3, yes: black war uniform armed asia japan, probably: fast danger night male, maybe: past job}
          samurai: {tier: 4, yes: past war male uniform armed asia japan, probably: danger protect, maybe: job, probably_not: alive}
          viking: {tier: 3, yes: past war boats male armed, probably: outdoors danger uniform europe, maybe: horns, probably_not: alive}
          gladiator: {tier: 4, yes: past war male armed performs europe italy, probably: outdoors danger uniform, maybe: sport, probably_not: alive}
          caveman: {tier: 3, yes: outdoors past male, probably: fur hunts extinct, maybe: armed, probably_not: alive smart}
          archer: {tier: 4, yes: war shoot male uniform armed, probably: outdoors forest sport protect europe, maybe: alive past job, probably_not: royal}
          pedestrian: {tier: 4, yes: outdoors street, probably: cars, maybe: female, probably_not: travel, no: indoors}
          murderer: {tier: 4, aliases: [killer], yes: danger law death evil, probably: scary night male armed}
          gangster: {tier: 4, yes: law armed evil, probably: danger scary night money formal herd male namerica usa, maybe: job, no: old}
          hermit: {tier: 4, probably: forest male elderly}
      famous people:
        yes: unique past male famous named
        probably_not: alive touch moves
        no: old
        members:
          Albert Einstein: {tier: 3, aliases: [Einstein], yes: science smart, probably: elderly degree europe numbers}
          William Shakespeare: {tier: 4, aliases: [Shakespeare], yes: write smart europe britain, probably: show read art, maybe: old}
          Leonardo da Vinci: {tier: 4, aliases: [da Vinci], yes: old art smart europe italy, probably: science makes}
          Mozart: {tier: 4, yes: music smart europe, probably: orchestra performs}
          Napoleon: {tier: 4, yes: war leader politics europe france, probably: uniform, maybe: royal}
          Abraham Lincoln: {tier: 4, aliases: [Lincoln], yes: leader politics namerica usa, probably: tall, maybe: war}
          Cleopatra: {tier: 4, yes: old royal female leader africa, probably: politics, no: male}
          Elvis Presley: {tier: 4, aliases: [Elvis], yes: music sing performs namerica usa, probably: show}
          Jesus: {tier: 3, aliases: [Jesus Christ], yes: old religion, probably: winter holiday christmas leader helps, maybe: past asia}
