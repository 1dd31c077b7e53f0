// Tools for the Scene view, which take over the left mouse button while they are active. tenon.hpp does not
// include this header.
//
//     class Pegs : public tenon::EditorToolPlugin {
//         tenon::ToolInfo info() override { return {.title = "Pegs", .icon = "thumbtack"}; }
//         void on_press(const tenon::ToolPointer& pointer) override {
//             if (const auto surface = editor().pick(pointer.ray)) {
//                 editor().active_scene().create("Peg").transform().set_position(surface->point);
//             }
//         }
//     };
//     TENON_EDITOR_TOOL(Pegs);
#pragma once

#include <tenon/editor_representation.hpp>
#include <tenon/scene_editor.hpp>
#include <tenon/snapping.hpp>
#include <tenon/view.hpp>

namespace tenon {

/// A key that works while a tool is active. It takes precedence over the editor's other shortcuts.
struct ToolKey {
    std::string keys;           ///< Such as "R" or "Shift+PgUp". The user can rebind it.
    std::string label;          ///< What it does, such as "Rotate".
    std::function<void()> run;  ///< Its changes to the world are one undo step.
};

/// How a tool appears in the Scene view's toolbar and in the menus.
struct ToolInfo {
    std::string title;
    std::string icon{};      ///< The name of a solid Font Awesome 6 icon.
    std::string shortcut{};  ///< The key that activates the tool, such as "B".
    std::string tooltip{};
    std::vector<ToolKey> keys{};
};

/// The mouse pointer in the Scene view.
struct ToolPointer {
    Ray ray;  ///< Through the pointer, in world space.
    Vec2 pixel{0};
    View view;

    bool shift = false;
    bool control = false;

    float grid_step = 0.5F;  ///< The move step in the toolbar, in metres.
    bool snapping = false;   ///< Whether the toolbar's snapping is on. Holding Ctrl inverts it.

    /// Returns where the ray meets a plane, or nothing if the plane is behind it or nearly parallel to it.
    [[nodiscard]] std::optional<Vec3> on_plane(const Vec3& point, const Vec3& normal) const;

    /// Returns how far from `origin` a line passes closest to the ray. `direction` is a unit vector. Returns
    /// nothing if the line points at the camera.
    [[nodiscard]] std::optional<float> along(const Vec3& origin, const Vec3& direction) const;
};

/// What a tool shows in the Scene view. Positions are in world space. Nothing here is saved.
class ToolOverlay {
public:
    // These are drawn on top of everything.
    virtual void polyline(std::span<const Vec3> positions, LineStyle style = {}) = 0;
    virtual void dot(const Vec3& position, Color tint = {}) = 0;
    virtual void label(const Vec3& position, std::string_view text) = 0;

    /// Draws the edges of a cube of 1 m, after transforming it.
    virtual void box(const Mat4& matrix, Color tint = {}) = 0;

    void polyline(std::initializer_list<Vec3> positions, LineStyle style = {}) {
        polyline(std::span{positions}, style);
    }

    // Previews are drawn among the scene's meshes. A tint whose alpha is below 1 makes a ghost.

    /// Draws the meshes of a prefab or a model.
    virtual void preview(const AssetRef& asset, const Mat4& matrix, Color tint = {}) = 0;
    virtual void preview(const Geometry& geometry, const Mat4& matrix, Color tint = {}) = 0;

protected:
    ~ToolOverlay() = default;
};

/// The base class of tools. Register yours with TENON_EDITOR_TOOL. While it is active, the Scene view shows
/// the controls that on_inspect lays out. Tools work in edit mode only.
class EditorToolPlugin : public SceneEditorPlugin {
public:
    /// Called once, after add_items.
    [[nodiscard]] virtual ToolInfo info() = 0;

    virtual void on_activate() {}
    virtual void on_deactivate() {}

    /// Called when the pointer moves while no button is held. It should not change the world.
    virtual void on_hover(const ToolPointer& /*pointer*/) {}

    // A gesture lasts from a press of the left button to its release. All that these three callbacks change
    // during one gesture is one undo step.
    virtual void on_press(const ToolPointer& /*pointer*/) {}
    virtual void on_drag(const ToolPointer& /*pointer*/) {}
    virtual void on_release(const ToolPointer& /*pointer*/) {}

    /// Returns the name of the undo step for a gesture that begins now. If it is empty, the title is used.
    [[nodiscard]] virtual std::string gesture_label() const { return {}; }

    /// Called when the user presses Escape, and before the tool is deactivated. The editor has already undone
    /// the current gesture. Return true if there was work to abandon. Otherwise Escape leaves the tool.
    virtual bool on_cancel() { return false; }

    /// Return true to let the user drag the selection's handles now. A press on one does not reach the tool.
    [[nodiscard]] virtual bool shows_handles() const { return false; }

    /// Draws the tool's guides and previews. It is called while the pointer is in the view.
    virtual void on_overlay(ToolOverlay& /*overlay*/) {}

protected:
    EditorToolPlugin() = default;
};

}  // namespace tenon

/// Registers an EditorToolPlugin, in the editor's build only.
#define TENON_EDITOR_TOOL(Type)                                                                              \
    static_assert(std::is_convertible_v<Type*, ::tenon::EditorToolPlugin*>,                                  \
                  "TENON_EDITOR_TOOL needs a class derived publicly from tenon::EditorToolPlugin.");         \
    TENON_DETAIL_SCENE_EDITOR(Type, tool)
