"""After a game: something for the child to be proud of, and the figures for the adult."""

from collections.abc import Sequence

from numbersense.characters.design import Design
from numbersense.playing.session import Session
from numbersense.tutor.skills import SKILLS
from numbersense.ui.screen import Frame
from numbersense.ui.tree import Node, art, el, icon, table, tool
from numbersense.words import Words

MOST_STARS_DRAWN = 40


def ending(
    session: Session, portraits: Sequence[Node], designs: Sequence[Design], words: Words, shelves: Sequence[Node]
) -> Frame:
    winner, results = session.progress.state.winner, session.progress.results
    assert winner is not None
    title = words("over.wins", session.rules.game, name=session.seats[winner].name)
    boast = ": ".join(filter(None, (designs[winner].name, designs[winner].power)))
    lines, cards = [title], [el("p.boast", boast)] if boast else []
    children = [seat for seat in session.seats if seat.id]
    for seat in children:
        # A star for every question solved, at whichever try: a child who needed hints earns as many.
        if count := sum(result.child_id == seat.id for result in results):
            lines.append(words("over.proud", str(count), name=seat.name, count=count))
            stars = art("stars", count=min(count, MOST_STARS_DRAWN)) if len(children) < 3 else None
            own = portraits[session.seats.index(seat)] if seat != session.seats[winner] and len(children) < 3 else None
            cards.append(el(".proud", own, el("", el("p", lines[-1]), stars)))
    prizes = el(".prizes", *shelves) if shelves else None
    tree = el(
        ".table.ending",
        art("confetti"),
        el(
            ".podium",
            el("h2", title),
            el(".champion", portraits[winner], icon("trophy")),
            el(".credits", *cards),
            prizes,
        ),
        el(
            ".panel",
            _figures(session, words),
            el(
                ".onward",
                tool("again", "go", icon("again"), words("button.again"), data_main=True),
                tool("leave", "plain", icon("swap"), words("button.change")),
                session.can_undo and tool("undo", "plain", icon("undo"), words("button.undo")),
            ),
        ),
        key="ending",
    )
    return Frame(tree, " ".join(lines))


def _figures(session: Session, words: Words) -> Node:
    results = session.progress.results
    children = [seat for seat in session.seats if seat.id]

    def score(child_id: str, skill: str) -> str:
        rights = [result.right for result in results if (result.child_id, result.skill) == (child_id, skill)]
        return f"{sum(rights)} of {len(rights)}" if rights else "–"

    asked = [skill for skill in SKILLS.values() if any(result.skill == skill.name for result in results)]
    rows = ([skill.title, *(score(seat.id, skill.name) for seat in children)] for skill in asked)
    heading = words("over.grown-ups")
    figures = table(["Skill", *(el("bdi.name", seat.name) for seat in children)], rows, f"of-{len(children)}")
    return el(".figures", el("h3", heading), figures, role="group", aria_label=heading)
