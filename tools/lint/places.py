"""The paths that the lint uses. ./dev sets the environment variables."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD_ENV = Path(os.environ.get("TENON_ENV", ROOT / ".env"))
LINT_ENV = Path(os.environ.get("TENON_LINT_ENV", ROOT / ".env-lint"))
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "tenon/lint"
