// An overlay that shows a view's frame statistics.
#pragma once

#include "render/renderer.hpp"

#include <QLabel>

namespace tenon::editor {

class EditorContext;

class StatisticsCard final : public QLabel {
public:
    explicit StatisticsCard(QWidget& view);

    /// Updates the card, or hides it if Show Statistics is off.
    void refresh(EditorContext& context, const DrawStatistics& drawn);
};

/// Adds the actions for Show Statistics and for the rendering quality of all views.
void add_rendering_actions(EditorContext& context);

/// Returns whether View > Animate Effects is on.
[[nodiscard]] bool animates_effects(EditorContext& context);

}  // namespace tenon::editor
