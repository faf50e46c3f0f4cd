import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.packaging.tools import ROOT

PINS = (ROOT / "constraints.txt").read_text("utf-8")
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
GROUPS = [PROJECT["project"]["dependencies"], *PROJECT["dependency-groups"].values()]


def applying(lines, system, release):
    here = {"sys_platform": system, "platform_release": release}
    listed = [Requirement(line) for line in lines if not line.startswith("#")]
    return [each for each in listed if not each.marker or each.marker.evaluate(here)]


@pytest.mark.parametrize(
    ("system", "release", "qt"),
    [
        ("linux", "6.1.0-22.1-amd64", "6."),
        ("win32", "11", "6."),
        ("darwin", "23.6.0", "6."),
        ("darwin", "22.6.0", "6.11."),  # macOS 13
        ("darwin", "21.6.0", "6.9."),  # macOS 12
    ],
)
def test_each_system_has_a_pin_that_fits_every_dependency(system, release, qt):
    pins = applying(PINS.splitlines(), system, release)
    pinned = {pin.name: str(pin.specifier).removeprefix("==") for pin in pins}
    assert len(pinned) == len(pins)
    for wanted in applying([line for group in GROUPS for line in group], system, release):
        version = pinned.get(canonicalize_name(wanted.name), "0")
        assert version in wanted.specifier, f"{wanted}: run the command atop constraints.txt"
    assert pinned["pyside6-essentials"].startswith(qt)


def test_the_pins_name_no_registry():
    assert "://" not in PINS
