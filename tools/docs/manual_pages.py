"""Copies the manual for Sphinx. The pages are written for a git host, so their links and the index need adapting."""

import os
import re
import shutil
from pathlib import Path

# Matches a link, or a code block or code span, which is left unchanged.
CODE_OR_LINK = re.compile(r"```.*?```|`[^`\n]*`|\[(?P<text>[^\[\]]*)\]\((?P<path>[^)#\s]+)(?P<anchor>#[^)\s]*)?\)", re.DOTALL)
INDEX_ITEM = re.compile(r"^- \[[^\]]*\]\(([^)#]+)\)", re.MULTILINE)


def site_path(root: Path, file: Path) -> Path | None:
    """Returns a repository file's path among the site's sources, or None if the site does not include it."""
    docs = root / "docs"
    renamed = {docs / "README.md": "index.md", root / "CHANGELOG.md": "changelog.md", root / "include/tenon": "api-reference.md"}
    if file in renamed:
        return Path(renamed[file])
    return file.relative_to(docs) if file.is_relative_to(docs) else None


def with_site_links(root: Path, page: Path, header_urls: dict[Path, str]) -> str:
    """Links to headers lead to the API reference. A link to any other file outside the site becomes its path, as text."""
    folder = site_path(root, page).parent

    def replace(match: re.Match[str]) -> str:
        if not match["path"] or ":" in match["path"]:
            return match[0]
        file = (page.parent / match["path"]).resolve()
        if target := site_path(root, file):
            return f"[{match['text']}]({os.path.relpath(target, folder)}{match['anchor'] or ''})"
        if file in header_urls:
            return f'<a href="{os.path.relpath(header_urls[file], folder)}">{match["text"]}</a>'
        path = os.path.relpath(file, root)
        return match["text"] if path in match["text"] else f"{match['text']} (`{path}`)"

    return CODE_OR_LINK.sub(replace, page.read_text())


def sidebar(index: str) -> str:
    """Sphinx's table of contents: a group for each section of the index, with the pages that the section lists."""
    groups = ""
    for section in index.split("\n## ")[1:]:
        title, _, body = section.partition("\n")
        groups += "\n".join(["", "```{toctree}", ":hidden:", f":caption: {title}", "", *INDEX_ITEM.findall(body), "```", ""])
    return groups


def unlisted_pages(root: Path) -> list[str]:
    docs = root / "docs"
    listed = {"README.md", *INDEX_ITEM.findall((docs / "README.md").read_text())}
    return sorted({str(page.relative_to(docs)) for page in docs.rglob("*.md")} - listed)


def write(root: Path, source: Path, header_urls: dict[Path, str]) -> None:
    shutil.copytree(root / "docs", source, ignore=shutil.ignore_patterns("*.md"), dirs_exist_ok=True)
    for page in [*root.glob("docs/**/*.md"), root / "CHANGELOG.md"]:
        text = with_site_links(root, page, header_urls)
        if page == root / "docs/README.md":
            text += sidebar(text)
        (source / site_path(root, page)).write_text(text)
