"""Starting on a computer that is too busy for anywidget, which gives a model two seconds to load its script."""

import pytest

from tests.journeys import family, jupyter
from tests.journeys.player import press
from tests.journeys.test_built_in_voice import IS_AUDIBLE, LISTENING

# The first script waits on a later timer of anywidget's own kind. A busy loop would leave the two in a race.
HOLD_UP = """const create = URL.createObjectURL;
URL.createObjectURL = (script) => {
    URL.createObjectURL = create;
    const wait = "await new Promise((go) => { (window.late = AbortSignal.timeout(2500)).onabort = go; });";
    return create(new Blob([wait, script], { type: script.type }));
}; 0"""
# As in another site's frame. JupyterLab's own kernels need a cookie, so only the storage is refused.
REFUSED = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, { get() { throw new DOMException("Access is denied", "SecurityError"); } });"""


@pytest.mark.sweep
def test_a_screen_whose_model_was_too_slow_to_load_still_plays_and_speaks_with_no_storage(lab, browser):
    with browser.new_context() as context:  # the usual page would fail on anywidget's error
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error.message))
        page.on("console", lambda line: errors.append(line.text))
        page.add_init_script(REFUSED + LISTENING)
        lab.write("busy.ipynb", "import numbersense as ns\nns.play('Mia', seed=1)")
        lab.open(page, "busy.ipynb")
        page.evaluate(HOLD_UP)
        jupyter.run_all(page)
        table = family.table_on(page)
        press(table, table.locator('[data-move="start"]'))
        page.wait_for_function(IS_AUDIBLE)
        assert any("Failed to initialize model" in error for error in errors)
        assert "The game has stopped" not in page.locator(".jp-OutputArea").inner_text()
