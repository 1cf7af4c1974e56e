"""A story in pictures. The `actor` mark is the child's own character, which the screen fills in."""

from math import ceil

from numbersense.pieces.marks import Box, Mark, mark, shifted, text
from numbersense.tutor.pictures import UPRIGHT, WIDTH, Look, Picture, on
from numbersense.tutor.pictures.stories import Plot, Story

MOST_DRAWN = 10
STAGE = Box(92, 6, 264, 158)  # the space beside the actor
COMPARING = (Plot.MORE_THAN, Plot.HOW_MANY_MORE)


def _actor() -> Mark:
    return mark("actor", 46, 88, 112)


def _heap(story: Story, count: int, box: Box, largest: float = 52) -> list[Mark]:
    """Draws the story's things in rows of at most five, as large as the box allows."""

    def fit(across: int) -> float:
        return min(largest, box.width / across, box.height / ceil(count / across))

    across = max(range(min(count, 5), 0, -1), key=fit)
    size, rows = fit(across), ceil(count / across)
    x, y = box.x + box.width / 2, box.y + box.height / 2
    return [
        mark(
            "thing",
            x + size * (i % across - (across - 1) / 2),
            y + size * (i // across - (rows - 1) / 2),
            size,
            thing=story.things,
        )
        for i in range(count)
    ]


def _amount(story: Story, count: int | None, box: Box, drawn: bool) -> list[Mark]:
    """Draws the things, or a sack of them, above their numeral. A count of None is the unknown, shown as "?"."""
    x, above = box.x + box.width / 2, box._replace(height=box.height - 46)
    if count and drawn:
        things = _heap(story, count, above, 44 if story.size > 5 else 52)
    else:
        tint = "" if count else "yellow"
        things = [mark("sack", x, above.y + above.height / 2 + 6, min(96, box.width), thing=story.things, colour=tint)]
    shows = {"of": 0, "worth": count} if count else {}
    return [*things, text(count or "?", x, box.y + box.height - 20, 44 if story.size < 100 else 34, **shows)]


def _compared(story: Story) -> Picture:
    """Draws the child's amount and a friend's as two bars that start from one line."""
    known = story.plot == Plot.HOW_MANY_MORE
    friends = story.smaller if known else story.larger
    short = min(190, max(90, 270 * friends / story.size))
    extra_x, left = 80 + (short + 270) / 2, 80
    marks = [
        mark("actor", 38, 44, 84),
        mark("actor", 38, 128, 84, friend=True),
        mark("tray", left + short / 2, 128, short, tall=58, colour="pink"),
        mark("thing", left + 24, 128, 38, thing=story.things),
        text(friends, left + short / 2 + 18, 128, 40, of=0, worth=friends),
        mark("tray", left + 135, 44, 270, tall=58, colour="ice"),
        mark("thing", left + 24, 44, 38, thing=story.things),
    ]
    if known:
        marks += [
            text(story.larger, left + 135, 44, 40, of=0, worth=story.larger),
            mark("loop", extra_x + 3, 128, 262 - short, tall=58),
            mark("stone", extra_x + 3, 128, 48, text="?", colour="yellow"),
        ]
    else:
        marks += [
            mark("stone", left + 135, 44, 48, text="?", colour="yellow"),
            mark("loop", extra_x + 3, 128, 262 - short, tall=58),
            text(story.smaller, extra_x + 3, 128, 36, colour="green", of=0, worth=story.smaller),
        ]
    return Picture(marks)


def scene(story: Story, look: Look) -> Picture:
    """Draws what there was, what came or went, and what there is now if the story tells it.

    It has no plus or minus sign, because choosing between adding and taking away is left to the child.
    """
    if story.plot in COMPARING:
        return _compared(story)
    larger, smaller = story.larger, story.smaller
    parts: tuple[int | None, ...] = {
        Plot.CAME: (smaller, None, larger),
        Plot.WENT: (larger, None, smaller),
        Plot.BEFORE_COMING: (None, smaller, larger),
        Plot.BEFORE_GOING: (None, smaller, larger),
    }.get(story.plot, (larger, smaller))
    coming = story.plot in (Plot.ARRIVE, Plot.CAME, Plot.BEFORE_COMING)
    drawn = look != Look.NUMERALS and story.size <= MOST_DRAWN
    if drawn and story.plot == Plot.GO:
        # The things that go are crossed out in place, because a second heap would look like more things.
        *things, numeral = _amount(story, larger, STAGE, True)
        crosses = [mark("cross", m["x"], m["y"], m["size"] * 0.7, of=0, worth=1) for m in things[story.answer :]]
        return Picture([_actor(), *things, *crosses, numeral])
    gap = 30 if len(parts) == 2 else 12
    width = (STAGE.width - gap * (len(parts) - 1)) / len(parts)
    marks = [_actor()]
    for i, count in enumerate(parts):
        box = STAGE._replace(x=STAGE.x + i * (width + gap), width=width)
        marks += _amount(story, count, box, drawn)
        if i == 2:
            marks.append(mark("dashes", box.x - gap / 2, 62, 100))
        if i == 1:
            x, y = (box.x - gap / 2, 62) if len(parts) == 2 else (box.x + width / 2, 14)
            marks.append(mark("arrow", x, y, -30 if coming else 30, colour="green" if coming else "red"))
    return Picture(marks)


def upright(wide: Picture) -> Picture:
    """The actor stands above the things, which then have the whole width."""
    actor, *things = wide.marks
    scale = UPRIGHT.width / STAGE.width
    return on(
        UPRIGHT,
        [{**actor, "x": WIDTH / 2, "y": 76, "size": 140}, *shifted(things, UPRIGHT.x - scale * STAGE.x, 156, scale)],
    )
