import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("README*.md"), *(ROOT / "docs").glob("*.md")])


def links(page):
    found = re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text("utf-8"))
    return [
        (page.parent / file if file else page, anchor)
        for file, _, anchor in (link.partition("#") for link in found)
    ]


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    broken = [
        (target, anchor)
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


def test_the_readme_lists_every_page_of_the_manual():
    assert set((ROOT / "docs").glob("*.md")) <= {target for target, _ in links(ROOT / "README.md")}
