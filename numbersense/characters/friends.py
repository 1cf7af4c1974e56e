"""The friends who hatch on the island. A friend's look is a number, which gives both their body and their name."""

from numbersense.characters.design import BODIES, COLOURS, PARTS, Design

BRIGHT = 7  # the first seven of COLOURS are the bright ones
# The names are made up, and are the same in every language.
NAMES = (
    "Zuzu", "Pompom", "Momo", "Tiki", "Bibi", "Wumble", "Lumi", "Dodo", "Fizz", "Nunu", "Kiwi", "Bonbon", "Yoyo",
    "Plim", "Tofu", "Mango", "Bongo", "Zigzag", "Dumi", "Noodle", "Bambu", "Tango", "Zumi",
)  # fmt: skip
OWL = Design("owl", "brown")  # who lives on the island from the start


def design_of(look: int) -> Design:
    return Design(BODIES[look % len(BODIES)], COLOURS[look % BRIGHT], (PARTS[look * 3 % len(PARTS)],))


def name_of(look: int) -> str:
    return NAMES[look % len(NAMES)]
