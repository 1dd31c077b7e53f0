#include "events.hpp"

/// The save data that is stored under the key "progress". The Lua scripts read it too.
struct Progress {
    int score = 0;
    std::string level;  ///< The current level's path. Empty before the first level and after the last.
    std::vector<std::string> taken;
    TENON_ATTRIBUTES(score, level, taken)
};

/// Manages the score, the pause menu, level changes and the quick save. Every level contains a Session, but
/// only the first one that is loaded is kept.
class Session : public tenon::ComponentPlugin {
public:
    tenon::SceneRef title;
    tenon::ComponentRef<tenon::HudText> score_text;
    tenon::ComponentRef<tenon::HudText> result_text;
    tenon::ComponentRef<tenon::HudBar> loading_bar;
    tenon::ComponentRef<tenon::HudImage> curtain;
    tenon::EntityRef pause_menu;
    tenon::EntityRef win_screen;
    TENON_ATTRIBUTES(title, score_text, result_text, loading_bar, curtain, pause_menu, win_screen)

    static void describe(tenon::Description<Session>& type) {
        type.action("Resume", [](Session& session) { session.show_menu({}); });
        type.action("Restart", [](Session& session) { session.go_to(session.world().levels().current()); });
        type.action("Leave", [](Session& session) { session.go_to(session.title); });
        type.action("SwitchFullScreen",
                    [](Session& session) { session.world().display().fullscreen ^= true; });
    }

    void on_start() override {
        if (restoring()) {
            save();  // The save data goes back to the progress of the saved game.
        } else {
            progress_ = world().store().get<Progress>("progress");
            begin_level();
        }
        listen<tenon::LevelLoaded>([this](const tenon::LevelLoaded&) { begin_level(); });
        listen<LevelFinished>([this](const LevelFinished& finished) { finish_level(finished.next); });
        listen<Scored>([this](const Scored& scored) {
            progress_.score += scored.points;
            progress_.taken.push_back(scored.source);
            save();
        });
    }

    void on_update(float /*seconds*/) override {
        if (input().pressed("pause") && !win_screen->active()) {
            show_menu(pause_menu->active() ? tenon::Entity{} : pause_menu.entity());
        }
        if (input().pressed(tenon::Key::f5)) {
            world().saves().save("quick");
        } else if (input().pressed(tenon::Key::f9) && world().saves().has("quick")) {
            world().saves().load("quick");
        }
        loading_bar->set_enabled(world().levels().loading());
        loading_bar->value = world().levels().progress();
    }

private:
    void begin_level() {
        show_menu({});
        if (world().levels().current().path == title.path) {
            input().set_cursor_locked(false);
            entity().destroy();
            return;
        }
        progress_.level = world().levels().current().path;
        save();
        start(tenon::tween(curtain->color.a, 0, 0.4F).from(1).real_time());
    }

    void finish_level(const tenon::SceneRef& next) {
        if (next) {
            go_to(next);
            return;
        }
        const int best = std::max(world().store().get("best", 0), progress_.score);
        world().store().set("best", best);
        world().store().remove("progress");
        result_text->text = "Score " + std::to_string(progress_.score) + "  ·  Best " + std::to_string(best);
        show_menu(win_screen);
    }

    void go_to(const tenon::SceneRef& scene) { world().levels().load(scene); }

    /// Shows `menu` and pauses the game. An empty handle closes all menus and resumes the game.
    void show_menu(tenon::Entity menu) {
        pause_menu->set_active(pause_menu == menu);
        win_screen->set_active(win_screen == menu);
        world().set_paused(bool{menu});
        input().set_cursor_locked(!menu);
    }

    void save() {
        world().store().set("progress", progress_);
        score_text->text = std::to_string(progress_.score);
    }

    Progress progress_;
    TENON_STATE(progress_)
};
TENON_COMPONENT(Session, "Game/Session");
