tap = ¡Toca tu personaje!
nobody = Aún no hay nadie en esta clase.
from-teacher = De tu profe
picked = Tu profe eligió algo para ti: { $skill }.
finished = ¡Hiciste lo que eligió tu profe!
