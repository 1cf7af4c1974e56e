### The made-up class. These are saved as its names when it is added.

class-name = Demo class (made up)
# Each child's last name.
family-name = (demo)

## Their first names, which no real child should have

child-1 = Badger
child-2 = Crane
child-3 = Dolphin
child-4 = Elk
child-5 = Ferret
child-6 = Gecko
child-7 = Heron
child-8 = Ibis
child-9 = Jackal
child-10 = Koala
child-11 = Lemur
child-12 = Moose
child-13 = Newt
child-14 = Otter
child-15 = Panda
child-16 = Quail
child-17 = Raven
child-18 = Seal
