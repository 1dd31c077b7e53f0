#include "world/types/registry.hpp"

#include "base/assert.hpp"
#include "base/text.hpp"
#include "world/guard.hpp"
#include "world/types/asset_registration.hpp"
#include "world/types/schema_builder.hpp"

#include <ranges>

namespace tenon {
namespace {

namespace fs = std::filesystem;

struct Collector final : Registrar {
    void add_type(const PluginType& type) override { types.push_back(type); }
    void add_menu(const MenuType& type) override { menus.push_back(type); }
    void add_data_type(const DataAssetType& type) override { assets.data_types.push_back(type); }
    void add_asset_type(const FileAssetType& type) override { assets.file_types.push_back(type); }
    void add_physics_backend(const PhysicsBackendPlugin& backend) override { backends.push_back(&backend); }
    void add_script_language(const ScriptLanguage& language) override { languages.push_back(&language); }

    std::vector<PluginType> types;
    std::vector<MenuType> menus;
    AssetRegistrations assets;
    std::vector<const PhysicsBackendPlugin*> backends;
    std::vector<const ScriptLanguage*> languages;
};

template <class Type>
std::unexpected<Diagnostic> refuse(const Type& type, std::string message, const fs::path& project) {
    return fail(std::move(message), (project / type.source_file).lexically_normal(), type.source_line);
}

}  // namespace

Registry::Registry() {
    const std::vector<Diagnostic> problems = add({.registrations = Registration::latest});
    TENON_ASSERT(problems.empty());
    for (RegisteredType& type : std::views::values(types_)) {
        type.built_in = true;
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
    problems.append_range(collector.assets.add_to(*asset_types_, project));
    backends_.append_range(collector.backends);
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
        language.define_types(files, collector);
    }
    scripts_.append_range(files);
    problems.append_range(collector.assets.add_to(*asset_types_, project));
    for (const PluginType& type : collector.types) {
        if (const Result<> added = add_type(type, project); !added) {
            problems.push_back(added.error());
        }
    }
    return problems;
}

Result<> Registry::add_type(const PluginType& type, const fs::path& project) {
    if (const RegisteredType* taken = find(type.name)) {
        if (taken->same_code_as({.code = type})) {
            return {};  // The macro stands in a header that several files include.
        }
        return refuse(type, origins_.taken_message(*taken->schema, type), project);
    }
    if (const RegisteredType* twin = find(type.key)) {
        return refuse(type,
                      concat("the class of ", type.name, " has the same C++ name as that of ",
                             twin->schema->name, ", at ", twin->schema->source_file, ':',
                             twin->schema->source_line, "; put one of the two in a namespace"),
                      project);
    }
    RegisteredType entry{.code = type, .name = Value::string(type.name)};
    TypeHints hints;
    if (const auto failure = run_guarded([&] { entry.schema = &add_to_schema(type, schema_, hints); })) {
        if (!failure->crashed) {
            return refuse(type, concat("cannot register ", type.name, ": ", failure->cause), project);
        }
        const Diagnostic crash =
            explain(*failure, {type.name, "its constructor or describe()", "is left out", project});
        return crash.file.empty() ? refuse(type, crash.message, project) : std::unexpected{crash};
    }
    entry.actions = std::move(hints.actions);
    subclasses_.add(type);
    entry.system_key = type.key;
    for (const std::string& name : entry.schema->base_names) {
        if (const RegisteredType* base = find(name);
            base != nullptr && base->built_in &&
            std::ranges::contains(subclasses_.subclasses_of({base->code.key}), type.key)) {
            entry.system_key = base->code.key;
        }
    }
    entry.code.name = entry.code.menu_path = entry.code.source_file = {};
    by_name_.emplace(entry.schema->name, &types_.emplace(type.key, entry).first->second);
    return {};
}

Result<> Registry::add_menu(const MenuType& type, const fs::path& project) {
    if (const auto taken = std::ranges::find(menus_, type.name, &RegisteredMenu::name);
        taken != menus_.end()) {
        return taken->code.construct == type.construct
                   ? Result<>{}
                   : refuse(type, origins_.taken_message(*taken, type), project);
    }
    menus_.push_back({.code = {.construct = type.construct, .updates = type.updates},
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
    add_group({std::from_range, std::views::transform(menus_, &RegisteredMenu::name)}, "menu");
    if (groups.size() > 1) {
        return concat(join_text(std::span{groups}.first(groups.size() - 1), ", "), " and ", groups.back());
    }
    return join_text(groups, "");
}

const RegisteredType* Registry::find(std::string_view name) const {
    const auto found = by_name_.find(name);
    return found == by_name_.end() ? nullptr : found->second;
}

const RegisteredType* Registry::find(TypeKey key) const {
    const auto found = types_.find(key);
    return found == types_.end() ? nullptr : &found->second;
}

}  // namespace tenon
