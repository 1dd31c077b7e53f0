// What git needs of the person: conflicts to resolve, files to merge again, and drivers to set up.
#pragma once

#include <vector>

class QToolBar;

namespace tenon::editor {

class EditorContext;

/// They also keep what the context knows of the repository up to date.
[[nodiscard]] std::vector<QToolBar*> make_team_banners(EditorContext& context);

}  // namespace tenon::editor
