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
    yes: manmade touch lift garage shop hard diy build
    probably: tool hold metal shiny work old
    maybe: bread home indoors outdoors
    probably_not: grocery
    members:
      hand tools:
        yes: tool metal handle
        probably: long grey
        maybe: danger
        probably_not: bread
        members:
          hammer: {tier: 1, yes: hit screws, probably: home metal wood danger, maybe: heavy grey sound loud, probably_not: weapon war guard}
          mallet: {tier: 3, yes: wood hit, probably: danger, maybe: weapon heavy rubber brown sound loud guard, probably_not: home metal war, no: grocery shiny grey}
          sledgehammer: {tier: 3, yes: bread heavy hit, probably: lift wood danger, maybe: weapon grey sound loud guard, probably_not: home war, no: hold grocery}
          gavel: {tier: 3, yes: indoors wood brown sound loud law hit, maybe: guard, probably_not: shop war, no: home outdoors garage grocery metal shiny grey danger diy build}
          screwdriver: {tier: 2, yes: hold home twist screws, probably: plastic, maybe: pocket sharp old, probably_not: danger, no: bread}
          wrench: {tier: 2, aliases: [spanner], yes: twist screws grips, probably: home, maybe: heavy transport cars, probably_not: danger old}
          pliers: {tier: 2, yes: hold moving grips, probably: home opens, maybe: pocket cut screws, probably_not: long danger, no: bread}
          saw: {tier: 2, aliases: [handsaw, hacksaw], yes: bread flat sharp blade danger cut, probably: rough, maybe: wood sound, probably_not: heavy}
          axe: {tier: 2, aliases: [hatchet, ax], yes: bread sharp blade danger cut hit, probably: weapon outdoors forest metal wood guard, maybe: heavy war build camp}
          pickaxe: {tier: 3, aliases: [pick], yes: bread sharp hit dig, probably: heavy outdoors under wood curved, maybe: weapon hold war guard, no: home grocery}
          chisel: {tier: 2, yes: hold blade cut, probably: sharp hit, maybe: pocket wood art, no: bread}
          "file (the tool)": {tier: 3, aliases: [rasp], yes: hold flat rough smooths, maybe: pocket, probably_not: danger, no: bread}
          "plane (the tool)": {tier: 4, yes: blade cut push smooths, probably: wood flat sharp, probably_not: home long, no: grocery}
          crowbar: {tier: 2, yes: bread, probably: curved, maybe: weapon heavy black handle war law guard hit}
          clamp: {tier: 3, aliases: [vise], yes: twist fasten grips, probably: opens moving, maybe: handle, probably_not: long danger}
          trowel: {tier: 3, yes: flat smooths, probably: garden gardening dig, maybe: farm sharp, probably_not: danger}
          scraper: {tier: 4, aliases: [putty knife], yes: hold flat smooths, probably: sharp blade, maybe: pocket hygiene clean cut, probably_not: long, no: bread}
          pocketknife: {tier: 2, aliases: [penknife, Swiss army knife], yes: pocket hold folds sharp opens blade danger carry cut camp, probably: weapon war guard, maybe: garage long red work diy build, probably_not: tiny moving, no: bread}
          box cutter: {tier: 3, aliases: [utility knife], yes: hold sharp blade danger cut, probably: pocket desk diy withpaper, maybe: weapon plastic war guard build, probably_not: carry, no: bread old}
          tape measure: {tier: 2, aliases: [measuring tape], yes: hold bend words gauge measure, probably: pocket home metal plastic yellow, maybe: long handle textile sew, probably_not: carry old, no: bread grey danger}
          spirit level: {tier: 3, aliases: [level], yes: bread gauge measure, probably: flat square yellow, maybe: plastic words, probably_not: heavy old, no: grey handle danger}
          paintbrush: {tier: 2, yes: hold wood bristles art smooths, probably: home indoors school, maybe: pocket garage office wet brown work desk write build, probably_not: metal withpaper, no: bread shiny grey danger}
          paint roller: {tier: 3, yes: tube spin smooths, probably: wall soft, maybe: hard round, probably_not: metal, no: shiny grey danger old}
          anvil: {tier: 3, yes: bread heavy hit, probably: floor flat black past, maybe: hold sound fire glow, probably_not: lift shop, no: home grocery long handle}
          car jack: {tier: 3, aliases: [jack], yes: bread transport support cars, probably: heavy moving, maybe: hold handle guard emergency, probably_not: long, no: grocery old}
          air pump: {tier: 2, aliases: [bicycle pump, pump], yes: bread inflate tube, probably: moving diy, maybe: plastic round hollow leisure sport build windy, probably_not: heavy work, no: danger old}
          bellows: {tier: 4, yes: bread leather moving fire glow windy, probably: wood past, maybe: hold, probably_not: heavy long, no: home garage grocery metal shiny grey diy build}
          lever: {tier: 3, yes: bread, probably: moving cargo, maybe: part machine hold attached shop, probably_not: heavy garage danger diy build, no: grocery}
          crank: {tier: 4, yes: part attached spin twist, probably: moving, maybe: machine bread shop, probably_not: garage fixed danger diy build, no: grocery}
          blade: {tier: 4, aliases: [razor blade], yes: pocket hold flat sharp blade danger old cut, probably: part attached, maybe: weapon kitchen bathroom war guard, probably_not: tiny fixed carry diy build, no: bread handle}
          tomahawk: {tier: 4, yes: weapon sharp blade danger past war guard cut hit throw namerica usa, probably: outdoors forest wood, maybe: bread, probably_not: shop, no: home garage grocery work diy build}
          awl: {tier: 4, yes: hold sharp, probably: plastic textile sew, maybe: pocket old, probably_not: home danger, no: bread grocery}
          ice pick: {tier: 4, yes: hold blade, probably: kitchen sharp cold foodish hit, maybe: pocket wood art, no: bread diy build}
          letter opener: {tier: 4, yes: pocket hold office long sharp blade danger desk withpaper mail cut, probably: weapon war, maybe: garage school red work diy build, probably_not: tiny guard, no: bread}
      power tools:
        yes: tool machine bread handle moving engine sound loud danger
        probably: plastic buttons electric plug
        maybe: hold pricey modern
        probably_not: heavy
        no: grocery old
        members:
          drill: {tier: 2, aliases: [power drill], yes: spin screws, probably: hold home sharp battery, maybe: gadget appliance bread holes dig}
          chainsaw: {tier: 2, yes: outdoors sharp blade cut, probably: heavy forest scary, maybe: weapon long electric war guard build gardening, probably_not: home indoors plug}
          circular saw: {tier: 4, aliases: [power saw], yes: round sharp blade spin cut, probably_not: home}
          sander: {tier: 4, aliases: [grinder], yes: rough smooths, probably: hold spin, probably_not: home}
          jackhammer: {tier: 3, yes: heavy outdoors street work hit dig, probably: lift long, maybe: plug, probably_not: garage, no: hold home indoors}
          lathe: {tier: 4, yes: heavy spin smooths, probably: indoors fixed cut, maybe: big floor attached, probably_not: lift, no: hold home handle}
          blowtorch: {tier: 3, aliases: [welding torch], yes: hot light fire glow heats, probably: hold tube, maybe: machine weapon bread round sound loud war guard, probably_not: home moving electric plug, no: heavy engine}
          soldering iron: {tier: 4, aliases: [glue gun], yes: hold hot glow heats fasten, probably: long, maybe: machine pocket art, probably_not: home moving pricey, no: bread heavy engine sound loud}
          generator: {tier: 3, yes: heavy electric power, probably: lift outdoors square emergency, maybe: tool handle words, probably_not: home diy guard build, no: hold plug}
          nail gun: {tier: 4, yes: shoot screws, probably: hold sharp battery, maybe: gadget appliance bread holes dig, probably_not: home}
      hardware:
        yes: pocket hold
        probably: home grey
        maybe: work
        probably_not: tool tiny carry
        no: bread
        members:
          nail: {tier: 2, yes: metal long sharp fasten screws, probably: tiny attached many hit, maybe: wall danger, probably_not: fixed}
          screw: {tier: 2, yes: metal twist fasten screws, probably: tiny attached long sharp many, maybe: part round rough old, probably_not: fixed}
          bolt: {tier: 2, yes: metal twist fasten screws, probably: attached long many, maybe: part tiny round old, probably_not: fixed}
          "nut (for a bolt)": {tier: 3, aliases: ["washer (for a bolt)"], yes: tiny metal ring holes twist fasten screws, probably: attached round many, maybe: part old, probably_not: fixed}
          hook: {tier: 2, yes: metal curved support, probably: wall hangs attached diy, maybe: kitchen bathroom garage sharp build fasten, probably_not: fixed}
          hinge: {tier: 2, yes: part attached metal folds opens moving fasten, probably: buildpart indoors fixed flat screws, maybe: sound diy, probably_not: garage school office}
          doorknob: {tier: 2, aliases: [door handle, handle, knob], yes: buildpart part home attached round handle daily twist, probably: indoors fixed moving locks, maybe: pocket lift kitchen bathroom bedroom living office yellow, probably_not: garage school diy guard build, no: tiny carry work}
          latch: {tier: 3, aliases: [door bolt], yes: part attached opens moving fasten locks, probably: buildpart fixed protect, maybe: guard, probably_not: garage school office diy build, no: work}
          spring: {tier: 2, aliases: [coil], yes: metal bend stretch round, probably: part attached jump, maybe: home garage tube ring hollow sound diy build, probably_not: fixed}
          gear: {tier: 2, aliases: [cog], yes: part attached metal round spin, probably: flat moving, maybe: machine pocket garage rough diy build, probably_not: home fixed sound, no: tiny grocery carry}
          pulley: {tier: 3, yes: round strings moving spin cargo, probably: tool machine hold hangs attached wheels, maybe: bread diy, probably_not: home fixed, no: tiny pocket grocery carry}
          valve: {tier: 3, yes: part attached opens moving twist, probably: round useswater, maybe: pocket home kitchen handle diy, probably_not: fixed old, no: tiny carry}
          chain: {tier: 2, yes: bread metal long fasten, probably: hold attached bend round ring, maybe: wear heavy home holes sound diy guard build locks, no: tiny pocket carry}
          rope: {tier: 2, yes: bread bend long strings fasten, probably: hold rough brown diy, maybe: material tool home garage hangs attached cloth soft folds transport sport build camp boats, probably_not: heavy big leisure, no: tiny pocket metal hard shiny grey carry}
          string: {tier: 2, aliases: [twine, cord], yes: soft bend long strings fasten, probably: indoors white, maybe: material kitchen office cloth diy art, probably_not: garage work build, no: metal hard shiny grey}
          wire: {tier: 2, yes: metal bend long, probably: hold electric power, maybe: material pocket bread office hard old fasten, no: tiny carry}
          pipe: {tier: 2, aliases: [tube], yes: bread round long tube hollow, probably: lift under diy useswater, maybe: buildpart part heavy kitchen bathroom fixed attached plastic holdliquid, probably_not: big, no: tiny pocket hold grocery carry}
          pole: {tier: 3, aliases: [rod, stake], yes: bread round long, probably: lift big outdoors tube tall build support, maybe: heavy wood diy, probably_not: home garage, no: tiny pocket hold grocery carry}
          peg: {tier: 4, aliases: [dowel], yes: wood fasten, probably: long tube brown, maybe: home round, no: metal shiny grey}
          wedge: {tier: 4, aliases: [doorstop], yes: support, probably: indoors floor wood, maybe: pocket rubber sharp, probably_not: kitchen garage metal diy build, no: tiny shiny grey carry}
          magnet: {tier: 2, probably: indoors kitchen school attached sticky science fasten, maybe: tool toy office grocery curved black fun, probably_not: garage fixed leisure diy build}
          ladder: {tier: 2, aliases: [stepladder], yes: bread long tall stand steps, probably: tool lift big outdoors garage floor diy, maybe: heavy wood folds legs, no: tiny pocket hold grocery carry}
          toolbox: {tier: 2, aliases: [toolkit], yes: container bread square handle opens lid, probably: heavy hollow, maybe: tool hold floor plastic red, probably_not: grey moving old, no: tiny pocket grocery carry}
          sandpaper: {tier: 3, yes: paper flat rough disposable desk smooths, probably: bend square brown, maybe: tool pocket hard, probably_not: old withpaper, no: tiny metal shiny grey carry}
          duct tape: {tier: 2, yes: bend round ring sticky grey modern fasten, probably: plastic disposable build, maybe: tool pocket hard long flat, no: tiny metal shiny carry old}
          paint: {tier: 2, yes: liquid wet anycolor art, probably: lift indoors garage wall attached smell bright pretty cover bottle, maybe: material hold school fixed sticky, probably_not: pocket bread heavy big withpaper, no: grocery metal hard shiny grey carry}
          tarp: {tier: 3, aliases: [tarpaulin], yes: bread bend folds flat square rain cover protect, probably: lift outdoors plastic blue camp, maybe: heavy big home cloth soft diy guard, probably_not: moving build, no: tiny pocket hold grocery metal hard shiny grey carry}
          net: {tier: 2, yes: bread bend holes strings net, probably: lift outdoors water clear leisure sport, maybe: tool big sea soft square white fun transport boats, probably_not: home garage, no: tiny pocket hold grocery metal hard shiny grey carry diy build}
          trap: {tier: 4, aliases: [bear trap, snare], yes: bread outdoors forest sharp opens moving danger foranimals, probably: guard, maybe: tool weapon hold sound war, probably_not: heavy garage, no: tiny pocket home indoors grocery carry diy build}
          pallet: {tier: 3, yes: bread wood flat square brown work support cargo, probably: lift heavy floor, probably_not: diy build, no: tiny pocket hold home grocery metal shiny grey carry old}
          traffic cone: {tier: 3, yes: bread outdoors street plastic hollow orange modern transport road cars, probably: round sharp bright guard protect, maybe: hold stripes diy build, probably_not: heavy garage shop, no: tiny pocket home indoors grocery metal shiny grey carry old}
          knot: {tier: 3, yes: soft bend strings fasten, probably: part indoors attached round white boats, maybe: cloth art, probably_not: garage fixed shop long work diy transport build, no: grocery metal hard shiny grey}
          lasso: {tier: 3, aliases: [noose], yes: bread bend long ring strings foranimals throw fasten, probably: hold farm round rough brown namerica usa, maybe: tool hangs attached cloth soft leisure sport, probably_not: weapon heavy guard, no: tiny pocket home grocery metal hard shiny grey carry diy build}
          spike: {tier: 4, yes: metal long sharp danger, probably: hold many hit, maybe: weapon bread war transport guard fasten rails, probably_not: wall attached, no: tiny pocket home grocery carry}
          bracket: {tier: 4, yes: metal support screws, probably: wall attached flat build, maybe: garage fasten, probably_not: fixed curved sharp}
          nozzle: {tier: 4, aliases: [spout], yes: part attached hollow squirt, probably: round tube useswater, maybe: pocket home kitchen, probably_not: fixed opens moving old twist, no: tiny carry}
          dial: {tier: 4, yes: part attached moving words twist, probably: indoors plastic gauge measure, maybe: home kitchen metal round shiny electric diy, probably_not: fixed old}
          pendulum: {tier: 4, yes: part hangs attached metal round moving time, probably: long science, maybe: machine pocket garage, probably_not: home fixed flat diy gauge build, no: tiny grocery carry}
          bungee cord: {tier: 4, yes: bread bend stretch long strings fasten, probably: hold rubber curved rough cars, maybe: tool home garage hangs attached cloth soft leisure diy sport build camp boats, probably_not: heavy big transport, no: tiny pocket metal hard shiny grey carry}
      garden tools:
        yes: tool bread outdoors garden long handle gardening
        probably: lift farm wood
        maybe: heavy work
        probably_not: indoors build
        no: hold grocery
        members:
          shovel: {tier: 2, aliases: [spade], yes: dig, probably: home flat, maybe: hold sharp winter build}
          rake: {tier: 2, yes: push, probably: home clean autumn, maybe: hold sharp spiky hygiene, probably_not: heavy school office}
          hoe: {tier: 2, yes: farm dig, probably: sharp blade, maybe: hold, probably_not: heavy}
          pitchfork: {tier: 2, yes: farm sharp, probably: danger, maybe: hold, probably_not: weapon heavy home guard}
          scythe: {tier: 3, yes: farm curved sharp blade danger cut, probably: past, maybe: weapon war death guard, no: home}
          shears: {tier: 3, aliases: [hedge clippers, secateurs], yes: lift sharp opens blade moving cut, probably: hold danger, maybe: bread long, probably_not: weapon grocery wood guard, no: heavy}
          wheelbarrow: {tier: 2, yes: wheels moving push cargo, probably: container heavy hollow, maybe: vehicle lift legs transport ride build, probably_not: big, no: wood long}
          lawn mower: {tier: 2, aliases: [mower], yes: machine wheels blade moving engine sound loud cut push, probably: heavy home sharp danger pricey, maybe: vehicle appliance green electric summer transport sit ride, probably_not: lift big, no: wood long old}
          leaf blower: {tier: 3, yes: machine lift plastic moving engine sound loud modern windy, probably: electric clean autumn, maybe: hold hygiene, probably_not: heavy farm metal, no: wood shiny old}
          hose: {tier: 2, aliases: [garden hose], yes: rubber bend tube hollow useswater squirt, probably: home garage attached green, maybe: tool hold big fixed hard round wet holdliquid, probably_not: sound, no: metal wood shiny handle old}
          watering can: {tier: 2, yes: container lift hollow useswater, probably: hold plastic holdliquid, maybe: tool metal holes shiny green squirt, probably_not: heavy grocery, no: wood long}
          sprinkler: {tier: 3, yes: lift wet useswater squirt, probably: hold plastic moving spin summer, maybe: tool bread sound, probably_not: grocery, no: heavy wood long handle old}
          plow: {tier: 3, aliases: [plough], yes: heavy big farm blade push dig, probably: sharp work, maybe: machine long ride, probably_not: garage garden handle, no: lift home}
          weather vane: {tier: 3, yes: lift overhead spin windy, probably: buildpart fixed attached pretty gauge measure, maybe: hold, probably_not: tool heavy home garden diy, no: garage wood long handle work gardening}
          hand truck: {tier: 4, aliases: [dolly], yes: wheels moving push twowheels cargo, probably: heavy hollow work, maybe: vehicle lift legs diy transport ride build, probably_not: big, no: garden farm wood long gardening}
          sickle: {tier: 4, yes: hold lift farm curved sharp blade danger cut, probably: past, maybe: weapon bread war guard, no: heavy home long}
  school and office things:
    yes: manmade touch hold lift indoors school office shop
    probably: home
    maybe: pocket work
    probably_not: outdoors grocery
    members:
      writing things:
        yes: hard long desk write withpaper
        probably: pocket table tube anycolor
        maybe: tool grocery round art
        probably_not: carry
        members:
          pen: {tier: 1, aliases: [ballpoint pen], yes: pocket home plastic daily ink, probably: tool carry old, maybe: kitchen metal sharp shiny blue black opens lid buttons disposable, probably_not: art}
          pencil: {tier: 1, yes: home wood, probably: tool sharp yellow daily old art, maybe: anycolor carry disposable}
          colored pencil: {tier: 4, yes: home wood anycolor bright art, probably: sharp many fun kids old, maybe: carry disposable, probably_not: office daily leisure}
          crayon: {tier: 2, yes: pocket anycolor bright fun kids art, probably: hard fragile many melt, maybe: toy leisure, probably_not: tool office, no: work}
          marker: {tier: 2, aliases: [felt-tip pen], yes: plastic opens lid modern ink, probably: smell bright art, probably_not: moving}
          highlighter: {tier: 2, yes: plastic bright yellow opens lid modern ink, maybe: read, probably_not: moving art}
          chalk: {tier: 2, yes: pocket powder white old disposable, probably: fragile kids, maybe: toy stone anycolor fun leisure, probably_not: tool tiny home office table sound, no: withpaper}
          fountain pen: {tier: 4, yes: sharp opens lid ink, probably: metal pricey, maybe: shiny black old, probably_not: home grocery moving art}
          quill: {tier: 3, yes: sharp old past feathers ink, probably: fromanimal soft white, maybe: manmade, probably_not: shop hard tube anycolor, no: home school office grocery round carry}
          ink: {tier: 3, aliases: [inkwell], yes: pocket liquid wet old bottle ink, probably: black, maybe: blue, probably_not: tool tiny grocery, no: hard round long tube}
      desk things:
        yes: hard desk withpaper
        probably: table
        maybe: tool grocery
        members:
          eraser: {tier: 2, yes: pocket rubber, probably: soft square anycolor pink write, maybe: hard bend clean art, probably_not: tiny carry}
          pencil sharpener: {tier: 2, aliases: [sharpener], yes: pocket holes blade twist, probably: tool plastic sharp anycolor write cut, maybe: metal shiny, probably_not: tiny electric carry withpaper}
          ruler: {tier: 2, yes: long flat words old gauge measure, probably: tool hold wood plastic square, maybe: desk diy write build, probably_not: bread, no: pocket}
          protractor: {tier: 3, aliases: [set square], yes: plastic flat clear words gauge measure, probably: tool curved science, maybe: home, probably_not: office table}
          drawing compass: {tier: 4, yes: metal sharp old write, probably: tool pocket shiny legs spin gauge measure, maybe: home long, probably_not: office carry}
          scissors: {tier: 1, yes: tool home metal sharp handle opens blade moving old cut, probably: kitchen shiny grey pair danger art, maybe: bathroom plastic holes desk diy textile hair sew build, probably_not: weapon table sound guard}
          stapler: {tier: 2, yes: moving fasten, probably: tool metal plastic shiny opens work, maybe: machine black handle sound diy build}
          staple: {tier: 3, yes: tiny pocket metal sharp grey many disposable fasten, probably: shiny, probably_not: tool table carry}
          paper clip: {tier: 2, yes: pocket metal bend grey fasten, probably: curved shiny many, maybe: tiny flat, probably_not: carry}
          thumbtack: {tier: 2, aliases: [drawing pin, pushpin, tack], yes: tiny pocket metal sharp fasten, probably: wall attached round shiny many, maybe: plastic anycolor danger diy build, probably_not: table fixed carry}
          hole punch: {tier: 3, yes: tool metal holes moving, probably: shiny work cut, maybe: home sound}
          rubber band: {tier: 2, aliases: [elastic band], yes: pocket rubber bend stretch ring fasten, probably: soft round anycolor, maybe: kitchen long brown, probably_not: tool tiny table carry desk withpaper, no: hard}
          tape: {tier: 2, aliases: [sticky tape, Scotch tape], yes: home bend round ring clear sticky fasten, probably: plastic modern disposable, maybe: kitchen hard long flat desk diy art build}
          glue: {tier: 2, yes: home sticky wet old fasten, probably: liquid white disposable diy art build bottle, maybe: smell opens lid desk, probably_not: tool, no: hard}
          pencil case: {tier: 3, yes: opens, probably: container cloth soft bend anycolor carry kids write zip, maybe: bag plastic hard long square hollow, probably_not: office moving, no: tool withpaper}
          clipboard: {tier: 3, yes: flat square fasten, probably: hold wood work write, maybe: bread school plastic carry, probably_not: home, no: pocket}
          rubber stamp: {tier: 3, yes: pocket rubber ink, probably: wood handle words work, maybe: write art mail, probably_not: tiny home carry}
          paperweight: {tier: 3, probably: glass round shiny fragile pretty, maybe: heavy, probably_not: home school, no: tool grocery}
          calculator: {tier: 2, yes: gadget plastic square buttons screen words electric battery modern measure, probably: tool office flat science, maybe: machine black money desk gauge computer, probably_not: fragile moving, no: withpaper}
          abacus: {tier: 3, yes: wood square moving old measure, probably: hold past asia, maybe: toy bread fun leisure gauge, probably_not: home, no: pocket office grocery desk withpaper}
          globe: {tier: 2, yes: bread round words spin old, probably: plastic bright blue pictures pretty travel learn, maybe: hold home office transport, probably_not: tool heavy, no: pocket grocery desk withpaper}
          typewriter: {tier: 2, yes: machine bread metal buttons moving words loud past write ink, probably: heavy shiny sound work, maybe: hold black electric, probably_not: home school, no: pocket grocery}
          paper shredder: {tier: 3, aliases: [shredder], yes: machine bread blade electric plug sound loud modern cut waste, probably: floor plastic square sharp moving work, maybe: hold engine, probably_not: heavy home school table, no: pocket grocery}
          blackboard: {tier: 2, aliases: [chalkboard], yes: bread wall attached flat square write learn, probably: heavy big black words, maybe: fixed wood green, probably_not: lift office, no: pocket hold home table grocery withpaper}
          whiteboard: {tier: 3, yes: bread wall attached flat square white modern write learn, probably: heavy big plastic shiny words work, maybe: fixed, probably_not: lift, no: pocket hold home table grocery withpaper}
          bulletin board: {tier: 3, aliases: [noticeboard, corkboard], yes: bread wall hangs attached flat square, probably: lift wood brown words talk, maybe: heavy fixed read, probably_not: tool home, no: pocket hold table grocery}
          easel: {tier: 3, yes: bread wood legs old art support, probably: lift floor folds tall, maybe: heavy school, probably_not: home moving, no: pocket hold office table grocery}
          palette: {tier: 3, yes: flat old art, probably: hold wood holes bright, maybe: bread round, probably_not: home table, no: pocket office grocery desk withpaper}
          bookend: {tier: 3, yes: pair books support, probably: living pretty, maybe: heavy metal wood shiny old, probably_not: home school glass round, no: tool grocery withpaper}
          music stand: {tier: 4, yes: bread metal legs old leisure music support, probably: lift floor folds tall shiny black orchestra, maybe: heavy school fun, probably_not: home moving, no: pocket hold office table grocery}
          stencil: {tier: 4, yes: plastic flat holes write art, probably: tool, maybe: home clear words, probably_not: office table curved}
          tape dispenser: {tier: 4, yes: plastic sticky moving fasten, probably: tool opens work cut, maybe: machine black handle sound diy build, probably_not: metal}
          yardstick: {tier: 4, yes: bread wood long flat words old gauge measure, probably: tool hold square, maybe: diy write build, no: pocket}
      paper things:
        yes: paper flat square words desk
        probably: bend white read
        maybe: folds old
        probably_not: withpaper
        members:
          paper: {tier: 1, aliases: [sheet of paper, page], yes: home folds white old write withpaper, probably: material hold fromplant fragile daily disposable art, maybe: table grocery books, probably_not: bread moving words read, no: pocket}
          books:
            yes: opens old read books pages
            probably: hold bedroom living anycolor
            maybe: table hard bend white pictures
            probably_not: bread folds moving
            no: pocket
            members:
              book: {tier: 1, aliases: [novel], yes: home, probably: fun, maybe: daily carry, probably_not: leisure learn}
              dictionary: {tier: 2, aliases: [encyclopedia], yes: learn, probably: heavy, maybe: home, probably_not: daily, no: pictures}
              Bible: {tier: 2, yes: religion christian, maybe: home leather black carry learn, probably_not: school anycolor pictures daily, no: office work}
              textbook: {tier: 4, yes: learn, probably: pictures science, maybe: heavy home daily carry, probably_not: office old}
              cookbook: {tier: 4, yes: home kitchen foodish cook, probably: pictures, maybe: fun learn, probably_not: school daily glow, no: bedroom office work}
              atlas: {tier: 4, yes: pictures travel learn, maybe: transport, probably_not: home daily, no: grocery}
              notebook: {tier: 2, aliases: [notepad, exercise book], yes: write, probably: carry withpaper, maybe: grocery words daily old read books, no: pictures}
              diary: {tier: 2, aliases: [journal], yes: bedroom write, probably: carry withpaper books time, maybe: daily old read locks, probably_not: school office work guard gauge, no: pictures}
              magazine: {tier: 2, yes: bend pictures, probably: grocery folds shiny bright fun, maybe: disposable books talk, probably_not: school leisure, no: hard work old}
              comic book: {tier: 2, aliases: [comic], yes: bend bright pictures fun cartoon, probably: kids modern, maybe: home, probably_not: school leisure, no: office hard work old}
              newspaper: {tier: 2, yes: bend folds disposable talk, probably: grocery grey pictures politics, maybe: black daily old, probably_not: school books, no: hard anycolor}
              photo album: {tier: 3, aliases: [scrapbook], yes: pictures camera, maybe: words, probably_not: gauge read, no: school office work old}
              brochure: {tier: 3, aliases: [leaflet, pamphlet, catalog, flyer], yes: hold bend folds disposable, probably: pictures, maybe: pocket talk, probably_not: bedroom shop books pages, no: bread grocery hard old}
              manual: {tier: 4, aliases: [instruction book], yes: learn, probably: pictures science diy build, maybe: heavy daily carry, probably_not: office old, no: school hard}
          sheets and cards:
            members:
              "letter (in the mail)": {tier: 3, aliases: [mail], yes: folds old write read talk mail, probably: withpaper, maybe: shop opens, probably_not: school moving, no: grocery}
              envelope: {tier: 2, yes: folds opens withpaper mail, probably: container sticky disposable, maybe: school grocery hollow words talk, probably_not: moving read}
              postage stamp: {tier: 2, aliases: [stamp], yes: pocket sticky pictures mail, probably: attached anycolor disposable, maybe: tiny money talk, probably_not: school fixed white carry read, no: old}
              postcard: {tier: 2, yes: pictures travel talk mail, probably: bright write, maybe: home office transport, probably_not: white, no: school work old}
              greeting card: {tier: 2, aliases: [birthday card, card], yes: folds opens pictures holiday talk, probably: grocery anycolor write mail, maybe: office, probably_not: school white moving old, no: work}
              map: {tier: 2, yes: folds pictures old travel, probably: hold bright, maybe: tool bread home outdoors office wall attached carry transport gauge see camp, probably_not: white moving, no: pocket}
              calendar: {tier: 2, yes: old time, probably: hold wall hangs square pictures daily pages, maybe: bread kitchen attached opens gauge measure, no: pocket}
              ticket: {tier: 2, yes: pocket disposable, probably: show travel, maybe: outdoors pictures carry fun money transport, probably_not: tiny home school office old, no: grocery work}
              receipt: {tier: 3, aliases: [bill], yes: pocket folds disposable money ink, maybe: carry, probably_not: tiny school shop moving old, no: grocery}
              passport: {tier: 2, yes: pocket opens pictures travel pages official, probably: carry politics, maybe: blue transport books planes, probably_not: tiny moving old, no: school office shop grocery white work}
              driver's license: {tier: 3, aliases: [ID card], yes: pocket plastic pictures carry transport cars official, probably: hard law desk, maybe: daily guard, probably_not: tiny, no: school office shop grocery paper bend folds work old}
              certificate: {tier: 4, aliases: [diploma], yes: official, probably: hold wall learn, maybe: bread hangs attached pretty, no: pocket shop grocery}
              contract: {tier: 4, aliases: [document], yes: official, probably: hold work law write pages, maybe: bread, probably_not: school guard, no: pocket shop grocery}
              menu: {tier: 2, yes: foodish withfood, probably: hold table opens dine, maybe: bread pictures, probably_not: moving old, no: pocket home school office shop grocery}
              sticker: {tier: 2, aliases: [label, tag], yes: pocket sticky anycolor, probably: bright pictures fun kids modern pretty, maybe: toy office attached words leisure, probably_not: tiny white carry read, no: old}
              sticky note: {tier: 3, aliases: [Post-it], yes: pocket sticky yellow modern disposable write, probably: bright talk, maybe: words read, probably_not: tiny carry, no: white old}
              business card: {tier: 4, yes: pocket work, probably: carry, maybe: talk, probably_not: tiny home shop, no: school grocery old}
              bookmark: {tier: 2, yes: long books, probably: bedroom anycolor, maybe: office words pictures, probably_not: white read, no: work}
              folder: {tier: 2, aliases: [binder, file], yes: folds opens withpaper, probably: container hold anycolor work, maybe: bread plastic hard hollow carry, probably_not: white moving words, no: pocket old read}
              scroll: {tier: 3, yes: tube old past, probably: hold write, maybe: bread round flat square brown religion, probably_not: shop white, no: pocket home school office grocery work}
              blueprint: {tier: 4, aliases: [chart, diagram], yes: bread blue work diy build, probably: pictures, maybe: hold, probably_not: heavy school shop, no: pocket home grocery white old}
              sheet music: {tier: 4, yes: leisure music, probably: hold orchestra, maybe: bread fun, probably_not: home office, no: pocket grocery work}
              wrapping paper: {tier: 3, yes: bread folds anycolor bright disposable pretty holiday cover, probably: grocery winter christmas, maybe: hold, probably_not: heavy moving words old, no: pocket school office white work read}
              ballot: {tier: 4, yes: pocket folds politics ink, probably: write official, maybe: carry, probably_not: tiny school moving old disposable, no: home shop grocery}
              barcode: {tier: 4, yes: pocket black white stripes modern, probably: part attached computer, maybe: office sticky, probably_not: tiny fixed pictures carry read, no: old}
              flashcard: {tier: 4, yes: pictures learn, probably: bright write, maybe: home office, probably_not: white, no: work old}
          homework: {tier: 4, aliases: [worksheet, test], yes: home folds white kids old write withpaper read learn, probably: hold fromplant fragile daily disposable, maybe: table books, probably_not: bread shop moving art, no: pocket office grocery}
  sewing things:
    yes: manmade touch pocket hold lift shop old textile sew
    probably: home indoors art
    maybe: women
    probably_not: tiny outdoors grocery carry withpaper
    members:
      needle: {tier: 2, aliases: [sewing needle], yes: metal hard long sharp grey, probably: tool shiny, maybe: tiny medical holes danger hygiene diy build}
      pin: {tier: 2, yes: long sharp grey fasten, probably: tiny metal hard shiny many, maybe: danger diy build, probably_not: tool}
      safety pin: {tier: 3, yes: metal hard sharp grey opens fasten, probably: shiny, maybe: tiny school grocery long, probably_not: tool moving art, no: old withpaper}
      thread: {tier: 2, yes: soft bend long anycolor strings, probably: cloth fasten, maybe: material diy}
      yarn: {tier: 2, aliases: [ball of wool], yes: wool soft bend long anycolor strings, probably: round, maybe: material pocket home cloth fromanimal warm, no: tiny carry}
      thimble: {tier: 3, yes: metal hard hollow protect hands, probably: round shiny grey, maybe: wear tool tiny home guard}
      knitting needle: {tier: 3, aliases: [crochet hook], yes: long pair, probably: tool hold metal wool hard sharp shiny, maybe: bread home grey, no: tiny pocket carry}
      spool: {tier: 3, aliases: [bobbin, reel], yes: round tube spin, probably: wood hard strings, maybe: home plastic holes}
      loom: {tier: 3, aliases: [spinning wheel], yes: machine bread wood hard strings moving, probably: tool heavy wool work past, maybe: big floor sound, probably_not: lift shop, no: tiny pocket hold home grocery carry}
      ribbon: {tier: 2, aliases: [bow], yes: cloth soft bend long flat anycolor pretty, probably: bright strings holiday textile fasten, maybe: material wear folds shiny hair sew}
      bead: {tier: 3, yes: tiny hard round holes anycolor many pretty jewel, probably: plastic shiny, maybe: toy home school glass fragile fun leisure textile sew}
      glitter: {tier: 3, aliases: [sequin], yes: tiny shiny anycolor bright many modern pretty, probably: powder kids, maybe: home hard, probably_not: textile sew, no: old}
      tassel: {tier: 4, aliases: [fringe, pom-pom], yes: hangs attached cloth soft bend anycolor pretty, probably: part bright strings, maybe: wear shiny textile sew, probably_not: home long flat holiday hair, no: grocery}
      pincushion: {tier: 4, yes: cloth soft bend protect, probably: round red grey, maybe: pocket home, probably_not: guard, no: tiny carry}
  medical things:
    yes: manmade touch hold lift medical hygiene
    probably: indoors
    maybe: pocket home shop work
    probably_not: outdoors
    members:
      pill: {tier: 2, aliases: ["tablet (medicine)", capsule, vitamin, aspirin], yes: tiny pocket shop hard disposable mouth, probably: home bathroom grocery round white many bottle, maybe: kitchen anycolor danger daily old bitter, probably_not: food carry foodish, no: work}
      medicine: {tier: 3, aliases: [cough syrup], yes: shop old disposable mouth bottle, probably: home bathroom grocery liquid words, maybe: wet danger bitter, probably_not: food foodish, no: work}
      bandage: {tier: 2, aliases: [Band-Aid, adhesive plaster, bandaid, gauze], yes: pocket grocery bend flat disposable cover protect wound, probably: home soft sticky old guard emergency blood, maybe: wear bathroom cloth white, probably_not: tiny carry, no: work}
      cast: {tier: 3, aliases: [plaster cast, splint], yes: wear bread hard white cover bone wound, probably: hollow support protect hands, maybe: hold old onlegs, probably_not: heavy guard, no: pocket home shop work}
      sling: {tier: 4, yes: wear cloth soft bend old support hands wound, probably: hold white neck, maybe: bread textile, no: pocket home work}
      first aid kit: {tier: 3, yes: container shop opens guard emergency wound, probably: hold home bathroom school hard square red camp, maybe: bread office plastic hollow, probably_not: grocery moving, no: pocket}
      syringe: {tier: 2, aliases: [injection, vaccine], yes: plastic long tube sharp clear disposable squirt, probably: tool pocket hard scary work holdliquid blood, maybe: container metal round hollow shiny words danger, probably_not: carry, no: home}
      stethoscope: {tier: 2, yes: bend long work neck hearing, probably: wear tool hold metal rubber hard shiny, maybe: bread round tube black breathe, no: pocket home}
      thermometer: {tier: 2, yes: shop long words gauge measure, probably: tool pocket home bathroom glass hard shiny fragile mouth, maybe: gadget kitchen grocery plastic round tube hot screen electric battery science holdliquid, probably_not: carry}
      scalpel: {tier: 3, yes: tool metal hard long sharp grey handle blade danger work cut, probably: pocket shiny blood, maybe: weapon old war guard, probably_not: carry, no: home}
      crutch: {tier: 2, aliases: [crutches], yes: bread long handle old support wound walkaid, probably: lift metal hard tall shiny pair, maybe: hold, probably_not: home, no: pocket work}
      cane: {tier: 2, aliases: [walking stick], yes: bread shop wood hard long old support elderly walkaid, probably: hold curved handle carry, maybe: outdoors medical brown, probably_not: heavy grocery, no: pocket work}
      walker: {tier: 4, aliases: [walking frame], yes: bread metal hard legs four handle support elderly walkaid, probably: lift shiny grey push, maybe: heavy, probably_not: home, no: pocket hold work}
      wheelchair: {tier: 2, yes: bread wheels moving sit push walkaid, probably: lift heavy metal hard shiny handle ride, maybe: vehicle outdoors floor folds electric pricey transport twowheels, probably_not: home, no: pocket hold work}
      stretcher: {tier: 3, aliases: [gurney], yes: bread long flat handle work emergency wound, probably: heavy big metal hard shiny wheels push, maybe: floor cloth soft bend moving guard ride, probably_not: lift shop, no: pocket hold home}
      X-ray machine: {tier: 4, aliases: [X-ray], yes: machine gadget bread heavy big metal hard pictures electric work pricey gauge see bone wound, probably: shiny science, maybe: floor moving camera inside, probably_not: fragile, no: pocket hold lift home shop}
      hearing aid: {tier: 3, yes: wear gadget pocket plastic electric battery modern head hearing elderly, probably: hard sound pricey, maybe: tiny, probably_not: home fragile carry, no: work}
      inhaler: {tier: 3, yes: pocket plastic carry modern squirt mouth breathe, probably: hard emergency, maybe: round tube guard, probably_not: tiny home, no: work}
      braces: {tier: 3, yes: wear pocket metal hard mouth head, probably: shiny grey kids pricey fasten, probably_not: tiny carry, no: home shop work}
      dentures: {tier: 3, aliases: [false teeth], yes: wear pocket hard mouth head elderly, probably: bathroom pink white digest, probably_not: tiny home shop carry, no: work}
      face mask: {tier: 3, aliases: [surgical mask], yes: wear pocket shop cloth soft bend disposable cover protect head breathe, probably: flat blue strap guard, maybe: clothing paper desk textile, probably_not: tiny grocery carry}
      pacemaker: {tier: 4, yes: gadget pocket metal plastic hard electric battery modern torso internal blood elderly, probably: shiny pricey, probably_not: tiny home fragile carry, no: shop work}
      forceps: {tier: 4, yes: tool metal hard long grey handle danger work grips, probably: pocket shiny moving blood, maybe: weapon old war guard, probably_not: carry, no: home}
      defibrillator: {tier: 4, yes: machine gadget bread metal hard electric work pricey guard emergency bone wound, probably: shiny battery science, maybe: hold moving camera inside, probably_not: heavy fragile, no: pocket home shop}
  science things:
    yes: manmade touch lift hard science
    probably: tool hold indoors school work
    maybe: bread office shop
    probably_not: outdoors
    members:
      microscope: {tier: 2, yes: bread gauge see lens, probably: table metal shiny pricey eyes, maybe: machine hold medical moving electric old hygiene, probably_not: heavy}
      telescope: {tier: 2, yes: bread space shop long tube gauge see lens, probably: lift outdoors metal shiny pricey old night eyes, maybe: heavy indoors school glass round fragile legs work, no: hold office}
      binoculars: {tier: 2, yes: outdoors shop gauge see eyes lens, probably: plastic black strap camp, maybe: home metal glass round tube shiny fragile pair, probably_not: wear indoors grocery work science, no: school office}
      magnifying glass: {tier: 2, yes: hold shop glass round clear handle old gauge see lens, probably: flat shiny fragile eyes, maybe: pocket home law desk guard read, probably_not: grocery work, no: bread}
      lens: {tier: 3, aliases: [prism], yes: pocket hold glass round clear old gauge see lens, probably: part attached curved shiny fragile camera eyes, probably_not: tiny fixed carry, no: bread}
      test tube: {tier: 2, yes: container hold glass long tube hollow clear holdliquid, probably: pocket shiny fragile, maybe: tool medical round hygiene, probably_not: carry, no: bread}
      beaker: {tier: 3, aliases: [lab flask], yes: container hold glass hollow clear gauge holdliquid measure, probably: tube shiny fragile words, maybe: tool pocket round, no: bread}
      Bunsen burner: {tier: 4, yes: metal hot fire glow heats, probably: table tube shiny danger, maybe: round light}
      compass: {tier: 2, yes: pocket hold outdoors shop round words old travel camp, probably: metal flat shiny moving carry gauge measure boats, maybe: spin science, probably_not: tiny indoors school work transport, no: bread office}
      barometer: {tier: 4, aliases: [gauge, meter], yes: hold round words gauge measure, probably: wall attached metal shiny moving, maybe: pocket glass fragile weather, probably_not: school fixed, no: bread office}
      metal detector: {tier: 3, yes: gadget bread outdoors beach shop long handle electric battery sound modern, probably: lift metal shiny, maybe: machine heavy words, probably_not: fragile work science, no: hold indoors school office}
      periscope: {tier: 4, yes: bread outdoors metal long tube gauge see eyes boats lens, probably: lift water shiny black war guard, maybe: heavy glass round fragile transport, probably_not: indoors shop plastic electric work science, no: hold school office}
      dropper: {tier: 4, aliases: [pipette], yes: hold glass long tube hollow clear holdliquid squirt, probably: pocket medical plastic rubber shiny fragile hygiene, maybe: round, probably_not: container carry, no: bread}
      petri dish: {tier: 4, yes: container hold glass round flat hollow clear opens lid, probably: pocket plastic shiny fragile, maybe: tool medical hygiene, probably_not: moving carry holdliquid, no: bread}
      vial: {tier: 4, yes: container pocket hold glass tube hollow clear opens lid holdliquid, probably: medical shiny fragile hygiene, maybe: tool round, probably_not: tiny moving carry, no: bread}
  weapons:
    yes: manmade weapon touch bread lift hard danger war guard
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
          rifle: {tier: 2, yes: long, probably: outdoors forest, maybe: heavy wood strap leisure sport}
          shotgun: {tier: 3, yes: long, probably: outdoors pair, maybe: heavy farm wood strap war leisure sport}
          machine gun: {tier: 3, yes: machine long fast, probably: heavy outdoors, maybe: strap, probably_not: shop wood, no: old}
          cannon: {tier: 2, yes: heavy big outdoors long tube hollow old past explodes, probably: wheels boats, maybe: round gun, probably_not: transport, no: hold lift indoors shop handle}
          taser: {tier: 4, aliases: [stun gun], yes: gadget hold plastic electric battery modern law, probably: protect, maybe: pocket sound, probably_not: metal fragile loud war, no: bread heavy shiny old death}
          musket: {tier: 4, yes: wood long old past, probably: outdoors, maybe: heavy strap, probably_not: forest, no: shop}
          bazooka: {tier: 4, aliases: [rocket launcher], yes: long tube hollow fast explodes, probably: heavy outdoors green, maybe: round strap, probably_not: machine shop wood, no: old}
          pepper spray: {tier: 4, yes: pocket hold plastic carry modern law squirt protect, probably: liquid tube women eyes, maybe: round, probably_not: tiny metal moving loud war gun, no: bread heavy shiny sound old death shoot}
          flamethrower: {tier: 4, yes: long tube hollow hot fast light fire glow, probably: heavy outdoors green squirt, maybe: round strap, probably_not: machine shop wood, no: old}
      explosives:
        yes: sound loud explodes
        probably: hot fire scary death glow
        no: tool shop
        members:
          bomb: {tier: 2, maybe: heavy round black time, probably_not: old}
          nuclear bomb: {tier: 3, aliases: [atomic bomb], yes: heavy big pricey modern science power, maybe: black, probably_not: round, no: hold lift}
          grenade: {tier: 2, yes: hold round throw, probably: green, maybe: pocket, probably_not: old, no: bread heavy}
          missile: {tier: 3, yes: heavy big outdoors long tube fly fast pricey modern, probably: machine sky sharp moving engine moves shoot, maybe: car round, probably_not: electric, no: hold lift indoors}
          torpedo: {tier: 3, yes: heavy big water sea long tube fast pricey boats, probably: machine moving engine moves shoot, maybe: car round transport glow, probably_not: electric fire, no: hold lift}
          dynamite: {tier: 2, aliases: [TNT], yes: hold long tube red, probably: paper hard bend desk dig, maybe: weapon pocket round danger work war guard, probably_not: metal withpaper, no: bread heavy shiny}
          land mine: {tier: 4, yes: outdoors under round, probably: hold flat, maybe: bread, no: heavy indoors}
          bullet: {tier: 2, aliases: [ammunition], yes: pocket hold metal fast shoot, probably: yellow many old, maybe: tiny shop round tube sharp hot fly sound loud law explodes, probably_not: fire carry glow, no: bread heavy}
          cannonball: {tier: 3, yes: heavy metal round black old past shoot, probably: hold, maybe: bread ball explodes, probably_not: hot fire scary leisure glow}
      hand weapons:
        yes: old
        probably: long past
        members:
          sword: {tier: 2, aliases: [saber, katana], yes: metal long sharp shiny handle blade cut, probably: hold flat grey, maybe: heavy royal leisure sport hit, probably_not: sound}
          dagger: {tier: 3, yes: metal sharp handle blade, probably: hold grey cut, maybe: long, probably_not: bread, no: heavy}
          machete: {tier: 3, yes: tool jungle metal sharp handle blade cut, probably: hold outdoors flat grey, maybe: war, probably_not: past}
          spear: {tier: 2, aliases: [lance], yes: wood long sharp throw, probably: hold lift, maybe: heavy big metal shiny handle blade}
          harpoon: {tier: 3, yes: sea metal wood long sharp throw boats, probably: hold lift big water strings shoot, maybe: heavy handle blade, probably_not: war transport}
          trident: {tier: 3, yes: metal long sharp, probably: myth hold lift big water sea, maybe: heavy handle blade magic, probably_not: wood throw}
          bow and arrow: {tier: 2, aliases: [archery bow, longbow], yes: wood curved strings shoot, probably: hold outdoors bend leisure sport, maybe: toy sharp brown fun past, no: metal shiny}
          crossbow: {tier: 3, yes: wood strings moving shoot, probably: handle, maybe: metal shiny, probably_not: long}
          arrow: {tier: 2, yes: hold long sharp shoot, probably: outdoors wood fast leisure sport feathers, maybe: metal shiny fly fun past, no: heavy}
          club: {tier: 3, aliases: [cudgel, baton], yes: wood hit, probably: hold brown handle, maybe: war law, no: metal shiny}
          mace: {tier: 4, aliases: [flail], yes: metal spiky handle hit, probably: heavy, maybe: round sharp}
          whip: {tier: 2, yes: leather bend long handle hit, probably: weapon hold brown sound danger, maybe: farm past foranimals guard, probably_not: war death, no: metal hard shiny}
          slingshot: {tier: 2, yes: hold shop stretch handle shoot, probably: toy weapon wood rubber danger fun kids leisure, maybe: pocket old guard, probably_not: long past war, no: bread heavy metal shiny scary death}
          catapult: {tier: 3, yes: heavy big outdoors wood moving past throw shoot, probably: machine wheels, maybe: car, probably_not: long ride, no: hold lift indoors shop metal shiny}
          shield: {tier: 2, yes: flat protect, probably: lift round handle cover, maybe: weapon heavy wood, probably_not: wear danger, no: hold long scary death}
          guillotine: {tier: 4, aliases: [gallows], yes: heavy big wood tall blade scary past death cut europe france, probably: sharp law guard, maybe: machine weapon fixed danger, probably_not: long, no: hold lift shop war}
          handcuffs: {tier: 2, yes: hold metal ring grey opens pair law fasten locks hands, probably: wear round work, maybe: pocket old, probably_not: weapon moving danger scary, no: bread heavy long past war death}
          bayonet: {tier: 4, yes: metal long sharp handle blade, probably: part hold attached grey cut, probably_not: bread fixed, no: heavy old}
          lightsaber: {tier: 3, yes: myth space long shiny handle light modern show glow cut, probably: toy hold flat tube bright sound fun leisure, maybe: heavy metal round blade electric royal hit, probably_not: sharp, no: old past}
          brass knuckles: {tier: 4, yes: hold metal holes hit hands, probably: wear brown, maybe: pocket war law, no: bread heavy long}
          nightstick: {tier: 4, aliases: [truncheon], yes: wood black law hit, probably: hold brown handle carry, maybe: war, no: metal shiny past}
          arrowhead: {tier: 4, yes: part pocket hold attached stone sharp past shoot, probably: outdoors fast, maybe: metal shiny fly, probably_not: tiny fixed carry, no: bread heavy long}
