// Reports the conflicts of a merge on the command line.
#pragma once

#include "base/log.hpp"
#include "document/merge/conflict.hpp"

#include <tenon/text.hpp>

#include <iostream>

namespace tenon::cli {

/// Logs each conflict as an error, so that the command exits with 1.
inline void report_conflicts(const std::filesystem::path& file, std::span<const Conflict> conflicts,
                             Log& log) {
    for (const Conflict& conflict : conflicts) {
        log.report({.message = concat("conflict ", conflict.key, ": ", conflict.about), .file = file});
    }
    if (!conflicts.empty()) {
        std::cerr
            << "The file opens, with both sides kept in it. Choose in the editor's Changes panel, or run\n"
            << "  tenon resolve " << shell_word(display_path(file))
            << (conflicts.front().type == identity_conflict ? " --both\n"
                                                            : " --ours|--theirs [--only KEY]\n");
    }
}

}  // namespace tenon::cli
