#include "authoring/checks/type_rules.hpp"

#include "assets/loading/resolved_data.hpp"
#include "assets/types/data_file.hpp"
#include "document/json/json.hpp"
#include "runtime/settings/input_settings.hpp"
#include "world/calls/loose_instance.hpp"

#include <tenon/text.hpp>

#include <ranges>

namespace tenon {

TypeRules::TypeRules(const Project& project, const AssetIndex& index, const Registry& registry, ArtCheck& art)
    : index_(&index), registry_(&registry), art_(&art) {
    Log reported_elsewhere;
    input_ = read_input_settings(project, reported_elsewhere);
}

void TypeRules::check_data(const std::filesystem::path& file, Log& log) {
    const std::string path = index_->relative(file).value_or("");
    const AssetType* type = index_->types().find(index_->category_at(path));
    if (type == nullptr || !type->check) {
        return;
    }
    const ResolvedData data = resolve_data(*index_, {.path = path}, type->category);
    const Result<AssetType::Object> object = type->instantiate(data.values);
    if (data.problem || !data.values || !log.succeeded(object)) {
        return;
    }
    log.succeeded(type->check(object->get(), *this));
    for (auto& [keys, problem] : std::exchange(found_, {})) {
        keys.insert(keys.begin(), std::string{data_values_key(type->category)});
        problem.file = file;
        problem.line = line_of(file, keys);
        log.report(problem);
    }
}

std::vector<Diagnostic> TypeRules::check_plugin(std::string_view type, const Value& values) {
    const RegisteredType* known = registry_->find(type);
    if (known == nullptr || !known->check) {
        return {};
    }
    const std::optional<PluginFailure> failure =
        with_loose_instance(known->code, values, [&](const Plugin& plugin) { known->check(&plugin, *this); });
    std::vector<Diagnostic> problems;
    for (auto& [keys, problem] : std::exchange(found_, {})) {
        problem.message = concat(type, keys.empty() ? ": " : ".", problem.message);
        problems.push_back(std::move(problem));
    }
    if (failure) {
        problems.push_back(explain(*failure, {type, "its check", "was not checked", index_->root()}));
    }
    return problems;
}

void TypeRules::report(Severity severity, const Path& path, std::string_view message) {
    found_.emplace_back(
        path, Diagnostic{.severity = severity,
                         .message = concat(join_text(path, "."), path.empty() ? "" : ": ", message)});
}

std::shared_ptr<const Model> TypeRules::model(const AssetRef& file) {
    const std::shared_ptr<const Model> loaded = art_->model(file);
    return loaded && !loaded->is_placeholder ? loaded : nullptr;
}

std::string TypeRules::attribute_problem(std::string_view type, std::string_view attribute) {
    const Schema& schema = registry_->schema();
    const TypeSchema* known = schema.find_current_or_former(type);
    if (known == nullptr) {
        return concat("there is no component type ", quote(type),
                      did_you_mean(type, std::vector<std::string_view>{std::from_range,
                                                                       std::views::keys(schema.types())}));
    }
    const std::vector<std::string_view> names{
        std::from_range, std::views::transform(known->value->attributes, &AttributeSchema::name)};
    return known->value->attribute(attribute) != nullptr
               ? ""
               : concat(type, " has no attribute ", quote(attribute), did_you_mean(attribute, names));
}

std::string TypeRules::input_problem(std::string_view name) {
    const std::vector<std::string_view> names{std::from_range, std::views::keys(input_.bindings)};
    return std::ranges::contains(names, name) || parse_control(name) ? ""
                                                                     : unknown_input_message(name, names);
}

std::vector<std::string> TypeRules::keys_in_assets(std::string_view type, std::string_view attribute) {
    const auto [entry, is_new] = keys_.try_emplace({std::string{type}, std::string{attribute}});
    if (!is_new) {
        return entry->second;
    }
    for (const std::string& path : std::views::keys(index_->entries())) {
        if (const AssetCategory category = index_->category_at(path); category.name() == type) {
            const ResolvedData data = resolve_data(*index_, {.path = path}, category);
            for (const Member& member : data.values[attribute].members()) {
                entry->second.emplace_back(member.name());
            }
        }
    }
    return entry->second;
}

}  // namespace tenon
