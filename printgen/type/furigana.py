"""Work out which part of a reading belongs above which kanji."""

import re
import unicodedata
from typing import NamedTuple

_KANJI = "\u3400-\u9fff\uf900-\ufaff\U00020000-\U000323af々〆〇ヵヶ\ufe00-\ufe0f\U000e0100-\U000e01ef"
_KANA = "ぁ-ゖァ-ヴー"
_NEEDS_READING = f"([{_KANJI}0-9０-９A-Za-zＡ-Ｚａ-ｚ]+)"
_BRACKETS = r"([^\[\]]*)\[([^\[\]]*)\]"
_AS_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヴ") + 1)}


class Ruby(NamedTuple):
    """A stretch of a word, and what stands above it, if anything."""

    base: str
    above: str = ""


def hiragana(text: str) -> str:
    return text.translate(_AS_HIRAGANA)


def spoken(reading: str) -> str:
    """Turn 取[と]り 消[け]す into とりけす. Any other reading, such as [ˈkæt], stays as it is."""
    if not re.search(rf"[{_KANJI}][{_KANA}]*\[", reading):
        return reading
    return "".join(above or base for base, above in _bracketed(reading))


def _shortest_shares(kana: str, between: list[str]) -> list[tuple[int, int]] | None:
    """Find the spans of kana that lie between the word's own, each ending as early as it can."""
    first, *inner, last = between
    start, end, spans = len(first), len(kana) - len(last), []
    for own in inner:
        if (found := kana.find(own, start + 1, end)) < 0:
            return None
        spans.append((start, found))
        start = found + len(own)
    return [*spans, (start, end)] if start < end and kana.startswith(first) and kana.endswith(last) else None


def _aligned(text: str, kana: str) -> list[Ruby] | None:
    """Share a whole word's kana among its kanji, by the kana that the word itself has."""
    parts = re.split(_NEEDS_READING, text)
    kana = re.sub(f"[^{_KANA}・、/]", "", kana)
    between = [hiragana(re.sub(f"[^{_KANA}]", "", part)) for part in parts[::2]]
    if len(parts) == 1 or not (spans := _shortest_shares(hiragana(kana), between)):
        return None
    backwards = _shortest_shares(hiragana(kana)[::-1], [own[::-1] for own in reversed(between)]) or []
    if spans != [(len(kana) - end, len(kana) - start) for start, end in reversed(backwards)]:
        # They could be shared in two ways, and the wrong one would teach a wrong reading.
        return [Ruby(parts[0]), Ruby("".join(parts[1:-1]), kana[spans[0][0] : spans[-1][1]]), Ruby(parts[-1])]
    return [Ruby(part, kana[slice(*spans[at // 2])] if at % 2 else "") for at, part in enumerate(parts)]


def _bracketed(reading: str) -> list[Ruby]:
    """Read Anki's notation. A bracket belongs to the kanji before it, or to a whole word: 食べる[たべる]."""
    found: list[Ruby] = []
    for before, above in re.findall(_BRACKETS, reading):
        bare, _, base = before.rpartition(" ")
        follows_on = found and re.fullmatch(f"[{_KANA}]+[{_KANJI}]+", base)  # the の of 山[やま]の野原[のはら]
        shared = _aligned(base, above) if re.fullmatch(f"[{_KANA}]+", above) and not follows_on else None
        if not shared:
            last = re.search(f"[{_KANJI}]+$", base)
            start = last.start() if last else 0
            shared = [Ruby(base[:start]), Ruby(base[start:], above.strip())]
        found += [Ruby(bare.replace(" ", "")), *shared]
    return [*found, Ruby(reading.rpartition("]")[2].replace(" ", ""))]


def _respaced(rubies: list[Ruby], text: str) -> list[Ruby] | None:
    """Give the stretches the word's own spaces. Return None if they spell another word."""
    pattern = "( *)".join(f"({' *'.join(map(re.escape, base))})" for base, _ in rubies)
    if not (match := re.fullmatch(pattern, text)):
        return None
    return [Ruby(part, "" if at % 2 else rubies[at // 2].above) for at, part in enumerate(match.groups())]


def furigana(text: str, reading: str) -> tuple[Ruby, ...] | None:
    """Split a word into stretches with their readings. Return None if the reading is no furigana, but a second line."""
    if not re.search(f"[{_KANJI}]", text):
        return None
    text, reading = (unicodedata.normalize("NFC", each).replace("\u3000", " ") for each in (text, reading))
    if re.search(_BRACKETS, reading):
        found = _respaced([each for each in _bracketed(reading) if each.base], text)
    else:
        kana = unicodedata.normalize("NFKC", reading)
        found = _aligned(text, kana) if re.fullmatch(f"[{_KANA} .・、/~〜。!?-]+", kana) else None
    return tuple(each for each in found if each.base) if found else None
