"""`printgen words topic`: a word list from just a topic."""

import click

from printgen.base import limits
from printgen.cli.console import tell
from printgen.cli.lists import give, out_option
from printgen.cli.options import Command, examples, setting_options
from printgen.settings.edition import tidy


@click.command(cls=Command, epilog=examples('printgen words topic "ancient Egypt" --count 60'))
@click.argument("text", nargs=-1, required=True)
@click.option(
    "--count", type=click.IntRange(1, limits.WORDS), metavar="N", help="Words to take (default: all that fit)."
)
@out_option
@setting_options("lang", lang="The words' language (default: the topic's).")
@click.option("--ask", metavar="URL", help="Ask this OpenAI-compatible server, with any key in PRINTGEN_API_KEY.")
@click.option("--model", metavar="NAME", help="The model to ask there.")
def topic(
    text: tuple[str, ...], count: int | None, out: str | None, lang: str | None, ask: str | None, model: str | None
) -> None:
    """Print words about a topic, one a line, best first.

    The exit status is 2 if the topic is unknown.
    """
    phrase, lang = " ".join(text), lang and tidy("lang", lang, typed=True)
    if ask is not None:
        from printgen.inputs.topics.asking import ask_words

        found = ask_words(phrase, ask, model, count, lang)
    elif model is not None:
        raise click.UsageError("--model needs --ask URL.")
    else:
        from printgen.inputs.topics import topic_words

        found = topic_words(phrase, count, lang=lang)
    tell([*found.taken, *found.notes])
    give(found.words, out)
