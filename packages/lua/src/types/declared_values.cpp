#include "types/declared_values.hpp"

#include <format>
#include <map>
#include <mutex>
#include <ranges>

namespace tenon::lua {
namespace {

/// Returns a permanent copy of `type`, because the engine assumes that every ValueType has static storage
/// duration. Calls with the same key share one copy, so reloading a script does not add more.
const ValueType* permanent_type(const std::string& key, const ValueType& type,
                                std::vector<Enumerator> enumerators = {}) {
    struct Stored {
        ValueType type;
        std::string name;
        std::vector<Enumerator> enumerators;
    };
    static std::mutex mutex;
    static std::map<std::string, Stored> types;
    const std::scoped_lock lock{mutex};
    const auto [entry, is_new] = types.try_emplace(key);
    Stored& stored = entry->second;
    if (is_new) {
        stored = {.type = type, .name = std::string{type.name}, .enumerators = std::move(enumerators)};
        stored.type.name = stored.name;
        stored.type.enumerators = &stored.enumerators;
    }
    return &stored.type;
}

struct DeclaredStruct {
    std::shared_ptr<const TypeHints> hints;
    std::vector<AttributeValue> members;
};

template <class Elements>
struct DeclaredContainer {
    std::shared_ptr<const AttributeValue> prototype;
    Elements elements{};

    static DeclaredContainer& at(void* address) { return *static_cast<DeclaredContainer*>(address); }

    static void rebuild(void* container, void* context, ValueType::Filler fill) {
        DeclaredContainer fresh{.prototype = at(container).prototype};
        fill(context, &fresh);
        at(container) = std::move(fresh);
    }

    static AttributeValue holding(AttributeValue element, ValueType type) {
        type.element = element.type;
        const std::string key =
            std::format("{} of {}", std::to_underlying(type.kind), static_cast<const void*>(element.type));
        return hold(
            DeclaredContainer{.prototype = std::make_shared<const AttributeValue>(std::move(element))},
            permanent_type(key, type));
    }
};

using DeclaredList = DeclaredContainer<std::vector<AttributeValue>>;
using DeclaredMap = DeclaredContainer<std::map<std::string, AttributeValue>>;
using DeclaredOptional = DeclaredContainer<std::optional<AttributeValue>>;

}  // namespace

AttributeValue hold_enum(const std::string& name, std::vector<Enumerator> enumerators) {
    std::string key = "enum " + name;
    for (const Enumerator& each : enumerators) {
        key += std::format(" {} {:?}", each.name, each.title);
        for (const std::string& former : each.former_names) {
            key += std::format("{:?}", former);
        }
    }
    const ValueType type{
        .kind = ValueKind::enumeration, .bytes = sizeof(int), .is_signed = true, .name = name};
    return hold(0, permanent_type(key, type, std::move(enumerators)));
}

AttributeValue hold_struct(const std::string& name, const std::string& place, TypeHints hints,
                           std::vector<AttributeValue> members) {
    const ValueType type{
        .kind = ValueKind::structure,
        .name = name,
        .serialize =
            [](void* object, Archive& archive) {
                auto& value = *static_cast<DeclaredStruct*>(object);
                for (auto&& [member, attribute] : std::views::zip(value.members, value.hints->attributes)) {
                    archive.visit(attribute.name, *member.type, member.get());
                }
            },
        .describe =
            [](const void* object, TypeHints& described) {
                described = *static_cast<const DeclaredStruct*>(object)->hints;
            },
    };
    return hold(DeclaredStruct{.hints = std::make_shared<const TypeHints>(std::move(hints)),
                               .members = std::move(members)},
                permanent_type(std::format("struct {} {}", name, place), type));
}

AttributeValue hold_list_of(AttributeValue element) {
    constexpr ValueType type{
        .kind = ValueKind::list,
        .reset =
            [](void* list, std::size_t size) {
                DeclaredList::at(list).elements.assign(size, *DeclaredList::at(list).prototype);
            },
        .for_each =
            [](void* list, void* context, ValueType::ElementVisitor visitor) {
                for (std::size_t index = 0; AttributeValue& each : DeclaredList::at(list).elements) {
                    visitor(context, index++, each.get());
                }
            },
        .rebuild = &DeclaredList::rebuild,
    };
    return DeclaredList::holding(std::move(element), type);
}

AttributeValue hold_map_of(AttributeValue element) {
    constexpr ValueType type{
        .kind = ValueKind::map,
        .rebuild = &DeclaredMap::rebuild,
        .key = &value_type<std::string>,
        .insert =
            [](void* address, const ValueType::Key& key) {
                DeclaredMap& map = DeclaredMap::at(address);
                return map.elements.try_emplace(std::string{key.text}, *map.prototype).first->second.get();
            },
        .for_each_entry =
            [](void* map, void* context, ValueType::EntryVisitor visitor) {
                for (auto& [key, each] : DeclaredMap::at(map).elements) {
                    visitor(context, {.text = key}, each.get());
                }
            },
    };
    return DeclaredMap::holding(std::move(element), type);
}

AttributeValue hold_optional_of(AttributeValue element) {
    constexpr ValueType type{
        .kind = ValueKind::optional,
        .reset = [](void* holder, std::size_t /*size*/) { DeclaredOptional::at(holder).elements.reset(); },
        .content = [](void* holder) -> void* {
            std::optional<AttributeValue>& content = DeclaredOptional::at(holder).elements;
            return content ? content->get() : nullptr;
        },
        .emplace =
            [](void* holder, std::size_t /*alternative*/) {
                DeclaredOptional& optional = DeclaredOptional::at(holder);
                return optional.elements.emplace(*optional.prototype).get();
            },
    };
    return DeclaredOptional::holding(std::move(element), type);
}

}  // namespace tenon::lua
