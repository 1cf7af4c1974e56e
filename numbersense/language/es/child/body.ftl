monster = Monstruo
cat = Gato
dino = Dinosaurio
alien = Marciano
robot = Robot
owl = Búho
blank = Mi dibujo
