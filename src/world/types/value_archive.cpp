#include "world/types/value_archive.hpp"

#include "base/id.hpp"
#include "document/codec.hpp"
#include "document/schema/schema.hpp"
#include "document/schema/value_fit.hpp"
#include "document/shape.hpp"
#include "world/types/call_arguments.hpp"
#include "world/types/scene_serial.hpp"

#include <tenon/detail/value_access.hpp>

#include <algorithm>
#include <cstring>

namespace tenon {
namespace {

constexpr std::uint64_t flag_count = 64;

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

Value save_integer(const ValueType& type, const void* object) {
    const std::int64_t integer = detail::integer_in(type, object);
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
    const auto named = std::ranges::find(known, detail::integer_in(type, object), &Enumerator::value);
    return named != known.end() ? Value::string(named->name) : save_integer(type, object);
}

/// An item that is not a flag is skipped.
std::optional<std::uint64_t> decode_flags(const Value& value, const ValueType& type) {
    std::uint64_t bits = 0;
    for (const Value& item : value.items()) {
        const std::uint64_t index = decode_enumerator(item, type.element()).value_or(flag_count);
        bits |= index < flag_count ? std::uint64_t{1} << index : 0;
    }
    return value.is_array() ? std::optional{bits} : std::nullopt;
}

/// Loads a value of a plain-data type, and returns its size in bytes. Returns 0 for any other type, or if the
/// value does not match the type.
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
    case ValueKind::quat:
        return size_if(assign(object, decode_quat(value)), sizeof(Quat));
    case ValueKind::flags:
        return size_if(assign(object, decode_flags(value, type)), sizeof(std::uint64_t));
    case ValueKind::enumeration:
        return size_if(store_integer(decode_enumerator(value, type), type, object), type.bytes);
    default:
        return 0;
    }
}

bool load_integer_vector(const Value& value, const ValueType& type, void* vector) {
    const ValueType& part = type.element();
    const auto decode = [&](const Value& item) { return decode_integer(item, part.bytes, part.is_signed); };
    if (value.items().size() != type.length ||
        !std::ranges::all_of(value.items(), [&](const Value& item) { return decode(item).has_value(); })) {
        return false;
    }
    for (std::size_t index = 0; index < type.length; ++index) {
        store_integer(decode(value.items()[index]), part, detail::vector_part(type, vector, index));
    }
    return true;
}

bool load_list(const Value& value, const ValueType& type, void* list, Scene scene) {
    if (!value.is_array() || (type.length > 0 && value.items().size() != type.length)) {
        return false;
    }
    type.reset(list, value.items().size());
    detail::visit_elements(type, list, [&](std::size_t index, void* element) {
        load_value(value.items()[index], type.element(), element, scene);
    });
    return true;
}

bool load_map(const Value& value, const ValueType& type, void* map, Scene scene) {
    if (!is_struct(value)) {
        return false;
    }
    const ValueType& key_type = type.key();
    const bool by_text = key_type.kind == ValueKind::string;
    detail::rebuild_with(type, map, [&](void* fresh) {
        for (const Member& entry : value.members()) {
            const Value key = map_key_value(entry.name(), key_type.kind);
            std::int64_t number = 0;
            if ((by_text ? key.is_string() : load_plain(key, key_type, &number) > 0) &&
                !is_removal_mark(entry.value)) {
                number = by_text ? 0 : detail::integer_in(key_type, &number);
                load_value(entry.value, type.element(),
                           type.insert(fresh, {.text = key.text(), .number = number}), scene);
            }
        }
    });
    return true;
}

bool load_optional(const Value& value, const ValueType& type, void* optional, Scene scene) {
    if (value.is_null()) {
        type.reset(optional, 0);
        return true;
    }
    void* const present = type.content(optional);
    const bool loaded =
        load_value(value, type.element(), present != nullptr ? present : type.emplace(optional, 0), scene);
    if (!loaded && present == nullptr) {
        type.reset(optional, 0);
    }
    return loaded;
}

bool load_variant(const Value& value, const ValueType& type, void* variant, Scene scene) {
    const std::optional<std::size_t> index = detail::alternative_named(type, value[alternative_key].text());
    if (!index || !is_struct(value)) {
        return false;
    }
    void* const content =
        type.index(variant) == *index ? type.content(variant) : type.emplace(variant, *index);
    return load_value(value, type.alternatives[*index](), content, scene);
}

Value save_flags(const ValueType& type, std::uint64_t bits) {
    std::vector<Value> items;
    for (std::uint64_t index = 0; index < flag_count; ++index) {
        if (((bits >> index) & 1U) != 0) {
            items.push_back(save_enumerator(type.element(), &index));
        }
    }
    return Value::array(items);
}

Value save_integer_vector(const ValueType& type, void* vector) {
    std::vector<Value> items(type.length);
    for (std::size_t index = 0; index < type.length; ++index) {
        items[index] = save_integer(type.element(), detail::vector_part(type, vector, index));
    }
    return Value::array(items);
}

Value save_list(const ValueType& type, void* list, Scene home) {
    std::vector<Value> items;
    detail::visit_elements(type, list, [&](std::size_t /*index*/, void* element) {
        items.push_back(ValueSaver::save(type.element(), element, home));
    });
    return std::ranges::contains(items, absent_value) ? Value{} : Value::array(items);
}

Value save_map(const ValueType& type, void* map, Scene home) {
    std::vector<Member> entries;
    detail::visit_entries(type, map, [&](const ValueType::Key& key, void* element) {
        entries.emplace_back(Value::string(saved_map_key(type, key)),
                             ValueSaver::save(type.element(), element, home));
    });
    sort_members(entries, Shape::plain);
    return std::ranges::contains(entries, absent_value, &Member::value) ? Value{} : Value::object(entries);
}

Value save_variant(const ValueType& type, void* variant, Scene home) {
    void* const content = type.content(variant);
    if (content == nullptr) {
        return {};
    }
    const ValueType& alternative = type.alternatives[type.index(variant)]();
    return with_member(ValueSaver::save(alternative, content, home), alternative_key,
                       Value::string(alternative.name));
}

bool load_struct(const Value& value, const ValueType& type, void* object, Scene scene) {
    if (type.role != ValueType::Role::call_arguments) {
        ValueLoader inner{value, scene};
        type.serialize(object, inner);
    } else if (is_struct(value)) {
        CallArgumentsAccess::replace(as<CallArguments>(object), {.loaded = value, .home = scene});
    }
    return is_struct(value);
}

Value save_call_arguments(const CallArguments& arguments, Scene home) {
    const CallArgumentsAccess::Content* content = CallArgumentsAccess::content(arguments);
    if (content == nullptr) {
        return Value::object();
    }
    Value saved = map_references(content->loaded, [&](const Value& reference) {
        const bool is_entity = reference["$entity"] || reference["$name"];
        return is_entity ? save_entity_ref(load_entity_ref(reference, content->home), home) : reference;
    });
    for (const auto& [name, argument] : content->assigned) {
        const auto& [type, object] = argument.typed;
        saved = with_member(saved, name, object != nullptr ? ValueSaver::save(*type, object, home) : Value{});
    }
    return saved ? saved : Value::object();
}

Value save_struct(const ValueType& type, void* object, Scene home) {
    if (type.role == ValueType::Role::call_arguments) {
        return save_call_arguments(as<CallArguments>(object), home);
    }
    ValueSaver inner{home};
    type.serialize(object, inner);
    return inner.finish();
}

}  // namespace

EntityRef load_entity_ref(const Value& value, Scene home) {
    Scene scene = home;
    const std::optional<Id> id = decode_entity_ref(value);
    if (const std::optional<std::uint64_t> serial = value[scene_key].as_uint64()) {
        scene = SceneSerial::sibling(scene, static_cast<std::uint32_t>(*serial));
    }
    return id ? EntityRef{scene, *id} : EntityRef{};
}

Value save_entity_ref(Entity target, Scene home) {
    if (!target) {
        return Value::null();
    }
    Value reference = encode_entity_ref(spell_id(target.id()));
    return home && target.scene() != home
               ? with_member(reference, scene_key, Value::number(SceneSerial::of(target.scene())))
               : std::move(reference);
}

std::string saved_map_key(const ValueType& map, const ValueType::Key& key) {
    if (map.key().kind == ValueKind::string) {
        return encode_map_key(key.text);
    }
    std::int64_t number = key.number;
    const Value saved = ValueSaver::save(map.key(), &number);
    std::string text{saved.text()};
    if (!saved.is_string()) {
        text =
            map.key().is_signed ? std::to_string(number) : std::to_string(static_cast<std::uint64_t>(number));
    }
    return text;
}

bool load_value(const Value& value, const ValueType& type, void* object, Scene scene) {
    switch (type.kind) {
    case ValueKind::string:
        if (value.is_string()) {
            as<std::string>(object) = value.text();
        }
        return value.is_string();
    case ValueKind::entity:
        as<EntityRef>(object) = load_entity_ref(value, scene);
        return value.is_null() || is_reference(value);
    case ValueKind::asset:
        return assign(object, decode_asset(value));
    case ValueKind::mesh:
        return assign(object, decode_mesh(value));
    case ValueKind::shader_value:
        return assign(object, decode_shader_value(value));
    case ValueKind::structure:
        return load_struct(value, type, object, scene);
    case ValueKind::list:
        return load_list(value, type, object, scene);
    case ValueKind::integer_vector:
        return load_integer_vector(value, type, object);
    case ValueKind::map:
        return load_map(value, type, object, scene);
    case ValueKind::optional:
        return load_optional(value, type, object, scene);
    case ValueKind::variant:
        return load_variant(value, type, object, scene);
    default:
        return load_plain(value, type, object) > 0;
    }
}

void ValueLoader::visit(std::string_view name, const ValueType& type, void* object) {
    if (const Value& value = (*values_)[name]) {
        load_value(value, type, object, scene_);
    }
}

void RepeatedLoader::visit(std::string_view name, const ValueType& type, void* object) {
    // A custom serialize() may list different attributes for each instance.
    if (next_ == steps_.size() || steps_[next_].type != &type || steps_[next_].name != name) {
        steps_.resize(next_);
        steps_.push_back(prepare(name, type));
    }
    const Step& step = steps_[next_++];
    if (step.size == sizeof(float)) {  // The usual size, which then needs no call.
        std::memcpy(object, step.bytes.data(), sizeof(float));
    } else {
        std::memcpy(object, step.bytes.data(), step.size);
    }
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
    case ValueKind::shader_value:
        return encode_shader_value(as<ShaderValue>(object));
    case ValueKind::structure:
        return save_struct(type, object, home);
    case ValueKind::quat:
        return encode(as<Quat>(object));
    case ValueKind::integer_vector:
        return save_integer_vector(type, object);
    case ValueKind::flags:
        return save_flags(type, as<std::uint64_t>(object));
    case ValueKind::map:
        return save_map(type, object, home);
    case ValueKind::optional: {
        void* const content = type.content(object);
        return content != nullptr ? save(type.element(), content, home) : Value::null();
    }
    case ValueKind::variant:
        return save_variant(type, object, home);
    case ValueKind::list:
        break;
    }
    return save_list(type, object, home);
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

}  // namespace tenon
