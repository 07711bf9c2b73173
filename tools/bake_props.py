"""Read the props of every kind of scene ahead of time. Run: python tools/bake_props.py

A prop that is new or edited is still drawn rightly without this, only more slowly.
"""

import json
from unittest.mock import patch

from printgen.art.scenes import BY_VERSION, notation
from printgen.art.scenes.stage import Stage
from printgen.game.scenes import deal_scenes

DECK = 2000


def props_in_use() -> set[str]:
    """Collect the drawings that a large deck of each version asks for."""
    with patch("printgen.art.scenes.stage.parse", wraps=notation.parse) as parse:
        for version, stagings in BY_VERSION.items():
            for scene in deal_scenes("props", DECK, version=version):
                stagings[scene.kind](Stage(), *scene.motifs)
    return {call.args[0] for call in parse.call_args_list}


def main() -> None:
    """Write each drawing's operators and outermost points under its digest."""
    lines = []
    for text in props_in_use():
        operators, points = notation.read(text)
        entry = [operators, *(number for point in points for number in (point.real, point.imag))]
        lines.append(f'"{notation.digest(text)}":{json.dumps(entry, separators=(",", ":"))}')
    notation.BAKED.write_bytes(("{\n" + ",\n".join(sorted(lines)) + "\n}\n").encode("ascii"))
    print(f"Baked {len(lines)} props.")


if __name__ == "__main__":
    main()
