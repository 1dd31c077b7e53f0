// Connects the Scene view to a plugin's tool: the pointer, the tool's keys, and what it draws.
#pragma once

#include "authoring/plugins/active_tool.hpp"
#include "editor/scene_view/drags/drag.hpp"

namespace tenon::editor {

class ToolInput {
public:
    explicit ToolInput(SceneState& state) : state_(&state), tool_(&state.context().active_tool()) {}

    [[nodiscard]] std::unique_ptr<Drag> begin_drag(const Pointer& pointer) const;
    void hover(const Pointer& pointer) const { tool_->hover(pointer.for_tools(*state_)); }

    /// Returns whether the stroke is Escape or one of the active tool's keys.
    [[nodiscard]] bool takes(const QKeyEvent& stroke) const;

    /// Call it only if takes() returns true.
    void press_key(const QKeyEvent& stroke) const;

    /// Asks the tool what it draws. Returns true if the previews have changed, so that the world must be
    /// drawn again.
    bool update_drawing(bool is_shown);
    [[nodiscard]] const ToolDrawing& drawing() const { return drawing_; }

private:
    [[nodiscard]] std::optional<std::size_t> key_index(const QKeyEvent& stroke) const;

    SceneState* state_;
    ActiveTool* tool_;
    ToolDrawing drawing_;
};

}  // namespace tenon::editor
