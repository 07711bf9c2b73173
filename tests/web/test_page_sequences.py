"""Whatever was done on the page, in whatever order, a download that is pressed at once holds the cards that are shown.

A model of the teacher's lists says what those should be. `PRINTGEN_PAGE_SEEDS=100-200` tries other sequences.
"""

import os
import random
import re
import tomllib
from itertools import product

import pytest
from browsing import settle, visit
from serving import pdf_words
from using import as_file, cards, chips, download, drop, press, small

FIRST, LAST = map(int, os.environ.get("PRINTGEN_PAGE_SEEDS", "0-5").split("-"))
STEPS = 9
STEMS = ["".join(letters) for letters in product(("zor", "quil", "blen", "wug"), "aeiou", "bdfgklmnprt", "aio")]
IN_EVERY_LIST = ["zorbat", "wugmoon"]  # a choice about one of these must not reach the next list
ENDINGS = {"English": "", "German": "en", "Meaning": "ish"}  # of a stem, in each column
OURS = re.compile("(zor|quil|blen|wug).*", re.IGNORECASE)


class Teacher:
    """Does things on the page, and knows what each should lead to."""

    def __init__(self, page, seed):
        self.page, self.chance = page, random.Random(seed)
        self.unused = self.chance.sample(STEMS, len(STEMS))
        self.added, self.added_meanings, self.corrections = [], {}, {}
        self.file = None
        self.paste_another_list()

    def listed(self):
        return [stem + ENDINGS[self.column] for stem in self.stems]

    def printed(self):
        return {self.corrections.get(word, word) for word in (*self.listed(), *self.added)} - {""}

    def meanings(self):
        own = {stem + ENDINGS[self.column]: stem + ENDINGS["Meaning"] for stem in self.stems if self.has_meanings}
        return {word: text for word, text in (own | self.added_meanings).items() if self.corrections.get(word) != ""}

    def untouched(self):
        return [word for word in self.listed() if word not in self.corrections and word not in self.added]

    def moves(self):
        """List what can be done now. The likelier moves stand there more than once."""
        return [
            *(self.paste_another_list, self.add_a_word, self.change_the_seed, self.reload),
            *(self.start_again_and_go_back, self.open_it_as_a_link, self.open_it_as_a_recipe),
            *([self.choose_columns] if len(self.headers) > 1 else [self.bring_a_table] * 3),
            *([self.bring_a_corrected_copy] * 3 if self.stems else []),
            *([self.strike, self.correct] * 2 if len(self.untouched()) > 6 else []),
        ]

    def text(self):
        rows = [[stem + ENDINGS[header] for header in self.headers] for stem in self.stems]
        return "\n".join(map("\t".join, [self.headers, *rows] if len(self.headers) > 1 else rows))

    def take_list_away(self):
        if self.file:
            press(self.page, f"Remove {self.file}")
        else:
            self.page.fill("#field-words", "")
        self.file = None
        self.perhaps_wait()

    def another_list(self, headers):
        self.stems = [*(self.unused.pop() for _ in range(8)), *IN_EVERY_LIST]
        self.headers, self.column, self.has_meanings = headers, "English", False
        self.corrections = {word: text for word, text in self.corrections.items() if word in self.added}

    def give(self, file):
        self.file = file
        if file:
            drop(self.page, self.chance.choice(["header", "[data-field=words]"]), {file: self.text()})
        else:
            self.page.fill("#field-words", self.text())

    def perhaps_wait(self):
        if self.chance.random() < 0.4:
            settle(self.page)

    def paste_another_list(self):
        if self.file or self.chance.random() < 0.5:
            self.take_list_away()
        self.another_list(["English"])
        self.give(None)

    def bring_a_table(self):
        self.take_list_away()
        self.another_list(self.chance.sample([*ENDINGS], 3))
        self.give(self.chance.choice([None, f"{self.unused.pop()}.tsv"]))
        self.choose_columns()

    def choose_columns(self):
        self.column, self.has_meanings = self.chance.choice(["English", "German"]), True
        for header, use in ((self.column, "column"), ("Meaning", "definitions")):
            settle(self.page)
            self.page.get_by_label(f"Column {self.headers.index(header) + 1} holds").select_option(use)

    def bring_a_corrected_copy(self):
        settle(self.page)  # nobody corrects a list that they have not seen
        file = self.file
        if self.chance.random() < 0.5:
            self.take_list_away()
            file = self.chance.choice([None, f"{self.unused.pop()}.tsv"])
        self.stems = [*self.stems[1:], self.unused.pop()] if self.stems[0] not in IN_EVERY_LIST else self.stems
        self.headers = self.chance.sample(self.headers, len(self.headers))
        self.give(file)

    def pick(self):
        """Choose a word that stands as it was read, with a liking for those that every list has."""
        plain = self.untouched()
        settle(self.page)
        weights = [5 if word in IN_EVERY_LIST else 1 for word in plain]
        return self.chance.choices(plain, weights)[0]

    def strike(self):
        word = self.pick()
        press(self.page, f"Strike out {word}")
        self.corrections[word] = ""

    def correct(self):
        word = self.pick()
        self.corrections[word] = self.unused.pop()
        press(self.page.locator(".words"), word)
        self.page.get_by_label("Print it as").fill(self.corrections[word])
        self.page.keyboard.press("Enter")

    def add_a_word(self):
        settle(self.page)
        self.added.append(self.unused.pop())
        box = self.page.get_by_placeholder("Add a word")
        box.fill(f"{box.input_value()},{self.added[-1]}")
        if self.chance.random() < 0.3:
            self.page.keyboard.press("Enter")

    def change_the_seed(self):
        self.page.locator("details:has(#field-seed)").evaluate("fold => fold.open = true")
        self.page.fill("#field-seed", self.chance.choice(["", "8", "nine"]))

    def reload(self):
        """The browser would warn of a file that is still being read, so wait for that."""
        self.page.locator("#open-recipe:not([aria-busy=true])").wait_for()
        if self.file:
            self.page.locator(f"[data-file='{self.file}']").wait_for()
            settle(self.page)
        self.page.reload()

    def start_again_and_go_back(self):
        self.page.fill("#field-title", title := f"Week {len(self.unused)}")
        self.unused.pop()
        press(self.page, "Start again")
        self.page.get_by_text("Started again").wait_for()
        self.page.fill("#field-words", "x")
        press(self.page, "Earlier work")
        press(self.page.locator(".earlier li", has_text=title).first, "Open")

    def open_it_as_a_link(self):
        press(self.page, "Copy a link")
        link = self.page.input_value("dialog textarea")
        press(self.page, "Close")
        self.move_into_a_recipe()
        if self.chance.random() < 0.5:
            self.page.goto("about:blank")
        self.page.goto(link)

    def open_it_as_a_recipe(self):
        recipe = download(self.page, "Save the recipe")
        self.move_into_a_recipe()
        self.page.set_input_files("#recipe-file", as_file("recipe.toml", recipe))

    def move_into_a_recipe(self):
        press(self.page, "Start again")
        self.added_meanings = {self.corrections.get(word, word): text for word, text in self.meanings().items()}
        self.added, self.corrections = sorted(self.printed()), {}
        self.stems, self.headers, self.file = [], ["English"], None


def tap_download(page):
    """A tap on a phone leaves the focus where it was."""
    with page.expect_download() as started:
        page.dispatch_event("#download", "click")
        page.wait_for_function("() => document.querySelector('#download[aria-busy=false], .question')", polling=30)
        assert page.locator(".question, #trouble p, #notice .error").all_inner_texts() == []
    return started.value.path().read_bytes()


@pytest.mark.usually("served")
@pytest.mark.parametrize("seed", range(FIRST, LAST + 1))
def test_a_download_pressed_at_once_holds_the_cards_that_are_shown(page, seed):
    page.add_init_script("Object.defineProperty(navigator, 'clipboard', { value: undefined })")
    visit(page, small())
    teacher = Teacher(page, seed)
    for step in range(1, STEPS + 1):
        move = teacher.chance.choice(teacher.moves())
        print(move.__name__)  # shown if it fails
        move()
        if step % 3:
            teacher.perhaps_wait()
            continue
        pdf = tap_download(page)
        printed = {word.lower() for word in pdf_words(pdf) if OURS.fullmatch(word)}
        assert printed == teacher.printed() | {*teacher.meanings().values()}
        assert set(chips(page)) == teacher.printed() >= {*filter(OURS.fullmatch, cards(page))}
    assert tomllib.loads(download(page, "Save the recipe").decode())["seed"] == page.input_value("#field-seed")
    page.reload()
    assert tap_download(page) == pdf
