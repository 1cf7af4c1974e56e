def answer(n, top):
    return n
