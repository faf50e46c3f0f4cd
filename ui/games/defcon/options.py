"""The table's options, for the setup form."""

from PySide6.QtWidgets import QWidget

from companion.engine.text import say
from companion.games.defcon.setup import OPTIONS, Options, TableOption
from ui.widgets.choices import Choice, Item
from ui.widgets.inputs import Toggle
from ui.widgets.labels import Paragraph
from ui.widgets.layout import column, holder


class OptionFields:
    """Most tables need only the `first`; the `others` mostly settle what the book leaves open."""

    def __init__(self, options: Options) -> None:
        self._fields: dict[str, Choice[object] | Toggle] = {}
        parts = {option.field: self._field(option, options) for option in OPTIONS}
        self.first = holder(column(parts.pop("quick_shop"), parts.pop("armageddon"), gap=6))
        forces = parts.pop("track_forces")
        ours = say("The rulebook leaves the rest open. The defaults are our reading of it.")
        self.others = holder(column(forces, Paragraph(ours, "accent"), *parts.values(), gap=12))

    @property
    def value(self) -> Options:
        return Options.model_validate(
            {
                name: field.isChecked() if isinstance(field, Toggle) else field.value
                for name, field in self._fields.items()
            }
        )

    def _field(self, option: TableOption, options: Options) -> QWidget:
        value, why = getattr(options, option.field), Paragraph(option.explanation, "small")
        if option.field == "track_forces":
            self._fields[option.field] = switch = Toggle(option.label, value)
            return holder(column(switch, why, gap=2))
        choice = Choice[object](option.label, [Item(*each) for each in option.choices], value)
        self._fields[option.field] = choice
        return holder(column(Paragraph(option.label, "strong"), choice, why, gap=4))
