import os
import subprocess
import sys
from pathlib import Path

import pytest

LONG_RUN = int(os.environ.get("KILLS", "200"))


@pytest.mark.parametrize("kills", [20, pytest.param(LONG_RUN, marks=pytest.mark.long)])
def test_a_killed_process_loses_and_doubles_no_acknowledged_move(path, kills):
    command = [sys.executable, "-m", "tests.saves.killing", path, str(kills)]
    ran = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    print(ran.stdout)  # the figure of docs/developers/saves-file.md, shown by -s
    assert ran.stdout.startswith(f"{kills} kills")
    assert ", 0 changes" not in ran.stdout
