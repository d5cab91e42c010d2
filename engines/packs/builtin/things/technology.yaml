# Model-labelled: a language model wrote these things and their answers.
# Shared questions are in _questions.yaml. An answer that is not stated means no.
title: Technology
questions:
  calls: Can you make calls with it?
  internet: Does it connect to the internet?
  videogames: Is it used to play video games?
  records: Does it record or store music, pictures or files?
  withtv: Is it used with a television?
  prints: Does it print?
possibilities:
  electronics:
    yes: manmade gadget touch bread lift shop hard electric modern
    probably: machine home indoors plastic square black buttons plug pricey
    maybe: hold metal
    probably_not: heavy outdoors shiny
    members:
      phones and computers:
        yes: office screen pictures light internet
        probably: bedroom living flat words sound fun talk computer
        maybe: tool school glass shiny fragile grey work read music videogames records
        members:
          cell phone: {prior: 81, aliases: [phone, smartphone, mobile phone, iPhone], yes: pocket hold home flat square battery sound daily carry talk calls, probably: office fragile camera music time, maybe: machine outdoors anycolor buttons plug computer, probably_not: tiny, no: bread heavy}
          computer: {prior: 81, aliases: [desktop computer, PC], yes: machine home table buttons plug daily computer, probably: tool lift school work, maybe: appliance heavy flat write calls, no: hold}
          laptop: {tier: 1, yes: machine folds flat square opens buttons battery computer, probably: bread school table metal daily carry work, maybe: lid camera write calls}
          tablet: {tier: 2, aliases: [iPad], yes: flat square battery computer, probably: hold camera carry, maybe: office buttons plug daily calls, probably_not: bread, no: heavy}
          e-reader: {tier: 4, aliases: [Kindle], yes: flat square battery read books, probably: hold carry, maybe: home buttons plug daily computer, probably_not: bread office pictures sound talk, no: heavy music videogames}
          smartwatch: {tier: 3, aliases: [fitness tracker], yes: wear pocket hold strap battery time hands, probably: carry sport measure, maybe: home pictures plug daily computer calls, probably_not: tiny office, no: bread heavy videogames}
          television: {prior: 81, aliases: [TV], yes: home living flat square black plug sound daily fun show withtv, probably: lift heavy, maybe: appliance wall words loud talk internet, probably_not: school office grey work read computer records, no: tool hold}
          computer monitor: {tier: 3, aliases: [monitor, screen], yes: part table plug computer, probably: daily work see, maybe: fun, probably_not: sound music talk internet, no: records}
          GPS: {tier: 4, aliases: [satnav], yes: hold travel cars, probably: tool outdoors battery, maybe: pocket indoors computer, probably_not: home talk, no: bread heavy bedroom living school office fun music videogames records}
          telephone: {tier: 2, aliases: [landline], yes: sound talk calls, probably: hold office table hearing, maybe: appliance bread home square daily pricey past, probably_not: flat fragile screen light fun modern, no: heavy glass pictures read music computer internet videogames records}
      computer gear:
        yes: office computer
        probably: table
        maybe: part school work pricey
        probably_not: machine
        members:
          keyboard: {tier: 1, aliases: [computer keyboard], yes: flat square buttons words, probably: bread office daily write, maybe: long sound, probably_not: metal}
          computer mouse: {tier: 2, yes: hold buttons, probably: round daily push, maybe: pocket curved battery, probably_not: metal pricey, no: bread heavy square}
          printer: {tier: 2, yes: machine moving sound withpaper prints, probably: opens work pricey, maybe: appliance heavy white screen words pictures write, probably_not: part}
          photocopier: {tier: 4, aliases: [copier, scanner], yes: machine floor moving sound work pricey withpaper prints, probably: heavy white opens lid light, maybe: big computer, probably_not: lift table black, no: part hold home}
          fax machine: {tier: 4, yes: machine sound work withpaper talk prints, probably: past mail calls, probably_not: computer, no: part home}
          router: {tier: 3, aliases: [modem, Wi-Fi], yes: internet, probably: hold living flat light daily talk, maybe: appliance bread words, probably_not: buttons, no: heavy}
          USB stick: {tier: 3, aliases: [flash drive, memory card], yes: pocket hold records, probably: office flat carry, maybe: container, probably_not: tiny table, no: bread heavy buttons pricey}
          hard drive: {tier: 4, yes: part hold records, probably: metal flat spin, maybe: container pocket, probably_not: table, no: bread heavy buttons}
          microchip: {tier: 4, aliases: [computer chip, circuit board], yes: part tiny pocket hold flat, probably: green science, maybe: shop black, probably_not: table, no: bread heavy buttons plug}
          floppy disk: {tier: 4, yes: hold flat past records, maybe: gadget pocket electric, probably_not: home, no: bread heavy buttons plug pricey}
          webcam: {tier: 4, yes: pocket hold camera see, probably: round talk calls records, maybe: home internet, probably_not: tiny square buttons, no: bread heavy}
          projector: {tier: 3, yes: machine pictures light show, probably: school see, maybe: overhead hot camera computer, probably_not: part home}
          ink cartridge: {tier: 4, aliases: [toner], yes: part container hold prints, probably: flat work disposable holdliquid withpaper, maybe: pocket electric, probably_not: gadget table, no: bread heavy buttons pricey}
      sound and video:
        yes: sound
        probably: living fun music
        members:
          radio: {tier: 2, yes: music, probably: hold table battery talk hearing, maybe: appliance bread kitchen words loud pricey twist cars, probably_not: modern, no: heavy}
          speaker: {tier: 2, aliases: [loudspeaker], yes: loud music, probably: bedroom hearing, maybe: machine appliance office floor table buttons battery computer}
          amplifier: {tier: 4, aliases: [amp], yes: floor loud music, probably: instrument lift heavy bedroom show twist hearing, maybe: machine buttons, probably_not: home, no: hold}
          smart speaker: {tier: 4, aliases: [Alexa], yes: hold music internet, probably: kitchen bedroom table round talk computer hearing, maybe: machine home buttons battery loud, probably_not: square, no: bread heavy}
          stereo: {tier: 3, aliases: [CD player, boombox], yes: moving loud music, probably: bedroom opens spin, maybe: appliance home screen past}
          record player: {tier: 3, aliases: [turntable, gramophone], yes: moving spin music, probably: gadget table past, maybe: appliance wood opens lid, probably_not: home modern}
          jukebox: {tier: 4, yes: floor loud light music, probably: heavy metal bright past money, maybe: big, probably_not: lift shop, no: hold home living black}
          tape recorder: {tier: 4, aliases: [Walkman], yes: hold moving records, probably: opens battery past hearing, maybe: pocket words carry pricey, probably_not: home, no: bread heavy}
          MP3 player: {tier: 4, aliases: [iPod], yes: pocket hold flat screen battery carry music records, probably: hearing, maybe: home anycolor words plug computer, probably_not: tiny black, no: bread heavy}
          headphones: {tier: 1, aliases: [earphones, earbuds, headset, AirPods], yes: wear hold music head hearing, probably: bedroom pair carry, maybe: pocket living office round curved buttons battery daily pricey computer, probably_not: machine, no: bread heavy square}
          microphone: {tier: 2, aliases: [mic], yes: show, probably: hold metal long tube talk sing records, maybe: instrument round handle buttons loud work pricey, probably_not: machine bread home living modern, no: heavy square}
          megaphone: {tier: 4, yes: handle loud talk, probably: hold outdoors round hollow white battery, maybe: bread, probably_not: machine indoors black fun pricey, no: heavy home living square plug music}
          walkie-talkie: {tier: 3, yes: hold battery talk, probably: outdoors carry calls, maybe: machine pocket indoors pair fun work pricey law, probably_not: home, no: bread heavy living plug music}
          remote control: {tier: 1, aliases: [remote], yes: hold home living buttons words battery withtv, probably: table long flat daily, maybe: pocket fun, probably_not: machine metal, no: bread heavy plug sound pricey music}
          DVD player: {tier: 4, aliases: [VCR], yes: opens show withtv, probably: flat pictures spin, maybe: home sound past music}
          game console: {tier: 2, aliases: [PlayStation, Xbox, Nintendo], yes: toy fun internet videogames withtv, probably: bedroom computer, maybe: home pictures sound kids, probably_not: music}
          game controller: {tier: 3, aliases: [joystick, gamepad], yes: hold buttons fun videogames, probably: toy bedroom battery withtv, maybe: part home plug pricey computer, probably_not: machine metal square, no: bread heavy sound music}
          video game: {tier: 2, yes: toy hold pictures fun videogames, probably: bedroom screen computer withtv, maybe: gadget activity touch pocket plastic hard square buttons words plug kids pricey music internet, probably_not: machine metal black, no: bread heavy}
          virtual reality headset: {tier: 4, aliases: [VR headset], yes: wear screen pictures head eyes videogames, probably: toy hold strap battery computer see, maybe: bread, probably_not: home music, no: heavy}
          camera: {tier: 1, yes: hold pictures camera battery see records, probably: metal screen carry travel, maybe: tool pocket outdoors glass strap sound light art eyes, probably_not: living fragile plug modern, no: bread heavy music}
          video camera: {tier: 4, aliases: [camcorder], yes: pictures camera battery show see records, probably: hold metal handle screen sound carry travel, maybe: tool bread outdoors glass strap light art eyes, probably_not: home living fragile plug, no: heavy music}
          security camera: {tier: 4, yes: hold wall pictures camera battery law see protect records, probably: street overhead fixed metal white, maybe: tool pocket outdoors glass sound light eyes, probably_not: home living fragile buttons screen, no: bread heavy fun music}
          tripod: {tier: 4, yes: folds legs camera support, probably: lift metal tall, maybe: handle pricey, probably_not: home fun modern, no: machine gadget hold living square buttons electric plug sound music}
          recordings:
            yes: hold flat records
            probably: words past
            maybe: pocket home sound
            probably_not: pricey
            no: machine gadget bread heavy buttons electric plug
            members:
              CD: {tier: 2, aliases: [compact disc, DVD], yes: round holes shiny spin, probably: fragile grey computer, maybe: office ring words electric past show, probably_not: metal, no: square black}
              vinyl record: {tier: 3, aliases: [record, LP], yes: round holes black spin music, probably: hold fragile, maybe: bread, probably_not: metal modern, no: pocket square}
              cassette: {tier: 4, aliases: [cassette tape, videotape], yes: square past, probably: holes moving, maybe: electric withtv}
              camera film: {tier: 4, aliases: [film reel], yes: pocket bend pictures camera, probably: long show, maybe: round flat, probably_not: tiny home words modern, no: square sound music}
          phone case: {tier: 4, yes: pocket hold flat square anycolor daily carry cover protect, probably: bedroom rubber, maybe: part home grocery, probably_not: gadget tiny black fun, no: machine bread heavy buttons electric plug sound pricey music}
          pager: {tier: 4, yes: pocket hold screen battery work past talk, probably: outdoors medical words carry, maybe: machine fun pricey, probably_not: tiny home, no: bread heavy living plug music}
          Minecraft: {tier: 4, yes: toy unique hold pictures fun build famous videogames, probably: bedroom screen kids computer dig withtv, maybe: gadget activity pocket plastic hard square buttons plug pricey music internet, probably_not: machine black, no: touch bread heavy}
      power:
        yes: hold power
        maybe: gadget pocket
        no: machine bread heavy buttons pricey
        members:
          battery: {tier: 2, yes: pocket home grocery tube battery disposable, probably: office metal daily, maybe: part kitchen round black words, probably_not: tiny plastic square modern, no: plug}
          charger: {tier: 2, aliases: [phone charger], yes: home bend plug daily, probably: gadget pocket bedroom long white computer, maybe: office square black strings battery carry}
          cable: {tier: 3, aliases: [extension cord, power cord], yes: home bend long plug, probably: hold living office floor rubber strings daily, maybe: bread hard computer, probably_not: metal modern, no: pocket square}
          plug: {tier: 3, yes: part pocket home plug daily, probably: kitchen bedroom living office wall metal, maybe: sharp white, probably_not: tiny modern}
          electrical outlet: {tier: 3, aliases: [socket, outlet], yes: home wall fixed holes white daily, probably: buildpart kitchen bedroom living office flat danger, probably_not: hold lift modern, no: black}
          fuse: {tier: 4, aliases: [circuit breaker], yes: part pocket protect, probably: metal, maybe: garage grocery glass fragile, probably_not: gadget tiny black modern, no: plug}
          solar panel: {tier: 3, yes: bread outdoors flat square shiny pricey, probably: heavy overhead fixed glass fragile summer science, maybe: big hot blue light, probably_not: lift home plastic plug, no: pocket hold indoors}
          antenna: {tier: 4, aliases: [aerial], yes: bread metal long, probably: part outdoors overhead grey talk withtv, maybe: hold indoors plug, probably_not: heavy home modern power, no: pocket plastic square black}
          satellite dish: {tier: 4, aliases: [radar], yes: bread outdoors fixed metal round talk, probably: lift space overhead curved grey withtv, maybe: heavy, probably_not: home plastic power, no: pocket hold indoors square black}
          power bank: {tier: 4, yes: gadget flat square plug battery carry, probably: pocket bedroom computer, maybe: home office daily, probably_not: white}
      machines:
        yes: machine metal
        probably: grey
        maybe: gadget home plastic
        probably_not: black
        members:
          robot: {tier: 2, yes: gadget shiny moving moves science, probably: heavy legs face battery sound computer smart, maybe: toy big shop square buttons light fun work, probably_not: lift home, no: hold}
          drone: {tier: 3, yes: gadget outdoors sky plastic moving camera battery engine fly, probably: toy moves spin sound fun, maybe: vehicle buttons planes, probably_not: home metal square plug, no: indoors}
          laser: {tier: 4, aliases: [laser pointer], yes: gadget pocket hold light, probably: long tube red battery danger science, maybe: tool machine touch round pricey, probably_not: tiny home plug, no: bread heavy square}
          ATM: {tier: 3, aliases: [cash machine], yes: street fixed buttons screen words money, probably: gadget heavy big outdoors wall computer, maybe: indoors prints, probably_not: place lift, no: hold home shop}
          vending machine: {tier: 3, yes: heavy big floor buttons words money holdsfood, probably: gadget container school office glass tall shelves light cools snack, maybe: fixed sound, probably_not: shop, no: hold lift home}
          cash register: {tier: 3, aliases: [till], yes: opens buttons words work money prints, probably: gadget table shelves screen sound measure, maybe: office, probably_not: shop modern, no: home}
          conveyor belt: {tier: 4, yes: heavy big car long flat moving engine work cargo, probably: fixed rubber sound, maybe: ride, probably_not: gadget house square buttons modern, no: hold lift home shop}
          machine: {tier: 4, yes: moving, probably: heavy engine sound loud work, maybe: tool big shop, probably_not: lift home modern, no: hold}
      online things:
        yes: daily talk computer internet
        probably: office words work
        maybe: touch home indoors electric
        probably_not: gadget shop
        no: machine hold bread lift heavy outdoors metal plastic hard square black buttons plug pricey
        members:
          the internet: {tier: 3, aliases: [internet, World Wide Web], yes: unique, probably: pictures fun read, no: touch}
          email: {tier: 4, aliases: [text message], yes: words write read mail, no: touch}
          YouTube: {tier: 4, yes: unique show, probably: red pictures camera sound fun read music, maybe: talk, probably_not: office work, no: touch}
          Google: {tier: 4, yes: unique famous, probably: read learn, maybe: talk, probably_not: pictures fun, no: touch}
