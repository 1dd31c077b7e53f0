#include "authoring/files/open_assets.hpp"

#include "authoring/files/file_work.hpp"
#include "authoring/files/move_asset.hpp"
#include "authoring/files/usages.hpp"
#include "document/codec.hpp"

namespace tenon {
namespace {

namespace fs = std::filesystem;

/// Makes the file's current content the scene's saved state, and keeps the unsaved changes.
void accept_rewritten_file(OpenScene& scene, Log& log) {
    const bool modified = scene.document()->modified();
    Transaction difference{{}};
    if (log.succeeded(scene.reload(difference)) && modified) {
        difference.undo();
    }
}

}  // namespace

Result<> move_asset(Workspace& workspace, const fs::path& from, const fs::path& to) {
    AssetLibrary& assets = workspace.assets();
    const fs::path real_source = full_path(from);

    // Skip scenes whose files were already changed externally. The user must still be asked about those.
    std::vector<OpenScene*> in_step;
    for (OpenScene* scene : workspace.stages().open_documents()) {
        if (!scene->changed_on_disk()) {
            in_step.push_back(scene);
        }
    }

    Result<MovedAsset> moved;
    std::optional<AssetIndex> before;
    Project project = workspace.project();
    work_on_files(workspace, "Moving " + from.filename().native(), [&](AssetLibrary& own, Log& log) {
        before.emplace(own.root(), own.shared_types());
        moved = move_asset(project, own, from, to, log);
    });
    workspace.project() = std::move(project);
    assets.refresh();
    const fs::path destination = moved ? moved->destination : from;
    for (OpenScene* scene : workspace.stages().open_documents()) {
        scene->moved_to(AssetMove{real_source, full_path(destination)}.applied_to(scene->file()));
    }
    for (OpenScene* scene : in_step) {
        if (scene->changed_on_disk()) {
            accept_rewritten_file(*scene, workspace.log());
        }
    }

    const AssetMove move{from, destination};
    const auto updated_reference = [&](const AssetRef& reference) {
        return move.new_path(*before, before->find(reference).value_or(nullptr))
            .transform([&](const std::string& path) {
                const AssetEntry* entry = assets.index().at_path(path);
                return AssetRef{.path = path, .id = entry != nullptr && entry->id ? entry->id : reference.id};
            });
    };
    for (Stage* stage : moved ? workspace.stages().all() : std::vector<Stage*>{}) {
        stage->rewrite([&](const Value& fields) {
            return map_assets(with_attribute_paths_moved(fields, *before, move), updated_reference);
        });
    }
    workspace.files_changed(std::array{from, destination});
    return moved.transform([](const MovedAsset& /*where*/) {});
}

std::vector<Usage> find_usages(Workspace& workspace, const fs::path& asset) {
    std::vector<Usage> usages;
    std::vector<Diagnostic> in_files;
    const std::string label = "Finding what uses " + asset.filename().native();
    work_on_files(workspace, label, [&](const AssetLibrary& assets, Log& log) {
        for (const OpenScene* scene : workspace.stages().open_documents()) {
            for (Diagnostic& place : find_usages(*scene->document(), assets, asset)) {
                usages.push_back({.place = std::move(place), .scene = scene->live()});
            }
        }
        in_files = find_usages(workspace.project(), assets, asset, log);
    });
    for (Diagnostic& place : in_files) {
        if (workspace.stages().find_document(place.file) == nullptr) {
            usages.push_back({.place = std::move(place)});
        }
    }
    return usages;
}

}  // namespace tenon
