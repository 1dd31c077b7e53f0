// tenon.start_timer and the other functions of named timers.
#include "api/components.hpp"
#include "api/functions.hpp"
#include "machine/libraries.hpp"
#include "types/script_instance.hpp"

namespace tenon::lua {
namespace {

void start_named_timer(lua_State* lua, Any self, std::string_view name, float seconds, Any table) {
    Plugin& plugin = self_argument(self, "start_timer").plugin();
    const Options given{table, {"call", "repeats", "timing"}};
    const TimerOptions options{.call = given.get<std::string>("call"),
                               .repeats = given.get("repeats", false),
                               .timing = timing_named(given.get<std::optional<std::string>>("timing"))};
    const std::string_view call = options.call.empty() ? name : options.call;
    const int first_argument = table.index + 1;
    if (const FunctionType* function = find_function(plugin, call)) {
        with_stack_arguments(lua, plugin, *function, first_argument, [&](FunctionCall& arguments) {
            Reflection::start_timer(plugin, name, seconds, options, function, &arguments);
        });
    } else if (lua_gettop(lua) < first_argument) {
        Reflection::start_timer(plugin, name, seconds, options, nullptr, nullptr);
    } else {
        refuse("a timer can pass arguments to '{}' only if the type lists it under 'functions'", call);
    }
}

}  // namespace

void open_named_timers(lua_State* lua) {
    bind<start_named_timer>(lua, "start_timer");
    bind<+[](Any self, std::string_view name) {
        self_argument(self, "stop_timer").plugin().stop_timer(name);
    }>(lua, "stop_timer");
    bind<+[](Any self, std::string_view name) {
        return self_argument(self, "timer_seconds_left").plugin().timer_seconds_left(name);
    }>(lua, "timer_seconds_left");
}

}  // namespace tenon::lua
