def answer(hundreds, tens, ones):
    return sum([100] * hundreds + [10] * tens + [1] * ones)


def shown(*numbers):
    return (answer(*numbers),)
