"""The page itself: a fixed list of files, and the few words that it needs while offline."""

import html
import json
import re
from string import Template

import resources
from companion.engine.game import AnyGame
from companion.engine.pictures import themed_svg
from companion.engine.text import say, say_in
from companion.engine.translation import translator

FOLDER = resources.ROOT / "phone"
FILES = {
    **{path.name: (path, "text/css") for path in FOLDER.glob("*.css")},
    "icon.svg": (resources.ROOT / "icons" / "app.svg", "image/svg+xml"),
    **{path.name: (path, "text/javascript") for path in FOLDER.glob("*.js")},
}

WORDS = {
    "title": say("DEFCON Companion"),
    "connecting": say("Connecting…"),
    "behind": say("Reconnecting… What you see may be out of date."),
    "spectator": say("Spectator"),
    "play": say_in("phone tab", "Play"),
    "table": say("Table"),
    "board": say_in("phone tab", "Board"),
    "rules": say_in("phone tab", "Rules"),
    "log": say("Log"),
    "empty": say("No moves yet"),
    "hit": say("Hit"),
    "miss": say("Miss"),
    "less": say("Less: {name}", name="{name}"),
    "more": say("More: {name}", name="{name}"),
    "close": say("Close"),
    "back": say("Back"),
    "others": say("More…"),
    "search": say("Search"),
    "nothing": say("Nothing matches."),
    "remove": say("Remove: {name}", name="{name}"),
    "guess": say("Our guess: {value}", value="{name}"),
    "needed": say("Still to answer: {name}", name="{name}"),
    "alone": say("Go on without waiting for the others"),
    "sound": say("Sound on my turn"),
    "sending": say("Your move will be sent as soon as the laptop answers."),
    "agree": say("Agree"),
    "refuse": say("Refuse"),
    "withdraw": say("Withdraw the request"),
    "cancel": say("Cancel"),
    "too_long": say("That message was too long for the laptop."),
}


def colours() -> dict[str, dict[str, str]]:
    """Each theme's, as the style sheet gives them."""
    dark, light = (FOLDER / "style.css").read_text("utf-8").split("@media")
    sheets = {"dark": dark, "light": light}
    return {name: dict(re.findall(r"--(\w+): (#\w+)", sheet)) for name, sheet in sheets.items()}


def picture(game: AnyGame, language: str, theme: str, name: str) -> str:
    """Raises KeyError for any but the game's own."""
    return themed_svg(game, name, colours()[theme], language)


def index(language: str) -> str:
    tr = translator(language)
    words = json.dumps({name: tr(text) for name, text in WORDS.items()})
    values = {"language": language, "title": tr(WORDS["title"]), "words": words}
    page = Template((FOLDER / "index.html").read_text("utf-8"))
    return page.substitute({name: html.escape(value) for name, value in values.items()})
