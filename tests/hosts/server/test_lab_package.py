import json
import re
import shutil

import pytest

from numbersense.hosts import bundle
from numbersense.hosts.server.lab_package import english_words, pack
from numbersense.hosts.server.lab_words import lab_words
from numbersense.language import Language, speaking
from numbersense.language.catalogue import ENGLISH

EXTENSION = bundle.STATIC.parent / "hosts/server/labextension"


@pytest.fixture
def source(tmp_path):
    copy = shutil.copytree(EXTENSION, tmp_path / "source")
    shutil.copy(ENGLISH.paths["lab"], copy)
    return copy


def entry_of(source, destination):
    pack(source, source / "lab.ftl", destination)
    entry = json.loads((destination / "package.json").read_text())["jupyterlab"]["_build"]["load"]
    assert (destination / entry).with_name("plugin.js").is_file()
    assert (destination / entry).is_file()
    return entry


def test_the_same_files_keep_their_name(source, tmp_path):
    elsewhere = shutil.copytree(source, tmp_path / "elsewhere")
    assert entry_of(source, tmp_path / "first") == entry_of(elsewhere, tmp_path / "second")


@pytest.mark.parametrize(
    "name", ["static/remoteEntry.js", "static/lesson-bar.js", "static/style.css", "static/awake.svg", "lab.ftl"]
)
def test_changing_a_file_changes_the_name(name, source, tmp_path):
    before = entry_of(source, tmp_path / "before")
    (source / name).write_bytes((source / name).read_bytes() + b"\nmore = More\n")
    assert entry_of(source, tmp_path / "after") != before


def test_the_installed_english_is_the_catalogue_s():
    assert lab_words() == english_words(ENGLISH.paths["lab"]) | {"language": "en", "direction": "ltr"}
    assert lab_words()["kept"].endswith("kept as {name}.")


def test_the_extension_asks_only_for_words_that_there_are():
    scripts = "".join(path.read_text("utf-8") for path in EXTENSION.rglob("*.js"))
    advice = {"stopped", "refused", "failed"}  # asked for by the state's name
    assert set(re.findall(r'wording\("([^"]+)"', scripts)) | advice == set(english_words(ENGLISH.paths["lab"]))


def test_another_language_fills_its_gaps_with_english(tmp_path):
    (tmp_path / "ar").mkdir()
    (tmp_path / "ar/lab.ftl").write_text("kept = نسخة { $name }\n", "utf-8")
    with speaking(Language(tmp_path / "ar")):
        words = lab_words()
    assert (words["language"], words["direction"], words["lock"]) == ("ar", "rtl", "Save and lock")
    assert words["kept"].startswith("نسخة")
    assert "{name}" in words["kept"]
