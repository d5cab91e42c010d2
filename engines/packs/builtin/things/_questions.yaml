# The questions that every topic of the game shares.
# This pack is model-labelled: a language model wrote its things, questions and answers.
# An answer that is not stated means no. Use probably, maybe and probably_not where people would differ.
title: 20 Questions
unstated: no
questions:
  # What kind of thing
  alive: Is it alive?
  manmade: Is it made by people?
  animal: Is it an animal?
  plant: Is it a plant, or part of one?
  food: Is it something people eat or drink?
  human: Is it a person?
  body: Is it a part of the body?
  place: Is it a place you can go to?
  building: Is it a building?
  buildpart: Is it part of a house or other building?
  part: Is it just one part of a bigger thing?
  material: Is it a material that things are made from?
  vehicle: Is it a vehicle?
  wear: Do people wear it?
  clothing: Is it a piece of clothing?
  furniture: Is it furniture?
  tool: Is it a tool?
  machine: Is it a machine?
  gadget: Is it an electronic device?
  appliance: Is it a household appliance?
  container: Is it made to hold or store things?
  bag: Is it a kind of bag?
  toy: Is it a toy or a game?
  instrument: Is it a musical instrument?
  weapon: Is it a weapon?
  activity: Is it an activity that people do?
  myth: Is it make-believe?
  unique: Is there only one of it?
  touch: Can you touch it?

  # Size and weight
  tiny: Is it smaller than a coin?
  pocket: Would it fit in your pocket?
  hold: Can you hold it in one hand?
  bread: Is it bigger than a loaf of bread?
  lift: Could you pick it up and carry it?
  heavy: Is it heavy?
  big: Is it bigger than a person?
  car: Is it bigger than a car?
  house: Is it bigger than a house?

  # Where it is
  home: Is it found in most homes?
  indoors: Is it usually indoors?
  outdoors: Is it usually outdoors?
  kitchen: Would you find it in a kitchen?
  bathroom: Would you find it in a bathroom?
  bedroom: Would you find it in a bedroom?
  living: Would you find it in a living room?
  garage: Is it kept in a garage or shed?
  garden: Would you find it in a garden or yard?
  school: Would you find it in a school?
  office: Would you find it in an office?
  medical: Does it have to do with doctors or medicine?
  farm: Would you find it on a farm?
  street: Would you see it on a city street?
  park: Would you see it in a park?
  forest: Would you find it in a forest?
  jungle: Would you find it in a jungle?
  desert: Would you find it in a desert?
  mountain: Is it found in the mountains?
  water: Is it usually in or on water?
  sea: Is it found in or on the sea?
  beach: Would you see it at the beach?
  river: Is it found in or by rivers and ponds?
  sky: Would you see it in the sky?
  space: Does it have to do with outer space?
  under: Is it found under the ground?
  wall: Is it usually on a wall?
  edge: Does it run along an edge?
  floor: Is it usually on the floor?
  overhead: Is it usually above your head?
  hangs: Does it usually hang from something?
  table: Does it usually sit on a table or desk?
  fixed: Is it fixed in one place, so you cannot move it?
  shop: Can you buy it in a shop?
  grocery: Can you buy it at a supermarket?

  # What it is made of
  metal: Is it made of metal?
  wood: Is it made of wood?
  plastic: Is it made of plastic?
  cloth: Is it made of cloth?
  paper: Is it made of paper or cardboard?
  glass: Is it made of glass?
  stone: Is it made of stone, brick or concrete?
  clay: Is it made of clay or china?
  rubber: Is it made of rubber?
  leather: Is it made of leather?
  wool: Is it woolly, or made of wool?
  fromanimal: Does it come from an animal?
  fromplant: Does it come from a plant?
  liquid: Is it a liquid?
  gas: Is it a gas, or made of air?
  powder: Is it a powder, or tiny grains?

  # Look and feel
  hard: Is it hard to the touch?
  soft: Is it soft?
  bend: Does it bend easily?
  stretch: Is it stretchy?
  folds: Can you fold it?
  inflate: Is it filled with air?
  round: Is it round?
  long: Is it long and thin?
  flat: Is it flat?
  square: Is it shaped like a box or a rectangle?
  tube: Is it shaped like a tube or a can?
  ring: Is it shaped like a ring or a loop?
  curved: Is it curved or hooked?
  tall: Is it tall?
  hollow: Is it hollow?
  holes: Does it have holes in it?
  layers: Does it have layers?
  sharp: Is it sharp or pointed?
  spiky: Is it covered in spikes or prickles?
  shiny: Is it shiny?
  clear: Can you see through it?
  rough: Is it rough or bumpy?
  sticky: Is it sticky?
  wet: Is it wet or slimy?
  hot: Is it hot, or does it get hot?
  cold: Is it cold?
  fragile: Does it break easily?
  smell: Does it have a strong smell?
  scent: Does it smell nice?
  anycolor: Does it come in many different colours?
  bright: Is it brightly coloured?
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
  legs: Does it have legs?
  four: Does it have four legs?
  face: Does it have a face?
  tail: Does it have a tail?
  wings: Does it have wings?
  wheels: Does it have wheels?
  handle: Does it have a handle?
  opens: Can you open and close it?
  lid: Does it have a lid or a cap?
  door: Does it have a door?
  haswindows: Does it have windows?
  roof: Does it have a roof?
  shelves: Does it have shelves or drawers?
  pedals: Does it have pedals?
  buttons: Does it have buttons or keys to press?
  screen: Does it have a screen?
  blade: Does it have a blade?
  strings: Does it have strings, ropes or laces?
  strap: Does it have a strap?
  bristles: Does it have bristles?
  moving: Does it have moving parts?
  words: Does it have words or numbers on it?
  pictures: Does it show pictures?
  camera: Does it have to do with cameras?
  pair: Does it usually come in pairs?
  many: Do you usually see lots of them together?

  # What it does
  electric: Does it use electricity?
  plug: Do you plug it in?
  battery: Does it have a battery?
  engine: Does it have an engine or a motor?
  moves: Can it move by itself?
  fly: Can it fly?
  fast: Is it fast?
  slow: Is it slow?
  spin: Does it spin or roll?
  sound: Does it make a sound?
  loud: Is it loud?
  light: Does it give off light?
  fire: Does it have to do with fire?
  melt: Does it melt easily?
  danger: Can it be dangerous?
  scary: Are many people afraid of it?

  # People and it
  daily: Do most people use it every day?
  carry: Do people carry it around with them?
  fun: Is it for fun?
  kids: Is it mostly for children?
  baby: Does it have to do with babies?
  women: Is it more for women than for men?
  men: Is it more for men than for women?
  work: Is it mostly used at work?
  pricey: Is it expensive?
  old: Was it around 500 years ago?
  past: Does it belong mostly to the past?
  modern: Was it invented in the last 100 years?
  disposable: Does it get used up or thrown away quickly?
  pretty: Is it used for decoration?
  winter: Does it go with winter or snow?
  summer: Does it go with summer or hot weather?
  rain: Does it have to do with rain?
  night: Does it go with night time?
  holiday: Does it go with a holiday or a party?
  married: Does it have to do with marriage or love?
  christmas: Does it go with Christmas?
  halloween: Does it go with Halloween?
  religion: Does it have to do with religion?
  christian: Is it Christian?
  war: Does it have to do with war or fighting?
  law: Does it have to do with police or crime?
  money: Does it have to do with money?
  royal: Does it have to do with kings and queens?
  science: Does it have to do with science?
  death: Does it have to do with death?
  show: Does it have to do with films or the stage?
  cartoon: Is it from a cartoon or a comic?
  foranimals: Is it for animals, or about caring for them?

  # What it is for
  inside: Can you go inside it?
  sit: Do people sit on it or in it?
  stand: Do people walk or stand on it?
  ride: Can you ride it, or ride in it?
  travel: Does it have to do with travel?
  sleep: Does it have to do with sleeping?
  cook: Is it used for cooking?
  dine: Is it used for serving, eating or drinking?
  holdsfood: Do people put food in it?
  heats: Is it used to heat things?
  cools: Is it used to keep things cool?
  holdliquid: Does it hold liquid?
  useswater: Is it used with water?
  squirt: Does it spray or squirt?
  clean: Is it used for cleaning or washing?
  laundry: Is it used to look after clothes?
  groom: Does it help people look or smell good?
  skin: Do you rub it on your skin?
  hair: Does it have to do with hair?
  mouth: Does it go in your mouth?
  write: Is it used for writing or drawing?
  withpaper: Is it used with paper?
  read: Do people read it?
  books: Does it have to do with books?
  art: Does it have to do with arts and crafts?
  sew: Is it used for sewing or knitting?
  music: Does it have to do with music?
  sport: Does it have to do with sport or exercise?
  talk: Is it used to send news or messages?
  mail: Does it have to do with letters and parcels?
  computer: Does it have to do with computers?
  see: Does it help you see?
  time: Does it have to do with telling the time or date?
  measure: Is it used to measure or count?
  cut: Is it used for cutting?
  hit: Do you hit it, or hit things with it?
  throw: Do people throw it?
  push: Do you push or pull it along?
  twist: Do you twist or turn it to use it?
  build: Is it used for building or repairs?
  gardening: Is it used for gardening or farming?
  fasten: Does it hold things together?
  support: Does it hold something up?
  cover: Does it cover something?
  protect: Does it keep people or things safe?
  locks: Does it have to do with locks or keys?
  barrier: Does it keep people or animals in or out?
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
  wild: Does it live or grow in the wild?
  zoo: Would you see it at a zoo?
  fur: Is it furry or hairy?
  feathers: Does it have feathers?
  scales: Does it have scales?
  shell: Does it have a shell?
  horns: Does it have horns, antlers or tusks?
  hooves: Does it have hooves?
  claws: Does it have claws?
  manylegs: Does it have more than four legs or arms?
  longneck: Does it have a long neck?
  ears: Does it have big ears?
  nose: Does it have a long nose or beak?
  bushy: Does it have a bushy tail?
  eggs: Does it lay eggs?
  hunts: Does it hunt other animals?
  grazes: Does it eat mostly plants?
  eatsfish: Does it eat fish?
  swim: Does it swim a lot?
  climb: Does it spend time up in trees?
  jump: Is it known for jumping or hopping?
  poison: Does it sting, or is it poisonous?
  herd: Does it live in groups?
  pest: Is it a pest or a nuisance?
  cute: Do people find it cute?
  smart: Is it known for being clever?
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
  spring: Does it go with spring?
  autumn: Does it go with autumn?
  tropical: Does it come from a hot country?

  # Food and drink
  drink: Is it a drink?
  fruit: Is it a fruit?
  vegetable: Is it a vegetable?
  meat: Is it meat, or made with meat?
  seafood: Is it eaten as seafood?
  dairy: Is it milk, or made from milk?
  flour: Is it made from flour or grain?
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
  healthy: Is it a healthy food or drink?
  cooked: Is it usually cooked or baked?
  baked: Is it baked in an oven?
  fried: Is it often fried?
  fridge: Is it kept in the fridge or freezer?
  frozen: Is it frozen?
  peel: Do you peel it?
  seeds: Does it have seeds or a stone inside?
  pit: Does it have one big stone in the middle?
  fingers: Do you eat it with your hands?
  spoon: Do you eat it with a spoon?
  breakfast: Do people have it for breakfast?
  meal: Is it eaten as a main meal?
  dessert: Is it a dessert?
  snack: Is it a snack?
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
  bone: Is it bone, or bony?
  joint: Is it a joint that bends?
  digest: Does it help you eat or digest food?
  breathe: Does it have to do with breathing?
  blood: Does it have to do with blood?
  weather: Is it a kind of weather?
  windy: Does it have to do with wind?
  disaster: Is it a natural disaster?
  ofwater: Is it made of water?
  flows: Does it flow?
  planet: Is it a planet?

  # Buildings and people
  livein: Do people live in it?
  room: Is it a room?
  pay: Do people go there to buy or pay for something?
  learn: Does it have to do with teaching or learning?
  passage: Do people go through it or along it?
  steps: Does it help you go up or down?
  job: Is it a job?
  family: Is it a member of a family?
  male: Is it usually a man or a boy?
  female: Is it usually a woman or a girl?
  elderly: Is it usually an older person?
  uniform: Does it wear a uniform or a costume?
  armed: Does it carry a weapon?
  leader: Is it in charge of other people?
  helps: Does it look after or serve people?
  makes: Does it make or fix things?
  degree: Does it take years at university?
  performs: Does it perform for an audience?
  famous: Is it famous?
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
  namerica: Is it in or from North America?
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
