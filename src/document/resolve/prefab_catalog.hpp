// The prefabs that one scene uses. Each is found, measured and expanded only once, however many instances it
// has.
#pragma once

#include "document/resolve/prefab_source.hpp"
#include "document/resolve/resolved_entity.hpp"
#include "document/schema/schema.hpp"

#include <deque>
#include <unordered_map>

namespace tenon {

inline constexpr int max_prefab_depth = 64;
inline constexpr std::uint64_t max_entities = 10'000'000;

struct Prefab {
    struct Part {
        ResolvedEntity entity;  ///< Uses the prefab's own ids.
        Value chain;
        bool refers_to_entities = false;
    };

    std::string path;  ///< The path from the first reference to this prefab.

    /// The prefab's file, or the scene's embedded copy. Null if neither is available.
    std::shared_ptr<const Document> document;

    /// Explains why the prefab's file is not used, or how the prefab contains itself.
    std::optional<Diagnostic> problem;
    bool cyclic = false;

    const Schema* schema = nullptr;  ///< The catalog's schema. May be null.

    /// The number of entities that an instance expands to, capped just above the limit.
    std::uint64_t size = 1;
    int depth = 1;  ///< The nesting depth, including this prefab.

    /// Empty until expanded. The root comes first.
    IdMap<Part> parts;

    struct Placed {
        const Part* part = nullptr;
        int depth = 0;
    };

    /// The root and its descendants, in depth-first order.
    std::vector<Placed> tree;

    /// Whether every instance has exactly this tree. This requires that no part has a fault, and that no two
    /// siblings have the same order key, since a tie is broken by their ids in the instance.
    bool is_plain_tree = false;

    [[nodiscard]] bool usable() const { return document != nullptr && !cyclic; }
};

class PrefabCatalog {
public:
    /// `scene` provides the embedded copies. `schema` provides the former names, and may be null.
    PrefabCatalog(std::shared_ptr<const Document> scene, PrefabSource& source, const Schema* schema)
        : scene_(std::move(scene)), source_(&source), schema_(schema) {}

    /// Returns how many entities a stored entity expands to, without expanding it. Fails if its prefabs are
    /// nested too deeply. This must succeed before the entity is expanded.
    [[nodiscard]] Result<std::uint64_t> measure(const Value& fields);

    /// Returns the prefab for the `prefab` field of a measured entity. The prefab is expanded if it is
    /// usable.
    const Prefab& find(const Value& reference);

    /// Returns all prefabs that have been measured so far.
    [[nodiscard]] std::vector<const Prefab*> prefabs() const;

    [[nodiscard]] const Schema* schema() const { return schema_; }

private:
    struct Node : Prefab {
        // State for Tarjan's algorithm. Unlike a simple cycle search, it marks the same prefabs from any
        // starting point.
        std::size_t index = 0;  // 0 until visited
        std::size_t lowest = 0;
        bool open = false;
    };

    Node& node(const Value& reference);
    Node& add_node(const AssetRef& reference);
    [[nodiscard]] bool visit(Node& prefab);
    void close_component(Node& first);
    void expand(Node& prefab);

    std::shared_ptr<const Document> scene_;
    PrefabSource* source_;
    const Schema* schema_;

    std::deque<Node> nodes_;
    std::unordered_map<std::string, Node*> by_reference_;
    std::unordered_map<const Document*, Node*> by_file_;
    IdMap<Node*> by_embedded_id_;
    std::pair<Value, Node*> last_found_;

    std::vector<Node*> path_;
    std::vector<Node*> open_;
    std::size_t visited_ = 0;
    bool too_deep_ = false;
};

}  // namespace tenon
