"""Short messages that show for a while over any screen."""

from collections import deque


class Notices:
    def __init__(self) -> None:
        self._waiting: deque[str] = deque(maxlen=5)
        """A deque, because the thread that writes saves may add to it."""
        self.pinned: str | None = None
        """Shown until it is taken away."""
        self._text = ""
        self._seconds_left = 0.0

    def add(self, text: str) -> None:
        self._waiting.append(text)

    def update(self, seconds: float) -> None:
        self._seconds_left -= seconds * (2 if self._waiting else 1)
        if self._seconds_left <= 0 and self._waiting:
            self._text = self._waiting.popleft()
            self._seconds_left = min(1.5 + len(self._text) / 14, 10)

    @property
    def showing(self) -> str:
        return self.pinned or (self._text if self._seconds_left > 0 else "")

    @property
    def opacity(self) -> float:
        return 1.0 if self.pinned else self._seconds_left * 4
