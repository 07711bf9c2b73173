"""Time whole runs against the floor, in one run. Run: python benchmarks/kit.py (on Linux or macOS)

The floor is a Python process that only imports click and reportlab. Cases take turns, so that a slow moment on the
machine falls on all of them alike.
"""

import compileall
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import printgen

ROUNDS = 15
MAXRSS_PER_MIB = 2**20 if sys.platform == "darwin" else 2**10


def run(command: list[str]) -> tuple[float, float]:
    """Return a process's seconds on the clock and its peak memory in MiB."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = status
    if status:
        sys.exit(f"This failed: {' '.join(command)}")
    return seconds, usage.ru_maxrss / MAXRSS_PER_MIB


def write_words(path: Path, count: int) -> str:
    """Make up words of 4 to 10 letters."""
    chance, words = random.Random(count), set[str]()
    while len(words) < count:
        words.add("".join(chance.choice("bdfgklmnprstv") + chance.choice("aeiou") for _ in range(chance.randint(2, 5))))
    path.write_text("\n".join(sorted(words)), encoding="utf-8")
    return str(path)


def main() -> None:
    compileall.compile_dir(Path(printgen.__file__).parent, quiet=1)  # as an install does
    program = str(Path(sys.executable).with_name("printgen"))
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)

        def kit(name: str, *options: str) -> list[str]:
            return [program, "kit", "--seed", "7", "--paper", "a4", "--out", str(folder / name), *options]

        # Each case's command, what it is measured against, and its target.
        cases = {
            "floor": ([sys.executable, "-c", "import click, reportlab.pdfgen.canvas"], "floor", ""),
            "--help": ([program, "--help"], "floor", "under 1x"),
            "words and keys": (kit("two", "--only", "words,keys"), "floor", "2x"),
            "default kit": (kit("default"), "floor", "4x, 80 MiB"),
            "classic": (kit("classic", "--game", "classic"), "floor", ""),
            "illustrated": (kit("illustrated", "--game", "classic", "--words", "illustrated"), "classic", "2x"),
        }
        for count, base, target in (
            (400, "floor", ""),
            (4000, "400 words", "5x, 120 MiB"),
            (20000, "4000 words", "5x"),
        ):
            words = write_words(folder / f"{count}.txt", count)
            cases[f"{count} words"] = (kit(str(count), "--only", "words", "--words", words), base, target)

        runs: dict[str, list[tuple[float, float]]] = {name: [] for name in cases}
        for _ in range(ROUNDS):
            for name, (command, _, _) in cases.items():
                runs[name].append(run(command))
        megabytes = sum(file.stat().st_size for file in (folder / "default").glob("*.pdf")) / 1e6

    seconds = {name: statistics.median(each[0] for each in results) for name, results in runs.items()}
    for name, (_, base, target) in cases.items():
        ratio, memory = f"{seconds[name] / seconds[base]:.2f}x {base}", max(each[1] for each in runs[name])
        print(f"{name:<16}{seconds[name]:6.3f} s  {ratio:<18}{memory:4.0f} MiB  {target and f'(target {target})'}")
    print(f"The default kit's PDFs take {megabytes:.2f} MB (target under 3).")


if __name__ == "__main__":
    main()
