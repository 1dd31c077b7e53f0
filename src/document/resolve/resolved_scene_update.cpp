// Updates a resolved scene incrementally after edits to its document.
#include "document/resolve/expander.hpp"
#include "document/resolve/resolved_scene.hpp"

#include <algorithm>
#include <ranges>

namespace tenon {
namespace {

/// Expands the stored entities in `owners` again. Returns nullopt if there is an id collision or a reference
/// by name, or if a limit is exceeded.
std::optional<IdMap<ResolvedEntity>> expand_again(const ResolvedScene& scene,
                                                  const std::unordered_set<Id>& owners) {
    IdMap<ResolvedEntity> fresh;
    bool collides = false;
    const auto add = [&](const ResolvedEntity& made) {
        const ResolvedEntity* present = scene.find(made.id);
        collides |=
            !fresh.emplace(made.id, made).second || (present != nullptr && !owners.contains(present->owner));
    };
    Expander expander{scene.document(), scene.catalog()};
    for (const Id id : owners) {
        if (const StoredEntity* entity = scene.document().find(id)) {
            const std::uint64_t size = scene.catalog().measure(entity->fields).value_or(max_entities + 1);
            if (size + scene.entities().size() + fresh.size() > max_entities) {
                return std::nullopt;
            }
            expander.expand(id, *entity, add);
        }
    }
    return collides || expander.met_name_references() ? std::nullopt : std::optional{std::move(fresh)};
}

}  // namespace

Result<> ResolvedScene::update(std::span<const Id> stored) {
    // Each moved entity shifts its list of siblings, so a full resolve is faster if there are very many.
    const bool few = stored.size() < 1000 + (entities_.size() / 50);
    if (!needs_full_resolve_ && few && update_in_place(stored)) {
        return {};
    }
    needs_full_resolve_ = true;
    return refresh(catalog_->schema());
}

Result<> ResolvedScene::refresh(const Schema* schema) {
    return resolve(document_, *source_, schema).transform([this](ResolvedScene fresh) {
        for (const auto& [id, entity] : entities_) {
            if (const ResolvedEntity* now = fresh.find(id); now == nullptr || *now != entity) {
                remember(id);
            }
        }
        for (const auto& [id, entity] : fresh.entities_) {
            if (!entities_.contains(id)) {
                remember(id);
            }
        }
        fresh.before_ = std::move(before_);
        *this = std::move(fresh);
    });
}

std::vector<ResolvedChange> ResolvedScene::take_changes() {
    std::vector<ResolvedChange> changes;
    for (auto&& [id, before] : before_) {
        if (const ResolvedEntity* now = find(id); now != nullptr ? before != *now : before.has_value()) {
            changes.push_back({.id = id, .before = std::move(before)});
        }
    }
    before_ = {};
    return changes;
}

/// Returns false if the edit needs a full resolve or exceeds a limit. The scene may be partly updated in that
/// case.
bool ResolvedScene::update_in_place(std::span<const Id> stored) {
    const std::unordered_set<Id> owners{stored.begin(), stored.end()};
    std::optional<IdMap<ResolvedEntity>> expanded = expand_again(*this, owners);
    if (!expanded) {
        return false;
    }
    IdMap<ResolvedEntity>& fresh = *expanded;
    std::vector<Id> old;
    for (const Id id : owners) {
        if (const ResolvedEntity* entity = find(id); entity != nullptr && entity->owner == id) {
            old.push_back(id);
        }
        if (const auto parts = parts_.find(id); parts != parts_.end()) {
            old.append_range(parts->second);
            parts_.erase(id);
        }
    }
    std::erase_if(old, [&](Id id) { return fresh.contains(id); });
    for (const Id gone : old) {
        remember(gone);
        unlink(*find(gone));
        entities_.erase(gone);
    }
    std::vector<Id> moved;
    for (auto&& [id, entity] : fresh) {
        if (entity.part) {
            parts_[entity.owner].push_back(id);
        }
        remember(id);
        const auto [place, is_new] = entities_.try_emplace(id);
        ResolvedEntity& present = place->second;
        if (is_new || present.declared_parent != entity.declared_parent || present.fault != entity.fault ||
            present.fields["order"] != entity.fields["order"]) {
            if (!is_new) {
                unlink(present);
            }
            moved.push_back(id);
        }
        present = std::move(entity);
    }
    for (const Id id : moved) {
        link(entities_.at(id));
    }

    // Entities that lost their parent become orphans. Orphans whose parent exists again are reattached.
    std::vector<Id> affected;
    for (const Id gone : old) {
        affected.append_range(children(gone) | std::views::reverse | std::views::transform(&Sibling::id));
    }
    for (const Id id : moved) {
        if (const auto waiting = orphans_.find(id); waiting != orphans_.end()) {
            affected.append_range(waiting->second);
        }
    }
    std::ranges::for_each(affected, [this](Id id) { relink(id); });
    moved.append_range(affected);
    return stays_a_shallow_tree(moved);
}

bool ResolvedScene::stays_a_shallow_tree(const std::vector<Id>& moved) const {
    IdMap<int> depths;
    std::vector<Id> way;
    for (const Id start : moved) {
        std::optional<Id> next = start;
        for (way.clear(); next && !depths.contains(*next); next = find(*next)->parent()) {
            way.push_back(*next);
            if (way.size() > max_hierarchy_depth) {
                return false;  // This also catches a parent loop.
            }
        }
        int depth = next ? depths.at(*next) : 0;
        for (const Id id : std::views::reverse(way)) {
            depths[id] = ++depth;
        }
    }
    // Descendants move with their ancestor, so check their depth too. A descendant that was itself moved is
    // checked separately.
    const std::unordered_set<Id> tops{moved.begin(), moved.end()};
    std::vector<std::pair<Id, int>> pending;
    pending.reserve(tops.size());
    for (const Id top : tops) {
        pending.emplace_back(top, depths.at(top));
    }
    while (!pending.empty()) {
        const auto [id, depth] = pending.back();
        pending.pop_back();
        if (depth > max_hierarchy_depth) {
            return false;
        }
        for (const Sibling& child : children(id)) {
            if (!tops.contains(child.id)) {
                pending.emplace_back(child.id, depth + 1);
            }
        }
    }
    return true;
}

void ResolvedScene::link(ResolvedEntity& entity) {
    if (entity.parent() && !entities_.contains(*entity.parent())) {
        entity.fault = Fault::orphan;
        orphans_[*entity.declared_parent].push_back(entity.id);
    }
    const auto index = static_cast<std::ptrdiff_t>(sibling_index(entity));
    std::vector<Sibling>& siblings = siblings_of(entity);
    siblings.insert(siblings.begin() + index, {.order = entity.fields["order"], .id = entity.id});
}

void ResolvedScene::unlink(const ResolvedEntity& entity) {
    const auto index = static_cast<std::ptrdiff_t>(sibling_index(entity));
    std::vector<Sibling>& siblings = siblings_of(entity);
    siblings.erase(siblings.begin() + index);
    if (siblings.empty() && entity.parent()) {
        children_.erase(*entity.parent());
    }
    if (entity.fault == Fault::orphan) {
        std::vector<Id>& waiting = orphans_.at(*entity.declared_parent);
        if (std::erase(waiting, entity.id); waiting.empty()) {
            orphans_.erase(*entity.declared_parent);
        }
    }
}

void ResolvedScene::relink(Id id) {
    remember(id);
    ResolvedEntity& entity = entities_.at(id);
    unlink(entity);
    entity.fault = Fault::none;
    link(entity);
}

void ResolvedScene::remember(Id id) {
    const ResolvedEntity* entity = find(id);
    before_.try_emplace(id, entity != nullptr ? std::optional{*entity} : std::nullopt);
}

}  // namespace tenon
