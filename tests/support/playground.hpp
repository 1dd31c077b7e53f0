// The example project, for tests that play it.
#pragma once

#include "support/scratch.hpp"

namespace tenon::testing {

/// The checkout that the tests were built from.
std::filesystem::path source_folder();

/// Copies one of examples/ into the folder, without what was built there, and returns the copy's root.
std::filesystem::path copy_example(const Scratch& folder, std::string_view name);
std::filesystem::path copy_playground(const Scratch& folder);

/// With its package beside it.
std::filesystem::path copy_workshop(const Scratch& folder);

}  // namespace tenon::testing
