"""Turn CLDR's names for emoji into names for things. dictionary/README.md says what each rule is for."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path
from typing import NamedTuple

import simplemma

from printgen.inputs.lexicon.lookalikes import alphabets_of, in_one_alphabet

SOURCES = Path(__file__).parent / "dictionary"
LONGEST = 24  # letters; a longer name is a description
LONGEST_CJK = 10
UNSPACED = {"ja", "km", "lo", "my", "shn", "th", "yue", "zh"}
BY_SYLLABLE = {"vi": 2, "yo": 1, "ig": 1}  # these put spaces inside words, so their names may have so many more
# What so many names in one of these groups share is the language's way to say "face of" or "person who".
FRAMES = {"🐶🐱🐭🐰🐯🐮🐷🐴🐵🐲🦄🐸🦊🦁": 2, "😠😴😢🤔🥱🤧😉😨😟😲😕😫": 4, "🚶🏃🧎🧗🏄🚣🏊🏋🚴🤸🤹🧍🙇🤷": 5}
VAGUE = 15  # a keyword of more emoji than this names a class, as "animal" does
# "Face of a wolf" declines the wolf in these languages. simplemma knows their base forms.
DECLINING = {"cs", "el", "et", "fi", "hy", "is", "ka", "lt", "lv", "pl", "ro", "ru", "sk", "sl", "sq", "uk"}


class Annotation(NamedTuple):
    name: str
    keywords: Sequence[str]


class Emoji(NamedTuple):
    concept: str
    subject: str
    rule: str


NONE = Annotation("", ())
Annotations = Mapping[str, Annotation]


@cache
def catalogue() -> Mapping[str, Emoji]:
    rows = (line.split("\t") for line in (SOURCES / "catalogue.tsv").read_text(encoding="utf-8").splitlines()[1:])
    return {picture: Emoji(*cells) for picture, *cells in rows}


def script_of(text: str) -> str:
    """Name the script of most of a text's letters, taking Japanese's three as one."""
    scripts = Counter(unicodedata.name(char, "?").split()[0] for char in text if char.isalpha())
    script = scripts.most_common(1)[0][0] if scripts else ""
    return "CJK" if script.startswith(("HIRAGANA", "KATAKANA")) else script


def _only(keywords: Iterable[str]) -> str:
    """Return the keyword that holds all the others, if one does."""
    found = sorted(keywords, key=lambda word: (-len(word), word))
    return found[0] if found and all(word.lower() in found[0].lower() for word in found) else ""


class Namer:
    """The rules, for one language."""

    def __init__(self, lang: str, own: Annotations, english: Annotations) -> None:
        base = lang.partition("-")[0]
        self.own, self.spaced, self.most_words = own, base not in UNSPACED, 3 + BY_SYLLABLE.get(base, 0)
        self.script = script_of("".join(each.name for each in own.values()))
        self.lang, self.uses = base, Counter(word for each in own.values() for word in each.keywords)
        self.english = {} if base in ("en", "pcm") else english
        self.frames = {frame for group in FRAMES for frame in self.shared_by(group)}

    def shared_by(self, group: str) -> Iterable[str]:
        """Find the words, or the ends of compounds, that several of a group's names have."""
        counts: Counter[str] = Counter()
        endings: Counter[str] = Counter()
        for emoji in group:
            name, keywords = self.own.get(emoji, NONE)
            name = name.lower()
            parts = {keyword.lower() for keyword in keywords if keyword.lower() in name}
            if self.spaced and " " not in name and emoji in "🐶🐱🐭🐰🐯🐮🐷🐴🐵":
                endings[name[-3:]] += 1
            counts.update(parts | (set(re.split("[ -]", name)) if self.spaced else {name[-1:]} & set("脸臉面頭头顔")))
        yield from (part for part, count in counts.items() if part and count >= FRAMES[group])
        yield from (f"-{ending}" for ending, count in endings.items() if ending and count > 5)

    def holds(self, name: str, part: str) -> bool:
        """Tell whether a name has a part as whole words."""
        name, part = name.lower(), part.lower()
        return bool(re.search(rf"(?<![^ '’-]){re.escape(part)}(?![^ -])", name)) if self.spaced else part in name

    def is_framed(self, name: str) -> bool:
        """Tell whether a name says "face" or "person", on its own or in a compound."""
        return f"-{name[-3:]}" in self.frames or any(
            self.holds(name, frame) or (len(frame) > 3 and frame in name.lower()) for frame in self.frames
        )

    def is_one_word(self, name: str) -> bool:
        return " " not in name and (self.spaced or len(name) <= (3 if self.script == "CJK" else 8))

    def inflects(self, name: str, keyword: str) -> bool:
        """Tell whether a name has a keyword, perhaps with another ending."""
        stem = keyword.lower()[: max(3, len(keyword) - 2)]
        return self.holds(name, keyword) or (
            self.spaced
            and " " not in keyword
            and any(word.startswith(stem) and abs(len(word) - len(keyword)) < 3 for word in name.lower().split())
        )

    def core(self, emoji: str, kin: Sequence[str]) -> str:
        """Find the one keyword in a name that like emoji have too, and that those marked "-" lack."""
        name, keywords = self.own[emoji]
        like, unlike = (
            {
                word
                for other in kin
                if (other[0] == "-") == sign
                for word in self.own.get(other.lstrip("-"), NONE).keywords
            }
            for sign in (False, True)
        )
        any_will_do = kin and kin[0][0] == "-"
        shared = [word for word in keywords if word != name and word not in unlike and (any_will_do or word in like)]
        whole = [word for word in shared if self.holds(name, word)]
        return _only(whole or (word for word in shared if self.inflects(name, word)))

    def unframed(self, emoji: str) -> str:
        """Find the one keyword in a name that does not say "face" or "person"."""
        name, keywords = self.own[emoji]
        found = _only(
            word
            for word in keywords
            if not self.is_framed(word)
            and (self.uses[word] <= VAGUE or catalogue()[emoji].subject != "animals")
            and (self.holds(name, word) or (len(word) > 2 and name.lower().startswith(word.lower())))
        )
        if found and self.lang in DECLINING:
            base = "" if " " in found else simplemma.lemmatize(found, self.lang)
            return base if base == found or base in keywords or catalogue()[emoji].subject == "animals" else ""
        return found

    def common(self, emoji: str, twin: str) -> str:
        """Return all that two names share, if that is a keyword: "traffic light", of the upright and the level."""
        (name, keywords), other = self.own[emoji], self.own.get(twin, NONE).name
        match = SequenceMatcher(None, name.lower(), other.lower()).find_longest_match()
        shared = name.lower()[match.a : match.a + match.size].strip()
        fits = [word for word in keywords if word.lower() in shared and len(word) >= 0.85 * len(shared)]
        return max(fits, key=len, default="")

    def name(self, emoji: str, rule: str) -> str:
        """Name a picture by its rule, or return "" where CLDR gives no plain name."""
        kind, *kin = rule.split()
        if kind == "checked" or emoji not in self.own:
            return ""
        if kind == "shorter":
            emoji, twin = sorted((*kin, emoji), key=lambda each: len(self.own[each].name) if each in self.own else 99)
        name = self.own[emoji].name
        if " " in name and emoji in self.english and name.lower() == self.english[emoji].name.lower():
            return name if emoji == "🌭" else ""  # left untranslated
        if kind == "bare":
            name = re.sub(r" ?\(.*\)$| ?/.*", "", name)  # Lehrer(in), Arzt/Ärztin
            name = self.unframed(emoji) if self.is_framed(name) else name
            name = name if len(name.split()) < self.most_words else ""
        elif kind == "shorter" and len(name.split()) > 1:
            name = self.common(emoji, twin) or name
        elif kind == "common" and not self.is_one_word(name):
            name = self.common(emoji, kin[0])
        elif kind == "core" and not self.is_one_word(name):
            name = self.core(emoji, kin)
        elif kind == "core" and self.script == "CJK" and len(core := self.core(emoji, kin)) == len(name) - 1 > 1:
            name = core  # 青苹果 is short enough for one word, and is two
        name = in_one_alphabet(name)
        return name if self.is_plain(name) else ""

    def is_plain(self, name: str) -> bool:
        """Tell whether a name is short, in the language's script, and free of glosses and alternatives."""
        letters = sum(char.isalpha() for char in name)
        return (
            0 < letters <= (LONGEST_CJK if self.script == "CJK" else LONGEST)
            and len(name.split()) <= self.most_words
            and all(unicodedata.category(char)[0] in "LM" or char in " -'’‘·\u200c\u200d׳״" for char in name)
            and script_of(name) == self.script
            and len(alphabets_of(name)) < 2
        )
