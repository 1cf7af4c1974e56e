common-core = Common Core
england = Inglaterra

kindergarten = Kínder
grade-1 = 1.er grado
grade-2 = 2.º grado
year-1 = Año 1
year-2 = Año 2
year-3 = Año 3
