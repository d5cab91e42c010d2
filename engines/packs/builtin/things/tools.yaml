# Model-labelled: a language model wrote these things and their answers.
# Shared questions are in _questions.yaml. An answer that is not stated means no.
title: Tools, school and work
questions:
  screws: Is it used with screws, nails or bolts?
  grips: Is it used to grip things?
  ink: Does it use ink?
  pages: Does it have lots of pages?
  official: Is it an official document?
  lens: Does it have a lens?
  explodes: Does it explode?
  gun: Is it a kind of gun?
  wound: Is it used on an injury?
  walkaid: Does it help people walk or get around?
  smooths: Is it used to smooth or spread something?
possibilities:
  tools and hardware:
    yes: manmade touch lift garage shop hard build
    probably: tool hold metal shiny work old
    maybe: bread home indoors outdoors
    members:
      hand tools:
        yes: tool metal handle
        probably: long grey
        maybe: danger
        probably_not: bread
        members:
          hammer: {tier: 1, yes: hit screws, probably: home metal wood danger, maybe: heavy grey sound loud, probably_not: weapon war}
          mallet: {tier: 3, yes: wood hit, probably: danger, maybe: weapon heavy rubber brown sound loud, probably_not: home metal war, no: shiny grey}
          sledgehammer: {tier: 4, yes: bread heavy hit, probably: lift wood danger, maybe: weapon grey sound loud, probably_not: home war, no: hold}
          gavel: {tier: 4, yes: indoors wood brown sound loud law hit, probably_not: shop war, no: home outdoors garage metal shiny grey danger build}
          screwdriver: {tier: 2, yes: hold home twist screws, probably: plastic, maybe: pocket sharp old, probably_not: danger, no: bread}
          wrench: {tier: 2, aliases: [spanner], yes: twist screws grips, probably: home, maybe: heavy cars, probably_not: danger old}
          pliers: {tier: 3, yes: hold moving grips, probably: home opens, maybe: pocket cut screws, probably_not: long danger, no: bread}
          saw: {tier: 2, aliases: [handsaw, hacksaw], yes: bread flat sharp blade danger cut, probably: rough, maybe: wood sound, probably_not: heavy}
          axe: {tier: 2, aliases: [hatchet, ax], yes: bread sharp blade danger cut hit, probably: weapon outdoors forest metal wood, maybe: heavy war build camp}
          pickaxe: {tier: 4, aliases: [pick], yes: bread sharp hit dig, probably: heavy outdoors under wood curved, maybe: weapon hold war, no: home}
          chisel: {tier: 3, yes: hold blade cut, probably: sharp hit, maybe: pocket wood art, no: bread}
          "file (the tool)": {tier: 4, aliases: [rasp], yes: hold flat rough smooths, maybe: pocket, probably_not: danger, no: bread}
          "plane (the tool)": {tier: 4, yes: blade cut push smooths, probably: wood flat sharp, probably_not: home long}
          crowbar: {tier: 3, yes: bread, probably: curved, maybe: weapon heavy black handle war law hit}
          clamp: {tier: 4, aliases: [vise], yes: twist fasten grips, probably: opens moving, maybe: handle, probably_not: long danger}
          trowel: {tier: 4, yes: flat smooths, probably: garden gardening dig, maybe: sharp, probably_not: danger}
          scraper: {tier: 4, aliases: [putty knife], yes: hold flat smooths, probably: sharp blade, maybe: pocket clean cut, probably_not: long, no: bread}
          pocketknife: {tier: 3, aliases: [penknife, Swiss army knife], yes: pocket hold folds sharp opens blade danger carry cut camp, probably: weapon war, maybe: garage long red work build, probably_not: tiny, no: bread}
          box cutter: {tier: 4, aliases: [utility knife], yes: hold sharp blade danger cut, probably: pocket withpaper, maybe: weapon plastic war build, no: bread old}
          tape measure: {tier: 3, aliases: [measuring tape], yes: hold bend words measure, probably: pocket home metal plastic yellow, maybe: long handle sew, probably_not: old, no: bread grey danger}
          spirit level: {tier: 4, aliases: [level], yes: bread measure, probably: flat square yellow, maybe: plastic words, probably_not: heavy old, no: grey handle danger}
          paintbrush: {tier: 2, yes: hold wood bristles art smooths, probably: home indoors school, maybe: pocket garage wet brown work write build, probably_not: metal, no: bread shiny grey danger}
          paint roller: {tier: 4, yes: tube spin smooths, probably: wall soft, maybe: hard round, probably_not: metal, no: shiny grey danger old}
          anvil: {tier: 4, yes: bread heavy hit, probably: flat black past, maybe: hold sound fire, probably_not: lift shop, no: home long handle}
          car jack: {tier: 4, aliases: [jack], yes: bread support cars, probably: heavy moving, maybe: hold handle emergency, probably_not: long, no: old}
          air pump: {tier: 3, aliases: [bicycle pump, pump], yes: bread inflate tube, probably: moving, maybe: plastic round sport build windy, probably_not: heavy work, no: danger old}
          bellows: {tier: 4, yes: bread leather moving fire windy, probably: wood past, maybe: hold, probably_not: heavy long, no: home garage metal shiny grey build}
          lever: {tier: 4, yes: bread, probably: moving cargo, maybe: part machine hold shop, probably_not: heavy garage danger build}
          crank: {tier: 4, yes: part spin twist, probably: moving, maybe: machine bread shop, probably_not: garage danger build}
          blade: {tier: 4, aliases: [razor blade], yes: pocket hold flat sharp blade danger old cut, probably: part, maybe: weapon kitchen bathroom war, probably_not: tiny build, no: bread handle}
          tomahawk: {tier: 4, yes: weapon sharp blade danger past war cut hit throw namerica usa, probably: outdoors forest wood, maybe: bread, probably_not: shop, no: home garage work build}
      power tools:
        yes: tool machine bread handle moving engine sound loud danger
        probably: plastic buttons electric plug
        maybe: hold pricey modern
        probably_not: heavy
        no: old
        members:
          drill: {tier: 2, aliases: [power drill], yes: spin screws, probably: hold home sharp battery, maybe: gadget appliance bread holes dig}
          chainsaw: {tier: 3, yes: outdoors sharp blade cut, probably: heavy forest scary, maybe: weapon long electric war build gardening, probably_not: home indoors plug}
          circular saw: {tier: 4, aliases: [power saw], yes: round sharp blade spin cut, probably_not: home}
          sander: {tier: 4, aliases: [grinder], yes: rough smooths, probably: hold spin, probably_not: home}
          jackhammer: {tier: 4, yes: heavy outdoors street work hit dig, probably: lift long, maybe: plug, probably_not: garage, no: hold home indoors}
          lathe: {tier: 4, yes: heavy spin smooths, probably: indoors fixed cut, maybe: big, probably_not: lift, no: hold home handle}
          blowtorch: {tier: 4, aliases: [welding torch], yes: hot light fire heats, probably: hold tube, maybe: machine weapon bread round sound loud war, probably_not: home electric plug, no: heavy moving engine}
          soldering iron: {tier: 4, aliases: [glue gun], yes: hold hot heats fasten, probably: long, maybe: machine pocket art, probably_not: home pricey, no: bread heavy moving engine sound loud}
          generator: {tier: 4, yes: heavy electric power, probably: lift outdoors square emergency, maybe: tool handle words, probably_not: home build, no: hold plug}
      hardware:
        yes: pocket hold
        probably: home grey
        maybe: work
        probably_not: tool tiny
        no: bread
        members:
          nail: {tier: 2, yes: metal long sharp fasten screws, probably: tiny many hit, maybe: wall danger}
          screw: {tier: 2, yes: metal twist fasten screws, probably: tiny long sharp many, maybe: part round rough old}
          bolt: {tier: 3, yes: metal twist fasten screws, probably: long many, maybe: part tiny round old}
          "nut (for a bolt)": {tier: 4, aliases: ["washer (for a bolt)"], yes: tiny metal ring holes twist fasten screws, probably: round many, maybe: part old}
          hook: {tier: 3, yes: metal curved support, probably: wall hangs, maybe: kitchen bathroom garage sharp build fasten}
          hinge: {tier: 3, yes: part metal folds opens moving fasten, probably: buildpart indoors fixed flat screws, maybe: sound, probably_not: garage}
          doorknob: {tier: 3, aliases: [door handle, handle, knob], yes: buildpart part home round handle daily twist, probably: indoors kitchen bathroom bedroom living fixed moving locks, maybe: pocket lift office yellow, probably_not: garage build, no: tiny work}
          latch: {tier: 4, aliases: [door bolt], yes: part opens moving fasten locks, probably: buildpart fixed protect, probably_not: garage build, no: work}
          spring: {tier: 3, aliases: [coil], yes: metal bend stretch round, probably: part jump, maybe: home garage tube ring hollow sound build}
          gear: {tier: 3, aliases: [cog], yes: part metal round spin, probably: flat moving, maybe: machine pocket garage rough build, probably_not: home sound, no: tiny}
          pulley: {tier: 4, yes: round strings moving spin cargo, probably: tool machine hold hangs wheels, maybe: bread, probably_not: home, no: tiny pocket}
          valve: {tier: 4, yes: part opens moving twist, probably: round useswater, maybe: pocket home kitchen handle, probably_not: old, no: tiny}
          chain: {tier: 2, yes: bread metal long fasten, probably: hold bend round ring, maybe: wear heavy home holes sound build locks, no: tiny pocket}
          rope: {tier: 2, yes: bread bend long strings fasten, probably: hold rough brown, maybe: tool home garage hangs cloth soft sport build camp boats, probably_not: heavy big, no: tiny pocket metal hard shiny grey}
          string: {tier: 2, aliases: [twine, cord], yes: soft bend long strings fasten, probably: material indoors white, maybe: kitchen office cloth art, probably_not: garage work build, no: metal hard shiny grey}
          wire: {tier: 3, yes: metal bend long, probably: hold electric power, maybe: material pocket bread office hard old fasten, no: tiny}
          pipe: {tier: 2, aliases: [tube], yes: bread round long tube hollow, probably: lift under useswater, maybe: buildpart part heavy kitchen bathroom fixed plastic holdliquid, probably_not: big, no: tiny pocket hold}
          pole: {tier: 3, aliases: [rod, stake], yes: bread round long, probably: lift big outdoors tube tall build support, maybe: heavy wood, probably_not: home garage, no: tiny pocket hold}
          peg: {tier: 4, aliases: [dowel], yes: wood fasten, probably: long tube brown, maybe: home round, no: metal shiny grey}
          wedge: {tier: 4, aliases: [doorstop], yes: support, probably: indoors floor wood, maybe: pocket rubber sharp, probably_not: kitchen garage metal build, no: tiny shiny grey}
          magnet: {tier: 2, probably: indoors kitchen school sticky science fasten, maybe: tool toy office curved black fun, probably_not: garage build}
          ladder: {tier: 2, aliases: [stepladder], yes: bread long tall stand steps, probably: tool lift big outdoors garage floor, maybe: heavy wood folds legs, no: tiny pocket hold}
          toolbox: {tier: 3, aliases: [toolkit], yes: container bread square handle opens lid, probably: heavy hollow, maybe: tool hold floor plastic red, probably_not: grey old, no: tiny pocket}
          sandpaper: {tier: 4, yes: paper flat rough disposable smooths, probably: bend square brown, maybe: tool pocket hard, probably_not: old, no: tiny metal shiny grey}
          duct tape: {tier: 3, yes: bend round ring sticky grey modern fasten, probably: plastic disposable build, maybe: tool pocket hard long flat, no: tiny metal shiny old}
          paint: {tier: 2, yes: liquid wet anycolor art, probably: lift indoors garage wall smell bright pretty cover bottle, maybe: material hold school sticky, probably_not: pocket bread heavy big, no: metal hard shiny grey}
          tarp: {tier: 4, aliases: [tarpaulin], yes: bread bend folds flat square rain cover protect, probably: lift outdoors plastic blue camp, maybe: heavy big home cloth soft, probably_not: build, no: tiny pocket hold metal hard shiny grey}
          net: {tier: 3, yes: bread bend holes strings net, probably: lift outdoors water clear sport, maybe: tool big sea soft square white boats, probably_not: home garage, no: tiny pocket hold metal hard shiny grey build}
          trap: {tier: 4, aliases: [bear trap, snare], yes: bread outdoors forest sharp opens moving danger foranimals, maybe: tool weapon hold sound war, probably_not: heavy garage, no: tiny pocket home indoors build}
          pallet: {tier: 4, yes: bread wood flat square brown work support cargo, probably: lift heavy floor, probably_not: build, no: tiny pocket hold home metal shiny grey old}
          traffic cone: {tier: 3, yes: bread outdoors street plastic hollow orange modern road cars, probably: round sharp bright protect, maybe: hold stripes build, probably_not: heavy garage shop, no: tiny pocket home indoors metal shiny grey old}
          knot: {tier: 4, yes: soft bend strings fasten, probably: part indoors round white boats, maybe: cloth art, probably_not: garage shop long work build, no: metal hard shiny grey}
          lasso: {tier: 4, aliases: [noose], yes: bread bend long ring strings foranimals throw fasten, probably: hold farm round rough brown namerica usa, maybe: tool hangs cloth soft sport, probably_not: weapon heavy, no: tiny pocket home metal hard shiny grey build}
          spike: {tier: 4, yes: metal long sharp danger, probably: hold many hit, maybe: weapon bread war fasten rails, probably_not: wall, no: tiny pocket home}
          bracket: {tier: 4, yes: metal support screws, probably: wall flat build, maybe: garage fasten, probably_not: curved sharp}
          nozzle: {tier: 4, aliases: [spout], yes: part hollow squirt, probably: round tube useswater, maybe: pocket home kitchen, probably_not: opens moving old twist, no: tiny}
          dial: {tier: 4, yes: part moving words twist, probably: indoors plastic measure, maybe: home kitchen metal round shiny electric, probably_not: old}
          pendulum: {tier: 4, yes: part hangs metal round moving time, probably: long science, maybe: machine pocket garage, probably_not: home flat build, no: tiny}
      garden tools:
        yes: tool bread outdoors garden long handle gardening
        probably: lift farm wood
        maybe: heavy work
        probably_not: indoors build
        no: hold
        members:
          shovel: {tier: 2, aliases: [spade], yes: dig, probably: home flat, maybe: hold sharp winter build}
          rake: {tier: 3, yes: push, probably: home clean autumn, maybe: hold sharp spiky, probably_not: heavy}
          hoe: {tier: 3, yes: farm dig, probably: sharp blade, maybe: hold, probably_not: heavy}
          pitchfork: {tier: 3, yes: farm sharp, probably: danger, maybe: hold, probably_not: weapon heavy home}
          scythe: {tier: 4, aliases: [sickle], yes: farm curved sharp blade danger cut, probably: past, maybe: weapon war death, no: home}
          shears: {tier: 4, aliases: [hedge clippers, secateurs], yes: lift sharp opens blade moving cut, probably: hold danger, maybe: bread long, probably_not: weapon wood, no: heavy}
          wheelbarrow: {tier: 3, yes: wheels moving push cargo, probably: container heavy hollow, maybe: vehicle lift legs ride build, probably_not: big, no: wood long}
          lawn mower: {tier: 2, aliases: [mower], yes: machine wheels blade moving engine sound loud cut push, probably: heavy home sharp danger pricey, maybe: vehicle appliance green electric summer sit ride, probably_not: lift big, no: wood long old}
          leaf blower: {tier: 4, yes: machine lift plastic moving engine sound loud modern windy, probably: electric clean autumn, maybe: hold, probably_not: heavy farm metal, no: wood shiny old}
          hose: {tier: 3, aliases: [garden hose], yes: rubber bend tube hollow useswater squirt, probably: home garage green, maybe: tool big hard round wet holdliquid, probably_not: sound, no: metal wood shiny handle old}
          watering can: {tier: 3, yes: container lift hollow useswater, probably: hold plastic holdliquid, maybe: tool metal holes shiny green squirt, probably_not: heavy, no: wood long}
          sprinkler: {tier: 4, yes: lift wet useswater squirt, probably: hold plastic moving spin summer, maybe: tool bread sound, no: heavy wood long handle old}
          plow: {tier: 4, aliases: [plough], yes: heavy big farm blade push dig, probably: sharp work, maybe: machine long ride, probably_not: garage garden handle, no: lift home}
          weather vane: {tier: 4, yes: lift overhead spin windy, probably: buildpart fixed pretty measure, maybe: hold, probably_not: tool heavy home garden, no: garage wood long handle work gardening}
  school and office things:
    yes: manmade touch hold lift indoors school office shop
    probably: home
    maybe: pocket work
    probably_not: outdoors
    members:
      writing things:
        yes: hard long write withpaper
        probably: pocket table tube anycolor
        maybe: tool grocery round art
        members:
          pen: {tier: 1, aliases: [ballpoint pen], yes: pocket home plastic daily ink, probably: tool carry old, maybe: kitchen metal sharp shiny blue black opens lid buttons disposable, probably_not: art}
          pencil: {prior: 81, yes: home wood, probably: tool sharp yellow daily old art, maybe: anycolor carry disposable}
          colored pencil: {tier: 4, yes: home wood anycolor bright art, probably: sharp many fun kids old, maybe: carry disposable, probably_not: office daily}
          crayon: {tier: 2, yes: pocket anycolor bright fun kids art, probably: hard fragile many melt, maybe: toy, probably_not: tool office, no: work}
          marker: {tier: 2, aliases: [felt-tip pen], yes: plastic opens lid modern ink, probably: smell bright art}
          highlighter: {tier: 3, yes: plastic bright yellow opens lid modern ink, maybe: read, probably_not: art}
          chalk: {tier: 3, yes: pocket powder white old disposable, probably: fragile kids, maybe: toy stone anycolor fun, probably_not: tool tiny home office table sound, no: withpaper}
          fountain pen: {tier: 4, yes: sharp opens lid ink, probably: metal pricey, maybe: shiny black old, probably_not: home grocery art}
          quill: {tier: 4, yes: sharp old past feathers ink, probably: fromanimal soft white, maybe: manmade, probably_not: shop hard tube anycolor, no: home school office grocery round}
          ink: {tier: 4, aliases: [inkwell], yes: pocket liquid wet old bottle ink, probably: black, maybe: blue, probably_not: tool tiny grocery, no: hard round long tube}
      desk things:
        yes: hard withpaper
        probably: table
        maybe: tool grocery
        members:
          eraser: {tier: 2, yes: pocket rubber, probably: soft square anycolor pink write, maybe: hard bend clean art, probably_not: tiny}
          pencil sharpener: {tier: 3, aliases: [sharpener], yes: pocket holes blade twist, probably: tool plastic sharp anycolor write cut, maybe: metal shiny, probably_not: tiny electric withpaper}
          ruler: {tier: 2, yes: long flat words old measure, probably: tool hold wood plastic square, maybe: write build, probably_not: bread, no: pocket}
          protractor: {tier: 4, aliases: [set square], yes: plastic flat clear words measure, probably: tool curved science, maybe: home, probably_not: office table}
          drawing compass: {tier: 4, yes: metal sharp old write, probably: tool pocket shiny legs spin measure, maybe: home long, probably_not: office}
          scissors: {tier: 1, yes: tool home metal sharp handle opens blade moving old cut, probably: kitchen shiny grey pair danger art, maybe: bathroom plastic holes hair sew build, probably_not: weapon table sound}
          stapler: {tier: 2, yes: moving fasten, probably: tool metal plastic shiny opens work, maybe: machine black handle sound build}
          staple: {tier: 4, yes: tiny pocket metal sharp grey many disposable fasten, probably: shiny, probably_not: tool table}
          paper clip: {tier: 2, yes: pocket metal bend grey fasten, probably: curved shiny many, maybe: tiny flat}
          thumbtack: {tier: 3, aliases: [drawing pin, pushpin, tack], yes: tiny pocket metal sharp fasten, probably: wall round shiny many, maybe: plastic anycolor danger build, probably_not: table}
          hole punch: {tier: 4, yes: tool metal holes moving, probably: shiny work cut, maybe: home sound}
          rubber band: {tier: 2, aliases: [elastic band], yes: pocket rubber bend stretch ring fasten, probably: soft round anycolor, maybe: kitchen long brown, probably_not: tool tiny table withpaper, no: hard}
          tape: {tier: 2, aliases: [sticky tape, Scotch tape], yes: home bend round ring clear sticky fasten, probably: plastic modern disposable, maybe: kitchen hard long flat art build}
          glue: {tier: 2, yes: home sticky wet old fasten, probably: liquid white disposable art build bottle, maybe: smell opens lid, probably_not: tool, no: hard}
          pencil case: {tier: 3, yes: opens, probably: container cloth soft bend anycolor carry kids write zip, maybe: bag plastic hard long square, probably_not: office, no: tool withpaper}
          clipboard: {tier: 4, yes: flat square fasten, probably: hold wood work write, maybe: bread school plastic carry, probably_not: home, no: pocket}
          rubber stamp: {tier: 4, yes: pocket rubber ink, probably: wood handle words work, maybe: write art mail, probably_not: tiny home}
          paperweight: {tier: 4, probably: glass round shiny fragile pretty, maybe: heavy, probably_not: home school, no: tool grocery}
          calculator: {tier: 2, yes: gadget plastic square buttons screen words electric battery modern measure, probably: tool office flat science, maybe: machine black money computer, no: withpaper}
          abacus: {tier: 4, yes: wood square moving old measure, probably: hold past asia, maybe: toy bread fun, probably_not: home, no: pocket office grocery withpaper}
          globe: {tier: 3, yes: bread round words spin old, probably: plastic bright blue pictures pretty travel learn, maybe: hold home office, probably_not: tool heavy, no: pocket grocery withpaper}
          typewriter: {tier: 3, yes: machine bread metal buttons moving words loud past write ink, probably: heavy shiny sound work, maybe: hold black electric, probably_not: home school, no: pocket grocery}
          paper shredder: {tier: 4, aliases: [shredder], yes: machine bread blade electric plug sound loud modern cut waste, probably: floor plastic square sharp moving work, maybe: hold engine, probably_not: heavy home school table, no: pocket grocery}
          blackboard: {tier: 3, aliases: [chalkboard], yes: bread wall flat square write learn, probably: heavy big black words, maybe: fixed wood green, probably_not: lift office, no: pocket hold home table grocery withpaper}
          whiteboard: {tier: 4, yes: bread wall flat square white modern write learn, probably: heavy big plastic shiny words work, maybe: fixed, probably_not: lift, no: pocket hold home table grocery withpaper}
          bulletin board: {tier: 4, aliases: [noticeboard, corkboard], yes: bread wall hangs flat square, probably: lift wood brown words talk, maybe: heavy fixed read, probably_not: tool home, no: pocket hold table grocery}
          easel: {tier: 4, yes: bread wood legs old art support, probably: lift floor folds tall, maybe: heavy school, probably_not: home, no: pocket hold office table grocery}
          palette: {tier: 4, yes: flat old art, probably: hold wood holes bright, maybe: bread round, probably_not: home table, no: pocket office grocery withpaper}
          bookend: {tier: 4, yes: pair books support, probably: living pretty, maybe: heavy metal wood shiny old, probably_not: home school glass round, no: tool grocery withpaper}
          music stand: {tier: 4, yes: bread metal legs old music support, probably: lift floor folds tall shiny black orchestra, maybe: heavy school, probably_not: home, no: pocket hold office table grocery}
          stencil: {tier: 4, yes: plastic flat holes write art, probably: tool, maybe: home clear words, probably_not: office table curved}
      paper things:
        yes: paper flat square words
        probably: bend white read
        maybe: folds old
        members:
          paper: {tier: 1, aliases: [sheet of paper, page], yes: home folds white old write withpaper, probably: material hold fromplant fragile daily disposable art, maybe: table grocery books, probably_not: bread words read, no: pocket}
          books:
            yes: opens old read books pages
            probably: hold bedroom living anycolor
            maybe: table hard bend white pictures
            probably_not: bread folds
            no: pocket
            members:
              book: {prior: 81, aliases: [novel], yes: home, probably: fun, maybe: daily carry, probably_not: learn}
              dictionary: {tier: 3, aliases: [encyclopedia], yes: learn, probably: heavy, maybe: home, probably_not: daily, no: pictures}
              Bible: {tier: 3, yes: religion christian, maybe: home leather black carry learn, probably_not: school anycolor pictures daily, no: office work}
              textbook: {tier: 4, yes: learn, probably: pictures science, maybe: heavy home daily carry, probably_not: office old}
              cookbook: {tier: 4, yes: home kitchen cook, probably: pictures, maybe: fun learn, probably_not: school daily, no: bedroom office work}
              atlas: {tier: 4, yes: pictures travel learn, probably_not: home daily}
              notebook: {tier: 2, aliases: [notepad, exercise book], yes: write, probably: carry withpaper, maybe: grocery words daily old read books, no: pictures}
              diary: {tier: 3, aliases: [journal], yes: bedroom write, probably: carry withpaper books time, maybe: daily old read locks, probably_not: school office grocery work, no: pictures}
              magazine: {tier: 2, yes: bend pictures, probably: grocery folds shiny bright fun, maybe: disposable books talk, probably_not: school, no: hard work old}
              comic book: {tier: 3, aliases: [comic], yes: bend bright pictures fun cartoon, probably: kids modern, maybe: home, probably_not: school, no: office hard work old}
              newspaper: {tier: 2, yes: bend folds disposable talk, probably: grocery grey pictures politics, maybe: black daily old, probably_not: school books, no: hard anycolor}
              photo album: {tier: 4, aliases: [scrapbook], yes: pictures camera, maybe: words, probably_not: read, no: school office work old}
              brochure: {tier: 4, aliases: [leaflet, pamphlet, catalog, flyer], yes: hold bend folds disposable, probably: pictures, maybe: pocket talk, probably_not: bedroom shop books pages, no: bread hard old}
          sheets and cards:
            members:
              "letter (in the mail)": {tier: 3, aliases: [mail], yes: folds old write read talk mail, probably: withpaper, maybe: shop opens, probably_not: school}
              envelope: {tier: 2, yes: folds opens withpaper mail, probably: container sticky disposable talk, maybe: school grocery words, probably_not: read}
              postage stamp: {tier: 3, aliases: [stamp], yes: pocket sticky pictures mail, probably: anycolor disposable, maybe: tiny money, probably_not: school white read, no: old}
              postcard: {tier: 3, yes: pictures travel talk mail, probably: bright write, maybe: home office, probably_not: white, no: school work old}
              greeting card: {tier: 3, aliases: [birthday card, card], yes: folds opens pictures holiday talk, probably: grocery anycolor write mail, maybe: office, probably_not: school white old, no: work}
              map: {tier: 2, yes: folds pictures old travel, probably: hold bright, maybe: tool bread home outdoors office wall carry see camp, probably_not: white, no: pocket}
              calendar: {tier: 2, yes: old time, probably: hold wall hangs square pictures daily pages, maybe: bread kitchen opens measure, no: pocket}
              ticket: {tier: 3, yes: pocket disposable, probably: show travel, maybe: outdoors pictures carry fun money, probably_not: tiny home school office old, no: work}
              receipt: {tier: 4, aliases: [bill], yes: pocket folds disposable money ink, maybe: carry, probably_not: tiny school shop old}
              passport: {tier: 3, yes: pocket opens pictures travel pages official, probably: carry politics, maybe: blue books planes, probably_not: tiny old, no: school office shop white work}
              driver's license: {tier: 4, aliases: [ID card], yes: pocket plastic pictures carry cars official, probably: hard law, maybe: daily, probably_not: tiny, no: school office shop paper bend folds work old}
              certificate: {tier: 4, aliases: [diploma], yes: official, probably: hold wall learn, maybe: bread hangs pretty, no: pocket shop}
              contract: {tier: 4, aliases: [document], yes: official, probably: hold work law write pages, maybe: bread, probably_not: school, no: pocket shop}
              menu: {tier: 3, yes: withfood, probably: hold table opens dine, maybe: bread pictures, probably_not: old, no: pocket home school office shop}
              sticker: {tier: 3, aliases: [label, tag], yes: pocket sticky anycolor, probably: bright pictures fun kids modern pretty, maybe: toy office words, probably_not: tiny white read, no: old}
              sticky note: {tier: 3, aliases: [Post-it], yes: pocket sticky yellow modern disposable write, probably: bright talk, maybe: words read, probably_not: tiny, no: white old}
              business card: {tier: 4, yes: pocket work, probably: carry, maybe: talk, probably_not: tiny home shop, no: school old}
              bookmark: {tier: 3, yes: long books, probably: bedroom anycolor, maybe: office words pictures, probably_not: white read, no: work}
              folder: {tier: 3, aliases: [binder, file], yes: folds opens withpaper, probably: container hold anycolor work, maybe: bread plastic hard carry, probably_not: white words, no: pocket old read}
              scroll: {tier: 4, yes: tube old past, probably: hold write, maybe: bread round flat square brown religion, probably_not: shop white, no: pocket home school office work}
              blueprint: {tier: 4, aliases: [chart, diagram], yes: bread blue work build, probably: pictures, maybe: hold, probably_not: heavy school shop, no: pocket home white old}
              sheet music: {tier: 4, yes: music, probably: hold orchestra, maybe: bread, probably_not: home office, no: pocket work}
              wrapping paper: {tier: 4, yes: bread folds anycolor bright disposable pretty holiday cover, probably: grocery winter christmas, maybe: hold, probably_not: heavy words old, no: pocket school office white work read}
              ballot: {tier: 4, yes: pocket folds politics ink, probably: write official, maybe: carry, probably_not: tiny school old disposable, no: home shop}
              barcode: {tier: 4, yes: pocket black white stripes modern, probably: part computer, maybe: office sticky, probably_not: tiny pictures read, no: old}
          homework: {tier: 4, aliases: [worksheet, test], yes: home folds white kids old write withpaper read learn, probably: hold fromplant fragile daily disposable, maybe: table books, probably_not: bread shop art, no: pocket office}
  sewing things:
    yes: manmade touch pocket hold lift shop old sew
    probably: home indoors art
    maybe: women
    probably_not: tiny outdoors
    members:
      needle: {tier: 2, aliases: [sewing needle], yes: metal hard long sharp grey, probably: tool shiny, maybe: tiny medical holes danger build}
      pin: {tier: 3, yes: long sharp grey fasten, probably: tiny metal hard shiny many, maybe: danger build, probably_not: tool}
      safety pin: {tier: 4, yes: metal hard sharp grey opens fasten, probably: shiny, maybe: tiny school grocery long, probably_not: tool art, no: old}
      thread: {tier: 3, yes: soft bend long anycolor strings, probably: material cloth fasten}
      yarn: {tier: 3, aliases: [ball of wool], yes: wool soft bend long anycolor strings, probably: material round, maybe: pocket home cloth fromanimal warm, no: tiny}
      thimble: {tier: 4, yes: metal hard hollow protect hands, probably: wear round shiny grey, maybe: tiny home}
      knitting needle: {tier: 4, aliases: [crochet hook], yes: long pair, probably: tool hold metal wool hard sharp shiny, maybe: bread home grey, no: tiny pocket}
      spool: {tier: 4, aliases: [bobbin, reel], yes: round tube spin, probably: wood hard strings, maybe: home plastic holes}
      loom: {tier: 4, aliases: [spinning wheel], yes: machine bread wood hard strings moving, probably: tool heavy wool work past, maybe: big sound, probably_not: lift shop, no: tiny pocket hold home}
      ribbon: {tier: 3, aliases: [bow], yes: cloth soft bend long flat anycolor pretty, probably: bright strings holiday fasten, maybe: wear shiny hair sew}
      bead: {tier: 4, yes: tiny hard round holes anycolor many pretty jewel, probably: plastic shiny, maybe: toy home school glass fragile fun sew}
      glitter: {tier: 3, aliases: [sequin], yes: tiny shiny anycolor bright many modern pretty, probably: powder kids, maybe: home hard, probably_not: sew, no: old}
      tassel: {tier: 4, aliases: [fringe, pom-pom], yes: hangs cloth soft bend anycolor pretty, probably: part bright strings, maybe: wear shiny sew, probably_not: home long flat holiday hair}
  medical things:
    yes: manmade touch hold lift medical
    probably: indoors
    maybe: pocket home shop work
    probably_not: outdoors
    members:
      pill: {tier: 2, aliases: ["tablet (medicine)", capsule, vitamin, aspirin], yes: tiny pocket shop hard disposable mouth, probably: home bathroom grocery round white many bottle, maybe: kitchen anycolor danger daily old bitter, probably_not: food, no: work}
      medicine: {tier: 3, aliases: [cough syrup], yes: shop old disposable mouth bottle, probably: home bathroom grocery liquid words, maybe: wet danger bitter, probably_not: food, no: work}
      bandage: {tier: 2, aliases: [Band-Aid, adhesive plaster, bandaid, gauze], yes: pocket grocery bend flat disposable cover protect wound, probably: home soft sticky old emergency blood, maybe: wear bathroom cloth white, probably_not: tiny, no: work}
      cast: {tier: 4, aliases: [plaster cast, splint], yes: wear bread hard white cover bone wound, probably: hollow support protect hands, maybe: hold old onlegs, probably_not: heavy, no: pocket home shop work}
      sling: {tier: 4, yes: wear cloth soft bend old support hands wound, probably: hold white neck, maybe: bread, no: pocket home work}
      first aid kit: {tier: 4, yes: container shop opens emergency wound, probably: hold home bathroom school hard square red camp, maybe: bread plastic, no: pocket}
      syringe: {tier: 3, aliases: [injection, vaccine], yes: plastic long tube sharp clear disposable squirt, probably: tool pocket hard scary work holdliquid blood, maybe: container metal round shiny words danger, no: home}
      stethoscope: {tier: 3, yes: bend long work neck hearing, probably: wear tool hold metal rubber hard shiny, maybe: bread round tube black breathe, no: pocket home}
      thermometer: {tier: 3, yes: shop long words measure, probably: tool pocket home bathroom glass hard shiny fragile mouth, maybe: gadget kitchen plastic round tube hot screen electric battery science}
      scalpel: {tier: 4, yes: tool metal hard long sharp grey handle blade danger work cut, probably: pocket shiny blood, maybe: weapon old war, no: home}
      crutch: {tier: 3, aliases: [crutches], yes: bread long handle old support wound walkaid, probably: lift metal hard tall shiny pair, probably_not: home, no: pocket hold work}
      cane: {tier: 3, aliases: [walking stick], yes: bread shop wood hard long old support elderly walkaid, probably: hold curved handle carry, maybe: outdoors medical brown, probably_not: heavy, no: pocket work}
      walker: {tier: 4, aliases: [walking frame], yes: bread metal hard legs four handle support elderly walkaid, probably: lift shiny grey push, maybe: heavy, probably_not: home, no: pocket hold work}
      wheelchair: {tier: 3, yes: bread wheels moving sit push walkaid, probably: lift heavy metal hard shiny handle ride, maybe: vehicle outdoors folds electric pricey twowheels, probably_not: home, no: pocket hold work}
      stretcher: {tier: 4, aliases: [gurney], yes: bread long flat handle work emergency wound, probably: heavy big metal hard shiny wheels push, maybe: cloth soft bend ride, probably_not: lift shop, no: pocket hold home}
      X-ray machine: {tier: 4, aliases: [X-ray], yes: machine gadget bread heavy big metal hard pictures electric work pricey see bone wound, probably: shiny science, maybe: camera inside, no: pocket hold lift home shop}
      hearing aid: {tier: 4, yes: wear gadget pocket plastic electric battery modern head hearing elderly, probably: hard sound pricey, maybe: tiny, probably_not: home, no: work}
      inhaler: {tier: 4, yes: pocket plastic carry modern squirt mouth breathe, probably: hard emergency, maybe: round tube, probably_not: tiny home, no: work}
      braces: {tier: 4, yes: wear pocket metal hard mouth head, probably: shiny grey kids pricey fasten, probably_not: tiny, no: home shop work}
      dentures: {tier: 4, aliases: [false teeth], yes: wear pocket hard mouth head elderly, probably: bathroom pink white digest, probably_not: tiny home shop, no: work}
      face mask: {tier: 3, aliases: [surgical mask], yes: wear pocket shop cloth soft bend disposable cover protect head breathe, probably: flat blue strap, maybe: clothing paper, probably_not: tiny}
      pacemaker: {tier: 4, yes: gadget pocket metal plastic hard electric battery modern torso internal blood elderly, probably: shiny pricey, probably_not: tiny home, no: shop work}
  science things:
    yes: manmade touch lift hard science
    probably: tool hold indoors school work
    maybe: bread shop
    probably_not: outdoors
    members:
      microscope: {tier: 3, yes: bread see lens, probably: table metal shiny pricey eyes, maybe: machine hold medical moving electric old, probably_not: heavy}
      telescope: {tier: 2, yes: bread space shop long tube see lens, probably: lift outdoors metal shiny pricey old night eyes, maybe: heavy indoors school glass round fragile legs work, no: hold}
      binoculars: {tier: 3, yes: outdoors shop see eyes lens, probably: plastic black strap camp, maybe: home metal glass round tube shiny fragile pair, probably_not: wear indoors work science, no: school}
      magnifying glass: {tier: 3, yes: hold shop glass round clear handle old see lens, probably: flat shiny fragile eyes, maybe: pocket home law read, probably_not: work, no: bread}
      lens: {tier: 4, aliases: [prism], yes: pocket hold glass round clear old see lens, probably: part curved shiny fragile camera eyes, probably_not: tiny, no: bread}
      test tube: {tier: 3, yes: container hold glass long tube hollow clear holdliquid, probably: pocket shiny fragile, maybe: tool medical round, no: bread}
      beaker: {tier: 4, aliases: [lab flask], yes: container hold glass hollow clear holdliquid measure, probably: tube shiny fragile words, maybe: tool pocket round, no: bread}
      Bunsen burner: {tier: 4, yes: metal hot fire heats, probably: table tube shiny danger, maybe: round light}
      compass: {tier: 3, yes: pocket hold outdoors shop round words old travel camp, probably: metal flat shiny moving carry measure boats, maybe: spin science, probably_not: tiny indoors school work, no: bread}
      barometer: {tier: 4, aliases: [gauge, meter], yes: hold round words measure, probably: wall metal shiny moving, maybe: pocket glass fragile weather, probably_not: school, no: bread}
      metal detector: {tier: 4, yes: gadget bread outdoors beach shop long handle electric battery sound modern, probably: lift metal shiny, maybe: machine heavy words, probably_not: work science, no: hold indoors school}
      periscope: {tier: 4, yes: bread outdoors metal long tube see eyes boats lens, probably: lift water shiny black war, maybe: heavy glass round fragile, probably_not: indoors shop plastic electric work science, no: hold school}
      dropper: {tier: 4, aliases: [pipette], yes: hold glass long tube hollow clear holdliquid squirt, probably: pocket medical plastic rubber shiny fragile, maybe: round, probably_not: container, no: bread}
      petri dish: {tier: 4, yes: container hold glass round flat hollow clear opens lid, probably: pocket plastic shiny fragile, maybe: tool medical, probably_not: holdliquid, no: bread}
  weapons:
    yes: manmade weapon touch bread lift hard danger war
    probably: metal shiny
    maybe: tool hold indoors outdoors shop scary death
    probably_not: heavy
    members:
      guns:
        yes: metal sound loud shoot gun
        probably: black handle moving scary death
        maybe: machine pricey old
        members:
          gun: {tier: 2, aliases: [pistol, handgun, revolver], probably: hold law, maybe: pocket long carry, probably_not: bread, no: heavy}
          rifle: {tier: 3, yes: long, probably: outdoors forest, maybe: heavy wood strap sport}
          shotgun: {tier: 3, yes: long, probably: outdoors pair, maybe: heavy farm wood strap war sport}
          machine gun: {tier: 3, yes: machine long fast, probably: heavy outdoors, maybe: strap, probably_not: shop wood, no: old}
          cannon: {tier: 3, yes: heavy big outdoors long tube hollow old past explodes, probably: wheels boats, maybe: round gun, no: hold lift indoors shop handle}
          taser: {tier: 4, aliases: [stun gun], yes: gadget hold plastic electric battery modern law, probably: protect, maybe: pocket sound, probably_not: metal loud war, no: bread heavy shiny old death}
          musket: {tier: 4, yes: wood long old past, probably: outdoors, maybe: heavy strap, probably_not: forest, no: shop}
          bazooka: {tier: 4, aliases: [rocket launcher], yes: long tube hollow fast explodes, probably: heavy outdoors green, maybe: round strap, probably_not: machine shop wood, no: old}
          pepper spray: {tier: 4, yes: pocket hold plastic carry modern law squirt protect, probably: liquid tube women eyes, maybe: round, probably_not: tiny metal moving loud war gun, no: bread heavy shiny sound old death shoot}
      explosives:
        yes: sound loud explodes
        probably: hot fire scary death
        no: tool shop
        members:
          bomb: {tier: 2, maybe: heavy round black time, probably_not: old}
          nuclear bomb: {tier: 4, aliases: [atomic bomb], yes: heavy big pricey modern science power, maybe: black, probably_not: round, no: hold lift}
          grenade: {tier: 3, yes: hold round throw, probably: green, maybe: pocket, probably_not: old, no: bread heavy}
          missile: {tier: 3, yes: heavy big outdoors long tube fly fast pricey modern, probably: machine sky sharp moving engine moves shoot, maybe: car round, no: hold lift indoors}
          torpedo: {tier: 4, yes: heavy big water sea long tube fast pricey boats, probably: machine moving engine moves shoot, maybe: car round, probably_not: fire, no: hold lift}
          dynamite: {tier: 3, aliases: [TNT], yes: hold long tube red, probably: paper hard bend dig, maybe: weapon pocket round danger work war, probably_not: metal, no: bread heavy shiny}
          land mine: {tier: 4, yes: outdoors under round, probably: hold flat, maybe: bread, no: heavy indoors}
          bullet: {tier: 3, aliases: [ammunition], yes: pocket hold metal fast shoot, probably: yellow many old, maybe: tiny shop round tube sharp hot fly sound loud law explodes, probably_not: fire, no: bread heavy}
          cannonball: {tier: 4, yes: heavy metal round black old past shoot, probably: hold, maybe: bread ball explodes, probably_not: hot fire scary}
      hand weapons:
        yes: old
        probably: long past
        members:
          sword: {tier: 2, aliases: [saber, katana], yes: metal long sharp shiny handle blade cut, probably: hold flat grey, maybe: heavy royal sport hit, probably_not: sound}
          dagger: {tier: 3, yes: metal sharp handle blade, probably: hold grey cut, maybe: long, probably_not: bread, no: heavy}
          machete: {tier: 4, yes: tool jungle metal sharp handle blade cut, probably: hold outdoors flat grey, maybe: war, probably_not: past}
          spear: {tier: 3, aliases: [lance], yes: wood long sharp throw, probably: hold lift, maybe: heavy big metal shiny handle blade}
          harpoon: {tier: 4, yes: sea metal wood long sharp throw boats, probably: hold lift big water strings shoot, maybe: heavy handle blade, probably_not: war}
          trident: {tier: 4, yes: metal long sharp, probably: myth hold lift big water sea, maybe: heavy handle blade magic, probably_not: wood throw}
          bow and arrow: {tier: 2, aliases: [archery bow, longbow], yes: wood curved strings shoot, probably: hold outdoors bend sport, maybe: toy sharp brown fun past, no: metal shiny}
          crossbow: {tier: 4, yes: wood strings moving shoot, probably: handle, maybe: metal shiny, probably_not: long}
          arrow: {tier: 2, yes: hold long sharp shoot, probably: outdoors wood fast sport feathers, maybe: metal shiny fly past, no: heavy}
          club: {tier: 4, aliases: [cudgel, baton], yes: wood hit, probably: hold brown handle, maybe: war law, no: metal shiny}
          mace: {tier: 4, aliases: [flail], yes: metal spiky handle hit, probably: heavy, maybe: round sharp}
          whip: {tier: 3, yes: leather bend long handle hit, probably: weapon hold brown sound danger, maybe: farm past foranimals, probably_not: war death, no: metal hard shiny}
          slingshot: {tier: 3, yes: hold shop stretch handle shoot, probably: toy weapon wood rubber danger fun kids, maybe: pocket old, probably_not: long past war, no: bread heavy metal shiny scary death}
          catapult: {tier: 4, yes: heavy big outdoors wood moving past throw shoot, probably: machine wheels, maybe: car, probably_not: long ride, no: hold lift indoors shop metal shiny}
          shield: {tier: 3, yes: flat protect, probably: lift round handle cover, maybe: weapon heavy wood, probably_not: wear danger, no: hold long scary death}
          guillotine: {tier: 4, aliases: [gallows], yes: heavy big wood tall blade scary past death cut europe france, probably: sharp law, maybe: machine weapon fixed danger, probably_not: long, no: hold lift shop war}
          handcuffs: {tier: 3, yes: hold metal ring grey opens pair law fasten locks hands, probably: wear round work, maybe: pocket old, probably_not: weapon danger scary, no: bread heavy long past war death}
          bayonet: {tier: 4, yes: metal long sharp handle blade, probably: part hold grey cut, probably_not: bread, no: heavy old}
          lightsaber: {tier: 4, yes: myth space long shiny handle light modern show cut, probably: toy hold flat tube bright sound fun, maybe: heavy metal round blade electric royal hit, probably_not: sharp, no: old past}
