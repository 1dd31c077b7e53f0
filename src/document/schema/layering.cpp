#include "document/schema/layering.hpp"

#include "document/codec.hpp"
#include "document/schema/effective_value.hpp"
#include "document/schema/value_fit.hpp"
#include "document/shape.hpp"

#include <algorithm>

namespace tenon {
namespace {

bool is_of_kind(const TypedDefault& known, ValueKind kind) {
    return known.type != nullptr && known.type->without_optional().kind == kind;
}

/// Returns `base`, extended with the defaults that are needed to apply `over` to it without a schema.
Value with_needed_defaults(const Value& base, const Value& over, const TypedDefault& known) {
    if (known.type == nullptr || !is_struct(over)) {
        return base;
    }
    const bool is_given = fits(base, *known.type);
    const Value& current = is_given ? base : known.initial;
    if (!combines(current, over)) {
        return base;
    }
    Value result = current;
    if (!is_given && !is_of_kind(known, ValueKind::map)) {
        result = make_object({{alternative_key, current[alternative_key]}});
    }
    const bool is_map = is_of_kind(known, ValueKind::map);
    std::vector<Member> filled;
    for (const Member& member : over.members()) {
        const Value& inner = sorted_member(result, member.name());
        if (is_struct(member.value) && (inner || !is_map)) {
            Value value = with_needed_defaults(inner, member.value, known.member(current, member.name()));
            if (!value.same_as(inner)) {
                filled.emplace_back(member.key, std::move(value));
            }
        }
    }
    return filled.empty() ? result : overlay(result, Value::object(filled));
}

Value effective_or_given(const Value& given, const TypedDefault& known) {
    return known.type != nullptr ? effective_value(given, *known.type, known.initial) : given;
}

Value given_by(const LayeredValue& layers) {
    if (!layers.inherited) {
        return layers.stored;
    }
    return overlay(with_needed_defaults(layers.inherited, layers.stored, layers.known), layers.stored);
}

/// One position within a layered value.
struct EditSite {
    TypedDefault known;
    Value below;  ///< The effective inherited value. Absent if nothing is inherited.
    Value stored;
    Value given;      ///< `stored`, applied to the inherited value.
    Value effective;  ///< `given`, with the defaults filled in.

    /// Returns the site of a member. `container` is the value that will be stored at this site.
    [[nodiscard]] EditSite member(const Value& container, const std::string& key) const {
        const auto in = [&](const Value& outer) -> const Value& {
            return outer.is_array() ? field_at(outer, {&key, 1}) : sorted_member(outer, key);
        };
        return {.known = known.member(effective, key),
                .below = is_overridden_by_key(container) ? in(below) : absent_value,
                .stored = in(container),
                .given = in(given),
                .effective = in(effective)};
    }

    [[nodiscard]] bool is_overridden_by_key(const Value& container) const {
        return container ? combines(below, container) : is_struct(below);
    }

    /// Returns the value that must be stored here before one of its members can be set.
    [[nodiscard]] Value container() const {
        if (effective.is_array()) {
            const bool is_usable = given.items().size() == effective.items().size() && given.is_array() &&
                                   (known.type == nullptr || fits(given, *known.type));
            return is_usable ? given : effective;
        }
        const Value own = combines(effective, stored) ? stored : Value{};
        if (const Value& alternative = effective[alternative_key]) {
            return with_member(own, alternative_key, alternative);
        }
        return !own && is_of_kind(known, ValueKind::map) && !is_struct(below) ? effective : own;
    }
};

/// Returns what to store so that the site has `value`, or an absent value if no override is needed. Within a
/// map, unchanged entries stay as they are stored.
Value override_giving(const EditSite& site, const Value& value, bool within_map) {
    if (!combines(site.below, value)) {
        return value;
    }
    const bool is_map = is_of_kind(site.known, ValueKind::map);
    const bool keeps_unchanged = (within_map || is_map) && site.is_overridden_by_key(site.stored);
    EditSite changed = site;
    if (!keeps_unchanged) {
        changed.stored = {};
        changed.effective = site.below;
    }
    std::vector<Member> members;
    for (const Member& member : value.members()) {
        const EditSite inner = changed.member(changed.stored, std::string{member.name()});
        const bool stays = keeps_unchanged && member.name() != alternative_key &&
                           (member.value == inner.given || member.value == inner.effective);
        if (Value stored = stays ? inner.stored : override_giving(inner, member.value, keeps_unchanged)) {
            members.emplace_back(member.key, std::move(stored));
        }
    }
    for (const Member& entry : is_map ? site.below.members() : std::span<const Member>{}) {
        if (!sorted_member(value, entry.name())) {
            members.emplace_back(entry.key, removal_mark());
        }
    }
    sort_members(members, Shape::plain);
    Value result = Value::object(members);
    return holds_no_values(result) ? Value{} : std::move(result);
}

/// Returns the value for a map entry that is being reset. If the map inherits nothing, the entry gets its
/// default instead of being removed.
Value default_entry(const EditSite& site, const Value& container, const std::string& key) {
    const auto [map, defaults] = site.known.held(site.effective);
    if (map == nullptr || map->kind != ValueKind::map || site.is_overridden_by_key(container) ||
        !fits_key(key, *map)) {
        return {};
    }
    return defaults[key] ? defaults[key] : minimal_value(*map->element);
}

Value assigned_within(const EditSite& site, std::span<const std::string> path, const Value& value) {
    if (path.empty()) {
        return override_giving(site, value, false);
    }
    const Value container = site.container();
    return with_field(container, path.first(1),
                      !value && path.size() == 1
                          ? default_entry(site, container, path.front())
                          : assigned_within(site.member(container, path.front()), path.subspan(1), value));
}

/// Removes each object on the path that is empty and has no effect, innermost first.
Value without_empty_objects(LayeredValue layers, std::span<const std::string> path) {
    for (; !path.empty(); path = path.first(path.size() - 1)) {
        const Value& object = field_at(layers.stored, path);
        if (object &&
            (!holds_no_values(object) || field_at(layers.stored, path.first(path.size() - 1)).is_array())) {
            break;
        }
        LayeredValue pruned = layers;
        pruned.stored = with_field(layers.stored, path, {});
        const Value effective = effective_or_given(given_by(layers), layers.known);
        const bool may_matter = object[alternative_key] || layers.known.at(effective, path).type != nullptr;
        if (may_matter && effective_or_given(given_by(pruned), layers.known) != effective) {
            break;
        }
        layers = std::move(pruned);
    }
    return layers.stored;
}

}  // namespace

Value overlay(const Value& base, const Value& over, const ValueSchema& type) {
    return given_by(
        {.known = {&type, type.initial}, .inherited = base ? base : Value::object(), .stored = over});
}

Value stored_after_edit(const LayeredValue& layers, std::span<const std::string> path, const Value& value) {
    if (path.size() == 1 && value && !is_struct(value) && layers.known.type != nullptr &&
        layers.known.type->kind == ValueKind::structure) {
        // The common case: this edit does not depend on other layers.
        return with_member(layers.stored, path.front(), value);
    }
    const Value given = given_by(layers);
    const Value effective = effective_or_given(given, layers.known);
    if (!value && !field_at(layers.stored, path) && !effective.is_array()) {
        return layers.stored;  // There is nothing to reset.
    }
    const EditSite top{.known = layers.known,
                       .below =
                           layers.inherited ? effective_or_given(layers.inherited, layers.known) : Value{},
                       .stored = layers.stored,
                       .given = given,
                       .effective = effective};
    LayeredValue edited = layers;
    edited.stored = assigned_within(top, path, value);
    return without_empty_objects(std::move(edited), path.first(path.empty() ? 0 : path.size() - 1));
}

}  // namespace tenon
