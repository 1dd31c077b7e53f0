#include "document/resolve/entity_override.hpp"

#include "document/codec.hpp"
#include "document/schema/layering.hpp"
#include "document/shape.hpp"

#include <algorithm>

namespace tenon {
namespace {

/// A mutable copy of an entity's fields, for making several changes before building the new value.
class MutableFields {
public:
    explicit MutableFields(const Value& fields) {
        members_.reserve(entity_keys.size());
        members_.assign_range(fields.members());
    }

    /// An absent value removes the field.
    void set(std::string_view name, const Value& value) {
        const auto found = std::ranges::find(members_, name, &Member::name);
        if (found != members_.end() && value) {
            found->value = value;
        } else if (found != members_.end()) {
            members_.erase(found);
        } else if (value) {
            members_.emplace_back(Value::string(name), value);
            sorted_ = false;
        }
    }

    Value finish() {
        if (!sorted_) {
            sort_members(members_, Shape::entity);
        }
        return Value::object(members_);
    }

private:
    std::vector<Member> members_;
    bool sorted_ = true;
};

}  // namespace

Value EntityOverride::laid_on(const Value& inherited, const Value& over, std::string_view type) const {
    // Only a map or a variant needs the schema, and most overrides have neither.
    const TypeSchema* known =
        schema_ != nullptr && std::ranges::any_of(over.members(), is_struct, &Member::value)
            ? schema_->find(type)
            : nullptr;
    return known != nullptr ? overlay(inherited, over, *known->value) : overlay(inherited, over);
}

Value EntityOverride::values_of(std::string_view type, const Value& inherited) const {
    Value values;
    for (const Value* group : {set_, add_}) {
        if (const Value& over = (*group)[type]) {
            values = laid_on(values ? values : inherited, over, type);
        }
    }
    return values;
}

Value EntityOverride::kept_types(const Value& types, const Value& removed) const {
    Value result = types;
    for (const Member& type : types.members()) {
        if (std::ranges::contains(removed.items(), type.key)) {
            result = with_member(result, type.name(), {});
        } else if (Value values = values_of(type.name(), type.value)) {
            result = with_member(result, type.name(), std::move(values));
        }
    }
    return result;
}

Value EntityOverride::applied_to(const Value& inherited) const {
    MutableFields result{inherited};
    for (const std::string_view name : overridable_fields) {
        if (const Value& value = field(name)) {
            result.set(name, value);
        }
    }
    const Value kind = kept_types(inherited["kind"], {});
    Value components = kept_types(inherited["components"], (*fields_)["remove"]);
    for (const Member& type : add_->members()) {
        if (!kind[type.name()] && !components[type.name()]) {
            components = with_member(components, type.name(), overlay({}, type.value), Shape::components);
        }
    }
    result.set("kind", kind);
    result.set("components", components);
    if (*instance_) {
        result.set("order", (*instance_)["order"]);
        result.set("prefab", (*instance_)["prefab"]);
    }
    return result.finish();
}

}  // namespace tenon
