"""Which answers a form still needs, in what order, and about how many inputs they take."""

from dataclasses import dataclass, replace

from companion.engine.decisions import When
from companion.engine.recalling import Way
from ui.widgets.forms.panel import MORE

SEARCH = 3  # open the search, type, Enter
LONGEST_PLAN = 200


@dataclass
class Plan:
    way: Way
    opens: bool  # its decision must be chosen first
    steps: list  # a question's id and its next answer: one more pick, or the whole value
    cost: int


def plan(way, table, devices):
    """None if an input on the way would play something else by itself."""
    decision, entering = way.filled.decision, table.entering
    opened = entering.opened(table.decisions)
    opens = opened is None or opened.address != decision.address
    filled = replace(way.filled, answers=entering.answers(decision))
    if opens and _strays(filled, way):
        return None
    cost = opens * (SEARCH if is_searched(decision, devices) else 1)
    wanted = {question.id: question.answer for question in way.filled.form.questions}
    steps, pressed = [], opens and filled.automatic is not None
    while not pressed and not _gives(filled, way):
        for question in filled.form.questions:
            if question.id in wanted and question.answer != wanted[question.id]:
                answer = _next_answer(question, wanted[question.id])
                after = filled.answering({question.id: answer})
                if not is_clicked(question) or not _strays(after, way):
                    break
        else:
            # What no question asks, such as the faces that the app once rolled, is not entered.
            if any(q.answer != wanted.get(q.id, q.answer) for q in filled.form.questions):
                return None
            break
        if question.kind == "several" and not set(answer) <= {o.id for o in question.options}:
            return None  # only an amendment brings that option with it
        assert len(steps) < LONGEST_PLAN, f"{decision.address} does not take {steps[-1]}"
        steps.append((question.id, answer))
        cost += _cost(question, answer)
        filled, pressed = after, is_clicked(question) and after.automatic is not None
    return Plan(way, opens, steps, cost + (not pressed))


def is_searched(decision, devices):
    return decision.on not in devices and (decision.on == MORE or decision.when is When.OUT_OF_TURN)


def is_clicked(question):
    return question.kind not in ("amount", "words", "fact") or question.look == "chips"


def _gives(filled, way):
    button = filled.button(way.button.id)
    return button is not None and button.moves == way.button.moves


def _strays(filled, way):
    return filled.automatic is not None and filled.automatic.moves != way.button.moves


def _next_answer(question, wanted):
    if question.kind not in ("several", "sequence"):
        return "" if wanted is None else wanted
    have, wanted = list(question.answer or ()), list(wanted or ())
    if have == wanted[: len(have)]:
        return wanted[: len(have) + 1]
    spare = next((id for id in reversed(have) if id not in wanted), have[-1])
    del have[len(have) - 1 - have[::-1].index(spare)]
    return have


def _cost(question, answer):
    if is_clicked(question) or question.waiting:
        return 1
    stepped = question.kind == "amount" and not question.typed
    return 1 if stepped and abs(answer - question.answer) == 1 else 2
