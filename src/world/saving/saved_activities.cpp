#include "world/saving/saved_activities.hpp"

#include "document/codec.hpp"
#include "document/shape.hpp"
#include "world/saving/saved_tweens.hpp"
#include "world/scheduling/scheduler.hpp"

#include <tenon/scripting.hpp>
#include <tenon/text.hpp>

namespace tenon {
namespace {

constexpr std::string_view omitted_key = "$omitted";

Value encode_timer(const RunningNamedTimer& running) {
    const NamedTimer& timer = running.timer;
    std::vector<Value> arguments;
    arguments.reserve(timer.arguments.size());
    for (const std::optional<Value>& argument : timer.arguments) {
        arguments.push_back(argument && *argument ? *argument
                                                  : make_object({{omitted_key, Value::boolean(true)}}));
    }
    return make_object({
        {"name", Value::string(timer.name)},
        {"call", timer.options.call.empty() ? Value{} : Value::string(timer.options.call)},
        {"seconds", encode_real(timer.seconds)},
        {"seconds_left", encode_countdown(running.seconds_left)},
        {"repeats", timer.options.repeats ? Value::boolean(true) : Value{}},
        {"real_time", timer.options.timing == Timing::real ? Value::boolean(true) : Value{}},
        {"arguments", arguments.empty() ? Value{} : Value::array(arguments)},
    });
}

RunningNamedTimer decode_timer(const Value& saved) {
    NamedTimer timer{
        .name = std::string{saved["name"].text()},
        .seconds = decode_real<float>(saved["seconds"]).value_or(0),
        .options = {.call = std::string{saved["call"].text()},
                    .repeats = saved["repeats"].as_bool() == true,
                    .timing = saved["real_time"].as_bool() == true ? Timing::real : Timing::game}};
    for (const Value& argument : saved["arguments"].items()) {
        timer.arguments.push_back(argument[omitted_key] ? std::nullopt : std::optional{argument});
    }
    return {.timer = std::move(timer),
            .seconds_left = std::fmax(saved["seconds_left"].as_double().value_or(0), 0)};
}

/// Returns nothing if the activity is saved, or if on_start will start it again in the same way.
std::optional<UnsavedWork> describe_unsaved(const Activity& activity) {
    const auto* timer = dynamic_cast<const Timer*>(&activity);
    if (activity.parent || (timer != nullptr && timer->settings.is_named)) {
        return std::nullopt;
    }
    if (const auto* task = dynamic_cast<const RunningTask*>(&activity)) {
        const detail::TaskLocation location = task->body().location();
        return UnsavedWork{
            .severity = activity.from_start ? Severity::info : Severity::warning,
            .location = location,
            .message = concat("the task that waits at ", location.file, ':', location.line, " is not saved",
                              activity.from_start ? "; after a load, on_start runs again"
                                                  : "; use a named timer, or start it again in on_start")};
    }
    if (timer != nullptr && !timer->settings.period) {
        return UnsavedWork{.severity = activity.from_start ? Severity::info : Severity::warning,
                           .message = "a timer from after() is not saved; use a named timer"};
    }
    if (activity.from_start) {
        return std::nullopt;
    }
    return UnsavedWork{
        .message = timer != nullptr
                       ? "a timer from every() is not saved; use a named timer, or start it in on_start"
                       : "a listener or a group of waits is not saved; start it in on_start"};
}

}  // namespace

void save_activities(LiveWorld& world, Plugin& plugin, SavedPlugin& saved,
                     std::vector<UnsavedWork>& unsaved) {
    std::vector<Value> timers{
        std::from_range,
        std::views::transform(world.scheduler().named_timers().running_timers_of(plugin), encode_timer)};
    std::vector<Value> tweens;
    for (const std::shared_ptr<Activity>& activity : world.scheduler().activities().of<Activity>(plugin)) {
        std::optional<UnsavedWork> lost;
        if (const auto* tween = dynamic_cast<const RunningTween*>(activity.get()); tween == nullptr) {
            lost = describe_unsaved(*activity);
        } else if (!tween->is_over()) {
            Value encoded;
            world.calls().call(plugin, "a tween", [&] { encoded = encode_tween(world, *tween); });
            if (encoded) {
                tweens.push_back(std::move(encoded));
            } else if (!tween->parent) {
                lost = UnsavedWork{
                    .message =
                        "a tween is not saved; only tweens of transforms, attributes and state can be"};
            }
        }
        if (lost) {
            lost->entity = plugin.entity();
            lost->message = concat(Reflection::type_of(plugin), ": ", lost->message);
            unsaved.push_back(*std::move(lost));
        }
    }
    saved.timers = timers.empty() ? Value{} : Value::array(timers);
    saved.tweens = tweens.empty() ? Value{} : Value::array(tweens);
}

void restore_activities(LiveWorld& world, Plugin& plugin, const Value& timers, const Value& tweens) {
    for (const Value& timer : timers.items()) {
        try {
            world.scheduler().named_timers().adopt(plugin, decode_timer(timer));
        } catch (const CallError& error) {
            plugin.log_warning(
                concat("the saved timer ", quote(timer["name"].text()), " was cancelled: ", error.what()));
        }
    }
    PluginState::set(plugin, PluginState::attached);  // Only an attached instance can have activities.
    for (const Value& tween : tweens.items()) {
        world.calls().call(plugin, "a tween", [&] {
            try {
                if (std::optional<SavedTween> decoded = decode_tween(plugin, tween)) {
                    world.scheduler().tweens().restore(plugin, *std::move(decoded));
                }
            } catch (const std::invalid_argument& error) {
                plugin.log_warning(concat("a saved tween was ended: ", error.what()));
            }
        });
    }
    PluginState::set(plugin, PluginState::attached, false);
}

}  // namespace tenon
