# The questions that every topic of the game shares.
# This pack is model-labelled: a language model wrote its things, questions and answers.
# An answer that is not stated means no. Use probably, maybe and probably_not where people would differ.
# A question that people answer in different ways has a cost above 1, so clearer ones are asked first.
title: 20 Questions
kind: game
unstated: no
questions:
  # What kind of thing
  alive: Is it alive?
  manmade: Is it made by people?
  animal: Is it an animal?
  plant: Is it a plant, or part of one?
  food: Is it something people eat or drink?
  human: Is it a person?
  creature: Is it a person or an animal?
  body: Is it a part of the body?
  place: Is it a place you can go to?
  building: Is it a building?
  buildpart: Is it part of a house or other building?
  part: {text: "Is it just one part of a bigger thing?", cost: 1.3}
  material: {text: "Is it a material that things are made from?", cost: 1.1}
  vehicle: Is it a vehicle?
  wear: Do people wear it?
  clothing: Is it a piece of clothing?
  furniture: Is it furniture?
  tool: {text: "Is it a tool?", cost: 1.1}
  machine: {text: "Is it a machine?", cost: 1.1}
  gadget: {text: "Is it an electronic device?", cost: 1.1}
  appliance: Is it a household appliance?
  container: {text: "Is it made to hold or store things?", cost: 1.1}
  bag: Is it a kind of bag?
  toy: {text: "Is it a toy or a game?", cost: 1.1}
  instrument: Is it a musical instrument?
  weapon: Is it a weapon?
  activity: Is it an activity that people do?
  myth: Is it make-believe?
  unique: {text: "Is there only one of it?", cost: 1.1}
  touch: {text: "Can you touch it?", cost: 1.1}

  # Size and weight
  tiny: Is it smaller than a coin?
  pocket: Would it fit in your pocket?
  hold: {text: "Can you hold it in one hand?", cost: 1.1}
  bread: {text: "Is it bigger than a loaf of bread?", cost: 1.1}
  lift: {text: "Could you pick it up and carry it?", cost: 1.1}
  heavy: {text: "Is it heavy?", cost: 1.1}
  big: Is it bigger than a person?
  car: Is it bigger than a car?
  house: Is it bigger than a house?

  # Where it is
  home: {text: "Is it found in most homes?", cost: 1.1}
  indoors: {text: "Is it usually indoors?", cost: 1.1}
  outdoors: {text: "Is it usually outdoors?", cost: 1.1}
  kitchen: {text: "Would you find it in a kitchen?", cost: 1.1}
  bathroom: Would you find it in a bathroom?
  bedroom: {text: "Would you find it in a bedroom?", cost: 1.3}
  living: {text: "Would you find it in a living room?", cost: 1.3}
  garage: {text: "Is it kept in a garage or shed?", cost: 1.1}
  garden: {text: "Would you find it in a garden or yard?", cost: 1.1}
  school: {text: "Would you find it in a school?", cost: 1.1}
  office: {text: "Would you find it in an office?", cost: 1.3}
  medical: Does it have to do with doctors or medicine?
  farm: Would you find it on a farm?
  street: {text: "Would you see it on a city street?", cost: 1.1}
  park: {text: "Would you see it in a park?", cost: 1.1}
  forest: {text: "Would you find it in a forest?", cost: 1.1}
  jungle: {text: "Would you find it in a jungle?", cost: 1.1}
  desert: Would you find it in a desert?
  mountain: {text: "Is it found in the mountains?", cost: 1.1}
  water: {text: "Is it usually in or on water?", cost: 1.1}
  sea: Is it found in or on the sea?
  beach: {text: "Would you see it at the beach?", cost: 1.1}
  river: {text: "Is it found in or by rivers and ponds?", cost: 1.1}
  sky: Would you see it in the sky?
  space: Does it have to do with outer space?
  under: Is it found under the ground?
  wall: {text: "Is it usually on a wall?", cost: 1.1}
  edge: {text: "Does it run along an edge?", cost: 1.3}
  floor: {text: "Is it usually on the floor?", cost: 1.3}
  overhead: {text: "Is it usually above your head?", cost: 1.3}
  hangs: {text: "Does it usually hang from something?", cost: 1.1}
  table: {text: "Does it usually sit on a table or desk?", cost: 1.3}
  fixed: {text: "Is it fixed in one place, so you cannot move it?", cost: 1.1}
  attached: {text: "Is it usually attached to something else?", cost: 1.1}
  shop: {text: "Can you buy it in a shop?", cost: 1.3}
  grocery: {text: "Can you buy it at a supermarket?", cost: 1.3}

  # What it is made of
  metal: Is it made of metal?
  wood: Is it made of wood?
  plastic: {text: "Is it made of plastic?", cost: 1.1}
  cloth: Is it made of cloth?
  paper: Is it made of paper or cardboard?
  glass: Is it made of glass?
  stone: Is it made of stone, brick or concrete?
  clay: Is it made of clay or china?
  rubber: Is it made of rubber?
  leather: Is it made of leather?
  wool: Is it woolly, or made of wool?
  fromanimal: {text: "Does it come from an animal?", cost: 1.1}
  fromplant: {text: "Does it come from a plant?", cost: 1.1}
  liquid: Is it a liquid?
  gas: Is it a gas, or made of air?
  powder: Is it a powder, or tiny grains?

  # Look and feel
  hard: {text: "Is it hard to the touch?", cost: 1.1}
  soft: {text: "Is it soft?", cost: 1.1}
  bend: {text: "Does it bend easily?", cost: 1.3}
  stretch: Is it stretchy?
  folds: {text: "Can you fold it?", cost: 1.3}
  inflate: Is it filled with air?
  round: {text: "Is it round?", cost: 1.1}
  long: {text: "Is it long and thin?", cost: 1.1}
  flat: {text: "Is it flat?", cost: 1.3}
  square: {text: "Is it shaped like a box or a rectangle?", cost: 1.1}
  tube: {text: "Is it shaped like a tube or a can?", cost: 1.1}
  ring: Is it shaped like a ring or a loop?
  curved: {text: "Is it curved or hooked?", cost: 1.3}
  tall: {text: "Is it tall?", cost: 1.3}
  hollow: {text: "Is it hollow?", cost: 1.3}
  holes: {text: "Does it have holes in it?", cost: 1.3}
  layers: {text: "Does it have layers?", cost: 1.3}
  sharp: Is it sharp or pointed?
  spiky: Is it covered in spikes or prickles?
  shiny: {text: "Is it shiny?", cost: 1.3}
  clear: Can you see through it?
  rough: {text: "Is it rough or bumpy?", cost: 1.3}
  sticky: Is it sticky?
  wet: {text: "Is it wet or slimy?", cost: 1.3}
  hot: Is it hot, or does it get hot?
  cold: Is it cold?
  fragile: {text: "Does it break easily?", cost: 1.3}
  smell: {text: "Does it have a strong smell?", cost: 1.3}
  scent: Does it smell nice?
  anycolor: {text: "Does it come in many different colours?", cost: 1.3}
  bright: {text: "Is it brightly coloured?", cost: 1.3}
  red: Is it usually red?
  orange: Is it usually orange?
  yellow: Is it usually yellow or gold?
  green: Is it usually green?
  blue: Is it usually blue?
  purple: Is it usually purple?
  pink: Is it usually pink?
  brown: Is it usually brown?
  black: Is it usually black?
  white: Is it usually white?
  grey: Is it usually grey or silver?
  stripes: Does it have stripes?
  spots: Does it have spots?

  # Its parts
  legs: {text: "Does it have legs?", cost: 1.3}
  four: Does it have four legs?
  face: {text: "Does it have a face?", cost: 1.3}
  tail: {text: "Does it have a tail?", cost: 1.1}
  wings: Does it have wings?
  wheels: Does it have wheels?
  handle: {text: "Does it have a handle?", cost: 1.1}
  opens: {text: "Can you open and close it?", cost: 1.3}
  lid: Does it have a lid or a cap?
  door: {text: "Does it have a door?", cost: 1.1}
  haswindows: Does it have windows?
  roof: Does it have a roof?
  shelves: Does it have shelves or drawers?
  pedals: {text: "Does it have foot pedals?", cost: 1.1}
  buttons: Does it have buttons or keys to press?
  screen: Does it have a screen?
  blade: Does it have a blade?
  strings: {text: "Does it have strings, ropes or laces?", cost: 1.1}
  strap: {text: "Does it have a strap?", cost: 1.1}
  bristles: Does it have bristles?
  moving: {text: "Does it have moving parts?", cost: 1.3}
  words: {text: "Does it have words or numbers on it?", cost: 1.1}
  pictures: {text: "Does it show pictures?", cost: 1.1}
  camera: Does it have to do with cameras?
  pair: {text: "Does it usually come in pairs?", cost: 1.1}
  many: {text: "Do you usually see lots of them together?", cost: 1.3}

  # What it does
  electric: Does it use electricity?
  plug: Do you plug it in?
  battery: Does it have a battery?
  engine: Does it have an engine or a motor?
  moves: {text: "Can it move by itself?", cost: 1.1}
  fly: Can it fly?
  fast: {text: "Is it fast?", cost: 1.1}
  slow: {text: "Is it slow?", cost: 1.3}
  spin: {text: "Does it spin or roll?", cost: 1.1}
  sound: {text: "Does it make a sound?", cost: 1.1}
  loud: {text: "Is it loud?", cost: 1.1}
  light: Does it give off light?
  fire: Does it have to do with fire?
  melt: {text: "Does it melt easily?", cost: 1.1}
  danger: {text: "Can it be dangerous?", cost: 1.3}
  scary: {text: "Are many people afraid of it?", cost: 1.1}

  # People and it
  daily: {text: "Do most people use it every day?", cost: 1.3}
  carry: {text: "Do people carry it around with them?", cost: 1.1}
  fun: {text: "Is it for fun?", cost: 1.3}
  kids: {text: "Is it mostly for children?", cost: 1.1}
  baby: Does it have to do with babies?
  women: {text: "Is it more for women than for men?", cost: 1.1}
  men: {text: "Is it more for men than for women?", cost: 1.1}
  work: {text: "Is it mostly used at work?", cost: 1.3}
  pricey: {text: "Is it expensive?", cost: 1.3}
  old: {text: "Was it around 500 years ago?", cost: 1.3}
  past: {text: "Does it belong mostly to the past?", cost: 1.3}
  modern: {text: "Was it invented in the last 100 years?", cost: 1.3}
  disposable: {text: "Does it get used up or thrown away quickly?", cost: 1.3}
  pretty: {text: "Is it used for decoration?", cost: 1.3}
  winter: Does it go with winter or snow?
  summer: {text: "Does it go with summer or hot weather?", cost: 1.3}
  rain: Does it have to do with rain?
  night: {text: "Does it go with night time?", cost: 1.3}
  holiday: Does it go with a holiday or a party?
  married: Does it have to do with marriage or love?
  christmas: Does it go with Christmas?
  halloween: Does it go with Halloween?
  religion: Does it have to do with religion?
  christian: Is it Christian?
  war: {text: "Does it have to do with war or fighting?", cost: 1.1}
  law: Does it have to do with police or crime?
  money: Does it have to do with money?
  royal: Does it have to do with kings and queens?
  science: {text: "Does it have to do with science?", cost: 1.1}
  death: Does it have to do with death?
  show: Does it have to do with films or the stage?
  cartoon: Is it from a cartoon or a comic?
  foranimals: Is it for animals, or about caring for them?

  # What it is for. The first ten each take in several narrower questions: keep them in step.
  foodish: Does it have to do with food or drink?
  leisure: Does it have to do with play, sport or music?
  hygiene: Does it have to do with health, beauty or cleaning?
  desk: Does it have to do with paper, reading or writing?
  diy: Is it used for building, fixing or gardening?
  transport: Does it have to do with vehicles?
  guard: Does it have to do with fighting, crime or safety?
  glow: Does it have to do with fire, heat or light?
  gauge: Is it used for seeing or measuring things?
  textile: Does it have to do with clothes or sewing?
  inside: Can you go inside it?
  sit: {text: "Do people sit on it or in it?", cost: 1.1}
  stand: Do people walk or stand on it?
  ride: Can you ride it, or ride in it?
  travel: {text: "Does it have to do with travel?", cost: 1.1}
  sleep: {text: "Does it have to do with sleeping?", cost: 1.1}
  cook: Is it used for cooking?
  dine: {text: "Is it used for serving, eating or drinking?", cost: 1.1}
  holdsfood: Do people put food in it?
  heats: Is it used to heat things?
  cools: Is it used to keep things cool?
  holdliquid: Does it hold liquid?
  useswater: Is it used with water?
  squirt: Does it spray or squirt?
  clean: Is it used for cleaning or washing?
  laundry: Is it used to look after clothes?
  groom: Does it help people look or smell good?
  skin: {text: "Do you rub it on your skin?", cost: 1.3}
  hair: Does it have to do with hair?
  mouth: {text: "Does it go in your mouth?", cost: 1.3}
  write: Is it used for writing or drawing?
  withpaper: {text: "Is it used with paper?", cost: 1.3}
  read: Do people read it?
  books: Does it have to do with books?
  art: {text: "Does it have to do with arts and crafts?", cost: 1.1}
  sew: Is it used for sewing or knitting?
  music: Does it have to do with music?
  sport: {text: "Does it have to do with sport or exercise?", cost: 1.1}
  talk: Is it used to send news or messages?
  mail: Does it have to do with letters and parcels?
  computer: Does it have to do with computers?
  see: Does it help you see?
  time: Does it have to do with telling the time or date?
  measure: Is it used to measure or count?
  cut: Is it used for cutting?
  hit: {text: "Do you hit it, or hit things with it?", cost: 1.3}
  throw: Do people throw it?
  push: {text: "Do you push or pull it along?", cost: 1.3}
  twist: {text: "Do you twist or turn it to use it?", cost: 1.3}
  build: Is it used for building or repairs?
  gardening: Is it used for gardening or farming?
  fasten: {text: "Does it hold things together?", cost: 1.1}
  support: {text: "Does it hold something up?", cost: 1.3}
  cover: {text: "Does it cover something?", cost: 1.3}
  protect: {text: "Does it keep people or things safe?", cost: 1.3}
  locks: Does it have to do with locks or keys?
  barrier: {text: "Does it keep people or animals in or out?", cost: 1.3}
  warm: Does it keep you warm?
  dig: Does it dig?
  camp: Would you take it camping?
  emergency: Does it have to do with emergencies?
  fuel: Is it burned for heat or power?
  power: Does it make or carry power?
  waste: Does it have to do with dirt or waste?

  # Things to wear
  head: Is it on the head or face?
  neck: Is it on or around the neck?
  torso: Is it on or in the upper body?
  hands: Is it on the hand or arm?
  waist: Is it around the waist or hips?
  onlegs: Is it on the legs?
  feet: Is it on the feet?
  eyes: Does it have to do with eyes?
  hearing: Does it have to do with hearing?
  sleeves: Does it have sleeves?
  zip: Does it do up with a zip or buttons?
  underwear: Is it worn under other clothes?
  formal: Is it for dressing up smartly?
  jewel: Is it jewellery, or used in jewellery?

  # Vehicles, music and games
  road: Does it go on roads?
  rails: Does it have to do with trains or rails?
  boats: Does it have to do with boats or ships?
  cars: Does it have to do with cars?
  planes: Does it have to do with planes?
  twowheels: Does it have just two wheels?
  crowd: Can it hold lots of people?
  cargo: Is it used to move heavy loads?
  blow: Do you blow into it?
  orchestra: Is it played in an orchestra?
  ball: Is it a ball, or played with one?
  race: Does it have to do with racing?
  kick: Does it have to do with kicking?
  net: Does it have to do with a net?
  team: Does it involve a team?
  board: Is it played at a table?
  shoot: Does it shoot something?

  # Animals
  mammal: Is it a mammal?
  bird: Is it a bird?
  fish: Is it a fish?
  bug: Is it an insect or a bug?
  reptile: Is it a reptile?
  pet: Do people keep it as a pet?
  wild: {text: "Does it live or grow in the wild?", cost: 1.3}
  zoo: {text: "Would you see it at a zoo?", cost: 1.1}
  fur: Is it furry or hairy?
  feathers: Does it have feathers?
  scales: Does it have scales?
  shell: Does it have a shell?
  horns: Does it have horns, antlers or tusks?
  hooves: Does it have hooves?
  claws: {text: "Does it have claws?", cost: 1.1}
  manylegs: Does it have more than four legs or arms?
  longneck: Does it have a long neck?
  ears: Does it have big ears?
  nose: Does it have a long nose or beak?
  bushy: Does it have a bushy tail?
  eggs: {text: "Does it lay eggs?", cost: 1.1}
  hunts: {text: "Does it hunt other animals?", cost: 1.1}
  grazes: {text: "Does it eat mostly plants?", cost: 1.1}
  eatsfish: Does it eat fish?
  swim: {text: "Does it swim a lot?", cost: 1.1}
  climb: {text: "Does it spend time up in trees?", cost: 1.1}
  jump: Is it known for jumping or hopping?
  poison: Does it sting, or is it poisonous?
  herd: {text: "Does it live in groups?", cost: 1.3}
  pest: Is it a pest or a nuisance?
  cute: {text: "Do people find it cute?", cost: 1.3}
  smart: {text: "Is it known for being clever?", cost: 1.3}
  sing: Is it known for singing?
  young: Is it a baby or a child?
  extinct: Has it died out?
  canine: Is it a kind of dog, wolf or fox?
  feline: Is it in the cat family?
  equine: Is it a horse, or like one?
  ape: Is it a monkey or an ape?
  bear: Is it a kind of bear?
  rodent: Is it a rodent, like a mouse?

  # Plants
  tree: Is it a tree?
  flower: Is it a flower?
  bush: Is it a bush?
  leaves: Does it have leaves?
  evergreen: Does it stay green all winter?
  ontree: Does it grow on a tree?
  vine: Does it grow on a vine, or climb?
  spring: {text: "Does it go with spring?", cost: 1.3}
  autumn: {text: "Does it go with autumn?", cost: 1.3}
  tropical: {text: "Does it come from a hot country?", cost: 1.3}

  # Food and drink
  drink: Is it a drink?
  fruit: Is it a fruit?
  vegetable: Is it a vegetable?
  meat: Is it meat, or made with meat?
  seafood: Is it eaten as seafood?
  dairy: Is it milk, or made from milk?
  flour: {text: "Is it made from flour or grain?", cost: 1.1}
  nut: Is it a nut or a seed?
  berry: Is it a berry?
  citrus: Is it a citrus fruit, or made from one?
  sweet: Is it sweet?
  salty: Is it salty?
  sour: Is it sour?
  spicy: Is it spicy?
  bitter: Is it bitter?
  crunchy: Is it crunchy?
  juicy: Is it juicy?
  creamy: Is it creamy?
  chewy: Is it chewy?
  healthy: {text: "Is it a healthy food or drink?", cost: 1.3}
  cooked: {text: "Is it usually cooked or baked?", cost: 1.1}
  baked: Is it baked in an oven?
  fried: Is it often fried?
  fridge: {text: "Is it kept in the fridge or freezer?", cost: 1.1}
  frozen: Is it frozen?
  peel: Do you peel it?
  seeds: Does it have seeds or a stone inside?
  pit: Does it have one big stone in the middle?
  fingers: {text: "Do you eat it with your hands?", cost: 1.1}
  spoon: Do you eat it with a spoon?
  breakfast: Do people have it for breakfast?
  meal: {text: "Is it eaten as a main meal?", cost: 1.1}
  dessert: Is it a dessert?
  snack: {text: "Is it a snack?", cost: 1.3}
  candy: Is it a kind of candy?
  fastfood: Is it fast food?
  salad: Does it go in a salad?
  flavor: Is it added to food for flavour?
  onbread: Does it go on or in bread?
  filling: Does it have a filling?
  cheese: Is it cheese, or made with cheese?
  chocolate: Is it made with chocolate?
  egg: Is it made with eggs?
  potato: Is it made from potatoes?
  tomato: Is it made with tomatoes?
  rice: Is it made with rice?
  pasta: Is it pasta or noodles?
  pork: Does it come from a pig?
  beef: Does it come from a cow?
  withfruit: Is it made from fruit?
  alcohol: Does it have alcohol in it?
  fizzy: Is it fizzy or bubbly?
  caffeine: Does it have caffeine in it?
  bottle: Does it come in a bottle, jar or can?

  # The body and nature
  internal: Is it inside the body?
  bone: {text: "Is it bone, or bony?", cost: 1.1}
  joint: Is it a joint that bends?
  digest: Does it help you eat or digest food?
  breathe: Does it have to do with breathing?
  blood: Does it have to do with blood?
  weather: Is it a kind of weather?
  windy: Does it have to do with wind?
  disaster: Is it a natural disaster?
  ofwater: Is it made of water?
  flows: {text: "Does it flow?", cost: 1.3}
  planet: Is it a planet?

  # Buildings and people
  livein: Do people live in it?
  room: Is it a room?
  pay: {text: "Do people go there to buy or pay for something?", cost: 1.1}
  learn: {text: "Does it have to do with teaching or learning?", cost: 1.1}
  passage: {text: "Do people go through it or along it?", cost: 1.3}
  steps: Does it help you go up or down?
  job: Is it a job?
  family: Is it a member of a family?
  male: Is it usually a man or a boy?
  female: Is it usually a woman or a girl?
  elderly: Is it usually an older person?
  uniform: {text: "Does it wear a uniform or a costume?", cost: 1.3}
  armed: {text: "Does it carry a weapon?", cost: 1.1}
  leader: {text: "Is it in charge of other people?", cost: 1.1}
  helps: {text: "Does it look after or serve people?", cost: 1.3}
  makes: {text: "Does it make or fix things?", cost: 1.3}
  degree: {text: "Does it take years at university?", cost: 1.1}
  performs: {text: "Does it perform for an audience?", cost: 1.1}
  famous: {text: "Is it famous?", cost: 1.3}
  withfood: Does it have to do with making or serving food?
  politics: Does it have to do with government?
  evil: Is it bad or wicked?
  magic: Does it have to do with magic?

  # Around the world
  country: Is it a country?
  city: Is it a city?
  landmark: Is it a famous landmark?
  bridge: Is it a bridge?
  tower: Is it a tower?
  statue: Is it a statue or a carving?
  europe: Is it in or from Europe?
  asia: Is it in or from Asia?
  africa: Is it in or from Africa?
  namerica: {text: "Is it in or from North America?", cost: 1.1}
  samerica: Is it in or from South America?
  oceania: Is it in or from Australia or the Pacific?
  usa: Is it in or from the United States?
  britain: Is it in or from Britain?
  france: Is it in or from France?
  italy: Is it in or from Italy?
  mexico: Is it in or from Mexico?
  china: Is it in or from China?
  japan: Is it in or from Japan?
  india: Is it in or from India?
  island: Is it an island, or on one?
