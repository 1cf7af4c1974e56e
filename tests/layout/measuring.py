"""What must hold of every scene, at each size of screen."""

from tests.layout.gallery import BOXES

SIZES = {
    "laptop": (1280, 720),
    "sideways": (1024, 768),
    "upright": (768, 1024),
    "phone": (390, 720),
    "projector": (1280, 720),  # in full screen
    "lesson": (840, 520),
    "smallest": (840, 400),
    "small-tablet": (600, 960),
}
AT_HOME = ("laptop", "upright", "phone")
IN_CLASS = (*AT_HOME, "projector")

OUTSIDE_ITS_BOX = f"const found = (() => {{ {BOXES} }})();"
OUT_OF_SIGHT = """const options = page.querySelector(".table.studio .options");
if (options && options.scrollHeight > options.clientHeight + 2) found.push("some options are out of sight");"""
ON_A_PHONE = """const phone = frame.contentWindow;
const [table, reminder] = [".table", ".backup-reminder p"].map((part) => page.querySelector(part));
if (table?.getBoundingClientRect().bottom > phone.innerHeight) found.push("the table ends below the fold");
if (reminder && parseFloat(phone.getComputedStyle(reminder).fontSize) < 14) found.push("the reminder is too small");"""


def under_back(scene):
    """As the app shows a table, which is with less room than a notebook's first screen has."""
    nav = ["div", {"class": "nav"}, ["button", {"type": "button"}, "←"]]

    def stacked(tree):
        is_bare = "table" in (classes := tree[1].get("class", "").split()) and "home" not in classes
        return ["div", {"class": "stacked"}, nav, tree] if is_bare else tree

    return {**scene, "frames": [frame | {"tree": stacked(frame["tree"])} for frame in scene["frames"]]}


def faults_in(wall, named_scenes, sizes=AT_HOME):
    """Each fault once, with the first scene that has it."""
    faults, named_scenes = {}, list(named_scenes)
    assert named_scenes
    for size in sizes:
        is_phone = size == "phone"
        shown = [
            (f"{size}-{scene['language']}-{name}", under_back(scene) if is_phone else scene)
            for name, scene in named_scenes
        ]
        script = OUTSIDE_ITS_BOX + OUT_OF_SIGHT + ON_A_PHONE * is_phone + "return found;"
        for name, found in wall.survey(shown, SIZES[size], script, is_full_screen=size == "projector"):
            for fault in found:
                faults.setdefault((size, fault), name)
    return [f"{wall.engine}-{name}: {fault}" for (_, fault), name in faults.items()]
