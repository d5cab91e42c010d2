# Model-labelled: a language model wrote these things and their answers.
# Shared questions are in _questions.yaml. An answer that is not stated means no.
title: Materials
questions:
  gem: Is it a precious stone?
  rusts: Does it go rusty or green with age?
  element: Is it a chemical element?
  ismetal: Is it a kind of metal?
  thick: {text: "Is it thick?", cost: 1.3}
possibilities:
  materials:
    yes: material touch old
    probably: lift
    maybe: hold indoors outdoors
    probably_not: tiny pocket bread heavy big
    members:
      metals:
        yes: metal hard shiny grey ismetal
        probably: heavy under element
        maybe: shop cold
        probably_not: manmade part attached
        members:
          metal: {tier: 3, probably: home kitchen, maybe: manmade bread diy transport build cars rusts, probably_not: element}
          gold: {tier: 1, yes: yellow pricey jewel, probably: hold pretty money, maybe: wear royal, no: grey}
          silver: {tier: 2, yes: jewel, probably: hold pricey pretty, maybe: wear heavy money, probably_not: foodish dine}
          platinum: {tier: 4, yes: pricey, probably: science jewel, maybe: white pretty, probably_not: old}
          "iron (the metal)": {tier: 3, aliases: [cast iron], yes: heavy rusts element, probably: black diy build, maybe: home, probably_not: shiny grey}
          steel: {tier: 2, aliases: [stainless steel], yes: heavy diy build, probably: manmade, maybe: home kitchen old transport cars rusts, no: under element}
          copper: {tier: 2, probably: bend orange brown rusts, maybe: home red electric money diy build, no: grey}
          bronze: {tier: 3, yes: brown, probably: manmade art, maybe: yellow past pretty sport rusts, probably_not: leisure withpaper, no: under grey element}
          brass: {tier: 3, yes: yellow, probably: manmade pretty music, maybe: home, probably_not: leisure, no: under grey element}
          aluminum: {tier: 3, aliases: [aluminium], probably: home kitchen bend, maybe: manmade under, no: heavy old}
          tin: {tier: 3, probably: bend, maybe: container home kitchen rusts, probably_not: heavy}
          lead: {tier: 3, yes: heavy poison, probably: bend danger, maybe: soft melt, probably_not: shiny}
          titanium: {tier: 4, probably: medical pricey science, maybe: space, probably_not: heavy, no: old}
          quicksilver: {tier: 4, aliases: [liquid mercury], yes: liquid danger poison flows, probably: science measure, maybe: under, no: hard}
          uranium: {tier: 4, yes: danger science poison, probably: green pricey war guard glow fuel, maybe: light, probably_not: touch, no: shop old}
          zinc: {tier: 4, probably: medical, maybe: money rusts, probably_not: heavy}
          chrome: {tier: 4, probably: manmade pretty cover cars, maybe: home, probably_not: heavy transport, no: under old element}
      gems:
        yes: pocket hold lift hard shiny pricey jewel gem
        probably: under shop stone clear pretty
        maybe: material wear tiny
        no: bread heavy big
        members:
          diamond: {tier: 1, yes: clear cut, probably: married, maybe: sharp white women, probably_not: africa}
          ruby: {tier: 2, yes: bright red}
          emerald: {tier: 3, yes: bright green}
          sapphire: {tier: 3, yes: bright blue}
          amethyst: {tier: 4, yes: bright purple, maybe: pricey}
          jade: {tier: 3, yes: green asia china, probably_not: clear}
          opal: {tier: 4, yes: anycolor, probably: blue, maybe: pricey oceania, probably_not: clear}
          amber: {tier: 3, yes: fromplant orange, probably: yellow past, maybe: under stone pricey}
          pearl: {tier: 2, yes: sea fromanimal round white, probably: water women, maybe: stone gem, no: under clear}
          crystal: {tier: 2, aliases: [quartz], yes: clear, probably: sharp magic, maybe: glass fragile white gem, probably_not: tiny pricey cut jewel}
          gemstone: {tier: 4, aliases: [gem, jewel], yes: anycolor bright}
          turquoise: {tier: 4, yes: green blue, probably: desert, probably_not: clear}
          topaz: {tier: 4, yes: bright, probably: yellow, maybe: orange}
      stone and earth:
        probably: outdoors
        probably_not: part indoors attached
        members:
          "marble (the stone)": {tier: 3, yes: heavy stone hard, probably: shiny white pricey diy art build, maybe: bread home indoors kitchen under floor flat cold pretty europe italy}
          granite: {tier: 3, yes: heavy stone hard, probably: mountain grey spots diy build, maybe: bread home kitchen under rough}
          slate: {tier: 4, yes: stone hard flat, probably: grey diy build cover, maybe: under overhead black}
          limestone: {tier: 4, yes: heavy stone hard, probably: under rough yellow diy build, maybe: desert white grey}
          flint: {tier: 4, yes: hold lift stone hard sharp, probably: tool grey fire past glow, maybe: pocket under, no: tiny bread heavy big}
          brick: {tier: 2, yes: manmade hold lift stone hard square red many diy, probably: buildpart street wall shop rough build, maybe: heavy attached clay brown, no: tiny pocket bread big}
          concrete: {tier: 2, yes: manmade heavy stone hard grey diy, probably: street shop rough stand build, maybe: buildpart bread floor attached powder flat, probably_not: old}
          asphalt: {tier: 3, aliases: [tarmac], yes: manmade street flat black transport stand cars, probably: heavy stone hard rough diy build cover, maybe: hot grey, no: old}
          plaster: {tier: 3, aliases: [drywall], yes: manmade wall attached white diy build, probably: buildpart home indoors shop hard flat cover, maybe: fixed powder, probably_not: outdoors school office}
          gravel: {tier: 3, yes: stone hard grey many, probably: tiny rough diy stand build, maybe: garden street powder}
          sand: {tier: 2, yes: desert beach powder yellow many, probably: tiny hold stand, maybe: park stone soft rough brown fun summer diy build, probably_not: hard}
          soil: {tier: 2, aliases: [dirt], yes: garden farm brown, probably: hold park forest under powder soft diy stand waste, maybe: material black dig}
          mud: {tier: 2, yes: soft wet brown, probably: garden farm sticky rain waste, maybe: material forest river liquid stand}
          clay: {tier: 2, yes: art, probably: hold under shop clay soft bend wet brown, maybe: school hard sticky red grey fun}
          dust: {tier: 2, yes: tiny home indoors powder grey waste, probably: floor many pest, maybe: bedroom living soft, probably_not: material outdoors}
          ash: {tier: 3, aliases: [soot], yes: powder grey fire glow, probably: tiny soft waste, maybe: hot black death, probably_not: material}
          rust: {tier: 3, yes: rusts, probably: rough red orange brown waste pest, maybe: garage metal powder, probably_not: material}
          cement: {tier: 3, yes: manmade heavy powder grey diy build, probably: shop rough fasten, maybe: buildpart floor attached stone hard flat, probably_not: street old stand}
          mortar: {tier: 4, yes: manmade heavy stone grey diy build fasten, probably: wall shop rough sticky wet, maybe: buildpart floor attached powder hard flat}
          "chalk (the rock)": {tier: 4, yes: heavy stone white, probably: under powder rough, maybe: hard diy build}
          sawdust: {tier: 4, yes: tiny indoors fromplant powder waste, probably: garage floor yellow brown many diy build, maybe: wood soft, probably_not: material home outdoors}
          compost: {tier: 4, yes: garden farm smell brown waste, probably: manmade hold powder soft diy, maybe: material shop grocery black dig, probably_not: park forest}
          ore: {tier: 4, aliases: [mineral], yes: heavy under stone hard, probably: mountain shiny grey dig ismetal, maybe: rough, probably_not: manmade}
          cobblestone: {tier: 4, yes: hold lift street stone hard grey many, probably: manmade round rough past diy stand build, maybe: pocket garden, no: tiny bread heavy big}
          cinder: {tier: 4, yes: black grey fire glow, probably: tiny hot waste, maybe: hard death fuel, probably_not: material powder soft}
          peat: {tier: 4, yes: brown glow fuel, probably: hold forest under powder soft wet stand waste europe, maybe: material black dig, probably_not: garden}
          cinder block: {tier: 4, yes: manmade bread lift heavy stone hard square grey many diy build, probably: buildpart street wall shop hollow holes rough, maybe: attached clay brown, no: tiny pocket big old}
      fuels and chemicals:
        probably_not: material
        members:
          coal: {tier: 2, yes: hold lift under hard black glow fuel, probably: stone rough fire, maybe: material pocket hot past transport warm rails, no: tiny bread heavy big}
          charcoal: {tier: 2, yes: hold lift fromplant black fire glow fuel, probably: manmade shop hard disposable cook, maybe: pocket summer foodish art, no: tiny bread heavy big}
          oil: {tier: 2, aliases: [petroleum, crude oil], yes: under liquid black glow fuel, probably: wet smell pricey transport cars flows, maybe: material garage desert sticky fire}
          gasoline: {tier: 2, aliases: [petrol, fuel], yes: shop liquid smell transport glow fuel cars, probably: manmade clear wet fire danger disposable flows, maybe: garage pricey, no: old}
          natural gas: {tier: 4, yes: gas clear glow fuel, probably: under fire danger cook warm, maybe: home kitchen smell foodish, probably_not: touch}
          tar: {tier: 3, yes: sticky smell black, probably: material street liquid hot diy build, maybe: manmade glow}
          oxygen: {tier: 3, yes: gas clear daily science breathe element, probably: home sky, maybe: medical hygiene, no: touch hold heavy}
          helium: {tier: 3, yes: gas clear science element, probably: fly fun holiday, maybe: shop grocery, probably_not: leisure, no: touch hold heavy}
          acid: {tier: 4, yes: liquid danger science, probably: clear wet poison sour bottle, maybe: manmade, probably_not: touch}
          poison: {tier: 3, aliases: [venom], yes: danger death poison, probably: liquid scary bottle, maybe: manmade weapon touch war science guard}
          sulfur: {tier: 4, aliases: [sulphur], yes: powder smell yellow danger science element, probably: poison}
          hydrogen: {tier: 4, yes: gas clear science element, probably: space fly fire danger glow fuel, no: touch hold heavy}
          kerosene: {tier: 4, aliases: [paraffin], yes: shop liquid smell glow fuel, probably: manmade clear wet light fire danger disposable camp planes flows, maybe: garage pricey transport, no: old}
          firewood: {tier: 3, yes: bread lift wood fromplant brown fire glow fuel, probably: shop hard long disposable winter warm, probably_not: manmade foodish cook, no: tiny pocket big}
          graphite: {tier: 4, yes: material hold lift under hard black desk write, probably: stone shiny rough grey, maybe: pocket, no: tiny bread heavy big}
      fabrics:
        yes: cloth soft bend
        probably: manmade wear hold indoors shop flat anycolor textile sew
        maybe: home
        probably_not: part clothing outdoors attached grocery
        no: heavy
        members:
          cloth: {tier: 3, aliases: [fabric, textile], yes: home, probably: cover, maybe: wear bread}
          cotton: {tier: 2, yes: fromplant white, probably: home farm cloth soft bend, maybe: manmade plant wear flat anycolor summer, no: grocery}
          wool: {tier: 2, aliases: [fleece], yes: wool fromanimal warm, probably: farm winter fur thick, maybe: manmade wear flat white, probably_not: glow, no: grocery}
          silk: {tier: 2, yes: shiny pricey, probably: fromanimal formal asia china, maybe: manmade wear, no: grocery}
          satin: {tier: 4, yes: shiny, probably: women formal, maybe: bedroom pricey, no: grocery}
          velvet: {tier: 3, probably: pricey royal formal fur thick, maybe: wear shiny red purple, no: grocery}
          denim: {tier: 3, yes: blue, probably: home onlegs thick, maybe: wear fromplant soft rough namerica usa, no: anycolor old}
          linen: {tier: 4, yes: fromplant, probably: bedroom white summer, maybe: pricey sleep, no: grocery}
          lace: {tier: 3, yes: holes white, probably: clear fragile women pretty formal, maybe: wear anycolor}
          nylon: {tier: 3, yes: manmade stretch modern, probably: plastic strings onlegs, maybe: wear shiny, no: old}
          spandex: {tier: 4, yes: manmade stretch modern, probably: rubber leisure sport, maybe: fun, no: old}
          felt: {tier: 4, yes: art, probably: school wool fur thick, maybe: office fromanimal, probably_not: wear withpaper}
          flannel: {tier: 4, yes: warm, probably: stripes winter thick, maybe: wool, probably_not: glow}
          canvas: {tier: 3, probably: fromplant rough white art thick, maybe: brown transport camp boats, probably_not: wear soft anycolor withpaper}
          leather: {tier: 2, yes: leather fromanimal brown, probably: bend pricey thick, maybe: manmade wear cloth soft shiny smell black beef, probably_not: anycolor textile sew, no: grocery}
          fur: {tier: 3, aliases: [pelt], yes: fromanimal warm fur, probably: brown pricey winter cover thick, maybe: body wear outdoors shop cloth flat, probably_not: anycolor glow textile sew, no: manmade grocery}
          corduroy: {tier: 4, yes: stripes warm, probably: rough brown winter onlegs thick, probably_not: glow}
          tweed: {tier: 4, yes: wool warm, probably: rough brown winter formal europe britain thick, maybe: fromanimal, probably_not: glow}
          cashmere: {tier: 4, yes: wool fromanimal pricey warm, probably: winter formal fur asia thick, maybe: manmade flat white, probably_not: farm glow, no: grocery}
          polyester: {tier: 3, yes: manmade modern, probably: home bedroom plastic, maybe: wear clothing, probably_not: shiny, no: old}
          burlap: {tier: 4, aliases: [hessian], yes: brown, probably: farm fromplant holes rough thick, probably_not: wear soft anycolor}
          chiffon: {tier: 4, yes: clear anycolor, probably: fragile women pretty formal, probably_not: white}
          suede: {tier: 4, yes: leather fromanimal brown, probably: bend pricey fur thick, maybe: manmade smell beef, probably_not: anycolor black textile sew, no: grocery cloth}
          muslin: {tier: 4, aliases: [cheesecloth], yes: fromplant white, probably: holes clear summer cook, maybe: foodish, probably_not: pricey glow}
          plaid: {tier: 4, aliases: [tartan], yes: stripes warm europe britain, probably: bright red green winter thick, maybe: wool, probably_not: glow}
      other materials:
        probably: shop
        probably_not: part attached
        members:
          wood: {tier: 2, aliases: [timber, lumber], yes: forest wood fromplant hard brown diy, probably: home build fuel, maybe: plant bread kitchen rough fire glow ontree, probably_not: manmade}
          plank: {tier: 2, aliases: [board], yes: manmade bread wood fromplant hard long flat brown diy build, probably: square, maybe: heavy garage floor stand, no: tiny pocket hold big}
          cork: {tier: 2, yes: pocket hold lift fromplant, probably: manmade tube brown, maybe: home kitchen wood hard soft round holes cover, probably_not: grocery carry, no: bread heavy big}
          straw: {tier: 3, yes: fromplant yellow, probably: farm bend long rough many, maybe: plant hollow brown}
          glass: {tier: 2, yes: manmade home glass hard clear, probably: flat shiny fragile, maybe: buildpart bread kitchen bathroom attached square sharp danger diy build}
          plastic: {tier: 2, yes: manmade home plastic anycolor modern, probably: bend daily, maybe: kitchen hard clear melt disposable waste, no: heavy old}
          rubber: {tier: 2, aliases: [latex], yes: rubber bend stretch, probably: fromplant black cars, maybe: manmade home soft jump, probably_not: old transport}
          cardboard: {tier: 2, yes: manmade paper flat brown desk, probably: home fromplant bend square disposable, maybe: container bread hard art, probably_not: withpaper, no: heavy old}
          foam: {tier: 3, aliases: [styrofoam, polystyrene], yes: manmade white modern, probably: soft disposable protect, maybe: plastic holes, probably_not: hard guard, no: heavy old}
          porcelain: {tier: 3, aliases: [ceramic, pottery], yes: manmade clay hard white, probably: home kitchen shiny fragile pretty asia china, maybe: bathroom pricey foodish dine art}
          wax: {tier: 2, aliases: [beeswax], yes: melt, probably: hold white fire glow, maybe: manmade home fromanimal hard soft sticky yellow, no: heavy}
          ivory: {tier: 3, yes: fromanimal hard white pricey, probably: past pretty bone africa, probably_not: shop}
          slime: {tier: 3, aliases: [goo], yes: soft stretch sticky wet, probably: manmade toy hold green fun kids, maybe: liquid leisure, probably_not: material old, no: heavy}
          garbage: {tier: 3, aliases: [trash, rubbish, litter], yes: manmade smell waste, probably: home kitchen street many disposable, maybe: plastic paper hard bend desk, no: material shop}
          vinyl: {tier: 4, yes: manmade home plastic anycolor modern, probably: bend flat shiny black melt daily leisure music, maybe: floor hard fun waste, probably_not: disposable, no: heavy old}
          fiberglass: {tier: 4, yes: manmade white modern, probably: glass shiny diy build protect boats, maybe: plastic holes warm, probably_not: hard soft transport guard, no: heavy old}
          plywood: {tier: 4, yes: manmade bread wood fromplant hard flat layers brown diy build, probably: square, maybe: heavy garage floor, no: tiny pocket hold big old}
          mahogany: {tier: 4, yes: forest wood fromplant hard brown diy build, probably: red pricey pretty tropical, maybe: plant rough ontree, probably_not: manmade home glow fuel}
          wicker: {tier: 4, yes: manmade fromplant yellow brown, probably: hard bend long rough many pretty, maybe: plant container wood hollow}
          enamel: {tier: 4, yes: manmade hard white cover, probably: home kitchen shiny pretty protect, maybe: pricey art, probably_not: clay foodish guard dine}
