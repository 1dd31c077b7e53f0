#include "world/types/registry.hpp"

#include "base/assert.hpp"
#include "base/plugin_guard.hpp"
#include "world/types/asset_registration.hpp"
#include "world/types/built_in_calls.hpp"
#include "world/types/call_registration.hpp"
#include "world/types/function_schemas.hpp"
#include "world/types/schema_builder.hpp"

#include <tenon/text.hpp>

#include <ranges>

namespace tenon {
namespace {

namespace fs = std::filesystem;

struct Collector final : Registrar {
    void add_type(const PluginType& type) override { types.push_back(type); }
    void add_menu(const MenuType& type) override { menus.push_back(type); }
    void add_data_type(const DataAssetType& type) override { assets.data_types.push_back(type); }
    void add_asset_type(const FileAssetType& type) override { assets.file_types.push_back(type); }
    void add_system(const SystemType& type) override { systems.push_back(type); }
    void add_extension(TypeKey type, const void* object) override { extensions.emplace_back(type, object); }
    void add_script_language(const ScriptLanguage& language) override { languages.push_back(&language); }

    std::vector<PluginType> types;
    std::vector<MenuType> menus;
    AssetRegistrations assets;
    std::vector<SystemType> systems;
    std::vector<std::pair<TypeKey, const void*>> extensions;
    std::vector<const ScriptLanguage*> languages;
};

template <class Type>
std::unexpected<Diagnostic> refuse(const Type& type, std::string message, const fs::path& project) {
    return fail(std::move(message), (project / type.source_file).lexically_normal(), type.source_line);
}

std::string same_class_name_message(const PluginType& type, const TypeSchema& twin) {
    return concat("the class of ", type.name, " has the same C++ name as that of ", twin.name, ", at ",
                  twin.source_file, ':', twin.source_line, "; put one of the two in a namespace");
}

/// Runs the type's constructor and its describe(). The types of its values are added to `schema`, but the
/// type itself is not.
Result<TypeSchema> describe_guarded(RegisteredType& entry, TypeHints& hints, Schema& schema,
                                    const fs::path& project) {
    const PluginType& type = entry.code;
    TypeSchema described;
    const auto failure = run_guarded([&] {
        described = describe_type(type, schema, hints);
        adopt_functions(entry, described, hints, schema);
    });
    if (!failure) {
        entry.actions = std::move(hints.actions);
        entry.methods = std::move(hints.methods);
        entry.check = std::move(hints.check);
        return described;
    }
    if (!failure->crashed) {
        return refuse(type, concat("cannot register ", type.name, ": ", failure->cause), project);
    }
    const Diagnostic crash =
        explain(*failure, {type.name, "its constructor or describe()", "is left out", project});
    return crash.file.empty() ? refuse(type, crash.message, project) : std::unexpected{crash};
}

}  // namespace

Registry::Registry() {
    calls_->keep_values_of(schema_);
    calls_->keep_values_of(system_schema_);
    add_built_in_calls(*calls_);
    const std::vector<Diagnostic> problems = add({.registrations = Registration::latest});
    TENON_ASSERT(problems.empty());
    for (RegisteredType& type : std::views::values(types_)) {
        type.built_in = true;
    }
    for (RegisteredSystem& system : systems_) {
        system.type.built_in = true;
    }
}

std::vector<Diagnostic> Registry::add(const Module& module, const fs::path& project, const TypeNamer& namer) {
    std::vector<const Registration*> newest_first;
    for (const Registration* entry = module.registrations; entry != nullptr; entry = entry->previous) {
        newest_first.push_back(entry);
    }
    std::vector<Diagnostic> problems;
    Collector collector;
    for (const Registration* entry : std::views::reverse(newest_first)) {
        if (const auto failure = run_guarded([&] { entry->run(collector); })) {
            problems.push_back(explain(*failure, {"a library", "a registration", "is incomplete", project}));
        }
    }
    for (PluginType& type : collector.types) {
        if (origins_.apply(type, namer)) {
            rename_in_schema(type, schema_);
            rename_in_schema(type, loose_schema_);
            rename_in_schema(type, system_schema_);
        }
    }
    collector.assets.rename(origins_, namer, std::array{&schema_, &loose_schema_});
    const auto note = [&](const Result<>& added) {
        if (!added) {
            problems.push_back(added.error());
        }
    };
    for (const PluginType& type : collector.types) {
        note(add_type(type, project));
    }
    for (MenuType& type : collector.menus) {
        origins_.apply(type, namer);
        note(add_menu(type, project));
    }
    problems.append_range(collector.assets.add_to(*asset_types_, calls_, project));
    for (SystemType& type : collector.systems) {
        origins_.apply(type.plugin, namer);
        note(add_system(type, project));
    }
    for (const auto& [type, object] : collector.extensions) {
        extensions_[type].push_back(object);
    }
    languages_.append_range(collector.languages);
    return problems;
}

std::vector<Diagnostic> Registry::add(const ScriptLanguage& language, std::vector<ScriptFile> files,
                                      const fs::path& project, const Registry* previous) {
    std::vector<Diagnostic> problems;
    Collector collector;
    const std::span<const ScriptFile> earlier =
        previous != nullptr ? previous->scripts_ : std::span<const ScriptFile>{};
    bool fell_back = false;
    for (const ScriptError& error : language.define_types(files, collector)) {
        Diagnostic problem{.message = error.what(), .file = project / error.file, .line = error.line};
        if (!std::ranges::contains(problems, problem)) {
            problems.push_back(std::move(problem));
        }
        const auto now = std::ranges::find(files, error.file, &ScriptFile::path);
        const auto before = std::ranges::find(earlier, error.file, &ScriptFile::path);
        if (now != files.end() && before != earlier.end()) {
            *now = *before;
            fell_back = true;
        }
    }
    if (fell_back) {
        collector.types.clear();
        collector.assets = {};
        collector.systems.clear();
        language.define_types(files, collector);
    }
    scripts_.append_range(files);
    problems.append_range(collector.assets.add_to(*asset_types_, calls_, project));
    for (const PluginType& type : collector.types) {
        if (const Result<> added = add_type(type, project); !added) {
            problems.push_back(added.error());
        }
    }
    for (const SystemType& type : collector.systems) {
        if (const Result<> added = add_system(type, project); !added) {
            problems.push_back(added.error());
        }
    }
    return problems;
}

Result<> Registry::add_type(const PluginType& type, const fs::path& project) {
    if (const RegisteredType* taken = find(type.name)) {
        if (taken->same_code_as({.code = type})) {
            return {};  // The macro is in a header that several files include.
        }
        return refuse(type, origins_.taken_message(*taken->schema, type), project);
    }
    if (const RegisteredType* twin = find(type.key)) {
        return refuse(type, same_class_name_message(type, *twin->schema), project);
    }
    RegisteredType entry{.code = type, .name = Value::string(type.name)};
    TypeHints hints;
    Result<TypeSchema> described = describe_guarded(entry, hints, schema_, project);
    if (!described) {
        return std::unexpected{described.error()};
    }
    entry.schema = &schema_.add_type(*std::move(described));
    add_calls_of(entry, *calls_, schema_);
    subclasses_.add(type);
    entry.code.name = entry.code.menu_path = entry.code.source_file = {};
    by_name_.emplace(entry.schema->name, &types_.emplace(type.key, entry).first->second);
    return {};
}

Result<> Registry::add_system(const SystemType& type, const fs::path& project) {
    RegisteredSystem entry{.type = {.code = type.plugin, .is_system = true},
                           .phases = type.phases,
                           .draws = type.draws,
                           .renders = type.renders,
                           .hears_detaching = type.hears_detaching};
    if (const RegisteredType* known = find_counterpart(entry.type);
        known != nullptr && known->same_code_as(entry.type)) {
        return {};  // The macro is in a header that several files include.
    }
    TypeHints hints;
    Result<TypeSchema> described = describe_guarded(entry.type, hints, system_schema_, project);
    if (!described) {
        return std::unexpected{described.error()};
    }
    if (const RegisteredSystem* taken = find_system(described->name)) {
        return refuse(type.plugin, origins_.taken_message(*taken->type.schema, type.plugin), project);
    }
    if (const RegisteredType* twin = find_counterpart(entry.type)) {
        return refuse(type.plugin, same_class_name_message(type.plugin, *twin->schema), project);
    }
    entry.hints = std::move(hints.system);
    entry.type.schema = &system_schema_.add_type(*std::move(described));
    add_calls_of(entry.type, *calls_, system_schema_);
    entry.type.name = Value::string(entry.name());
    entry.type.code.name = entry.type.code.source_file = {};
    systems_.push_back(std::move(entry));
    return {};
}

Result<> Registry::add_menu(const MenuType& type, const fs::path& project) {
    if (const auto taken = std::ranges::find(menus_, type.name, &RegisteredMenu::name);
        taken != menus_.end()) {
        return taken->code.construct == type.construct
                   ? Result<>{}
                   : refuse(type, origins_.taken_message(*taken, type), project);
    }
    menus_.push_back({.code = {.construct = type.construct,
                               .updates = type.updates,
                               .role = type.role,
                               .serialize = type.serialize},
                      .name = std::string{type.name},
                      .source_file = std::string{type.source_file},
                      .source_line = type.source_line});
    return {};
}

const ValueSchema& Registry::schema_of(const ValueType& type, void* example) const {
    const ValueSchema*& known = loose_types_[&type];
    known = known != nullptr ? known : &add_to_schema(type, example, loose_schema_);
    return *known;
}

std::string Registry::summary() const {
    std::vector<std::string> components;
    std::vector<std::string> kinds;
    for (const auto& [name, type] : schema_.types()) {
        if (!find(name)->built_in) {
            (type.is_kind ? kinds : components).push_back(name);
        }
    }
    std::vector<std::string> groups;
    const auto add_group = [&](const std::vector<std::string>& names, std::string_view noun) {
        if (!names.empty()) {
            groups.push_back(
                concat(counted(names.size(), noun, concat(noun, 's')), " (", join_text(names, ", "), ')'));
        }
    };
    add_group(components, "component");
    add_group(kinds, "kind");
    add_group(asset_type_names(*asset_types_, AssetCategory::Origin::data_type), "data type");
    add_group(asset_type_names(*asset_types_, AssetCategory::Origin::file_type), "asset type");
    std::vector<std::string> systems;
    for (const auto& [name, type] : system_schema_.types()) {
        if (!find_system(name)->type.built_in) {
            systems.push_back(name);
        }
    }
    add_group(systems, "system");
    for (const auto& [role, noun] : {std::pair{MenuType::Role::menu, "menu"},
                                     {MenuType::Role::tool, "tool"},
                                     {MenuType::Role::panel, "panel"}}) {
        std::vector<std::string> names;
        for (const RegisteredMenu& menu : menus_) {
            if (menu.code.role == role) {
                names.push_back(menu.name);
            }
        }
        add_group(names, noun);
    }
    if (groups.size() > 1) {
        return concat(join_text(std::span{groups}.first(groups.size() - 1), ", "), " and ", groups.back());
    }
    return join_text(groups, "");
}

const RegisteredType* Registry::find(std::string_view name) const {
    const auto found = by_name_.find(name);
    return found == by_name_.end() ? nullptr : found->second;
}

const RegisteredType* Registry::find_counterpart(const RegisteredType& type) const {
    if (!type.is_system) {
        return find(type.code.key);
    }
    const auto found = std::ranges::find(systems_, type.code.key,
                                         [](const RegisteredSystem& system) { return system.type.code.key; });
    return found != systems_.end() ? &found->type : nullptr;
}

const RegisteredSystem* Registry::find_system(std::string_view name) const {
    const auto found = std::ranges::find(systems_, name, &RegisteredSystem::name);
    return found != systems_.end() ? &*found : nullptr;
}

std::vector<const RegisteredSystem*> Registry::systems() const {
    return {std::from_range, std::views::transform(systems_, [](const auto& system) { return &system; })};
}

std::span<const void* const> Registry::extensions(TypeKey type) const {
    const auto found = extensions_.find(type);
    return found != extensions_.end() ? found->second : std::span<const void* const>{};
}

const RegisteredType* Registry::find(TypeKey key) const {
    const auto found = types_.find(key);
    return found == types_.end() ? nullptr : &found->second;
}

}  // namespace tenon
