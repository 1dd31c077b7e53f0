// The types that a project's code has registered, and the names by which they refer to each other.
#pragma once

#include "world/types/registry.hpp"

namespace tenon {

/// The components, kinds and systems that are not built in.
[[nodiscard]] std::vector<const RegisteredType*> project_types(const Registry& registry);

/// Unknown systems and cycles in the order of systems, and attributes that refer to an unknown asset type.
/// Call it only when all of the project's code has loaded. `project` is for the paths in messages.
[[nodiscard]] std::vector<Diagnostic> check_names(const Registry& registry,
                                                  const std::filesystem::path& project);

}  // namespace tenon
