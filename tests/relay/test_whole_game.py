from tests.relay.party import Party


def test_six_players_and_two_spectators_finish_through_drops_doubles_and_kills(tmp_path):
    party = Party(tmp_path, seed=17)
    party.play(kills=3, drops=10)
    assert party.mishaps == {"kill": 3, "drop": 10}
    party.check_everyone_agrees_with_the_rules()
    party.check_no_shown_card_changed()
    party.check_no_pictured_card_changed()
    party.check_no_frame_held_a_secret()
