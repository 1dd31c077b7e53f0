// Lies over a view, and says what its frames cost.
#pragma once

#include "render/renderer.hpp"

#include <QLabel>

namespace tenon::editor {

class EditorContext;

class StatisticsCard final : public QLabel {
public:
    explicit StatisticsCard(QWidget& view);

    /// Hides it unless the person has asked for it.
    void refresh(EditorContext& context, const DrawStatistics& drawn);
};

/// Those for the statistics and for the quality of all views.
void add_picture_actions(EditorContext& context);

}  // namespace tenon::editor
