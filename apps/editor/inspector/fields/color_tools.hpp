// The colour picker's eyedropper and swatches.
#pragma once

#include <QColor>
#include <functional>

class QWidget;

namespace tenon::editor {

class EditorContext;

/// Makes a button. After a click on it, the next click anywhere on the screen calls `pick` with the colour
/// there, and Escape cancels. `popup` must be the open popup that contains the button.
[[nodiscard]] QWidget* make_eyedropper(QWidget& popup, std::function<void(const QColor&)> pick);

/// Makes the project's swatches, with a button that adds the `current` colour to them.
[[nodiscard]] QWidget* make_swatches(EditorContext& context, std::function<QColor()> current,
                                     std::function<void(const QColor&)> pick);

}  // namespace tenon::editor
