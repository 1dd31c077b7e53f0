# The tools of ./dev lint and ./dev format, which create this environment in .env-lint/.
# They are kept apart so that building needs none of them.
name: tenon-lint
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clang-tools=22.1.0
  - clang=22.1.0
  - shellcheck=0.11.0
  - python=3.15.1
