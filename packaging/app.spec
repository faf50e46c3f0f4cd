# PyInstaller's recipe. Run it through build.py, which draws the icons first.
import re
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata

from companion.engine.translation import languages
from companion.exchange.documents import RECORD_SUFFIX

HERE = Path(SPECPATH)
ROOT = HERE.parent
BUILD = ROOT / "build"
NAME, TITLE = "defcon-companion", "DEFCON Companion"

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
    datas=data + copy_metadata(NAME) + collect_data_files("chardet"),
    # Development tools that libraries import if they can; and readline, which is under the GPL.
    excludes=[
        *("_pytest", "click", "greenlet", "hypothesis", "mypy", "pygments", "pytest", "rich"),
        *("readline", "setuptools", "sqlalchemy.testing", "tkinter"),
    ],
)

spoken = "|".join(["root", *languages()])
UNUSED = re.compile(
    rf"babel/locale-data/(?!({spoken})[._])"
    rf"|/translations/(?!qtbase_({spoken})\.qm).*\.qm$"
    r"|/plugins/(egldeviceintegrations|generic|networkinformation|tls)/"
    r"|/plugins/.*(eglfs|gtk3|linuxfb|minimalegl|qpdf|virtualkeyboard|vkkhr|vnc)"
    r"|opengl32sw\.dll$"  # nothing is drawn with OpenGL
    r"|(ucrtbase|api-ms-win-[\w-]+)\.dll$"  # part of Windows 10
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


def for_windows():
    """The icon, and the name that the firewall's question and "Open with" show."""
    from PyInstaller.utils.win32 import versioninfo as info

    words = {"FileDescription": TITLE, "ProductName": TITLE, "ProductVersion": version(NAME)}
    table = info.StringTable("040904B0", [info.StringStruct(*each) for each in words.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])])
    about = info.VSVersionInfo(info.FixedFileInfo(), [info.StringFileInfo([table]), language])
    return {"icon": str(BUILD / "icon.ico"), "version": about}


def program(name, console):
    extras = for_windows() if sys.platform == "win32" else {}
    return EXE(code, found.scripts, exclude_binaries=True, name=name, console=console, **extras)


programs = [program(NAME, console=sys.platform != "darwin")]
if sys.platform == "win32":  # where a program has a console or a window, but not both
    programs.append(program(TITLE, console=False))
folder = COLLECT(*programs, binaries, datas, name=NAME)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{TITLE}.app",
        icon=str(BUILD / "icon.icns"),
        bundle_identifier=NAME,
        version=version(NAME),
        info_plist={
            # Without these, macOS tells the app that its user reads English.
            "CFBundleDevelopmentRegion": "en",
            "CFBundleLocalizations": list(languages()),
            "LSMinimumSystemVersion": "14.0",  # that of the pinned Qt
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Game record",
                    "CFBundleTypeRole": "Viewer",
                    "LSHandlerRank": rank,
                    "LSItemContentTypes": [kind],
                }
                for kind, rank in ((f"{NAME}.record", "Owner"), ("public.json", "Alternate"))
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": f"{NAME}.record",
                    "UTTypeConformsTo": ["public.json"],
                    "UTTypeTagSpecification": {"public.filename-extension": [RECORD_SUFFIX[1:]]},
                }
            ],
        },
    )
