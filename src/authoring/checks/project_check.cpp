#include "authoring/checks/project_check.hpp"

#include "assets/import_settings.hpp"
#include "authoring/assets/check_asset_values.hpp"
#include "authoring/checks/art_check.hpp"
#include "authoring/checks/check_components.hpp"
#include "authoring/checks/type_rules.hpp"
#include "authoring/files/asset_files.hpp"
#include "authoring/files/rewrite.hpp"
#include "authoring/paths/check_paths.hpp"
#include "authoring/settings/system_values.hpp"
#include "authoring/translation/po_files.hpp"
#include "document/merge/conflict.hpp"
#include "document/schema/unknown_keys.hpp"
#include "project/export_settings.hpp"
#include "runtime/game.hpp"
#include "runtime/testing/test_cases.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

namespace fs = std::filesystem;

void check_document(const fs::path& file, AssetLibrary& assets, ArtCheck& art, TypeRules& rules,
                    const Schema& schema, bool with_prefabs, Log& log) {
    const Result<ResolvedScene> scene = ResolvedScene::read(file, assets, &schema);
    if (!log.succeeded(scene)) {
        return;
    }
    for (const Diagnostic& problem :
         (with_prefabs ? check_scene_and_prefabs : check_scene)(*scene, art.settings())) {
        log.report(problem);
    }
    for (const Diagnostic& problem : check_components(*scene, schema, art, rules)) {
        log.report(problem);
    }
    check_paths_in_attributes(scene->document(), assets.index(), log);
}

void check_conflicts(const Value& keys, const fs::path& file, Log& log) {
    for (const Conflict& conflict : conflicts_in(keys, std::nullopt)) {
        log.report({.message = unresolved_message(conflict),
                    .file = file,
                    .line = line_of(file, {"conflicts", conflict.key})});
    }
}

void check_project_keys(const Project& project, Log& log) {
    static constexpr std::array<std::string_view, 7> known{"tenon",       "id",       "name",    "store_name",
                                                           "start_scene", "packages", "settings"};
    const Value keys = read_tenon_file(project.file()).value_or(ParsedJson{}).value;
    check_conflicts(keys, project.file(), log);
    for (const Diagnostic& warning : check_unknown_keys(keys, known, project.file())) {
        log.report(warning);
    }
}

void check_meta(const fs::path& file, const AssetLibrary& assets, Log& log) {
    const Result<ParsedJson> meta = read_tenon_file(file);
    if (!log.succeeded(meta)) {
        return;
    }
    check_conflicts(meta->value, file, log);
    const bool is_for_models = file.filename() == import_defaults_name ||
                               category_of(fs::path{file}.replace_extension()) == AssetCategory::model;
    for (const auto& [path, reference] : is_for_models ? references_in_import_settings(file)
                                                       : std::vector<std::pair<FieldPath, AssetRef>>{}) {
        if (const std::optional<Diagnostic> problem =
                assets.check(reference, AssetCategory::material, true)) {
            log.report({.severity = problem->severity,
                        .message = concat("materials: ", problem->message),
                        .file = file,
                        .line = line_of(file, path)});
        }
    }
    if (file.filename() == import_defaults_name) {
        std::ranges::for_each(check_import_defaults(file), [&](const Diagnostic& each) { log.report(each); });
        return;
    }
    if (!parse_id(meta->value["id"].text())) {
        log.report({.message = "\"id\" should be 1 to 16 hex digits in double quotes",
                    .file = file,
                    .line = std::max(line_of(file, {"id"}), 1)});
    }
    if (!stamp_of(fs::path{file}.replace_extension())) {
        log.report(
            {.severity = Severity::warning,
             .message = "there is no asset beside this file; if the asset was moved, move this file too",
             .file = file,
             .line = 1});
    }
}

void check_data_file(const fs::path& file, const AssetLibrary& assets, ArtCheck& art, TypeRules& rules,
                     Log& log) {
    art.check(file);
    for (const Diagnostic& problem : check_asset_values(assets, file, art.settings())) {
        log.report(problem);
    }
    rules.check_data(file, log);
    check_conflicts(read_tenon_file(file).value_or(ParsedJson{}).value, file, log);
}

/// Tenon compiles only .cpp files. Any other source file counts as used if the last build compiled it, or if
/// a C++ file includes it.
void check_uncompiled_sources(const Project& project, const fs::path& scope, Log& log) {
    const std::vector<fs::path> files = cpp_files(project, CodeScope::all);
    std::optional<std::string> all_text;
    for (const fs::path& file : files) {
        constexpr std::array<std::string_view, 3> extensions{".c", ".cc", ".cxx"};
        if (!std::ranges::contains(extensions, file.extension().native()) || !lies_within(file, scope)) {
            continue;
        }
        if (!all_text) {
            all_text = read_file(project.local_folder() / "build-game/compile_commands.json").value_or("");
            for (const fs::path& other : files) {
                *all_text += other.extension() == ".cpp" || other.extension() == ".hpp"
                                 ? read_file(other).value_or("")
                                 : "";
            }
        }
        if (const std::string name = concat(file.filename().native(), '"');
            !all_text->contains('/' + name) && !all_text->contains('"' + name)) {
            log.report({.severity = Severity::warning,
                        .message =
                            "this file is not compiled, since only .cpp files are; rename it, or add it "
                            "to the target 'plugins' in CMakeLists.txt",
                        .file = file});
        }
    }
}

void check_shared_ids(const AssetIndex& index, const fs::path& scope, Log& log) {
    for (const auto& [path, entry] : index.entries()) {
        const std::vector<const AssetEntry*> files_with_id =
            entry.id ? index.with_id(*entry.id) : std::vector<const AssetEntry*>{};
        const auto in_scope = [&](const AssetEntry& each) {
            return lies_within(index.root() / each.path, scope);
        };
        if (files_with_id.size() > 1 && files_with_id.front() != &entry &&
            (in_scope(entry) || in_scope(*files_with_id.front()))) {
            const fs::path file = id_holder_of(index.root() / path);
            log.report({.message = shared_id_message(*files_with_id.front(), entry),
                        .file = file,
                        .line = line_of(file, {"id"})});
        }
    }
}

/// Runs the top-level code of the test scripts, which only declares their tests.
void check_test_files(const Project& project, const Registry& registry, const fs::path& scope, Log& log) {
    for (const std::string& file : test_files(project, registry)) {
        if (lies_within(project.root() / file, scope)) {
            log.succeeded(load_tests(project, registry, file));
        }
    }
}

}  // namespace

std::size_t check_files(const Project& project, AssetLibrary& assets, const Registry& registry,
                        const fs::path& scope, Log& log, UnusedArt unused) {
    if (lies_within(project.file(), scope) && project.start_scene()) {
        if (std::optional<Diagnostic> problem =
                assets.check(project.start_scene(), AssetCategory::scene, true)) {
            log.report({.severity = problem->severity,
                        .message = concat("start_scene: ", problem->message),
                        .file = project.file(),
                        .line = line_of(project.file(), {"start_scene"})});
        }
    }
    ArtCheck art{assets, log};
    TypeRules rules{project, assets.index(), registry, art};
    if (lies_within(project.file(), scope)) {
        check_project_keys(project, log);
        std::ignore = game_settings_of(project, registry, log);
        check_always_included(project, assets.index(), log);
        if (const ExportSettings settings = read_export_settings(project, log); settings.icon) {
            log.succeeded(read_game_icon(settings, assets).transform_error([&](const Diagnostic& problem) {
                return project.located({.message = problem.message}, icon_field);
            }));
        }
        for (const Diagnostic& problem : check_system_references(project, registry, art.settings())) {
            log.report(problem);
        }
    }
    const std::vector<fs::path> documents = documents_in(assets, scope);
    for (const fs::path& file : documents) {
        check_document(file, assets, art, rules, registry.schema(), file == scope, log);
    }
    std::size_t others = 0;
    for (const std::string& path : std::views::keys(assets.index().entries())) {
        if (const fs::path file = assets.root() / path;
            ArtCheck::is_art(assets.types(), file) &&
            (file == scope || ((unused == UnusedArt::checked || category_of(file) == AssetCategory::shader) &&
                               lies_within(file, scope)))) {
            art.check(file);
            ++others;
        }
    }
    for (const fs::path& file : tenon_files_in(scope)) {
        if (file != scope && find_project_root(file).value_or(project.root()) != project.root()) {
            continue;  // A nested project has its own assets.
        }
        if (file.extension() == ".meta") {
            check_meta(file, assets, log);
        } else if (is_data(assets.index().category_at(assets.index().relative(file).value_or("")))) {
            check_data_file(file, assets, art, rules, log);
            ++others;
        }
    }
    if (!project.is_stand_in()) {
        check_uncompiled_sources(project, scope, log);
        check_paths_in_code(project, assets.index(), scope, log);
        check_test_files(project, registry, scope, log);
        check_translations(project, assets, registry.schema(), scope, log);
        check_shared_ids(assets.index(), scope, log);
    }
    return documents.size() + others;
}

}  // namespace tenon
