total = total { $total }
heart = Heart worth { $heart }
heart-gentle = Balloon worth { $heart }
heart-crossed = Crossed-off heart, { $heart }
heart-crossed-gentle = Popped balloon, { $heart }
heart-empty = Empty heart
heart-empty-gentle = Empty balloon
die = The die has landed
stars =
    { $count ->
        [one] { $count } star
       *[other] { $count } stars
    }
left = { $count } left
round = Game { $number } of the tournament
round-final = The final
soldier = { $kind }, worth { $score }
soldier-down = { $kind }, fallen
double = Double { $die }! Another roll.
backfire = Double { $die } twice! Your own army!
backfire-gentle = Double { $die } twice! Your own skittles!
trail = { $done } of { $total } done
dot = dot
path = On stone { $place } of { $end }
wall = Bricks in the wall: { $count }
