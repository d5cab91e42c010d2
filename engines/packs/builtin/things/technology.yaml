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
    maybe: hold metal moving
    probably_not: heavy outdoors shiny fragile
    members:
      phones and computers:
        yes: office screen pictures light glow internet
        probably: bedroom living flat words sound fun talk computer
        maybe: tool school glass shiny fragile grey work leisure desk read music videogames records
        members:
          cell phone: {tier: 1, aliases: [phone, smartphone, mobile phone, iPhone], yes: pocket hold home flat square battery sound daily carry talk calls, probably: office fragile camera music time, maybe: machine outdoors anycolor buttons plug computer, probably_not: tiny glow gauge, no: bread heavy moving}
          computer: {tier: 1, aliases: [desktop computer, PC], yes: machine home table buttons plug daily computer, probably: tool lift school work, maybe: appliance heavy flat write calls, probably_not: glow, no: hold}
          laptop: {tier: 1, yes: machine folds flat square opens buttons battery computer, probably: bread school table metal daily carry work, maybe: lid camera write calls, probably_not: glow gauge}
          tablet: {tier: 2, aliases: [iPad], yes: flat square battery computer, probably: hold camera carry, maybe: office buttons plug daily calls, probably_not: bread glow gauge, no: heavy}
          e-reader: {tier: 4, aliases: [Kindle], yes: flat square battery desk read books, probably: hold carry, maybe: home buttons plug daily computer, probably_not: bread office pictures sound leisure glow withpaper talk, no: heavy music videogames}
          smartwatch: {tier: 3, aliases: [fitness tracker], yes: wear pocket hold strap battery time hands, probably: carry sport measure, maybe: home pictures plug daily gauge computer calls, probably_not: tiny office desk glow textile, no: bread heavy videogames}
          television: {tier: 1, aliases: [TV], yes: home living flat square black plug sound daily fun show withtv, probably: lift heavy, maybe: appliance wall attached words loud glow talk internet, probably_not: school office grey work desk read computer records, no: tool hold}
          computer monitor: {tier: 2, aliases: [monitor, screen], yes: part table attached plug computer, probably: daily work see, maybe: fun glow gauge, probably_not: fixed sound music talk internet, no: records}
          GPS: {tier: 4, aliases: [satnav], yes: hold transport travel cars, probably: tool outdoors battery, maybe: pocket indoors computer, probably_not: home desk glow talk, no: bread heavy bedroom living school office fun leisure music videogames records}
          telephone: {tier: 2, aliases: [landline], yes: sound talk calls, probably: hold office table hearing, maybe: appliance bread home square daily pricey past, probably_not: flat fragile screen light fun modern glow, no: heavy glass pictures leisure desk read music computer internet videogames records}
      computer gear:
        yes: office computer
        probably: table
        maybe: part school attached work pricey
        probably_not: machine moving
        members:
          keyboard: {tier: 1, aliases: [computer keyboard], yes: flat square buttons words, probably: bread office daily desk write, maybe: long sound, probably_not: metal withpaper}
          computer mouse: {tier: 2, yes: hold buttons, probably: round daily push, maybe: pocket curved battery, probably_not: grocery metal pricey, no: bread heavy square}
          printer: {tier: 2, yes: machine moving sound desk withpaper prints, probably: opens work pricey, maybe: appliance heavy white screen words pictures write, probably_not: part attached}
          photocopier: {tier: 3, aliases: [copier, scanner], yes: machine floor moving sound work pricey desk withpaper prints, probably: heavy white opens lid light, maybe: big computer, probably_not: lift table black glow, no: part hold home attached}
          fax machine: {tier: 3, yes: machine sound work desk withpaper talk prints, probably: past mail calls, maybe: moving, probably_not: computer, no: part home attached}
          router: {tier: 3, aliases: [modem, Wi-Fi], yes: internet, probably: hold living flat light daily talk, maybe: appliance bread words, probably_not: buttons glow, no: heavy moving}
          USB stick: {tier: 2, aliases: [flash drive, memory card], yes: pocket hold records, probably: office flat carry, maybe: container, probably_not: tiny table grocery, no: bread heavy buttons moving pricey}
          hard drive: {tier: 3, yes: part hold attached records, probably: metal flat spin, maybe: container pocket, probably_not: table fixed, no: bread heavy buttons moving}
          microchip: {tier: 3, aliases: [computer chip, circuit board], yes: part tiny pocket hold attached flat, probably: green science, maybe: shop black, probably_not: table fixed carry, no: bread heavy buttons moving plug}
          floppy disk: {tier: 4, yes: hold flat past records, maybe: gadget pocket electric, probably_not: home, no: bread heavy fragile buttons moving plug pricey}
          webcam: {tier: 3, yes: pocket hold camera, probably: round talk calls records, maybe: home gauge see internet, probably_not: tiny square buttons carry, no: bread heavy moving}
          projector: {tier: 2, yes: machine pictures light show glow, probably: school see, maybe: overhead hot moving camera gauge computer, probably_not: part home attached}
          ink cartridge: {tier: 4, aliases: [toner], yes: part container hold attached desk prints, probably: flat work disposable holdliquid withpaper, maybe: pocket hollow electric, probably_not: gadget table fixed grocery, no: bread heavy fragile buttons moving pricey}
          keypad: {tier: 4, yes: hold flat square buttons words, probably: office wall attached daily locks, maybe: pocket long sound guard computer, probably_not: fixed metal, no: bread heavy table}
      sound and video:
        yes: sound
        probably: living fun leisure music
        members:
          radio: {tier: 2, yes: leisure music, probably: hold table battery talk hearing, maybe: appliance bread kitchen words loud pricey transport twist cars, probably_not: modern, no: heavy}
          speaker: {tier: 2, aliases: [loudspeaker], yes: loud leisure music, probably: bedroom hearing, maybe: machine appliance office floor table buttons battery computer, no: moving}
          amplifier: {tier: 3, aliases: [amp], yes: floor loud leisure music, probably: instrument lift heavy bedroom show twist hearing, maybe: machine buttons, probably_not: home, no: hold moving}
          smart speaker: {tier: 4, aliases: [Alexa], yes: hold leisure music internet, probably: kitchen bedroom table round talk computer hearing, maybe: machine home buttons battery loud, probably_not: square, no: bread heavy moving}
          stereo: {tier: 3, aliases: [CD player, boombox], yes: moving loud leisure music, probably: bedroom opens spin, maybe: appliance home screen past}
          record player: {tier: 2, aliases: [turntable, gramophone], yes: moving spin leisure music, probably: gadget table past, maybe: appliance wood opens lid, probably_not: home modern}
          jukebox: {tier: 3, yes: floor loud light leisure music, probably: heavy metal bright past money, maybe: big, probably_not: lift shop glow, no: hold home living black}
          tape recorder: {tier: 4, aliases: [Walkman], yes: hold moving records, probably: opens battery past hearing, maybe: pocket words carry pricey, probably_not: home, no: bread heavy}
          MP3 player: {tier: 3, aliases: [iPod], yes: pocket hold flat screen battery carry leisure music records, probably: hearing, maybe: home anycolor words plug computer, probably_not: tiny black, no: bread heavy}
          headphones: {tier: 1, aliases: [earphones, earbuds, headset, AirPods], yes: wear hold leisure music head hearing, probably: bedroom pair carry, maybe: pocket living office round curved buttons battery daily pricey computer, probably_not: machine textile, no: bread heavy square moving}
          microphone: {tier: 2, aliases: [mic], yes: show leisure, probably: hold metal long tube talk sing records, maybe: instrument round handle buttons loud work pricey, probably_not: machine bread home living modern, no: heavy square moving}
          megaphone: {tier: 3, yes: handle loud talk, probably: hold outdoors round hollow white battery, maybe: bread, probably_not: machine indoors black moving fun pricey, no: heavy home living square plug leisure music}
          walkie-talkie: {tier: 3, yes: hold battery talk, probably: outdoors carry calls, maybe: machine pocket indoors pair fun work pricey law guard, probably_not: home moving, no: bread heavy living plug leisure music}
          remote control: {tier: 1, aliases: [remote], yes: hold home living buttons words battery withtv, probably: table long flat daily, maybe: pocket fun, probably_not: machine grocery metal moving, no: bread heavy plug sound pricey leisure music}
          DVD player: {tier: 4, aliases: [VCR], yes: opens show withtv, probably: flat pictures spin, maybe: home sound past leisure music}
          game console: {tier: 2, aliases: [PlayStation, Xbox, Nintendo], yes: toy fun leisure internet videogames withtv, probably: bedroom computer, maybe: home pictures sound kids, probably_not: music}
          game controller: {tier: 2, aliases: [gamepad], yes: hold buttons fun leisure videogames, probably: toy bedroom battery withtv, maybe: part home attached plug pricey computer, probably_not: machine metal square moving, no: bread heavy sound music}
          video game: {tier: 2, yes: toy hold pictures fun leisure videogames, probably: bedroom screen computer withtv, maybe: gadget activity touch pocket plastic hard square buttons words plug kids pricey music internet, probably_not: machine metal black, no: bread heavy fragile moving}
          virtual reality headset: {tier: 4, aliases: [VR headset], yes: wear screen pictures leisure head eyes videogames, probably: toy hold strap battery gauge computer see, maybe: bread, probably_not: home textile music, no: heavy}
          camera: {tier: 1, yes: hold pictures camera battery records, probably: metal screen carry travel, maybe: tool pocket outdoors glass strap sound light transport glow gauge art see eyes, probably_not: living plug modern leisure, no: bread heavy music}
          video camera: {tier: 3, aliases: [camcorder], yes: pictures camera battery show records, probably: hold metal handle screen sound carry travel, maybe: tool bread outdoors glass strap light transport glow gauge art see eyes, probably_not: home living plug leisure, no: heavy music}
          security camera: {tier: 3, yes: hold wall attached pictures camera battery law guard gauge see protect records, probably: street overhead fixed metal white, maybe: tool pocket outdoors glass sound light glow eyes, probably_not: home living buttons screen, no: bread heavy fun leisure music}
          tripod: {tier: 3, yes: folds legs camera support, probably: lift metal tall, maybe: handle pricey, probably_not: home moving fun modern gauge, no: machine gadget hold living square fragile buttons electric plug sound leisure music}
          recordings:
            yes: hold flat records
            probably: words past
            maybe: pocket home sound
            probably_not: grocery pricey
            no: machine gadget bread heavy fragile buttons moving electric plug
            members:
              CD: {tier: 2, aliases: [compact disc, DVD], yes: round holes shiny spin leisure, probably: fragile grey computer, maybe: office ring words electric past show, probably_not: metal, no: square black}
              vinyl record: {tier: 2, aliases: [record, LP], yes: round holes black spin leisure music, probably: hold fragile, maybe: bread, probably_not: metal modern, no: pocket square}
              cassette: {tier: 3, aliases: [cassette tape, videotape], yes: square past leisure, probably: holes moving, maybe: electric withtv}
              camera film: {tier: 4, aliases: [film reel], yes: pocket bend pictures camera, probably: long show, maybe: round flat, probably_not: tiny home words carry modern leisure gauge, no: grocery square sound music}
          phone case: {tier: 4, yes: pocket hold flat square anycolor daily carry cover protect, probably: bedroom rubber, maybe: part home attached grocery guard, probably_not: gadget tiny black fun, no: machine bread heavy fragile buttons moving electric plug sound pricey leisure music}
          pager: {tier: 4, yes: pocket hold screen battery work past talk, probably: outdoors medical words carry, maybe: machine fun pricey, probably_not: tiny home moving, no: bread heavy living plug leisure music}
          Minecraft: {tier: 3, yes: toy unique hold pictures fun leisure build famous videogames, probably: bedroom screen kids computer dig withtv, maybe: gadget activity pocket plastic hard square buttons plug pricey diy music internet, probably_not: machine black, no: touch bread heavy fragile moving}
          joystick: {tier: 4, yes: hold handle buttons fun leisure videogames, probably: toy bedroom table long battery planes withtv, maybe: part home attached plug pricey transport computer, probably_not: machine metal square moving, no: bread heavy sound music}
          Nintendo Switch: {tier: 4, yes: toy hold screen battery fun leisure asia japan internet videogames withtv, probably: bedroom carry computer, maybe: home pictures sound kids, probably_not: music}
          Fortnite: {tier: 4, yes: toy unique hold pictures fun leisure shoot famous videogames, probably: bedroom screen kids war guard computer withtv, maybe: gadget activity pocket plastic hard square buttons plug pricey diy music build internet, probably_not: machine black, no: touch bread heavy fragile moving}
          Roblox: {tier: 4, yes: toy unique hold pictures fun kids leisure famous internet videogames, probably: bedroom screen computer withtv, maybe: gadget activity pocket plastic hard square buttons plug pricey diy music build, probably_not: machine black, no: touch bread heavy fragile moving}
      power:
        yes: hold power
        maybe: gadget pocket
        probably_not: grocery
        no: machine bread heavy fragile buttons moving pricey
        members:
          battery: {tier: 2, yes: pocket home grocery tube battery disposable, probably: office metal daily, maybe: part kitchen school attached round black words, probably_not: tiny plastic square carry modern, no: plug}
          charger: {tier: 2, aliases: [phone charger], yes: home bend plug daily, probably: gadget pocket bedroom long white computer, maybe: office square black strings battery carry, probably_not: fragile}
          cable: {tier: 2, aliases: [extension cord, power cord], yes: home bend long plug, probably: hold living office floor attached rubber strings daily, maybe: bread school hard computer, probably_not: fixed metal modern, no: pocket square}
          plug: {tier: 2, yes: part pocket home attached plug daily, probably: kitchen bedroom living office wall metal, maybe: school sharp white, probably_not: tiny fixed carry modern}
          electrical outlet: {tier: 2, aliases: [socket, outlet], yes: home wall fixed attached holes white daily, probably: buildpart kitchen bedroom living office flat danger, maybe: school, probably_not: hold lift modern, no: grocery black}
          fuse: {tier: 3, aliases: [circuit breaker], yes: part pocket attached protect, probably: metal, maybe: garage grocery glass fragile guard, probably_not: gadget tiny fixed black carry modern, no: plug}
          solar panel: {tier: 2, yes: bread outdoors flat square shiny pricey, probably: heavy overhead fixed attached glass fragile summer science glow, maybe: big hot blue light, probably_not: lift home plastic plug, no: pocket hold indoors grocery}
          antenna: {tier: 3, aliases: [aerial], yes: bread metal long, probably: part outdoors overhead attached grey talk withtv, maybe: hold indoors plug, probably_not: heavy home fixed modern power, no: pocket grocery plastic square black}
          satellite dish: {tier: 3, aliases: [radar], yes: bread outdoors fixed metal round talk, probably: lift space overhead attached curved grey withtv, maybe: heavy, probably_not: home plastic power, no: pocket hold indoors grocery square black}
          power bank: {tier: 4, yes: gadget flat square plug battery carry, probably: pocket bedroom computer, maybe: home office daily, probably_not: fragile white}
          jumper cables: {tier: 4, yes: bend long plug transport cars, probably: hold living garage office floor rubber strings pair daily emergency, maybe: bread school hard guard, probably_not: home metal modern, no: pocket indoors outdoors grocery square}
      machines:
        yes: machine metal
        probably: grey
        maybe: gadget home plastic
        probably_not: black
        no: fragile
        members:
          robot: {tier: 2, yes: gadget shiny moving moves science, probably: heavy legs face battery sound computer smart, maybe: toy big floor shop square buttons engine light fun work leisure glow, probably_not: lift home fragile, no: hold}
          drone: {tier: 2, yes: gadget outdoors sky plastic moving camera battery engine fly, probably: toy moves spin sound fun leisure, maybe: vehicle buttons transport gauge planes, probably_not: home metal square fragile plug, no: indoors}
          laser: {tier: 3, aliases: [laser pointer], yes: gadget pocket hold light glow, probably: long tube red battery danger science, maybe: tool machine touch round pricey, probably_not: tiny home plug, no: bread heavy square moving}
          ATM: {tier: 2, aliases: [cash machine], yes: street fixed buttons screen words money, probably: gadget heavy big outdoors wall attached computer, maybe: indoors prints, probably_not: place lift fragile desk, no: hold home shop}
          vending machine: {tier: 2, yes: heavy big floor buttons words money foodish holdsfood, probably: gadget container school office glass tall shelves light cools snack, maybe: fixed hollow sound, probably_not: shop glow, no: hold lift home}
          cash register: {tier: 3, aliases: [till], yes: opens buttons words work money prints, probably: gadget table shelves screen sound measure, maybe: office desk, probably_not: shop fragile modern gauge, no: home}
          conveyor belt: {tier: 3, yes: heavy big car long flat moving engine work cargo, probably: fixed rubber sound, maybe: floor ride, probably_not: gadget house square buttons modern, no: hold lift home shop}
          machine: {tier: 4, yes: moving, probably: heavy engine sound loud work, maybe: tool big floor shop, probably_not: lift home modern, no: hold}
          water cooler: {tier: 4, yes: office floor plastic buttons words foodish holdsfood cools holdliquid useswater, probably: gadget container lift school glass tall shelves light snack, maybe: heavy fixed hollow sound, probably_not: shop glow, no: hold home metal}
      online things:
        yes: daily talk computer internet
        probably: office words work
        maybe: touch home indoors electric
        probably_not: gadget shop
        no: machine hold bread lift heavy outdoors metal plastic hard square fragile black buttons moving plug pricey
        members:
          the internet: {tier: 2, aliases: [internet, World Wide Web], yes: unique, probably: pictures fun desk read, probably_not: leisure, no: touch}
          email: {tier: 3, aliases: [text message], yes: words desk write read mail, no: touch}
          YouTube: {tier: 3, yes: unique show, probably: red pictures camera sound fun leisure desk read music, maybe: talk, probably_not: office work, no: touch}
          Google: {tier: 3, yes: unique famous, probably: desk read learn, maybe: talk, probably_not: pictures fun, no: touch}
          TikTok: {tier: 4, yes: unique show asia china, probably: pictures camera sound fun leisure desk read music calls, maybe: talk, probably_not: office work, no: touch}
          Netflix: {tier: 4, yes: unique show withtv, probably: red pictures sound fun money desk read, maybe: talk, probably_not: office work leisure, no: touch}
          website: {tier: 4, probably: part attached pictures fun desk read, probably_not: leisure, no: touch}
          emoji: {tier: 4, yes: round yellow face pictures desk write read, no: touch office words work}
          chatbot: {tier: 3, aliases: [AI, artificial intelligence, ChatGPT], yes: smart, probably: fun desk read helps, maybe: machine unique, probably_not: leisure, no: touch}
          bitcoin: {tier: 4, yes: unique pricey money, no: touch office words daily work talk}
