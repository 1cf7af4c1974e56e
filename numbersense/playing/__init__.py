"""Games in play. A `Table` has a `Lobby` before a game, and a `Session` of an activity and an audience during one.

The package is not called `play`, because that would hide `ns.play`.
"""
