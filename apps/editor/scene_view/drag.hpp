// Something that is done in the Scene view while a mouse button is held. There is one at a time.
#pragma once

#include "editor/scene_view/scene_state.hpp"

#include <tenon/input.hpp>

class QPainter;

namespace tenon::editor {

struct Pointer {
    Vec2 pixel{0};
    Qt::KeyboardModifiers modifiers;
    bool on_vertices = false;  ///< V is held.
};

class Drag {
public:
    virtual ~Drag() = default;

    /// The pointer moved, or a modifier changed.
    virtual void follow(const Pointer& pointer) = 0;

    // One of these comes last, unless the view loses the keyboard or the world is replaced.
    virtual void finish() {}
    virtual void cancel() {}

    /// By its place, so that the keys for flying lie together on any layout.
    virtual void key(Key /*key*/, bool /*held*/) {}
    virtual void wheel(float /*steps*/) {}

    [[nodiscard]] virtual Qt::CursorShape cursor() const { return Qt::ArrowCursor; }

    /// Whether paint() draws the gizmo, in place of the view.
    [[nodiscard]] virtual bool has_gizmo() const { return false; }
    virtual void paint(QPainter& /*painter*/) const {}

    /// What to outline in place of the selection; null for that.
    [[nodiscard]] virtual const std::vector<Entity>* outlined() const { return nullptr; }
};

}  // namespace tenon::editor
