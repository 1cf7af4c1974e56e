"""In JupyterLab in Chromium, beside a bare Button and Label, with a year of records. Takes the parts to run."""

import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from numbersense.records.store import Store
from tests.benchmarks import year
from tests.benchmarks.measure import Results
from tests.journeys import jupyter
from tests.journeys.player import OFFER, press, wait_until_ready

TAPS, STARTS, GAMES, SETTLED = 200, 15, 200, 20
GAME = "ns.play('Child 0', game='quick', hearts=1)"
SETUP = """import gc, ipywidgets as w, numbersense as ns, psutil
def bare():
    button, label = w.Button(description="Bare"), w.Label("0")
    button.on_click(lambda _: setattr(label, "value", str(int(label.value) + 1)))
    return w.VBox([button, label])
"""
# The clock stops when the frame that shows the change has been painted.
STOPWATCH = """([trigger, selector]) => {
    const text = () => document.querySelector(selector)?.textContent;
    const painted = (then) => requestAnimationFrame(() => {
        const channel = new MessageChannel();
        channel.port1.onmessage = then;
        channel.port2.postMessage(0);
    });
    window.timing = new Promise((resolve, reject) => addEventListener(trigger, function begin(event) {
        if (event.key === "Control") return;
        removeEventListener(trigger, begin, true);
        const [start, old, before] = [performance.now(), document.querySelector(selector), text()];
        setTimeout(() => reject(new Error(`${selector} never changed`)), 30000);
        let pressed;
        const style = getComputedStyle(event.target.closest("button") ?? document.body);
        requestAnimationFrame(() => (pressed = style.translate !== "none" || text() !== before));
        const watcher = new MutationObserver(() => {
            const now = document.querySelector(selector);
            if (!now || (now === old && text() === before)) return;
            watcher.disconnect();
            painted(() => resolve([performance.now() - start, pressed]));
        });
        watcher.observe(document.body, { childList: true, subtree: true, characterData: true });
    }, true));
}"""


def timed(page, trigger, selector, action):
    page.evaluate(STOPWATCH, [trigger, selector])
    action()
    return page.evaluate("timing")


def rerun(page, cell):
    page.locator(".jp-InputPrompt").nth(cell).click()
    return lambda: page.keyboard.press("Control+Enter")


def speed(results, server, page):
    server.run(page, "speed.ipynb", SETUP, "bare()", "ns.play('Child 0', seed=1)")
    table, button = page.locator(".numbersense"), page.get_by_role("button", name="Bare")
    wait_until_ready(table)
    bare, ours = [], []
    for _ in range(STARTS):
        for cell, selector, times in ((1, ".widget-button", bare), (2, '[data-move="start"]', ours)):
            run = rerun(page, cell)
            page.wait_for_timeout(400)
            times.append(timed(page, "keydown", selector, run)[0])
    results.ratio("cell to playable board, median", statistics.median(ours), statistics.median(bare), 1.5)

    bare, ours, responded = [], [], []
    while len(ours) < TAPS:
        wait_until_ready(table)
        if table.locator(OFFER).count():
            press(table, table.locator(OFFER))
        tap = table.locator("[data-move].shown").all() or table.locator("[data-move]:not(.tried), [data-main]").all()
        if table.get_attribute("data-phase") != "question":
            press(table, tap[-1])
            continue
        page.wait_for_timeout(300)
        bare.append(timed(page, "click", ".widget-label", button.click)[0])
        page.wait_for_timeout(300)
        took, pressed = timed(
            page, "click", "[data-verdict]", lambda tap=tap: tap[len(ours) % len(tap)].click(force=True)
        )
        ours.append(took)
        responded.append(pressed)
    results.ratio("tap to feedback, median", statistics.median(ours), statistics.median(bare), 1.25)
    results.ratio("tap to feedback, 95th percentile", *(statistics.quantiles(t, n=20)[-1] for t in (ours, bare)), 1.5)
    results.check("pressed buttons that respond in the next frame", statistics.mean(responded), low=1)


# Plays by clicks, as fast as scenes arrive: it turns the sound off, lifts the double-tap guard, and fast-forwards the
# page's timers.
AUTOPLAY = """async (games) => {
    const root = document.querySelector(".numbersense");
    window.tappedOn = null;
    localStorage.setItem("numbersense-muted", "yes");
    const wait = (window.realTimeout ??= window.setTimeout);
    const holds = [900, 1100, 1500, 4000, 6000];
    window.setTimeout = (action, ms, ...rest) => wait(action, holds.includes(ms) ? 1 : ms, ...rest);
    for (let done = 0; done < games; ) {
        await new Promise((next) => requestAnimationFrame(next));
        const buttons = root.querySelectorAll("[data-move].shown");
        const others = root.querySelectorAll("[data-move]:not(.tried), [data-tool=again]");
        const button = buttons[0] ?? others[Math.floor(Math.random() * others.length)];
        if (!button || root.dataset.revision === window.tappedOn) continue;
        if (button.dataset.move !== "choices") window.tappedOn = root.dataset.revision;
        done += button.dataset.tool === "again";
        button.disabled = false;
        button.click();
    }
}"""


def memory(results, server, page):
    check(results, "by Play again", growth(server, page, "again", GAME, lambda games: page.evaluate(AUTOPLAY, games)))


def reruns(results, server, page):
    def run_cell(times, shows, play):
        for _ in range(times):
            play()
            page.locator(".cm-content").nth(1).press("Control+Enter")
            page.locator(shows).wait_for()

    def play():
        page.evaluate(AUTOPLAY, 1)

    def press_bare():
        page.locator(".widget-button").click()
        page.locator(".widget-label", has_text="1").wait_for()

    check(results, "by reruns", growth(server, page, "ours", GAME, lambda n: run_cell(n, "[data-phase=setup]", play)))
    bare = growth(server, page, "bare", "bare()", lambda n: run_cell(n, ".widget-label:text-is('0')", press_bare))
    for what, (before, after) in bare.items():
        print(f"     a bare widget, by reruns, {what}: {after / before:.3f} {after:.1f} MB against {before:.1f} MB")


def growth(server, page, name, cell, repeat):
    """The kernel's and the page's megabytes, once settled and at the end."""
    server.run(page, f"{name}.ipynb", SETUP, cell, "gc.collect(); psutil.Process().memory_info().rss")
    page.locator("[data-move], .widget-button").first.wait_for()
    devtools, sizes = page.context.new_cdp_session(page), {"kernel": [], "page": []}
    for times in (SETTLED, GAMES - SETTLED):
        repeat(times)
        rerun(page, 2)()
        page.wait_for_timeout(2000)
        for _ in range(3):
            devtools.send("HeapProfiler.collectGarbage")
        heap = devtools.send("Runtime.getHeapUsage")
        sizes["kernel"].append(int(page.locator(".jp-OutputArea-executeResult pre").last.inner_text()) / 2**20)
        sizes["page"].append((heap["usedSize"] + heap.get("embedderHeapUsedSize", 0)) / 2**20)
    return sizes


def check(results, way, sizes):
    for what, (before, after) in sizes.items():
        detail = f"{after:.1f} MB against {before:.1f} MB"
        results.check(f"{what}, game {GAMES} against game {SETTLED}, {way}", after / before, high=1.1, detail=detail)


if __name__ == "__main__":
    results = Results()
    with tempfile.TemporaryDirectory() as folder, jupyter.lab(Path(folder)) as server, sync_playwright() as playwright:
        year.fill(Store(Path(folder) / "records" / "records.sqlite"))
        browser = jupyter.launch(playwright)
        for part in (speed, memory, reruns):
            if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
                page = browser.new_page(viewport={"width": 1280, "height": 1100})
                part(results, server, page)
                page.close()
    results.finish()
