"""A player who knows no rule, and has only the forms to go by."""

from companion.engine.deciding import Filled

LONGEST_FORM = 60  # answers


def legal_ids(question):
    return [option.id for option in question.options if option.legal]


def with_option(question, id):
    chosen = [option.id for option in question.chosen]
    return id if question.kind == "pick" else [*chosen, id]


def random_answer(question, rng):
    """None if no legal answer is on offer."""
    if question.kind in ("pick", "several", "sequence"):
        ids = legal_ids(question)
        full = question.kind == "sequence" and len(question.chosen) >= question.most
        return with_option(question, rng.choice(ids)) if ids and not full else None
    if question.kind == "switch":
        return not question.answer
    if question.kind == "words":
        name, figures = f"Zoé <b>{rng.randint(1, 9)}", " ".join(map(str, range(1, 20)))
        return rng.choice((name, figures))[: question.most]  # a track is typed as words too
    if question.least < 0 < question.most:  # a change, such as a price's: small, and either way
        return rng.randint(max(question.least, -3), min(question.most, 3))
    most = question.most if question.allowed is None else question.allowed
    return rng.randint(question.least, max(question.least, min(most, question.least + 6)))


def legal_buttons(filled):
    buttons = filled.form.buttons
    return [b for b in buttons if b.roll or (b.moves and not filled.against(b.moves))]


def completed(filled: Filled, rng, kept=()):
    """Answers at random until the rules accept a button. Answers named in `kept` stay."""
    for _ in range(LONGEST_FORM):
        questions = filled.form.questions
        waiting = [question for question in questions if question.waiting]
        if legal_buttons(filled) and not waiting:
            return filled
        free = [q for q in questions if q.id not in kept or q.kind == "sequence"]
        row = [q for q in free if q.kind == "fact" and q.least < 0]
        if row and not waiting and rng.random() < 0.5:  # a printed row rises or falls
            figures = sorted((random_answer(q, rng) for q in row), reverse=rng.random() < 0.5)
            filled = filled.answering({q.id: n for q, n in zip(row, figures, strict=True)})
            continue
        sequences = [q for q in free if q.kind == "sequence" and legal_ids(q)]
        question = (waiting or sequences or [rng.choice(free) if free else None])[0]
        if question is None or (answer := random_answer(question, rng)) is None:
            return None
        filled = filled.answering({question.id: answer})
    return None
