# Model-labelled: a language model wrote these things and their answers.
# Shared questions are in _questions.yaml. An answer that is not stated means no.
title: Clothes and accessories
questions:
  pockets: Does it have pockets?
  collar: Does it have a collar or a hood?
  brim: Does it have a brim or a peak?
  fulllength: Does it cover most of your body?
  heel: Does it have a high heel?
  ankle: Does it cover your ankles?
  tied: Do you tie it?
possibilities:
  things to wear:
    yes: manmade wear touch lift shop
    probably: hold home indoors bedroom anycolor old
    maybe: bread outdoors cover
    members:
      garments:
        yes: clothing cloth soft bend folds
        probably: cover
        maybe: flat daily warm
        probably_not: hard
        members:
          tops:
            yes: torso sleeves
            probably: bread
            members:
              shirt: {tier: 1, aliases: [dress shirt], yes: home daily, probably: zip collar, maybe: bread men formal pockets}
              T-shirt: {tier: 2, aliases: [tee], yes: home daily, probably: summer, maybe: stretch words pictures modern, probably_not: old warm}
              blouse: {tier: 3, yes: women, probably: zip formal, maybe: collar, probably_not: warm}
              polo shirt: {tier: 4, yes: home, probably: summer sport zip collar, maybe: men, probably_not: daily formal pockets, no: old}
              tank top: {tier: 4, aliases: [undershirt, camisole], yes: summer, probably: strap, maybe: white underwear, probably_not: old, no: warm sleeves}
              sweater: {tier: 2, aliases: [jumper, pullover], yes: wool winter warm, probably: stretch}
              cardigan: {tier: 3, yes: wool opens winter warm zip, probably: stretch, maybe: pockets collar}
              turtleneck: {tier: 4, yes: wool winter warm neck collar, probably: stretch, probably_not: old}
              hoodie: {tier: 2, aliases: [sweatshirt], yes: modern warm pockets collar, probably: strings, maybe: winter head zip, no: old}
              jersey: {tier: 4, aliases: [sports shirt], yes: words sport team, probably: bright, maybe: home, probably_not: daily old warm}
              vest: {tier: 3, aliases: [waistcoat], yes: zip, probably: opens men formal pockets, maybe: home, probably_not: daily, no: sleeves}
              jacket: {tier: 2, yes: bread home warm zip pockets collar, probably: outdoors opens, maybe: indoors leather winter waist, probably_not: heavy long fulllength}
              coat: {tier: 2, aliases: [overcoat, parka], yes: bread home outdoors winter warm zip pockets collar, probably: wool long opens fulllength, maybe: hold indoors waist, probably_not: heavy}
              raincoat: {tier: 3, aliases: [anorak], yes: bread home outdoors rain zip pockets collar, probably: opens protect, maybe: hold indoors plastic long wet yellow fulllength, probably_not: heavy daily old winter}
              fur coat: {tier: 4, yes: bread outdoors fromanimal women pricey winter warm zip fur pockets collar, probably: brown opens formal, maybe: hold indoors wool long fulllength, probably_not: heavy home daily}
              lab coat: {tier: 4, yes: bread indoors white work science zip pockets collar, probably: medical opens protect, maybe: hold long fulllength, probably_not: heavy, no: home outdoors bedroom anycolor daily old warm}
              blazer: {tier: 4, aliases: [suit jacket], yes: bread zip formal pockets collar, probably: opens men work, maybe: hold office, probably_not: heavy old}
              poncho: {tier: 4, probably: outdoors rain warm namerica mexico, maybe: wool collar, probably_not: home, no: daily sleeves}
              cape: {tier: 3, aliases: [cloak], yes: bread neck, probably: past fulllength, maybe: hold long black holiday halloween show magic tied, probably_not: heavy home, no: daily sleeves}
              shawl: {tier: 4, yes: women warm, probably: wool neck, maybe: home elderly, probably_not: daily, no: sleeves}
              apron: {tier: 3, yes: cook protect tied, probably: kitchen strings waist pockets, maybe: work, probably_not: daily, no: bedroom warm sleeves}
              bib: {tier: 4, yes: hold kids baby dine protect neck, probably: kitchen tied, maybe: pocket, probably_not: home bedroom daily, no: bread warm sleeves}
              life jacket: {tier: 4, aliases: [life vest, lifejacket], yes: bread outdoors water orange protect emergency boats, probably: inflate bright strap swim, maybe: clothing hold, probably_not: heavy indoors folds anycolor, no: home bedroom daily old warm sleeves}
              bulletproof vest: {tier: 4, yes: bread work modern war law protect, probably: heavy hard black, maybe: hold, probably_not: shop soft folds, no: home bedroom anycolor daily old warm sleeves}
          bottoms:
            yes: waist onlegs
            probably: zip pockets
            members:
              pants: {tier: 1, aliases: [trousers], yes: home daily ankle, probably: bread, maybe: long formal}
              jeans: {tier: 2, yes: home blue zip pockets ankle, probably: bread daily, maybe: long namerica usa, probably_not: anycolor, no: old}
              shorts: {tier: 2, yes: summer, probably: beach, maybe: sport zip, probably_not: bread old, no: warm}
              skirt: {tier: 2, yes: women, probably: bread, maybe: zip formal, probably_not: warm pockets}
              kilt: {tier: 4, yes: men europe britain, probably: wool stripes formal, maybe: zip, probably_not: warm pockets, no: home daily}
              tutu: {tier: 4, yes: pink women, probably: round kids show music, maybe: formal, probably_not: home anycolor warm, no: daily zip pockets}
              leggings: {tier: 3, aliases: [yoga pants], yes: stretch women ankle, probably: black sport, maybe: long, probably_not: old, no: zip pockets}
              sweatpants: {tier: 4, aliases: [joggers], yes: stretch modern ankle, probably: grey strings sport warm, no: old zip}
          whole outfits:
            yes: bread torso fulllength
            probably: onlegs sleeves
            probably_not: heavy
            members:
              dress: {tier: 2, aliases: [gown], yes: women, probably: formal, maybe: pretty waist sleeves zip, probably_not: warm ankle}
              wedding dress: {tier: 4, yes: white women pricey married formal, probably: holiday, maybe: pretty waist sleeves zip, probably_not: home warm, no: anycolor daily}
              suit: {tier: 2, yes: zip formal pockets collar, probably: black men work pricey, maybe: office anycolor old waist}
              tuxedo: {tier: 4, yes: black men zip formal pockets collar, probably: pricey holiday married, probably_not: home work, no: anycolor daily old}
              uniform: {tier: 3, yes: work, probably: zip pockets collar, maybe: home school war law waist formal team}
              overalls: {tier: 4, aliases: [dungarees, coveralls], yes: pockets, probably: farm blue strap work zip, maybe: build sleeves, probably_not: home daily, no: old}
              pajamas: {tier: 2, aliases: [pyjamas], yes: indoors bedroom night sleep, probably: daily warm, maybe: pair waist zip, probably_not: old, no: outdoors}
              nightgown: {tier: 4, aliases: [nightie], yes: indoors bedroom women old night sleep, probably: warm, maybe: onlegs, probably_not: zip, no: outdoors}
              bathrobe: {tier: 3, aliases: [robe, dressing gown], yes: indoors bathroom warm tied, probably: opens pockets, maybe: waist fur collar, no: outdoors}
              kimono: {tier: 4, yes: asia japan tied, probably: bright women pretty formal, no: home daily}
              sari: {tier: 4, yes: long women asia india, probably: bright pretty, no: home daily sleeves}
              toga: {tier: 4, yes: white past europe italy, probably_not: shop, no: home bedroom anycolor daily sleeves}
              costume: {tier: 3, aliases: [fancy dress], yes: fun halloween, probably: bright kids holiday show, maybe: home waist, no: daily}
              swimsuit: {tier: 3, aliases: [bathing suit, swimming trunks], yes: hold water beach stretch summer swim, probably: outdoors wet useswater sport waist, maybe: pocket torso onlegs, probably_not: daily fulllength, no: bread heavy old warm sleeves}
              bikini: {tier: 3, yes: hold water beach stretch women modern summer swim, probably: outdoors wet strap pair useswater, maybe: pocket waist, probably_not: daily sport, no: bread heavy old warm onlegs sleeves fulllength}
              wetsuit: {tier: 4, yes: outdoors water sea rubber stretch wet black modern sport zip swim, probably: soft warm, probably_not: indoors cloth anycolor, no: home bedroom daily old}
              leotard: {tier: 4, yes: hold stretch women sport, probably: show, maybe: pocket fulllength, probably_not: home onlegs, no: bread heavy daily old warm}
              space suit: {tier: 4, yes: space white work pricey modern protect head, probably: heavy science breathe, maybe: big inside, probably_not: lift folds, no: hold home bedroom shop anycolor daily old}
              suit of armor: {tier: 3, aliases: [armor, chain mail], yes: heavy metal hard grey past war protect, probably: shiny head, maybe: clothing big floor royal, probably_not: lift shop, no: hold home bedroom cloth soft bend folds flat anycolor daily warm}
              tunic: {tier: 4, aliases: [smock], yes: past, maybe: white fulllength, probably_not: shop, no: home bedroom daily}
              scrubs: {tier: 4, yes: medical work, probably: blue pockets, maybe: team, probably_not: school zip collar, no: home old}
          underclothes:
            yes: hold daily underwear
            probably: stretch
            maybe: pocket
            probably_not: warm
            no: bread
            members:
              underwear: {tier: 2, aliases: [underpants, panties, boxers, briefs], yes: home waist, maybe: pair onlegs}
              bra: {tier: 2, yes: strap women support torso, maybe: daily zip, probably_not: flat, no: old}
              corset: {tier: 4, yes: strings women support torso waist tied, probably: hold past, maybe: bread hard, probably_not: stretch, no: pocket home daily}
              petticoat: {tier: 4, aliases: [slip], yes: women waist onlegs, probably: hold white past, maybe: bread, probably_not: home stretch, no: pocket daily}
              sock: {tier: 1, yes: home pair feet ankle, probably: warm, maybe: wool round tube hollow smell white underwear}
              tights: {tier: 3, aliases: [stockings, pantyhose, stocking], yes: women onlegs ankle, probably: long clear feet, maybe: fragile black pair daily waist underwear}
          small garments:
            yes: hold
            maybe: pocket
            probably_not: daily
            no: bread
            members:
              scarf: {tier: 2, yes: long winter warm neck, probably: hold outdoors wool tied, maybe: bread torso, no: pocket}
              tie: {tier: 2, aliases: [necktie], yes: long men neck formal tied, probably: work, maybe: office stripes old pretty torso, no: cover warm}
              bow tie: {tier: 4, yes: pocket men neck formal tied, probably: black, maybe: home pretty, probably_not: tiny old, no: cover warm}
              glove: {tier: 2, yes: pair warm hands, probably: outdoors winter protect, maybe: leather wool hollow}
              mitten: {tier: 3, yes: wool pair winter warm hands, probably: outdoors kids, maybe: hollow protect}
              rubber glove: {tier: 3, yes: rubber stretch pair clean hands, probably: kitchen medical soft disposable useswater protect, maybe: clothing hollow, probably_not: outdoors, no: bedroom cloth old warm}
              belt: {tier: 2, yes: leather long fasten waist, probably: strap daily, maybe: clothing metal cloth soft folds round ring holes shiny brown black support, no: cover warm}
              suspenders: {tier: 4, yes: stretch long strap fasten support torso, probably: men, maybe: pair, probably_not: home old, no: cover warm}
              sash: {tier: 4, yes: long pretty torso, probably: words formal, maybe: waist, no: home cover warm}
              bandana: {tier: 4, aliases: [headscarf], yes: square head tied, probably: pocket neck, maybe: home, no: warm}
              handkerchief: {tier: 3, aliases: [hankie], yes: pocket square carry, probably: white clean breathe, maybe: past, probably_not: wear clothing tiny, no: cover warm}
              veil: {tier: 4, yes: women married head, probably: clear white, maybe: religion, probably_not: home, no: warm}
              blindfold: {tier: 4, aliases: [eye mask], yes: head eyes, probably: black tied, maybe: sleep, probably_not: clothing home, no: warm}
              eye patch: {tier: 4, aliases: [eyepatch], yes: pocket head eyes, probably: medical round black strap, probably_not: clothing tiny tied, no: home warm}
              hairnet: {tier: 4, yes: holes hair head net, probably: pocket kitchen stretch work, probably_not: home, no: warm}
      footwear:
        yes: pair feet
        probably: clothing outdoors floor leather bend stand cover protect
        maybe: indoors cloth rubber hard soft hollow
        probably_not: bread
        members:
          shoe: {tier: 1, yes: home daily, probably: strings tied, maybe: smell formal}
          sneaker: {tier: 2, aliases: [trainers, running shoe, tennis shoe], yes: strings sport tied, probably: cloth rubber daily, maybe: leather smell white modern, probably_not: ankle, no: old}
          boot: {tier: 2, yes: ankle, probably: winter warm, maybe: bread brown strings daily work heel tied}
          rain boot: {tier: 4, aliases: [wellington, galoshes], yes: rubber rain ankle, probably: garden wet, maybe: bread work winter, probably_not: brown daily warm, no: cloth leather old}
          cowboy boot: {tier: 4, yes: leather brown namerica usa heel ankle, probably: farm warm, maybe: bread work, probably_not: home daily winter}
          sandal: {tier: 2, yes: summer, probably: beach flat strap, maybe: holes, probably_not: cover protect}
          flip-flop: {tier: 3, yes: beach rubber summer, probably: soft flat strap modern, maybe: plastic holes, probably_not: cover protect, no: cloth leather old}
          slipper: {tier: 2, yes: indoors bedroom soft warm, probably: cloth night, maybe: daily fur, probably_not: leather hard, no: outdoors}
          high heel: {tier: 3, aliases: [stiletto], yes: hard women formal heel, maybe: sharp shiny pricey old, probably_not: soft bend protect}
          clog: {tier: 4, yes: wood europe, probably: hard past, no: home cloth rubber leather soft bend}
          loafer: {tier: 4, aliases: [moccasin], yes: leather, probably: flat brown men, maybe: formal}
          cleats: {tier: 4, aliases: [soccer boots], yes: spiky strings sport tied, probably: ball kick team, probably_not: home, no: old}
      headwear:
        yes: head
        probably: clothing outdoors cloth soft bend round cover
        maybe: indoors overhead hollow
        members:
          hat: {tier: 1, yes: home, probably: brim, maybe: protect warm}
          baseball cap: {tier: 2, aliases: ["cap (the hat)"], yes: brim, probably: sport, maybe: words men summer namerica usa, probably_not: old}
          beanie: {tier: 3, aliases: [woolly hat], yes: hold wool stretch folds winter warm, maybe: pocket, no: bread}
          cowboy hat: {tier: 3, yes: bread namerica usa brim, probably: farm brown men, maybe: leather, probably_not: heavy home anycolor old}
          top hat: {tier: 3, yes: tube black men past formal brim, probably: tall, maybe: hard magic, probably_not: soft old, no: home anycolor}
          sombrero: {tier: 4, yes: bread mexico brim, probably: bright summer namerica, maybe: hold fromplant bend, probably_not: heavy cloth, no: home soft}
          sun hat: {tier: 4, aliases: [straw hat], yes: beach summer brim, probably: women protect, maybe: cloth fromplant soft bend yellow}
          beret: {tier: 4, yes: hold flat europe france, probably: wool, maybe: pocket black art, probably_not: home, no: bread}
          fedora: {tier: 4, aliases: [bowler hat], yes: men brim, probably: formal, maybe: brown black past, probably_not: home old}
          bonnet: {tier: 4, yes: past tied, probably: baby women brim, no: home}
          turban: {tier: 4, yes: folds men tied, probably: religion asia india, no: home}
          helmet: {tier: 2, aliases: [hard hat], yes: hard round hollow protect, probably: bread plastic strap, maybe: clothing home garage metal shiny work war sport, probably_not: heavy bedroom, no: cloth soft bend}
          crown: {tier: 2, yes: metal hard ring shiny yellow pricey royal jewel, probably: indoors sharp pretty formal, probably_not: clothing outdoors shop cover, no: home bedroom cloth soft bend anycolor}
          mask: {tier: 3, yes: halloween cover, probably: indoors plastic hard holes face fun holiday, maybe: clothing toy home outdoors cloth soft bend strap scary show eyes, no: round}
          gas mask: {tier: 4, yes: rubber strap war cover protect breathe, probably: black emergency, maybe: hard bend scary, probably_not: clothing anycolor, no: home bedroom cloth soft round old}
          wig: {tier: 3, yes: soft hair fur, probably: indoors groom, maybe: cloth bend round show, probably_not: clothing home}
          headband: {tier: 4, yes: hold hair, probably: indoors stretch ring women fasten, maybe: clothing pocket sport, no: bread cover}
          earmuffs: {tier: 4, yes: soft winter warm hearing fur, maybe: clothing home pair, probably_not: old}
          hair tie: {tier: 4, aliases: [scrunchie], yes: pocket hold stretch ring women hair fasten, probably: indoors groom, maybe: bathroom, probably_not: clothing tiny, no: bread overhead old cover}
          hair clip: {tier: 4, aliases: [hairpin, barrette], yes: pocket hold women hair fasten, probably: indoors bathroom metal hard shiny opens pretty groom, maybe: plastic, probably_not: tiny, no: clothing bread overhead cloth soft bend round hollow cover}
          tiara: {tier: 4, yes: metal hard ring shiny women pricey jewel, probably: indoors sharp grey pretty formal, maybe: married royal, probably_not: clothing outdoors shop yellow cover, no: home bedroom cloth soft bend anycolor}
          visor: {tier: 4, yes: summer brim, probably: sport protect, maybe: words namerica usa, probably_not: home men old cover}
          graduation cap: {tier: 4, aliases: [mortarboard], yes: flat black formal learn, probably: school square, maybe: hard, probably_not: soft old brim, no: home round anycolor}
          garter: {tier: 4, yes: pocket hold stretch ring women fasten support onlegs underwear, probably: indoors married, probably_not: clothing tiny, no: bread home overhead old cover head}
          hair roller: {tier: 4, aliases: [curler], yes: pocket hold plastic round tube women hair fasten, probably: indoors bathroom hard hollow many groom, probably_not: tiny home metal, no: clothing bread overhead cloth soft bend cover}
      eyewear:
        yes: hold clear see head eyes
        probably: pocket plastic glass hard shiny fragile pair carry
        maybe: clothing metal round anycolor
        no: bread cover
        members:
          glasses: {tier: 1, aliases: [eyeglasses, spectacles], yes: folds, probably: daily, maybe: office medical opens pricey read}
          sunglasses: {tier: 2, aliases: [shades], yes: outdoors beach folds summer protect, probably: black cover, maybe: indoors clear opens see, no: old}
          goggles: {tier: 3, yes: strap protect, probably: water cover swim, maybe: home shiny science sport, probably_not: bedroom glass fragile carry, no: old}
          contact lens: {tier: 4, yes: tiny pocket soft bend round wet modern disposable, probably: medical, maybe: home bathroom grocery daily, probably_not: glass carry, no: clothing metal hard shiny fragile anycolor old}
          monocle: {tier: 4, yes: pocket round past, probably: men formal, probably_not: tiny, no: home plastic anycolor pair}
      jewelry:
        yes: pocket hold metal hard shiny jewel
        probably: women pricey pretty
        maybe: anycolor yellow grey formal
        probably_not: clothing tiny
        no: bread cover
        members:
          ring: {tier: 1, yes: round ring hands, probably: yellow married, maybe: tiny hollow holes daily women}
          necklace: {tier: 2, yes: neck, probably: hangs bend ring, maybe: round long torso}
          locket: {tier: 4, aliases: [pendant], yes: opens neck, probably: hangs pictures, maybe: container round, probably_not: bend}
          bracelet: {tier: 2, aliases: [bangle], yes: round ring hands, maybe: bend}
          earring: {tier: 2, yes: pair head hearing, probably: tiny hangs, maybe: round sharp}
          brooch: {tier: 4, yes: torso, probably: sharp fasten, maybe: home round past}
          cufflink: {tier: 4, yes: pair men fasten hands formal, probably: tiny, probably_not: home old, no: women}
          watch: {tier: 1, aliases: [wristwatch], yes: strap words time measure hands, probably: metal hard round moving electric battery daily carry, maybe: machine gadget office glass leather face buttons sound old pretty jewel, probably_not: fragile, no: women}
          pocket watch: {tier: 4, yes: round opens lid words time measure, probably: yellow moving carry men past, maybe: wear machine glass face buttons sound old pretty jewel, probably_not: home fragile daily, no: women}
          badge: {tier: 3, aliases: [name tag], yes: flat words torso, probably: work law, maybe: shop plastic round jewel, probably_not: home bedroom pricey pretty formal, no: women}
          rosary: {tier: 4, yes: bend religion christian, probably: wood hard round ring strings neck, maybe: wear jewel, probably_not: home metal shiny pricey, no: women formal}
          amulet: {tier: 4, aliases: [charm, talisman], yes: neck magic, probably: hangs protect, maybe: round past, probably_not: home bend long women}
          anklet: {tier: 4, yes: round ring feet, maybe: bend, probably_not: home}
          armband: {tier: 4, yes: cloth soft round ring hands, probably: stretch, maybe: bend, probably_not: home pretty jewel, no: metal hard shiny women pricey}
      bags:
        yes: container bag bend opens
        probably: cloth soft hollow carry zip pockets
        maybe: wear leather
        no: cover
        members:
          bag: {tier: 3, aliases: [tote bag], yes: bread home handle, probably: strap, maybe: plastic hard folds square daily holdsfood zip pockets, probably_not: wear heavy}
          backpack: {tier: 1, aliases: [rucksack, school bag], yes: bread school strap torso zip, probably: wear container travel camp, maybe: hold floor square daily old, probably_not: heavy leather}
          purse: {tier: 2, aliases: [handbag], yes: women, probably: leather handle strap money, maybe: cloth square daily pricey}
          wallet: {tier: 1, yes: pocket hold home leather folds flat square daily carry money, maybe: office cloth hollow brown black men zip, probably_not: bag tiny, no: wear bread}
          suitcase: {tier: 2, aliases: [luggage], yes: bread square travel, probably: lift hard wheels handle push planes, maybe: bag heavy floor plastic cloth carry laundry, probably_not: soft bend old, no: wear hold}
          briefcase: {tier: 3, yes: bread office leather square handle work, probably: hard flat men withpaper locks, maybe: home black zip, probably_not: heavy soft bend anycolor old, no: wear cloth}
          duffel bag: {tier: 4, aliases: [gym bag], yes: bread handle strap, probably: tube travel sport, maybe: hold round, probably_not: wear heavy old}
          pouch: {tier: 4, aliases: [coin purse], yes: pocket hold, probably: money, maybe: strings, probably_not: wear tiny pockets, no: bread}
          holster: {tier: 4, aliases: [sheath], yes: wear hold leather waist, probably: weapon war law, maybe: pocket hard brown, probably_not: bag anycolor opens danger, no: bread home bedroom cloth zip pockets}
          quiver: {tier: 4, yes: wear bread leather long tube strap past torso, probably: weapon war, maybe: hold hard round brown, probably_not: bag heavy anycolor opens danger, no: home bedroom cloth zip pockets}
      parts of clothes:
        yes: part pocket hold
        probably: wear daily sew
        maybe: clothing
        probably_not: tiny
        no: bread cover
        members:
          button: {tier: 2, yes: tiny plastic round flat holes fasten zip, probably: hard, maybe: wear many, probably_not: clothing}
          zipper: {tier: 2, aliases: [zip], yes: metal hard long opens moving fasten zip, probably: shiny, maybe: wear bend sound, probably_not: clothing, no: old}
          pocket: {tier: 3, yes: cloth soft bend pockets, probably: container flat square hollow, maybe: wear pocket opens waist, probably_not: shop, no: tiny}
          sleeve: {tier: 3, aliases: [cuff], yes: cloth soft bend tube hollow pair hands sleeves, probably: hold folds long cover, maybe: bread round torso, probably_not: shop, no: tiny pocket}
          collar: {tier: 3, yes: cloth soft bend folds neck collar, probably: round ring, maybe: pocket torso formal, probably_not: shop, no: tiny}
          hood: {tier: 3, yes: cloth soft bend cover head collar, probably: hold folds rain warm, maybe: bread daily torso, probably_not: shop, no: tiny pocket}
          shoelace: {tier: 3, aliases: [lace for shoes], yes: soft bend long strings pair fasten feet tied, probably: cloth, maybe: wear, probably_not: clothing, no: sew}
          buckle: {tier: 4, yes: metal hard fasten waist, probably: square shiny opens, maybe: strap, probably_not: clothing, no: sew}
          strap: {tier: 4, yes: bend long flat strap fasten, probably: leather, maybe: wear pocket cloth soft, probably_not: clothing sew, no: tiny}
          Velcro: {tier: 4, yes: bend flat rough sticky modern fasten, probably: material cloth soft sound, maybe: daily, probably_not: clothing, no: old}
          hem: {tier: 4, yes: edge cloth soft bend folds, probably: long, maybe: pocket formal, probably_not: shop ring, no: tiny}
          patch: {tier: 4, yes: cloth soft bend cover, probably: flat square pictures, maybe: pocket, probably_not: shop daily, no: tiny}
          lanyard: {tier: 4, yes: wear cloth soft bend long flat strap fasten neck, probably: office hangs round ring work, maybe: pocket, probably_not: clothing sew, no: part tiny}
          clasp: {tier: 4, yes: tiny metal hard fasten, probably: shiny opens jewel, probably_not: clothing square, no: sew}
