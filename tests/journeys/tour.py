"""Taps through screens, and runs axe-core on each."""

from axe_playwright_python.sync_playwright import Axe

from tests.journeys.player import press, wait_until_ready


class Tour:
    def __init__(self, page):
        self.page, self.screen, self.axe, self.problems = page, page.locator(".numbersense").first, Axe(), set()

    def check(self):
        for violation in self.axe.run(self.page, context=".numbersense").response["violations"]:
            if violation["impact"] in ("serious", "critical"):
                self.problems |= {(violation["id"], node["html"][:120]) for node in violation["nodes"]}

    def tap(self, *steps):
        for step in steps:
            name, _, value = step.partition("=")
            button = f'[data-tool="{name}"]' + f'[data-value="{value}"]' * bool(value)
            press(self.screen, self.screen.locator(button).first)
            if name != "back":
                self.check()

    def play(self, moves):
        for _ in range(moves):
            wait_until_ready(self.screen)
            if self.screen.get_attribute("data-phase") == "over":
                return
            choices = (
                self.screen.locator("[data-move].shown").all() or self.screen.locator("[data-move]:not(.tried)").all()
            )
            press(self.screen, choices[-1])
            self.check()
