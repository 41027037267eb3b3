"""Words over the court."""

from breakout.art.palette import ACCENT, GOLD, MUTED, PANEL, TEXT, alpha
from breakout.game.game import Game
from breakout.ui.canvas import Box, Canvas
from breakout.ui.menu import draw_card


def clock_time(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"


def draw_prompt(canvas: Canvas, court: Box, text: str, detail: str = "") -> None:
    """One line in the open space above the paddle."""
    x, y = court.center[0], court.bottom - max(court.height * (0.3 if detail else 0.27), 70)
    width = max(canvas.text_width(text, 22, "bold"), canvas.text_width(detail, 16)) + 44
    canvas.fill(Box(x - width / 2, y - 24, width, 72 if detail else 48), alpha(PANEL, 0.85), 12)
    canvas.text(text, x, y, 22, face="bold", align="center")
    canvas.text(detail, x, y + 27, 16, MUTED, align="center")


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
