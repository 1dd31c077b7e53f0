// The banners about git: conflicts to resolve, files to merge again, and merge drivers to set up.
#pragma once

#include <vector>

class QToolBar;

namespace tenon::editor {

class EditorContext;

/// The banners also keep the context's repository state up to date.
[[nodiscard]] std::vector<QToolBar*> make_team_banners(EditorContext& context);

}  // namespace tenon::editor
