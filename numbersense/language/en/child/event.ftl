fill-first = { $roll } goes in the heart.
fill-first-gentle = { $roll } goes on the balloon.
fill-gold = { $roll }! A gold heart!
fill-gold-gentle = { $roll }! A gold balloon!
fill-next = { $roll } goes in the heart.
fill-next-gentle = { $roll } goes on the balloon.
fill-next-told = { $before } and { $roll } make { $total }.
rolled = { $name } rolled { $roll }.
    .said = The die shows { $roll }.
starts-lower = Lower goes first: { $name } starts!
    .said = Lower goes first!
starts-lower-told = { $lower } is lower than { $higher }, so { $name } starts!
    .said = { $lower } is lower than { $higher }. Lower goes first!
starts-tie = It's a tie. Roll to see who starts!
aim = { $name } goes for the { $heart }.
    .said = Going for the { $heart }.
hit = Higher!
hit-told = { $roll } is higher than { $heart }.
# The child's own touch does it.
cross-it = Cross it off!
cross-it-gentle = Pop it!
crossed = Crossed off!
crossed-gentle = Pop!
miss = Lower. The heart is safe.
miss-gentle = Lower. The balloon floats on.
miss-quick = Safe!
miss-told = { $roll } is lower than { $heart }. The heart is safe.
miss-told-gentle = { $roll } is lower than { $heart }. The balloon floats on.
tie-told = { $roll } and { $heart } are the same! Time for even or odd.
tie = The same! Time for even or odd.
call-even = { $name } calls even.
    .said = The call is even.
call-odd = { $name } calls odd.
    .said = The call is odd.
call-won = Lucky call!
call-lost = Unlucky call. The heart is safe.
call-lost-gentle = Unlucky call. The balloon floats on.
call-won-told =
    { $odd ->
        [0] { $roll } is even. Lucky call!
       *[other] { $roll } is odd. Lucky call!
    }
call-lost-told =
    { $odd ->
        [0] { $roll } is even. The heart is safe.
       *[other] { $roll } is odd. The heart is safe.
    }
call-lost-told-gentle =
    { $odd ->
        [0] { $roll } is even. The balloon floats on.
       *[other] { $roll } is odd. The balloon floats on.
    }
finalist = { $name } is in the final, with the hearts that are left!
    .said = On to the final, with the hearts that are left!
finalist-gentle = { $name } is in the final, with the balloons that are left!
    .said = On to the final, with the balloons that are left!
toss-heads = Heads! { $name } starts.
    .said = Heads!
toss-tails = Tails! { $name } starts.
    .said = Tails!
call-heads = { $name } calls heads.
    .said = The call is heads.
call-tails = { $name } calls tails.
    .said = The call is tails.
starts-higher = Higher goes first: { $name } starts!
    .said = Higher goes first!
volley = { $name } starts with the { $die }.
    .said = Starting with the { $die }.
volley-double = A double! Spend it, then roll again.
volley-backfire = The same double again! It hits { $name }'s own army!
    .said = The same double again! It hits its own army!
volley-backfire-gentle = The same double again! It topples { $name }'s own skittles!
    .said = The same double again! It topples its own skittles!
volley-again = Nobody falls, but a double rolls again!
volley-again-gentle = They all stand, but a double rolls again!
volley-wasted = Too small. Nobody falls.
volley-wasted-gentle = Too small. They all stand.
split = { $whole } splits into { $part } and { $rest }.
felled = Down goes a { $part }!
    .said = Down goes the { $part }!
lob-hit = A hit on { $number }!
lob-miss = Just the floor on { $number } this time.
lob-miss-gentle = No skittle is on { $number }.
knock-hit = { $name } knocks down { $number }!
    .said = That knocks down { $number }!
knock-miss = { $name } missed. They all stand.
    .said = A miss. They all stand.

## The thinking games

thinking = Let me think.
added = { $a } and { $b } make { $total }.
made = That makes { $total }.
above = { $total } is higher than { $heart }.
below = { $total } is lower than { $heart }.
level = { $total } and { $heart } are the same.
alike =
    { $odd ->
        [0] { $total } and { $heart } are both even.
       *[other] { $total } and { $heart } are both odd.
    }
broken = Crack!
broken-gentle = Pop!
holds = The heart is safe.
holds-gentle = The balloon floats on.
second-go = Have one more go!
better = Look, this was a better move.
shields-stuck = No two of these dice can break a heart.
shields-stuck-gentle = No two of these dice can pop a balloon.
shields-none =
    { $odd ->
        [0] { $total } is even, but no even heart is that low.
       *[other] { $total } is odd, but no odd heart is that low.
    }
shields-none-gentle =
    { $odd ->
        [0] { $total } is even, but no even balloon is that low.
       *[other] { $total } is odd, but no odd balloon is that low.
    }
shields-other-kind =
    { $odd ->
        [0] { $total } is even, but { $heart } is odd.
       *[other] { $total } is odd, but { $heart } is even.
    }
split-stuck = No hearts fit these dice.
split-stuck-gentle = No balloons fit these dice.
split-none = No hearts make { $total }.
split-none-gentle = No balloons make { $total }.
split-no-rest = There is no way to finish with { $rest }.
split-too-big = { $part } is more than { $whole }.
split-exactly = Exactly { $total }!
big-hearts-stuck = The most is { $total }, and no heart is lower.
big-hearts-stuck-gentle = The most is { $total }, and no balloon is lower.
big-hearts-none = No heart is lower than { $total }.
big-hearts-none-gentle = No balloon is lower than { $total }.
big-hearts-few-hundreds = That cannot make a big enough number.
race-by-hand = Hop along! Touch each stone.
hopped = On to { $stone }.
spring = A spring! On to { $place }!
puddle = Splash! Back to { $place }.
finish = The finish!
wall-by-hand = Knock them out! Touch the bricks.
wall-stuck = These dice are too big for what is left.
knocked = { $bricks } take away { $blow } leaves { $rest }.
wall-star = A star! Roll again.
wall-too-many = { $blow } is more than { $bricks }. Nothing falls.
wall-down = Exactly! The wall is down!
