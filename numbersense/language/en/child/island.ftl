### The island, and arranging it.

say = Move things where you like. Tap a friend to play.
say-friend = Do you want to be this friend, or play against them?
say-where = Where shall it go?
arrange = My island
done = Done
play-as = Be { $name }
play-as-me = Be myself
play-against = Play against { $name }

## For a screen reader

free-plot = Free ground, row { $row }, place { $column }
home =
    { $size ->
        [1] { $place }: a tent
        [2] { $place }: a hut
        [3] { $place }: a house
        [4] { $place }: a tower
       *[other] { $place }: a castle
    }
lighthouse = Lighthouse
palm = Palm tree
windmill = Windmill
toadstool = Toadstool
snail = Snail
well = Well
balloon = Hot-air balloon
campfire = Campfire
sunflower = Sunflower
rainbow = Rainbow
rocket = Rocket
