"""Ways of working a question out, each as a picture that moves. A skill's `hint` picks among them."""
