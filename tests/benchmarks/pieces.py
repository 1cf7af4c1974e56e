"""How smoothly pieces are dragged on a slow device, and how much of the screen they are drawn on.

The share of the screen is that of the smallest rectangle round the trays or the line, the sentence and the jumps, at a
task's first try, its hint and its worked answer. A frame keeps its shape, so it can span one way and not the other.
"""

import tempfile
from pathlib import Path
from statistics import median, quantiles

from numbersense.screens.child.workspace import WorkspaceScreen
from tests.benchmarks.measure import Results, scratch_records
from tests.journeys import engines, entry_scenes
from tests.journeys.fingers import SETTLE, Hand
from tests.journeys.serverless import Serverless
from tests.layout import gallery
from tests.layout.test_pieces import SCREENS, measured

THROTTLE, DRAGS, SLIDES = 4, 12, 10
BARE = """<svg style="position:fixed;inset:0;width:100%;height:100%;touch-action:none">
<circle cx="300" cy="300" r="40"/></svg>
<script>onpointermove = ({ clientX, clientY }) => {
    document.querySelector("circle").setAttribute("cx", clientX);
    document.querySelector("circle").setAttribute("cy", clientY);
}</script>"""
# A frame counts from when the finger lands to when it lifts.
TIME_FRAMES = """window.frameTimes = [];
let [isDown, last] = [false, 0];
addEventListener("pointerdown", () => (isDown = true), true);
addEventListener("pointerup", () => requestAnimationFrame(() => requestAnimationFrame(() => (isDown = false))), true);
requestAnimationFrame(function tick(now) {
    if (isDown && last) frameTimes.push(now - last);
    last = now;
    requestAnimationFrame(tick);
});"""
# What is dragged out, where to, and what is dragged back.
CASES = {
    "20 counters": (("frames", (10, 10)), "[aria-label$='frame 1']", "[data-id^='place-2-']"),
    "99 in blocks": (("blocks", 99), "[data-piece='10'] >> nth=0", "[data-id^='place-4-']"),
}


def frame_times(page, ends):
    """Of a piece that is dragged from one end to the other and back, again and again."""
    hand = Hand(page)
    page.evaluate(TIME_FRAMES)
    for drag in range(DRAGS):
        (x, y), (to_x, to_y) = ends[:: -1 if drag % 2 else 1]
        hand.put(1, (x, y))
        for _ in range(SLIDES):
            hand.slide(1, (to_x - x) / SLIDES, (to_y - y) / SLIDES)
        assert not page.locator(".mat").count() or page.locator("[data-lifted]").count() == 1
        hand.lift(1)
        page.wait_for_timeout(600)
        page.evaluate(SETTLE)
    return page.evaluate("frameTimes")


def dragging(results):
    def slow_page():
        page = context.new_page()
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
        return page

    with engines.chromium().new_context(viewport={"width": 1024, "height": 768}, has_touch=True) as context:
        for name, (opened, piece, place) in CASES.items():
            with slow_page() as page:
                Serverless(page).show(WorkspaceScreen(*opened))
                ends = [Hand(page).at(each) for each in (piece, place)]
                ours = frame_times(page, ends)
            with slow_page() as page:
                page.set_content(BARE)
                bare = frame_times(page, ends)
            results.ratio(f"{name}: 95th-percentile frame", *(quantiles(each, n=20)[-1] for each in (ours, bare)), 1.25)
            print(f"     the longest of {len(ours)} frames, at a drop: {max(ours):.0f} ms against {max(bare):.0f}")


def covering(results):
    tasks = list(entry_scenes.tasks())
    with tempfile.TemporaryDirectory() as folder, gallery.opened("chromium", Path(folder)) as wall:
        for screen in SCREENS:
            shares = sorted(share for _, _, share in measured(wall, tasks, [screen]))
            detail = f"median {median(shares):.2f}; {sum(share < 0.4 for share in shares)} of {len(shares)} are under"
            results.check(f"{screen}: the least share that is drawn on", shares[0], low=0.4, detail=detail)


if __name__ == "__main__":
    with scratch_records():
        outcome = Results()
        dragging(outcome)
        covering(outcome)
        outcome.finish()
