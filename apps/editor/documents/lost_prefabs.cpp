#include "editor/documents/lost_prefabs.hpp"

#include "authoring/prefabs/embedded_copies.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/widgets/dialogs.hpp"

#include <tenon/text.hpp>

namespace tenon::editor {
namespace {

namespace fs = std::filesystem;

/// Returns the lost prefabs by path, so that a prefab that several scenes use is listed once.
std::map<std::string, const Prefab*> lost_in_scenes(const Workspace& workspace) {
    std::map<std::string, const Prefab*> lost;
    for (const auto& scene : workspace.stages().scene_stage().scenes()) {
        for (const Prefab* prefab : lost_prefabs(scene->resolved())) {
            lost.emplace(prefab->path, prefab);
        }
    }
    return lost;
}

}  // namespace

bool has_lost_prefabs(const Workspace& workspace) {
    return !lost_in_scenes(workspace).empty();
}

bool restore_lost_prefabs(EditorContext& context, QWidget& parent, std::string_view path) {
    Workspace& workspace = context.workspace();
    std::vector<fs::path> written;
    std::optional<Diagnostic> error;
    for (const auto& [lost_path, prefab] : lost_in_scenes(workspace)) {
        if (!path.empty() && lost_path != path) {
            continue;
        }
        if (const Result<AssetRef> restored = restore_prefab(*prefab, workspace.assets())) {
            context.log().info(concat("restored ", quote(restored->path), " from the scene's copy"));
            written.push_back(workspace.assets().root() / restored->path);
        } else {
            error = restored.error();
        }
    }
    workspace.files_changed(written);
    if (error) {
        report_error(context.log(), parent, "The prefab was not restored.", *error);
    }
    return !error;
}

}  // namespace tenon::editor
