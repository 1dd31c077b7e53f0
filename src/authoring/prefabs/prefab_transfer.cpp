#include "authoring/prefabs/prefab_transfer.hpp"

#include "authoring/hierarchy/clip.hpp"

namespace tenon {

PrefabTransfer::PrefabTransfer(const ResolvedScene& scene, std::span<const Id> tops, Id scope)
    : scene_(&scene), scope_(scope), clip_(extract(scene, tops)) {
    const auto add = [&](const ResolvedEntity& entity, int /*depth*/ = 0) {
        if (entity.part && clip_.find(entity.id) != nullptr) {
            stray_part_ = &entity;
        }
        inner_chains_.emplace(entity.id, join_chains(spell_id(join(inverse(scope), entity.owner)),
                                                     entity.part ? entity.part.text() : "root"));
    };
    for (const Id top : tops) {
        add(*scene.find(top));
        scene.walk(top, add);
    }
}

std::optional<std::string> PrefabTransfer::inner_chain(std::string_view chain) const {
    const Id id = *parse_id(chain);
    if (const auto found = inner_chains_.find(id); found != inner_chains_.end()) {
        return found->second;
    }
    // A part that is currently missing still moves with its instance.
    const std::string_view start = scene_->find(id) == nullptr ? start_within(chain, clip_) : "";
    if (start.empty()) {
        return std::nullopt;
    }
    return join_chains(spell_id(join(inverse(scope_), *parse_id(start))), chain.substr(start.size() + 1));
}

IdMap<std::string> PrefabTransfer::outer_chains(std::string_view scope_chain) const {
    IdMap<std::string> chains;
    for (const auto& [id, inner] : inner_chains_) {
        chains.emplace(id, join_chains(scope_chain, inner));
    }
    return chains;
}

}  // namespace tenon
