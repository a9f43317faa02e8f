from tests.browser.listening import check_effect, check_music, listen, sheet_of
from web.shell.sound.score import length_of, notes_of

SHEET = sheet_of("number_match")


def test_the_piano_piece_is_long_in_tune_and_seamless(tab):
    assert length_of(SHEET["music"]) >= 30
    check_music(listen(tab, SHEET, "music"), SHEET)


def test_the_effects(tab):
    names = ("clack", "chime", "thud", "flourish")
    clack, chime, thud, flourish = effects = [listen(tab, SHEET, name) for name in names]
    for effect in (*effects, listen(tab, SHEET, "star")):
        check_effect(effect)
    assert clack.seconds < 0.2
    assert chime.pitches(start=0.1, count=3) == [72, 76, 79]  # C major
    assert thud.pitches(start=0)[0] < 52
    notes = list(notes_of(SHEET["effects"]["flourish"], 0))[:8]
    assert [note.pitch for note in notes] == [60, 64, 67, 72, 76, 79, 84, 88]
    for note in notes[1:]:
        before = flourish.strength(note.pitch, note.start - 0.09, 0.08)
        assert flourish.strength(note.pitch, note.start, 0.09) > 2 * before
