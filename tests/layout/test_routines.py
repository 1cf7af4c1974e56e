"""On a projector, a routine's maths covers half of the screen, and the back row can read it."""

import pytest

from numbersense.language import shipped, speaking
from numbersense.records import languages
from numbersense.records.outbox import Outbox
from numbersense.records.store import Store
from numbersense.tutor.routines import ROUTINES
from tests.helpers import swept
from tests.journeys import lesson_scenes, plan_scenes, routine_scenes
from tests.layout.measuring import OUTSIDE_ITS_BOX, SIZES, under_back

# The teacher's buttons and notes. All other text is the class's.
TEACHERS = ".bar, .talking > .answers, .another, .kept-ways .note, .jumps, .roll-call, .counting, .collected"
MEASURE = f"""const window = frame.contentWindow, texts = page.createTreeWalker(page.querySelector(".table"), 4);
while (texts.nextNode()) {{
    const text = texts.currentNode.data.trim(), own = texts.currentNode.parentElement;
    if (!text || own.closest("{TEACHERS}") || !own.getClientRects().length) continue;
    const style = window.getComputedStyle(own);
    const scale = own.getScreenCTM ? Math.hypot(own.getScreenCTM().a, own.getScreenCTM().b) : 1;
    const size = parseFloat(style.fontSize) * scale * (parseFloat(style.fontSizeAdjust) / 0.508 || 1);
    if (size < 39.95) found.push(`"${{text}}" is ${{size.toFixed(1)}} px`);
}}
const boxes = [...page.querySelectorAll(".stage > .maths, .choices")].map((each) => each.getBoundingClientRect());
const share = boxes.reduce((sum, box) => sum + box.width * box.height, 0) / (window.innerWidth * window.innerHeight);
if (share < 0.5) found.push(`the maths has ${{Math.round(100 * share)}}% of the screen`);
return found;"""
ANSWERING = {1: "everyone", 2: "tablets", 3: "everyone", 4: "cards", 5: "everyone", 6: "cards"}


def faults_in(wall, named_scenes):
    """As the week opens them, over another screen."""
    stacked = [(name, under_back(scene)) for name, scene in named_scenes]
    measured = wall.survey(stacked, SIZES["projector"], OUTSIDE_ITS_BOX + MEASURE, is_full_screen=True)
    return {name: faults for name, faults in measured if faults}


@pytest.mark.parametrize("tag", shipped())
@pytest.mark.parametrize("level", [1, *swept(2, 3, 4, 5), 6])
def test_every_step_of_every_routine(level, tag, chromium, room):
    with speaking(shipped()[tag]):
        made = [scene for routine in ROUTINES for scene in routine_scenes.steps(routine, level, ANSWERING[level])]
    assert faults_in(chromium, [(f"{tag}-{name}", scene) for name, scene in made]) == {}


@pytest.mark.sweep
@pytest.mark.parametrize("level", [1, 3, 6])
def test_with_two_languages_at_once(level, chromium, room):
    languages.save_second(Outbox.of(Store()), "es")
    made = [scene for routine in ROUTINES for scene in routine_scenes.steps(routine, level)]
    assert faults_in(chromium, made) == {}


@pytest.mark.parametrize("tag", [*swept("es"), "en"])
def test_the_words_over_the_slides_of_lessons_and_meetings(tag, chromium, room):
    with speaking(shipped()[tag]):
        made = [*lesson_scenes.slides([25, 31]), *plan_scenes.small_groups()]
    slides = [(name, under_back(scene)) for name, scene in made if scene["phase"] == "move" and "other" not in name]
    smallest = """const lines = [...page.querySelectorAll(".words > p, .talk-now")];
    return Math.min(...lines.map((line) => parseFloat(frame.contentWindow.getComputedStyle(line).fontSize)));"""
    assert min(size for _, size in chromium.survey(slides, SIZES["projector"], smallest, is_full_screen=True)) >= 40
