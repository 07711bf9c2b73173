"""Every message that the page can show is a whole template, which translators are given."""

import ast
import json
import re
from collections import defaultdict
from itertools import islice

import pytest
from hosting import ROOT
from serving import Site
from translating import extractor

from printgen.base.errors import InputError
from printgen.web import catalogues
from printgen.web.catalogues import placeholders
from printgen.web.form import FIELDS, read_field

TEMPLATES_TAKEN = {"msg": 1, "plural": 2, "translatable": 1}
SCRIPT_CALL = re.compile(r"(?<![\w.])(?<!function )(msg|plural|translatable)(?=\()")
SCRIPT_TOKEN = re.compile(r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|\w+|\S""")
SHELL_TALK = re.compile(
    r"(?<![\w-])--[a-z]|`|\bprintgen (kit|boards|words|calibrate)\b|\bpip |docs/|printgen/data"
    r"|\b(FILE|DIR|COLUMN|URL)\b|repeatable|Debian"
)
PO = r"""
msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\nPlural-Forms: nplurals=3; plural=n==1 ? 0 : n%1000000==0 ? 1 : 2;\n"

msgid "Close"
msgstr "</script>"

#, fuzzy
msgid "Undo"
msgstr "unsure"

msgid "Keep"
msgstr ""

msgid "Use {option}."
msgstr "without its remedy"

msgid "Saved {name}."
msgstr "{name} {nome}"

msgid "{count} file"
msgid_plural "{count} files"
msgstr[0] "one"
msgstr[1] "{count} millions"
msgstr[2] "{count} others"
"""


def python_calls(source):
    """Yield each call's line, templates and arguments' names. What is not written out in the call is None."""
    tree = ast.parse(source)
    for call in ast.walk(tree):
        if isinstance(call, ast.Call) and (taken := TEMPLATES_TAKEN.get(ast.unparse(call.func))):
            templates = [each.value if isinstance(each, ast.Constant) else None for each in call.args[:taken]]
            names = {keyword.arg for keyword in call.keywords}
            yield call.lineno, templates, None if None in names else names


def script_calls(source):
    for call in SCRIPT_CALL.finditer(source):
        taken = TEMPLATES_TAKEN[call[1]]
        arguments = separated(token[0] for token in SCRIPT_TOKEN.finditer(source, call.end()))
        values = arguments[taken + (taken == 2) :]  # a plural's count comes between
        names = {entry[0] for entry in separated(values[0])} if values else set()
        yield source.count("\n", 0, call.start()) + 1, [*map(literal, arguments[:taken])], names


def separated(tokens):
    """Part what stands in the brackets that the tokens open with at its commas."""
    parts, depth = [[]], 0
    for token in islice(tokens, 1, None):
        depth += (token in "([{") - (token in ")]}")
        if depth < 0:
            break
        if token == "," and not depth:
            parts.append([])
        else:
            parts[-1].append(token)
    return [part for part in parts if part]


def literal(tokens):
    texts = [token for token in tokens if token != "+"]
    return "".join(map(ast.literal_eval, texts)) if all(text[0] in "\"'" for text in texts) else None


@pytest.fixture(scope="module")
def calls():
    return [
        (f"{path.relative_to(ROOT).as_posix()}:{line}", templates, names)
        for path in extractor()["sources"]()
        for line, templates, names in (python_calls if path.suffix == ".py" else script_calls)(path.read_text("utf-8"))
    ]


@pytest.fixture(scope="module")
def extracted():
    return {(each.template,) if isinstance(each.template, str) else each.template for each in extractor()["messages"]()}


def test_the_list_for_translators_is_in_step():
    stored = extractor()["POT"].read_bytes()
    assert stored == extractor()["pot"](), "Run python tools/extract_messages.py"


def test_every_template_is_written_out_in_its_call_and_extracted(calls, extracted):
    assert len(calls) > 300
    assert [place for place, templates, _ in calls if tuple(templates) not in extracted] == []


def test_a_templates_placeholders_are_its_calls_arguments(calls):
    """A Python message may get more through `filled`, in its own stage or as a flaw in base/."""
    later = defaultdict(set)
    for path in (ROOT / "printgen").rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(call, ast.Call) and getattr(call.func, "attr", "") == "filled":
                later[path.relative_to(ROOT).parts[1]] |= {keyword.arg for keyword in call.keywords}

    def fits(place, templates, names):
        shown = placeholders(" ".join(templates)) - ({"count"} if templates[1:] else set())
        filled = later[place.split("/")[1].partition(":")[0]] | later["base"] if ".py:" in place else set()
        return names <= shown <= names | filled

    assert [call for call in calls if call[2] is not None and None not in call[1] and not fits(*call)] == []


def test_a_placeholder_is_a_bare_name(extracted):
    """The page knows nothing of Python's formats, such as {size:.1f}."""
    texts = [text for templates in extracted for text in templates]
    assert [text for text in texts if re.search("[{}]", re.sub(r"\{\{|\}\}|\{\w+\}", "", text))] == []


def test_a_template_has_one_plural_or_none(extracted):
    """A PO file knows an entry by its first template alone."""
    firsts = [templates[0] for templates in extracted]
    assert sorted({first for first in firsts if firsts.count(first) > 1}) == []


def test_no_template_speaks_of_the_command_line(extracted):
    assert sorted(text for templates in extracted for text in templates if SHELL_TALK.search(text)) == []


def test_no_style_sheet_writes_a_word():
    sheets = "".join(path.read_text("utf-8") for path in (ROOT / "printgen/web/static").rglob("*.css"))
    texts = re.findall(r"""[\s{]content:[^;"']*["']([^;]*)["']""", sheets)
    assert texts
    assert [text for text in texts if any(map(str.isalpha, text))] == []


def test_a_catalogue_holds_only_whole_translations(tmp_path, monkeypatch):
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    for name in ("pt_BR.po", "he.po"):
        (tmp_path / name).write_text(PO, encoding="utf-8")
    client = Site(tmp_path / "server").client
    read = client.get("/catalogues/pt-BR").json
    assert read["messages"] == {"Close": ["</script>"], "{count} file": ["one", "{count} millions", "{count} others"]}
    assert (read["forms"][1:3], read["millions"]) == ([0, 2], 1)
    assert (read["lang"], read["dir"], client.get("/catalogues/he").json["dir"]) == ("pt-BR", "ltr", "rtl")
    assert client.get("/catalogues/fr").status_code == 404
    assert "<" not in catalogues.as_json("pt-BR")
    assert json.loads(catalogues.as_json("pt-BR")) == read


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
