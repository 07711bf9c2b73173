"""Sort English nouns into things and ideas, for `printgen words extract`.

Run: python tools/bake_nouns.py /usr/share/wordnet/index.sense   (WordNet 3.0; Debian's wordnet-sense-index)
"""

import sys
import textwrap
from collections import Counter, defaultdict
from pathlib import Path

import wordfreq

from printgen.base.resources import DATA

# The files of animals, artefacts, body parts, foods, places, natural objects, people, phenomena, plants, substances
PHYSICAL_FILES = {"05", "06", "08", "13", "15", "17", "18", "19", "20", "27"}
LEAST_SHARE = 0.4
LEAST_FREQUENCY = 1e-7


def weigh_senses(index: Path) -> dict[str, Counter[str]]:
    """Add up each word's senses by kind, weighted by how often WordNet's corpus has them and by their rank."""
    weights: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for line in index.read_text(encoding="utf-8").splitlines():
        key, _, rank, times = line.split()
        word, _, sense = key.partition("%")
        part_of_speech, file = sense.split(":")[:2]
        kind = "other" if part_of_speech != "1" else "things" if file in PHYSICAL_FILES else "ideas"
        weights[word][kind] += 10 * int(times) + 20 // int(rank)
    return weights


def main() -> None:
    nouns: dict[str, list[str]] = {"things": [], "ideas": []}
    for word, weight in sorted(weigh_senses(Path(sys.argv[1])).items()):
        if word.isalpha() and len(word) > 2 and wordfreq.word_frequency(word, "en") >= LEAST_FREQUENCY:
            if weight["things"] >= LEAST_SHARE * weight.total():
                nouns["things"].append(word)
            elif weight["things"] + weight["ideas"] >= LEAST_SHARE * weight.total():
                nouns["ideas"].append(word)
    for kind, words in nouns.items():
        lines = textwrap.fill(" ".join(words), 120) + "\n"
        (DATA / "nouns" / f"en-{kind}.txt").write_text(lines, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
