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
        probably_not: lift
        members:
          seats:
            yes: legs sit backrest
            probably: lift hard anycolor four
            maybe: heavy bedroom plastic cloth soft square
            probably_not: bend
            no: big
            members:
              chair: {prior: 81, aliases: [seat], yes: home daily, probably: kitchen school office, maybe: padded, probably_not: soft shiny pricey}
              armchair: {tier: 3, aliases: [easy chair], yes: soft padded, probably: heavy cloth, maybe: leather, probably_not: lift big wood hard, no: metal plastic shiny}
              recliner: {tier: 4, yes: soft moving padded, probably: heavy cloth leather modern, maybe: legs four sleep lieon, probably_not: lift big wood hard, no: metal plastic shiny old}
              sofa: {tier: 1, aliases: [couch, settee], yes: heavy home soft padded, probably: big cloth square daily pricey lieon, maybe: office leather long legs four old sleep, probably_not: lift bedroom wood hard, no: metal plastic shiny}
              futon: {tier: 4, aliases: [sofa bed], yes: heavy cloth soft folds sleep padded lieon, probably: big bedroom square pricey, maybe: home leather long legs four old asia japan, probably_not: lift wood hard daily, no: metal plastic shiny}
              stool: {tier: 2, aliases: [bar stool], probably: round, maybe: home kitchen living office tall four, probably_not: bedroom square pricey, no: cloth soft backrest}
              bench: {tier: 2, aliases: [park bench], yes: outdoors park, probably: heavy street long flat, maybe: big garden fixed shop anycolor backrest, probably_not: lift home indoors daily, no: bedroom living cloth soft}
              pew: {tier: 4, yes: wood religion christian, probably: heavy long flat, maybe: big fixed anycolor, probably_not: lift shop daily, no: home outdoors bedroom living metal cloth soft shiny}
              rocking chair: {tier: 3, yes: wood, probably: curved brown, maybe: home four moving sound baby elderly padded, probably_not: daily ride, no: metal plastic shiny}
              high chair: {tier: 4, yes: kitchen kids baby dine, probably: plastic tall, probably_not: home old, no: bedroom living}
              office chair: {tier: 3, aliases: [swivel chair], yes: office wheels moving spin work padded, probably: black, maybe: home legs, probably_not: living four, no: wood old}
              deck chair: {tier: 4, aliases: [lawn chair, beach chair], yes: outdoors garden beach folds summer, probably: cloth camp lieon, maybe: home stripes, probably_not: indoors daily pricey, no: bedroom living old}
              throne: {tier: 3, yes: heavy pricey royal, probably: shiny yellow past, maybe: big padded, probably_not: lift anycolor, no: home bedroom living shop plastic daily}
              beanbag: {tier: 4, aliases: [beanbag chair], yes: cloth soft round modern padded, probably: bedroom, maybe: kids backrest, probably_not: home, no: metal wood hard square shiny legs four old}
              footstool: {tier: 4, aliases: [ottoman, footrest], yes: lift padded, probably: cloth soft, maybe: hold home legs sit feet, probably_not: heavy, no: backrest}
              child car seat: {tier: 4, aliases: [car seat], yes: strap kids baby modern protect cars padded, probably: plastic travel, maybe: outdoors handle, probably_not: furniture home old, no: bedroom living wood legs four}
          beds:
            yes: bedroom sleep lieon
            probably: soft flat legs four night
            maybe: cloth hard bend sit padded
            no: living
            members:
              bed: {tier: 1, yes: heavy big home soft daily, probably: pricey warm, probably_not: metal, no: shiny}
              bunk bed: {tier: 4, yes: heavy big tall steps, probably: hard layers kids, probably_not: home}
              crib: {tier: 3, aliases: [cot, cradle, bassinet], yes: kids baby, probably: lift hard white, maybe: heavy handle barrier, probably_not: home metal soft daily sit, no: big shiny}
              hammock: {tier: 3, yes: outdoors garden hangs cloth bend folds summer, probably: bread lift strings fun, maybe: furniture heavy camp net, probably_not: home indoors square pricey night, no: bedroom floor metal wood hard shiny legs four daily padded}
              mattress: {tier: 2, yes: home cloth soft daily padded, probably: big white, maybe: part furniture floor, probably_not: hard anycolor brown, no: metal wood shiny legs four}
              headboard: {tier: 4, yes: part heavy home hard, probably: pricey, maybe: wall, probably_not: big, no: soft legs four sit padded lieon}
              playpen: {tier: 4, yes: folds kids baby barrier, probably: lift living hard white net, maybe: heavy, probably_not: home soft daily sit, no: big old night sleep lieon}
          tables:
            yes: flat legs four support
            members:
              table: {prior: 81, aliases: [dining table], yes: home daily dine, probably: kitchen office, maybe: school round, probably_not: bedroom metal, no: shiny}
              desk: {tier: 1, yes: school office work, probably: shelves daily write computer, maybe: container living withpaper, probably_not: metal, no: shiny}
              coffee table: {tier: 2, aliases: [side table], probably: lift, maybe: heavy glass fragile dine hotdrinks, probably_not: metal, no: big bedroom}
              nightstand: {tier: 3, aliases: [bedside table], yes: bedroom shelves, probably: lift opens, maybe: container heavy legs four handle night sleep, probably_not: metal, no: big living shiny}
              counter: {tier: 3, aliases: [countertop, worktop], yes: kitchen fixed, probably: buildpart stone daily cook, maybe: furniture bathroom shop wood long dine, probably_not: floor metal, no: bedroom living shiny legs four}
              workbench: {tier: 4, yes: garage build, probably: work, maybe: tool, probably_not: home daily, no: bedroom living}
              picnic table: {tier: 4, yes: outdoors park dine, probably: big garden sit, maybe: camp, probably_not: home, no: indoors bedroom living daily}
              ironing board: {tier: 4, yes: folds laundry, probably: lift metal long shiny, maybe: furniture heavy cloth soft bend four, probably_not: living brown daily old, no: big wood pricey}
              lectern: {tier: 4, aliases: [podium], yes: tall, probably: lift school, maybe: heavy work books talk politics, probably_not: shop legs, no: big home bedroom living four daily}
          storage furniture:
            yes: container square shelves
            probably: tall opens
            maybe: hollow handle
            members:
              wardrobe: {tier: 2, aliases: [armoire], yes: heavy big bedroom door, probably: handle laundry, maybe: fixed inside, probably_not: metal, no: living shiny}
              dresser: {tier: 2, aliases: [chest of drawers, bureau], yes: heavy bedroom, probably: handle laundry, maybe: tall legs, probably_not: big living metal, no: shiny}
              cabinet: {tier: 2, aliases: [cupboard], yes: home kitchen door, probably: office wall handle daily holdsfood, maybe: buildpart bathroom living floor fixed, probably_not: bedroom metal, no: shiny}
              bookcase: {tier: 2, aliases: [bookshelf], yes: books, probably: big school office, maybe: wall fixed, probably_not: metal, no: shiny handle opens}
              shelf: {tier: 2, yes: lift home wall flat support, probably: bread office books, maybe: hold kitchen bathroom fixed long, probably_not: heavy pricey, no: big floor tall hollow handle opens}
              drawer: {tier: 3, yes: part lift home opens, probably: container kitchen office handle daily, maybe: furniture hold bathroom moving, probably_not: heavy floor metal pricey, no: big tall shiny}
              filing cabinet: {tier: 4, yes: office metal work withpaper, probably: shiny grey, maybe: locks, probably_not: big home, no: bedroom living wood brown old}
              locker: {tier: 3, yes: school metal door locks, probably: container fixed shiny protect, maybe: furniture wall grey sport, probably_not: shop old, no: home bedroom living wood brown}
              safe: {tier: 3, aliases: [strongbox], yes: heavy metal door money protect locks, probably: shiny grey, maybe: bedroom office floor black shelves buttons, probably_not: furniture home living tall daily, no: big wood brown}
              treasure chest: {tier: 3, aliases: [storage trunk], yes: lid, probably: lift brown locks, maybe: living past money, probably_not: home metal, no: big tall shiny shelves daily}
              coat rack: {tier: 4, aliases: [hat stand], yes: long tall support, probably: lift laundry, maybe: container heavy home, probably_not: bedroom pricey, no: big square hollow handle opens shelves}
              rack: {tier: 3, yes: lift home support, probably: bread kitchen metal shiny, maybe: furniture hold office wall floor fixed long holes holdsfood, probably_not: heavy wood flat pricey books, no: big tall hollow handle opens}
              sideboard: {tier: 4, aliases: [buffet, hutch], yes: heavy door, probably: handle dine, maybe: legs, probably_not: big tall, no: bedroom}
      soft furnishings:
        yes: lift bedroom cloth soft bend folds flat old
        probably: square anycolor cover
        maybe: hold bread
        members:
          pillow: {tier: 1, yes: home daily sleep padded, probably: bread white night lieon, maybe: living sit support head, probably_not: folds flat, no: cover}
          cushion: {tier: 2, yes: living padded, probably: bread pretty sit, maybe: furniture bedroom, probably_not: folds flat, no: cover}
          blanket: {tier: 1, yes: home sleep cover warm, probably: bread living wool daily, maybe: big winter night camp fur, probably_not: wear}
          quilt: {tier: 3, aliases: [comforter, duvet, bedspread], yes: home sleep cover warm padded, probably: bread layers daily, maybe: big winter night sew, probably_not: living wool camp}
          bedsheet: {tier: 3, aliases: [sheet, bedding], yes: home daily sleep, probably: bread white night lieon, maybe: big warm}
          pillowcase: {tier: 4, yes: home hollow daily sleep, probably: hold white night lieon, maybe: container bag}
          sleeping bag: {tier: 3, yes: bag sleep warm camp zip padded, probably: bread outdoors long opens travel lieon, maybe: big home indoors night inside, probably_not: bedroom old}
          curtain: {tier: 2, aliases: [drapes], yes: home living hangs forwindow, probably: bread wall opens pretty, maybe: big long tall daily}
          blinds: {tier: 3, aliases: [window shade], yes: living hangs opens forwindow, probably: bread wall fixed plastic hard white strings, maybe: buildpart office folds anycolor stripes moving, probably_not: cloth soft old, no: bend}
          carpet: {tier: 2, yes: bread living floor stand, probably: heavy big fixed cloth wool soft bend pretty, maybe: buildpart office daily pricey sit fur, probably_not: lift folds, no: hold}
          rug: {tier: 2, aliases: [mat], yes: bread living floor pretty stand, probably: lift cloth wool soft bend, maybe: heavy bathroom folds daily sit fur, no: hold}
          doormat: {tier: 3, yes: floor stand wipes, probably: outdoors rough brown clean, maybe: indoors cloth rubber bend words feet, probably_not: soft folds cover, no: bedroom}
          tablecloth: {tier: 3, yes: table dine cover, probably: bread kitchen white pretty, maybe: protect, no: bedroom}
          towel: {tier: 1, yes: home bathroom daily wipes, probably: bread beach hangs useswater clean skin, maybe: kitchen sport, probably_not: wear cover, no: bedroom}
          washcloth: {tier: 4, aliases: [face cloth], yes: hold home bathroom daily clean wipes, probably: hangs wet useswater groom skin, maybe: pocket kitchen, probably_not: cover, no: bread bedroom}
          dish towel: {tier: 4, aliases: [tea towel, dishcloth], yes: home daily clean wipes, probably: hold kitchen hangs useswater, probably_not: cover, no: bedroom}
          shower curtain: {tier: 4, yes: bathroom hangs useswater, probably: bread plastic hard wet opens, maybe: fixed cloth soft bend clear, no: bedroom old}
          bath mat: {tier: 4, yes: bread bathroom floor stand, maybe: folds daily useswater fur, probably_not: heavy wool pretty, no: bedroom}
      appliances:
        yes: machine appliance indoors hard electric plug
        probably: metal plastic square shiny buttons sound pricey
        maybe: tool gadget white grey moving modern
        members:
          kitchen appliances:
            yes: bread lift kitchen
            probably: table cook holdsfood
            maybe: hold black daily
            probably_not: heavy
            members:
              refrigerator: {tier: 1, aliases: [fridge], yes: heavy home floor tall cold door shelves daily holdsfood cools, probably: container big hollow white handle opens, maybe: furniture engine sound light, probably_not: tool lift black buttons moving cook, no: hold table}
              freezer: {tier: 3, yes: container heavy home floor cold handle door shelves daily holdsfood cools frozen, probably: hollow white opens, maybe: furniture big garage tall lid engine sound, probably_not: tool lift black buttons moving light cook, no: hold table}
              oven: {tier: 2, yes: heavy home floor hot handle door cook heats, probably: fixed hollow opens danger daily, maybe: container shelves words sound light fire old, probably_not: lift big moving modern, no: hold table}
              stove: {tier: 2, aliases: [cooker, stovetop, hob], yes: heavy home floor hot cook heats, probably: fixed fire danger daily, maybe: flat opens door holdsfood, probably_not: lift big moving sound old modern, no: hold table}
              microwave: {tier: 1, aliases: [microwave oven], yes: home door buttons sound modern cook heats, probably: gadget hollow hot handle opens words spin daily, maybe: heavy office screen light time}
              toaster: {tier: 1, yes: home metal holes hot cook heats breakfast, probably: bread grey, maybe: buttons sound flour, probably_not: hold pricey, no: heavy}
              waffle iron: {tier: 4, aliases: [waffle maker, sandwich press], yes: metal hot opens lid cook heats breakfast, probably: bread grey handle, maybe: buttons sound flour, probably_not: hold home pricey, no: heavy daily}
              blender: {tier: 2, yes: opens lid blade engine spin loud holdliquid mixes, probably: glass sharp clear fragile handle, maybe: container metal danger pricey cook cut, probably_not: square daily}
              mixer: {tier: 4, aliases: [food processor, electric mixer], yes: engine spin loud mixes, maybe: home handle, probably_not: square daily}
              juicer: {tier: 4, yes: opens lid blade engine spin loud holdliquid spout, probably: sharp clear handle fruit, maybe: container danger pricey cut breakfast, probably_not: home glass square daily}
              dishwasher: {tier: 2, yes: heavy floor door useswater clean, probably: handle opens shelves, maybe: fixed hot dine heats, probably_not: lift big, no: hold table cook holdsfood}
              coffee maker: {tier: 2, aliases: [coffee machine, espresso machine], yes: hot heats holdliquid useswater hotdrinks, probably: office daily breakfast, maybe: metal shiny opens pricey cook dine, probably_not: moving, no: holdsfood}
              kettle: {tier: 2, aliases: [teakettle], yes: hot opens lid heats useswater hotdrinks spout, probably: hold round hollow handle electric holdliquid, maybe: machine container bread buttons plug old dine, probably_not: gadget pricey, no: heavy square moving modern holdsfood}
              slow cooker: {tier: 4, aliases: [rice cooker, pressure cooker], yes: hot opens lid cook heats holdliquid, probably: container round, maybe: home, probably_not: sound daily, no: square moving}
              air fryer: {tier: 3, aliases: [deep fryer], yes: hot handle modern cook heats, probably: black opens, maybe: home metal shiny, probably_not: daily}
              meat grinder: {tier: 4, yes: metal handle spin twist meat mixes, probably: cut, maybe: home electric, probably_not: gadget square buttons plug engine loud daily, no: modern}
          other appliances:
            yes: bread lift
            maybe: hold
            probably_not: heavy
            members:
              washing machine: {tier: 2, aliases: [washer], yes: heavy home floor white door engine spin useswater clean laundry, probably: hollow opens, maybe: kitchen bathroom garage loud holdliquid, probably_not: lift big, no: hold}
              dryer: {tier: 3, aliases: [tumble dryer, clothes dryer], yes: heavy floor hot white door engine spin heats laundry, probably: hollow opens, maybe: garage loud clean, probably_not: lift big, no: hold}
              vacuum cleaner: {tier: 2, aliases: [vacuum, hoover], yes: home floor handle engine loud clean push, probably: tool lift living anycolor wheels waste, maybe: heavy long, probably_not: metal square white, no: hold shiny}
              iron: {tier: 2, aliases: [clothes iron], yes: metal flat hot heats laundry, probably: tool hold handle danger, maybe: machine bread kitchen buttons holdliquid useswater, probably_not: moving sound pricey modern, no: heavy square}
              fan: {tier: 2, aliases: [electric fan], yes: blade engine spin summer cools windy, probably: bedroom living round, maybe: office floor metal shiny, probably_not: tool sharp pricey modern, no: square}
              ceiling fan: {tier: 4, yes: overhead hangs fixed blade engine spin summer cools windy, probably: lift bedroom living round, maybe: heavy office wood light, probably_not: tool sharp pricey modern, no: hold square buttons}
              air conditioner: {tier: 3, yes: cold summer cools, probably: lift heavy bedroom living wall fixed white windy, maybe: home office, probably_not: tool, no: hold}
              heater: {tier: 3, aliases: [space heater], yes: hot winter heats warm, probably: bedroom living floor, maybe: office danger pricey, probably_not: tool moving sound}
              radiator: {tier: 3, yes: heavy bedroom living wall fixed metal hot winter heats warm, probably: buildpart white useswater, maybe: machine appliance bathroom sound holdliquid, probably_not: lift buttons plug, no: tool gadget hold plastic moving electric modern}
              boiler: {tier: 4, aliases: [furnace, water heater], yes: fixed metal hot heats, probably: buildpart heavy fire useswater warm, maybe: big garage electric plug danger, probably_not: tool lift, no: gadget hold plastic modern}
              sewing machine: {tier: 3, yes: engine sew, probably: tool table laundry, maybe: home sharp pedals work art, probably_not: square, no: modern}
              hair dryer: {tier: 3, aliases: [blow dryer], yes: bathroom plastic hot handle loud heats groom hair windy, probably: hold bedroom anycolor engine women, maybe: bread daily, probably_not: metal white grey pricey, no: heavy square shiny}
              curling iron: {tier: 4, aliases: [hair straightener], yes: bathroom plastic long hot handle women heats groom hair, probably: hold bedroom anycolor, maybe: machine bread danger daily, probably_not: metal white grey pricey, no: heavy square shiny moving sound}
              thermostat: {tier: 4, yes: gadget wall fixed plastic measure, probably: living screen words electric heats cools warm, maybe: machine appliance pocket pricey twist, probably_not: hold metal moving plug, no: bread heavy shiny sound}
              smoke detector: {tier: 3, aliases: [smoke alarm, fire alarm], yes: gadget hold home overhead plastic round white battery loud fire protect emergency, probably: kitchen office, maybe: pocket wall fixed, probably_not: machine appliance, no: bread heavy metal square shiny moving plug pricey}
              kiln: {tier: 4, aliases: [forge], yes: fixed hot fire old heats, probably: heavy stone work art, maybe: big garage metal shiny opens door electric plug danger, probably_not: tool appliance lift, no: gadget hold home plastic modern}
      lights and fire:
        yes: lift light
        probably: hold see
        maybe: bread night
        members:
          lamp: {tier: 1, aliases: [table lamp, desk lamp], yes: bread home bedroom living hard electric plug, probably: office table anycolor daily pretty, maybe: furniture gadget appliance hold floor metal glass tall shiny hot fragile buttons, probably_not: heavy}
          light bulb: {tier: 1, aliases: [bulb], yes: hold home bedroom living grocery glass hard round clear electric daily, probably: bathroom school office overhead hollow shiny hot fragile twist, maybe: part gadget pocket kitchen white disposable, no: bread}
          chandelier: {tier: 3, yes: bread overhead hangs shiny electric pricey pretty, probably: lift heavy living metal glass hard fragile old, maybe: furniture fixed round, probably_not: home, no: hold}
          candle: {tier: 1, yes: hold grocery hot fire melt old disposable, probably: living table tube scent anycolor pretty holiday, maybe: pocket kitchen bathroom bedroom hard round long smell white danger religion fuel, no: bread}
          flashlight: {tier: 2, aliases: [torch], yes: hold tube buttons electric battery see camp, probably: tool garage plastic hard long night emergency, maybe: gadget pocket outdoors kitchen metal round shiny black handle carry build, no: bread}
          lantern: {tier: 3, aliases: [oil lamp], yes: handle old camp, probably: outdoors metal glass hard shiny fragile fire night, maybe: indoors garage hangs clear hot past, probably_not: home electric}
          night light: {tier: 4, yes: pocket hold bedroom plastic electric plug night sleep, probably: wall hard kids, maybe: home, probably_not: tiny, no: bread}
          match: {tier: 2, aliases: [matches, matchstick], yes: pocket hold grocery wood hard long hot fire disposable, probably: kitchen many danger, maybe: tool red cook heats camp smoking, probably_not: tiny see, no: bread night}
          lighter: {tier: 2, yes: pocket hold grocery hot fire, probably: kitchen metal plastic hard shiny anycolor danger carry smoking, maybe: tool square buttons sound disposable heats holdliquid camp, probably_not: tiny see, no: bread night}
          Christmas lights: {tier: 4, aliases: [fairy lights], yes: hangs bend long anycolor electric plug pretty holiday christmas, probably: bright strings many winter, maybe: outdoors grocery hard, probably_not: see}
          lampshade: {tier: 4, yes: part bread bedroom living hollow cover, probably: round anycolor pretty, maybe: hold cloth hard bend, probably_not: heavy soft night, no: light see}
          candlestick: {tier: 4, aliases: [candle holder], yes: table metal hard old pretty support, probably: living shiny fire, maybe: home long yellow light, no: see}
          light switch: {tier: 3, aliases: [switch], yes: home kitchen bedroom living wall fixed plastic square white buttons electric daily, probably: buildpart part school office hard flat, maybe: gadget bathroom moving light, probably_not: tiny pocket hold lift see, no: bread}
          lava lamp: {tier: 4, yes: bread bedroom living glass hard electric plug modern holdliquid, probably: table tube shiny anycolor bright fun pretty, maybe: appliance hold office metal round tall hot fragile buttons, probably_not: heavy home daily see}
          disco ball: {tier: 4, yes: bread overhead hangs round shiny spin pretty holiday, probably: metal glass hard fragile grey fun music, maybe: hold fixed light, probably_not: heavy electric pricey, no: home}
          spotlight: {tier: 4, aliases: [floodlight], yes: bread metal hard electric plug show, probably: overhead round shiny anycolor black work, maybe: appliance hold outdoors office glass tall hot fragile buttons, probably_not: heavy daily, no: home}
          neon sign: {tier: 4, yes: bread metal glass hard anycolor bright words electric plug, probably: street wall overhead shiny work read, maybe: appliance hold outdoors office tall hot fragile buttons, probably_not: heavy daily, no: home}
          wick: {tier: 4, yes: part pocket hold bend long hot strings fire disposable, probably: soft white, maybe: heats camp, probably_not: tiny kitchen grocery danger see, no: bread night}
      kitchenware:
        yes: home indoors kitchen hard
        probably: old
        maybe: grocery daily
        members:
          pots and pans:
            yes: lift metal round handle cook holdsfood
            probably: container hold hollow shiny hot heats
            maybe: tool bread black grey
            probably_not: heavy
            members:
              frying pan: {tier: 2, aliases: [pan, skillet], probably: bread flat black, maybe: container dine holdliquid breakfast, probably_not: hollow}
              pot: {tier: 2, aliases: [saucepan, cooking pot], yes: opens lid, probably: grey holdliquid useswater, maybe: dine}
              wok: {tier: 4, yes: asia china, probably: black, maybe: home holdliquid, probably_not: daily}
              cauldron: {tier: 4, yes: bread heavy black holdliquid magic, probably: lift fire past holiday halloween, maybe: kitchen, probably_not: shop, no: hold home grocery daily}
              baking tray: {tier: 4, aliases: [baking sheet, cookie sheet], yes: flat square, maybe: container, probably_not: daily, no: round hollow handle}
              cake pan: {tier: 4, aliases: [cake tin, muffin tin], probably: dessert, maybe: container, probably_not: daily, no: handle}
              colander: {tier: 3, aliases: [strainer, sieve], yes: holes, probably: tool useswater, maybe: container plastic dine net, probably_not: daily, no: hot black heats}
              lid: {tier: 3, aliases: [cap], yes: part hold flat cover, probably: plastic, maybe: pocket metal shiny handle opens cook twist, probably_not: container hot black, no: tool bread heavy hollow holdsfood heats}
              grill: {tier: 3, aliases: [barbecue], yes: bread outdoors garden hot opens lid fire summer heats, probably: heavy garage black danger, maybe: appliance home kitchen round legs wheels pricey camp meat, probably_not: container lift big electric daily, no: hold indoors grocery}
              dish rack: {tier: 4, yes: holes support, probably: tool table square dine useswater clean, maybe: plastic net, probably_not: daily old holdsfood, no: round hot black handle cook heats}
              griddle: {tier: 4, yes: flat, probably: square black, maybe: container electric plug holdliquid breakfast, probably_not: home round hollow handle}
          tableware:
            yes: hold lift round dine
            probably: container table clay fragile anycolor
            maybe: plastic glass shiny
            members:
              plate: {tier: 2, aliases: [dish], yes: flat daily holdsfood, probably: hold white, maybe: container cook, probably_not: bread}
              bowl: {tier: 2, yes: daily holdsfood holdliquid, probably: hold hollow, maybe: curved white cook breakfast, probably_not: bread}
              cup: {tier: 1, yes: daily holdliquid drinkfrom, probably: office hollow useswater hotdrinks, maybe: bathroom tube handle holdsfood mouth}
              mug: {tier: 1, aliases: [coffee mug], yes: clay daily holdliquid drinkfrom hotdrinks, probably: office tube hollow handle, maybe: hot words holdsfood breakfast, probably_not: glass, no: plastic shiny}
              teacup: {tier: 3, yes: container clay fragile holdliquid drinkfrom hotdrinks, probably: hollow white handle pretty, maybe: hot breakfast europe britain, probably_not: glass tube daily, no: plastic shiny}
              drinking glass: {tier: 2, aliases: [tumbler], yes: container glass tube hollow clear fragile daily holdliquid useswater drinkfrom, probably: shiny, probably_not: anycolor, no: plastic clay}
              wine glass: {tier: 3, aliases: [goblet, chalice], yes: container glass hollow clear fragile holdliquid alcohol drinkfrom, probably: shiny, maybe: long holiday, probably_not: tube anycolor daily useswater, no: plastic clay}
              shot glass: {tier: 4, yes: container pocket glass tube hollow clear fragile holdliquid alcohol drinkfrom, probably: shiny, maybe: home, probably_not: tiny anycolor, no: plastic clay daily}
              beer mug: {tier: 4, aliases: [tankard, stein], yes: container glass tube hollow clear fragile handle holdliquid alcohol drinkfrom, probably: shiny, probably_not: home anycolor, no: plastic clay daily}
              saucer: {tier: 4, yes: flat support, probably: white hotdrinks, probably_not: container plastic daily}
              teapot: {tier: 2, yes: container hollow opens lid holdliquid hotdrinks spout, probably: hold hot handle dine useswater, maybe: bread sound europe britain, no: plastic}
              pitcher: {tier: 3, aliases: [jug], yes: container hollow holdliquid spout, probably: hold glass shiny handle useswater, maybe: bread clay clear, probably_not: daily}
              tray: {tier: 3, aliases: [platter], yes: bread flat support, probably: plastic square, maybe: container hold metal round handle holdsfood, probably_not: heavy glass clay fragile daily}
              salt shaker: {tier: 3, aliases: [pepper shaker, pepper mill, pepper grinder], yes: container holes holdsfood flavor, probably: glass tube shiny, maybe: clay white opens lid pair, probably_not: anycolor}
              coaster: {tier: 3, yes: flat, probably: living protect, maybe: kitchen wood square dine hotdrinks, probably_not: glass clay fragile, no: container shiny}
              placemat: {tier: 4, yes: flat square, probably: hold cloth soft bend protect, maybe: bread, probably_not: hard, no: container glass clay round shiny fragile}
              napkin: {tier: 3, aliases: [serviette], yes: grocery soft folds flat square wipes, probably: kitchen paper bend white disposable dine clean, maybe: pocket cloth, no: container plastic glass clay hard round shiny fragile}
              drinking straw: {tier: 2, yes: grocery plastic long tube hollow disposable mouth drinkfrom, probably: kitchen bend dine, maybe: pocket paper hard holdliquid, probably_not: table daily old, no: container glass clay shiny fragile}
              toothpick: {tier: 3, yes: pocket wood long sharp disposable mouth dental, maybe: brown dine, probably_not: tiny daily, no: container plastic glass clay round shiny anycolor}
              baby bottle: {tier: 4, yes: container plastic tube clear opens lid kids baby holdliquid mouth drinkfrom, probably: hollow, probably_not: home table fragile, no: clay old}
              doily: {tier: 4, yes: flat holes white pretty, probably: hold cloth soft bend protect, maybe: bread past, probably_not: home hard square, no: container glass clay shiny fragile anycolor}
              paper cup: {tier: 4, aliases: [plastic cup], yes: container disposable holdliquid drinkfrom, probably: grocery paper bend hollow holiday useswater hotdrinks, maybe: tube mouth, probably_not: hard fragile, no: glass clay shiny old}
              paper plate: {tier: 4, yes: grocery paper flat disposable holdsfood, probably: hold bend white holiday, maybe: container, probably_not: bread hard fragile daily, no: plastic glass clay shiny old}
              decanter: {tier: 4, aliases: [carafe], yes: container glass hollow clear holdliquid alcohol spout, probably: hold shiny opens lid, maybe: bread, probably_not: home daily useswater, no: clay}
              tea bag: {tier: 4, yes: pocket grocery soft flat square useswater hotdrinks, probably: paper fromplant bend wet scent white strings disposable, maybe: food bag smell, probably_not: tiny, no: container plastic glass clay hard round shiny fragile}
              dog bowl: {tier: 4, yes: container floor daily foranimals holdsfood holdliquid, probably: hold metal hollow shiny, maybe: home curved white, probably_not: bread clay fragile dine, no: table}
          utensils:
            yes: lift metal handle cook
            probably: tool hold long shiny grey
            maybe: pocket plastic
            probably_not: bread daily
            members:
              spoon: {tier: 1, yes: hold daily dine mouth, probably: pocket curved, maybe: container table round handle cook holdsfood holdliquid breakfast mixes, no: bread plastic}
              wooden spoon: {tier: 4, yes: wood brown mixes, probably: curved, maybe: bread table round breakfast, probably_not: holdliquid mouth, no: pocket metal plastic shiny grey}
              teaspoon: {tier: 4, aliases: [measuring spoon], yes: hold daily dine mouth measure, probably: pocket curved cook hotdrinks, maybe: table round handle breakfast mixes, probably_not: holdliquid, no: bread plastic}
              fork: {tier: 1, yes: hold daily dine mouth, probably: pocket sharp, maybe: table handle cook, no: bread plastic}
              knife: {tier: 1, yes: tool sharp blade danger daily dine cut, probably: weapon flat, maybe: table, probably_not: war, no: plastic}
              cleaver: {tier: 4, aliases: [meat cleaver], yes: tool sharp blade danger cut, probably: flat square, maybe: weapon heavy home meat, probably_not: long war, no: plastic daily}
              chopsticks: {tier: 3, yes: wood pair dine mouth asia, probably: china japan, maybe: tool home brown, no: metal shiny grey handle cook}
              spatula: {tier: 2, aliases: [turner], yes: flat, probably: plastic, maybe: metal holes shiny black grey dine}
              ladle: {tier: 3, aliases: [scoop], yes: holdliquid, probably: curved dine, maybe: round holdsfood}
              whisk: {tier: 3, aliases: [egg beater], yes: mixes, maybe: hollow holes egg}
              potato masher: {tier: 4, aliases: [masher], yes: holes potato mixes}
              tongs: {tier: 3, probably: opens dine, maybe: hot handle moving}
              grater: {tier: 3, yes: holes sharp rough cut, maybe: square hollow blade danger cheese, probably_not: long}
              peeler: {tier: 4, yes: hold blade cut, probably: sharp, probably_not: long old, no: bread}
              can opener: {tier: 3, aliases: [tin opener], yes: hold moving twist opener, probably: metal cut, maybe: appliance sharp cook dine, probably_not: long, no: bread old}
              corkscrew: {tier: 3, yes: hold sharp twist alcohol opener, probably: pocket curved, maybe: dine, probably_not: long old, no: bread cook}
              bottle opener: {tier: 4, yes: pocket hold opener, probably: flat alcohol, maybe: dine, probably_not: tiny long, no: bread old cook}
              rolling pin: {tier: 3, yes: wood round tube spin, probably: brown flour, maybe: hit, no: metal plastic shiny grey}
              cutting board: {tier: 3, aliases: [chopping board], yes: flat square, probably: bread table wood brown cut, maybe: tool dine, probably_not: handle, no: pocket metal long shiny grey}
              measuring cup: {tier: 3, yes: container hold clear words holdliquid measure, probably: plastic glass round hollow fragile holdsfood, maybe: dine spout, probably_not: metal old, no: bread long grey}
              funnel: {tier: 3, yes: hold hollow spout, probably: plastic round useswater, maybe: container garage holes science cook holdliquid, probably_not: metal, no: bread long shiny grey handle}
              mortar and pestle: {tier: 4, yes: stone round holdsfood mixes, probably: hit, maybe: heavy pair, probably_not: home, no: metal plastic long shiny handle}
              nutcracker: {tier: 4, yes: hold opener, probably: moving winter holiday christmas nut, maybe: home wood, probably_not: cook, no: bread}
              cookie cutter: {tier: 4, yes: pocket hold cut, probably: hollow dessert, maybe: round ring winter holiday christmas, probably_not: tiny, no: bread long handle}
              skewer: {tier: 4, yes: long sharp, probably: hot, maybe: outdoors wood, probably_not: weapon, no: handle}
              pizza cutter: {tier: 4, yes: hold round blade moving spin cut, probably: sharp, maybe: long, no: bread old}
              ice cream scoop: {tier: 4, yes: hold round, probably: dine dessert, maybe: cold cook, no: bread old}
              oven mitt: {tier: 4, aliases: [pot holder], yes: wear cloth soft bend protect hands padded, probably: anycolor, maybe: tool hot, probably_not: old, no: metal plastic hard long shiny grey handle}
              ice tray: {tier: 4, aliases: [ice cube tray], yes: container plastic square cold cools holdliquid useswater fridge, probably: holes, probably_not: tool long cook, no: metal shiny grey handle old}
              garlic press: {tier: 4, yes: hold holes, probably: moving mixes, maybe: home, no: bread}
              filter: {tier: 4, yes: hold, probably: part paper bend round flat holes disposable useswater clean, maybe: garage science cook, probably_not: metal hard hollow, no: bread long shiny grey handle}
          wraps:
            yes: lift grocery bend folds flat disposable cover
            probably: hold
            maybe: bread cook holdsfood
            probably_not: daily
            no: hard old
            members:
              aluminum foil: {tier: 3, aliases: [tin foil, foil], yes: metal shiny grey, probably: cook, maybe: round tube}
              plastic wrap: {tier: 4, aliases: [cling film], yes: plastic clear modern, probably: stretch sticky, maybe: round tube}
              paper towel: {tier: 3, aliases: [kitchen roll], yes: paper white clean wipes, probably: kitchen soft daily, maybe: office round square tube, no: cook holdsfood cover}
              bubble wrap: {tier: 4, yes: plastic inflate clear modern mail protect, probably: rough sound fun, maybe: home round tube, probably_not: stretch, no: kitchen cook holdsfood}
      containers:
        yes: container lift hard
        probably: hold hollow opens old
        maybe: bread home indoors outdoors
        members:
          bottle: {tier: 1, aliases: [water bottle], yes: home grocery tube lid holdliquid drinkfrom, probably: indoors kitchen plastic glass round shiny clear daily carry dine useswater, maybe: bathroom office table long fragile words disposable holdsfood mouth twist, probably_not: bread}
          jar: {tier: 2, yes: hold home kitchen glass round clear lid holdsfood, probably: grocery tube shiny fragile holdliquid twist, maybe: pocket cook dine, no: bread}
          can: {tier: 2, aliases: [tin can, soda can], yes: hold home grocery metal round tube disposable holdsfood, probably: kitchen shiny grey words holdliquid, maybe: pocket lid dine drinkfrom, no: bread old}
          thermos: {tier: 3, aliases: [flask], yes: metal tube lid drinkfrom hotdrinks, probably: kitchen shiny carry dine holdliquid camp, maybe: office round hot handle travel warm, no: old}
          canteen: {tier: 4, yes: metal lid holdliquid useswater drinkfrom, probably: outdoors shiny strap carry war camp, maybe: round handle old travel dine, probably_not: home tube}
          box: {tier: 2, aliases: [cardboard box, carton], yes: paper square, probably: bread home indoors office brown, maybe: hold kitchen garage floor hard folds lid words old holdsfood mail, probably_not: heavy bend}
          crate: {tier: 3, yes: bread wood square brown, probably: lift floor cargo, maybe: heavy farm holes opens work, probably_not: home, no: hold}
          barrel: {tier: 3, aliases: [keg, cask], yes: bread heavy wood round tube brown holdliquid, probably: alcohol, maybe: farm floor shop lid spin, probably_not: lift big square, no: hold home}
          bucket: {tier: 2, aliases: [pail], yes: bread round handle holdliquid useswater, probably: home garage floor plastic anycolor clean, maybe: tool kitchen bathroom garden beach metal tube shiny, probably_not: heavy, no: opens}
          basket: {tier: 2, yes: bread, probably: fromplant brown handle, maybe: kitchen bathroom floor wood hard round square holes rough carry pretty holdsfood, probably_not: heavy opens}
          laundry basket: {tier: 4, aliases: [hamper], yes: bread home floor laundry, probably: lift indoors bathroom bedroom plastic hard handle, maybe: heavy round square holes rough, probably_not: wood fromplant brown opens, no: hold}
          trash can: {tier: 2, aliases: [garbage can, bin, dustbin, wastebasket], yes: bread home kitchen floor daily waste, probably: lift school office street plastic smell lid, maybe: heavy bathroom park metal round square tube shiny handle holdliquid clean, probably_not: old, no: hold}
          dumpster: {tier: 4, aliases: [skip], yes: bread heavy big outdoors street metal square waste, probably: shiny smell green lid, maybe: school park fixed wheels handle inside clean, probably_not: car shop plastic daily old ride, no: hold lift home indoors}
          lunch box: {tier: 3, aliases: [lunchbox], yes: school square lid carry holdsfood, probably: container kitchen plastic anycolor handle kids, maybe: office dine, no: old}
          food container: {tier: 4, aliases: [Tupperware], yes: home kitchen grocery plastic lid modern holdsfood, probably: square clear fridge, no: old}
          cooler: {tier: 4, aliases: [ice chest], yes: bread plastic square handle lid modern summer holdsfood cools camp, probably: outdoors beach cold, maybe: hold kitchen garage, probably_not: heavy, no: old}
          plastic bag: {tier: 3, aliases: [shopping bag, carrier bag], yes: bag home grocery plastic bend folds handle modern disposable, probably: kitchen soft carry, maybe: office clear white opens holdsfood holdliquid, no: hard old}
          paper bag: {tier: 4, yes: bag home grocery paper bend folds brown disposable, probably: kitchen square carry, maybe: handle opens holdsfood, probably_not: soft modern, no: hard old}
          trash bag: {tier: 4, aliases: [garbage bag, bin bag], yes: bag home grocery plastic bend folds black modern disposable waste, probably: bread kitchen soft clean, maybe: smell opens, probably_not: handle, no: hard old}
          sack: {tier: 3, yes: bag bread, probably: lift farm cloth soft bend rough brown, maybe: heavy holdsfood cargo, probably_not: home, no: hold hard}
          tank: {tier: 4, aliases: [water tank], yes: bread heavy big metal holdliquid useswater, probably: outdoors tube shiny, maybe: fixed shop round opens inside, probably_not: home old, no: hold lift}
          tub: {tier: 4, aliases: [basin, washbowl], yes: bread holdliquid useswater, probably: plastic round clean, maybe: hold bathroom square laundry, probably_not: heavy, no: opens}
          trough: {tier: 4, yes: bread outdoors farm long foranimals holdsfood, probably: heavy holdliquid, maybe: big fixed shop metal wood square shiny, probably_not: lift, no: hold home indoors opens}
          vase: {tier: 2, yes: indoors living table round fragile pretty holdliquid, probably: glass clay shiny anycolor useswater, maybe: kitchen office tube tall handle flower, no: outdoors opens}
          urn: {tier: 4, yes: round lid death, probably: indoors clay fragile, maybe: living shop metal shiny handle pretty, probably_not: home}
          flowerpot: {tier: 3, aliases: [plant pot, planter], yes: garden clay round gardening, probably: home fragile pretty, maybe: kitchen living office plastic holes brown holdliquid, no: opens}
          piggy bank: {tier: 3, yes: hold bedroom money, probably: indoors clay round fragile pink legs four face kids cute, maybe: holes opens sound, probably_not: outdoors, no: bread}
          jewelry box: {tier: 4, yes: bedroom square lid jewel, probably: indoors table wood women pretty, probably_not: outdoors}
          coffin: {tier: 3, aliases: [casket], yes: bread heavy big wood lid death, probably: under long square pricey inside lieon, maybe: container floor brown handle scary religion, probably_not: shop, no: hold lift home}
          cage: {tier: 3, aliases: [birdcage], yes: bread metal door foranimals barrier, probably: lift indoors holes shiny clear zoo, maybe: container heavy floor square grey handle locks, probably_not: big home, no: hold}
          fish tank: {tier: 3, aliases: [aquarium, fishbowl], yes: bread indoors living glass clear foranimals useswater, probably: lift heavy square shiny fragile holdliquid, maybe: table round opens electric pretty, probably_not: home old, no: hold outdoors}
          mailbox: {tier: 3, aliases: [postbox, letterbox], yes: bread outdoors street fixed mail, probably: container home metal square shiny door, maybe: garden red handle words talk, probably_not: hold lift heavy old, no: indoors}
          package: {tier: 3, aliases: [parcel], yes: bread paper square mail, probably: office bend brown words, maybe: hold shop hard hollow disposable, probably_not: heavy}
          gift: {tier: 2, aliases: [present], yes: anycolor holiday, probably: indoors paper bend square bright fun winter christmas, maybe: container hard hollow words pretty}
          spray can: {tier: 4, aliases: [aerosol], yes: hold grocery metal tube modern squirt, probably: home shiny smell lid disposable holdliquid, maybe: pocket kitchen round buttons sound art, no: bread old}
          shopping cart: {tier: 3, aliases: [shopping trolley], yes: bread metal wheels handle moving modern push, probably: heavy floor square holes shiny grey holdsfood, maybe: vehicle ride cargo, probably_not: lift big shop sit, no: hold home opens old}
          cookie jar: {tier: 4, aliases: [canister], yes: kitchen round lid holdsfood, probably: table clay tube fragile, maybe: grocery glass shiny clear, probably_not: twist}
          bread box: {tier: 4, yes: bread kitchen square lid holdsfood, probably: table wood, maybe: hold grocery metal shiny, probably_not: heavy fragile twist}
          milk carton: {tier: 4, yes: home kitchen grocery paper square disposable holdsfood fridge, probably: bend white words holdliquid, maybe: school hard lid, probably_not: bread drinkfrom, no: old}
          egg carton: {tier: 4, yes: home kitchen grocery paper square lid disposable holdsfood fridge, probably: bend flat rough words protect, maybe: hard white grey, probably_not: bread, no: old}
          butter churn: {tier: 4, aliases: [churn], yes: bread farm wood round tube brown moving past holdliquid mixes, probably: tool lift handle dairy, maybe: heavy floor shop lid spin, no: hold home}
      bathroom things:
        yes: home indoors bathroom
        members:
          fixtures:
            yes: fixed hard daily useswater
            probably: buildpart clay shiny wet white clean
            maybe: pricey
            probably_not: fragile old
            members:
              toilet: {tier: 1, aliases: [loo, lavatory], yes: bread floor white opens lid sit waste, probably: heavy fixed handle sound holdliquid, maybe: furniture appliance container round hollow smell clean, probably_not: place lift}
              urinal: {tier: 4, yes: bread wall white men holdliquid waste, probably: handle sound, maybe: furniture appliance heavy school round hollow smell daily clean, no: home}
              bathtub: {tier: 2, aliases: [bath], yes: bread heavy floor hollow white holdliquid, probably: inside groom lieon, maybe: furniture container big long daily old sit}
              shower: {tier: 2, yes: bread inside squirt, probably: big wall tall stand groom, maybe: place heavy overhead metal glass hot white opens door sound holdliquid, probably_not: clay}
              sink: {tier: 2, aliases: [washbasin], yes: bread kitchen holdliquid, probably: heavy hollow, maybe: appliance container wall metal round holes handle cook, probably_not: lift}
              faucet: {tier: 2, aliases: [tap], yes: part kitchen metal grey spout, probably: curved handle squirt twist, maybe: hold opens moving sound, probably_not: lift pricey, no: clay white}
              drain: {tier: 4, aliases: [plughole], yes: part kitchen metal round holes, probably: grey waste, maybe: pocket floor, probably_not: hold lift pricey clean, no: clay white}
              hot tub: {tier: 4, aliases: [Jacuzzi], yes: bread heavy big hot electric fun pricey modern inside sit holdliquid, probably: outdoors garden plastic round warm fizzy, maybe: indoors white, probably_not: buildpart car bathroom clay clean, no: home daily}
          toiletries:
            yes: hold lift grocery groom
            probably: anycolor daily
            maybe: pocket bedroom
            members:
              toothbrush: {tier: 1, yes: plastic long bristles daily useswater clean mouth dental, probably: hard handle, maybe: tool wet travel, probably_not: electric, no: bedroom}
              toothpaste: {tier: 2, yes: opens lid daily disposable clean mouth dental, probably: soft tube wet scent white words useswater creamy, maybe: plastic liquid round sticky smell anycolor, probably_not: hard, no: bedroom}
              dental floss: {tier: 3, aliases: [floss], yes: pocket bend long white strings disposable clean mouth dental, maybe: plastic daily, probably_not: tiny hard, no: bedroom anycolor}
              mouthwash: {tier: 4, yes: liquid wet disposable clean mouth bottle dental, probably: hold smell blue, maybe: bread hard anycolor daily modern, no: pocket bedroom}
              soap: {tier: 2, yes: scent daily old disposable useswater clean skin, probably: kitchen square wet hands, maybe: office liquid hard smell white fizzy, no: bedroom}
              shampoo: {tier: 2, aliases: [conditioner], yes: liquid wet scent disposable useswater clean hair bottle, probably: hold words head, maybe: plastic smell opens lid modern, probably_not: bread hard, no: pocket bedroom}
              lotion: {tier: 3, aliases: [moisturizer, skin cream, ointment], yes: scent disposable skin creamy bottle, probably: bedroom liquid soft wet white, maybe: smell opens lid daily women old, probably_not: hard anycolor}
              sunscreen: {tier: 3, aliases: [sunblock, suntan lotion], yes: beach scent modern disposable summer skin protect creamy bottle, probably: outdoors liquid soft wet white, maybe: indoors smell opens lid, probably_not: bedroom anycolor daily groom}
              shaving cream: {tier: 4, yes: scent disposable squirt skin hair head creamy bottle, probably: soft wet white men useswater, maybe: liquid hard smell opens lid daily, probably_not: anycolor, no: bedroom}
              deodorant: {tier: 3, yes: scent opens lid disposable skin, probably: bedroom plastic hard tube modern, maybe: wear round smell anycolor squirt torso}
              perfume: {tier: 2, aliases: [cologne], yes: liquid smell scent old squirt bottle, probably: wear bedroom glass hard shiny wet fragile women pricey skin, maybe: grocery clear anycolor opens lid daily disposable}
              hairspray: {tier: 4, aliases: [hair gel], yes: modern disposable squirt hair bottle, probably: liquid sticky smell scent women head, maybe: hard round tube daily, probably_not: anycolor}
              comb: {tier: 2, yes: plastic old hair, probably: pocket bedroom hard flat, maybe: tool long black bristles carry head}
              hairbrush: {tier: 2, aliases: [brush], yes: handle bristles hair, probably: hold bedroom plastic hard old, maybe: tool wood women head, probably_not: bread, no: pocket}
              razor: {tier: 3, aliases: [shaver], yes: sharp handle blade hair cut, probably: tool pocket metal plastic hard shiny danger men skin, maybe: anycolor grey electric sound daily old disposable useswater, probably_not: weapon, no: bedroom}
              nail clippers: {tier: 4, yes: tool pocket metal hard grey cut hands, probably: sharp shiny moving, maybe: blade, probably_not: tiny kitchen daily, no: anycolor}
              nail file: {tier: 4, yes: pocket hard long flat rough hands, probably: tool women, maybe: metal shiny old, probably_not: tiny daily}
              tweezers: {tier: 3, yes: tool pocket metal hard grey, probably: long shiny old hair, maybe: medical sharp women, probably_not: tiny daily, no: anycolor}
              cotton swab: {tier: 3, aliases: [Q-tip, cotton bud], yes: pocket long white disposable clean hearing, probably: soft many modern, maybe: daily, probably_not: tiny, no: bedroom anycolor}
              cotton ball: {tier: 4, yes: pocket soft round white disposable skin, probably: fromplant many clean, maybe: medical wipes, probably_not: tiny daily, no: anycolor}
              lipstick: {tier: 2, yes: pocket tube opens lid women head makeup, probably: wear bedroom bright red carry skin twist, maybe: home hard soft round pink daily old disposable mouth, probably_not: tiny}
              lip balm: {tier: 4, aliases: [ChapStick], yes: pocket tube opens lid head, probably: wear bedroom carry winter skin twist protect, maybe: home medical hard soft round daily women disposable mouth makeup, probably_not: tiny red pink}
              makeup: {tier: 3, aliases: [cosmetics, face powder, blush], yes: wear pocket women skin head makeup, probably: bedroom powder old disposable, maybe: hard opens lid daily carry, probably_not: tiny}
              mascara: {tier: 4, aliases: [eyeliner, eye shadow], yes: wear pocket tube black opens lid women head eyes makeup, probably: bedroom long bristles, maybe: liquid hard round daily, probably_not: tiny anycolor}
              nail polish: {tier: 3, aliases: [nail varnish], yes: pocket liquid smell anycolor women hands bottle, probably: wear bedroom shiny wet bright pretty makeup, maybe: glass hard fragile red opens lid, probably_not: tiny daily}
              earplug: {tier: 4, yes: pocket soft round pair disposable protect head hearing, probably: wear rubber many sleep, maybe: medical white, probably_not: tiny bathroom daily, no: anycolor groom}
              shoehorn: {tier: 4, yes: plastic old feet, probably: tool pocket bedroom hard flat curved, maybe: metal long shiny black carry, probably_not: home bathroom daily groom}
              shoe polish: {tier: 4, yes: disposable feet creamy bottle, probably: bedroom soft round wet smell black clean, maybe: home liquid hard opens lid old, probably_not: bathroom anycolor white daily groom}
              lint roller: {tier: 4, yes: sticky handle spin modern laundry, probably: hold bedroom plastic hard tube clean, maybe: tool wood round women, probably_not: bread bathroom daily hair, no: pocket}
              tampon: {tier: 4, aliases: [sanitary pad], yes: pocket soft white women disposable blood, probably: wear fromplant tube clean, maybe: medical, probably_not: tiny daily groom, no: anycolor}
          other bathroom things:
            yes: lift
            probably: hold
            maybe: bread
            members:
              mirror: {tier: 1, yes: bread bedroom wall glass hard flat shiny daily old, probably: lift living hangs square fragile groom see, maybe: furniture heavy fixed round grey handle pictures pretty, probably_not: big, no: hold}
              toilet paper: {tier: 2, aliases: [toilet roll], yes: hold grocery paper soft round white daily disposable clean wipes, probably: bend folds tube waste, maybe: hollow layers spin skin, no: bread}
              tissue: {tier: 2, aliases: [Kleenex], yes: pocket hold grocery paper soft folds flat white disposable wipes, probably: bedroom living office bend square fragile clean breathe, maybe: bathroom daily carry modern skin, probably_not: tiny, no: bread}
              bathroom scale: {tier: 3, aliases: [scale, scales], yes: floor hard flat words stand measure, probably: square, maybe: tool machine gadget hold metal plastic shiny screen electric battery old sport, probably_not: heavy}
              plunger: {tier: 3, yes: bread rubber long handle useswater waste, probably: tool floor clean build, maybe: wood hard, probably_not: heavy}
              toilet brush: {tier: 4, yes: plastic long handle bristles useswater clean waste, probably: tool floor hard white}
              diaper: {tier: 3, aliases: [nappy], yes: wear hold grocery bend white kids baby disposable waste waist underwear, probably: bedroom soft folds, maybe: clothing bathroom cloth smell modern, probably_not: home, no: bread}
      cleaning things:
        yes: lift home clean
        probably: tool hold kitchen old
        maybe: bread grocery
        members:
          broom: {tier: 2, yes: bread long handle bristles push, probably: lift garage floor wood hard waste, maybe: brown holiday halloween magic}
          mop: {tier: 3, yes: bread long handle useswater push wipes, probably: lift floor wet strings, maybe: bathroom wood plastic cloth hard soft bend}
          dustpan: {tier: 3, yes: handle waste, probably: floor plastic hard flat, maybe: container square, probably_not: old}
          duster: {tier: 4, aliases: [feather duster], yes: soft handle feathers wipes, probably: living long, maybe: home kitchen bend}
          sponge: {tier: 2, yes: hold grocery soft bend holes useswater wipes, probably: bathroom square wet yellow, maybe: tool pocket cloth daily disposable, no: bread}
          scrub brush: {tier: 4, aliases: [scrubbing brush], yes: hold hard bristles useswater, probably: bathroom handle, maybe: pocket wood plastic long, no: bread}
          rag: {tier: 4, aliases: [cleaning cloth], yes: hold folds flat wipes, probably: garage cloth soft bend waste, maybe: pocket square useswater, probably_not: tool shop, no: bread}
          detergent: {tier: 3, aliases: [laundry soap, washing powder], yes: grocery scent disposable useswater laundry bottle, probably: bread liquid modern, maybe: kitchen bathroom powder square wet smell, no: tool old}
          dish soap: {tier: 4, aliases: [washing-up liquid], yes: kitchen grocery liquid wet scent disposable useswater bottle, probably: modern fizzy, maybe: hard smell dine, probably_not: bread, no: tool old}
          bleach: {tier: 4, aliases: [disinfectant], yes: grocery liquid wet smell danger disposable bottle, probably: clear laundry poison, maybe: bathroom hard white, no: tool old}
          spray bottle: {tier: 4, yes: container plastic modern holdliquid squirt, probably: hard clear opens lid useswater, maybe: tool kitchen school, no: old}
          air freshener: {tier: 4, yes: hold grocery smell scent modern disposable, probably: bathroom squirt, maybe: pocket hard clean, no: tool bread old}
          hanger: {tier: 2, aliases: [coat hanger, clothes hanger], yes: bedroom hangs curved laundry support, probably: plastic hard many, maybe: tool container metal wood flat shiny daily, no: kitchen old clean}
          clothespin: {tier: 3, aliases: [clothes peg], yes: pocket hold laundry fasten, probably: outdoors wood hard many, maybe: tool home indoors garden plastic opens, probably_not: tiny old, no: bread kitchen clean}
          clothesline: {tier: 4, aliases: [washing line], yes: bread outdoors garden hangs bend long strings laundry support, maybe: hold home fixed, probably_not: tool heavy grocery clean, no: indoors kitchen}
          mousetrap: {tier: 4, yes: hold floor moving foranimals pest, probably: metal wood hard shiny danger, maybe: pocket home square death, no: bread old clean}
          flyswatter: {tier: 4, yes: plastic long flat handle hit pest, probably: hard holes, maybe: home summer, no: old clean}
          washboard: {tier: 4, yes: bread hard flat square rough past useswater laundry, probably: bathroom metal wood shiny, maybe: hold, probably_not: heavy, no: home}
      clocks:
        yes: hard words daily time measure
        probably: machine round moving sound
        maybe: gadget metal plastic glass shiny face
        probably_not: fragile
        members:
          clock: {tier: 1, aliases: [wall clock], yes: lift home living wall, probably: hold bread bedroom school office hangs electric battery old, maybe: appliance kitchen pretty read}
          alarm clock: {tier: 2, yes: hold lift bedroom table buttons loud sleep, probably: gadget plastic electric plug battery, maybe: appliance round screen light}
          grandfather clock: {tier: 4, yes: furniture bread living floor wood tall brown pricey, probably: heavy big square pretty, maybe: opens door old, probably_not: lift home electric daily, no: gadget plastic round}
          cuckoo clock: {tier: 4, yes: bread lift living wall hangs wood brown pretty, probably: opens door europe, maybe: hold fixed bird, probably_not: heavy home electric daily, no: gadget plastic round}
          hourglass: {tier: 3, aliases: [egg timer], yes: hold lift glass clear fragile old, probably: table powder shiny past, maybe: pocket kitchen round, probably_not: home moving, no: machine gadget face words sound daily}
          stopwatch: {tier: 3, aliases: [timer], yes: pocket hold lift buttons race, probably: tool gadget electric battery sport, maybe: kitchen screen, probably_not: tiny home daily}
      decorations:
        yes: bread lift old pretty
        probably: living anycolor
        maybe: hold
        probably_not: heavy
        members:
          painting: {tier: 2, aliases: [picture, portrait], yes: wall hangs flat square pictures art, probably: bedroom bright, maybe: office shop wood cloth paper hard soft bend pricey}
          mural: {tier: 4, aliases: [graffiti], yes: big street wall fixed flat square pictures art, probably: outdoors bright, maybe: car indoors hard, probably_not: pricey, no: hold lift home living shop}
          tapestry: {tier: 4, yes: wall hangs cloth soft bend folds flat square pictures art sew, probably: lift bedroom wool bright past, maybe: heavy shop pricey, probably_not: home, no: hold}
          photograph: {tier: 2, aliases: [photo], yes: hold home paper flat square pictures camera, probably: bedroom office bend, maybe: pocket wall shop shiny pretty art, probably_not: tiny, no: bread heavy old}
          picture frame: {tier: 3, aliases: [frame], yes: home flat square, probably: hold bedroom office wall hangs wood hard pictures, maybe: container bread table metal glass shiny camera art, probably_not: fragile, no: heavy}
          poster: {tier: 3, yes: bedroom wall hangs paper flat square pictures, probably: school bend bright words, maybe: living office folds read art, no: old}
          wallpaper: {tier: 4, yes: wall paper flat cover, probably: lift bedroom bend sticky, maybe: buildpart material heavy home fixed square, probably_not: old, no: hold}
          figurine: {tier: 3, aliases: [ornament, statuette], yes: hold hard statue, probably: clay fragile legs face art, maybe: toy pocket table fun, no: bread heavy}
          snow globe: {tier: 3, yes: hold glass hard round clear winter holdliquid, probably: table shiny fragile holiday christmas, maybe: toy pocket fun, probably_not: home old, no: bread heavy}
          Christmas tree: {tier: 2, yes: tall green holiday christmas tree evergreen, probably: plant big floor scent light winter, maybe: alive manmade lift heavy wood plastic hard sharp smell bright electric old religion leaves, no: hold anycolor}
          Christmas ornament: {tier: 4, aliases: [bauble], yes: hold hangs round shiny holiday christmas, probably: glass hard hollow fragile bright many winter, maybe: pocket, probably_not: old, no: bread heavy}
          wreath: {tier: 3, aliases: [garland], yes: hangs round ring green, probably: fromplant winter holiday christmas leaves, maybe: plant home outdoors living wall hard, probably_not: anycolor}
          tinsel: {tier: 4, yes: hangs bend long shiny holiday christmas, probably: hold plastic bright winter, maybe: bread soft, probably_not: old, no: heavy}
          confetti: {tier: 4, yes: tiny pocket hold paper flat bright many fun disposable holiday throw, probably: bend married, probably_not: home old, no: bread heavy living}
          bouquet: {tier: 3, yes: scent bright flower, probably: plant hold grocery fromplant soft women married leaves, maybe: alive manmade bread home table smell holiday, no: heavy}
          wind chime: {tier: 4, yes: outdoors garden hangs sound windy, probably: hold metal hard shiny, maybe: bread round tube music, probably_not: home, no: heavy indoors living}
          flag: {tier: 2, aliases: [banner], yes: cloth soft bend folds flat, probably: outdoors hangs square bright windy politics, maybe: school street overhead red stripes words pretty, probably_not: big home indoors, no: living}
          trophy: {tier: 3, aliases: [cup trophy], yes: metal hard shiny, probably: hold yellow words sport, maybe: bread home school office table shop handle pretty, no: heavy anycolor}
          medal: {tier: 3, yes: wear pocket hold metal hard round flat shiny neck, probably: hangs yellow words sport, maybe: strap pretty war, probably_not: tiny home living shop, no: bread heavy anycolor}
          plaque: {tier: 4, yes: wall flat square words read, probably: hold metal hard shiny, maybe: bread fixed shop wood pretty, probably_not: home living, no: heavy anycolor}
          cross: {tier: 3, aliases: [crucifix], yes: religion christian, probably: hold wall wood hard, maybe: bread home living hangs metal shiny brown pretty death, probably_not: anycolor, no: heavy}
          jack-o'-lantern: {tier: 4, yes: hard round hollow orange face light halloween autumn, probably: outdoors fromplant holiday, maybe: plant home indoors scary, probably_not: living old, no: anycolor}
          incense: {tier: 4, yes: hold long smell scent fire disposable, probably: religion asia, maybe: pocket grocery hard hot, probably_not: home anycolor pretty, no: bread heavy}
          dreamcatcher: {tier: 4, yes: indoors bedroom hangs round ring strings feathers, probably: hold wall sleep namerica, maybe: bread, probably_not: home, no: heavy outdoors living}
          mannequin: {tier: 4, aliases: [dummy for clothes], yes: plastic hard, probably: heavy tall white legs face work, maybe: big statue, probably_not: lift shop pretty, no: hold home living}
          "mobile (for a crib)": {tier: 4, yes: indoors bedroom overhead hangs bright sound kids baby, probably: toy hold plastic hard spin fun, maybe: bread electric music, probably_not: home, no: heavy outdoors living}
      money:
        yes: pocket hold lift home flat words money
        probably: daily carry
        maybe: indoors outdoors
        probably_not: tiny shop
        members:
          coin: {tier: 2, aliases: [penny, dime, nickel coin], yes: metal hard round old, probably: shiny grey pictures many, maybe: tiny office yellow face spin sound}
          money: {tier: 2, aliases: [cash, banknote, dollar bill, dollar], yes: paper folds square, probably: bend green pictures old, maybe: office face pricey}
          credit card: {tier: 2, aliases: [debit card, bank card], yes: plastic square modern, probably: hard anycolor, maybe: office shiny}
          check: {tier: 4, aliases: [cheque], yes: paper folds square, probably: bend write read, maybe: home white carry, probably_not: daily}
          treasure: {tier: 4, yes: bread metal hard shiny yellow pricey old jewel, probably: lift under many, maybe: heavy handle past, no: tiny pocket hold home shop flat words daily carry}
          token: {tier: 4, yes: metal hard round, probably: toy shiny grey pictures many fun, maybe: tiny plastic yellow spin money, probably_not: home face daily old}
      odds and ends:
        yes: hold lift
        maybe: pocket
        members:
          key: {tier: 1, yes: pocket home metal hard daily carry old locks, probably: flat shiny grey twist opener, maybe: tool outdoors office rough yellow words protect cars, probably_not: tiny sound}
          keychain: {tier: 4, aliases: [key ring], yes: pocket home daily carry locks, probably: hangs metal hard round ring shiny anycolor fasten, maybe: words pretty, probably_not: tiny}
          lock: {tier: 2, aliases: [padlock], yes: metal hard protect locks, probably: pocket shiny grey opens moving old fasten barrier, maybe: outdoors office holes daily twist, probably_not: sound}
          doorbell: {tier: 4, yes: outdoors wall fixed buttons electric sound, probably: buildpart plastic hard, maybe: white, probably_not: tiny pocket hold lift indoors}
          bell: {tier: 2, yes: metal hard sound loud old, probably: hold round hollow shiny yellow music, maybe: instrument bread indoors outdoors school hangs handle winter holiday christmas religion hit, probably_not: home fun, no: pocket}
          umbrella: {tier: 1, aliases: [parasol], yes: bread outdoors folds handle opens carry rain protect, probably: overhead long anycolor old cover, maybe: indoors street beach metal cloth hard bend round shiny wet black moving useswater, probably_not: soft, no: pocket}
          cigarette: {tier: 2, yes: pocket paper long tube smell fire danger disposable mouth smoking, probably: outdoors grocery fromplant bend hot white carry, maybe: indoors hard round fragile breathe, probably_not: tiny home}
          cigar: {tier: 3, yes: pocket long tube smell brown fire danger disposable mouth smoking, probably: outdoors fromplant hot carry men, maybe: indoors hard round fragile pricey old breathe, probably_not: tiny home grocery paper}
          tobacco pipe: {tier: 4, aliases: [smoking pipe], yes: wood hard curved hollow brown fire old mouth smoking, probably: pocket smell men, maybe: past, probably_not: home}
          vape: {tier: 4, aliases: [e-cigarette], yes: gadget pocket electric battery carry modern mouth smoking, probably: metal plastic hard shiny smell danger breathe, probably_not: tiny home}
          ashtray: {tier: 4, yes: table round waste smoking, probably: glass hard shiny fragile smell, maybe: container living, probably_not: home}
          pacifier: {tier: 3, aliases: [dummy], yes: pocket rubber kids baby mouth, probably: bedroom plastic soft anycolor, maybe: grocery hard sleep, probably_not: tiny home}
          hand fan: {tier: 4, yes: paper folds flat opens old cools windy, probably: bend anycolor carry women pretty summer asia, maybe: toy hard fun, probably_not: home}
          hot water bottle: {tier: 4, yes: container rubber bend hot holdliquid useswater warm, probably: hold bedroom soft flat opens lid winter, maybe: bread home, no: pocket}
          leash: {tier: 3, aliases: [dog lead], yes: bend long foranimals, probably: hold outdoors park leather handle strap old fasten, maybe: bread home indoors cloth soft anycolor strings, no: pocket}
          dog collar: {tier: 4, aliases: [pet collar], yes: bend ring foranimals neck, probably: leather round anycolor strap old, maybe: wear home grocery}
          muzzle: {tier: 4, yes: bend foranimals cover protect head, probably: leather anycolor strap old, maybe: wear hard, probably_not: home}
          litter box: {tier: 4, yes: container bread floor plastic square smell modern foranimals waste, probably: hard, maybe: hold bathroom, probably_not: heavy home, no: pocket}
          saddle: {tier: 3, yes: bread leather brown old foranimals sit, probably: lift outdoors farm curved strap sport, maybe: heavy hard pricey ride equine, probably_not: indoors, no: pocket hold home}
          harness: {tier: 4, aliases: [bridle, reins], yes: bread leather bend long brown strap old foranimals, probably: outdoors farm sport fasten, maybe: hold equine, probably_not: heavy indoors pricey, no: pocket home}
          stirrup: {tier: 4, aliases: [spur], yes: metal pair old foranimals feet, probably: outdoors farm hangs curved shiny strap ride sport, maybe: hard equine, probably_not: indoors pricey, no: home}
          horseshoe: {tier: 3, yes: metal hard curved old foranimals feet, probably: outdoors farm flat holes shiny grey, maybe: shop throw equine, probably_not: indoors, no: home}
          tent: {tier: 2, yes: bread outdoors folds old inside sleep camp, probably: lift big forest cloth bend hollow anycolor opens roof travel cover protect zip, maybe: place building garage soft square door haswindows fun livein, probably_not: heavy car home, no: pocket hold indoors}
          fire extinguisher: {tier: 3, yes: bread metal hard tube red fire squirt protect emergency, probably: tool school office wall shiny handle, maybe: container hold heavy home kitchen garage floor round holdliquid, no: pocket}
          magic wand: {tier: 3, aliases: [wand], yes: long magic, probably: hold wood hard old, maybe: toy myth bread shop black handle fun show, no: pocket home}
          crystal ball: {tier: 4, yes: glass hard round clear old magic, probably: hold table shiny fragile, maybe: myth bread, no: pocket home}
          scepter: {tier: 4, aliases: [staff], yes: bread metal hard long yellow pricey old past royal, probably: shiny jewel, maybe: handle, probably_not: heavy, no: pocket home shop}
          door knocker: {tier: 4, yes: outdoors wall fixed metal hard sound old hit, probably: buildpart part round ring shiny moving, maybe: handle, probably_not: tiny pocket hold lift home indoors}
          cowbell: {tier: 4, yes: metal hard sound loud old foranimals hit, probably: instrument hold farm hollow shiny music neck, maybe: bread indoors outdoors hangs handle, probably_not: home round yellow fun, no: pocket}
          bedpan: {tier: 4, yes: container bread medical plastic smell waste, probably: metal hard round shiny, maybe: hold bathroom handle, probably_not: heavy square, no: pocket home}
