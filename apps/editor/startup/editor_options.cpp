#include "editor/startup/editor_options.hpp"

#include <utility>

namespace tenon::editor {

std::optional<EditorOptions> read_options(const std::vector<std::string>& arguments) {
    EditorOptions options;
    for (auto word = arguments.begin(); word != arguments.end(); ++word) {
        if (*word == "--no-plugins") {
            options.plugins = false;
        } else if (*word == "--debug-build") {
            options.debug_build = true;
        } else if (*word == "--replay" && arguments.end() - word > 1) {
            options.replay = *++word;
        } else if (*word == "--restarted" && arguments.end() - word == 3) {
            options.restart = {.journal = word[1], .fault = word[2]};
            break;
        } else if (word->starts_with('-') || !std::exchange(options.path, *word).empty()) {
            return std::nullopt;
        }
    }
    return options;
}

std::vector<std::string> to_arguments(const EditorOptions& options) {
    std::vector<std::string> arguments{options.path};
    if (!options.plugins) {
        arguments.emplace_back("--no-plugins");
    }
    if (options.debug_build) {
        arguments.emplace_back("--debug-build");
    }
    if (options.restart) {
        arguments.emplace_back("--restarted");
        arguments.emplace_back(options.restart->journal);
    }
    return arguments;
}

}  // namespace tenon::editor
