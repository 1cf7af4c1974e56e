### Starting the app from a terminal.

address = Number Sense is at { $address }
pupils = Tablets join at { $address }
leave-open = Leave this window open while you play. Ctrl+C stops it.
port-taken = Port { $port } is in use or not allowed. Choose another with --port.
# Shown in a browser that was not let in. The word "token" is part of the address.
needs-token = Open the whole address that the terminal window shows, including the part after “token”.
