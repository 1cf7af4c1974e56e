"""The screens that a child sees. They import none of the adult's screens."""
