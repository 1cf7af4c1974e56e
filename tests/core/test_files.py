import pytest

from numbersense.core.files import replacing


def test_a_file_is_replaced_only_when_its_draft_is_whole(tmp_path):
    (file := tmp_path / "file").write_text("old")

    def write(text):
        with replacing(file, private=True) as draft:
            draft.write_text(text, "ascii")
            assert file.read_text() == "old"

    with pytest.raises(UnicodeError):
        write("é")
    assert [(path, path.read_text()) for path in tmp_path.iterdir()] == [(file, "old")]
    write("new")
    assert [(path, path.read_text()) for path in tmp_path.iterdir()] == [(file, "new")]
    assert file.stat().st_mode & 0o077 == 0
