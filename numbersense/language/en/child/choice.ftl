higher = higher
same = the same
lower = lower
higher-sign = greater than
same-sign = equal to
lower-sign = less than
even = even
odd = odd
heads = heads
tails = tails
place = { $percent } per cent of the way along

## An answer in a report, or as a class calls it out

higher-name = higher
same-name = same
lower-name = lower
even-name = even
odd-name = odd

## The keys that press each button, with spaces between. The projector's own are A, D, F, G, M, P, R, U, W and X.

higher-keys = h
same-keys = s t
lower-keys = l
even-keys = e
odd-keys = o
heads-keys = h
tails-keys = t
