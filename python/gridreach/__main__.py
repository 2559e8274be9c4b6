"""The ``gridreach`` command."""

import signal
import sys

from gridreach._native import run_command


def main() -> int:
    """Runs the command line, and returns its exit status."""
    # Python changes how these signals are handled, and the programs that `check` starts would
    # inherit that.
    for name in ("SIGINT", "SIGXFSZ"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.SIG_DFL)
    return run_command(["gridreach", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
