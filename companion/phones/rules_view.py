"""The guide and the reference, which every guest may read at any moment."""

from collections.abc import Iterable
from dataclasses import asdict

from companion.engine.game import AnyGame
from companion.engine.reference import Topic, contents
from companion.engine.search import related, search
from companion.phones.drawing import Drawing, Json
from companion.phones.messages import Showing

MOST_FOUND = 20


def rules_view(game: AnyGame, state: object, showing: Showing, draw: Drawing) -> Json:
    """One topic, or what a search finds, or the guide's step and the contents."""
    language = draw.tr.language
    topics = {topic.id: topic for topic in game.reference(language)}
    if topic := topics.get(showing.topic or ""):
        return {"article": _article(game, topic, draw)}
    if showing.query.strip():
        found = search(game, language, showing.query)[:MOST_FOUND]
        return {"found": [{"id": t.id, "title": t.title, "summary": t.summary} for t in found]}
    guide, chapters = game.guide(state), contents(topics.values()).items()
    return {
        "guide": {
            "title": draw.tr(guide.title),
            "steps": draw.lines(guide.steps),
            "reminders": draw.lines(guide.reminders),
            "topics": _links(topics[id] for id in guide.topics),
        },
        "chapters": [{"title": title, "topics": _links(own)} for title, own in chapters],
    }


def _article(game: AnyGame, topic: Topic, draw: Drawing) -> Json:
    return {
        "chapter": topic.chapter,
        "title": topic.title,
        "sections": [
            {"caption": draw.tr(section.caption), "blocks": list(map(asdict, section.blocks))}
            for section in topic.sections
        ],
        "related": _links(related(game, draw.tr.language, topic)),
    }


def _links(topics: Iterable[Topic]) -> list[Json]:
    return [{"id": topic.id, "title": topic.title} for topic in topics]
