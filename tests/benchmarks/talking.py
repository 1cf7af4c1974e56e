"""How much of day 15 is speech, and how long the child has to wait: in Chromium, with the built-in voice, in real time.

The child hears each line out, thinks for three seconds, and takes two more for each drag. Takes the child's largest sum
(default 15), and a language.
"""

import sys
import time
from itertools import pairwise
from random import Random

import numbersense as ns
from numbersense.records.store import Store
from tests.benchmarks.children import Child
from tests.benchmarks.household import A_DRAG, Household
from tests.benchmarks.measure import Results, scratch_records
from tests.journeys import engines
from tests.journeys.serverless import Serverless
from tests.tutor.solving import solved

DAY, THINKING, A_TOUCH, BETWEEN_CLIPS = 15, 3, 0.7, 0.4
TO_TOUCH = '.falling, [data-steps="hand"] [data-next]'
CAN_ACT = f"[data-move]:enabled, [data-part]:enabled, [data-skips], [data-main]:enabled, {TO_TOUCH}"
MIDDLE = """(own) => {
    const box = document.querySelector(own)?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""
# Notes when each clip sounds, and each moment at which the child could do something.
WATCH = """(canAct) => {
    const [now, source] = [() => performance.now() / 1000, AudioBufferSourceNode.prototype];
    const { start, stop } = source;
    Object.assign(window, { clips: [], chances: [] });
    source.start = function (when) {
        const begins = now() + when - this.context.currentTime;
        clips.push((this.span = [begins, begins + this.buffer.duration]));
        start.call(this, when);
    };
    source.stop = function () {
        this.span[1] = Math.max(this.span[0], Math.min(this.span[1], now()));
        stop.call(this);
    };
    window.isQuiet = () => clips.every(([, ends]) => ends + 0.4 < now());
    setInterval(() => document.querySelector(canAct) && chances.push(now()), 20);
}"""


def _seconds_of_speech(clips):
    """The pauses within a line count as speech."""
    total, until = 0, -BETWEEN_CLIPS
    for begins, ends in sorted(clip for clip in clips if clip[1] > clip[0]):
        total += max(0, ends - (until if begins - until < BETWEEN_CLIPS else begins))
        until = max(until, ends)
    return total


def _play(page, table, child, rng):
    while True:
        page.wait_for_selector(CAN_ACT, state="attached")
        if page.locator(TO_TOUCH).count():
            page.wait_for_timeout(1000 * A_TOUCH)
            if spot := page.evaluate(MIDDLE, TO_TOUCH):
                page.mouse.click(*spot)
            continue
        if page.locator("[data-skips]").count():
            page.wait_for_selector("[data-skips]", state="detached")
            continue
        page.wait_for_timeout(500)
        page.wait_for_function("isQuiet()")
        if table.phase == "over":
            return
        question, seconds = table.question, THINKING - 0.4
        if question:
            is_first_try = not table._table.session.position.misses
            move = f"answer {child.answer(question) if is_first_try else question.answer}"
            seconds += A_DRAG * len(solved(question).moves) if question.way == "hands" and is_first_try else 0
        else:
            move = rng.choice(table.moves)
        page.wait_for_timeout(1000 * seconds)
        if page.locator('[data-move="choices"]').count():
            page.locator('[data-move="choices"]').click()
        revision = page.get_attribute(".numbersense", "data-revision")
        page.locator(f'[data-move="{move}"]:enabled').first.dispatch_event("click")
        page.wait_for_selector(f'.numbersense:not([data-revision="{revision}"])')


def measure(results, sums, language):
    child = Child(sums, "learns")
    home = Household(child, Store(), "Mia", now=time.time() - DAY * 86_400)
    home.play("check")
    for child.day in range(DAY - 1):
        home.now = time.time() - (DAY - 1 - child.day) * 86_400
        home.play("today")
    page, table = (
        engines.chromium().new_page(viewport={"width": 1280, "height": 720}),
        ns.today("Mia", language=language),
    )
    Serverless(page).show(table)
    page.evaluate(WATCH, CAN_ACT)
    began = time.monotonic()
    _play(page, table, child, Random(sums))
    seconds, (clips, chances) = time.monotonic() - began, page.evaluate("[clips, chances]")
    detail = f"{seconds / 60:.1f} minutes at {', '.join(table.state.been)}"
    results.check("share of the day that is speech", _seconds_of_speech(clips) / seconds, 0.01, 0.3, detail)
    waits = sorted(later - earlier for earlier, later in pairwise(chances))
    results.check("longest wait, in seconds", waits[-1], high=4, detail=f"then {waits[-2]:.1f} and {waits[-3]:.1f}")


if __name__ == "__main__":
    outcome = Results()
    with scratch_records():
        measure(outcome, float(sys.argv[1]) if sys.argv[1:] else 15, sys.argv[2] if sys.argv[2:] else "en")
    outcome.finish()
