#include "authoring/files/project_asset_types.hpp"

#include "authoring/paths/text_paths.hpp"
#include "project/code/loading.hpp"

namespace tenon {

std::shared_ptr<const AssetTypes> load_file_asset_types(const Project& project, Log& log) {
    const bool needs_build =
        std::ranges::any_of(cpp_files(project, CodeScope::game), [](const std::filesystem::path& source) {
            return read_file(source).value_or("").contains("TENON_ASSET_TYPE");
        });
    Log build_log;
    const auto modules = needs_build ? load_project_modules(project, build_log)
                                     : load_packages(PackageGraph::of(project), build_log);
    if (needs_build && build_log.errors() > 0) {
        log.warning("the project's code does not build, so its own asset types are treated as plain files, "
                    "whose dependencies are unknown; `tenon build` shows the errors");
    }
    return register_modules(project, modules, build_log)->asset_types();
}

}  // namespace tenon
