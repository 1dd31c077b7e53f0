#include "project/code/script_definitions.hpp"

#include "base/file.hpp"
#include "project/code/type_catalog.hpp"
#include "project/package_graph.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

namespace fs = std::filesystem;

fs::path folder_of_package(const Project& project, std::string_view id) {
    const PackageGraph graph = PackageGraph::of(project);
    std::vector<Package> packages = graph.shipped;
    packages.append_range(graph.sources);
    const auto found = std::ranges::find(packages, id, &Package::id);
    return found != packages.end() ? found->folder() : fs::path{};
}

Result<std::vector<ScriptFile>> definitions_of(const ScriptToolingSupport& tooling, const Project& project,
                                               const Registry& registry) {
    try {
        const TypeCatalog catalog{registry};
        return tooling.make_definitions(catalog.types(), folder_of_package(project, tooling.package));
    } catch (const std::exception& error) {
        return fail(concat("cannot make the definitions of ", tooling.package, ": ", error.what()));
    }
}

Result<> write_definitions(const Project& project, std::span<const ScriptFile> files,
                           DefinitionUpdate update) {
    for (const ScriptFile& file : files) {
        const fs::path path = project.local_folder() / file.path;
        if (update == DefinitionUpdate::all ? read_file(path) == file.text : stamp_of(path).has_value()) {
            continue;
        }
        Result<> written = project.make_local_folder().and_then([&] {
            std::error_code ignored;  // The write reports a folder that is missing.
            fs::create_directories(path.parent_path(), ignored);
            return write_scratch_file(path, file.text);
        });
        if (!written) {
            return written;
        }
    }
    return {};
}

}  // namespace

Result<> update_script_definitions(const Project& project, const Registry& registry,
                                   DefinitionUpdate update) {
    for (const ScriptLanguage* language : registry.languages()) {
        if (language->tooling == nullptr || project.is_stand_in()) {
            continue;
        }
        Result<> written =
            definitions_of(*language->tooling, project, registry).and_then([&](const auto& files) {
                return write_definitions(project, files, update);
            });
        if (!written) {
            return written;
        }
    }
    return {};
}

}  // namespace tenon
