"""Words over the court."""

from breakout.art.palette import MUTED, PANEL, alpha
from breakout.ui.canvas import Box, Canvas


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
