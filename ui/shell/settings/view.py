"""The settings screen. Each choice takes effect at once."""

from __future__ import annotations

from typing import Any

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QWidget

from companion.engine.text import Text, percent, say, say_n, verbatim
from companion.engine.translation import ENGLISH, languages
from ui.shell.context import Context
from ui.shell.preferences import FOLLOW_THE_SYSTEM, TEXT_SIZES, TURN_SECONDS
from ui.widgets.choices import Choice, Item, items
from ui.widgets.inputs import Toggle
from ui.widgets.labels import Label, Paragraph
from ui.widgets.layout import STRETCH, centred, column, panel, scrolling


def settings_form(context: Context) -> QWidget:
    now = context.preferences

    def change(name: str, value: Any) -> None:
        now.set(name, value)
        context.go.rebuild(focus=name)

    def choice(name: str, title: Text, options: list[Item[Any]], chosen: object) -> QWidget:
        chips: Choice[Any] = Choice(title, options, chosen, lambda: change(name, chips.value))
        chips.setObjectName(name)
        return panel(Label(title, "strong"), chips, gap=6)

    def switch(name: str, title: Text) -> QWidget:
        toggle: Toggle = Toggle(title, now.is_on(name), lambda: change(name, toggle.isChecked()))
        toggle.setObjectName(name)
        return toggle

    spoken = [Item(FOLLOW_THE_SYSTEM, say("As the system")), *items(languages(), _language_name)]
    themes = [Item("dark", say("Dark")), Item("light", say("Light"))]
    sizes = items(sorted(TEXT_SIZES), lambda size: percent(size / 100))
    form = column(
        choice("language", say("Language"), spoken, now.chosen_language),
        choice("theme", say("Theme"), themes, now.theme),
        choice("text_size", say("Text size"), sizes, now.text_size),
        choice("turn_seconds", say("Turn timer"), items(TURN_SECONDS, _length), now.turn_seconds),
        panel(
            switch("guide", say("Show the guide")),
            switch("log", say("Show the log")),
            switch("motion", say("Let markers slide")),
            switch("awake", say("Keep the screen awake during play")),
        ),
        Paragraph(say("Games are saved in {file}", file=str(context.storage.path)), "small"),
        STRETCH,
    )
    return scrolling(centred(form, 640))


def _language_name(code: str) -> Text:
    # Qt calls plain English "American English".
    return verbatim("English" if code == ENGLISH else QLocale(code).nativeLanguageName().title())


def _length(seconds: int) -> Text:
    if seconds % 60:
        return say_n("{n} second", "{n} seconds", seconds)
    return say_n("{n} minute", "{n} minutes", seconds // 60) if seconds else say("No timer")
