#include "world/types/value_archive.hpp"

#include "base/id.hpp"
#include "document/codec.hpp"
#include "document/schema/schema.hpp"
#include "document/shape.hpp"
#include "world/live_world.hpp"

#include <algorithm>
#include <cstring>

namespace tenon {
namespace {

template <class T>
T& as(void* object) {
    return *static_cast<T*>(object);
}

template <class T>
bool assign(void* object, std::optional<T> value) {
    if (!value) {
        return false;
    }
    as<T>(object) = *std::move(value);
    return true;
}

std::span<float> floats_of(const ValueType& type, void* vector) {
    const std::size_t count = 2U + std::to_underlying(type.kind) - std::to_underlying(ValueKind::vec2);
    return {static_cast<float*>(vector), count};
}

bool store_integer(std::optional<std::uint64_t> bits, const ValueType& type, void* object) {
    if (bits) {
        std::memcpy(object, &*bits, type.bytes);
    }
    return bits.has_value();
}

std::int64_t read_integer(const ValueType& type, const void* object) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, object, type.bytes);
    const unsigned unused = 64U - (8U * type.bytes);
    return type.is_signed ? static_cast<std::int64_t>(bits << unused) >> unused
                          : static_cast<std::int64_t>(bits);
}

Value save_integer(const ValueType& type, const void* object) {
    const std::int64_t integer = read_integer(type, object);
    return type.is_signed ? Value::number(integer) : Value::number(static_cast<std::uint64_t>(integer));
}

std::optional<std::uint64_t> decode_enumerator(const Value& value, const ValueType& type) {
    const std::vector<Enumerator>& known = type.enumerators();
    const auto named = std::ranges::find(known, value.text(), &Enumerator::name);
    return named != known.end() ? static_cast<std::uint64_t>(named->value)
                                : decode_integer(value, type.bytes, type.is_signed);
}

Value save_enumerator(const ValueType& type, const void* object) {
    const std::vector<Enumerator>& known = type.enumerators();
    const auto named = std::ranges::find(known, read_integer(type, object), &Enumerator::value);
    return named != known.end() ? Value::string(named->name) : save_integer(type, object);
}

template <class Visit>
void for_each_element(const ValueType& type, void* list, Visit visit) {
    type.for_each(list, &visit, [](void* context, std::size_t index, void* element) {
        as<Visit>(context)(index, element);
    });
}

/// Loads a value of a type that is nothing but its bytes, and returns how many those are. 0 for any other
/// type, and for a value that does not fit.
std::size_t load_plain(const Value& value, const ValueType& type, void* object) {
    const auto size_if = [](bool loaded, std::size_t size) { return loaded ? size : 0; };
    switch (type.kind) {
    case ValueKind::boolean:
        return size_if(assign(object, value.as_bool()), sizeof(bool));
    case ValueKind::integer:
        return size_if(store_integer(decode_integer(value, type.bytes, type.is_signed), type, object),
                       type.bytes);
    case ValueKind::float32:
        return size_if(assign(object, decode_real<float>(value)), sizeof(float));
    case ValueKind::float64:
        return size_if(assign(object, decode_real<double>(value)), sizeof(double));
    case ValueKind::vec2:
    case ValueKind::vec3:
    case ValueKind::vec4:
        return size_if(decode_floats(value, floats_of(type, object)), floats_of(type, object).size_bytes());
    case ValueKind::color:
        return size_if(assign(object, decode_color(value)), sizeof(Color));
    case ValueKind::enumeration:
        return size_if(store_integer(decode_enumerator(value, type), type, object), type.bytes);
    default:
        return 0;
    }
}

constexpr std::string_view scene_key = "$scene";

}  // namespace

EntityRef load_entity_ref(const Value& value, Scene home) {
    Scene scene = home;
    const std::optional<Id> id = decode_entity_ref(value);
    if (const std::optional<std::uint64_t> serial = value[scene_key].as_uint64()) {
        scene = LiveWorld::sibling(scene, static_cast<std::uint32_t>(*serial));
    }
    return id ? EntityRef{scene, *id} : EntityRef{};
}

Value save_entity_ref(Entity target, Scene home) {
    if (!target) {
        return Value::null();
    }
    Value reference = encode_entity_ref(spell_id(target.id()));
    const SceneRecord* elsewhere =
        home && target.scene() != home ? LiveWorld::record(target.scene()) : nullptr;
    return elsewhere != nullptr
               ? with_member(reference, scene_key, Value::number(std::uint64_t{elsewhere->serial}))
               : std::move(reference);
}

void load_value(const Value& value, const ValueType& type, void* object, Scene scene) {
    switch (type.kind) {
    case ValueKind::string:
        if (value.is_string()) {
            as<std::string>(object) = value.text();
        }
        break;
    case ValueKind::entity:
        as<EntityRef>(object) = load_entity_ref(value, scene);
        break;
    case ValueKind::asset:
        assign(object, decode_asset(value));
        break;
    case ValueKind::mesh:
        assign(object, decode_mesh(value));
        break;
    case ValueKind::structure: {
        ValueLoader inner{value, scene};
        type.serialize(object, inner);
        break;
    }
    case ValueKind::list:
        if (value.is_array()) {
            type.reset(object, value.items().size());
            for_each_element(type, object, [&](std::size_t index, void* element) {
                load_value(value.items()[index], type.element(), element, scene);
            });
        }
        break;
    default:
        load_plain(value, type, object);
        break;
    }
}

void ValueLoader::visit(std::string_view name, const ValueType& type, void* object) {
    if (const Value& value = (*values_)[name]) {
        load_value(value, type, object, scene_);
    }
}

void RepeatedLoader::visit(std::string_view name, const ValueType& type, void* object) {
    // A hand-written serialize() may name other attributes from one instance to the next.
    if (next_ == steps_.size() || steps_[next_].type != &type || steps_[next_].name != name) {
        steps_.resize(next_);
        steps_.push_back(prepare(name, type));
    }
    const Step& step = steps_[next_++];
    std::memcpy(object, step.bytes.data(), step.size);
    if (step.value) {
        load_value(step.value, type, object, scene_);
    }
}

RepeatedLoader::Step RepeatedLoader::prepare(std::string_view name, const ValueType& type) const {
    Step step{.name = std::string{name}, .type = &type};
    step.size = load_plain(values_[name], type, step.bytes.data());
    step.value = step.size == 0 ? values_[name] : Value{};
    return step;
}

void ValueSaver::visit(std::string_view name, const ValueType& type, void* object) {
    if (Value value = save(type, object, home_);
        value && !std::ranges::contains(members_, name, &Member::name)) {
        members_.emplace_back(Value::string(name), std::move(value));
    }
}

Value ValueSaver::finish() {
    sort_members(members_, Shape::plain);
    return Value::object(members_);
}

Value ValueSaver::save(const ValueType& type, void* object, Scene home) {
    switch (type.kind) {
    case ValueKind::boolean:
        return Value::boolean(as<bool>(object));
    case ValueKind::integer:
        return save_integer(type, object);
    case ValueKind::float32:
        return encode_real(as<float>(object));
    case ValueKind::float64:
        return encode_real(as<double>(object));
    case ValueKind::string:
        return Value::string(as<std::string>(object));
    case ValueKind::vec2:
    case ValueKind::vec3:
    case ValueKind::vec4:
        return encode_floats(floats_of(type, object));
    case ValueKind::color:
        return encode(as<Color>(object));
    case ValueKind::enumeration:
        return save_enumerator(type, object);
    case ValueKind::entity:
        return save_entity_ref(as<EntityRef>(object), home);
    case ValueKind::asset:
        return encode(as<AssetRef>(object));
    case ValueKind::mesh:
        return encode(as<MeshRef>(object));
    case ValueKind::structure: {
        ValueSaver inner{home};
        type.serialize(object, inner);
        return inner.finish();
    }
    case ValueKind::list:
        break;
    }
    std::vector<Value> items;
    for_each_element(type, object, [&](std::size_t /*index*/, void* element) {
        items.push_back(save(type.element(), element, home));
    });
    return std::ranges::contains(items, absent_value) ? Value{} : Value::array(items);
}

void detail::AsState::visit(Archive& archive, std::string_view name, Entity& member) {
    EntityRef reference = member;
    archive.attribute(name, reference);
    member = reference;
}

void detail::AsState::visit(Archive& archive, std::string_view name, std::vector<Entity>& member) {
    std::vector<EntityRef> references(member.begin(), member.end());
    archive.attribute(name, references);
    member.assign_range(std::views::transform(references, &EntityRef::entity));
}

void detail::AsState::visit(Archive& archive, std::string_view name, Quat& member) {
    Vec4 numbers{member.x, member.y, member.z, member.w};
    archive.attribute(name, numbers);
    member = Quat{numbers.w, numbers.x, numbers.y, numbers.z};
}

}  // namespace tenon
