// TENON_EDITOR is not defined in a game build, so this code is compiled only for the editor.
#ifdef TENON_EDITOR

#include <tenon/tenon.hpp>

class NewMenu : public tenon::EditorMenuPlugin {
public:
    void add_items(tenon::MenuBuilder& menu) override {
        menu.command(tenon::MenuRoot::tools, "New Menu/Reset Rotation", [this] { reset_rotation(); })
            .enabled([this] { return !editor().selection().empty(); });
    }

private:
    // All the changes that a command makes become one undo step.
    void reset_rotation() {
        for (const tenon::Entity& entity : editor().selection()) {
            entity.transform().set_euler_angles({0, 0, 0});
        }
    }
};
TENON_EDITOR_MENU(NewMenu);

#endif
