#!/usr/bin/env python3
"""Fails if files, or folders, of the C++, the Lua or the page import one another in a circle."""

import graphlib
import os
import re
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

Import = tuple[Path, Path]


def found_in(folder: str, files: str, pattern: str,
             place_of: Callable[[Path, str], Path]) -> Iterator[Import]:
    for file in sorted((ROOT / folder).rglob(files)):
        for name in re.findall(pattern, file.read_text(encoding="utf-8")):
            yield file, place_of(file, name)


def typescript_file(importer: Path, name: str) -> Path:
    module = (importer.parent / name).resolve()
    return next(module.parent.glob(module.name + ".ts*"), module)


def imports() -> Iterator[Import]:
    yield from found_in("src", "*.[ch]pp", r'#include "(?!vedette/)(.+)"',
                        lambda _, name: ROOT / "src" / name)
    yield from found_in("rules", "*.lua", r'= require\("(.+?)"\)',
                        lambda _, name: ROOT / "rules" / (name.replace(".", "/") + ".lua"))
    yield from found_in("web/src", "*.ts*", r'from "(\..+?)"', typescript_file)


def branches(source: Path, target: Path) -> Import:
    """The files or folders, side by side in one folder, that hold the two."""
    common = Path(os.path.commonpath([source.parent, target.parent]))
    return common / source.relative_to(common).parts[0], common / target.relative_to(common).parts[0]


def circle_among(edges: list[Import]) -> list[Path]:
    graph = graphlib.TopologicalSorter[Path]()
    for source, target in edges:
        if source != target:
            graph.add(target, source)
    try:
        graph.prepare()
    except graphlib.CycleError as error:
        return list(error.args[1])
    return []


def main() -> int:
    edges = list(imports())
    folders = [(source.parent, target.parent) for source, target in edges]
    circle = circle_among(edges) or circle_among(folders) or circle_among([branches(*edge) for edge in edges])
    if circle:
        print("These import in a circle:", " -> ".join(str(path.relative_to(ROOT)) for path in circle))
    return 1 if circle else 0


if __name__ == "__main__":
    sys.exit(main())
