# Model-labelled: a language model wrote these things and their answers.
# Shared questions are in _questions.yaml. An answer that is not stated means no.
title: Sports and pastimes
questions:
  bat: Is it played with a bat, racket or stick?
  ice: Is it done on ice?
  alone: {text: "Can you do it on your own?", cost: 1.3}
  goal: Do you score goals in it?
  aim: Do you aim at a target?
  onboard: Do you stand on a board for it?
  tackle: Do you grab or tackle other people in it?
  calm: {text: "Is it calm and relaxing?", cost: 1.3}
possibilities:
  activities:
    yes: activity
    probably: fun
    maybe: manmade old
    probably_not: leisure
    members:
      sports:
        yes: leisure sport
        probably: manmade
        probably_not: toy
        members:
          ball games:
            yes: ball
            probably: outdoors
            maybe: indoors
            probably_not: old
            members:
              soccer: {tier: 1, aliases: [association football], yes: outdoors kick net team goal, probably: school park feet europe, maybe: fast, probably_not: indoors}
              American football: {tier: 2, aliases: [football], yes: outdoors throw team namerica usa tackle, probably: school danger men, maybe: kick goal, probably_not: indoors}
              rugby: {tier: 3, yes: outdoors team tackle, probably: danger men throw kick europe britain, maybe: oceania, probably_not: indoors}
              basketball: {tier: 1, yes: throw team jump, probably: indoors school net namerica usa, maybe: outdoors park orange goal aim}
              baseball: {tier: 2, yes: outdoors hit throw team namerica usa bat, probably: park summer, maybe: school, probably_not: indoors}
              "cricket (the sport)": {tier: 3, yes: outdoors hit throw team europe britain bat, probably: summer asia india, maybe: slow, probably_not: indoors}
              volleyball: {tier: 2, yes: hit net team, probably: school beach jump, maybe: summer}
              handball: {tier: 4, yes: indoors throw team goal, probably: net europe, probably_not: outdoors}
              tennis: {tier: 2, yes: hit net bat, probably: summer, maybe: park fast}
              table tennis: {tier: 3, aliases: [ping pong], yes: indoors hit net board bat, probably: fast asia china, probably_not: outdoors}
              badminton: {tier: 3, yes: hit net bat, probably: indoors fast, maybe: outdoors garden ball asia}
              "squash (the sport)": {tier: 4, yes: indoors hit bat, probably: wall fast, no: outdoors}
              golf: {tier: 2, yes: outdoors hit bat aim, probably: slow pricey alone calm, maybe: holes green, no: indoors}
              bowling: {tier: 3, yes: indoors aim, probably: spin throw alone, maybe: sound loud, no: outdoors}
              billiards: {tier: 3, aliases: [snooker, "pool (the game)"], yes: indoors hit board bat aim, probably: calm, maybe: green, no: outdoors}
              field hockey: {tier: 4, yes: outdoors net team bat goal, probably: school hit}
              dodgeball: {tier: 4, yes: school throw team aim, probably: indoors kids}
              water polo: {tier: 4, yes: water throw net team swim goal, probably: wet}
              softball: {tier: 4, yes: outdoors hit throw team bat, probably: park women summer, maybe: school namerica usa, probably_not: indoors}
              croquet: {tier: 4, yes: outdoors garden hit bat aim, probably: slow europe britain calm, maybe: green, probably_not: alone, no: indoors}
          winter sports:
            yes: winter
            probably: outdoors cold fast
            probably_not: indoors
            members:
              ice hockey: {tier: 2, aliases: [hockey], yes: hit net team bat ice goal, probably: indoors danger namerica, maybe: outdoors ball tackle, probably_not: old}
              skiing: {tier: 2, yes: mountain alone, probably: danger pricey travel, maybe: transport feet race}
              snowboarding: {tier: 3, yes: mountain modern alone onboard, probably: danger jump, no: old}
              ice skating: {tier: 3, aliases: [figure skating], yes: ice alone, probably: indoors spin, maybe: outdoors music feet performs}
              curling: {tier: 4, yes: indoors team ice aim, probably: slow, maybe: throw, probably_not: outdoors, no: fast}
              sledding: {tier: 4, yes: kids alone, probably: sit, maybe: mountain race, probably_not: danger leisure sport}
          water sports:
            yes: water alone
            probably: outdoors wet summer
            probably_not: indoors
            members:
              swimming: {tier: 2, yes: old swim, probably: race, maybe: manmade indoors sea beach}
              diving: {tier: 3, probably: sea danger swim, maybe: jump, probably_not: old}
              surfing: {tier: 3, yes: sea beach onboard, probably: danger, maybe: swim}
              sailing: {tier: 3, yes: sea old transport boats, probably: pricey calm, maybe: travel race}
              rowing: {tier: 3, yes: river old transport boats, probably: race, maybe: team}
              fishing: {tier: 2, yes: old calm, probably: river slow, maybe: manmade water sea wet leisure transport sport boats net}
              kayaking: {tier: 4, aliases: [canoeing], yes: river old transport boats, probably: calm, maybe: danger, probably_not: race team}
          other sports:
            maybe: indoors outdoors
            members:
              running: {tier: 2, aliases: [jogging], yes: outdoors fast old race alone, probably: street park feet, maybe: manmade fun}
              hiking: {tier: 3, aliases: [walking], yes: outdoors old alone, probably: forest mountain slow feet calm, maybe: manmade travel, no: indoors}
              cycling: {tier: 3, aliases: [biking], yes: outdoors alone, probably: street wheels fast transport road race, maybe: ride, no: indoors old}
              skateboarding: {tier: 3, yes: outdoors modern alone onboard, probably: street park wheels danger jump, no: old}
              motor racing: {tier: 3, yes: outdoors fast sound loud danger transport cars race, probably: machine wheels moving engine pricey, probably_not: electric, no: indoors old}
              horse riding: {tier: 3, yes: outdoors old foranimals, probably: farm fast ride race jump alone, probably_not: indoors}
              rock climbing: {tier: 3, aliases: [climbing], yes: mountain danger, probably: outdoors strings scary alone}
              skydiving: {tier: 4, yes: outdoors sky fast danger scary jump, probably: fly pricey alone, no: indoors old}
              gymnastics: {tier: 3, yes: indoors jump alone, probably: school spin women performs, no: outdoors}
              weightlifting: {tier: 3, yes: indoors alone, probably: heavy men, maybe: fun, no: outdoors}
              yoga: {tier: 3, yes: indoors old alone calm, probably: floor stretch slow asia india, maybe: leisure sport, probably_not: outdoors}
              boxing: {tier: 3, yes: indoors danger war guard hit, probably: men hands, no: outdoors}
              wrestling: {tier: 3, yes: indoors old war guard tackle, probably: danger men, no: outdoors}
              karate: {tier: 3, yes: indoors old war guard kick asia japan, probably: hit uniform, maybe: danger tackle, probably_not: outdoors}
              fencing: {tier: 4, yes: indoors old war guard, probably: sharp white blade uniform europe, no: outdoors}
              archery: {tier: 3, yes: old shoot alone aim, probably: outdoors calm, maybe: danger war guard}
              darts: {tier: 3, yes: indoors throw aim, probably: wall leisure sport europe britain alone, maybe: sharp, no: outdoors}
              judo: {tier: 4, yes: indoors old war guard throw asia japan tackle, probably: uniform, maybe: danger, probably_not: outdoors}
              sumo: {tier: 4, yes: indoors old war guard asia japan tackle, probably: heavy danger men, no: outdoors}
              marathon: {tier: 4, yes: outdoors street fast old race alone, probably: long feet crowd, maybe: fun}
              high jump: {tier: 4, yes: outdoors old jump alone, probably: feet, maybe: fast fun}
              hunting: {tier: 4, yes: outdoors forest old foranimals shoot alone aim, probably: danger death guard armed calm}
      pastimes:
        yes: old
        probably: indoors leisure alone
        probably_not: outdoors
        members:
          dancing: {tier: 3, aliases: [dance], yes: music, probably: holiday feet performs, maybe: spin art sport alone}
          ballet: {tier: 3, yes: music performs, probably: spin women show art jump, maybe: pink sport}
          singing: {tier: 3, yes: sound music sing, probably: performs, maybe: art}
          reading: {tier: 3, yes: desk read calm, probably: home school learn, maybe: daily, probably_not: leisure}
          drawing: {tier: 3, yes: desk write art calm, probably: home school makes}
          cooking: {tier: 3, yes: kitchen foodish cook withfood, probably: home daily makes, maybe: fun, probably_not: leisure}
          knitting: {tier: 3, yes: textile sew calm, probably: home women art makes, probably_not: leisure}
          gardening: {tier: 4, yes: outdoors garden calm, probably: dig spring, probably_not: leisure, no: indoors}
          camping: {tier: 3, yes: outdoors camp, probably: forest summer travel sleep calm, maybe: transport alone, no: indoors}
          shopping: {tier: 4, yes: money, probably: pay, maybe: street, probably_not: leisure}
          sleep: {tier: 3, aliases: [sleeping], yes: home bedroom daily night sleep alone calm, maybe: fun, probably_not: leisure, no: manmade}
          hide-and-seek: {tier: 4, yes: toy kids, probably: garden school park, maybe: outdoors, no: alone}
          music: {tier: 3, aliases: [song], yes: manmade sound music, probably: daily art, maybe: activity home loud sing calm}
          movie: {tier: 3, aliases: [film], yes: manmade show, probably: home living screen pictures electric sound, maybe: shop modern art, probably_not: activity, no: old}
          photography: {tier: 4, yes: camera art calm, probably: outdoors makes, probably_not: home gauge, no: old}
      occasions:
        yes: old holiday
        probably: indoors crowd
        maybe: activity
        probably_not: outdoors
        members:
          Christmas: {tier: 2, yes: winter christmas, probably: home religion, maybe: kids}
          Halloween: {tier: 3, yes: night halloween autumn, probably: outdoors scary kids uniform namerica usa, maybe: indoors orange}
          Easter: {tier: 4, yes: religion spring, maybe: outdoors kids}
          Thanksgiving: {tier: 4, yes: foodish autumn withfood namerica usa, probably: home}
          birthday: {tier: 3, aliases: [birthday party, party], probably: activity home sound loud kids, maybe: foodish leisure music withfood}
          wedding: {tier: 3, yes: formal, probably: white pricey religion leisure music, maybe: outdoors}
          funeral: {tier: 4, yes: death, probably: black religion formal, maybe: outdoors, no: fun holiday leisure}
          parade: {tier: 4, yes: outdoors street sound loud leisure music crowd, probably: bright performs, no: indoors}
          concert: {tier: 4, yes: sound loud leisure music crowd performs, probably: show pay, maybe: outdoors night, probably_not: holiday}
          picnic: {tier: 4, yes: activity outdoors park summer foodish withfood, probably: calm, probably_not: holiday, no: indoors crowd}
