# Model-labelled: a language model wrote these things and their answers.
# Shared questions are in _questions.yaml. An answer that is not stated means no.
title: Plants
questions:
  cones: Does it have needles or cones?
  bulb: Does it grow from a bulb?
  bouquet: Is it often given in a bouquet?
  potted: Is it often grown in a pot?
  bears: Does it give us fruit or nuts to eat?
  droops: Does it droop or hang down?
  fungus: Is it a fungus?
possibilities:
  plants:
    yes: alive plant touch outdoors old
    probably: fixed wild
    maybe: attached fromplant
    probably_not: indoors
    members:
      trees:
        yes: bread heavy big car fixed hard tall tree leaves
        probably: park forest wood rough green brown
        maybe: house garden long
        probably_not: overhead attached round
        members:
          tree: {tier: 1, yes: garden park forest, maybe: street evergreen autumn cones droops, probably_not: glow fuel bears}
          oak: {tier: 2, aliases: [oak tree], yes: material bears, probably: old autumn, maybe: royal europe}
          maple: {tier: 2, aliases: [maple tree], yes: autumn namerica, probably: red, maybe: material bright sweet}
          birch: {tier: 3, aliases: [birch tree], yes: white, probably: long autumn, maybe: brown stripes europe}
          willow: {tier: 2, aliases: [weeping willow], yes: droops, probably: river bend, maybe: forest}
          elm: {tier: 3, probably: street autumn namerica droops}
          pine: {tier: 2, aliases: [pine tree], yes: forest green evergreen cones, probably: mountain sharp scent winter holiday christmas, maybe: material sticky smell leaves}
          cedar: {tier: 3, aliases: [cypress], yes: scent green evergreen cones, probably: material, maybe: mountain smell leaves}
          redwood: {tier: 3, aliases: [sequoia], yes: house forest evergreen namerica usa, probably: red cones, probably_not: park, no: garden}
          palm tree: {tier: 2, aliases: [palm], yes: beach evergreen tropical, probably: long summer island bears, maybe: jungle desert, probably_not: garden park forest}
          apple tree: {tier: 3, yes: bears, probably: garden farm autumn, maybe: spring, probably_not: house forest}
          cherry tree: {tier: 3, aliases: [cherry blossom], yes: pink spring asia japan, probably: garden scent pretty bears, maybe: smell flower, probably_not: house forest}
          olive tree: {tier: 4, yes: evergreen bears, probably: farm europe, maybe: tropical italy, probably_not: house park, no: forest}
          eucalyptus: {tier: 4, yes: scent evergreen oceania, maybe: medical smell hygiene, probably_not: garden}
          baobab: {tier: 4, yes: tropical africa, maybe: desert green, probably_not: forest, no: garden park}
          bonsai: {tier: 3, yes: lift indoors asia japan potted, probably: hold table shop pretty, maybe: bread fixed evergreen, probably_not: outdoors, no: heavy big car house park forest overhead tall wild}
          fir: {tier: 3, yes: green winter holiday christmas evergreen cones, probably: indoors mountain shop sharp scent pretty, maybe: material outdoors smell leaves}
          poplar: {tier: 4, yes: yellow, probably: mountain river long autumn, maybe: brown europe, probably_not: white}
          chestnut tree: {tier: 4, yes: material park bears, probably: street sharp old autumn, maybe: europe}
          magnolia: {tier: 4, yes: scent evergreen spring, probably: garden white pretty namerica usa, maybe: smell pink flower, probably_not: house forest}
          orange tree: {tier: 4, yes: evergreen citrus bears, probably: garden farm scent orange tropical europe, maybe: smell italy, probably_not: house park, no: forest}
          mangrove: {tier: 4, yes: water evergreen tropical, probably: sea river summer island, maybe: jungle tall, probably_not: garden park forest beach, no: long}
          sapling: {tier: 4, aliases: [seedling], yes: lift garden park forest bend young, probably: spring, maybe: hold street attached hard evergreen autumn cones droops, probably_not: heavy tall rough bears, no: big car house overhead}
          spruce: {tier: 4, yes: green winter holiday christmas evergreen cones, probably: indoors mountain shop sharp scent blue pretty, maybe: material outdoors smell leaves}
      flowers:
        yes: hold lift soft bright flower
        probably: garden shop bend scent pretty leaves spring
        maybe: indoors park fixed fragile smell green summer wild
        probably_not: pocket attached
        members:
          flower: {tier: 1, yes: scent anycolor bouquet, probably: park wild, maybe: table grocery potted}
          rose: {tier: 1, yes: sharp scent red bouquet, probably: long, maybe: grocery pink bush, probably_not: holiday}
          tulip: {tier: 2, yes: anycolor spring bulb, probably: europe bouquet, maybe: scent red}
          daisy: {tier: 2, yes: white, probably: pocket park round yellow many wild, maybe: scent bouquet}
          sunflower: {tier: 1, yes: bread round tall yellow summer, probably: lift farm long seeds, maybe: hold big scent bouquet, probably_not: food heavy foodish spring, no: pocket}
          daffodil: {tier: 2, yes: yellow spring bulb, probably: park, maybe: europe britain bouquet}
          lily: {tier: 2, yes: scent white, probably: bulb bouquet, maybe: death}
          orchid: {tier: 2, yes: tropical potted, probably: indoors jungle purple pricey, maybe: outdoors scent pink white, probably_not: garden spring, no: park}
          dandelion: {tier: 2, yes: yellow wild pest, probably: pocket park round many, maybe: white, probably_not: scent pretty, no: indoors shop smell}
          violet: {tier: 3, yes: purple, probably: pocket, maybe: potted}
          poppy: {tier: 3, yes: red, probably: wild seeds, maybe: medical farm round war hygiene, probably_not: shop scent guard, no: smell}
          lavender: {tier: 3, yes: smell scent purple, probably: many summer europe france, maybe: hygiene sleep groom bush}
          carnation: {tier: 3, yes: pink bouquet, probably: round, maybe: red formal, probably_not: wild}
          iris: {tier: 3, yes: purple, probably: long blue bulb, maybe: bouquet}
          marigold: {tier: 3, yes: orange, probably: round yellow summer potted, maybe: namerica mexico}
          chrysanthemum: {tier: 4, yes: anycolor autumn, probably: round yellow asia bouquet, maybe: potted, no: spring}
          geranium: {tier: 4, yes: red potted, probably: summer, maybe: pink, probably_not: wild}
          jasmine: {tier: 4, yes: smell scent white vine, probably: tropical asia, maybe: night}
          bluebell: {tier: 4, yes: blue spring bulb, probably: forest wild europe britain droops, maybe: purple}
          buttercup: {tier: 4, yes: pocket yellow wild, probably: farm shiny many, probably_not: tiny scent pretty, no: shop smell}
          hibiscus: {tier: 4, yes: tropical, probably: red bush island, maybe: pink, probably_not: spring}
          water lily: {tier: 3, aliases: [lily pad], yes: water river, probably: round flat pink white asia, maybe: garden, probably_not: shop}
          poinsettia: {tier: 4, yes: bread indoors red holiday christmas potted, probably: winter, maybe: hold, probably_not: heavy outdoors scent, no: pocket garden park smell summer spring}
          peony: {tier: 4, yes: scent pink bouquet, probably: round bush asia china, maybe: red, probably_not: wild}
          petunia: {tier: 4, yes: anycolor purple potted, probably: summer droops, maybe: pink, probably_not: red wild}
          crocus: {tier: 4, yes: pocket spring bulb, probably: purple winter wild europe britain, maybe: white, probably_not: tiny forest droops}
          honeysuckle: {tier: 4, yes: smell scent vine, probably: yellow wild sweet, maybe: white night}
          heather: {tier: 4, yes: purple wild, probably: mountain many summer europe britain, maybe: bush, probably_not: smell scent}
          lotus: {tier: 3, yes: water river pink asia, probably: round white religion india, maybe: garden, probably_not: shop flat}
          pansy: {tier: 4, yes: anycolor purple, probably: pocket yellow potted, no: wild}
      bushes and other plants:
        yes: green
        probably: leaves
        members:
          bush: {tier: 2, aliases: [shrub], yes: bread garden park bush, probably: heavy round, maybe: big forest wood hard rough pretty evergreen, probably_not: lift sharp}
          hedge: {tier: 2, yes: bread heavy garden barrier bush, probably: big park long square evergreen, maybe: manmade car hard tall wild}
          holly: {tier: 3, yes: bread sharp holiday christmas bush evergreen, probably: heavy garden shiny red pretty winter, maybe: big forest hard poison tree, probably_not: lift}
          lilac: {tier: 3, yes: bread heavy big garden scent purple bush spring, probably: soft pretty flower, maybe: hard smell green}
          bramble: {tier: 4, aliases: [briar], yes: bread sharp wild bush bears, probably: heavy forest pest, maybe: big hard vine, probably_not: lift}
          mistletoe: {tier: 3, yes: hold lift holiday christmas evergreen, probably: overhead soft pretty winter poison ontree, maybe: pocket indoors fixed droops, probably_not: attached}
          grass: {tier: 1, yes: garden park many stand, probably: hold lift farm soft bend long, maybe: flat smell scent summer sport cover leaves, probably_not: tiny pocket bread heavy big leisure}
          weed: {tier: 3, yes: hold lift garden wild pest, probably: park bend many, maybe: pocket farm soft flower}
          clover: {tier: 2, aliases: [shamrock], yes: pocket hold lift, probably: garden park soft flat many europe, maybe: farm holiday, probably_not: tiny}
          moss: {tier: 2, yes: hold lift forest soft, probably: flat wet cover, maybe: pocket garden fur ontree, probably_not: leaves}
          fern: {tier: 2, yes: bread lift forest, probably: jungle soft bend potted, maybe: hold indoors garden pretty evergreen droops, probably_not: heavy}
          ivy: {tier: 2, yes: bread evergreen vine, probably: garden wall attached soft bend long cover, maybe: lift big forest pretty, probably_not: heavy}
          vine: {tier: 2, aliases: [grapevine], yes: bread bend long vine, probably: jungle soft droops, maybe: lift big garden farm bears, probably_not: heavy}
          poison ivy: {tier: 3, yes: bread lift forest poison pest namerica usa, probably: soft danger vine, maybe: hold, probably_not: heavy}
          nettle: {tier: 3, aliases: [stinging nettle], yes: bread lift poison pest, probably: hold forest soft europe, maybe: garden fur, probably_not: heavy}
          thistle: {tier: 3, yes: lift sharp, probably: hold purple pest flower europe britain, maybe: bread farm}
          cactus: {tier: 1, yes: bread lift desert sharp, probably: rough evergreen tropical namerica mexico potted, maybe: hold big indoors shop hard tall danger, probably_not: heavy, no: leaves}
          aloe vera: {tier: 3, aliases: [aloe], yes: lift potted, probably: hold indoors medical desert shop hygiene groom evergreen juicy, maybe: bread outdoors sharp}
          houseplant: {tier: 2, aliases: [potted plant, plant], yes: bread lift indoors shop leaves potted, probably: home living pretty evergreen, maybe: hold garden office table fixed soft, probably_not: heavy outdoors attached wild}
          Venus flytrap: {tier: 3, yes: hold lift hunts, probably: opens potted, maybe: pocket indoors jungle shop sharp moves namerica usa}
          bamboo: {tier: 2, yes: bread hard long tube tall hollow asia china, probably: material big forest jungle evergreen tropical, maybe: lift wood bend round brown tree, probably_not: heavy}
          reed: {tier: 3, aliases: [cattail], yes: bread river long, probably: hold lift water bend tall hollow many, maybe: brown leaves}
          seaweed: {tier: 2, aliases: [kelp], yes: bread lift water sea beach bend wet, probably: hold soft long, maybe: food big fixed smell foodish leaves vegetable salty asia japan, probably_not: heavy attached}
          algae: {tier: 3, yes: water river wet, probably: lift sea soft many, maybe: tiny hold pest, probably_not: pocket bread heavy big fixed attached, no: leaves}
          wheat: {tier: 2, aliases: [grain], yes: bread lift farm fromplant yellow, probably: food hold bend long many foodish seeds, maybe: tall brown leaves flour nut, probably_not: heavy green cook wild}
          sugar cane: {tier: 4, yes: bread big farm fromplant hard long tall tropical sweet, probably: food lift tube foodish, maybe: round, probably_not: heavy cook wild}
          tobacco: {tier: 4, yes: bread lift farm fromplant smell, probably: hold shop grocery soft brown fire danger mouth namerica usa, maybe: alive green glow, probably_not: heavy fixed attached wild}
          tumbleweed: {tier: 3, yes: bread lift desert round brown spin, probably: rough moves namerica usa, maybe: hold bush, probably_not: alive heavy attached leaves, no: fixed green}
          azalea: {tier: 4, yes: bread heavy big garden pink bush evergreen spring, probably: pretty flower, maybe: hard green, probably_not: scent purple}
          hydrangea: {tier: 4, yes: bread heavy big garden round blue bush, probably: pretty summer flower, maybe: hard green purple}
          lichen: {tier: 4, yes: hold lift forest, probably: mountain flat rough grey cover fungus, maybe: pocket garden green fur ontree, probably_not: soft wet leaves}
      fungi:
        yes: fungus
        probably: soft
        maybe: plant
        no: fromplant
        members:
          toadstool: {tier: 3, aliases: [fungus], yes: hold lift forest, probably: round red spots danger poison, maybe: pocket autumn}
          mold: {tier: 3, aliases: [mould, mildew], yes: tiny pocket lift pest, probably: indoors smell green waste fur, maybe: hold home outdoors bathroom wall wet black spots wild, probably_not: plant kitchen}
      parts of plants:
        yes: part attached fromplant
        probably: garden park forest
        maybe: alive wild
        no: fixed
        members:
          leaf: {tier: 2, yes: hold lift flat green many, probably: pocket bend ontree autumn, maybe: soft fragile leaves}
          branch: {tier: 2, aliases: [bough], yes: bread wood hard long brown ontree, probably: lift overhead rough leaves, maybe: hold big fixed, probably_not: heavy}
          stick: {tier: 2, aliases: [twig], yes: lift wood hard long brown, probably: hold rough throw ontree, maybe: part bread attached fragile glow hit fuel, probably_not: alive}
          log: {tier: 2, yes: bread wood hard brown fuel, probably: lift heavy round long tube rough fire, maybe: plant part material big attached glow sit, probably_not: garden park, no: alive}
          tree trunk: {tier: 3, aliases: [trunk], yes: bread heavy big fixed wood hard tall rough brown, probably: alive round tube support, maybe: car long tree}
          stump: {tier: 2, aliases: [tree stump], yes: bread heavy fixed wood hard round brown, probably: rough sit, maybe: flat tree, probably_not: alive}
          bark: {tier: 3, yes: lift rough brown ontree, probably: hold wood hard cover protect, maybe: bread fixed flat}
          root: {tier: 2, yes: bread lift under fixed long, probably: alive brown support, maybe: hold wood hard bend, probably_not: heavy}
          stem: {tier: 3, aliases: [stalk], yes: hold lift long green, probably: alive soft bend tube support, maybe: pocket fixed round leaves}
          petal: {tier: 2, yes: pocket hold lift soft bend flat anycolor bright, probably: fragile scent pink many pretty flower, maybe: smell red, probably_not: tiny forest}
          bud: {tier: 3, yes: pocket hold lift spring, probably: alive soft green opens flower, maybe: tiny round ontree}
          thorn: {tier: 2, yes: tiny pocket hold lift hard sharp, probably: brown protect, maybe: green danger}
          seed: {tier: 2, yes: tiny pocket hold lift hard many nut, probably: farm under shop brown spring, maybe: food part attached round foodish, probably_not: park}
          flower bulb: {tier: 4, yes: pocket hold lift under round bulb, probably: shop hard brown spring, maybe: attached flower, probably_not: tiny, no: forest}
          acorn: {tier: 2, yes: pocket hold lift hard brown ontree autumn nut, probably: round many shell, maybe: tiny attached, probably_not: food foodish}
          pine cone: {tier: 2, aliases: [pinecone], yes: hold lift hard rough brown ontree cones, probably: seeds, maybe: pocket attached wood sharp pretty winter holiday christmas autumn, probably_not: alive}
          pollen: {tier: 3, yes: tiny pocket hold lift powder yellow many spring, probably: pest, maybe: touch sky attached fly, probably_not: alive}
          sap: {tier: 4, aliases: [resin], yes: liquid sticky, probably: lift wet yellow ontree, maybe: hold attached clear brown, probably_not: alive tiny pocket bread heavy big}
          hay: {tier: 2, aliases: [haystack, hay bale], yes: bread farm yellow foranimals, probably: plant lift bend many, maybe: hold heavy big shop soft square rough smell, probably_not: part attached, no: alive garden park forest wild}
          blossom: {tier: 4, yes: pocket hold lift soft bend anycolor bright flower ontree spring, probably: alive fragile scent pink white many pretty, maybe: smell, probably_not: tiny forest flat}
          nectar: {tier: 4, yes: liquid sticky sweet, probably: lift wet scent yellow flower spring, maybe: food hold attached clear smell foodish, probably_not: alive tiny pocket bread heavy big brown ontree}
          pod: {tier: 4, aliases: [seed pod], yes: hold lift long green seeds, probably: alive farm soft bend tube hollow opens cover, maybe: food pocket round foodish}
          pine needle: {tier: 4, yes: pocket hold lift hard long sharp green many evergreen ontree cones, probably: scent, maybe: smell, probably_not: tiny danger}
          splinter: {tier: 4, yes: tiny pocket hold lift wood hard sharp, probably: medical brown hygiene protect, maybe: danger, no: alive}
