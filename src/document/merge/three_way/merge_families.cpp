// The merge pass that carries one side's edits over the other side's Unpack or Create Prefab. Those commands
// keep ids and values, so the edits are merged between the resolved entities, and then stored in the new
// form. If that form does not resolve to exactly the merged result, the whole family becomes one conflict.
#include "document/merge/diff/changes.hpp"
#include "document/merge/diff/families.hpp"
#include "document/merge/diff/wording.hpp"
#include "document/merge/three_way/merging.hpp"
#include "document/resolve/expander.hpp"
#include "document/stored_fields.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

/// Returns an entity's fields as they would be stored outside any instance. Absent if the scene does not have
/// the entity.
Value as_plain(const ResolvedScene& scene, Id id) {
    const ResolvedEntity* entity = scene.find(id);
    if (entity == nullptr) {
        return {};
    }
    const Value parent =
        entity->declared_parent ? Value::string(spell_id(*entity->declared_parent)) : Value{};
    return with_member(with_member(with_member(entity->fields, "overrides", {}), "prefab", {}), "parent",
                       parent, Shape::entity);
}

/// Converts a path in a plain entity to the path at which the entity's owner stores that value.
FieldPath stored_path(const ResolvedEntity& entity, const Value& owner, FieldPath path) {
    const bool is_typed = path.size() > 1 && (path.front() == "components" || path.front() == "kind");
    if (!owner["prefab"] || (!entity.part && !is_typed)) {
        return path;
    }
    FieldPath place = path_of_override(owner, entity.part ? entity.part.text() : "root");
    if (is_typed) {
        path.front() = path.size() == 2 || field_at(owner, place)["add"][path[1]] ? "add" : "set";
    }
    place.append_range(path);
    return place;
}

Value with_difference(const Value& owner, const ResolvedEntity& entity, const FieldDifference& difference) {
    const FieldPath path = stored_path(entity, owner, difference.path);
    if (path != difference.path && is_component(path) && !difference.after && !field_at(owner, path)) {
        const FieldPath place{path.begin(), path.begin() + 2};
        return with_removal(without(owner, extended(place, {"set", path.back()})), place, path.back(), true);
    }
    return assigned(
        owner, {.target = {.path = path}, .value = difference.after, .order_only = difference.order_only},
        Shape::entity);
}

IdMap<StoredEntity> stored_members(const Version& version, const std::set<Id>& members) {
    IdMap<StoredEntity> stored;
    for (const Id id : members) {
        if (const StoredEntity* entity = version.document().find(id)) {
            stored.emplace(id, *entity);
        }
    }
    return stored;
}

/// Merges one family. The "mover" is the side that restructured it, and the "editor" is the side that edited
/// it in its old form.
class FamilyMerger {
public:
    FamilyMerger(Merging& merging, const std::set<Id>& members, Side mover)
        : merging_(&merging), members_(&members), mover_(mover),
          entities_(stored_members(merging.versions[mover], members)) {}

    /// Returns false, and changes nothing, if an edit cannot be carried over.
    bool follow() {
        const Three<Result<ResolvedScene>> scenes{resolve(merging_->versions.base),
                                                  resolve(merging_->versions.ours),
                                                  resolve(merging_->versions.theirs)};
        if (!scenes.base || !scenes.ours || !scenes.theirs) {
            return false;
        }
        scenes_ = scenes.map([](const Result<ResolvedScene>& scene) { return &*scene; });
        const Version& editor = merging_->versions[other(mover_)];
        const Result<ResolvedScene> seen_by_editor =
            resolve_alone(stored_members(editor, *members_), editor.document().header()["prefabs"]);
        seen_by_editor_ = seen_by_editor ? &*seen_by_editor : scenes_[other(mover_)];
        for (const auto& [id, entity] : scenes_[mover_]->entities()) {
            if (scenes_.base->find(id) == nullptr) {
                wanted_.emplace(id, as_plain(*scenes_[mover_], id));
            }
        }
        const ResolvedScene& edited = *scenes_[other(mover_)];
        const auto carried = [this](const auto& entry) { return carry(entry.first); };
        const auto is_old = [this](const auto& entry) { return scenes_.base->find(entry.first) != nullptr; };
        if (!std::ranges::all_of(edited.entities(), is_old) ||
            !std::ranges::all_of(scenes_.base->entities(), carried) || !reproduces_all() ||
            !std::ranges::all_of(*members_, [this](Id id) { return shows_each_edit(id); }) ||
            !std::ranges::all_of(both_sides, [this](Side side) { return keeps_what_is_needed(side); })) {
            return false;
        }
        for (const Id id : *members_) {
            merging_->put(id, entities_.contains(id) ? entities_.at(id).fields : Value{});
        }
        for (const auto& [owner, clash] : clashes_) {
            merging_->add_clash(owner, clash);
        }
        return true;
    }

private:
    /// The editor's side is resolved with the base's prefab copies, so that a change to a prefab is not
    /// mistaken for an edit in the scene.
    [[nodiscard]] Result<ResolvedScene> resolve(const Version& version) const {
        const Version& lender = &version == &merging_->versions[mover_] ? version : merging_->versions.base;
        return resolve_alone(stored_members(version, *members_), lender.document().header()["prefabs"]);
    }

    /// An override that the editor removed may have been applied to the prefab. So each field that the editor
    /// changed gets the value that it has with the editor's own prefab copies.
    [[nodiscard]] Value with_applied_values(Id id, const Value& base, Value edited) const {
        const Value seen = as_plain(*seen_by_editor_, id);
        if (!base || !edited || !seen) {
            return edited;
        }
        for (const FieldDifference& difference : field_differences(base, edited, Shape::entity)) {
            if (!difference.order_only) {
                edited = assigned(
                    edited, {.target = {.path = difference.path}, .value = field_at(seen, difference.path)},
                    Shape::entity);
            }
        }
        return edited;
    }

    bool carry(Id id) {
        Three<Value> fields = scenes_.map([id](const ResolvedScene* scene) { return as_plain(*scene, id); });
        fields[other(mover_)] = with_applied_values(id, fields.base, fields[other(mover_)]);
        const Value& edited = fields[other(mover_)];
        const ResolvedEntity* entity = scenes_[mover_]->find(id);
        if (equivalent(fields.base, edited, Shape::entity) || (entity == nullptr && !edited)) {
            wanted_.emplace(id, fields[mover_]);
            return true;
        }
        if (entity == nullptr || entity->placeholder) {
            return false;
        }
        if (!edited) {
            remove(*entity);
            return equivalent(fields.base, fields[mover_], Shape::entity);
        }
        const MergedFields merged = merge_fields(fields, Shape::entity);
        wanted_.emplace(id, merged.value);
        if (!entities_.contains(entity->owner)) {
            return false;
        }
        Value& owner = entities_.at(entity->owner).fields;
        for (const FieldDifference& difference :
             field_differences(fields[mover_], merged.value, Shape::entity)) {
            owner = with_difference(owner, *entity, difference);
        }
        return std::ranges::all_of(merged.clashes, [&](FieldClash clash) {
            const bool is_one_value =
                !clash.order_only && clash.values.ours && clash.values.theirs &&
                (clash.path.size() > 2 || std::ranges::contains(overridable_fields, clash.path.front()));
            clash.path = stored_path(*entity, owner, clash.path);
            clashes_.emplace_back(entity->owner, std::move(clash));
            return is_one_value;
        });
    }

    void remove(const ResolvedEntity& entity) {
        wanted_.emplace(entity.id, Value{});
        const bool goes_with_parent = entity.declared_parent &&
                                      scenes_.base->find(*entity.declared_parent) != nullptr &&
                                      scenes_[other(mover_)]->find(*entity.declared_parent) == nullptr;
        if (!entity.part) {
            entities_.erase(entity.id);
        } else if (!goes_with_parent && entities_.contains(entity.owner)) {
            Value& owner = entities_.at(entity.owner).fields;
            owner = with_field(owner, stored_path(entity, owner, {"removed"}), Value::boolean(true),
                               Shape::entity);
        }
    }

    [[nodiscard]] bool reproduces_all() const {
        const Result<ResolvedScene> scene =
            resolve_alone(entities_, merging_->versions[mover_].document().header()["prefabs"]);
        return scene && std::ranges::all_of(wanted_, [&](const auto& entry) {
                   return field_differences(as_plain(*scene, entry.first), entry.second, Shape::entity)
                       .empty();
               });
    }

    /// An edit to an orphan or an unknown key, or an override that equals the prefab's value, does not affect
    /// the resolved entities. Returns false for such an edit, because it would be lost silently.
    [[nodiscard]] bool shows_each_edit(Id id) const {
        const Three<Value> fields = merging_->fields(id);
        const Value& edited = fields[other(mover_)];
        const auto shows = [&](const FieldDifference& difference) {
            const Target target{.entity = merging_->chain(id), .path = difference.path};
            const Id subject = parse_id(subject_chain(target)).value_or(id);
            const auto in_effect = scenes_.map([&](const ResolvedScene* scene) {
                const ResolvedEntity* entity = scene->find(subject);
                return entity != nullptr ? value_in_effect(*entity, target) : Value{};
            });
            const std::string field = field_label(target);
            if (field == "remove" || field == "removed" || field == "parent" || difference.order_only) {
                return !equivalent(as_plain(*scenes_.base, subject),
                                   as_plain(*scenes_[other(mover_)], subject));
            }
            return field != "prefab" &&
                   (!difference.after || !equivalent(in_effect.base, in_effect[other(mover_)]) ||
                    (in_effect[mover_] && equivalent(in_effect[mover_], difference.after)));
        };
        return !edited || std::ranges::all_of(field_differences(fields.base, edited, Shape::entity), shows);
    }

    [[nodiscard]] bool keeps_what_is_needed(Side side) const {
        return std::ranges::none_of(merging_->reliances_of(side), [&](const Reliance& reliance) {
            const auto found = wanted_.find(parse_id(reliance.needed).value_or(root_id));
            // All of the mover's members look new. Their real changes have already been handled.
            const bool is_restructuring =
                side == mover_ && members_->contains(parse_id(reliance.source.entity).value_or(root_id));
            return found != wanted_.end() && !found->second && (!is_restructuring || is_new_link(reliance));
        });
    }

    [[nodiscard]] bool is_new_link(const Reliance& reliance) const {
        const Id source = parse_id(subject_chain(reliance.source)).value_or(root_id);
        const ResolvedEntity* old = scenes_.base->find(source);
        const ResolvedEntity* now = scenes_[mover_]->find(source);
        if (reliance.source.path.empty() || old == nullptr || now == nullptr) {
            return !reliance.source.path.empty();
        }
        return reliance.source.path.front() == "parent" ? old->declared_parent != now->declared_parent
                                                        : !equivalent(value_in_effect(*old, reliance.source),
                                                                      value_in_effect(*now, reliance.source));
    }

    Merging* merging_;
    const std::set<Id>* members_;
    Side mover_;
    Three<const ResolvedScene*> scenes_{};
    const ResolvedScene* seen_by_editor_ = nullptr;
    IdMap<StoredEntity> entities_;  // The entities in the mover's form, with the edits so far.
    IdMap<Value> wanted_;           // What `entities_` should resolve to.
    std::vector<std::pair<Id, FieldClash>> clashes_;
};

struct MovedFamily : Family {
    Side mover = Side::ours;
    bool by_both = false;
};

/// Returns the families that either side restructured. Overlapping families are combined.
std::vector<MovedFamily> moved_families(const Merging& merging) {
    std::vector<MovedFamily> families;
    std::map<Id, std::size_t> places;
    for (const Side side : both_sides) {
        for (Family& found :
             find_families(merging.versions.base, merging.versions[side], merging.changed_by(side))) {
            MovedFamily family{std::move(found), side};
            for (const Id id : std::set{family.members}) {
                if (const auto place = places.find(id); place != places.end()) {
                    MovedFamily& earlier = families[place->second];
                    family.by_both = family.by_both || earlier.by_both || earlier.mover != side;
                    family.members.merge(std::exchange(earlier.members, {}));
                }
            }
            for (const Id id : family.members) {
                places[id] = families.size();
            }
            families.push_back(std::move(family));
        }
    }
    return families;
}

std::string_view restructuring_verb(const Merging& merging, const MovedFamily& family) {
    const Version& moved = merging.versions[family.mover];
    if (!moved.fields(family.top)["prefab"]) {
        return " unpacked ";
    }
    if (is_partly_unpacked(family, merging.versions.base, moved)) {
        return " unpacked a nested instance in ";
    }
    return merging.versions.base.fields(family.top)["prefab"] ? " changed the prefab of "
                                                              : " made a prefab of ";
}

void contest_family(Merging& merging, const MovedFamily& family) {
    const std::string name = merging.version_with(family.top).path(merging.chain(family.top));
    const std::string both =
        concat(merging.sources.label(Side::ours), " and ", merging.sources.label(Side::theirs));
    Conflict conflict{.type = "prefab"};
    const auto unpacked_nested = [&](Side side) {
        return is_partly_unpacked(family, merging.versions.base, merging.versions[side]);
    };
    conflict.about = std::ranges::all_of(both_sides, unpacked_nested) && family.by_both
                         ? concat(both, " unpacked different nested instances in ", name)
                     : family.by_both
                         ? concat(both, " changed the prefab of ", name, " in different ways")
                         : concat(merging.sources.label(family.mover), restructuring_verb(merging, family),
                                  name, ", and the edits in ", merging.sources.label(other(family.mover)),
                                  " cannot be carried over");
    const auto members_in = [&](const Version& version) {
        Document members{root_id};
        members.set_embedded_prefabs(version.document().header()["prefabs"]);
        for (const auto& [id, entity] : stored_members(version, family.members)) {
            members.put(id, entity);
        }
        return members;
    };
    const std::string edits = summarise_changes(members_in(merging.versions.base),
                                                members_in(merging.versions[other(family.mover)]));
    conflict.about += family.by_both || edits.empty() ? "" : concat(" (", edits, ')');
    for (const Id id : family.members) {
        conflict.disputes.push_back(merging.whole_dispute(id));
    }
    const auto is_stored = [&](Side side) {
        return [&merging, side](Id id) { return bool{merging.versions[side].fields(id)}; };
    };
    const Side shown = std::ranges::any_of(family.members, is_stored(Side::ours)) ? Side::ours : Side::theirs;
    merging.show(conflict.disputes, shown);
    conflict.holder =
        is_stored(shown)(family.top) ? family.top : *std::ranges::find_if(family.members, is_stored(shown));
    merging.conflicts.push_back(std::move(conflict));
}

}  // namespace

void merge_families(Merging& merging) {
    for (const MovedFamily& family : moved_families(merging)) {
        const Side editor = other(family.mover);
        const auto is_alike = [&](Id id) { return merging.fields(id).ours == merging.fields(id).theirs; };
        const auto is_edited = [&](Id id) { return merging.changed_by(editor).contains(id); };
        const auto is_within = [&](const Reliance& reliance) {
            const std::optional<Id> holder = merging.versions[editor].holder(reliance.needed);
            return holder && family.members.contains(*holder);
        };
        merging.settled.insert_range(family.members);
        if (std::ranges::all_of(family.members, is_alike) ||
            (std::ranges::none_of(family.members, is_edited) &&
             std::ranges::none_of(merging.reliances_of(editor), is_within))) {
            for (const Id id : family.members) {
                merging.put(id, merging.versions[family.mover].fields(id));
            }
        } else if (family.by_both || !FamilyMerger{merging, family.members, family.mover}.follow()) {
            contest_family(merging, family);
        }
    }
}

}  // namespace tenon
