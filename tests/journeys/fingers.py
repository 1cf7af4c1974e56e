"""Fingers on the page, as Chromium's own touch events."""

from tests.journeys.serverless import NEXT_FRAME

# A piece that is still sliding is not yet where a finger would find it.
SETTLE = """for (const each of document.getAnimations())
    if (each.effect.target.matches(".cloth > :not(.invites)")) each.finish();"""


class Hand:
    def __init__(self, page):
        self.page, self._session, self._down = page, page.context.new_cdp_session(page), {}

    def _send(self, kind, fingers):
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in fingers.items()]
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def at(self, selector, nth=0, across=0.5, down=0.5):
        box = self.page.locator(selector).nth(nth).bounding_box()
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    def put(self, finger, point):
        self._down[finger] = point
        self._send("touchStart", self._down)

    def slide(self, finger, across, down):
        for _ in range(4):
            x, y = self._down[finger]
            self._down[finger] = x + across / 4, y + down / 4
            self._send("touchMove", self._down)

    def lift(self, finger):
        self._send("touchEnd", {finger: self._down.pop(finger)})

    def tap(self, point, finger=1):
        self.put(finger, point)
        self.lift(finger)

    def drag(self, start, end, finger=1):
        self.put(finger, start)
        self.slide(finger, end[0] - start[0], end[1] - start[1])
        self.lift(finger)


def on_the_mat(hand, details, moves):
    """Makes Python's moves: pieces are dragged or touched, and jumps are made with their buttons."""
    place = details["track"]["stops"][-1] if "track" in details else None
    for source, *rest in moves:
        if rest:
            _carry(hand, details["trays"], source, *rest)
        while not rest and place != source:
            step = max(step for step in details["track"]["steps"] if step <= abs(source - place))
            jump = step if source > place else -step
            hand.tap(hand.at(f'[data-jump="{jump}"]'))
            place += jump
        hand.page.evaluate(f"{SETTLE} {NEXT_FRAME}")


def _carry(hand, trays, source, target, _, *picked):
    pieces = f'.piece[aria-label$=", {trays[source]["label"]}"]'
    if target < 0:
        return hand.tap(hand.at(pieces, picked[0]))
    count = hand.page.locator(pieces).count()
    start = hand.at(pieces, count - (len(picked) if trays[source]["takes"] == "slide" else 1))
    hand.drag(start, hand.at(f'[data-place="empty"][data-id^="place-{target}-"]'))
