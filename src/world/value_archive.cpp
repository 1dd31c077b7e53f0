#include "world/value_archive.hpp"

#include "base/id.hpp"
#include "document/codec.hpp"
#include "document/schema.hpp"
#include "document/shape.hpp"

#include <algorithm>
#include <cstring>

namespace tenon {
namespace {

template <class T>
T& as(void* object) {
    return *static_cast<T*>(object);
}

template <class T>
void assign(void* object, std::optional<T> value) {
    if (value) {
        as<T>(object) = *std::move(value);
    }
}

std::span<float> floats_of(const ValueType& type, void* vector) {
    const std::size_t count = 2U + std::to_underlying(type.kind) - std::to_underlying(ValueKind::vec2);
    return {static_cast<float*>(vector), count};
}

void store_integer(std::optional<std::uint64_t> bits, const ValueType& type, void* object) {
    if (bits) {
        std::memcpy(object, &*bits, type.bytes);
    }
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

}  // namespace

void ValueLoader::visit(std::string_view name, const ValueType& type, void* object) {
    if (const Value& value = (*values_)[name]) {
        load(value, type, object);
    }
}

void ValueLoader::load(const Value& value, const ValueType& type, void* object) const {
    switch (type.kind) {
    case ValueKind::boolean:
        assign(object, value.as_bool());
        break;
    case ValueKind::integer:
        store_integer(decode_integer(value, type.bytes, type.is_signed), type, object);
        break;
    case ValueKind::float32:
        assign(object, decode_real<float>(value));
        break;
    case ValueKind::float64:
        assign(object, decode_real<double>(value));
        break;
    case ValueKind::string:
        if (value.is_string()) {
            as<std::string>(object) = value.text();
        }
        break;
    case ValueKind::vec2:
    case ValueKind::vec3:
    case ValueKind::vec4:
        decode_floats(value, floats_of(type, object));
        break;
    case ValueKind::color:
        assign(object, decode_color(value));
        break;
    case ValueKind::enumeration:
        store_integer(decode_enumerator(value, type), type, object);
        break;
    case ValueKind::entity: {
        const std::optional<Id> id = decode_entity_ref(value);
        as<EntityRef>(object) = id ? EntityRef{scene_, *id} : EntityRef{};
        break;
    }
    case ValueKind::asset:
        assign(object, decode_asset(value));
        break;
    case ValueKind::mesh:
        assign(object, decode_mesh(value));
        break;
    case ValueKind::structure: {
        ValueLoader inner{value, scene_};
        type.serialize(object, inner);
        break;
    }
    case ValueKind::list:
        load_list(value, type, object);
        break;
    }
}

void ValueLoader::load_list(const Value& value, const ValueType& type, void* list) const {
    if (value.is_array()) {
        type.reset(list, value.items().size());
        for_each_element(type, list, [&](std::size_t index, void* element) {
            load(value.items()[index], type.element(), element);
        });
    }
}

void ValueSaver::visit(std::string_view name, const ValueType& type, void* object) {
    if (Value value = save(type, object); value && !std::ranges::contains(members_, name, &Member::name)) {
        members_.emplace_back(Value::string(name), std::move(value));
    }
}

Value ValueSaver::finish() {
    sort_members(members_, Shape::plain);
    return Value::object(members_);
}

Value ValueSaver::save(const ValueType& type, void* object) {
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
    case ValueKind::entity: {
        const Entity target = as<EntityRef>(object);
        return target ? encode_entity_ref(spell_id(target.id())) : Value::null();
    }
    case ValueKind::asset:
        return encode(as<AssetRef>(object));
    case ValueKind::mesh:
        return encode(as<MeshRef>(object));
    case ValueKind::structure: {
        ValueSaver inner;
        type.serialize(object, inner);
        return inner.finish();
    }
    case ValueKind::list:
        break;
    }
    std::vector<Value> items;
    for_each_element(type, object, [&](std::size_t /*index*/, void* element) {
        items.push_back(save(type.element(), element));
    });
    return std::ranges::contains(items, absent_value) ? Value{} : Value::array(items);
}

}  // namespace tenon
