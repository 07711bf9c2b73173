"""Sort words as their language's dictionaries do."""

import re
import unicodedata
from functools import cache

from printgen.base.spelling import base_language, identity
from printgen.type.furigana import hiragana, spoken

# Letters with a place of their own. In each chain the first is where the others follow, in order.
# Any other accent only breaks ties: árbol comes between arado and arco.
_OWN_LETTERS = {
    "es gl eu ast fil": "n<ñ",
    "sv fi": "z<å<ä=æ<ö=ø",
    "da no nb nn kl": "z<æ=ä<ø=ö<å",
    "is": "a<á d<ð e<é i<í o<ó u<ú y<ý z<þ<æ<ö",
    "fo": "a<á d<ð i<í o<ó u<ú y<ý z<æ<ø",
    "et": "s<š<z<ž w<õ<ä<ö<ü",
    "lv": "c<č g<ģ k<ķ l<ļ n<ņ s<š z<ž",
    "lt": "c<č i=y s<š z<ž",
    "pl": "a<ą c<ć e<ę l<ł n<ń o<ó s<ś z<ź<ż",
    "cs": "c<č h<ch r<ř s<š z<ž",
    "sk": "a<ä c<č h<ch o<ô s<š z<ž",
    "sl": "c<č<ć d<đ s<š z<ž",
    "hr bs sr": "c<č<ć d<dž<đ l<lj n<nj s<š z<ž",
    "hu": "c<cs d<dz<dzs g<gy l<ly n<ny o<ö=ő s<sz t<ty u<ü=ű z<zs",
    "ro": "a<ă<â i<î s<ș=ş t<ț=ţ",
    "tr": "c<ç g<ğ h<ı o<ö s<ş u<ü",
    "az": "c<ç e<ə g<ğ h<x<ı k<q o<ö s<ş u<ü",
    "sq": "c<ç d<dh e<ë g<gj l<ll n<nj r<rr s<sh t<th x<xh z<zh",
    "cy": "c<ch d<dd f<ff g<ng l<ll p<ph r<rh t<th",
    "eo": "c<ĉ g<ĝ h<ĥ j<ĵ s<ŝ u<ŭ",
    "vi": "a<ă<â d<đ e<ê o<ô<ơ u<ư",
    "fa ur": "ب<پ ت<ٹ ج<چ د<ڈ ر<ڑ ز<ژ ق<ک=ك<گ ن<ں<و<ه=ہ<ھ<ی=ي<ے",
}
# Where Unicode's own order is not that of any alphabet.
_EVERYWHERE = "a=ª d=đ=ð h=ħ l=ł n<ŋ o=ø г<ґ<ғ д<ђ<ѓ е<є з<ѕ и<і<ї<й<ј к<қ л<љ н<њ<ң о<ө т<ћ<ќ у<ў<ұ<ү ч<џ а<ә"
_SAME_AS = str.maketrans(
    {"ß": "ss", "æ": "ae", "œ": "oe"} | dict(zip("ぁぃぅぇぉっゃゅょゎ", "あいうえおつやゆよわ", strict=True))
)
# Accents, Hebrew and Arabic vowel points, Thai tone marks and Japanese voicing marks.
_MARKS = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0e47-\u0e4c\u3099\u309a]")
_VOWEL_BEFORE = re.compile("([เแโใไເແໂໃໄ])(.)")  # written first, but sorted after its consonant


@cache
def _letters(language: str) -> tuple[re.Pattern[str], dict[str, tuple[str, int]]]:
    """Give a pattern that splits a decomposed word into letters, and the places of those that have their own."""
    own = next((chains for codes, chains in _OWN_LETTERS.items() if language in codes.split()), "")
    places = {
        letter: (chain[0], rank)
        for chain in f"{_EVERYWHERE} {own}".split()
        for rank, equals in enumerate(chain.split("<"))
        for letter in unicodedata.normalize("NFD", equals).split("=")
    }
    return re.compile("|".join([*sorted(places, key=len, reverse=True), "."])), places


def sort_key(word: str, lang: str, reading: str | None = None) -> tuple[list[tuple[str, int]], str, str]:
    """Make a key to sort by. Chinese and Japanese go by the `reading`, since characters have no alphabet."""
    language = base_language(lang)
    if reading and re.search("[\u3400-\u9fff]", word):
        kana = re.search("[ぁ-ヴ]", reading)
        word = spoken(reading) if kana or language in ("zh", "yue") else word
    text = unicodedata.normalize("NFD", hiragana(identity(unicodedata.normalize("NFKC", word), lang)))
    pattern, places = _letters(language)
    # A dot below stands between a Vietnamese letter and the mark that makes it one.
    letters = pattern.findall(_VOWEL_BEFORE.sub(r"\2\1", text.replace("\u0323", "")))
    key = []
    for letter in letters:
        if letter in places:
            key.append(places[letter])
        elif not _MARKS.match(letter) and unicodedata.category(letter)[0] in "LMN":
            key += [(char, 0) for char in letter.translate(_SAME_AS)]
    return key, text, word
