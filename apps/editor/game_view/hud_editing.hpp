// Selects, moves and resizes HUD elements in the Game view, in edit mode.
#pragma once

#include "authoring/workspace.hpp"
#include "hud/layout.hpp"

class QPainter;

namespace tenon::editor {

/// All positions are in the view's pixels.
class HudEditing {
public:
    explicit HudEditing(Workspace& workspace) : workspace_(&workspace) {}

    /// Selects the element at `pixel`. Pressing the handle of a selected element starts resizing it.
    void press(const View& view, const Vec2& pixel);

    /// The whole drag is one undo step.
    void drag(const View& view, const Vec2& pixel);
    void end(bool accepted);

    /// Outlines the selected elements.
    void paint(QPainter& painter, const View& view) const;

private:
    struct Held {
        Entity entity;
        std::string type;
        Vec2 pressed{0};
        Vec2 offset{0};
        Vec2 size{0};
        Anchor anchor = Anchor::center;
        bool sizes = false;
        bool has_moved = false;
    };

    Workspace* workspace_;
    std::optional<Held> held_;
};

}  // namespace tenon::editor
