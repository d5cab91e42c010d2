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
        maybe: moving wild
        members:
          dragon: {tier: 1, yes: bread heavy big car four wings fly fire danger scary glow scales claws hunts, probably: sky green loud reptile eggs tale, maybe: house red horns evil asia china}
          unicorn: {tier: 1, yes: bread heavy big white four horns hooves equine magic, probably: forest ride mammal fur grazes cute tale, maybe: fast kids, probably_not: fly}
          Pegasus: {tier: 4, yes: bread heavy big white four wings fly hooves equine, probably: unique sky fast ride mammal fur feathers europe}
          phoenix: {tier: 3, yes: bread lift bright wings fly fire glow bird feathers, probably: sky hot red orange undead, maybe: hold eggs, probably_not: heavy}
          griffin: {tier: 4, yes: bread heavy big four wings fly claws hunts, probably: sky danger fur feathers, maybe: bird feline}
          Loch Ness monster: {tier: 3, aliases: [Nessie], yes: unique bread heavy big car water river longneck swim europe britain, probably: green reptile famous, maybe: scary, probably_not: house legs magic}
          sea monster: {tier: 4, aliases: [kraken], yes: bread heavy big car house water sea danger scary hunts swim, probably: wet boats, maybe: manylegs evil, probably_not: transport magic}
          Bigfoot: {tier: 3, aliases: [sasquatch], yes: bread heavy big forest fur, probably: unique tall brown scary mammal ape famous namerica usa, maybe: mountain danger, probably_not: magic, no: tail}
          Easter Bunny: {tier: 3, yes: unique bread holiday fur ears jump cute spring gifts, probably: lift soft white kids mammal grazes, maybe: heavy four, probably_not: eggs}
          yeti: {tier: 4, aliases: [abominable snowman], yes: bread heavy big mountain white winter fur asia, probably: unique tall scary mammal ape famous, maybe: danger, probably_not: magic, no: tail}
          Godzilla: {tier: 3, yes: unique bread heavy big car house fire danger scary modern show scales claws hunts asia japan, probably: green loud reptile eggs, maybe: red horns evil, probably_not: glow, no: old magic}
          Rudolph: {tier: 4, yes: unique bread heavy big four holiday christmas fur horns hooves cute, probably: soft red brown fly kids winter mammal grazes, maybe: gifts, probably_not: eggs}
      magical folk:
        yes: bread magic
        probably: creature heavy tale
        maybe: human big moving
        probably_not: lift
        members:
          fairy: {tier: 2, aliases: [pixie], yes: hold lift wings fly, probably: forest cute female, maybe: pocket light kids glow, probably_not: human, no: bread heavy big}
          tooth fairy: {tier: 3, yes: unique hold lift wings fly kids night female gifts, probably: home bedroom money, maybe: pocket, probably_not: human, no: bread heavy big}
          elf: {tier: 3, probably: lift forest green winter holiday christmas ears male, maybe: heavy uniform helps makes, no: big}
          dwarf: {tier: 3, yes: male, probably: lift garden under dig elderly, maybe: heavy forest magic, no: big}
          leprechaun: {tier: 3, yes: lift green male, probably: holiday money uniform europe, maybe: hold, probably_not: heavy, no: big}
          giant: {tier: 3, yes: heavy big car tall male, probably: loud danger scary, maybe: house evil magic, no: lift}
          troll: {tier: 3, yes: evil, probably: lift green danger scary, maybe: heavy forest under male magic, probably_not: human}
          witch: {tier: 2, yes: halloween female evil, probably: human black fly danger scary night holiday elderly uniform cape, maybe: green}
          wizard: {tier: 2, aliases: [sorcerer], yes: male cape, probably: human smart elderly uniform, maybe: fly}
          genie: {tier: 3, yes: male gifts, probably: desert blue fly helps asia, maybe: gas, probably_not: human legs}
          mermaid: {tier: 2, yes: water sea tail swim female halfhuman, probably: scales, maybe: animal fish sing magic, no: legs}
          centaur: {tier: 4, yes: heavy big four tail hooves male halfhuman, probably: fur equine europe, maybe: animal magic, probably_not: tale, no: lift}
          angel: {tier: 2, yes: white wings fly religion, probably: sky light protect feathers helps, maybe: winter holiday christmas magic, probably_not: glow tale}
          devil: {tier: 3, aliases: [demon, Satan], yes: red tail fire danger scary religion horns evil, probably: under male, maybe: unique holiday halloween glow, probably_not: human tale}
          god: {tier: 3, yes: religion leader, probably: unique sky smart male, maybe: myth, probably_not: human tale}
          Santa Claus: {tier: 2, aliases: [Santa, Father Christmas], yes: red holiday christmas male elderly uniform gifts, probably: human unique kids winter night helps famous, maybe: white fly, probably_not: tale}
          gnome: {tier: 3, aliases: [garden gnome], yes: lift garden male, probably: manmade touch hold shop red pretty elderly, maybe: bread forest magic, no: heavy big}
          goblin: {tier: 3, yes: lift evil, probably: green danger scary holiday halloween ears, maybe: hold forest under male magic, probably_not: human heavy big}
          minotaur: {tier: 4, yes: heavy big tail scary horns hooves male halfhuman, probably: unique danger fur evil europe, maybe: animal magic, probably_not: tale, no: lift}
          Cupid: {tier: 4, yes: unique lift white wings fly married shoot young male armed, probably: sky light holiday protect feathers helps, maybe: hold guard magic, probably_not: heavy religion glow tale, no: big}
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
          Frankenstein's monster: {tier: 3, aliases: [Frankenstein], yes: unique green male, probably: manmade tall slow science undead, no: old}
          alien: {tier: 2, aliases: [extraterrestrial], yes: space, probably: alive lift green smart, maybe: heavy danger scary night science evil, probably_not: old, no: human big holiday halloween}
          Grim Reaper: {tier: 4, yes: unique black danger halloween death armed undead cape, probably: indoors, maybe: guard evil, probably_not: human, no: alive touch heavy}
          Dracula: {tier: 4, yes: unique night blood male famous europe cape, probably: human black death desk books undead, maybe: fly, probably_not: alive}
      characters:
        yes: unique bread show male
        probably: creature heavy fun modern famous
        maybe: manmade big moving kids
        probably_not: lift leisure
        no: old
        members:
          superhero: {tier: 4, yes: cartoon uniform hero, probably: human fly fast protect helps namerica usa cape, maybe: law guard, no: unique}
          Superman: {tier: 2, yes: fly fast cartoon uniform namerica usa hero cape, probably: human sky red blue protect helps, maybe: space}
          Batman: {tier: 2, yes: human black cartoon uniform namerica usa hero cape, probably: night law guard protect smart helps, maybe: fly}
          Spider-Man: {tier: 2, aliases: [Spiderman], yes: human red cartoon uniform namerica usa hero, probably: wall blue protect jump helps, maybe: law guard}
          Harry Potter: {tier: 2, yes: human school magic europe britain hero, probably: desk read young, maybe: fly cape}
          Sherlock Holmes: {tier: 3, yes: human law guard smart europe britain, probably: desk read, maybe: hero, no: kids modern}
          Darth Vader: {tier: 3, yes: space black uniform evil cape, probably: human danger war guard leader, maybe: scary}
          Cinderella: {tier: 3, yes: human female tale, probably: blue kids royal cartoon clean magic, maybe: old married, no: modern male}
          Mickey Mouse: {tier: 2, yes: black cartoon ears rodent namerica usa, probably: animal lift tail kids cute, maybe: heavy mammal, no: big}
          SpongeBob: {tier: 3, aliases: [SpongeBob SquarePants], yes: lift sea square holes yellow cartoon namerica usa, probably: hold water soft kids, maybe: animal bread, no: heavy big}
          Winnie the Pooh: {tier: 3, yes: yellow kids cartoon cute bear, probably: animal lift forest soft desk read fur europe britain, maybe: heavy, no: big}
          Pikachu: {tier: 2, yes: lift yellow tail cartoon cute asia japan game, probably: animal electric kids fur ears rodent, maybe: hold four male hero, probably_not: heavy, no: big}
          Mario: {tier: 3, aliases: [Super Mario], yes: human red jump hero game, probably: cartoon computer uniform asia japan, maybe: europe italy}
          Snow White: {tier: 4, yes: human female tale, probably: forest kids royal cartoon sleep sing magic, maybe: blue old married, probably_not: hygiene clean, no: modern male}
          Peter Pan: {tier: 4, yes: human green fly magic europe britain hero, probably: cartoon desk read young tale, maybe: cape, no: modern}
          Robin Hood: {tier: 4, yes: human forest green old law guard shoot armed europe britain hero, probably: desk read, probably_not: smart, no: kids modern}
          Hulk: {tier: 3, yes: heavy big green cartoon namerica usa hero, probably: human danger protect helps, probably_not: fast, no: lift}
          Iron Man: {tier: 3, yes: metal hard red fly fast cartoon uniform namerica usa hero, probably: human sky shiny electric protect smart helps}
          Wonder Woman: {tier: 4, yes: fast cartoon female uniform namerica usa hero, probably: human sky red blue guard protect armed helps, maybe: fly, probably_not: cape, no: male}
          Yoda: {tier: 3, yes: lift space green ears smart elderly uniform hero cape, probably: danger war guard leader, maybe: hold, probably_not: human heavy, no: big}
          Shrek: {tier: 3, yes: green hero, probably: forest cartoon namerica usa tale, probably_not: human uniform}
          Elsa: {tier: 3, yes: human modern winter royal female magic tale, probably: blue kids cartoon sing, no: male}
          Donald Duck: {tier: 3, yes: white cartoon bird feathers namerica usa, probably: animal lift tail kids cute, maybe: heavy, no: big}
          Bugs Bunny: {tier: 3, yes: grey cartoon ears namerica usa, probably: animal lift tail kids fur jump cute smart, maybe: heavy mammal, probably_not: rodent, no: big}
          Homer Simpson: {tier: 3, yes: human yellow family namerica usa, probably: cartoon, probably_not: kids}
          Sonic the Hedgehog: {tier: 3, aliases: [Sonic], yes: lift spiky blue tail fast cartoon cute asia japan hero game, probably: animal kids fur ears, maybe: hold, probably_not: heavy, no: big}
          Pac-Man: {tier: 4, yes: lift round yellow cute asia japan game, probably: kids, maybe: hold cartoon male, probably_not: heavy, no: big legs}
          Hello Kitty: {tier: 4, yes: lift white tail cartoon cute feline female asia japan, probably: animal kids fur ears, maybe: hold, probably_not: heavy, no: big male}
          Scooby-Doo: {tier: 3, yes: brown four cartoon mammal fur canine namerica usa, probably: animal lift tail kids pet cute, maybe: heavy ears, no: big}
          Snoopy: {tier: 4, yes: black white cartoon mammal ears canine namerica usa, probably: animal lift four tail kids pet fur cute, maybe: heavy, no: big}
          Garfield: {tier: 3, yes: orange stripes cartoon mammal fur feline namerica usa, probably: animal lift four tail kids pet cute, maybe: heavy, no: big}
          Simba: {tier: 4, yes: four royal cartoon mammal fur feline africa namerica usa hero, probably: animal lift yellow tail kids wild cute, maybe: heavy, no: big}
          Peppa Pig: {tier: 4, yes: pink cartoon young female europe britain, probably: animal lift tail kids cute, maybe: heavy mammal, no: big male}
          Nemo: {tier: 4, yes: hold lift sea orange stripes cartoon fish swim young namerica usa, probably: animal water tail kids cute, maybe: pocket, no: bread heavy big legs}
          Elmo: {tier: 4, yes: red fur namerica usa, probably: lift kids cute, maybe: animal heavy mammal, probably_not: cartoon, no: big}
          Kermit the Frog: {tier: 4, aliases: [Kermit], yes: green namerica usa, probably: animal lift kids cute sing, maybe: heavy, probably_not: cartoon, no: big}
          Minion: {tier: 3, yes: yellow cartoon namerica usa, probably: lift soft kids herd, maybe: heavy, no: unique big}
          Buzz Lightyear: {tier: 4, yes: toy space cartoon leisure uniform namerica usa hero, probably: plastic hard white law guard protect smart helps, maybe: human fly}
          Thor: {tier: 4, yes: fly fast cartoon uniform namerica usa hero cape, probably: human sky red guard protect armed helps magic europe, maybe: space old religion}
          Gandalf: {tier: 4, yes: human elderly magic europe britain hero cape, probably: grey desk read, maybe: fly}
          James Bond: {tier: 4, yes: human modern law guard smart armed europe britain hero, probably: desk read formal, no: kids}
