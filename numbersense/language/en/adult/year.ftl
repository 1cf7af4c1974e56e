### School years, and the curriculum that each belongs to.

common-core = Common Core
england = England

kindergarten = Kindergarten
grade-1 = Grade 1
grade-2 = Grade 2
year-1 = Year 1
year-2 = Year 2
year-3 = Year 3
