#include "project/code/modules.hpp"

#include "base/file.hpp"
#include "base/os/shared_library.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <ranges>

namespace tenon {
namespace {

namespace fs = std::filesystem;

/// Returns null if no part contains the file.
const ModulePart* part_holding(const fs::path& file, std::span<const ModulePart> parts) {
    const ModulePart* innermost = nullptr;
    for (const ModulePart& part : parts) {
        if ((part.sources.empty() || lies_within(file, part.sources)) &&
            (innermost == nullptr || part.sources.native().size() >= innermost->sources.native().size())) {
            innermost = &part;
        }
    }
    return innermost;
}

void warn_of_unused_renames(const Project& project, const ModulePart& part,
                            std::span<const std::string> declared_names, Log& log) {
    const std::vector<std::string_view> names{std::from_range, declared_names};
    for (const std::string& name : std::views::keys(part.rename)) {
        if (std::ranges::contains(names, name)) {
            continue;
        }
        const std::vector<PackageRef> entries = project.packages();
        const auto entry = std::ranges::find(entries, part.rename, &PackageRef::rename);
        log.report(project.located({.severity = Severity::warning,
                                    .message = concat("the package ", quote(part.package), " has no type ",
                                                      quote(name), " to rename", did_you_mean(name, names))},
                                   {"packages", concat(entry - entries.begin()), "rename", name}));
    }
}

}  // namespace

Result<const Module*> load_module(const fs::path& library) {
    const Result<os::SharedLibrary> loaded = os::SharedLibrary::load(library);
    if (!loaded) {
        return std::unexpected{loaded.error()};
    }
    auto* const entry = loaded->function<const Module*()>("tenon_module");
    const Module* module = entry != nullptr ? entry() : nullptr;
    if (module == nullptr) {
        return fail("the library is not a Tenon plugin; build it with tenon_add_plugins()", library);
    }
    if (module->api_version != api_version) {
        return fail(concat("the library was built for version ", module->api_version,
                           " of the plugin API, and this Tenon has version ", api_version,
                           "; build it again"),
                    library);
    }
    return module;
}

std::vector<ModulePart> parts_of_project_library(const Project& project, const PackageGraph& packages,
                                                 const BuildSettings& settings) {
    // The project may be inside one of its own packages, as that package's example.
    std::vector<ModulePart> parts{{.sources = project.root()},
                                  {.sources = full_path(project.plugins_folder())}};
    for (const Package& package : packages.sources) {
        parts.push_back({.package = package.id,
                         .sources = package.folder(),
                         .rename = package.rename,
                         .has_all_types = settings.for_editor || package.editor_sources.empty()});
    }
    return parts;
}

void register_module(const Project& project, const LoadedModule& loaded, Registry& registry, Log& log) {
    std::map<const ModulePart*, std::vector<std::string>> declared_names;
    const auto namer = [&](std::string_view name, std::string_view source_file) {
        TypeOrigin origin{.name = std::string{name}};
        if (const ModulePart* part = part_holding(full_path(project.root() / source_file), loaded.parts)) {
            declared_names[part].emplace_back(name);
            origin.package = part->package;
            if (const auto renamed = part->rename.find(name); renamed != part->rename.end()) {
                origin.name = renamed->second;
            }
        }
        return origin;
    };
    for (const Diagnostic& diagnostic : registry.add(*loaded.module, project.root(), namer)) {
        log.report(diagnostic);
    }
    for (const ModulePart& part : loaded.parts) {
        if (part.has_all_types) {
            warn_of_unused_renames(project, part, declared_names[&part], log);
        }
    }
}

Value encode_renamed_types(const Registry& registry) {
    Value files;
    for (const auto& [place, entry] : registry.origins().entries()) {
        if (place.name != entry.declared_name) {
            files = with_field(files, FieldPath{place.source_file, entry.declared_name},
                               Value::string(place.name));
        }
    }
    return files;
}

std::vector<ModulePart> parts_of_exported_libraries(const Project& project) {
    std::vector<ModulePart> parts;
    for (const Member& file : project.content()[renamed_types_key].members()) {
        ModulePart& part = parts.emplace_back(
            ModulePart{.sources = full_path(project.root() / file.name()), .has_all_types = false});
        for (const Member& type : file.value.members()) {
            part.rename.emplace(type.name(), type.value.text());
        }
    }
    return parts;
}

}  // namespace tenon
