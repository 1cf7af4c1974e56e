def answer(a, b):
    return max(a, b) - min(a, b)
