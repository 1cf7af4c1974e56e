import re
from collections import Counter

from numbersense.hosts import bundle


def test_modules_are_joined_once_and_in_order(tmp_path):
    (tmp_path / "a.js").write_text("export const a = 1;\n")
    (tmp_path / "b.js").write_text('import { a } from "./a.js";\nexport const b = a;\n')
    (tmp_path / "main.js").write_text('import { b } from "./b.js";\nimport { a } from "./a.js";\nexport default b;\n')
    assert bundle.join_modules(tmp_path / "main.js") == "const a = 1;\n\nconst b = a;\n\nexport default b;\n"


def test_the_real_modules_can_share_one_scope():
    script = bundle.script("app.js")
    names = Counter(re.findall(r"^(?:const|let|class|(?:async )?function) (\w+)", script, re.MULTILINE))
    assert [name for name, count in names.items() if count > 1] == []
    assert not re.search(r"^import |innerHTML", script, re.MULTILINE)
