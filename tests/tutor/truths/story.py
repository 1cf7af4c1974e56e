def answer(a, b):
    return a + b if a <= b else a - b


def shown(a, b):
    return (a + b,)
