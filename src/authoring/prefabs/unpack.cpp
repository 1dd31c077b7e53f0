#include "authoring/prefabs/nested_instance.hpp"
#include "authoring/prefabs/prefab_edit.hpp"
#include "document/codec.hpp"
#include "document/merge/conflict.hpp"
#include "document/resolve/expander.hpp"
#include "document/schema/findings.hpp"
#include "document/schema/former_names.hpp"
#include "document/schema/layering.hpp"
#include "document/stored_fields.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

/// Returns `fields` with `values` merged into the override at `path`. `base` is the overridden value, if
/// known.
Value with_overlay(const Value& fields, const FieldPath& path, const Value& values, const Value& base = {}) {
    return with_field(fields, path, joined_overrides(base, field_at(fields, path), values), Shape::entity);
}

/// Merges an instance's overrides into the entities that its prefab stores.
class Unpacker {
public:
    Unpacker(const Prefab& prefab, PrefabCatalog& catalog, const Value& instance, std::string_view chain)
        : prefab_(&prefab), catalog_(&catalog), removed_(removed_parts(prefab, instance["overrides"])) {
        NameIndex names{*prefab.document};
        for (const auto& [id, stored] : prefab.document->entities()) {
            if (removed_.contains(id)) {
                continue;
            }
            const ResolvedEntity& entity = prefab.parts.at(id).entity;
            Value fields = adopt_former_names(stored.fields, *catalog.schema());
            fields = reroute(
                map_references(fields, [&](const Value& reference) { return names.resolve(reference); }),
                chain);
            if (id != root_id && entity.fault != Fault::malformed) {
                const std::string_view parent =
                    parse_id(fields["parent"].text()) ? fields["parent"].text() : "root";
                fields =
                    with_member(fields, "parent", Value::string(join_chains(chain, parent)), Shape::entity);
            }
            entities.emplace(id, std::move(fields));
        }
        for (const Member& entry : instance["overrides"].members()) {
            fold(entry);
        }
        finish_root(instance);
    }

    IdMap<Value> entities;  ///< Keyed by id in the prefab.

private:
    void fold(const Member& entry) {
        const auto found = prefab_->parts.find(parse_id(entry.name()).value_or(root_id));
        if (!parse_id(entry.name()) || !entry.value.is_object() || found == prefab_->parts.end() ||
            !entities.contains(found->second.entity.owner)) {
            // The removal of a whole entity is already applied. Its other overrides are now orphans.
            const Value rest = found != prefab_->parts.end() && entry.value["removed"]
                                   ? with_member(entry.value, "removed", {})
                                   : entry.value;
            if (rest != Value::object()) {
                orphans_.emplace_back(entry.key, rest);
            }
            return;
        }
        const ResolvedEntity& part = found->second.entity;
        Value& owner = entities.at(part.owner);
        const Value live = set_orphans_aside(entry, part);
        owner = owner["prefab"] ? compose(owner, part, live)
                                : EntityOverride{live, catalog_->schema()}.applied_to(owner);
    }

    /// Returns the override without its entries for components that the part lacks. Those become orphans.
    Value set_orphans_aside(const Member& entry, const ResolvedEntity& part) {
        Value live = entry.value;
        Value dead = Value::object();
        for (const Value& type : entry.value["remove"].items()) {
            if (!part.fields["components"][type.text()]) {
                live = with_removal(live, {}, type.text(), false);
                dead = with_removal(dead, {}, type.text(), true);
            }
        }
        for (const Member& type : entry.value["set"].members()) {
            if (!part.values_of(type.name()) || removes(live, type.name())) {
                live = without(live, extended({"set"}, {type.name()}));
                dead = with_overlay(dead, extended({"set"}, {type.name()}), type.value);
            }
        }
        if (!dead.members().empty()) {
            orphans_.emplace_back(entry.key, dead);
        }
        return live;
    }

    /// Returns a nested instance's fields, with the outer override of `part` merged into its own.
    Value compose(Value nested, const ResolvedEntity& part, const Value& outer) const {
        const FieldPath place = path_of_override(nested, part.part ? part.part.text() : "root");
        for (const Member& field : outer.members()) {
            if (std::ranges::contains(overridable_fields, field.name())) {
                nested = with_field(nested, extended(part.part ? place : FieldPath{}, {field.name()}),
                                    field.value, Shape::entity);
            } else if (field.name() != "set" && field.name() != "add" && field.name() != "remove" &&
                       (field.name() != "removed" || field.value.as_bool() == true)) {
                nested = with_field(nested, extended(place, {field.name()}), field.value, Shape::entity);
            }
        }
        const Prefab& inner = catalog_->find(nested["prefab"]);
        const auto base = inner.parts.find(join(inverse(part.owner), part.id));
        for (const Value& type : outer["remove"].items()) {
            nested = without(without(nested, extended(place, {"set", type.text()})),
                             extended(place, {"add", type.text()}));
            nested = with_removal(nested, place, type.text(),
                                  base != inner.parts.end() && base->second.entity.values_of(type.text()));
        }
        for (const std::string_view group : {"set", "add"}) {
            for (const Member& type : outer[group].members()) {
                const bool is_in_base =
                    base != inner.parts.end() && !removes(field_at(nested, place), type.name());
                nested = with_joined_values(
                    nested, place, type, is_in_base ? base->second.entity.values_of(type.name()) : Value{});
            }
        }
        return nested;
    }

    /// Merges an outer override of one type into the nested instance's own override at `place`. `inherited`
    /// holds the nested prefab's values for that type.
    [[nodiscard]] Value with_joined_values(const Value& nested, const FieldPath& place, const Member& type,
                                           const Value& inherited) const {
        const Value& added = field_at(nested, place)["add"][type.name()];
        const FieldPath path = extended(place, {inherited && !added ? "set" : "add", type.name()});
        const TypeSchema* known = catalog_->schema()->find(type.name());
        if (inherited || !added || known == nullptr) {
            return with_overlay(nested, path, type.value, inherited);
        }
        return with_field(nested, path, overlay(added, type.value, *known->value), Shape::entity);
    }

    void finish_root(const Value& instance) {
        Value& root = entities.at(root_id);
        root = with_member(with_member(root, "parent", {}), "order", {});
        for (const Member& field : instance.members()) {
            const bool ignored_so_far = field.name() == "kind" || field.name() == "components";
            if (field.name() != "prefab" && field.name() != "overrides") {
                root = with_member(root, ignored_so_far ? concat("unused_", field.name()) : field.name(),
                                   field.value, Shape::entity);
            }
        }
        for (const Member& orphan : orphans_) {
            const FieldPath place = path_of_override(root, orphan.name());
            root = with_field(root, place, merged(field_at(root, place), orphan.value), Shape::entity);
        }
    }

    /// A former variant's root may already override the same part. An orphan is still an orphan after the
    /// merge: whatever the variant lacks is either missing from its base, or removed by this same override.
    static Value merged(Value present, const Value& orphan) {
        if (!present || !orphan.is_object()) {
            return present ? present : orphan;
        }
        for (const Value& type : orphan["remove"].items()) {
            present = with_removal(present, {}, type.text(), true);
        }
        for (const Member& field : orphan.members()) {
            present = field.name() == "remove"
                          ? present
                          : with_overlay(present, {std::string{field.name()}}, field.value);
        }
        return present;
    }

    const Prefab* prefab_;
    PrefabCatalog* catalog_;
    std::unordered_set<Id> removed_;
    std::vector<Member> orphans_;
};

/// Unpacks each instance that encloses a nested one, outermost first, without storing anything. `visit`
/// receives the id, chain and fields of every entity that this exposes.
template <class Visitor>
void unpack_down_to(const ResolvedScene& scene, const ResolvedEntity& part, Visitor visit) {
    const StoredEntity* owner = scene.document().find(part.owner);
    if (!part.part || !part.fields["prefab"] || owner == nullptr) {
        return;
    }
    PrefabCatalog& catalog = scene.catalog();
    Value fields = adopt_former_names(owner->fields, *catalog.schema());
    std::string chain = spell_id(part.owner);
    for (Id instance = part.owner; instance != part.id;) {
        const Prefab& prefab = catalog.find(fields["prefab"]);
        const Unpacker unpacker{prefab, catalog, fields, chain};
        for (const auto& [own_id, own_fields] : unpacker.entities) {
            visit(join(instance, own_id), join_chains(chain, prefab.parts.at(own_id).chain.text()),
                  own_fields);
        }
        const Id holder = prefab.parts.at(join(inverse(instance), part.id)).entity.owner;
        fields = unpacker.entities.at(holder);
        chain = join_chains(chain, prefab.parts.at(holder).chain.text());
        instance = join(instance, holder);
    }
}

std::unordered_set<Id> ids_from(const ResolvedScene& scene, Id top) {
    std::unordered_set<Id> ids{top};
    scene.walk(top, [&](const ResolvedEntity& below, int /*depth*/) { ids.insert(below.id); });
    return ids;
}

}  // namespace

Value nested_instance_fields(const ResolvedScene& scene, const ResolvedEntity& part) {
    Value found;
    unpack_down_to(scene, part, [&](Id id, const std::string& /*chain*/, const Value& fields) {
        found = id == part.id ? fields : found;
    });
    return found;
}

Result<> PrefabEdit::detach(const ResolvedEntity& nested) {
    const Id owner = nested.owner;
    if (Result<> allowed = check_undisputed(scene().document(), owner); !allowed) {
        return allowed;
    }
    const std::unordered_set<Id> leaving = ids_from(scene(), nested.id);
    IdMap<StoredEntity> stored;
    unpack_down_to(scene(), nested, [&](Id id, const std::string& chain, const Value& fields) {
        if (leaving.contains(id) && scene().find(id)->owner == owner) {
            stored.insert_or_assign(id, StoredEntity{.key = Value::string(chain), .fields = fields});
        }
    });
    for (const Override& item : list_overrides(scene(), owner)) {
        const bool goes_along =
            leaving.contains(item.part) ||
            std::ranges::any_of(levels_of(scene(), owner, item.part),
                                [&](const PrefabLevel& level) { return stored.contains(level.scope); });
        if (goes_along && item.kind != Override::Kind::orphan && item.kind != Override::Kind::added_child) {
            drop(item);
        }
    }
    const Value fields = edit_->stored_fields(owner);
    edit_->store(owner,
                 with_field(fields, extended(path_of_override(fields, nested.part.text()), {"removed"}),
                            Value::boolean(true), Shape::entity));
    for (const auto& [id, entity] : stored) {
        edit_->store(id, entity.fields, entity.key.text());
    }
    return edit_->sync();
}

Result<std::vector<Id>> PrefabEdit::unpack_level(Id instance) {
    const Result<const Prefab*> prefab =
        check_undisputed(scene().document(), instance).and_then([&] { return prefab_of(instance); });
    if (!prefab) {
        return std::unexpected{prefab.error()};
    }
    const std::string chain = chain_of(*scene().find(instance), scene().document());
    const Unpacker unpacker{**prefab, scene().catalog(), edit_->stored_fields(instance), chain};
    std::vector<Id> nested;
    for (const auto& [own_id, fields] : unpacker.entities) {
        const Id id = join(instance, own_id);
        if (id != instance && edit_->document()->find(id) != nullptr) {
            return fail(concat("the part ", entity_label(fields["name"].text(), id),
                               " is hidden by an entity with the same id, and unpacking would lose it; "
                               "delete one of the two"));
        }
        edit_->store(id, fields, join_chains(chain, (*prefab)->parts.at(own_id).chain.text()));
        if (fields["prefab"] && scene().catalog().find(fields["prefab"]).usable()) {
            nested.push_back(id);
        }
    }
    return edit_->sync().transform([&] { return std::move(nested); });
}

Result<> PrefabEdit::unpack(Id instance, Unpack depth) {
    if (const ResolvedEntity* root = scene().find(instance);
        root != nullptr && root->part && root->fields["prefab"] &&
        scene().document().find(root->owner) != nullptr) {
        if (Result<> detached = detach(ResolvedEntity{*root}); !detached) {
            return detached;
        }
    }
    for (std::vector<Id> pending{instance}; !pending.empty();) {
        const Result<std::vector<Id>> nested = unpack_level(pending.back());
        if (!nested) {
            return std::unexpected{nested.error()};
        }
        pending.pop_back();
        if (depth == Unpack::completely) {
            pending.append_range(*nested);
        }
    }
    return {};
}

}  // namespace tenon
