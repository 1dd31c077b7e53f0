// Keeps the files in .tenon/ from which code editors learn what a project's scripts can use.
#pragma once

#include "project/project.hpp"
#include "world/types/registry.hpp"

namespace tenon {

enum class DefinitionUpdate : std::uint8_t {
    all,
    missing_files,  ///< For a registry that lacks some of the project's code. Older files are more complete.
};

/// Writes the definitions of each script language, and leaves unchanged files alone. Does nothing for a
/// stand-in project. A game does not need these files, so most callers ignore a failure.
[[nodiscard]] Result<> update_script_definitions(const Project& project, const Registry& registry,
                                                 DefinitionUpdate update = DefinitionUpdate::all);

}  // namespace tenon
