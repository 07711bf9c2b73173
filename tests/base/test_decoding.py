import subprocess
import sys

import pytest

from printgen.base.decoding import decode
from printgen.base.errors import InputError
from printgen.base.messages import NOTHING
from printgen.base.resources import WORDLISTS

LISTS = {
    "windows-1252": "château\nélève\nforêt\ncœur\ngarçon\nl’été",
    "windows-1250": "żaba\nksiążka\nśnieg\nłódka\nręka",
    "windows-1251": "кошка\nсобака\nдерево\nёлка\nмышь",
    "windows-1253": "γάτα\nσκύλος\nδέντρο\nθάλασσα",
    "windows-1254": "kapı\nşeker\ndağ\nçiçek\nyıldız",
    "windows-1255": "חתול\nכלב\nשולחן\nמים\nעץ",
    "windows-1256": "قطة\nكلب\nشجرة\nمدرسة",
    "windows-1257": "ąžuolas\nkatė\nšuo\nupė\nžuvų",
    "cp874": "แมว\nหมา\nต้นไม้\nโรงเรียน",
    "mac-roman": "château\nélève\nforêt\ngarçon\nété",
    "gb18030": "猫\n学校\n朋友\n中国\n水果",
    "cp950": "學校\n朋友\n中國\n水果\n電腦",
    "cp932": "ねこ\n学校\nテレビ\n友達",
    "cp949": "고양이\n학교\n친구\n사과",
}


@pytest.mark.parametrize("code_page", LISTS)
def test_a_short_list_in_a_code_page_is_guessed_and_shown(code_page):
    text, note = decode(LISTS[code_page].encode(code_page), "list.txt")
    assert text == LISTS[code_page]
    assert text.split()[0] in str(note)


@pytest.mark.parametrize("code_page", ["windows-1251", "windows-1252"])
def test_capitals_do_not_mislead_the_guess(code_page):
    text = LISTS[code_page].upper()
    assert decode(text.encode(code_page), "list.txt")[0] == text


@pytest.mark.parametrize("encoding", ["utf-8", "windows-1250", "windows-1251", "windows-1252", "cp932"])
def test_a_first_accent_may_come_late(encoding):
    text = (WORDLISTS / "en.txt").read_text(encoding="ascii") * 300 + f"{LISTS.get(encoding, 'café')}\n" * 6
    assert decode(text.encode(encoding), "list.txt")[0][-50:] == text[-50:]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("text", ["cat\ndog\n", "кошка\nсобака\n", "猫\n学校\n一\n朋友\n水果\n中国\n"])
def test_unicode_needs_no_guess(text, encoding):
    assert decode(text.encode(encoding), "list.txt") == (text, NOTHING)


def test_a_given_encoding_is_obeyed():
    assert decode(b"caf\xe9", "list.txt", "cp1251") == ("cafй", NOTHING)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_bom_overrules_an_encoding_that_was_meant_for_another_file(encoding):
    assert decode("café".encode(encoding), "list.txt", "cp1251") == ("café", NOTHING)


def test_a_kit_of_bundled_words_loads_neither_chardet_nor_mammoth(tmp_path):
    edition = f"printgen.Edition(only=['words'], out={str(tmp_path)!r})"
    script = f"import sys, printgen; printgen.build({edition}); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "reportlab" in loaded
    assert not {"chardet", "mammoth"} & set(loaded)


@pytest.mark.parametrize(
    ("data", "encoding", "said"),
    [
        (b"tea\ncaf\xe9\n", "utf-8", "line 2. Check --encoding"),
        ("tea".encode("utf-16")[:-1], None, "not valid utf-16"),
        (b"tea", "windos-1252", 'Did you mean "windows-1252"'),
        (b"tea", "base64", "no text encoding"),
        (b"tea", "punycode", "no text encoding"),
        (b"tea", "\0", "no text encoding"),
        (bytes(range(256)), None, "not a text file"),
    ],
)
def test_what_cannot_be_decoded_is_refused(data, encoding, said):
    with pytest.raises(InputError, match=said):
        decode(data, "list.txt", encoding)
