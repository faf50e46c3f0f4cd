"""The program's entry. Qt is loaded only when a window is wanted."""

import gc
import sys

from companion import cli


def main() -> int:
    launch = cli.main(sys.argv[1:])
    if isinstance(launch, int):
        return launch

    gc.disable()  # loading makes little garbage, and the window then has its own Collector
    from ui import system

    if not system.has_display():
        return system.complain(system.no_display(), launch.language)
    try:
        system.load_qt()

        from ui.shell import app

        return app.run(launch)
    except Exception as error:
        return system.complain(system.why_it_failed(error), launch.language, error)


if __name__ == "__main__":
    sys.exit(main())
