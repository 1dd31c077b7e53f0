// A system whose type a script defines, and the tables through which it draws and adds to the statistics.
#pragma once

#include "types/script_instance.hpp"

#include <tenon/system.hpp>

namespace tenon::lua {

class ScriptSystem final : public ScriptPlugin<SystemPlugin> {
public:
    using ScriptPlugin::ScriptPlugin;

    void on_begin_frame(float seconds) override { call_with_time("on_begin_frame", seconds); }
    void on_begin_step(float seconds) override { call_with_time("on_begin_step", seconds); }
    void on_simulate(float seconds) override { call_with_time("on_simulate", seconds); }
    void on_animate(float seconds) override { call_with_time("on_animate", seconds); }
    void on_end_frame(float seconds) override { call_with_time("on_end_frame", seconds); }
    void on_draw(OverlayCanvas& canvas) override;
    void on_render(SceneCanvas& canvas) override;
    void on_statistics(std::vector<StatisticsLine>& lines) const override;

    // Each pointer is null except during its callback.
    OverlayCanvas* current_canvas = nullptr;
    SceneCanvas* current_scene_canvas = nullptr;
    std::vector<StatisticsLine>* current_statistics = nullptr;
};

/// Returns null unless the code that is running belongs to a system.
[[nodiscard]] ScriptSystem* calling_system(lua_State* lua);

}  // namespace tenon::lua
