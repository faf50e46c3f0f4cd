"""What the guide, the warnings, the log and the story of a game say."""

from fractions import Fraction

import pytest

from companion.engine.referee import Referee
from companion.engine.story import story
from companion.engine.translation import translator
from companion.games.twilight_struggle import moves
from companion.games.twilight_struggle.game import GAME
from companion.games.twilight_struggle.moves import Choose, Coup, Pick, Skip
from companion.games.twilight_struggle.rules.endings import why
from companion.games.twilight_struggle.rules.questions import question
from companion.games.twilight_struggle.state import Ending
from tests.games.twilight_struggle.table import english, event, table


def guide(game):
    step = GAME.guide(game.state)
    return " ".join(map(english, step.steps)), step.topics


def test_the_guide_explains_a_trap_in_place_of_the_usual_uses_of_a_card():
    steps, topics = guide(table("us", effects=["quagmire"]))
    assert "discarding a card of 2 ops or more" in steps
    assert "space race" not in steps
    assert topics[0] == "quagmire"


def test_the_guide_says_that_missile_envy_is_owed_for_ops():
    steps, topics = guide(event("missile_envy", "ussr").name("fidel"))
    assert "spend its ops" in steps
    assert topics[0] == "missile_envy"


def test_an_ending_is_announced_as_a_win_a_loss_or_a_draw():
    said = [event("wargames", defcon=2, vp=vp).advice(Choose, option="end") for vp in (-7, -6, -5)]
    assert said == [
        ["This wins the game."],
        ["This ends the game in a draw."],
        ["This loses the game."],
    ]


def test_showing_the_held_cards_carries_no_warnings():
    game = table("us", round=7, setup={"tournament": True}).idle()
    assert [game.advice(Choose, option=option) for option in game.legal] == [[]] * 4
    assert "loses the game" in guide(game)[0]


def test_ops_that_hit_their_limit_say_so():
    def last_line(card):
        game = table("us", effects=[{"card": "red_scare", "side": "ussr"}]).ops(card)
        return english(game.asked.arithmetic(game.state)[-1])

    assert last_line("summit") == "A card stays between 1 and 4 ops"
    assert last_line("junta") == "−1 Red Scare/Purge"


def test_a_free_coup_with_no_target_is_logged():
    assert "No country qualifies for this event’s ops" in event("ortega").facts


def test_resuming_at_the_headlines_of_another_turn_resets_what_a_turn_resets():
    def game():
        return table(military={"us": 3, "ussr": 5}, china_face_up=False)

    state = game().correct(turn=9, round=0, military={"us": 1}).state
    assert (state.military, state.china_face_up) == ((1, 0), True)
    state = game().correct(turn=9, round=3).state
    assert (state.military, state.china_face_up) == ((3, 5), False)


def test_a_turning_point_is_put_down_to_what_scored_and_not_to_the_last_click():
    game = table(turn=10, round=7, defcon=4, iran=(2, 0), china="us")
    game.ops("duck_and_cover").place("finland").idle()
    referee = Referee(GAME, game.setup)
    for move in game.moves:
        referee.play(move)
    causes = [english(point.cause) for point in story(referee).turning_points]
    assert causes == ["Duck and Cover", "Final scoring"]


def test_the_olympic_host_wins_13_times_in_16_since_ties_are_rolled_again():
    game = event("olympic_games").choose("participate")
    odds = game.asked.odds(game.state)
    assert [outcome.chance for outcome in odds.outcomes] == [Fraction(3, 16), Fraction(13, 16)]
    assert odds.success == Fraction(13, 16)


def test_an_olympic_tie_is_no_stroke_of_luck_in_the_story():
    game = event("olympic_games").choose("participate").roll(3, 1).roll(6, 1)
    referee = Referee(GAME, game.setup)
    referee.play(*game.moves)
    (unlucky,) = story(referee).highlights
    assert english(unlucky.cause) == "Olympic Games: US die 6, USSR die 1"


def test_the_olympic_guide_names_the_host_to_both_sides():
    game = event("olympic_games", "ussr")
    for steps, _ in (guide(game), guide(game.choose("participate"))):
        assert "The USSR is the host. If both take part, it wins 81%" in steps


@pytest.mark.parametrize("card", ["olympic_games", "missile_envy", "terrorism"])
def test_an_event_that_asks_the_opponent_is_not_explained_as_theirs(card):
    game = event(card, "ussr")
    assert game.asked.side == "us"
    assert "you" not in guide(game)[0].lower()


def test_nobody_is_warned_of_a_scoring_card_once_all_have_been_played():
    def warned(**position):
        reminders = GAME.guide(table("us", turn=1, round=6, **position).state).reminders
        return any("scoring card" in english(words) for words in reminders)

    early = ("asia_scoring", "europe_scoring", "middle_east_scoring")
    assert warned()
    assert not warned(cards=dict.fromkeys(early, "discard"))


@pytest.mark.parametrize(
    ("card", "picks", "words"),
    [
        (
            "comecon",
            ["italy"],
            "Italy is not among the choices: Eastern Europe, outside US control.",
        ),
        ("comecon", ["poland"] * 2, "Poland can be picked only once."),
        ("liberation_theology", ["cuba"] * 3, "Cuba can be picked only 2 times."),
        ("liberation_theology", ["cuba", "haiti"] * 2, "Only 3 picks are allowed."),
        ("socialist_governments", ["greece"], "Greece holds no US influence."),
        ("socialist_governments", ["france"] * 2, "France holds only 1 US influence."),
        ("socialist_governments", ["italy"] * 3, "Italy can be picked only 2 times."),
        ("destalinization", ["hungary"] * 2, "Hungary holds only 1 USSR influence."),
        ("truman_doctrine", ["greece"], "Greece holds no USSR influence."),
        (
            "independent_reds",
            ["bulgaria"],
            "You already have as much influence as your opponent in Bulgaria.",
        ),
    ],
)
def test_an_objection_to_a_pick_says_which_limit_it_breaks(card, picks, words):
    held = {"italy": (3, 0), "france": (1, 0), "canada": (2, 0), "hungary": (0, 1)}
    state = event(card, romania=(0, 1), **held).state
    move = Pick(side=question(state).side, countries=picks)
    assert [english(objection.text) for objection in GAME.check(state, move)] == [words]


def test_a_roll_is_titled_by_what_it_is_for():
    space = table().play("duck_and_cover", "space")
    trapped = table(effects=["bear_trap"]).play("duck_and_cover", "discard")
    titles = [english(next(iter(GAME.decisions(game.state))).title) for game in (space, trapped)]
    assert titles == ["Space race", "Bear Trap"]


@pytest.mark.parametrize(
    ("country", "french", "italian"),
    [
        ("japan", "au Japon", "in Giappone"),
        ("cuba", "à Cuba", "a Cuba"),
        ("philippines", "aux Philippines", "nelle Filippine"),
    ],
)
def test_sides_and_countries_take_their_articles_and_verbs_agree(country, french, italian):
    state = event("truman_doctrine", italy=(0, 1), france=(0, 1)).state
    (objection,) = GAME.check(state, Pick(side="us", countries=["greece"]))
    assert translator("it")(objection.text) == "L’URSS non ha influenza in Grecia."
    state = table().play("nasser", "ops").state
    words = next(GAME.check(state, Coup(side="ussr", country=country, die=1))).text
    assert translator("fr")(words) == f"Les USA n’ont aucune influence {french}."
    assert translator("it")(words) == f"Gli USA non hanno influenza {italian}."


def test_a_starred_card_whose_event_lasts_is_kept_in_view():
    assert "Containment stays in view while it lasts, then leaves the game" in (
        event("containment").facts
    )
    assert "Fidel leaves the game" in event("fidel").facts


@pytest.mark.parametrize(
    ("side", "held", "told"),
    [
        ("us", (0, 1), ["Syria: USSR 1 → 0", "Syria: US 0 → 2 (US control)"]),
        ("ussr", (1, 0), ["Syria: US 1 → 0", "Syria: USSR 0 → 2 (USSR control)"]),
    ],
)
def test_a_coup_takes_markers_off_before_it_puts_any_on(side, held, told):
    assert table(side, syria=held).ops("red_scare").coup("syria", 3).facts[1:3] == told


def test_an_event_that_moves_defcon_is_named_as_the_cause():
    assert "DEFCON 5 → 4 (Duck and Cover)" in event("duck_and_cover").facts


def test_a_coup_of_one_op_is_told_in_the_singular():
    game = table(syria=(1, 0)).ops("nasser").coup("syria", 3)
    assert game.facts[0] == "die 3 · +1 op · −4 twice the stability"


def test_the_log_counts_the_ops_that_were_not_spent():
    game, stop = table(syria=(4, 0)).ops("comecon"), Skip(side="ussr")
    assert english(GAME.describe(game.state, stop)) == "USSR: 3 ops not spent"
    game.realign("syria", 1, 1).realign("syria", 1, 1)
    assert english(GAME.describe(game.state, stop)) == "USSR: 1 op not spent"


def test_the_guide_tells_an_empty_hand_what_is_left_to_do():
    empty = {"us": 0, "ussr": 0}
    assert "play the China Card, or pass" in guide(table("ussr", hands=empty))[0]
    assert "so you pass" in guide(table("us", hands=empty))[0]


def test_norad_is_named_by_its_form_its_guide_and_its_line_in_the_log():
    game = table(effects=["norad"], defcon=3, canada=(4, 0), zaire=(3, 0))
    game.ops("nasser").coup("zaire", 1)
    steps, topics = guide(game)
    assert english(next(iter(GAME.decisions(game.state))).title) == "NORAD"
    assert (topics[0], steps.count("controls Canada")) == ("norad", 1)
    pick = Pick(side="us", countries=["zaire"])
    assert english(GAME.describe(game.state, pick)) == "US: NORAD · Zaire"


def test_the_line_that_the_guide_quotes_gives_the_ops_of_both_editions():
    assert "3 ops · 4 in the 2nd edition" in english(GAME.quoted("aldrich_ames")[0])


def on_the_board(game, move):
    return [english(fact.words) for fact in GAME.apply(game.state, move)[1] if fact.on_board]


def test_a_card_that_an_event_takes_from_a_hand_is_moved_on_the_board():
    discard = moves.NameCards(side="us", cards=["suez_crisis"])
    assert "Suez Crisis is discarded" in on_the_board(event("blockade"), discard)


def test_a_card_kept_in_view_is_put_away_when_its_effect_ends():
    game = table("us", turn=2, round=6, military={"us": 5, "ussr": 5}).play("containment", "ops")
    assert not any("Containment" in line for line in on_the_board(game, moves.Skip(side="us")))
    game = table("us", turn=2, round=5, military={"us": 5, "ussr": 5}).play("containment")
    game.idle().ops("olympic_games")
    assert "Containment is no longer in effect" in on_the_board(game, moves.Skip(side="us"))


@pytest.mark.parametrize(
    ("reason", "words"),
    [
        ("vp", "The US reached a lead of 20 VP."),
        ("europe", "The US controls Europe."),
        ("defcon", "DEFCON fell to 1 during the USSR play."),
        ("missile_crisis", "The USSR staged a coup during the Cuban Missile Crisis"),
        ("held_scoring", "The USSR held on to a scoring card."),
        ("conceded", "The USSR conceded."),
    ],
)
def test_the_reason_says_what_happened_and_leaves_the_victory_to_the_banner(reason, words):
    assert english(why(Ending("us", reason), 20)).startswith(words)


def test_the_log_has_no_banner_so_it_names_the_winner():
    game = table().do(moves.Concede(side="ussr"))
    assert game.facts == ["The USSR conceded.", "Victory for US"]


def test_a_lead_that_falls_back_is_put_down_to_what_scored():
    game = table("ussr", vp=-19, defcon=4).ops("duck_and_cover").place("finland")
    referee = Referee(GAME, game.setup)
    referee.play(*game.moves)
    (call,) = story(referee).highlights
    assert english(call.cause) == "Duck and Cover"


def test_a_bonus_for_one_area_is_not_offered_once_an_op_has_gone_elsewhere():
    def offered(country):
        game = table("ussr", effects=["vietnam_revolts"], **{country: (2, 0)}).ops("olympic_games")
        game.answer(moves.Realign, country=country, dice=(1, 1))
        return any("Vietnam" in english(line) for line in game.asked.arithmetic(game.state))

    assert (offered("thailand"), offered("israel")) == (True, False)
