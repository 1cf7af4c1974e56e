def answer(a, b, c):
    return next(n for n in range(a + b + 1) if c + n == a + b)
