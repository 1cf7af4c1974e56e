def answer(n, top):
    return n


def read_off(marks):
    """By where the ball lies between the line's two ends."""
    (left, _), *_, (right, top) = sorted((m["x"], int(m["text"])) for m in marks if m["kind"] == "text")
    (ball,) = (m for m in marks if m["kind"] == "stone")
    return round(top * (ball["x"] - left) / (right - left))
