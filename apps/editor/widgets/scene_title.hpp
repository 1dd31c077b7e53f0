// The display names of open scenes and prefabs, which all panels share.
#pragma once

#include "authoring/open_scene.hpp"
#include "editor/widgets/plain_text.hpp"

namespace tenon::editor {

/// Returns the title, followed by an asterisk if the scene is modified.
[[nodiscard]] inline QString marked_title(const OpenScene& scene) {
    return to_qt(scene.title()) + (scene.modified() ? "*" : "");
}

/// Returns the title in quotes, for use in a sentence.
[[nodiscard]] inline QString quoted_title(const OpenScene& scene) {
    return "“" + to_qt(scene.title()) + "”";
}

}  // namespace tenon::editor
