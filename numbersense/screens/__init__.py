"""The screens, by who sees them. Each draws a page and handles its taps."""
