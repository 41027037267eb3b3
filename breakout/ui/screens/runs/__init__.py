"""The screens of a run: its menu, the choice of a perk, the summary, history and collection."""
