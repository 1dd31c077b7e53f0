// How the editor names an open scene or prefab, the same in every panel.
#pragma once

#include "authoring/open_scene.hpp"
#include "editor/widgets/plain_text.hpp"

namespace tenon::editor {

/// With a star while it is modified.
[[nodiscard]] inline QString marked_title(const OpenScene& scene) {
    return to_qt(scene.title()) + (scene.modified() ? "*" : "");
}

/// For use in a sentence.
[[nodiscard]] inline QString quoted_title(const OpenScene& scene) {
    return "“" + to_qt(scene.title()) + "”";
}

}  // namespace tenon::editor
