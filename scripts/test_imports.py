"""The check of imports must find each fault that is planted here."""

import tempfile
import unittest
from pathlib import Path

from imports import faults

FLOORS = ["low", "left,right"]

CLEAN = {
    "lib.rs": "mod left; mod low; mod right; pub use {left::{Top, inner as Renamed}, low::A};",
    "low/mod.rs": "mod a; mod b; pub use a::A; pub(crate) use b::B;",
    "low/a.rs": "use std::fmt; pub struct A;",
    "low/b.rs": "use super::A; pub struct B(A);",
    "left/mod.rs": "pub mod inner; pub struct Top(crate::A);",
    "left/inner.rs": "pub fn get() {}",
    "right/mod.rs": "use crate::low::B;",
}


def found(changes: dict[str, str], floors: list[str] = FLOORS) -> str:
    with tempfile.TemporaryDirectory() as src:
        for name, text in (CLEAN | changes).items():
            Path(src, name).parent.mkdir(exist_ok=True)
            Path(src, name).write_text(text, encoding="utf-8")
        return "\n".join(faults(Path(src), floors))


class Imports(unittest.TestCase):
    def test_a_clean_tree_passes(self) -> None:
        assert found({}) == ""

    def test_an_upward_import_is_found_however_it_is_written(self) -> None:
        for code in [
            "use crate::Top;",
            "use crate::{left::{self, inner}};",
            "use crate::left::*;",
            "use super::super::Renamed as other;",
            "use crate::Renamed; fn f() { Renamed::get() }",
            "fn f(_: crate::Top) {}",
            "#[cfg(test)] mod tests { fn f() {} } use crate::Top;",
        ]:
            assert "low/a.rs imports left/" in found({"low/a.rs": code}), code

    def test_folders_on_one_floor_may_not_import_each_other(self) -> None:
        assert "right/mod.rs imports left/mod.rs" in found({"right/mod.rs": "use crate::Top;"})

    def test_a_circle_is_found_through_re_exports(self) -> None:
        assert "circle" in found({"low/a.rs": "use super::B;"})
        assert "circle" in found({"low/a.rs": "use super::B;"}, floors=[])
        parent = {"left/mod.rs": "mod inner; pub struct Top; fn f() { inner::get() }"}
        assert found(parent) == ""
        assert "circle" in found(parent | {"left/inner.rs": "use crate::Top;"})

    def test_comments_strings_and_tests_are_not_imports(self) -> None:
        code = """/// [`Top`](crate::Top)
            const NAME: &str = "use crate::Top;";
            #[cfg(test)] mod tests { use crate::Top; }"""
        assert found({"low/a.rs": code}) == ""

    def test_only_the_top_floor_may_import_a_folder_that_is_not_named(self) -> None:
        uses_left = "use crate::Top;"
        assert found({"right/mod.rs": uses_left}, ["low", "right"]) == ""
        assert "low/a.rs imports left/" in found({"low/a.rs": uses_left}, ["low", "right"])

    def test_a_floor_that_is_not_there_is_a_fault(self) -> None:
        assert "has no files" in found({}, [*FLOORS, "attic"])
