"""One move's bookkeeping: the changing table, what changed, and what the rules say against it."""

from collections.abc import Iterable
from dataclasses import replace
from decimal import Decimal
from typing import Any

from companion.engine.consequences import Changed
from companion.engine.errors import Impossible
from companion.engine.text import Text, Value, say, say_in
from companion.engine.worksheet import CheckedWorksheet
from companion.games.one_more_barrel import components
from companion.games.one_more_barrel.components import BORDER, MOST_PACIFISM, Colour, Stage
from companion.games.one_more_barrel.state import State

PLAYER_TRACKS = {
    "oil": say("barrels in reserve"),
    "media": say("media"),
    "pacifism": say("pacifism"),
    "influence": say_in("One More Barrel", "influence"),
    "contracts": say("contracts space"),
    "border_troops": say("troops on the border"),
    "border_logistics": say("logistics on the border"),
    "rebel_strength": say("rebel strength"),
}
REGION_TRACKS = {
    "local_army": say("local army"),
    "logistics": say("logistics"),
    "oil": say("barrels"),
}


class Ledger(CheckedWorksheet[State]):
    def set_player(self, colour: Colour, **changes: Any) -> None:
        player = replace(self.state.player(colour), **changes)
        self.set(players={**self.state.players, colour: player})

    def set_region(self, region: str, /, **changes: Any) -> None:
        changed = replace(self.state.region(region), **changes)
        self.set(regions={**self.state.regions, region: changed})

    def enter(self, stage: Stage) -> None:
        self.set(stage=stage, done=frozenset())

    def finish(self, *colours: Colour) -> None:
        """These players are done with the present stage."""
        self.set(done=self.state.done.union(colours))

    def close_action(self) -> None:
        """The latest action is over, with its moves and its chance to sell or to be supported."""
        self.set(last_actor=None, moves_left=0, attacked=frozenset(), supported=frozenset())

    def expect(self, stage: Stage) -> bool:
        if self.state.stage is not stage:
            self.object("wrong_stage", "turn", say("That belongs to another part of the turn."))
        return self.state.stage is stage

    def changed(
        self, subject: Text, track: Text, before: Value, after: Value, cause: Text | None = None
    ) -> None:
        if before != after:
            self.consequences.append(Changed(subject, track, before, after, cause, on_board=True))

    # Money: what changes hands is seen by all, and what is left only by its owner.

    def set_money(self, colour: Colour, money: Decimal) -> None:
        before, name = self.state.player(colour).money, self.state.name(colour)
        if money == before:
            return
        self.set_player(colour, money=money)
        if self.state.players[colour].cash_counted:
            amounts = components.dollars(before), components.dollars(money)
            self.consequences.append(Changed(name, say("money"), *amounts, private_to=colour))

    def earn(self, colour: Colour, amount: Decimal | int) -> None:
        name, sum_ = self.state.name(colour), components.dollars(amount)
        self.note(say("{player} takes {amount}", player=name, amount=sum_), on_board=True)
        self.set_money(colour, self.state.player(colour).money + amount)

    def pay(self, colour: Colour, amount: Decimal | int, cause: Text) -> None:
        if not amount:
            return
        money = self.state.player(colour).money
        if not self.state.players[colour].can_pay(amount):
            short = say("{player} cannot afford this.", player=self.state.name(colour))
            self.object("cannot_afford", "money", short)
        self.tell_payment(colour, amount, cause)
        self.set_money(colour, money - amount)

    def tell_payment(self, colour: Colour, amount: Decimal | int, cause: Text) -> None:
        name, sum_ = self.state.name(colour), components.dollars(amount)
        paid = say("{player} pays {amount} ({cause})", player=name, amount=sum_, cause=cause)
        self.note(paid, on_board=True)

    def forfeit_cash(self, colour: Colour) -> None:
        name = self.state.name(colour)
        self.note(say("{player} pays what cash there is", player=name), on_board=True)
        self.set_money(colour, min(Decimal(0), self.state.player(colour).money))

    # Markers and pieces

    def shift(self, colour: Colour, track: str, by: int, cause: Text | None = None) -> None:
        """Adds to one of the PLAYER_TRACKS."""
        before: int = getattr(self.state.player(colour), track)
        after = max(0, min(MOST_PACIFISM, before + by)) if track == "pacifism" else before + by
        self._count(self.state.name(colour), PLAYER_TRACKS[track], before, after, cause)
        self.set_player(colour, **{track: after})

    def stock(self, region: str, track: str, by: int, cause: Text | None = None) -> None:
        """Adds to one of the REGION_TRACKS."""
        before: int = getattr(self.state.region(region), track) or 0
        self._count(components.place(region), REGION_TRACKS[track], before, before + by, cause)
        self.set_region(region, **{track: before + by})

    def supply(self, colour: Colour, place: str, by: int) -> None:
        """Adds logistics, which are somebody's own only on the border."""
        if by and place == BORDER:
            self.shift(colour, "border_logistics", by)
        elif by:
            self.stock(place, "logistics", by)

    def station(self, colour: Colour, place: str, by: int) -> None:
        """Adds troops."""
        if not by:
            return
        if place == BORDER:
            self.shift(colour, "border_troops", by)
            return
        self.state.must_include(colour)
        troops = dict(self.state.region(place).troops)
        before = troops.get(colour, 0)
        track = say("troops of {player}", player=self.state.name(colour))
        self._count(components.place(place), track, before, before + by, None)
        troops[colour] = before + by
        self.set_region(place, troops=tuple(pair for pair in troops.items() if pair[1]))

    def pull_out(self, colour: Colour, place: str, count: int) -> None:
        """When the last troops leave a conflict, the local army destroys the logistics."""
        contested = place != BORDER and self.state.region(place).in_conflict
        self.station(colour, place, -count)
        if contested and not (region := self.state.region(place)).troops:
            # Translators: Why logistics are lost, in brackets after the change.
            self.stock(place, "logistics", -region.logistics, say("abandoned"))

    def hand_over(self, region: str, colour: Colour) -> None:
        self.state.must_include(colour)
        self.set_region(region, holder=colour)
        held = say("{player} now holds {region}", player=self.state.name(colour), region=region)
        self.note(held, on_board=True)

    def give_up_oil(self, colour: Colour, count: int) -> None:
        """From the reserve first, then from the fullest regions."""
        spare = count - self.state.player(colour).oil
        for region in sorted(self.state.held_by(colour), key=lambda r: r.storage - r.oil):
            if (taken := min(spare, region.oil)) > 0:
                self.stock(region.name, "oil", -taken)
                spare, count = spare - taken, count - taken
        self.shift(colour, "oil", -count)

    def learn_neighbours(
        self, region: str, named: Iterable[str], not_next: Iterable[str] = ()
    ) -> None:
        """Those `named` are next to `region`, even if they are among `not_next`."""
        kept = self.state.neighbours - {frozenset((region, other)) for other in not_next}
        self.set(neighbours=kept | {frozenset((region, n)) for n in named if n != region})

    def _count(
        self, subject: Text, track: Text, before: int, after: int, cause: Text | None
    ) -> None:
        if after < 0:
            raise Impossible(
                # Translators: Such as “There are not enough. Ada: troops on the border 2.”
                say(
                    "There are not enough. {subject}: {track} {count}.",
                    subject=subject,
                    track=track,
                    count=before,
                )
            )
        self.changed(subject, track, before, after, cause)
