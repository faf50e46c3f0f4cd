from PySide6.QtCore import QSize

from ui.widgets.pictures import Kept, painting


def test_a_picture_is_drawn_again_only_for_new_contents_a_new_size_or_a_sharper_screen(qapp):
    kept, drawn = Kept(), []
    asked = [("a", 9, 1), ("a", 9, 1), ("b", 9, 1), ("b", 8, 1), ("b", 8, 2), ("b", 8, 2)]
    for turn, (shown, side, density) in enumerate(asked):
        with painting(QSize(9, 9), density) as (_, painter):
            kept.paint(painter, QSize(side, side), shown, lambda _, turn=turn: drawn.append(turn))
    assert drawn == [0, 2, 3, 4]
