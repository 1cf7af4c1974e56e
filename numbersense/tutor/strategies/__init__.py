"""Ways of working a question out with the pieces. A skill's `hint` picks among them."""
