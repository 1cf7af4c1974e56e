def answer(*parts):
    return ["even", "odd"][sum(parts) % 2]


def read_off(mat):
    """By whether a ring has only one counter in it."""
    assert not mat.value("loose")
    return ["even", "odd"][mat.value("paired") % 2]
