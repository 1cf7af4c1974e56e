"""What a family does in a lesson, in JupyterLab or Notebook 7, and a watch on what they are shown."""

import nbformat
from playwright.sync_api import expect

from numbersense.core import lesson_files
from tests.helpers import play_out
from tests.journeys import jupyter
from tests.journeys.player import play_by_clicks, press, wait_until_ready

FIRST = "01-heart-battle.ipynb"
WATCH = """new MutationObserver((changes) => {
    for (const change of changes)
        for (const node of change.type === "characterData" ? [change.target] : change.addedNodes) {
            const box = node instanceof Element ? node : node.parentElement;
            if (!box || box.closest("head, style, script")) continue;
            const alarm = /Error displaying|model not found|Loading widget|Javascript Error|Traceback/;
            const dialog = box.closest(".jp-Dialog, .jp-toast-message");
            if (dialog || alarm.test(node.textContent)) noteAlarm((dialog ?? node).textContent.slice(0, 200));
        }
}).observe(document, { subtree: true, childList: true, characterData: true })"""


def watch_for_alarms(page):
    """A list that gains every dialog, error text and question on leaving, however brief, in any tab."""
    alarms = []
    page.context.expose_function("noteAlarm", lambda text: alarms.append(text))
    page.context.add_init_script(WATCH)
    page.context.on("dialog", lambda dialog: (alarms.append(dialog.type), dialog.accept()))
    return alarms


def lesson_path(folder, name=FIRST):
    return folder / "numbersense-lessons" / name


def leave_copy(folder, change, original=lesson_files.FOLDER / FIRST):
    """Puts a lesson in the family's folder as `change` leaves it."""
    notebook = nbformat.read(original, as_version=4)
    change(notebook)
    lesson_path(folder).parent.mkdir(exist_ok=True)
    nbformat.write(notebook, lesson_path(folder, original.name))


def cells_in(path):
    return [(cell.cell_type, cell.source) for cell in nbformat.read(path, as_version=4).cells]


def table_on(page):
    return page.locator(".numbersense[data-phase]").first


def invitations(page):
    return page.locator(".numbersense-invitation")


def bar(page):
    return page.locator(".numbersense-start")


def start(page):
    page.get_by_role("button", name="▶ Start").click()
    expect(page.get_by_role("button", name="Start again")).to_be_visible(timeout=90_000)
    return table_on(page)


def choose(page, words):
    if not bar(page).get_by_role("button", name=words).is_visible():
        bar(page).get_by_role("button", name="Grown-ups").click()
    bar(page).get_by_role("button", name=words).click()


def new_player(screen, name="Mia"):
    screen.get_by_label("Type a new name").fill(name)
    press(screen, screen.get_by_role("button", name="Next"))


def play_from_the_launcher_card(page, address):
    page.goto(address)
    page.locator(".jp-LauncherCard", has_text="Number Sense").click()
    screen = page.frame_locator("iframe").locator(".numbersense")
    press(screen, screen.get_by_role("button", name="Play"))
    new_player(screen)
    assert play_by_clicks(screen, most=2)[0].total() == 2
    return screen


def play_to_a_question(table, name="Zephyrine"):
    """A new child answers once, and leaves the next question open. Gives that question."""
    new_player(table, name)
    play_by_clicks(table, most=1)
    while (
        table.get_attribute("data-phase") != "question" or table.locator('[data-misses]:not([data-misses="0"])').count()
    ):
        worked = table.locator("[data-move].shown")
        press(table, (worked if worked.count() else table.locator("[data-move]:not(.tried)")).first)
        wait_until_ready(table)
    return question_on(table)


def finish_in_another_window(table, page):
    """Plays the page's unfinished game to its end below the browser, and gives the page the focus again."""
    table.do("resume")
    play_out(table)
    page.evaluate("dispatchEvent(new Event('focus'))")


def question_on(table):
    wait_until_ready(table)
    moves = table.locator("[data-move]").evaluate_all("buttons => buttons.map((button) => button.dataset.move)")
    return table.locator(".prompt").inner_text(), table.locator(".dice circle").count(), moves


def carry_on(page, name="Zephyrine"):
    """Taps the invitation, the child's name and Carry on. Gives the question that is open."""
    invitations(page).first.click()
    table = table_on(page)
    expect(table).to_be_in_viewport(ratio=0.9, timeout=90_000)
    press(table, table.get_by_role("button", name=name))
    wait_until_ready(table)
    press(table, table.locator('[data-move="resume"]'))
    return question_on(table)


def save(page):
    with page.expect_response(lambda response: response.request.method == "POST" and "/checkpoints" in response.url):
        page.locator('[data-command="docmanager:save"]').first.click()


def kernel_request(server, page, method, action=""):
    """Acts on every kernel from outside the page, as another tab would."""
    headers = {"Authorization": f"token {server.token}"}
    for kernel in page.request.get(f"{server.origin}/api/kernels", headers=headers).json():
        assert page.request.fetch(
            f"{server.origin}/api/kernels/{kernel['id']}{action}", method=method, headers=headers
        ).ok


def keep_widget_state(folder, on=True):
    jupyter.prefer(folder, "@jupyter-widgets/jupyterlab-manager/plugin", saveState=on)
