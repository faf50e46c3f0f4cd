"""Wraps the Windows bundle that build.py left in dist/ in an installer. Needs NSIS's makensis."""

import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from companion.exchange.documents import RECORD_SUFFIX

HERE = Path(__file__).resolve().parent
BUNDLE = HERE.parent / "dist" / "defcon-companion"

if __name__ == "__main__":
    if not (BUNDLE / "DEFCON Companion.exe").exists():
        sys.exit("There is no Windows bundle in dist/: first run packaging/build.py on Windows.")
    release = version(BUNDLE.name)
    values = {
        # NSIS for Windows makes only 32-bit installers, and a 64-bit Wine runs none of those.
        "TARGET": "x86-unicode" if sys.platform == "win32" else "amd64-unicode",
        "VERSION": release,
        "SUFFIX": RECORD_SUFFIX,
        "ICON": HERE.parent / "build" / "icon.ico",
        "FILES": BUNDLE / "*",
        "OUTPUT": BUNDLE.with_name(f"{BUNDLE.name}-{release}-setup.exe"),
    }
    options = ["-V2", "-WX", "-INPUTCHARSET", "UTF8", *(f"-D{k}={v}" for k, v in values.items())]
    subprocess.run(["makensis", *options, HERE / "installer.nsi"], check=True)
    print(values["OUTPUT"])
