"""`numbersense site`."""

import json
import re
import shutil
import tarfile
from pathlib import Path

import pytest
from PIL import Image

from numbersense.cli import main
from numbersense.hosts.site.building import pyodide
from tests.helpers import command, failure


@pytest.fixture
def pyodide_folder(built_site, tmp_path):
    """As npm's archive unpacks, with the same files."""
    (package := tmp_path / "pyodide/package").mkdir(parents=True)
    with tarfile.open(next(built_site.glob("files/pyodide.*"))) as pack:
        for name in pack.getnames():
            (package / name).write_bytes(pack.extractfile(name).read())
    shutil.copy(next(built_site.glob("files/standard-library.*")), package / pyodide.STANDARD_LIBRARY)
    return package.parent


def names_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.sweep
def test_with_pyodide_in_a_folder_it_needs_no_node_and_replaces_an_earlier_site(
    built_site, pyodide_folder, tmp_path, monkeypatch, capsys
):
    site = shutil.copytree(built_site, tmp_path / "my site")
    for name in ("files/app.0123456789.pack", "files/notes.txt", "CNAME"):
        (site / name).write_text("earlier")
    monkeypatch.setenv("PATH", "")
    assert str(site) in command(capsys, "site", site, "--pyodide", pyodide_folder)
    assert names_in(site) == names_in(built_site) | {"files/notes.txt", "CNAME"}


@pytest.mark.sweep
def test_without_the_two_wheels_it_says_what_the_site_lacks(pyodide_folder, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    (pyodide_folder / "uharfbuzz-0.57.0-cp311-abi3-pyemscripten_2026_0_wasm32.whl").write_text("another file")
    assert main(["site", str(tmp_path / "site"), "--pyodide", str(pyodide_folder)]) == 0
    told = capsys.readouterr().err
    assert "will not open .xlsx, .xls or .ods" in told
    assert "will not print names in Arabic" in told
    with tarfile.open(next((tmp_path / "site/files").glob("printing.*"))) as pack:
        assert {name.split("/")[1] for name in pack.getnames()} & {"fpdf", "uharfbuzz"} == {"fpdf"}


def test_a_pyodide_with_another_hash_is_refused(built_site, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(pyodide, "SHA256", "0" * 64)
    assert "nothing was written" in failure(capsys, "site", tmp_path / "site")
    assert not (tmp_path / "site").exists()


def test_so_is_a_folder_without_the_right_pyodide(pyodide_folder, tmp_path, capsys):
    arguments = "site", tmp_path / "site", "--pyodide", pyodide_folder
    (pyodide_folder / "package/pyodide.asm.wasm").unlink()
    assert "has no pyodide.asm.wasm" in failure(capsys, *arguments)
    (pyodide_folder / "package" / pyodide.LOCK).write_text('{"info": {"abi_version": "2025_0"}}')
    assert f"Use {pyodide.VERSION}" in failure(capsys, *arguments)
    assert "does not hold Pyodide" in failure(capsys, *arguments[:-1], tmp_path / "nowhere")
    assert not (tmp_path / "site").exists()


def test_with_no_npm_or_no_connection_it_names_the_other_way(built_site, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("npm_config_offline", "true")
    monkeypatch.setenv("npm_config_cache", str(tmp_path / "empty"))
    assert re.search("npm could not fetch.*--pyodide", failure(capsys, "site", tmp_path / "site"))
    monkeypatch.setenv("PATH", "")
    assert re.search("not installed.*--pyodide", failure(capsys, "site", tmp_path / "site"))


def test_another_site_is_not_written_over(tmp_path, capsys):
    (tmp_path / "index.html").write_text("theirs")
    assert "holds other files" in failure(capsys, "site", tmp_path)
    assert "cannot be used" in failure(capsys, "site", tmp_path / "index.html")
    assert names_in(tmp_path) == {"index.html"}


def test_the_page_and_its_manifest_name_only_files_beside_them(built_site):
    linked = re.findall(r'(?:href|src)="([^"#]+)"', (built_site / "index.html").read_text("utf-8"))
    assert len(linked) > 3
    assert set(linked) <= names_in(built_site)
    manifest = json.loads(next(built_site.glob("files/manifest.*")).read_text())
    assert (manifest["start_url"], manifest["display"]) == ("../", "standalone")
    sizes = {Image.open(built_site / "files" / icon["src"]).size for icon in manifest["icons"]}
    assert sizes == {(192, 192), (512, 512)}


def test_what_it_hands_out_comes_with_its_licences(built_site):
    licences = (built_site / "licences.txt").read_text("utf-8-sig")
    for name in (
        "Mozilla Public License",
        "GNU LESSER GENERAL PUBLIC",
        "SIL OPEN FONT",
        "Kokoro",
        "uharfbuzz",
        "babel",
    ):
        assert name in licences


def test_the_workflows_actions_run_on_a_node_that_github_still_has():
    first_on_node_24 = {"checkout": 5, "setup-python": 6, "upload-pages-artifact": 5, "deploy-pages": 5}
    workflow = (Path(__file__).parents[3] / ".github/workflows/site.yml").read_text("utf-8")
    used = dict(re.findall(r"uses: actions/(\S+)@v(\d+)", workflow))
    assert used.keys() == first_on_node_24.keys()
    assert [name for name, major in used.items() if int(major) < first_on_node_24[name]] == []
