"""SVG clip art, read into plain filled and stroked paths. Nothing outside the file is ever opened."""

from printgen.inputs.svg.document import is_svg
from printgen.inputs.svg.drawing import Drawing, svg_markup
from printgen.inputs.svg.reading import read_svg

__all__ = ["Drawing", "is_svg", "read_svg", "svg_markup"]
