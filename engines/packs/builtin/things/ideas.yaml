# Model-labelled: a language model wrote these things and their answers.
# Shared questions are in _questions.yaml. An answer that is not stated means no.
title: Ideas and feelings
questions:
  feeling: Is it a feeling?
  pleasant: Is it pleasant?
  mind: Is it in your mind?
  maths: Does it have to do with maths?
  language: Does it have to do with language?
  perceive: Can you see or hear it?
possibilities:
  ideas:
    yes: old
    maybe: daily
    probably_not: home indoors outdoors
    members:
      feelings:
        yes: feeling mind
        probably_not: manmade internal
        members:
          love: {tier: 3, yes: married pleasant, maybe: red, probably_not: fun}
          happiness: {tier: 3, aliases: [joy], yes: pleasant, probably: fun, maybe: yellow, probably_not: leisure}
          sadness: {tier: 4, aliases: [grief], probably: eyes, maybe: blue, probably_not: death}
          anger: {tier: 4, aliases: [rage], probably: red danger war guard, maybe: hot sound loud}
          fear: {tier: 4, yes: scary, probably: danger, maybe: night holiday halloween}
          pain: {tier: 4, probably: medical scary hygiene, maybe: body mind}
          hunger: {tier: 4, yes: foodish, probably: digest, maybe: mind}
      thoughts:
        yes: mind
        maybe: manmade
        probably_not: internal
        members:
          dream: {tier: 3, yes: night sleep, probably: bedroom pictures pleasant, maybe: activity myth perceive}
          nightmare: {tier: 4, yes: scary night sleep, probably: bedroom pictures, maybe: myth perceive}
          idea: {tier: 3, aliases: [thought], probably: manmade, maybe: smart pleasant, probably_not: science}
          memory: {tier: 4, probably: past learn, maybe: pictures pleasant}
      notions:
        maybe: manmade
        members:
          time: {tier: 3, yes: time, probably: unique daily measure, maybe: fast science gauge flows maths, probably_not: mind}
          nothing: {tier: 3, maybe: unique space black, probably_not: myth mind, no: manmade daily}
          number: {tier: 3, yes: measure maths, probably: manmade school words daily desk learn, maybe: gauge mind perceive}
          mathematics: {tier: 4, aliases: [math, maths], yes: school science learn maths, probably: manmade activity unique desk measure, maybe: mind, probably_not: gauge}
          word: {tier: 4, yes: manmade daily desk read language, probably: school words talk perceive, maybe: mind}
          color: {tier: 4, aliases: [colour], yes: anycolor bright art perceive, probably: eyes, maybe: pleasant, probably_not: manmade}
          gravity: {tier: 3, yes: science, probably: unique space, maybe: heavy, no: manmade}
          light: {tier: 3, yes: light daily glow see perceive, probably: bright fast science, maybe: sky hot yellow white electric gauge, no: manmade}
          sound: {tier: 4, aliases: [noise], yes: sound hearing perceive, probably: loud, maybe: science leisure music, probably_not: manmade}
          death: {tier: 4, yes: scary death, probably: danger, maybe: unique black, no: manmade}
          war: {tier: 4, yes: manmade danger scary war guard, probably: activity outdoors sound loud death politics perceive, no: daily}
          friendship: {tier: 4, yes: pleasant, probably: fun team feeling, maybe: mind, probably_not: married leisure}
