#include "runtime/settings/system_settings.hpp"

#include "document/json/json.hpp"
#include "document/schema/former_names.hpp"
#include "document/schema/value_fit.hpp"
#include "document/schema/whole_fit.hpp"
#include "world/calls/loose_instance.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

const Value& stored_values(const Project& project, const FieldPath& section) {
    const Value& first = project.settings()[section.front()];
    return section.size() > 1 ? first[section.back()] : first;
}

std::string spell_limit(double limit) {
    return limit == std::floor(limit) && std::abs(limit) < 1e15 ? concat(static_cast<std::int64_t>(limit))
                                                                : to_json_line(Value::number(limit));
}

/// Describes the value that is expected. Returns an empty string if the value's type and range are valid.
std::string unmet_expectation(const Value& value, const AttributeSchema& attribute) {
    const AttributeHints& hints = attribute.hints;
    const ValueSchema& type = attribute.type->kind == ValueKind::optional && !value.is_null()
                                  ? *attribute.type->element
                                  : *attribute.type;
    const std::optional<double> number = value.as_double();
    if (fits_whole(value, type) && (!number || (*number >= hints.minimum.value_or(*number) &&
                                                *number <= hints.maximum.value_or(*number)))) {
        return {};
    }
    const bool is_whole = type.kind == ValueKind::integer;
    if (!hints.minimum || (!is_whole && type.kind != ValueKind::float32 && type.kind != ValueKind::float64)) {
        return fits(value, type) ? concat("a valid ", type_text(type)) : expectation(type);
    }
    return concat(is_whole ? "a whole number" : "a number", hints.maximum ? " from " : " of at least ",
                  spell_limit(*hints.minimum), hints.maximum ? " to " + spell_limit(*hints.maximum) : "");
}

/// Runs the system's own check on a temporary instance that has only this setting changed.
Result<std::string> run_system_check(const RegisteredSystem& system, std::string_view key,
                                     const Value& value) {
    std::string wanted;
    const auto failure =
        with_loose_instance(system.type.code, make_object({{key, value}}),
                            [&](const Plugin& instance) { wanted = system.hints.check_settings(instance); });
    if (failure) {
        return std::unexpected{
            explain(*failure, {system.name(), "check_settings", "cannot use the value", {}})};
    }
    return wanted;
}

Diagnostic unknown_setting(const RegisteredSystem& system, std::string_view key) {
    const std::vector<std::string_view> keys{
        std::from_range,
        std::views::transform(system.type.schema->value->attributes, &AttributeSchema::name)};
    return {.severity = Severity::warning,
            .message = concat("there is no ", settings_section_of(system).back(), " setting ", quote(key),
                              did_you_mean(key, keys))};
}

}  // namespace

FieldPath settings_section_of(const RegisteredSystem& system) {
    const std::string name{system.name()};
    return system.type.built_in ? FieldPath{name.substr(name.find('.') + 1)}
                                : FieldPath{std::string{systems_key}, name};
}

Value read_system_settings(const Project& project, const RegisteredSystem& system, Log& log) {
    const FieldPath section = settings_section_of(system);
    const auto report = [&](const Diagnostic& problem, std::string_view key) {
        FieldPath path{"settings"};
        path.append_range(section);
        if (!key.empty()) {
            path.emplace_back(key);
        }
        log.report(project.located(problem, path));
    };
    const Value& stored = stored_values(project, section);
    if (stored && !stored.is_object()) {
        report({.message = concat(quote(section.back()), " must be an object, in braces")}, {});
        return {};
    }
    const Value current = adopt_former_names(stored, *system.type.schema->value);
    Value kept = current;
    for (const Member& member : current.members()) {
        if (const Result<> checked = check_system_setting(system, member.name(), member.value); !checked) {
            report(checked.error(), member.name());
            kept = checked.error().severity == Severity::error ? with_member(kept, member.name(), {}) : kept;
        }
    }
    return kept;
}

Value read_system_settings(const Project& project, const Registry& registry, Log& log) {
    Value all = project.settings()[systems_key];
    if (all && !all.is_object()) {
        log.report(project.located({.message = "'systems' must be an object, in braces"},
                                   {"settings", std::string{systems_key}}));
        all = {};
    }
    const std::vector<const RegisteredSystem*> systems = registry.systems();
    const std::vector<std::string_view> names{std::from_range,
                                              std::views::transform(systems, &RegisteredSystem::name)};
    for (const Member& member : all.members()) {
        const RegisteredSystem* system = registry.find_system(member.name());
        if (system == nullptr || system->type.built_in) {
            log.report(project.located(
                {.severity = Severity::warning,
                 .message =
                     system == nullptr
                         ? concat("there is no system ", quote(member.name()),
                                  ", so its settings are not used", did_you_mean(member.name(), names))
                         : concat("the settings of ", member.name(), R"( belong under "settings" and ")",
                                  settings_section_of(*system).front(), '"')},
                {"settings", std::string{systems_key}, std::string{member.name()}}));
        }
    }
    for (const RegisteredSystem* system : systems) {
        const bool has_section = !system->type.built_in || !system->type.schema->value->attributes.empty();
        all = with_member(all, system->name(),
                          has_section ? read_system_settings(project, *system, log) : Value{});
    }
    return all;
}

Result<> check_system_setting(const RegisteredSystem& system, std::string_view key, const Value& value) {
    const AttributeSchema* attribute = system.type.schema->value->attribute(key);
    if (attribute == nullptr) {
        return std::unexpected{unknown_setting(system, key)};
    }
    Result<std::string> wanted = unmet_expectation(value, *attribute);
    if (wanted->empty() && system.hints.check_settings) {
        wanted = run_system_check(system, key, value);
    }
    return wanted.and_then([key](const std::string& text) {
        return text.empty() ? Result<>{} : fail(concat(quote(key), " must be ", text));
    });
}

Result<> save_system_settings(Project& project, const RegisteredSystem& system, const Value& edited,
                              const Value& start) {
    const FieldPath section = settings_section_of(system);
    const Value before = stored_values(project, section);
    Value after = before;
    for (const AttributeSchema& attribute : system.type.schema->value->attributes) {
        const Value& value = edited[attribute.name];
        if (value == start[attribute.name]) {
            continue;
        }
        if (Result<> checked = check_system_setting(system, attribute.name, value); !checked) {
            return checked;
        }
        const bool is_unset = value.is_null() && attribute.type->initial.is_null();
        after = with_member(after, attribute.name, is_unset ? Value{} : value);
    }
    if (after == before) {
        return {};
    }
    const Value& settings = project.settings();
    return project.save_settings(with_member(
        settings, section.front(),
        section.size() > 1 ? with_member(settings[section.front()], section.back(), after) : after));
}

}  // namespace tenon
