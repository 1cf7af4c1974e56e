title = Batalla de corazones
note = Termina tu personaje. Tira el dado para llenar los corazones y súmalos. Empieza el total menor.
total = Total

my-name = Mi nombre
called = Mi personaje se llama
can = Su poder es
