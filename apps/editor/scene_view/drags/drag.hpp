// An interaction in the Scene view that lasts while a mouse button is held. Only one is active at a time.
#pragma once

#include "editor/scene_view/shared/scene_state.hpp"

#include <tenon/editor_tool.hpp>
#include <tenon/input.hpp>

class QKeyEvent;
class QPainter;

namespace tenon::editor {

struct Pointer {
    Vec2 pixel{0};
    Qt::KeyboardModifiers modifiers;
    bool on_vertices = false;  ///< Whether the key for vertex snapping is held.

    [[nodiscard]] ToolPointer for_tools(const SceneState& state) const {
        const bool control = modifiers.testFlag(Qt::ControlModifier);
        return {.ray = state.view().ray_through(pixel),
                .pixel = pixel,
                .view = state.view(),
                .shift = modifiers.testFlag(Qt::ShiftModifier),
                .control = control,
                .grid_step = state.tools().steps.move,
                .snapping = state.tools().snapping != control};
    }
};

class Drag {
public:
    virtual ~Drag() = default;

    /// Called when the pointer moves or a modifier changes.
    virtual void follow(const Pointer& pointer) = 0;

    // One of these is called at the end, unless the view loses focus or the world is replaced.
    virtual void finish() {}
    virtual void cancel() {}

    virtual void key(const QKeyEvent& /*stroke*/) {}
    virtual void wheel(float /*steps*/) {}

    [[nodiscard]] virtual Qt::CursorShape cursor() const { return Qt::ArrowCursor; }

    /// Whether it is a gesture of a plugin's tool.
    [[nodiscard]] virtual bool is_for_tool() const { return false; }

    /// Whether paint() draws the gizmo, so that the view should not.
    [[nodiscard]] virtual bool has_gizmo() const { return false; }
    virtual void paint(QPainter& /*painter*/) const {}

    /// Returns the entities to outline instead of the selection, or null to outline the selection.
    [[nodiscard]] virtual const std::vector<Entity>* outlined() const { return nullptr; }
};

}  // namespace tenon::editor
