"""What people call the columns of a word list, in the usual languages (model-written)."""

import re
import unicodedata
from enum import Enum, auto
from functools import cache


class Role(Enum):
    """What a header says about its column."""

    WORD = auto()
    LANGUAGE = auto()
    MAYBE_WORD = auto()  # often heads the words, but could as well be one
    MEANING = auto()
    OTHER = auto()


_PICTURES = (
    "picture pictures pic image images img photo photos emoji icon illustration bild bilder foto imagen imágenes "
    "dibujo immagine imagem figura dessin afbeelding plaatje obraz obrazek resim картинка изображение рисунок εικόνα "
    "صورة תמונה चित्र 图片 圖片 画像 絵 그림 사진"
)
_LABELS = {
    Role.WORD: "word words wordlist term terms vocab vocabulary headword keyword keywords lemma entry entries "
    "codename codenames mot mots terme termes vocabulaire wort wörter woerter begriff begriffe vokabel vokabeln "
    "wortschatz palabra palabras término términos vocabulario parola parole termine vocabolo vocaboli palavra "
    "palavras termo termos woord woorden ord sana słowo słowa słówko slovo szó cuvânt kelime kelimeler sözcük "
    "слово слова термин λέξη λέξεις كلمة الكلمة الكلمات المفردات کلمه واژه מילה शब्द शब्दावली "
    "คำศัพท์ 单词 單詞 單字 词语 词汇 生词 単語 단어 詞彙 詞語 英単語 語彙 "
    "kata kosakata từ sõna žodis vārds riječ beseda дума",
    Role.MAYBE_WORD: "name names text item items front card cards phrase phrases expression question key value "
    "label noun nouns verb verbs title char character hanzi kanji simplified target nom nombre nome recto "
    "vorderseite 汉字 漢字 country capital city guest",
    Role.MEANING: "definition definitions translation translations meaning meanings description gloss explanation "
    "traduction signification übersetzung bedeutung erklärung definición traducción significado definizione "
    "traduzione significato definição tradução vertaling betekenis tłumaczenie znaczenie anlam anlamı çeviri "
    "перевод значение определение переклад μετάφραση معنى المعنى ترجمة الترجمة معنی ترجمه תרגום अर्थ "
    "मतलब अनुवाद 释义 意思 翻译 意味 "
    "뜻 의미 nghĩa arti terjemahan překlad jelentés översättning betydelse oversættelse käännös traducere 訳 解釋 翻譯",
    Role.OTHER: f"{_PICTURES} "
    "# № id no nr num number n° index rank count frequency freq guid uuid back answer hint hints clue "
    "clues note notes comment comments example examples sentence category categories topic theme tag tags type pos "
    "level difficulty unit lesson chapter page gender article plural pronunciation ipa phonetic transliteration "
    "pinyin romaji reading kana furigana hiragana audio sound url link source date author version deck language lang "
    "synonym synonyms score points avoid taboo forbidden verso catégorie thème exemple niveau genre leçon kategorie "
    "beispiel artikel lektion wortart rückseite nummer categoría ejemplo nivel tema número esempio livello exemplo "
    "jenis dica pista indice hinweis ipucu podpowiedź подсказка banned yasak tabu "
    "code option options optionen choices email пример категория транскрипция 序号 拼音 音标 词性 例句 "
    "読み 読み方 ふりがな 振り仮名 品詞 例文 발음 예문",
}
_LANGUAGES = (
    "en english anglais englisch inglés inglese engels английский ingilizce angielski 英语 英文 英語 영어",
    "fr french français französisch francés francese frans французский",
    "de german deutsch allemand alemán tedesco alemão duits немецкий almanca niemiecki",
    "es spanish español espagnol spanisch spagnolo espanhol castellano испанский",
    "it italian italiano italien italienisch",
    "pt portuguese português portugais portugiesisch portoghese",
    "nl dutch nederlands",
    "sv swedish svenska",
    "da danish dansk",
    "nb norwegian norsk",
    "fi finnish suomi",
    "pl polish polski",
    "cs czech čeština",
    "hu hungarian magyar",
    "ro romanian română",
    "tr turkish türkçe",
    "el greek ελληνικά",
    "la latin latein",
    "ru russian русский russe russisch ruso",
    "uk ukrainian українська",
    "ar arabic العربية عربي arabe",
    "fa persian farsi فارسی",
    "he hebrew עברית",
    "hi hindi हिंदी हिन्दी",
    "th thai ไทย",
    "vi vietnamese",
    "zh chinese mandarin 中文 汉语",
    "ja japanese 日本語",
    "ko korean 한국어",
)
_GROUPS = (
    "animal animals beast food foods fruit fruits vegetables drinks colours colors objects things places people "
    "movies films books songs sports jobs professions actions activities countries cities characters celebrities "
    "clothes clothing household misc miscellaneous other easy medium hard difficult "
    "list nouns verbs adjectives adverbs "
    "tier tiere lebensmittel farben berufe orte nomen verben adjektive animaux nourriture couleurs métiers lieux "
    "objets noms verbes adjectifs animales comida colores lugares objetos profesiones verbos adjetivos animali cibo "
    "colori oggetti animais dieren zwierzęta животные еда предметы профессии"
)
_LONGEST_LABEL = 40


def label_key(label: str) -> str:
    """Return what two spellings of one header share, whatever their case, accents and spacing."""
    letters = unicodedata.normalize("NFKD", label[:200].casefold())
    return "".join(c for c in letters if c.isalnum() or c == "#") or label.strip()


@cache
def _roles() -> dict[str, Role]:
    labels = {**_LABELS, Role.LANGUAGE: " ".join(_LANGUAGES)}
    return {label_key(label): role for role, listed in labels.items() for label in listed.split()}


def _parts(label: str) -> list[str]:
    """Split "Spanish word", "word_1" and "targetWord" into their words."""
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", label)
    return [label_key(part) for part in re.split(r"[\s\d_./():-]+", spaced) if part]


def role_of(label: str) -> Role | None:
    """Tell what a header stands for, if it is a usual one or is made of usual ones."""
    if len(label) > _LONGEST_LABEL:
        return None
    key = label_key(label)
    if key in _roles():
        return _roles()[key]
    if re.fullmatch(r"(column|col|field|colonne|spalte|columna|unnamed)\d+", key):
        return Role.MAYBE_WORD
    if key == "partofspeech":
        return Role.OTHER
    found = roles_within(label)
    if None in found:
        return None
    # "word type" and "word id" are about words, and hold none.
    return next((role for role in (Role.OTHER, Role.MEANING, *Role) if role in found), None)


def names_group(text: str) -> bool:
    """Recognise what people write above some words, such as "Animals", "Easy" or "Spanish"."""
    labelled = len(text) > 3 and role_of(text) in (Role.WORD, Role.LANGUAGE)
    return labelled or (text[:1].isupper() and text.lower() in _GROUPS.split())


def roles_within(label: str) -> set[Role | None]:
    """Return the roles of the words in a name such as "easyWords"."""
    return {_roles().get(part) for part in _parts(label[:200])}


def heads_pictures(label: str) -> bool:
    """Recognise "picture", "Bild" and "image_file"."""
    pictures = set(map(label_key, _PICTURES.split()))
    parts = set(_parts(label[:_LONGEST_LABEL])) - {"file", "name", "url", "path"}
    return bool(parts) and parts <= pictures


def names_language(label: str, lang: str | None) -> bool:
    """Tell whether a header such as "French" or "word_fr" names this language."""
    code = re.split("[-_]", (lang or "").lower())[0]
    names = next((names.split() for names in _LANGUAGES if names.startswith(code + " ")), [])
    return not set(map(label_key, names)).isdisjoint(_parts(label[:_LONGEST_LABEL]))


def is_title(text: str) -> bool:
    """Recognise the likes of "Halloween words" and "Unit 3 vocabulary"."""
    return len(text.split()) > 1 and bool(
        re.search(
            r"(?i)\b(words|word ?list|vocab\w*|list of|liste? des?|wortliste|vokabeln|mots|palabras|palavras"
            r"|(unit|lesson|chapter|week|leçon|lektion|unidad) \d+)\b",
            text[:200],
        )
    )
