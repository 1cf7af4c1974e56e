def answer(*parts):
    return ["even", "odd"][sum(parts) % 2]


def read_off(marks):
    """By the dots that are in no ring."""
    ringed = {m["x"] for m in marks if m["kind"] == "ring"}
    return ["even", "odd"][sum(m["kind"] == "dot" and m["x"] not in ringed for m in marks)]
