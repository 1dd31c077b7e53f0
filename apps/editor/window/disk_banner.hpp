// The bar that appears when an open scene's file has changed on disk and cannot be loaded.
#pragma once

class QToolBar;

namespace tenon::editor {

class EditorContext;

[[nodiscard]] QToolBar* make_disk_banner(EditorContext& context);

}  // namespace tenon::editor
