"""The collision lab, apart from its window: its experiments, and a course with its marking."""
