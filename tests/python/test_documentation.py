"""The manual's examples run, and the package documents itself."""

import ast
import doctest
import typing
from pathlib import Path

import pytest
import sudoku_filter as sf
from sudoku_filter import _core
from support import ROOT


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    failed, attempted = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert attempted > 0 and failed == 0


def test_each_function_has_a_docstring_and_is_in_the_manual():
    manual = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    for name in filter(lambda name: name.islower() and name != "__version__", sf.__all__):
        assert getattr(sf, name).__doc__
        assert f"`{name}(" in manual
        assert "return" in typing.get_type_hints(getattr(sf, name))


def test_the_stub_has_the_functions_of_the_extension_module():
    stub = ast.parse(Path(sf.__file__).with_name("_core.pyi").read_text())
    declared = {node.name: len(node.args.posonlyargs) for node in stub.body if isinstance(node, ast.FunctionDef)}
    # nanobind starts each docstring with the signature, in which every argument has a colon.
    functions = {name: value for name, value in vars(_core).items() if callable(value)}
    assert declared == {name: value.__doc__.count(":") for name, value in functions.items()}
