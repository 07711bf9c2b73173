"""Bake the common words of each language into the Bloom filter by which a list's language is told.

Run: python tools/bake_vocabulary.py
"""

import wordfreq

from printgen.inputs import lexicon
from printgen.inputs.languages import VOCABULARY, own_letters, places, words_in
from printgen.inputs.words import bundled_lists, read_source

COMMONEST = 20_000  # but all of English, which most lists are in
BITS_A_WORD = 10  # wrong for one word in 120
BORROWED = 12  # a word that is so many times commoner in another language is only quoted in this one
RARE_LETTER = 0.001  # in fewer of its words, a letter is foreign to a language
BY_SCRIPT = {"bn", "el", "he", "ja", "ko", "ta", "yue", "zh"}
TWINS = {"bs", "ms", "pcm"}  # too like Croatian, Indonesian and English to be told by a short list
OUR_CODES = {"nb": "no", "sh": "hr"}


def vocabularies() -> dict[str, set[str]]:
    """Take wordfreq's commonest words, and the lexicon's names, which is all that most languages have."""
    codes = sorted(wordfreq.available_languages("small").keys() - BY_SCRIPT - TWINS)
    often = {code: wordfreq.get_frequency_dict(code, "small") for code in codes}
    found = {}
    for code in codes:
        own = (
            word
            for word, share in often[code].items()
            if words_in(word) == [word] and all(other.get(word, 0) < BORROWED * share for other in often.values())
        )
        found[OUR_CODES.get(code, code)] = set([*own][: None if code == "en" else COMMONEST])
    for code in sorted(lexicon.language_names()):
        if "-" not in code and code not in BY_SCRIPT | TWINS and not lexicon.font_needed(code):
            names = (name for each in lexicon.names(code).values() for name in each)
            found.setdefault(code, set()).update(word for name in names for word in words_in(name))
    for name, about in bundled_lists().items():  # wordfreq's lists are short of nouns where these are much inflected
        if about.lang in found:
            found[about.lang].update(word for entry in read_source(name).words for word in words_in(entry))
    for words in found.values():
        words |= {letter for letter, count in own_letters(words).items() if count > RARE_LETTER * len(words)}
    return dict(sorted(found.items()))


def main() -> None:
    languages = vocabularies()
    size = BITS_A_WORD * sum(map(len, languages.values())) // 8
    table = bytearray(size + len(languages) // 8 + 2)
    for number, words in enumerate(languages.values()):
        for place in (place + number for word in words for place in places(word, 8 * size)):
            table[place // 8] |= 1 << place % 8
    VOCABULARY.write_bytes(" ".join(languages).encode() + b"\n" + table)
    print(f"{len(languages)} languages in {len(table):,} bytes")


if __name__ == "__main__":
    main()
