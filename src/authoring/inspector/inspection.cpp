#include "authoring/inspector/inspection.hpp"

#include "authoring/assets/asset_values.hpp"
#include "authoring/plugins/custom_layout.hpp"
#include "document/codec.hpp"
#include "document/schema/value_fit.hpp"
#include "world/capture.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <ranges>

namespace tenon {
namespace {

// The marks are compared by identity, so a value from a file cannot be mistaken for one.

const Value& mixed_mark() {
    static const Value mark = make_object({{"$mixed", Value::null()}});
    return mark;
}

const Value& partly_null_mark() {
    static const Value mark = make_object({{"$partly_null", Value::null()}});
    return mark;
}

/// Marks the end of a shared list that is longer in some entities.
const Value& longer_mark() {
    static const Value mark = make_object({{"$longer", Value::null()}});
    return mark;
}

Value shared_list(const Value& a, const Value& b) {
    const SharedItems left = shared_items(a);
    const SharedItems right = shared_items(b);
    std::vector<Value> items{std::from_range,
                             std::views::zip_transform(shared_value, left.items, right.items)};
    if (left.lengths_differ || right.lengths_differ || left.items.size() != right.items.size()) {
        items.push_back(longer_mark());
    }
    return Value::array(items);
}

void find_kept(const Value& value, const ValueSchema& type, const FieldPath& path,
               std::vector<KeptValue>& kept);

void find_kept_items(const Value& list, const ValueSchema& type, const FieldPath& path,
                     std::vector<KeptValue>& kept) {
    for (std::size_t index = 0; index < list.items().size(); ++index) {
        const Value& item = list.items()[index];
        if (type.kind == ValueKind::list) {
            find_kept(item, *type.element, child_path(path, index), kept);
        } else if (!fits_flag(item, type)) {
            kept.emplace_back(child_path(path, index), item,
                              concat("it should be ", expectation(*type.element)));
        }
    }
}

void find_kept_members(const Value& object, const ValueSchema& type, const FieldPath& path,
                       std::vector<KeptValue>& kept) {
    for (const Member& member : object.members()) {
        const FieldPath inner = child_path(path, member.name());
        if (type.kind == ValueKind::map && !fits_key(member.name(), type)) {
            kept.emplace_back(inner, member.value, concat("its key should be ", key_expectation(type)));
        } else if (type.kind == ValueKind::map) {
            if (!is_removal_mark(member.value)) {
                find_kept(member.value, *type.element, inner, kept);
            }
        } else if (const AttributeSchema* attribute = type.attribute(member.name())) {
            find_kept(member.value, *attribute->type, inner, kept);
        } else if (member.name() != alternative_key) {
            kept.emplace_back(inner, member.value, concat(type.name, " has no such attribute"));
        }
    }
}

void find_kept(const Value& value, const ValueSchema& type, const FieldPath& path,
               std::vector<KeptValue>& kept) {
    if (!fits(value, type)) {
        kept.emplace_back(path, value, concat("it should be ", expectation(type)));
        return;
    }
    const ValueSchema* held = value.is_null() ? &type : TypedDefault{.type = &type}.held(value).type;
    if (held->kind == ValueKind::list || held->kind == ValueKind::flags) {
        find_kept_items(value, *held, path, kept);
    } else if (held->kind == ValueKind::structure || held->kind == ValueKind::map) {
        find_kept_members(value, *held, path, kept);
    }
}

std::size_t type_count(const Value& fields) {
    return fields["kind"].members().size() + fields["components"].members().size();
}

}  // namespace

Value shared_value(const Value& a, const Value& b) {
    if (a == b) {
        return a;
    }
    if (a.is_array() && b.is_array()) {
        return shared_list(a, b);
    }
    if (a.is_null() || b.is_null() || is_partly_null(a) || is_partly_null(b)) {
        return partly_null_mark();
    }
    if (!combines(a, b)) {
        return mixed_mark();
    }
    std::vector<Member> members;
    members.reserve(a.members().size());
    for (const Member& member : a.members()) {
        const Value& sorted = sorted_member(b, member.name());  // Fast for a large map.
        if (const Value& other = sorted ? sorted : b[member.name()]) {
            members.emplace_back(member.key, shared_value(member.value, other));
        }
    }
    return Value::object(members);
}

bool is_mixed(const Value& value) {
    return value.same_as(mixed_mark()) || is_partly_null(value);
}

bool is_partly_null(const Value& value) {
    return value.same_as(partly_null_mark());
}

bool holds_mixed(const Value& value) {
    return is_mixed(value) || value.same_as(longer_mark()) ||
           std::ranges::any_of(value.items(), holds_mixed) ||
           std::ranges::any_of(value.members(), holds_mixed, &Member::value);
}

SharedItems shared_items(const Value& list) {
    const std::span<const Value> items = list.items();
    const bool differ = !items.empty() && items.back().same_as(longer_mark());
    return {.items = items.first(items.size() - (differ ? 1 : 0)), .lengths_differ = differ};
}

std::vector<KeptValue> kept_values(const Value& fields, const Schema& schema) {
    std::vector<KeptValue> kept;
    for (const AttributeSchema& field : own_fields().attributes) {
        if (const Value& value = fields[field.name]) {
            find_kept(value, *field.type, {field.name}, kept);
        }
    }
    for (const char* role : {"kind", "components"}) {
        for (const Member& entry : fields[role].members()) {
            const FieldPath path{role, std::string{entry.name()}};
            if (const TypeSchema* type = schema.find(entry.name())) {
                find_kept(entry.value, *type->value, path, kept);
                continue;
            }
            for (const Member& member : entry.value.members()) {
                kept.push_back({.path = child_path(path, member.name()), .value = member.value});
            }
        }
    }
    return kept;
}

Value given_fields(const Workspace& workspace, const Entity& entity) {
    const bool is_live =
        workspace.play_mode().state() != PlayState::editing || workspace.stage().preview().has(entity);
    if (const ResolvedEntity* stored = is_live ? nullptr : workspace.resolved(entity)) {
        return with_shown_extras(stored->fields, entity);
    }
    return entity ? with_shown_extras(live_fields(entity), entity) : Value{};
}

void Inspection::update(Workspace& workspace) {
    if (!workspace.inspected().assets().empty()) {
        clear();
        fields_ = asset_fields(workspace);
        return;
    }
    const std::vector<Entity> entities = workspace.inspected().entities();
    bool changed = entities.size() != subjects_.size();
    subjects_.resize(entities.size());
    for (const auto& [entity, subject] : std::views::zip(entities, subjects_)) {
        if (const Value given = given_fields(workspace, entity); given != subject.given) {
            subject = {.given = given,
                       .effective = effective_fields(given, workspace.schema()),
                       .kept = kept_values(given, workspace.schema())};
            changed = true;
        }
    }
    if (changed) {
        summarise();
    }
    if (!subjects_.empty()) {  // Add the values of the entities' material.
        fields_ = with_member(fields_, "asset", asset_fields(workspace)["asset"], Shape::entity);
    }
}

void Inspection::summarise() {
    // Start with the last entity, so that its order of components is used.
    fields_ = subjects_.empty() ? Value{} : subjects_.back().effective;
    kept_.clear();
    std::map<FieldPath, std::size_t> places;
    for (const Subject& subject : subjects_) {
        fields_ = shared_value(fields_, subject.effective);
        for (const KeptValue& kept : subject.kept) {
            if (const auto [place, is_new] = places.try_emplace(kept.path, kept_.size()); is_new) {
                kept_.push_back(kept);
            } else if (kept_[place->second].value != kept.value) {
                kept_[place->second].value = mixed_mark();
            }
        }
    }
    types_differ_ = std::ranges::any_of(subjects_, [this](const Subject& subject) {
        return type_count(subject.effective) != type_count(fields_);
    });
}

}  // namespace tenon
