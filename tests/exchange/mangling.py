"""Hypothesis strategies that spoil a good file a little."""

import copy

from hypothesis import strategies as st

SYNTAX = [bytes([byte]) for byte in b'",;\t\n\r{}[]:-.0\\\0\xff'] + [b"9" * 30, b"\\ud800"]

ODD = st.sampled_from(
    [None, True, -1, 0, 1.5, 10**30, float("nan"), "", "{x}", "\ud800", "x" * 2000, [], {}, [[]]]
)


@st.composite
def mangled_bytes(draw, good):
    content = bytearray(good)
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(content)))
        junk = draw(st.sampled_from(SYNTAX) | st.binary(max_size=3))
        content[start : start + draw(st.integers(0, 6))] = junk
    return bytes(content)


@st.composite
def mangled_data(draw, good):
    """Valid JSON with one value removed, renamed, made odd, or swapped for one from elsewhere."""
    data = copy.deepcopy(good)
    places = list(_places(data))
    holder, key = draw(st.sampled_from(places))
    match draw(st.integers(0, 4)):
        case 0:
            del holder[key]
        case 1 if isinstance(holder, dict):
            holder[draw(st.sampled_from(["", "{x}", "\ud800", "move"]))] = holder.pop(key)
        case 2:
            other, its_key = draw(st.sampled_from(places))
            holder[key] = copy.deepcopy(other[its_key])
        case _:
            holder[key] = copy.deepcopy(draw(ODD))
    return data


def _places(data):
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from _places(data[key])
