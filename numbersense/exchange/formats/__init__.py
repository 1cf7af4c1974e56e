"""One reader for each way of saving a grid. `sheets` chooses among them."""
