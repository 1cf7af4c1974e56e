"""A story in pictures. The `actor` mark is the child's own character, which the screen fills in."""

from itertools import accumulate
from math import ceil

from numbersense.tutor.pictures import WIDTH, Box, Hint, Look, Mark, Picture, gone_at, mark, moved, signed, text
from numbersense.tutor.pictures.stories import Plot, Story

MOST_DRAWN = 10
STAGE = Box(92, 6, 264, 158)  # the space beside the actor
COMPARING = (Plot.MORE_THAN, Plot.HOW_MANY_MORE)
# The equation that each plot's hint works out.
EQUATIONS = {
    Plot.ARRIVE: "{larger} + {smaller} = ?",
    Plot.GO: "{larger} − {smaller} = ?",
    Plot.CAME: "{smaller} + ? = {larger}",
    Plot.WENT: "{larger} − ? = {smaller}",
    Plot.BEFORE_COMING: "{larger} − {smaller} = ?",
    Plot.BEFORE_GOING: "{larger} + {smaller} = ?",
    Plot.MORE_THAN: "{larger} + {smaller} = ?",
    Plot.HOW_MANY_MORE: "{smaller} + ? = {larger}",
}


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
            mark("loop", extra_x + 3, 128, 262 - short, tall=58, faint=True),
            mark("stone", extra_x + 3, 128, 48, text="?", colour="yellow"),
        ]
    else:
        marks += [
            mark("stone", left + 135, 44, 48, text="?", colour="yellow"),
            mark("loop", extra_x + 3, 128, 262 - short, tall=58, faint=True),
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


def acted_out(story: Story) -> Hint:
    is_few = story.size <= MOST_DRAWN
    hint, x, y = (_one_by_one(story), 256, 146) if is_few else (_along_a_path(story), WIDTH / 2, 15)
    asked = EQUATIONS[story.plot].format(larger=story.larger, smaller=story.smaller)
    hint.marks.append(gone_at(len(hint.steps) - 1, text(asked, x, y, 32)))
    hint.steps[-1].append(text(asked.replace("?", str(story.answer)), x, y, 32))
    hint.strategy = story.plot
    return hint


def _one_by_one(story: Story) -> Hint:
    """Each touch brings one thing, or takes one away."""
    things = _heap(story, story.size, STAGE._replace(height=112))
    asks_change = story.plot in (Plot.CAME, Plot.WENT)
    staying = story.smaller if asks_change else story.larger if story.is_sum else story.answer
    marks, steps = [_actor(), *things[:staying]], []
    for i, thing in enumerate(things[staying:][:: 1 if story.is_sum or story.plot == Plot.CAME else -1]):
        counted = [mark("plate", thing["x"], thing["y"], thing["size"], colour="yellow")] if asks_change else []
        if story.plot in (Plot.GO, Plot.WENT):
            marks.append(gone_at(i, dict(thing)))
            steps.append([*counted, {**thing, "faint": True}, {**thing, "leaves": True}])
        else:
            marks.append(gone_at(i, {**thing, "faint": True}))
            steps.append([*counted, {**thing, "from": [380, thing["y"]]}])
    first, way = {Plot.ARRIVE: (story.larger, 1), Plot.GO: (story.larger, -1)}.get(story.plot, (0, 1))
    counts = [first + way * n for n in range(len(steps) + 1)]
    labels = [mark("stone", 120, 144, 48, text=str(count), colour="sky") for count in counts]
    for i, step in enumerate(steps):
        gone_at(i, labels[i])
        step.append(labels[i + 1])
    return Hint([*marks, labels[0]] if first else marks, steps, list(map(str, counts[1:])), ordered=True)


def _split_into_hops(start: int, by: int) -> list[int]:
    """Hops the tens and then the ones, stopping at a ten. A single hop would give the answer, so it is split."""
    way = 1 if by > 0 else -1
    tens, ones = abs(by) // 10 * 10, abs(by) % 10
    to_ten = min(ones, -way * start % 10)
    hops = [hop for hop in (tens, to_ten, ones - to_ten) if hop]
    if len(hops) == 1 and tens < 100:
        unit = 10 if tens else 1
        count = abs(by) // unit
        hops = [unit] * count if count <= 4 else [unit * (count // 2), unit * (count - count // 2)]
    return [way * hop for hop in hops]


def _along_a_path(story: Story) -> Hint:
    """The actor hops to the answer, or across the gap if the gap is what the story asks for."""
    is_gap = story.plot in (Plot.CAME, Plot.WENT, Plot.HOW_MANY_MORE)
    start = story.smaller if is_gap and story.plot != Plot.WENT else story.larger
    end = story.larger + story.smaller - start if is_gap else story.answer
    hops = _split_into_hops(start, end - start)
    stops, gap = list(accumulate(hops, initial=start)), min(130, 280 / len(hops))
    places = [180 + gap * (i - len(hops) / 2) * (1 if end > start else -1) for i in range(len(stops))]
    stones = [mark("stone", x, 134, 62, text=str(stop)) for x, stop in zip(places, stops, strict=True)]
    actor = mark("actor", places[0], 68, 74)
    marks = [{**stones[0], "colour": "sky"}, *({**stone, "text": ""} for stone in stones[1:-1]), actor]
    marks.append({**stones[-1], "colour": "sky"} if is_gap else {**stones[-1], "text": "?"})
    steps = []
    for i, hop in enumerate(hops):
        x = (places[i] + places[i + 1]) / 2
        actor = moved(i, actor, places[i + 1], 68)
        actor.pop("until", None)
        tint = "yellow" if i == len(hops) - 1 and not is_gap else "sky"
        label = text(abs(hop) if is_gap else signed(hop), x, 62, 28, colour="green")
        steps.append(
            [{**stones[i + 1], "colour": tint}, mark("hop", x, 106, (places[i + 1] - places[i]) * 0.7), label, actor]
        )
    counts = accumulate(map(abs, hops)) if is_gap else stops[1:]
    return Hint(marks, steps, list(map(str, counts)), ordered=True)
