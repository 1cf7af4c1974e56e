"""Today in play: its trails and its game."""

from collections.abc import Sequence
from dataclasses import replace

from numbersense.language import msg, sentences
from numbersense.playing.day import Day, Stage
from numbersense.playing.position import Position
from numbersense.screens.child import asking
from numbersense.screens.child.game import Game
from numbersense.screens.child.game_view import IDEA_MS, GameView
from numbersense.screens.child.stages_view import StagesView, signs
from numbersense.screens.child.today.island import Island
from numbersense.tutor.skills import SKILLS
from numbersense.ui.screen import Frame
from numbersense.ui.tree import Node, art, el

FRIENDS_ON_THE_TRAIL = 2
SIGNS = {Stage.WARM_UP: "sun", Stage.LEARN: "bulb", Stage.GAME: "die", Stage.GOODBYE: "egg"}


def _signs(stage: str) -> Node:
    return signs(list(SIGNS.values()), list(SIGNS).index(Stage.LEARN if stage == Stage.REVIEW else Stage(stage)))


class TodayView(StagesView):
    look = "today"
    friends: Sequence[Node] = ()

    def lead_in(self) -> list[Frame]:
        is_first = not self.session.position.results and Stage.WARM_UP not in self.session.introduced
        self.session.introduced.add(Stage.WARM_UP)
        opening = [self._announcement(_signs(Stage.WARM_UP), None, msg("today.warm-up"))] if is_first else []
        return [*opening, *super().lead_in()]

    def _introduction(self) -> list[Frame]:
        position, question = self.session.position, self.session.question
        if not question or not question.example or position.misses or question.id in self.session.introduced:
            return super()._introduction()
        self.session.introduced.add(question.id)
        panel, line = asking.worked_example(self.words, replace(question, numbers=question.example), self.portraits[0])
        return [*super()._introduction(), self._frame(self._waiting(position), panel, line, question, IDEA_MS)]

    def _signpost(self, position: Position, is_after_a_game: bool) -> Frame | None:
        day = position.state
        assert isinstance(day, Day)
        parts = _signs(day.stage)
        if day.stage == Stage.LEARN:
            skill = SKILLS[day.taught[-1]]
            return self._announcement(parts, asking.emblem(skill), msg("today.learn", skill=skill.title))
        if day.stage == Stage.GAME:
            first = sentences(msg("today.game"), self.words(f"goal.{day.game}"))
            picture = art("game", game=day.game, theme=self.words.theme)
            return self._announcement(parts, picture, msg("today.rematch") if is_after_a_game else first)
        return self._announcement(parts, None, msg("today.review")) if day.stage == Stage.REVIEW else None

    def _overlay(self) -> Node | None:
        stage = self.session.position.state.stage
        return None if stage in (Stage.GAME, Stage.GOODBYE) else el(".hilltop", _signs(stage), *self.friends)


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
