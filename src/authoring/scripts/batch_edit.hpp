// Runs a script against the authoring commands, as `tenon script` does.
#pragma once

#include "base/log.hpp"
#include "project/project.hpp"
#include "world/types/registry.hpp"

namespace tenon {

struct BatchSettings {
    std::filesystem::path script;
    std::vector<std::string> arguments;
    std::optional<std::uint64_t> seed;  ///< Of random numbers and new ids.
    bool dry_run = false;
    std::function<void(std::string_view line)> print;
};

/// Returns the files that it changed, or in a dry run would have, relative to the project. If the script
/// fails, or anything logs an error while it runs, no file has changed.
[[nodiscard]] Result<std::vector<std::string>> run_batch_edit(const Project& project,
                                                              std::shared_ptr<const Registry> registry,
                                                              const BatchSettings& settings, Log& log);

}  // namespace tenon
