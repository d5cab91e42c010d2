import pytest

PETS = """\
title: Pets
unstated: no
questions:
  fur: Does it have fur?
  barks: Does it bark?
  flies: Can it fly?
  swims: Does it live in water?
  small: Does it fit in your hand?
  talks: Can it talk?
possibilities:
  dog: {yes: fur barks, aliases: [puppy]}
  cat: {yes: fur}
  hamster: {yes: fur small}
  parrot: {yes: flies talks}
  canary: {yes: flies small}
  goldfish: {yes: swims small}
  turtle: {yes: swims}
  snake:
"""


@pytest.fixture
def pets(tmp_path):
    path = tmp_path / "pets.yaml"
    path.write_text(PETS)
    return path
