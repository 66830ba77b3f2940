"""Times the work on a case, without the pauses. templates/review_stopwatch.js does the same on the page."""

import time
from collections.abc import Callable

PAUSE = 120  # Seconds without a sign of life. A judge may think long about a case, but seldom as long as this.
PAUSE_PER_WORD = 10  # A whole sentence may be read for so long before the first key.


class Stopwatch:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock, self._last, self._spent = clock, clock(), 0.0
        self.pause: float = PAUSE

    def tick(self) -> None:
        """The judge has done something."""
        now = self._clock()
        if now - self._last <= self.pause:
            self._spent += now - self._last
        self._last = now

    def take(self) -> float | None:
        """The seconds since they were last taken. None if that was all a pause, which tells nothing of the work."""
        spent, self._spent = self._spent, 0.0
        return round(spent, 2) or None
