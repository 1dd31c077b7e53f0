#include "world/history/value_hash.hpp"

#include "base/hash.hpp"
#include "document/json/json.hpp"
#include "world/saving/attribute_tape.hpp"
#include "world/types/scene_serial.hpp"
#include "world/types/value_archive.hpp"

#include <tenon/detail/value_access.hpp>

#include <cstring>

namespace tenon {

void ValueHasher::add(std::uint64_t number) {
    hash_ = hash_pair(hash_, number);
    bytes_ += 2 * sizeof(Value);
}

void ValueHasher::add(std::string_view text) {
    add(text.empty() ? 0 : hash_bytes(text));
    bytes_ += text.size();
}

void ValueHasher::add(const Value& value) {
    add(value ? to_json_line(value) : std::string{});
}

void ValueHasher::add(const AssetRef& asset) {
    asset.id ? add(asset.id->value) : add(asset.path);
}

void ValueHasher::add_bytes(const void* object, std::size_t size) {
    std::array<std::uint64_t, 2> words{};
    std::memcpy(words.data(), object, size);
    add(size > sizeof(words[0]) ? hash_pair(words[0], words[1]) : words[0]);
}

void ValueHasher::visit(std::string_view name, const ValueType& type, void* object) {
    add(name);
    add(type, object);
}

void ValueHasher::add(const ValueType& type, void* object) {
    if (const std::size_t size = plain_size(type); size > 0) {
        add_bytes(object, size);
        return;
    }
    switch (type.kind) {
    case ValueKind::string:
        add(*static_cast<const std::string*>(object));
        break;
    case ValueKind::entity: {
        const Entity target = static_cast<const EntityRef*>(object)->entity();
        add(target ? hash_pair(SceneSerial::of(target.scene()), target.id().value) : 0);
        break;
    }
    case ValueKind::asset:
        add(*static_cast<const AssetRef*>(object));
        break;
    case ValueKind::mesh:
        add(static_cast<const MeshRef*>(object)->model);
        add(std::uint64_t{std::to_underlying(static_cast<const MeshRef*>(object)->primitive)});
        break;
    case ValueKind::integer_vector:
        for (std::size_t index = 0; index < type.length; ++index) {
            add(type.element(), detail::vector_part(type, object, index));
        }
        break;
    default:
        add_container(type, object);
    }
}

void ValueHasher::add_container(const ValueType& type, void* object) {
    if (type.role == ValueType::Role::call_arguments || type.kind == ValueKind::shader_value) {
        add(ValueSaver::save(type, object));
    } else if (type.kind == ValueKind::structure) {
        type.serialize(object, *this);
    } else if (type.kind == ValueKind::list) {
        detail::visit_elements(type, object,
                               [&](std::size_t /*index*/, void* element) { add(type.element(), element); });
    } else if (type.kind == ValueKind::map) {
        std::uint64_t sum = 0;  // A sum, because the order of a hash map's entries means nothing.
        detail::visit_entries(type, object, [&](const ValueType::Key& key, void* element) {
            ValueHasher entry;
            entry.add(key.text);
            entry.add(static_cast<std::uint64_t>(key.number));
            entry.add(type.element(), element);
            sum += entry.hash_;
            bytes_ += entry.bytes_;
        });
        add(sum);
    } else if (void* const content = type.content(object)) {
        const bool is_variant = type.kind == ValueKind::variant;
        add(std::uint64_t{is_variant ? type.index(object) : 0});
        add(is_variant ? type.alternatives[type.index(object)]() : type.element(), content);
    }
    add(std::uint64_t{1});  // Marks the end, so that nested lists with the same items differ.
}

}  // namespace tenon
