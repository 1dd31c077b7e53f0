// The Game view's mouse in edit mode: it drags HUD elements, and takes drops from the shelf and the Assets
// panel.
#pragma once

#include "authoring/hud/hud_drag.hpp"

class QDropEvent;
class QEvent;
class QPainter;

namespace tenon::editor {

class EditorContext;

class HudEditing {
public:
    explicit HudEditing(EditorContext& context);

    /// Returns true if nothing else should get the event. `ratio` is the number of the view's pixels in one
    /// of Qt's.
    bool handle(QEvent& event, const View& view, qreal ratio);

    void end() { drag_.end(true); }

    /// Outlines the selected elements, and draws the guides.
    void paint(QPainter& painter, const View& view) const;

private:
    bool follow_drop(QDropEvent& event, const View& view, const Vec2& pixel);

    EditorContext* context_;
    HudDrag drag_;
    std::optional<HudInsertion> drop_place_;
};

}  // namespace tenon::editor
