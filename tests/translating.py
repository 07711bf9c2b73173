"""A pseudo-language, made from the list of the page's messages: English in Cyrillic letters, with three plurals."""

import re
import runpy
from functools import cache
from io import BytesIO
from string import ascii_lowercase

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po
from hosting import ROOT

LANG = "sr"  # whose plural forms are for 1, 21…; for 2 to 4, 22 to 24…; and for the rest
FORMS = "①②③"

_CYRILLIC = "абцдефгхијклмнопћрстувшжюз"
_LETTERS = str.maketrans(ascii_lowercase + ascii_lowercase.upper(), _CYRILLIC + _CYRILLIC.upper())


@cache
def extractor():
    return runpy.run_path(str(ROOT / "tools/extract_messages.py"))


def pseudo(template):
    return re.sub(
        r"\{\w+\}|[A-Za-z]", lambda found: found[0] if found[0][1:] else found[0].translate(_LETTERS), template
    )


@cache
def pseudo_po():
    po = Catalog(locale=LANG, fuzzy=False)
    for entry in read_po(BytesIO(extractor()["pot"]())):
        if entry.pluralizable:
            po.add(entry.id, [pseudo(entry.id[place > 0]) + mark for place, mark in enumerate(FORMS)])
        elif entry.id:
            po.add(entry.id, pseudo(entry.id))
    written = BytesIO()
    write_po(written, po)
    return written.getvalue()
