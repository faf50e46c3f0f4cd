"""The table options in words, for the setup form and the log."""

from dataclasses import dataclass

from companion.engine.text import Text, say
from companion.games.defcon.setup import Options


@dataclass(frozen=True, slots=True)
class TableOption:
    field: str  # of Options
    label: Text
    explanation: Text
    choices: tuple[tuple[str | bool, Text], ...]  # the default comes first

    def chosen(self, options: Options) -> Text:
        return dict(self.choices)[getattr(options, self.field)]


OPTIONS = (
    TableOption(
        "armageddon",
        say("ARMAGEDDON"),
        say("The rulebook’s optional last round, which it describes in two ways."),
        (
            ("off", say("Not used")),
            ("no_loss", say("Aggression is free in round 5")),
            ("one_for_all", say("Everybody loses one box in round 5")),
        ),
    ),
    TableOption(
        "track_forces",
        say("Track forces"),
        say("Count troops, fortifications and fleets too. It takes more typing."),
        ((False, say("Scores only")), (True, say("Every piece"))),
    ),
    TableOption(
        "tie_by",
        say("Reputation ties"),
        say("The rulebook’s “level” may be a box or a status. We ruled: a box."),
        (("box", say("By box")), ("status", say("By status"))),
    ),
    TableOption(
        "sabotage_uses_turn",
        say("Sabotage"),
        say("The rulebook does not list it among the actions. We ruled: it is free."),
        ((False, say("Free in one’s turn")), (True, say("Uses the turn"))),
    ),
    TableOption(
        "interception_cancels_aggression",
        say("Intercepted missile"),
        say("We ruled that launching is what costs aggression."),
        ((False, say("Still costs aggression")), (True, say("Costs no aggression"))),
    ),
    TableOption(
        "bonus_dice",
        say("Card dice"),
        say("Air Raid and Speech to Parliament. We ruled that they last as a fortification does."),
        (("battle", say("The whole battle")), ("first_exchange", say("One exchange"))),
    ),
    TableOption(
        "embargo_unit",
        say("Embargo"),
        say("It allows five investments. We ruled that each item is one."),
        (("items", say("Five items")), ("kinds", say("Five kinds of item"))),
    ),
    TableOption(
        "shop_at_once",
        say("Shopping"),
        say("The rulebook has powers buy in order; buying at once is quicker."),
        ((False, say("In order of initiative")), (True, say("Everybody at once"))),
    ),
)
