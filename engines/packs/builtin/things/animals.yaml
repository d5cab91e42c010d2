# Model-labelled: a language model wrote these things and their answers.
# Shared questions are in _questions.yaml. An answer that is not stated means no.
title: Animals
questions:
  hump: Does it have a hump or a pouch?
  mane: Does it have a mane?
  curly: Does it have curly hair?
  shaggy: Does it have long, shaggy hair?
  worker: Does it work for people?
  flatface: Does it have a flat, squashed face?
  pointyears: {text: "Do its ears stand up in points?", cost: 1.3}
  squeeze: Does it squeeze its prey?
  hive: {text: "Does it build a nest, hive or web?", cost: 1.3}
  crest: Does it have a crest or a fan of feathers?
  tentacles: Does it have tentacles?
  teeth: {text: "Is it known for its big teeth?", cost: 1.3}
  bloodsucker: Does it suck blood?
  scavenger: Does it eat dead things or rubbish?
  webbed: {text: "Does it have webbed feet or flippers?", cost: 1.1}
  talks: Can it copy human speech?
  diver: Does it dive for its food?
  lapdog: {text: "Is it small enough to sit on your lap?", cost: 1.1}
possibilities:
  animals:
    yes: alive animal creature touch outdoors face moves old wild
    maybe: moving
    probably_not: indoors
    members:
      mammals:
        yes: legs four tail mammal fur
        probably: soft sound
        members:
          pets and farm mammals:
            yes: sound
            probably_not: wild
            members:
              dogs:
                yes: bread pet canine
                probably: lift indoors park fast loud cute smart
                maybe: heavy home outdoors living garden street shop fun claws ears nose hunts europe namerica usa
                probably_not: smell danger pricey swim jump
                no: wild
                members:
                  dog: {tier: 1, aliases: [doggy, hound], probably: anycolor, maybe: lift farm brown danger worker pointyears teeth lapdog, probably_not: black white scary bushy shaggy}
                  puppy: {tier: 2, aliases: [pup], yes: lift cute young lapdog, probably: anycolor, maybe: hold bread brown fast, probably_not: hunts, no: heavy danger}
                  poodle: {tier: 3, yes: curly, probably: wool white ears france, maybe: lapdog, probably_not: heavy black nose hunts}
                  golden retriever: {tier: 3, yes: yellow, probably: bushy swim shaggy, maybe: lift brown worker}
                  labrador: {tier: 3, aliases: [labrador retriever], probably: swim worker, maybe: lift yellow brown black}
                  german shepherd: {tier: 3, aliases: [alsatian], yes: brown worker pointyears, probably: black danger law guard protect ears nose europe, maybe: lift bushy}
                  bulldog: {tier: 3, yes: flatface, probably: britain, maybe: brown white slow cute lapdog, probably_not: tail fast, no: ears nose}
                  pug: {tier: 3, yes: lift flatface lapdog, maybe: hold brown asia china, probably_not: heavy fast, no: danger ears nose hunts}
                  chihuahua: {tier: 3, yes: lift ears pointyears lapdog, probably: bread mexico, maybe: hold brown, probably_not: hunts, no: heavy nose}
                  dalmatian: {tier: 3, yes: white spots, probably: black, maybe: lift fire glow}
                  husky: {tier: 3, aliases: [siberian husky], yes: winter bushy worker pointyears, probably: outdoors white grey, maybe: lift shaggy}
                  beagle: {tier: 3, yes: lift ears, probably: brown hunts, maybe: white spots britain lapdog, probably_not: hold heavy}
                  dachshund: {tier: 3, aliases: [sausage dog, wiener dog], yes: lift long brown lapdog, probably: ears nose, maybe: hold, probably_not: heavy fast}
                  greyhound: {tier: 4, yes: fast race nose, probably: grey sport, maybe: long tall leisure, probably_not: loud ears}
                  collie: {tier: 4, aliases: [sheepdog, border collie], yes: farm shaggy worker, probably: outdoors black white bushy britain}
                  rottweiler: {tier: 4, yes: black danger, probably: heavy scary protect teeth, maybe: brown, probably_not: lift cute, no: nose}
                  terrier: {tier: 4, yes: lift lapdog, probably: shaggy, maybe: hold brown white dig britain, probably_not: heavy, no: ears nose}
                  pit bull: {tier: 4, yes: danger, probably: brown scary protect usa teeth, probably_not: black cute, no: nose}
                  corgi: {tier: 3, yes: lift ears cute britain pointyears lapdog, probably: orange royal, maybe: brown white dig, probably_not: hold heavy, no: nose}
                  great dane: {tier: 4, yes: tall nose, probably: heavy grey, maybe: big long, probably_not: lift fast loud ears}
                  Saint Bernard: {tier: 4, yes: heavy mountain brown shaggy worker, probably: outdoors white winter bushy europe, maybe: big, probably_not: lift black fast}
                  cocker spaniel: {tier: 4, aliases: [spaniel], yes: lift ears shaggy, probably: brown hunts curly, maybe: white britain lapdog, probably_not: hold heavy}
                  doberman: {tier: 4, yes: black danger nose pointyears, probably: heavy tall scary protect teeth, maybe: brown, probably_not: lift cute}
              other pets:
                yes: indoors pet claws
                probably: home cute
                maybe: outdoors shop fun europe namerica usa
                members:
                  cat: {tier: 1, aliases: [kitty, house cat], yes: bread lift soft hunts feline, probably: living anycolor fast eatsfish jump pointyears lapdog, maybe: bedroom garden farm night halloween climb smart, probably_not: hold heavy street black grey stripes}
                  kitten: {tier: 2, yes: hold lift soft cute young feline pointyears lapdog, probably: living anycolor, maybe: hunts jump, probably_not: pocket bread}
                  hamster: {tier: 1, yes: hold lift night rodent, probably: brown grazes hump lapdog, maybe: pocket home bedroom tail sound kids dig claws, probably_not: outdoors}
                  guinea pig: {tier: 2, yes: lift grazes rodent lapdog, probably: hold brown, maybe: white kids science claws, probably_not: bread home tail samerica}
                  gerbil: {tier: 3, yes: hold lift rodent, probably: pocket brown dig grazes, maybe: desert claws, probably_not: home sound}
                  ferret: {tier: 2, yes: lift long, probably: smell fast hunts, maybe: hold bread brown white wild rodent lapdog, probably_not: heavy home}
                  chinchilla: {tier: 3, yes: lift soft grey rodent samerica, probably: hold ears bushy grazes, maybe: bread mountain wild lapdog, probably_not: home, no: namerica usa}
                  Siamese cat: {tier: 4, yes: bread lift soft loud hunts feline pointyears lapdog, probably: living brown white fast eatsfish jump asia, maybe: bedroom garden farm night holiday halloween climb smart, probably_not: hold heavy street grey}
              farm mammals:
                yes: farm hooves grazes
                probably: fur herd
                maybe: soft smell europe namerica usa
                probably_not: zoo
                members:
                  cow: {tier: 1, aliases: [cattle], yes: bread heavy big, probably: black white spots slow loud, maybe: food brown foodish fur horns, probably_not: cute meat dairy beef}
                  bull: {tier: 2, yes: bread heavy big danger horns male, probably: black loud, maybe: brown fast scary ride fur, probably_not: food foodish}
                  calf: {tier: 3, yes: bread cute young, probably: heavy, maybe: big brown white spots, probably_not: food lift foodish}
                  ox: {tier: 3, yes: bread heavy big brown slow horns worker, probably: cargo, maybe: fur}
                  pig: {tier: 1, aliases: [hog, swine], yes: bread pink, probably: heavy smell loud hooves grazes, maybe: food big slow foodish dig waste nose herd cute smart pointyears, probably_not: lift pet fur meat pork}
                  piglet: {tier: 3, yes: bread lift pink cute young, maybe: hold grazes, probably_not: heavy pet fur}
                  sheep: {tier: 1, aliases: [ewe], yes: bread wool soft white herd, probably: heavy tail cute curly, maybe: food big slow foodish horns, probably_not: lift mountain}
                  lamb: {tier: 2, yes: bread wool soft white cute young, probably: lift spring curly, maybe: food foodish jump meat, probably_not: heavy}
                  ram: {tier: 3, yes: bread wool horns male, probably: heavy mountain white, maybe: big danger wild, probably_not: lift}
                  goat: {tier: 2, aliases: [billy goat], yes: bread, probably: heavy mountain white horns, maybe: brown wild zoo jump cute pointyears, probably_not: food lift foodish pet africa}
                  horse: {tier: 1, aliases: [stallion, mare], yes: bread heavy big fast ride equine mane, probably: tall brown pricey sit sport kick worker, maybe: leisure travel race pet wild longneck nose bushy jump cute smart pointyears, probably_not: black white danger}
                  pony: {tier: 2, yes: bread heavy ride cute equine mane, probably: kids sit, maybe: big brown fast pet bushy, probably_not: lift}
                  donkey: {tier: 2, aliases: [ass], yes: bread heavy grey loud ears equine worker, probably: slow ride cargo kick, maybe: big brown sit mane pointyears, probably_not: herd}
                  mule: {tier: 3, yes: bread heavy big brown cargo ears equine worker, probably: slow ride kick, maybe: mountain sit mane, no: herd}
                  llama: {tier: 2, yes: bread heavy big longneck samerica, probably: mountain wool soft tall white zoo hooves, maybe: brown cargo ears cute worker pointyears, no: namerica usa}
                  alpaca: {tier: 3, yes: bread wool soft longneck cute samerica, probably: heavy white hooves curly, maybe: big mountain brown zoo pointyears, probably_not: lift, no: namerica usa}
                  foal: {tier: 4, aliases: [colt], yes: bread heavy cute young equine mane, probably: longneck, maybe: big brown fast bushy, probably_not: lift kids pet}
          wild cats:
            yes: fast sound danger zoo claws hunts feline
            probably: scary teeth
            maybe: jump pointyears
            members:
              lion: {tier: 1, yes: bread heavy loud africa mane, probably: big yellow brown herd tropical, maybe: jungle, probably_not: desert royal}
              tiger: {tier: 1, yes: bread heavy jungle orange stripes asia, probably: big loud tropical india, maybe: forest bright black swim, probably_not: africa}
              leopard: {tier: 2, yes: bread spots climb, probably: heavy jungle yellow tropical africa, maybe: big night asia, probably_not: lift}
              cheetah: {tier: 2, yes: bread spots africa, probably: heavy yellow tropical, maybe: big long, probably_not: lift jungle}
              jaguar: {tier: 2, yes: bread jungle spots tropical samerica, probably: heavy yellow swim climb, maybe: big, probably_not: lift black africa}
              panther: {tier: 3, aliases: [black panther], yes: bread jungle black, probably: heavy night climb, maybe: big forest tropical asia africa, probably_not: lift}
              cougar: {tier: 3, aliases: [puma, mountain lion], yes: bread mountain brown namerica, probably: heavy forest usa, maybe: big climb, probably_not: lift}
              lynx: {tier: 3, yes: bread forest pointyears, probably: lift brown namerica, maybe: heavy mountain spots danger scary winter europe, probably_not: tail}
              snow leopard: {tier: 4, yes: bread mountain spots winter asia, probably: heavy white grey bushy, maybe: big, probably_not: lift}
              bobcat: {tier: 4, yes: bread forest usa pointyears, probably: lift brown namerica, maybe: heavy desert mountain spots danger scary, probably_not: tail winter}
          wild dogs:
            yes: hunts canine pointyears
            probably: fast claws nose bushy teeth
            maybe: zoo
            members:
              wolf: {tier: 1, yes: bread forest grey sound loud danger scary herd, probably: heavy night zoo smart namerica pointyears, maybe: big mountain winter europe usa, probably_not: lift}
              fox: {tier: 1, yes: bread forest bushy smart, probably: lift red orange night cute pointyears, maybe: dig pest europe namerica usa teeth, probably_not: heavy farm danger scary}
              coyote: {tier: 2, yes: bread sound namerica usa, probably: lift desert brown loud danger night, maybe: heavy grey scary herd pest scavenger}
              jackal: {tier: 4, yes: bread africa scavenger, probably: lift brown, maybe: heavy desert danger night}
              dingo: {tier: 4, yes: bread oceania, probably: lift desert brown danger, maybe: heavy yellow herd}
              arctic fox: {tier: 4, yes: bread lift white winter bushy cute, maybe: danger, probably_not: hold heavy}
          bears:
            yes: danger zoo claws bear
            probably: teeth
            maybe: tail climb
            members:
              bear: {tier: 1, aliases: [brown bear, grizzly bear], yes: bread heavy big forest brown sound scary, probably: loud hunts eatsfish namerica, maybe: mountain cute europe usa, probably_not: black winter grazes swim}
              polar bear: {tier: 2, yes: bread heavy big white winter hunts swim, probably: scary eatsfish, maybe: water sea cute namerica, probably_not: cold, no: climb}
              panda: {tier: 1, aliases: [giant panda], yes: bread heavy black white grazes cute asia china, probably: forest slow, maybe: big jungle sound famous, probably_not: spots danger teeth}
              cub: {tier: 4, aliases: [bear cub], yes: bread forest brown sound cute young, probably: lift eatsfish namerica, maybe: heavy mountain hunts usa, probably_not: black tail loud danger winter swim}
          primates:
            yes: jungle sound zoo climb smart ape tropical
            probably: loud grazes herd
            maybe: forest four teeth
            members:
              monkey: {tier: 1, yes: bread lift brown, probably: jump cute africa, maybe: hold heavy fast asia samerica lapdog, probably_not: pet}
              gorilla: {tier: 2, yes: bread heavy black africa, probably: big danger, maybe: scary climb, no: tail}
              chimpanzee: {tier: 2, aliases: [chimp, ape], yes: bread africa, probably: heavy black, maybe: brown danger ears cute, probably_not: lift, no: tail}
              orangutan: {tier: 2, yes: bread orange asia shaggy, probably: heavy, maybe: big brown loud herd island, probably_not: lift africa, no: tail}
              baboon: {tier: 3, yes: bread africa, probably: lift brown danger teeth, maybe: heavy jungle grey nose climb}
              lemur: {tier: 2, yes: bread lift grey bushy africa island, probably: stripes jump cute, maybe: hold smart ape, probably_not: heavy}
              gibbon: {tier: 4, yes: bread lift fast asia, probably: sing, maybe: hold brown black, probably_not: heavy, no: tail}
          wild hoofed mammals:
            yes: hooves grazes
            probably: zoo herd
            maybe: soft danger
            members:
              elephant: {tier: 1, yes: bread heavy big grey sound loud zoo horns ears nose tropical, probably: car tall rough slow smart africa, maybe: jungle ride hooves cute asia india, probably_not: house, no: fur}
              giraffe: {tier: 1, yes: bread heavy big tall spots zoo longneck tropical africa, probably: car yellow brown, maybe: long orange horns cute mane, probably_not: house sound, no: danger}
              zebra: {tier: 1, yes: bread heavy big black white stripes zoo equine tropical africa, probably: fast mane, maybe: pointyears}
              rhinoceros: {tier: 2, aliases: [rhino], yes: bread heavy big grey danger zoo horns tropical africa, probably: rough, maybe: car hard sharp hooves nose, probably_not: herd, no: soft fur}
              hippopotamus: {tier: 2, aliases: [hippo], yes: bread heavy big river grey danger zoo swim tropical africa teeth, probably: water, maybe: car wet hooves, probably_not: horns, no: fur}
              deer: {tier: 2, aliases: [doe, stag], yes: bread forest brown fast horns, probably: heavy jump cute namerica, maybe: food big foodish zoo europe usa pointyears, probably_not: lift spots sound, no: danger}
              fawn: {tier: 4, yes: bread forest brown spots cute young, probably: lift, maybe: heavy, probably_not: sound zoo, no: danger}
              reindeer: {tier: 2, aliases: [caribou], yes: bread heavy big brown winter holiday christmas horns, probably: worker, maybe: forest zoo cute europe, probably_not: fly}
              moose: {tier: 2, yes: bread heavy big forest brown horns namerica, probably: tall danger nose, maybe: winter zoo usa, probably_not: car herd}
              elk: {tier: 3, yes: bread heavy big forest brown horns namerica, probably: mountain fast loud usa, maybe: zoo}
              antelope: {tier: 2, yes: bread brown fast horns tropical africa, probably: heavy jump, maybe: big, probably_not: lift, no: danger}
              gazelle: {tier: 3, yes: bread brown fast jump tropical africa, probably: heavy stripes horns cute, probably_not: lift, no: danger}
              wildebeest: {tier: 4, aliases: [gnu], yes: bread heavy big horns herd tropical africa mane, probably: grey fast, maybe: brown}
              buffalo: {tier: 2, aliases: [bison], yes: bread heavy big brown horns herd shaggy, probably: danger namerica hump, maybe: africa usa}
              water buffalo: {tier: 4, yes: bread heavy big horns tropical asia worker, probably: farm river black, maybe: brown grey fur}
              yak: {tier: 3, yes: bread heavy big mountain horns asia shaggy, probably: brown, maybe: farm wool black winter worker}
              camel: {tier: 2, aliases: [dromedary], yes: bread heavy big desert brown ride tropical hump worker, probably: tall sit hooves longneck asia africa, maybe: slow travel cargo race wild}
              boar: {tier: 3, aliases: [wild boar], yes: bread forest brown danger, probably: heavy dig horns nose europe, maybe: big black zoo grazes africa, probably_not: lift soft}
              warthog: {tier: 3, yes: bread horns tropical africa, probably: heavy grey dig, maybe: brown fur mane, probably_not: lift soft}
              mountain goat: {tier: 4, yes: bread mountain white horns jump, probably: heavy namerica shaggy, maybe: big zoo, probably_not: lift, no: danger}
              tapir: {tier: 4, yes: bread heavy jungle nose tropical, probably: black samerica, maybe: big fur, probably_not: lift, no: herd}
              okapi: {tier: 4, yes: bread heavy big jungle brown stripes tropical africa, probably: black longneck, maybe: fur, no: herd}
          small wild mammals:
            probably: brown claws
            maybe: sound namerica usa
            members:
              mouse: {tier: 1, yes: pocket hold lift grey pest rodent, probably: fast sound grazes cute lapdog, maybe: indoors farm brown scary night science pet claws ears europe teeth, probably_not: tiny home garden forest white}
              rat: {tier: 2, yes: hold lift pest rodent, probably: street grey fast sound scary night scavenger lapdog, maybe: indoors farm under brown danger science waste pet grazes smart europe teeth, probably_not: pocket}
              squirrel: {tier: 1, yes: lift park forest fast bushy climb cute rodent, probably: hold garden grey sound grazes jump namerica, maybe: red pest autumn europe pointyears hive teeth lapdog, probably_not: bread street}
              chipmunk: {tier: 2, yes: hold lift forest stripes fast cute rodent, probably: park grazes namerica usa, maybe: pocket garden dig bushy climb pest}
              rabbit: {tier: 1, aliases: [bunny], yes: lift soft fast ears grazes jump cute lapdog, probably: bread garden forest white dig pet pointyears, maybe: food hold farm under shop brown grey holiday foodish claws bushy pest rodent spring europe teeth, probably_not: heavy sound}
              hare: {tier: 3, yes: bread lift fast ears grazes jump pointyears, maybe: hold farm forest claws cute rodent europe lapdog, probably_not: heavy sound}
              beaver: {tier: 2, yes: bread river grazes swim rodent hive teeth, probably: lift forest water namerica webbed, maybe: wet zoo pest cute makes, probably_not: heavy}
              porcupine: {tier: 2, yes: bread lift sharp spiky, probably: forest slow zoo grazes rodent namerica, maybe: hold danger night fur, probably_not: heavy, no: soft}
              hedgehog: {tier: 2, yes: hold lift spiky cute, probably: garden sharp slow night europe, maybe: pocket forest round tail pet fur hunts grazes rodent britain, probably_not: soft, no: namerica usa}
              mole: {tier: 2, yes: hold lift under dig claws, probably: garden black nose pest, maybe: pocket brown grey hunts rodent europe, probably_not: sound grazes}
              groundhog: {tier: 3, aliases: [woodchuck], yes: bread lift dig rodent usa, probably: under grazes teeth, maybe: hold garden pest cute spring, probably_not: heavy}
              gopher: {tier: 3, yes: hold lift under dig rodent usa, probably: grazes herd pest teeth, maybe: pocket farm cute}
              capybara: {tier: 3, yes: bread river grazes swim rodent tropical samerica, probably: heavy zoo herd cute, probably_not: lift claws, no: tail namerica usa}
              shrew: {tier: 4, yes: pocket hold lift nose, probably: forest fast hunts rodent, maybe: grey dig, probably_not: tiny}
              raccoon: {tier: 2, yes: bread lift grey night bushy namerica usa scavenger, probably: forest stripes climb pest cute smart, maybe: hold garden street black waste grazes pointyears, probably_not: heavy rodent, no: brown}
              skunk: {tier: 2, yes: bread lift smell black white stripes bushy namerica, probably: forest night usa, maybe: hold garden grazes pest, probably_not: heavy rodent, no: brown}
              badger: {tier: 2, yes: bread lift forest night dig, probably: under black white grey stripes hunts europe namerica, maybe: heavy danger britain, probably_not: hold rodent, no: brown}
              weasel: {tier: 2, yes: lift long fast hunts, probably: hold forest, maybe: bread pest cute rodent europe}
              mink: {tier: 4, yes: lift soft long hunts, probably: hold river pricey swim, maybe: material bread farm}
              otter: {tier: 2, aliases: [sea otter], yes: bread lift water river eatsfish swim cute diver, probably: wet zoo hunts smart namerica webbed, maybe: sea long claws europe, probably_not: hold heavy rodent}
              wolverine: {tier: 4, yes: bread forest danger hunts, probably: lift winter namerica teeth, maybe: heavy}
              meerkat: {tier: 2, yes: lift desert dig zoo herd cute tropical africa, probably: hold under legs four, maybe: bread hunts rodent, no: namerica usa}
              mongoose: {tier: 3, yes: lift fast hunts tropical, probably: hold long asia india, maybe: bread zoo africa, no: namerica usa}
              hyena: {tier: 2, yes: bread spots loud danger hunts herd tropical africa scavenger, probably: heavy fast sound scary zoo teeth, maybe: night canine, probably_not: lift, no: namerica usa}
              opossum: {tier: 3, aliases: [possum], yes: bread lift grey night, probably: forest nose climb usa hump scavenger, maybe: hold garden grazes pest rodent, probably_not: heavy, no: brown}
              armadillo: {tier: 2, yes: bread lift hard dig shell, probably: desert grey zoo namerica, maybe: hold brown scales nose samerica pointyears, probably_not: heavy fur grazes rodent, no: soft}
              anteater: {tier: 2, yes: bread zoo nose bushy hunts tropical samerica, probably: lift jungle slow, maybe: heavy dig africa, no: namerica usa}
              aardvark: {tier: 3, yes: bread night dig ears nose tropical africa, probably: heavy zoo hunts, maybe: fur, probably_not: lift, no: namerica usa}
              pangolin: {tier: 4, yes: bread lift scales tropical, probably: hard night nose asia, maybe: hold jungle hunts africa, probably_not: heavy, no: soft fur namerica usa}
              sloth: {tier: 2, yes: bread lift jungle slow zoo claws grazes climb cute tropical samerica, probably: legs four, maybe: forest tail sleep shaggy, probably_not: hold heavy sound, no: namerica usa}
              red panda: {tier: 2, yes: bread lift red zoo bushy grazes climb cute asia, probably: forest china, maybe: hold orange stripes pointyears, probably_not: heavy brown bear, no: namerica usa}
              bat: {tier: 2, yes: hold lift black wings fly night pointyears, probably: sky legs fast sound scary holiday halloween ears hunts herd, maybe: pocket forest jungle overhead brown tail zoo rodent bloodsucker, probably_not: four grazes climb}
              muskrat: {tier: 4, yes: lift water river grazes swim rodent namerica, probably: hold forest smell webbed, maybe: bread wet zoo cute, probably_not: hive}
              prairie dog: {tier: 4, yes: hold lift under dig herd rodent usa, probably: sound zoo grazes cute teeth, maybe: pocket farm}
              honey badger: {tier: 4, yes: bread lift night dig africa, probably: under black white grey stripes danger hunts namerica, maybe: heavy britain, probably_not: hold rodent, no: brown}
          Australian mammals:
            yes: zoo oceania
            probably: claws
            maybe: sound
            members:
              kangaroo: {tier: 1, yes: bread brown grazes jump hump pointyears, probably: heavy fast kick ears herd, maybe: big desert tall four danger cute, probably_not: lift}
              wallaby: {tier: 4, yes: bread grazes jump cute hump pointyears, probably: lift brown, maybe: heavy grey four}
              koala: {tier: 2, aliases: [koala bear], yes: bread lift grey grazes climb cute, probably: forest slow ears hump, maybe: sleep bear, probably_not: hold heavy tail}
              wombat: {tier: 3, yes: bread brown dig grazes, probably: lift under night cute hump, maybe: heavy, probably_not: tail}
              platypus: {tier: 2, yes: lift water river brown nose eggs swim webbed diver, maybe: hold bread hunts poison cute, probably_not: heavy}
              echidna: {tier: 4, yes: lift sharp spiky brown nose eggs, probably: dig, maybe: hold bread, probably_not: heavy tail, no: soft}
              Tasmanian devil: {tier: 4, yes: bread lift black loud island teeth, probably: danger night hunts scavenger, maybe: hold hump, probably_not: heavy}
              quokka: {tier: 4, yes: grazes jump cute hump pointyears, probably: hold lift brown island, maybe: heavy grey four}
          sea mammals:
            yes: water sea wet swim
            probably: grey hunts eatsfish herd webbed
            maybe: soft
            no: legs four fur
            members:
              whale: {tier: 1, aliases: [humpback whale], yes: bread heavy big car grey, probably: jump smart sing, maybe: house blue black slow loud hunts eatsfish webbed diver, probably_not: long fish}
              blue whale: {tier: 3, yes: bread heavy big car house blue, probably: sing, maybe: grey loud eatsfish smart webbed, probably_not: fish hunts herd}
              orca: {tier: 2, aliases: [killer whale], yes: bread heavy big car black white danger hunts smart teeth, probably: fast, maybe: scary zoo jump, probably_not: house fish, no: grey}
              dolphin: {tier: 1, aliases: [porpoise], yes: bread heavy fast eatsfish cute smart, probably: big long nose jump, maybe: blue zoo performs diver, probably_not: fish}
              narwhal: {tier: 2, yes: bread heavy big horns, probably: winter, maybe: car sharp spots cute, probably_not: fish}
              beluga: {tier: 4, yes: bread heavy big white, probably: winter cute smart sing, maybe: car, probably_not: fish, no: grey}
              seal: {tier: 2, yes: bread eatsfish cute webbed diver, probably: heavy beach loud zoo, maybe: big legs winter fur, probably_not: lift four}
              sea lion: {tier: 3, yes: bread heavy beach brown loud zoo eatsfish webbed diver, probably: smart performs, maybe: big legs fur cute, probably_not: grey}
              walrus: {tier: 2, yes: bread heavy big brown winter horns teeth webbed, probably: slow loud zoo, maybe: beach danger diver, probably_not: grey legs fur}
              manatee: {tier: 3, aliases: [sea cow], yes: bread heavy big slow grazes, probably: river cute tropical namerica usa, probably_not: sound herd, no: hunts eatsfish}
              sperm whale: {tier: 4, yes: bread heavy big car grey hunts teeth, probably: smart, maybe: house black slow loud eatsfish webbed diver, probably_not: long blue fish sing}
      birds:
        yes: legs wings fly sound bird feathers eggs
        probably: sky soft tail hive
        maybe: fast claws
        probably_not: nose
        members:
          small birds:
            yes: hold lift climb
            probably: garden park forest cute sing
            maybe: pocket namerica usa
            probably_not: overhead hunts
            members:
              bird: {tier: 1, aliases: [songbird], probably: anycolor pet, maybe: street nose grazes herd spring europe, probably_not: pocket farm zoo}
              robin: {tier: 2, yes: red, probably: brown spring namerica, maybe: europe britain, probably_not: christmas grazes}
              sparrow: {tier: 2, yes: brown, probably: street herd, maybe: grazes europe}
              blue jay: {tier: 3, aliases: [jay], yes: bright blue namerica usa, probably: loud crest, maybe: sing, probably_not: pocket}
              bluebird: {tier: 4, yes: bright blue, probably: spring usa}
              cardinal: {tier: 3, yes: bright red namerica usa crest, maybe: winter}
              blackbird: {tier: 3, yes: black, probably: europe, maybe: cute, probably_not: pocket}
              starling: {tier: 4, yes: spots herd, probably: street shiny black pest, maybe: sing, probably_not: cute}
              finch: {tier: 3, aliases: [goldfinch], probably: bright yellow herd, maybe: pet}
              wren: {tier: 4, yes: pocket brown, probably_not: tiny sky}
              nightingale: {tier: 4, yes: brown night sing, probably: europe, probably_not: garden, no: namerica usa}
              mockingbird: {tier: 4, yes: grey sing usa, probably: talks}
              swallow: {tier: 3, aliases: [swift], yes: fast, probably: summer hunts herd, maybe: farm blue black sing, probably_not: forest}
              hummingbird: {tier: 2, yes: pocket bright fast nose, probably: green namerica, maybe: sound summer grazes tropical samerica, probably_not: tiny, no: sing}
              woodpecker: {tier: 2, yes: forest loud nose, probably: red namerica, maybe: garden black white hunts cute crest, probably_not: pocket, no: sing}
              kingfisher: {tier: 3, yes: river bright blue nose hunts eatsfish diver, maybe: forest, probably_not: park, no: garden sing}
              cuckoo: {tier: 4, yes: grey, probably: spring europe, maybe: time, probably_not: pocket garden, no: namerica usa hive}
              canary: {tier: 3, yes: bright yellow pet sing, probably: indoors climb, maybe: outdoors shop wild, probably_not: forest, no: garden park}
              parakeet: {tier: 3, aliases: [budgie, budgerigar], yes: bright pet, probably: indoors green climb talks, maybe: outdoors shop blue wild oceania, probably_not: forest, no: garden park}
              lark: {tier: 4, aliases: [skylark], yes: brown sing, probably: farm europe crest, probably_not: garden forest}
              oriole: {tier: 4, yes: orange usa, probably: bright black herd, probably_not: yellow}
              chickadee: {tier: 4, aliases: [titmouse], probably: black white grey winter herd namerica}
              thrush: {tier: 4, yes: brown spots, probably: europe, maybe: cute, probably_not: pocket}
          larger birds:
            yes: lift
            probably: hold climb
            maybe: bread namerica usa
            members:
              parrot: {tier: 2, aliases: [macaw], yes: jungle bright loud pet zoo smart tropical talks, probably: bread anycolor green grazes, maybe: indoors red blue cute africa samerica, no: namerica usa}
              cockatoo: {tier: 4, yes: white loud pet oceania crest, probably: zoo grazes smart talks, maybe: indoors, no: namerica usa}
              toucan: {tier: 2, yes: jungle bright zoo nose tropical samerica, probably: black grazes, probably_not: pet, no: namerica usa}
              crow: {tier: 2, yes: black loud smart, probably: farm street park pest namerica scavenger, maybe: garden forest holiday halloween herd europe}
              raven: {tier: 3, yes: black smart, probably: bread forest loud holiday halloween death scavenger, maybe: europe talks}
              magpie: {tier: 4, yes: black white, probably: garden park loud smart europe, maybe: scavenger}
              pigeon: {tier: 2, yes: street park grey herd, probably: pest, maybe: garden grazes climb europe scavenger, probably_not: bread talk pet}
              dove: {tier: 2, yes: white, probably: religion grazes cute, maybe: garden park pet sing magic europe, probably_not: bread}
          birds of prey:
            yes: bread lift sky fast claws hunts
            probably: brown climb
            maybe: hold danger zoo namerica usa
            probably_not: heavy
            members:
              eagle: {tier: 1, aliases: [bald eagle], probably: mountain eatsfish usa, maybe: forest white diver, probably_not: hold politics}
              hawk: {tier: 2, probably: bread forest namerica, maybe: farm}
              falcon: {tier: 2, probably: bread grey worker, maybe: mountain brown sport europe diver, probably_not: leisure}
              owl: {tier: 1, yes: forest night smart, probably: bread namerica flatface, maybe: farm sky fast holiday halloween cute europe, probably_not: white danger}
              vulture: {tier: 2, yes: scavenger, probably: desert black death, maybe: brown longneck hunts climb herd africa, probably_not: hold fast}
              condor: {tier: 4, yes: mountain black samerica scavenger, probably: lift death, maybe: heavy brown longneck hunts climb herd, probably_not: desert fast, no: hold}
              buzzard: {tier: 4, yes: scavenger, probably: bread forest namerica, maybe: farm}
          farm birds:
            yes: farm
            probably: grazes herd
            maybe: europe namerica usa hive
            probably_not: fly fast wild
            no: sky
            members:
              chicken: {tier: 1, aliases: [hen], yes: bread lift, probably: food brown white foodish claws, maybe: hold fly loud pet meat crest, probably_not: heavy cook cooked}
              rooster: {tier: 2, aliases: [cockerel, cock], yes: bread lift loud male crest, probably: bright claws, maybe: hold red brown sing, probably_not: food heavy foodish eggs herd}
              chick: {tier: 3, yes: pocket hold lift soft yellow cute young, probably: spring, maybe: tail eggs, probably_not: tiny, no: fly hive}
              turkey: {tier: 2, yes: food bread lift brown holiday foodish, probably: loud autumn usa crest, maybe: heavy forest fly winter christmas wild meat cooked, probably_not: hold cook}
          ground birds:
            probably: grazes
            maybe: fly hive
            probably_not: sky
            members:
              ostrich: {tier: 2, yes: bread heavy tall fast zoo longneck tropical africa, probably: big black, maybe: desert white danger, probably_not: farm, no: sky fly}
              emu: {tier: 3, yes: bread tall fast zoo longneck oceania, probably: heavy brown, maybe: big grey, probably_not: lift farm, no: sky fly}
              peacock: {tier: 2, yes: bread lift bright blue tail zoo male crest, probably: green loud eggs asia india, maybe: park pretty longneck grazes, probably_not: hold heavy fast}
              "kiwi (the bird)": {tier: 4, yes: lift brown night nose oceania island, probably: hold forest cute, maybe: bread wings, probably_not: grazes, no: sky tail fly}
              pheasant: {tier: 3, yes: bread lift brown, probably: forest bright fly europe, maybe: food hold farm foodish sport, probably_not: heavy leisure}
              quail: {tier: 3, yes: hold lift brown, probably: fly cute crest, maybe: food pocket farm spots foodish}
              roadrunner: {tier: 4, yes: lift desert fast hunts namerica usa, probably: hold brown crest, maybe: bread, probably_not: fly, no: grazes}
              partridge: {tier: 4, yes: hold lift brown, probably: fly winter holiday christmas cute europe, maybe: food pocket farm spots foodish}
          water birds:
            probably: water eatsfish swim herd webbed
            maybe: namerica usa
            probably_not: claws
            members:
              duck: {tier: 1, aliases: [mallard], yes: lift park river swim webbed, probably: bread farm loud grazes cute, maybe: food hold sky yellow brown white foodish nose europe diver, probably_not: heavy green fast pet eatsfish}
              duckling: {tier: 3, yes: hold lift river yellow swim cute young, probably: farm park spring, maybe: pocket, no: sky fly eggs eatsfish hive}
              goose: {tier: 2, yes: bread lift river loud longneck grazes, probably: farm park white, maybe: food grey foodish europe, probably_not: hold heavy danger eatsfish}
              swan: {tier: 2, yes: bread river white longneck grazes, probably: lift park, maybe: sky sound europe, probably_not: heavy royal eatsfish herd}
              penguin: {tier: 1, yes: bread sea black white winter zoo eatsfish swim herd cute diver, probably: lift hunts, maybe: tail hive, probably_not: heavy cold fast, no: sky fly namerica usa}
              flamingo: {tier: 2, yes: bread pink zoo longneck tropical, probably: lift river tall bright, maybe: fly nose eatsfish africa, probably_not: heavy sky swim}
              seagull: {tier: 2, aliases: [gull], yes: lift sea beach sky white loud scavenger, probably: hold grey pest, maybe: bread water swim diver}
              pelican: {tier: 2, yes: bread lift beach nose hunts eatsfish diver, probably: sea white zoo hump, maybe: longneck, probably_not: hold heavy}
              puffin: {tier: 3, yes: hold lift sea black white eatsfish diver, probably: nose hunts cute europe island, maybe: pocket bright}
              albatross: {tier: 4, yes: bread lift sea sky white, probably: hunts, maybe: water diver, probably_not: hold heavy herd}
              stork: {tier: 2, yes: bread white longneck nose, probably: lift tall baby hunts europe, maybe: water river, probably_not: heavy herd webbed, no: swim}
              heron: {tier: 2, yes: bread river longneck nose hunts eatsfish, probably: lift tall grey, maybe: white, probably_not: heavy swim webbed, no: herd}
              crane bird: {tier: 4, yes: bread river longneck nose hunts eatsfish, probably: lift tall grey loud crest, maybe: white asia, probably_not: heavy swim webbed}
              sandpiper: {tier: 4, yes: hold lift sea beach sky brown nose, probably: grey, maybe: pocket water hunts diver, probably_not: loud, no: swim webbed}
              loon: {tier: 4, yes: lift river black hunts eatsfish swim webbed diver, probably: loud cute, maybe: hold bread sky brown white nose, probably_not: heavy green fast}
      reptiles:
        yes: tail reptile scales eggs
        probably: rough green zoo hunts
        probably_not: sound
        members:
          snakes:
            yes: bend long hunts
            probably: scary
            maybe: soft green brown tail
            probably_not: rough
            members:
              snake: {tier: 1, aliases: [serpent], yes: lift danger scary, probably: bread poison, maybe: hold forest jungle desert anycolor fast sound pet tropical africa namerica usa, probably_not: heavy garden water stripes climb}
              cobra: {tier: 2, yes: bread lift danger scary poison tropical asia, probably: sound india teeth, maybe: hold jungle desert black africa, probably_not: heavy green}
              rattlesnake: {tier: 3, yes: bread lift desert brown tail sound danger scary poison namerica usa, probably: teeth, maybe: hold, probably_not: heavy, no: green}
              python: {tier: 3, yes: bread jungle danger tropical squeeze, probably: lift climb, maybe: heavy big spots pet asia africa}
              anaconda: {tier: 3, yes: bread heavy big jungle river danger swim tropical samerica squeeze, probably: water green}
              viper: {tier: 4, yes: lift danger poison teeth, probably: hold brown europe, maybe: bread forest}
              boa constrictor: {tier: 4, aliases: [boa], yes: bread jungle danger tropical samerica squeeze, probably: lift climb, maybe: heavy big spots pet}
          reptiles with legs:
            yes: legs four
            probably: claws
            maybe: soft
            members:
              lizard: {tier: 2, yes: hold lift, probably: desert fast tropical, maybe: pocket garden jungle long brown pet grazes climb africa namerica usa}
              gecko: {tier: 2, yes: pocket hold lift tropical, probably: wall fast pet climb cute, maybe: jungle attached sticky bright night, probably_not: tiny claws}
              iguana: {tier: 2, yes: bread lift green grazes tropical, probably: jungle spiky pet climb, maybe: hold namerica samerica mexico, probably_not: heavy hunts}
              chameleon: {tier: 2, yes: hold lift jungle anycolor slow climb tropical, probably: bright africa, maybe: pocket pet}
              komodo dragon: {tier: 3, yes: bread danger hunts tropical asia island, probably: heavy brown scary poison, maybe: big long grey, probably_not: lift, no: green}
              crocodile: {tier: 1, yes: bread heavy big river danger scary zoo nose hunts swim tropical teeth, probably: water hard long eatsfish africa oceania, maybe: jungle wet, probably_not: soft}
              alligator: {tier: 2, aliases: [gator], yes: bread heavy big river danger scary zoo nose hunts swim namerica usa teeth, probably: water hard long eatsfish tropical, maybe: wet, probably_not: soft}
              turtle: {tier: 1, aliases: [terrapin], yes: lift hard slow shell swim, probably: hold water river pet grazes cute, maybe: bread sea beach round brown scales claws namerica usa webbed, probably_not: soft hunts}
              tortoise: {tier: 2, yes: bread lift hard slow shell grazes, probably: brown pet, maybe: hold heavy desert round green scales cute africa, probably_not: garden soft, no: hunts}
              sea turtle: {tier: 3, yes: bread water sea hard shell swim webbed, probably: heavy beach wet legs four grazes cute tropical, maybe: big round slow zoo scales, probably_not: lift soft hunts, no: claws}
              bearded dragon: {tier: 4, yes: bread lift pet grazes tropical oceania, probably: desert spiky brown, maybe: hold namerica samerica mexico, probably_not: heavy hunts, no: green}
      amphibians:
        yes: legs four eggs
        probably: water river soft wet hunts swim
        maybe: namerica usa
        probably_not: reptile
        members:
          frog: {tier: 1, yes: hold lift river green sound jump webbed, probably: pocket, maybe: garden forest jungle loud pet zoo cute europe, probably_not: tiny poison}
          toad: {tier: 2, yes: hold lift rough brown sound jump, probably: garden, maybe: pocket forest water wet green swim poison europe webbed}
          tadpole: {tier: 3, yes: pocket hold lift water black tail swim young, probably: tiny many herd spring, no: legs four eggs hunts}
          salamander: {tier: 3, aliases: [newt], yes: pocket hold lift tail, maybe: forest water long orange black spots reptile poison, probably_not: tiny}
          axolotl: {tier: 3, yes: hold lift water pink tail swim cute mexico, probably: pet, maybe: pocket indoors}
      fishes:
        yes: water wet tail fish eggs swim
        probably: scales
        maybe: soft shiny grey fast herd
        members:
          fish that people eat:
            probably: food long grey foodish seafood healthy
            maybe: shop grocery smell hunts eatsfish meat cooked meal
            probably_not: cook fridge
            members:
              fish: {tier: 1, yes: lift scales, probably: hold sea river anycolor pet herd, maybe: bread grey fried, probably_not: long zoo}
              salmon: {tier: 2, yes: food bread lift river foodish seafood, probably: sea shop grocery pink jump cooked meal, maybe: hold orange, probably_not: heavy namerica}
              tuna: {tier: 2, aliases: [tuna fish], yes: food bread sea shop grocery foodish seafood, probably: lift fast herd onbread bottle, maybe: heavy big salad}
              trout: {tier: 2, yes: lift river, probably: hold spots, maybe: bread brown}
              cod: {tier: 3, yes: bread lift sea, probably: white fried, maybe: hold europe britain, probably_not: heavy}
              sardine: {tier: 3, yes: pocket hold lift sea shop grocery shiny herd bottle, probably: smell many salty, probably_not: tiny, no: eatsfish}
              herring: {tier: 4, yes: hold lift sea shiny herd, probably: salty europe, maybe: pocket stripes}
              catfish: {tier: 3, yes: bread lift river, probably: fried namerica usa, maybe: hold brown, probably_not: heavy scales herd}
              bass: {tier: 4, yes: lift river hunts eatsfish, probably: hold green sport, maybe: bread leisure}
              carp: {tier: 4, aliases: [koi], yes: bread lift river, probably: garden orange asia, maybe: hold bright pet japan, probably_not: food heavy grey foodish seafood healthy cooked meal, no: shop grocery cook}
              flounder: {tier: 4, yes: bread lift sea flat brown, maybe: hold, probably_not: heavy long grey, no: herd}
              swordfish: {tier: 3, aliases: [marlin], yes: bread heavy big sea sharp fast nose hunts eatsfish, probably: blue, maybe: danger sport, probably_not: leisure, no: herd}
              eel: {tier: 2, aliases: [electric eel], yes: bread lift bend long, probably: sea hunts, maybe: food hold river black danger foodish seafood, probably_not: heavy grocery electric scales cooked meal, no: shop cook herd}
              mackerel: {tier: 4, yes: hold lift sea shiny blue stripes herd, probably: fast europe, maybe: pocket}
              anchovy: {tier: 4, yes: pocket hold lift sea shop grocery shiny herd salty flavor bottle, probably: smell brown many, maybe: cook europe italy, probably_not: tiny, no: eatsfish}
              pike: {tier: 4, yes: bread lift river long hunts eatsfish teeth, probably: green sport, maybe: hold danger leisure, probably_not: heavy}
              sturgeon: {tier: 4, yes: bread river, probably: heavy sea rough pricey nose, maybe: big brown, probably_not: lift scales herd}
              halibut: {tier: 4, yes: bread lift sea flat brown, probably: heavy big white, probably_not: long grey, no: herd}
              blobfish: {tier: 4, yes: bread lift sea pink brown, probably: soft round, maybe: hold, probably_not: heavy long grey, no: food foodish cook herd seafood}
          other fish:
            yes: sea
            members:
              shark: {tier: 1, aliases: [great white shark], yes: bread heavy big grey fast danger scary hunts eatsfish teeth, probably: long, maybe: car eggs, probably_not: beach soft scales herd, no: shiny}
              hammerhead shark: {tier: 3, yes: bread heavy big grey danger scary hunts eatsfish, probably: fast tropical flatface teeth, maybe: flat eggs, probably_not: scales, no: shiny}
              whale shark: {tier: 4, yes: bread heavy big car spots slow, probably: blue tropical, maybe: eggs, probably_not: house scales, no: herd}
              goldfish: {tier: 2, yes: hold lift indoors bright orange pet scales, probably: shop yellow, maybe: pocket home living river cute, probably_not: tiny outdoors wild, no: sea grey}
              guppy: {tier: 4, yes: pocket hold lift bright pet herd, probably: many, maybe: tiny indoors tropical, probably_not: river grey wild, no: sea}
              clownfish: {tier: 3, yes: hold lift bright orange stripes tropical, probably: cute, maybe: pocket white pet, probably_not: tiny, no: grey}
              angelfish: {tier: 4, yes: hold lift bright tropical, probably: flat stripes pet, maybe: pocket yellow, no: grey}
              pufferfish: {tier: 3, aliases: [blowfish], yes: hold lift round spiky danger poison, probably: sharp tropical, maybe: pocket yellow asia japan, probably_not: scales, no: grey herd}
              piranha: {tier: 3, yes: hold lift river danger scary hunts eatsfish herd tropical samerica teeth, maybe: pocket jungle, no: sea}
              barracuda: {tier: 4, yes: bread fast danger hunts eatsfish tropical teeth, probably: lift long, maybe: heavy}
              stingray: {tier: 2, aliases: [ray], yes: bread flat danger poison, probably: lift grey hunts tropical, maybe: heavy big eggs, probably_not: wings, no: shiny scales}
              seahorse: {tier: 2, yes: pocket hold lift curved slow, probably: nose cute, maybe: rough bright yellow fish, probably_not: tiny soft scales herd, no: grey fast}
              manta ray: {tier: 4, yes: bread heavy big flat black, probably: grey wings hunts tropical, maybe: car eggs, probably_not: danger, no: shiny scales}
              minnow: {tier: 4, yes: pocket hold lift river shiny grey herd, probably: many, maybe: tiny, no: indoors sea}
              anglerfish: {tier: 4, yes: hold lift light danger scary glow hunts eatsfish tropical teeth, maybe: pocket, no: herd}
              megalodon: {tier: 4, yes: bread heavy big car grey fast danger scary hunts eatsfish extinct teeth, probably: long, maybe: eggs, probably_not: house beach soft scales herd, no: shiny}
      other sea creatures:
        yes: water sea
        probably: wet eggs
        probably_not: face fish
        members:
          octopus: {tier: 1, yes: bread lift soft bend manylegs hunts swim smart tentacles, probably: legs face, maybe: food hold anycolor red purple scary foodish eatsfish seafood, probably_not: heavy danger}
          squid: {tier: 2, aliases: [calamari], yes: lift soft bend manylegs hunts swim seafood tentacles, probably: food face fast foodish eatsfish, maybe: hold bread long pink white legs tail cooked fried, probably_not: heavy cook}
          jellyfish: {tier: 2, yes: lift soft bend clear slow danger poison tentacles, probably: hold beach scary swim, maybe: bread round manylegs eggs herd, probably_not: light glow, no: face}
          starfish: {tier: 2, aliases: [sea star], yes: hold lift beach flat slow, probably: rough orange, maybe: pocket hard bright red legs manylegs eggs, no: face}
          crab: {tier: 2, yes: hold lift beach hard legs shell claws manylegs seafood, probably: food red foodish, maybe: pocket orange face swim cooked scavenger, probably_not: cook}
          hermit crab: {tier: 3, yes: pocket hold lift beach hard legs shell claws manylegs, probably: slow pet scavenger, maybe: brown face, probably_not: tiny}
          lobster: {tier: 2, yes: food lift hard red legs tail pricey foodish shell claws manylegs seafood, probably: hold cooked meal, maybe: bread shop grocery face swim, probably_not: cook}
          crayfish: {tier: 4, aliases: [crawfish], yes: pocket hold lift river hard legs tail shell claws manylegs, probably: food red foodish seafood, maybe: face swim cooked namerica usa, probably_not: tiny cook, no: sea}
          shrimp: {tier: 2, aliases: [prawn], yes: food pocket hold lift pink legs tail foodish manylegs swim seafood, probably: shop grocery curved shell herd cooked, maybe: soft face many healthy fried fridge peel fingers meal, probably_not: tiny cook}
          clam: {tier: 2, yes: food pocket hold lift hard foodish shell seafood, probably: beach round opens, maybe: white grey dig eggs cooked, probably_not: tiny moves cook, no: face}
          oyster: {tier: 2, yes: food pocket hold lift hard rough foodish shell seafood, probably: fixed grey opens pricey, maybe: beach attached jewel eggs salty, probably_not: tiny cook, no: face moves}
          mussel: {tier: 3, yes: food pocket hold lift hard black foodish shell seafood, probably: fixed opens many cooked, maybe: beach attached eggs, probably_not: tiny cook, no: face moves}
          scallop: {tier: 3, yes: food pocket hold lift hard white foodish shell seafood, probably: round flat opens pricey cooked, maybe: moves eggs fried, probably_not: tiny cook, no: face}
          sea urchin: {tier: 3, yes: hold lift round sharp spiky slow, probably: hard purple poison, maybe: pocket black danger shell eggs, no: face}
          coral: {tier: 3, yes: bread fixed hard rough bright tropical, probably: alive anycolor pink many, maybe: animal creature hold lift attached fragile, probably_not: plant heavy eggs, no: face moving moves}
          sea anemone: {tier: 4, yes: hold lift soft anycolor bright tentacles, probably: fixed poison, maybe: animal creature pocket attached, probably_not: plant moves eggs, no: face moving}
          barnacle: {tier: 4, yes: pocket hold lift fixed hard rough shell, probably: grey many boats pest, maybe: tiny attached, probably_not: transport eggs, no: face moves}
          plankton: {tier: 4, yes: tiny pocket hold lift many herd, maybe: animal creature touch clear green swim, probably_not: eggs, no: face moving}
          sea sponge: {tier: 4, yes: hold lift soft holes bright, probably: fixed yellow, maybe: animal creature pocket attached hygiene clean, probably_not: plant anycolor moves eggs, no: face moving}
          cuttlefish: {tier: 4, yes: lift soft bend anycolor manylegs hunts swim smart tentacles, probably: flat face fast eatsfish, maybe: hold bread long pink white legs seafood, probably_not: food heavy foodish}
      insects and bugs:
        yes: tiny hold lift legs bug manylegs eggs
        probably: animal creature pocket garden
        maybe: park forest face summer europe namerica usa
        probably_not: hard
        members:
          flying insects:
            yes: wings fly
            maybe: sky
            members:
              bee: {tier: 1, aliases: [honeybee, honey bee], yes: yellow stripes sound poison herd hive, probably: park black many scary summer grazes, maybe: farm fast danger fur pest spring worker}
              bumblebee: {tier: 3, yes: yellow stripes sound fur poison, probably: park round black summer grazes cute hive, maybe: soft, probably_not: herd}
              wasp: {tier: 2, aliases: [yellow jacket], yes: yellow stripes sound scary poison pest hive, probably: black fast danger summer herd, maybe: hunts}
              butterfly: {tier: 1, yes: pocket anycolor bright, probably: park fragile summer grazes cute spring, maybe: tiny jungle soft orange spots, no: hard}
              moth: {tier: 2, yes: pocket night, probably: brown grey pest, maybe: tiny indoors soft fragile fur grazes, no: hard}
              fly: {tier: 2, aliases: [housefly], yes: black fast sound pest scavenger, probably: indoors, maybe: home outdoors kitchen farm waste}
              mosquito: {tier: 2, yes: sound pest blood bloodsucker, probably: many summer poison, maybe: jungle river black grey danger night nose tropical}
              gnat: {tier: 4, aliases: [fruit fly], yes: many herd pest, probably: black, maybe: bloodsucker}
              ladybug: {tier: 2, aliases: [ladybird], yes: round red spots cute, probably: shiny bright, maybe: hard black shell hunts grazes}
              dragonfly: {tier: 2, yes: pocket river long fast, probably: shiny bright blue hunts, maybe: green, probably_not: tiny}
              firefly: {tier: 3, aliases: [lightning bug], yes: light night glow, probably: many summer, maybe: yellow black}
              cicada: {tier: 4, yes: pocket sound loud summer climb sing, probably: many, maybe: tiny under green brown}
              locust: {tier: 4, yes: pocket many grazes jump herd pest, probably: farm sound, maybe: desert green brown africa, probably_not: tiny garden}
              hornet: {tier: 3, yes: stripes sound danger scary poison pest hive, probably: brown black fast loud summer herd, maybe: tiny yellow hunts}
          crawling bugs:
            probably_not: fast
            members:
              ant: {tier: 2, yes: many dig herd, probably: park under black pest hive, maybe: jungle grazes poison scavenger, probably_not: red fly scary}
              termite: {tier: 3, yes: many herd pest hive, probably: white grazes, maybe: indoors under brown dig, probably_not: garden}
              beetle: {tier: 2, yes: hard, probably: shiny black shell, maybe: tiny round wings fly scary grazes pest, probably_not: horns}
              insect: {tier: 3, aliases: [bug], probably: tiny forest anycolor pest, maybe: jungle black wings many fly sound scary grazes poison}
              cockroach: {tier: 2, aliases: [roach], yes: pocket brown fast scary pest scavenger, probably: indoors night, maybe: tiny home outdoors kitchen hard wings waste shell, probably_not: garden forest fly, no: park}
              grasshopper: {tier: 2, yes: pocket green grazes jump, probably: wings sound summer, maybe: farm fly pest, probably_not: tiny}
              cricket: {tier: 2, yes: sound night jump sing, probably: black wings loud, maybe: tiny brown grazes pest, probably_not: fly}
              praying mantis: {tier: 3, aliases: [mantis], yes: pocket green hunts, probably: long face wings, maybe: fly claws, probably_not: tiny}
              stick insect: {tier: 4, yes: pocket long slow grazes climb, probably: brown, maybe: jungle green pet, probably_not: tiny}
              flea: {tier: 3, yes: jump pest bloodsucker, probably: brown blood, maybe: indoors black foranimals, probably_not: garden}
              tick: {tier: 3, yes: pest bloodsucker, probably: forest round brown slow danger blood, maybe: black scary}
              louse: {tier: 4, aliases: [lice], yes: hair head pest bloodsucker, probably: indoors many, maybe: brown blood, probably_not: outdoors wild, no: garden park forest}
              bedbug: {tier: 4, yes: indoors pest bloodsucker, probably: bedroom brown night sleep, maybe: blood, probably_not: home wild, no: outdoors garden park forest}
              spider: {tier: 1, yes: scary hunts hive, probably: tiny home indoors black holiday halloween poison, maybe: outdoors jungle wall brown fast danger fur pest, probably_not: summer}
              tarantula: {tier: 3, yes: scary fur hunts poison tropical, probably: desert brown black danger zoo, maybe: pocket jungle soft pet samerica hive, no: tiny garden park}
              scorpion: {tier: 2, yes: desert tail danger scary claws hunts poison, probably: hard sharp black night tropical, maybe: pocket brown zoo shell africa, probably_not: tiny, no: garden park forest}
              centipede: {tier: 2, yes: pocket bend long, probably: brown scary, maybe: under fast hunts poison pest, probably_not: tiny}
              woodlouse: {tier: 4, aliases: [pill bug, roly-poly], yes: grey, probably: hard round slow shell, maybe: scavenger}
              caterpillar: {tier: 2, yes: pocket soft bend green slow grazes young, probably: long legs spring, maybe: tiny stripes fur eggs climb pest, no: hard}
              millipede: {tier: 4, yes: pocket bend long slow grazes, probably: brown black scary, maybe: under, probably_not: tiny, no: fast}
              mite: {tier: 4, aliases: [dust mite], yes: indoors many pest, probably: bedroom brown sleep, maybe: white, probably_not: touch home wild, no: outdoors garden park forest}
              silkworm: {tier: 4, yes: pocket soft bend white slow grazes young asia china hive, probably: farm long legs textile sew spring, maybe: tiny stripes fur climb, probably_not: garden, no: hard eggs}
              earwig: {tier: 4, yes: brown, probably: hard long slow shell claws pest, maybe: scavenger}
              black widow: {tier: 4, yes: black danger scary hunts poison hive, probably: tiny indoors red holiday halloween, maybe: outdoors jungle wall attached brown fast fur pest, probably_not: summer}
          legless bugs:
            yes: soft bend wet slow
            maybe: bug
            probably_not: face
            no: hard legs manylegs
            members:
              worm: {tier: 2, aliases: [earthworm], yes: pocket under long dig, probably: pink brown bug eggs, maybe: farm stretch round tube rain, probably_not: tiny tail scary}
              snail: {tier: 2, yes: pocket shell grazes, probably: brown, maybe: tiny hard soft bend round sticky face rain pest, probably_not: food water foodish}
              slug: {tier: 2, yes: pocket grazes pest, probably: sticky brown, maybe: long black rain, probably_not: tiny}
              maggot: {tier: 3, aliases: [larva, grub], yes: white young scavenger, probably: many waste bug pest, maybe: death, probably_not: garden, no: eggs}
              leech: {tier: 3, yes: pocket water river black blood bloodsucker, probably: long scary swim, maybe: medical jungle hygiene, probably_not: tiny, no: garden park}
      microbes:
        yes: tiny many science
        maybe: pocket indoors outdoors moves wild
        probably_not: animal creature touch hold lift
        no: face moving
        members:
          germ: {tier: 3, aliases: [bacteria], yes: medical hygiene, probably: home danger pest internal, maybe: scary waste}
          virus: {tier: 3, yes: medical danger hygiene, probably: scary pest internal, maybe: alive round spiky, probably_not: moves, no: animal creature}
          amoeba: {tier: 4, yes: water river, probably: clear wet moves, maybe: animal creature soft, probably_not: many}
          tardigrade: {tier: 4, aliases: [water bear], yes: animal creature water river legs manylegs, probably: clear wet moves, maybe: soft moving, probably_not: many}
      extinct animals:
        yes: past extinct
        probably: sound science
        maybe: moves wild
        probably_not: alive touch old pest
        members:
          dinosaurs:
            yes: legs tail reptile eggs
            probably: rough green scales
            maybe: forest jungle brown
            probably_not: zoo
            members:
              dinosaur: {tier: 1, yes: bread heavy big danger, probably: car tall four loud scary claws longneck teeth, maybe: house hunts grazes famous, probably_not: horns}
              Tyrannosaurus rex: {tier: 2, aliases: [T. rex, t-rex, tyrannosaurus], yes: bread heavy big car tall loud danger scary claws hunts famous teeth, maybe: house namerica}
              triceratops: {tier: 3, yes: bread heavy big car four horns grazes, maybe: danger herd namerica, probably_not: house}
              stegosaurus: {tier: 3, yes: bread heavy big car spiky four slow grazes, maybe: danger, probably_not: house}
              brontosaurus: {tier: 4, yes: bread heavy big car house tall four slow longneck grazes, probably: herd, maybe: danger}
              velociraptor: {tier: 3, aliases: [raptor], yes: bread fast danger scary claws hunts herd teeth, probably: heavy smart, maybe: big feathers, probably_not: lift}
              pterodactyl: {tier: 3, yes: bread heavy big sky wings fly nose hunts, probably: danger claws eatsfish, maybe: scales, probably_not: bird}
          other extinct animals:
            yes: legs
            members:
              mammoth: {tier: 3, aliases: [woolly mammoth], yes: bread heavy big car brown four tail winter mammal fur horns nose grazes shaggy, probably: wool tall herd, maybe: danger ears, probably_not: house}
              saber-toothed tiger: {tier: 4, aliases: [sabre-toothed tiger], yes: bread heavy big four tail danger mammal fur claws hunts feline teeth, probably: soft brown scary, maybe: winter}
              dodo: {tier: 3, yes: bread lift wings bird feathers eggs tropical island, probably: soft grey slow nose grazes, maybe: hold heavy brown tail old}
