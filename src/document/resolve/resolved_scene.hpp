// A document with its prefabs expanded and its hierarchy built. It is updated incrementally after edits, at a
// cost that depends on what they affect. The result is always the same as resolving from scratch.
#pragma once

#include "document/resolve/expander.hpp"

namespace tenon {

inline constexpr int max_hierarchy_depth = 10'000;

struct ResolvedChange {
    Id id;
    std::optional<ResolvedEntity> before;  ///< Empty for a new entity. The scene has the current state.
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

    /// Fails only if a limit is exceeded. Other problems are tolerated here and reported by check.hpp.
    /// `schema` may be null. `schema` and `source` must outlive the result.
    [[nodiscard]] static Result<ResolvedScene> resolve(std::shared_ptr<const Document> document,
                                                       PrefabSource& source, const Schema* schema = nullptr);

    [[nodiscard]] static Result<ResolvedScene> read(const std::filesystem::path& file, PrefabSource& source,
                                                    const Schema* schema = nullptr);

    /// Like read(), for a scene that is checked and loaded but never edited. An instance stays folded if
    /// nothing else in the file refers to its parts. The scene then only contains the instance's stored
    /// entity.
    [[nodiscard]] static Result<ResolvedScene> read_folded(const std::filesystem::path& file,
                                                           PrefabSource& source, const Schema* schema);

    /// Returns null unless `id` is the root of a folded instance.
    [[nodiscard]] const FoldedInstance* folded(Id id) const;

    /// Returns the number of entities, including the parts of folded instances.
    [[nodiscard]] std::size_t size() const { return folded_.empty() ? entities_.size() : measured_size_; }

    /// Resolves a prefab that this scene uses, as a scene of its own.
    [[nodiscard]] Result<ResolvedScene> resolve_prefab(const Prefab& prefab) const;

    [[nodiscard]] const Document& document() const { return *document_; }
    [[nodiscard]] const std::shared_ptr<const Document>& shared_document() const { return document_; }
    [[nodiscard]] PrefabCatalog& catalog() const { return *catalog_; }

    [[nodiscard]] const IdMap<ResolvedEntity>& entities() const { return entities_; }
    [[nodiscard]] const ResolvedEntity* find(Id id) const;

    /// Returns the entities that are hidden because another entity has the same id.
    [[nodiscard]] std::span<const ResolvedEntity> hidden() const { return hidden_; }

    /// Returns the children in order, or the root entities if `parent` is nullopt.
    [[nodiscard]] std::span<const Sibling> children(std::optional<Id> parent) const;
    [[nodiscard]] std::size_t sibling_index(const ResolvedEntity& entity) const;

    /// Returns the identity matrix if there is no such entity.
    [[nodiscard]] Mat4 world_matrix(std::optional<Id> id) const;

    /// Calls `visit(const ResolvedEntity&, int depth)` for all descendants of `top`, depth first. The
    /// children of `top` have depth 0.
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

    /// Updates the scene after these stored entities were added, changed or removed. If this fails because a
    /// limit is exceeded, undo the edit and call it again.
    [[nodiscard]] Result<> update(std::span<const Id> stored);

    /// Resolves everything again. Call this when prefab files or the schema have changed. On an error,
    /// nothing changes.
    [[nodiscard]] Result<> refresh(const Schema* schema);

    /// Returns the changes since the last call.
    [[nodiscard]] std::vector<ResolvedChange> take_changes();

private:
    ResolvedScene(std::shared_ptr<const Document> document, PrefabSource& source,
                  std::shared_ptr<PrefabCatalog> catalog)
        : document_(std::move(document)), source_(&source), catalog_(std::move(catalog)) {}

    /// If `named` is given, all instances that are not in it are folded where possible.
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
    IdMap<std::vector<Id>> parts_;    // Keyed by instance.
    IdMap<std::vector<Id>> orphans_;  // Keyed by the missing parent.
    std::vector<ResolvedEntity> hidden_;
    IdMap<FoldedInstance> folded_;
    std::size_t measured_size_ = 0;
    int depth_ = 0;  // The depth of the hierarchy when it was built.

    /// Set while the scene has a parent loop, a hidden entity or a reference by name, because an edit can
    /// then affect any entity. These cases are rare and temporary, so each update simply resolves everything.
    bool needs_full_resolve_ = false;

    IdMap<std::optional<ResolvedEntity>> before_;
};

}  // namespace tenon
