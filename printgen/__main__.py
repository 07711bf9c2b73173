"""The `printgen` command, and `python -m printgen`."""

import gc
import sys


def main() -> None:
    # A run makes few cycles, and looking for them would take a tenth of its time, some of that on the way out.
    gc.set_threshold(200_000)
    try:
        from printgen.cli import run
        from printgen.cli.console import prepare_streams
    except KeyboardInterrupt:
        sys.exit("Error: Interrupted.")
    prepare_streams()
    status = run()
    gc.freeze()
    sys.exit(status)


if __name__ == "__main__":
    main()
