// The example projects and sample files of the checkout, for tests that use them.
#pragma once

#include "support/scratch.hpp"

namespace tenon::testing {

/// Returns the checkout that the tests were built from.
std::filesystem::path source_folder();

/// Returns the path of a file or folder in tests/data/.
std::filesystem::path test_data(std::string_view name);

/// Copies the contents of a folder in tests/data/ to `destination`, which need not exist.
void copy_test_data(std::string_view name, const std::filesystem::path& destination);

/// Copies a project from examples/ into the folder, without its build output, and returns the copy's root.
std::filesystem::path copy_example(const Scratch& folder, std::string_view name);
std::filesystem::path copy_playground(const Scratch& folder);

/// Copies the workshop example, and the package that it uses.
std::filesystem::path copy_workshop(const Scratch& folder);

}  // namespace tenon::testing
