from datetime import date

from pylib import number_match as rules
from pylib.number_match import NewGame, OpenDeal, PlayLevel, PlayShape, SetDay
from pylib.number_match.shelf import SHELF_ROUNDS, begun_round, is_visiting, next_puzzle
from tests.unit.number_match.playing import after, moved, won


def begun(game, *actions):
    for action in actions:
        game = moved(after(game, action))
    return game


def links(count):
    return [OpenDeal(rules.level_deal(9, seed)) for seed in range(count)]


def test_other_deals_leave_the_game_in_progress_on_the_shelf():
    mine = moved(rules.new_game(1))
    away = after(begun(mine, OpenDeal("7-K3F9Q"), PlayShape("CAT", 1)), OpenDeal("2027-03-14"))
    assert after(away, PlayLevel(1, 99)).round == mine.round
    assert after(away, OpenDeal("7-K3F9Q")).round.turn == 1
    assert after(away, PlayShape("CAT", 2)).round.turn == 1


def test_a_level_opens_the_players_own_board_and_never_a_friends():
    fresh = won(rules.new_game(1))
    mine = begun(fresh, PlayLevel(2, 1))
    visiting = begun(mine, OpenDeal("2-K3F9Q"))
    assert after(visiting, PlayLevel(2, 7)).round == mine.round
    assert after(visiting, OpenDeal("2027-03-14"), PlayLevel(2, 7)).round == mine.round
    assert after(fresh, OpenDeal("2-K3F9Q"), PlayLevel(2, 7)).deal == rules.level_deal(2, 7)


def test_new_game_gives_a_board_up_until_it_is_chosen_again():
    mine = moved(rules.new_game(1))
    fresh = after(mine, NewGame(2), NewGame(3))
    assert fresh.shelf == (mine.round._replace(origin="given up"),)
    assert after(won(fresh), PlayLevel(1, 9)).deal == rules.level_deal(1, 9)
    assert after(fresh, OpenDeal(mine.deal)).round == mine.round
    assert after(mine, PlayShape("CAT", 1), NewGame(2)).deal.startswith("CAT-")


def test_new_game_names_a_begun_board_and_returning_to_it_leaves_nothing_behind():
    mine = moved(rules.new_game(1))
    fresh, event = rules.play(mine, NewGame(2))
    assert event.given_up == mine.deal
    assert after(fresh, OpenDeal(event.given_up)) == mine
    for nothing_to_lose in (fresh, won(mine)):
        assert rules.play(nothing_to_lose, NewGame(3))[1].given_up is None


def test_days_and_shared_deals_are_visits():
    game = rules.new_game(1)
    for deal in ("2027-03-14", "1-K3F9Q", "30-K3F9Q", "CAT-K3F9Q"):
        assert is_visiting(after(game, OpenDeal(deal)))
    assert not any(map(is_visiting, (game, won(game), after(game, PlayShape("CAT", 1)))))


def test_a_puzzle_is_begun_when_choosing_it_resumes_a_board_that_was_played_on():
    game = begun(rules.new_game(1), PlayShape("CAT", 1), OpenDeal("2027-03-14"))
    game = begun(game, OpenDeal("OWL-K3F9Q"), PlayShape("KEY", 1))
    assert begun_round(game, "KEY") == game.round
    assert begun_round(game, "CAT") == after(game, PlayShape("CAT", 2)).round
    assert begun_round(game, "2027-03-14") == after(game, OpenDeal("2027-03-14")).round
    assert begun_round(game, "1") is begun_round(game, "OWL") is None
    assert begun_round(won(game), "KEY") is begun_round(after(game, NewGame(2)), "KEY") is None


def test_a_look_at_shapes_and_days_shelves_nothing():
    game = rules.new_game(1)
    looked = after(game, PlayShape("CAT", 1), OpenDeal("2027-03-14"), PlayShape("OWL", 1))
    assert looked.shelf == (game.round,)


def test_a_full_shelf_drops_the_given_up_then_the_untouched_then_the_oldest_and_says_so():
    mine = moved(rules.new_game(1))
    oldest, *others = links(SHELF_ROUNDS - 2)
    game = after(begun(mine, oldest), OpenDeal("7-K3F9Q"))
    game = begun(game, *others[:-1], PlayShape("CAT", 1), NewGame(2))
    assert len(game.shelf) == SHELF_ROUNDS
    dropped = []
    for day in range(10, 13):
        game, event = rules.play(game, OpenDeal(f"2027-03-{day}"))
        game = moved(game)
        dropped.append(event.dropped)
    assert dropped == [after(mine, PlayShape("CAT", 1)).deal, None, oldest.deal]
    assert mine.round in begun(game, *links(30)).shelf


def test_the_next_board_is_of_the_same_kind_while_one_is_open():
    first, second, third, *_ = rules.SHAPES
    game = after(rules.new_game(1), SetDay(date(2027, 3, 14).toordinal()))
    for action, expected in [
        (PlayShape(second, 1), third),
        (PlayShape(first, 1), third),
        (OpenDeal("2027-03-13"), "2027-03-14"),
        (OpenDeal("2027-03-12"), "2027-03-14"),
        (OpenDeal("2027-03-14"), "1"),
        (PlayLevel(1, 1), "2"),
    ]:
        game = won(after(game, action))
        assert next_puzzle(game) == expected
