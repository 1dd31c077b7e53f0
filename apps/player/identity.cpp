#include "player/identity.hpp"

#include "assets/image.hpp"
#include "base/os/desktop_entry.hpp"
#include "base/os/machine.hpp"
#include "project/export_settings.hpp"
#include "project/exported.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

/// `tenon check` reports the invalid ones.
ExportSettings valid_export_settings(const Project& project) {
    Log ignored;
    return read_export_settings(project, ignored);
}

std::filesystem::path exported_icon(const Project& project) {
    return os::engine_folder() / exported::icon(program_name(project));
}

}  // namespace

std::string name_and_version(const Project& project) {
    return concat(project.name(), ' ', valid_export_settings(project).version);
}

WindowIdentity window_identity(const Project& project, const AssetLibrary& assets, bool is_exported,
                               Log& log) {
    Result<Image> icon = is_exported ? read_image(exported_icon(project))
                                     : read_game_icon(valid_export_settings(project), assets);
    if (!icon) {
        icon.error().severity = Severity::warning;
        log.report(icon.error());
    }
    return {.title = project.name(), .window_class = program_name(project), .icon = icon.value_or(Image{})};
}

Result<std::filesystem::path> add_game_to_menu(const Project& project) {
    return os::DesktopEntry{.name = project.name(),
                            .version = valid_export_settings(project).version,
                            .program = program_name(project),
                            .icon = exported_icon(project)}
        .add_to_menu(os::engine_folder());
}

}  // namespace tenon
