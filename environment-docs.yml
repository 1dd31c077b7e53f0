# The tools of ./dev docs, which creates this environment in .env-docs/.
# They are kept apart so that building needs none of them.
name: tenon-docs
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.15.1
  - sphinx=8.2.3
  - myst-parser=5.0.0  # Markdown for Sphinx
  - furo=2024.8.6      # the theme
  - doxygen=1.18.0     # the API reference
  - lychee=0.23.0      # checks links
