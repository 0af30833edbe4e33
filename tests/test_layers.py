"""The shape of the imports, counting Cython, stubs, imports for types and imports in functions.

import-linter, which enforces the front end's layers, reads neither Cython nor stubs.
"""

import re
from graphlib import TopologicalSorter
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
ENGINE_LAYERS = [
    *("_version", "_errors", "_exports", "_core", "_search", "_deduction", "_genre", "_genres"),
    *("_puzzle", "_parallel", "_solve", "_formats", "_make", "_batch"),
]
IMPORT = re.compile(
    r"^\s*(?:from (\.*)([\w.]*) c?import (\([^)]*\)|[^\n#]*)|c?import ([\w.]+))", re.MULTILINE
)
EXAMPLE = re.compile(r"^\s*(>>>|\.\.\.) .*|#.*", re.MULTILINE)


def sources():
    """Each file with its module's name and its package's."""
    for folder in "engine", "frontend", "charts":
        for path in (ROOT / folder).rglob("*"):
            if path.suffix in (".py", ".pyi", ".pyx", ".pxd"):
                parts = path.relative_to(ROOT / folder).with_suffix("").parts
                yield path, ".".join(parts).removesuffix(".__init__"), parts[:-1]


MODULES = {module for _, module, _ in sources()}


def imports():
    """(importing module, imported module, name or None), within the project."""
    for path, module, package in sources():
        text = EXAMPLE.sub("", path.read_text(encoding="utf-8"))
        for dots, rest, names, whole in IMPORT.findall(text):
            above = package[: len(package) - len(dots) + 1] if dots else ()
            base = whole or ".".join(filter(None, (*above, rest)))
            for name in [each.split()[0] for each in names.strip("()").split(",") if each.strip()]:
                if f"{base}.{name}" in MODULES:
                    yield module, f"{base}.{name}", None
                elif base in MODULES:
                    yield module, base, name
            if whole in MODULES:
                yield module, whole, None


IMPORTS = sorted(set(imports()), key=str)


def test_cimports_and_relative_imports_are_seen():
    pairs = {(importer, imported) for importer, imported, _ in IMPORTS}
    assert ("hashigane._search.search", "hashigane._search.trail") in pairs
    assert ("hashigane_app.cli.main", "hashigane_app.cli.terminal") in pairs


def test_there_is_no_import_circle():
    graph = TopologicalSorter()
    for importer, imported, _ in IMPORTS:
        if importer != imported:
            graph.add(importer, imported)
    graph.prepare()  # raises, and names the circle


def test_each_part_of_the_engine_imports_only_from_those_before_it():
    def layer(module):
        name = module.partition(".")[2].partition(".")[0]
        return ENGINE_LAYERS.index(name) if name else len(ENGINE_LAYERS)

    within = [(a, b) for a, b, _ in IMPORTS if a.split(".")[0] == b.split(".")[0] == "hashigane"]
    assert [(a, b) for a, b in within if layer(b) > layer(a)] == []


def test_the_front_end_takes_only_what_the_engines_packages_export():
    def is_exported(module, name):
        loaded = import_module(module)
        return hasattr(loaded, "__path__") and name in (None, "__version__", *loaded.__all__)

    assert [
        (importer, imported, name)
        for importer, imported, name in IMPORTS
        if imported.split(".")[0] == "hashigane" != importer.split(".")[0]
        and not is_exported(imported, name)
    ] == []


@pytest.mark.parametrize(
    "package", [module for path, module, _ in sources() if path.name == "__init__.pyi"]
)
def test_all_that_a_stub_lists_is_exported_and_hidden_by_no_module(package):
    loaded = import_module(package)
    listed = {name for importer, _, name in IMPORTS if importer == package and name}
    assert set(loaded.__all__) == {n for n in listed if not n.startswith("_")} - {"exports"}
    for name in loaded.__all__:
        assert f"{package}.{name}" not in MODULES
        getattr(loaded, name)


@pytest.mark.parametrize("package", ["hashigane", "hashigane_app.gui"])
def test_few_modules_stand_loose(package):
    loose = {module for _, module, parent in sources() if ".".join(parent) == package}
    assert len(loose) <= 6
