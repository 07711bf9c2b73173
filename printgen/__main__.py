"""Run the command line with `python -m printgen`."""

from printgen.cli import main

main()
