"""One tab's screens. The worker calls these methods, with requests and scenes as JSON."""

import json
from contextlib import suppress

from numbersense import language
from numbersense.host import Apple, Browser, Host
from numbersense.language import msg
from numbersense.records.outbox import Outbox
from numbersense.records.store import Store
from numbersense.screens.adult.home import HomeScreen
from numbersense.screens.adult.installing import InstallScreen
from numbersense.speech.voice import voice_of
from numbersense.ui.navigator import Navigator

_TROUBLES = {"full": msg("site.full"), "refused": msg("site.refused"), "parted": msg("site.parted")}


def pack_of_clip(tag: str, file_name: str) -> str:
    """Clips are fetched in packs of about a dozen, so the first words need not wait for a whole voice."""
    return f"voice-{tag}-{file_name[:2]}"


class Window:
    def __init__(self) -> None:
        self._browser = Browser()
        self._host = Host(Outbox(Store().path, has_threads=False), browser=self._browser)
        self._navigator = Navigator(HomeScreen(self._host), self._host)

    def receive(self, request: str) -> str:
        return self._navigator.receive(json.loads(request))

    def follows_others(self) -> bool:
        return self._navigator.screens[-1].follows_others

    def unasked(self) -> str:
        return self._navigator.unasked()

    def with_warning(self, reply: str, trouble: str) -> str:
        """Adds a warning to a finished scene, since the browser saves a tap's writes only after the scene is made."""
        scene = json.loads(reply)
        with language.using(self._navigator.adults_language):
            return json.dumps(scene | {"warning": str(_TROUBLES[trouble])})

    def is_at_home(self) -> bool:
        return len(self._navigator.screens) == 1

    def adults_language(self) -> str:
        return self._navigator.adults_language.tag

    def note_promise(self) -> None:
        self._browser.is_persistent = True

    def note_device(self, name: str) -> None:
        """Called before the first scene. A new visitor in Safari is first shown how to install the app."""
        self._browser.device = device = Apple(name)
        if device.clears_records and not Store().path.exists():
            self._navigator.screens.append(InstallScreen(self._host, device))

    def packs_to_say(self, tag: str, text: str) -> str:
        """Names the packs of clips that the text needs. The voice's index must be unpacked already."""
        with suppress(LookupError, OSError):
            voice = voice_of(language.shipped()[tag])
            return json.dumps([pack_of_clip(tag, voice.file_name(clip.phrase)) for clip in voice.clips(text)])
        return "[]"
