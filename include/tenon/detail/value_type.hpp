// The run-time description of each C++ type that can be an attribute. The engine reads and writes plugin
// objects only through these descriptions.
#pragma once

#include <tenon/asset.hpp>
#include <tenon/description.hpp>
#include <tenon/entity.hpp>
#include <tenon/math.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

namespace tenon {

class Archive;
struct ShaderValue;

enum class ValueKind : std::uint8_t {
    boolean,
    integer,
    float32,
    float64,
    string,
    vec2,
    vec3,
    vec4,
    color,
    enumeration,
    entity,  ///< An EntityRef, or a ComponentRef if the type has a `name`.
    asset,
    mesh,
    structure,
    list,  ///< A std::vector, or a std::array if the type has a `length`.
    quat,
    integer_vector,
    flags,
    map,
    optional,
    variant,
    shader_value,
};

namespace detail {

/// Finds a `T` that is never destroyed. A C++ type gives a function, so that types can refer to each other. A
/// type that a script declares at run time gives the object itself.
template <class T>
class Lookup {
public:
    constexpr Lookup() = default;
    constexpr Lookup(const T& (*find)()) : find_(find) {}
    constexpr Lookup(const T* known) : known_(known) {}

    const T& operator()() const { return known_ != nullptr ? *known_ : find_(); }

private:
    const T& (*find_)() = nullptr;
    const T* known_ = nullptr;
};

}  // namespace detail

struct ValueType {
    using Getter = const ValueType& (*)();

    /// Receives each element of a list in turn. It is a callback because the elements of `std::vector<bool>`
    /// have no addresses.
    using ElementVisitor = void (*)(void* context, std::size_t index, void* element);

    /// The key of a map: `text` for a string, and `number` for an integer or an enum.
    struct Key {
        std::string_view text;
        std::int64_t number = 0;
    };

    using EntryVisitor = void (*)(void* context, const Key& key, void* element);
    using Filler = void (*)(void* context, void* container);

    /// Marks the engine's own types that have a special Inspector control and Lua form.
    enum class Role : std::uint8_t { plain, curve, gradient, call_list, call, call_arguments };

    ValueKind kind = ValueKind::boolean;
    std::uint8_t bytes = 0;  ///< The size of an integer or an enum.
    bool is_signed = false;

    /// The category of an asset reference, or of the references in a container.
    AssetCategory category = AssetCategory::any;
    Role role = Role::plain;
    std::string_view name;   ///< The name of an enum or a struct, or of the component that is referred to.
    TypeKey target{};        ///< The key of the type that is referred to, which the project may have renamed.
    std::size_t length = 0;  ///< The length of a std::array or an integer vector.

    detail::Lookup<std::vector<Enumerator>> enumerators{};

    void (*serialize)(void* structure, Archive& archive) = nullptr;
    void (*describe)(const void* structure, TypeHints& hints) = nullptr;

    /// The element type of a list, a map, an optional or an integer vector, or the enum of a flag set.
    detail::Lookup<ValueType> element{};

    /// Resets a list to `size` default elements, or empties an optional.
    void (*reset)(void* list, std::size_t size) = nullptr;
    void (*for_each)(void* list, void* context, ElementVisitor visitor) = nullptr;

    /// Calls `fill` to set up a new list, map or variant, which then replaces the old one. If `fill` throws,
    /// the old one is unchanged.
    void (*rebuild)(void* container, void* context, Filler fill) = nullptr;

    Getter key = nullptr;
    void* (*insert)(void* map, const Key& key) = nullptr;  ///< Returns the new or existing element.
    void (*for_each_entry)(void* map, void* context, EntryVisitor visitor) = nullptr;

    std::span<const Getter> alternatives;
    std::size_t (*index)(const void* variant) = nullptr;

    /// Returns the value in an optional or a variant, or null if it holds nothing.
    void* (*content)(void* holder) = nullptr;

    /// Puts a default value in an optional, or a default value of that alternative in a variant. Returns the
    /// new value.
    void* (*emplace)(void* holder, std::size_t alternative) = nullptr;
};

template <class T>
const ValueType& value_type();

namespace detail {

/// The friend class through which the engine reaches the private members that TENON_ATTRIBUTES lists.
struct Access {
    template <class T>
    static constexpr bool lists = requires(T& object, Archive& archive) { object.tenon_attributes(archive); };

    template <class T>
    static constexpr bool serializes = requires(T& object, Archive& archive) { object.serialize(archive); };

    template <class T>
    static void visit_listed(T& object, Archive& archive) {
        if constexpr (lists<T>) {
            object.tenon_attributes(archive);
        }
    }

    template <class T>
    static void serialize(T& object, Archive& archive) {
        visit_listed(object, archive);
        if constexpr (serializes<T>) {
            object.serialize(archive);
        }
    }

    template <class T>
    static void describe(const T& prototype, TypeHints& hints) {
        if constexpr (requires { run_description(&T::describe, prototype, hints); }) {
            run_description(&T::describe, prototype, hints);
        } else if constexpr (requires(T& object, Description<T>& type) { object.describe(type); }) {
            static_assert(false, "Make describe() static.");
        } else if constexpr (requires { takes_description(&T::describe); }) {
            static_assert(false, "describe() must take the Description of its own class.");
        }
    }

    template <class Described>
    static void takes_description(void (* /*function*/)(Description<Described>&)) {}

    /// A type without its own describe() inherits the description of its base class, except for the names.
    template <class Described, class T>
        requires std::is_base_of_v<Described, T>
    static void run_description(void (*function)(Description<Described>&), const T& prototype,
                                TypeHints& hints) {
        Description<Described> description{prototype, hints};
        function(description);
        if constexpr (!std::is_same_v<Described, T>) {
            hints.former_names.clear();
            hints.display_name.clear();
            hints.presets.clear();
            hints.system.name.clear();
        }
    }
};

/// The friend class for TENON_STATE. It is separate from Access, because a class with both macros would
/// otherwise get a warning about a duplicate friend.
struct StateAccess {
    template <class T>
    static void visit(T& object, Archive& archive) {
        if constexpr (requires { object.tenon_state(archive); }) {
            object.tenon_state(archive);
        }
    }
};

template <class E, int First, int... Offsets>
const char* enum_listing(std::integer_sequence<int, Offsets...> /*unused*/) {
    // Unlike static_cast, a bit cast may leave the range of an enum that has no fixed underlying type.
    return signature_listing<__builtin_bit_cast(
        E, static_cast<std::underlying_type_t<E>>(First + Offsets))...>();
}

template <class E>
const std::vector<Enumerator>& enumerators_of() {
    static const std::vector<Enumerator> found = [] {
        constexpr int first = std::is_signed_v<std::underlying_type_t<E>> ? -128 : 0;
        constexpr int count = sizeof(E) == 1 ? 256 : 256 - first;
        std::vector<Enumerator> list;
        add_enumerators(list, enum_listing<E, first>(std::make_integer_sequence<int, count>{}), first);
        if constexpr (requires(EnumDescription<E>& description) { describe(description); }) {
            EnumDescription<E> description{list};
            describe(description);
        }
        return list;
    }();
    return found;
}

/// Sets a quaternion to the identity, because a value-initialised one is all zeros, which is not a rotation.
template <class T>
T* initialised(T& fresh) {
    if constexpr (std::is_same_v<T, Quat>) {
        fresh = Quat{1, 0, 0, 0};
    }
    return std::addressof(fresh);
}

template <class List>
void reset_list(void* list, [[maybe_unused]] std::size_t size) {
    auto& elements = *static_cast<List*>(list);
    if constexpr (requires { elements.resize(size); }) {
        elements = List(size);
    } else {
        elements = List();
    }
    if constexpr (std::is_same_v<typename List::value_type, Quat>) {
        for (Quat& element : elements) {
            initialised(element);
        }
    }
}

template <class List>
void for_each_element(void* list, void* context, ValueType::ElementVisitor visitor) {
    auto& elements = *static_cast<List*>(list);
    for (std::size_t index = 0; index < elements.size(); ++index) {
        if constexpr (std::is_same_v<typename List::value_type, bool>) {
            bool element = elements[index];
            visitor(context, index, &element);
            elements[index] = element;
        } else {
            visitor(context, index, &elements[index]);
        }
    }
}

template <class Container>
void rebuild(void* container, void* context, ValueType::Filler fill) {
    auto fresh = Container();
    fill(context, &fresh);
    *static_cast<Container*>(container) = std::move(fresh);
}

template <class Map>
void* insert_entry(void* map, const ValueType::Key& key) {
    using Key = Map::key_type;
    const auto insert = [map](Key typed) {
        const auto [entry, is_new] = static_cast<Map*>(map)->try_emplace(std::move(typed));
        return is_new ? initialised(entry->second) : &entry->second;
    };
    if constexpr (std::is_same_v<Key, std::string>) {
        return insert(std::string{key.text});
    } else {
        return insert(static_cast<Key>(key.number));
    }
}

template <class Map>
void for_each_entry(void* map, void* context, ValueType::EntryVisitor visitor) {
    for (auto&& [key, element] : *static_cast<Map*>(map)) {
        if constexpr (std::is_same_v<typename Map::key_type, std::string>) {
            visitor(context, {.text = key}, &element);
        } else {
            visitor(context, {.text = {}, .number = static_cast<std::int64_t>(key)}, &element);
        }
    }
}

template <class T>
concept AttributeStruct = Access::lists<T> || Access::serializes<T>;

/// std::map and std::unordered_map, recognised without including their headers.
template <class T>
concept AttributeMap = !AttributeStruct<T> && requires(T& map, const T::key_type& key) {
    typename T::mapped_type;
    map.try_emplace(key);
};

// curve.hpp, flags.hpp and call_list.hpp specialise these, so that their class names are visible only to code
// that includes them.
template <class T>
inline constexpr ValueType::Role role_of = ValueType::Role::plain;

template <class T>
inline constexpr bool is_flag_set = false;

/// An alternative of a variant may also be an empty struct that lists no attributes.
template <class T>
const ValueType& alternative_type() {
    if constexpr (AttributeStruct<T>) {
        return value_type<T>();
    } else {
        static constexpr ValueType empty{
            .kind = ValueKind::structure,
            .name = std::is_same_v<T, std::monostate> ? std::string_view{"None"} : type_name<T>,
            .serialize = [](void* /*value*/, Archive& /*archive*/) {},
            .describe = [](const void* value,
                           TypeHints& hints) { Access::describe(*static_cast<const T*>(value), hints); },
        };
        return empty;
    }
}

template <class... Alternatives>
inline constexpr std::array<ValueType::Getter, sizeof...(Alternatives)> alternative_types{
    &alternative_type<Alternatives>...};

template <class... Alternatives>
void* variant_content(void* holder) {
    auto& variant = *static_cast<std::variant<Alternatives...>*>(holder);
    return variant.valueless_by_exception() ? nullptr
                                            : std::visit([](auto& held) -> void* { return &held; }, variant);
}

template <class... Alternatives>
void* emplace_alternative(void* holder, std::size_t alternative) {
    auto& variant = *static_cast<std::variant<Alternatives...>*>(holder);
    std::size_t index = 0;
    ((index++ == alternative ? static_cast<void>(variant.template emplace<Alternatives>()) : void()), ...);
    return variant_content<Alternatives...>(holder);
}

// One overload for each family of types. The pointer only carries the type.
// clang-format off
constexpr ValueType type_for(bool* /*unused*/) { return {.kind = ValueKind::boolean}; }
constexpr ValueType type_for(float* /*unused*/) { return {.kind = ValueKind::float32}; }
constexpr ValueType type_for(double* /*unused*/) { return {.kind = ValueKind::float64}; }
constexpr ValueType type_for(std::string* /*unused*/) { return {.kind = ValueKind::string}; }
constexpr ValueType type_for(Vec2* /*unused*/) { return {.kind = ValueKind::vec2}; }
constexpr ValueType type_for(Vec3* /*unused*/) { return {.kind = ValueKind::vec3}; }
constexpr ValueType type_for(Vec4* /*unused*/) { return {.kind = ValueKind::vec4}; }
constexpr ValueType type_for(Quat* /*unused*/) { return {.kind = ValueKind::quat}; }
constexpr ValueType type_for(Color* /*unused*/) { return {.kind = ValueKind::color}; }
constexpr ValueType type_for(EntityRef* /*unused*/) { return {.kind = ValueKind::entity}; }
constexpr ValueType type_for(AssetRef* /*unused*/) { return {.kind = ValueKind::asset}; }
constexpr ValueType type_for(ShaderValue* /*unused*/) { return {.kind = ValueKind::shader_value, .category = AssetCategory::texture}; }
constexpr ValueType type_for(MeshRef* /*unused*/) { return {.kind = ValueKind::mesh, .category = AssetCategory::model}; }
// clang-format on

template <class T>
constexpr ValueType type_for(ComponentRef<T>* /*unused*/) {
    return {.kind = ValueKind::entity, .name = type_name<T>, .target = type_key<T>};
}

template <const AssetCategory& Category>
constexpr ValueType type_for(TypedAssetRef<Category>* /*unused*/) {
    return {.kind = ValueKind::asset, .category = Category};
}

template <class T>
constexpr ValueType type_for(DataRef<T>* /*unused*/) {
    return {.kind = ValueKind::asset,
            .category = {AssetCategory::Origin::data_type, type_name<T>},
            .target = type_key<T>};
}

template <class T>
constexpr ValueType type_for(FileRef<T>* /*unused*/) {
    return {.kind = ValueKind::asset,
            .category = {AssetCategory::Origin::file_type, type_name<T>},
            .target = type_key<T>};
}

template <glm::length_t Length, std::integral Integer>
    requires(Length >= 2 && !std::is_same_v<Integer, bool>)
constexpr ValueType type_for(glm::vec<Length, Integer>* /*unused*/) {
    return {.kind = ValueKind::integer_vector, .length = Length, .element = &value_type<Integer>};
}

template <class List>
constexpr ValueType list_type(std::size_t length) {
    return {
        .kind = ValueKind::list,
        .length = length,
        .element = &value_type<typename List::value_type>,
        .reset = &reset_list<List>,
        .for_each = &for_each_element<List>,
        .rebuild = &rebuild<List>,
    };
}

template <class Element>
constexpr ValueType type_for(std::vector<Element>* /*unused*/) {
    return list_type<std::vector<Element>>(0);
}

template <class Element, std::size_t Length>
    requires(Length > 0)
constexpr ValueType type_for(std::array<Element, Length>* /*unused*/) {
    return list_type<std::array<Element, Length>>(Length);
}

template <class Element>
constexpr ValueType type_for(std::optional<Element>* /*unused*/) {
    using Optional = std::optional<Element>;
    return {
        .kind = ValueKind::optional,
        .element = &value_type<Element>,
        .reset = [](void* holder, std::size_t /*size*/) { static_cast<Optional*>(holder)->reset(); },
        .content = [](void* holder) -> void* {
            auto& optional = *static_cast<Optional*>(holder);
            return optional.has_value() ? &*optional : nullptr;
        },
        .emplace = [](void* holder, std::size_t /*alternative*/) -> void* {
            return initialised(static_cast<Optional*>(holder)->emplace());
        },
    };
}

template <class... Alternatives>
constexpr ValueType type_for(std::variant<Alternatives...>* /*unused*/) {
    using Variant = std::variant<Alternatives...>;
    return {
        .kind = ValueKind::variant,
        .rebuild = &rebuild<Variant>,
        .alternatives = alternative_types<Alternatives...>,
        .index = [](const void* variant) { return static_cast<const Variant*>(variant)->index(); },
        .content = &variant_content<Alternatives...>,
        .emplace = &emplace_alternative<Alternatives...>,
    };
}

template <AttributeMap Map>
constexpr ValueType type_for(Map* /*unused*/) {
    return {
        .kind = ValueKind::map,
        .element = &value_type<typename Map::mapped_type>,
        .rebuild = &rebuild<Map>,
        .key = &value_type<typename Map::key_type>,
        .insert = &insert_entry<Map>,
        .for_each_entry = &for_each_entry<Map>,
    };
}

template <class T>
    requires is_flag_set<T>
constexpr ValueType type_for(T* /*unused*/) {
    return {.kind = ValueKind::flags, .element = &value_type<typename T::value_type>};
}

/// A call list is saved as the vector that is its only member.
template <class T>
    requires(role_of<T> == ValueType::Role::call_list)
constexpr ValueType type_for(T* /*unused*/) {
    ValueType list = list_type<decltype(T::calls)>(0);
    list.role = role_of<T>;
    return list;
}

template <std::integral T>
constexpr ValueType type_for(T* /*unused*/) {
    return {.kind = ValueKind::integer, .bytes = sizeof(T), .is_signed = std::is_signed_v<T>};
}

template <class T>
    requires std::is_enum_v<T>
constexpr ValueType type_for(T* /*unused*/) {
    return {
        .kind = ValueKind::enumeration,
        .bytes = sizeof(T),
        .is_signed = std::is_signed_v<std::underlying_type_t<T>>,
        .name = type_name<T>,
        .enumerators = &enumerators_of<T>,
    };
}

template <AttributeStruct T>
constexpr ValueType type_for(T* /*unused*/) {
    return {
        .kind = ValueKind::structure,
        .role = role_of<T>,
        .name = type_name<T>,
        .serialize = [](void* value,
                        Archive& archive) { Access::serialize(*static_cast<T*>(value), archive); },
        .describe = [](const void* value,
                       TypeHints& hints) { Access::describe(*static_cast<const T*>(value), hints); },
    };
}

/// The fallback for every type that has no overload above. It is never called.
template <class T>
void type_for(T* /*unused*/);

template <class T>
inline constexpr bool is_optional = false;

template <class T>
inline constexpr bool is_optional<std::optional<T>> = true;

template <class T>
inline constexpr bool is_list = false;

template <class T>
inline constexpr bool is_list<std::vector<T>> = true;

template <class T, std::size_t Length>
inline constexpr bool is_list<std::array<T, Length>> = true;

template <class T>
inline constexpr bool has_valid_alternatives = true;

template <class... Alternatives>
inline constexpr bool has_valid_alternatives<std::variant<Alternatives...>> =
    ((AttributeStruct<Alternatives> || std::is_empty_v<Alternatives>) && ...);

/// Returns the text of the compile error that says why `T` cannot be an attribute. It is empty if `T` can.
template <class T>
constexpr std::string_view refusal_of() {
    if constexpr (std::is_const_v<T>) {
        return "An attribute cannot be const: the engine writes it when loading.";
    } else if constexpr (std::is_void_v<decltype(detail::type_for(static_cast<T*>(nullptr)))>) {
        return "This type cannot be an attribute. If it is your own struct, list its members with "
               "TENON_ATTRIBUTES. For an entity, use tenon::EntityRef.";
    } else if constexpr (AttributeMap<T>) {
        using Key = T::key_type;
        constexpr bool has_valid_key = std::is_same_v<Key, std::string> || std::is_enum_v<Key> ||
                                       (std::is_integral_v<Key> && !std::is_same_v<Key, bool>);
        return has_valid_key ? refusal_of<typename T::mapped_type>()
                             : "The key of a map attribute must be a std::string, an integer or an enum.";
    } else if constexpr (is_optional<T>) {
        return is_optional<typename T::value_type> ? "An optional attribute cannot hold another optional."
                                                   : refusal_of<typename T::value_type>();
    } else if constexpr (is_list<T>) {
        return refusal_of<typename T::value_type>();
    } else {
        return has_valid_alternatives<T>
                   ? ""
                   : "Each alternative of a variant attribute must be std::monostate, or "
                     "a struct with TENON_ATTRIBUTES.";
    }
}

// Computed static_assert messages are a C++26 feature. GCC and Clang accept them in C++23 as an extension.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wc++26-extensions"

/// Stops the build with the text that `Message{}()` returns.
template <class Message>
constexpr void fail_to_compile() {
    static_assert(false, Message{}());
}

#pragma GCC diagnostic pop

}  // namespace detail

template <class T>
const ValueType& value_type() {
    static constexpr ValueType type = [] {
        if constexpr (detail::refusal_of<T>().empty()) {
            return detail::type_for(static_cast<T*>(nullptr));
        } else {
            detail::fail_to_compile<decltype([] { return detail::refusal_of<T>(); })>();
            return ValueType{};
        }
    }();
    return type;
}

}  // namespace tenon
