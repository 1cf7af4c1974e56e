import re

import pytest

from numbersense.hosts import bundle

PHYSICAL_SIDE = re.compile(r"(?<![\w-])(?:[a-z]+-)*(?:left|right)(?:-[a-z]+)*(?![\w-])")
FOUR_SIDES = re.compile(r"(?:margin|padding|inset|border-width|border-style|border-color): *\S+ +(\S+) +\S+ +(\S+)")
SCRIPTS = {path.relative_to(bundle.BUILT).as_posix(): path.read_text("utf-8") for path in bundle.BUILT.rglob("*.js")}


def scripts_with(pattern):
    return sorted(name for name, script in SCRIPTS.items() if re.search(pattern, script))


def test_no_script_can_turn_a_users_text_into_markup():
    assert scripts_with("createTextNode")
    assert scripts_with("innerHTML|outerHTML|insertAdjacentHTML") == []


def test_only_tablets_get_the_encryption_library():
    assert scripts_with("secretbox") == ["tablet.js"]


def test_the_marker_library_comes_with_its_notice_and_without_its_lgpl_pose_code():
    assert "view.js" in scripts_with("findContours")
    assert scripts_with("findContours") == scripts_with(r"Copyright \(c\) 2011 Juan Mellado")
    assert scripts_with("Posit\\b|svdcmp") == []


def test_each_widget_carries_only_a_small_loader():
    assert len(bundle.script("widget.js")) < 3000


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
    sources = (sheet for sheet in bundle.STATIC.parent.rglob("*.css") if bundle.BUILT not in sheet.parents)
    sheets = {str(sheet): sheet.read_text("utf-8") for sheet in sources}
    for page in bundle.STATIC.rglob("*.html"):
        sheets[page.name] = "".join(re.findall("<style>(.*)</style>", page.read_text("utf-8"), re.DOTALL))
    return [(name, declaration) for name, sheet in sheets.items() for declaration in declarations(sheet)]


def test_no_style_names_the_left_or_the_right():
    """Write `inline-start` or `inline-end`, so that a right-to-left language is mirrored."""
    assert [(name, found) for name, found in all_declarations() if is_physical(found)] == []


def test_no_style_holds_words():
    assert [(name, found) for name, found in all_declarations() if re.match(r'content: "[^"]', found)] == []
