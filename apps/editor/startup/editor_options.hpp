// The command line of tenon-editor.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace tenon::editor {

/// What the editor passes to its new process when it restarts after a fatal crash.
struct Restart {
    std::filesystem::path journal;

    /// Describes the crash, and names the code that caused it.
    std::string fault;
};

struct EditorOptions {
    std::filesystem::path path;
    std::filesystem::path replay;  ///< The recording to open, or empty. A restart leaves it out.
    bool plugins = true;
    bool debug_build = false;
    std::optional<Restart> restart;
};

/// Returns nothing if the arguments are invalid.
[[nodiscard]] std::optional<EditorOptions> read_options(const std::vector<std::string>& arguments);

/// The inverse of read_options(). It omits Restart::fault, which must be appended as the last argument.
[[nodiscard]] std::vector<std::string> to_arguments(const EditorOptions& options);

}  // namespace tenon::editor
