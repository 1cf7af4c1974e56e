address = Number Sense está en { $address }
pupils = Las tabletas entran en { $address }
leave-open = Deje esta ventana abierta mientras juegan. Ctrl+C detiene el programa.
port-taken = El puerto { $port } está en uso o no se permite. Elija otro con --port.
needs-token = Abra la dirección completa que muestra la terminal, incluida la parte que sigue a «token».
