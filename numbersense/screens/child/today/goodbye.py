"""The end of Today: what has grown, what has hatched, and what waits for another day."""

from numbersense.language import Text, msg, sentences
from numbersense.playing.activities.today import Today, day_at
from numbersense.playing.position import unguided
from numbersense.screens.child import rewards
from numbersense.screens.child.ending import Ending
from numbersense.screens.child.today import teachers_note
from numbersense.screens.child.today.island import Island
from numbersense.tutor.skills import SKILLS
from numbersense.ui.controls import tool
from numbersense.ui.outcomes import BACK, Back
from numbersense.ui.screen import Frame
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import Node, art, el, for_adults, icon


class Goodbye(Ending[Today]):
    def frame(self) -> Frame:
        session, seat = self.session, self.session.seats[0]
        results, day = session.position.results, day_at(session.position)
        now, before = Island.of(seat, session.outbox), Island.of(seat, session.outbox, results)
        grown = now.grown_since(before)
        proud = msg("over.proud", name=seat.name, count=len(results))
        picture, news = _egg_news(now, before)
        prizes, earned = rewards.newly_earned(session, self.table.words, self.cast)
        rights = [result.right for result in unguided(results)]
        score = msg("today.right-first-time", right=sum(rights), asked=len(rights))
        finished = msg("pupils.finished") if teachers_note.was_finished(seat, session.outbox, results) else None
        panel = el(
            ".panel",
            el("p.teachers-note.finished", icon("tick"), finished) if finished else el("p.prompt", proud),
            el(".nest", picture),
            el("p.help", news),
            *prizes[:1],
            tool("goodbye", "go.start", icon("wave"), msg("today.goodbye"), data_main=True),
            for_adults(el("p.for-adults", score)) if rights else None,
        )
        drawn = now.draw(self.portraits[0], day.taught[0] if day.taught else next(iter(SKILLS)), grown)
        said = sentences(proud, finished, msg("today.grown", count=len(grown)) if grown else None, *earned[:1], news)
        return Frame(el(".table.today.goodbye", drawn, panel, key="goodbye"), said)

    @on("goodbye")
    def on_goodbye(self, tap: Tap) -> Back:
        self.table.leave()
        return BACK


def _egg_news(now: Island, before: Island) -> tuple[Node, Text]:
    friends, cracks = now.nest
    if friends > before.nest.friends:
        return el(".hatched", now.friend(friends - 1), art("egg", number=friends - 1, isOpen=True)), msg(
            "today.hatched"
        )
    line = msg("today.cracked", cracks=cracks) if now.nest != before.nest else msg("today.resting")
    return art("egg", cracks=cracks, number=friends), line
