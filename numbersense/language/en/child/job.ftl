### The island's jobs. A friend tells the story on a child's first visits, and says what an answer did.
### `short` and `spare` are for too few and too many. A line that ends in a skill's name is for that skill alone.

feed-title = Feed a friend
feed-story = I am so hungry! Will you feed me?
feed-right = Yum!
feed-short = I am still hungry!
feed-spare = That is too many for me!

kites-title = Fly the kites
kites-story = The kite with the higher number flies higher.
kites-right = Up they go!
kites-wrong = Oops! Look how they fly.

pond-title = Cross the pond
pond-story = Help me across the pond. Where shall I jump?
pond-right = Safe and dry!
pond-wrong = Splash!

eggs-title = Pack the eggs
eggs-story = The hens have laid! Every egg needs a place in the box.
eggs-right = A full box!
eggs-short = The box is not full.
eggs-spare = Some eggs have no place!

stall-title = Go shopping
stall-story = Welcome to my stall! Count with care.
stall-right = Just right!
stall-short = Some are missing!
stall-spare = That is too many!

bridge-title = Mend the bridge
bridge-story = The bridge is broken! Make a plank that fits.
bridge-right = It fits!
bridge-short = The plank is too short!
bridge-spare = The plank is too long!

garden-title = Plant the garden
garden-story = Every hole needs one flower. How many shall I bring?
garden-right = How pretty!
garden-short = Some holes are empty!
garden-spare = I brought too many!

picnic-title = Share the picnic
picnic-story = Time for a picnic! Let's make it fair.
picnic-right = That is fair!
picnic-right-parity = Well spotted!
picnic-wrong = That is not fair!
picnic-wrong-parity = Look at the pairs!

see-saw-title = Level the see-saw
see-saw-story = A see-saw is level when both sides are the same.
see-saw-right = It is level!
see-saw-short = That side is too light!
see-saw-spare = That side is too heavy!
