// Lists the types that a project's code has registered, and checks the names they use to refer to each other.
#pragma once

#include "world/types/registry.hpp"

namespace tenon {

/// Returns the components, kinds and systems that are not built in.
[[nodiscard]] std::vector<const RegisteredType*> project_types(const Registry& registry);

/// Reports unknown systems and cycles in the system order, and attributes that refer to an unknown asset
/// type. Call it only after all of the project's code has loaded. `project` is used for the paths in
/// messages.
[[nodiscard]] std::vector<Diagnostic> check_names(const Registry& registry,
                                                  const std::filesystem::path& project);

}  // namespace tenon
