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

#include <tenon/scene_editor.hpp>

namespace tenon {

/// How a panel appears in the Window menu and on its tab.
struct PanelInfo {
    std::string title;
    std::string icon{};      ///< The name of a solid Font Awesome 6 icon.
    std::string shortcut{};  ///< Such as "Ctrl+Shift+K".
};

/// The base class of panels. Register yours with TENON_EDITOR_PANEL, and lay it out in on_inspect.
class EditorPanelPlugin : public SceneEditorPlugin {
public:
    /// Called once, after add_items.
    [[nodiscard]] virtual PanelInfo info() = 0;

protected:
    EditorPanelPlugin() = default;
};

}  // namespace tenon

/// Registers an EditorPanelPlugin, in the editor's build only.
#define TENON_EDITOR_PANEL(Type)                                                                             \
    static_assert(std::is_convertible_v<Type*, ::tenon::EditorPanelPlugin*>,                                 \
                  "TENON_EDITOR_PANEL needs a class derived publicly from tenon::EditorPanelPlugin.");       \
    TENON_DETAIL_SCENE_EDITOR(Type, panel)
