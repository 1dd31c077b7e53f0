// The run-time description of each C++ type that can be an attribute. The engine reads and writes plugin
// objects through these alone.
#pragma once

#include <tenon/asset.hpp>
#include <tenon/description.hpp>
#include <tenon/entity.hpp>
#include <tenon/math.hpp>

#include <cstdint>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace tenon {

class Archive;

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
    entity,  ///< An EntityRef; a ComponentRef if the type has a name.
    asset,
    mesh,
    structure,
    list,
};

struct ValueType {
    /// Gets each element of a list in turn. A callback, because std::vector<bool> has no addresses to give.
    using ElementVisitor = void (*)(void* context, std::size_t index, void* element);

    ValueKind kind = ValueKind::boolean;
    std::uint8_t bytes = 0;  ///< Of an integer or an enum.
    bool is_signed = false;
    AssetCategory category = AssetCategory::any;
    std::string_view name;  ///< Of an enum, a struct, or the component referred to.

    const std::vector<Enumerator>& (*enumerators)() = nullptr;

    void (*serialize)(void* structure, Archive& archive) = nullptr;
    void (*describe)(const void* structure, TypeHints& hints) = nullptr;

    const ValueType& (*element)() = nullptr;
    void (*reset)(void* list, std::size_t size) = nullptr;  ///< To that many default elements.
    void (*for_each)(void* list, void* context, ElementVisitor visitor) = nullptr;
};

template <class T>
const ValueType& value_type();

namespace detail {

/// The one friend that TENON_ATTRIBUTES lets at private members.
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

    /// A type with no description of its own has that of its base class, apart from the names.
    template <class Described, class T>
        requires std::is_base_of_v<Described, T>
    static void run_description(void (*function)(Description<Described>&), const T& prototype,
                                TypeHints& hints) {
        Description<Described> description{prototype, hints};
        function(description);
        if constexpr (!std::is_same_v<Described, T>) {
            hints.former_names.clear();
            hints.display_name.clear();
        }
    }
};

/// The friend of TENON_STATE. Were it the same one, a class with both lines would draw a warning.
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

template <class Element>
void for_each_element(void* list, void* context, ValueType::ElementVisitor visitor) {
    auto& elements = *static_cast<std::vector<Element>*>(list);
    for (std::size_t index = 0; index < elements.size(); ++index) {
        if constexpr (std::is_same_v<Element, bool>) {
            bool element = elements[index];
            visitor(context, index, &element);
            elements[index] = element;
        } else {
            visitor(context, index, &elements[index]);
        }
    }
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
constexpr ValueType type_for(Color* /*unused*/) { return {.kind = ValueKind::color}; }
constexpr ValueType type_for(EntityRef* /*unused*/) { return {.kind = ValueKind::entity}; }
constexpr ValueType type_for(AssetRef* /*unused*/) { return {.kind = ValueKind::asset}; }
constexpr ValueType type_for(MeshRef* /*unused*/) { return {.kind = ValueKind::mesh, .category = AssetCategory::model}; }
// clang-format on

template <class T>
constexpr ValueType type_for(ComponentRef<T>* /*unused*/) {
    return {.kind = ValueKind::entity, .name = type_name<T>};
}

template <AssetCategory Category>
constexpr ValueType type_for(TypedAssetRef<Category>* /*unused*/) {
    return {.kind = ValueKind::asset, .category = Category};
}

template <class Element>
constexpr ValueType type_for(std::vector<Element>* /*unused*/) {
    return {
        .kind = ValueKind::list,
        .element = &value_type<Element>,
        .reset =
            [](void* list, std::size_t size) {
                *static_cast<std::vector<Element>*>(list) = std::vector<Element>(size);
            },
        .for_each = &for_each_element<Element>,
    };
}

template <class T>
constexpr ValueType type_for(T* /*unused*/) {
    if constexpr (std::is_const_v<T>) {
        static_assert(false, "An attribute cannot be const: the engine writes it when loading.");
    } else if constexpr (std::is_integral_v<T>) {
        return {.kind = ValueKind::integer, .bytes = sizeof(T), .is_signed = std::is_signed_v<T>};
    } else if constexpr (std::is_enum_v<T>) {
        return {
            .kind = ValueKind::enumeration,
            .bytes = sizeof(T),
            .is_signed = std::is_signed_v<std::underlying_type_t<T>>,
            .name = type_name<T>,
            .enumerators = &enumerators_of<T>,
        };
    } else if constexpr (Access::lists<T> || Access::serializes<T>) {
        return {
            .kind = ValueKind::structure,
            .name = type_name<T>,
            .serialize = [](void* value,
                            Archive& archive) { Access::serialize(*static_cast<T*>(value), archive); },
            .describe = [](const void* value,
                           TypeHints& hints) { Access::describe(*static_cast<const T*>(value), hints); },
        };
    } else {
        static_assert(false, "This type cannot be an attribute. If it is your own struct, list its members "
                             "with TENON_ATTRIBUTES. For an entity, use tenon::EntityRef.");
    }
    return {};
}

}  // namespace detail

template <class T>
const ValueType& value_type() {
    static constexpr ValueType type = detail::type_for(static_cast<T*>(nullptr));
    return type;
}

}  // namespace tenon
