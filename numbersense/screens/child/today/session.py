"""Today in play: its trails and its game, with a signpost between them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from numbersense.games.hearts import Hearts
from numbersense.language import Text, msg, sentences
from numbersense.playing.day import Day, Stage, moves_on
from numbersense.playing.position import Position
from numbersense.screens.child import asking
from numbersense.screens.child.boards.base import Board
from numbersense.screens.child.game import Game
from numbersense.screens.child.game_view import IDEA_MS, GameView
from numbersense.screens.child.today.island import Island
from numbersense.tutor.skills import SKILLS
from numbersense.ui.screen import Frame
from numbersense.ui.tree import Node, art, el, icon

SIGNPOST_MS, OUTCOME_MS = 1800, 2500
FRIENDS_ON_THE_TRAIL = 2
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
    friends: Sequence[Node] = ()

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
        return [*super()._introduction(), self._frame(self._waiting(position), panel, line, question, IDEA_MS)]

    def _beats(self) -> list[Frame]:
        frames = []
        for beat in self.session.beats:
            if beat.solved or not beat.before or not moves_on(beat.position.actions[-1]):
                frames += [self._beat(beat)] if beat.solved or self._is_worth_showing(beat) else []
                continue
            assert isinstance(beat.before, Day)
            game, day = beat.before.activity, _day(beat.position)
            if isinstance(game, Hearts):
                frames.append(self._outcome(game))
            if day.stage != Stage.GOODBYE:
                frames.append(self._signpost(beat.position, self._next(day, is_after_a_game=isinstance(game, Hearts))))
        return frames

    def _outcome(self, game: Hearts) -> Frame:
        """When time runs out, whoever has more hearts left wins."""
        lead = len(game.crossed[1]) - len(game.crossed[0])
        winners = [int(lead < 0)] if lead else [0, 1]
        name = self.session.seats[winners[0]].name
        if game.winner is None:
            line = self.words("today.time-up", "" if lead else "draw", name=name)
        else:
            line = msg("over.wins", name=name)
        podium = el(".row.coming", *(self.portraits[seat] for seat in winners), icon("trophy"))
        tree = el(".table.setup.signpost", art("confetti"), podium, el("p.prompt", line), key="outcome")
        return Frame(tree, line, OUTCOME_MS)

    def _next(self, day: Day, is_after_a_game: bool) -> Text:
        if day.stage == Stage.LEARN:
            return msg("today.learn", skill=SKILLS[day.taught[-1]].title)
        if day.stage == Stage.REVIEW:
            return msg("today.review")
        return msg("today.rematch") if is_after_a_game else sentences(msg("today.game"), self.words(f"goal.{day.game}"))

    def _signpost(self, position: Position, line: Text) -> Frame:
        day = _day(position)
        if day.stage == Stage.LEARN:
            picture = asking.emblem(SKILLS[day.taught[-1]])
        elif day.stage == Stage.GAME:
            picture = art("game", game=day.game, theme=self.words.theme)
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
        return None if stage in (Stage.GAME, Stage.GOODBYE) else el(".hilltop", signs(stage), *self.friends)


class TodayGame(Game):
    _friends: tuple[str, list[Node]] = "", []  # with the id of the session that they were read for

    def view(self) -> GameView:
        session = self.session
        if self._friends[0] != session.bookmark.id:
            island = Island.of(session.seats[0], session.outbox, session.position.results)
            self._friends = session.bookmark.id, island.latest_friends(FRIENDS_ON_THE_TRAIL)
        view = TodayView(session, self.portraits())
        view.friends = self._friends[1]
        return view
