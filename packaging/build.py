"""Builds the app for this system, needing no Python: `uv run --group bundle packaging/build.py`."""

import platform
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

HERE = Path(__file__).resolve().parent
BUILD, DIST = HERE.parent / "build", HERE.parent / "dist"
NAME = "defcon-companion"
ICON = HERE.parent / "resources" / "icons" / "app.svg"


def draw_icons() -> None:
    BUILD.mkdir(exist_ok=True)
    for suffix, size in (("ico", 256), ("icns", 512)):
        image = QImage(size, size, QImage.Format.Format_ARGB32)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            QSvgRenderer(str(ICON)).render(painter)
        if not image.save(str(BUILD / f"icon.{suffix}")):
            sys.exit(f"Qt could not write icon.{suffix}")


def pack() -> str:
    archive = DIST / f"{NAME}-{version(NAME)}-{platform.system()}-{platform.machine()}".lower()
    if sys.platform == "darwin":  # only ditto keeps an app's links and signature
        app, zipped = DIST / "DEFCON Companion.app", f"{archive}.zip"
        subprocess.run(["ditto", "-c", "-k", "--keepParent", app, zipped], check=True)
        return zipped
    folder = DIST / NAME
    shutil.copytree(BUILD / "licences", folder / "licences", dirs_exist_ok=True)
    if sys.platform == "win32":
        return shutil.make_archive(str(archive), "zip", DIST, NAME)
    shutil.copy(ICON, folder / f"{NAME}.svg")
    for extra in (f"{NAME}.desktop", f"{NAME}.xml", "add-to-menu"):
        shutil.copy(HERE / extra, folder)
    return shutil.make_archive(str(archive), "gztar", DIST, NAME)


if __name__ == "__main__":
    draw_icons()
    work = BUILD / sys.platform
    options = ["--noconfirm", "--log-level=WARN", f"--workpath={work}", f"--distpath={DIST}"]
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, HERE / "app.spec"], check=True)
    print(pack())
