"""The bundle's entry."""

import os
import sys

from ui.__main__ import main

# The bundle's libraries are found by now. A browser or file manager that we start needs its own.
if sys.platform == "linux":
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original

sys.exit(main())
