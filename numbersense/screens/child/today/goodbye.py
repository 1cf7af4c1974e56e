"""The end of Today: the child's island and egg, beside what their grown-up can do with them tonight."""

from functools import partial

from numbersense.characters import friends
from numbersense.core.answers import Answer
from numbersense.language import Text, for_setting, listed, msg, sentences, using
from numbersense.playing.activities.day import TEACHER, day_at
from numbersense.playing.activities.today import Today
from numbersense.playing.island import Island
from numbersense.playing.position import unguided
from numbersense.records import log
from numbersense.screens.child import on_paper, rewards
from numbersense.screens.child.cast import drawing
from numbersense.screens.child.ending import Ending
from numbersense.screens.child.today import teachers_note
from numbersense.screens.child.today.arranging import Arranging
from numbersense.screens.child.today.island import island_art, thing_of, title_of
from numbersense.tutor.course import paper_games, runs, table_talk
from numbersense.tutor.course.paper_games import PaperGame
from numbersense.tutor.learner.heights import parse
from numbersense.tutor.skills import SKILLS
from numbersense.ui.controls import round_tool, tool
from numbersense.ui.outcomes import BACK, Back
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import Node, art, el, for_adults, icon


class Goodbye(Ending[Today]):
    _earlier: tuple[str, Island] | None = None

    def frame(self) -> Frame:
        session, seat, words = self.session, self.session.seats[0], self.table.words
        results, been = session.position.results, day_at(session.position).been
        now, before = Island.of(seat, session.outbox), self._before()
        fresh = {thing.name for thing in now.things} - {thing.name for thing in before.things}
        egg, news = _egg_news(now, before)
        prizes, earned = rewards.newly_earned(session, words, self.cast)
        finished = msg("pupils.finished") if teachers_note.was_finished(seat, session.outbox, results) else None
        mine = msg("island.arrange")
        own = el(
            ".childs-part",
            island_art(now, words, self.portraits[0], thing_of("".join(been[-1:])), fresh),
            el(".row.news", el(".nest", egg), el("p.help", sentences(finished, news))),
            el(
                ".row.footer",
                *prizes[:1],
                round_tool("arrange", mine, "spade") if prizes else tool("arrange", "plain", icon("spade"), mine),
                tool("goodbye", "go", icon("wave"), msg("today.goodbye"), data_main=True),
            ),
        )
        with using(for_setting("")):  # a lesson's game is read from the notebook in the adult's language
            card = for_adults(self._for_the_grown_up(now))
        said = sentences(finished, *earned[:1], news, msg("today.show-a-grown-up"))
        return Frame(el(".table.goodbye", own, card, key="goodbye", data_sound="fanfare"), said)

    def _before(self) -> Island:
        """The island without this day. It is read once, or saying that they played on paper would undo the news."""
        session = self.session
        if not self._earlier or self._earlier[0] != session.slot.id:
            earlier = Island.of(session.seats[0], session.outbox, session.slot.id, session.position.results)
            self._earlier = session.slot.id, earlier
        return self._earlier[1]

    def _for_the_grown_up(self, island: Island) -> Node:
        position, game = self.session.position, self._games(island)[0]
        rights = [result.right for result in unguided(position.results)]
        places = listed(map(self._called, dict.fromkeys(day_at(position).been)))
        score = msg("tonight.score", right=sum(rights), asked=len(rights)) if rights else None
        return el(
            ".grown-ups-part",
            el("h3", msg("tonight.did", name=self.session.seats[0].name)),
            el("p", places, el("br"), score),
            el("h3", msg("tonight.ask")),
            self._question(game),
            el("h3", msg("tonight.game", game=game.name)),
            on_paper.pictured(game),
            el("p", sentences(*game.rules)),
            el(
                ".row.footer",
                tool("on-paper", "plain", icon("tab-draw"), msg("tonight.play")),
                on_paper.played_button(on_paper.has_played(self.host, self.session.seats[:1])),
            ),
        )

    def _called(self, place: str) -> Text:
        if lesson := runs.lesson_called(place):
            return msg("tonight.lesson", lesson=lesson.says("title"))
        return msg("tonight.teacher") if place == TEACHER else title_of(place, self.table.words)

    def _question(self, game: PaperGame) -> Node:
        """The easiest of today's misses, which the child has since put right; or else their largest success."""
        ids = [result.answer_id for result in unguided(self.session.position.results)]
        if not (answers := self.session.outbox.read(partial(log.with_ids, ids=ids))):
            return el("p", el("strong", game.prompt(0)))

        def interest(answer: Answer) -> tuple[bool, bool, int]:
            size = SKILLS[answer.skill].size(parse(answer.numbers))
            is_a_sum = answer.skill not in table_talk.NEEDS_NO_ANSWER and not SKILLS[answer.skill].words
            return is_a_sum, not answer.right, size if answer.right else -size

        chosen = max(answers, key=interest)
        skill, numbers = chosen.skill, parse(chosen.numbers)
        how = msg("tonight.how", answer=table_talk.answer_to(skill, numbers))
        then = None if skill in table_talk.NEEDS_NO_ANSWER else how
        return el("p", el("strong", table_talk.aloud(skill, numbers)), " ", then)

    def _games(self, island: Island) -> list[PaperGame]:
        """Those that suit the child, and practise today's skills first. Each day starts from a different one."""
        session = self.session
        games = paper_games.with_a_die(self.table.players.known.read(session.seats[0].id))
        skills = {result.skill for result in session.position.results}
        todays = sorted((game for game in games if game.skill in skills), key=lambda game: game.key) or games
        first = todays[len(island.days) % len(todays)]
        return [first, *(game for game in games if game != first)]

    @on("goodbye")
    def on_goodbye(self, tap: Tap) -> Back:
        self.table.leave()
        return BACK

    @on("arrange")
    def on_arrange(self, tap: Tap) -> Screen:
        self.session.forget_last_move()
        seat = self.session.seats[0]
        return Arranging(self.host, seat, self.cast, self.table.words, partial(Island.of, seat, self.host.outbox))

    @on("on-paper")
    def on_on_paper(self, tap: Tap) -> Screen:
        self.session.forget_last_move()
        seat = self.session.seats[0]
        return on_paper.OnPaper(self.host, [seat], self._games(Island.of(seat, self.host.outbox)))

    @on("played-on-paper")
    def on_played_on_paper(self, tap: Tap) -> None:
        on_paper.note_played(self.host, self.session.seats[:1])
        self.session.forget_last_move()


def hatched(island: Island) -> tuple[Node, Text]:
    """The newest friend in their shell, and the news of them."""
    look = island.friends[-1]
    shell = art("egg", number=island.nest.friends - 1, isOpen=True)
    return el(".hatched", drawing(friends.design_of(look)), shell), msg("today.hatched", name=friends.name_of(look))


def _egg_news(now: Island, before: Island) -> tuple[Node, Text]:
    count, cracks = now.nest
    if count > before.nest.friends:
        return hatched(now)
    line = msg("today.cracked", cracks=cracks) if now.nest != before.nest else msg("today.resting")
    return art("egg", cracks=cracks, number=count), line
