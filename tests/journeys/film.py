"""Films a page as a GIF. The page's clock moves only between frames, so a busy computer makes the same film."""

import io

from PIL import Image

FRAME_MS = 70
WIDE = 720
STEP_ANIMATIONS = """(ms) => {
    for (const each of document.getAnimations()) {
        if (!each.isFilmed) Object.assign(each, { isFilmed: true, currentTime: 0 }).pause();
        each.currentTime += ms;
        if (each.currentTime >= each.effect.getComputedTiming().endTime) each.finish();
    }
}"""
# The page's own pointing hand is hidden, because two hands would be confusing.
FINGER = """<style>.invites, .icon-hand { visibility: hidden }</style>
<svg id="finger" viewBox="0 0 100 100" width="96" style="position: fixed; z-index: 99; pointer-events: none;
    margin: -10px -42px; overflow: visible" stroke="#33281f" stroke-width="4" stroke-linejoin="round">
  <circle cx="44" cy="10" r="24" fill="#ffd23e99" stroke="none"/>
  <path fill="#f0b98d" d="M36 12q0-9 8-9t8 9v27q12-6 15 4q11-4 13 6q11-2 11 10v14q0 23-24 23h-10q-13 0-21-12L15 58
    q-4-8 3-11q6-2 11 4l7 8Z"/>
</svg>"""
PLACE_FINGER = """([x, y, isDown]) => {
    Object.assign(finger.style, { left: `${x}px`, top: `${y}px` });
    finger.firstElementChild.style.opacity = Number(isDown);
}"""


class Film:
    """Make it before the page loads, and then `begin`."""

    def __init__(self, page):
        self.page, self._frames, self._is_down = page, [], False
        page.clock.install()
        # Speech keeps real time, and frames wait for it.
        page.add_init_script("delete window.AudioContext; delete window.OscillatorNode")

    def begin(self, finger_at):
        self._at = finger_at
        self.page.evaluate("(html) => document.body.insertAdjacentHTML('beforeend', html)", FINGER)
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 5)

    def wait(self, ms):
        for _ in range(round(ms / FRAME_MS)):
            self.page.clock.run_for(FRAME_MS)
            self.page.evaluate(STEP_ANIMATIONS, FRAME_MS)
            self.page.evaluate(PLACE_FINGER, [*self._at, self._is_down])
            shot = Image.open(io.BytesIO(self.page.screenshot())).convert("RGB")
            self._frames.append(shot.resize((WIDE, WIDE * shot.height // shot.width), Image.Resampling.LANCZOS))

    def move(self, to, ms=420):
        start, steps = self._at, round(ms / FRAME_MS)
        for step in range(1, steps + 1):
            eased = 3 * (step / steps) ** 2 - 2 * (step / steps) ** 3
            self._at = tuple(a + eased * (b - a) for a, b in zip(start, to, strict=True))
            self.page.mouse.move(*self._at)
            self.wait(FRAME_MS)

    def touch(self, start, end=None):
        """A tap, or a drag if it has an end."""
        self.move(start)
        self.page.mouse.down()
        self._is_down = True
        self.move(end or start, 490 if end else 140)
        self.page.mouse.up()
        self._is_down = False

    def save(self, path):
        """All frames share one palette, so that what stays still is stored once."""
        assert self.page.page_errors() == []
        samples, (wide, tall) = self._frames[::8], self._frames[0].size
        strip = Image.new("RGB", (wide, tall * len(samples)))
        for place, sample in enumerate(samples):
            strip.paste(sample, (0, tall * place))
        palette = strip.quantize(128, Image.Quantize.MAXCOVERAGE, kmeans=3)
        first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in self._frames)
        first.save(path, save_all=True, append_images=rest, duration=FRAME_MS, loop=0, optimize=True)
