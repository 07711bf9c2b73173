"""The command line: a thin front over Edition and build()."""

import os
from collections.abc import Sequence
from typing import Any

import click

from printgen import __version__
from printgen.base.errors import Doubted, PrintgenError
from printgen.base.signals import interruptible
from printgen.cli.console import show_progress, show_summary, tell
from printgen.cli.options import Command, edition_from, examples, options_of, setting_options
from printgen.cli.startup import defer_pillow
from printgen.cli.words import words

_EDITION = click.argument("edition", required=False, metavar="[EDITION.toml|KIT.pdf]", type=click.Path(readable=False))


@click.group(
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    epilog=examples(
        "printgen kit --seed 7",
        "printgen kit --words mine.txt --game classic",
        "printgen boards --words vocab.xlsx --groups 6",
    ),
)
@click.version_option(__version__, message="printgen %(version)s")
def printgen() -> None:
    """Make print-ready kits for a party game of spies, words and pictures."""


printgen.command_class = Command
printgen.add_command(words)


@printgen.command(
    epilog=examples(
        "printgen kit --seed 7",
        "printgen kit --words mine.txt --fill en --game classic --sides single",
        "printgen kit examples/wedding.toml --format shop",
        "printgen kit output/recipe.toml --cards W017,K03",
    )
)
@_EDITION
@setting_options(*options_of("kit"))
def kit(edition: str | None, **options: Any) -> None:
    """Make a kit to print, cut and play.

    Options override the edition file.
    """
    settings = edition_from(options, edition)
    defer_pillow()
    from printgen.pipeline import build

    show_summary(build(settings, show_progress))


@printgen.command(
    epilog=examples(
        "printgen boards --words vocab.xlsx --groups 6",
        "printgen boards --words vocab.csv --definitions 2 --grid 4x4 --assassins 0",
        "printgen boards --game pictures --rounds 3 --projector",
    )
)
@_EDITION
@setting_options(*options_of("boards"))
def boards(edition: str | None, **options: Any) -> None:
    """Make one-page boards and their keys, for a class."""
    settings = edition_from(options, edition)
    from printgen.pipeline import build_boards

    show_summary(build_boards(settings, show_progress))


@printgen.command(epilog=examples("printgen calibrate", "printgen calibrate --back-offset 1.5,-0.5"))
@setting_options(
    "out", "paper", "sides", "manual_duplex", "back_offset", "lang",
    sides="duplex (long edge) or duplex-short.", back_offset="An offset to check: the sheet should then read the same.",
    lang="Language of the sheet (default: en).",
)  # fmt: skip
def calibrate(**options: Any) -> None:
    """Make a test sheet for scale, flip edge and duplex drift."""
    settings = edition_from(options)
    from printgen.pipeline import build_calibration

    show_summary(build_calibration(settings))


@printgen.command()
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8765, metavar="N", help="Port (default: 8765; 0 picks one)."
)
@click.option("--no-browser", is_flag=True, help="Do not open the page.")
def serve(port: int, no_browser: bool) -> None:
    """Make an edition in the browser, with a live preview."""
    from printgen.web.served.server import serve_page

    serve_page(port, open_browser=not no_browser, announce=click.echo)


@interruptible()
def run(arguments: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status: 0, 2 for bad input, or 1."""
    try:
        # On Windows click would expand $ and * in every argument, titles too.
        return printgen.main(arguments, "printgen", standalone_mode=False, windows_expand_args=False) or 0
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message())
        return 0
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "printgen"
        cause, remedy, status = error.format_message(), f"See {command} --help.", 2
    except Doubted as error:
        tell(error.doubts)
        cause, remedy, status = "The words may have been misread, so nothing was written.", error.AS_READ, 2
    except PrintgenError as error:
        cause, remedy, status = error.cause, error.remedy, error.exit_code
    except click.Abort:
        cause, remedy, status = "Interrupted.", "Earlier files are whole.", 1
    except MemoryError:
        cause, remedy, status = "Out of memory.", "Ask for fewer cards or sets, or use --only.", 1
    except OSError as error:
        cause, remedy, status = (
            f"Reading or writing {error.filename or 'a stream'} failed: {error.strerror or error}.",
            "Check it and try again.",
            1,
        )
    except Exception as error:
        if os.environ.get("PRINTGEN_DEBUG"):
            raise
        cause, remedy, status = (
            f"Unexpected {error!r:.200}.",
            "Run with PRINTGEN_DEBUG=1 to see where, and please report it.",
            1,
        )
    tell([f"Error: {cause}", remedy])
    return status
