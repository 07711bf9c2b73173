"""Bake the outline and measurements of every motif in the catalogue.

    python tools/bake_motifs.py NotoEmoji_300Light.ttf

The committed files come from monochrome Noto Emoji 3.006, weight 300, as in release 0.4.7 of the npm package
@expo-google-fonts/noto-emoji.
"""

# mypy: disable-error-code="import-untyped"

import argparse
import cmath
import json
import math
import zlib
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from pathlib import Path

import pathops
from fontTools.pens.qu2cuPen import Qu2CuPen
from fontTools.pens.recordingPen import DecomposingRecordingPen, RecordingPen
from fontTools.ttLib import TTFont

from printgen.art.scenes.outlines import GRID, MEASUREMENTS, PROFILE_STEP, STREAMS
from printgen.game.motifs import Motif, catalogue

Polygon = list[complex]

FONT_LINE = 40  # the light weight's line, in font units
SHAVE = 7  # font units off each edge, so that even a motif that fills a card is no bolder than a scene's line
WIDEST_GAP = 110  # font units; an outline with a break this wide still counts as closed
HALO = 13  # font units of white around a motif, which part it from black areas behind it
SLACK = 2.5  # grid units by which a silhouette's polygon may stray from its curve
HULL_SIDES = 16


def flatten(contour: pathops.Path) -> Polygon:
    """Turn one contour of lines and quadratic curves into a polygon."""
    polygon: Polygon = []
    for verb, pairs in contour:
        points = [complex(*pair) for pair in pairs]
        if verb == pathops.PathVerb.QUAD:
            start, (bend, end) = polygon[-1], points
            points = [(1 - t) ** 2 * start + 2 * t * (1 - t) * bend + t * t * end for t in (0.25, 0.5, 0.75, 1)]
        polygon += points
    return polygon


def thinned(points: Polygon, slack: float) -> Polygon:
    """Drop the points that lie within `slack` of the line through their neighbours (Douglas and Peucker)."""
    if len(points) < 3:
        return points
    chord = points[-1] - points[0]
    strays = [abs(((p - points[0]) / chord).imag * chord) if chord else abs(p - points[0]) for p in points]
    worst = strays.index(max(strays))
    if strays[worst] <= slack:
        return [points[0], points[-1]]
    return thinned(points[: worst + 1], slack)[:-1] + thinned(points[worst:], slack)


def offset(path: pathops.Path, distance: float) -> pathops.Path:
    """Grow a shape, or shrink it by a negative distance."""
    edge = pathops.Path(path)
    edge.stroke(2 * abs(distance), pathops.LineCap.ROUND_CAP, pathops.LineJoin.ROUND_JOIN, 4)
    edge.convertConicsToQuads()
    return pathops.op(path, edge, pathops.PathOp.UNION if distance > 0 else pathops.PathOp.DIFFERENCE)


def joined(contours: Sequence[pathops.Path]) -> pathops.Path:
    """Put contours into one path."""
    path = pathops.Path()
    for contour in contours:
        path.addPath(contour)
    return path


def silhouette_of(ink: pathops.Path, gap: float) -> pathops.Path:
    """Close the gaps in a drawing, fill its holes and leave a halo around it."""
    swollen = pathops.Path()
    for contour in ink.contours:
        swollen = pathops.op(swollen, offset(contour, gap / 2), pathops.PathOp.UNION)
    solid = joined([contour for contour in swollen.contours if not contour.clockwise])
    solid.simplify()
    return offset(solid, HALO - gap / 2)


def main_piece(ink: pathops.Path) -> pathops.Path:
    """Drop whatever lies apart from the largest piece, such as steam or sparkles."""
    largest = max(ink.contours, key=lambda contour: contour.area)
    return joined([c for c in ink.contours if c.area == largest.area or largest.contains(c.firstPoints[0])])


def erased(ink: pathops.Path, box: Sequence[int]) -> pathops.Path:
    """Cut a box out of a drawing. Its edges are hundredths of the drawing's square: left, bottom, right, top."""
    left, bottom, right, top = ink.bounds
    unit, middle = max(right - left, top - bottom) / 100, complex(left + right, bottom + top) / 2
    corners = [middle + unit * complex(box[x] - 50, box[y] - 50) for x, y in ((0, 1), (2, 1), (2, 3), (0, 3))]
    eraser = pathops.Path()
    eraser.moveTo(corners[0].real, corners[0].imag)
    for corner in corners[1:]:
        eraser.lineTo(corner.real, corner.imag)
    eraser.close()
    return pathops.op(ink, eraser, pathops.PathOp.DIFFERENCE)


def glyph_of(font: TTFont, motif: Motif) -> pathops.Path:
    """Read a motif's glyph, altered as the catalogue says."""
    code, *changes = motif.glyph.split()
    glyphs = font.getGlyphSet()
    recording = DecomposingRecordingPen(glyphs)
    glyphs[font.getBestCmap()[int(code, 16)]].draw(recording)
    ink = pathops.Path()
    recording.replay(ink.getPen())
    ink.simplify()
    for change in changes:
        if change == "solo":
            ink = main_piece(ink)
        elif change == "flip":
            ink = ink.transform(-1, 0, 0, 1)
        elif change.startswith("erase="):
            ink = erased(ink, [int(edge) for edge in change.removeprefix("erase=").split(",")])
        else:
            turn = cmath.rect(1, math.radians(int(change.removeprefix("turn="))))
            ink = ink.transform(turn.real, turn.imag, -turn.imag, turn.real)
    return ink


def path_operators(ink: pathops.Path) -> Iterator[str]:
    """Write a path as PDF operators with whole coordinates."""
    recording = RecordingPen()
    pen = Qu2CuPen(recording, max_err=0.8, all_cubic=True)
    # Path.draw() would leave out implied points, and the pen cannot take a contour that has no others.
    for verb, points in ink:
        {"MOVE": pen.moveTo, "LINE": pen.lineTo, "QUAD": pen.qCurveTo, "CLOSE": pen.closePath}[verb.name](*points)
    for verb, points in recording.value:
        operator = {"moveTo": "m", "lineTo": "l", "curveTo": "c"}.get(verb, "h")
        yield " ".join([*(str(round(number)) for point in points for number in point), operator])


def stream_of(ink: pathops.Path, silhouette: Sequence[Polygon]) -> bytes:
    """Paint the silhouette white and then the ink, leaving its colours and stroke width to the page."""
    operators = ["q 1 g 1 G"]
    for polygon in silhouette:
        operators += [f"{p.real:.0f} {p.imag:.0f} {'l' if i else 'm'}" for i, p in enumerate(polygon)] + ["h"]
    operators += ["B Q", *path_operators(ink), "B"]
    return zlib.compress(" ".join(operators).encode("ascii"), 9)


def profiles(polygons: Sequence[Polygon]) -> tuple[list[int], list[int]]:
    """Find the lowest and highest point in each column. A column that misses takes the nearest that does not."""
    edges = [edge for polygon in polygons for edge in pairwise([*polygon, polygon[0]])]
    columns = range(0, 101, PROFILE_STEP)
    crossings = {
        x: heights
        for x in columns
        if (
            heights := [
                a.imag + (b - a).imag * (x - a.real) / (b - a).real for a, b in edges if (a.real < x) != (b.real < x)
            ]
        )
    }
    nearest = [crossings[min((abs(hit - x), hit) for hit in crossings)[1]] for x in columns]
    return [round(min(heights)) for heights in nearest], [round(max(heights)) for heights in nearest]


def centre_of_mass(polygons: Sequence[Polygon]) -> complex:
    """Find the point on which the silhouette would balance."""
    triangles = [
        ((a.conjugate() * b).imag, (a + b) / 3) for polygon in polygons for a, b in pairwise([*polygon, polygon[0]])
    ]
    return sum(area * middle for area, middle in triangles) / sum(area for area, _ in triangles)


def hull_of(points: Polygon) -> Polygon:
    """Enclose points in a polygon whose sides face evenly spaced directions."""
    step = math.tau / HULL_SIDES
    normals = [cmath.rect(1, step * side) for side in range(HULL_SIDES + 1)]
    sides = [(normal, max((point / normal).real for point in points)) for normal in normals]
    return [
        normal * complex(reach, (following - reach * math.cos(step)) / math.sin(step))
        for (normal, reach), (_, following) in pairwise(sides)
    ]


def bake(font: TTFont, motif: Motif) -> tuple[bytes, dict[str, object]]:
    """Centre a motif in its square, and return its compressed stream and its measurements."""
    ink = glyph_of(font, motif)
    left, bottom, right, top = ink.bounds
    scale = GRID / max(right - left, top - bottom)
    fit = (scale, 0, 0, scale, (GRID - scale * (left + right)) / 2, (GRID - scale * (bottom + top)) / 2)
    silhouette = [thinned(flatten(c), SLACK) for c in silhouette_of(ink, WIDEST_GAP).transform(*fit).contours]
    shaved, ink = offset(ink, -SHAVE).transform(*fit), ink.transform(*fit)
    drawn = [[point * 100 / GRID for point in flatten(contour)] for contour in ink.contours]
    lows, highs = profiles(drawn)
    lefts, rights = profiles([[complex(point.imag, point.real) for point in polygon] for polygon in drawn])
    centre = centre_of_mass(silhouette) * 100 / GRID
    hull = hull_of([point for polygon in drawn for point in polygon])
    return stream_of(shaved, silhouette), {
        "line": round((FONT_LINE - 2 * SHAVE) * scale * 100 / GRID, 2),
        "box": [round(number * 100 / GRID) for number in ink.bounds],
        "centre": [round(centre.real), round(centre.imag)],
        "hull": bytes(chain(*dict.fromkeys((round(point.real), round(point.imag)) for point in hull))).hex(),
        "profiles": [bytes(profile).hex() for profile in (lows, highs, lefts, rights)],
    }


def main() -> None:
    """Write the two baked files."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("font", type=Path, help="monochrome Noto Emoji, weight 300")
    font = TTFont(parser.parse_args().font)
    streams, lines = b"", []
    for motif in catalogue().values():
        stream, measured = bake(font, motif)
        entry = {"glyph": motif.glyph, "span": [len(streams), len(streams) + len(stream)], **measured}
        lines.append(f"{json.dumps(motif.name)}:{json.dumps(entry, separators=(',', ':'))}")
        streams += stream
    STREAMS.write_bytes(streams)
    MEASUREMENTS.write_bytes(("{\n" + ",\n".join(lines) + "\n}\n").encode("ascii"))
    print(f"Baked {len(lines)} motifs into {len(streams):,} bytes.")


if __name__ == "__main__":
    main()
