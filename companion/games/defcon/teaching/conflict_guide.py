"""The guide during Conflict: a power's turn, a battle, and what an attack leaves to do."""

from collections.abc import Iterator

from companion.engine.teaching import GuideStep
from companion.engine.text import Text, joined, listed, say, say_n
from companion.games.defcon.components import (
    CAPITAL_DICE,
    CARD_DICE,
    FORT_DICE,
    HOME_TERRITORIES,
    ROUNDS,
    Card,
    Item,
    Nobody,
    Power,
    Status,
)
from companion.games.defcon.rules import aggression, attacks
from companion.games.defcon.state import Attack, Fight, Outcome, State


def conflict_guide(state: State, power: Power) -> GuideStep:
    """The last attack comes first: its pieces are still to be put away."""
    steps: list[Text] = []
    topics = ["conflict", "land_attack", "aggression"]
    if state.attack:
        steps += _aftermath(state, state.attack)
        if attacks.chainer(state):
            topics.append("chain")
    steps.append(
        say(
            "{power} takes one action (land attack, missile or naval attack), or passes for the "
            "rest of the phase.",
            power=power.label,
        )
    )
    # A table may well spend its first round arming.
    if state.round <= 2 and not state.attack:
        steps += _how_to_attack()
    steps += _arsenal(state, power)
    reminders = (*_price(state, power), *_position(state))
    if state.round <= 2:
        reminders += (
            say(
                "Conflict cards are free, in your turn and before you pass; only Speech to "
                "Parliament is played in defence. An instant needs no turn, but may name its "
                "phase."
            ),
        )
    title = say("{seat} acts or passes", seat=state.seat(power).title)
    return GuideStep(title, tuple(steps), reminders, tuple(topics))


def battle_guide(attack: Attack, fight: Fight) -> GuideStep:
    title = say(
        "{attacker} against {defender}", attacker=attack.power.label, defender=attack.defender.label
    )
    unit = Item.FLEET if attack.at_sea else Item.TROOP
    attackers = _dice(
        attack.power.label, fight.attack_dice, unit.counted(fight.attackers), fight.air_raids
    )
    works = [say("{n} for the fortification", n=FORT_DICE)] if fight.fort else []
    works += [say("{n} for the capital", n=CAPITAL_DICE)] if fight.capital else []
    garrison = joined([unit.counted(fight.defenders), *works], " + ")
    defenders = _dice(attack.defender.label, fight.defence_dice, garrison, fight.speeches)
    if not fight.defenders:
        single = say(
            "The territory is empty, so this is the only roll: any attacker who survives takes it."
        )
        return GuideStep(title, (defenders, single), topics=("empty_territory", "battle"))
    steps = [
        attackers,
        defenders,
        say("Each hit removes one enemy piece. Both sides take their losses together."),
    ]
    reminders = []
    if fight.exchanges and attack.at_sea:
        reminders.append(
            say(
                "The attacker may retreat instead, to a neighbouring sea that is empty or its "
                "own. Those fleets are done for the round."
            )
        )
    elif fight.exchanges:
        reminders.append(
            say(
                "The attacker may retreat instead: its troops go to transit and are done for the "
                "round."
            )
        )
    if not attack.at_sea:
        reminders.append(say("If both sides are wiped out, the defender keeps the territory."))
    topics = ("naval_attack", "dice") if attack.at_sea else ("battle", "retreat", "dice")
    return GuideStep(title, tuple(steps), tuple(reminders), topics)


def _dice(side: Text, count: int, sources: Text, cards: int) -> Text:
    if cards:
        sources = joined((sources, say("{n} from cards", n=CARD_DICE * cards)), " + ")
    return say_n(
        "{side} rolls {n} die ({sources}).",
        "{side} rolls {n} dice ({sources}).",
        count,
        side=side,
        sources=sources,
    )


def _how_to_attack() -> Iterator[Text]:
    yield say(
        "By land: send troops from your barracks into a territory that touches your land, or lies "
        "across a sea of yours."
    )
    yield say(
        "Each side rolls a die for each troop; the defender adds 3 for a fortification and 2 for "
        "a capital. Each hit kills one. Roll again, or retreat to transit. Empty land with "
        "neither falls without dice."
    )
    yield say(
        "By sea: sail fleets into a neighbouring enemy sea and fight the same way, a die for each "
        "fleet."
    )


def _aftermath(state: State, attack: Attack) -> Iterator[Text]:
    power, defender = attack.power.label, attack.defender.label
    if attack.at_sea:
        yield _at_sea(attack.outcome)
    elif attack.outcome is Outcome.TAKEN:
        if attacks.fresh_conquest(state):
            yield say(
                "{power} leaves at least one troop on the conquered land and removes any "
                "fortification; a capital stays there.",
                power=power,
            )
        if attacks.chainer(state):
            yield say(
                "Its other survivors go to transit, or at once attack a territory next to that one."
            )
    elif Card.DUNKIRK in attack.cards:
        yield say("Every troop of that attack goes to transit, the fallen too.")
    elif attack.outcome is Outcome.RETREATED:
        yield say("{power} puts its survivors in transit.", power=power)
    elif attack.outcome is Outcome.HELD:
        yield say(
            "The dead go back to their reserves, and troops that retreated go to transit. If "
            "nobody is left, {power} keeps the land with a territory token.",
            power=defender,
        )
    if attack.outcome is Outcome.BOTH_DESTROYED and not attack.at_sea:
        yield say(
            "{power} keeps the emptied territory: mark it with a territory token.", power=defender
        )


def _at_sea(outcome: Outcome | None) -> Text:
    if outcome is Outcome.BOTH_DESTROYED:
        return say("Every fleet is sunk: the sea zone is empty.")
    if outcome is Outcome.RETREATED:
        return say("The fleets withdraw, and cannot attack again in this round.")
    if outcome is None:
        return say(
            "Sunk fleets go back to their reserves. Fleets that retreated leave the zone and are"
            " done for the round; the others stay."
        )
    return say("Sunk fleets go back to their reserves; the winners stay in the zone.")


def _arsenal(state: State, power: Power) -> Iterator[Text]:
    """Each weapon is explained while its owner holds one."""
    own = state.powers[power]
    if own.conventional_missiles:
        yield say(
            "A conventional missile kills up to 3 troops anywhere (aggression 2), or destroys a "
            "fortification or a fleet (no aggression)."
        )
    if own.nuclear_missiles:
        yield say(
            "A nuclear missile clears any territory for good (aggression 3): put a radiation "
            "token on it. Its holder’s own capital moves away; a captured one becomes a trophy."
        )
    if own.sabotage_tokens and state.options.sabotage_uses_turn:
        yield say(
            "Sabotage is your action: an opponent loses 1 box of reputation, once a round each."
        )
    elif own.sabotage_tokens:
        yield say(
            "Sabotage is free in your turn: an opponent loses 1 box of reputation, once a round "
            "each."
        )


def _price(state: State, power: Power) -> Iterator[Text]:
    """What attacking would cost this power in reputation."""
    if aggression.armageddon(state):
        yield say(
            "ARMAGEDDON: what you do in this round does not change what you pay in reputation."
        )
        return
    if level := state.powers[power].aggression:
        yield say(
            "{power} is on aggression {level}. Only the round’s worst act counts, so anything up "
            "to that is now free.",
            power=power.label,
            level=level,
        )
    else:
        yield say(
            "A land attack, won or lost, puts you on aggression 1: one box of reputation at the "
            "end of the round."
        )
        if state.held(power, power) + state.held(Nobody.IRRADIATED, power) < HOME_TERRITORIES:
            yield say("Invading a territory of your own colour costs no aggression.")
        if outcasts := [p.label for p in state.rivals(power) if state.status(p) <= Status.THREAT]:
            yield say(
                "Invading {powers} costs no aggression: the reputation is too low.",
                powers=listed(outcasts),
            )
    armed = state.powers[power].conventional_missiles or state.powers[power].nuclear_missiles
    if armed and (
        rogues := [p.label for p in state.rivals(power) if state.status(p) is Status.ROGUE]
    ):
        yield say(
            "Missiles at a Rogue State cost 1 aggression less: {powers}.", powers=listed(rogues)
        )


def _position(state: State) -> Iterator[Text]:
    if state.held(Nobody.IRRADIATED):
        yield say("Irradiated land cannot be held, but troops may cross it to attack.")
    if state.last_round and state.round < ROUNDS:
        yield say("A power has lost its last territory: the game ends with this round.")
