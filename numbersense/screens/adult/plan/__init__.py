"""A teacher's plan for a class: its year, today's topic, set work and groups."""
