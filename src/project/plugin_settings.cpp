#include "project/plugin_settings.hpp"

#include <tenon/text.hpp>

namespace tenon {

PluginSettings read_plugin_settings(const Project& project, Log& log) {
    const auto report = [&](Severity severity, std::string message, std::string_view key) {
        log.report(project.located({.severity = severity, .message = std::move(message)},
                                   {"settings", "plugins", std::string{key}}));
    };
    const Value& stored = project.settings()["plugins"];
    if (stored && !stored.is_object()) {
        report(Severity::error, "'plugins' must be an object, in braces", "");
    }
    static constexpr std::array<std::string_view, 1> keys{"loop_seconds"};
    constexpr double a_day = 86'400;
    PluginSettings settings;
    for (const Member& member : stored.members()) {
        const double seconds = member.value.as_double().value_or(-1);
        if (member.name() != keys[0]) {
            report(Severity::warning,
                   concat("there is no plugin setting ", quote(member.name()),
                          did_you_mean(member.name(), keys)),
                   member.name());
        } else if (seconds < 0 || seconds > a_day) {
            report(Severity::error, "'loop_seconds' must be a number up to 86400, or 0 for no limit",
                   member.name());
        } else {
            settings.loop_seconds = seconds;
        }
    }
    return settings;
}

}  // namespace tenon
