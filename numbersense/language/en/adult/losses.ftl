### What a deletion or a merge takes away. All but the title are entries in a list.

title = This will be deleted
children =
    { $count ->
        [one] { $count } child
       *[other] { NUMBER($count, useGrouping: 1) } children
    }
answers =
    { $count ->
        [one] { $count } answer
       *[other] { NUMBER($count, useGrouping: 1) } answers
    }
characters =
    { $count ->
        [one] { $count } decorated character
       *[other] { NUMBER($count, useGrouping: 1) } decorated characters
    }
games =
    { $count ->
        [one] { $count } unfinished game
       *[other] { NUMBER($count, useGrouping: 1) } unfinished games
    }
unmarked =
    { $count ->
        [one] { $count } question that waits to be marked
       *[other] { NUMBER($count, useGrouping: 1) } questions that wait to be marked
    }
work =
    { $count ->
        [one] { $count } piece of set work
       *[other] { NUMBER($count, useGrouping: 1) } pieces of set work
    }
groups =
    { $count ->
        [one] { $count } group
       *[other] { NUMBER($count, useGrouping: 1) } groups
    }
lessons =
    { $count ->
        [one] the record of { $count } lesson taught
       *[other] the record of { NUMBER($count, useGrouping: 1) } lessons taught
    }
interventions =
    { $count ->
        [one] the record of { $count } round of teaching, with its checks
       *[other] the record of { $count } rounds of teaching, with their checks
    }

## In a merge, where both children have one. The first child is the one who is merged into the other.

twice-answered =
    { $count ->
        [one] one of the two answers to { $count } question that both answered. A miss is kept.
       *[other] one of the two answers to each of { NUMBER($count, useGrouping: 1) } questions that both answered. A miss is kept.
    }
own-levels =
    { $count ->
        [one] the level that was set for the first child in { $count } skill
       *[other] the levels that were set for the first child in { NUMBER($count, useGrouping: 1) } skills
    }
own-character = the first child’s decorated character
own-island = the way that the first child has arranged their island
own-class = the first child’s place in their class
own-language = the first child’s choice of language
own-secret = the first child’s picture secret
