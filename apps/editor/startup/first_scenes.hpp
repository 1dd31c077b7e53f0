// Opens the editor's initial scenes. After a crash, it offers to recover unsaved work from the journal.
// Otherwise it opens the usual scenes.
#pragma once

#include "editor/startup/editor_options.hpp"

namespace tenon::editor {

class EditorContext;

/// `scene` is the requested scene, or empty. None of the project's code runs before this function returns.
void open_first_scenes(EditorContext& context, const std::filesystem::path& scene,
                       const std::optional<Restart>& restart = {});

}  // namespace tenon::editor
