"""Renders a game's sound offline in the page, and measures what came out."""

import json
import math
from array import array
from base64 import b64decode

from tools.project import WEB
from web.shell.sound.score import frequency_of, length_of, notes_of

_RENDER = """async ([sheet, name]) => {
  const globals = arcadeBoot.pyodide.toPy({ sheet, name });
  await arcadeBoot.pyodide.runPythonAsync(`
import json
from web.shell.sound.mixing import render
buffer, loop = await render(json.loads(sheet), name)
loop = json.dumps(loop)`, { globals });
  const [buffer, loop] = [globals.get("buffer"), JSON.parse(globals.get("loop"))];
  globals.destroy();
  const encode = (channel) => new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1]);
    reader.readAsDataURL(new Blob([buffer.getChannelData(channel)]));
  });
  return { rate: buffer.sampleRate, loop, channels: await Promise.all([0, 1].map(encode)) };
}"""


def sheet_of(package):
    return json.loads((WEB / "games" / package / "content/sound.json").read_text("utf-8"))


def listen(tab, sheet, name):
    """Render "music" or an effect. The tab needs Python running, but no game open."""
    return Heard(**tab.page.evaluate(_RENDER, [json.dumps(sheet), name]))


class Heard:
    def __init__(self, rate, loop, channels):
        self.rate = rate
        self.loop = loop
        self.channels = [array("f", b64decode(channel)) for channel in channels]
        self.seconds = len(self.channels[0]) / rate
        self.peak = max(max(max(channel), -min(channel)) for channel in self.channels)

    def loudness(self, start, seconds=0.1):
        """The root mean square of a stretch."""
        samples = self._stretch(start, seconds)
        return math.hypot(*samples) / math.sqrt(len(samples))

    def strength(self, pitch, start, seconds=0.15):
        """The amplitude at one MIDI pitch, by Goertzel's method under a Hann window."""
        samples = self._stretch(start, seconds)
        turn = 2 * math.cos(math.tau * frequency_of(pitch) / self.rate)
        last = before = 0.0
        for index, sample in enumerate(samples):
            weight = 1 - math.cos(math.tau * index / len(samples))
            last, before = sample * weight + turn * last - before, last
        return 2 * math.sqrt(abs(last**2 + before**2 - turn * last * before)) / len(samples)

    def pitches(self, start, seconds=0.15, count=1):
        """The `count` strongest MIDI pitches of a stretch, lowest first."""
        ranked = sorted(range(28, 109), key=lambda pitch: -self.strength(pitch, start, seconds))
        return sorted(ranked[:count])

    def seam(self):
        """The most that what follows the loop's end differs from what follows its start."""
        start, end = (round(moment * self.rate) for moment in self.loop)
        return max(
            abs(first - second)
            for channel in self.channels
            for first, second in zip(channel[start:], channel[end:], strict=False)
        )

    def _stretch(self, start, seconds):
        frames = slice(round(start * self.rate), round((start + seconds) * self.rate))
        left, right = (channel[frames] for channel in self.channels)
        return [(one + other) / 2 for one, other in zip(left, right, strict=True)]


def check_music(heard, sheet, track=0):
    """It has its written length, no seam, room for effects on top, and that track's tune."""
    music = sheet["music"]
    assert math.isclose(heard.loop[1] - heard.loop[0], length_of(music), abs_tol=1 / heard.rate)
    assert heard.seam() < 0.001
    assert 0.05 < heard.peak < 0.5
    for note in notes_of(music, track):
        written, *beside = (heard.strength(note.pitch + off, note.start) for off in (0, -0.7, 0.7))
        assert written > max(0.002, *beside), f"{note} is not heard"


def check_effect(heard):
    """It is audible, cannot clip over the music, and ends without a click."""
    assert 0.05 < heard.peak < 0.5
    assert heard.loudness(heard.seconds - 0.005, 0.005) < 0.002
