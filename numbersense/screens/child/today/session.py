"""Today in play: its trails and its game, with a signpost between them."""

from dataclasses import replace
from typing import Any

from numbersense.games.hearts import Hearts
from numbersense.language import Text, msg, sentences
from numbersense.playing.day import Day, Stage, moves_on
from numbersense.playing.position import Beat, Position
from numbersense.screens.child import asking
from numbersense.screens.child.boards.base import Board
from numbersense.screens.child.game import Game
from numbersense.screens.child.game_view import IDEA_MS, GameView
from numbersense.tutor.skills import SKILLS
from numbersense.ui.screen import Frame
from numbersense.ui.tree import Node, art, el, icon

SIGNPOST_MS = 1800
SIGNS = {Stage.WARM_UP: "sun", Stage.LEARN: "bulb", Stage.GAME: "die", Stage.GOODBYE: "egg"}


def _day(position: Position) -> Day:
    assert isinstance(position.state, Day)
    return position.state


def signs(stage: str) -> Node:
    """The day's four parts, with this one marked."""
    now = list(SIGNS).index(Stage.LEARN if stage == Stage.REVIEW else Stage(stage))
    parts = (
        el(".sign", icon(name), marks={"passed": n < now, "now": n == now}) for n, name in enumerate(SIGNS.values())
    )
    return el(".signs", *parts, role="img", aria_label=msg("today.part", number=now + 1, parts=len(SIGNS)))


class TodayView(GameView):
    look = "today"

    def lead_in(self) -> list[Frame]:
        position = self.session.position
        is_first = not position.results and Stage.WARM_UP not in self.session.introduced
        self.session.introduced.add(Stage.WARM_UP)
        return [*([self._signpost(position, msg("today.warm-up"))] if is_first else []), *super().lead_in()]

    def _introduction(self) -> list[Frame]:
        position, question = self.session.position, self.session.question
        if not question or not question.example or position.misses or question.id in self.session.introduced:
            return super()._introduction()
        self.session.introduced.add(question.id)
        panel, line = asking.worked_example(self.words, replace(question, numbers=question.example), self.portraits[0])
        return [self._frame(self._waiting(position), panel, line, question, IDEA_MS)]

    def _is_worth_showing(self, beat: Beat) -> bool:
        if beat.before and moves_on(beat.position.actions[-1]):
            return True
        return super()._is_worth_showing(beat)

    def _beat(self, beat: Beat) -> Frame:
        if beat.solved or not moves_on(beat.position.actions[-1]):
            return super()._beat(beat)
        assert isinstance(beat.before, Day)
        return self._signpost(beat.position, sentences(self._outcome(beat.before), self._next(_day(beat.position))))

    def _outcome(self, before: Day) -> Text:
        """Of a game that has just ended. When time runs out, whoever has more hearts left wins."""
        game, seats = before.activity, self.session.seats
        if not isinstance(game, Hearts):
            return ""
        if game.winner is not None:
            return msg("over.wins", name=seats[game.winner].name)
        lead = len(game.crossed[1]) - len(game.crossed[0])
        return self.words("today.time-up", "" if lead else "draw", name=seats[lead < 0].name)

    def _next(self, day: Day) -> Text:
        if day.stage == Stage.LEARN:
            return msg("today.learn", skill=SKILLS[day.taught[-1]].title)
        if day.stage == Stage.GAME:
            return sentences(msg("today.game"), self.words(f"goal.{self.session.position.actions[-1].split()[-1]}"))
        return msg("today.review") if day.stage == Stage.REVIEW else ""

    def _signpost(self, position: Position, line: Text) -> Frame:
        day = _day(position)
        if day.stage == Stage.LEARN:
            picture = asking.emblem(SKILLS[day.taught[-1]])
        elif day.stage == Stage.GAME:
            picture = art("game", game="hearts", theme=self.words.theme)
        else:
            picture = None
        scene = el(".row.coming", self.portraits[0], el(".next-up", picture) if picture else None)
        tree = el(".table.setup.signpost", signs(day.stage), scene, el("p.prompt", line), key="signpost")
        return Frame(tree, line, SIGNPOST_MS)

    def _board(self, position: Position, **details: Any) -> Board[Any]:
        if isinstance(before := details.get("before"), Day):
            details["before"] = before.activity
        return super()._board(replace(position, state=_day(position).activity), **details)

    def _waiting(self, position: Position) -> Board[Any]:
        board = super()._waiting(position)
        board.state = board.state.activity if isinstance(board.state, Day) else board.state
        return board

    def _overlay(self) -> Node | None:
        stage = self.session.position.state.stage
        return None if stage in (Stage.GAME, Stage.GOODBYE) else signs(stage)


class TodayGame(Game):
    def view(self) -> GameView:
        return TodayView(self.session, self.portraits())
