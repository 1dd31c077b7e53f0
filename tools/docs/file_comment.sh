#!/usr/bin/env bash
# Prints a header for Doxygen, with the comment at its top marked as the description of the file.
exec sed -e '1i /// @file' -e '1,/^#/ s|^///\?|///|' "$1"
