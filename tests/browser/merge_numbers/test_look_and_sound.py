import colorsys

from playwright.sync_api import expect

from tests.browser.listening import check_effect, check_music, listen, sheet_of
from tests.browser.looking import pixels_at
from tests.unit.merge_numbers.boards import cell

SHEET = sheet_of("merge_numbers")
LOOKS = "from web.games.merge_numbers.looks import *"


def luminance(code):
    parts = [byte / 255 for byte in bytes.fromhex(code[1:])]
    linear = [p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def test_the_named_colours_reach_the_screen(tab, table):
    hues = {1: 44, 5: 46, 8: 209, 9: 267, 16: 0}  # cream, gold, blue, purple, red
    table.lay(*([value] for value in hues), [2, 2])
    points = [table.at_rest()["points"][cell(column, 0)] for column in range(5)]
    points[4][1] += 8  # clear of the second digit
    pixels = pixels_at(tab, [(x - 14, y + 4) for x, y in points])
    for (value, wanted), pixel in zip(hues.items(), pixels, strict=True):
        hue, saturation, brightness = colorsys.rgb_to_hsv(*pixel)
        assert abs((hue * 360 - wanted + 180) % 360 - 180) < 10, value
        assert (saturation < 0.3) == (value == 1)
        assert brightness > 190


def test_every_value_is_readable_distinct_and_chimes_higher(tab, table):
    for rule, values in (("double", [2**n for n in range(16)]), ("plus-one", [*range(1, 17)])):
        ink, *codes = tab.python(LOOKS, f"[INK, *map(colour_code, {values})]")
        assert len(set(codes)) == len(values)
        assert min((luminance(code) + 0.05) / (luminance(ink) + 0.05) for code in codes) >= 4.5
        pitches = tab.python(LOOKS, f"[chime_semitones(v, {rule!r}) for v in {values[1:]}]")
        assert pitches == sorted(set(pitches))
    lines = tab.python(LOOKS, "[numeral(2**n).split() for n in (13, 17, 20, 49)]")
    assert lines == [["8192"], ["131", "072"], ["1", "048", "576"], ["56294", "99534", "21312"]]


def test_the_music_is_sixteen_bars_at_100_bpm(tab):
    heard = listen(tab, SHEET, "music")
    check_music(heard, SHEET)
    assert round(heard.loop[1] - heard.loop[0], 3) == 16 * 4 * 60 / 100


def test_the_effects(tab):
    heard = {name: listen(tab, SHEET, name) for name in SHEET["effects"]}
    for effect in heard.values():
        check_effect(effect)
    assert heard["chime"].pitches(0.1, count=3) == [72, 79, 84]
    assert heard["thud"].pitches(0.05)[0] < 50
    assert heard["woosh"].loudness(0.1) > 2 * heard["woosh"].loudness(0, 0.05)
    first, second, third = (heard["womp"].pitches(0.38 * bar + 0.1)[0] for bar in range(3))
    assert first > second > third


def test_sound_follows_the_first_gesture_the_switches_and_the_tab(tab):
    tab.evaluate(
        """window.RealContext = AudioContext, window.contexts = [], window.AudioContext =
        class extends RealContext { constructor() { super(); contexts.push(this); } }, 0"""
    )
    tab.open("merge").patch(secondsToNextRow=900)
    assert tab.evaluate("contexts.length") == 0
    tab.button("Pause").click()
    tab.evaluate("window.AudioContext = RealContext, 0")
    tab.until("state.sound.musicPlaying")
    tab.set_hidden(True)
    tab.wait_for("contexts[0].state === 'suspended'")
    tab.set_hidden(False)
    tab.until("state.sound.musicPlaying")
    tab.button("Music").click()
    tab.until("state.sound.running && !state.sound.musicPlaying")
    tab.button("Sound effects").click()
    tab.open().wait_for("contexts[0].state === 'closed'")
    tab.open("merge")
    for name in ("Music", "Sound effects"):
        expect(tab.button(name)).to_have_attribute("aria-pressed", "false")
    tab.button("Resume").click()
    tab.button("Next row").click()
    sound = tab.state()["sound"]
    assert (sound["running"], sound["played"]) == (False, [])
