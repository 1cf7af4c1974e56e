"""Printed cards in simulated classrooms, as Chromium's camera. Takes the parts to run: `app`, `harsher`, `old`.

`Conditions`, in tests/cards/classroom.py, describes a room. A real camera would add the time that it takes to wake.
"""

import os
import statistics
import sys
from functools import partial

from playwright.sync_api import sync_playwright

from tests.benchmarks.measure import Results, scratch_records
from tests.cards import camera
from tests.cards.classroom import Classroom, Conditions, write_film
from tests.journeys import jupyter

SECONDS, SHARE = 3, 0.95
SEEDS, HARSHER_SEEDS = range(1000, 1010), range(2000, 2004)  # the reader's settings were not chosen on these
HARSHER = {
    "blur of 2 pixels": Conditions(blur=2),
    "blur of 2.5 pixels": Conditions(blur=2.5),
    "a smear of 6 pixels, from turning": Conditions(smear=6),
    "half the light": Conditions(light=0.22),
    "a third of the light": Conditions(light=0.15),
    "an 80 degree lens": Conditions(lens=80),
    "whole pages, uncut": Conditions(is_cut=False),
    "tilted up to 50 degrees": Conditions(tilt=50),
    "curled by 8 mm": Conditions(curl=0.008),
    "curled by 15 mm": Conditions(curl=0.015),
    "21 cards half covered": Conditions(covered=21),
    "5 to 8 metres": Conditions(distances=(5, 8)),
    "5 to 8 metres, at 1080p": Conditions(distances=(5, 8), width=1920),
    "a camera 640 pixels wide": Conditions(width=640),
    "blur of 1.7, half the light, 80 degrees, uncut": Conditions(blur=1.7, light=0.22, lens=80, is_cut=False),
}
# The clock starts when the question is drawn, before the camera is asked for.
STOPWATCH = """{
    window.timeline = { seen: [], shown: 0 };
    const seconds = () => (performance.now() - timeline.opened) / 1000, { send } = WebSocket.prototype;
    new MutationObserver(() => {
        const read = document.querySelector("[data-cards]")?.dataset.read;
        if (read === undefined || read === timeline.read) return;
        timeline.opened ??= performance.now();
        Object.assign(timeline, { read, shown: seconds() });
    }).observe(document, { childList: true, subtree: true, attributeFilter: ["data-read"] });
    WebSocket.prototype.send = function (text) {
        const message = JSON.parse(text);
        if (message.act === "seen") timeline.seen.push({ ...message, seconds: seconds() });
        send.call(this, text);
    };
}"""


def one_question(chromium, seed):
    """Reads one room with a new server and browser. It watches for twice the limit, to catch a late misreading."""
    with scratch_records() as folder:
        os.environ["NUMBERSENSE_HOME"] = str(folder / "records")
        camera.add_class()
        classroom = Classroom(camera.printed_cards(), seed)
        film = write_film(folder / "film.y4m", classroom.frames(45))
        with jupyter.app(folder) as server, camera.launch(chromium, film) as browser:
            page = camera.spied_page(browser)
            page.add_init_script(STOPWATCH)
            camera.roll_for_a_question(camera.choose_cards_in_the_app(page, server))
            page.wait_for_timeout(2 * SECONDS * 1000)
            timeline = page.evaluate("timeline")
        return classroom, timeline | {"seen": [(seen["seconds"], camera.sides_in(seen)) for seen in timeline["seen"]]}


def app(results, chromium):
    read, visible, wrong, times, shown = 0, 0, 0, [], []
    for seed in SEEDS:
        classroom, timeline = one_question(chromium, seed)
        scores = [(seconds, *classroom.score(sides)) for seconds, sides in timeline["seen"]]
        read += max((right for seconds, right, _ in scores if seconds <= SECONDS), default=0)
        visible += len(classroom.visible)
        wrong += len({number for *_, numbers in scores for number in numbers})
        enough = (seconds for seconds, right, _ in scores if right >= SHARE * len(classroom.visible))
        times.append(next(enough, float("inf")))
        shown.append(timeline["shown"])
    detail = f"{read} of {visible} in {len(SEEDS)} rooms"
    results.check(f"visible cards read within {SECONDS} s", read / visible, low=SHARE, detail=detail)
    results.check("cards read wrong, visible or not", wrong, high=0)
    detail = f"median {statistics.median(times):.2f}"
    results.check(f"seconds to read {SHARE:.0%}, in the slowest room", max(times), high=SECONDS, detail=detail)
    print(f"     the projector's count last moved after {statistics.median(shown):.2f} s, at most {max(shown):.2f} s")


def harsher(results, chromium, are_old=False):
    """Reads 20 pictures of each room in poor conditions. Cards may go unread, but none may be read wrong."""
    with scratch_records() as folder, camera.launch(chromium, film := folder / "film.y4m") as browser:
        os.environ["NUMBERSENSE_HOME"] = str(folder / "records")
        camera.add_class()
        pages, reader = camera.printed_cards(), camera.Reader(camera.spied_page(browser))
        pages = camera.old_cards(pages) if are_old else pages
        for name, conditions in HARSHER.items():
            read, visible, wrong = 0, 0, 0
            for seed in HARSHER_SEEDS:
                write_film(film, (classroom := Classroom(pages, seed, conditions)).frames())
                reader.forget()
                scores = [classroom.score(sides) for sides in reader.read(f"{name} {seed}", looks=20)]
                read += scores[-1][0] if scores else 0
                visible += len(classroom.visible)
                wrong += len({number for _, numbers in scores for number in numbers})
            results.check(f"{name}: wrong", wrong, high=0, detail=f"{read} of {visible} read, {read / visible:.0%}")


if __name__ == "__main__":
    results, parts = Results(), {"app": app, "harsher": harsher, "old": partial(harsher, are_old=True)}
    with sync_playwright() as playwright:
        for part in sys.argv[1:] or parts:
            parts[part](results, playwright.chromium)
    results.finish()
