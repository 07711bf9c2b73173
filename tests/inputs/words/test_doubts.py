"""What is doubted, what is not, and the options that settle it."""

import json

import pytest

from printgen.base.errors import InputError
from printgen.base.notices import Level
from printgen.base.resources import WORDLISTS
from printgen.inputs.words import Grid, Reading, bundled_lists, read_bytes, read_entries

PLAIN = "otter\nkettle\nlantern\nsaddle\nharbour\nviolin\n"


def read(text, name="list.txt", **reading):
    return read_bytes(text.encode(), name, Reading(**reading))


@pytest.mark.parametrize(
    ("text", "example", "setting"),
    [
        (PLAIN + "];\n", "]", "words"),
        (PLAIN + "<li>candle\n", "<li>candle", "words"),
        (PLAIN + "fish &amp; chips\n", "fish &amp; chips", "words"),
        ("INSERT INTO words VALUES ('otter');\nINSERT INTO words VALUES ('hen');\n", "INSERT", "words"),
        (PLAIN + "ice_cream\n", "ice_cream", "words"),
        (PLAIN + "bank (money\n", "bank (money", "separator"),
        ('word,meaning\ncat,chat\n"dog,chien\n', '"dog', "separator"),
        (PLAIN + "café\nforÃªt\n", "forÃªt", "encoding"),
        (PLAIN + "ch?teau\n", "ch?teau", "encoding"),
        (PLAIN + "caf\ufffd\n", "caf\ufffd", "encoding"),
        (PLAIN + "Please print these on thick card.\ncandle\n", "Please print", "words"),
        (PLAIN + "2024-03-01 new\n", "2024-03-01", "words"),
        (PLAIN + "\nKitchen\nspoon\nladle\n", "Kitchen", "words"),
        (PLAIN + "-EURO\n", "-EURO", "words"),
        (PLAIN + "выдра\n", "выдра", "words"),
        (PLAIN + "dog, fox\n", "dog, fox", "separator"),
        (PLAIN + "dog = chien\n", "dog = chien", "separator"),
        ("a,b\nc,d\ne,f\nFarm\ng,h\ni,j\n", "Farm", "words"),
        ("- cat\n- dog\nowl\n- hen\n- pig\n", "owl", "words"),
        ("salt, vinegar, fish and chips", "fish and chips", "words"),
        ("cat\tpet\ndog\tpet too\nit may well bark\nhen\tbird\n", "it may well bark", "words"),
        ("cat;TAB;a;END;dog;TAB;b;END;hen;TAB;c;END;owl;TAB;d;END", "TAB", "words"),
    ],
)
def test_what_nobody_would_put_on_a_card_is_doubted_by_example(text, example, setting):
    [doubt] = read(text).doubts
    assert (doubt.kind, doubt.setting) == (Level.DOUBT, setting)
    assert str(doubt).startswith("Doubt: list.txt: ")
    assert f'"{example}' in str(doubt.cause)


@pytest.mark.parametrize(
    ("text", "option", "reading", "first"),
    [
        ("hund-dog\nkatze-cat\nmaus-mouse\n", "--separator -", {"separator": "-"}, ("hund", "katze")),
        ("cat (chat)\ndog (chien)\nhen (poule)\n", '--separator "("', {"separator": "("}, ("cat", "dog")),
        ("cat|chat\ndog|chien\nhen|poule\n", '--separator "|"', {"separator": "|"}, ("cat", "dog")),
        ("cat 912\ndog 870\nhen 55\nowl 41\n", "--separator space", {"separator": " "}, ("cat", "dog")),
        ("e-mail\nx-ray\nyo-yo\n", "--column lines", {"column": "lines"}, ("e-mail", "x-ray")),
        (
            "hund dog\nkatze cat\nmaus mouse\nhaus house\nbaum tree\n",
            "--separator space",
            {"separator": " "},
            ("hund", "katze"),
        ),
        ("apple, bread\ncheese, lemon\nrice, egg\n", "--column all", {"column": "all"}, ("apple", "bread")),
        ("".join(f"w{x}x\nż{x}x\n" for x in "abcdefgh"), "--column 1", {"column": "1"}, ("wax", "wbx")),
        ("crib hippo ring\nseesaw plate pole\n", "--separator space", {"column": "all"}, ("crib", "hippo")),
        ("Beast\n" + PLAIN, "--header yes", {"header": "yes"}, ("otter", "kettle")),
        ("Paris\n" + PLAIN, "--header no", {"header": "no"}, ("Paris", "otter")),
        ("hund,dog,a,f,k\nkatze,cat,b,g,l\nhaus,house,c,h,m\n", "--column", {"column": "2"}, ("dog", "cat")),
    ],
)
def test_the_option_that_a_doubt_names_settles_it(text, option, reading, first):
    [doubt] = read(text).doubts
    assert option in str(doubt.remedy)
    settled = read(text, **reading)
    assert (settled.words[:2], settled.doubts) == (first, ())


@pytest.mark.parametrize(
    "entries",
    [
        "R&B|C++|jack-o'-lantern|AC/DC|Mr. Bean|Washington, D.C.|Star Wars: A New Hope|M*A*S*H|Yahoo!|50%|C#|Route 66",
        'cat|12" single|Who Framed Roger Rabbit?|dog|kill two birds with one stone|bank (money)|hen|owl|1984',
        "cell|μm|β-carotene|π|atom|enzyme",
        "T恤|卡拉OK|苹果|香蕉|DNA|Wi-Fi|电脑|手机",
        "der Hund|die Katze|das Haus|der Baum|die Maus|das Auto",
        "brushing teeth|baking bread|playing tennis|making pizza|taking photos|washing dishes",
        "Loch Ness|New York|Ada Lovelace|Big Ben|Abbey Road|Harry Potter",
        "con mèo|xe đạp|nhà ga|bánh mì|quả táo|mặt trời|trường học",
        "🐶 dog|🐱 cat|🐔 hen|🦉 owl|🐷 pig|🐮 cow",
        "ёж|Рим|Сочи|жар-птица|Новый год|СССР",
    ],
)
def test_a_clean_list_raises_no_doubt(entries):
    words = read(entries.replace("|", "\n"))
    assert (words.words, words.doubts) == (tuple(entries.split("|")), ())


@pytest.mark.parametrize("name", bundled_lists())
def test_a_copy_of_a_bundled_list_raises_no_doubt(name):
    assert read_bytes((WORDLISTS / f"{name}.txt").read_bytes(), "copy.txt").doubts == ()


def test_garbled_definitions_are_doubted_only_if_they_are_printed():
    text = "coffee,café\nforest,forÃªt\n"
    assert (read(text).doubts, read(text, definitions="2").doubts[0].setting) == ((), "encoding")


def test_a_doubt_goes_once_its_entries_are_mended():
    words = read(PLAIN + "ice_cream\nhot_dog\n")
    assert words.doubts_left([]) == words.doubts
    assert '1 entry with code or markup: "hot_dog".' in str(words.doubts_left(["ice_cream"])[0].cause)
    assert words.doubts_left(["ice_cream", "hot_dog"]) == ()


def test_formulas_keep_their_case_and_their_marks():
    words = read("CO\nCo\nx_1\nE=mc^2\nSO4^{2-}\n", keep_case=True)
    assert (words.words, words.doubts) == (("CO", "Co", "x_1", "E=mc^2", "SO4^{2-}"), ())


def test_a_recipes_entries_stand_as_they_are():
    words = read_entries(["const a = [", "学校[がっこう]"], "recipe")
    assert (words.words, words.doubts, words.readings) == (("const a = [", "学校[がっこう]"), (), {})


def test_stated_separators_leave_all_else_inside_the_cells():
    words = read("cat<>a pet;\nit purrs##dog, hound<>- chien##", separator="<>", row_separator="##", definitions="2")
    assert words.definitions == {"cat": "a pet; it purrs", "dog, hound": "chien"}


@pytest.mark.parametrize("option", ["column", "separator", "row_separator"])
def test_an_option_that_changes_nothing_says_so(option):
    words = read(PLAIN, **{option: "1"})
    assert words.words == tuple(PLAIN.split())
    assert f"--{option.replace('_', '-')} changes nothing" in str(words.notes[0])


def test_the_grid_shows_what_was_taken_and_a_row_of_it_can_be_made_the_header():
    text = "Our pets\nWord,Meaning\nbeast,bête\ncat,chat\n"
    rows = (("Our pets", ""), ("Word", "Meaning"), ("beast", "bête"), ("cat", "chat"))
    assert read(text, definitions="2").grid == Grid(rows, 2, 3, False, 1, 2, None, None)
    again = read(text, header="3", column="2")
    assert (again.words, again.grid) == (("chat",), Grid(rows, 3, 4, False, 2, None, None, None))
    with pytest.raises(InputError, match='no row "9"'):
        read(text, header="9")


GROUPS = json.dumps([{"name": "Pets", "easy": ["cat", "dog", "hen"], "hard": ["okapi", "tapir", "gecko"]}])
TABLE = "| Dutch | English |\n|---|---|\n| huis | house |\n| boom | tree |\n"


@pytest.mark.parametrize(
    ("text", "example"),
    [
        ("".join(f"## {word}\nwhat {word} means\n\n" for word in PLAIN.split()), "## otter"),
        (TABLE + "- lopen\n", "- lopen"),
        (TABLE + "- lopen\n- eten\n- slapen\n- drinken\n", "Dutch | English"),
        (TABLE + "\n| English | Dutch |\n|---|---|\n| cat | kat |\n", "English | Dutch"),
        ("Word,Meaning,Word,Meaning\nperro,dog,mesa,table\ngato,cat,silla,chair\n", "mesa"),
        ("1. fig     4. lime\n2. pear    5. plum\n3. kiwi    6. date\n", "4. lime"),
        ("Łatwe,Średnie,Trudne\nKot,Zamek,Ironia\nPies,Pirat,Echo\nLas,Smok,Czas\n", "Zamek"),
        ('{"nouns": ["cat", "sun"], "verbs": ["swim", "sing"]}', "swim"),
        (GROUPS, "okapi"),
        (json.dumps({word: [word + clue for clue in "abcd"] for word in PLAIN.split()}), "otter"),
        (json.dumps([{"guess": word, "not": [word + clue for clue in "abc"]} for word in PLAIN.split()]), "otter"),
        ("Name,Word 1,Word 2\nAnn,cat,tea\nBo,owl,pie\n", "tea"),
        ("English\tcat\tdog\then\towl\nFrench\tchat\tchien\tpoule\thibou\n", "English"),
        ("Q: perro\nA: dog\nQ: gato\nA: cat\nQ: casa\nA: house\n", "Q"),
        ("Hund<br>Er bellt.\tdog\nKatze\tcat\n", "Hund Er bellt."),
        ("Animal\nCat\nDog\nHorse\nSheep\n", "Animal"),
        ("Tier,Animal\nKatze,Cat\nHund,Dog\nPferd,Horse\nSchaf,Sheep\n", "Tier"),
        ("Halloween\nBat\nBroom\nCandle\nGhost\nMummy\nOwl\nSpider\nWitch\n", "Halloween"),
        ("Tools\n" + (PLAIN + "SAW\nAXE\n").upper(), "Tools"),
        ("छोटे शब्द\n" + "".join(f"{chr(0x938 - n)}म\n" for n in range(32)), "छोटे शब्द"),
        ("全球,global\n可是 kěshì,but\n", "可是 kěshì"),
        ("Pets\n----\nCat\nDog\nHen\n", "Pets"),
        ("katt, hund, mus och fågel.", "mus och fågel"),
        ("List\nWitch\nBat\nOwl\n", "List"),
        ("Cat\nDog\nHen\nOwl\n\nFood\nSoup\nRice\nEgg\n", "Food"),
        ("apple\nant\nB\nbag\nbus\nC\ncat\ncup\nD\ndog\n", "B"),
        (PLAIN + "pear......Birne\n", "pear......Birne"),
    ],
)
def test_words_that_were_left_out_and_headings_that_were_taken_are_doubted(text, example):
    assert f'"{example}' in " ".join(str(doubt.cause) for doubt in read(text).doubts)


@pytest.mark.parametrize(
    "text",
    [
        "Cat\nAnimal\nDog\nFood\nHorse\n",
        "English\nFrench\nGerman\nDutch\nPolish\n",
        "Deutsch;Kroatisch\nHund;pas\nHaus;dom\nBrot;kruh\n",
    ],
)
def test_what_only_resembles_those_is_not_doubted(text):
    assert read(text).doubts == ()


def test_the_top_row_of_a_markdown_table_can_be_words():
    assert read("| bat | web |\n|---|---|\n| fog | imp |\n", header="no", column="all").words == (
        ("bat", "web", "fog", "imp")
    )


def test_a_chinese_full_stop_ends_a_run_of_words():
    found = read("苹果、梨、香蕉、葡萄。")
    assert (found.words[-1], found.doubts) == ("葡萄", ())


@pytest.mark.parametrize(
    "data",
    [
        "Brésil\nforêt\nété\n".encode().decode("cp437").encode("utf-16"),
        "ÉCOLE\nCHAT\nRIVIÈRE\n".encode("cp1252").decode("mac-roman").encode(),
        "tea\ncafÃ©\n".encode(),
        "tea\ncaf\ufffd\n".encode(),
        (WORDLISTS / "fr.txt").read_bytes() + b"caf\xe9\n",
        "chat\nchien\nforรชt\n".encode(),
    ],
)
def test_garbled_letters_are_doubted(data):
    assert "encoding" in [doubt.setting for doubt in read_bytes(data, "list.txt").doubts]


def test_a_wrong_guess_is_doubted_even_where_it_looks_like_two_columns():
    data = "été\nforêt\nélève\nchâteau\n".encode() + b"caf\xe9\n"
    assert "encoding" in [doubt.setting for doubt in read_bytes(data, "list.txt").doubts]
