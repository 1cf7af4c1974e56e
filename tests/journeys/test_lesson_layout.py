"""What is in view after Start, and screens inside ipywidgets' containers."""

import pytest
from playwright.sync_api import expect

from numbersense.core import lesson_files
from tests.journeys import family, jupyter

NAMES = [lesson.name for lesson in lesson_files.lessons()]
CONTAINERS = [
    "w.HBox(two)",
    "w.VBox(two)",
    "w.Box(two)",
    "w.VBox(two, layout={'align_items': 'center'})",
    "w.GridBox(two, layout={'grid_template_columns': 'auto auto'})",
    "w.AppLayout(**dict(zip(['left_sidebar', 'center'], two)))",
    "w.Tab([w.HBox(two)])",
    "w.Accordion([w.HBox(two)], selected_index=0)",
    "w.Stack([w.HBox(two)], selected_index=0)",
    "w.HBox([w.VBox([screen]) for screen in two])",
    "w.HBox([w.Tab([screen]) for screen in two])",
    "w.HBox([w.Accordion([screen], selected_index=0) for screen in two])",
]


@pytest.mark.parametrize(
    ("host", "size", "names"),
    [
        ("lab/tree", (1280, 720), NAMES[::5]),
        ("notebooks", (1280, 720), NAMES[:2]),
        ("lab/tree", (768, 1024), NAMES[:2]),
    ],
    ids=["lab", "notebook-7", "upright"],
)
def test_start_shows_the_whole_table(host, size, names, tmp_path, page):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    with jupyter.lab(tmp_path) as server:
        for name in names:
            page.goto(server.url(f"{host}/{name}?reset"))
            screen = family.start(page)
            expect(screen).to_be_in_viewport(ratio=0.98)
            family.kernel_request(server, page, "DELETE")


def test_screens_show_in_every_stock_container(lab, page):
    setup = "import ipywidgets as w\nimport numbersense as ns"
    two = "two = [ns.play('Mia'), ns.explore('count')]"  # afresh, because AppLayout changes its children's layout
    lab.run(page, "boxes.ipynb", setup, *(f"{two}\n{code}" for code in CONTAINERS))
    for place, code in enumerate(CONTAINERS, 1):
        cell = page.locator(".jp-CodeCell").nth(place)
        cell.scroll_into_view_if_needed()
        tables = cell.locator(".numbersense .table")
        expect(tables, code).to_have_count(2)
        edge = cell.bounding_box()
        one, other = (table.bounding_box() for table in tables.all())
        for box in (one, other):
            assert box["width"] > 150, code
            assert box["x"] + box["width"] <= edge["x"] + edge["width"], code
        assert one["x"] + one["width"] <= other["x"] + 1 or one["y"] + one["height"] <= other["y"] + 1, code
