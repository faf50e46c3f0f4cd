"""The program's entry. Qt is loaded only when a window is wanted."""

import sys

from companion import cli


def main() -> int:
    launch = cli.main(sys.argv[1:])
    if isinstance(launch, int):
        return launch

    from ui import system

    if lack := system.what_is_lacking():
        return system.complain(lack, launch.language)

    from ui.shell import app

    return app.run(launch)


if __name__ == "__main__":
    sys.exit(main())
