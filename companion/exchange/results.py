"""A finished game as words to paste into a chat, and as a table for a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal

from companion.engine.results import Result
from companion.engine.story import Story
from companion.engine.text import Text, joined, listed, number, say, verbatim
from companion.engine.translation import Translator

Cell = Text | Decimal | int | None

# What a spreadsheet would take for the start of a formula.
_FORMULA = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


@dataclass(frozen=True, slots=True)
class Finish:
    """All that is shown and exported of one result."""

    game: str
    title: Text
    result: Result
    ended: datetime
    name: str = ""
    seconds: int = 0
    story: Story | None = None  # None without moves, as from the scorekeeper
    identity: str = ""
    place: str = ""
    notes: str = ""
    records: tuple[Text, ...] = ()  # that it broke

    @property
    def charted(self) -> Story | None:
        return self.story if self.story and self.story.checkpoints else None

    @property
    def headline(self) -> Text:
        winners = [seat.title for seat in self.result.winners]
        if not winners:
            return say("Nobody wins")
        if len(winners) == 1:
            return say("Victory for {seat}", seat=winners[0])
        return say("{seats} share first place", seats=listed(winners))

    @property
    def circumstances(self) -> Text:
        day = self.ended.astimezone()
        date = say("{year}-{month}-{day}", year=f"{day:%Y}", month=f"{day:%m}", day=f"{day:%d}")
        parts = (
            self.title,
            verbatim(self.name) if self.name else None,
            date,
            verbatim(self.place) if self.place else None,
            duration(self.seconds) if self.seconds else None,
            say("cut short") if self.result.cut_short else None,
        )
        return joined(part for part in parts if part)


def duration(seconds: int) -> Text:
    hours, minutes = divmod(max(1, round(seconds / 60)), 60)
    if not hours:
        return say("{minutes} min", minutes=minutes)
    return say("{hours} h {minutes} min", hours=hours, minutes=f"{minutes:02}")


def as_text(finish: Finish, translate: Translator) -> str:
    result, blank = finish.result, verbatim("")
    lines = [finish.circumstances, finish.headline, result.reason, blank]
    for placing in result.ranking:
        scored = say("{label}: {value}", label=placing.seat.title, value=placing.shown)
        lines.append(joined((placing.place, scored), ". "))
    if result.arithmetic or result.notes:
        lines += [blank, *result.arithmetic, *result.notes]
    if finish.story and finish.story.turning_points:
        lines += [blank, say("Turning points")]
        for point in finish.story.turning_points:
            lines.append(say("{label}: {value}", label=point.moment, value=point.headline))
    if finish.story and finish.story.highlights:
        lines += [blank, say("Highlights")]
        lines += (joined((point.headline, point.moment)) for point in finish.story.highlights)
    if finish.records:
        lines += [blank, say("Records"), *finish.records]
    if finish.notes:
        lines += [blank, verbatim(finish.notes)]
    return "\n".join(map(translate, lines)) + "\n"


def as_csv(finish: Finish, translate: Translator) -> bytes:
    story, rounds = finish.story, finish.story.checkpoints[1:] if finish.story else ()
    header: list[Cell] = [say("Rank"), say("Side"), say("Player"), say("Score"), say("Arithmetic")]
    if story and story.leaders:
        rounds = rounds[:-1]  # the last is the score itself
        header += map(story.name_of, rounds)
    elif story:
        header += (say("{label}: {value}", label=story.title, value=each.label) for each in rounds)
    rows = [header]
    for placing in finish.result.ranking:
        seat, sums = placing.seat, joined(placing.arithmetic)
        scores = (point.scores.get(seat.id) for point in rounds)
        rows.append([placing.place, seat.name, verbatim(seat.player), placing.score, sums, *scores])
    return csv_of(rows, translate)


def csv_of(rows: Iterable[Sequence[Cell]], translate: Translator) -> bytes:
    """As a spreadsheet in that language opens it: where 0,5 is a number, `;` separates."""
    mark = "," if "," in translate(number(0.5)) else "."

    def written(cell: Cell) -> str:
        if isinstance(cell, Text):
            words = translate(cell)
            return f"'{words}" if words.lstrip().startswith(_FORMULA) else words
        return "" if cell is None else f"{round(Decimal(cell), 2).normalize():f}".replace(".", mark)

    output = io.StringIO()
    writer = csv.writer(output, delimiter=";" if mark == "," else ",")
    writer.writerows(map(written, row) for row in rows)
    return output.getvalue().encode("utf-8-sig", errors="replace")
