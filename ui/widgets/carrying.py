"""Carries what was typed and chosen over to a screen that has been built again."""

from typing import Self

from PySide6.QtWidgets import QAbstractButton, QComboBox, QLineEdit, QListWidget, QSpinBox, QWidget

from ui.widgets.choices import Choice
from ui.widgets.inputs import Field, Toggle
from ui.widgets.tabbing import in_reading_order


class Carried(QWidget):
    """An input of a game's own making, which knows how to take over from its old self."""

    def take_over(self, old: Self) -> None:
        raise NotImplementedError


def carry_inputs(old: QWidget, new: QWidget) -> None:
    """Answers again from top to bottom, as an answer may bring up the next question."""
    twins = _inputs(new)
    for index, source in enumerate(_inputs(old)):
        if index >= len(twins) or type(twins[index]) is not type(source):
            return
        if _answer(source, twins[index]):
            twins = _inputs(new)


def carry_keyboard(focused: QWidget | None, old: QWidget, new: QWidget) -> None:
    """Typing goes on in the input of the same name."""
    if focused is None or not (name := focused.accessibleName()):
        return
    sources, twins = ([w for w in _inputs(s) if w.accessibleName() == name] for s in (old, new))
    for source, twin in zip(reversed(sources), reversed(twins), strict=False):
        if source is focused and twin.isVisible():
            twin.setFocus()


def _inputs(screen: QWidget) -> list[QWidget]:
    kinds = Carried, Choice, Toggle, Field, QSpinBox, QComboBox, QListWidget
    return [w for w in in_reading_order(screen, hidden=True) if isinstance(w, kinds)]


def _answer(source: QWidget, twin: QWidget) -> bool:
    """True if anything had to change."""
    match source, twin:
        case Carried(), Carried():
            twin.take_over(source)
        case Choice(), Choice() if source.value != twin.value:
            twin.set(source.value)
            twin.changed.emit()
        case QAbstractButton(), QAbstractButton() if source.isChecked() != twin.isChecked():
            twin.toggle()
        case QLineEdit(), QLineEdit() if source.text() != twin.text():
            twin.setText(source.text())
        case QSpinBox(), QSpinBox() if source.value() != twin.value():
            twin.setValue(source.value())
        case QComboBox(), QComboBox() if source.currentIndex() != twin.currentIndex():
            twin.setCurrentIndex(source.currentIndex())
        case QListWidget(), QListWidget() if twin.count() > source.currentRow() >= 0:
            twin.setCurrentRow(source.currentRow())
        case _:
            return False
    return True
