"""A Windows computer, as far as Wine can stand in for one."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from tests.packaging.screen import running, wait_for


class Computer:
    """A copy of the Wine folder that built the app, without its Python."""

    def __init__(self, builder, folder, screen):
        left_out = shutil.ignore_patterns("python", "pycache", "Temp")
        shutil.copytree(builder, folder, symlinks=True, ignore=left_out)
        self.folder, self.screen = folder, screen
        (self.home,) = (user for user in folder.glob("*/*/users/*") if user.name != "Public")
        (self.home / "Temp").mkdir()
        self.environment = {name: os.environ[name] for name in ("PATH", "HOME")}
        self.environment |= {"DISPLAY": screen.display, "WINEPREFIX": str(folder / "prefix")}

    def name_of(self, path):
        return "\\".join(["C:", *path.relative_to(self.folder / "prefix" / "drive_c").parts])

    def run(self, *words, status=0):
        ran = subprocess.run([self.folder / "wine", *words], timeout=300, **self._how())
        assert ran.returncode == status, ran.stdout
        return ran.stdout.decode("utf-8")

    def double_click(self, path):
        """Wine's `start` asks the shell, as Explorer does, but reads no user's own file types."""
        self.run("reg", "copy", r"HKCU\Software\Classes", r"HKLM\Software\Classes", "/s", "/f")
        return self.until_killed("start", "/wait", self.name_of(path))

    @contextmanager
    def until_killed(self, *words):
        with running([self.folder / "wine", *words], **self._how()) as program:
            try:
                self.screen.focus_the_window()
                yield program
            finally:
                self.switch_off()
        wait_for(lambda: not self.screen.windows(), "the window to go")

    def switch_off(self):
        subprocess.run(["wineserver", "-k"], env=self.environment)
        subprocess.run(["wineserver", "--wait"], env=self.environment)

    def _how(self):
        streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE}
        return {"env": self.environment, "cwd": self.home, **streams}
