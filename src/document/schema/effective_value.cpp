#include "document/schema/effective_value.hpp"

#include "document/codec.hpp"
#include "document/schema/call_catalog.hpp"
#include "document/schema/value_fit.hpp"
#include "document/shape.hpp"

namespace tenon {
namespace {

Value effective_angles(const Value& quaternion) {
    constexpr float steps_per_degree = 1000;
    const Vec3 angles = to_euler_angles(glm::normalize(*decode_quat(quaternion)));
    // Adding 0 turns -0 into 0.
    return encode((glm::round(angles * steps_per_degree) / steps_per_degree) + 0.0F);
}

Value effective_entries(const Value& map, const ValueSchema& type) {
    std::vector<Member> entries;
    for (const Member& entry : map.members()) {
        if (!is_removal_mark(entry.value)) {
            entries.emplace_back(entry.key,
                                 fits_key(entry.name(), type)
                                     ? effective_value(entry.value, *type.element, type.element->initial)
                                     : entry.value);
        }
    }
    return Value::object(entries);
}

Value effective_attributes(Value values, const ValueSchema& type, const Value& defaults) {
    for (const AttributeSchema& attribute : type.attributes) {
        const Value& given = values[attribute.name];
        if (Value value = effective_value(given, *attribute.type, defaults[attribute.name]);
            !value.same_as(given)) {
            values = with_member(values, attribute.name, std::move(value));
        }
    }
    return values;
}

}  // namespace

Value minimal_value(const ValueSchema& type) {
    if (type.kind == ValueKind::variant) {
        return make_object({{alternative_key, Value::string(type.alternatives.front()->name)}});
    }
    return type.kind == ValueKind::structure ? Value::object() : type.initial;
}

Value effective_value(const Value& value, const ValueSchema& type, const Value& default_value) {
    if (!fits(value, type)) {
        const bool may_hold_quat = default_value.is_array() || default_value.is_object();
        return may_hold_quat && fits(default_value, type) ? effective_value(default_value, type, {})
                                                          : default_value;
    }
    switch (type.kind) {
    case ValueKind::list:
        return map_children(value, [&](const Value& item) {
            return effective_value(item, *type.element, type.element->initial);
        });
    case ValueKind::color:
        return value.items().size() == 3 ? encode(*decode_color(value)) : value;  // Adds the alpha.
    case ValueKind::quat:
        return value.items().size() == 4 ? effective_angles(value) : value;
    case ValueKind::map:
        return effective_entries(value, type);
    case ValueKind::optional:
    case ValueKind::variant: {
        const TypedDefault held = TypedDefault{&type, default_value}.held(value);
        return value.is_null() ? value : effective_value(value, *held.type, held.initial);
    }
    default:
        if (const CallSchema* call = call_named_by(value, type)) {
            return effective_attributes(value, *call->item, call->item->initial);
        }
        return effective_attributes(value, type, default_value);
    }
}

}  // namespace tenon
