"""The pieces that a child moves: counters, beads, blocks, a number line and a hundred square.

`trays` and `track` are their rules, each kind's module is its geometry, and a `Mat` puts the two together.
"""
