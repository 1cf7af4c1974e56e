"""Outsized class lists through the command, and large tables through the reader.

Reading misses its target because chardet is given the whole file, and calamine holds a whole sheet.
"""

import subprocess
import sys
import time
from uuid import uuid4

from tests.benchmarks.measure import Results, scratch_records
from tests.exchange.workbooks import ods, raw_xlsx, xls
from tests.journeys.jupyter import BIN

KIT = '<row r="1"><c r="A1" t="inlineStr"><is><t>Kit Marsh</t></is></c></row>'
LISTS = {
    "one 100 KB line": lambda: b"a" * 100_000,
    "one 100 KB line of words": lambda: b"Name\n" + b"Kit Marsh " * 10_000,
    "one name 5,000 times": lambda: b"Kit Marsh\n" * 5000,
    "8 million shared strings": lambda: raw_xlsx([KIT], ["<si><t>a</t></si>" * 1000] * 8000),
    "100,000 empty cells in column XFD": lambda: raw_xlsx([KIT, *far_cells(100_000)]),
    "a million empty cells in column XFD": lambda: raw_xlsx([KIT, *far_cells(1_000_000)]),
    "an .ods of 16 billion repeated cells": lambda: ods([["a"]], 1_000_000, 16_000),
    "an .xls with one far cell": lambda: xls([["a"]], far_cell=(65_535, 255)),
    "5 MB of empty lines": lambda: b"\n" * 5_000_000,
    "20,001 rows": lambda: b"Kit Marsh\n" * 20_001,
    "a school of 5,000 with 4 contacts each": lambda: school().encode("cp1252"),
}
ANSWERS = ("--encoding", "cp1252", "--order", "given-first")  # so that a list which can be read is added too
READ = """
import resource, sys
from pathlib import Path
from numbersense.exchange import sheets
data = Path(sys.argv[1]).read_bytes()
count = sum(1 for sheet in sheets.read(data, sheets.encoding_of(data), 1_000_001) for _ in sheet.rows)
assert count == 600_000
own = int(next(line for line in open("/proc/self/status") if "VmHWM" in line).split()[1])
print(max(own, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss))
"""


def far_cells(count):
    return (f'<row r="{n}"><c r="XFD{n}"/></row>' for n in range(2, count))


def school():
    def name(n):
        return "".join("bedokalumi"[int(digit)] for digit in f"{n:04}").title()

    rows = (f"{n},Zoë,{name(n)},Room {n // 28},Pat {name(n)},{n} High St" for n in range(4999) for _ in range(4))
    return "\n".join(["ID,First name,Surname,Class,Contact,Address", *rows])


def write_csv(path, count):
    rest = f"2026-03-25T09:30:00+01:00,Zoë Ash,Room 4,hearts,add,2,3 4,7,7,1,2.5,,0,{uuid4().hex},Zoë,Ash\n"
    with path.open("w", encoding="utf-8") as file:
        file.writelines(f"{n:033x},{rest}" for n in range(count))


def write_xlsx(path, count):
    """As Excel saves it: every id is a shared string."""
    rest = "".join(f'<c r="{column}#" t="s"><v>{n}</v></c>' for n, column in enumerate("BCDEFGHIJKLMNOPQ"))
    row = f'<row r="#"><c r="A#" t="s"><v>@</v></c>{rest}</row>'
    rows = (row.replace("#", str(n + 1)).replace("@", str(n)) for n in range(count))
    path.write_bytes(raw_xlsx(rows, (f"<si><t>{uuid4().hex}</t></si>" for _ in range(count))))


def timed(*command):
    start = time.perf_counter()
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    return time.perf_counter() - start, done


if __name__ == "__main__":
    results = Results()
    with scratch_records() as folder:
        file = folder / "list"
        for what, make in LISTS.items():
            file.write_bytes(make())
            seconds, done = timed(BIN / "numbersense", "roster", "import", file, "--class", "Room 4", *ANSWERS)
            assert "Traceback" not in done.stderr, done.stderr
            results.check(f"{what}, seconds", seconds, high=5, detail="refused" if done.returncode else "read")
        write_csv(file, 1_000_002)
        seconds, done = timed(sys.executable, "-c", READ, file)
        assert "over 1,000,001 rows" in done.stderr
        results.check("refusing 1,000,002 lines, seconds", seconds, high=3)
        for kind, write in (("CSV", write_csv), ("xlsx", write_xlsx)):
            write(file, 600_000)
            seconds, done = timed(sys.executable, "-c", READ, file)
            peak = int(done.stdout) / 1024
            results.check(f"peak memory for 600,000 rows of {kind}, MB", peak, high=150, detail=f"in {seconds:.0f} s")
    results.finish()
