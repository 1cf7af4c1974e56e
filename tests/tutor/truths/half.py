def answer(n):
    return next(half for half in range(n + 1) if half + half == n)
