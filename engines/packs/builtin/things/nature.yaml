# Model-labelled: a language model wrote these things and their answers.
# Shared questions are in _questions.yaml. An answer that is not stated means no.
title: Nature and space
questions:
  land: Is it a piece of land?
  steep: Is it steep?
  deep: Is it deep?
  trees: Is it full of trees or plants?
  falls: Does it fall from the sky?
  volcanic: Does it have to do with volcanoes?
  ringed: Does it have rings around it?
  giant: Is it bigger than the Earth?
  brief: {text: "Does it last only a short time?", cost: 1.3}
  byanimals: Is it made by animals?
  shore: Is it next to water?
possibilities:
  nature:
    yes: outdoors old
    probably_not: indoors
    members:
      land:
        yes: place touch bread big car house fixed land
        probably: stand
        maybe: heavy
        probably_not: part attached wild
        members:
          mountain: {tier: 1, yes: heavy mountain stone hard tall steep, probably: rough grey, maybe: sharp cold white danger winter travel sport trees, probably_not: leisure}
          hill: {tier: 2, probably: round green, maybe: farm park hard tall steep trees, probably_not: mountain}
          volcano: {tier: 1, yes: heavy mountain stone hard tall hot fire danger glow steep volcanic, probably: rough grey scary disaster, maybe: hollow holes sound loud light island, probably_not: inside stand}
          valley: {tier: 2, probably: mountain green deep trees, maybe: river hard long flat}
          canyon: {tier: 2, aliases: [gorge], yes: stone hard steep deep, probably: desert long rough brown, maybe: mountain river red danger namerica usa}
          cliff: {tier: 2, yes: stone hard tall danger steep, probably: mountain rough grey shore, maybe: water sea beach scary}
          cave: {tier: 2, aliases: [cavern], yes: under stone hard hollow inside, probably: mountain rough cold black deep, maybe: outdoors holes wet grey danger scary passage, probably_not: livein land, no: indoors}
          island: {tier: 2, yes: sea island shore, probably: water beach travel tropical, maybe: hard green summer transport livein trees}
          beach: {tier: 2, aliases: [seashore], yes: beach fun summer shore, probably: sea powder flat yellow travel, maybe: water soft long wet hot transport tropical, probably_not: leisure}
          coast: {tier: 3, aliases: [shore], yes: sea long shore, probably: beach, maybe: water stone hard wet}
          desert: {tier: 2, yes: desert hot, probably: powder flat yellow danger tropical africa, maybe: brown summer}
          sand dune: {tier: 3, aliases: [dune], yes: heavy desert powder yellow, probably: beach soft curved, maybe: house fixed tall hot steep}
          oasis: {tier: 3, yes: desert tropical, probably: hot green africa trees shore, maybe: water ofwater}
          forest: {tier: 2, aliases: [woods], yes: forest green trees, probably: wild, maybe: alive plant wood hard tall brown inside camp leaves, probably_not: tree}
          jungle: {tier: 2, aliases: [rainforest], yes: jungle green tropical trees, probably: wet hot danger rain wild samerica, maybe: alive plant forest inside leaves}
          field: {tier: 2, yes: flat green, probably: farm trees, maybe: soft square summer, probably_not: manmade}
          prairie: {tier: 4, yes: flat, probably: yellow wild, maybe: hot green africa namerica usa trees}
          swamp: {tier: 2, aliases: [marsh, bog], yes: wet, probably: water river flat smell green trees, maybe: soft brown danger ofwater shore, probably_not: stand}
          glacier: {tier: 2, yes: hard cold white winter ofwater, probably: mountain blue slow melt, maybe: water sea tall wet moves frozen, probably_not: land}
          crater: {tier: 3, yes: round deep, probably: space stone hard hollow holes grey, maybe: volcanic}
          coral reef: {tier: 3, aliases: [reef], yes: water sea hard rough anycolor bright tropical, probably: alive wet, maybe: sharp oceania, probably_not: land, no: stand}
          hole: {tier: 3, aliases: [pit], yes: under round hollow holes, probably: dig deep, maybe: manmade touch big garden attached black inside, probably_not: place lift danger, no: heavy car house stand land}
          plateau: {tier: 4, yes: stone hard flat steep, probably: desert tall rough brown, maybe: mountain red danger namerica usa}
          mountain peak: {tier: 4, aliases: [summit], yes: part heavy mountain attached stone hard tall sharp steep, probably: rough cold white grey, maybe: danger winter travel sport, probably_not: leisure}
          meadow: {tier: 3, yes: flat green, probably: scent bright wild spring trees, maybe: soft smell summer, probably_not: farm}
          savanna: {tier: 4, yes: flat hot tropical africa, probably: yellow wild, maybe: green trees}
          tundra: {tier: 4, yes: flat cold winter, probably: white wild, maybe: green}
          peninsula: {tier: 4, yes: sea shore, probably: travel trees, maybe: water stone hard wet transport island, probably_not: beach long}
          riverbank: {tier: 4, yes: river long shore, probably: green trees, maybe: water stone hard wet}
          quicksand: {tier: 4, yes: heavy powder wet danger scary, probably: water river flat yellow, maybe: car jungle desert soft brown ofwater shore, probably_not: stand, no: house}
          ridge: {tier: 4, yes: heavy mountain stone hard long steep, probably: part attached rough grey, maybe: tall sharp danger sport trees, probably_not: cold white winter leisure travel}
          slope: {tier: 4, aliases: [hillside], yes: steep, probably: part mountain attached green, maybe: farm park hard tall trees}
          mound: {tier: 4, yes: heavy brown, probably: round, maybe: manmade place car farm park attached hard dig steep trees, probably_not: mountain green, no: house}
          ravine: {tier: 4, yes: stone hard steep deep, probably: forest long rough brown trees, maybe: mountain river danger}
          grove: {tier: 4, yes: heavy forest green trees, probably: park round, maybe: alive plant farm wood hard tall inside leaves, probably_not: brown tree}
          crack: {tier: 4, aliases: [crevice], yes: under long hollow holes, probably: wall attached rough deep, maybe: manmade touch big black, probably_not: place lift danger inside, no: heavy car house stand land}
      waters:
        yes: touch bread big car house water fixed liquid wet ofwater
        probably: place blue
        maybe: heavy clear cold
        probably_not: part attached wild
        members:
          ocean: {tier: 1, aliases: [sea], yes: sea blue salty deep, probably: beach sound danger boats, maybe: flat moves summer travel flows, probably_not: unique transport}
          river: {tier: 1, yes: river long flows, probably: moves sound boats, maybe: forest mountain curved fast danger deep, probably_not: transport}
          lake: {tier: 2, probably: river flat boats deep, maybe: forest mountain round fun summer, probably_not: park transport}
          pond: {tier: 2, yes: heavy river, probably: garden park round flat, maybe: farm green blue, probably_not: manmade house}
          stream: {tier: 3, aliases: [creek, brook], yes: heavy forest river long flows, probably: mountain clear moves sound, maybe: house curved}
          waterfall: {tier: 2, yes: tall sound loud flows steep, probably: mountain river white moves fast, maybe: forest jungle blue danger, probably_not: falls}
          bay: {tier: 3, yes: sea salty, probably: beach flat curved boats shore, probably_not: transport}
          puddle: {tier: 2, yes: flat rain, probably: street brief, maybe: park round shiny brown stand, probably_not: lift fixed blue, no: place heavy big car house}
          wave: {tier: 2, yes: heavy sea beach moves salty, probably: curved many sound flows brief, maybe: car fast danger leisure ride sport, no: place house fixed}
          geyser: {tier: 3, yes: heavy hot, probably: under tall sound shoot flows volcanic, maybe: house gas moves danger namerica usa, probably_not: blue, no: cold}
          whirlpool: {tier: 4, yes: heavy round moves spin danger, probably: sea flows deep, probably_not: place house fixed}
          iceberg: {tier: 2, yes: heavy sea hard cold white, probably: melt danger winter boats, maybe: place tall blue frozen, probably_not: transport, no: fixed liquid}
          lagoon: {tier: 4, yes: sea tropical salty, probably: beach round flat curved clear island shore, probably_not: transport boats}
          fjord: {tier: 4, yes: sea long cold salty steep deep, probably: mountain flat curved boats europe shore, probably_not: transport}
          "spring (of water)": {tier: 4, yes: heavy forest river flows, probably: mountain under clear moves sound drink, maybe: car, probably_not: curved, no: house}
          tide: {tier: 4, yes: heavy sea beach slow salty, probably: moves sound time flows, maybe: danger, probably_not: brief, no: place fixed}
          gulf: {tier: 4, yes: heavy sea salty deep, probably: flat hot boats shore, probably_not: beach curved transport}
          rapids: {tier: 4, yes: heavy forest river long white fast loud danger flows, probably: mountain moves sound leisure sport, maybe: house curved, probably_not: clear}
      weather:
        yes: weather
        probably: sky brief
        maybe: bread big car house overhead moves
        probably_not: touch heavy
        members:
          rain: {tier: 1, aliases: [raindrop], yes: liquid clear wet rain ofwater falls, probably: touch many sound, maybe: tiny cold spring, probably_not: lift big car house}
          snow: {tier: 1, yes: touch cold white melt winter ofwater falls, probably: hold lift mountain powder soft wet, maybe: fun holiday christmas cover frozen, probably_not: big car house moves}
          snowflake: {tier: 2, yes: touch tiny pocket hold lift cold white many melt winter ofwater falls, probably: flat fragile holiday christmas, maybe: soft pretty frozen weather, no: bread heavy big car house}
          hail: {tier: 3, aliases: [hailstone], yes: touch tiny pocket hold lift hard round cold white many melt ofwater falls, probably: sound danger, maybe: winter rain frozen, no: bread heavy big car house}
          cloud: {tier: 1, yes: bread big car house sky overhead white, probably: gas soft moves slow rain ofwater, maybe: wet grey fly weather brief}
          fog: {tier: 2, aliases: [mist], yes: ofwater, probably: bread big gas wet white grey cover, maybe: sky clear cold autumn, probably_not: overhead}
          wind: {tier: 2, aliases: [breeze], yes: gas moves windy, probably: clear fast sound, maybe: sky cold danger flows, probably_not: overhead}
          storm: {tier: 2, aliases: [thunderstorm], yes: bread big car house sound loud danger rain, probably: wet grey moves scary windy, maybe: light glow disaster ofwater}
          lightning: {tier: 2, yes: sky electric fast light danger glow brief, probably: bread big long hot yellow white scary rain falls, maybe: bright sound loud fire, no: touch}
          thunder: {tier: 3, yes: sound loud brief, probably: scary rain, maybe: danger, probably_not: sky moves, no: touch bread heavy big car house}
          rainbow: {tier: 1, yes: bread big car house sky curved anycolor bright stripes rain, probably: long, maybe: clear red yellow green blue light glow weather, probably_not: unique, no: touch heavy moves}
          tornado: {tier: 2, aliases: [twister], yes: bread big car house moves fast spin sound loud danger scary windy disaster, probably: gas tall grey namerica usa}
          hurricane: {tier: 2, aliases: [typhoon, cyclone], yes: bread big car house moves sound loud danger scary rain windy disaster, probably: water sea wet fast spin tropical, maybe: round grey}
          blizzard: {tier: 3, aliases: [snowstorm], yes: bread big car house cold white danger winter windy, probably: sound ofwater falls, maybe: disaster}
          frost: {tier: 3, yes: touch cold white melt winter ofwater, probably: lift garden flat shiny cover, maybe: hold hard frozen, probably_not: tiny pocket bread big, no: car house sky overhead moves}
          dew: {tier: 3, yes: touch tiny pocket hold lift garden liquid clear wet ofwater, probably: round shiny many, maybe: weather, no: bread heavy big car house sky overhead moves}
          sunshine: {tier: 3, aliases: [sunlight, sunbeam], yes: light summer glow, probably: hot bright yellow daily see warm, maybe: space, probably_not: brief, no: touch}
          sandstorm: {tier: 4, yes: bread big car house desert powder danger windy, probably: hot brown moves sound, maybe: glow disaster}
          sleet: {tier: 4, yes: liquid wet cold winter rain ofwater falls, probably: touch white many sound, maybe: tiny, probably_not: big car house clear}
          moonlight: {tier: 4, yes: white light night glow, probably: see, maybe: space, probably_not: bright daily brief, no: touch}
          snowdrift: {tier: 4, yes: touch cold white melt winter ofwater, probably: hold bread lift big mountain powder soft tall wet windy, maybe: fun holiday christmas cover frozen, probably_not: car house moves, no: sky weather}
      disasters:
        yes: danger scary disaster
        probably: bread big car house brief
        maybe: moves
        probably_not: heavy
        members:
          earthquake: {tier: 2, probably: under sound loud}
          flood: {tier: 3, yes: water liquid wet rain ofwater, probably: touch river flows, maybe: brown sound weather}
          tsunami: {tier: 3, aliases: [tidal wave], yes: water sea liquid tall wet moves fast ofwater, probably: touch heavy beach sound loud flows, maybe: asia japan}
          avalanche: {tier: 3, yes: heavy mountain cold white moves fast sound loud winter, probably: touch steep, maybe: ofwater}
          landslide: {tier: 4, aliases: [mudslide], yes: heavy mountain brown fast sound loud, probably: touch moves rain steep}
          drought: {tier: 4, yes: hot, probably: desert summer weather, maybe: glow, no: moves brief}
      fire and air:
        maybe: bread
        probably_not: heavy big car house
        members:
          fire: {tier: 1, aliases: [flame], yes: hot light fire danger glow, probably: bright red orange scary cook warm, maybe: manmade indoors outdoors gas yellow moves sound foodish guard camp emergency brief, probably_not: touch}
          campfire: {tier: 2, aliases: [bonfire], yes: bread hot light fire glow warm camp, probably: manmade forest wood bright red orange sound danger fun night cook brief, maybe: smell foodish, probably_not: touch leisure, no: heavy big car house}
          smoke: {tier: 2, yes: gas smell grey fire glow, probably: sky moves danger brief, maybe: clear hot black, probably_not: touch}
          steam: {tier: 3, aliases: [vapor], yes: gas hot ofwater, probably: home kitchen clear wet white moves brief, maybe: indoors outdoors foodish glow cook, probably_not: touch}
          spark: {tier: 3, yes: tiny hot light fire glow brief, probably: orange yellow fast, maybe: electric moves danger, probably_not: touch, no: bread heavy big car house}
          lava: {tier: 2, aliases: [magma], yes: hot red orange light danger glow flows volcanic, probably: bread big mountain under liquid bright moves slow fire, maybe: stone, probably_not: touch lift}
          air: {tier: 2, yes: gas clear daily breathe, probably: home indoors sky, maybe: big windy, probably_not: touch}
          shadow: {tier: 2, yes: flat black, probably: brief, maybe: big home indoors wall floor attached grey moves}
          electricity: {tier: 3, yes: home electric fast daily, probably: indoors light danger science glow, maybe: manmade outdoors flows, probably_not: old, no: bread heavy big car house}
          atom: {tier: 3, aliases: [molecule], yes: tiny lift many science, probably: part round, maybe: pocket indoors outdoors attached, probably_not: touch hold, no: bread heavy big car house}
          bubble: {tier: 2, yes: lift round hollow clear fragile brief, probably: touch gas shiny wet many fly fun kids, maybe: manmade toy hold home indoors bathroom leisure, probably_not: tiny pocket, no: bread heavy big car house}
          wildfire: {tier: 4, aliases: [forest fire], yes: bread big car house forest hot light fire danger glow disaster, probably: bright red orange scary summer, maybe: manmade gas yellow moves sound guard camp emergency brief, probably_not: touch, no: indoors}
          ember: {tier: 4, yes: tiny hot red light fire glow, probably: orange camp fuel, maybe: danger brief, probably_not: touch yellow fast, no: bread heavy big car house}
      sky and space:
        yes: bread heavy big car house sky space
        probably: science
        maybe: fixed
        probably_not: place part attached
        members:
          sky: {tier: 2, yes: overhead blue, probably: unique gas, maybe: place space clear weather, probably_not: heavy science}
          sun: {tier: 1, yes: unique round hot yellow light glow giant, probably: overhead gas bright fire daily summer warm, maybe: shiny orange danger see weather, probably_not: planet}
          moon: {tier: 1, yes: stone hard round night, probably: unique overhead rough white grey spin light glow, maybe: place shiny cold moves, probably_not: touch planet}
          star: {tier: 1, yes: shiny many light night glow, probably: overhead gas sharp hot bright white giant, maybe: round yellow fire}
          comet: {tier: 2, yes: moves fast, probably: cold white tail light night glow, maybe: stone hard round fly, no: fixed}
          asteroid: {tier: 3, yes: stone hard moves fast, probably: rough grey many danger, maybe: sky round fly, no: fixed}
          meteor: {tier: 3, aliases: [shooting star, meteorite], yes: stone hard moves fast light glow falls brief, probably: hot fire danger night, maybe: car fly, no: house fixed}
          galaxy: {tier: 2, aliases: [Milky Way], yes: giant, probably: spin light night, maybe: place unique sky round flat glow}
          black hole: {tier: 2, yes: black danger giant, probably: round scary, maybe: holes spin deep, probably_not: sky}
          universe: {tier: 3, aliases: [outer space], yes: unique giant, probably: cold black, maybe: place sky night}
          constellation: {tier: 4, yes: light night giant, probably: overhead shiny white, maybe: pictures many glow}
          eclipse: {tier: 3, yes: brief, probably: overhead round black, probably_not: heavy, no: fixed}
          sunset: {tier: 3, yes: light glow brief, probably: bright red orange, maybe: big car house beach night time weather, no: heavy space fixed science}
          northern lights: {tier: 3, aliases: [aurora], yes: bright green light night glow, probably: overhead winter brief, maybe: space moves weather, no: heavy fixed}
          planets:
            yes: unique round planet
            probably: moves spin
            maybe: place sky night
            members:
              planet: {tier: 2, probably: anycolor, maybe: stone gas hard giant, no: unique}
              Earth: {tier: 1, aliases: [the world, planet Earth], yes: place touch blue stand livein, probably: green daily land, maybe: stone hard ofwater, probably_not: alive, no: sky night}
              Mars: {tier: 2, yes: stone hard red, probably: sky cold, maybe: desert land}
              Venus: {tier: 3, yes: stone hard hot, probably: sky shiny yellow, maybe: light glow}
              Mercury: {tier: 3, yes: stone hard hot grey}
              Jupiter: {tier: 2, yes: gas giant, probably: cold orange stripes, maybe: brown spots, probably_not: ringed}
              Saturn: {tier: 2, yes: gas ringed giant, probably: cold yellow}
              Uranus: {tier: 3, yes: gas cold giant, probably: blue ringed, maybe: green, probably_not: sky}
              Neptune: {tier: 3, yes: gas cold blue giant, probably: windy, probably_not: sky}
              Pluto: {tier: 3, yes: cold, probably: stone hard grey, maybe: planet, no: sky}
          horizon: {tier: 4, yes: long flat, probably: unique edge, maybe: water sea clear blue weather, probably_not: heavy science, no: space}
          solar system: {tier: 3, yes: unique giant, probably: round spin, maybe: place sky flat, probably_not: light night glow}
          sunrise: {tier: 3, yes: light glow brief, probably: bright red orange yellow breakfast, maybe: big car house beach time weather, no: heavy space fixed science}
      things on the ground:
        yes: touch
        probably_not: wild
        members:
          rock: {tier: 1, aliases: [stone], yes: hold lift stone hard grey, probably: garden park forest mountain rough, maybe: material pocket heavy desert beach river under round brown many throw}
          pebble: {tier: 2, yes: pocket hold lift stone hard round grey many, probably: beach river throw, maybe: tiny garden}
          boulder: {tier: 2, yes: bread heavy big stone hard grey, probably: mountain fixed round rough, maybe: forest attached}
          fossil: {tier: 2, yes: hold lift under stone hard past, probably: fromanimal rough brown science death bone, maybe: pocket grey extinct}
          stalactite: {tier: 3, aliases: [stalagmite], yes: bread under overhead fixed stone hard long sharp, probably: wet grey, maybe: heavy outdoors attached, probably_not: lift, no: indoors}
          seashell: {tier: 2, aliases: [shell, conch], yes: pocket hold lift sea beach hard shell byanimals, probably: water fromanimal curved hollow white pretty, maybe: fragile pink, probably_not: animal creature tiny}
          ice: {tier: 2, aliases: [ice cube], yes: hold lift hard clear cold melt fridge frozen ofwater, probably: square shiny wet disposable winter, maybe: manmade food home indoors outdoors kitchen white foodish mouth, probably_not: tiny pocket, no: wild}
          icicle: {tier: 2, yes: lift hard long sharp clear cold melt winter ofwater, probably: hold overhead shiny wet fragile white, maybe: bread frozen}
          snowball: {tier: 3, yes: hold lift round cold white melt fun winter throw ofwater, probably: manmade kids leisure ball, maybe: toy pocket soft wet frozen, no: wild}
          snowman: {tier: 2, yes: manmade bread fixed cold white face melt fun winter ofwater, probably: heavy garden round kids holiday christmas brief, maybe: big attached soft pretty leisure frozen, probably_not: legs, no: wild}
          sandcastle: {tier: 3, yes: manmade bread beach fixed fun kids summer, probably: powder fragile yellow leisure brief, maybe: hold attached, probably_not: heavy, no: wild}
          nest: {tier: 2, aliases: [bird's nest], yes: hold lift brown byanimals, probably: garden forest overhead wood fromplant round hollow foranimals ontree spring, maybe: container pocket hangs fixed attached fromanimal hard}
          spider web: {tier: 2, aliases: [cobweb, web], yes: lift fixed sticky fragile byanimals, probably: garden fromanimal flat holes clear white holiday halloween, maybe: hold bread home indoors wall hangs attached soft round strings}
          beehive: {tier: 2, aliases: [hive, honeycomb], yes: bread fixed byanimals, probably: hollow holes sticky yellow sound danger foranimals, maybe: manmade hold lift garden farm hangs attached ontree sweet, probably_not: heavy}
          anthill: {tier: 3, yes: bread fixed brown byanimals, probably: garden forest under hollow holes foranimals dig, maybe: hold attached powder, probably_not: heavy}
          cocoon: {tier: 3, yes: pocket hold lift byanimals, probably: garden fixed fromanimal soft hollow white cover protect, maybe: alive attached brown ontree, probably_not: tiny}
          footprint: {tier: 3, yes: flat feet, probably: beach fixed pair brief, maybe: manmade bread floor attached law guard}
          burrow: {tier: 4, aliases: [den], yes: bread under fixed brown byanimals, probably: garden forest hollow holes foranimals inside sleep dig, maybe: heavy attached}
