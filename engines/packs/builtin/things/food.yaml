# Model-labelled: a language model wrote these things and their answers.
# Shared questions are in _questions.yaml. An answer that is not stated means no.
title: Food and drink
questions:
  sliced: {text: "Is it usually cut into slices?", cost: 1.3}
  bunch: Does it grow in bunches?
  dried: Is it dried?
  leafy: Do you eat its leaves?
  pod: Does it grow in a pod?
  spread: Do you spread it?
  icing: Does it have icing or sugar on top?
  stick: Does it come on a stick or in a cone?
  grilled: Is it often grilled or barbecued?
  ground: Is it made with ground meat?
  poultry: Is it made from chicken or another bird?
  wrapped: Is it rolled or wrapped up?
  baking: Is it used in baking?
  corn: Is it corn, or made from corn?
  withnuts: Is it made with nuts?
  spirit: Is it a strong drink, served in small glasses?
  mixed: {text: "Is it a mix of several things?", cost: 1.3}
  minty: Is it minty?
  beans: Is it beans, or made from beans?
  fuzzy: Does it have fuzzy skin?
  grapes: Is it grapes, or made from grapes?
possibilities:
  food and drink:
    yes: food touch shop grocery foodish
    probably: indoors kitchen old disposable mouth
    maybe: home table
    probably_not: outdoors daily cook
    members:
      fruit:
        yes: fromplant fruit sweet juicy healthy
        probably: plant soft round bright fingers snack
        maybe: indoors outdoors farm scent wild fridge
        probably_not: alive part attached smell breakfast dessert salad
        members:
          orchard fruit:
            yes: hold lift ontree seeds
            maybe: pocket garden
            members:
              apple: {tier: 1, yes: round red crunchy, probably: home hard, maybe: shiny green autumn peel sliced baking, probably_not: school soft sour fridge}
              pear: {tier: 2, yes: green, maybe: hard soft round bright yellow autumn crunchy, probably_not: peel}
              peach: {tier: 2, yes: pit fuzzy, probably: orange summer, maybe: yellow pink fur}
              nectarine: {tier: 3, yes: pit, probably: shiny red orange summer}
              plum: {tier: 2, yes: pocket purple pit, maybe: shiny red summer sour, probably_not: tiny}
              apricot: {tier: 2, yes: pocket orange pit, probably: sour fuzzy, maybe: summer dried, probably_not: tiny juicy}
              cherry: {tier: 2, yes: pocket red pit, probably: shiny many summer, maybe: tiny pair berry sour dessert baking}
              fig: {tier: 2, yes: pocket, probably: purple, maybe: round brown tropical chewy dried, probably_not: tiny home, no: bright}
              pomegranate: {tier: 2, yes: red, probably: hard peel, maybe: tropical sour crunchy asia, probably_not: pocket home soft}
              persimmon: {tier: 4, yes: orange, probably: shiny autumn asia, maybe: seeds, probably_not: home}
              fruit: {tier: 4, yes: anycolor, probably: home ontree, maybe: hard soft round shiny tropical berry citrus crunchy peel sliced baking, probably_not: red green sour fridge}
          citrus fruit:
            yes: hold lift ontree citrus peel
            probably: scent tropical seeds
            maybe: pocket soft rough sliced
            members:
              orange: {tier: 1, yes: round orange, probably: home sliced, maybe: sour breakfast, no: pocket}
              lemon: {tier: 1, yes: yellow sour, probably: flavor, maybe: round summer cook bitter peel baking, probably_not: fingers snack, no: sweet}
              lime: {tier: 2, yes: pocket green sour, probably: flavor, maybe: cook peel seeds namerica mexico, probably_not: tiny fingers snack, no: sweet}
              grapefruit: {tier: 2, yes: round sour, probably: pink bitter breakfast, maybe: orange yellow sweet fingers spoon, no: pocket}
              tangerine: {tier: 3, aliases: [mandarin, clementine], yes: pocket round orange, probably: many holiday christmas, maybe: winter seeds, probably_not: tiny sliced}
              fruit peel: {tier: 4, aliases: [peel, rind], yes: part attached orange cover, probably: home bend waste bitter, maybe: citrus sour, probably_not: food foodish healthy, no: pocket round cook sweet juicy peel seeds fingers breakfast snack sliced}
          berries:
            yes: tiny pocket hold lift many berry
            probably: summer fridge
            maybe: garden dessert baking
            probably_not: bush
            members:
              strawberry: {tier: 1, yes: red, probably: seeds dessert, maybe: round many vine, probably_not: tiny spots}
              blueberry: {tier: 2, yes: round blue, maybe: forest purple breakfast namerica, probably_not: bright}
              raspberry: {tier: 2, yes: red, probably: rough seeds, maybe: tiny round pink vine sour}
              blackberry: {tier: 2, yes: black, probably: rough purple wild seeds, maybe: tiny forest round vine, no: bright}
              cranberry: {tier: 3, yes: red sour namerica usa, probably: holiday autumn, maybe: soft vine bitter dried, probably_not: garden sweet, no: summer}
              gooseberry: {tier: 4, yes: green sour, probably: seeds europe, maybe: sweet fuzzy, probably_not: home}
              currant: {tier: 4, aliases: [blackcurrant], yes: sour, probably: shiny black europe bunch, maybe: red, probably_not: home bright}
              berry: {tier: 4, probably: forest anycolor red wild, maybe: blue seeds}
              grape: {tier: 1, aliases: [grapes], yes: vine bunch grapes, probably: green purple, maybe: tiny bright summer berry seeds, probably_not: wild dessert, no: baking}
          tropical fruit and melons:
            yes: hold lift tropical peel
            maybe: pocket
            probably_not: home
            members:
              banana: {tier: 1, yes: curved yellow, probably: home long ontree bunch, maybe: jungle seeds breakfast sliced, probably_not: juicy baking, no: round fridge}
              pineapple: {tier: 1, yes: rough yellow, probably: hold hard sharp sliced, maybe: bread brown summer leaves sour peel seeds fingers island, probably_not: soft round ontree, no: pocket}
              mango: {tier: 2, yes: ontree seeds pit, probably: orange yellow, maybe: round red asia india sliced}
              coconut: {tier: 2, yes: hard round brown ontree, probably: hold hollow rough shell fruit nut fuzzy, maybe: beach white fur crunchy juicy island baking, probably_not: bread fridge peel, no: pocket soft bright}
              kiwi: {tier: 2, aliases: [kiwifruit, kiwi fruit], yes: pocket green seeds fuzzy, probably: brown oceania, maybe: bright fur ontree vine tropical sour spoon sliced, probably_not: tiny}
              papaya: {tier: 3, yes: orange seeds, probably: ontree, maybe: bread green sliced, probably_not: round}
              passion fruit: {tier: 4, yes: pocket purple vine seeds spoon, probably: sour, probably_not: tiny peel fingers}
              guava: {tier: 4, yes: ontree seeds, probably: green pink, maybe: peel}
              lychee: {tier: 4, yes: pocket ontree seeds pit asia china, probably: rough red, maybe: white, probably_not: tiny, no: home}
              dragon fruit: {tier: 4, yes: pink seeds, probably: asia, maybe: white spots spoon, no: home}
              durian: {tier: 4, yes: bread hard sharp smell ontree asia, probably: shop green creamy, maybe: hold seeds, probably_not: heavy grocery juicy, no: pocket home scent bright}
              watermelon: {tier: 1, yes: green summer vine seeds sliced, probably: bread heavy hard red stripes, maybe: garden soft tropical, probably_not: hold peel, no: pocket}
              melon: {tier: 2, aliases: [cantaloupe], yes: round vine seeds sliced, probably: hold hard orange summer, maybe: bread soft rough yellow green tropical peel breakfast, no: pocket}
              avocado: {tier: 2, yes: green ontree creamy seeds pit, probably: fruit salad namerica mexico, maybe: round rough vegetable snack onbread, probably_not: bright juicy fingers, no: scent sweet}
              honeydew: {tier: 4, yes: round green vine seeds sliced, probably: hold hard summer, maybe: bread soft yellow tropical peel breakfast, no: pocket}
              plantain: {tier: 4, yes: curved yellow cooked, probably: long green ontree fried bunch, maybe: jungle sweet seeds sliced, probably_not: juicy snack baking, no: home round fridge}
              star fruit: {tier: 4, yes: yellow seeds, probably: spiky ontree crunchy, maybe: bread green sliced, probably_not: round, no: peel}
          dried fruit:
            yes: chewy dried
            probably: rough sticky many
            maybe: plant soft
            probably_not: round scent
            no: bright juicy fridge
            members:
              raisin: {tier: 2, aliases: [sultana], yes: tiny pocket hold lift grapes, probably: brown withfruit baking, maybe: purple black cook vine onbread}
              prune: {tier: 3, yes: pocket hold lift, probably: purple black withfruit, maybe: ontree seeds pit, probably_not: tiny}
              date: {tier: 3, yes: pocket hold lift brown ontree tropical seeds pit, probably: desert, probably_not: tiny}
      vegetables:
        yes: plant hold lift fromplant vegetable healthy
        probably: garden farm cooked fridge
        maybe: alive pocket indoors outdoors cook
        probably_not: part attached wild meal
        members:
          roots and bulbs:
            yes: under
            probably: hard peel
            members:
              potato: {tier: 1, yes: brown cooked potato, probably: plant home round vegetable fried, maybe: healthy baked meal, probably_not: white fridge}
              sweet potato: {tier: 2, aliases: [yam], yes: orange cooked, probably: sweet, maybe: brown autumn baked meal potato, probably_not: fridge}
              carrot: {tier: 1, yes: long orange crunchy, probably: home bright fingers salad, maybe: sharp sweet cooked snack sliced}
              onion: {tier: 2, yes: round layers smell, probably: home white fried flavor sliced, maybe: yellow brown spicy crunchy salad onbread, probably_not: fridge}
              garlic: {tier: 2, yes: pocket smell white flavor, probably: home, maybe: round vegetable spicy fried, probably_not: tiny fridge italy}
              radish: {tier: 2, yes: pocket round red crunchy salad, probably: bright spicy, maybe: fingers, probably_not: tiny cooked peel}
              beet: {tier: 2, aliases: [beetroot], yes: round purple, probably: red salad, maybe: sweet sliced}
              turnip: {tier: 2, yes: round cooked, probably: white, maybe: purple bitter}
              parsnip: {tier: 3, yes: long white cooked, probably: baked, maybe: winter sweet}
              leek: {tier: 3, yes: long green, probably: layers smell white sliced, maybe: under hard crunchy flavor europe britain leafy, no: peel}
              spring onion: {tier: 4, aliases: [scallion, green onion], yes: long green salad, probably: bend smell flavor sliced, maybe: under cooked, probably_not: hard, no: peel}
              chive: {tier: 4, aliases: [chives], yes: long green salad flavor, probably: bend hollow smell sliced leafy, maybe: cooked, probably_not: hard white vegetable, no: under peel}
              shallot: {tier: 4, yes: pocket round layers smell, probably: home purple fried flavor sliced, maybe: yellow brown spicy crunchy salad onbread, probably_not: tiny fridge}
          green vegetables:
            yes: green
            members:
              lettuce: {tier: 2, yes: leaves salad leafy, probably: hold crunchy, maybe: soft round layers onbread, probably_not: bread, no: pocket cooked}
              cabbage: {tier: 2, yes: round leaves leafy, probably: hold layers, maybe: hard crunchy salad, probably_not: bread smell, no: pocket}
              spinach: {tier: 2, yes: soft leaves leafy, probably: bend many salad, maybe: flat cooked}
              kale: {tier: 3, yes: leaves leafy, probably: rough bitter salad, maybe: crunchy cooked}
              broccoli: {tier: 2, probably: rough crunchy, maybe: hard bunch, probably_not: leaves salad}
              cauliflower: {tier: 2, yes: white, probably: hold hard round rough, maybe: crunchy, probably_not: bread, no: pocket green}
              Brussels sprout: {tier: 3, aliases: [sprout, brussels sprouts], yes: pocket round cooked, probably: layers many bitter leafy, maybe: hard smell winter holiday christmas leaves, probably_not: tiny}
              celery: {tier: 2, yes: long crunchy, probably: hard fingers snack salad, maybe: leaves bunch, probably_not: cooked}
              asparagus: {tier: 2, yes: long cooked, probably: spring bunch, maybe: hard pricey crunchy grilled}
              artichoke: {tier: 3, probably: hard round layers sharp rough leaves leafy, probably_not: home}
              cucumber: {tier: 2, yes: long salad sliced, probably: hard vine crunchy juicy seeds, maybe: round tube peel fingers snack onbread, probably_not: fruit, no: cooked}
              zucchini: {tier: 2, aliases: [courgette], yes: long sliced, probably: hard vine seeds, maybe: round tube summer fried grilled}
              pea: {tier: 2, aliases: [peas], yes: tiny pocket round many pod, probably: soft vine, maybe: cold melt nut sweet frozen seeds beans}
              green bean: {tier: 3, aliases: [string bean], yes: pocket long pod beans, probably: bend many vine seeds, maybe: crunchy, probably_not: tiny}
              okra: {tier: 3, yes: pocket pod, probably: wet fried seeds, maybe: long tropical fuzzy, probably_not: tiny home}
              rhubarb: {tier: 3, yes: long red sour, probably: hold hard pink dessert baking, maybe: bread leaves fruit vegetable, probably_not: home green, no: pocket}
              vegetable: {tier: 4, probably: home anycolor green crunchy salad, maybe: under hard peel leafy, probably_not: rough leaves}
              bok choy: {tier: 4, yes: leaves asia china leafy, probably: hold layers, maybe: hard crunchy salad, probably_not: bread smell, no: pocket}
              arugula: {tier: 4, yes: soft leaves salad leafy, probably: bend many spicy bitter, maybe: flat, no: cooked}
          other vegetables:
            maybe: hard
            members:
              tomato: {tier: 1, yes: round red vine juicy seeds salad, probably: home soft shiny bright fruit sliced, maybe: green summer vegetable cooked onbread tomato, probably_not: hard cook sweet}
              bell pepper: {tier: 2, aliases: [capsicum, sweet pepper], yes: hollow bright crunchy seeds, probably: shiny anycolor red green salad sliced, maybe: round yellow vine cooked flavor, probably_not: sweet}
              chili pepper: {tier: 2, aliases: [chilli, jalapeno, hot pepper], yes: pocket spicy seeds, probably: shiny bright red tropical flavor namerica mexico, maybe: long curved hot green vine cooked, probably_not: tiny}
              eggplant: {tier: 2, aliases: [aubergine], yes: purple cooked, probably: hold shiny seeds sliced, maybe: soft long vine fried, probably_not: bread, no: pocket}
              corn: {tier: 2, aliases: [corn on the cob, maize, sweetcorn], yes: farm yellow corn, probably: long bright vegetable peel fingers grilled, maybe: garden rough summer nut sweet crunchy seeds namerica usa}
              pumpkin: {tier: 2, yes: hard round orange halloween vine autumn seeds, probably: bread outdoors bright pretty holiday vegetable namerica usa baking, maybe: hold heavy hollow fruit sweet, probably_not: face, no: pocket fridge}
              squash: {tier: 3, aliases: [butternut squash, gourd], yes: hard vine cooked seeds, probably: hold orange yellow autumn baked, maybe: bread peel, probably_not: fridge, no: pocket}
              mushroom: {tier: 2, yes: pocket forest soft, probably: brown white wild sliced, maybe: plant garden farm fromplant round vegetable fried salad flavor, probably_not: tiny cook poison, no: hard}
              bean: {tier: 2, aliases: [beans, kidney bean], yes: tiny pocket many cooked beans, probably: vegetable bottle pod, maybe: soft round red brown vine nut seeds spoon meal dried, probably_not: fridge mexico}
              lentil: {tier: 3, yes: tiny pocket many cooked dried, probably: round flat asia india pod beans, maybe: orange brown nut, probably_not: garden, no: fridge}
              chickpea: {tier: 3, aliases: [garbanzo bean], yes: tiny pocket round many beans, probably: salad bottle, maybe: yellow brown nut pod, probably_not: garden, no: fridge}
              soybean: {tier: 4, aliases: [edamame], yes: tiny pocket many asia pod beans, probably: green, maybe: nut snack, probably_not: garden fridge}
              olive: {tier: 2, yes: pocket ontree salty seeds pit, probably: soft round green black fingers snack salad bottle europe, maybe: tiny fruit vegetable bitter flavor italy, probably_not: garden hard cook, no: cooked}
              pickle: {tier: 2, aliases: [gherkin], yes: green sour bottle, probably: long rough wet salty crunchy juicy fingers snack onbread, maybe: manmade vegetable healthy seeds flavor sliced, probably_not: plant outdoors farm cook cooked, no: alive garden}
              sauerkraut: {tier: 4, yes: sour crunchy bottle leafy, probably: wet smell salty juicy onbread europe, maybe: manmade healthy asia, probably_not: plant outdoors farm green snack, no: alive garden cooked}
              truffle: {tier: 4, yes: pocket forest under soft smell pricey, probably: shop rough brown black wild europe france sliced, maybe: plant garden farm fromplant round vegetable fried flavor, probably_not: tiny grocery cook poison salad, no: hard}
      "nuts, seeds and grains":
        yes: tiny pocket hold lift fromplant hard brown
        probably: plant many healthy
        maybe: farm
        members:
          nuts:
            yes: shell ontree nut crunchy fingers snack
            probably: withnuts
            maybe: tiny wild salty baking
            probably_not: part attached
            members:
              nut: {tier: 4, probably: hard ontree autumn, maybe: round}
              peanut: {tier: 2, probably: under salty, maybe: peel namerica usa pod, no: ontree}
              almond: {tier: 2, probably: flat, maybe: sharp, probably_not: round}
              walnut: {tier: 2, yes: rough baking, probably: round bitter, maybe: cook autumn, probably_not: tiny salty}
              cashew: {tier: 2, yes: curved, probably: tropical salty, maybe: brown white creamy, probably_not: shell}
              pistachio: {tier: 3, yes: green, probably: opens salty, maybe: brown peel}
              hazelnut: {tier: 3, yes: round, probably: chocolate europe, maybe: autumn, probably_not: salty}
              pecan: {tier: 3, yes: namerica usa, probably: flat rough sweet baking, maybe: cook, probably_not: salty}
              chestnut: {tier: 3, yes: autumn, probably: forest round shiny winter holiday christmas cooked baked peel, maybe: park, probably_not: tiny salty crunchy}
              sunflower seed: {tier: 4, yes: tiny, probably: flat black stripes salty, probably_not: brown, no: ontree withnuts}
              sesame seed: {tier: 4, yes: tiny white, probably: flavor onbread, maybe: powder cook, probably_not: brown salty fingers snack, no: shell ontree withnuts}
              kernel: {tier: 4, yes: tiny yellow corn, probably: part attached, maybe: powder, probably_not: brown salty fingers snack, no: shell ontree withnuts}
              coffee bean: {tier: 3, yes: caffeine, probably: under black bitter, maybe: peel namerica usa pod, no: shell ontree salty fingers snack}
              macadamia: {tier: 4, yes: round oceania, probably: white chocolate europe, maybe: autumn, probably_not: salty, no: brown}
          grains:
            yes: cooked
            probably: dried
            maybe: flour nut
            members:
              rice: {tier: 2, yes: white rice, probably: home meal asia, maybe: powder hard soft sticky hot healthy spoon china japan, probably_not: manmade brown nut}
              oats: {tier: 4, aliases: [oat], yes: flour breakfast, probably: flat baking, maybe: powder hard cook}
              couscous: {tier: 4, probably: powder soft yellow flour salad, maybe: plant brown spoon meal africa, probably_not: hard}
              barley: {tier: 4, yes: flour, probably: farm long, maybe: powder hard, probably_not: baking}
              bran: {tier: 4, yes: flour breakfast, probably: part attached powder baking, maybe: hard cook, no: cooked}
      herbs and spices:
        yes: hold lift fromplant smell flavor
        probably: pocket scent
        maybe: cook mouth
        members:
          herbs:
            yes: plant garden green leaves leafy
            probably: alive soft bend healthy
            maybe: outdoors smell wild dried
            probably_not: vegetable
            members:
              basil: {tier: 3, probably: europe italy, maybe: salad}
              mint: {tier: 3, aliases: [peppermint], yes: minty, probably: groom sweet, maybe: medical hygiene, probably_not: cold}
              parsley: {tier: 3, probably: pretty salad bunch, maybe: scent}
              rosemary: {tier: 3, yes: evergreen, probably: bush europe dried, maybe: soft sharp}
              cilantro: {tier: 4, aliases: [coriander], probably: salad namerica mexico bunch, maybe: asia india, probably_not: dried}
              oregano: {tier: 4, yes: dried, probably: bottle europe italy, maybe: alive powder}
              herb: {tier: 4, probably: medical, maybe: hygiene}
              thyme: {tier: 4, yes: soft evergreen, probably: tiny europe dried, probably_not: bush}
              sage: {tier: 4, yes: smell, probably: grey holiday bunch fuzzy, maybe: scent}
              dill: {tier: 4, yes: smell, probably: sour salad europe bunch, maybe: scent}
          spices:
            yes: powder dried
            probably: tropical bottle
            maybe: plant
            members:
              salt: {tier: 2, yes: home white salty, probably: tiny table daily, maybe: water sea hard many dried baking, no: plant fromplant smell scent tropical}
              black pepper: {tier: 2, aliases: [pepper], yes: home black spicy, probably: tiny table, maybe: scent many daily asia india}
              sugar: {tier: 2, yes: home white sweet baking, probably: tiny, maybe: manmade sticky many melt daily tropical dried, probably_not: plant scent bottle, no: smell}
              cinnamon: {tier: 2, yes: brown baking, probably: tiny smell sweet, maybe: winter holiday christmas ontree spicy asia}
              ginger: {tier: 2, probably: plant under hard rough brown spicy healthy peel asia, maybe: powder yellow vegetable dried baking, probably_not: bottle}
              vanilla: {tier: 3, yes: sweet baking, probably: pod, maybe: liquid powder brown white dessert dried}
              nutmeg: {tier: 3, yes: brown, probably: tiny hard winter holiday christmas ontree nut baking}
              paprika: {tier: 4, yes: red spicy, probably: tiny bright}
              turmeric: {tier: 4, yes: yellow asia india, probably: tiny bright, maybe: orange spicy}
              clove: {tier: 4, yes: brown, probably: tiny hard sharp black winter holiday christmas ontree spicy baking}
              saffron: {tier: 4, yes: yellow pricey asia india, probably: tiny bright red, maybe: orange, probably_not: powder}
              spice: {tier: 4, yes: anycolor spicy, probably: tiny bright brown asia india, maybe: red}
              horseradish: {tier: 4, yes: under spicy, probably: plant hard rough white peel asia, maybe: powder green vegetable japan dried, probably_not: healthy bottle}
              sugar cube: {tier: 4, yes: tiny pocket hard square white sweet, maybe: manmade sticky many melt tropical fingers flavor dried, probably_not: plant home scent bottle baking, no: powder smell}
      meat and eggs:
        yes: hold lift fromanimal meat cooked fridge
        probably: soft meal
        maybe: manmade pocket farm hot smell scent salty juicy chewy
        probably_not: part attached
        members:
          meat: {tier: 4, probably: home red grilled, maybe: hold brown healthy baked fried pork beef sliced poultry, probably_not: manmade}
          steak: {tier: 2, aliases: [beef], yes: meal beef grilled, probably: flat hot red brown pricey juicy, maybe: fried sliced, probably_not: manmade}
          bacon: {tier: 2, yes: flat scent salty fried pork sliced, probably: long smell red crunchy fingers breakfast onbread, maybe: soft pink brown meal flavor, probably_not: stripes fastfood}
          ham: {tier: 2, yes: pink salty onbread pork sliced, maybe: bread flat brown holiday baked breakfast meal, probably_not: hot}
          sausage: {tier: 2, aliases: [bratwurst], yes: long brown ground, probably: manmade tube hot fried breakfast pork grilled, maybe: round onbread europe, probably_not: fastfood}
          salami: {tier: 3, yes: manmade red salty pork europe italy sliced, probably: round spicy fingers onbread dried ground, maybe: tube spots cooked snack, probably_not: meal, no: hot}
          pork chop: {tier: 3, aliases: [pork], yes: meal pork, probably: flat hot brown fried grilled, maybe: pink white bone}
          ribs: {tier: 3, aliases: [spare ribs], yes: brown fingers meal bone grilled, probably: hold sticky hot pork namerica usa, maybe: bread sweet baked beef, no: pocket}
          meatball: {tier: 2, yes: manmade pocket round brown ground, probably: hot many beef europe italy, maybe: baked tomato, probably_not: tiny flour}
          meatloaf: {tier: 3, yes: manmade brown baked meal beef sliced ground, probably: hold square hot namerica usa mixed, maybe: bread, no: pocket}
          roast beef: {tier: 4, aliases: [roast], yes: brown baked meal beef sliced, probably: hold hot europe britain, maybe: bread onbread, no: pocket}
          roast chicken: {tier: 3, yes: baked meal poultry, probably: hold hot brown wings bone, maybe: bread legs healthy fingers sliced, no: pocket}
          fried chicken: {tier: 2, yes: manmade fried fingers meal fastfood poultry, probably: hot brown salty crunchy bone namerica usa, maybe: yellow flour}
          chicken nugget: {tier: 2, aliases: [nugget, chicken nuggets], yes: manmade pocket modern fried fingers fastfood poultry, probably: hot yellow brown many kids salty crunchy namerica usa, maybe: cold melt flour frozen snack, probably_not: tiny, no: old}
          chicken wing: {tier: 3, aliases: [buffalo wing, chicken wings], yes: pocket fingers bone poultry, probably: manmade sticky hot many spicy fried snack fastfood namerica usa, maybe: orange brown wings, probably_not: tiny legs}
          jerky: {tier: 3, aliases: [beef jerky], yes: manmade flat brown salty chewy fingers snack beef dried, probably: pocket, maybe: cooked, probably_not: home soft, no: hot juicy fridge meal}
          kebab: {tier: 3, aliases: [shish kebab], yes: manmade stick grilled, probably: long hot brown fingers fastfood asia mixed, maybe: spicy, probably_not: home flour}
          egg: {tier: 1, yes: pocket farm fragile white shell, probably: home hard round healthy cooked fried breakfast baking, maybe: brown cook peel fingers meal onbread egg poultry, probably_not: alive tiny soft hot dairy, no: manmade smell scent meat salty juicy chewy}
          caviar: {tier: 4, yes: tiny pocket round black many pricey seafood salty, probably: shop wet bottle, maybe: water sea spoon, probably_not: grocery, no: home farm hot meat cooked meal}
          pepperoni: {tier: 3, yes: manmade round red salty spicy pork europe namerica usa italy sliced, probably: hot baked fingers dried ground, maybe: tube brown spots cooked snack onbread, probably_not: meal}
          veal: {tier: 4, yes: meal beef, probably: flat hot pink brown pricey young juicy fried, maybe: europe italy sliced, probably_not: manmade red grilled}
          lamb chop: {tier: 4, aliases: [mutton], yes: meal, probably: flat hot red brown pricey grilled, maybe: pink fried bone}
          drumstick: {tier: 4, aliases: [chicken leg], yes: manmade fingers meal poultry, probably: long hot brown baked bone, maybe: yellow fried fastfood, probably_not: crunchy usa}
          ground beef: {tier: 4, aliases: [mince], yes: red beef ground, probably: home grilled, maybe: hold brown healthy baked fried, probably_not: manmade}
          fish stick: {tier: 4, aliases: [fish finger], yes: manmade pocket modern seafood fried fingers fastfood, probably: long square hot cold yellow brown many melt kids salty crunchy frozen, maybe: meat snack, probably_not: tiny usa, no: old}
          boiled egg: {tier: 4, yes: pocket farm white shell peel breakfast, probably: home hard round healthy snack salad, maybe: soft brown fingers meal egg poultry, probably_not: alive tiny hot dairy, no: manmade smell scent meat salty juicy chewy}
          egg yolk: {tier: 4, aliases: [yolk], yes: part pocket farm attached round yellow breakfast, probably: home liquid wet healthy cooked fried baking, maybe: cook meal egg poultry, probably_not: alive tiny soft hot dairy, no: manmade smell scent meat salty juicy chewy}
          venison: {tier: 4, yes: meal grilled, probably: forest shop flat hot red brown pricey wild juicy, maybe: fried sliced, probably_not: manmade grocery}
          pate: {tier: 4, yes: manmade brown salty pork europe france spread, probably: creamy onbread ground, maybe: cooked snack, probably_not: meal, no: hot}
          brisket: {tier: 4, yes: brown baked meal beef namerica usa sliced grilled, probably: hold hot, maybe: bread onbread, no: pocket}
      dairy foods:
        yes: hold lift fromanimal dairy fridge
        probably: manmade soft creamy
        maybe: pocket healthy beef
        probably_not: farm
        members:
          cheese: {tier: 1, yes: yellow melt cheese, probably: home smell salty snack onbread sliced, maybe: soft square holes orange creamy fingers flavor europe, probably_not: healthy}
          cheddar: {tier: 4, yes: orange melt cheese, probably: square yellow salty onbread europe britain sliced, maybe: hard soft, probably_not: creamy}
          mozzarella: {tier: 4, yes: stretch white melt cheese europe italy, probably: round salad, maybe: sliced}
          parmesan: {tier: 4, yes: hard salty flavor cheese europe italy, probably: powder smell yellow, maybe: melt cook, no: soft creamy}
          cream cheese: {tier: 4, yes: white onbread cheese spread, probably: breakfast, maybe: melt, no: old}
          blue cheese: {tier: 4, yes: smell spots cheese, probably: blue white salty europe france, maybe: melt salad}
          butter: {tier: 2, yes: yellow melt onbread spread baking, probably: home square flavor, maybe: cook salty breakfast, no: healthy}
          yogurt: {tier: 2, aliases: [yoghurt], yes: white spoon, probably: cold opens lid healthy breakfast snack, maybe: liquid wet sweet sour dessert withfruit}
          cream: {tier: 3, yes: liquid white, probably: wet baking, maybe: manmade cold cook sweet dessert flavor bottle, probably_not: soft, no: healthy}
          whipped cream: {tier: 3, yes: white sweet dessert, probably: cold flavor, maybe: melt cook spoon bottle, no: healthy}
          sour cream: {tier: 4, yes: white sour flavor, probably: cold spoon, maybe: liquid cook spread, no: healthy}
          Swiss cheese: {tier: 4, yes: holes melt cheese, probably: square yellow salty onbread europe sliced, maybe: hard soft, probably_not: creamy}
          brie: {tier: 4, yes: smell creamy cheese europe france, probably: round white salty, maybe: melt salad}
          cottage cheese: {tier: 4, yes: white spoon cheese, probably: wet healthy breakfast, probably_not: onbread spread, no: old}
          feta: {tier: 4, yes: white salty salad cheese, probably: square europe, maybe: sliced, probably_not: melt}
          frosting: {tier: 4, aliases: [icing], yes: sticky anycolor white sweet dessert spread icing baking, maybe: melt cook dairy spoon flavor bottle, probably_not: cold, no: healthy}
      prepared food:
        yes: manmade hold lift
        probably: soft scent
        maybe: pocket fromplant
        probably_not: smell
        members:
          bread:
            yes: flour cooked baked
            probably: fromplant brown fingers
            members:
              bread: {tier: 1, aliases: [loaf, loaf of bread], yes: home sliced, probably: hold daily breakfast, maybe: square white, probably_not: healthy, no: pocket}
              toast: {tier: 2, yes: flat square crunchy breakfast, probably: home hot sliced, maybe: shop grocery hard baked, probably_not: soft}
              baguette: {tier: 3, yes: long europe france, probably: hold hard crunchy, maybe: bread sliced, probably_not: heavy soft, no: pocket}
              bagel: {tier: 2, yes: round ring holes breakfast, probably: chewy namerica usa, probably_not: fastfood}
              croissant: {tier: 2, yes: curved europe france, probably: layers dairy breakfast, maybe: yellow sweet snack}
              bun: {tier: 3, aliases: [bread roll, roll], yes: round, maybe: sweet breakfast, probably_not: fastfood}
              pretzel: {tier: 2, yes: salty snack, probably: hard curved holes crunchy europe, maybe: soft round ring fastfood}
              cracker: {tier: 2, yes: pocket hard flat salty crunchy snack, probably: square fragile many, maybe: yellow, probably_not: tiny holes, no: soft}
              tortilla: {tier: 3, yes: bend round flat mexico, probably: white namerica wrapped corn, probably_not: brown baked}
              naan: {tier: 4, yes: bend flat fingers asia, probably: round india, maybe: white}
              garlic bread: {tier: 4, yes: smell, probably: hot dairy salty crunchy europe italy sliced, no: old}
              scone: {tier: 3, yes: europe britain, probably: round dairy breakfast snack, maybe: sweet}
              dough: {tier: 3, yes: bend stretch sticky baking, probably: white, maybe: food round foodish, probably_not: scent cooked, no: brown cook baked fingers}
              flour: {tier: 2, yes: powder white baking, probably: tiny home, maybe: food soft foodish cook, probably_not: mouth, no: scent brown cooked baked fingers}
              cornbread: {tier: 4, yes: yellow namerica usa corn, probably: square dairy breakfast snack, maybe: sweet}
              breadstick: {tier: 4, yes: long, probably: hard crunchy snack europe italy, probably_not: soft}
              crumb: {tier: 3, aliases: [breadcrumb], yes: tiny pocket hard crunchy, probably: powder fragile many waste, maybe: yellow, probably_not: holes salty snack, no: soft}
              wafer: {tier: 4, yes: pocket hard flat sweet crunchy snack, probably: square layers fragile many dessert, maybe: yellow, probably_not: tiny, no: soft}
              crust: {tier: 4, aliases: [pie crust], yes: part attached crunchy, probably: home edge, maybe: shop grocery hard flat baked, probably_not: soft sliced}
              crouton: {tier: 4, yes: pocket hard salty crunchy salad, probably: square fragile many, maybe: tiny yellow, probably_not: fingers snack, no: soft}
              cornmeal: {tier: 4, yes: powder baking corn, probably: tiny yellow foodish cook, maybe: food soft white, probably_not: home mouth, no: scent brown cooked baked fingers}
              ice cream cone: {tier: 4, aliases: [cone], yes: hard hollow brown sweet crunchy snack stick, probably: container sharp fragile many summer dessert, maybe: yellow, no: soft}
              pita: {tier: 4, yes: bend flat fingers asia, probably: round hollow filling, maybe: white}
          breakfast dishes:
            yes: cooked breakfast
            probably: hot
            maybe: meal
            members:
              pancake: {tier: 2, aliases: [pancakes], yes: bend round flat flour, probably: brown sweet fried egg, maybe: shop grocery yellow dairy dessert, probably_not: baked fastfood}
              waffle: {tier: 2, yes: flat flour, probably: square rough yellow sweet egg, maybe: round holes brown dairy crunchy dessert europe, probably_not: baked fastfood}
              French toast: {tier: 4, yes: flat sweet fried egg, probably: square brown flour sliced, maybe: fromanimal dairy fingers europe france, probably_not: grocery, no: shop}
              omelette: {tier: 2, aliases: [omelet], yes: fromanimal yellow fried meal egg, probably: flat filling, maybe: salty healthy cheese, probably_not: grocery, no: shop fromplant}
              scrambled eggs: {tier: 3, yes: fromanimal yellow egg, probably: manmade, maybe: salty creamy healthy fried, probably_not: grocery, no: shop fromplant}
              cereal: {tier: 2, aliases: [cornflakes], yes: flour crunchy spoon, probably: home fromplant many dried, maybe: hard brown kids modern sweet healthy corn, probably_not: soft scent cooked baked, no: hot old}
              oatmeal: {tier: 2, aliases: [porridge], yes: flour healthy spoon, probably: fromplant wet creamy cooked, maybe: sticky brown white sweet}
              granola: {tier: 4, aliases: [muesli], yes: brown crunchy withnuts mixed, probably: fromplant hard flour sweet healthy snack, maybe: baked fingers spoon, probably_not: meal, no: soft hot old}
              fried egg: {tier: 4, yes: fromanimal yellow white fried egg, probably: round flat, maybe: salty healthy, probably_not: grocery meal, no: shop fromplant}
              hash brown: {tier: 4, yes: flat salty crunchy fried potato, probably: square brown namerica usa, maybe: dairy fingers, probably_not: grocery, no: shop}
              crepe: {tier: 4, yes: bend round flat flour europe france, probably: brown sweet fried dessert filling egg wrapped, maybe: shop grocery fromanimal yellow dairy fingers}
          fast food:
            yes: cooked fingers meal fastfood
            probably: hot salty
            maybe: shop grocery
            probably_not: home
            no: old
            members:
              pizza: {tier: 1, yes: round flat mouth baked cheese tomato europe italy sliced, probably: bread shop grocery dairy flour mixed, maybe: hold home red yellow meat, probably_not: heavy fromanimal holiday, no: pocket}
              hamburger: {tier: 1, aliases: [burger], yes: round meat beef namerica usa ground, probably: fromanimal layers brown flour juicy onbread grilled mixed, maybe: fried filling, probably_not: cheese}
              cheeseburger: {tier: 3, yes: round meat cheese beef namerica usa ground, probably: fromanimal layers brown dairy flour juicy onbread grilled mixed, maybe: fried filling}
              hot dog: {tier: 1, aliases: [hotdog, frankfurter], yes: long meat namerica usa, probably: shop grocery fromanimal tube onbread pork grilled, maybe: round red brown summer flour beef ground}
              french fries: {tier: 1, aliases: [fries, french fry], yes: fromplant long yellow many salty fried potato, probably: snack, maybe: crunchy namerica usa, probably_not: vegetable baked meal}
              sandwich: {tier: 1, yes: filling mixed, probably: flat square layers flour onbread, maybe: home school brown white meat salty healthy snack fastfood cheese sliced, probably_not: fromanimal hot cooked}
              grilled cheese: {tier: 3, aliases: [grilled cheese sandwich, toastie], yes: flat dairy filling cheese, probably: square brown melt flour crunchy fried onbread grilled, maybe: fastfood}
              taco: {tier: 1, yes: filling mexico mixed, probably: meat flour spicy crunchy fastfood beef namerica corn, maybe: fromanimal curved yellow shell cheese ground wrapped}
              burrito: {tier: 2, yes: filling mexico wrapped mixed, probably: tube meat flour rice namerica beans, maybe: fromanimal round long brown white spicy cheese}
              quesadilla: {tier: 4, yes: flat dairy filling cheese mexico, probably: flour namerica, maybe: yellow meat fried sliced}
              nachos: {tier: 3, yes: crunchy snack cheese mexico corn, probably: yellow many dairy flour namerica, maybe: spicy baked, probably_not: soft meal}
              fish and chips: {tier: 3, yes: seafood fried potato europe britain, probably: fromanimal yellow crunchy, maybe: brown meat flour fingers}
              onion ring: {tier: 4, yes: pocket fromplant ring crunchy fried, probably: round holes brown vegetable snack, maybe: cook flour, probably_not: tiny meal}
              corn dog: {tier: 4, yes: long meat fried namerica usa stick corn, probably: brown snack pork, maybe: flour}
              falafel: {tier: 4, yes: pocket fromplant round brown fried beans, probably: crunchy healthy onbread asia, maybe: flour fastfood, probably_not: tiny}
              spring roll: {tier: 4, aliases: [egg roll], yes: crunchy fried filling asia china wrapped, probably: tube brown snack, maybe: round meat flour fastfood, probably_not: meal}
              samosa: {tier: 4, yes: spicy crunchy fried filling asia india, probably: brown snack potato, maybe: meat flour fastfood, probably_not: meal}
              enchilada: {tier: 4, yes: filling mexico wrapped mixed, probably: tube meat baked cheese namerica corn beans, maybe: fromanimal round long brown white flour spicy, probably_not: fingers fastfood}
              submarine sandwich: {tier: 4, aliases: [sub], yes: long filling mixed, probably: hold shop grocery layers meat flour fastfood onbread namerica usa, maybe: bread home school fromanimal brown white salty healthy snack cheese sliced, probably_not: hot cooked, no: pocket}
              tamale: {tier: 4, yes: filling mexico wrapped corn mixed, probably: tube yellow meat flour rice namerica, maybe: fromanimal round long brown white spicy cheese, no: fastfood}
          main dishes:
            yes: hot cooked meal
            probably: mixed
            maybe: hold shop grocery salty
            probably_not: pocket home
            members:
              pasta: {tier: 2, aliases: [macaroni], yes: shop grocery flour pasta europe italy, probably: home fromplant yellow many, maybe: hard cheese tomato dried, probably_not: mixed}
              spaghetti: {tier: 1, yes: shop grocery bend long flour pasta europe italy, probably: yellow many tomato, maybe: home red meat mixed}
              lasagna: {tier: 2, aliases: [lasagne], yes: layers baked cheese tomato pasta europe italy, probably: hold square meat dairy flour beef ground, maybe: bread fromanimal red, no: pocket}
              macaroni and cheese: {tier: 3, aliases: [mac and cheese], yes: yellow dairy creamy cheese pasta, probably: shop grocery flour namerica usa, maybe: fromanimal orange kids baked spoon, no: old}
              ravioli: {tier: 3, yes: flour filling pasta europe italy, probably: square yellow many, maybe: meat cheese tomato}
              noodles: {tier: 2, aliases: [noodle], yes: shop grocery bend long flour pasta asia, probably: yellow many china, maybe: home fried fastfood, probably_not: mixed}
              ramen: {tier: 3, yes: long salty pasta asia japan, probably: shop grocery liquid wet flour, maybe: yellow brown meat spoon fastfood, probably_not: old}
              soup: {tier: 2, aliases: [broth], yes: shop grocery liquid wet anycolor spoon, probably: winter bottle ofwater, maybe: home warm drink vegetable meat healthy tomato, probably_not: fromanimal soft creamy}
              stew: {tier: 3, yes: meat spoon, probably: liquid wet brown winter potato beef, maybe: fromanimal baked, probably_not: grocery, no: shop}
              chili: {tier: 3, aliases: [chili con carne], yes: meat spicy spoon beef ground beans, probably: wet red tomato namerica mexico, maybe: fromanimal liquid usa}
              curry: {tier: 3, yes: spicy asia india, probably: wet smell yellow rice, maybe: liquid orange meat creamy spoon poultry, probably_not: fromanimal}
              fried rice: {tier: 3, yes: fried rice asia china, probably: egg, maybe: brown meat flour spoon fastfood}
              risotto: {tier: 4, yes: rice europe, probably: creamy spoon italy, maybe: yellow seafood flour}
              stir-fry: {tier: 4, aliases: [stir fry], yes: fried asia china, probably: vegetable healthy, maybe: brown cook meat crunchy, probably_not: grocery, no: shop}
              sushi: {tier: 1, yes: hold seafood rice asia japan, probably: fromanimal round healthy filling wrapped, maybe: pocket cold white pricey meat fridge fingers, probably_not: tiny scent flour cooked fastfood, no: hot}
              dumpling: {tier: 2, yes: pocket hold flour filling asia, probably: white meat china wrapped, maybe: fromanimal round fingers meal snack fastfood pork, probably_not: tiny}
              salad: {tier: 2, yes: fromplant green healthy leafy, probably: manmade leaves crunchy fridge, maybe: plant home soft cold vegetable meal salad tomato, probably_not: scent salty, no: hot cooked}
              coleslaw: {tier: 3, yes: fromplant crunchy creamy fridge, probably: shop grocery cold white vegetable salad, maybe: cook, probably_not: scent, no: hot cooked meal}
              mashed potatoes: {tier: 3, aliases: [mash], yes: fromplant white creamy potato, probably: dairy spoon, maybe: vegetable meal, probably_not: holiday mixed}
              baked beans: {tier: 4, yes: shop grocery fromplant bottle beans, probably: wet orange sweet spoon tomato europe britain, maybe: brown breakfast meal, probably_not: meat mixed}
              quiche: {tier: 3, yes: round baked filling egg europe france, probably: yellow dairy flour cheese sliced, maybe: fromanimal meat breakfast}
              tofu: {tier: 2, yes: hold shop grocery fromplant square white healthy fridge asia beans, maybe: cooked fried meal, probably_not: hot salty, no: scent mixed}
              baked potato: {tier: 4, yes: fromplant brown baked potato, probably: round, maybe: vegetable meal, probably_not: holiday dairy creamy spoon mixed}
              potato salad: {tier: 4, yes: fromplant creamy fridge potato, probably: cold white summer vegetable salad, maybe: yellow cook, probably_not: scent, no: hot meal}
              paella: {tier: 4, yes: yellow seafood rice europe, probably: spoon, maybe: meat flour}
              casserole: {tier: 4, yes: meat baked, probably: brown winter cheese potato beef namerica usa, maybe: fromanimal, probably_not: grocery liquid wet spoon, no: shop}
              stuffing: {tier: 4, yes: fromplant brown holiday baked mixed, probably: flour spoon, maybe: meat meal}
              chowder: {tier: 4, aliases: [clam chowder], yes: shop grocery liquid wet anycolor white seafood creamy spoon, probably: winter dairy bottle ofwater namerica usa, maybe: home warm drink meat healthy, probably_not: soft}
              souffle: {tier: 4, yes: round baked egg europe france, probably: fragile yellow dairy spoon cheese, maybe: fromanimal sweet breakfast dessert, probably_not: flour sliced}
              fondue: {tier: 4, yes: shop grocery liquid wet anycolor dairy cheese europe, probably: winter bottle ofwater, maybe: home warm drink vegetable meat healthy tomato, probably_not: fromanimal soft creamy}
          baked sweets:
            yes: flour sweet cooked baked dessert
            probably: fingers snack egg
            maybe: dairy
            probably_not: home
            members:
              cake: {tier: 1, aliases: [birthday cake], yes: holiday sliced icing, probably: round layers anycolor, maybe: hold bread home creamy fingers snack filling chocolate, probably_not: heavy, no: pocket}
              cupcake: {tier: 2, yes: round icing, probably: anycolor holiday, maybe: bright kids creamy chocolate, no: old}
              muffin: {tier: 2, yes: round, probably: brown breakfast, maybe: dessert withfruit, probably_not: chocolate}
              cookie: {tier: 1, aliases: [biscuit, chocolate chip cookie], yes: pocket round flat brown, probably: many chocolate, maybe: home hard soft crunchy chewy, probably_not: tiny}
              brownie: {tier: 2, yes: square brown chocolate, probably: flat chewy namerica usa, maybe: withnuts, no: old}
              donut: {tier: 1, aliases: [doughnut], yes: round ring holes fried icing, probably: namerica usa, maybe: sticky brown baked breakfast fastfood filling chocolate, probably_not: old}
              pie: {tier: 2, yes: round filling sliced, probably: hold hot brown withfruit, maybe: bread flat holiday snack, probably_not: meat fingers, no: pocket}
              apple pie: {tier: 3, yes: round filling withfruit namerica usa sliced, probably: hold hot brown autumn, maybe: bread flat, probably_not: snack, no: pocket fingers}
              cheesecake: {tier: 2, yes: round dairy creamy fridge cheese sliced, probably: hold cold white, maybe: bread fromanimal layers yellow melt flour, probably_not: snack, no: pocket fingers}
              tart: {tier: 3, yes: filling, probably: round flat withfruit europe france, maybe: brown crunchy breakfast}
              cinnamon roll: {tier: 3, yes: round sticky brown icing wrapped, probably: smell breakfast}
              gingerbread: {tier: 3, aliases: [gingerbread man], yes: flat brown holiday christmas, probably: face winter crunchy icing, maybe: hard soft legs spicy}
              macaron: {tier: 4, yes: pocket round anycolor bright filling europe france withnuts, probably: layers pricey, probably_not: tiny flour}
              eclair: {tier: 4, yes: dairy creamy filling chocolate europe france icing, probably: long fridge, maybe: brown}
              churro: {tier: 4, yes: long brown fried icing, probably: hot crunchy namerica mexico, no: baked}
              pumpkin pie: {tier: 4, yes: round orange holiday filling namerica usa sliced, probably: hold brown autumn creamy, maybe: bread flat, probably_not: hot snack withfruit, no: pocket fingers}
              fruitcake: {tier: 4, yes: brown holiday christmas withfruit sliced withnuts, probably: hold round winter europe britain, maybe: bread home creamy fingers snack filling, probably_not: layers icing, no: pocket}
              dessert: {tier: 4, probably: spoon, maybe: home cold holiday flour creamy cooked baked fingers snack filling chocolate icing, probably_not: round layers anycolor sliced}
              pastry: {tier: 4, aliases: [danish], probably: flat layers breakfast withfruit europe france, maybe: brown crunchy filling icing, probably_not: round}
              Oreo: {tier: 3, yes: pocket round flat filling chocolate, probably: black white many creamy, maybe: home hard soft crunchy chewy, probably_not: tiny}
              baklava: {tier: 4, yes: layers sticky filling withnuts, probably: flat europe france, maybe: brown crunchy breakfast}
          cold desserts:
            yes: cold sweet fridge dessert
            probably: wet spoon
            probably_not: home scent
            members:
              ice cream: {tier: 1, aliases: [gelato], yes: melt summer dairy creamy frozen, probably: fromanimal anycolor snack stick, maybe: home round white kids fastfood chocolate, probably_not: beach old}
              popsicle: {tier: 2, aliases: [ice lolly, ice pop], yes: hard anycolor bright melt summer frozen fingers snack stick, probably: long kids withfruit, no: soft old spoon}
              sundae: {tier: 3, aliases: [banana split], yes: melt dairy creamy frozen spoon mixed, probably: layers summer chocolate namerica usa, maybe: shop white withfruit, probably_not: grocery, no: old}
              sorbet: {tier: 4, yes: anycolor melt frozen spoon withfruit, probably: bright summer, maybe: sour}
              pudding: {tier: 2, yes: dairy creamy spoon, probably: snack chocolate egg, maybe: fromanimal cold yellow melt cooked, probably_not: liquid flour}
              jello: {tier: 3, aliases: [gelatin, jell-o], yes: anycolor bright spoon, probably: bend clear red kids snack, maybe: fromanimal melt withfruit, no: old}
              tiramisu: {tier: 4, yes: layers dairy creamy caffeine europe italy, probably: square brown chocolate, maybe: wet cooked alcohol, no: old}
              custard: {tier: 3, yes: liquid yellow dairy creamy spoon egg europe britain, probably: hot, maybe: fromanimal cooked, probably_not: cold snack}
              flan: {tier: 4, yes: round yellow dairy creamy spoon egg europe britain, probably: hot brown namerica mexico, maybe: fromanimal cooked, probably_not: cold snack}
          sweets:
            yes: pocket sweet fingers snack candy
            probably: kids
            maybe: kitchen holiday halloween dessert
            probably_not: tiny home fromplant scent old
            members:
              chocolate: {tier: 1, aliases: [chocolate bar], yes: brown melt chocolate, probably: fromplant hard flat square scent dairy dessert, maybe: home soft kids old creamy, probably_not: fromanimal bitter cooked caffeine}
              candy: {tier: 2, aliases: [sweets], yes: anycolor bright, probably: hard many holiday halloween, maybe: tiny soft sticky melt chewy chocolate, probably_not: cooked}
              lollipop: {tier: 2, aliases: [lolly, sucker], yes: hard round anycolor bright kids stick, probably: sticky, maybe: melt, no: soft}
              chewing gum: {tier: 2, aliases: [gum, bubble gum], yes: bend stretch sticky chewy, probably: scent pink carry minty, maybe: food tiny square kids foodish snack candy, no: holiday halloween cook dessert}
              marshmallow: {tier: 2, yes: soft white, probably: sticky camp chewy, maybe: round tube fire melt glow}
              cotton candy: {tier: 3, aliases: [candy floss, candyfloss], yes: soft sticky pink melt stick, probably: hold bright fun, maybe: bread outdoors shop blue, probably_not: grocery leisure, no: tiny pocket kitchen holiday halloween}
              gummy bear: {tier: 3, aliases: [gummy, gummies], yes: bend anycolor bright chewy, probably: clear many modern, maybe: tiny stretch face melt withfruit, probably_not: legs}
              jelly bean: {tier: 3, yes: tiny anycolor bright many, probably: hard shiny chewy, maybe: soft spring}
              candy cane: {tier: 3, yes: hard curved red white stripes holiday christmas minty, probably: long winter, maybe: melt pretty, probably_not: pocket, no: soft halloween}
              caramel: {tier: 3, aliases: [toffee], yes: sticky brown chewy, probably: melt dairy, maybe: creamy flavor}
              fudge: {tier: 3, yes: square brown dairy creamy chocolate, probably: dessert, maybe: melt cooked}
              licorice: {tier: 3, aliases: [liquorice], yes: bend black chewy, probably: long smell, maybe: bitter}
              breath mint: {tier: 4, yes: tiny hard round white minty, probably: scent carry hygiene groom, probably_not: kids, no: soft holiday halloween dessert}
              sprinkles: {tier: 4, yes: tiny anycolor bright many baking, probably: hard shiny pretty crunchy, maybe: soft cook spring flavor, probably_not: fingers snack}
              gumdrop: {tier: 4, yes: bend anycolor bright chewy icing, probably: round many, maybe: tiny withfruit, probably_not: clear modern}
          salty snacks:
            yes: many salty crunchy cooked fingers snack
            probably: fromplant
            probably_not: soft
            members:
              popcorn: {tier: 2, yes: fromplant white corn, probably: manmade hot show namerica usa, maybe: tiny soft yellow sound flour sweet, probably_not: fastfood}
              potato chips: {tier: 2, aliases: [chips, crisps, potato chip], yes: fromplant flat yellow fried potato, probably: fragile, maybe: hard, probably_not: scent fastfood, no: old}
              tortilla chips: {tier: 4, yes: fromplant flat yellow mexico corn, probably: fragile flour fried namerica, maybe: hard, probably_not: scent, no: old}
      sauces and spreads:
        yes: hold lift flavor bottle
        probably: manmade fromplant liquid wet
        maybe: pocket opens lid cook fridge
        probably_not: soft
        members:
          ketchup: {tier: 2, aliases: [tomato ketchup, catsup], yes: red fridge tomato, probably: home bright onbread, maybe: sticky sweet salty fastfood, no: old}
          mustard: {tier: 2, yes: yellow, probably: home bright spicy fridge onbread spread, maybe: smell sour}
          mayonnaise: {tier: 2, aliases: [mayo], yes: white creamy fridge onbread egg spread, probably: home soft flavor, maybe: fromanimal liquid salad, probably_not: fromplant, no: old}
          honey: {tier: 2, yes: sticky yellow sweet, probably: fromanimal onbread, maybe: fromplant clear healthy breakfast spread baking, probably_not: manmade, no: fridge}
          jam: {tier: 2, aliases: [jelly], yes: sticky sweet onbread withfruit spread, probably: home soft red fridge breakfast, maybe: liquid purple flavor, probably_not: cook cooked}
          peanut butter: {tier: 2, yes: sticky brown creamy onbread spread withnuts, probably: home soft namerica usa, maybe: nut sweet salty snack flavor, probably_not: liquid wet cook, no: old fridge}
          chocolate spread: {tier: 4, aliases: [Nutella], yes: brown modern sweet creamy onbread chocolate spread, probably: soft sticky breakfast withnuts, maybe: europe italy, probably_not: liquid, no: old fridge}
          maple syrup: {tier: 3, aliases: [syrup], yes: liquid sticky brown sweet namerica, probably: breakfast, maybe: ontree onbread}
          soy sauce: {tier: 3, yes: liquid salty asia, probably: brown black china beans, maybe: japan}
          hot sauce: {tier: 3, aliases: [tabasco, sriracha], yes: liquid red spicy, maybe: hot onbread namerica mexico, probably_not: old}
          barbecue sauce: {tier: 4, yes: brown sweet namerica usa, probably: sticky tomato grilled, maybe: cooked, no: old}
          tomato sauce: {tier: 4, aliases: [pasta sauce], yes: red cooked tomato europe italy, probably: hot cook}
          salsa: {tier: 3, yes: red spicy tomato mexico mixed, probably: fridge snack namerica, maybe: liquid healthy}
          guacamole: {tier: 3, yes: green creamy mexico mixed, probably: soft healthy fridge snack namerica, maybe: onbread withfruit spread, probably_not: liquid bottle}
          hummus: {tier: 3, yes: creamy fridge spread beans, probably: soft healthy snack asia, maybe: brown flavor, probably_not: home cook bottle, no: liquid}
          gravy: {tier: 2, yes: liquid hot brown cooked, probably: fromanimal meat salty flavor, maybe: holiday flour, probably_not: fromplant fridge bottle}
          salad dressing: {tier: 4, aliases: [ranch dressing], yes: liquid fridge salad, probably: creamy, maybe: fromanimal white sour, probably_not: old}
          vinegar: {tier: 3, yes: liquid smell sour, probably: home clear cook, maybe: hygiene clean salad, no: fridge}
          olive oil: {tier: 3, aliases: [cooking oil, vegetable oil], yes: liquid, probably: home clear yellow europe italy, maybe: green healthy salad onbread withfruit, no: fridge}
          margarine: {tier: 4, yes: yellow melt fridge onbread spread, probably: soft creamy baking, maybe: flavor, probably_not: wet bottle, no: liquid old}
          yeast: {tier: 4, yes: powder baking, probably: tiny white foodish cook, maybe: food bottle, probably_not: fromplant mouth fridge, no: liquid wet flavor}
          marmalade: {tier: 4, yes: sticky orange citrus sweet onbread withfruit spread, probably: home soft bitter fridge breakfast europe britain, maybe: liquid cooked flavor, probably_not: cook}
          molasses: {tier: 4, aliases: [treacle], yes: liquid sticky brown sweet baking, probably: black}
          pesto: {tier: 4, yes: green europe italy withnuts, probably: cook, probably_not: hot cooked}
          sauce: {tier: 4, yes: liquid anycolor cooked, probably: salty bottle, maybe: hot red brown, probably_not: fromanimal meat fridge}
          applesauce: {tier: 4, yes: yellow sweet spoon withfruit, probably: home soft healthy fridge breakfast snack, maybe: liquid cooked, probably_not: sticky cook flavor}
          lard: {tier: 4, yes: fromanimal white melt old cook fridge pork, probably: soft creamy baking, maybe: meat, probably_not: wet bottle spread, no: fromplant liquid}
          relish: {tier: 4, yes: green mixed, probably: sweet sour fridge onbread, maybe: liquid healthy, probably_not: red spicy}
      drinks:
        yes: manmade lift liquid wet drink
        probably: hold cold fridge bottle flows
        maybe: touch fromplant ofwater
        no: cook
        members:
          soft drinks:
            maybe: sweet
            members:
              water: {tier: 1, aliases: [drinking water], yes: touch home kitchen clear healthy ofwater flows, probably: lift water sea river daily clean, maybe: hold indoors outdoors bathroom beach cold blue disposable rain hygiene cook fridge bottle, probably_not: tiny pocket bread heavy big garden, no: manmade fromplant sweet}
              milk: {tier: 1, yes: home fromanimal white dairy healthy fridge, probably: farm creamy breakfast beef baking, maybe: daily baby cook, probably_not: manmade sweet ofwater, no: fromplant}
              orange juice: {tier: 2, yes: fromplant orange citrus sweet withfruit, probably: manmade bright healthy breakfast, maybe: sour juicy}
              juice: {tier: 2, aliases: [apple juice, fruit juice], yes: fromplant sweet withfruit, probably: manmade anycolor healthy, maybe: clear yellow kids juicy breakfast}
              lemonade: {tier: 2, yes: yellow summer citrus sweet sour withfruit, probably: fromplant, maybe: clear, probably_not: fizzy}
              soda: {tier: 2, aliases: [soft drink, pop], yes: sweet fizzy, probably: anycolor, maybe: clear brown fastfood caffeine, probably_not: fromplant, no: old}
              cola: {tier: 2, aliases: [Coca-Cola, coke], yes: brown sweet fizzy caffeine namerica usa, probably: black, maybe: fastfood, probably_not: fromplant, no: old}
              energy drink: {tier: 4, yes: modern sweet fizzy caffeine, probably: leisure sport, maybe: yellow, probably_not: fromplant, no: old}
              sparkling water: {tier: 4, aliases: [seltzer], yes: clear fizzy ofwater, probably: healthy, no: fromplant old sweet}
              milkshake: {tier: 2, aliases: [shake], yes: dairy sweet creamy, probably: fromanimal dessert namerica usa, maybe: shop melt frozen fastfood chocolate, probably_not: grocery bottle ofwater, no: old}
              smoothie: {tier: 3, yes: fromplant sweet healthy withfruit mixed, probably: bright modern creamy, maybe: dairy breakfast, probably_not: bottle ofwater, no: old}
              iced tea: {tier: 4, yes: fromplant brown summer, probably: sweet caffeine namerica usa, maybe: clear, no: old}
              eggnog: {tier: 4, yes: holiday christmas dairy sweet creamy egg, probably: white winter, maybe: fromanimal yellow alcohol, probably_not: ofwater}
              root beer: {tier: 4, yes: brown sweet fizzy namerica usa, probably_not: fromplant black, no: old}
              punch: {tier: 4, aliases: [fruit punch], yes: fromplant red holiday sweet withfruit mixed, probably: anycolor, maybe: clear yellow kids juicy alcohol, probably_not: healthy}
              tomato juice: {tier: 4, yes: fromplant red tomato withfruit, probably: salty healthy, maybe: juicy breakfast, probably_not: sweet}
              almond milk: {tier: 4, yes: fromplant white healthy fridge, probably: manmade creamy breakfast baking withnuts, maybe: cook, probably_not: home sweet ofwater}
              bubble tea: {tier: 4, aliases: [boba], yes: fromplant brown modern summer sweet asia, probably: dairy chewy caffeine namerica usa, maybe: clear, no: old}
          hot drinks:
            yes: hot
            probably: fromplant scent
            maybe: smell warm cooked
            probably_not: bottle
            no: cold fridge
            members:
              coffee: {tier: 1, yes: fromplant smell brown caffeine, probably: manmade home black daily bitter breakfast beans, maybe: office powder tropical}
              tea: {tier: 2, aliases: [green tea], yes: fromplant, probably: manmade home brown caffeine ofwater europe asia britain china leafy, maybe: plant clear daily leaves bitter healthy breakfast india dried, probably_not: green sweet}
              hot chocolate: {tier: 3, aliases: [cocoa, hot cocoa], yes: brown winter sweet chocolate, probably: dairy creamy, maybe: kids holiday christmas}
              cappuccino: {tier: 4, yes: brown dairy creamy caffeine europe italy, probably: breakfast, maybe: shop bitter beans, probably_not: grocery, no: old}
              espresso: {tier: 4, yes: fromplant smell brown breakfast caffeine europe italy spirit, probably: black daily bitter beans, maybe: office powder tropical, probably_not: home, no: old}
              latte: {tier: 4, yes: dairy creamy caffeine europe italy, probably: tall white breakfast, maybe: shop bitter beans, probably_not: grocery, no: old}
          alcoholic drinks:
            yes: alcohol bottle
            probably: fromplant
            maybe: smell fun night holiday
            probably_not: home danger ofwater
            members:
              beer: {tier: 2, aliases: [ale, lager], yes: cold fizzy, probably: yellow bitter, maybe: home clear brown flour europe}
              wine: {tier: 2, aliases: [red wine], yes: withfruit grapes, probably: red europe france, maybe: home cold purple pricey sweet fridge italy}
              champagne: {tier: 3, aliases: [sparkling wine], yes: pricey holiday fizzy europe france grapes, probably: clear yellow withfruit, probably_not: old}
              cider: {tier: 3, yes: withfruit, probably: yellow autumn sweet alcohol fizzy, maybe: brown europe britain}
              whiskey: {tier: 3, aliases: [whisky, bourbon, scotch], yes: brown spirit, probably: smell europe britain, maybe: clear pricey flour bitter namerica usa, no: cold fridge}
              vodka: {tier: 3, yes: clear spirit, probably: potato europe, maybe: cold flour bitter fridge}
              rum: {tier: 3, yes: tropical spirit, probably: brown sweet island, maybe: transport boats, no: cold fridge}
              tequila: {tier: 4, yes: tropical mexico spirit, probably: clear namerica, maybe: yellow, probably_not: cold, no: fridge}
              gin: {tier: 4, yes: clear europe britain spirit, probably: scent bitter, probably_not: cold, no: fridge}
              brandy: {tier: 4, aliases: [cognac], yes: brown europe france spirit, probably: pricey withfruit grapes, no: cold fridge}
              cocktail: {tier: 3, yes: anycolor mixed, probably: bright withfruit, maybe: shop summer sweet spirit, probably_not: grocery fridge bottle, no: old}
              sake: {tier: 4, yes: clear rice asia japan spirit, maybe: hot bitter fridge, probably_not: cold}
              martini: {tier: 4, yes: clear anycolor mixed, maybe: shop summer spirit, probably_not: grocery fridge bottle, no: old}
              margarita: {tier: 4, yes: anycolor citrus mexico mixed, probably: bright green salty sour withfruit namerica, maybe: shop summer sweet spirit, probably_not: grocery fridge bottle, no: old}
