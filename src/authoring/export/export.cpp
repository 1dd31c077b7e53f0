#include "authoring/export/export.hpp"

#include "assets/image.hpp"
#include "authoring/checks/project_check.hpp"
#include "authoring/export/export_folder.hpp"
#include "authoring/export/game_archive.hpp"
#include "authoring/export/game_assets.hpp"
#include "authoring/export/game_bakes.hpp"
#include "authoring/export/game_models.hpp"
#include "authoring/export/game_programs.hpp"
#include "authoring/export/game_shaders.hpp"
#include "base/hash.hpp"
#include "base/os/desktop_entry.hpp"
#include "base/os/machine.hpp"
#include "base/os/names.hpp"
#include "base/os/process.hpp"
#include "document/json/json.hpp"
#include "project/code/build.hpp"
#include "project/code/code_hash.hpp"
#include "project/code/loading.hpp"
#include "project/export_settings.hpp"
#include "project/exported.hpp"
#include "project/former_names.hpp"
#include "render/text/text_cache.hpp"
#include "runtime/start_scene.hpp"

#include <tenon/text.hpp>

#include <format>
#include <ranges>

namespace tenon {
namespace {

namespace fs = std::filesystem;

/// Lists only the shipped packages, because source packages are compiled into the library. Stores the name
/// explicitly, so that it does not depend on the folder's name.
std::string exported_project_file(const Project& project, const PackageGraph& packages,
                                  const Registry& registry) {
    Value named = with_member(project.content(), "name", Value::string(project.name()), Shape::file);
    if (project.store_goes_by_name()) {
        std::vector<Value> names{std::from_range,
                                 std::views::transform(former_names(project), Value::string)};
        named = with_member(named, "former_names", Value::array(names), Shape::file);
    }
    named = with_member(named, renamed_types_key, encode_renamed_types(registry), Shape::file);
    return to_json(with_member(named, "packages", to_package_list(packages.shipped), Shape::file));
}

Result<> write_programs(const Project& project, const Registry& registry, const Toolchain& toolchain,
                        const fs::path& folder) {
    Build build{project, {}};
    build.wait();
    const fs::path engine = os::engine_folder();
    GamePrograms programs{toolchain, folder};
    std::vector<std::function<Result<>()>> steps{
        [&] { return build.succeeded() ? Result<>{} : fail("the project's code no longer builds"); },
        [&] { return programs.add_launcher(engine / "lib/tenon/tenon-launcher", program_name(project)); },
        [&] { return programs.add(engine / exported::player, exported::player); },
        [&] { return build.library().empty() ? Result<>{} : programs.add_plugins(build.library()); },
        [&] {
            return write_file(folder / exported::project_folder / project_file_name,
                              exported_project_file(project, build.packages(), registry));
        },
    };
    for (const Package& package : build.packages().shipped) {
        const fs::path place = fs::path{shipped_packages_folder} / package.folder().filename();
        steps.emplace_back([&, place] { return programs.add_package(package, place); });
        steps.emplace_back(
            [&, place] { return copy_for_export(package.manifest, folder / place / package_manifest_name); });
    }
    for (const std::string_view font : built_in_fonts) {
        steps.emplace_back([&, font] { return copy_for_export(engine / font, folder / font); });
    }
    steps.emplace_back(
        [&] { return write_file(folder / exported::code_hash, hash_project_code(project, registry)); });
    steps.emplace_back([&] { return programs.add_licenses(); });
    return std::ranges::fold_left(
        steps, Result<>{}, [](const Result<>& so_far, const auto& step) { return so_far.and_then(step); });
}

Result<> write_assets(const AssetIndex& index, const std::set<std::string>& paths, const fs::path& folder) {
    for (const std::string& path : paths) {
        if (path.contains('\n')) {
            return fail("the name contains a line break; rename the file", index.root() / path);
        }
        const fs::path source = index.root() / path;
        const fs::path target = folder / exported::project_folder / path;
        if (Result<> written = category_of(path) == AssetCategory::model
                                   ? write_game_model(source, index, target)
                                   : copy_for_export(source, target);
            !written) {
            return written;
        }
    }
    return {};
}

Result<> write_desktop_files(const Project& project, const ExportSettings& settings,
                             const AssetLibrary& assets, const fs::path& folder) {
    const std::string program = program_name(project);
    const os::DesktopEntry entry{
        .name = project.name(), .version = settings.version, .program = program, .icon = program};
    return read_game_icon(settings, assets)
        .and_then([&](const Image& icon) { return write_png(icon, folder / exported::icon(program)); })
        .and_then([&] { return entry.write_beside_program(folder); });
}

/// Returns the total size of the files.
Result<std::uintmax_t> write_file_list(const fs::path& folder) {
    std::set<std::tuple<bool, std::size_t, std::string>> lines;
    std::uintmax_t bytes = 0;
    for (const fs::path& path : files_below(folder)) {
        const Result<std::string> content = read_file(folder / path);
        if (!content) {
            return std::unexpected{content.error()};
        }
        bytes += content->size();
        lines.emplace(*path.begin() == exported::project_folder, content->size(),
                      std::format("{:016x} {} {}\n", hash_bytes(*content), content->size(), path.native()));
    }
    const std::string list{std::from_range, lines | std::views::elements<2> | std::views::join};
    return write_file(folder / exported::file_list, concat(list, exported::list_end, '\n')).transform([&] {
        return bytes;
    });
}

/// Runs the staged game without a library search path, to verify that it loads its code and its start scene.
Result<> try_game(const Project& project, const ExportFolder& folder) {
    return os::Process::start({.program = folder.staging() / program_name(project),
                               .arguments = {"--verify"},
                               .environment = {{os::library_path_variable, std::nullopt}},
                               .merge_errors = true})
        .and_then([](os::Process game) -> Result<> {
            if (game.wait() == 0) {
                return {};
            }
            return fail(concat("the exported game does not start, so nothing was exported. Its output:\n",
                               game.output()));
        });
}

}  // namespace

Result<ExportedGame> export_game(const Project& project, const ExportRequest& request, Log& log) {
    const fs::path destination = full_path(request.folder);
    const fs::path archive = request.archive.empty() ? "" : full_path(request.archive);
    Log reported_by_the_check;
    const ExportSettings settings = read_export_settings(project, reported_by_the_check);
    const ExportFolder target{destination, concat(program_name(project), '-', settings.version)};
    AssetLibrary assets{project.root()};
    const Result<Toolchain> toolchain =
        target.check()
            .and_then([&] { return archive.empty() ? Result<>{} : check_archive_name(archive); })
            .and_then([&] { return scene_to_play(project.root(), project, assets); })
            .and_then([](const fs::path&) { return Toolchain::of_engine(os::engine_folder()); });
    if (!toolchain) {
        return std::unexpected{toolchain.error()};
    }
    const std::size_t errors = log.errors();
    const std::shared_ptr<const Registry> registry = load_project_code(project, log);
    assets.use_types(registry->asset_types());
    check_files(project, assets, *registry, project.root(), log);
    const std::set<std::string> paths = log.errors() == errors
                                            ? game_assets(project, assets, registry->schema(), log)
                                            : std::set<std::string>{};
    if (log.errors() > errors) {
        return fail(concat("the project has ", counted(log.errors() - errors, "error", "errors"),
                           ", so nothing was exported"));
    }

    const fs::path staged = target.staging();
    return write_programs(project, *registry, *toolchain, staged)
        .and_then([&] { return write_assets(assets.index(), paths, staged); })
        .and_then([&] {
            return write_baked_data(project, registry, assets, paths, staged / exported::baked_folder, log);
        })
        .and_then([&] {
            return write_program_plan(project, registry, assets, paths, staged / exported::program_plan);
        })
        .and_then([&] { return write_desktop_files(project, settings, assets, staged); })
        .and_then([&] { return write_file_list(staged); })
        .and_then([&](std::uintmax_t bytes) {
            return try_game(project, target)
                .and_then(
                    [&] { return archive.empty() ? Result<>{} : pack_game(*toolchain, staged, archive); })
                .and_then([&] { return target.replace_game(); })
                .transform([&] {
                    const auto metas = std::ranges::count_if(
                        paths, [](const std::string& path) { return path.ends_with(".meta"); });
                    return ExportedGame{.program = destination / program_name(project),
                                        .version = settings.version,
                                        .assets = paths.size() - static_cast<std::size_t>(metas),
                                        .bytes = bytes};
                });
        });
}

}  // namespace tenon
