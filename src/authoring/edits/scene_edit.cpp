#include "authoring/edits/scene_edit.hpp"

#include "authoring/prefabs/family.hpp"
#include "document/schema/findings.hpp"
#include "document/schema/former_names.hpp"
#include "document/schema/layering.hpp"
#include "document/stored_fields.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

Value with_set(const Value& fields, const FieldPath& path, Value value) {
    return with_field(fields, path, std::move(value), Shape::entity);
}

}  // namespace

Result<const ResolvedEntity*> SceneEdit::find(Id id) const {
    if (const ResolvedEntity* entity = resolved_->find(id)) {
        return entity;
    }
    return fail(concat("the scene has no entity ", spell_id(id)));
}

Result<const ResolvedEntity*> SceneEdit::find_with_components(Id id) const {
    return find(id).and_then([](const ResolvedEntity* entity) -> Result<const ResolvedEntity*> {
        if (entity->placeholder) {
            return fail(concat(entity_label(entity->name(), entity->id),
                               " stands in for a missing prefab; restore that first"));
        }
        return entity;
    });
}

Value SceneEdit::stored_fields(Id id) const {
    return adopt_former_names(document_->find(id)->fields, schema());
}

void SceneEdit::store(Id id, Value fields, std::string_view chain) {
    const StoredEntity* present = document_->find(id);
    if (fields["prefab"] && document_->is_prefab() &&
        (present == nullptr || present->fields["prefab"] != fields["prefab"])) {
        new_instances_.push_back(fields["prefab"]);
    }
    transaction_->put(
        document_, id,
        {.key = present != nullptr ? present->key : Value::string(chain.empty() ? spell_id(id) : chain),
         .fields = std::move(fields)});
    unsynced_.push_back(id);
}

Result<> SceneEdit::sync() {
    for (const Value& prefab : std::exchange(new_instances_, {})) {
        if (Result<> fine = check_no_cycle(document_->file(), prefab, resolved_->catalog()); !fine) {
            return fine;
        }
    }
    return resolved_->update(std::exchange(unsynced_, {}));
}

FieldPath SceneEdit::override_path(const ResolvedEntity& entity) const {
    const Value& owner = document_->find(entity.owner)->fields;
    if (!owner["prefab"]) {
        return {};
    }
    return path_of_override(owner, entity.part ? entity.part.text() : "root");
}

Result<> SceneEdit::set(Id entity, FieldPath path, Value value) {
    const Result<const ResolvedEntity*> found = find(entity);
    const Result<FieldEdit> edit = found.and_then([&](const ResolvedEntity* target) {
        return whole_value_edit({.path = std::move(path), .value = std::move(value)}, target->fields,
                                schema());
    });
    if (!edit) {
        return std::unexpected{edit.error()};
    }
    const ResolvedEntity& target = **found;
    const Value fields = stored_fields(target.owner);
    if (edit->path.size() > 1) {
        store(target.owner, with_attribute(fields, target, *edit));
        return sync();
    }
    const FieldPath stored =
        extended(target.part ? override_path(target) : FieldPath{}, {edit->path.front()});
    store(target.owner, edit->value ? with_set(fields, stored, edit->value) : without(fields, stored));
    return sync();
}

Value SceneEdit::with_attribute(const Value& fields, const ResolvedEntity& target,
                                const FieldEdit& edit) const {
    const std::string& type = edit.path[1];
    LayeredValue layers;
    if (const TypeSchema* known = schema().find(type)) {
        layers.known = {known->value, known->value->initial};
    }
    FieldPath place = override_path(target);
    bool is_set = false;
    if (place.empty()) {
        place = {edit.path[0], type};
    } else {
        const Value& override_fields = field_at(fields, place);
        const Prefab& prefab = resolved_->catalog().find(fields["prefab"]);
        const auto part = prefab.parts.find(join(inverse(target.owner), target.id));
        if (part != prefab.parts.end() && !removes(override_fields, type)) {
            layers.inherited = part->second.entity.values_of(type);
        }
        is_set = !override_fields["add"][type];
        place = extended(place, {is_set ? "set" : "add", type});
    }
    layers.stored = field_at(fields, place);
    const Value values = stored_after_edit(layers, std::span{edit.path}.subspan(2), edit.value);
    if (values.same_as(layers.stored)) {
        return fields;
    }
    // A component is kept when its last value is removed, but an empty `set` is not.
    return is_set && values.members().empty() ? without(fields, place) : with_set(fields, place, values);
}

Result<> SceneEdit::add_component(Id entity, std::string_view type, const Value& values) {
    return find_with_components(entity).and_then([&](const ResolvedEntity* target) -> Result<> {
        if (target->values_of(type)) {
            return fail(concat(entity_label(target->name(), entity), " already has ", type));
        }
        if (const TypeSchema* known = schema().find(type);
            type.empty() || type.starts_with('$') || (known != nullptr && known->is_kind)) {
            return fail(concat(quote(type), " is not a type of component"));
        }
        const FieldPath base = override_path(*target);
        store(target->owner, with_set(stored_fields(target->owner),
                                      extended(base, {base.empty() ? "components" : "add", type}), values));
        return sync();
    });
}

Result<> SceneEdit::set_kind(Id entity, std::string_view type) {
    return find(entity).and_then([&](const ResolvedEntity* target) -> Result<> {
        if (!override_path(*target).empty() || !target->fields["kind"].members().empty()) {
            return fail(concat(entity_label(target->name(), entity), " cannot become a ", type,
                               ": it has a kind already, or takes that from its prefab"));
        }
        store(entity, with_set(stored_fields(entity), {"kind", std::string{type}}, Value::object()));
        return sync();
    });
}

Result<> SceneEdit::remove_component(Id entity, std::string_view type) {
    return find_with_components(entity).and_then([&](const ResolvedEntity* target) -> Result<> {
        if (!target->fields["components"][type]) {
            return fail(concat(entity_label(target->name(), entity), " has no component ", type));
        }
        const Id owner = target->owner;
        const FieldPath base = override_path(*target);
        if (base.empty()) {
            store(owner, without(stored_fields(owner), {"components", std::string{type}}, 0));
            return sync();
        }
        store(owner, without(without(stored_fields(owner), extended(base, {"add", type}), 0),
                             extended(base, {"set", type}), 0));
        return sync().and_then([&] {
            // It is still there, so it comes from the prefab.
            if (resolved_->find(entity)->values_of(type)) {
                store(owner, with_removal(stored_fields(owner), base, type, true));
            }
            return sync();
        });
    });
}

Result<> SceneEdit::move_component(Id entity, std::string_view type, std::size_t index) {
    return find_with_components(entity).and_then([&](const ResolvedEntity* target) -> Result<> {
        const FieldPath base = override_path(*target);
        const FieldPath list = extended(base, {base.empty() ? "components" : "add"});
        const Value fields = stored_fields(target->owner);
        std::vector<Member> own{std::from_range, field_at(fields, list).members()};
        const std::size_t total = target->fields["components"].members().size();
        const std::size_t inherited = total - std::min(total, own.size());
        const auto found = std::ranges::find(own, type, &Member::name);
        if (!target->fields["components"][type]) {
            return fail(concat(entity_label(target->name(), entity), " has no component ", type));
        }
        if (found == own.end() || index < inherited) {
            return fail("the components that come from a prefab keep its order; reorder them in the prefab");
        }
        Member moved = std::move(*found);
        own.erase(found);
        own.insert(own.begin() + static_cast<std::ptrdiff_t>(std::min(index - inherited, own.size())),
                   std::move(moved));
        store(target->owner, with_set(fields, list, Value::object(own)));
        return sync();
    });
}

}  // namespace tenon
