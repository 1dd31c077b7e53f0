// The command that adds the ready-made menus to a project.
#include <tenon/editor_panel.hpp>

#include <random>
#include <regex>

namespace tenon::ui {
namespace {

struct MenuFile {
    std::string_view path;
    std::string_view text;
};

class MenusPanel final : public EditorPanelPlugin {
    [[nodiscard]] PanelInfo info() override { return {.title = "Ready-Made Menus", .icon = "bars"}; }

    void add_items(MenuBuilder& menu) override {
        menu.command(MenuRoot::tools, "Add Ready-Made Menus", [this] { add_menus(); })
            .tooltip("Copies a main menu, a pause menu, save slots and an options screen into the project.");
    }

    void on_inspect(InspectorLayout& layout) override {
        layout.note(
            "A main menu, a pause menu, save slots and an options screen, as prefabs in the folder menus. "
            "Drag one into a scene, and change it as you like.");
        if (layout.button("Add to Project")) {
            add_menus();
        }
    }

    /// The copies get ids of their own, so that a project can have several sets.
    void add_menus() {
        const std::array files{
#include "menu_files.inc"
        };
        std::random_device device;
        std::uniform_int_distribution<std::uint64_t> ids{std::uint64_t{1} << 60U};
        std::vector<std::pair<std::string, std::string>> replacements;
        for (const MenuFile& file : files) {
            constexpr std::string_view id_key = R"("id": ")";
            std::string text{file.text};
            replacements.emplace_back(text.substr(text.find(id_key) + id_key.size(), 16),
                                      to_string(Id{ids(device)}));
            for (const auto& [from, to] : replacements) {
                text = std::regex_replace(text, std::regex{from}, to);
            }
            const AssetRef created = editor().create_file(file.path, text);
            if (!created) {
                return;
            }
            replacements.emplace_back(file.path, created.path);
        }
        editor().log_info("Added the ready-made menus. Drag one from the folder menus into a scene.");
    }
};

TENON_EDITOR_PANEL(MenusPanel);

}  // namespace
}  // namespace tenon::ui
