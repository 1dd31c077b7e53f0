// The entities that a scene would have if nothing had happened to it. A saved game holds the differences from
// this.
#pragma once

#include "assets/asset_library.hpp"
#include "document/resolve/resolved_scene.hpp"

namespace tenon {

class SceneBaseline {
public:
    struct Node {
        Value fields;
        Id source;  ///< The stored entity that it comes from.
        std::optional<Id> parent;
        std::vector<Id> children;
        bool active = true;
        bool is_spawned_root = false;
    };

    struct Spawned {
        Id id;
        Value prefab;
    };

    /// `document` may be null. The spawned instances are not among the roots(). One whose prefab cannot be
    /// loaded is left out.
    [[nodiscard]] static Result<SceneBaseline> make(std::shared_ptr<const Document> document,
                                                    std::span<const Spawned> spawned, AssetLibrary& assets,
                                                    const Schema& schema);

    /// Removes the scene's own entities, except for these and their descendants. They become the roots.
    void keep_only(std::span<const Id> tops);

    /// Returns null if there is no such entity.
    [[nodiscard]] const Node* find(Id id) const;
    [[nodiscard]] const IdMap<Node>& nodes() const { return nodes_; }

    /// Returns the roots if `parent` is empty, and nothing if there is no such entity.
    [[nodiscard]] std::span<const Id> children(std::optional<Id> parent) const;

private:
    IdMap<Node> nodes_;
    std::vector<Id> roots_;
};

/// Returns the values of the kind or the component of that name, or an absent value.
[[nodiscard]] const Value& plugin_values(const Value& fields, std::string_view type);

}  // namespace tenon
