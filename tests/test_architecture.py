"""Data flows one way: settings → content → faces → sheets → files."""

import ast
import graphlib
import subprocess
import sys
from inspect import signature
from pathlib import Path

import pytest

import printgen
from printgen.art.look import Look
from printgen.parts import maker_of
from printgen.settings.parts import PARTS

PACKAGE = Path(printgen.__file__).parent
MAY_IMPORT = {
    "base": set(),
    "game": {"base"},
    "inputs": {"base"},
    "layout": {"base"},
    "pdf": {"base"},
    "pieces": {"base", "settings"},
    "publish": {"base"},
    "settings": {"base"},
    "content": {"base", "settings", "game", "inputs"},
    "type": {"base", "pdf"},
    "art": {"base", "settings", "game", "inputs", "pdf", "type", "pieces"},
    "parts": {"base", "settings", "game", "inputs", "content", "pdf", "type", "art", "pieces"},
    "outputs": {"base", "settings", "pdf", "type", "art", "pieces", "layout"},
}
DRAWS = {"pdf", "type", "art", "parts", "pieces", "outputs"}


def imports():
    """Map each module to all that it imports, at its top or inside a function."""
    found = {}
    for file in PACKAGE.rglob("*.py"):
        name = ".".join(file.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")
        found[name] = set()
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                found[name] |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                found[name] |= {f"{node.module}.{alias.name}" for alias in node.names}
    return found


IMPORTS = imports()


def stage(name):
    return name.split(".")[1] if name.startswith("printgen.") else None


@pytest.mark.parametrize("name", sorted(MAY_IMPORT))
def test_a_stage_imports_only_earlier_ones(name):
    used = {each for module, names in IMPORTS.items() if stage(module) == name for each in names}
    assert {stage(each) for each in used} - {None, name} <= MAY_IMPORT[name]
    assert name in DRAWS or not any(each.startswith("reportlab") for each in used)


def test_every_stage_has_a_rule():
    assert {stage(module) for module in IMPORTS} - MAY_IMPORT.keys() == {
        None,
        "__main__",
        "check",
        "pipeline",
        "reruns",
        "cli",
        "web",
    }


@pytest.mark.parametrize("kind", PARTS.values(), ids=PARTS)
def test_a_part_has_a_maker_and_an_english_name(kind):
    assert [*signature(maker_of(kind)).parameters] == ["recipe", "look", "kind", *["decks"] * kind.takes_cards]
    assert Look(printgen.Edition()).part_name(kind.name)


def test_there_are_no_import_cycles():
    def home(name):
        return name if name in IMPORTS else name.rpartition(".")[0]

    graph = {
        module: {home(each) for each in names} & IMPORTS.keys() - {module, "printgen"}
        for module, names in IMPORTS.items()
    }
    assert len(list(graphlib.TopologicalSorter(graph).static_order())) == len(IMPORTS)


def test_one_module_knows_reportlabs_internals():
    assert [module for module, names in IMPORTS.items() if any("pdfbase" in each for each in names)] == [
        "printgen.pdf.canvas"
    ]


def test_help_loads_no_pdf_library():
    code = "import sys, printgen.cli as c; c.run(['kit', '--help']); sys.exit('reportlab' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0


def test_a_folder_can_be_taken_in_at_a_glance():
    assert len([file for file in PACKAGE.glob("*.py") if not file.name.startswith("__")]) <= 5
    sizes = {file.parent.name: len([*file.parent.glob("[a-z]*.py")]) for file in PACKAGE.rglob("__init__.py")}
    assert {folder: size for folder, size in sizes.items() if size > 18} == {}
