# PyInstaller's recipe. Run it through build.py, which draws the icons first.
import re
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import copy_metadata

HERE = Path(SPECPATH)
ROOT = HERE.parent
BUILD = ROOT / "build"
NAME = "defcon-companion"

sys.path.insert(0, str(HERE))
import notices

# Games are imported by name, which PyInstaller cannot follow, so every module of ours is listed.
modules = [
    ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for package in ("companion", "ui", "resources")
    for file in (ROOT / package).rglob("*.py")
]
data = [
    (str(file), str(file.parent.relative_to(ROOT)))
    for file in (ROOT / "resources").rglob("*")
    if file.is_file() and file.suffix not in (".py", ".pyc")
]

found = Analysis(
    [str(HERE / "entry.py")],
    pathex=[str(ROOT)],
    hiddenimports=modules,
    datas=data + copy_metadata(NAME),
    # Development tools that libraries import if they can; and readline, which is under the GPL.
    excludes=[
        *("_pytest", "click", "greenlet", "hypothesis", "mypy", "pygments", "pytest", "rich"),
        *("readline", "setuptools", "sqlalchemy.testing", "tkinter"),
    ],
)

spoken = "|".join(["root", "en", *(po.stem for po in ROOT.glob("resources/translations/*.po"))])
UNUSED = re.compile(
    rf"babel/locale-data/(?!({spoken})[._])"
    rf"|/translations/(?!qtbase_({spoken})\.qm).*\.qm$"
    r"|/plugins/(egldeviceintegrations|generic|networkinformation|tls)/"
    r"|/plugins/.*(eglfs|gtk3|linuxfb|minimalegl|qpdf|virtualkeyboard|vkkhr|vnc)"
    r"|direct_url\.json$|uv_\w+\.json$"  # say where the checkout was
)


def used(entries):
    return [entry for entry in entries if not UNUSED.search(Path(entry[0]).as_posix())]


def still_linked(binaries):
    """Without the libraries that only the unused plugins needed, such as the whole of GTK."""
    if sys.platform != "linux":
        return binaries
    from PyInstaller.depend.bindepend import get_imports

    def library(entry):
        return Path(entry[0]).name.startswith("lib") and "/plugins/" not in entry[0]

    roots = [entry for entry in binaries if not library(entry) or "libpython" in entry[0]]
    needed = {Path(name).name for entry in roots for name, _ in get_imports(entry[1])}
    return [entry for entry in binaries if entry in roots or Path(entry[0]).name in needed]


binaries = still_linked(used(found.binaries))
kept = {Path(entry[0]).as_posix() for entry in binaries}
datas = [e for e in used(found.datas) if e[2] != "SYMLINK" or sys.platform != "linux" or e[1] in kept]

notices.write(BUILD / "licences", [entry[1] for entry in (*found.pure, *binaries)])
if sys.platform == "darwin":
    datas += Tree(str(BUILD / "licences"), prefix="licences")

code = PYZ(found.pure)


def program(name, console):
    icon = str(BUILD / "icon.ico") if sys.platform == "win32" else None
    return EXE(code, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon)


programs = [program(NAME, console=sys.platform != "darwin")]
if sys.platform == "win32":  # where a program has a console or a window, but not both
    programs.append(program("DEFCON Companion", console=False))
folder = COLLECT(*programs, binaries, datas, name=NAME)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="DEFCON Companion.app",
        icon=str(BUILD / "icon.icns"),
        bundle_identifier=NAME,
        version=version(NAME),
    )
