"""What is on screen, as plain data. The browser only draws it and sends back what was tapped."""
