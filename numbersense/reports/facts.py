"""A child's facts to 20, written out. It needs the answers' times, so it is read apart from the rest of a report."""

from typing import NamedTuple

from numbersense.language import Text
from numbersense.records import log
from numbersense.records.children import Child
from numbersense.records.store import Db
from numbersense.reports.scores import Period
from numbersense.tutor import fluency
from numbersense.tutor.skills import SKILLS

MOST_READ = 2000  # answers in a skill


class FactsReport(NamedTuple):
    """The largest first."""

    known: list[Text]
    worked_out: list[Text]


def facts_report(db: Db, child: Child, period: Period) -> FactsReport:
    found = {
        SKILLS[name]: fluency.facts(name, period.up_to_the_end(log.latest(db, child.id, name, MOST_READ)))
        for name in fluency.WITH_FACTS
    }

    def written(which: int) -> list[Text]:
        own = [(skill, numbers) for skill, facts in found.items() for numbers in facts[which]]
        return [skill.written(numbers) for skill, numbers in sorted(own, key=lambda fact: -fact[0].largest(fact[1]))]

    return FactsReport(written(0), written(1))
