"""The home screen on the adult's own computer, with buttons for their pages."""

from numbersense.host import Apple
from numbersense.language import msg
from numbersense.screens.adult import in_browser, languages
from numbersense.screens.adult.classes import ClassesScreen
from numbersense.screens.adult.course import CourseScreen
from numbersense.screens.adult.installing import InstallScreen
from numbersense.screens.adult.progress import ProgressScreen
from numbersense.screens.adult.records import RecordsScreen
from numbersense.screens.child.home import ChildrensHome
from numbersense.screens.sharing import use_tablets
from numbersense.ui.controls import tool
from numbersense.ui.screen import Screen
from numbersense.ui.taps import Role, Tap, on
from numbersense.ui.tree import Node, el, icon


class HomeScreen(ChildrensHome):
    role = Role.ADULT

    def _footer(self) -> Node:
        pages = (tool(name, "plain", icon(name), msg(f"home.{name}")) for name in ("lessons", "classroom", "progress"))
        row = el(".row.footer", *pages, use_tablets.button(self.host), languages.button())
        reminder = in_browser.reminder(self.host)
        return el(".with-reminder", row, reminder) if reminder else row

    @on("languages")
    def on_languages(self, tap: Tap) -> Screen:
        return languages.LanguagesScreen(self.host)

    @on("records")
    def on_records(self, tap: Tap) -> Screen:
        return RecordsScreen(self.host)

    @on("install")
    def on_install(self, tap: Tap) -> Screen | None:
        device = self.host.browser.device if self.host.browser else Apple.NONE
        return InstallScreen(self.host, device) if device.clears_records else None

    @on("tablets")
    def on_tablets(self, tap: Tap) -> Screen:
        return use_tablets.opened_for_anybody(self.host)

    @on("lessons")
    def on_lessons(self, tap: Tap) -> Screen:
        return CourseScreen(self.host, self._chosen)

    @on("classroom")
    def on_classroom(self, tap: Tap) -> Screen:
        return ClassesScreen(self.host)

    @on("progress")
    def on_progress(self, tap: Tap) -> Screen:
        return ProgressScreen(self.host, self._chosen)
