"""One reader for each way of saving a table. `sheets` chooses among them."""
