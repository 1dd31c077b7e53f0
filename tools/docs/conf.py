"""Sphinx's settings for the manual."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

project = "Tenon"
version = release = re.search(r"project\(Tenon VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[1]
extensions = ["myst_parser"]

myst_heading_anchors = 6
highlight_language = "none"
suppress_warnings = ["misc.highlighting_failure"]  # A listing may be a fragment, or contain "…".
smartquotes = False  # Smart quotes would turn the -- of a flag into a dash.

html_theme = "furo"
html_title = f"Tenon {version} manual"
html_show_copyright = False
html_copy_source = False
html_search_scorer = str(ROOT / "tools/docs/search_ranking.js")
