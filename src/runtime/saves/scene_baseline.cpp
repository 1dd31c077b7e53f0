#include "runtime/saves/scene_baseline.hpp"

#include "document/shape.hpp"

namespace tenon {

Result<SceneBaseline> SceneBaseline::make(std::shared_ptr<const Document> document,
                                          std::span<const Spawned> spawned, AssetLibrary& assets,
                                          const Schema& schema) {
    std::unordered_set<Id> spawned_ids;
    if (!document || !spawned.empty()) {
        const auto extended =
            document ? std::make_shared<Document>(*document) : std::make_shared<Document>(root_id);
        for (const auto& [id, prefab] : spawned) {
            if (extended->find(id) == nullptr) {
                extended->put(
                    id, {.key = Value::string(spell_id(id)), .fields = make_object({{"prefab", prefab}})});
                spawned_ids.insert(id);
            }
        }
        document = extended;
    }
    return ResolvedScene::resolve(std::move(document), assets, &schema)
        .transform([&](const ResolvedScene& resolved) {
            SceneBaseline baseline;
            baseline.nodes_.reserve(resolved.size());
            resolved.walk(std::nullopt, [&](const ResolvedEntity& entity, int /*depth*/) {
                const bool is_spawned = spawned_ids.contains(entity.id);
                const std::optional<Id> parent = entity.parent();
                if ((is_spawned && entity.placeholder) || (parent && !baseline.nodes_.contains(*parent))) {
                    return;
                }
                baseline.nodes_.emplace(entity.id, Node{.fields = entity.fields,
                                                        .source = entity.owner,
                                                        .parent = parent,
                                                        .active = entity.active(),
                                                        .is_spawned_root = is_spawned});
                if (!is_spawned) {
                    (parent ? baseline.nodes_.at(*parent).children : baseline.roots_).push_back(entity.id);
                }
            });
            return baseline;
        });
}

void SceneBaseline::keep_only(std::span<const Id> tops) {
    std::vector<Id> leaving = std::exchange(roots_, {});
    std::unordered_set<Id> staying;
    for (const Id id : tops) {
        if (const Node* node = find(id);
            node != nullptr && !node->is_spawned_root && staying.insert(id).second) {
            nodes_.at(id).parent.reset();
            roots_.push_back(id);
        }
    }
    while (!leaving.empty()) {
        const Id id = leaving.back();
        leaving.pop_back();
        if (!staying.contains(id)) {
            leaving.append_range(nodes_.at(id).children);
            nodes_.erase(id);
        }
    }
    for (auto&& [id, node] : nodes_) {
        std::erase_if(node.children, [&staying](Id child) { return staying.contains(child); });
    }
}

const SceneBaseline::Node* SceneBaseline::find(Id id) const {
    const auto found = nodes_.find(id);
    return found != nodes_.end() ? &found->second : nullptr;
}

std::span<const Id> SceneBaseline::children(std::optional<Id> parent) const {
    const Node* node = parent ? find(*parent) : nullptr;
    return !parent ? roots_ : node != nullptr ? node->children : std::span<const Id>{};
}

const Value& plugin_values(const Value& fields, std::string_view type) {
    const Value& of_kind = fields["kind"][type];
    return of_kind ? of_kind : fields["components"][type];
}

}  // namespace tenon
