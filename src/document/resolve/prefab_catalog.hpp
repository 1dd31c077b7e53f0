// The prefabs that one scene uses, each found, measured and expanded once however many instances it has.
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
        ResolvedEntity entity;  ///< In the prefab's own ids.
        Value chain;
        bool refers_to_entities = false;
    };

    std::string path;  ///< As the first reference to it gave it.

    /// Its file, or the scene's embedded copy. Null if there is neither.
    std::shared_ptr<const Document> document;

    /// Why its own file is not used; or that it contains itself, and how.
    std::optional<Diagnostic> problem;
    bool cyclic = false;

    const Schema* schema = nullptr;  ///< That of its catalog, which may be null.

    std::uint64_t size = 1;  ///< The entities that an instance expands to, counted up to just over the limit.
    int depth = 1;           ///< Of nesting, itself included.

    /// Empty until expanded. The root comes first.
    IdMap<Part> parts;

    struct Placed {
        const Part* part = nullptr;
        int depth = 0;
    };

    /// The root and the parts that hang below it, depth first.
    std::vector<Placed> tree;

    /// Whether each instance has just that tree: no part is faulty, and no two siblings tie in their order,
    /// which their ids in the instance would decide.
    bool is_plain_tree = false;

    [[nodiscard]] bool usable() const { return document != nullptr && !cyclic; }
};

class PrefabCatalog {
public:
    /// `scene` lends its embedded copies. `schema`, which may be null, supplies former names.
    PrefabCatalog(std::shared_ptr<const Document> scene, PrefabSource& source, const Schema* schema)
        : scene_(std::move(scene)), source_(&source), schema_(schema) {}

    /// How many entities a stored entity expands to, found without expanding it. An error if its prefabs nest
    /// too deep. Must succeed before the entity is expanded.
    [[nodiscard]] Result<std::uint64_t> measure(const Value& fields);

    /// The prefab that the `prefab` field of a measured entity names, expanded if it is usable.
    const Prefab& find(const Value& reference);

    /// All that were measured so far.
    [[nodiscard]] std::vector<const Prefab*> prefabs() const;

    [[nodiscard]] const Schema* schema() const { return schema_; }

private:
    struct Node : Prefab {
        // For Tarjan's search for cycles, which unlike a simple one marks the same prefabs from any start.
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
