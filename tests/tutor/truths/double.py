def answer(n):
    return n + n


def shown(n):
    return n, n
