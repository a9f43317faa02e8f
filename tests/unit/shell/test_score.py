import pytest

from web.shell.sound.score import Note, frequency_of, length_of, notes_of, pitch_of


def piece(*tracks):
    return {"tempo": 120, "beats": 4, "tracks": [{"bars": bars} for bars in tracks]}


def test_note_names():
    assert [pitch_of(name) for name in ("C4", "F#3", "Bb5", "A4")] == [60, 54, 82, 69]
    assert frequency_of(57) == 220


@pytest.mark.parametrize("name", ["", "H4", "C", "C##4", "4"])
def test_a_bad_note_is_named(name):
    with pytest.raises(ValueError, match=f"'{name}' is not a note"):
        pitch_of(name)


def test_chords_holds_rests_and_accents():
    assert notes_of(piece(["C4+E4! - . G4?", "- ."]), 0) == [
        Note(0, 1, 60, 1.35, 0),
        Note(0, 1, 64, 1.35, 0),
        Note(1.5, 1.5, 67, 0.55, 0),
    ]


def test_a_short_track_repeats():
    music = piece([".", ".", "."], ["C4", "D4"])
    assert length_of(music) == 6
    assert [(note.start, note.pitch) for note in notes_of(music, 1)] == [(0, 60), (2, 62), (4, 60)]
