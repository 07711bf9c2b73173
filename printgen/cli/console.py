"""What the command line prints: progress, warnings and the summary. Its own words are plain ASCII."""

import io
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING

import click

from printgen.base.notices import DOUBT, NOTE

if TYPE_CHECKING:
    from printgen.pipeline import Result

_BAR = 30  # characters


def prepare_streams() -> None:
    """Write UTF-8 into pipes and files, so that no word is garbled. A console gets escapes for what it cannot show."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="backslashreplace")


def printable(text: str) -> str:
    """Keep a file's name or a user's word from steering the terminal."""
    return "".join(repr(each)[1:-1] if each < " " or "\x7f" <= each < "\xa0" else each for each in text)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def tell(lines: Iterable[object]) -> None:
    for line in lines:
        click.echo(printable(str(line)), err=True)


def show_progress(task: str, done: int, total: int) -> None:
    if sys.stderr.isatty():
        bar = f"{task} [{'#' * (_BAR * done // total):<{_BAR}}] {done}/{total}"
        click.echo(f"\r{bar}" if done < total else f"\r{' ' * len(bar)}\r", nl=False, err=True)


def show_summary(result: "Result") -> None:
    click.echo(printable(f"Wrote to {result.folder}:"))
    names = max(len(document.name) for document in result.documents)
    contents = max(len(document.contents) for document in result.documents)
    for document in result.documents:
        paper = [counted(document.sheets, "sheet")] * bool(document.sheets) + ["two-sided"] * document.two_sided
        click.echo(f"  {document.name:<{names}}  {document.contents:<{contents}}  {', '.join(paper)}".rstrip())
    click.echo(f"\nYou need {counted(result.sheets, 'sheet')} of paper." if result.sheets else "")
    for step in result.steps:
        click.echo(f"- {step}")
    if result.seed:
        recipe = "" if result.edition.cards else f" ({result.folder / 'recipe.toml'} makes all this again)"
        click.echo("\n" + printable(f"Seed: {result.seed}{recipe}"))
    tell(line if line.startswith((DOUBT, NOTE)) else f"Warning: {line}" for line in result.warnings)
