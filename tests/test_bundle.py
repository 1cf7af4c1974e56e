import hashlib
import json
import re
from collections import Counter

import pytest

from numbersense.hosts import bundle

PHYSICAL_SIDE = re.compile(r"(?<![\w-])(?:[a-z]+-)*(?:left|right)(?:-[a-z]+)*(?![\w-])")
FOUR_SIDES = re.compile(r"(?:margin|padding|inset|border-width|border-style|border-color): *\S+ +(\S+) +\S+ +(\S+)")


def test_modules_are_joined_once_and_in_order(tmp_path):
    (tmp_path / "a.js").write_text("export const a = 1;\n")
    (tmp_path / "b.js").write_text('import { a } from "./a.js";\nexport const b = a;\n')
    (tmp_path / "main.js").write_text('import { b } from "./b.js";\nimport { a } from "./a.js";\nexport default b;\n')
    assert bundle.join_modules(tmp_path / "main.js") == "const a = 1;\n\nconst b = a;\n\nexport default b;\n"


@pytest.mark.parametrize("entry", ["app.js", "tablet.js", "site/page.js", "site/worker.js", "site/service.js"])
def test_the_real_modules_can_share_one_scope(entry):
    script = bundle.script(entry)
    names = Counter(re.findall(r"^(?:const|let|class|(?:async )?function) (\w+)", script, re.MULTILINE))
    assert [name for name, count in names.items() if count > 1] == []
    assert not re.search(r"^import |innerHTML", script, re.MULTILINE)


def test_a_new_file_in_a_bundled_folder_is_picked_up(tmp_path):
    (tmp_path / "things").mkdir()
    (tmp_path / "all.js").write_text("export const all = [];\n")
    (tmp_path / "main.js").write_text('import { all } from "./all.js";\n// bundle: ./things/*.js\nuse(all);\n')
    for name in ("b", "a", "._a"):
        (tmp_path / "things" / f"{name}.js").write_text(f'import {{ all }} from "../all.js";\nall.push("{name}");\n')
    lines = bundle.join_modules(tmp_path / "main.js").splitlines()
    assert [line for line in lines if line.startswith(("const", "all", "use"))] == [
        "const all = [];",
        'all.push("a");',
        'all.push("b");',
        "use(all);",
    ]


def test_a_worker_s_script_is_carried_as_one_string(tmp_path):
    (tmp_path / "part.js").write_text('export const part = "\\n`";\n')
    (tmp_path / "worker.js").write_text('import { part } from "./part.js";\nuse(part);\n')
    (tmp_path / "main.js").write_text('const source = ""; // bundle as text: ./worker.js\n')
    (line,) = bundle.join_modules(tmp_path / "main.js").splitlines()
    assert json.loads(line.removeprefix("const source = ").removesuffix(";")) == 'const part = "\\n`";\n\nuse(part);\n'


def test_the_marker_library_is_as_its_makers_released_it():
    """js-aruco2 2.0.0, from npm."""
    files = (bundle.STATIC / "vendor/js-aruco2").iterdir()
    assert {file.name: hashlib.sha256(file.read_bytes()).hexdigest() for file in files} == {
        "LICENSE.txt": "1a304e21bce4169c8bd6dac5aa8aae843bbb9d8a5193fbe50ab8d64242a0d76c",
        "aruco.js": "5fbd6344b8152de381cbe2ff64aa9c285999f15e8492cb092027542fe11d7d54",
        "cv.js": "1cb9e470388b32fbd132dc74d16ade42703126b805b044985418039b9ea8182b",
    }


def test_so_is_the_sealing_library_and_only_tablets_get_it():
    """TweetNaCl.js 1.0.3, from npm."""
    files = (bundle.STATIC / "vendor/tweetnacl").iterdir()
    assert {file.name: hashlib.sha256(file.read_bytes()).hexdigest() for file in files} == {
        "LICENSE.txt": "88d9b4eb60579c191ec391ca04c16130572d7eedc4a86daa58bf28c6e14c9bcd",
        "nacl-fast.js": "6bcd37a3b20dce913f82d4b23e4e2b661058b4b953df8a3f8c45d56ac4f72447",
    }
    entries = ["app.js", "tablet.js", "widget.js", "shared.js", "site/page.js", "site/worker.js"]
    assert [entry for entry in entries if "nacl" in bundle.script(entry)] == ["tablet.js"]


def test_each_treasure_is_in_the_bundle_under_its_file_s_name():
    names = sorted(path.stem for path in (bundle.STATIC / "art/treasures").glob("*.js"))
    assert names
    assert sorted(re.findall(r'^addTreasure\("([^"]+)"', bundle.script("shared.js"), re.MULTILINE)) == names


def test_the_app_s_page_takes_any_words():
    page = bundle.app_page(title="<A>", language="ar", direction="rtl", offline='"{title}"', too_old="Old")
    assert '<html lang="ar" dir="rtl">' in page
    assert "<title>&lt;A&gt;</title>" in page
    assert '<main data-offline="&quot;{title}&quot;" data-too-old="Old">' in page


def declarations(sheet):
    plain = re.sub(r"/\*.*?\*/|@import .*?;", "", sheet, flags=re.DOTALL)
    return [" ".join(found.split()) for found in re.findall(r"([^{};]+)[;}]", plain) if found.strip()]


def is_physical(declaration):
    while "(" in declaration and (simpler := re.sub(r"\([^()]*\)", "", declaration)) != declaration:
        declaration = simpler
    sides = FOUR_SIDES.match(declaration)
    return bool(PHYSICAL_SIDE.search(declaration) or (sides and sides[1] != sides[2]))


@pytest.mark.parametrize(
    "declaration",
    [
        "left: 0",
        "border-top-right-radius: 0",
        "text-align: left",
        "transition: left 1s",
        "margin: 0 1em 0 calc(1px + 1em)",
    ],
)
def test_a_physical_side_is_recognised(declaration):
    assert [is_physical(found) for found in declarations(f".icon-left {{ top: 0; {declaration} }}")] == [False, True]


def all_declarations():
    sheets = {sheet.name: sheet.read_text("utf-8") for sheet in bundle.STATIC.parent.rglob("*.css")}
    for page in bundle.STATIC.rglob("*.html"):
        sheets[page.name] = "".join(re.findall("<style>(.*)</style>", page.read_text("utf-8"), re.DOTALL))
    return [(name, declaration) for name, sheet in sheets.items() for declaration in declarations(sheet)]


def test_no_style_names_the_left_or_the_right():
    """Write `inline-start` or `inline-end`, so that a right-to-left language is mirrored."""
    assert [(name, found) for name, found in all_declarations() if is_physical(found)] == []


def test_no_style_holds_words():
    assert [(name, found) for name, found in all_declarations() if re.match(r'content: "[^"]', found)] == []
