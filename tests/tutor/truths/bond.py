def answer(whole, part):
    return whole - part
