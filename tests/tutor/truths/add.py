def answer(*parts):
    return sum(parts)
