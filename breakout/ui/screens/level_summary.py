"""The card that sums up a level."""

from breakout.art.palette import ACCENT, GOLD, MUTED, TEXT
from breakout.game.game import Game
from breakout.ui.canvas import Box, Canvas
from breakout.ui.court.banners import clock_time
from breakout.ui.menu import draw_card


def draw_level_summary(
    canvas: Canvas, game: Game, court: Box, remark: str = "", prompt: str = ""
) -> None:
    x, y = court.center
    cleared = not game.bricks_left
    draw_card(canvas, Box(x - 220, y - 150, 440, 290))
    heading = "Level cleared" if cleared else "Level skipped"
    canvas.text(heading, x, y - 104, 36, ACCENT, face="bold", align="center")
    canvas.text(
        remark or game.level.name,
        x,
        y - 66,
        18,
        GOLD if remark else MUTED,
        align="center",
        room=400,
    )
    rows = {
        "Time": clock_time(game.level_seconds),
        "Longest combo": str(game.best_combo),
        "Points, with bonus" if cleared else "Points": f"{game.level_points:,}",
    }
    for index, (label, value) in enumerate(rows.items()):
        canvas.text(label, x - 160, y - 16 + 36 * index, 20, MUTED)
        canvas.number(value, x + 160, y - 16 + 36 * index, 22, TEXT, align="right")
    canvas.text(prompt, x, y + 108, 16, MUTED, align="center")
