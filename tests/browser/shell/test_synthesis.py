"""The synthesiser, played from the example in docs/sound.md."""

import json

import pytest

from tests.browser.listening import check_effect, check_music, listen
from tools.project import ROOT


@pytest.fixture
def sheet():
    page = (ROOT / "docs/sound.md").read_text("utf-8")
    return json.loads(page.partition("```json")[2].partition("```")[0])


def test_music_loops_with_the_last_bar_still_ringing(tab, sheet):
    heard = listen(tab, sheet, "music")
    check_music(heard, sheet)
    assert heard.pitches(0.05) == [76]
    ringing = [heard.strength(69, start, 0.1) for start in (0, 6)]
    assert ringing[1] > 2 * ringing[0]


def test_the_checks_notice_a_seam_and_a_wrong_note(tab, sheet):
    heard = listen(tab, sheet, "music")
    sheet["music"]["tracks"][0]["bars"][0] = "F5 - D5? G4"
    with pytest.raises(AssertionError, match="not heard"):
        check_music(heard, sheet)
    heard.loop = [0, 6]
    assert heard.seam() > 0.001


def test_a_bend_falls_and_the_effect_ends_silent(tab, sheet):
    heard = listen(tab, sheet, "thud")
    check_effect(heard)
    assert heard.seconds == pytest.approx(0.253, abs=0.001)
    assert heard.pitches(0.12, 0.12) == [50 - 9]
