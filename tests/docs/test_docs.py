import doctest
import re
import shlex
from pathlib import Path

from numbersense.tutor.skills import SKILLS
from tests.helpers import command

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_python_examples():
    results = [doctest.testfile(str(page), module_relative=False, encoding="utf-8") for page in PAGES]
    assert sum(result.attempted for result in results) > 10
    assert sum(result.failed for result in results) == 0


def test_the_command_examples(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("class.csv").write_text("Name\nChild A\n")
    blocks = [
        block for page in PAGES for block in re.findall(r"```console\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    ]
    assert blocks
    for line in "".join(blocks).splitlines():
        assert command(capsys, *shlex.split(line)[1:])


def test_the_manual_is_short_enough_to_finish():
    assert sum(len(page.read_text("utf-8").split()) for page in PAGES) <= 15_000


def test_links_lead_somewhere():
    links = [(page, link) for page in PAGES for link in re.findall(r"\]\(([^)#]+)", page.read_text("utf-8"))]
    assert [link for page, link in links if not (page.parent / link).exists()] == []


def test_links_to_a_heading_find_it():
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}

    links = [(page, *link) for page in PAGES for link in re.findall(r"\]\(([^)#]*)#([^)]+)", page.read_text("utf-8"))]
    assert len(links) > 30
    assert [(file, name) for page, file, name in links if name not in anchors(page.parent / (file or page.name))] == []


def test_the_table_of_skills_is_true():
    page = (ROOT / "docs" / "tutor.md").read_text("utf-8")
    for name, skill in SKILLS.items():
        assert re.search(rf"`{name}` \|.*\| {len(skill.levels)} \| {skill.levels[-1].top} \| {skill.goal} \|", page), (
            name
        )


def test_the_readme_has_commands_for_powershell_5():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert "&&" not in readme
    (windows,) = re.findall(r"```powershell\n(.*?)```", readme, re.DOTALL)
    assert "/" not in windows
    assert "--prefer-binary" in windows
    assert windows.endswith("\\numbersense lab\n")
