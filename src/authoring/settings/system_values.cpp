#include "authoring/settings/system_values.hpp"

#include "assets/loading/check_data.hpp"
#include "authoring/prefabs/closed_files.hpp"
#include "document/json/json.hpp"
#include "document/schema/former_names.hpp"
#include "document/schema/layering.hpp"
#include "runtime/settings/system_settings.hpp"

#include <algorithm>

namespace tenon {
namespace {

constexpr std::string_view project_settings_key = "settings";

/// An object with no members is left out of the file.
Value unless_empty(const Value& object) {
    return object.is_object() && object.members().empty() ? Value{} : object;
}

/// Returns the content of tenon.json with the settings of one system replaced by `values`.
Value with_values_of_system(const Value& project_content, const RegisteredSystem& system,
                            const Value& values) {
    if (!system.type.built_in) {
        return with_system_values(project_content,
                                  with_member(stored_system_values(project_content), system.name(), values));
    }
    const Value settings =
        with_member(project_content[project_settings_key], settings_section_of(system).front(), values);
    return with_member(project_content, project_settings_key, unless_empty(settings), Shape::file);
}

}  // namespace

std::vector<const RegisteredSystem*> systems_with_settings(const Registry& registry) {
    std::vector<const RegisteredSystem*> systems = registry.systems();
    std::erase_if(systems, [](const RegisteredSystem* system) {
        return system->name() == "tenon.physics" || system->type.schema->value->attributes.empty();
    });
    std::ranges::sort(systems, {}, &RegisteredSystem::name);
    return systems;
}

const Value& stored_system_values(const Value& project_content) {
    return project_content[project_settings_key][systems_key];
}

Value stored_values_of_system(const Value& project_content, const RegisteredSystem& system) {
    return adopt_former_names(field_at(project_content[project_settings_key], settings_section_of(system)),
                              *system.type.schema->value);
}

Value with_system_values(const Value& project_content, const Value& values) {
    if (values == stored_system_values(project_content)) {
        return project_content;
    }
    const Value settings =
        with_member(project_content[project_settings_key], systems_key, unless_empty(values));
    return with_member(project_content, project_settings_key, unless_empty(settings), Shape::file);
}

const Place& system_values_place() {
    static constexpr Place settings{.key = project_settings_key};
    static constexpr Place systems{.outer = &settings, .key = systems_key, .is_top_of_values = true};
    return systems;
}

Result<Transaction> system_setting_change(const Project& project, const RegisteredSystem& system,
                                          std::span<const std::string> field, const Value& value) {
    return read_tenon_file(project.file()).and_then([&](const ParsedJson& json) {
        const ValueSchema& type = *system.type.schema->value;
        const Value own = stored_after_edit(
            {.known = {&type, type.initial}, .stored = stored_values_of_system(json.value, system)}, field,
            value);
        const Value& setting = own[field.front()];
        return (setting ? check_system_setting(system, field.front(), setting) : Result<>{}).transform([&] {
            return whole_file_change("", project.file(), {}, json.value,
                                     with_values_of_system(json.value, system, unless_empty(own)));
        });
    });
}

std::vector<Diagnostic> check_system_references(const Project& project, const Registry& registry,
                                                const CheckSettings& settings) {
    std::vector<Diagnostic> problems;
    for (const RegisteredSystem* system : systems_with_settings(registry)) {
        Log ignored_log;
        const ValueSchema& type = *system->type.schema->value;
        const Value values = read_system_settings(project, *system, ignored_log);
        const Place place = system_values_place() / system->name();
        for (const AttributeSchema& attribute : type.attributes) {
            if (const Value& value = values[attribute.name]; value.has_references()) {
                problems.append_range(check_stored_value(project.file(), place / attribute.name, value,
                                                         *attribute.type, settings));
            }
        }
    }
    return problems;
}

}  // namespace tenon
