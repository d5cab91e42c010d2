# Model-labelled: a language model wrote these things and their answers.
# Shared questions are in _questions.yaml. An answer that is not stated means no.
title: Myths and stories
questions:
  hero: Is it a hero?
  halfhuman: Is it part person and part animal?
  gifts: Does it bring presents?
  undead: Has it come back from the dead?
  game: Is it from a video game?
  tale: Is it from a fairy tale?
  cape: Does it wear a cape or a cloak?
possibilities:
  make-believe:
    yes: myth face moves old
    probably: legs sound
    maybe: alive outdoors show
    probably_not: manmade touch indoors
    members:
      creatures:
        yes: tail
        probably: animal creature outdoors magic
        maybe: wild
        members:
          dragon: {tier: 1, yes: bread heavy big car four wings fly fire danger scary scales claws hunts, probably: sky green loud reptile eggs tale, maybe: house red horns evil asia china}
          unicorn: {tier: 1, yes: bread heavy big white four horns hooves equine magic, probably: forest ride mammal fur grazes cute tale, maybe: fast kids, probably_not: fly}
          Pegasus: {tier: 4, yes: bread heavy big white four wings fly hooves equine, probably: unique sky fast ride mammal fur feathers europe}
          phoenix: {tier: 3, yes: bread lift bright wings fly fire bird feathers, probably: sky hot red orange undead, maybe: hold eggs, probably_not: heavy}
          griffin: {tier: 4, yes: bread heavy big four wings fly claws hunts, probably: sky danger fur feathers, maybe: bird feline}
          Loch Ness monster: {tier: 4, aliases: [Nessie], yes: unique bread heavy big car water river longneck swim europe britain, probably: green reptile famous, maybe: scary, probably_not: house legs magic}
          sea monster: {tier: 4, aliases: [kraken], yes: bread heavy big car house water sea danger scary hunts swim, probably: wet boats, maybe: manylegs evil, probably_not: magic}
          Bigfoot: {tier: 3, aliases: [sasquatch], yes: bread heavy big forest fur, probably: unique tall brown scary mammal ape famous namerica usa, maybe: mountain danger, probably_not: magic, no: tail}
          Easter Bunny: {tier: 3, yes: unique bread holiday fur ears jump cute spring gifts, probably: lift soft white kids mammal grazes, maybe: heavy four, probably_not: eggs}
          yeti: {tier: 4, aliases: [abominable snowman], yes: bread heavy big mountain white winter fur asia, probably: unique tall scary mammal ape famous, maybe: danger, probably_not: magic, no: tail}
          Godzilla: {tier: 4, yes: unique bread heavy big car house fire danger scary modern show scales claws hunts asia japan, probably: green loud reptile eggs, maybe: red horns evil, no: old magic}
      magical folk:
        yes: bread magic
        probably: creature heavy tale
        maybe: human big
        probably_not: lift
        members:
          fairy: {tier: 2, aliases: [pixie], yes: hold lift wings fly, probably: forest cute female, maybe: pocket light kids, probably_not: human, no: bread heavy big}
          tooth fairy: {tier: 4, yes: unique hold lift wings fly kids night female gifts, probably: home bedroom money, maybe: pocket, probably_not: human, no: bread heavy big}
          elf: {tier: 3, probably: lift forest green winter holiday christmas ears male, maybe: heavy uniform helps makes, no: big}
          dwarf: {tier: 3, yes: male, probably: lift garden under dig elderly, maybe: heavy forest magic, no: big}
          leprechaun: {tier: 4, yes: lift green male, probably: holiday money uniform europe, maybe: hold, probably_not: heavy, no: big}
          giant: {tier: 3, yes: heavy big car tall male, probably: loud danger scary, maybe: house evil magic, no: lift}
          troll: {tier: 3, yes: evil, probably: lift green danger scary, maybe: heavy forest under male magic, probably_not: human}
          witch: {tier: 2, yes: halloween female evil, probably: human black fly danger scary night holiday elderly uniform cape, maybe: green}
          wizard: {tier: 2, aliases: [sorcerer], yes: male cape, probably: human smart elderly uniform, maybe: fly}
          genie: {tier: 3, yes: male gifts, probably: desert blue fly helps asia, maybe: gas, probably_not: human legs}
          mermaid: {tier: 2, yes: water sea tail swim female halfhuman, probably: scales, maybe: animal fish sing magic, no: legs}
          centaur: {tier: 4, yes: heavy big four tail hooves male halfhuman, probably: fur equine europe, maybe: animal magic, probably_not: tale, no: lift}
          angel: {tier: 2, yes: white wings fly religion, probably: sky light protect feathers helps, maybe: winter holiday christmas magic, probably_not: tale}
          devil: {tier: 3, aliases: [demon, Satan], yes: red tail fire danger scary religion horns evil, probably: under male, maybe: unique holiday halloween, probably_not: human tale}
          god: {tier: 3, yes: religion leader, probably: unique sky smart male, maybe: myth, probably_not: human tale}
          Santa Claus: {tier: 2, aliases: [Santa, Father Christmas], yes: red holiday christmas male elderly uniform gifts, probably: human unique kids winter night helps famous, maybe: white fly, probably_not: tale}
          gnome: {tier: 4, aliases: [garden gnome], yes: lift garden male, probably: manmade touch hold shop red pretty elderly, maybe: bread forest magic, no: heavy big}
          goblin: {tier: 4, yes: lift evil, probably: green danger scary holiday halloween ears, maybe: hold forest under male magic, probably_not: human heavy big}
          minotaur: {tier: 4, yes: heavy big tail scary horns hooves male halfhuman, probably: unique danger fur evil europe, maybe: animal magic, probably_not: tale, no: lift}
          Cupid: {tier: 4, yes: unique lift white wings fly married shoot young male armed, probably: sky light holiday protect feathers helps, maybe: hold magic, probably_not: heavy religion tale, no: big}
      monsters:
        yes: bread scary
        probably: heavy danger night holiday halloween evil
        maybe: human creature big
        probably_not: lift
        members:
          ghost: {tier: 2, aliases: [spirit, phantom], yes: clear white halloween death undead, probably: indoors fly, maybe: danger evil, probably_not: human legs, no: alive touch heavy}
          vampire: {tier: 2, yes: night blood cape, probably: human black death male europe undead, maybe: fly, probably_not: alive}
          zombie: {tier: 2, yes: slow death undead, probably: human smell green herd, probably_not: alive}
          werewolf: {tier: 3, yes: night fur claws hunts halfhuman, probably: forest brown tail loud canine, maybe: animal, probably_not: four}
          mummy: {tier: 3, yes: white slow death africa undead, probably: human desert cloth soft bend past, maybe: myth touch, no: alive}
          monster: {tier: 2, yes: heavy big, probably: loud claws, maybe: animal green four fur horns tale, probably_not: tail, no: human lift}
          Frankenstein's monster: {tier: 4, aliases: [Frankenstein], yes: unique green male, probably: manmade tall slow science undead, no: old}
          alien: {tier: 2, aliases: [extraterrestrial], yes: space, probably: alive lift green smart, maybe: heavy danger scary night science evil, probably_not: old, no: human big holiday halloween}
          Grim Reaper: {tier: 4, yes: unique black danger halloween death armed undead cape, probably: indoors, maybe: evil, probably_not: human, no: alive touch heavy}
          Dracula: {tier: 4, yes: unique night blood male famous europe cape, probably: human black death books undead, maybe: fly, probably_not: alive}
      characters:
        yes: unique bread show male
        probably: creature heavy fun modern famous
        maybe: manmade big kids
        probably_not: lift
        no: old
        members:
          superhero: {tier: 3, yes: cartoon uniform hero, probably: human fly fast protect helps namerica usa cape, maybe: law, no: unique}
          Superman: {tier: 2, yes: fly fast cartoon uniform namerica usa hero cape, probably: human sky red blue protect helps, maybe: space}
          Batman: {tier: 2, yes: human black cartoon uniform namerica usa hero cape, probably: night law protect smart helps, maybe: fly}
          Spider-Man: {tier: 2, aliases: [Spiderman], yes: human red cartoon uniform namerica usa hero, probably: wall blue protect jump helps, maybe: law}
          Harry Potter: {tier: 2, yes: human school magic europe britain hero, probably: read young, maybe: fly cape}
          Sherlock Holmes: {tier: 4, yes: human law smart europe britain, probably: read, maybe: hero, no: kids modern}
          Darth Vader: {tier: 3, yes: space black uniform evil cape, probably: human danger war leader, maybe: scary}
          Cinderella: {tier: 4, yes: human female tale, probably: blue kids royal cartoon clean magic, maybe: old married, no: modern male}
          Mickey Mouse: {tier: 2, yes: black cartoon ears rodent namerica usa, probably: animal lift tail kids cute, maybe: heavy mammal, no: big}
          SpongeBob: {tier: 3, aliases: [SpongeBob SquarePants], yes: lift sea square holes yellow cartoon namerica usa, probably: hold water soft kids, maybe: animal bread, no: heavy big}
          Winnie the Pooh: {tier: 4, yes: yellow kids cartoon cute bear, probably: animal lift forest soft read fur europe britain, maybe: heavy, no: big}
          Pikachu: {tier: 2, yes: lift yellow tail cartoon cute asia japan game, probably: animal electric kids fur ears rodent, maybe: hold four male, probably_not: heavy, no: big}
          Mario: {tier: 3, aliases: [Super Mario], yes: human red jump hero game, probably: cartoon computer uniform asia japan, maybe: europe italy}
          Snow White: {tier: 4, yes: human female tale, probably: forest kids royal cartoon sleep sing magic, maybe: blue old married, probably_not: clean, no: modern male}
          Peter Pan: {tier: 4, yes: human green fly magic europe britain hero, probably: cartoon read young tale, maybe: cape, no: modern}
          Robin Hood: {tier: 4, yes: human forest green old law shoot armed europe britain hero, probably: read, probably_not: smart, no: kids modern}
          Hulk: {tier: 4, yes: heavy big green cartoon namerica usa hero, probably: human danger protect helps, probably_not: fast, no: lift}
          Iron Man: {tier: 4, yes: metal hard red fly fast cartoon uniform namerica usa hero, probably: human sky shiny electric protect smart helps}
          Wonder Woman: {tier: 4, yes: fast cartoon female uniform namerica usa hero, probably: human sky red blue protect armed helps, maybe: fly, probably_not: cape, no: male}
          Yoda: {tier: 4, yes: lift space green ears smart elderly uniform hero cape, probably: danger war leader, maybe: hold, probably_not: human heavy, no: big}
          Shrek: {tier: 3, yes: green hero, probably: forest cartoon tale, probably_not: human uniform}
          Elsa: {tier: 4, yes: human modern winter royal female magic tale, probably: blue kids cartoon sing, no: male}
          Donald Duck: {tier: 4, yes: white cartoon bird feathers namerica usa, probably: animal lift tail kids cute, maybe: heavy, no: big}
          Bugs Bunny: {tier: 4, yes: grey cartoon ears namerica usa, probably: animal lift tail kids fur jump cute smart, maybe: heavy mammal, probably_not: rodent, no: big}
          Homer Simpson: {tier: 4, yes: human yellow family namerica usa, probably: cartoon, probably_not: kids}
