// Qt's Fusion style, with flat versions of the controls that a style sheet could restyle only with image
// files.
#pragma once

class QStyle;

namespace tenon::editor {

/// The caller owns the returned style.
[[nodiscard]] QStyle* make_flat_style();

}  // namespace tenon::editor
