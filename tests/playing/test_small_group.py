"""Teaching a small group: from the report, through its meetings, to each child's before and after."""

from collections import Counter
from random import Random

import pytest

import numbersense as ns
from numbersense.playing.activities.meeting import GroupCheck, Meeting
from numbersense.records import children, classes, editing, interventions
from numbersense.records.store import Store
from numbersense.reports.school import report_on
from numbersense.screens.projector.opening import class_or_child
from numbersense.tutor.interventions import IN_A_CHECK, Aim
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.skills import SKILLS
from tests.helpers import Viewer, host, nodes, one_connection, one_short, right, text_of
from tests.journeys.plan_scenes import add_class, teaching_page, through
from tests.playing.pairings import play

SLIPS = [(skill, slip) for skill in SKILLS.values() for slip in skill.slips]


def saved():
    with Store().reading() as db:
        return interventions.of_class(db, classes.find(db, "Room 5").id)


def rows(page):
    found = [node for node in nodes(page.scene["frames"][-1]["tree"]) if node[0] == "tr"][1:]
    return {text_of(row[2]): [text_of(cell) for cell in row[3:]] for row in found}


@pytest.fixture
def slipping():
    """The names of the three children of Room 5 who count on one short."""
    return [child.name for child in add_class(15)[::5]]


def test_from_the_report_to_before_and_after(slipping):
    page = teaching_page("counts on one short")
    assert all(name in page.text for name in slipping)
    assert saved() == []
    page.tap("step", 0)
    before = through(page, one_short)
    assert Counter(question.child for question in before) == dict.fromkeys(slipping, IN_A_CHECK)
    assert rows(page) == {name: ["0 of 5 the slip, 5 times", "Not asked yet", ""] for name in slipping}
    taught = []
    for step in (1, 2, 3):
        assert saved()[0].next_step == step
        page.tap("step", step)
        taught += through(page, right)
    page.tap("step", 4)
    cured, better, same = slipping
    seen = Counter()

    def now(question):
        seen[question.child] += 1
        return (
            right(question)
            if question.child == cured or (question.child == better and seen[better] < 3)
            else one_short(question)
        )

    after = through(page, now)
    assert sorted((q.child, q.numbers) for q in after) == sorted((q.child, q.numbers) for q in before)
    assert not {frozenset(question.numbers) for question in taught} & {frozenset(q.numbers) for q in before}
    assert {name: row[1:] for name, row in rows(page).items()} == {
        cured: ["5 of 5", "Ready to move on"],
        better: ["2 of 5 the slip, 3 times", "Coming along: repeat the last meeting"],
        same: ["0 of 5 the slip, 5 times", "Not yet: go back to the first meeting"],
    }
    assert saved()[0].next_step is None
    with Store().reading() as db:
        (still,) = report_on(db, "Room 5").sharing_a_slip
    assert {own.child.name for own in still.children} == {better, same}
    assert {row["child"] for row in ns.answers() if row["game"] in ("meeting", "group-check")} == set(slipping)
    assert ns.quiz("Room 5", [("add", 1, 2)], only="Otters").moves == ["start"]


def test_the_children_do_not_see_their_scores_when_a_step_ends(slipping):
    page = teaching_page("counts on one short")
    page.tap("step", 0)
    through(page, one_short, finish=False)
    page.tap("finish")
    assert [word for word in (*slipping, "of 5", "one short") if word in page.text] == []


def test_a_check_shows_no_verdict_and_no_hint(slipping):
    page = teaching_page("counts on one short")
    page.tap("step", 0)
    page.move("start")
    table = page.navigator.screens[-1].table
    first = table.session.question
    scene = page.move(f"answer {one_short(first)}")
    assert not any("data-verdict" in node[1] for frame in scene["frames"] for node in nodes(frame["tree"]))
    assert table.session.question.child != first.child


def test_a_child_who_was_away_takes_the_check_later_and_the_others_keep_theirs(slipping):
    ns.classroom("Room 5", absent=slipping[:1])
    page = teaching_page("counts on one short")
    page.tap("step", 0)
    through(page, one_short)
    assert rows(page)[slipping[0]][0] == "Not asked yet"
    ns.classroom("Room 5", absent=[])
    page.tap("step", 0)
    page.tap("whom")
    page.tap("few", **{page.box(slipping[0]): True})
    through(page, right)
    assert [rows(page)[name][0][:6] for name in slipping] == ["5 of 5", "0 of 5", "0 of 5"]
    assert rows(page)[slipping[0]][2] == "May not need the meetings"


def test_a_check_that_everyone_shows_counts_once_it_is_marked(slipping):
    page = teaching_page("counts on one short")
    page.tap("step", 0)
    page.tap("answering", "everyone")
    assert len(through(page, right)) == IN_A_CHECK
    page.tap("mark")
    for _ in range(IN_A_CHECK):
        page.tap("mark", **{page.box(slipping[0]): True})
    page.tap("back")
    assert [rows(page)[name][0] for name in slipping] == ["0 of 5", "5 of 5", "5 of 5"]


def test_undoing_the_end_takes_the_step_back_and_a_merge_keeps_the_results(slipping):
    page = teaching_page("counts on one short")
    page.tap("step", 0)
    through(page, one_short, finish=False)
    page.tap("undo")
    assert saved()[0].next_step == 0
    through(page, one_short)
    with Store().reading() as db:
        leaving, staying = children.find(db, slipping[0]), children.find(db, "Ben Oja")
    editing.merge_child(Store(), leaving, staying)
    assert rows(page.look())["Ben Oja"][0].startswith("0 of 5")


def test_asking_again_opens_the_same_group_and_stopping_keeps_its_children(slipping):
    teaching_page("counts on one short").tap("keep")
    page = teaching_page("counts on one short")
    page.tap("stop")
    assert len(saved()) == 1
    page.confirm()
    assert saved() == []
    assert "3 of 3 here" in Viewer(ns.classroom("Room 5", only="Otters")).text


@pytest.mark.parametrize(("skill", "slip"), SLIPS, ids=lambda own: getattr(own, "name", None) or own.key)
def test_a_slip_can_show_in_its_check(skill, slip):
    rng, learner = Random(0), Learner("child", "", lambda skill: [], {})
    drawn = (skill.invent(rng.randint(level.low, level.top), rng) for level in skill.levels for _ in range(40))
    missed = [n for n in (*drawn, *([(2, 3, 4)] if skill.name == "add" else [])) if skill.slipped(slip, n)][-4:]
    aim = Aim.of(skill, slip, max(map(skill.size, missed)), missed)
    asked = [aim.put_to(learner, numbers, rng) for numbers in aim.to_check("child")]
    showing = [q for q in asked if set(skill.slipped(slip, q.numbers)) & set(q.choices)]
    assert len(showing) >= (1 if skill.words else IN_A_CHECK)
    assert all(question.answer in question.choices for question in asked)


@pytest.mark.parametrize("level", [1, pytest.param(99, marks=pytest.mark.sweep)])
@pytest.mark.parametrize("skill", SKILLS)
def test_every_meeting_on_every_skill_plays_to_its_end(skill, level, room):
    aim = Aim.of(SKILLS[skill], None, SKILLS[skill].level(level + 1).top)
    with one_connection():
        for step in aim.steps[:-1]:
            activity = (Meeting if step else GroupCheck)(aim=aim, step=step, seed=1)
            viewer = Viewer(screen := class_or_child(host(), activity, "Room 4", only=room[:1]))
            viewer.move("start")
            asked = play(screen.table, viewer)
            assert {question.skill for question in asked} == {skill}
