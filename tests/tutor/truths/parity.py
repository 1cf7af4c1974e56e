def answer(*parts):
    return ["even", "odd"][sum(parts) % 2]
