### A child in a class, on the way to their Today.

tap = Tap your character!
nobody = Nobody is in this class yet.
from-teacher = From your teacher
picked = Your teacher has picked something for you: { $skill }.
finished = You did what your teacher picked!
