monster = Monster
cat = Cat
dino = Dinosaur
alien = Alien
robot = Robot
owl = Owl
blank = Draw my own
