def answer(groups, size):
    return sum([size] * groups)


def shown(groups, size):
    return (answer(groups, size),)
