"""Implements ./dev docs, after the environment is set up: checks the links, then builds the manual as a website."""

import shutil
import subprocess
import sys
from pathlib import Path

import api_index
import manual_pages

CONFIGURATION = Path(__file__).resolve().parent
PROGRAMS = Path(sys.executable).parent


def run(command: list[str | Path], folder: Path, failure: str) -> None:
    if subprocess.run([PROGRAMS / command[0], *command[1:]], cwd=folder, stdout=sys.stderr).returncode != 0:
        sys.exit(f"error: {failure}")


def check_links(root: Path) -> None:
    """Checks the Markdown as a git host shows it. Web addresses are not fetched."""
    pages = sorted(page.relative_to(root) for page in [*root.glob("*.md"), *root.glob("docs/**/*.md")])
    run(["lychee", "--offline", "--include-fragments", "--no-progress", *pages], root,
        "The links above are broken.\n       Point each at a file and a heading that exist.")


def check_index(root: Path) -> None:
    if unlisted := manual_pages.unlisted_pages(root):
        sys.exit(f"error: The manual's index does not list {', '.join(unlisted)}.\n"
                 "       Add a list item for each page to docs/README.md.")


def build_site(root: Path) -> Path:
    work = root / "build-docs"
    source, site = work / "source", work / "site"
    shutil.rmtree(work, ignore_errors=True)
    source.mkdir(parents=True)
    site.mkdir()
    run(["doxygen", CONFIGURATION / "Doxyfile"], root, "Doxygen could not read include/tenon/.")
    headers = api_index.write(work / "api.tag", source / "api-reference.md")
    manual_pages.write(root, source, {root / "include" / header.path: header.url for header in headers})
    run(["sphinx-build", "--quiet", "--fail-on-warning", "--conf-dir", CONFIGURATION, "--doctree-dir", work / "doctrees",
         source, site], root,
        "Sphinx reported the problems above.\n       Fix them in docs/, not in the copies in build-docs/.")
    return site / "index.html"


def main() -> None:
    root = CONFIGURATION.parents[1]
    check_links(root)
    check_index(root)
    print(build_site(root))


main()
