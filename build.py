#!/usr/bin/env python3
"""Build, serve and test Pocket Arcade. Run with --help for the commands."""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 - older hosts must get this line, not a traceback
        sys.exit("Pocket Arcade needs Python 3.11 or newer; this is " + sys.version.split()[0])
    from tools.commands import main

    sys.exit(main(sys.argv[1:]))
