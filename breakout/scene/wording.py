"""How the game's names are shown to a player."""


def display_name(name: str) -> str:
    return name.replace("-", " ").capitalize()
