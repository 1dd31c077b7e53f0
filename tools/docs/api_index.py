"""Writes the manual's index of the API reference, so that the manual's search finds C++ names too."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

INTRODUCTION = """# C++ API reference

The <a href="api/index.html">API reference</a> is generated from the headers in `include/tenon/`. This page lists the names that
they declare.

## Classes and macros
"""


@dataclass
class Header:
    path: str  # As in an #include, such as "tenon/world.hpp".
    url: str  # Relative to the site.
    lines: list[str]  # Markdown list items, which link to what the header declares.


def link(name: str, url: str) -> str:
    return f'<a href="{url}">`{name}`</a>'


def member_links(compound: ElementTree.Element) -> str:
    urls: dict[str, str] = {}  # Overloads share one link.
    for member in compound.findall("member"):
        if member.get("protection", "public") == "public" and not member.findtext("name").startswith(("~", "operator")):
            urls.setdefault(member.findtext("name"), f"api/{member.findtext('anchorfile')}#{member.findtext('anchor')}")
    return ", ".join(link(name, url) for name, url in urls.items())


def headers_of(compounds: list[ElementTree.Element]) -> Iterator[Header]:
    classes = {each.findtext("name"): each for each in compounds if each.get("kind") in ("class", "struct")}
    for file in (each for each in compounds if each.get("kind") == "file" and each.findtext("name").endswith(".hpp")):
        declared = [classes[each.text] for each in file.findall("class") if each.text in classes]
        items = [f"**{link(each.findtext('name'), 'api/' + each.findtext('filename'))}** {member_links(each)}" for each in declared]
        lines = [f"- {item}" for item in [*items, member_links(file)] if item]
        yield Header(file.findtext("path") + file.findtext("name"), f"api/{file.findtext('filename')}", lines)


def write(tag_file: Path, page: Path) -> list[Header]:
    """The tag file is Doxygen's list of names and pages. Returns the headers that it lists."""
    compounds = ElementTree.parse(tag_file).findall("compound")
    headers = sorted(headers_of(compounds), key=lambda header: header.path)
    sections = ["\n".join(["", link(f"#include <{header.path}>", header.url), "", *header.lines, ""]) for header in headers]
    sections.append("\n## Enums, aliases and functions\n")
    for namespace in (each for each in compounds if each.get("kind") == "namespace"):
        sections.append(f"\n- **`{namespace.findtext('name')}`** {member_links(namespace)}\n")
    page.write_text(INTRODUCTION + "".join(sections))
    return headers
