// Dockable panels for the editor. tenon.hpp does not include this header.
//
//     class Census : public tenon::EditorPanelPlugin {
//         tenon::PanelInfo info() override { return {.title = "Census"}; }
//         void on_inspect(tenon::InspectorLayout& layout) override {
//             layout.note(std::to_string(editor().selection().size()) + " selected");
//         }
//     };
//     TENON_EDITOR_PANEL(Census);
#pragma once

#include <tenon/panel_canvas.hpp>
#include <tenon/scene_editor.hpp>

namespace tenon {

/// How a panel appears in the Window menu and on its tab.
struct PanelInfo {
    enum class Place : std::uint8_t { inspector, console, scene };

    std::string title;
    std::string icon{};              ///< The name of a solid Font Awesome 6 icon.
    std::string shortcut{};          ///< Such as "Ctrl+Shift+K".
    Place place = Place::inspector;  ///< It first opens as a tab beside that panel.
    bool has_canvas = false;         ///< Puts a canvas beside the panel's controls.
    /// The keys that go to on_key while the canvas has the focus, such as "Del". They take precedence over
    /// the editor's shortcuts.
    std::vector<std::string> canvas_keys{};
};

/// The base class of panels. Register yours with TENON_EDITOR_PANEL, and lay it out in on_inspect.
class EditorPanelPlugin : public SceneEditorPlugin {
public:
    /// Called once, after add_items.
    [[nodiscard]] virtual PanelInfo info() = 0;

    // The remaining callbacks are for a panel with a canvas. They make undo steps only through Editor::edit()
    // and SceneEditor::edit_data(). All such steps of one key, or of one gesture from a press to its release,
    // are joined into one.

    /// Called while the panel is visible, whenever the selection, the world or an asset may have changed.
    virtual void on_refresh() {}
    /// Called when the panel is closed or covered by another tab. End any preview here.
    virtual void on_hide() {}
    /// Draws the canvas. It must not change the world.
    virtual void on_canvas(PanelCanvas& /*canvas*/) {}

    virtual void on_press(const CanvasPointer& /*pointer*/) {}
    virtual void on_drag(const CanvasPointer& /*pointer*/) {}
    virtual void on_release(const CanvasPointer& /*pointer*/) {}
    /// Called when the wheel turns. Positive steps are away from the user.
    virtual void on_scroll(const CanvasPointer& /*pointer*/, float /*steps*/) {}
    /// Called with one of PanelInfo::canvas_keys.
    virtual void on_key(std::string_view /*key*/) {}

protected:
    EditorPanelPlugin() = default;
};

}  // namespace tenon

/// Registers an EditorPanelPlugin, in the editor's build only.
#define TENON_EDITOR_PANEL(Type)                                                                             \
    static_assert(std::is_convertible_v<Type*, ::tenon::EditorPanelPlugin*>,                                 \
                  "TENON_EDITOR_PANEL needs a class derived publicly from tenon::EditorPanelPlugin.");       \
    TENON_DETAIL_SCENE_EDITOR(Type, panel)
