// Systems: plugins that belong to a whole world instead of one entity. Physics, animation, audio and the HUD
// are systems, and use only the API that your own systems can use.
//
//     struct Poison : tenon::SystemPlugin {
//         void on_fixed_update(float seconds) override {
//             world().each<Health, const Poisoned>([&](tenon::Entity, Health& health, const Poisoned& dose) {
//                 health.points -= dose.rate * seconds;
//             });
//         }
//     };
//     TENON_SYSTEM(Poison);
#pragma once

#include <tenon/registration.hpp>

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace tenon {

class OverlayCanvas;
class SceneCanvas;

/// The phases of a frame, in order. The three phases from `begin_step` to `simulate` run once for each fixed
/// step.
enum class FramePhase : std::uint8_t {
    begin_frame,
    begin_step,
    fixed_update,
    simulate,
    update,
    animate,
    late_update,
    end_frame,
};

inline constexpr std::size_t frame_phase_count = 8;

/// A line of the statistics overlay, such as "Agents" and "12".
struct StatisticsLine {
    std::string name;
    std::string figure;
};

/// The base class of systems. Register yours with TENON_SYSTEM.
///
/// Each world has one instance of each registered system. A system has the lifecycle callbacks, timers and
/// listeners of a component, but its entity() is empty. Its attributes are its project settings.
///
/// on_attach is called before any scene is loaded. on_start is called when the first scene is loaded, before
/// the scene's components start. A system starts in edit mode only if its description calls
/// Description::runs_in_edit_mode().
class SystemPlugin : public Plugin {
public:
    // The phases that only systems have. Each gets the length of the frame or the fixed step, in game time.

    /// Called before the frame's fixed steps. The HUD reads its input here.
    virtual void on_begin_frame(float /*seconds*/) {}

    /// Called before the on_fixed_update calls of each fixed step.
    virtual void on_begin_step(float /*seconds*/) {}

    /// Called after the on_fixed_update calls of each fixed step. Physics moves the bodies here.
    virtual void on_simulate(float /*seconds*/) {}

    /// Called between on_update and on_late_update. Animation poses the models here.
    virtual void on_animate(float /*seconds*/) {}

    /// Called after on_late_update, and after a level that has finished loading is added to the world.
    virtual void on_end_frame(float /*seconds*/) {}

    /// Draws on top of the rendered game. It may be called any number of times in a frame, or not at all, so
    /// it must not change the game. Include `<tenon/overlay.hpp>` to use the canvas.
    virtual void on_draw(OverlayCanvas& /*canvas*/) {}

    /// Draws meshes, quads, lines and text in the 3D scene. Like on_draw, it is called for each picture, and
    /// must not change the game. Include `<tenon/scene_canvas.hpp>` to use the canvas.
    virtual void on_render(SceneCanvas& /*canvas*/) {}

    /// Adds lines to the statistics overlay, below the time that the system took.
    virtual void on_statistics(std::vector<StatisticsLine>& /*lines*/) const {}

    /// Called after the on_detach of a component, a kind or another system. Drop any pointer to that plugin
    /// here.
    virtual void on_plugin_detached(Plugin& /*plugin*/) {}

    /// Writes the members that TENON_STATE lists to the save data, under that key.
    void save_state(std::string_view key);

    /// Reads the members that save_state() wrote, even in an earlier run of the game. Returns false if the
    /// save data has no such key.
    bool restore_state(std::string_view key);

protected:
    SystemPlugin() = default;

    /// Makes `world().service<Interface>()` return that object, until this system is detached.
    template <class Interface>
    void provide(std::type_identity_t<Interface>& implementation) {
        provide_service(type_key<Interface>, &implementation);
    }

private:
    void provide_service(TypeKey key, void* implementation);
};

/// The engine's record of a system type. TENON_SYSTEM fills it in.
struct SystemType {
    PluginType plugin;

    // Which callbacks the system overrides. A callback that is not overridden costs nothing.
    std::array<bool, frame_phase_count> phases{};
    bool draws = false;
    bool renders = false;
    bool hears_detaching = false;
};

namespace detail {

template <class T>
SystemType system_type(std::string_view file, int line) {
    static_assert(std::is_convertible_v<T*, SystemPlugin*>,
                  "TENON_SYSTEM needs a class derived publicly from tenon::SystemPlugin.");
    if constexpr (std::is_convertible_v<T*, SystemPlugin*> && check_constructor<T>()) {
        const PluginType plugin = describe_plugin_class<T>(file, line);
#define TENON_DETAIL_OVERRIDES(callback)                                                                     \
    (!requires { requires DeclaredBy<decltype(&T::callback), SystemPlugin>; })
        return {.plugin = plugin,
                .phases = {TENON_DETAIL_OVERRIDES(on_begin_frame), TENON_DETAIL_OVERRIDES(on_begin_step),
                           plugin.fixed_updates, TENON_DETAIL_OVERRIDES(on_simulate), plugin.updates,
                           TENON_DETAIL_OVERRIDES(on_animate), plugin.late_updates,
                           TENON_DETAIL_OVERRIDES(on_end_frame)},
                .draws = TENON_DETAIL_OVERRIDES(on_draw),
                .renders = TENON_DETAIL_OVERRIDES(on_render),
                .hears_detaching = TENON_DETAIL_OVERRIDES(on_plugin_detached)};
#undef TENON_DETAIL_OVERRIDES
    }
    return {};
}

}  // namespace detail
}  // namespace tenon

/// Registers a system: `TENON_SYSTEM(Poison);`
#define TENON_SYSTEM(Type)                                                                                   \
    TENON_DETAIL_REGISTER(add_system(::tenon::detail::system_type<Type>(__FILE__, __LINE__)))
