// Runs a script that uses the authoring commands, as `tenon script` does.
#pragma once

#include "base/log.hpp"
#include "project/project.hpp"
#include "world/types/registry.hpp"

namespace tenon {

struct BatchSettings {
    std::filesystem::path script;
    std::vector<std::string> arguments;
    std::optional<std::uint64_t> seed;  ///< The seed for random numbers and new ids.
    bool dry_run = false;
    std::function<void(std::string_view line)> print;
};

/// Returns the files that changed, or would change in a dry run, relative to the project. If the script
/// fails, or any error is logged while it runs, no file is changed.
[[nodiscard]] Result<std::vector<std::string>> run_batch_edit(const Project& project,
                                                              std::shared_ptr<const Registry> registry,
                                                              const BatchSettings& settings, Log& log);

}  // namespace tenon
