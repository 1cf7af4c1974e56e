"""A failure in a kernel or a server must come back on a rerun."""

from tests import luck

DEAL = "import numbersense as ns\nfrom numbersense.core.answers import new_id\n"
DEAL += "table = ns.practice('Mia', 'add')\ntable.do('start')\n"
DEAL += "print('dealt', table._table.session.position.seed, new_id())"


def test_a_kernel_deals_from_the_tests_seed_and_no_two_share_an_id(lab, page, luck_folder):
    def deal(name):
        lab.run(page, f"luck-{name}.ipynb", DEAL)
        return page.locator(".jp-OutputArea-output", has_text="dealt").inner_text().split()[1:]

    def deal_from(seed, name):
        (lab.folder / "records" / "records.sqlite").unlink(missing_ok=True)
        luck.begin(luck_folder, seed)
        return deal(name)

    first, second = deal_from("a", "first"), deal("second")
    assert deal_from("a", "again") == first
    assert len({*first, *second, *deal_from("b", "other")}) == 6
