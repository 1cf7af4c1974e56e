def answer(a, b):
    return ["same", "higher", "lower"][(a > b) - (a < b)]


def read_off(marks):
    """The sign between the numerals, or else the row that has dots with no link."""
    if sign := next((m["text"] for m in marks if m.get("text") in ("<", "=", ">")), None):
        return {">": "higher", "=": "same", "<": "lower"}[sign]
    linked = {m["x"] for m in marks if m["kind"] == "link"}
    alone = {m["y"] < 85 for m in marks if m["kind"] == "dot" and m["x"] not in linked}
    return {(): "same", (True,): "higher", (False,): "lower"}[tuple(alone)]
