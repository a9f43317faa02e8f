"""Motion that can be redirected at any moment, so that input never waits for an animation."""

import math

_AT_REST = 0.002  # of a unit: a fraction of a pixel when a unit is a tile


class Spring:
    """A value pulled towards `target`. Set the target, or kick `velocity`, and call `step`.

    `speed` is in radians a second. A `damping` of 1 arrives without overshooting; less bounces.
    """

    __slots__ = ("_decay", "_speed", "_swing", "target", "value", "velocity")

    def __init__(self, value: float = 0.0, speed: float = 22.0, damping: float = 1.0) -> None:
        if speed <= 0 or not 0 < damping <= 1:
            raise ValueError("a spring needs a speed above 0 and a damping above 0, up to 1")
        self.value = self.target = value
        self.velocity = 0.0
        self._speed = speed
        self._decay = speed * damping
        self._swing = speed * math.sqrt(max(1 - damping * damping, 1e-8))

    @property
    def moving(self) -> bool:
        return self.value != self.target or self.velocity != 0

    def jump(self, value: float) -> None:
        """Be at rest there, at once."""
        self.value = self.target = value
        self.velocity = 0.0

    def step(self, seconds: float) -> bool:
        """Advance, and say whether it still moves. The path is the same at any frame rate."""
        offset, velocity = self.value - self.target, self.velocity
        if not offset and not velocity:
            return False
        decay, swing, speed = self._decay, self._swing, self._speed
        fade = math.exp(-decay * seconds)
        cosine, sine = fade * math.cos(swing * seconds), fade * math.sin(swing * seconds) / swing
        self.velocity = velocity * cosine - (decay * velocity + speed * speed * offset) * sine
        offset = offset * cosine + (velocity + decay * offset) * sine
        if abs(offset) < _AT_REST and abs(self.velocity) < _AT_REST * speed:
            self.jump(self.target)
            return False
        self.value = self.target + offset
        return True
