"""Fails if a Rust import points up a floor, or if files import one another in a circle.

    python3 scripts/imports.py SRC FLOOR...

The floors are folders of SRC, from the bottom up; `a,b` puts two side by side, where neither may
import the other. A folder that is not named is not checked, and only the top floor may import it.
With no floors, all of SRC is checked for circles alone.

A name is followed through every `use` that passes it on, to the file that defines it. Tests are
not checked, and any file may import from the one that lists the kinds.
"""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

LIST_OF_KINDS = "kinds/puzzle.rs"

NOT_CODE = re.compile(r'//[^\n]*|\br(#*)".*?"\1|"(?:\\.|[^"\\])*"|\'(?:\\.|[^\'\\])\'', re.DOTALL)
TEST_ONLY = re.compile(r"#\[cfg\((?:all\()?test\b[^\]]*\]")
USE = re.compile(r"(\bpub(?:\([^)]*\))?\s+)?\buse\s+([\w{][^;]*);")
PATH = re.compile(r"(?<![\w:])\w+(?:::\w+)+")

Names = tuple[str, ...]


@dataclass
class Module:
    file: str
    parent: "Module | None"
    children: dict[str, "Module"] = field(default_factory=dict)
    # What each name that a `use` brings in stands for.
    aliases: dict[str, Names] = field(default_factory=dict)
    # The paths that the file itself needs. A `pub use` that it only passes on is not among them.
    needs: list[Names] = field(default_factory=list)

    def family(self) -> Iterator["Module"]:
        yield self
        for child in self.children.values():
            yield from child.family()


def product_code(text: str) -> str:
    """The text without its comments, its strings and the items that only tests compile."""
    code = NOT_CODE.sub(" ", text)
    while attribute := TEST_ONLY.search(code):
        depth, end = 0, attribute.end()
        while not (depth == 0 and code[end - 1] in ";}"):
            depth += (code[end] in "{[(") - (code[end] in "}])")
            end += 1
        code = code[: attribute.start()] + code[end:]
    return code


def leaves(tree: str) -> Iterator[tuple[str, Names]]:
    """Each name that a `use` tree such as `a::{b, c::d as e}` brings in, with its path."""
    starts: list[Names] = [()]
    path: Names = ()
    alias = ""
    for token in re.findall(r"\bas \w+|\w+|[{},*]", tree + ","):
        if token == "{":
            starts.append(path)
        elif token in ",}":
            if path != starts[-1]:
                path = path[:-1] if path[-1] == "self" else path
                yield alias or path[-1], path
            if token == "}":
                starts.pop()
            path, alias = starts[-1], ""
        elif token.startswith("as "):
            alias = token.removeprefix("as ")
        else:
            path += (token,)


def load(src: Path, file: Path, parent: Module | None) -> Module:
    module = Module(file.relative_to(src).as_posix(), parent)
    code = product_code(file.read_text(encoding="utf-8"))
    body = USE.sub("", code)
    for is_public, tree in USE.findall(code):
        for name, path in leaves(tree):
            module.aliases[name] = path
            if not is_public or name == "*" or re.search(rf"(?<!mod )\b{name}\b", body):
                module.needs.append(path)
    module.needs += [tuple(path.split("::")) for path in PATH.findall(body)]
    folder = file.parent if parent is None or file.name == "mod.rs" else file.with_suffix("")
    for name in re.findall(r"\bmod (\w+);", body):
        flat = folder / f"{name}.rs"
        module.children[name] = load(
            src, flat if flat.exists() else folder / name / "mod.rs", module
        )
    return module


def root_of(module: Module) -> Module:
    return root_of(module.parent) if module.parent else module


def home(module: Module, path: Names) -> Module:
    """The module that defines what `path` names. For another crate's, that is `module` itself."""
    if not path:
        return module
    first, rest = path[0], path[1:]
    if first == "crate":
        return home(root_of(module), rest)
    if first == "super" and module.parent:
        return home(module.parent, rest)
    if first == "self":
        return home(module, rest)
    alias = module.aliases.get(first)
    # A function may have the name of the module that defines it.
    if first in module.children and (rest or not alias):
        return home(module.children[first], rest)
    if alias and (alias[0] != first or first in module.children):
        return home(module, alias + rest)
    return module


def imports(src: Path) -> dict[str, set[str]]:
    """For each file, the other files whose definitions it uses."""
    top = src / "lib.rs" if (src / "lib.rs").exists() else src / "main.rs"
    found = {}
    for module in load(src, top, None).family():
        files = {home(module, path).file for path in module.needs}
        found[module.file] = files - {module.file, LIST_OF_KINDS}
    return found


def faults(src: Path, floors: list[str]) -> list[str]:
    graph = imports(src)
    height = {name: number for number, floor in enumerate(floors) for name in floor.split(",")}
    folder = {file: file.split("/")[0] for file in graph}
    found = [f"{src / name} has no files" for name in height if name not in folder.values()]
    checked = {file: graph[file] for file in graph if not floors or folder[file] in height}
    for file, needed in checked.items():
        for other in sorted(needed) if floors else []:
            is_below = height.get(folder[other], len(floors) - 1.5) < height[folder[file]]
            if folder[other] != folder[file] and not is_below:
                found.append(f"{file} imports {other}, which is not on a lower floor")
    while True:
        try:
            TopologicalSorter(checked).prepare()
            return found
        except CycleError as error:
            circle = error.args[1][::-1]
            found.append("a circle of imports: " + " -> ".join(circle))
            checked[circle[0]] = checked[circle[0]] - {circle[1]}


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path(sys.argv[1]), sys.argv[2:])) or None)
