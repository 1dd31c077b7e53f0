// A document with its prefabs expanded and its hierarchy worked out. It follows edits to the document at a
// cost that depends on what they touch, and always equals what resolving afresh would give.
#pragma once

#include "document/resolve/expander.hpp"

namespace tenon {

inline constexpr int max_hierarchy_depth = 10'000;

struct ResolvedChange {
    Id id;
    std::optional<ResolvedEntity> before;  ///< Empty if it is new. The scene has what it is now.
};

class ResolvedScene {
public:
    struct Sibling {
        Value order;
        Id id;

        bool operator==(const Sibling& other) const { return id == other.id; }
        std::strong_ordering operator<=>(const Sibling& other) const {
            const std::strong_ordering by_key = order.compare_text(other.order);
            return by_key != 0 ? by_key : id <=> other.id;
        }
    };

    /// Fails only if a limit is passed: any other fault is contained, and check.hpp reports it. `schema` may
    /// be null. It and `source` must outlive the result.
    [[nodiscard]] static Result<ResolvedScene> resolve(std::shared_ptr<const Document> document,
                                                       PrefabSource& source, const Schema* schema = nullptr);

    [[nodiscard]] static Result<ResolvedScene> read(const std::filesystem::path& file, PrefabSource& source,
                                                    const Schema* schema = nullptr);

    /// As read(), for a scene that is only checked and loaded, and never edited. Instances of which
    /// nothing else in the file names a part are left folded: the scene has such an instance as it is stored.
    [[nodiscard]] static Result<ResolvedScene> read_folded(const std::filesystem::path& file,
                                                           PrefabSource& source, const Schema* schema);

    /// Null for any but the root of a folded instance.
    [[nodiscard]] const FoldedInstance* folded(Id id) const;

    /// Of the entities and the folded parts.
    [[nodiscard]] std::size_t size() const { return folded_.empty() ? entities_.size() : measured_size_; }

    /// Resolves a prefab that this scene uses, as a scene of its own.
    [[nodiscard]] Result<ResolvedScene> resolve_prefab(const Prefab& prefab) const;

    [[nodiscard]] const Document& document() const { return *document_; }
    [[nodiscard]] PrefabCatalog& catalog() const { return *catalog_; }

    [[nodiscard]] const IdMap<ResolvedEntity>& entities() const { return entities_; }
    [[nodiscard]] const ResolvedEntity* find(Id id) const;

    /// The entities that resolved to an id which another took.
    [[nodiscard]] std::span<const ResolvedEntity> hidden() const { return hidden_; }

    /// In order; the roots for no parent.
    [[nodiscard]] std::span<const Sibling> children(std::optional<Id> parent) const;
    [[nodiscard]] std::size_t sibling_index(const ResolvedEntity& entity) const;

    /// The identity for no entity.
    [[nodiscard]] Mat4 world_matrix(std::optional<Id> id) const;

    /// Calls `visit(const ResolvedEntity&, int depth)` for all below `top`, depth first. Its children have
    /// depth 0.
    template <class Visit>
    void walk(std::optional<Id> top, Visit visit) const {
        std::vector<std::span<const Sibling>> pending{children(top)};
        while (!pending.empty()) {
            if (pending.back().empty()) {
                pending.pop_back();
                continue;
            }
            if (constexpr std::size_t ahead = 8; pending.back().size() > ahead) {
                __builtin_prefetch(&entities_.begin(entities_.bucket(pending.back()[ahead].id))->first);
            }
            const Id id = pending.back().front().id;
            pending.back() = pending.back().subspan(1);
            visit(*find(id), static_cast<int>(pending.size()) - 1);
            pending.push_back(children(id));
        }
    }

    /// Follows the document after those stored entities were added, changed or removed. If that passed a
    /// limit, undo the edit and call this again.
    [[nodiscard]] Result<> update(std::span<const Id> stored);

    /// Resolves all again, for when prefab files or the schema changed. On an error nothing changes.
    [[nodiscard]] Result<> refresh(const Schema* schema);

    /// What differs since the last call.
    [[nodiscard]] std::vector<ResolvedChange> take_changes();

private:
    ResolvedScene(std::shared_ptr<const Document> document, PrefabSource& source,
                  std::shared_ptr<PrefabCatalog> catalog)
        : document_(std::move(document)), source_(&source), catalog_(std::move(catalog)) {}

    /// With `named`, all other instances are folded where they can be.
    [[nodiscard]] Result<> build(const std::unordered_set<Id>* named = nullptr);
    [[nodiscard]] Result<> break_loops_and_measure_depth();

    [[nodiscard]] bool update_in_place(std::span<const Id> stored);
    [[nodiscard]] bool stays_a_shallow_tree(const std::vector<Id>& moved) const;
    [[nodiscard]] std::vector<Sibling>& siblings_of(const ResolvedEntity& entity);
    void link(ResolvedEntity& entity);
    void unlink(const ResolvedEntity& entity);
    void relink(Id id);
    void remember(Id id);

    std::shared_ptr<const Document> document_;
    PrefabSource* source_;
    std::shared_ptr<PrefabCatalog> catalog_;

    IdMap<ResolvedEntity> entities_;
    std::vector<Sibling> roots_;
    IdMap<std::vector<Sibling>> children_;
    IdMap<std::vector<Id>> parts_;    // by instance
    IdMap<std::vector<Id>> orphans_;  // by the parent that they wait for
    std::vector<ResolvedEntity> hidden_;
    IdMap<FoldedInstance> folded_;
    std::size_t measured_size_ = 0;
    int depth_ = 0;  // of the hierarchy when it was built

    /// With a parent loop, a hidden entity or a reference by name, an edit can have effects anywhere. Those
    /// are rare and short-lived, so while one lasts each update resolves everything.
    bool tangled_ = false;

    IdMap<std::optional<ResolvedEntity>> before_;
};

}  // namespace tenon
