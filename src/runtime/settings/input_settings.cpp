#include "runtime/settings/input_settings.hpp"

#include "document/json/json.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

class InputSettingsReader {
public:
    InputSettingsReader(const Project& project, Log& log) : project_(&project), log_(&log) {}

    InputSettings read() {
        const Value& input = project_->settings()["input"];
        if (input && !input.is_object()) {
            report_invalid({}, R"("input" should be an object, in { })");
        }
        for (const Member& member : input.members()) {
            const std::string key{member.name()};
            if (key == "dead_zone") {
                read_dead_zone(member.value);
            } else if (key == "actions" || key == "axes") {
                read_group(key, member.value);
            } else {
                constexpr std::array<std::string_view, 3> known{"dead_zone", "actions", "axes"};
                report_invalid({key},
                               concat("there is no input setting ", quote(key), did_you_mean(key, known)),
                               Severity::warning);
            }
        }
        return std::move(settings_);
    }

private:
    void read_dead_zone(const Value& value) {
        if (const float zone = value.as_float().value_or(-1); zone >= 0 && zone <= 0.9F) {
            settings_.dead_zone = zone;
        } else {
            report_invalid({"dead_zone"}, concat("dead_zone is ", to_json_line(value),
                                                 ", but should be a number from 0 to 0.9"));
        }
    }

    void read_group(const std::string& group, const Value& names) {
        if (!names.is_object()) {
            report_invalid(
                {group}, concat(group, R"( should be an object of lists, such as {"jump": ["key.space"]})"));
        }
        for (const Member& member : names.members()) {
            const FieldPath path{group, std::string{member.name()}};
            if (settings_.bindings.contains(member.name())) {
                report_invalid(path,
                               concat(quote(member.name()), " names both an action and an axis; rename one"));
            } else if (settings_.bindings.size() == InputSettings::most_names) {
                report_invalid(
                    path, concat("there can be ", InputSettings::most_names, " actions and axes at most"));
            } else {
                settings_.bindings[path.back()] = read_controls(path, member.value);
            }
        }
    }

    std::vector<Control> read_controls(const FieldPath& path, const Value& list) {
        std::vector<Control> controls;
        for (const Value& item : list.is_array() ? list.items() : std::span{&list, 1}) {
            if (const Result<Control> control =
                    parse_control(item.is_string() ? std::string{item.text()} : to_json_line(item))) {
                controls.push_back(*control);
            } else {
                report_invalid(path, concat(path.back(), ": ", control.error().message));
            }
        }
        return controls;
    }

    void report_invalid(FieldPath path, std::string message, Severity severity = Severity::error) {
        path.insert(path.begin(), {"settings", "input"});
        log_->report(project_->located({.severity = severity, .message = std::move(message)}, path));
    }

    const Project* project_;
    Log* log_;
    InputSettings settings_;
};

}  // namespace

InputSettings read_input_settings(const Project& project, Log& log) {
    return InputSettingsReader{project, log}.read();
}

Value encode_bindings(const Bindings& bindings) {
    Value all;
    for (const auto& [name, controls] : bindings) {
        std::vector<Value> spelled;
        spelled.reserve(controls.size());
        for (const Control& control : controls) {
            spelled.push_back(Value::string(to_string(control)));
        }
        all = with_member(all, name, Value::array(spelled));
    }
    return all;
}

}  // namespace tenon
