"""What to do now, in this game's own numbers.

Round 1 spells each phase out. Later rounds keep to the figures, and to the rules that the
table's present position brings into play.
"""

from collections.abc import Iterator

from companion.engine.teaching import GuideStep
from companion.engine.text import Text, joined, listed, say, say_n
from companion.games.defcon.components import Card, Phase, Power, Status
from companion.games.defcon.rules import aggression, opening, preparation
from companion.games.defcon.state import State
from companion.games.defcon.teaching.conflict_guide import battle_guide, conflict_guide


def guide(state: State) -> GuideStep:
    if state.battle and state.battle.fight:
        return battle_guide(state.battle, state.battle.fight)
    power = next(iter(state.acting), state.order[0])
    match state.phase:
        case Phase.INITIATIVE:
            return _setting_up(state) if state.round == 1 else _initiative(state)
        case Phase.PREPARATION:
            return _preparation(state, power)
        case Phase.INVESTMENT:
            return _investment(state, power)
        case Phase.CONFLICT:
            return conflict_guide(state, power)
        case Phase.REORGANIZATION:
            return _reorganization(state, power)
        case Phase.OVER:
            return _the_end()


def _setting_up(state: State) -> GuideStep:
    reminders = (
        say(
            "You play five rounds. Your score is the GDP of your territories and your reputation, "
            "plus 3 for each capital. Attacks win land, but cost reputation."
        ),
        say("Every power plays a phase, in initiative order, before the next phase begins."),
        say(
            "Nobody starts with cards. Spare troops and fleets wait in your reserve until you buy "
            "them."
        ),
    )
    steps = (
        say("Once the board is ready, everybody draws up to 2 cards, and Investment begins."),
        say("The order of initiative is {order}.", order=listed(p.label for p in state.order)),
        *opening.checklist(state.order, state.reputation(state.order[0])),
    )
    topics = ("setup", "consensus", "headquarters", "rounds")
    return GuideStep(say("Everyone: set up the board"), steps, reminders, topics)


def _initiative(state: State) -> GuideStep:
    order = joined((joined((p.label, state.gdp(p)), " ") for p in state.order), ", ")
    steps = (
        say("Move the tension token to DEFCON {level}.", level=state.defcon),
        say("Put the initiative markers in this order (with each GDP): {order}.", order=order),
    )
    reminders = []
    if len({state.gdp(power) for power in state.order}) < len(state.order):
        reminders.append(
            say(
                "Equal GDP goes to the better reputation, then to the most territories; otherwise "
                "the order stays."
            )
        )
    if state.round == 2:
        reminders.append(say("Holding Security Council Presidency? Play it now, after the sort."))
    if state.final_round:
        reminders.append(say("This is the last round. Each capital is worth 3 points at its end."))
    return GuideStep(
        say("Everyone: sort the initiative track"),
        steps,
        tuple(reminders),
        ("initiative", "consensus"),
    )


def _preparation(state: State, power: Power) -> GuideStep:
    title = say("{seat} draws cards", seat=state.seat(power).title)
    topics = ("preparation", "cards")
    if state.copies(Card.COUP, power):
        struck = say("A Coup has struck {power}: it draws nothing this round.", power=power.label)
        return GuideStep(
            title, (struck,), (say("Censorship cancels a Coup."),), (Card.COUP.topic, *topics)
        )
    limit = preparation.hand_limit(state, power)
    draw = say_n(
        "{power} may hold {n} card: draw up to {draw}.",
        "{power} may hold {n} cards: draw up to {draw}.",
        limit,
        power=power.label,
        draw=preparation.draw(state, power),
    )
    reminders = [say("No card can be played now, except Coup and Censorship.")]
    if state.round == 1:
        reminders.append(
            say(
                "Keep your hand secret. Each card says when it can be played; record it here when "
                "you play it."
            )
        )
        return GuideStep(title, (draw,), tuple(reminders), topics)
    reminders.append(say("The limit only stops you drawing: a larger hand may be kept."))
    return GuideStep(
        title, (say("Discard any cards you like, to make room."), draw), tuple(reminders), topics
    )


def _investment(state: State, power: Power) -> GuideStep:
    shoppers = state.acting or (power,)
    if state.options.light:  # one sheet serves them all
        shoppers = tuple(each for each in state.order if each not in state.finished)
    if len(shoppers) == 1:
        budget = say(
            "{power} has {left} GDP to spend; what is left over is lost.",
            power=shoppers[0].label,
            left=state.budget_left(shoppers[0]),
        )
    else:
        sums = joined((joined((p.label, state.budget_left(p)), " ") for p in shoppers), ", ")
        budget = say("GDP to spend: {budgets}. What is left over is lost.", budgets=sums)
    steps = [
        budget,
        say(
            "Troops go to your barracks, to attack, or onto your land, to defend. Troops on the "
            "board never attack."
        ),
    ]
    if state.round == 1:
        steps += [
            say(
                "Missiles go to your arsenal and sabotage tokens to Intelligence; you keep them "
                "until you use them. A conventional missile kills 3 troops; a nuclear one "
                "destroys a territory."
            ),
            say(
                "A fortification goes on your land, one to a territory, and adds 3 dice to its "
                "defence."
            ),
            say(
                "A new fleet goes to an empty sea beside your land, or joins one of yours. A "
                "fleet move takes one to any sea free of enemies. You can attack across your "
                "seas."
            ),
        ]
    steps.append(
        say("Each aid moves your reputation marker up one box at once; this budget stays the same.")
    )
    title = (
        say("{seat} invests", seat=state.seat(power).title)
        if len(shoppers) == 1
        else say("Everyone invests")
    )
    reminders = tuple(dict.fromkeys(t for each in shoppers for t in _shopping_limits(state, each)))
    if state.round == 1:
        reminders += (
            say("The box is the limit: 25 troops and 4 fleets each."),
            say("Play Speculative Bubble, Embargo or Revolution before the victim shops."),
        )
    return GuideStep(title, tuple(steps), reminders, ("investment", "headquarters", "supplies"))


def _shopping_limits(state: State, power: Power) -> Iterator[Text]:
    name = power.label
    if state.copies(Card.EMBARGO, power):
        if state.options.embargo_unit == "items":
            yield say(
                "Embargo: {power} may buy 5 items at most, and each troop is one.", power=name
            )
        else:
            yield say("Embargo: {power} may buy 5 kinds of item at most.", power=name)
    if state.copies(Card.REVOLUTION, power):
        yield say("Revolution: {power} may put no troop or fortification on the board.", power=name)
    if state.status(power) <= Status.THREAT:
        yield say(
            "Invading {power} costs no aggression until its reputation is back on box 5.",
            power=name,
        )
    if state.final_round:
        yield say("Last round: aid still raises your score, but pieces left unused score nothing.")


def _reorganization(state: State, power: Power) -> GuideStep:
    steps = []
    if not state.final_round:  # where troops stand changes no score
        steps += [
            say("Move all your troops from transit back to your barracks."),
            say("Move up to 4 troops among your territories and your barracks, over any distance."),
        ]
    losses = [
        say(
            "{power} from box {before} to {after}",
            power=each.label,
            before=state.reputation(each),
            after=after,
        )
        for each in state.order
        if (after := aggression.reputation_after(state, each)) != state.reputation(each)
    ]
    if losses:
        steps.append(
            say(
                "When everyone is done, aggression is paid in reputation: {losses}.",
                losses=listed(losses),
            )
        )
    else:
        steps.append(say("Nobody loses any reputation this round."))
    if any(state.powers[each].aggression for each in state.order):
        steps.append(say("Then put every aggression marker back on 0."))
    reminder = say("A territory left without troops takes one of your 5 territory tokens.")
    if state.final_round:
        reminder = say("The game is scored as soon as this phase ends.")
    title = (
        say("Everyone reorganizes, in turn")
        if state.options.light  # one sheet serves them all
        else say("{seat} reorganizes", seat=state.seat(power).title)
    )
    return GuideStep(title, tuple(steps), (reminder,), ("reorganization", "aggression"))


def _the_end() -> GuideStep:
    steps = (
        say(
            "Each power scores the GDP of both its markers, plus 3 for each capital that it holds."
        ),
        say("Ties go to reputation, then territories, then capitals, then foreign territories."),
    )
    return GuideStep(Phase.OVER.label, steps, topics=("scoring", "tie_breaks"))
