higher = mayor
same = igual
lower = menor
higher-sign = mayor que
same-sign = igual a
lower-sign = menor que
even = par
odd = impar
heads = cara
tails = cruz
place = al { $percent } por ciento de la recta

higher-name = mayor
same-name = igual
lower-name = menor
even-name = par
odd-name = impar

higher-keys = y
same-keys = i
lower-keys = n
even-keys = e
odd-keys = i
heads-keys = c
tails-keys = z
