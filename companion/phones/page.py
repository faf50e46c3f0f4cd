"""The page itself: a fixed list of files, and the few words that it needs while offline."""

import html
import json
from string import Template

import resources
from companion.engine.text import say, say_in
from companion.engine.translation import translator

FOLDER = resources.ROOT / "phone"
FILES = {
    "style.css": (FOLDER / "style.css", "text/css"),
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
    "guide": say("Guide"),
    "log": say("Log"),
    "empty": say("No moves yet"),
    "hit": say("Hit"),
    "miss": say("Miss"),
    "ready": say("Ready"),
    "less": say("Less: {name}", name="{name}"),
    "more": say("More: {name}", name="{name}"),
    "close": say("Close"),
    "too_long": say("That message was too long for the laptop."),
}


def index(language: str) -> str:
    tr = translator(language)
    words = json.dumps({name: tr(text) for name, text in WORDS.items()})
    values = {"language": language, "title": tr(WORDS["title"]), "words": words}
    page = Template((FOLDER / "index.html").read_text("utf-8"))
    return page.substitute({name: html.escape(value) for name, value in values.items()})
