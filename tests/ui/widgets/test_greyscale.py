from itertools import combinations

from companion.games.defcon.components import Power
from ui.widgets.markers import seat_icon


def silhouette(seat):
    image = seat_icon(seat).pixmap(16, 16).toImage().scaled(16, 16)
    return {(x, y) for x in range(16) for y in range(16) if image.pixelColor(x, y).alpha() > 127}


def test_the_smallest_markers_of_two_powers_differ_without_any_colour(qapp):
    for one, other in combinations([silhouette(power.seat()) for power in Power], 2):
        assert len(one ^ other) >= len(one | other) / 10
