def answer(n, top):
    return n


def shown(n, top):
    return (n,)


def read_off(mat):
    return mat.value("place")
