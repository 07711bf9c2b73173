"""Find an installed font for characters that the bundled ones lack.

File names only decide the order of the search, so that it usually ends at the first file. What a font really holds
decides the result.
"""

import json
import os
import sys
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from printgen.base import browser
from printgen.type.characters import HAN, han_region, is_invisible, is_wide, script
from printgen.type.typefaces import Typeface, outline_faces

# Parts of file and family names, likeliest first. The same Han character is drawn differently in each region.
_REGIONAL = {
    "zh-hans": "cjksc sanssc pingfangsc hiraginosansgb msyh microsoftyahei heitisc simhei wqy simsun",
    "zh-hant": "cjktc sanstc pingfangtc msjh microsoftjhenghei heititc mingliu",
    "zh-hk": "cjkhk sanshk pingfanghk cjktc sanstc msjh microsoftjhenghei heititc mingliu",
    "ja": "cjkjp sansjp 角コ hiraginokaku yugoth meiryo msgothic ipaexg ipag takao",
    "ko": "cjkkr sanskr applesdgothic malgun nanumgothic gulim",
}
_PAN_CJK = "notosanscjk sourcehansans pingfang stheiti"
_GENERAL = "notosans nirmala segoeui seguisym leelaw ebrima gadugi sangam kohinoor dejavusans arialunicode"
_UNWANTED = ("italic", "oblique", "mono", "condensed", "serif", "unifont")
_WEIGHTS = {"thin": 100, "light": 300, "medium": 500, "semibold": 600, "extrabold": 800, "black": 900}
_BOLD_ENDINGS = ("bold", "bd", "w6", "gothb", "meiryob", "nirmalab")


def _folders() -> list[Path]:
    home = Path(os.path.expanduser("~"))
    if sys.platform == "win32":
        local = Path(os.environ.get("LOCALAPPDATA", home / "AppData/Local"))
        return [Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts"), local / "Microsoft/Windows/Fonts"]
    if sys.platform == "darwin":
        downloaded = sorted(Path("/System/Library").glob("Assets*/com_apple_MobileAsset_Font*"))
        return [Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts", *downloaded]
    shared = (os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")
    own = os.environ.get("XDG_DATA_HOME") or home / ".local/share"
    return [*(Path(folder, "fonts") for folder in (*shared, "/usr/share", own) if folder), home / ".fonts"]


def _simplified(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFD", name.lower())))


@cache
def installed() -> dict[str, str]:
    """Map the path of every installed font file to its simplified name."""
    found = {}
    for folder in dict.fromkeys(_folders()):
        for parent, _, files in os.walk(folder):
            for stem, suffix in map(os.path.splitext, files):
                # Last Resort has a placeholder box for every character.
                if suffix.lower() in (".ttf", ".otf", ".ttc", ".otc") and "lastresort" not in stem.lower():
                    found[os.path.join(parent, stem + suffix)] = _simplified(stem)
    return found


def _rank(name: str, hints: str) -> tuple[int, int]:
    parts = hints.split()
    place = next((place for place, hint in enumerate(parts) if hint in name), len(parts))
    return place, sum(word in name for word in _UNWANTED)


def _named_weight(name: str) -> int:
    usual = 700 if name.endswith(_BOLD_ENDINGS) else 400
    return next((weight for word, weight in _WEIGHTS.items() if word in name), usual)


@lru_cache(maxsize=64)
def _search_order(hints: str, weight: int) -> list[str]:
    names = installed()
    return sorted(
        names,
        key=lambda path: (_rank(names[path], hints), abs(_named_weight(names[path]) - weight), len(names[path]), path),
    )


def best_face(faces: list[Any], region: str, weight: int) -> Any:
    """Choose from a collection the upright face that best suits a Han region and a weight."""

    def rank(face: Any) -> tuple[tuple[int, int], float]:
        name = _simplified(face.get_name(hb.OTNameIdPredefined.FULL_NAME) or "")
        return _rank(name, _REGIONAL[region]), abs(hb.Font(face).get_style_value(hb.StyleTag.WEIGHT) - weight)

    return min(faces, key=rank)


def _faces(path: str) -> list[Any]:
    try:
        # A browser fetches a file when Python opens it, and would not see HarfBuzz do so.
        return outline_faces(hb.Blob(Path(path).read_bytes()) if browser.host else hb.Blob.from_file_path(path))
    except (hb.HarfBuzzError, OSError, UnicodeError):  # a broken link, or a file that is not ours to read
        return []


@cache
def _listed(folder: Path) -> Any:
    return json.loads((folder / "coverage.json").read_bytes())


@cache
def _coverage(path: str) -> Any:
    """Remember what a file holds without keeping it open: a fruitless search visits thousands."""
    if browser.host:  # where each font is a download, so `make site` lists what they hold
        return {code for start, end in _listed(Path(path).parent)[Path(path).name] for code in range(start, end)}
    faces = _faces(path)
    return faces[0].unicodes if faces else ()


@lru_cache(maxsize=8192)
def _is_installed(char: str, hints: str, weight: int) -> bool:
    return any(ord(char) in _coverage(path) for path in _search_order(hints, weight))


@lru_cache(maxsize=64)
def _typeface(path: str, region: str, weight: int) -> Typeface:
    return Typeface(best_face(_faces(path), region, weight), weight)


def candidates(text: str, lang: str, weight: int) -> Iterator[Typeface]:
    """Yield the installed fonts that list every character of a text, the most suitable first."""
    needed = [char for char in dict.fromkeys(text) if not is_invisible(char)]
    # What a private-use character looks like is agreed between a text and one font; any other would print nonsense.
    if not needed or any(unicodedata.category(char) in ("Co", "Cc", "Cs") for char in needed):
        return
    region = han_region(text, lang)
    first = needed[0]
    if script(first) == HAN or is_wide(first):
        hints = f"{_REGIONAL[region]} {_PAN_CJK}"
    else:
        name = _simplified(unicodedata.name(first, "symbols").split()[0]) if script(first) else "symbols"
        hints = f"notosans{name} {name} {_GENERAL}"
    if all(_is_installed(char, hints, weight) for char in needed):
        for path in _search_order(hints, weight):
            if all(ord(char) in _coverage(path) for char in needed):
                yield _typeface(path, region, weight)
