"""docs/lua-api.md, from the annotations in rules/api and in the shared modules that the guides list."""
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from markup import code, link_to, page, prose, table

# Only rules/core and rules/umpire can call what this one declares.
PRIVATE = "engine.lua"
OPENING = """\
Every call that a rule can make. [Writing rules in Lua](lua.md) says how they fit together, and
`vedette rules new` gives an editor these same annotations. Lengths are in mm and angles in degrees,
clockwise. A `?` marks what may be left out or nil."""


@dataclass
class Comment:
    """A run of `---` lines, and the line of code below it."""

    words: str = ""
    tags: list[tuple[str, str]] = field(default_factory=list)
    subject: str = ""

    def add(self, line: str) -> None:
        if tag := re.fullmatch(r"@(\w+) ?(.*)", line):
            self.tags.append((tag[1], tag[2]))
        elif self.tags:
            self.tags[-1] = (self.tags[-1][0], f"{self.tags[-1][1]} {line}")
        else:
            self.words = f"{self.words} {line}".strip()

    def tagged(self, wanted: str) -> list[str]:
        return [rest for tag, rest in self.tags if tag == wanted]


def comments(source: str) -> Iterator[Comment]:
    comment = Comment()
    for line in [*source.splitlines(), ""]:
        if line.startswith("---"):
            comment.add(line[3:].strip())
        else:
            comment.subject = line
            yield comment
            comment = Comment()


def split_type(text: str) -> tuple[str, str]:
    """A type ends at the first space that is outside brackets and follows no comma or colon."""
    depth = 0
    for at, letter in enumerate(text):
        depth += (letter in "({[<") - (letter in ")}]>")
        if letter == " " and depth == 0 and text[at - 1] not in ",:":
            return text[:at], text[at:].strip()
    return text, ""


def named_type(text: str) -> tuple[str, str, str]:
    name, _, rest = text.partition(" ")
    return name, *split_type(rest)


def function_item(name: str, comment: Comment) -> str:
    described = {each[0].rstrip("?"): each for each in map(named_type, comment.tagged("param"))}
    names = re.findall(r"\w+|\.\.\.", comment.subject.partition("(")[2].partition(")")[0])
    parameters = ", ".join("{}: {}".format(*described[each]) if each in described else each for each in names)
    returns = [split_type(each) for each in comment.tagged("return")]
    results = f" -> {', '.join(kind for kind, _ in returns)}" if returns else ""
    notes = [f"{code(key)}: {words}" for key, (_, _, words) in described.items() if words]
    notes += ["Result `{}`: {}".format(*words.split(" ", 1)) for _, words in returns if " " in words]
    signature = f"- {code(f'{name}({parameters}){results}')}"
    return "\n".join([signature, *(f"  - {prose(note)}" for note in [comment.words, *notes] if note)])


def class_block(comment: Comment) -> str:
    declared = map(named_type, comment.tagged("field"))
    fields = [[code(name), code(kind), prose(words)] for name, kind, words in declared]
    opening = f"**{comment.tagged('class')[0]}**. {prose(comment.words)}".strip()
    return "\n\n".join(filter(None, [opening, table(["Field", "Type", "Meaning"], fields)]))


def call_item(comment: Comment) -> str:
    """A function, a constant or a global table; empty for anything else."""
    if function := re.match(r"function ([\w.:]+)\(", comment.subject):
        return function_item(function[1], comment)
    value = re.match(r"([\w.]+) =", comment.subject)
    if value and comment.words:
        return f"- {code(value[1])}\n  - {prose(comment.words)}"
    return f"- {code(value[1])}" if value and "." in value[1] else ""


def type_blocks(comment: Comment) -> Iterator[str]:
    if comment.tagged("class"):
        yield class_block(comment)
    for name, kind, words in map(named_type, comment.tagged("alias")):
        yield f"**{name}** is {code(kind)}. {prose(words or comment.words)}".strip()


def section(root: Path, heading: str, path: Path) -> list[str]:
    source = path.read_text("utf-8")
    opening = re.match(r"(?:---@meta\n)?((?:-- .*\n)*)", source)
    purpose = opening[1].replace("\n-- ", " ")[3:].strip() if opening else ""
    place = path.relative_to(root)
    calls = "\n".join(filter(None, map(call_item, comments(source))))
    types = [block for comment in comments(source) for block in type_blocks(comment)]
    blocks = [f"## {heading}", f"From [{place}](../{place}). {prose(purpose)}".strip(), calls]
    return [*blocks, "### Types", *types] if types else blocks


def files(root: Path) -> dict[Path, str]:
    annotations = sorted(path for path in (root / "rules/api").glob("*.lua") if path.name != PRIVATE)
    sources = {path.stem.capitalize(): path for path in annotations}
    guide = "".join((root / "docs" / name).read_text("utf-8") for name in ("lua.md", "battles.md"))
    listed = re.findall(r"^\| \[`([\w.-]+)`\]\(\.\./(rules/\S+\.lua)\)", guide, re.M)
    sources |= {module: root / path for module, path in listed}
    blocks = ["# The Lua API", OPENING, " · ".join(link_to(heading, heading) for heading in sources)]
    for heading, path in sources.items():
        blocks += section(root, heading, path)
    return {root / "docs/lua-api.md": page(blocks)}
