// The command line of tenon-editor.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace tenon::editor {

/// What an editor passes on when it restarts itself after a fault that it cannot survive.
struct Restart {
    std::filesystem::path journal;

    /// Names the code that is to blame.
    std::string fault;
};

struct EditorOptions {
    std::filesystem::path path;
    bool plugins = true;
    bool debug_build = false;
    std::optional<Restart> restart;
};

/// Empty if the arguments are wrong.
[[nodiscard]] std::optional<EditorOptions> read_options(const std::vector<std::string>& arguments);

/// The arguments that read_options() turns into those options, less the restart's fault, which comes last.
[[nodiscard]] std::vector<std::string> to_arguments(const EditorOptions& options);

}  // namespace tenon::editor
