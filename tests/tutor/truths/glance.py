def answer(n):
    return len(range(n))
