"""After a game: something for the child to be proud of, and the figures for the adult."""

from collections.abc import Sequence
from typing import Any

from numbersense.language import Text, in_language, msg, sentences
from numbersense.playing.activities.stages import Trail
from numbersense.playing.position import unguided
from numbersense.playing.saved_games import A
from numbersense.playing.seats import Seat
from numbersense.records import class_questions
from numbersense.screens.child import rewards
from numbersense.screens.child.part import Page
from numbersense.screens.child.players_panel import studio_for
from numbersense.tutor.skills import SKILLS
from numbersense.ui.controls import figures, name_tag, tool
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import Node, art, el, for_adults, icon

MOST_STARS_DRAWN = 40
MOST_CHILDREN_DRAWN = 2
MOST_ROOMY_ROWS = 9


class Ending(Page[A]):
    """The base of all endings. An activity may have its own ending, and otherwise the audience's is used."""

    @property
    def winner(self) -> int:
        winner = self.session.position.state.winner
        assert winner is not None
        return winner

    def left_to_mark(self) -> Node | None:
        """Reminds the teacher how many questions for everyone are still to be marked."""
        room = self.session.room
        unmarked = room and self.table.outbox.read(lambda db: class_questions.count_unmarked(db, room.id))
        return el("p", msg("class.unmarked", count=unmarked)) if unmarked else None

    @on("again")
    def on_again(self, tap: Tap) -> None:
        self.table.leave()
        self.screen.menu.start()

    @on("wear")
    def on_wear(self, tap: Tap) -> Screen:
        prize = tap.read(rewards.Prize)
        studio = studio_for(self, prize.place)
        studio.wear(prize.part)
        return studio


class FamilyEnding(Ending[Any]):
    @property
    def _children(self) -> list[Seat]:
        return [seat for seat in self.session.seats if seat.id]

    def frame(self) -> Frame:
        session, words, portraits = self.session, self.table.words, self.portraits
        winner = session.seats[self.winner]
        variant = "trail" if isinstance(session.position.state, Trail) else ""
        title, design = words("over.wins", variant, name=winner.name), self.cast.design(winner)
        boast = ": ".join(filter(None, (design.name, design.power)))
        cards, praise = self._credits(portraits)
        prizes, news = rewards.newly_earned(session, words, self.cast)
        podium = el(
            ".podium",
            el("h2", title),
            el(".champion", portraits[self.winner], icon("trophy")),
            el(".credits", el("p.boast", boast) if boast else None, *cards),
            el(".prizes", *prizes) if prizes else None,
        )
        onward = el(
            ".onward",
            tool("again", "go", icon("again"), words("button.again"), data_main=True),
            tool("leave", "plain", icon("swap"), words("button.change")),
            session.can_undo and tool("undo", "plain", icon("undo"), words("button.undo")),
        )
        tree = el(
            ".table.ending",
            art("confetti"),
            podium,
            el(".panel", for_adults(self._figures()), onward),
            key="ending",
            data_sound="fanfare",
        )
        return Frame(tree, sentences(title, *praise, *news), language=winner.language if winner.id else None)

    def _credits(self, portraits: Sequence[Node]) -> tuple[list[Node], list[Text]]:
        """Gives each child a star for every question solved, so that one who needed hints earns just as many."""
        cards, has_room = [], len(self._children) <= MOST_CHILDREN_DRAWN
        lines: list[Text] = []
        for place, seat in enumerate(self.session.seats):
            count = sum(result.child_id == seat.id for result in self.session.position.results)
            if seat.id and count:
                lines.append(in_language(msg("over.proud", name=seat.name, count=count), seat.language))
                stars = art("stars", count=min(count, MOST_STARS_DRAWN)) if has_room else None
                own = portraits[place] if has_room and place != self.winner else None
                cards.append(el(".proud", own, el("", el("p", lines[-1]), stars)))
        return cards, lines

    def _figures(self) -> Node:
        results, children = unguided(self.session.position.results), self._children

        def score(child_id: str, skill: str) -> Text:
            rights = [result.right for result in results if (result.child_id, result.skill) == (child_id, skill)]
            return msg("common.score", right=sum(rights), asked=len(rights)) if rights else "–"

        asked = [skill for skill in SKILLS.values() if any(result.skill == skill.name for result in results)]
        rows = ([skill.title, *(score(seat.id, skill.name) for seat in children)] for skill in asked)
        heading, names = msg("over.grown-ups"), (name_tag(seat.name) for seat in children)
        scores = figures([msg("common.skill"), *names], rows, f"of-{len(children)}")
        marks = {"many": len(asked) > MOST_ROOMY_ROWS}
        return el(
            ".figures",
            el("h3", heading),
            scores if asked else el("p", msg("over.nothing-asked")),
            marks=marks,
            role="group",
            aria_label=heading,
        )
