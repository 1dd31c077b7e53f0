// An editor menu with a command, a choice and a toggle. It is an editor source, so no game is built with it.
#include <kit/ramp.hpp>

namespace kit {

enum class RampSize { narrow, wide };

inline void describe(tenon::EnumDescription<RampSize>& type) {
    type.value<RampSize::narrow>().label("1 m");
    type.value<RampSize::wide>().label("6 m");
}

class RampMenu : public tenon::EditorMenuPlugin {
    void add_items(tenon::MenuBuilder& menu) override {
        using tenon::MenuRoot;
        menu.command(MenuRoot::tools, "Kit/Add Ramps", [this] { add_ramps(); })
            .shortcut("Ctrl+Alt+G")
            .tooltip("Gives each selected entity a ramp")
            .enabled([this] { return !editor().selection().empty(); });
        menu.choice(MenuRoot::tools, "Kit/Size", size_);
        menu.toggle(MenuRoot::debug, "Report Ramps", report_).remembered(false);
    }

    void on_load() override { editor().log_info("loaded"); }
    void on_unload() override { editor().log_info("unloaded"); }
    void on_scene_reset() override { added_ = 0; }
    void on_play_mode_changed(bool playing) override { editor().log_info(playing ? "playing" : "editing"); }
    void on_editor_update(float seconds) override { open_seconds_ += seconds; }
    void on_menu_will_open(tenon::MenuRoot) override { report_ = report_ || added_ > 100; }
    void on_menu_did_change(tenon::MenuRoot, std::string_view path) override { editor().log_info(path); }

    void add_ramps() {
        std::vector<tenon::Entity> ramps;
        for (const tenon::Entity& parent : editor().selection()) {
            auto* ramp = editor().world().instantiate<RampEntity>("New Ramp", parent);
            ramp->width = size_ == RampSize::wide ? 6 : 1;
            ramp->rebuild();
            ramps.push_back(ramp->entity());
            ++added_;
        }
        editor().select(ramps);
        if (report_) {
            editor().log_info("added " + std::to_string(added_));
        }
    }

    RampSize size_ = RampSize::narrow;
    bool report_ = false;
    int added_ = 0;
    float open_seconds_ = 0;
};
TENON_EDITOR_MENU(RampMenu);

}  // namespace kit
