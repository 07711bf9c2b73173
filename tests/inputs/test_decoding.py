import pytest

from printgen.base.errors import InputError
from printgen.inputs.decoding import decode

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
    text, note = decode(LISTS[code_page].encode(code_page), "list.txt", None, None)
    assert text == LISTS[code_page]
    assert code_page in note
    assert text.split()[0] in note


@pytest.mark.parametrize("code_page", ["windows-1250", "windows-1251", "windows-1252"])
def test_capitals_do_not_mislead_the_guess(code_page):
    text = LISTS[code_page].upper()
    assert decode(text.encode(code_page), "list.txt", None, None)[0] == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("text", ["cat\ndog\n", "кошка\nсобака\n", "猫\n学校\n一\n朋友\n水果\n中国\n"])
def test_unicode_needs_no_guess(text, encoding):
    assert decode(text.encode(encoding), "list.txt", None, None) == (text, None)


def test_the_given_language_settles_a_close_call_but_not_a_plain_one():
    assert decode(b"\xe8aj", "list.txt", None, "cs")[0] == "čaj"
    assert decode(b"\xe8aj", "list.txt", None, "it")[0] == "èaj"
    assert decode(LISTS["windows-1251"].encode("windows-1251"), "list.txt", None, "en")[0] == LISTS["windows-1251"]


def test_a_given_encoding_is_obeyed():
    assert decode(b"caf\xe9", "list.txt", "cp1251", None) == ("cafй", None)


@pytest.mark.parametrize("console", ["cp437", "cp850", "cp1252"])
def test_a_list_that_a_console_garbled_is_mended_unless_its_encoding_is_given(console):
    garbled = "Brésil\nforêt\n".encode().decode(console)
    text, note = decode(garbled.encode("utf-16"), "list.txt", None, None)
    assert (text, "Brésil" in note) == ("Brésil\nforêt\n", True)
    assert decode(garbled.encode(), "list.txt", "utf-8", None)[0] == garbled


@pytest.mark.parametrize("word", ["cafÃ©", "caf\ufffd"])
def test_text_that_was_garbled_earlier_is_pointed_out(word):
    assert word in decode(f"tea\n{word}\n".encode(), "list.txt", None, None)[1]


@pytest.mark.parametrize(
    ("data", "encoding", "said"),
    [
        ("été\nforêt\n".encode() + b"caf\xe9\n", None, "not valid UTF-8 on line 3"),
        (b"tea\ncaf\xe9\n", "utf-8", "line 2. Check --encoding"),
        ("tea".encode("utf-16")[:-1], None, "not valid UTF-16"),
        (b"tea", "windos-1252", 'Did you mean "windows-1252"'),
        (b"tea", "base64", "no text encoding"),
        (b"tea", "punycode", "no text encoding"),
        (b"tea", "\0", "no text encoding"),
        (bytes(range(256)), None, "not a text file"),
    ],
)
def test_what_cannot_be_decoded_is_refused(data, encoding, said):
    with pytest.raises(InputError, match=said):
        decode(data, "list.txt", encoding, None)
