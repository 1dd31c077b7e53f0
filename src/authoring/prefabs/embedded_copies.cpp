#include "authoring/prefabs/embedded_copies.hpp"

#include "authoring/prefabs/family.hpp"
#include "document/resolve/embedding.hpp"

#include <tenon/text.hpp>

namespace tenon {

std::vector<Diagnostic> prefab_changes(const ResolvedScene& scene) {
    std::vector<Diagnostic> notes;
    for (const OutdatedCopy& copy : outdated_copies(scene)) {
        notes.push_back(
            {.severity = Severity::info,
             .message = concat(copy.path, " has changed since the scene was saved: ", copy.differences),
             .file = scene.document().file()});
    }
    return notes;
}

std::vector<const Prefab*> lost_prefabs(const ResolvedScene& scene) {
    std::vector<const Prefab*> lost = scene.catalog().prefabs();
    std::erase_if(lost, [](const Prefab* prefab) {  // A model cannot be restored from a copy.
        return !prefab->document || prefab->document->place().empty() ||
               category_of(prefab->path) == AssetCategory::model;
    });
    return lost;
}

Result<AssetRef> restore_prefab(const Prefab& lost, AssetLibrary& assets) {
    const AssetRef reference{.path = lost.path, .id = parse_id(lost.document->place().back())};
    if (const Result<std::filesystem::path> broken = assets.locate(reference)) {
        return fail("the prefab's file exists but is broken; fix it, or move it out of the project to "
                    "restore the copy",
                    *broken);
    }
    Document prefab = *lost.document;
    prefab.set_id(*reference.id);
    return write_new_prefab(std::move(prefab), assets.root() / lost.path, assets);
}

}  // namespace tenon
