"""The functions that notebooks call. All but `answers` return a widget.

Each imports its own screens when it is called, so that no function waits for another's.
"""

import inspect
from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from typing import TYPE_CHECKING, Any, ParamSpec, TypeVar

from numbersense.core.checks import clean_name, one_of
from numbersense.core.faces import checked_faces
from numbersense.host import Host
from numbersense.hosts.notebook.colab import records
from numbersense.hosts.notebook.screen_widget import ScreenWidget, in_language_named
from numbersense.hosts.tablets import on_this_computer

if TYPE_CHECKING:
    from numbersense.hosts.notebook.table_widget import TableWidget
    from numbersense.screens.child.table import TableScreen

P = ParamSpec("P")
W = TypeVar("W", bound=ScreenWidget)


def _host() -> Host:
    """Each call gets its own, because `NUMBERSENSE_HOME` may have changed."""
    return on_this_computer(records())


def _table(screen: "TableScreen[Any]") -> "TableWidget":
    from numbersense.hosts.notebook.table_widget import TableWidget

    return TableWidget(screen)


def _in_its_language(show: Callable[P, W]) -> Callable[P, W]:
    """Applies the `language` option. A widget keeps the language that it was made in."""

    @wraps(show)
    def showing(*arguments: P.args, **options: P.kwargs) -> W:
        with in_language_named(options.get("language")):
            return show(*arguments, **options)

    return showing


@_in_its_language
def play(
    *children: str,
    game: str | None = None,
    hearts: int = 5,
    grown_up: str | None = None,
    focus: str | Iterable[str] | None = None,
    dice: str = "screen",
    faces: Iterable[int] | None = None,
    theme: str | None = None,
    armies: object = None,
    seed: int | str | None = None,
    language: str | None = None,
    **unknown: object,
) -> "TableWidget":
    """A game for the named children. With no names it asks on screen. Robots fill empty seats."""
    from numbersense.screens.child import opening

    _refuse(unknown, play)
    options = {"hearts": hearts, "focus": focus, "dice": dice, "faces": faces, "theme": theme, "armies": armies}
    return _table(opening.play(_host(), children, grown_up, game, seed=seed, **options))


@_in_its_language
def today(
    child: str | None = None,
    *,
    minutes: int = 10,
    seed: int | str | None = None,
    language: str | None = None,
    **unknown: object,
) -> "TableWidget":
    """The day's session, on the child's island: they pick jobs, games and a short lesson. It ends on time."""
    from numbersense.screens.child import opening

    _refuse(unknown, today)
    return _table(opening.today(_host(), child, minutes=minutes, seed=seed))


@_in_its_language
def check(
    child: str | None = None,
    *,
    age: int | None = None,
    seed: int | str | None = None,
    language: str | None = None,
    **unknown: object,
) -> "TableWidget":
    """Finds where a child is in every skill, in about five minutes. `age` only picks the first questions."""
    from numbersense.screens.child import opening

    _refuse(unknown, check)
    return _table(opening.check(_host(), child, age=age, seed=seed))


@_in_its_language
def practice(
    child: str | None = None,
    skill: str | None = None,
    *,
    seed: int | str | None = None,
    language: str | None = None,
    **unknown: object,
) -> "TableWidget":
    """Ten questions and no battle. Without `skill`, they are on what the child needs most."""
    from numbersense.screens.child import opening

    _refuse(unknown, practice)
    return _table(opening.practice(_host(), child, skill, seed))


@_in_its_language
def lesson(
    number: int,
    who: str | None = None,
    *,
    only: str | Iterable[str] | None = None,
    seed: int | str | None = None,
    language: str | None = None,
    **unknown: object,
) -> "TableWidget":
    """Lesson 1 to 32, for a child or, on the projector, a class. With no name it asks on screen."""
    from numbersense.hosts.notebook import lessons

    _refuse(unknown, lesson)
    return _table(lessons.arriving(_host(), number, None if who is None else clean_name(who), seed, only))


@_in_its_language
def classroom(
    name: str | None = None,
    *,
    game: str | None = None,
    hearts: int = 3,
    answering: str | None = None,
    absent: Iterable[str] | None = None,
    only: str | Iterable[str] | None = None,
    focus: str | Iterable[str] | None = None,
    dice: str = "screen",
    faces: Iterable[int] | None = None,
    theme: str | None = None,
    armies: object = None,
    seed: int | str | None = None,
    language: str | None = None,
    **unknown: object,
) -> ScreenWidget:
    """A game for two teams on the projector. With no name, it opens the teacher's front page instead."""
    from numbersense.playing.audiences import WAYS
    from numbersense.screens.adult.classes import ClassesScreen
    from numbersense.screens.projector import opening as projector

    _refuse(unknown, classroom)
    options: dict[str, Any] = {
        "game": game,
        "hearts": hearts,
        "focus": focus,
        "dice": dice,
        "faces": None if faces is None else checked_faces(faces),
        "theme": theme,
        "armies": armies,
        "seed": seed,
    }
    host = _host()
    if name is not None:
        return _table(projector.classroom(host, name, absent, answering, only, **options))
    projector.refuse_without_a_class(only)
    projector.class_game(host, **options)  # a wrong option is refused now, not on screen
    if answering is not None:
        one_of("unknown.answering", answering, WAYS)
    return ScreenWidget(ClassesScreen(host, absent=absent, answering=answering, **options), host)


@_in_its_language
def quiz(
    who: str | None,
    questions: Iterable[Sequence[object]],
    *,
    only: str | Iterable[str] | None = None,
    seed: int | str | None = None,
    language: str | None = None,
    **unknown: object,
) -> "TableWidget":
    """Your own questions in order, such as [("add", 7, 8), ("parity", 9)], with hints and records.

    `who` is a child or a class. With None it asks on screen which child is playing.
    """
    from numbersense.playing.activities.quiz import Quiz
    from numbersense.screens.projector.opening import class_or_child
    from numbersense.tutor.choosing import set_questions

    _refuse(unknown, quiz)
    host = _host()
    activity = Quiz.with_settings(host.outbox, questions=set_questions.checked(questions), seed=seed)
    return _table(class_or_child(host, activity, who, only))


@_in_its_language
def talk(
    routine: str,
    who: str | None = None,
    *,
    only: str | Iterable[str] | None = None,
    seed: int | str | None = None,
    language: str | None = None,
    **unknown: object,
) -> "TableWidget":
    """Five minutes on the projector: "dots", "string", "true-or-false" or "count". With no class it records nothing."""
    from numbersense.screens.projector.routines import opening as routines

    _refuse(unknown, talk)
    return _table(routines.talk(_host(), routine, who, seed=seed, only=only))


def answers(name: str | None = None) -> list[dict[str, Any]]:
    """A child's, a class's or everybody's answers, oldest first, as rows for `pandas.DataFrame`."""
    from numbersense.exchange.rows import rows

    return rows(_host().outbox, name)


@_in_its_language
def report(name: str | None = None, *, language: str | None = None) -> ScreenWidget:
    """A child's or a class's progress. With no name it asks on screen."""
    from numbersense.screens.adult.progress import ProgressScreen

    host = _host()
    return ScreenWidget(ProgressScreen(host, None if name is None else clean_name(name)), host)


@_in_its_language
def explore(skill: str, *, language: str | None = None) -> ScreenWidget:
    """A live picture of a skill, to play with together. It records nothing."""
    from numbersense.screens.child.explore import ExploreScreen
    from numbersense.tutor.skills import SKILLS

    return ScreenWidget(ExploreScreen(one_of("unknown.skill", skill, SKILLS)))


@_in_its_language
def workspace(kind: str | None = None, value: object = None, *, language: str | None = None) -> ScreenWidget:
    """Free play with "frames", "beads", "blocks", "line" or "square", or with all five. It records nothing."""
    from numbersense.hosts.notebook.components import Workspace

    return Workspace(kind, value)


@_in_its_language
def course(*, language: str | None = None) -> ScreenWidget:
    """The lessons, and which one a child should do next."""
    from numbersense.screens.adult.course import CourseScreen

    host = _host()
    return ScreenWidget(CourseScreen(host), host)


def _refuse(unknown: Iterable[str], function: Callable[..., object]) -> None:
    parameters = inspect.signature(function).parameters.values()
    for option in unknown:
        one_of(
            "unknown.option", option, [p.name for p in parameters if p.kind not in (p.VAR_KEYWORD, p.VAR_POSITIONAL)]
        )
