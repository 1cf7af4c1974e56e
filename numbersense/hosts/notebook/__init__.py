"""Thin ipywidgets around the screens."""
