# Model-labelled: a language model wrote these things and their answers.
# Shared questions are in _questions.yaml. An answer that is not stated means no.
title: People and jobs
questions:
  drives: Does it drive or steer something?
  sells: Does it sell things?
  parent: Does it have children?
  sibling: Is it somebody's brother or sister?
  teeth: {text: "Does it have to do with teeth?", cost: 1.3}
  pipes: Does it work with pipes or wires?
  numbers: Does it work with numbers?
  delivers: Does it bring things to your door?
  named: Is it one famous person?
  plants: Does it work with plants or trees?
  distant: {text: "Does it usually live in a different home from you?", cost: 1.3}
  teen: Is it a teenager?
  generation: Is it about the same age as you, in a family?
  hat: {text: "Does it usually wear a hat or a helmet?", cost: 1.3}
  strong: {text: "Does it need to be strong or fit?", cost: 1.3}
  rich: {text: "Does it usually have a lot of money?", cost: 1.3}
  handy: {text: "Does it work with tools?", cost: 1.3}
  speaks: {text: "Does it speak to big groups of people?", cost: 1.3}
  customers: {text: "Does it deal with customers?", cost: 1.3}
possibilities:
  people:
    yes: alive human creature touch bread legs face moves old
    probably: heavy sound
    maybe: indoors outdoors soft moving mammal smart
    probably_not: animal lift big tall fur
    members:
      family and friends:
        yes: family
        probably: home indoors
        members:
          person: {tier: 2, aliases: [human, human being], probably: school office street mammal smart, maybe: animal park family male female}
          man: {tier: 3, yes: male, probably: office street, maybe: tall family parent strong}
          woman: {tier: 3, aliases: [lady], yes: female, probably: office street, maybe: family parent}
          baby: {tier: 2, aliases: [infant], yes: lift baby cute young, probably: bedroom soft loud, maybe: hold smell moves sleep, probably_not: heavy smart, no: big}
          toddler: {tier: 4, yes: cute young, probably: lift park loud baby, probably_not: heavy smart, no: big}
          child: {tier: 3, aliases: [kid], yes: young, probably: lift school park loud kids cute, maybe: heavy, probably_not: male female, no: big}
          boy: {tier: 3, yes: young male, probably: lift school park, maybe: heavy loud cute family, no: big}
          girl: {tier: 3, yes: young female, probably: lift school park cute, maybe: heavy family, no: big}
          teenager: {tier: 3, yes: school teen, maybe: loud learn family male female, probably_not: young}
          mother: {tier: 2, aliases: [mom, mum], yes: female helps parent, maybe: kitchen baby married leader, probably_not: job}
          father: {tier: 2, aliases: [dad], yes: male parent, probably: helps, maybe: tall married leader strong}
          grandmother: {tier: 2, aliases: [grandma, granny], yes: female elderly parent, probably: slow helps distant, maybe: home grey married}
          grandfather: {tier: 3, aliases: [grandpa], yes: male elderly parent, probably: slow distant, maybe: home grey married helps}
          brother: {tier: 2, yes: male sibling generation, maybe: young}
          sister: {tier: 2, yes: female sibling generation, maybe: young}
          son: {tier: 4, yes: male, probably: young, probably_not: school sibling}
          daughter: {tier: 4, yes: female, probably: young, probably_not: school sibling}
          aunt: {tier: 3, yes: female distant, probably: sibling, maybe: helps parent, probably_not: home}
          uncle: {tier: 3, yes: male distant, probably: sibling, maybe: parent, probably_not: home}
          cousin: {tier: 3, yes: distant generation, maybe: young male female, probably_not: home}
          twin: {tier: 3, yes: pair sibling generation, maybe: young male female, probably_not: home}
          husband: {tier: 3, yes: married male generation, maybe: parent}
          wife: {tier: 3, yes: married female generation, maybe: parent}
          bride: {tier: 3, yes: white married female, probably: holiday formal uniform, maybe: religion family, no: home}
          groom: {tier: 4, aliases: [bridegroom], yes: married male, probably: black holiday formal uniform, maybe: religion family, no: home}
          boyfriend: {tier: 4, yes: married male, probably: distant, probably_not: home family}
          girlfriend: {tier: 4, yes: married female, probably: distant, probably_not: home family}
          friend: {tier: 3, yes: distant, probably: fun, maybe: school male female helps, probably_not: home leisure family}
          neighbor: {tier: 3, aliases: [neighbour], yes: distant, probably: garden street, maybe: male female, no: home family}
          grandchild: {tier: 4, yes: young, probably: lift loud kids cute distant, maybe: heavy, probably_not: male female, no: big}
          widow: {tier: 4, yes: married death female, probably: black elderly, maybe: parent}
          orphan: {tier: 4, yes: young, probably: lift school park loud kids death, maybe: heavy past, probably_not: male female, no: big home family}
          roommate: {tier: 4, probably: bedroom, maybe: school male female helps, probably_not: fun, no: family}
          stranger: {tier: 4, yes: street distant, probably: scary, maybe: danger male female, no: home family}
          adult: {tier: 4, aliases: [grown-up], probably: office street work, maybe: tall family male female leader parent}
          niece: {tier: 4, yes: female distant, probably: cute young, probably_not: school sibling, no: home}
          nephew: {tier: 4, yes: male distant, probably: cute young, probably_not: school sibling, no: home}
          gentleman: {tier: 4, yes: formal male, probably: office street europe britain hat rich, maybe: tall family parent strong}
          yourself: {tier: 3, aliases: [me, myself], yes: unique, probably: school office street mammal smart named, maybe: animal park family male female}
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
              doctor: {tier: 1, aliases: [physician], yes: medical hygiene smart degree, probably: white science uniform rich, maybe: office guard emergency leader makes handy customers}
              nurse: {tier: 2, yes: medical hygiene uniform, probably: emergency female degree, maybe: school white guard blood hat, probably_not: male}
              surgeon: {tier: 3, yes: medical hygiene cut smart uniform degree, probably: science emergency blood rich handy, maybe: sharp blade guard leader makes hat}
              dentist: {tier: 2, yes: medical hygiene degree teeth, probably: scary smart uniform rich handy, maybe: office white clean makes customers}
              vet: {tier: 2, aliases: [veterinarian], yes: medical foranimals hygiene degree, probably: smart uniform, maybe: farm science rich handy customers}
              pharmacist: {tier: 4, yes: medical hygiene degree sells, probably: white science smart uniform customers, maybe: rich}
              paramedic: {tier: 4, yes: medical hygiene guard emergency uniform drives, probably: outdoors street fast strong, maybe: indoors, no: old}
              therapist: {tier: 4, aliases: [psychologist], yes: degree, probably: office medical science hygiene smart, maybe: female rich}
              teacher: {tier: 1, yes: school desk learn speaks, probably: books smart female leader degree, maybe: kids read, probably_not: male performs}
              professor: {tier: 3, yes: smart learn degree speaks, probably: school science desk books elderly leader, maybe: office write rich}
              principal: {tier: 4, aliases: [headteacher], yes: school leader, probably: office smart learn degree speaks}
              librarian: {tier: 3, yes: desk read, probably: school books smart learn female degree, maybe: customers, probably_not: male}
              babysitter: {tier: 3, aliases: [nanny], yes: baby female, probably: kids job, maybe: home leader, no: male}
              coach: {tier: 3, aliases: [trainer], yes: leisure sport team leader, probably: outdoors school loud learn male strong speaks, maybe: indoors ball, probably_not: degree}
              philosopher: {tier: 4, yes: past smart learn degree, probably: desk books elderly famous, maybe: office write job speaks, probably_not: school science}
              optician: {tier: 4, aliases: [optometrist], yes: medical hygiene eyes degree, probably: smart uniform sells customers, maybe: office white rich handy}
              midwife: {tier: 4, yes: medical baby hygiene female uniform, probably: home, maybe: white blood, probably_not: guard emergency male degree}
              tutor: {tier: 4, yes: learn, probably: home desk books smart degree, maybe: kids read female, probably_not: school male}
          protectors:
            yes: uniform
            probably: outdoors protect male helps
            members:
              police officer: {tier: 1, aliases: [policeman, cop], yes: street law guard armed, probably: blue danger emergency drives hat strong, maybe: old leader}
              firefighter: {tier: 2, aliases: [fireman], yes: fire guard glow emergency hat strong, probably: street danger useswater team drives, maybe: red yellow old handy}
              soldier: {tier: 2, yes: danger war guard armed hat strong, probably: green team shoot, maybe: helps politics}
              general: {tier: 4, aliases: [commander], yes: war guard leader, probably: elderly armed politics hat speaks, maybe: helps strong rich}
              guard: {tier: 3, aliases: [security guard], yes: guard, probably: indoors night law barrier armed strong, maybe: outdoors hat}
              sheriff: {tier: 4, yes: law guard armed leader namerica usa hat, probably: past, maybe: desert strong}
              detective: {tier: 3, yes: law guard smart, probably: armed, maybe: office death degree hat, probably_not: uniform}
              spy: {tier: 3, aliases: [secret agent], yes: smart, probably: danger war guard armed politics strong, maybe: law travel, probably_not: helps, no: uniform}
              lifeguard: {tier: 3, yes: water beach guard emergency swim strong, probably: red summer, maybe: sea male leader hat}
              park ranger: {tier: 4, yes: forest plants, probably: park green foranimals hat, maybe: mountain law guard strong}
              bodyguard: {tier: 4, yes: guard strong, probably: indoors law travel formal armed, maybe: outdoors transport, probably_not: night uniform}
          office workers:
            yes: indoors office
            probably: smart
            no: outdoors
            members:
              lawyer: {tier: 2, aliases: [attorney], yes: law guard degree, probably: formal rich, maybe: money helps speaks customers, probably_not: leader}
              judge: {tier: 3, yes: law guard uniform degree, probably: black elderly leader politics rich, maybe: office hit helps speaks, probably_not: hat}
              accountant: {tier: 3, yes: money numbers, probably: computer degree, maybe: helps rich customers}
              banker: {tier: 3, yes: money, probably: formal helps numbers rich customers, maybe: degree sells}
              secretary: {tier: 3, yes: helps, probably: desk write talk computer female, maybe: smart customers, probably_not: male}
              boss: {tier: 3, aliases: [manager], yes: leader, probably: money formal job male rich, maybe: degree speaks customers}
              programmer: {tier: 3, aliases: [software developer], yes: modern computer smart, probably: male makes degree numbers, maybe: rich, no: old}
              engineer: {tier: 2, yes: smart makes degree, probably: science diy build male numbers, maybe: old computer hat rich handy}
              architect: {tier: 3, yes: diy build, probably: desk write art makes degree, maybe: numbers rich customers}
              scientist: {tier: 2, yes: science smart degree, probably: white uniform numbers, maybe: office learn makes rich handy}
              astronomer: {tier: 4, yes: space science smart degree, probably: night numbers, probably_not: office}
              archaeologist: {tier: 4, yes: science dig degree, probably: outdoors desert past handy, maybe: travel hat, probably_not: indoors, no: office}
              inventor: {tier: 4, yes: smart makes, probably: science handy, maybe: famous rich, probably_not: office}
              writer: {tier: 3, aliases: [author], yes: desk write, probably: read books art, maybe: office makes famous, probably_not: degree}
              journalist: {tier: 3, aliases: [reporter], yes: desk write talk, probably: camera read, maybe: outdoors street old degree famous politics speaks, probably_not: performs}
              poet: {tier: 4, yes: desk write art, probably: past read, maybe: makes performs famous, probably_not: office books}
              editor: {tier: 4, yes: desk write, probably: read books computer leader}
              chemist: {tier: 4, yes: science smart degree, probably: smell white danger uniform makes numbers, maybe: office learn handy}
              mathematician: {tier: 4, yes: science smart degree numbers, probably: school desk write, maybe: office learn}
              translator: {tier: 4, aliases: [interpreter], yes: desk write talk, probably: travel read books helps, maybe: office transport}
              real estate agent: {tier: 4, aliases: [realtor], yes: money sells customers, probably: street formal helps drives, maybe: female rich, probably_not: numbers}
              receptionist: {tier: 4, yes: talk helps, probably: medical travel computer female customers, maybe: transport smart, probably_not: desk write male}
              businessman: {tier: 4, aliases: [businesswoman], yes: money, probably: travel formal male sells rich, maybe: transport leader degree speaks customers}
              clerk: {tier: 4, yes: helps, probably: desk write computer sells numbers customers, maybe: smart female, probably_not: talk}
              news anchor: {tier: 4, aliases: [TV host], yes: camera talk famous speaks, probably: show desk read formal, maybe: street old politics, probably_not: write}
          leaders and clergy:
            probably: indoors leader
            members:
              president: {tier: 2, yes: leader famous politics speaks, probably: office formal male elderly namerica usa rich, maybe: unique helps degree, probably_not: performs}
              politician: {tier: 3, yes: politics speaks, probably: office formal male famous rich, maybe: law guard helps degree, probably_not: performs}
              king: {tier: 2, yes: royal male leader famous rich, probably: past uniform politics speaks, maybe: job family europe parent hat, probably_not: guard armed}
              queen: {tier: 2, yes: royal female leader famous rich, probably: uniform politics europe britain speaks, maybe: past job family elderly parent hat, no: male}
              prince: {tier: 3, yes: royal male famous rich, probably: family, maybe: young job uniform leader europe hat speaks}
              princess: {tier: 2, yes: royal female famous rich, probably: family, maybe: pink cute young job uniform leader europe hat, no: male}
              pharaoh: {tier: 4, yes: desert past royal male leader famous africa rich, probably: uniform politics hat, maybe: speaks, probably_not: alive}
              priest: {tier: 3, aliases: [pastor, minister], yes: religion male uniform speaks, probably: black married helps, maybe: leader degree, probably_not: performs hat}
              pope: {tier: 3, yes: white religion male elderly uniform leader famous europe italy speaks, probably: unique job hat, maybe: degree rich}
              monk: {tier: 3, yes: religion male uniform, probably: asia, maybe: mountain orange brown job, probably_not: hat, no: leader}
              nun: {tier: 3, yes: religion female uniform, probably: black helps hat, maybe: job, no: male leader}
              mayor: {tier: 4, yes: street politics speaks, probably: office married formal male, maybe: law guard helps namerica usa rich}
              emperor: {tier: 4, yes: past royal male leader famous rich, probably: uniform politics asia italy china speaks, maybe: war guard job parent hat, probably_not: europe}
              ambassador: {tier: 4, aliases: [diplomat], yes: travel politics, probably: office formal male degree rich speaks, maybe: transport leader, probably_not: famous}
              chief: {tier: 4, yes: male leader, probably: outdoors past uniform politics namerica hat speaks, maybe: indoors job parent, probably_not: famous}
              bishop: {tier: 4, yes: religion male uniform leader speaks, probably: purple married elderly helps hat, probably_not: black}
              rabbi: {tier: 4, yes: religion male speaks, probably: black married books learn elderly helps, maybe: leader hat, probably_not: desk uniform}
              prime minister: {tier: 4, yes: leader famous politics europe britain speaks, probably: office formal elderly rich, maybe: unique}
              duke: {tier: 4, aliases: [lord], yes: royal male rich, probably: past elderly britain, maybe: uniform leader europe hat speaks, probably_not: young job family famous}
          makers and labourers:
            yes: makes
            probably: male handy
            maybe: uniform
            members:
              farmer: {tier: 2, yes: outdoors farm plants, probably: foranimals foodish withfood drives hat strong, maybe: dig makes, probably_not: indoors guard uniform armed leader}
              gardener: {tier: 3, yes: outdoors garden plants handy, probably: park dig, maybe: male makes hat strong, probably_not: uniform, no: indoors}
              fisherman: {tier: 3, yes: outdoors water boats, probably: sea river foranimals foodish withfood strong, maybe: drives hat handy, probably_not: transport, no: indoors makes}
              shepherd: {tier: 3, yes: outdoors farm foranimals, probably: mountain past helps, maybe: hat handy, probably_not: uniform, no: indoors makes}
              cowboy: {tier: 3, yes: outdoors foranimals male namerica usa hat, probably: farm desert past job uniform armed strong, maybe: guard handy, no: indoors makes}
              hunter: {tier: 3, yes: outdoors forest guard armed, probably: danger shoot hunts hat strong, maybe: job handy, no: indoors makes}
              zookeeper: {tier: 4, yes: foranimals zoo, probably: outdoors uniform helps, maybe: male hat strong handy, no: makes}
              lumberjack: {tier: 3, yes: outdoors forest cut male plants strong handy, probably: danger namerica, maybe: makes hat, probably_not: guard armed, no: indoors}
              miner: {tier: 3, yes: under dig male hat strong handy, probably: danger uniform, maybe: mountain, probably_not: makes}
              builder: {tier: 3, aliases: [construction worker], yes: outdoors diy build hat strong handy, probably: street loud uniform, maybe: danger dig, probably_not: indoors}
              carpenter: {tier: 3, yes: diy build handy, probably: indoors cut hit strong, maybe: garage customers, probably_not: uniform}
              plumber: {tier: 3, yes: useswater pipes handy, probably: indoors bathroom diy build customers, maybe: home waste helps strong}
              electrician: {tier: 3, yes: pipes handy, probably: indoors danger diy build customers, maybe: electric light glow power helps hat, no: old}
              mechanic: {tier: 3, yes: transport cars handy, probably: indoors garage diy build uniform customers, maybe: old helps strong}
              blacksmith: {tier: 3, yes: fire glow strong handy, probably: indoors hot loud past hit}
              tailor: {tier: 3, aliases: [seamstress], yes: textile sew, probably: indoors measure cut sells customers, maybe: male female, probably_not: uniform}
              shoemaker: {tier: 4, aliases: [cobbler], yes: feet handy, probably: indoors past sells customers, maybe: textile sew, probably_not: uniform}
              chef: {tier: 2, aliases: [cook], yes: indoors kitchen foodish cook withfood hat, probably: white uniform, maybe: leader helps handy customers, probably_not: home outdoors}
              baker: {tier: 3, yes: indoors foodish cook withfood, probably: kitchen white baked uniform sells hat customers, maybe: male handy, probably_not: home outdoors}
              butcher: {tier: 3, yes: indoors foodish cut withfood sells, probably: blood uniform customers, maybe: guard cook armed makes hat strong, probably_not: outdoors}
              jeweler: {tier: 4, yes: jewel, probably: indoors pricey sells rich customers, maybe: male female, probably_not: gauge measure cut uniform}
              welder: {tier: 4, yes: fire glow hat handy, probably: indoors hot loud light danger diy build uniform strong, no: old}
              beekeeper: {tier: 4, yes: foranimals hat, probably: outdoors farm white danger foodish uniform helps withfood, maybe: male, no: makes}
              factory worker: {tier: 4, aliases: [worker, laborer], yes: indoors strong handy, probably: loud uniform, maybe: danger hat, probably_not: diy build, no: outdoors street}
              peasant: {tier: 4, yes: outdoors farm past plants, probably: foranimals withfood europe hat strong, maybe: foodish dig male female makes, probably_not: alive indoors uniform}
              house painter: {tier: 4, yes: diy build hat handy, probably: wall white art uniform, maybe: danger, probably_not: strong}
              locksmith: {tier: 4, yes: handy, probably: indoors diy build protect customers, maybe: home guard emergency helps strong}
          service workers:
            yes: helps
            probably: indoors
            probably_not: outdoors
            members:
              waiter: {tier: 3, aliases: [waitress], yes: foodish dine withfood customers, probably: uniform, maybe: female, probably_not: hat}
              bartender: {tier: 3, yes: foodish alcohol customers, probably: night dine withfood sells, maybe: makes}
              cashier: {tier: 3, yes: money sells customers, probably: numbers, maybe: female uniform}
              hairdresser: {tier: 3, aliases: [barber], yes: hygiene groom hair cut customers, probably: handy, maybe: female makes}
              janitor: {tier: 3, aliases: [cleaner], yes: hygiene clean, probably: school office waste male uniform, maybe: makes hat handy}
              maid: {tier: 3, aliases: [housekeeper], yes: hygiene clean female, probably: uniform, maybe: home makes hat, no: male}
              butler: {tier: 4, yes: male uniform, probably: past foodish dine formal europe britain}
              mail carrier: {tier: 3, aliases: [postman, mailman], yes: outdoors street desk talk mail uniform delivers, probably: male drives, maybe: hat strong customers, probably_not: indoors}
              garbage collector: {tier: 4, yes: outdoors street waste, probably: male uniform drives strong, maybe: smell hygiene clean, no: indoors}
              flight attendant: {tier: 3, aliases: [stewardess], yes: transport travel planes uniform, probably: sky dine female customers, maybe: fly foodish hat speaks, probably_not: male, no: old}
              salesperson: {tier: 3, aliases: [salesman], yes: money sells customers, probably: office travel talk formal, maybe: transport uniform, probably_not: female}
              shopkeeper: {tier: 4, aliases: [grocer, merchant], yes: money sells customers, probably: leader withfood numbers, maybe: foodish female}
              florist: {tier: 4, yes: money sells plants customers, probably: scent art female makes, maybe: smell handy}
              tour guide: {tier: 4, aliases: [guide], yes: travel speaks, probably: outdoors learn customers, maybe: indoors transport female, probably_not: male uniform}
              porter: {tier: 4, yes: male uniform, probably: travel formal cargo hat strong customers, maybe: transport}
              milkman: {tier: 4, yes: outdoors street foodish uniform withfood delivers, probably: white past male drives hat customers, probably_not: indoors}
              servant: {tier: 4, probably: past dine clean, maybe: foodish hygiene female uniform, probably_not: formal}
              chimney sweep: {tier: 4, yes: black fire hygiene glow clean, probably: outdoors past waste male uniform hat, maybe: handy}
              undertaker: {tier: 4, yes: death male uniform, probably: black formal customers}
          travellers:
            yes: travel
            probably: male drives
            maybe: transport
            members:
              pilot: {tier: 2, yes: transport planes uniform drives, probably: sky fly hat rich, maybe: leader helps degree, no: old}
              astronaut: {tier: 2, yes: space modern uniform hat, probably: white fly danger science smart degree strong, maybe: travel famous drives rich, no: old transport}
              sailor: {tier: 3, yes: outdoors sea boats uniform, probably: water team hat strong, maybe: war guard drives, probably_not: armed}
              captain: {tier: 3, yes: boats uniform leader drives hat, probably: outdoors water sea, maybe: speaks, probably_not: guard armed degree}
              driver: {tier: 3, yes: street transport cars drives, maybe: road helps hat customers, probably_not: uniform, no: old}
              truck driver: {tier: 4, aliases: [trucker], yes: transport cars cargo drives, probably: road delivers, maybe: hat, no: old}
              explorer: {tier: 4, yes: outdoors, probably: jungle danger past famous hat strong, maybe: job, probably_not: drives, no: indoors}
              diver: {tier: 3, aliases: [scuba diver], yes: outdoors water sea swim uniform, probably: wet leisure sport strong, maybe: job hat, probably_not: travel, no: indoors transport drives}
              train driver: {tier: 4, yes: transport rails drives, probably: uniform helps hat, no: street old}
              bus driver: {tier: 3, yes: street transport cars uniform drives, probably: school, maybe: road helps hat customers, probably_not: money leader, no: old}
              taxi driver: {tier: 4, yes: street transport cars drives, probably: yellow night money customers, maybe: road uniform helps, no: old}
          artists and athletes:
            yes: performs
            probably: indoors fun
            maybe: famous
            probably_not: leisure
            members:
              actor: {tier: 2, aliases: [actress, movie star], yes: show, probably: camera uniform famous rich speaks, maybe: art female}
              singer: {tier: 2, aliases: [pop star], yes: leisure music sing, probably: loud show famous rich, maybe: art female speaks}
              musician: {tier: 3, yes: leisure music, probably: loud orchestra, maybe: show art makes rich, probably_not: sing degree}
              conductor: {tier: 4, yes: leisure music orchestra leader, probably: formal male, maybe: show}
              DJ: {tier: 4, aliases: [disc jockey], yes: loud modern leisure music, probably: night holiday, maybe: speaks, no: old}
              dancer: {tier: 3, aliases: [ballerina], yes: strong, probably: show leisure music jump female uniform, maybe: spin art sport, probably_not: male}
              comedian: {tier: 3, yes: show speaks, probably: male, maybe: night rich}
              clown: {tier: 2, yes: bright uniform, probably: scary kids holiday show male, maybe: red hat speaks, probably_not: famous}
              magician: {tier: 3, yes: show magic, probably: male uniform hat, maybe: holiday speaks}
              acrobat: {tier: 4, yes: strong, probably: danger show jump uniform, maybe: leisure sport, probably_not: famous}
              model: {tier: 3, aliases: [fashion model], probably: tall camera groom female famous rich, maybe: fun hygiene formal performs, probably_not: male, no: leisure}
              artist: {tier: 2, aliases: [painter], yes: art makes, probably: desk write, maybe: fun performs handy, no: leisure}
              photographer: {tier: 3, yes: camera, probably: art, maybe: fun makes customers, probably_not: performs famous, no: old leisure}
              athlete: {tier: 3, yes: leisure sport race strong, probably: outdoors fast uniform performs, maybe: indoors rich, probably_not: team}
              football player: {tier: 3, aliases: [soccer player], yes: outdoors leisure sport ball kick team uniform strong, probably: fast male performs famous rich, maybe: hat, probably_not: indoors}
              boxer: {tier: 3, yes: leisure sport male strong, probably: danger war guard hit uniform, maybe: rich}
              referee: {tier: 3, aliases: [umpire], yes: leisure sport uniform, probably: outdoors black stripes ball male, maybe: indoors leader strong, probably_not: fun performs, no: famous}
              cheerleader: {tier: 3, yes: leisure sport team female uniform, probably: outdoors school loud jump performs namerica usa strong, maybe: job, probably_not: hat, no: old male famous}
              potter: {tier: 4, yes: art makes, probably: wet spin, maybe: fun handy, probably_not: performs, no: leisure famous}
              sculptor: {tier: 4, yes: art makes, probably: cut hit male handy, maybe: fun, probably_not: performs, no: leisure}
              fashion designer: {tier: 4, aliases: [designer], yes: textile art sew makes, probably: office desk write formal female famous rich, maybe: fun customers, probably_not: performs, no: old leisure}
              film director: {tier: 4, aliases: [director], yes: camera show leader, probably: male famous rich, maybe: art, probably_not: female performs, no: old}
              composer: {tier: 4, yes: leisure desk write music orchestra, probably: past makes, maybe: show art, probably_not: loud sing performs}
              drummer: {tier: 4, yes: loud leisure music hit, probably: team, maybe: show art, probably_not: orchestra sing}
              rapper: {tier: 4, yes: modern leisure music, probably: loud show male famous namerica usa rich, maybe: art sing female speaks, no: old}
              juggler: {tier: 4, yes: throw, probably: show leisure ball uniform, probably_not: famous}
              mime: {tier: 4, yes: black white uniform, probably: street holiday show male europe france, maybe: hat, probably_not: scary famous, no: sound}
              jester: {tier: 4, yes: bright past royal uniform hat, probably: holiday show male, maybe: red, probably_not: kids famous}
              wrestler: {tier: 4, yes: show leisure sport male strong, probably: danger war guard uniform}
              swimmer: {tier: 4, yes: water leisure sport race swim strong, probably: wet fast uniform, maybe: performs hat, probably_not: outdoors team}
              skier: {tier: 4, yes: outdoors mountain winter leisure sport race strong, probably: fast uniform hat, maybe: performs, probably_not: team, no: indoors}
              surfer: {tier: 4, yes: outdoors water sea beach leisure sport strong, probably: fast summer, maybe: performs, probably_not: team uniform, no: indoors}
              cyclist: {tier: 4, yes: outdoors leisure sport race hat strong, probably: street fast transport road uniform drives, maybe: performs, probably_not: team, no: indoors}
              jockey: {tier: 4, yes: outdoors foranimals leisure sport race hat, probably: bright fast uniform drives strong, maybe: performs, probably_not: team, no: indoors tall}
              golfer: {tier: 4, yes: outdoors leisure sport ball, probably: hit male famous hat rich, maybe: performs strong, probably_not: indoors uniform}
              basketball player: {tier: 4, yes: indoors tall leisure sport throw ball team jump uniform strong, probably: fast male famous namerica usa rich, maybe: performs, probably_not: outdoors, no: old}
              fortune teller: {tier: 4, aliases: [psychic], yes: magic, probably: female uniform customers, probably_not: show male performs, no: famous}
              guitarist: {tier: 4, yes: loud leisure music, probably: strings show, maybe: art, probably_not: sing}
              pianist: {tier: 4, yes: leisure music, probably: buttons formal orchestra, maybe: show art, probably_not: loud sing}
              baseball player: {tier: 4, yes: outdoors leisure sport hit throw ball team uniform namerica usa hat strong, probably: male famous rich, maybe: fast performs, probably_not: indoors}
              tennis player: {tier: 4, yes: outdoors leisure sport hit ball net uniform strong, probably: fast famous rich, maybe: female performs hat, probably_not: indoors}
      other kinds of people:
        maybe: male
        members:
          student: {tier: 2, aliases: [pupil], yes: school learn, probably: indoors desk books young, maybe: read job female degree}
          patient: {tier: 3, yes: medical hygiene, probably: indoors, maybe: guard emergency female, probably_not: outdoors}
          customer: {tier: 4, aliases: [shopper], yes: money, probably: indoors street, maybe: female}
          tourist: {tier: 3, aliases: [traveler], yes: travel, probably: outdoors street camera summer, maybe: beach fun transport female hat}
          passenger: {tier: 4, yes: travel, probably: indoors, maybe: transport rails cars planes female}
          guest: {tier: 4, aliases: [visitor], yes: distant, probably: indoors holiday, maybe: home female}
          crowd: {tier: 4, aliases: [audience], yes: heavy big car many loud herd, probably: street, maybe: house show leisure sport, probably_not: male, no: lift}
          beggar: {tier: 4, aliases: [homeless person], yes: outdoors street, probably: money male, no: indoors}
          thief: {tier: 3, aliases: [burglar, robber, criminal], yes: law guard evil, probably: danger scary night money male, maybe: job armed hat}
          prisoner: {tier: 3, aliases: [convict], yes: indoors law guard uniform, probably: male evil, maybe: orange stripes danger, probably_not: armed hat, no: outdoors}
          pirate: {tier: 2, yes: sea guard boats male armed evil, probably: outdoors water danger past uniform hat, maybe: law money job strong, probably_not: transport}
          knight: {tier: 3, yes: past war guard male uniform armed hat strong, probably: outdoors royal protect europe, maybe: metal shiny job, probably_not: alive hard}
          ninja: {tier: 3, yes: black war guard uniform armed asia japan strong, probably: fast danger night male, maybe: past job}
          samurai: {tier: 4, yes: past war guard male uniform armed asia japan strong, probably: danger protect hat, maybe: job, probably_not: alive}
          viking: {tier: 3, yes: past war guard boats male armed hat strong, probably: outdoors danger uniform europe, maybe: horns, probably_not: alive transport}
          gladiator: {tier: 4, yes: past war guard male armed performs europe italy strong, probably: outdoors danger uniform hat, maybe: leisure sport job, probably_not: alive}
          caveman: {tier: 3, yes: outdoors past male, probably: fur hunts extinct strong, maybe: guard armed handy, probably_not: alive smart}
          archer: {tier: 4, yes: war guard shoot male uniform armed, probably: outdoors forest leisure sport protect europe strong, maybe: alive danger past job hat, probably_not: royal}
          pedestrian: {tier: 4, yes: outdoors street, probably: cars, maybe: female, probably_not: transport travel, no: indoors}
          murderer: {tier: 4, aliases: [killer], yes: danger law death guard evil, probably: scary night male armed}
          gangster: {tier: 4, yes: law guard armed evil, probably: danger scary night money formal herd male namerica usa hat rich, maybe: job, no: old}
          hermit: {tier: 4, probably: forest male elderly}
          nomad: {tier: 4, yes: outdoors travel, probably: desert camp herd male, maybe: transport, no: indoors}
          warrior: {tier: 4, yes: past war guard male armed strong, probably: outdoors danger protect, maybe: job uniform, probably_not: alive hard hat}
          scout: {tier: 4, aliases: [boy scout], yes: outdoors camp young learn uniform, probably: forest books helps hat, maybe: female, probably_not: indoors school desk}
      famous people:
        yes: unique past male famous named
        probably_not: alive touch moves
        no: old
        members:
          Albert Einstein: {tier: 3, aliases: [Einstein], yes: science smart, probably: elderly degree europe numbers}
          William Shakespeare: {tier: 4, aliases: [Shakespeare], yes: desk write smart europe britain, probably: show read art, maybe: old}
          Leonardo da Vinci: {tier: 4, aliases: [da Vinci], yes: old art smart europe italy, probably: science makes}
          Mozart: {tier: 4, yes: leisure music smart europe, probably: orchestra performs}
          Napoleon: {tier: 4, yes: war guard leader politics europe france, probably: uniform hat rich speaks, maybe: royal}
          Abraham Lincoln: {tier: 4, aliases: [Lincoln], yes: leader politics namerica usa, probably: tall hat speaks, maybe: war guard}
          Cleopatra: {tier: 4, yes: old royal female leader africa rich, probably: politics, no: male}
          Elvis Presley: {tier: 4, aliases: [Elvis], yes: leisure music sing performs namerica usa rich, probably: show}
          Jesus: {tier: 3, aliases: [Jesus Christ], yes: old religion, probably: winter holiday christmas leader helps speaks, maybe: past asia}
          Michael Jackson: {tier: 3, yes: leisure music sing performs namerica usa rich, probably: activity black show hat}
          Taylor Swift: {tier: 3, yes: alive moves leisure music sing female performs namerica usa rich, probably: show, no: past male}
          Beyonce: {tier: 4, yes: alive moves leisure music sing female performs namerica usa parent rich, probably: show, no: past male}
          Lionel Messi: {tier: 3, aliases: [Messi], yes: alive moves leisure sport ball kick team performs samerica strong rich, probably: uniform, no: past}
          Cristiano Ronaldo: {tier: 3, aliases: [Ronaldo], yes: alive moves leisure sport ball kick team performs europe strong rich, probably: uniform, no: past}
          Michael Jordan: {tier: 4, yes: alive tall moves leisure sport ball team jump performs namerica usa strong rich, probably: uniform, no: past}
          Donald Trump: {tier: 3, yes: alive moves elderly leader politics namerica usa rich, probably: tall speaks, maybe: show, no: past}
          Barack Obama: {tier: 3, yes: alive moves leader politics namerica usa, probably: tall degree rich speaks, probably_not: elderly, no: past}
          George Washington: {tier: 3, yes: war guard leader politics namerica usa, probably: tall money uniform armed speaks, maybe: hat}
          Queen Elizabeth II: {tier: 3, aliases: [Queen Elizabeth], yes: royal female elderly leader europe britain rich, probably: hat speaks, maybe: past politics, no: tall male}
          Elon Musk: {tier: 4, yes: alive moves science smart rich, probably: space transport computer cars leader degree namerica usa numbers, no: past}
