name: gentle
title: The Gentle Joust
extends: joust.yaml
credit: The house rules are made up too.

settings: {vigor: 3}
change:
  champion: {skill: 1}
remove: [champion.plume]
rules:
  beginners-luck:
    text: A squire adds 1.
    rule: aim += 1 when knight is squire
