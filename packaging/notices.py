"""Gathers the licence of everything that the bundle carries."""

import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from importlib.metadata import distributions, version
from pathlib import Path

HERE = Path(__file__).resolve().parent
_LICENCE = re.compile(r"licen[cs]e|copying|notice|\.spdx$", re.IGNORECASE)
# Python's own, and those whose licences are in licences/with-python.
_COVERED = re.compile(
    r"(lib)?(python|bz2|crypto|ssl|expat|ffi|lzma|mpdec|sqlite|z\.|zlib|zstd|vcruntime|msvcp)", re.I
)


def write(folder: Path, bundled: Sequence[str]) -> None:
    """`bundled` has the source path of every module and library in the bundle."""
    if unknown := _without_a_licence(bundled):
        sys.exit(f"Add the licence of each of these to licences/with-python: {unknown}")
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(HERE / "licences", folder)
    shutil.copy(HERE.parent / "LICENSE", folder / "defcon-companion.txt")
    shutil.copy(HERE.parent / "resources" / "fonts" / "OFL.txt", folder / "Inter.txt")
    parts = sorted([_python(), *_packages(bundled), *_system_libraries(bundled)])
    for name, files in parts:
        (folder / name).mkdir()
        for number, file in enumerate(files):
            taken = (folder / name / file.name).exists()
            shutil.copy(file, folder / name / (f"{number}-{file.name}" if taken else file.name))
    notice = folder / "README.txt"
    words = notice.read_text("utf-8").format(
        qt=version("PySide6-Essentials"), parts="\n".join(f"  {name}" for name, _ in parts)
    )
    notice.write_text(words, "utf-8")


def _without_a_licence(bundled: Sequence[str]) -> list[str]:
    """Among the libraries that came with this Python, which belong to no package."""
    homes = [Path(sys.base_prefix, place) for place in ("", "DLLs", "Library/bin", "lib")]
    libraries = [Path(s) for s in bundled if re.search(r"\.(dll|dylib|so[.\d]*)$", s, re.I)]
    return [
        file.name for file in libraries if file.parent in homes and not _COVERED.match(file.name)
    ]


def _python() -> tuple[str, list[Path]]:
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    files = [file for place in places for file in place.glob("LICENSE*")]
    return f"Python-{platform.python_version()}", files


def _packages(bundled: Sequence[str]) -> Iterator[tuple[str, list[Path]]]:
    sources = {os.path.normpath(source) for source in bundled}
    for package in distributions():
        files = [Path(os.path.normpath(file.locate())) for file in package.files or ()]
        # PyInstaller's own start-up program is in every bundle.
        if sources.intersection(map(str, files)) or package.name == "pyinstaller":
            about = [file for file in files if ".dist-info" in str(file)]
            texts = [file for file in about if _LICENCE.search(file.name)]
            stated = [file for file in about if file.name == "METADATA"]
            yield f"{package.name}-{package.version}", texts + stated


def _system_libraries(bundled: Sequence[str]) -> Iterator[tuple[str, list[Path]]]:
    """On Debian and Ubuntu, where the Linux bundle is built."""
    names = [Path(source).name for source in bundled if source.startswith(("/lib", "/usr/lib"))]
    if names and shutil.which("dpkg-query"):
        query = ["dpkg-query", "--search", *(f"*/{name}" for name in names if ".so" in name)]
        owners = subprocess.run(query, capture_output=True, text=True, check=False).stdout
        for owner in set(re.findall(r"^([\w.+-]+):", owners, re.MULTILINE)):
            yield owner, list(Path("/usr/share/doc", owner).glob("copyright"))
