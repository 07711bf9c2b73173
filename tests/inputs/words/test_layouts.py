"""Lists and tables as people type, paste and export them."""

import pytest

from printgen.base.errors import InputError
from printgen.inputs.words import Column, Reading, read_bytes

PETS = ("cat", "dog", "guinea pig")


def read(text, name="list.txt", **reading):
    return read_bytes(text.encode(), name, Reading(**reading))


@pytest.mark.parametrize(
    "text",
    [
        "cat\ndog\nguinea pig\n",
        "cat\r\ndog\r\nguinea pig",
        "cat\rdog\rguinea pig\r",
        "cat\r\r\ndog\u2028guinea pig\n\x1a",
        "\ufeff\n  cat \n\n\tdog\xa0\n \nguinea\u202f pig\t\n",
        "\u200ecat\u200b\n\u202bdog\u202c\n\u200f\nguinea pig",
        "\tcat\n\tdog\n\tguinea pig\n",
        "cat, dog, guinea pig",
        "cat;dog;guinea pig;\n",
        "cat, dog; guinea pig",
        "cat，dog、guinea pig",
        "cat\tdog\tguinea pig",
        "cat | dog | guinea pig",
        "cat • dog • guinea pig",
        "cat, dog, and guinea pig.",
        "cat,\ndog,\nguinea pig\n",
        "cat;;\ndog;;\n;;\nguinea pig;;\n",
        '"cat"\n"dog"\n"guinea pig"\n',
        '"cat",\n"dog",\n"guinea pig"\n',
        '"cat", "dog", "guinea pig"',
        "- cat\n- dog\n- guinea pig\n",
        "-cat\n-dog\n-guinea pig\n",
        "* **cat**\n  * _dog_\n* [guinea pig](https://example.org/a_(b))\n",
        "- [ ] cat\n- [x] dog\n- [ ] guinea pig\n",
        "•cat\n\uf0b7\tdog\no\tguinea pig\n",
        "1. cat\n2. dog\n3. guinea pig\n",
        "1)cat\n2)dog\n3)guinea pig\n",
        "1.\tcat\n1.\tdog\n1.\tguinea pig\n",
        "1 - cat\n2 - dog\n3 - guinea pig\n",
        "1 cat\n2 dog\n3 guinea pig\n",
        "1-cat\n2-dog\n3-guinea pig\n",
        "1cat\n2dog\n3guinea pig\n",
        "1\tcat\n2\tdog\n3\tguinea pig\n",
        "a) cat\nb) dog\nc) guinea pig\n",
        "1. cat 2. dog 3. guinea pig",
        "```\ncat\ndog\n---\nguinea pig\n```\n",
        "'cat', 'dog', 'guinea pig'",
        "“cat”\n“dog”\n“guinea pig”\n",
        "cat / dog / guinea pig",
        "id,word\n1,cat\n2,dog\n3,guinea pig\n",
    ],
)
def test_plain_forms_give_the_same_words_and_no_notes(text):
    words = read(text)
    assert (words.words, words.notes) == (PETS, ())


def test_a_terminals_colours_are_dropped():
    assert read("\x1b[32mcat\x1b[0m\ndog\nguinea pig\n", encoding="utf-8").words == PETS


@pytest.mark.parametrize(
    ("text", "noted"),
    [
        ("# My pets\ncat\n# hamster\ndog\n// old\nguinea pig\n", "# My pets"),
        ("Pets\n====\ncat\ndog\nguinea pig\n", "Pets"),
        ("Big:\ncat\ndog\n\nSmall:\nguinea pig\n", "Small:"),
        ("[Big]\ncat\ndog\n[Small]\nguinea pig\n", "[Big]"),
        ("**Big**\ncat\ndog\n*** Small *** page 2\nguinea pig\n", "**Big**"),
        ("Sure, here are three!\n\n1. cat\n2. dog\n3. guinea pig\n\nLet me know if you want more.", "Sure, here"),
        ("- Big:\n  - cat\n  - dog\n- Small:\n  - guinea pig\n", "Small:"),
        ("---\ntitle: Pets\n---\n- cat\n- dog\n- guinea pig\n", "front matter"),
        ("Word\ncat\ndog\nguinea pig\n", '"Word" as a header'),
        ("MOTS\ncat\ndog\nguinea pig\n", '"MOTS" as a header'),
        ("Our pets\n\nword\ncat\ndog\nguinea pig\n", "Our pets"),
        ("Unit 3 vocabulary\ncat\ndog\nguinea pig\n", "Unit 3"),
        ("word,legs\ncat,4\ndog,4\nguinea pig,4\nTotal,12\n", "Total"),
        ("Pets: cat, dog, guinea pig", "Pets:"),
        ("cat\ndog\nCAT\nguinea  pig\nguinea pig\n", "2 repeats"),
    ],
)
def test_whatever_is_skipped_is_named(text, noted):
    words = read(text)
    assert words.words == PETS
    assert noted in " ".join(map(str, words.notes))


@pytest.mark.parametrize(
    "entries",
    [
        ["Loch Ness", "New York", "Ada Lovelace", "Big Ben", "Abbey Road"],
        ["Loch Ness"],
        ["ice cream cone", "hot air balloon", "full moon party", "red carpet event", "great white shark"],
        ["Alien: Romulus", "Dune: Part Two", "Tron: Legacy"],
        ["karaoke", "#blessed", "pancakes"],
        ["ăn quả nhớ kẻ trồng cây", "có công mài sắt có ngày nên kim", "đi một ngày đàng học một sàng khôn"],
        ["ice cream", "hot dog", "apple pie", "fish finger"],
        ["Martin Luther King", "John Paul Jones", "Edgar Allan Poe"],
        ["The Lord of the Rings", "Gone with the Wind", "Back to the Future", "Raiders of the Lost Ark"],
        ["it is raining cats and dogs", "once in a blue moon too often", "the ball is in your court"],
        ["Donau|dampf|schiff", "Haus", "Fahr\xadrad", "Baum"],
        ["Hand|schuh", "Fahr|rad", "das Kranken|haus"],
        ["1. FC Köln", "Bayern", "3. Oktober", "Berlin", "Bonn"],
        ["bánh mì kẹp thịt", "xe đạp điện tử", "nhà ga trung tâm"],
        ["bank (money, river)", "bat (cave, ball)"],
        ["1984", "2001", "007"],
        ["7 dwarfs", "3 wishes", "101 Dalmatians"],
        ["Apollo 11", "Area 51", "Catch 22"],
        ["C#", "#1 fan", "<b>", "a*b*c", "=SUM(A1)", "R&amp;D"],
        ["#love", "#food", "#travel"],
        ["Washington, D.C.", "Paris", "Rome", "Star Wars: A New Hope", "Oslo"],
        ['"Weird Al" Yankovic', '12" single', '"open', "shut"],
        ["English", "French", "German"],
        ["name", "front", "card", "back"],
        ["cat", "word", "dog"],
        ["20,000 Leagues", "1,001 Nights"],
        ["10:30", "12:45", "-ing", "e-mail"],
        ["می\u200cخواهم", "👩\u200d🚀", "❤\ufe0f"],
        ["que", "qué", "Maße", "Masse"],
    ],
)
def test_lines_that_only_look_like_something_else_stay_whole(entries):
    assert list(read("\n".join(entries)).words) == entries


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("cat dog fox owl", "cat,dog,fox,owl"),
        ("b c d f g h j k l m\nLoch Ness\nn p q r s t v w x z", "b,c,d,f,g,h,j,k,l,m,Loch Ness,n,p,q,r,s,t,v,w,x,z"),
        ("b c d f g h\nj k l m n p\nq r", "b,c,d,f,g,h,j,k,l,m,n,p,q,r"),
        ("cat, dog, fox\nowl, hen, pig, cow, rat\nbee", "cat,dog,fox,owl,hen,pig,cow,rat,bee"),
        ("cat, dog, fox\nowl, hen, pig\nbee", "cat,dog,fox,owl,hen,pig,bee"),
        ("cat, dog, fox,\nowl, hen, pig,\nbee, ant, rat", "cat,dog,fox,owl,hen,pig,bee,ant,rat"),
        ("cat,dog,fox,owl,hen\npig,cow,rat,bee,ant", "cat,dog,fox,owl,hen,pig,cow,rat,bee,ant"),
        ("cat, dog, fox, owl\nhen, pig, cow, rat\nbee, ant", "cat,dog,fox,owl,hen,pig,cow,rat,bee,ant"),
        ("cat, dog\nfox, owl, hen\nbee", "cat,dog,fox,owl,hen,bee"),
        ("These are for the party.\n\ncat, dog, fox\nowl, hen, pig, cow", "cat,dog,fox,owl,hen,pig,cow"),
        ("cat|dog|fox|owl|hen|pig|cow|rat|bee", "cat,dog,fox,owl,hen,pig,cow,rat,bee"),
        ("Wild: fox, owl, bee, ant, rat\nTame: cat, dog, hen, pig, cow", "fox,owl,bee,ant,rat,cat,dog,hen,pig,cow"),
        ("Donau|dampf|schiff, Haus, Fahr|rad", "Donau|dampf|schiff,Haus,Fahr|rad"),
        ("قط، كلب، سمك", "قط,كلب,سمك"),
    ],
)
def test_entries_may_run_along_the_line(text, entries):
    assert read(text).words == tuple(entries.split(","))


@pytest.mark.parametrize(
    "text",
    [
        "cat,chat\ndog,chien\nguinea pig,cobaye\n",
        "cat\tchat\ndog\tchien\nguinea pig\tcobaye\n",
        "cat ; chat\ndog ; chien\nguinea pig ; cobaye\n",
        "cat | chat\ndog | chien\nguinea pig | cobaye\n",
        "cat: chat\ndog : chien\nguinea pig:cobaye\n",
        "cat - chat\ndog – chien\nguinea pig—cobaye\n",
        "cat = chat\ndog=chien\nguinea pig => cobaye\n",
        "cat: chat\ndog: chien\nguinea pig - cobaye\n",
        "cat          chat\ndog          chien\nguinea pig   cobaye\n",
        "1. **cat** - chat\n2. **dog** - chien\n3. **guinea pig** - *cobaye*\n",
        "- **cat:** chat\n- **dog:** chien\n- **guinea pig**: cobaye\n",
        "cat,chat;dog,chien;guinea pig,cobaye;",
        "cat\tchat;dog\tchien;guinea pig\tcobaye",
        "word|meaning\ncat|chat\ndog|chien\nguinea pig|cobaye\n",
        "sep=;\nEnglish;French\ncat;chat\ndog;chien\nguinea pig;cobaye\n",
        "Pets,\nMs Lee,\n,\nTerm,Definition\ncat,chat\n,\ndog,chien\nTerm,Definition\nguinea pig,cobaye\n",
        "Name:,Date:\nWord,Meaning\ncat,chat\ndog,chien\nguinea pig,cobaye\n",
        "Class,4b\n\nEnglish,French\ncat,chat\ndog,chien\nguinea pig,cobaye\n",
        "Our pets\ncat\tchat\ndog\tchien\nguinea pig\tcobaye\n",
        "Animal,Bête,Legs\ncat,chat,4\ndog,chien,4\nguinea pig,cobaye,4\n",
        "word_1,word_2,notes\ncat,chat,\ndog,chien,a pet\nguinea pig,cobaye,\n",
        '"cat", "chat"\n"dog", "chien"\n"guinea\npig","cobaye"\n',
        "# Format: english;french\n## Pets\ncat;chat\ndog;chien\n\n## More\nguinea pig;cobaye\n",
        "# Pets\n\n| Pet | Fr |\n|:--|--:|\n| **cat** | chat |\n| dog | chien |\n\n| Pet | Fr |\n|-|---|\n"
        "| guinea pig | cobaye |\n",
        "#separator:Semicolon\n#html:true\n<b>cat</b>[sound:c.mp3];chat\n{{c1::dog}};<div>chien</div>\n"
        '"guinea&nbsp;pig";"cobaye<img src=""g.jpg"">"\n',
        "<b>cat</b>\tchat<br>\ndog [sound:d.mp3]\tchien\nguinea pig\tcobaye\n",
    ],
)
def test_two_column_forms_give_the_same_words_and_definitions(text):
    assert read(text).words == PETS
    assert read(text, definitions="2").definitions == {"cat": "chat", "dog": "chien", "guinea pig": "cobaye"}


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("go, went, gone - aller\nsee, saw, seen - voir\n", ("go, went, gone", "see, saw, seen")),
        ("cat: chat, minou\ndog: chien, toutou\n", ("cat", "dog")),
        ("cat: chat; minou\ndog: chien; toutou\n", ("cat", "dog")),
        ("cat,a pet: it purrs\ndog,a pet: it barks\n", ("cat", "dog")),
        ("der Hund, -e;dog\ndie Katze, -n;cat\n", ("der Hund, -e", "die Katze, -n")),
        ("Hand|schuh,glove\nFahr|rad,bike\n", ("Hand|schuh", "Fahr|rad")),
        ("rise|I ____ at six\nset|The sun will ____\n", ("rise", "set")),
        ("猫 cat\n狗 dog\n鱼 fish\n", ("猫", "狗", "鱼")),
        ("char,zhuyin\n一,ㄧ\n七,ㄑㄧ\n三,ㄙㄢ\n", ("一", "七", "三")),
        ("cat\nchat\n\ndog\nchien\n\nhen\npoule\n\nowl\nhibou\n", ("cat", "dog", "hen", "owl")),
        ("cat /kæt/ con mèo\ndog /dɒɡ/ con chó\n", ("cat", "dog")),
        ("Beasts,Places\ncat,Paris\ndog,Rome\nhen,Oslo\nowl,Bonn\n", ("cat", "dog", "hen", "owl")),
        ("pl,ex_pl\nkot,To kot.\npies,To pies.\n", ("kot", "pies")),
        ("B1+.01.001\tcat\nB1+.01.002\tdog\n", ("cat", "dog")),
        ("code,name\nFR,France\nIT,Italy\n", ("France", "Italy")),
        ("word,meaning\ncat,see\talso:\ndog,see:\n", ("cat", "dog")),
        (
            "English,French,cat,chat\nEnglish,French,dog,chien\nEnglish,French,hen,poule\nEnglish,French,owl,hibou\n",
            ("cat", "dog", "hen", "owl"),
        ),
        (
            "go,went;aller,partir\ndo,did;faire\nbe,was;être\nsee,saw;voir\neat,ate;manger\n",
            ("go,went", "do,did", "be,was", "see,saw", "eat,ate"),
        ),
        ("back,dos\narm,bras\nleg,jambe\n", ("back", "arm", "leg")),
        ("the,le\nof,de\nand,et\n", ("the", "of", "and")),
        ("cat,chat\nword,mot\nEnglish,anglais\n", ("cat", "word", "English")),
        ("Category,Word\npet,cat\npet,dog\n", ("cat", "dog")),
        ("#,Word\n1,cat\n2,dog\n", ("cat", "dog")),
        (",word\n0,cat\n1,dog\n", ("cat", "dog")),
        ("pet,cat\npet,dog\npet,hen\npet,pig\n", ("cat", "dog", "hen", "pig")),
        ("It purrs when you stroke it\tcat\nIt barks at the post all day\tdog\n", ("cat", "dog")),
        ('cat,"chat\ndog,chien\nhen,poule\n', ("cat", "dog", "hen")),
        ('cat,"one\n# two\n\n- three"\ndog,four\n', ("cat", "dog")),
        ("cat,a pet, small, furry\ndog,a pet\nhen,a bird\nowl,a bird, wise\n", ("cat", "dog", "hen", "owl")),
        ("#separator:tab\n#guid column:1\n#deck column:2\nab\tPets\tcat\tchat\ncd\tFarm\then\tpoule\n", ("cat", "hen")),
        (
            "".join(f"{a}{b} {ord(a) * 7}\n" for a in "abcde" for b in "vwxyz"),
            [a + b for a in "abcde" for b in "vwxyz"],
        ),
    ],
)
def test_the_words_are_found_among_other_columns_and_punctuation(text, entries):
    assert read(text).words == tuple(entries)


TABLE = "No,English,Français\n1,cat,chat\n2,dog,chien\n"


def test_a_guessed_column_is_named_with_the_others():
    words = read(TABLE)
    assert tuple(map(str, words.notes)) == ('Used column 2 "English" (cat); --column can choose 3 "Français" (chat).',)
    assert (words.column, words.columns[2]) == (2, Column(3, "Français", ("chat", "chien")))
    assert str(words.how) == "columns separated by commas"


@pytest.mark.parametrize("column", ["Français", "francais", " 3", "C"])
def test_a_column_is_chosen_by_header_number_or_letter(column):
    words = read(TABLE, column=column)
    assert (words.words, words.notes) == (("chat", "chien"), ())


def test_the_language_or_the_definitions_steer_the_choice():
    assert read(TABLE, lang="fr").words == read(TABLE, definitions="English").words == ("chat", "chien")


def test_naming_an_unusual_header_makes_it_one():
    assert read("ours\nbeast,noise\ncat,purr\n", column="noise").words == ("purr",)


def test_every_guess_at_the_layout_can_be_overruled():
    assert read("cat,dog\nfox,owl\n", column="all").words == ("cat", "dog", "fox", "owl")
    assert read("cat dog\nfox owl\n", column="all").words == ("cat", "dog", "fox", "owl")
    assert read("Dune: Part Two\nAlien: Romulus\n", column="lines").words == ("Dune: Part Two", "Alien: Romulus")
    assert read("cat|chat\ndog|chien\n", column="2").words == ("chat", "chien")
    assert read("a,b,c,d,e\nf,g,h,i,j\n", column="2").words == ("b", "g")


@pytest.mark.parametrize(
    ("text", "noted"),
    [
        ("word,meaning\ncat,chat\n,chien\n", "1 row with nothing in column 1"),
        ('#html:true\n<img src="a.jpg">\tcat\ndog\tchien\nhen\tpoule\n', "no text"),
    ],
)
def test_what_has_no_word_is_noted(text, noted):
    assert noted in " ".join(map(str, read(text).notes))


def test_only_a_table_file_has_a_language_or_a_name_for_its_one_header():
    assert read("Spanish\ngato\nperro\n", "list.csv").words == ("gato", "perro")
    assert read("Spanish\nFrench\nDutch\n", "list.csv").words == ("Spanish", "French", "Dutch")


def test_definitions_may_be_long_missing_or_several():
    long = "very " * 40 + "old"
    words = read(f'word,meaning\nbank,shore\nowl,{long}\nBank,"lender\nstore"\nhen,\n', definitions="meaning")
    assert words.definitions == {"bank": "shore; lender; store", "owl": long}
    assert words.repeats == ("Bank",)
    assert 'Found no definition for 1 word: "hen".' in map(str, words.notes)


@pytest.mark.parametrize(
    ("text", "reading", "setting", "said"),
    [
        (TABLE, {"column": "Englsh"}, "column", 'Did you mean "English"?'),
        (TABLE, {"column": "0"}, "column", '3 "Français"'),
        (TABLE, {"definitions": "9"}, "definitions", 'no column "9"'),
        (TABLE, {"column": "2", "definitions": "English"}, "definitions", "same cells"),
        ("cat\ndog\n", {"definitions": "2"}, "definitions", 'no column "2"'),
        ("word,word\na,b\n", {"column": "word"}, "column", "several columns"),
        ("word,meaning\n", {}, "words", "no words"),
        (" \n\u200b\n", {}, "words", "no words"),
        ("- " * 300, {}, "words", "no words"),
        ("# only a comment\n", {}, "words", "only a comment"),
        ("cat\n\n" + "x" * 101, {}, "words", "(line 3 of list.txt) has 101 characters"),
        ('word,meaning\ncat,"a\nb"\n' + "x" * 101 + ",c", {}, "words", "line 4 "),
        ("It was a dark night, and the rain fell hard. Nobody came to the door. We slept.", {}, "words", "extract"),
    ],
)
def test_what_cannot_be_read_names_the_cause_and_the_setting(text, reading, setting, said):
    with pytest.raises(InputError) as error:
        read(text, **reading)
    assert said in str(error.value)
    assert error.value.setting == setting


def test_break_marks_do_not_count_towards_the_limit():
    assert read("ab\xad" * 49 + "ab").words == ("ab\xad" * 49 + "ab",)


def test_an_overlong_word_at_the_end_of_a_big_table_is_found_but_a_long_definition_is_not_one():
    rows = 'word,meaning\ncat,"a\nb"\n' + "dog,chien\n" * 50_000 + "owl," + "y" * 200 + "\n"
    with pytest.raises(InputError, match="line 50,005 "):
        read(rows + "x" * 101 + ",z\n")


def test_rows_far_below_those_that_were_sampled_are_read_alike():
    words = read("word;meaning\n" + "".join(f"w{n}x;m{n}\n" for n in range(2500)), definitions="2")
    assert (len(words.words), words.definitions["w2499x"]) == (2500, "m2499")
