"""The skills, in the order in which children usually meet them."""

from numbersense.tutor.skills.add import Add
from numbersense.tutor.skills.base import Skill
from numbersense.tutor.skills.bond import Bond
from numbersense.tutor.skills.compare import Compare
from numbersense.tutor.skills.count import Count
from numbersense.tutor.skills.difference import Difference
from numbersense.tutor.skills.double import Double
from numbersense.tutor.skills.number_line import NumberLine
from numbersense.tutor.skills.parity import Parity
from numbersense.tutor.skills.subtract import Subtract

SKILLS: dict[str, Skill] = {
    skill.name: skill
    for skill in (Count(), Compare(), Add(), Parity(), Double(), Subtract(), Bond(), Difference(), NumberLine())
}
