"""What Python needs in the browser, in packs that are fetched one at a time. A pack is a gzipped tar file."""

import gzip
import io
import re
import tarfile
from collections import defaultdict
from collections.abc import Iterable, Mapping
from importlib.util import find_spec
from pathlib import Path

import babel

from numbersense.core import lesson_files
from numbersense.hosts.site import libraries
from numbersense.hosts.site.window import pack_of_clip
from numbersense.language import shipped
from numbersense.language.catalogue import VOICE
from numbersense.speech.voice import SUFFIX

Files = dict[str, bytes]  # The keys are paths in the browser's file system.
PACKAGE = Path(__file__).parents[3]
APP = "app"
AT_THE_START = (
    "attr",
    "babel",
    "fluent.runtime",
    "fluent.syntax",
    "mistune",
    "platformdirs",
    "pytz",
    "typing_extensions",
)
_NOT_IN_A_BROWSER = re.compile(r"cli/|recording/|hosts/(?!__init__|site/[^/]+$)|language/[^/]+/command/")
_UNUSED_TOOLS = re.compile(r"fontTools/(cu2qu|qu2cu|merge|mtiLib|ufoLib|voltLib|t1Lib|diff)/|babel/messages/")


def packed(files: Mapping[str, bytes]) -> bytes:
    """The same files give the same bytes, so a browser fetches again only what has changed."""
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name, data in sorted(files.items()):
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))
    return gzip.compress(buffer.getvalue(), compresslevel=6, mtime=0)


def _read(paths: Iterable[Path], base: Path, into: str) -> Files:
    shown = (path for path in paths if not path.name.startswith("."))
    return {f"{into}/{path.relative_to(base).as_posix()}": path.read_bytes() for path in shown}


def _ours(paths: Iterable[Path]) -> Files:
    wanted = (path for path in paths if not _NOT_IN_A_BROWSER.match(path.relative_to(PACKAGE).as_posix()))
    return _read(wanted, PACKAGE, f"{APP}/numbersense")


def _installed(modules: Iterable[str], into: str) -> Files:
    """The modules' Python files. An absent module is skipped, since only some versions of the others need it."""
    files: Files = {}
    for module in modules:
        if (spec := find_spec(module)) and spec.origin:
            home = Path(spec.origin).parent
            if Path(spec.origin).stem != "__init__":
                files |= _read([Path(spec.origin)], home, into)
            else:
                paths = [*home.rglob("*.py"), *home.rglob("*.bin")]  # chardet keeps its models in .bin files.
                files |= _read(paths, home, f"{into}/{module.replace('.', '/')}")
    return {name: data for name, data in files.items() if not _UNUSED_TOOLS.search(name)}


def app() -> Files:
    data = Path(babel.__file__).parent
    locales = ["root", *(tag.partition("-")[0] for tag in shipped())]
    ours = (path for kind in ("py", "ftl", "toml", "ipynb") for path in PACKAGE.rglob(f"*.{kind}"))
    voices = {
        f"{APP}/numbersense/language/{tag}/{VOICE}/.keep": b"" for tag, each in shipped().items() if each.has_voice
    }
    return (
        _ours(ours)
        | voices
        | _read(lesson_files.FOLDER.glob("*.ipynb"), lesson_files.FOLDER, f"{APP}/numbersense/lessons")
        | _installed(AT_THE_START, APP)
        | _read([data / "global.dat", *(data / f"locale-data/{name}.dat" for name in locales)], data, f"{APP}/babel")
    )


def pure_libraries() -> dict[str, Files]:
    packs = {pack: _installed(modules, libraries.FOLDER) for pack, modules in libraries.PACKS.items()}
    packs["printing"] |= _ours((PACKAGE / "paper/fonts").glob("*.ttf*"))
    return packs


def voices() -> dict[str, Files]:
    """The clips' packs, and an index for each voice, such as `voice-en`, which has every clip as an empty file."""
    packs: dict[str, Files] = defaultdict(dict)
    for tag, language in shipped().items():
        for name, sound in _ours((language.folder / VOICE).glob(f"*{SUFFIX}")).items():
            packs[f"voice-{tag}"][name] = b""
            packs[pack_of_clip(tag, name.rpartition("/")[2])][name] = sound
    return packs
