"""Put errors, notices and steps, which are written for the command line, into the page's own words.

A message becomes a list of parts: text, and links to fields. A link with a value sets that value when it is clicked.
"""

import re
from collections.abc import Iterator
from typing import Any

from printgen.base.errors import PrintgenError
from printgen.base.notices import Level, Notice
from printgen.settings.edition import SETTINGS
from printgen.settings.files import is_bundled
from printgen.web.form import FIELDS, control_of, value_label
from printgen.web.labels import NAMES_IN_A_SENTENCE, label_of
from printgen.web.languages import language_name

Link = dict[str, Any]

# What the page offers in place of a command, or besides an option.
_ACTIONS = {"chapter": "Take words from a chapter", "more": "more like these"}

# In order. What is left may still name options, as --name or --name value.
_REWORDINGS = (
    (r" ?`printgen words list` shows the bundled ones\.", ""),
    (r"(Choose one|Reword it|^\w+),? (or ask )?a language model with --ask .*", r"\1, or add your own --words."),
    (r"(--[a-z-]+) is not used", r"Your choice under \1 is not used"),
    (r"(?<=\. )Name a (--column|--sheet)", r"Choose a \1"),
    (r"name a --column", "choose a --column"),
    (r" ?printgen/data/text/en names every line\.", " Correct its name, or remove it."),
    (r"Remove it, and give --ask\.", "Remove that line."),
    (
        r"Type an emoji beside each, or put a picture named like it in --images",
        "Click a word under --words to choose one",
    ),
    (r"Give an emoji, or the name of a file in the folder of --images", "Drop those files on --images"),
    (r"Put each in a folder named \w+, \w+, .*", "Drop each on the role that it plays."),
    (r"`?printgen words extract`?", "<chapter>"),
    (r"Add (\d+), top up with --fill en\b", r"Add \1 yourself, top up with <more> or with --fill en"),
    (r"(--column) can choose(?= \d)", r"\1, or a click in the table, can choose"),
    (r"top up with generated scenes: --picture-count (\d+) or more", r"give --picture-count \1 to add drawn scenes"),
    (r"Rename them\.", "Click a file's name to change it."),
    (r"A focus moves the crop, .*", "Under “Your photos”, drag each one, or click it to show it whole."),
    (r"Put what is missing back in the folder,", "Drop what is missing on --images,"),
    (r"(?<!\S)\[text\](?![^\s.])", "--text"),
    (r"Add --rounds", "Raise --rounds"),
    (r"Put it beside the theme file\.", "Drop it on --theme too."),
    (r"--column (key|value)\b", r'--column "\1"'),
    (r'--separator " "', '--separator "space"'),  # a field that holds only a space is blank
    (r"--header yes or no", "--header yes or --header no"),
    (r"(--sides duplex) or fold", r"\1 or --sides fold"),
    (r"Give the path of", "Choose"),
    (r"Give its path under the pictures folder\.", "Remove its line from --focus."),
    (r"Check (the|its) path( and permissions)?\.", "Choose it again."),
    (r'HEIC needs an extra; run pip install "\S+" in the printgen folder', "HEIC cannot be read; save it as JPEG"),
    (r'Run pip install "\S+" in the printgen folder\.', "They come with the installed printgen's extract extra."),
    (r"docs/settings\.md lists them all\.", "Correct it or remove it."),
    (r"Name the kit's recipe: printgen kit .*", "Open the kit's recipe first."),
    (r"If it is a word list, use --words .*", "If it is a word list, drop it on --words."),
    (r"Add --words FILE\.", "Choose a file under --words, or clear this."),
    (r"Give yours with --words\.", "Add yours under --words, or use --words illustrated."),
    (r"goes after --words", "goes under --words"),
    (r"or give pictures with --images", "or drop pictures on --images"),
    (
        r"Install (?:the )?(Noto [^(]*) \([^)]*\), or give --font a font that has it",
        r"Put a font that has it under --font, such as \1",
    ),
    (r"such as (Noto Sans font for)", r"such as the \1"),
    (r"such as Noto Sans CJK", "such as Noto Sans JP, SC, TC or KR, which Google Fonts gives away"),
    (r"No font has U\+\w+ \(CJK UNIFIED [^)]*\) in", "No font has every character of"),
    (r"give --font a font that has it", "put a font that has it under --font"),
    (r"Write paths with / or in 'single quotes'", "Write files' names with /, or in 'single quotes'"),
    (r"Add --images DIR", "Add some under --images"),
    (r"add --format sheets --only stand,box", "give --format sheets and give --only stand,box"),
    (r"Drop it, or", "Clear it, or"),
    (r"Drop one of the two", "Clear one of the two"),
    (r"in a run of its own", "as a download of its own"),
    (r"\bword_list\b", "Added words"),
)
_LANGUAGE_CODE = re.compile(r'((?:list in|text in|language|language looks like) )"([a-z-]+)"')
_MENTION = re.compile(
    r'"[^"\n]*"'  # the user's own text, which is left as it is
    r"|<(?P<action>chapter|more)>"
    r"|(?:\b(?P<verb>[Aa]dd|[Gg]ive|[Dd]rop) (?:an? )?)?(?<![\w-])--(?P<option>[a-z]+(?:-[a-z]+)*)"
    r'(?: (?P<value>"[^"\n]*"|[\w+]+(?:[,-][\w+]+)*))?'
)


def told(message: PrintgenError | Notice | str) -> dict[str, Any]:
    """Describe a message for the page: as plain text, and as parts."""
    if isinstance(message, str):
        message = Notice(message)
    parts = [*_parts(_reworded(f"{message.cause} {message.remedy}".strip()))]
    plain = "".join(map(_as_text, parts))
    doubt = isinstance(message, Notice) and message.kind is Level.DOUBT
    setting = message.setting or ("font" if "--font" in message.remedy else None)  # any text may need one
    return {"setting": setting, "message": plain, "parts": parts, **({"doubt": True} if doubt else {})}


def _as_text(part: str | Link) -> str:
    if isinstance(part, str):
        return part
    return str(part["label"]) if part.get("phrase") else f"“{part['label']}”"


def _reworded(text: str) -> str:
    for pattern, replacement in _REWORDINGS:
        text = re.sub(pattern, replacement, text)
    return _LANGUAGE_CODE.sub(lambda found: found[1] + (language_name(found[2]) or f'"{found[2]}"'), text)


def _parts(text: str) -> Iterator[str | Link]:
    done = 0
    for found in _MENTION.finditer(text):
        name = (found["option"] or "").replace("-", "_")
        if action := found["action"]:
            yield from (text[done : found.start()], {"action": action, "label": _ACTIONS[action]})
            done = found.end()
        if name not in FIELDS:
            continue
        value = _value(name, found["value"])
        is_placeholder = found["value"] == SETTINGS[name].kind.metavar
        yield from filter(None, [text[done : found.start()], *_phrase(name, value, found["verb"] or "")])
        done = found.end() if value is not None or is_placeholder else found.end("option")
    yield from filter(None, [text[done:]])


def _value(name: str, word: str | None) -> str | None:
    """Tell an option's value from the sentence's next word."""
    if not word:
        return None
    if word.startswith('"'):
        return word[1:-1]
    is_known = all(value_label(name, each) for each in word.split(","))
    return word if is_known or (word[0].isdigit() and control_of(name) != "flag") else None


def _phrase(name: str, value: str | None, verb: str) -> list[str | Link]:
    label, control = NAMES_IN_A_SENTENCE.get(name) or label_of(name), control_of(name)
    has_files = control in ("sources", "folder", "file")

    def doing(action: str) -> str:
        return f"{action.capitalize() if verb.istitle() else action} " if verb else ""

    def setting(value: object, phrase: str) -> list[str | Link]:
        return [{"field": name, "value": value, "label": phrase, "phrase": True}]

    field: Link = {"field": name, "label": label}
    if verb.lower() == "drop":
        if control == "flag":
            return setting(False, f"{doing('untick')}“{label}”")
        return [doing("clear"), field] if has_files else setting(None, f"{doing('clear')}“{label}”")
    if control == "flag" and verb:
        return setting(True, f"{doing('tick')}“{label}”")
    if value is None:
        return [doing("add something under" if has_files else "set"), field]
    choice = value_label(name, value) or value
    if control == "sources" and is_bundled(value):
        return [doing("add"), {"field": name, "label": choice, "value": value}]
    if control == "ticks":
        ticks = " and ".join(f"“{value_label(name, each) or each}”" for each in value.split(","))
        return setting(value, f"{doing('tick')}{ticks} under “{label}”")
    if not verb and name != "lang" and value_label(name, value):
        return setting(value, f"“{choice}”")
    return setting(value, f"{doing('set')}“{label}” {'to' if verb else 'set to'} “{choice}”")
