def answer(a, b):
    return ["same", "higher", "lower"][(a > b) - (a < b)]
