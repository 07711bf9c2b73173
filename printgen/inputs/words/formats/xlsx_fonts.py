"""Write the text of an xlsx workbook as its fonts show it: β, m², H₂O. calamine gives only the bare letters."""

import re
from html import escape, unescape

from printgen.inputs.documents.model import SYMBOL_FONTS, scripted, spelled

_STRINGS = "xl/sharedStrings.xml"
_RUN = rb"(<r><rPr>(?:<[^<>/]*+/>)*+</rPr><t\b[^<>]*+>)([^<]*+)"  # a stretch of a cell, in a font of its own
_SHARED_CELL = rb'(<c\b(?=[^<>]* t="s")[^<>]* s="(\d{1,6})"[^<>]*><v>)(\d{1,9})'


def with_text_as_shown(parts: dict[str, bytes]) -> dict[str, bytes]:
    return {path: re.sub(_RUN, _run_as_shown, part) for path, part in _with_cells_fonts(parts).items()}


def _run_as_shown(run: re.Match[bytes]) -> bytes:
    font, script = re.search(rb'<rFont val="([\w ]*)"', run[1]), re.search(rb'"(super|sub)script"', run[1])
    text = spelled(unescape(run[2].decode()), font[1].decode() if font else "")
    return run[1] + escape(scripted(text, script[1].decode() if script else "")).encode()


def _with_cells_fonts(parts: dict[str, bytes]) -> dict[str, bytes]:
    """Give each cell in a font of symbols a copy of its text that names this font wherever it names no other."""
    fonts, _, styles = parts.get("xl/styles.xml", b"").partition(b"<cellXfs")
    names = [re.search(rb'<name val="([\w ]*)"', font) for font in re.split(rb"<font\b", fonts)[1:]]
    symbols = {b"%d" % n: name[1] for n, name in enumerate(names) if name and name[1].decode().startswith(SYMBOL_FONTS)}
    if not symbols or _STRINGS not in parts:
        return parts
    used = re.findall(rb'<xf\b(?:[^<>]*?fontId="(\d+)")?', styles)
    by_style = {b"%d" % style: symbols[font] for style, font in enumerate(used) if font in symbols}
    strings = re.split(rb"(?=<si[>/ ])", parts[_STRINGS].replace(b"</sst>", b""))

    def with_copy(cell: re.Match[bytes]) -> bytes:
        if cell[2] not in by_style:
            return cell[0]
        runs = re.sub(rb"^<si>(<t\b[^<]*</t>)", rb"<si><r>\1</r>", strings[int(cell[3]) + 1])
        strings.append(runs.replace(b"<r><t", b'<r><rPr><rFont val="%s"/></rPr><t' % by_style[cell[2]]))
        return cell[1] + b"%d" % (len(strings) - 2)

    parts = {path: re.sub(_SHARED_CELL, with_copy, part) for path, part in parts.items()}
    return parts | {_STRINGS: b"".join(strings) + b"</sst>"}
