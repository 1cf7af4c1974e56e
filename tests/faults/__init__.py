"""Each module holds one kind of fault that has been mended, as the steps that once brought it about."""
