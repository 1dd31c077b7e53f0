// What an editor starts with: the work that a crash left in a journal, if the person wants it, or else the
// usual scenes.
#pragma once

#include "editor/startup/editor_options.hpp"

namespace tenon::editor {

class EditorContext;

/// `scene` is the one that was asked for, if any. None of the project's code has run by the time this
/// returns.
void open_first_scenes(EditorContext& context, const std::filesystem::path& scene,
                       const std::optional<Restart>& restart = {});

}  // namespace tenon::editor
