"""A story in pictures. The `actor` mark is the child's own character, which the screen fills in."""

from math import ceil

from numbersense.pieces.marks import Box, Mark, bar, mark, shifted, text
from numbersense.tutor.pictures import UPRIGHT, WIDTH, Look, Picture, on
from numbersense.tutor.pictures.stories import FIND_THE_GAP, IN_PARTS, Plot, Story

MOST_DRAWN = 10
STAGE = Box(92, 6, 264, 158)  # the space beside the actor
BAR_LEFT, BAR = 80, 270
COMPARING = (
    Plot.MORE_THAN,
    Plot.HOW_MANY_MORE,
    Plot.HOW_MANY_FEWER,
    Plot.FEWER_THAN,
    Plot.THAT_IS_MORE,
    Plot.THAT_IS_FEWER,
)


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


def _bar(story: Story, count: int | None, y: float, wide: float, is_owls: bool, drawn: bool) -> list[Mark]:
    """One amount of a comparison, beside its owner. A count of None is the unknown."""
    marks = [
        mark("actor", 38, y, 84, **({"friend": True} if is_owls else {})),
        mark("tray", BAR_LEFT + wide / 2, y, wide, tall=58, colour="pink" if is_owls else "ice"),
    ]
    if count and drawn:
        pitch = wide / count
        xs = (BAR_LEFT + pitch * (i + 0.5) for i in range(count))
        return marks + [mark("thing", x, y, min(pitch, 44), thing=story.things, of=0, worth=1) for x in xs]
    x = BAR_LEFT + wide / 2 + 18
    amount = text(count, x, y, 40, of=0, worth=count) if count else mark("stone", x, y, 48, text="?", colour="yellow")
    return [*marks, mark("thing", BAR_LEFT + 24, y, 38, thing=story.things), amount]


def _compared(story: Story, drawn: bool) -> Picture:
    """Draws the child's amount and a friend's as two bars that start from one line, with the longer on top."""
    owl_has_more = story.plot in (Plot.HOW_MANY_FEWER, Plot.FEWER_THAN, Plot.THAT_IS_MORE)
    amounts: tuple[int | None, ...] = (
        (story.larger, story.smaller, None)
        if story.plot in FIND_THE_GAP
        else (None, story.larger, story.smaller)
        if story.is_sum
        else (story.larger, None, story.smaller)
    )
    more, fewer, gap = amounts
    short = BAR * (fewer or story.answer) / story.size
    short = short if drawn else min(190, max(96, short))
    x, room = BAR_LEFT + (short + BAR) / 2 + 2, BAR - short - 4
    unknown = mark("stone", x, 128, min(48, room), text="?", colour="yellow")
    return Picture(
        [
            *_bar(story, more, 44, BAR, owl_has_more, drawn),
            *_bar(story, fewer, 128, short, not owl_has_more, drawn),
            mark("loop", x, 128, room, tall=58),
            text(gap, x, 128, 36, colour="green", of=0, worth=gap) if gap else unknown,
        ]
    )


def _in_parts(story: Story, drawn: bool) -> Picture:
    """Draws the child's part and a friend's side by side, under the whole."""
    parts = (story.larger, story.smaller) if story.is_sum else (story.smaller, None)
    whole = {"text": "?", "colour": "yellow"} if story.is_sum else {"text": str(story.larger)}
    marks = [mark("actor", 34, 112, 72), mark("actor", WIDTH - 34, 112, 72, friend=True), bar(WIDTH / 2, 28, 114, 3)]
    for count, left in zip(parts, (70, 184), strict=True):
        box = Box(left, 58, 106, 108)
        marks += (
            bar(left + box.width / 2, 42, 3, 31),
            mark("tray", left + box.width / 2, 112, box.width, tall=box.height, colour="ice" if left < 100 else "pink"),
        )
        x, shows = left + box.width / 2, {"of": 0, "worth": count}
        if not count:
            marks.append(mark("stone", x, 112, 60, text="?", colour="yellow"))
        else:
            sack = mark("sack", x, 94, 62, thing=story.things, colour="")
            things = _heap(story, count, Box(left + 4, 62, 98, 66), 33) if drawn else [sack]
            marks += (*things, text(count, x, 146, 36, **shows))
    worth = {} if story.is_sum else {"of": 0, "worth": story.larger}
    return Picture([*marks, mark("stone", WIDTH / 2, 28, 52, **whole, **worth)])


def scene(story: Story, look: Look) -> Picture:
    """Draws what there was, what came or went, and what there is now if the story tells it.

    It has no plus or minus sign, because choosing between adding and taking away is left to the child.
    """
    drawn = look != Look.NUMERALS and story.size <= MOST_DRAWN
    if story.plot in COMPARING:
        return _compared(story, drawn)
    if story.plot in IN_PARTS:
        return _in_parts(story, drawn)
    larger, smaller = story.larger, story.smaller
    parts: tuple[int | None, ...] = {
        Plot.CAME: (smaller, None, larger),
        Plot.WENT: (larger, None, smaller),
        Plot.BEFORE_COMING: (None, smaller, larger),
        Plot.BEFORE_GOING: (None, smaller, larger),
    }.get(story.plot, (larger, smaller))
    coming = story.plot in (Plot.ARRIVE, Plot.CAME, Plot.BEFORE_COMING)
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
