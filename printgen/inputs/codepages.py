"""Rank the code pages that a file could be in, by how much each makes it look like one language.

General detectors misread short word lists, so each reading is held against the alphabets that its code page serves.
Scores are natural logarithms of rough probabilities.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice, pairwise
from math import log
from unicodedata import category

from printgen.base.spelling import base_language

# Each language's letters beyond ASCII, commonest first. "en" stands for any mixture of western languages.
_WESTERN = {
    "en": "éäüöáóíèñàçãßêúâôîõûëïòùœ",
    "fr": "éèêàçôîâûœïëù",
    "de": "äüößé",
    "es": "óíáéñúü",
    "pt": "çãáíéóêõúâôà",
    "it": "àòèìéù",
    "ca": "óàèíòçéúïü",
    "nl": "ëéïèö",
    "sv": "äöåé",
    "da nb nn no": "æøåé",
    "fi": "äö",
    "et": "äõüöšž",
    "is": "ðáóæöíþúéý",
}
_CENTRAL = {
    "pl": "łęąóśćżńź",
    "cs": "íáěřčéýšžůúňťóď",
    "sk": "áíýčšéťúžľôóňäďĺ",
    "hu": "áéöóőüíúű",
    "hr sl bs": "čšžćđ",
    "ro": "ăţşâî",
}
_RUSSIAN = {"ru": "оаеинтрслквпмдуяьыбзгчйхжшцюфщэёъ"}
_CYRILLIC = _RUSSIAN | {
    "uk be": "оаниірвтсеклдпумзяьгбчйхцюжїшєфщыўэёґ",
    "bg": "аиетонрсвлкпдмзябъугчжцхшйщфюь",
    "sr mk": "аиоетнрсвклдпмузбјгчшцжфњхћљђќѓџѕ",
}
# Code page, how unusual it is, and its languages. A language's usual code page comes first.
_ALPHABETS = (
    ("windows-1252", 0, _WESTERN),
    ("windows-1250", 2, _CENTRAL),
    ("windows-1251", 1, _CYRILLIC),
    ("windows-1253", 3, {"el": "αοιετρνσκπμλςηυίάέγδόήωχφθύβώξζψϊΐϋ"}),
    ("windows-1254", 2, {"tr az": "ıüşçğöâîû"}),
    ("windows-1255", 3, {"he yi": "יוהרלתמבשאנעחדםקכפסצגןטזךףץ"}),
    ("windows-1256", 3, {"ar": "اليمرتونةبدعسقحفكأهجصشطخضزثإءئغذىظؤآ", "fa ur": "ايرنمدوتهبسلشکكفزگخعقجحپآصطچضغذظثژئ"}),
    ("windows-1257", 4, {"lt": "ėųšžąįūčę", "lv": "āīēšūņļžķģč"}),
    ("cp874", 3, {"th": "านรอกเงม่ยล้วดัทสีติบะปคหแพขจชุใืไโู็์ำึผถศซธณษญภฟฉฐฝฮ๊ฤ๋ฏฎฆฑฒฬๆฯ"}),
    ("mac-roman", 5, _WESTERN),  # Excel's "CSV (Macintosh)"
    ("cp850", 6, _WESTERN),  # Excel's "CSV (MS-DOS)"
    ("iso-8859-2", 5, _CENTRAL),
    ("koi8-r", 6, _RUSSIAN),
    ("cp866", 6, _RUSSIAN),
)
# Code page, language, and the first bytes of its everyday characters with the chance of each such character.
_DOUBLE_BYTE = (
    ("gb18030", "zh", ((0xB0, 0xD7, 1 / 1500), (0xA1, 0xA3, 1 / 3000))),
    ("cp950", "zh", ((0xA4, 0xC6, 1 / 2000), (0xA1, 0xA3, 1 / 3000))),
    ("cp932", "ja", ((0x82, 0x83, 1 / 200), (0x88, 0x98, 1 / 2000), (0x81, 0x81, 1 / 500))),
    ("cp949", "ko", ((0xB0, 0xC8, 1 / 700), (0xA1, 0xA1, 1 / 3000))),
)
_PUNCTUATION = "’‘“”„–—…«»¿¡°€£•·\xa0\xad،؛؟ºª"
_PUNCTUATION_SCORE = -4.5
_FOREIGN_LETTER_SCORE = -9.0
_SYMBOL_SCORE = -14.0
_MISPLACED_SCORE = -7.0
_GIVEN_LANGUAGE_SCORE = 20.0  # settles any close call, yet does not garble a file in plainly another script
_HOPELESS_SCORE_A_BYTE = -8.0

_OTHER_SCRIPT = "\u0370-\u1dff\u3040-\ud7ff"
_ACCENTED = "\xc0-\u024f"
_MISPLACED = (
    f"[A-Za-z](?=[{_OTHER_SCRIPT}])|[{_OTHER_SCRIPT}](?=[A-Za-z])"
    f"|[{_ACCENTED}](?=[{_ACCENTED}]{{2}})"
    r"|[ךםןףץςة](?=\w)|\b[ьыъЬЫЪ]|[כמנפצσ]\b"  # letters that must, or cannot, end or start a word
    r"|(?<=\w)[¿¡«»“”„…°€£•ºª](?=\w)"
)


def likely_code_pages(data: bytes, lang: str | None) -> list[str]:
    """Return the code pages that make some sense of the data, likeliest first."""
    language = base_language(lang or "")
    sample = b"\n".join(match[0] for match in islice(_telling_words(data), 400))
    scores: dict[str, float] = {}
    for code_page, rarity, alphabets in _ALPHABETS:
        if text := _decoded(sample, code_page):
            letters = Counter(c for c in text.replace("İ", "ı").lower() if not c.isascii())
            fit = max(_alphabet_score(letters, alphabet) for alphabet in alphabets.values())
            given = language in " ".join(alphabets).split()
            scores[code_page] = fit + _placing_score(text) - rarity + given * _GIVEN_LANGUAGE_SCORE
    for code_page, served, everyday in _DOUBLE_BYTE:
        if text := _decoded(sample, code_page):
            fit = sum(_character_score(c.encode(code_page, "replace"), everyday) for c in text if not c.isascii())
            scores[code_page] = fit + _placing_score(text) - 3 + (language == served) * _GIVEN_LANGUAGE_SCORE
    hopeless = _HOPELESS_SCORE_A_BYTE * sum(byte > 0x7F for byte in sample) - 30
    return sorted((page for page in scores if scores[page] > hopeless), key=lambda page: -scores[page])


def _telling_words(data: bytes) -> Iterator[re.Match[bytes]]:
    """Find the words with a byte beyond ASCII. No double-byte character has a second byte below 0x40."""
    return re.finditer(rb"(?<![\x40-\xff])[\x40-\x7f]{0,40}[\x80-\xff][\x40-\xff]{0,200}", data)


def _decoded(sample: bytes, code_page: str) -> str:
    try:
        return sample.decode(code_page)
    except UnicodeDecodeError:
        return ""


def _alphabet_score(letters: Counter[str], alphabet: str) -> float:
    """Score letters on the assumption that each in the alphabet is a fixed ratio rarer than the one before."""
    ratio = 0.03 ** (1 / max(len(alphabet), 6))
    commonest = log((1 - ratio) / (1 - ratio ** len(alphabet)))
    score = 0.0
    for letter, count in letters.items():
        if letter in alphabet:
            score += count * (commonest + alphabet.index(letter) * log(ratio))
        elif letter in _PUNCTUATION:
            score += count * _PUNCTUATION_SCORE
        else:
            is_letter = letter.isalpha() or category(letter) == "Mn"
            score += count * (_FOREIGN_LETTER_SCORE if is_letter else _SYMBOL_SCORE)
    return score


def _character_score(code: bytes, everyday: tuple[tuple[int, int, float], ...]) -> float:
    chances = (chance for first, last, chance in everyday if len(code) == 2 and first <= code[0] <= last)
    return log(next(chances, 1e-6))


def _placing_score(text: str) -> float:
    """Mark down letters in places where no language has them, and capitals inside words."""
    capitals = sum(a.islower() and b.isupper() and not (a + b).isascii() for a, b in pairwise(text))
    return _MISPLACED_SCORE * (len(re.findall(_MISPLACED, text)) + capitals)
