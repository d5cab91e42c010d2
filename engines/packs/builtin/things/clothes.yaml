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
    probably_not: grocery textile
    members:
      garments:
        yes: clothing cloth soft bend folds textile
        probably: cover
        maybe: flat daily warm
        probably_not: hard moving
        members:
          tops:
            yes: torso sleeves
            probably: bread
            members:
              shirt: {tier: 1, aliases: [dress shirt], yes: home daily, probably: zip collar, maybe: bread men formal pockets}
              T-shirt: {tier: 2, aliases: [tee], yes: home daily, probably: summer, maybe: stretch words pictures modern, probably_not: old warm}
              blouse: {tier: 3, yes: women, probably: zip formal, maybe: collar, probably_not: warm}
              polo shirt: {tier: 4, yes: home, probably: summer leisure sport zip collar, maybe: fun men, probably_not: daily formal pockets, no: old}
              tank top: {tier: 3, aliases: [undershirt, camisole], yes: summer, probably: strap, maybe: white underwear, probably_not: old, no: warm sleeves}
              sweater: {tier: 2, aliases: [jumper, pullover], yes: wool winter warm, probably: stretch, probably_not: glow}
              cardigan: {tier: 2, yes: wool opens winter warm zip, probably: stretch, maybe: pockets collar, probably_not: glow}
              turtleneck: {tier: 3, yes: wool winter warm neck collar, probably: stretch, probably_not: old glow}
              hoodie: {tier: 2, aliases: [sweatshirt], yes: modern warm pockets collar, probably: strings, maybe: winter head zip, probably_not: glow, no: old}
              jersey: {tier: 3, aliases: [sports shirt], yes: words leisure sport team, probably: bright, maybe: home fun, probably_not: daily old warm}
              vest: {tier: 2, aliases: [waistcoat], yes: zip, probably: opens men formal pockets, maybe: home, probably_not: daily, no: sleeves}
              jacket: {tier: 2, yes: bread home warm zip pockets collar, probably: outdoors opens, maybe: indoors leather winter waist, probably_not: heavy long glow fulllength}
              coat: {tier: 2, aliases: [overcoat, parka], yes: bread home outdoors winter warm zip pockets collar, probably: wool long opens fulllength, maybe: hold indoors waist, probably_not: heavy glow, no: grocery}
              raincoat: {tier: 2, aliases: [anorak], yes: bread home outdoors rain zip pockets collar, probably: opens protect, maybe: hold indoors plastic long wet yellow fulllength, probably_not: heavy daily old winter guard, no: grocery}
              fur coat: {tier: 4, yes: bread outdoors fromanimal women pricey winter warm zip fur pockets collar, probably: brown opens formal, maybe: hold indoors wool long fulllength, probably_not: heavy home daily glow, no: grocery}
              lab coat: {tier: 3, yes: bread indoors white work science zip pockets collar, probably: medical opens protect, maybe: hold long hygiene fulllength, probably_not: heavy guard, no: home outdoors bedroom grocery anycolor daily old warm}
              blazer: {tier: 3, aliases: [suit jacket], yes: bread zip formal pockets collar, probably: opens men work, maybe: hold office, probably_not: heavy old, no: grocery}
              poncho: {tier: 3, probably: outdoors rain warm namerica mexico, maybe: wool collar, probably_not: home glow, no: grocery daily sleeves}
              cape: {tier: 2, aliases: [cloak], yes: bread neck, probably: past fulllength, maybe: hold long black holiday halloween show magic tied, probably_not: heavy home, no: grocery daily sleeves}
              shawl: {tier: 3, yes: women warm, probably: wool neck, maybe: home elderly, probably_not: daily glow, no: sleeves}
              apron: {tier: 2, yes: cook protect tied, probably: kitchen strings foodish waist pockets, maybe: work guard neck, probably_not: daily glow, no: bedroom warm sleeves}
              bib: {tier: 3, yes: hold kids baby foodish dine protect neck, probably: kitchen tied, maybe: pocket guard, probably_not: home bedroom daily, no: bread grocery warm sleeves}
              life jacket: {tier: 3, aliases: [life vest, lifejacket], yes: bread outdoors water orange guard protect emergency boats, probably: inflate bright strap swim, maybe: clothing hold hollow transport textile zip, probably_not: heavy indoors folds anycolor, no: home bedroom grocery moving daily old warm sleeves}
              bulletproof vest: {tier: 4, yes: bread work modern war law guard protect, probably: heavy hard black, maybe: hold floor, probably_not: shop soft folds, no: home bedroom grocery anycolor moving daily old warm sleeves}
              trench coat: {tier: 4, yes: bread home outdoors rain warm zip pockets collar, probably: wool long brown opens fulllength tied, maybe: hold indoors waist, probably_not: heavy glow, no: grocery}
          bottoms:
            yes: waist onlegs
            probably: zip pockets
            members:
              pants: {tier: 1, aliases: [trousers], yes: home daily ankle, probably: bread, maybe: long formal}
              jeans: {tier: 2, yes: home blue zip pockets ankle, probably: bread daily, maybe: long namerica usa, probably_not: anycolor, no: old}
              shorts: {tier: 2, yes: summer, probably: beach, maybe: leisure sport zip, probably_not: bread old, no: warm}
              skirt: {tier: 2, yes: women, probably: bread, maybe: zip formal, probably_not: warm pockets}
              kilt: {tier: 3, yes: men europe britain, probably: wool stripes formal, maybe: zip, probably_not: warm pockets, no: home grocery daily}
              tutu: {tier: 3, yes: pink women, probably: round kids show leisure music, maybe: fun formal, probably_not: home anycolor warm, no: grocery daily zip pockets}
              leggings: {tier: 3, aliases: [yoga pants], yes: stretch women ankle, probably: black leisure sport, maybe: long fun, probably_not: old, no: zip pockets}
              sweatpants: {tier: 3, aliases: [joggers], yes: stretch modern ankle, probably: grey strings leisure sport warm, maybe: fun, probably_not: glow, no: old zip}
              chaps: {tier: 4, yes: leather ankle, probably: bread farm namerica usa, maybe: long formal, no: home grocery cloth soft bend daily pockets}
          whole outfits:
            yes: bread torso fulllength
            probably: onlegs sleeves
            probably_not: heavy
            members:
              dress: {tier: 2, aliases: [gown], yes: women, probably: formal, maybe: pretty waist sleeves zip, probably_not: warm ankle}
              wedding dress: {tier: 3, yes: white women pricey married formal, probably: holiday, maybe: pretty waist sleeves zip, probably_not: home warm, no: grocery anycolor daily}
              suit: {tier: 2, yes: zip formal pockets collar, probably: black men work pricey, maybe: office anycolor old waist, no: grocery}
              tuxedo: {tier: 3, yes: black men zip formal pockets collar, probably: pricey holiday married, probably_not: home work, no: grocery anycolor daily old}
              uniform: {tier: 3, yes: work, probably: zip pockets collar, maybe: home school war law guard waist formal team}
              overalls: {tier: 3, aliases: [dungarees, coveralls], yes: pockets, probably: farm blue strap work zip, maybe: diy build sleeves, probably_not: home daily, no: grocery old}
              pajamas: {tier: 2, aliases: [pyjamas], yes: indoors bedroom night sleep, probably: daily warm, maybe: pair waist zip, probably_not: old glow, no: outdoors}
              nightgown: {tier: 3, aliases: [nightie], yes: indoors bedroom women old night sleep, probably: warm, maybe: onlegs, probably_not: glow zip, no: outdoors}
              bathrobe: {tier: 2, aliases: [robe, dressing gown], yes: indoors bathroom warm tied, probably: opens pockets, maybe: waist fur collar, probably_not: glow, no: outdoors}
              kimono: {tier: 3, yes: asia japan tied, probably: bright women pretty formal, no: home grocery daily}
              sari: {tier: 4, yes: long women asia india, probably: bright pretty, no: home grocery daily sleeves}
              toga: {tier: 4, yes: white past europe italy, probably_not: shop, no: home bedroom grocery anycolor daily sleeves}
              costume: {tier: 3, aliases: [fancy dress], yes: fun halloween, probably: bright kids holiday show, maybe: home waist, probably_not: leisure, no: daily}
              swimsuit: {tier: 2, aliases: [bathing suit, swimming trunks], yes: hold water beach stretch summer swim, probably: outdoors wet leisure useswater sport waist, maybe: pocket fun torso onlegs, probably_not: daily fulllength, no: bread heavy old warm sleeves}
              bikini: {tier: 2, yes: hold water beach stretch women modern summer swim, probably: outdoors wet strap pair useswater, maybe: pocket waist, probably_not: daily leisure sport, no: bread heavy old warm onlegs sleeves fulllength}
              wetsuit: {tier: 3, yes: outdoors water sea rubber stretch wet black modern leisure sport zip swim, probably: soft warm, maybe: fun, probably_not: indoors cloth anycolor glow, no: home bedroom grocery daily old}
              leotard: {tier: 4, yes: hold stretch women leisure sport, probably: show, maybe: pocket fun fulllength, probably_not: home onlegs, no: bread heavy grocery daily old warm}
              space suit: {tier: 3, yes: space white work pricey modern protect head, probably: heavy science breathe, maybe: big floor guard inside, probably_not: lift folds, no: hold home bedroom shop grocery anycolor moving daily old}
              suit of armor: {tier: 2, aliases: [armor, chain mail], yes: heavy metal hard grey past war guard protect, probably: shiny head, maybe: clothing big floor royal textile, probably_not: lift shop, no: hold home bedroom grocery cloth soft bend folds flat anycolor moving daily warm}
              tunic: {tier: 4, aliases: [smock], yes: past, maybe: white fulllength, probably_not: shop, no: home bedroom grocery daily}
              scrubs: {tier: 4, yes: medical work hygiene, probably: blue pockets, maybe: team, probably_not: school zip collar, no: home grocery old}
              jumpsuit: {tier: 4, yes: sleeves pockets, probably: blue zip, maybe: women work diy build, probably_not: home daily, no: grocery old}
          underclothes:
            yes: hold daily underwear
            probably: stretch
            maybe: pocket
            probably_not: warm
            no: bread
            members:
              underwear: {tier: 2, aliases: [underpants, panties, briefs], yes: home waist, maybe: pair onlegs}
              bra: {tier: 2, yes: strap women support torso, maybe: daily zip, probably_not: flat, no: old}
              corset: {tier: 4, yes: strings women support torso waist tied, probably: hold past, maybe: bread hard, probably_not: stretch, no: pocket home grocery daily}
              petticoat: {tier: 4, aliases: [slip], yes: women waist onlegs, probably: hold white past, maybe: bread, probably_not: home stretch, no: pocket grocery daily}
              sock: {tier: 1, yes: home pair feet ankle, probably: warm, maybe: wool round tube hollow smell white underwear, probably_not: glow}
              tights: {tier: 3, aliases: [stockings, pantyhose, stocking], yes: women onlegs ankle, probably: long clear feet, maybe: fragile black pair daily waist underwear}
              boxer shorts: {tier: 3, aliases: [boxers], yes: home men waist, probably: onlegs, maybe: pair}
          small garments:
            yes: hold
            maybe: pocket
            probably_not: daily
            no: bread
            members:
              scarf: {tier: 2, yes: long winter warm neck, probably: hold outdoors wool tied, maybe: bread torso, probably_not: glow, no: pocket}
              tie: {tier: 2, aliases: [necktie], yes: long men neck formal tied, probably: work, maybe: office stripes old pretty torso, no: cover warm}
              bow tie: {tier: 3, yes: pocket men neck formal tied, probably: black, maybe: home pretty, probably_not: tiny carry old, no: cover warm}
              glove: {tier: 2, yes: pair warm hands, probably: outdoors winter protect, maybe: leather wool hollow, probably_not: guard glow}
              mitten: {tier: 2, yes: wool pair winter warm hands, probably: outdoors kids, maybe: hollow protect, probably_not: glow}
              rubber glove: {tier: 3, yes: rubber stretch pair hygiene clean hands, probably: kitchen medical soft disposable useswater protect, maybe: clothing hollow textile, probably_not: outdoors school office guard, no: bedroom cloth old warm}
              belt: {tier: 2, yes: leather long fasten waist, probably: strap daily textile, maybe: clothing metal cloth soft folds round ring holes shiny brown black support, no: moving cover warm}
              suspenders: {tier: 3, yes: stretch long strap fasten support torso, probably: men, maybe: pair, probably_not: home old, no: grocery cover warm}
              sash: {tier: 4, yes: long pretty torso, probably: words formal, maybe: waist, no: home grocery cover warm}
              bandana: {tier: 3, aliases: [headscarf], yes: square head tied, probably: pocket neck, maybe: home, probably_not: carry, no: warm}
              handkerchief: {tier: 2, aliases: [hankie], yes: pocket square carry, probably: white hygiene clean breathe, maybe: past textile, probably_not: wear clothing tiny school office, no: cover warm}
              veil: {tier: 3, yes: women married head, probably: clear white, maybe: religion, probably_not: home, no: grocery warm}
              blindfold: {tier: 3, aliases: [eye mask], yes: head eyes, probably: black tied, maybe: textile sleep, probably_not: clothing home, no: grocery warm}
              eye patch: {tier: 3, aliases: [eyepatch], yes: pocket head eyes, probably: medical round black strap hygiene, maybe: textile, probably_not: clothing tiny carry tied, no: home grocery warm}
              hairnet: {tier: 4, yes: holes hair head net, probably: pocket kitchen stretch work, maybe: foodish, probably_not: home carry, no: grocery warm}
              sleep mask: {tier: 4, yes: sleep head eyes, probably: black night tied, maybe: textile, probably_not: clothing home, no: grocery warm}
              tool belt: {tier: 4, yes: leather long diy build fasten waist pockets, probably: container strap daily work, maybe: clothing metal cloth soft folds round ring hollow holes shiny brown black textile support, no: moving cover warm}
      footwear:
        yes: pair feet
        probably: clothing outdoors floor leather bend textile stand cover protect
        maybe: indoors cloth rubber hard soft hollow
        probably_not: bread guard
        members:
          shoe: {tier: 1, yes: home daily, probably: strings tied, maybe: smell formal}
          sneaker: {tier: 2, aliases: [trainers, running shoe, tennis shoe], yes: strings leisure sport tied, probably: cloth rubber daily, maybe: leather smell white fun modern, probably_not: ankle, no: old}
          boot: {tier: 2, yes: ankle, probably: winter warm, maybe: bread brown strings daily work heel tied, probably_not: glow}
          rain boot: {tier: 3, aliases: [wellington, galoshes], yes: rubber rain ankle, probably: garden wet, maybe: bread work winter, probably_not: brown daily warm, no: cloth leather old}
          cowboy boot: {tier: 4, yes: leather brown namerica usa heel ankle, probably: farm warm, maybe: bread work, probably_not: home daily winter glow, no: grocery}
          sandal: {tier: 2, yes: summer, probably: beach flat strap, maybe: holes, probably_not: cover protect, no: guard}
          flip-flop: {tier: 2, yes: beach rubber summer, probably: soft flat strap modern, maybe: plastic holes, probably_not: cover protect, no: cloth leather old guard}
          slipper: {tier: 2, yes: indoors bedroom soft warm, probably: cloth night, maybe: daily fur, probably_not: leather hard glow, no: outdoors}
          high heel: {tier: 2, aliases: [stiletto], yes: hard women formal heel, maybe: sharp shiny pricey old, probably_not: soft bend protect, no: grocery guard}
          clog: {tier: 4, yes: wood europe, probably: hard past, no: home grocery cloth rubber leather soft bend}
          loafer: {tier: 4, aliases: [moccasin], yes: leather, probably: flat brown men, maybe: formal}
          cleats: {tier: 4, aliases: [soccer boots], yes: spiky strings leisure sport tied, probably: ball kick team, maybe: fun, probably_not: home, no: grocery old}
          dress shoe: {tier: 4, yes: home leather daily formal, probably: shiny black strings men tied, maybe: smell}
          ballet slipper: {tier: 4, aliases: [ballet shoe], yes: indoors bedroom soft pink show, probably: cloth women night leisure music sport, maybe: daily fun fur, probably_not: leather hard, no: home outdoors grocery}
      headwear:
        yes: head
        probably: clothing outdoors cloth soft bend round textile cover
        maybe: indoors overhead hollow
        members:
          hat: {tier: 1, yes: home, probably: brim, maybe: protect warm torso}
          baseball cap: {tier: 2, aliases: ["cap (the hat)"], yes: brim, probably: leisure sport, maybe: words fun men summer namerica usa, probably_not: old}
          beanie: {tier: 3, aliases: [woolly hat], yes: hold wool stretch folds winter warm, maybe: pocket, probably_not: moving glow, no: bread}
          cowboy hat: {tier: 3, yes: bread namerica usa brim, probably: farm brown men, maybe: leather, probably_not: heavy home anycolor old, no: grocery}
          top hat: {tier: 3, yes: tube black men past formal brim, probably: tall, maybe: hard magic, probably_not: soft old, no: home grocery anycolor}
          sombrero: {tier: 3, yes: bread mexico brim, probably: bright summer namerica, maybe: hold fromplant bend, probably_not: heavy cloth, no: home grocery soft}
          sun hat: {tier: 4, aliases: [straw hat], yes: beach summer brim, probably: women protect, maybe: cloth fromplant soft bend yellow, probably_not: guard}
          beret: {tier: 3, yes: hold flat europe france, probably: wool, maybe: pocket black art, probably_not: home, no: bread grocery}
          fedora: {tier: 4, aliases: [bowler hat], yes: men brim, probably: formal, maybe: brown black past, probably_not: home old, no: grocery}
          bonnet: {tier: 3, yes: past tied, probably: baby women brim, no: home grocery}
          turban: {tier: 3, yes: folds men tied, probably: religion asia india, probably_not: moving, no: home grocery}
          helmet: {tier: 2, aliases: [hard hat], yes: hard round hollow guard protect, probably: bread plastic strap, maybe: clothing home garage metal shiny work war leisure textile sport, probably_not: heavy bedroom, no: cloth soft bend}
          crown: {tier: 2, yes: metal hard ring shiny yellow pricey royal jewel, probably: indoors sharp pretty formal, probably_not: clothing outdoors shop textile cover, no: home bedroom grocery cloth soft bend anycolor}
          mask: {tier: 2, yes: halloween cover, probably: indoors plastic hard holes face fun holiday, maybe: clothing toy home outdoors cloth soft bend strap scary show leisure textile eyes, no: round}
          gas mask: {tier: 3, yes: rubber strap war guard cover protect breathe, probably: black emergency, maybe: hard bend scary, probably_not: clothing anycolor textile, no: home bedroom grocery cloth soft round old}
          wig: {tier: 2, yes: soft hair fur, probably: indoors hygiene groom, maybe: cloth bend round show textile, probably_not: clothing home, no: grocery}
          headband: {tier: 3, yes: hold hair, probably: indoors stretch ring women fasten, maybe: clothing pocket leisure textile sport, no: bread cover}
          earmuffs: {tier: 3, yes: soft winter warm hearing fur, maybe: clothing home pair, probably_not: old glow}
          hair tie: {tier: 3, aliases: [scrunchie], yes: pocket hold stretch ring women hair fasten, probably: indoors hygiene groom, maybe: bathroom textile, probably_not: clothing tiny carry, no: bread overhead old cover}
          hair clip: {tier: 3, aliases: [hairpin, barrette], yes: pocket hold women hair fasten, probably: indoors bathroom metal hard shiny opens pretty hygiene groom, maybe: plastic, probably_not: tiny moving carry textile, no: clothing bread overhead cloth soft bend round hollow cover}
          tiara: {tier: 3, yes: metal hard ring shiny women pricey jewel, probably: indoors sharp grey pretty formal, maybe: married royal, probably_not: clothing outdoors shop yellow textile cover, no: home bedroom grocery cloth soft bend anycolor}
          visor: {tier: 4, yes: summer brim, probably: leisure sport protect, maybe: words fun namerica usa, probably_not: home men old guard cover, no: grocery}
          graduation cap: {tier: 4, aliases: [mortarboard], yes: flat black formal learn, probably: school square, maybe: office hard, probably_not: soft old brim, no: home grocery round anycolor}
          garter: {tier: 4, yes: pocket hold stretch ring women fasten support onlegs underwear, probably: indoors married, probably_not: clothing tiny carry, no: bread home overhead grocery old cover head}
          hair roller: {tier: 4, aliases: [curler], yes: pocket hold plastic round tube women hair fasten, probably: indoors bathroom hard hollow many hygiene groom, probably_not: tiny home metal carry textile, no: clothing bread overhead grocery cloth soft bend cover}
          swimming cap: {tier: 4, yes: hold water rubber stretch folds leisure useswater sport, maybe: pocket fun, probably_not: moving, no: bread cloth soft bend}
          headdress: {tier: 4, yes: ring yellow feathers, probably: indoors sharp pretty formal, probably_not: clothing outdoors shop pricey textile cover, no: home bedroom grocery cloth soft bend anycolor}
          bobby pin: {tier: 4, yes: pocket hold metal hard long women hair fasten, probably: indoors bathroom shiny black opens pretty hygiene groom, probably_not: tiny moving carry textile, no: clothing bread overhead cloth soft bend round hollow anycolor cover}
      eyewear:
        yes: hold clear gauge see head eyes
        probably: pocket plastic glass hard shiny fragile pair carry
        maybe: clothing metal round anycolor textile
        no: bread cover
        members:
          glasses: {tier: 1, aliases: [eyeglasses, spectacles], yes: folds, probably: daily, maybe: office medical opens pricey hygiene desk read, probably_not: moving, no: grocery}
          sunglasses: {tier: 2, aliases: [shades], yes: outdoors beach folds summer protect, probably: black cover, maybe: indoors clear opens guard gauge see, probably_not: moving, no: old}
          goggles: {tier: 2, yes: strap protect, probably: water leisure guard cover swim, maybe: home shiny fun science gauge sport, probably_not: bedroom glass fragile carry, no: old}
          contact lens: {tier: 3, yes: tiny pocket soft bend round wet modern disposable, probably: medical hygiene, maybe: home bathroom grocery daily, probably_not: glass carry textile, no: clothing metal hard shiny fragile anycolor old}
          monocle: {tier: 4, yes: pocket round past, probably: men formal, probably_not: tiny, no: home grocery plastic anycolor pair}
      jewelry:
        yes: pocket hold metal hard shiny jewel
        probably: women pricey pretty
        maybe: anycolor yellow grey formal
        probably_not: clothing tiny carry
        no: bread grocery cover
        members:
          ring: {tier: 1, yes: round ring hands, probably: yellow married, maybe: tiny hollow holes daily women}
          necklace: {tier: 2, yes: neck, probably: hangs attached bend ring, maybe: round long torso}
          locket: {tier: 3, aliases: [pendant], yes: opens neck, probably: hangs attached pictures, maybe: container round, probably_not: bend moving}
          bracelet: {tier: 2, aliases: [bangle], yes: round ring hands, maybe: bend}
          earring: {tier: 2, yes: pair head hearing, probably: tiny hangs attached, maybe: round sharp}
          brooch: {tier: 3, yes: torso, probably: attached sharp fasten, maybe: home round past textile}
          cufflink: {tier: 3, yes: pair men fasten hands formal, probably: tiny attached textile, probably_not: home old, no: women}
          watch: {tier: 1, aliases: [wristwatch], yes: strap words time measure hands, probably: metal hard round moving electric battery daily carry gauge, maybe: machine gadget office glass leather face buttons sound old pretty jewel, probably_not: fragile, no: women}
          pocket watch: {tier: 4, yes: round opens lid words time measure, probably: yellow moving carry men past gauge, maybe: wear machine glass face buttons sound old pretty jewel, probably_not: home fragile daily, no: women}
          badge: {tier: 2, aliases: [name tag], yes: flat words torso, probably: attached work law, maybe: shop plastic round carry guard jewel, probably_not: home bedroom pricey pretty formal, no: women}
          rosary: {tier: 4, yes: bend religion christian, probably: wood hard round ring strings neck, maybe: wear jewel, probably_not: home metal shiny pricey, no: women formal}
          amulet: {tier: 4, aliases: [charm, talisman], yes: neck magic, probably: hangs attached protect, maybe: round past, probably_not: home bend long women guard}
          anklet: {tier: 4, yes: round ring feet, maybe: bend, probably_not: home}
          armband: {tier: 4, yes: cloth soft round ring hands, probably: stretch, maybe: bend textile, probably_not: home pretty jewel, no: metal hard shiny women pricey}
          wristband: {tier: 4, yes: stretch round ring hands, probably: rubber leisure sport, maybe: bend fun, no: metal hard shiny women jewel}
      bags:
        yes: container bag bend opens
        probably: cloth soft hollow carry zip pockets
        maybe: wear leather
        probably_not: moving
        no: textile cover
        members:
          bag: {tier: 3, aliases: [tote bag], yes: bread home handle, probably: strap, maybe: plastic hard folds square daily holdsfood zip pockets, probably_not: wear heavy foodish}
          backpack: {tier: 1, aliases: [rucksack, school bag], yes: bread school strap torso zip, probably: wear container travel camp, maybe: hold office floor square daily old transport textile, probably_not: heavy leather, no: grocery}
          purse: {tier: 2, aliases: [handbag], yes: women, probably: leather handle strap money, maybe: cloth square daily pricey, no: grocery}
          wallet: {tier: 1, yes: pocket hold home leather folds flat square daily carry money, maybe: office cloth hollow brown black men zip, probably_not: bag tiny, no: wear bread}
          suitcase: {tier: 2, aliases: [luggage], yes: bread square travel, probably: lift hard wheels handle push planes, maybe: bag heavy floor plastic cloth moving carry textile laundry, probably_not: soft bend old transport, no: wear hold grocery}
          briefcase: {tier: 2, yes: bread office leather square handle work, probably: hard flat men withpaper locks, maybe: home school black desk zip, probably_not: heavy soft bend anycolor old guard, no: wear cloth}
          duffel bag: {tier: 3, aliases: [gym bag], yes: bread handle strap, probably: tube leisure travel sport, maybe: hold round fun transport, probably_not: wear heavy old, no: grocery}
          pouch: {tier: 3, aliases: [coin purse], yes: pocket hold, probably: money, maybe: strings, probably_not: wear tiny pockets, no: bread}
          holster: {tier: 3, aliases: [sheath], yes: wear hold leather waist, probably: weapon war law guard, maybe: pocket hard brown, probably_not: bag anycolor opens danger textile, no: bread home bedroom grocery cloth moving zip pockets}
          quiver: {tier: 4, yes: wear bread leather long tube strap past torso, probably: weapon war guard, maybe: hold hard round brown, probably_not: bag heavy anycolor opens danger textile, no: home bedroom grocery cloth moving zip pockets}
          fanny pack: {tier: 4, aliases: [bum bag], yes: wear hold strap waist, probably: money travel, maybe: strings transport textile, probably_not: tiny pockets, no: bread}
          satchel: {tier: 4, aliases: [messenger bag], yes: bread school leather strap torso, probably: wear container brown travel, maybe: hold office floor square daily old transport textile, probably_not: heavy, no: grocery zip}
      parts of clothes:
        yes: part pocket hold attached
        probably: wear daily textile sew
        maybe: clothing
        probably_not: tiny carry
        no: bread cover
        members:
          button: {tier: 2, yes: tiny plastic round flat holes fasten zip, probably: hard, maybe: wear many, probably_not: clothing}
          zipper: {tier: 2, aliases: [zip], yes: metal hard long opens moving fasten zip, probably: shiny, maybe: wear bend sound, probably_not: clothing, no: old}
          pocket: {tier: 2, yes: cloth soft bend pockets, probably: container flat square hollow, maybe: wear pocket opens waist, probably_not: shop, no: tiny grocery carry}
          sleeve: {tier: 3, aliases: [cuff], yes: cloth soft bend tube hollow pair hands sleeves, probably: hold folds long cover, maybe: bread round torso, probably_not: shop moving, no: tiny pocket grocery carry}
          collar: {tier: 2, yes: cloth soft bend folds neck collar, probably: round ring, maybe: pocket torso formal, probably_not: shop moving, no: tiny grocery carry}
          hood: {tier: 3, yes: cloth soft bend cover head collar, probably: hold folds rain warm, maybe: bread daily torso, probably_not: shop moving glow, no: tiny pocket grocery carry}
          shoelace: {tier: 2, aliases: [lace for shoes], yes: soft bend long strings pair fasten feet tied, probably: cloth, maybe: wear, probably_not: clothing, no: sew}
          buckle: {tier: 3, yes: metal hard fasten waist, probably: square shiny opens, maybe: strap, probably_not: clothing moving, no: sew}
          strap: {tier: 3, yes: bend long flat strap fasten, probably: leather, maybe: wear pocket cloth soft textile, probably_not: clothing sew, no: tiny carry}
          Velcro: {tier: 4, yes: bend flat rough sticky modern fasten, probably: material cloth soft sound, maybe: daily, probably_not: clothing, no: old}
          hem: {tier: 4, yes: edge cloth soft bend folds, probably: long, maybe: pocket formal, probably_not: shop ring moving, no: tiny grocery carry}
          patch: {tier: 4, yes: cloth soft bend cover, probably: flat square pictures, maybe: pocket, probably_not: shop daily, no: tiny grocery carry}
          lanyard: {tier: 4, yes: wear cloth soft bend long flat strap fasten neck, probably: office hangs attached round ring work, maybe: pocket school textile, probably_not: clothing sew, no: part tiny carry}
          clasp: {tier: 4, yes: tiny metal hard fasten, probably: shiny opens jewel, maybe: textile, probably_not: clothing square moving, no: sew}
