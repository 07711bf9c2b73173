"""Time `words topic` against the floor, in one run. Run: python benchmarks/topic.py"""

import compileall
import statistics
import subprocess
import sys
import time
from pathlib import Path

import printgen

ROUNDS = 15
TOPIC = [sys.executable, "-m", "printgen", "words", "topic"]
# Each case's command and exit status. The target for every topic is 2x the floor.
CASES = {
    "floor": ([sys.executable, "-c", "import click, reportlab.pdfgen.canvas"], 0),
    "60 words": ([*TOPIC, "ancient Egypt", "--count", "60"], 0),
    "every word": ([*TOPIC, "pirates"], 0),
    "a blend with a slip": ([*TOPIC, "my dad's fishing and campng trip"], 0),
    "a title": ([*TOPIC, "Romeo and Juliet"], 0),
    "Spanish, noticed": ([*TOPIC, "vocabulario de los animales de la granja"], 0),
    "Polish, chosen": ([*TOPIC, "zwierzęta", "--lang", "pl"], 0),
    "German with a slip": ([*TOPIC, "Weinachten"], 0),
    "Japanese": ([*TOPIC, "海の生き物"], 0),
    "an unknown topic": ([*TOPIC, "quantum chromodynamics"], 2),
}


def seconds(command: list[str], status: int) -> float:
    start = time.perf_counter()
    if subprocess.run(command, capture_output=True).returncode != status:
        sys.exit(f"This failed: {' '.join(command)}")
    return time.perf_counter() - start


def main() -> None:
    compileall.compile_dir(Path(printgen.__file__).parent, quiet=1)  # as an install does
    rounds = [{name: seconds(*case) for name, case in CASES.items()} for _ in range(ROUNDS)]
    medians = {name: statistics.median(each[name] for each in rounds) for name in CASES}
    for name, median in medians.items():
        print(f"{name:<22}{median:6.3f} s  {median / medians['floor']:.2f}x the floor")


if __name__ == "__main__":
    main()
