// The example projects and sample files of the checkout, for tests that use them.
#pragma once

#include "support/scratch.hpp"

namespace tenon::testing {

/// The checkout that the tests were built from.
std::filesystem::path source_folder();

/// A file or folder below tests/data/.
std::filesystem::path test_data(std::string_view name);

/// Copies what a folder below tests/data/ holds into `destination`, which need not exist.
void copy_test_data(std::string_view name, const std::filesystem::path& destination);

/// Copies one of examples/ into the folder, without what was built there, and returns the copy's root.
std::filesystem::path copy_example(const Scratch& folder, std::string_view name);
std::filesystem::path copy_playground(const Scratch& folder);

/// With its package beside it.
std::filesystem::path copy_workshop(const Scratch& folder);

}  // namespace tenon::testing
