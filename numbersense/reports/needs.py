"""Who in a class is behind, and who is ready for more. Children are known by their ids."""

from collections.abc import Collection, Mapping
from statistics import fmean, median, pvariance
from typing import NamedTuple

from numbersense.core.years import Year
from numbersense.reports.attainment import Attainment
from numbersense.tutor.learner.overall import log_sums
from numbersense.tutor.skills.standards import before

FEWEST_TO_COMPARE = 4
WELL_BELOW, WELL_ABOVE = 0.18, 0.3  # distances from the class's median, in logarithms
FAR_BELOW = 0.4  # WELL_BELOW for a child who has what the earlier years expect
BEYOND_DOUBT = 2.5  # a gap of this many standard errors is not shrunk
LONGEST_LIST = 0.3  # a share of the class; a longer list gives a teacher nowhere to start


class Needs(NamedTuple):
    behind: list[str]  # weakest first
    ahead: list[str]  # strongest first
    short: list[str]  # those short of the earlier years' standards, whether or not they are in `behind`


def needs(known: Mapping[str, Attainment], year: Year | None, meeting: Collection[str]) -> Needs:
    """Sorts the class by need. `meeting` has the ids of the children who meet the year's standards."""
    ids, gaps = sorted(known, key=known.__getitem__), _gaps_from_median(known)
    behind = {id for id, gap in gaps.items() if gap < -WELL_BELOW}
    ahead = {id for id, gap in gaps.items() if gap > WELL_ABOVE}
    short = []
    # What is true of most of a class is said of the class, and only those who stand out from it are named.
    if year and known and (earlier := before(year)):
        start = median(log_sums(standard.skill, standard.least) for standard in earlier.values())
        short = [id for id in ids if known[id].place + known[id].standard_error < start]
        behind = {id for id in behind if known[id].place < start or gaps[id] < -FAR_BELOW}
        if not gaps or median(own.place for own in known.values()) >= start:
            behind.update(short)
    if year:
        behind.difference_update(meeting)
        ahead = ahead.intersection(meeting) if gaps and 2 * len(meeting) > len(ids) else set(meeting)
    most = max(round(LONGEST_LIST * len(ids)), FEWEST_TO_COMPARE - 1)
    return Needs([id for id in ids if id in behind][:most], [id for id in ids[::-1] if id in ahead][:most], short)


def _gaps_from_median(known: Mapping[str, Attainment]) -> dict[str, float]:
    """Each child's gap from the median, shrunk by what luck explains. In a class of equals it is nearly zero."""
    if len(known) < FEWEST_TO_COMPARE:
        return {}
    places = [own.place for own in known.values()]
    middle, real = median(places), max(0, pvariance(places) - fmean(own.standard_error**2 for own in known.values()))

    def shrunk(own: Attainment) -> float:
        gap = own.place - middle
        return (
            gap
            if abs(gap) > BEYOND_DOUBT * own.standard_error + WELL_BELOW
            else gap * real / (real + own.standard_error**2)
        )

    return {id: shrunk(own) for id, own in known.items()}
