"""The page says in its own words what the engine says for the command line."""

import ast
import re
from pathlib import Path

import pytest
from printgen.web.wording import told

import printgen
from printgen.base.errors import InputError
from printgen.base.notices import Notice
from printgen.inputs.topics import UnknownTopic
from printgen.inputs.words.doubts import signs
from printgen.web.form import FIELDS, describe_form, read_field

PACKAGE = Path(printgen.__file__).parent
SHELL_TALK = re.compile(
    r"(?<![\w-])--[a-z]|`|\bprintgen (kit|boards|words|serve|calibrate)\b|\bpip |docs/|printgen/data|\b(the|its) path\b"
    r"|[Ss]tandard input|\b(FILE|DIR|COLUMN|URL)\b|repeatable|Debian"
)
# These serve only the command line, or the window in which the server runs.
NOT_FOR_THE_PAGE = (
    "cli",
    "publish",
    "inputs/topics/asking",
    "inputs/topics/chat",
    "web/wording",
    "web/server",
    "web/app",
)
NEVER_SHOWN = re.compile(
    r"[Ss]tandard input|^# To make this again|^<!--|go together|^--back-offset X,Y|^b'|^Install .*\)$"
)


def sentences(file):
    """Yield the texts in a module, but for docstrings, patterns and the settings' help. A gap holds a stand-in."""
    tree = ast.parse(file.read_text(encoding="utf-8"))
    skipped = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        if isinstance(node, ast.JoinedStr):
            skipped |= {id(each) for each in node.values}
        elif isinstance(node, ast.Call) and re.match(r"re\.|_setting$", ast.unparse(node.func)):
            skipped |= {id(each) for each in ast.walk(node)}
    for node in ast.walk(tree):
        if id(node) not in skipped and isinstance(node, ast.JoinedStr | ast.Constant):
            parts = node.values if isinstance(node, ast.JoinedStr) else [node]
            text = "".join(str(each.value) if isinstance(each, ast.Constant) else "count" for each in parts)
            if re.search(r"[a-z] [-`a-z]", text) and "\\" not in text:
                yield text


def test_no_message_in_the_source_speaks_of_the_command_line_once_it_is_reworded():
    files = [
        each for each in PACKAGE.rglob("*.py") if not each.relative_to(PACKAGE).as_posix().startswith(NOT_FOR_THE_PAGE)
    ]
    texts = {text for file in files for text in sentences(file) if not NEVER_SHOWN.search(text)}
    assert sum(bool(SHELL_TALK.search(text)) for text in texts) > 50
    assert [said for text in sorted(texts) if SHELL_TALK.search(said := told(text)["message"])] == []


def test_nor_does_any_fields_help():
    described = describe_form()
    helps = [field["help"] for group in described["steps"] + described["folds"] for field in group["fields"]]
    assert [text for text in helps if SHELL_TALK.search(text)] == []


@pytest.mark.parametrize(
    ("written", "said"),
    [
        (
            "Install Noto Sans CJK (on Debian), or give --font a font that has it.",
            "Put a font that has it under “Font”, such as Noto Sans JP, SC, TC or KR, which Google Fonts gives away.",
        ),
        ("Add --game pictures.", "Tick “Pictures” under “Games”."),
        ("Add --lang tr, or not.", "Set “Language” to “Turkish (Türkçe)”, or not."),
        ("Drop --count, or top up with --fill fr.", "Clear “Word count”, or top up with “General French”."),
        ('If so, give --separator "/".', "If so, set “Between columns” to “/”."),
        ('There is no bundled list in "sw".', "There is no bundled list in Swahili."),
        ("--images is not used.", "Your choice under “Photos” is not used."),
        ('If not, give --separator " ".', "If not, set “Between columns” to “space”."),
        ("Drop --merge.", "Untick “Everything in one PDF”."),
        ("--count leaves out two.", "“Word count” leaves out two."),
        ('Too long: "--count 5".', 'Too long: "--count 5".'),
    ],
)
def test_an_option_becomes_what_to_do_on_the_page(written, said):
    assert told(written)["message"] == said


@pytest.mark.parametrize("nearest", [(), ("pirates",)])
def test_an_unknown_topic_keeps_its_cause_and_its_nearest_subjects(nearest):
    said = told(UnknownTopic("The atlas is in English.", nearest))["message"]
    advice = "The nearest subjects are: pirates. Choose one" if nearest else "Reword it"
    assert said == f"The atlas is in English. {advice}, or add your own “Words”."


def test_every_value_that_a_doubt_advises_can_be_set_on_the_page():
    parts = [part for sign in vars(signs).values() if isinstance(sign, Notice) for part in told(sign)["parts"]]
    advised = {(part["field"], part["value"]) for part in parts if isinstance(part, dict) and "value" in part}
    settings = {(name, read_field(name, value)) for name, value in advised}
    assert ("separator", " ") in settings
    assert [name for name, value in settings if value is None] == []


def test_a_missing_font_marks_its_field():
    assert told(InputError("No font has it.", "Or give --font a font that has it."))["setting"] == "font"
    assert told(InputError("No font has it.", "Give --font.", setting="title"))["setting"] == "title"


def test_advice_carries_the_value_that_a_click_sets():
    (link,) = [part for part in told("Top up with --fill en-easy.")["parts"] if isinstance(part, dict)]
    assert (link["field"], link["value"]) == ("fill", "en-easy")


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("Russian", "ru"),
        (" РУССКИЙ", "ru"),
        ("ru", "ru"),
        ("francais", "fr"),
        ("Lao", "lo"),
        ("português", "pt"),
        ("pt_BR", "pt-br"),
        ("Latin", "la"),
    ],
)
def test_a_language_is_taken_by_its_name_or_its_code(typed, code):
    assert read_field("lang", typed) == code


def test_a_mistyped_language_names_the_nearest():
    with pytest.raises(InputError, match='Did you mean "Russian"'):
        read_field("lang", "Rusian")


def test_no_form_can_name_a_server_to_ask():
    assert {"ask", "model"}.isdisjoint(FIELDS)
    with pytest.raises(InputError, match="cannot be set"):
        read_field("ask", "anything")
