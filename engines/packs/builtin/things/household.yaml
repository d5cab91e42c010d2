# Model-labelled: a language model wrote these things and their answers.
# Shared questions are in _questions.yaml. An answer that is not stated means no.
title: Around the house
questions:
  padded: {text: "Is it padded or stuffed?", cost: 1.3}
  backrest: Does it have a back to lean on?
  lieon: Do people lie on it?
  forwindow: Does it go on a window?
  dental: Is it for your teeth?
  makeup: Is it a kind of makeup?
  smoking: Does it have to do with smoking?
  drinkfrom: Do you drink from it?
  hotdrinks: Is it for tea or coffee?
  spout: Does it have a spout?
  mixes: Is it used to mix or mash food?
  opener: Is it used to open things?
  wipes: Do you wipe or dry things with it?
possibilities:
  household things:
    yes: manmade touch shop
    probably: home indoors
    probably_not: outdoors
    members:
      furniture:
        yes: furniture bread indoors living floor hard old
        probably: heavy bedroom wood square
        maybe: big metal shiny anycolor brown daily pricey support
        probably_not: lift school office
        members:
          seats:
            yes: legs sit backrest
            probably: lift hard anycolor four
            maybe: heavy bedroom plastic cloth soft square
            probably_not: bend
            no: big
            members:
              chair: {tier: 1, aliases: [seat], yes: home daily, probably: kitchen school office, maybe: padded, probably_not: soft shiny pricey}
              armchair: {tier: 2, aliases: [easy chair], yes: soft padded, probably: heavy cloth, maybe: leather, probably_not: lift big wood hard, no: metal plastic shiny}
              recliner: {tier: 3, yes: soft moving padded, probably: heavy cloth leather modern, maybe: legs four sleep lieon, probably_not: lift big wood hard, no: metal plastic shiny old}
              sofa: {tier: 1, aliases: [couch, settee], yes: heavy home soft padded, probably: big cloth square daily pricey lieon, maybe: office leather long legs four old sleep, probably_not: lift bedroom wood hard, no: metal plastic shiny}
              futon: {tier: 4, aliases: [sofa bed], yes: heavy cloth soft folds sleep padded lieon, probably: big bedroom square pricey, maybe: home leather long legs four old asia japan, probably_not: lift wood hard moving daily, no: school office metal plastic shiny}
              stool: {tier: 2, aliases: [bar stool], probably: round, maybe: home kitchen living office tall four, probably_not: bedroom square pricey, no: school cloth soft backrest}
              bench: {tier: 2, aliases: [park bench], yes: outdoors park, probably: heavy street long flat, maybe: big garden fixed shop anycolor backrest, probably_not: lift home indoors daily, no: bedroom living school office cloth soft}
              pew: {tier: 4, yes: wood religion christian, probably: heavy long flat, maybe: big fixed anycolor, probably_not: lift shop daily, no: home outdoors bedroom living school office metal cloth soft shiny}
              rocking chair: {tier: 2, yes: wood, probably: curved brown, maybe: home four moving sound baby elderly padded, probably_not: daily ride, no: school office metal plastic shiny}
              high chair: {tier: 3, yes: kitchen kids baby foodish dine, probably: plastic tall, probably_not: home old, no: bedroom living school office}
              office chair: {tier: 3, aliases: [swivel chair], yes: office wheels moving spin work padded, probably: black, maybe: home school legs, probably_not: living four, no: wood old}
              deck chair: {tier: 3, aliases: [lawn chair, beach chair], yes: outdoors garden beach folds summer, probably: cloth camp lieon, maybe: home stripes, probably_not: indoors moving daily pricey, no: bedroom living school office old}
              throne: {tier: 3, yes: heavy pricey royal, probably: shiny yellow past, maybe: big padded, probably_not: lift anycolor, no: home bedroom living school office shop plastic daily}
              beanbag: {tier: 3, aliases: [beanbag chair], yes: cloth soft round modern padded, probably: bedroom, maybe: kids backrest, probably_not: home, no: school office metal wood hard square shiny legs four old}
              footstool: {tier: 3, aliases: [ottoman, footrest], yes: lift padded, probably: cloth soft, maybe: hold home legs sit feet, probably_not: heavy, no: school office backrest}
              child car seat: {tier: 3, aliases: [car seat], yes: strap kids baby modern transport protect cars padded, probably: plastic guard travel, maybe: outdoors handle, probably_not: furniture home old, no: bedroom living school office wood legs four}
          beds:
            yes: bedroom sleep lieon
            probably: soft flat legs four night
            maybe: cloth hard bend sit padded
            no: living school office
            members:
              bed: {tier: 1, yes: heavy big home soft daily, probably: pricey warm, probably_not: metal glow, no: shiny}
              bunk bed: {tier: 3, yes: heavy big tall steps, probably: hard layers kids, probably_not: home}
              crib: {tier: 2, aliases: [cot], yes: kids baby, probably: lift hard white, maybe: heavy handle barrier, probably_not: home metal soft daily sit, no: big shiny}
              hammock: {tier: 2, yes: outdoors garden hangs cloth bend folds summer, probably: bread lift attached strings fun, maybe: furniture heavy fixed camp net, probably_not: home indoors square moving pricey night leisure, no: bedroom floor metal wood hard shiny legs four daily padded}
              mattress: {tier: 2, yes: home cloth soft daily padded, probably: big white, maybe: part furniture floor attached, probably_not: hard anycolor brown, no: metal wood shiny legs four}
              headboard: {tier: 3, yes: part heavy home attached hard, probably: pricey, maybe: wall fixed, probably_not: big, no: soft legs four sit padded lieon}
              playpen: {tier: 4, yes: folds kids baby barrier, probably: lift living hard white net, maybe: heavy, probably_not: home soft moving daily sit, no: big old night sleep lieon}
              air mattress: {tier: 3, aliases: [air bed], yes: lift soft folds inflate, probably: big plastic white camp, maybe: part furniture floor attached rubber hollow, probably_not: home hard anycolor brown moving daily, no: heavy metal wood cloth shiny legs four padded}
              bassinet: {tier: 4, aliases: [cradle], yes: lift kids baby, probably: cloth bend white handle, maybe: wood, probably_not: home metal hard daily sit, no: heavy big shiny}
          tables:
            yes: flat legs four support
            members:
              table: {tier: 1, aliases: [dining table], yes: home daily dine, probably: kitchen office, maybe: school round foodish, probably_not: bedroom metal, no: shiny}
              desk: {tier: 1, yes: school office work desk, probably: shelves daily write computer, maybe: container living withpaper, probably_not: metal, no: shiny}
              coffee table: {tier: 2, aliases: [side table], probably: lift, maybe: heavy glass fragile dine hotdrinks, probably_not: metal foodish, no: big bedroom}
              nightstand: {tier: 2, aliases: [bedside table], yes: bedroom shelves, probably: lift opens, maybe: container heavy legs four handle night sleep, probably_not: metal moving, no: big living school office shiny}
              counter: {tier: 2, aliases: [countertop, worktop], yes: kitchen fixed, probably: buildpart attached stone daily foodish cook, maybe: furniture bathroom shop wood long dine, probably_not: floor metal glow, no: bedroom living shiny legs four}
              workbench: {tier: 3, yes: garage diy build, probably: work, maybe: tool, probably_not: home daily, no: bedroom living school office}
              picnic table: {tier: 3, yes: outdoors park foodish dine, probably: big garden sit, maybe: camp, probably_not: home, no: indoors bedroom living school office daily}
              ironing board: {tier: 3, yes: folds textile laundry, probably: lift metal long shiny, maybe: furniture heavy cloth soft bend four hygiene, probably_not: living brown moving daily old, no: big school office wood pricey}
              lectern: {tier: 4, aliases: [podium], yes: tall, probably: lift school, maybe: heavy office work desk books talk politics, probably_not: shop legs, no: big home bedroom living four daily}
          storage furniture:
            yes: container square shelves
            probably: tall opens
            maybe: hollow handle
            probably_not: moving
            members:
              wardrobe: {tier: 2, aliases: [armoire], yes: heavy big bedroom door, probably: handle textile laundry, maybe: fixed hygiene inside, probably_not: metal, no: living school office shiny}
              dresser: {tier: 2, aliases: [chest of drawers, bureau], yes: heavy bedroom, probably: handle laundry, maybe: tall legs textile, probably_not: big living metal, no: school office shiny}
              cabinet: {tier: 2, aliases: [cupboard], yes: home kitchen door, probably: office wall attached handle daily holdsfood, maybe: buildpart bathroom living school floor fixed foodish, probably_not: bedroom metal, no: shiny}
              bookcase: {tier: 2, aliases: [bookshelf], yes: desk books, probably: big school office, maybe: wall fixed attached, probably_not: metal withpaper, no: shiny handle opens moving}
              shelf: {tier: 2, yes: lift home wall attached flat support, probably: bread office books, maybe: hold kitchen bathroom school fixed long desk, probably_not: heavy pricey, no: big floor tall hollow handle opens moving}
              drawer: {tier: 2, yes: part lift home attached opens, probably: container kitchen office handle daily, maybe: furniture hold bathroom school shelves moving, probably_not: heavy floor fixed metal pricey, no: big tall shiny}
              filing cabinet: {tier: 3, yes: office metal work desk withpaper, probably: shiny grey, maybe: school locks, probably_not: big home guard, no: bedroom living wood brown old}
              locker: {tier: 2, yes: school metal door locks, probably: container fixed shiny protect, maybe: furniture office wall attached grey leisure guard sport, probably_not: shop old, no: home bedroom living wood brown}
              safe: {tier: 2, aliases: [strongbox], yes: heavy metal door money guard protect locks, probably: shiny grey, maybe: bedroom office floor black shelves buttons, probably_not: furniture home living tall daily, no: big school wood brown}
              treasure chest: {tier: 3, aliases: [storage trunk], yes: lid, probably: lift brown locks, maybe: living past money guard, probably_not: home metal, no: big school office tall shiny shelves daily}
              coat rack: {tier: 3, aliases: [hat stand], yes: long tall support, probably: lift textile laundry, maybe: container heavy home hygiene, probably_not: bedroom pricey, no: big school office square hollow handle opens shelves moving}
              rack: {tier: 3, yes: lift home support, probably: bread kitchen metal shiny, maybe: furniture hold office wall floor fixed attached long holes holdsfood, probably_not: heavy wood flat pricey foodish desk books, no: big school tall hollow handle opens moving}
              sideboard: {tier: 4, aliases: [buffet, hutch], yes: heavy door, probably: handle dine, maybe: legs foodish, probably_not: big tall, no: bedroom}
              towel rack: {tier: 4, aliases: [towel rail], yes: bathroom wall attached metal long support, probably: lift fixed shiny hygiene laundry, maybe: container heavy home textile, probably_not: bedroom pricey, no: furniture big living school office floor wood square tall hollow handle opens shelves moving}
      soft furnishings:
        yes: lift bedroom cloth soft bend folds flat old
        probably: square anycolor cover
        maybe: hold bread
        probably_not: moving
        members:
          pillow: {tier: 1, yes: home daily sleep padded, probably: bread white night lieon, maybe: living sit support head, probably_not: folds flat, no: moving cover}
          cushion: {tier: 2, yes: living padded, probably: bread pretty sit, maybe: furniture bedroom, probably_not: folds flat, no: moving cover}
          blanket: {tier: 1, yes: home sleep cover warm, probably: bread living wool daily, maybe: big winter night camp fur, probably_not: wear glow}
          quilt: {tier: 2, aliases: [comforter, duvet, bedspread], yes: home sleep cover warm padded, probably: bread layers daily, maybe: big winter night textile sew, probably_not: living wool glow camp}
          bedsheet: {tier: 2, aliases: [sheet, bedding], yes: home daily sleep, probably: bread white night lieon, maybe: big warm}
          pillowcase: {tier: 3, yes: home hollow daily sleep, probably: hold white night lieon, maybe: container bag, probably_not: grocery}
          sleeping bag: {tier: 2, yes: bag sleep warm camp zip padded, probably: bread outdoors long opens travel lieon, maybe: big home indoors night transport inside, probably_not: bedroom old glow}
          curtain: {tier: 2, aliases: [drapes], yes: home living hangs attached forwindow, probably: bread wall opens pretty, maybe: big long tall daily, probably_not: fixed}
          blinds: {tier: 2, aliases: [window shade], yes: living hangs attached opens forwindow, probably: bread wall fixed plastic hard white strings, maybe: buildpart office folds anycolor stripes moving, probably_not: cloth soft old, no: bend}
          carpet: {tier: 2, yes: bread living floor stand, probably: heavy big fixed attached cloth wool soft bend pretty, maybe: buildpart school office daily pricey sit fur, probably_not: lift folds, no: hold moving}
          rug: {tier: 2, aliases: [mat], yes: bread living floor pretty stand, probably: lift cloth wool soft bend, maybe: heavy bathroom folds daily sit fur, no: hold moving}
          doormat: {tier: 2, yes: floor stand, probably: outdoors rough brown clean, maybe: indoors cloth rubber bend words hygiene feet wipes, probably_not: school office soft folds cover, no: bedroom moving}
          tablecloth: {tier: 2, yes: table foodish dine cover, probably: bread kitchen white pretty, maybe: protect, no: bedroom}
          towel: {tier: 1, yes: home bathroom daily hygiene wipes, probably: bread beach hangs useswater clean skin, maybe: kitchen attached leisure sport, probably_not: wear school office cover, no: bedroom}
          washcloth: {tier: 3, aliases: [face cloth], yes: hold home bathroom daily hygiene clean wipes, probably: hangs attached wet useswater groom skin, maybe: pocket kitchen, probably_not: school office fixed grocery cover, no: bread bedroom}
          dish towel: {tier: 3, aliases: [tea towel, dishcloth], yes: home daily hygiene clean wipes, probably: hold kitchen hangs attached foodish useswater, probably_not: school office fixed grocery cover, no: bedroom}
          shower curtain: {tier: 4, yes: bathroom hangs attached useswater, probably: bread plastic hard wet opens hygiene, maybe: fixed cloth soft bend clear, no: bedroom old}
          bath mat: {tier: 4, yes: bread bathroom floor stand, probably: hygiene, maybe: folds daily useswater fur, probably_not: heavy wool pretty, no: bedroom moving}
          mosquito net: {tier: 4, yes: hangs attached holes protect net, probably: bread wall clear opens pretty sleep tropical, maybe: big long tall daily guard, probably_not: fixed, no: home}
      appliances:
        yes: machine appliance indoors hard electric plug
        probably: metal plastic square shiny buttons sound pricey
        maybe: tool gadget white grey moving modern
        members:
          kitchen appliances:
            yes: bread lift kitchen
            probably: table foodish cook holdsfood
            maybe: hold black daily
            probably_not: heavy glow
            members:
              refrigerator: {tier: 1, aliases: [fridge], yes: heavy home floor tall cold door shelves daily foodish holdsfood cools, probably: container big hollow white handle opens, maybe: furniture engine sound light glow, probably_not: tool lift black buttons moving cook, no: hold table}
              freezer: {tier: 2, yes: container heavy home floor cold handle door shelves daily foodish holdsfood cools frozen, probably: hollow white opens, maybe: furniture big garage tall lid engine sound, probably_not: tool lift black buttons moving light cook, no: hold table}
              oven: {tier: 2, yes: heavy home floor hot handle door foodish glow cook heats, probably: fixed hollow opens danger daily, maybe: container attached shelves words sound light fire old, probably_not: lift big moving modern, no: hold table}
              stove: {tier: 2, aliases: [cooker, stovetop, hob], yes: heavy home floor hot foodish glow cook heats, probably: fixed fire danger daily, maybe: attached flat opens door holdsfood, probably_not: lift big moving sound old modern, no: hold table}
              microwave: {tier: 1, aliases: [microwave oven], yes: home door buttons sound modern foodish glow cook heats, probably: gadget hollow hot handle opens words spin daily, maybe: heavy office screen light time, probably_not: fragile gauge}
              toaster: {tier: 1, yes: home metal holes hot foodish glow cook heats breakfast, probably: bread grey, maybe: buttons sound flour, probably_not: hold pricey, no: heavy}
              waffle iron: {tier: 3, aliases: [waffle maker, sandwich press], yes: metal hot opens lid foodish glow cook heats breakfast, probably: bread grey handle, maybe: buttons sound flour, probably_not: hold home pricey, no: heavy daily}
              blender: {tier: 2, yes: opens lid blade engine spin loud foodish holdliquid mixes, probably: glass sharp clear fragile handle, maybe: container metal hollow danger pricey cook cut, probably_not: square daily, no: glow}
              mixer: {tier: 3, aliases: [food processor, electric mixer], yes: engine spin loud foodish mixes, maybe: home handle, probably_not: square daily}
              juicer: {tier: 3, yes: opens lid blade engine spin loud foodish holdliquid spout, probably: sharp clear handle fruit, maybe: container hollow danger pricey cut breakfast, probably_not: home glass square daily}
              dishwasher: {tier: 2, yes: heavy floor door foodish hygiene useswater clean, probably: handle opens shelves, maybe: fixed hot glow dine heats, probably_not: lift big school office, no: hold table cook holdsfood}
              coffee maker: {tier: 2, aliases: [coffee machine, espresso machine], yes: hot foodish heats holdliquid useswater hotdrinks, probably: office daily breakfast, maybe: school metal hollow shiny opens pricey glow cook dine, probably_not: moving, no: holdsfood}
              kettle: {tier: 2, aliases: [teakettle], yes: hot opens lid foodish glow heats useswater hotdrinks spout, probably: hold round hollow handle electric holdliquid, maybe: machine container bread buttons plug old dine, probably_not: gadget grocery pricey, no: heavy square moving modern holdsfood}
              slow cooker: {tier: 4, aliases: [rice cooker, pressure cooker], yes: hot opens lid foodish glow cook heats holdliquid, probably: container round, maybe: home hollow, probably_not: sound daily, no: square moving}
              air fryer: {tier: 3, aliases: [deep fryer], yes: hot handle modern foodish glow cook heats, probably: black opens, maybe: home metal shiny, probably_not: daily}
              meat grinder: {tier: 4, yes: metal handle spin foodish twist meat mixes, probably: cut, maybe: home electric, probably_not: gadget square buttons plug engine loud daily, no: modern}
              toaster oven: {tier: 4, yes: home metal holes hot door foodish glow cook holdsfood heats, probably: bread grey opens, maybe: buttons sound flour breakfast, probably_not: hold pricey, no: heavy}
              hot plate: {tier: 4, yes: metal flat holes hot foodish glow cook heats, probably: bread round grey, maybe: buttons sound science flour, probably_not: hold home pricey, no: heavy square}
          other appliances:
            yes: bread lift
            maybe: hold
            probably_not: heavy
            members:
              washing machine: {tier: 2, aliases: [washer], yes: heavy home floor white door engine spin hygiene textile useswater clean laundry, probably: hollow opens, maybe: kitchen bathroom garage loud holdliquid, probably_not: lift big school office, no: hold}
              dryer: {tier: 2, aliases: [tumble dryer, clothes dryer], yes: heavy floor hot white door engine spin hygiene textile heats laundry, probably: hollow opens, maybe: garage loud glow clean, probably_not: lift big, no: hold}
              vacuum cleaner: {tier: 2, aliases: [vacuum, hoover], yes: home floor handle engine loud hygiene clean push, probably: tool lift living anycolor wheels waste, maybe: heavy long, probably_not: school office metal square white, no: hold shiny}
              iron: {tier: 2, aliases: [clothes iron], yes: metal flat hot glow textile heats laundry, probably: tool hold handle danger, maybe: machine bread kitchen buttons hygiene holdliquid useswater, probably_not: grocery moving sound pricey modern, no: heavy square}
              fan: {tier: 2, aliases: [electric fan], yes: blade engine spin summer cools windy, probably: bedroom living round, maybe: office floor metal shiny glow, probably_not: tool sharp pricey modern, no: square}
              ceiling fan: {tier: 3, yes: overhead hangs fixed blade engine spin summer cools windy, probably: lift bedroom living attached round, maybe: heavy office wood light glow, probably_not: tool sharp pricey modern, no: hold square buttons}
              air conditioner: {tier: 2, yes: cold summer cools, probably: lift heavy bedroom living wall fixed attached white windy, maybe: home office glow, probably_not: tool, no: hold}
              heater: {tier: 2, aliases: [space heater], yes: hot winter glow heats warm, probably: bedroom living floor, maybe: office danger pricey, probably_not: tool moving sound}
              radiator: {tier: 2, yes: heavy bedroom living wall fixed attached metal hot winter glow heats warm, probably: buildpart white useswater, maybe: machine appliance bathroom sound holdliquid, probably_not: lift buttons plug, no: tool gadget hold plastic moving electric modern}
              boiler: {tier: 4, aliases: [furnace, water heater], yes: fixed metal hot glow heats, probably: buildpart heavy attached fire useswater warm, maybe: big garage floor electric plug danger, probably_not: tool lift school office, no: gadget hold plastic modern}
              sewing machine: {tier: 2, yes: engine textile sew, probably: tool table laundry, maybe: home sharp pedals work diy art, probably_not: square, no: modern}
              hair dryer: {tier: 2, aliases: [blow dryer], yes: bathroom plastic hot handle loud hygiene glow heats groom hair windy, probably: hold bedroom anycolor engine women, maybe: bread daily, probably_not: grocery metal white grey pricey, no: heavy square shiny}
              curling iron: {tier: 3, aliases: [hair straightener], yes: bathroom plastic long hot handle women hygiene glow heats groom hair, probably: hold bedroom anycolor, maybe: machine bread danger daily, probably_not: grocery metal white grey pricey, no: heavy square shiny moving sound}
              thermostat: {tier: 3, yes: gadget wall fixed attached plastic glow gauge measure, probably: living screen words electric heats cools warm, maybe: machine appliance pocket pricey twist, probably_not: hold metal fragile moving plug, no: bread heavy shiny sound}
              smoke detector: {tier: 2, aliases: [smoke alarm, fire alarm], yes: gadget hold home overhead plastic round white battery loud fire guard glow protect emergency, probably: kitchen office attached, maybe: pocket school wall fixed, probably_not: machine appliance grocery fragile, no: bread heavy metal square shiny moving plug pricey}
              kiln: {tier: 4, aliases: [forge], yes: fixed hot fire old glow heats, probably: heavy stone work art, maybe: big garage floor attached metal shiny opens door electric plug danger, probably_not: tool appliance lift withpaper, no: gadget hold home plastic modern}
              humidifier: {tier: 4, yes: plastic winter holdliquid useswater, probably: bedroom living floor squirt breathe, maybe: office hollow danger pricey, probably_not: tool moving sound}
      lights and fire:
        yes: lift light glow
        probably: hold gauge see
        maybe: bread night
        probably_not: grocery
        members:
          lamp: {tier: 1, aliases: [table lamp, desk lamp], yes: bread home bedroom living hard electric plug, probably: office table anycolor daily pretty, maybe: furniture gadget appliance hold school floor metal glass tall shiny hot fragile buttons gauge, probably_not: heavy, no: grocery}
          light bulb: {tier: 1, aliases: [bulb], yes: hold home bedroom living grocery glass hard round clear electric daily, probably: bathroom school office overhead attached hollow shiny hot fragile twist, maybe: part gadget pocket kitchen white disposable gauge, probably_not: fixed, no: bread}
          chandelier: {tier: 2, yes: bread overhead hangs shiny electric pricey pretty, probably: lift heavy living attached metal glass hard fragile old, maybe: furniture fixed round gauge, probably_not: home, no: hold grocery}
          candle: {tier: 1, yes: hold grocery hot fire melt old disposable, probably: living table tube scent anycolor pretty holiday, maybe: pocket kitchen bathroom bedroom hard round long smell white danger religion gauge fuel, no: bread}
          flashlight: {tier: 2, aliases: [torch], yes: hold tube buttons electric battery see camp, probably: tool garage plastic hard long night emergency, maybe: gadget pocket outdoors kitchen metal round shiny black handle carry diy guard gauge build, probably_not: moving, no: bread}
          lantern: {tier: 2, aliases: [oil lamp], yes: handle old camp, probably: outdoors metal glass hard shiny fragile fire night, maybe: tool indoors garage hangs attached clear hot past gauge, probably_not: home electric, no: grocery}
          night light: {tier: 3, yes: pocket hold bedroom plastic electric plug night sleep, probably: wall attached hard kids, maybe: home gauge, probably_not: tiny fixed carry, no: bread}
          match: {tier: 2, aliases: [matches, matchstick], yes: pocket hold grocery wood hard long hot fire disposable, probably: kitchen many danger, maybe: tool red cook heats camp smoking, probably_not: tiny carry foodish gauge see, no: bread night}
          lighter: {tier: 2, yes: pocket hold grocery hot fire, probably: kitchen metal plastic hard shiny anycolor danger carry smoking, maybe: tool square buttons sound disposable heats holdliquid camp, probably_not: tiny gauge see, no: bread night}
          Christmas lights: {tier: 4, aliases: [fairy lights], yes: hangs attached bend long anycolor electric plug pretty holiday christmas, probably: bright strings many winter, maybe: outdoors grocery hard, probably_not: fixed gauge see}
          lampshade: {tier: 3, yes: part bread bedroom living attached hollow cover, probably: round anycolor pretty, maybe: hold cloth hard bend, probably_not: heavy fixed soft night desk, no: grocery light gauge see}
          candlestick: {tier: 3, aliases: [candle holder], yes: table metal hard old pretty support, probably: living shiny fire, maybe: home long yellow light, no: gauge see}
          light switch: {tier: 2, aliases: [switch], yes: home kitchen bedroom living wall fixed attached plastic square white buttons electric daily, probably: buildpart part school office hard flat, maybe: gadget bathroom moving light, probably_not: tiny pocket hold lift gauge see, no: bread grocery}
          lava lamp: {tier: 4, yes: bread bedroom living glass hard electric plug modern holdliquid, probably: table tube shiny anycolor bright fun pretty, maybe: appliance hold office metal round tall hollow hot fragile buttons, probably_not: heavy home daily leisure gauge see, no: grocery}
          disco ball: {tier: 4, yes: bread overhead hangs attached round shiny spin pretty holiday, probably: metal glass hard fragile grey fun leisure glow music, maybe: hold fixed light, probably_not: heavy electric pricey gauge, no: home grocery}
          spotlight: {tier: 3, aliases: [floodlight], yes: bread metal hard electric plug show, probably: overhead round shiny anycolor black work, maybe: appliance hold outdoors office glass tall hot fragile buttons gauge, probably_not: heavy daily, no: home grocery}
          neon sign: {tier: 4, yes: bread metal glass hard anycolor bright words electric plug, probably: street wall overhead attached shiny work read, maybe: appliance hold outdoors office tall hot fragile buttons desk, probably_not: heavy fixed daily gauge, no: home grocery}
          wick: {tier: 4, yes: part pocket hold attached bend long hot strings fire disposable, probably: soft white, maybe: heats camp, probably_not: tiny kitchen fixed danger carry gauge see, no: bread night}
          matchbox: {tier: 4, yes: container pocket hold grocery paper square hot opens fire disposable desk, probably: kitchen bend words many danger, maybe: tool hollow red foodish cook heats camp smoking, probably_not: tiny moving carry gauge withpaper see, no: bread light night}
          headlamp: {tier: 4, yes: wear hold buttons strap electric battery see camp head, probably: tool garage plastic hard night emergency, maybe: gadget pocket outdoors kitchen metal shiny black handle carry diy guard gauge build, probably_not: moving textile, no: bread}
      kitchenware:
        yes: home indoors kitchen hard
        probably: old
        maybe: grocery daily
        members:
          pots and pans:
            yes: lift metal round handle foodish cook holdsfood
            probably: container hold hollow shiny hot glow heats
            maybe: tool bread black grey
            probably_not: heavy
            members:
              frying pan: {tier: 2, aliases: [pan, skillet], probably: bread flat black, maybe: container glow dine holdliquid breakfast, probably_not: hollow}
              pot: {tier: 2, aliases: [saucepan, cooking pot], yes: opens lid, probably: grey holdliquid useswater, maybe: glow dine, probably_not: moving}
              wok: {tier: 3, yes: asia china, probably: black, maybe: home glow holdliquid, probably_not: daily}
              cauldron: {tier: 3, yes: bread heavy black holdliquid magic, probably: lift fire past holiday halloween, maybe: kitchen floor glow, probably_not: shop, no: hold home grocery daily}
              baking tray: {tier: 3, aliases: [baking sheet, cookie sheet], yes: flat square, maybe: container, probably_not: daily glow, no: round hollow handle}
              cake pan: {tier: 4, aliases: [cake tin, muffin tin], probably: dessert, maybe: container, probably_not: daily glow, no: handle}
              colander: {tier: 2, yes: holes, probably: tool useswater, maybe: container plastic dine net, probably_not: daily glow, no: hot black heats}
              lid: {tier: 3, aliases: [cap], yes: part hold flat cover, probably: plastic foodish, maybe: pocket attached metal shiny handle opens cook twist, probably_not: container hot black, no: tool bread heavy hollow glow holdsfood heats}
              grill: {tier: 2, aliases: [barbecue], yes: bread outdoors garden hot opens lid fire summer glow heats, probably: heavy garage black danger, maybe: appliance home kitchen round legs wheels pricey camp meat, probably_not: container lift big moving electric daily, no: hold indoors grocery}
              dish rack: {tier: 3, yes: holes support, probably: tool table square dine useswater clean, maybe: plastic hygiene net, probably_not: school office daily old holdsfood, no: round hot black handle glow cook heats}
              griddle: {tier: 4, yes: flat, probably: square black, maybe: container electric plug holdliquid breakfast, probably_not: home round hollow handle}
              sieve: {tier: 3, aliases: [strainer], yes: holes net, probably: tool long useswater, maybe: container plastic dine holdsfood, probably_not: daily glow, no: hot black heats}
              bottle cap: {tier: 3, yes: part pocket hold attached flat twist cover, probably: plastic disposable bottle, maybe: metal shiny handle opens foodish cook, probably_not: container tiny fixed hot black carry, no: tool bread heavy hollow glow holdsfood heats}
          tableware:
            yes: hold lift round foodish dine
            probably: container table clay fragile anycolor
            maybe: plastic glass hollow shiny
            members:
              plate: {tier: 2, aliases: [dish], yes: flat daily holdsfood, probably: hold white, maybe: container cook, probably_not: bread, no: hollow}
              bowl: {tier: 2, yes: daily holdsfood holdliquid, probably: hold hollow, maybe: curved white cook breakfast, probably_not: bread}
              cup: {tier: 1, yes: daily holdliquid drinkfrom, probably: office hollow useswater hotdrinks, maybe: bathroom school tube handle holdsfood mouth}
              mug: {tier: 1, aliases: [coffee mug], yes: clay daily holdliquid drinkfrom hotdrinks, probably: office tube hollow handle, maybe: school hot words holdsfood breakfast, probably_not: glass, no: plastic shiny}
              teacup: {tier: 3, yes: container clay fragile holdliquid drinkfrom hotdrinks, probably: hollow white handle pretty, maybe: hot breakfast europe britain, probably_not: glass tube daily, no: plastic shiny}
              drinking glass: {tier: 2, aliases: [tumbler], yes: container glass tube hollow clear fragile daily holdliquid useswater drinkfrom, probably: shiny, probably_not: anycolor, no: plastic clay}
              wine glass: {tier: 2, aliases: [goblet, chalice], yes: container glass hollow clear fragile holdliquid alcohol drinkfrom, probably: shiny, maybe: long holiday, probably_not: tube anycolor daily useswater, no: plastic clay}
              shot glass: {tier: 4, yes: container pocket glass tube hollow clear fragile holdliquid alcohol drinkfrom, probably: shiny, maybe: home, probably_not: tiny anycolor carry, no: plastic clay daily}
              beer mug: {tier: 4, aliases: [tankard, stein], yes: container glass tube hollow clear fragile handle holdliquid alcohol drinkfrom, probably: shiny, probably_not: home anycolor, no: plastic clay daily}
              saucer: {tier: 3, yes: flat support, probably: white hotdrinks, probably_not: container plastic daily, no: hollow}
              teapot: {tier: 2, yes: container hollow opens lid holdliquid hotdrinks spout, probably: hold hot handle dine useswater, maybe: bread sound glow europe britain, probably_not: moving, no: plastic}
              pitcher: {tier: 2, aliases: [jug], yes: container hollow holdliquid spout, probably: hold glass shiny handle useswater, maybe: bread clay clear, probably_not: daily}
              tray: {tier: 2, aliases: [platter], yes: bread flat support, probably: plastic square, maybe: container hold metal round handle holdsfood, probably_not: heavy glass clay fragile daily, no: hollow}
              salt shaker: {tier: 2, aliases: [pepper shaker, pepper mill, pepper grinder], yes: container holes holdsfood flavor, probably: glass tube shiny, maybe: clay white opens lid pair, probably_not: anycolor}
              coaster: {tier: 2, yes: flat, probably: living foodish protect, maybe: kitchen wood square dine hotdrinks, probably_not: glass clay fragile guard, no: container hollow shiny}
              placemat: {tier: 3, yes: flat square, probably: hold cloth soft bend protect, maybe: bread, probably_not: hard guard, no: container glass clay round hollow shiny fragile}
              napkin: {tier: 2, aliases: [serviette], yes: grocery soft folds flat square wipes, probably: kitchen paper bend white disposable dine clean, maybe: pocket cloth hygiene desk, probably_not: school office moving, no: container plastic glass clay hard round hollow shiny fragile}
              drinking straw: {tier: 2, yes: grocery plastic long tube hollow disposable mouth drinkfrom, probably: kitchen bend dine, maybe: pocket paper hard desk holdliquid, probably_not: table daily old, no: container glass clay shiny fragile}
              toothpick: {tier: 2, yes: pocket wood long sharp disposable hygiene mouth dental, probably: foodish, maybe: brown dine, probably_not: tiny daily carry, no: container plastic glass clay round hollow shiny anycolor}
              baby bottle: {tier: 3, yes: container plastic tube clear opens lid kids baby holdliquid mouth drinkfrom, probably: hollow, probably_not: home table fragile moving, no: clay old}
              doily: {tier: 4, yes: flat holes white pretty, probably: hold cloth soft bend protect, maybe: bread past foodish, probably_not: home hard square guard, no: container glass clay hollow shiny fragile anycolor}
              paper cup: {tier: 4, aliases: [plastic cup], yes: container disposable holdliquid drinkfrom, probably: grocery paper bend hollow holiday useswater hotdrinks, maybe: tube desk mouth, probably_not: hard fragile, no: glass clay shiny old}
              paper plate: {tier: 4, yes: grocery paper flat disposable holdsfood, probably: hold bend white holiday, maybe: container desk, probably_not: bread hard fragile daily, no: plastic glass clay hollow shiny old}
              decanter: {tier: 4, aliases: [carafe], yes: container glass hollow clear holdliquid alcohol spout, probably: hold shiny opens lid, maybe: bread, probably_not: home moving daily useswater, no: clay}
              tea bag: {tier: 3, yes: pocket grocery soft flat square useswater hotdrinks, probably: paper fromplant bend wet scent white strings disposable, maybe: food bag smell, probably_not: tiny desk, no: container plastic glass clay hard round hollow shiny fragile}
              dog bowl: {tier: 3, yes: container floor daily foranimals holdsfood holdliquid, probably: hold metal hollow shiny, maybe: home curved white, probably_not: bread clay fragile dine, no: table}
              soap dish: {tier: 4, yes: container bathroom flat support, probably: white hygiene clean, probably_not: school office daily, no: kitchen foodish dine}
              coffee pot: {tier: 3, yes: container glass hollow opens lid holdliquid hotdrinks spout, probably: hold shiny clear hot handle dine useswater, maybe: bread sound glow europe britain, probably_not: moving, no: plastic clay}
          utensils:
            yes: lift metal handle foodish cook
            probably: tool hold long shiny grey
            maybe: pocket plastic
            probably_not: bread daily glow
            members:
              spoon: {tier: 1, yes: hold daily dine mouth, probably: pocket curved, maybe: container table round handle cook holdsfood holdliquid breakfast mixes, probably_not: carry, no: bread plastic glow}
              wooden spoon: {tier: 4, yes: wood brown mixes, probably: curved, maybe: bread table round breakfast, probably_not: holdliquid mouth, no: pocket metal plastic shiny grey}
              teaspoon: {tier: 4, aliases: [measuring spoon], yes: hold daily dine mouth measure, probably: pocket curved cook hotdrinks, maybe: table round handle gauge breakfast mixes, probably_not: carry holdliquid, no: bread plastic}
              fork: {tier: 1, yes: hold daily dine mouth, probably: pocket sharp, maybe: table handle cook, probably_not: carry, no: bread plastic glow}
              knife: {tier: 1, yes: tool sharp blade danger daily dine cut, probably: weapon flat, maybe: table guard, probably_not: war, no: plastic}
              cleaver: {tier: 3, aliases: [meat cleaver], yes: tool sharp blade danger cut, probably: flat square, maybe: weapon heavy home guard meat, probably_not: long war, no: plastic daily}
              chopsticks: {tier: 3, yes: wood pair dine mouth asia, probably: china japan, maybe: tool home brown, no: metal shiny grey handle glow cook}
              spatula: {tier: 2, aliases: [turner], yes: flat, probably: plastic, maybe: metal holes shiny black grey dine}
              ladle: {tier: 2, aliases: [scoop], yes: holdliquid, probably: curved dine, maybe: round hollow holdsfood}
              whisk: {tier: 2, aliases: [egg beater], yes: mixes, maybe: hollow holes egg}
              potato masher: {tier: 3, aliases: [masher], yes: holes potato mixes}
              tongs: {tier: 2, probably: opens dine, maybe: hot handle moving}
              grater: {tier: 2, yes: holes sharp rough cut, maybe: square hollow blade danger cheese, probably_not: long}
              peeler: {tier: 3, yes: hold blade cut, probably: sharp, probably_not: long old, no: bread}
              can opener: {tier: 2, aliases: [tin opener], yes: hold moving twist opener, probably: metal cut, maybe: appliance sharp cook dine, probably_not: long, no: bread old glow}
              corkscrew: {tier: 2, yes: hold sharp twist alcohol opener, probably: pocket curved, maybe: dine, probably_not: long carry old, no: bread glow cook}
              bottle opener: {tier: 3, yes: pocket hold opener, probably: flat alcohol, maybe: dine, probably_not: tiny long carry, no: bread old glow cook}
              rolling pin: {tier: 2, yes: wood round tube spin, probably: brown flour, maybe: hit, no: metal plastic shiny grey}
              cutting board: {tier: 2, aliases: [chopping board], yes: flat square, probably: bread table wood brown cut, maybe: tool dine, probably_not: handle, no: pocket metal long shiny grey}
              measuring cup: {tier: 2, yes: container hold clear words gauge holdliquid measure, probably: plastic glass round hollow fragile holdsfood, maybe: dine spout, probably_not: metal old, no: bread long grey}
              funnel: {tier: 2, yes: hold hollow spout, probably: plastic round foodish useswater, maybe: container garage holes science cook holdliquid, probably_not: metal, no: bread long shiny grey handle glow}
              mortar and pestle: {tier: 4, yes: stone round holdsfood mixes, probably: hit, maybe: heavy pair, probably_not: home, no: metal plastic long shiny handle}
              nutcracker: {tier: 3, yes: hold opener, probably: moving winter holiday christmas nut, maybe: home wood, probably_not: cook, no: bread glow}
              cookie cutter: {tier: 3, yes: pocket hold cut, probably: hollow dessert, maybe: round ring winter holiday christmas, probably_not: tiny carry, no: bread long handle}
              skewer: {tier: 3, yes: long sharp, probably: hot, maybe: outdoors wood glow, probably_not: weapon guard, no: handle}
              pizza cutter: {tier: 3, yes: hold round blade moving spin cut, probably: sharp, maybe: long, no: bread old}
              ice cream scoop: {tier: 3, yes: hold round, probably: dine dessert, maybe: cold cook, no: bread old glow}
              oven mitt: {tier: 3, aliases: [pot holder], yes: wear cloth soft bend protect hands padded, probably: anycolor glow, maybe: tool hot guard textile, probably_not: old, no: metal plastic hard long shiny grey handle}
              ice tray: {tier: 3, aliases: [ice cube tray], yes: container plastic square cold cools holdliquid useswater fridge, probably: holes, maybe: hollow, probably_not: tool long cook, no: metal shiny grey handle old glow}
              garlic press: {tier: 4, yes: hold holes, probably: moving mixes, maybe: home, no: bread}
              filter: {tier: 4, yes: hold, probably: part attached paper bend round flat holes disposable hygiene desk useswater clean, maybe: garage science foodish cook, probably_not: school office fixed metal hard hollow withpaper, no: bread long shiny grey handle glow}
              steak knife: {tier: 4, yes: tool sharp blade danger daily dine cut, probably: weapon flat meat beef, maybe: table guard, probably_not: war, no: plastic glow cook}
          wraps:
            yes: lift grocery bend folds flat disposable cover
            probably: hold
            maybe: bread foodish cook holdsfood
            probably_not: moving daily
            no: hard old
            members:
              aluminum foil: {tier: 2, aliases: [tin foil, foil], yes: metal shiny grey foodish, probably: cook, maybe: round tube, probably_not: glow}
              plastic wrap: {tier: 3, aliases: [cling film], yes: plastic clear modern foodish, probably: stretch sticky, maybe: round tube}
              paper towel: {tier: 2, aliases: [kitchen roll], yes: paper white hygiene clean wipes, probably: kitchen soft daily foodish, maybe: office round square tube desk, probably_not: school, no: cook holdsfood cover}
              bubble wrap: {tier: 3, yes: plastic inflate clear modern mail protect, probably: rough sound fun, maybe: home round tube hollow guard, probably_not: stretch leisure desk, no: kitchen foodish cook holdsfood}
              wrapper: {tier: 3, aliases: [candy wrapper], yes: pocket hold plastic modern waste, probably: paper stretch sticky bright words desk, maybe: round tube candy, probably_not: tiny carry withpaper, no: bread kitchen}
      containers:
        yes: container lift hard
        probably: hold hollow opens old
        maybe: bread home indoors outdoors
        probably_not: grocery moving
        members:
          bottle: {tier: 1, aliases: [water bottle], yes: home grocery tube lid foodish holdliquid drinkfrom, probably: indoors kitchen plastic glass round shiny clear daily carry dine useswater, maybe: bathroom office table long fragile words disposable holdsfood mouth twist, probably_not: bread}
          jar: {tier: 2, yes: hold home kitchen glass round clear lid foodish holdsfood, probably: grocery tube shiny fragile holdliquid twist, maybe: pocket cook dine, no: bread}
          can: {tier: 2, aliases: [tin can, soda can], yes: hold home grocery metal round tube disposable foodish holdsfood, probably: kitchen shiny grey words holdliquid, maybe: pocket lid dine drinkfrom, no: bread old}
          thermos: {tier: 2, aliases: [flask], yes: metal tube lid foodish drinkfrom hotdrinks, probably: kitchen shiny carry dine holdliquid camp, maybe: office round hot handle travel warm, no: old}
          canteen: {tier: 3, yes: metal lid foodish holdliquid useswater drinkfrom, probably: outdoors shiny strap carry war camp, maybe: round handle old travel dine, probably_not: home tube guard, no: grocery}
          box: {tier: 2, aliases: [cardboard box, carton], yes: paper square, probably: bread home indoors office brown, maybe: hold kitchen garage school floor hard folds lid words old desk holdsfood mail, probably_not: heavy bend foodish, no: grocery}
          crate: {tier: 2, yes: bread wood square brown, probably: lift floor cargo, maybe: heavy farm holes opens work, probably_not: home, no: hold grocery moving}
          barrel: {tier: 2, aliases: [keg, cask], yes: bread heavy wood round tube brown holdliquid, probably: alcohol, maybe: farm floor shop lid spin foodish, probably_not: lift big square, no: hold home grocery}
          bucket: {tier: 2, aliases: [pail], yes: bread round handle holdliquid useswater, probably: home garage floor plastic anycolor hygiene clean, maybe: tool kitchen bathroom garden beach metal tube shiny diy, probably_not: heavy school office, no: opens moving}
          basket: {tier: 2, yes: bread, probably: fromplant brown handle, maybe: kitchen bathroom floor wood hard round square holes rough carry pretty foodish holdsfood, probably_not: heavy opens, no: moving}
          laundry basket: {tier: 3, aliases: [hamper], yes: bread home floor hygiene textile laundry, probably: lift indoors bathroom bedroom plastic hard handle, maybe: heavy round square holes rough, probably_not: wood fromplant brown opens, no: hold grocery moving}
          trash can: {tier: 2, aliases: [garbage can, bin, dustbin, wastebasket], yes: bread home kitchen floor daily waste, probably: lift school office street plastic smell lid, maybe: heavy bathroom park metal round square tube shiny handle hygiene holdliquid clean, probably_not: old, no: hold grocery}
          dumpster: {tier: 3, aliases: [skip], yes: bread heavy big outdoors street metal square waste, probably: shiny smell green lid, maybe: school park fixed wheels handle hygiene inside clean, probably_not: car shop plastic daily old ride, no: hold lift home indoors grocery}
          lunch box: {tier: 2, aliases: [lunchbox], yes: school square lid carry foodish holdsfood, probably: container kitchen plastic anycolor handle kids, maybe: office dine, no: old}
          food container: {tier: 4, aliases: [Tupperware], yes: home kitchen grocery plastic lid modern foodish holdsfood, probably: square clear fridge, no: old}
          cooler: {tier: 3, aliases: [ice chest], yes: bread plastic square handle lid modern summer foodish holdsfood cools camp, probably: outdoors beach cold, maybe: hold kitchen garage, probably_not: heavy, no: grocery old}
          plastic bag: {tier: 2, aliases: [shopping bag, carrier bag], yes: bag home grocery plastic bend folds handle modern disposable, probably: kitchen soft carry, maybe: office clear white opens foodish holdsfood holdliquid, no: hard old}
          paper bag: {tier: 3, yes: bag home grocery paper bend folds brown disposable, probably: kitchen square carry, maybe: handle opens foodish desk holdsfood, probably_not: soft modern, no: hard old}
          trash bag: {tier: 4, aliases: [garbage bag, bin bag], yes: bag home grocery plastic bend folds black modern disposable waste, probably: bread kitchen soft hygiene clean, maybe: smell opens, probably_not: school office handle, no: hard old}
          sack: {tier: 3, yes: bag bread, probably: lift farm cloth soft bend rough brown, maybe: heavy foodish holdsfood cargo, probably_not: home, no: hold grocery hard}
          tank: {tier: 4, aliases: [water tank], yes: bread heavy big metal holdliquid useswater, probably: outdoors tube shiny, maybe: fixed shop round opens inside, probably_not: home old, no: hold lift grocery moving}
          tub: {tier: 4, aliases: [basin, washbowl], yes: bread holdliquid useswater, probably: plastic round hygiene clean, maybe: hold bathroom square textile laundry, probably_not: heavy, no: grocery opens moving}
          trough: {tier: 3, yes: bread outdoors farm long foranimals foodish holdsfood, probably: heavy holdliquid, maybe: big fixed shop metal wood square shiny, probably_not: lift, no: hold home indoors grocery opens moving}
          vase: {tier: 2, yes: indoors living table round fragile pretty holdliquid, probably: glass clay shiny anycolor useswater, maybe: kitchen office tube tall handle flower, no: outdoors opens moving}
          urn: {tier: 4, yes: round lid death, probably: indoors clay fragile, maybe: living shop metal shiny handle pretty, probably_not: home, no: grocery}
          flowerpot: {tier: 2, aliases: [plant pot, planter], yes: garden clay round gardening, probably: home fragile pretty, maybe: kitchen living office farm plastic holes brown diy holdliquid, no: opens moving}
          piggy bank: {tier: 2, yes: hold bedroom money, probably: indoors clay round fragile pink legs four face kids cute, maybe: holes opens sound, probably_not: outdoors, no: bread moving}
          jewelry box: {tier: 3, yes: bedroom square lid jewel, probably: indoors table wood women pretty, probably_not: outdoors}
          coffin: {tier: 2, aliases: [casket], yes: bread heavy big wood lid death, probably: under long square pricey inside lieon, maybe: container floor brown handle scary religion, probably_not: shop, no: hold lift home grocery}
          cage: {tier: 2, aliases: [birdcage], yes: bread metal door foranimals barrier, probably: lift indoors holes shiny clear zoo, maybe: container heavy floor hangs attached square grey handle guard locks, probably_not: big home, no: hold grocery}
          fish tank: {tier: 2, aliases: [aquarium, fishbowl], yes: bread indoors living glass clear foranimals useswater, probably: lift heavy square shiny fragile holdliquid, maybe: table round opens electric pretty, probably_not: home old, no: hold outdoors grocery moving}
          mailbox: {tier: 2, aliases: [postbox, letterbox], yes: bread outdoors street fixed desk mail, probably: container home attached metal square shiny door, maybe: garden red handle words talk, probably_not: hold lift heavy old withpaper, no: indoors grocery}
          package: {tier: 3, aliases: [parcel], yes: bread paper square mail, probably: office bend brown words, maybe: hold school shop hard hollow disposable desk, probably_not: heavy, no: grocery}
          gift: {tier: 2, aliases: [present], yes: anycolor holiday, probably: indoors paper bend square bright fun winter christmas desk, maybe: container hard hollow words pretty, probably_not: leisure withpaper}
          spray can: {tier: 3, aliases: [aerosol], yes: hold grocery metal tube modern squirt, probably: home shiny smell lid disposable holdliquid, maybe: pocket kitchen round buttons sound art, no: bread old}
          shopping cart: {tier: 2, aliases: [shopping trolley], yes: bread metal wheels handle moving modern push, probably: heavy floor square holes shiny grey foodish holdsfood, maybe: vehicle transport ride cargo, probably_not: lift big shop sit, no: hold home grocery opens old}
          cookie jar: {tier: 4, aliases: [canister], yes: kitchen round lid foodish holdsfood, probably: table clay tube fragile, maybe: grocery glass shiny clear, probably_not: twist}
          bread box: {tier: 4, yes: bread kitchen square lid foodish holdsfood, probably: table wood, maybe: hold grocery metal shiny, probably_not: heavy fragile twist}
          milk carton: {tier: 4, yes: home kitchen grocery paper square disposable foodish holdsfood fridge, probably: bend white words holdliquid, maybe: school hard lid desk, probably_not: bread drinkfrom, no: old}
          egg carton: {tier: 4, yes: home kitchen grocery paper square lid disposable foodish holdsfood fridge, probably: bend flat rough words protect, maybe: hard white grey desk, probably_not: bread guard, no: old}
          butter churn: {tier: 4, aliases: [churn], yes: bread farm wood round tube brown moving past foodish holdliquid mixes, probably: tool lift handle dairy, maybe: heavy floor shop lid spin, no: hold home grocery}
          wine bottle: {tier: 3, yes: home grocery glass tube lid foodish holdliquid alcohol drinkfrom, probably: indoors kitchen round shiny clear fragile green daily carry dine useswater, maybe: bathroom office table long words disposable holdsfood mouth twist, probably_not: bread}
          sandbag: {tier: 4, yes: bag bread heavy, probably: lift cloth soft bend rough brown rain guard protect barrier emergency, maybe: cargo, probably_not: home, no: hold grocery hard}
      bathroom things:
        yes: home indoors bathroom
        members:
          fixtures:
            yes: fixed hard daily useswater
            probably: buildpart attached clay shiny wet white hygiene clean
            maybe: pricey
            probably_not: school office fragile old
            members:
              toilet: {tier: 1, aliases: [loo, lavatory], yes: bread floor white opens lid sit waste, probably: heavy fixed handle sound holdliquid, maybe: furniture appliance container round hollow smell clean, probably_not: place lift moving}
              urinal: {tier: 3, yes: bread wall attached white men holdliquid waste, probably: handle sound, maybe: furniture appliance heavy school round hollow smell daily clean, no: home office}
              bathtub: {tier: 2, aliases: [bath], yes: bread heavy floor hollow white hygiene holdliquid, probably: inside groom lieon, maybe: furniture container big long daily old sit}
              shower: {tier: 2, yes: bread hygiene inside squirt, probably: big wall tall stand groom, maybe: place heavy overhead metal glass hot white opens door sound holdliquid, probably_not: clay hollow}
              sink: {tier: 2, aliases: [washbasin], yes: bread kitchen hygiene holdliquid, probably: heavy hollow, maybe: appliance container wall metal round holes handle foodish cook, probably_not: lift}
              faucet: {tier: 2, aliases: [tap], yes: part kitchen attached metal grey spout, probably: curved handle squirt twist, maybe: hold opens moving sound foodish, probably_not: lift pricey, no: clay white}
              drain: {tier: 3, aliases: [plughole], yes: part kitchen attached metal round holes, probably: grey waste, maybe: pocket floor hygiene, probably_not: hold lift pricey clean, no: clay white}
              hot tub: {tier: 3, aliases: [Jacuzzi], yes: bread heavy big hot electric fun pricey modern inside sit holdliquid, probably: outdoors garden plastic round warm fizzy, maybe: indoors attached hollow white hygiene glow, probably_not: buildpart car bathroom clay leisure clean, no: home school office daily}
              bidet: {tier: 4, yes: bread floor white hygiene squirt clean waste, probably: heavy fixed handle sound holdliquid europe, maybe: furniture appliance container round hollow smell sit, probably_not: place lift home, no: school office}
              showerhead: {tier: 3, yes: part attached metal holes grey squirt spout, probably: overhead round curved handle, maybe: hold opens moving sound, probably_not: lift pricey, no: clay white}
              toilet seat: {tier: 3, yes: part bread lift floor attached plastic ring white opens lid sit waste, probably: fixed flat handle, maybe: furniture appliance container round hollow smell useswater clean, probably_not: place moving, no: clay}
          toiletries:
            yes: hold lift grocery hygiene groom
            probably: anycolor daily
            maybe: pocket bedroom
            members:
              toothbrush: {tier: 1, yes: plastic long bristles daily useswater clean mouth dental, probably: hard handle, maybe: tool wet travel, probably_not: school office electric, no: bedroom}
              toothpaste: {tier: 2, yes: opens lid daily disposable clean mouth dental, probably: soft tube wet scent white words useswater creamy, maybe: plastic liquid round sticky smell anycolor, probably_not: school office hard moving, no: bedroom}
              dental floss: {tier: 2, aliases: [floss], yes: pocket bend long white strings disposable clean mouth dental, maybe: plastic daily, probably_not: tiny school office hard carry, no: bedroom anycolor}
              mouthwash: {tier: 3, yes: liquid wet disposable clean mouth bottle dental, probably: hold smell blue, maybe: bread hard anycolor daily modern, probably_not: school office, no: pocket bedroom}
              soap: {tier: 2, yes: scent daily old disposable useswater clean skin, probably: kitchen square wet hands, maybe: office liquid hard smell white fizzy, probably_not: school, no: bedroom}
              shampoo: {tier: 2, aliases: [conditioner], yes: liquid wet scent disposable useswater clean hair bottle, probably: hold words head, maybe: plastic smell opens lid modern, probably_not: bread school office hard, no: pocket bedroom}
              lotion: {tier: 2, aliases: [moisturizer, skin cream, ointment], yes: scent disposable skin creamy bottle, probably: bedroom liquid soft wet white, maybe: smell opens lid daily women old, probably_not: hard anycolor}
              sunscreen: {tier: 2, aliases: [sunblock, suntan lotion], yes: beach scent modern disposable summer skin protect creamy bottle, probably: outdoors liquid soft wet white, maybe: wear indoors smell opens lid guard, probably_not: bedroom anycolor daily groom}
              shaving cream: {tier: 3, yes: scent disposable squirt skin hair head creamy bottle, probably: soft wet white men useswater, maybe: liquid hard smell opens lid daily, probably_not: anycolor, no: bedroom}
              deodorant: {tier: 2, yes: scent opens lid disposable skin, probably: bedroom plastic hard tube modern, maybe: wear round smell anycolor squirt torso, probably_not: moving}
              perfume: {tier: 2, aliases: [cologne], yes: liquid smell scent old squirt bottle, probably: bedroom glass hard shiny wet fragile women pricey skin, maybe: wear grocery clear anycolor opens lid daily disposable}
              hairspray: {tier: 3, aliases: [hair gel], yes: modern disposable squirt hair bottle, probably: liquid sticky smell scent women head, maybe: hard round tube daily, probably_not: anycolor}
              comb: {tier: 2, yes: plastic old hair, probably: pocket bedroom hard flat, maybe: tool long black bristles carry head}
              hairbrush: {tier: 2, aliases: [brush], yes: handle bristles hair, probably: hold bedroom plastic hard old, maybe: tool wood women head, probably_not: bread, no: pocket}
              razor: {tier: 2, aliases: [shaver], yes: sharp handle blade hair cut, probably: tool pocket metal plastic hard shiny danger men skin, maybe: anycolor grey electric sound daily old disposable useswater, probably_not: weapon carry guard, no: bedroom}
              nail clippers: {tier: 3, yes: tool pocket metal hard grey cut hands, probably: sharp shiny moving, maybe: blade, probably_not: tiny kitchen daily carry, no: anycolor}
              nail file: {tier: 3, yes: pocket hard long flat rough hands, probably: tool women, maybe: metal shiny old, probably_not: tiny daily carry}
              tweezers: {tier: 2, yes: tool pocket metal hard grey, probably: long shiny old hair, maybe: medical sharp women, probably_not: tiny daily carry, no: anycolor}
              cotton swab: {tier: 2, aliases: [Q-tip, cotton bud], yes: pocket long white disposable clean hearing, probably: soft many modern, maybe: daily, probably_not: tiny school office carry, no: bedroom anycolor}
              cotton ball: {tier: 3, yes: pocket soft round white disposable skin, probably: fromplant many clean, maybe: medical wipes, probably_not: tiny school office daily carry, no: anycolor}
              lipstick: {tier: 2, yes: pocket tube opens lid women head makeup, probably: wear bedroom bright red carry skin twist, maybe: home hard soft round pink daily old disposable mouth, probably_not: tiny moving}
              lip balm: {tier: 3, aliases: [ChapStick], yes: pocket tube opens lid head, probably: bedroom carry winter skin twist protect, maybe: wear home medical hard soft round daily women disposable mouth makeup, probably_not: tiny red pink moving guard}
              makeup: {tier: 3, aliases: [cosmetics, face powder, blush], yes: pocket women skin head makeup, probably: wear bedroom powder old disposable, maybe: hard opens lid daily carry, probably_not: tiny}
              mascara: {tier: 3, yes: pocket tube black opens lid women head eyes makeup, probably: wear bedroom long bristles, maybe: liquid hard round daily, probably_not: tiny anycolor moving carry}
              nail polish: {tier: 2, aliases: [nail varnish], yes: pocket liquid smell anycolor women hands bottle, probably: wear bedroom shiny wet bright pretty makeup, maybe: glass hard fragile red opens lid, probably_not: tiny daily carry}
              earplug: {tier: 3, yes: pocket soft round pair disposable protect head hearing, probably: wear rubber many sleep, maybe: medical white hygiene guard, probably_not: tiny bathroom daily carry, no: anycolor groom}
              shoehorn: {tier: 4, yes: plastic old feet, probably: tool pocket bedroom hard flat curved, maybe: metal long shiny black carry textile, probably_not: home bathroom daily hygiene groom}
              shoe polish: {tier: 4, yes: disposable feet creamy bottle, probably: bedroom soft round wet smell black clean, maybe: home liquid hard opens lid old textile, probably_not: bathroom anycolor white daily groom}
              lint roller: {tier: 4, yes: sticky handle spin modern textile laundry, probably: hold bedroom plastic hard tube clean, maybe: tool wood round women, probably_not: bread bathroom school office daily hair, no: pocket}
              tampon: {tier: 3, aliases: [sanitary pad], yes: pocket soft white women disposable blood, probably: wear fromplant tube clean, maybe: medical, probably_not: tiny school office daily carry groom, no: anycolor}
              eyeliner: {tier: 4, yes: pocket tube black opens lid women head eyes makeup, probably: wear bedroom long sharp desk write, maybe: liquid hard round daily, probably_not: tiny anycolor moving carry withpaper}
              eye shadow: {tier: 4, yes: pocket powder anycolor opens lid women head eyes makeup, probably: wear bedroom flat, maybe: liquid hard daily, probably_not: tiny moving carry}
          other bathroom things:
            yes: lift
            probably: hold
            maybe: bread
            probably_not: grocery
            members:
              mirror: {tier: 1, yes: bread bedroom wall glass hard flat shiny daily old, probably: lift living hangs square fragile hygiene gauge groom see, maybe: furniture hold heavy fixed attached round grey handle pictures pretty, probably_not: big, no: grocery}
              toilet paper: {tier: 2, aliases: [toilet roll], yes: hold grocery paper soft round white daily disposable hygiene clean wipes, probably: bend folds tube waste, maybe: school hollow layers spin desk skin, probably_not: office moving, no: bread}
              tissue: {tier: 2, aliases: [Kleenex], yes: pocket hold grocery paper soft folds flat white disposable hygiene wipes, probably: bedroom living office bend square fragile clean breathe, maybe: bathroom school daily carry modern desk skin, probably_not: tiny moving, no: bread}
              bathroom scale: {tier: 2, aliases: [scale, scales], yes: floor hard flat words gauge stand measure, probably: square hygiene, maybe: tool machine gadget hold metal plastic shiny screen electric battery old leisure sport, probably_not: heavy, no: grocery}
              plunger: {tier: 2, yes: bread rubber long handle hygiene useswater waste, probably: tool floor clean build, maybe: wood hard diy, probably_not: heavy school office}
              toilet brush: {tier: 4, yes: plastic long handle bristles hygiene useswater clean waste, probably: tool floor hard white, probably_not: school office}
              diaper: {tier: 2, aliases: [nappy], yes: wear hold grocery bend white kids baby disposable hygiene waste waist underwear, probably: bedroom soft folds, maybe: clothing bathroom cloth smell modern textile, probably_not: home moving, no: bread}
      cleaning things:
        yes: lift home hygiene clean
        probably: tool hold kitchen old
        maybe: bread grocery
        probably_not: school office
        members:
          broom: {tier: 2, yes: bread long handle bristles push, probably: lift garage floor wood hard waste, maybe: brown holiday halloween magic}
          mop: {tier: 2, yes: bread long handle useswater push wipes, probably: lift floor wet strings, maybe: bathroom wood plastic cloth hard soft bend}
          dustpan: {tier: 2, yes: handle waste, probably: floor plastic hard flat, maybe: container square, probably_not: old}
          duster: {tier: 3, aliases: [feather duster], yes: soft handle feathers wipes, probably: living long, maybe: home kitchen bend, no: school office}
          sponge: {tier: 2, yes: hold grocery soft bend holes useswater wipes, probably: bathroom square wet yellow, maybe: tool pocket cloth daily disposable foodish, no: bread}
          scrub brush: {tier: 3, aliases: [scrubbing brush], yes: hold hard bristles useswater, probably: bathroom handle, maybe: pocket wood plastic long, no: bread}
          rag: {tier: 3, aliases: [cleaning cloth], yes: hold folds flat wipes, probably: garage cloth soft bend waste, maybe: pocket square useswater, probably_not: tool shop moving, no: bread}
          detergent: {tier: 2, aliases: [laundry soap, washing powder], yes: grocery scent disposable textile useswater laundry bottle, probably: bread liquid modern, maybe: kitchen bathroom powder square wet smell, no: tool old}
          dish soap: {tier: 4, aliases: [washing-up liquid], yes: kitchen grocery liquid wet scent disposable useswater bottle, probably: modern foodish fizzy, maybe: hard smell dine, probably_not: bread, no: tool old}
          bleach: {tier: 3, aliases: [disinfectant], yes: grocery liquid wet smell danger disposable bottle, probably: clear textile laundry poison, maybe: bathroom hard white, no: tool old}
          spray bottle: {tier: 3, yes: container plastic modern holdliquid squirt, probably: hard clear opens lid useswater, maybe: tool kitchen school hollow, probably_not: moving, no: old}
          air freshener: {tier: 3, yes: hold grocery smell scent modern disposable, probably: bathroom hygiene squirt, maybe: pocket hard clean, no: tool bread school office old}
          hanger: {tier: 2, aliases: [coat hanger, clothes hanger], yes: bedroom hangs curved textile laundry support, probably: plastic hard many, maybe: tool container attached metal wood flat shiny daily hygiene, no: kitchen school office old clean}
          clothespin: {tier: 2, aliases: [clothes peg], yes: pocket hold textile laundry fasten, probably: outdoors wood hard many, maybe: tool home indoors garden plastic opens hygiene, probably_not: tiny carry old, no: bread kitchen school office clean}
          clothesline: {tier: 3, aliases: [washing line], yes: bread outdoors garden hangs attached bend long strings textile laundry support, maybe: hold home fixed hygiene, probably_not: tool heavy grocery clean, no: indoors kitchen school office}
          mousetrap: {tier: 3, yes: hold floor moving foranimals pest, probably: metal wood hard shiny danger, maybe: pocket home square death, no: bread school office old hygiene clean}
          flyswatter: {tier: 3, yes: plastic long flat handle hit pest, probably: hard holes, maybe: home summer, no: school office old hygiene clean}
          washboard: {tier: 4, yes: bread hard flat square rough past textile useswater laundry, probably: bathroom metal wood shiny, maybe: hold, probably_not: heavy, no: home school office}
          squeegee: {tier: 4, yes: hold rubber hard useswater forwindow wipes, probably: bathroom handle, maybe: pocket wood plastic long, no: bread}
      clocks:
        yes: hard words daily gauge time measure
        probably: machine round moving sound
        maybe: gadget metal plastic glass shiny face
        probably_not: fragile
        members:
          clock: {tier: 1, aliases: [wall clock], yes: lift home living wall, probably: hold bread bedroom school office hangs electric battery old gauge, maybe: appliance kitchen attached pretty read, probably_not: grocery desk}
          alarm clock: {tier: 2, yes: hold lift bedroom table buttons loud sleep, probably: gadget plastic electric plug battery gauge, maybe: appliance round screen light glow, probably_not: grocery}
          grandfather clock: {tier: 3, yes: furniture bread living floor wood tall brown pricey, probably: heavy big square pretty gauge, maybe: opens door old, probably_not: lift home electric daily, no: gadget plastic round}
          cuckoo clock: {tier: 4, yes: bread lift living wall hangs attached wood brown pretty, probably: opens door europe, maybe: hold fixed gauge bird, probably_not: heavy home electric daily, no: gadget plastic round}
          hourglass: {tier: 2, aliases: [egg timer], yes: hold lift glass clear fragile old, probably: table powder shiny past, maybe: pocket kitchen round, probably_not: home moving, no: machine gadget face words sound daily}
          stopwatch: {tier: 3, aliases: [timer], yes: pocket hold lift buttons race, probably: tool gadget electric battery leisure sport, maybe: kitchen screen fun, probably_not: tiny home daily carry}
      decorations:
        yes: bread lift old pretty
        probably: living anycolor
        maybe: hold
        probably_not: heavy
        members:
          painting: {tier: 2, aliases: [picture, portrait], yes: wall hangs flat square pictures art, probably: bedroom bright, maybe: office attached shop wood cloth paper hard soft bend pricey desk, probably_not: withpaper}
          mural: {tier: 4, aliases: [graffiti], yes: big street wall fixed attached flat square pictures art, probably: outdoors bright, maybe: car indoors hard, probably_not: pricey withpaper, no: hold lift home living shop}
          tapestry: {tier: 3, yes: wall hangs cloth soft bend folds flat square pictures art sew, probably: lift bedroom wool bright past, maybe: heavy attached shop pricey textile, probably_not: home moving withpaper, no: hold}
          photograph: {tier: 2, aliases: [photo], yes: hold home paper flat square pictures camera desk, probably: bedroom office bend, maybe: pocket school wall attached shop shiny pretty art, probably_not: tiny gauge withpaper, no: bread heavy old}
          picture frame: {tier: 2, aliases: [frame], yes: home flat square, probably: hold bedroom office wall hangs wood hard pictures, maybe: container bread school table attached metal glass shiny camera art, probably_not: grocery fragile gauge, no: heavy}
          poster: {tier: 2, yes: bedroom wall hangs paper flat square pictures desk, probably: school bend bright words, maybe: living office attached folds read art, probably_not: withpaper, no: old}
          wallpaper: {tier: 3, yes: wall attached paper flat desk cover, probably: lift bedroom bend sticky, maybe: buildpart material heavy home fixed square, probably_not: old withpaper, no: hold}
          figurine: {tier: 3, aliases: [ornament, statuette], yes: hold hard statue, probably: clay fragile legs face art, maybe: toy pocket table fun, probably_not: grocery leisure withpaper, no: bread heavy}
          snow globe: {tier: 3, yes: hold glass hard round clear winter holdliquid, probably: table shiny fragile holiday christmas, maybe: toy pocket hollow fun leisure, probably_not: home old, no: bread heavy}
          Christmas tree: {tier: 2, yes: tall green holiday christmas tree evergreen, probably: plant big floor scent light winter, maybe: alive manmade lift heavy wood plastic hard sharp smell bright electric old religion glow leaves, probably_not: attached, no: hold anycolor}
          Christmas ornament: {tier: 3, aliases: [bauble], yes: hold hangs attached round shiny holiday christmas, probably: glass hard hollow fragile bright many winter, maybe: pocket, probably_not: fixed grocery old, no: bread heavy}
          wreath: {tier: 2, aliases: [garland], yes: hangs attached round ring green, probably: fromplant winter holiday christmas leaves, maybe: plant home outdoors living wall hard, probably_not: fixed anycolor}
          tinsel: {tier: 4, yes: hangs attached bend long shiny holiday christmas, probably: hold plastic bright winter, maybe: bread soft, probably_not: fixed grocery old, no: heavy}
          confetti: {tier: 3, yes: tiny pocket hold paper flat bright many fun disposable holiday desk throw, probably: bend married, probably_not: home carry old leisure withpaper, no: bread heavy living}
          bouquet: {tier: 2, yes: scent bright flower, probably: plant hold grocery fromplant soft women married leaves, maybe: alive manmade bread home table smell holiday, probably_not: attached, no: heavy}
          wind chime: {tier: 3, yes: outdoors garden hangs attached sound windy, probably: hold metal hard shiny, maybe: bread round tube leisure music, probably_not: home fixed, no: heavy indoors living}
          flag: {tier: 2, aliases: [banner], yes: cloth soft bend folds flat, probably: outdoors hangs attached square bright windy politics, maybe: school street overhead red stripes words pretty, probably_not: big home indoors fixed moving, no: living}
          trophy: {tier: 2, aliases: [cup trophy], yes: metal hard shiny leisure, probably: hold yellow words sport, maybe: bread home school office table shop handle fun pretty, no: heavy anycolor}
          medal: {tier: 2, yes: wear pocket hold metal hard round flat shiny leisure neck, probably: hangs attached yellow words sport, maybe: strap fun pretty war guard, probably_not: tiny home living shop carry textile, no: bread heavy anycolor}
          plaque: {tier: 4, yes: wall attached flat square words read, probably: hold metal hard shiny, maybe: bread fixed shop wood pretty desk, probably_not: home living, no: heavy anycolor}
          cross: {tier: 3, aliases: [crucifix], yes: religion christian, probably: hold wall wood hard, maybe: bread home living hangs attached metal shiny brown pretty death, probably_not: grocery anycolor, no: heavy}
          jack-o'-lantern: {tier: 3, yes: hard round hollow orange face light halloween glow autumn, probably: outdoors fromplant holiday, maybe: plant home indoors scary, probably_not: living old, no: anycolor}
          incense: {tier: 4, yes: hold long smell scent fire disposable glow, probably: religion asia, maybe: pocket grocery hard hot, probably_not: home anycolor pretty, no: bread heavy}
          dreamcatcher: {tier: 4, yes: indoors bedroom hangs attached round ring strings feathers, probably: hold wall sleep namerica, maybe: bread, probably_not: home fixed, no: heavy outdoors living}
          mannequin: {tier: 3, aliases: [dummy for clothes], yes: plastic hard, probably: heavy tall white legs face work textile, maybe: big floor statue, probably_not: lift shop pretty, no: hold home living}
          "mobile (for a crib)": {tier: 4, yes: indoors bedroom overhead hangs attached bright sound kids baby, probably: toy hold plastic hard spin fun leisure, maybe: bread electric music, probably_not: home fixed, no: heavy outdoors living}
          pennant: {tier: 4, yes: cloth soft bend folds flat leisure sport, probably: outdoors wall hangs attached square bright words windy, maybe: school street overhead red stripes fun pretty, probably_not: big home indoors fixed moving, no: living}
          streamer: {tier: 4, yes: hangs attached paper bend long desk, probably: hold plastic bright, maybe: bread soft, probably_not: fixed grocery old withpaper, no: heavy}
          windsock: {tier: 4, yes: cloth soft bend folds tube planes windy, probably: outdoors hangs attached bright orange, maybe: school street overhead round red stripes words pretty transport, probably_not: big home indoors fixed moving, no: living}
          Mona Lisa: {tier: 3, yes: unique wall hangs attached flat square face pictures pricey art famous, probably: bedroom bright europe france italy, maybe: office wood cloth paper hard soft bend desk, probably_not: fixed withpaper, no: home living shop}
      money:
        yes: pocket hold lift home flat words money
        probably: daily carry
        maybe: indoors outdoors
        probably_not: tiny shop
        members:
          coin: {tier: 2, aliases: [penny, dime, nickel coin], yes: metal hard round old, probably: shiny grey pictures many, maybe: tiny office yellow face spin sound}
          money: {tier: 2, aliases: [cash, banknote, dollar bill, dollar], yes: paper folds square, probably: bend green pictures old, maybe: office metal hard shiny face pricey desk, probably_not: moving}
          credit card: {tier: 2, aliases: [debit card, bank card], yes: plastic square modern, probably: hard anycolor, maybe: office shiny}
          check: {tier: 3, aliases: [cheque], yes: paper folds square desk, probably: bend write read, maybe: home white carry, probably_not: moving daily withpaper}
          treasure: {tier: 3, yes: bread metal hard shiny yellow pricey old jewel, probably: lift under many, maybe: heavy handle past, no: tiny pocket hold home shop flat words daily carry}
          token: {tier: 4, yes: metal hard round, probably: toy shiny grey pictures many fun, maybe: tiny plastic yellow spin money leisure, probably_not: home face daily old}
          checkbook: {tier: 4, yes: paper folds square opens desk, probably: bend write read books, maybe: home white carry, probably_not: moving daily withpaper}
      odds and ends:
        yes: hold lift
        maybe: pocket
        probably_not: grocery
        members:
          key: {tier: 1, yes: pocket home metal hard daily carry old locks, probably: flat shiny grey twist opener, maybe: tool outdoors office attached rough yellow words transport guard protect cars, probably_not: tiny sound}
          keychain: {tier: 3, aliases: [key ring], yes: pocket home daily carry locks, probably: hangs attached metal hard round ring shiny anycolor fasten, maybe: words pretty guard, probably_not: tiny fixed}
          lock: {tier: 2, aliases: [padlock], yes: metal hard guard protect locks, probably: pocket shiny grey opens moving old fasten barrier, maybe: outdoors school office attached holes daily twist, probably_not: sound carry}
          doorbell: {tier: 3, yes: outdoors wall fixed attached buttons electric sound, probably: buildpart plastic hard, maybe: white, probably_not: tiny pocket hold lift indoors school office moving, no: grocery}
          bell: {tier: 2, yes: metal hard sound loud old, probably: hold round hollow shiny yellow music, maybe: instrument bread indoors outdoors school hangs attached handle winter holiday christmas religion leisure hit, probably_not: home fun, no: pocket grocery}
          umbrella: {tier: 1, aliases: [parasol], yes: bread outdoors folds handle opens carry rain protect, probably: overhead long anycolor old cover, maybe: indoors street beach metal cloth hard bend round shiny wet black moving guard useswater, probably_not: soft, no: pocket}
          cigarette: {tier: 2, yes: pocket paper long tube smell fire danger disposable glow mouth smoking, probably: outdoors grocery fromplant bend hot white carry, maybe: indoors hard round fragile breathe, probably_not: tiny home desk}
          cigar: {tier: 2, yes: pocket long tube smell brown fire danger disposable glow mouth smoking, probably: outdoors fromplant hot carry men, maybe: indoors hard round fragile pricey old breathe, probably_not: tiny home paper desk}
          tobacco pipe: {tier: 3, aliases: [smoking pipe], yes: wood hard curved hollow brown fire old glow mouth smoking, probably: pocket smell men, maybe: past, probably_not: home carry, no: grocery}
          vape: {tier: 4, aliases: [e-cigarette], yes: gadget pocket electric battery carry modern glow mouth smoking, probably: metal plastic hard shiny smell danger breathe, probably_not: tiny home fragile, no: grocery}
          ashtray: {tier: 3, yes: table round glow waste smoking, probably: glass hard shiny fragile smell, maybe: container living, probably_not: home, no: grocery}
          pacifier: {tier: 2, aliases: [dummy], yes: pocket rubber kids baby mouth, probably: bedroom plastic soft anycolor, maybe: grocery hard sleep, probably_not: tiny home carry}
          hand fan: {tier: 4, yes: paper folds flat opens old desk cools windy, probably: bend anycolor carry women pretty summer asia, maybe: toy hard fun leisure, probably_not: home moving withpaper, no: grocery}
          hot water bottle: {tier: 3, yes: container rubber bend hot holdliquid useswater warm, probably: hold bedroom soft flat opens lid winter hygiene, maybe: bread home hollow glow, probably_not: moving, no: pocket}
          leash: {tier: 2, aliases: [dog lead], yes: bend long foranimals, probably: hold outdoors park attached leather handle strap old fasten, maybe: bread home indoors grocery cloth soft folds anycolor strings, probably_not: fixed, no: pocket}
          dog collar: {tier: 3, aliases: [pet collar], yes: bend ring foranimals neck, probably: leather round anycolor strap old, maybe: wear home grocery}
          muzzle: {tier: 4, yes: bend foranimals cover protect head, probably: leather anycolor strap old guard, maybe: wear hard, probably_not: home, no: grocery}
          litter box: {tier: 4, yes: container bread floor plastic square smell modern foranimals waste, probably: hard, maybe: hold bathroom hollow, probably_not: heavy home, no: pocket grocery}
          saddle: {tier: 2, yes: bread leather brown old foranimals sit, probably: lift outdoors farm attached curved strap leisure sport, maybe: heavy fixed hard fun pricey ride equine, probably_not: indoors, no: pocket hold home grocery}
          harness: {tier: 3, aliases: [bridle, reins], yes: bread leather bend long brown strap old foranimals, probably: outdoors farm sport fasten, maybe: hold leisure equine, probably_not: heavy indoors pricey, no: pocket home grocery}
          stirrup: {tier: 4, aliases: [spur], yes: metal pair old foranimals feet, probably: outdoors farm hangs attached curved shiny strap leisure ride sport, maybe: hard fun equine, probably_not: indoors fixed pricey, no: home grocery}
          horseshoe: {tier: 2, yes: metal hard curved old foranimals feet, probably: outdoors farm attached flat holes shiny grey, maybe: shop throw equine, probably_not: indoors fixed, no: home grocery}
          tent: {tier: 2, yes: bread outdoors folds old inside sleep camp, probably: lift big forest cloth bend hollow anycolor opens roof travel cover protect zip, maybe: place building garage soft square door haswindows fun transport livein, probably_not: heavy car home moving guard, no: pocket hold indoors grocery}
          fire extinguisher: {tier: 2, yes: bread metal hard tube red fire guard glow squirt protect emergency, probably: tool school office wall shiny handle, maybe: container hold heavy home kitchen garage floor attached round holdliquid, no: pocket grocery}
          magic wand: {tier: 3, aliases: [wand], yes: long magic, probably: hold wood hard old, maybe: toy myth bread shop black handle fun show leisure, no: pocket home grocery}
          crystal ball: {tier: 4, yes: glass hard round clear old magic, probably: hold table shiny fragile, maybe: myth bread, no: pocket home grocery}
          scepter: {tier: 4, aliases: [staff], yes: bread metal hard long yellow pricey old past royal, probably: shiny jewel, maybe: handle, probably_not: heavy, no: pocket home shop grocery}
          door knocker: {tier: 4, yes: outdoors wall fixed attached metal hard sound old hit, probably: buildpart part round ring shiny moving, maybe: handle, probably_not: tiny pocket hold lift home indoors, no: grocery}
          cowbell: {tier: 4, yes: metal hard sound loud old foranimals hit, probably: instrument hold farm hollow shiny leisure music neck, maybe: bread indoors outdoors hangs attached handle, probably_not: home round yellow fun, no: pocket grocery}
          bedpan: {tier: 4, yes: container bread medical plastic smell hygiene waste, probably: metal hard round shiny, maybe: hold bathroom hollow handle, probably_not: heavy square, no: pocket home grocery}
          ice pack: {tier: 4, yes: container medical bend cold cools holdliquid useswater, probably: hold bedroom plastic hard soft flat opens lid winter hygiene fridge, maybe: bread home hollow, probably_not: moving, no: pocket}
          buzzer: {tier: 4, yes: outdoors buttons electric sound, probably: table plastic hard fun, maybe: white, probably_not: tiny pocket hold lift indoors moving leisure, no: home grocery}
