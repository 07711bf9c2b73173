"""Cut Noto Sans SC, JP and KR down to the characters that printgen bundles: python tools/bake_fonts.py

Run it after changing a Chinese, Japanese or Korean sheet, word list or lexicon file. It reads the whole fonts from
tools/site/node_modules, which `npm ci` in tools/site fills.
"""

import lzma
import unicodedata
from pathlib import Path

import uharfbuzz as hb

from printgen.base.resources import DATA, FONTS, WORDLISTS
from printgen.inputs import lexicon
from printgen.type.fonts import SUBSETS

PACKAGES = Path(__file__).parent / "site/node_modules/@expo-google-fonts"
CUTS = {"Regular": "400Regular", "Bold": "700Bold"}
FEATURES = (b"ccmp", b"kern", b"mark")  # the rest are for vertical writing and for other regions' forms


def rows(encoding: str, *numbers: int) -> str:
    """List rows of a national standard's table of 94 by 94 characters."""
    cells = (bytes([0xA0 + row, 0xA0 + cell]) for row in numbers for cell in range(1, 95))
    return "".join(cell.decode(encoding, "ignore") for cell in cells)


SIGNS = " ·×÷–—―‘’“”…‧〜～－・①②③④⑤⑥⑦⑧⑨⑩" + "".join(map(chr, range(0xFF01, 0xFF5F)))
# Each standard's punctuation and its first level, which holds the commonest characters. The strings complete the lists
# that schools teach: the 3,500 of China's first level (kTGH in Unihan), and Japan's jōyō kanji (kJoyoKanji).
COMMON = {
    "zh-hans": rows("gb2312", 1, *range(16, 56))
    + "〇丐偎冥匕匾卦叨叩叽吆咄咧咪唠唧啰嗦嘀嘹噩夭妃姊尬尴岖崛巅帷庵徙怡悖悴愕愣憔拗捺掰朦桦榄榕橄橘檐沐浏涮"
    + "渲潇炫猬玷瑙璧瘾皓盹睐瞭祀祠禀禅笙筝箫簸缤缭缰翩聆肴胧臊芙茉莺薇蚓蚣蚪蚯蜈蜓蜻蝌蝙蝠螃蟀蟆蟋豚贻跛跤跷"
    + "踱蹂躏铐铛雳霎馍馨鬓魅鲨鲫鳄鳍鹉鹦黯",
    "ja": rows("euc_jp", 1, 2, 4, 5, *range(16, 48))
    + "丼傲刹剝哺喩嗅嘲塡彙恣惧慄憬拉摯曖楷毀璧瘍箋籠緻羞訃諧貪踪辣錮頰鬱𠮟ゔゕゖ"
    + "".join(map(chr, range(0xFF61, 0xFFA0))),  # half-width katakana
    "ko": rows("euc_kr", 1, 4, *range(16, 41)),
}


def own_text(lang: str) -> str:
    """Join all that printgen itself can print in a language: its sheets, its word lists and the lexicon's names."""
    files = [
        *(DATA / "text").glob(f"{lang}.*"),
        *WORDLISTS.glob(f"{lang}.txt"),
        *WORDLISTS.glob(f"{lang}-*.txt"),
        *lexicon.FOLDER.glob(f"*/{lang}.*"),
    ]
    return unicodedata.normalize("NFC", "".join(file.read_text(encoding="utf-8") for file in files))


def cut_down(font: Path, text: str) -> bytes:
    wanted = hb.SubsetInput()
    # Latin letters and digits come from the theme's font.
    wanted.unicode_set.update(ord(char) for char in text if char == " " or not char.isascii())
    wanted.layout_feature_tag_set.clear()
    wanted.layout_feature_tag_set.update(map(int.from_bytes, FEATURES))
    wanted.drop_table_tag_set.update(map(int.from_bytes, (b"vhea", b"vmtx", b"BASE", b"STAT")))
    wanted.flags = hb.SubsetFlags.NO_HINTING
    return bytes(hb.subset(hb.Face(hb.Blob(font.read_bytes())), wanted).blob.data)


def main() -> None:
    for region, family in SUBSETS.items():
        text = SIGNS + COMMON[region] + own_text(region[:2])
        package = PACKAGES / f"noto-sans-{family[-2:].lower()}"
        for cut, their_name in CUTS.items():
            data = cut_down(package / their_name / f"{family}_{their_name}.ttf", text)
            file = FONTS / f"{family}-Subset{cut}.ttf"
            file.write_bytes(data)
            count = len(hb.Face(hb.Blob(data)).unicodes)
            print(f"{file.name}: {count:,} characters, {len(lzma.compress(data)):,} bytes compressed")


if __name__ == "__main__":
    main()
