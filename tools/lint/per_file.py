"""The checks that clang-tidy cannot make on joined sources, or makes too slowly.

They read the text, because parsing each file alone would take three times as long as all the rest of the lint.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from places import ROOT

COMMENT_OR_LITERAL = re.compile(
    r"""//[^\n]* | /\*.*?\*/ | R"(\w*)\(.*?\)\1" | "(?:\\.|[^"\\\n])*" | (?<!\w)'(?:\\.|[^'\\\n])*'""",
    re.DOTALL | re.VERBOSE,
)

# An indented `using Base::member;` is inside a class, so it may be unused. Class names begin with a capital, and
# namespaces do not.
NAME_BROUGHT_IN = re.compile(r"^(?:using | +using (?=[a-z:]+:\w+;))[\w:]*::(\w+);|\bnamespace (\w+) = [\w:]+;", re.MULTILINE)


def code_of(text: str) -> str:
    """Removes comments and literals, without changing line numbers."""
    return COMMENT_OR_LITERAL.sub(lambda found: " " + "\n" * found[0].count("\n"), text)


def problems_in(code: str, is_header: bool) -> Iterator[tuple[int, str]]:
    """Yields the offset and the message of each finding."""
    for found in re.finditer(r"\btypedef\b", code):
        yield found.start(), "write 'using' instead of 'typedef'"
    for found in [] if is_header else NAME_BROUGHT_IN.finditer(code):
        name = found[1] or found[2]
        if not re.search(rf"(?<!::)\b{name}\b", code[found.end() :]):
            yield found.start(), f"this file does not use '{name}'; remove the declaration"


def findings_in(file: Path) -> list[str]:
    code = code_of(file.read_text(errors="replace"))
    return [
        f"{file.relative_to(ROOT, walk_up=True)}:{code.count('\n', 0, offset) + 1}: error: {message}"
        for offset, message in problems_in(code, file.suffix == ".hpp")
    ]


def check(files: list[Path]) -> bool:
    """Prints the findings, and returns whether there were none."""
    findings = [finding for file in files for finding in findings_in(file)]
    for finding in findings:
        print(finding)
    return not findings
