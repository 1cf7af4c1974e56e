"""Today in play: its trails and its game."""

from dataclasses import replace
from functools import cached_property

from numbersense.language import msg, sentences
from numbersense.playing.activities.today import Stage, Today, day_at
from numbersense.playing.position import Position
from numbersense.screens.child import asking
from numbersense.screens.child.game_view import IDEA_MS
from numbersense.screens.child.stages_view import StagesView, signs
from numbersense.screens.child.today.island import Island
from numbersense.tutor.skills import SKILLS
from numbersense.ui.screen import Frame
from numbersense.ui.tree import Node, art

FRIENDS_ON_THE_TRAIL = 2
SIGNS = {Stage.WARM_UP: "sun", Stage.LEARN: "bulb", Stage.GAME: "die", Stage.GOODBYE: "egg"}


def _signs(stage: str) -> Node:
    return signs(list(SIGNS.values()), list(SIGNS).index(Stage.LEARN if stage == Stage.REVIEW else Stage(stage)))


class TodayView(StagesView[Today]):
    look = "today"

    @cached_property
    def _friends(self) -> list[Node]:
        island = Island.of(self.session.seats[0], self.session.outbox, self.session.position.results)
        return island.latest_friends(FRIENDS_ON_THE_TRAIL)

    def lead_in(self) -> list[Frame]:
        is_first = not self.session.position.results and Stage.WARM_UP not in self.introduced
        self.introduced.add(Stage.WARM_UP)
        opening = [self.announcement(_signs(Stage.WARM_UP), None, msg("today.warm-up"))] if is_first else []
        return [*opening, *super().lead_in()]

    def introduction(self) -> list[Frame]:
        position, question = self.session.position, self.session.question
        if not question or not question.example or position.misses or question.id in self.introduced:
            return super().introduction()
        self.introduced.add(question.id)
        panel = asking.worked_example(self.words, replace(question, numbers=question.example), self.portraits[0])
        return [*super().introduction(), self.framed(self.waiting(position), panel, question, IDEA_MS)]

    def signpost(self, position: Position, is_after_a_game: bool) -> Frame | None:
        day = day_at(position)
        parts = _signs(day.stage)
        if day.stage == Stage.LEARN:
            skill = SKILLS[day.taught[-1]]
            return self.announcement(parts, asking.emblem(skill), msg("today.learn", skill=skill.title))
        if day.stage == Stage.GAME:
            first = sentences(msg("today.game"), self.words(f"goal.{day.game}"))
            picture = art("game", game=day.game, theme=self.words.theme)
            return self.announcement(parts, picture, msg("today.rematch") if is_after_a_game else first)
        return self.announcement(parts, None, msg("today.review")) if day.stage == Stage.REVIEW else None

    def onlookers(self) -> list[Node]:
        return [*super().onlookers(), *self._friends]
