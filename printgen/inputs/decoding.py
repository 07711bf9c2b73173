"""Turn the bytes of a text file into text: by its BOM, as UTF-8, or by a guess that is always shown."""

import codecs
import re
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from printgen.base.errors import InputError, did_you_mean

_SAMPLE = 20_000
_NOT_ASCII = "[^\0-\x7f]"
_USUAL_ENCODINGS = ("utf-8", "utf-16", "latin-1", "mac-roman", "shift-jis", *(f"windows-125{n}" for n in range(9)))
_NOT_FOR_FILES = ("idna", "punycode", "unicode-escape", "raw-unicode-escape", "undefined")
# Traces of an earlier wrong conversion: the replacement character, Ã© for é, and a console's ├⌐.
GARBLED = (
    "\ufffd|[ÃÂ][\x80-\xbfŸœ–‰‡“]|â€|ðŸ|[ÐÑØÙ][\x80-\xbf][ÐÑØÙ]|[ÄÅ][\xa1-\xa9\xb0-\xb3\xb9-\xbe‚›™Ÿ]|[ãä-é][\x80-\xbf‚ƒ]{2}"
    "|[\u2500-\u256c]\\S*\\w|\\w[\u2500-\u256c]|√[©®†°≠≥∫±ß§∂º™¢]|(?:[РС][°-¿ЂЃ‚ѓ„…†‡€‰Љ‹ЊЌЋЏђёєѕї]){2}|锟斤拷"
)
_GARBLERS = ("cp1252", "latin-1", "cp437", "cp850", "cp866", "cp852", "mac-roman", "cp1251")
_BOMS = (
    (codecs.BOM_UTF8, "UTF-8"),
    (codecs.BOM_UTF32_LE, "UTF-32"),  # before UTF-16, whose BOM it starts with
    (codecs.BOM_UTF32_BE, "UTF-32"),
    (codecs.BOM_UTF16_LE, "UTF-16"),
    (codecs.BOM_UTF16_BE, "UTF-16"),
)


@dataclass(frozen=True)
class Decoded:
    """A text, the encoding that it was in, and a note if it may be garbled."""

    text: str
    encoding: str
    note: str | None


def decode(data: bytes, name: str, encoding: str | None = None, lang: str | None = None) -> tuple[str, str | None]:
    """Return the text, and a note with sample words if it may be garbled."""
    decoded = work_out_text(data, name, encoding, lang)
    return decoded.text, decoded.note


def work_out_text(data: bytes, name: str, encoding: str | None, lang: str | None) -> Decoded:
    """Decode a file, and say in which encoding."""
    if encoding:
        _check_name(encoding)
    known = next((label for bom, label in _BOMS if data.startswith(bom)), None) or encoding or _bare_utf16(data)
    if not known:
        _refuse_binary(data[:_SAMPLE].decode("latin-1"), name)
    try:
        text = data.decode(known or "utf-8").removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        if not known and not _mostly_utf8(data):
            return _guess(data, name, lang)
        line = data[: error.start].decode(known or "utf-8", "replace").count("\n") + 1
        raise InputError(
            f"{name} is not valid {known or 'UTF-8'} on line {line:,}.",
            "Check --encoding, or leave it out." if known and known == encoding else "Retype that line and save again.",
            setting="encoding",
        ) from None
    _refuse_binary(text[:_SAMPLE], name)
    if text.isascii() or not (samples := _samples(text[:_SAMPLE], GARBLED)):
        return Decoded(text, known or "UTF-8", None)
    if not encoding and (mended := _mended(text)):
        note = f"Mended letters that a wrong encoding had garbled: {samples} became {_samples(mended, _NOT_ASCII)}."
        return Decoded(mended, known or "UTF-8", note)
    return Decoded(text, known or "UTF-8", f"Some letters seem garbled by a wrong encoding: {samples}.")


def _check_name(encoding: str) -> None:
    try:
        "a".encode(encoding)
        usable = codecs.lookup(encoding).name not in _NOT_FOR_FILES
    except (LookupError, ValueError):
        usable = False
    if not usable:
        raise InputError(
            f'There is no text encoding called "{encoding}".',
            did_you_mean(encoding, _USUAL_ENCODINGS) + "Usual ones are utf-8, utf-16 and windows-1252.",
            setting="encoding",
        )


def _bare_utf16(data: bytes) -> str | None:
    """Recognise UTF-16 without a BOM by its spaces, line ends and Latin letters, whose other byte is zero."""
    sample = data[:_SAMPLE]
    even, odd = sample[0::2].count(0), sample[1::2].count(0)
    if len(data) % 2 or max(even, odd) <= max(3 * min(even, odd), len(sample) // 50):
        return None
    encoding = "UTF-16-LE" if odd > even else "UTF-16-BE"
    return encoding if "".join(sample.decode(encoding, "ignore").split()).isprintable() else None


def _refuse_binary(sample: str, name: str) -> None:
    sample = sample.rstrip("\0\x1a")  # padding, and the end-of-file mark of DOS
    controls = len(re.findall("[\1-\x08\x0e-\x1a]", sample))
    if "\0" in sample or controls > max(2, len(sample) // 50):
        raise InputError(f"{name} is not a text file, or is damaged.", "Save it as plain text.", setting="words")


def _mostly_utf8(data: bytes) -> bool:
    """Tell damaged UTF-8, which any code page would garble throughout, from a file in a code page."""
    text = data.decode("utf-8", "replace")
    broken = text.count("\ufffd")
    return len(text) - len(text.encode("ascii", "ignore")) - broken >= 3 * broken


def _guess(data: bytes, name: str, lang: str | None) -> Decoded:
    from printgen.inputs.codepages import likely_code_pages

    for code_page in likely_code_pages(data, lang):
        try:
            text = data.decode(code_page)
        except UnicodeDecodeError:
            continue
        samples = _samples(text, _NOT_ASCII)
        note = f"Not UTF-8, so read as {code_page} (give --encoding if this looks wrong): {samples}."
        return Decoded(text, code_page, note)
    raise InputError(
        f"{name} is not text in any usual encoding.", "Save it as UTF-8, or give --encoding.", setting="encoding"
    )


def _mended(text: str) -> str | None:
    """Undo a reading of UTF-8 in a code page, if the whole text goes back. Sound text is never valid UTF-8 that way."""
    for code_page in _GARBLERS:
        with suppress(UnicodeError):
            return text.encode(code_page).decode("utf-8-sig")
    return None


def _samples(text: str, pattern: str) -> str:
    """Quote a few words in which the pattern occurs, with as many different matches as there are."""
    words: dict[str, str] = {}
    for match in islice(re.finditer(pattern, text), 300):
        before = re.split(r'[\s,;"]', text[max(0, match.start() - 15) : match.start()])[-1]
        after = re.split(r'[\s,;"]', text[match.end() : match.end() + 15])[0]
        words.setdefault(match[0], before + match[0] + after)
    return ", ".join(f'"{word}"' for word in islice(dict.fromkeys(words.values()), 4))
