### The made-up class. These are saved as its names when it is added.

class-name = Demo class (made up)
# Each child's last name. Their first names are animals.
family-name = (demo)
