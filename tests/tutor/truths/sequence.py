def answer(a, b, c):
    return a + 3 * (c - b)
