# Model-labelled: a language model wrote these things and their answers.
# Shared questions are in _questions.yaml. An answer that is not stated means no.
title: The body
questions:
  organ: Is it an organ?
  senses: {text: "Do you see, hear, smell or taste with it?", cost: 1.1}
  back: Is it at the back of the body?
  trim: Do people cut or trim it?
  hurt: Does it come from being hurt or ill?
  belly: Is it in or on the belly?
  digits: Is it a finger or toe, or on one?
  nerves: Does it have to do with thinking or feeling?
possibilities:
  the body:
    yes: body part touch attached old
    probably: daily
    maybe: alive indoors outdoors
    probably_not: home
    members:
      outer parts:
        probably: soft
        maybe: hold lift pink
        probably_not: pocket brown
        members:
          head and face:
            yes: head
            members:
              head: {tier: 2, yes: round, probably: hard face hair head bone nerves, maybe: bread soft moves fur senses, no: pocket}
              face: {tier: 2, probably: head senses, maybe: bread round flat face moves eyes, probably_not: bone, no: pocket}
              eye: {tier: 1, aliases: [eyeball], yes: round opens pair gauge see eyes senses, probably: wet anycolor white, maybe: touch pocket shiny fragile moves organ, probably_not: tiny internal}
              ear: {tier: 2, yes: pair hearing senses, probably: bend curved holes, maybe: music organ, probably_not: leisure}
              nose: {tier: 1, yes: holes breathe senses, maybe: hard sharp bone organ, probably_not: smell internal}
              mouth: {tier: 2, yes: opens sound digest, probably: hollow wet foodish talk breathe senses, maybe: holes red moves internal}
              lip: {tier: 2, aliases: [lips], yes: pair, probably: red pink opens, maybe: wet moves mouth talk digest senses}
              tongue: {tier: 2, yes: bend wet pink mouth digest senses, probably: red foodish talk, maybe: long rough moves internal organ}
              tooth: {tier: 2, aliases: [teeth], yes: pocket hold hard white many mouth digest, probably: sharp cut, maybe: tiny shiny foodish internal bone, no: soft pink}
              gums: {tier: 4, yes: wet pink mouth, probably: support digest, maybe: internal}
              cheek: {tier: 3, yes: pair, probably: round, maybe: red, probably_not: daily bone}
              chin: {tier: 2, probably: hard round bone, maybe: soft hair digest, probably_not: daily}
              jaw: {tier: 3, yes: hard opens bone digest, probably: joint, maybe: moves internal, probably_not: soft}
              forehead: {tier: 3, probably: hard flat bone nerves, maybe: soft, probably_not: daily}
              eyebrow: {tier: 2, yes: pair hair eyes fur, probably: long curved brown, maybe: black moves trim, probably_not: alive daily, no: pink}
              eyelash: {tier: 3, yes: tiny pocket hold lift many hair eyes, probably: long curved black protect fur, probably_not: alive daily, no: pink}
              eyelid: {tier: 3, yes: opens pair cover eyes, probably: sleep protect, maybe: moves}
              nostril: {tier: 3, yes: hollow holes pair breathe, probably: round senses}
              hair: {tier: 2, yes: bend anycolor many hair fur trim, probably: long brown cover, maybe: bread black daily, probably_not: alive, no: pink}
              beard: {tier: 2, yes: men hair fur trim, probably: brown cover, maybe: soft rough black, probably_not: alive daily, no: pink}
              mustache: {tier: 2, aliases: [moustache], yes: men hair fur trim, probably: pocket long curved brown, maybe: black, probably_not: alive daily, no: pink}
              ponytail: {tier: 3, yes: bend long women hair back, probably: kids head fur, maybe: manmade, probably_not: alive daily, no: pink}
              scalp: {tier: 4, yes: hair cover, probably: hard fur bone, maybe: soft, probably_not: flat daily}
              earlobe: {tier: 4, yes: lift soft pair hearing, probably: bend round curved jewel, maybe: pocket music, probably_not: tiny hold leisure}
              pupil of the eye: {tier: 4, yes: tiny round black pair gauge see eyes senses, probably: wet moves, maybe: touch shiny fragile internal, probably_not: hold lift anycolor opens organ}
              braid: {tier: 4, yes: bend long women hair back, probably: layers rough strings kids head fur, maybe: manmade, probably_not: alive daily, no: pink}
              sideburns: {tier: 4, yes: pair men hair fur trim, probably: pocket long curved brown, maybe: black, probably_not: alive daily, no: pink}
          arms and hands:
            yes: pair hands
            probably: bone
            maybe: hard moves
            members:
              hand: {tier: 1, probably: bend opens, maybe: flat desk write joint, probably_not: senses}
              arm: {tier: 2, yes: bread long, probably: bend, maybe: torso joint, probably_not: hold heavy, no: pocket}
              finger: {tier: 2, yes: hold lift bend long many digits, probably: joint, maybe: pocket, probably_not: tiny, no: pair}
              thumb: {tier: 2, yes: hold lift bend digits, probably: joint, maybe: pocket long, probably_not: tiny}
              fingernail: {tier: 2, yes: pocket hold lift hard many trim digits, probably: flat, maybe: tiny sharp shiny clear, probably_not: alive daily bone, no: soft pair moves}
              elbow: {tier: 2, yes: bend bone joint, probably: hard sharp, maybe: soft}
              wrist: {tier: 2, yes: bend joint, probably: time, maybe: spin}
              shoulder: {tier: 2, yes: joint, probably: round support torso, maybe: bread bend hands, probably_not: hold, no: pocket}
              knuckle: {tier: 3, yes: pocket hold lift hard many bone joint digits, probably: bend round rough, probably_not: tiny soft, no: pair}
              palm of the hand: {tier: 4, yes: soft flat, probably: pink, probably_not: moves bone, no: hard}
              fist: {tier: 3, yes: hit, probably: hard round war guard, maybe: bend pair, probably_not: weapon daily}
              armpit: {tier: 3, probably: smell hair torso fur, maybe: hollow wet, probably_not: daily, no: hard moves bone}
              forearm: {tier: 4, yes: bread, probably: part attached, maybe: torso, probably_not: hold heavy, no: pocket moves}
          legs and feet:
            yes: pair onlegs
            probably: bone
            maybe: hard moves
            members:
              leg: {tier: 2, yes: bread long, probably: bend support, maybe: legs stand sport joint, probably_not: heavy leisure, no: pocket hold}
              foot: {tier: 2, aliases: [feet], yes: feet, probably: stand support, maybe: bread flat smell sport onlegs, probably_not: leisure, no: pocket}
              toe: {tier: 2, yes: hold lift many feet digits, probably: bend, maybe: pocket smell joint, probably_not: tiny pair, no: onlegs}
              knee: {tier: 2, yes: bend bone joint, probably: hard round, maybe: soft}
              ankle: {tier: 2, yes: bone joint, probably: hard bend feet, maybe: soft}
              heel: {tier: 3, yes: feet back, probably: hard round stand, maybe: rough, probably_not: moves onlegs}
              thigh: {tier: 3, yes: bread soft, maybe: long bone, probably_not: hold heavy, no: pocket hard}
              shin: {tier: 3, yes: hard bone, probably: long, maybe: bread, probably_not: hold soft moves, no: pocket}
              toenail: {tier: 3, yes: pocket hold lift hard many feet trim digits, probably: flat, maybe: tiny, probably_not: alive daily bone, no: soft pair moves onlegs}
              calf muscle: {tier: 4, yes: lift soft back, maybe: bread long bone, probably_not: hold, no: pocket hard}
              sole of the foot: {tier: 4, yes: flat feet, probably: hard stand, maybe: rough, probably_not: moves onlegs}
              kneecap: {tier: 4, yes: hard bend round bone joint, probably: internal, maybe: soft}
          trunk:
            yes: bread
            probably_not: hold heavy
            no: pocket
            members:
              neck: {tier: 2, yes: neck, probably: bend tube support, maybe: pocket hold round long moves head torso bone joint, no: bread heavy}
              chest: {tier: 3, yes: torso, probably: breathe, maybe: hard flat bone}
              breast: {tier: 4, yes: soft round pair women torso, probably: baby, maybe: pocket hold, no: bread heavy}
              back: {tier: 3, yes: torso back, probably: bend flat support bone, maybe: hard}
              belly: {tier: 3, aliases: [tummy, abdomen], yes: soft belly, probably: round torso digest, maybe: waist}
              belly button: {tier: 2, aliases: [navel], yes: pocket round belly, probably: holes torso, maybe: tiny hollow waist, probably_not: lift baby, no: bread heavy daily}
              hip: {tier: 3, yes: waist, probably: pair bone joint, maybe: hard bend curved}
              bottom: {tier: 3, aliases: [buttocks, butt], yes: soft round sit waist back, maybe: pair}
              skin: {tier: 2, yes: soft cover protect, probably: bread lift bend stretch anycolor organ, maybe: hold flat head fur senses, probably_not: tiny pocket big}
              waist: {tier: 3, yes: soft waist, probably: round belly, maybe: curved torso, probably_not: bone}
              torso: {tier: 4, yes: torso, probably: back belly, maybe: heavy hard bone, probably_not: lift flat breathe, no: hold}
      inner parts:
        yes: internal
        probably: alive medical soft wet red hygiene
        maybe: hold lift
        probably_not: touch pocket outdoors
        members:
          heart: {tier: 1, yes: red blood organ, probably: moves sound torso, maybe: hollow}
          brain: {tier: 1, yes: head organ nerves, probably: round rough pink grey smart, maybe: bread learn senses, probably_not: red, no: pocket}
          lung: {tier: 2, aliases: [lungs], yes: pair breathe organ, probably: hollow pink torso, maybe: bread stretch red moves, no: pocket}
          stomach: {tier: 2, yes: hollow digest organ belly, probably: stretch pink foodish holdliquid torso, maybe: round red sound}
          liver: {tier: 2, yes: organ belly, probably: brown torso digest blood, maybe: bread clean, probably_not: food foodish, no: pocket}
          kidney: {tier: 2, yes: pair organ, probably: curved waste torso belly, maybe: brown clean blood back}
          intestine: {tier: 3, aliases: [gut, bowel], yes: bread bend long tube hollow digest organ belly, probably: pink waste torso, maybe: round red foodish, probably_not: heavy, no: pocket}
          bladder: {tier: 3, yes: hollow holdliquid waste organ, probably: stretch round torso waist belly, maybe: red pink}
          appendix: {tier: 4, yes: pocket hold lift belly, probably: tube pink torso organ, maybe: round red digest, probably_not: tiny, no: daily}
          throat: {tier: 3, yes: tube hollow neck digest breathe, probably: pink, maybe: round sound talk head organ}
          muscle: {tier: 2, yes: stretch many, probably: bend sport, maybe: touch bread hard moves leisure torso hands onlegs organ, no: pocket}
          vein: {tier: 3, aliases: [blood vessel], yes: bend long tube hollow many blood, probably: blue holdliquid, maybe: round red hands}
          nerve: {tier: 3, yes: bend long many nerves, maybe: white electric senses, probably_not: red}
          cell: {tier: 3, yes: alive tiny pocket lift many science, probably: round, probably_not: hold red, no: touch}
          DNA: {tier: 3, aliases: [gene], yes: tiny pocket lift science, probably: long curved, maybe: alive many, probably_not: hold soft, no: touch wet red}
          blood: {tier: 2, yes: liquid wet red blood flows, probably: lift, maybe: alive touch sticky scary hurt, probably_not: tiny bread heavy big, no: soft}
          bones:
            yes: hard white bone
            maybe: alive touch
            probably_not: wet
            no: soft red
            members:
              bone: {tier: 2, yes: lift many, probably: touch hold long support, maybe: bread fragile, probably_not: death foranimals, no: pocket}
              skeleton: {tier: 2, yes: bread, probably: touch lift legs holiday halloween death support internal, maybe: big face scary science, probably_not: alive heavy, no: pocket hold}
              skull: {tier: 2, yes: lift round hollow protect head, probably: touch hold holes holiday halloween death, maybe: bread face scary, probably_not: alive, no: pocket}
              spine: {tier: 3, aliases: [backbone], yes: bread long support torso back, probably: bend curved, maybe: nerves, probably_not: heavy, no: pocket}
              rib: {tier: 3, aliases: [rib cage], yes: lift curved many torso, probably: hold long protect, maybe: bread breathe, no: pocket}
              pelvis: {tier: 4, yes: lift curved waist, probably: hold support protect, maybe: bread, no: pocket}
              collarbone: {tier: 4, yes: lift torso, probably: hold long protect neck, maybe: bread breathe, no: pocket}
          tonsil: {tier: 4, yes: pair neck digest, probably: round pink mouth, maybe: talk organ, probably_not: daily}
          tendon: {tier: 4, yes: stretch many, probably: bend long white sport fasten, maybe: touch bread hard leisure torso hands onlegs, probably_not: red moves, no: pocket}
          womb: {tier: 4, aliases: [uterus], yes: hollow baby women organ, probably: stretch round torso waist belly, maybe: red pink}
          pancreas: {tier: 4, yes: organ belly, probably: long torso digest, maybe: pocket, probably_not: hold blood}
          eardrum: {tier: 4, yes: tiny pocket lift bend pair head hearing senses nerves, probably: round flat fragile, maybe: white electric, probably_not: hold red}
          artery: {tier: 4, yes: bend long tube hollow red many blood, probably: holdliquid, maybe: round hands}
          spleen: {tier: 4, yes: blood organ, probably: curved torso belly, maybe: brown clean back}
      marks and fluids:
        yes: tiny
        maybe: body part attached
        probably_not: pocket hold lift daily
        no: alive
        members:
          tear: {tier: 3, aliases: [teardrop], yes: liquid clear wet head eyes salty ofwater, probably: flows, maybe: internal}
          sweat: {tier: 3, yes: liquid wet salty, probably: clear smell summer sport ofwater, maybe: leisure flows}
          saliva: {tier: 3, aliases: [spit], yes: liquid wet mouth, probably: clear daily head digest ofwater, maybe: sticky internal}
          freckle: {tier: 3, yes: flat brown spots many, probably: body round head}
          wrinkle: {tier: 3, probably: body long many head elderly, maybe: tiny rough}
          pimple: {tier: 3, aliases: [zit], yes: round red, probably: rough head pest, maybe: hurt}
          scar: {tier: 3, yes: hurt, probably: fixed long flat, maybe: medical rough pink hygiene, probably_not: tiny}
          bruise: {tier: 3, yes: purple hurt, probably: flat blue, maybe: medical round black disposable hygiene, probably_not: tiny}
          wound: {tier: 4, yes: medical red hygiene blood hurt, probably: rough, maybe: wet, probably_not: tiny}
          tattoo: {tier: 3, yes: manmade pictures pretty, probably: fixed flat anycolor black art, maybe: wear shop words hands, probably_not: withpaper, no: tiny}
          fingerprint: {tier: 3, yes: flat hands digits, probably: round law, maybe: tiny stripes guard}
          poop: {tier: 2, aliases: [poo, dung, manure], yes: lift smell brown waste, probably: bathroom fromanimal soft, maybe: pocket hold farm wet disposable internal digest, probably_not: part attached, no: body tiny}
          mucus: {tier: 4, aliases: [snot], yes: liquid sticky wet, probably: green daily head breathe ofwater hurt, maybe: internal, probably_not: clear}
          urine: {tier: 4, aliases: [pee], yes: liquid wet smell yellow waste salty, probably: bathroom clear ofwater, maybe: flows}
          scab: {tier: 4, yes: medical red hygiene blood hurt, probably: hard rough brown cover, probably_not: tiny}
          blister: {tier: 4, yes: round hurt, probably: clear rough wet feet pest, probably_not: red}
          wart: {tier: 4, yes: round, probably: hard rough hands pest, maybe: brown hurt, probably_not: head}
          dimple: {tier: 4, probably: body round many head cute, maybe: tiny rough}
          fart: {tier: 3, yes: gas smell sound waste, maybe: farm wet loud disposable internal digest, probably_not: part attached, no: touch tiny pocket hold lift}
          booger: {tier: 3, yes: pocket hold lift sticky wet, probably: green daily head breathe hurt, maybe: internal}
          vomit: {tier: 4, yes: lift liquid wet smell waste hurt, probably: bathroom fromanimal soft yellow mouth, maybe: pocket hold farm disposable internal digest, probably_not: part attached, no: body tiny}
      parts of animals:
        yes: fromanimal
        probably: outdoors
        maybe: body
        probably_not: alive animal creature indoors
        no: home daily
        members:
          feather: {tier: 2, yes: hold lift soft bend, probably: pocket long flat anycolor many feathers, maybe: white pretty bird, probably_not: fly desk write}
          wing: {tier: 2, yes: lift pair, probably: hold flat fly feathers, maybe: bread sky soft brown wings moves bird bone}
          tail: {tier: 2, yes: lift bend back, probably: hold soft long tail fur, maybe: bread brown moves bone}
          paw: {tier: 3, yes: hold lift feet, probably: soft fur claws, maybe: pocket brown pair moves stand cute, probably_not: bone}
          claw: {tier: 2, aliases: [talon], yes: pocket hold lift hard curved sharp, probably: many danger feet digits, maybe: brown cut claws bone, probably_not: tiny}
          hoof: {tier: 3, yes: hold lift hard feet, probably: farm, maybe: pocket round black pair stand hooves}
          beak: {tier: 2, yes: pocket hold lift hard sharp opens head, probably: digest, maybe: orange yellow bird, probably_not: tiny}
          antler: {tier: 3, aliases: [animal horn], yes: bread lift hard sharp pair head, probably: hold forest curved brown bone, maybe: danger horns, probably_not: heavy}
          tusk: {tier: 3, yes: lift hard sharp white pair head, probably: long curved danger mouth bone africa, maybe: hold bread horns, probably_not: heavy}
          fin: {tier: 3, yes: hold lift water flat wet, probably: sea swim, maybe: pocket sharp grey tail moves fish}
          whisker: {tier: 3, yes: pocket hold lift bend long many hair head, probably: fur senses, maybe: white, probably_not: tiny}
          tentacle: {tier: 4, yes: bread lift water sea soft bend long wet, probably: many, maybe: hold moves, probably_not: heavy}
          mane: {tier: 4, yes: lift bend hair, probably: hold soft head neck fur, maybe: bread brown, probably_not: long moves}
          fang: {tier: 4, yes: pocket hold lift hard sharp white pair mouth head, probably: long danger scary bone, maybe: curved poison, probably_not: tiny}
          fish scale: {tier: 4, yes: tiny pocket hold lift water flat shiny wet many scales, probably: sea hard cover, maybe: sharp grey fish}
          elephant's trunk: {tier: 4, yes: bread bend grey nose breathe, probably: heavy soft long tube moves head africa, maybe: big round brown, probably_not: lift}
          udder: {tier: 4, yes: bread farm pink, probably: soft holdliquid, maybe: hold brown, probably_not: lift heavy moves}
          eggshell: {tier: 4, yes: pocket hold lift hard fragile white shell, probably: kitchen farm hollow cover waste, maybe: round, probably_not: tiny}
          snout: {tier: 4, yes: pocket hold lift opens head mammal breathe, probably: soft digest, maybe: orange yellow, probably_not: tiny}
          gill: {tier: 4, yes: hold lift water flat wet breathe, probably: sea swim, maybe: pocket sharp grey tail moves fish}
