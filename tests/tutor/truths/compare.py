def answer(a, b):
    return ["same", "higher", "lower"][(a > b) - (a < b)]


def read_off(mat):
    """By the worth of the blue pieces and the red, or else by the two numerals."""
    blue, red = (mat.value("a"), mat.value("b")) if mat.model.trays else map(mat.value, mat.sentence)
    assert [blue, red] == [mat.value(side) for side in mat.sentence]
    return answer(blue, red)
