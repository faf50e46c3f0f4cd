from companion.games.defcon_1.rules.engagement import Engagement


class Fleets:
    def __init__(self, **submarines):
        self.submarines = submarines

    def count(self, bloc, kind):
        return self.submarines[bloc]


def engagement(**submarines):
    return Engagement(Fleets(**submarines), ("ssn",), tuple(submarines))


def test_a_side_with_nothing_left_is_passed_over():
    combat = engagement(france=0, china=2)
    for _ in range(2):
        assert combat.to_answer == "china"
        combat.answer("ssn")
    assert (combat.to_answer, combat.engaged) == (None, ([], ["ssn", "ssn"]))


def test_a_side_that_declined_may_answer_support_until_both_decline_in_a_row():
    combat = engagement(france=1, china=2)
    combat.answer(None)
    combat.answer("ssn")
    assert (combat.to_answer, combat.available) == ("france", ["ssn"])
    combat.answer(None)
    combat.answer(None)
    assert (combat.to_answer, combat.available) == (None, [])
