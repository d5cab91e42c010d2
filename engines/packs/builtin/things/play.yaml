# Model-labelled: a language model wrote these things and their answers.
# Shared questions are in _questions.yaml. An answer that is not stated means no.
title: Toys, sports gear and instruments
questions:
  bounces: Does it bounce?
  pieces: {text: "Does it come with lots of pieces or cards?", cost: 1.1}
  withdice: Is it played with dice?
  opponent: Do you play it against someone?
  likeanimal: Does it look like an animal?
  bowed: Is it played with a bow?
  strum: Do you pluck or strum it?
  reed: Does it have a reed?
  shake: Do you shake it?
  band: Is it played in a rock or jazz band?
  workout: Is it used in a gym?
possibilities:
  toys and games:
    yes: manmade toy touch lift shop fun leisure
    probably: hold indoors anycolor kids
    maybe: bread home bedroom plastic hard bright
    probably_not: outdoors grocery
    members:
      toys:
        yes: kids
        probably: bedroom
        members:
          toy: {tier: 4, probably: home plastic hard bright old, maybe: electric}
          doll: {tier: 2, aliases: [Barbie], yes: legs face old, probably: women hair cute, maybe: cloth soft bend baby}
          action figure: {tier: 2, aliases: [toy soldier], yes: hold plastic legs face modern, probably: pocket hard men cartoon, maybe: moving war guard, probably_not: carry, no: bread}
          teddy bear: {tier: 1, aliases: [teddy, stuffed animal, plush toy], yes: cloth soft bend legs face fur cute likeanimal, probably: bread home brown sleep, maybe: four baby bear, probably_not: bright, no: plastic hard}
          puppet: {tier: 2, aliases: [marionette], yes: face old show, probably: cloth soft bend strings hands, maybe: wood legs moving likeanimal, probably_not: home plastic, no: grocery}
          dollhouse: {tier: 3, aliases: [doll's house], yes: bread door haswindows roof, probably: lift wood hard square hollow opens women, maybe: heavy, probably_not: home moving, no: hold grocery}
          rocking horse: {tier: 3, yes: bread wood hard legs four face tail sit ride likeanimal, probably: lift floor old, maybe: heavy moving equine, probably_not: home, no: hold grocery plastic}
          rubber duck: {tier: 2, yes: hold bathroom water rubber bright yellow face useswater likeanimal, probably: soft hollow sound cute, maybe: pocket grocery hygiene, no: bread bedroom anycolor}
          toy car: {tier: 3, aliases: [model car], yes: pocket hold wheels moving transport cars, probably: metal plastic hard shiny spin men push, maybe: vehicle sound, probably_not: tiny electric carry, no: bread}
          toy train: {tier: 4, aliases: [train set], yes: wheels transport rails, probably: floor hard moving pieces, maybe: vehicle wood long electric sound}
          Lego: {tier: 2, aliases: [Lego brick], yes: pocket hold plastic square bright many modern, probably: home hard rough build, maybe: tiny floor diy pieces, probably_not: carry, no: bread}
          building blocks: {tier: 2, aliases: [blocks], yes: pocket hold wood hard square many old pieces, probably: floor bright words baby build, maybe: diy, probably_not: tiny plastic carry, no: bread}
          yo-yo: {tier: 2, yes: pocket hold round strings spin, probably: plastic hard moving old, maybe: sport, probably_not: tiny carry, no: bread}
          spinning top: {tier: 2, aliases: [top], yes: pocket hold round spin, probably: wood hard sharp old, maybe: table, probably_not: tiny carry, no: bread}
          fidget spinner: {tier: 3, yes: pocket hold flat moving spin modern, probably: plastic hard, maybe: metal holes shiny, probably_not: tiny carry, no: bread}
          Slinky: {tier: 3, yes: hold bend stretch tube hollow modern, probably: metal hard round shiny steps, maybe: pocket sound, no: bread}
          marble: {tier: 2, aliases: [marbles], yes: pocket hold glass hard round shiny spin old, probably: clear many, maybe: tiny ball opponent, probably_not: fragile carry, no: bread plastic}
          rattle: {tier: 2, yes: hold baby old shake, probably: plastic hard round handle, maybe: instrument pocket sound music, no: bread}
          jack-in-the-box: {tier: 3, yes: square face opens lid moving sound, probably: hard music twist jump, maybe: scary, probably_not: home, no: grocery}
          kaleidoscope: {tier: 3, yes: long tube bright twist eyes, probably: hard hollow gauge see, maybe: paper glass bend round shiny fragile desk, probably_not: home, no: grocery}
          Play-Doh: {tier: 3, aliases: [modeling clay, plasticine], yes: hold soft bend bright modern art, probably: school stretch smell, maybe: pocket office grocery sticky, probably_not: hard withpaper, no: bread plastic}
          water gun: {tier: 2, aliases: [squirt gun], yes: outdoors plastic bright summer useswater squirt shoot, probably: hard handle holdliquid, maybe: container weapon hollow modern guard, probably_not: indoors bedroom}
          balloon: {tier: 1, yes: rubber stretch inflate round anycolor bright disposable holiday blow, probably: toy grocery soft hollow fragile strings fly kids pretty leisure, maybe: outdoors sky sound holdliquid, probably_not: bedroom plastic, no: hard}
          kite: {tier: 2, yes: outdoors park sky flat bright strings fly old windy, probably: bread beach cloth bend tail, maybe: hold paper soft square desk sport, probably_not: big bedroom, no: indoors grocery}
          paper airplane: {tier: 3, yes: hold paper folds wings fly desk throw planes, probably: school bend sharp white, maybe: pocket office transport, probably_not: shop bright moving withpaper, no: bread grocery plastic hard}
          frisbee: {tier: 2, yes: outdoors park plastic round flat spin modern throw, probably: beach hard fly sport, maybe: activity kids, probably_not: bedroom, no: indoors}
          boomerang: {tier: 2, yes: outdoors wood hard flat curved spin old throw oceania, probably: brown fly, maybe: weapon danger kids guard sport, probably_not: home bright war, no: indoors bedroom grocery plastic}
          hula hoop: {tier: 3, aliases: [hoop], yes: bread plastic round ring spin waist, probably: lift outdoors hard hollow sport, maybe: indoors, probably_not: bedroom}
          jump rope: {tier: 2, aliases: [skipping rope], yes: bend long strings jump, probably: outdoors school handle old sport workout, maybe: indoors office, probably_not: bedroom}
          pogo stick: {tier: 3, yes: bread outdoors metal hard long handle stand jump bounces, probably: lift shiny ride, maybe: heavy, probably_not: home indoors, no: hold bedroom grocery}
          pinwheel: {tier: 3, yes: hold outdoors bright spin windy, probably: paper bend handle desk blow, maybe: pocket old, probably_not: home indoors bedroom withpaper, no: bread grocery}
          piñata: {tier: 3, yes: bread hangs attached paper hollow bright disposable holiday desk hit mexico, probably: container bend fragile namerica likeanimal, maybe: hold, probably_not: heavy home fixed withpaper, no: bedroom grocery plastic}
          fireworks: {tier: 2, aliases: [firecracker], yes: outdoors sky hot bright sound loud light fire danger old disposable night holiday glow, probably: fly pretty shoot, maybe: touch round tube leisure, probably_not: toy home kids desk, no: indoors bedroom grocery plastic}
          sparkler: {tier: 3, yes: hold outdoors long hot bright light fire danger old disposable night holiday glow, probably: metal hard shiny kids pretty, maybe: pocket handle sound leisure, probably_not: toy home tube, no: bread indoors bedroom grocery plastic}
          stilts: {tier: 3, yes: bread outdoors long tall handle pair old stand, probably: lift wood hard show leisure ride, maybe: toy heavy big, probably_not: home indoors metal, no: hold bedroom grocery}
          flare: {tier: 4, yes: outdoors long hot bright red light fire danger old disposable night guard glow emergency, probably: tube boats, maybe: round, probably_not: home transport, no: toy indoors bedroom grocery plastic fun kids leisure}
      table games:
        yes: board pieces opponent
        probably: living table hard flat square
        maybe: paper bend kids desk
        members:
          chess: {tier: 2, aliases: [chess set, chessboard], yes: old, probably: wood black white smart, maybe: war royal guard sport, probably_not: paper anycolor kids desk, no: bend bright}
          checkers: {tier: 2, aliases: [draughts], yes: old, probably: plastic red black, maybe: wood round, probably_not: paper anycolor white desk smart, no: bend bright}
          chess piece: {tier: 3, aliases: [pawn], yes: part pocket hold old, probably: wood black white many smart, maybe: attached war royal guard sport, probably_not: tiny paper anycolor carry kids desk, no: bread bend flat square bright pieces}
          board game: {tier: 2, aliases: [Monopoly], probably: home paper bend folds words pictures money withdice, maybe: old modern, probably_not: moving}
          Scrabble: {tier: 3, yes: words modern, probably: home paper bend folds desk read smart, probably_not: moving withpaper}
          backgammon: {tier: 4, yes: old withdice, probably: wood paper bend folds desk, probably_not: home moving kids withpaper, no: grocery}
          playing cards: {tier: 2, aliases: [deck of cards, playing card], yes: pocket hold paper bend words old, probably: home pictures many, maybe: red white money magic, probably_not: tiny plastic hard anycolor carry kids, no: bread}
          dice: {tier: 2, aliases: [die], yes: pocket hold plastic square spots spin old throw withdice, probably: white pair, maybe: tiny words opponent, probably_not: anycolor bright carry, no: bread paper bend flat desk pieces}
          domino: {tier: 2, aliases: [dominoes], yes: pocket hold spots old, probably: plastic black white many, probably_not: tiny anycolor bright carry, no: bread paper bend desk}
          jigsaw puzzle: {tier: 2, aliases: [puzzle, jigsaw], yes: paper pictures, probably: home bend bright, maybe: old, probably_not: plastic, no: opponent}
          Rubik's Cube: {tier: 2, yes: hold plastic square bright moving modern twist, probably: smart, maybe: pocket table, probably_not: board, no: bread paper bend flat desk pieces opponent}
          crossword: {tier: 3, aliases: [sudoku], yes: hold paper words desk write, probably: bend black white smart, maybe: toy pocket read board, probably_not: withpaper, no: bread plastic hard anycolor bright kids pieces opponent}
          poker chip: {tier: 4, yes: pocket hold plastic round many money, maybe: toy, probably_not: tiny home carry, no: bread grocery paper bend square kids desk}
          pool table: {tier: 2, aliases: [billiard table], yes: bread heavy big floor holes green legs four ball, probably: wood pricey sport, maybe: furniture toy living fixed old pieces, probably_not: home, no: hold lift bedroom table grocery plastic paper bend anycolor kids desk}
          foosball table: {tier: 4, aliases: [table football], yes: bread floor legs four handle moving ball kick, probably: heavy wood spin sport, maybe: big sound, probably_not: lift home, no: hold bedroom table grocery paper bend desk pieces}
          dartboard: {tier: 3, yes: bread wall hangs attached round words throw, probably: sport, maybe: hold fixed, probably_not: heavy home paper desk, no: table grocery bend square kids board pieces}
          pinball machine: {tier: 3, aliases: [arcade machine], yes: machine bread heavy big floor buttons electric plug sound loud light modern, probably: metal shiny moving pricey ball, maybe: screen, probably_not: shop flat glow opponent, no: hold lift home bedroom living table grocery paper bend desk board pieces}
          slot machine: {tier: 3, yes: machine bread floor buttons electric plug sound loud light money, probably: heavy metal shiny handle screen words spin pricey, maybe: toy big moving, probably_not: lift flat glow, no: hold home bedroom living table shop grocery paper bend kids desk board pieces opponent}
      playground things:
        yes: bread heavy big outdoors park kids
        probably: garden school fixed metal hard shiny
        maybe: toy office attached shop leisure
        probably_not: home
        no: hold lift indoors bedroom grocery
        members:
          swing: {tier: 2, aliases: [swing set], yes: hangs old leisure sit, probably: big attached strings moving ride, maybe: heavy wood, probably_not: place}
          slide: {tier: 2, yes: leisure steps, probably: plastic long tall sit ride, maybe: curved, probably_not: place car}
          seesaw: {tier: 2, aliases: [teeter-totter], yes: long moving leisure sit, probably: wood flat handle old ride}
          sandbox: {tier: 3, aliases: [sandpit], yes: leisure dig, probably: container wood powder square sit, maybe: hollow yellow inside, probably_not: anycolor, no: metal shiny bright}
          jungle gym: {tier: 3, aliases: [monkey bars, climbing frame], yes: leisure climb steps, probably: tall, maybe: car hollow inside sport}
          trampoline: {tier: 2, yes: garden shop stretch leisure stand jump bounces, probably: round flat legs sport, maybe: car fixed black danger sit net, probably_not: school park sound, no: office attached}
          bouncy castle: {tier: 4, aliases: [bounce house], yes: car soft inflate bright modern holiday leisure inside jump bounces, probably: rubber, maybe: hollow, probably_not: house, no: school office fixed attached metal hard shiny}
  sports gear:
    yes: manmade touch bread lift shop leisure sport
    probably: outdoors fun
    maybe: toy hold home indoors garage
    probably_not: heavy
    members:
      balls:
        yes: hard round spin ball
        probably: toy hold throw bounces
        maybe: bread school park team
        probably_not: grocery
        members:
          ball: {tier: 1, yes: toy anycolor old bounces, probably: home rubber inflate kids, maybe: floor plastic hard soft hollow hit kick, probably_not: sound}
          soccer ball: {tier: 1, yes: inflate kick team, probably: bread park leather hollow white net, maybe: hold hard black spots throw feet, probably_not: sound, no: grocery}
          "basketball (the ball)": {tier: 2, yes: inflate orange team bounces, probably: bread indoors school rubber hollow net, maybe: activity hold office hard rough sound, no: grocery}
          "football (the ball)": {tier: 2, aliases: [rugby ball], yes: leather inflate brown team, probably: bread hollow kick namerica usa, maybe: activity hard strings bounces, probably_not: round spin}
          "baseball (the ball)": {tier: 2, yes: hold leather white team namerica usa, probably: hit, maybe: activity pocket, probably_not: bounces, no: bread heavy}
          tennis ball: {tier: 2, yes: hold yellow hit bounces, probably: rubber soft hollow bright green net fur, maybe: pocket cloth hard bend, probably_not: team, no: bread heavy}
          golf ball: {tier: 3, yes: pocket hold white hit, probably: plastic rough, maybe: toy bounces, probably_not: tiny carry throw, no: bread heavy school team}
          "volleyball (the ball)": {tier: 3, yes: inflate white hit net team, probably: bread beach leather hollow, maybe: activity hold hard, no: grocery}
          ping-pong ball: {tier: 4, yes: pocket hold indoors plastic hollow white hit net board bounces, probably_not: tiny outdoors carry throw, no: bread heavy park team}
          bowling ball: {tier: 2, yes: heavy indoors holes shiny, probably: bread black, maybe: toy hold floor anycolor, probably_not: home sound team, no: outdoors school park grocery bounces}
          billiard ball: {tier: 3, aliases: [cue ball], yes: pocket hold indoors shiny anycolor words hit board, probably_not: tiny home carry, no: bread heavy outdoors school park grocery throw team bounces}
          beach ball: {tier: 3, yes: toy bread beach plastic inflate bright stripes summer, probably: water soft hollow kids, maybe: hold sport, no: heavy school grocery hard team}
      sticks and rackets:
        yes: hard long hit
        probably: hold handle ball
        probably_not: grocery
        members:
          baseball bat: {tier: 2, yes: wood namerica usa, probably: tube brown team, maybe: weapon metal round shiny danger guard, probably_not: sound war}
          cricket bat: {tier: 4, yes: wood flat europe britain, probably: brown team, maybe: danger, probably_not: weapon home war guard, no: grocery}
          tennis racket: {tier: 2, aliases: [racket, racquet], yes: strings, probably: round flat holes net, maybe: metal plastic long shiny}
          ping-pong paddle: {tier: 3, yes: indoors wood board, probably: rubber round flat red net, maybe: bread plastic, probably_not: outdoors long, no: heavy}
          golf club: {tier: 2, yes: metal, probably: shiny grey pricey, maybe: curved, probably_not: toy, no: grocery}
          hockey stick: {tier: 2, yes: curved winter team, probably: lift wood flat, maybe: heavy, probably_not: home ball, no: hold grocery}
          pool cue: {tier: 4, aliases: [cue], yes: indoors wood board, probably: lift tube brown, maybe: round handle, probably_not: home, no: hold heavy outdoors grocery}
          fishing rod: {tier: 2, aliases: [fishing pole], yes: river strings old, probably: tool lift water sea bend moving foranimals camp, maybe: big, probably_not: toy, no: hold heavy grocery hit ball}
          javelin: {tier: 3, yes: big sharp old throw, probably: lift metal shiny danger, maybe: weapon war guard, probably_not: handle, no: toy hold heavy home grocery hit ball}
          ski pole: {tier: 4, yes: mountain metal pair winter support, probably: sharp shiny grey, probably_not: toy pricey, no: hit ball}
      other sports gear:
        yes: hard
        members:
          hockey puck: {tier: 2, aliases: [puck], yes: hold rubber round flat black winter hit team, probably: indoors net, maybe: pocket cold, probably_not: home, no: bread heavy}
          shuttlecock: {tier: 3, aliases: [birdie], yes: hold white hit net feathers, probably: plastic fly, maybe: pocket hard round ball, probably_not: grocery, no: bread heavy}
          dart: {tier: 2, yes: hold indoors sharp throw, probably: toy metal long shiny danger sport, maybe: pocket fly old feathers, probably_not: weapon outdoors grocery guard, no: bread heavy}
          discus: {tier: 4, yes: round flat spin old throw, probably: hold heavy metal shiny, maybe: bread, no: toy home}
          bowling pin: {tier: 3, yes: indoors white, probably: hold wood many hit ball, maybe: bread long, no: heavy home outdoors}
          fishhook: {tier: 3, aliases: [fishing lure], yes: pocket hold river metal curved sharp old, probably: water shiny danger foranimals, maybe: tool tiny, probably_not: grocery carry, no: toy bread heavy}
          baseball glove: {tier: 3, aliases: [catcher's mitt], yes: wear leather brown hands namerica usa, probably: hold protect ball team, maybe: bread hard, probably_not: grocery guard textile, no: heavy}
          boxing glove: {tier: 3, yes: wear leather pair hit hands, probably: hold indoors soft red war guard protect workout, maybe: bread, probably_not: home hard textile, no: toy heavy}
          knee pad: {tier: 4, aliases: [shin guard], yes: wear hold pair protect onlegs, probably: plastic strap guard team, maybe: pocket, probably_not: grocery textile, no: toy bread heavy}
          skis: {tier: 2, aliases: [ski], yes: mountain long flat pair old winter stand, probably: wear lift anycolor fast pricey ride feet, maybe: heavy big wood danger, probably_not: home textile, no: toy hold}
          snowboard: {tier: 2, yes: mountain flat modern winter stand ride, probably: lift long anycolor strap fast pricey, maybe: heavy danger feet, probably_not: toy home square, no: hold}
          surfboard: {tier: 2, yes: water sea beach flat summer stand ride, probably: lift big long anycolor pricey, maybe: sit, probably_not: toy home, no: hold}
          ice skate: {tier: 2, aliases: [skates], yes: wear blade pair winter stand feet, probably: hold metal leather sharp shiny strings, maybe: bread danger old, probably_not: toy grocery textile, no: heavy}
          roller skate: {tier: 2, aliases: [rollerblade], yes: wear wheels moving pair stand feet, probably: toy hold street park anycolor strings, maybe: bread kids ride, probably_not: grocery sound textile, no: heavy}
          snowshoe: {tier: 3, yes: wear flat pair old winter stand feet, probably: mountain holes strap, probably_not: textile ride, no: toy home}
          flippers: {tier: 3, aliases: [swim fins], yes: wear water sea rubber bend flat pair feet swim, probably: beach, maybe: hard stand, probably_not: home textile}
          snorkel: {tier: 3, yes: wear water sea tube mouth head swim breathe, probably: hold beach plastic curved hollow, maybe: bread round, probably_not: home textile, no: heavy}
          scuba tank: {tier: 3, aliases: [oxygen tank], yes: container heavy sea metal tube breathe, probably: wear lift water shiny modern, maybe: medical round hollow, probably_not: textile, no: toy hold home}
          dumbbell: {tier: 2, aliases: [weights], yes: heavy indoors metal workout, probably: hold floor shiny black handle, maybe: bread, probably_not: grocery pair fun, no: toy outdoors}
          barbell: {tier: 3, yes: indoors metal long workout, probably: heavy shiny black handle, maybe: lift big floor, probably_not: home fun, no: toy hold outdoors}
          treadmill: {tier: 2, yes: machine indoors floor buttons screen moving electric plug engine stand workout, probably: heavy metal plastic shiny handle sound pricey modern, maybe: gadget big, probably_not: lift home fun ride, no: toy hold outdoors}
          exercise bike: {tier: 4, yes: machine indoors floor pedals buttons screen electric sit workout, probably: heavy metal plastic shiny handle pricey modern ride, maybe: wheels moving plug engine sound, probably_not: lift big home fun, no: toy hold outdoors}
          yoga mat: {tier: 3, yes: indoors floor soft bend flat square modern workout, probably: rubber folds anycolor stand, probably_not: outdoors moving, no: toy hard}
          punching bag: {tier: 3, yes: indoors hangs attached tube hit workout, probably: heavy leather war guard, maybe: bag big fixed hard soft round, probably_not: lift home, no: toy hold outdoors}
          basketball hoop: {tier: 3, yes: heavy big overhead metal ring tall net, probably: school park fixed attached round shiny ball team, maybe: office orange, probably_not: toy home, no: hold lift}
          goal: {tier: 3, aliases: [goalpost], yes: heavy big metal white net team, probably: school park fixed square shiny ball kick, maybe: car office attached shop, no: toy hold lift home garage}
          hurdle: {tier: 4, yes: race jump, probably: lift metal square shiny legs, maybe: heavy shop barrier, no: toy hold home garage}
          diving board: {tier: 3, yes: heavy big fixed long flat stand swim jump, probably: water attached bend summer bounces, probably_not: home, no: toy hold lift garage}
          target: {tier: 3, aliases: [bullseye], yes: round flat shoot, probably: lift red stripes hit, maybe: heavy paper bend desk, probably_not: toy home, no: hold}
          scoreboard: {tier: 4, yes: heavy big flat square words electric measure, probably: overhead fixed screen light read team, maybe: car attached, probably_not: shop desk glow gauge, no: toy hold lift home garage}
          whistle: {tier: 2, yes: pocket hold sound loud mouth blow, probably: metal hollow shiny grey old leisure sport neck, maybe: wear instrument school plastic carry law guard, probably_not: tiny grocery music, no: bread heavy}
          mouse pad: {tier: 4, yes: indoors office table soft bend flat square modern computer, probably: hold home rubber anycolor black, maybe: school, probably_not: bread outdoors grocery folds, no: toy heavy garage hard fun leisure sport}
          water ski: {tier: 4, aliases: [paddleboard], yes: water river flat summer stand ride, probably: lift big long anycolor pricey boats, maybe: sea, probably_not: toy home beach transport, no: hold}
          bait: {tier: 4, yes: pocket hold river old, probably: water soft wet smell disposable foranimals, maybe: alive manmade tiny, probably_not: tool, no: toy bread heavy hard}
          rowing machine: {tier: 4, yes: machine indoors floor buttons screen electric sit workout, probably: heavy metal plastic long shiny handle pricey modern ride boats, maybe: moving plug engine sound, probably_not: lift big home fun transport, no: toy hold outdoors}
  musical instruments:
    yes: manmade instrument touch bread lift shop hard sound leisure music
    probably: indoors hollow fun pricey old
    maybe: hold school loud show
    probably_not: heavy home outdoors
    members:
      string instruments:
        yes: wood strings
        probably: brown
        maybe: long curved
        members:
          guitar: {tier: 1, aliases: [acoustic guitar], yes: strum band, probably: strap, maybe: home bedroom living holes anycolor, probably_not: electric}
          electric guitar: {tier: 3, yes: anycolor electric plug loud strum band, probably: shiny strap modern, maybe: gadget home bedroom living wood, probably_not: hollow brown, no: old}
          bass guitar: {tier: 4, yes: anycolor electric plug loud strum band, probably: heavy long shiny strap modern, maybe: bedroom living floor wood, probably_not: hollow brown, no: old}
          ukulele: {tier: 2, yes: strum, probably: hold bread tropical oceania, maybe: home bedroom living holes anycolor, probably_not: grocery strap pricey old band, no: heavy}
          banjo: {tier: 2, yes: namerica usa strum, probably: farm round strap, maybe: bedroom living holes anycolor, probably_not: old band}
          mandolin: {tier: 4, aliases: [lute], yes: strum, probably: round strap past europe, maybe: bedroom living holes anycolor, no: home}
          sitar: {tier: 4, yes: long asia india strum, probably: strap, maybe: bedroom living holes anycolor, no: home}
          violin: {tier: 2, aliases: [fiddle], yes: orchestra bowed, probably: hold fragile neck}
          viola: {tier: 4, yes: bowed, probably: bread fragile neck orchestra, maybe: heavy, probably_not: school, no: hold}
          cello: {tier: 2, yes: orchestra bowed, probably: lift heavy floor, no: hold}
          double bass: {tier: 4, yes: big tall orchestra bowed, probably: heavy floor strum band, probably_not: lift, no: hold}
          harp: {tier: 2, yes: floor tall orchestra strum, probably: heavy yellow, maybe: big brown pedals religion, probably_not: lift school hollow, no: hold}
          lyre: {tier: 4, yes: past strum, probably: yellow, maybe: brown religion, probably_not: school hollow}
      keyboard instruments:
        yes: buttons
        maybe: black white moving
        members:
          piano: {tier: 1, aliases: [grand piano], yes: heavy big floor pricey, probably: living school wood black legs opens lid pedals strings orchestra, maybe: furniture home office hollow shiny old band, probably_not: electric, no: hold lift}
          pipe organ: {tier: 3, aliases: [church organ], yes: heavy big car tall pedals loud religion, probably: fixed metal wood tube shiny christian, maybe: floor round, probably_not: house shop black white, no: hold lift home school}
          synthesizer: {tier: 4, aliases: [electric piano], yes: gadget plastic electric plug modern band, probably: lift long flat square, maybe: heavy, probably_not: fragile, no: hold hollow old}
          accordion: {tier: 2, yes: stretch strap, probably: heavy folds opens europe, maybe: floor square, probably_not: wear old, no: school}
      wind instruments:
        yes: metal shiny mouth blow
        probably: long tube buttons orchestra
        maybe: round
        probably_not: moving
        members:
          trumpet: {tier: 2, aliases: [cornet], yes: yellow loud, probably: hold band, maybe: curved}
          bugle: {tier: 4, yes: yellow loud war, probably: hold, maybe: curved guard, no: buttons moving orchestra}
          trombone: {tier: 2, yes: long yellow moving loud, probably: lift band, maybe: heavy handle, no: hold buttons}
          tuba: {tier: 2, yes: heavy yellow loud, probably: lift round curved, maybe: floor, probably_not: long, no: hold}
          French horn: {tier: 4, yes: round curved yellow loud, no: long}
          saxophone: {tier: 2, aliases: [sax], yes: curved yellow loud reed band, probably: strap, maybe: long orchestra, no: old}
          flute: {tier: 2, aliases: [piccolo], yes: long tube holes grey orchestra, probably: hold, maybe: bread, probably_not: loud, no: heavy}
          clarinet: {tier: 2, yes: long holes black orchestra reed, probably: hold wood, maybe: shiny band, probably_not: metal old}
          oboe: {tier: 3, yes: long holes black orchestra reed, probably: hold wood sharp, maybe: shiny, probably_not: school metal old}
          bassoon: {tier: 4, yes: long holes brown orchestra reed, probably: lift heavy wood, maybe: floor shiny, probably_not: school metal black old, no: hold}
          recorder: {tier: 3, yes: school holes kids, probably: hold plastic, maybe: toy bread home office wood, probably_not: grocery shiny orchestra, no: heavy metal buttons moving pricey}
          harmonica: {tier: 2, aliases: [mouth organ], yes: pocket hold holes grey, probably: square band, probably_not: tiny school long carry, no: bread heavy round tube buttons moving pricey old orchestra}
          kazoo: {tier: 4, yes: toy pocket hold plastic fun, probably: kids, probably_not: tiny long carry, no: bread heavy metal shiny buttons moving pricey old orchestra}
          bagpipes: {tier: 2, yes: bag inflate loud europe britain, probably: wood cloth soft bend, maybe: hard, probably_not: long, no: school metal shiny buttons moving orchestra}
          panpipes: {tier: 4, yes: wood, probably: hold holes samerica, maybe: bread, probably_not: long pricey, no: heavy school metal shiny buttons moving orchestra}
          didgeridoo: {tier: 4, yes: wood long oceania, probably: lift brown, maybe: heavy, no: hold school metal shiny buttons moving orchestra}
      percussion:
        yes: round hit
        probably: orchestra
        members:
          drum: {tier: 2, aliases: [drums, drum kit], yes: loud band, probably: lift tube anycolor, maybe: toy heavy floor metal wood leather shiny, no: hold}
          bongos: {tier: 3, yes: wood pair loud band, probably: tube tropical, maybe: leather, probably_not: anycolor pricey, no: orchestra}
          cymbal: {tier: 2, yes: metal flat yellow loud, probably: shiny pair band, no: hollow}
          gong: {tier: 3, yes: metal flat yellow loud, probably: lift hangs attached shiny asia, maybe: heavy fixed, probably_not: school, no: hold hollow}
          tambourine: {tier: 2, yes: shake, probably: hold school wood flat ring, maybe: toy bread office metal shiny orchestra band, probably_not: pricey, no: heavy}
          maracas: {tier: 3, yes: handle pair shake, probably: hold wood bright namerica mexico, maybe: toy bread, probably_not: orchestra, no: heavy pricey hit}
          xylophone: {tier: 2, aliases: [marimba, glockenspiel], probably: lift school metal wood flat shiny bright kids, maybe: toy heavy office pricey, probably_not: hollow, no: hold round}
          triangle: {tier: 2, yes: hold metal grey, probably: school hangs attached shiny, maybe: pocket office sharp, probably_not: fixed loud, no: bread heavy round pricey}
          castanets: {tier: 4, yes: pocket hold wood pair hands, probably: europe, maybe: toy, probably_not: tiny school carry orchestra, no: bread heavy pricey}
          tuning fork: {tier: 4, yes: hold metal long grey, probably: tool school shiny handle science gauge measure, maybe: instrument pocket office sharp sound fun, probably_not: loud, no: bread heavy round pricey orchestra}
          snare drum: {tier: 4, yes: loud band, probably: lift metal tube shiny anycolor strings war, maybe: toy heavy floor wood leather, probably_not: guard, no: hold}
      music accessories:
        maybe: instrument sound fun leisure music
        probably_not: loud
        no: hollow pricey
        members:
          "drumsticks (for drums)": {tier: 3, yes: wood long pair leisure hit band, probably: hold tube, maybe: bread round handle, no: heavy}
          guitar pick: {tier: 4, aliases: [plectrum], yes: pocket hold plastic flat leisure music strum, probably: anycolor band, maybe: tiny, probably_not: instrument sound carry old, no: bread heavy}
          metronome: {tier: 3, yes: hold moving leisure gauge music time measure, probably: table, maybe: machine pocket wood electric, probably_not: old, no: bread heavy}
          music box: {tier: 3, yes: hold square opens lid moving leisure, probably: bedroom wood pretty twist, maybe: container toy pocket, probably_not: school old, no: bread heavy}
