"""Write a number as a spreadsheet shows it: 007, $5, 50%. calamine and xlrd give only the value."""

import re
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache
from html import escape, unescape

_LITERAL = r'"[^"]*"|\\.|[_*].|\[[^\]<>=]*\]|[^\w"\\\[#?.,/@;]'
_FORMAT = rf"((?:{_LITERAL})*)(General|[#,]*(0*)(?:\.(0+))?)((?:{_LITERAL})*)(?:;.*)?"
_BUILT_IN = {0: "General", 1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 49: "@"}
_XLSX_NUMBER = rb'<c((?![^<>]* t="[^n])[^<>]{0,99} s="(\d{1,6})"[^<>]{0,99}>(?:<f>[^<>]*</f>)?)<v>([-\d.E]{1,30})<'


def plainly(number: float) -> str:
    """Write a number that has no format."""
    return f"{number:.15g}"


@lru_cache(10_000)
def shown(number: float, code: str) -> str | None:
    """Apply a format of digits with text around them. Return None for any other, such as a date or a fraction."""
    if code in ("General", "@"):
        return plainly(number)
    form = len(code) < 100 and re.fullmatch(_FORMAT, code)
    if not form or not form[2] or not 0 <= number < 1e15 or (not number and ";" in code) or form[2].endswith(","):
        return None
    before, after = (re.findall(_LITERAL, part) for part in (form[1], form[5]))
    value = Decimal(plainly(number)) * (100 if "%" in before + after else 1)
    value = value.quantize(Decimal(10) ** -len(form[4] or ""), ROUND_HALF_UP, Context(200))
    whole, point, decimals = format(value, ",f" if "," in form[2] else "f").partition(".")
    digits = plainly(number) if form[2] == "General" else whole.lstrip("0").zfill(len(form[3])) + point + decimals
    return "".join([*map(_spelled, before), digits, *map(_spelled, after)])


def _spelled(literal: str) -> str:
    """Padding and colours show nothing, and [$€-407] shows its currency."""
    if literal[0] in "_*[":
        return literal[2:-1].partition("-")[0] if literal.startswith("[$") else ""
    return literal.removeprefix("\\").strip('"')


def with_numbers_as_shown(parts: dict[str, bytes], unformatted: set[str]) -> dict[str, bytes]:
    """Make text of the numbers in an xlsx archive, and collect those whose format is beyond `shown`."""

    def xlsx_text(cell: re.Match[bytes]) -> bytes:
        number, code = float(cell[3]), styles.get(int(cell[2]), "General")
        if (text := shown(number, code)) is None:
            unformatted.add(plainly(number))
        if text is None or code == "General":
            return cell[0]
        return b'<c t="str"%s<v>%s<' % (cell[1].replace(b' t="n"', b""), escape(text).encode())

    listed = parts.get("xl/styles.xml", b"").decode(errors="replace")
    codes = _BUILT_IN | {
        int(number[1]): unescape(code[1])
        for tag in re.findall(r"<numFmt [^<>]*", listed.partition("<dxfs")[0])
        if (code := re.search(r'formatCode="([^"]*)"', tag)) and (number := re.search(r'Id="(\d+)"', tag))
    }
    used = re.findall(r'<xf\b(?:[^<>]*?numFmtId="(\d+)")?', listed.partition("<cellXfs")[2])
    styles = {style: codes.get(int(number), "") for style, number in enumerate(used) if number not in ("", "0")}
    return {path: re.sub(_XLSX_NUMBER, xlsx_text, part) for path, part in parts.items()} if styles else parts
