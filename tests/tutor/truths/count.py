def answer(n):
    return n
