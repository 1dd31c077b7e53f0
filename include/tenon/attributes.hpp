// Attributes: the fields of a type that are saved, shown in the Inspector and kept across a hot reload.
//
// List them with TENON_ATTRIBUTES, or write one function that handles both saving and loading:
//
//     void serialize(tenon::Archive& archive) {
//         float degrees = glm::degrees(radians_);
//         archive.attribute("angle", degrees);
//         radians_ = glm::radians(degrees);
//     }
//
// An attribute is a bool, an integer, a float, a double, a std::string, a Vec2, Vec3, Vec4, Quat or Color, an
// integer vector such as glm::ivec2, an enum, an EntityRef or ComponentRef, an AssetRef or MeshRef, or a
// struct with attributes of its own. It can also be a std::vector, std::array, std::optional, std::map or
// std::unordered_map of any of these, or a std::variant of structs. `<tenon/flags.hpp>` adds flag sets,
// `<tenon/curve.hpp>` adds curves and gradients, and `<tenon/call_list.hpp>` adds call lists.
#pragma once

#include <tenon/detail/value_type.hpp>
#include <tenon/function.hpp>

#include <array>
#include <string_view>

namespace tenon {

/// Saves or loads the attributes of an object. The engine passes an archive to a type's `serialize()`.
class Archive {
public:
    /// Saves or loads `value`. When loading, `value` is left unchanged if the file does not contain the
    /// attribute.
    template <class T>
    void attribute(std::string_view name, T& value) {
        visit(name, value_type<T>(), &value);
    }

    /// Returns true if the archive is loading values, and false if it is saving them.
    [[nodiscard]] virtual bool loading() const = 0;

    /// The untyped form of attribute(): `value` points to an object of that type.
    virtual void visit(std::string_view name, const ValueType& type, void* value) = 0;

protected:
    ~Archive() = default;
};

namespace detail {

/// Returns the saved names of a list of members. For "m_speed, target_", they are `speed` and `target`.
template <std::size_t Count>
constexpr std::array<std::string_view, Count> attribute_names(std::string_view listing) {
    std::array<std::string_view, Count> names;
    for (std::string_view& name : names) {
        const std::size_t comma = listing.find(',');
        name = listing.substr(0, comma);
        listing.remove_prefix(comma == std::string_view::npos ? listing.size() : comma + 1);
        name = name.substr(0, name.find_last_not_of(" _") + 1);
        name.remove_prefix(name.find_last_of(" .:>") + 1);
        if (name.starts_with("m_")) {
            name.remove_prefix(2);
        }
    }
    return names;
}

template <class... Members>
std::integral_constant<std::size_t, sizeof...(Members)> count_of(Members&...);

struct AsAttribute {
    template <class T>
    static constexpr std::string_view refusal = refusal_of<T>();

    template <class T>
    static void visit(Archive& archive, std::string_view name, T& member) {
        archive.attribute(name, member);
    }
};

/// Run-time state can have any attribute type, and can also be an Entity or a vector of entities.
struct AsState : AsAttribute {
    template <class T>
    static constexpr std::string_view refusal =
        std::is_same_v<T, Entity> || std::is_same_v<T, std::vector<Entity>> ? "" : refusal_of<T>();

    using AsAttribute::visit;
    static void visit(Archive& archive, std::string_view name, Entity& member);
    static void visit(Archive& archive, std::string_view name, std::vector<Entity>& member);
};

/// Builds the compile error for the first member whose type is not supported.
template <class Role, const auto& Names, class... Members>
struct UnsupportedMember {
    constexpr std::string operator()() const {
        const std::array refusals{Role::template refusal<Members>...};
        std::size_t index = 0;
        while (refusals[index].empty()) {
            ++index;
        }
        return std::string{"member '"}.append(Names[index]).append("': ").append(refusals[index]);
    }
};

template <class Role, const auto& Names, class... Members>
void visit_all([[maybe_unused]] Archive& archive, Members&... members) {
    if constexpr ((Role::template refusal<Members>.empty() && ...)) {
        [[maybe_unused]] std::size_t index = 0;
        (Role::visit(archive, Names[index++], members), ...);
    } else {
        fail_to_compile<UnsupportedMember<Role, Names, Members...>>();
    }
}

}  // namespace detail
}  // namespace tenon

#define TENON_DETAIL_VISIT(Role, listing, ...)                                                               \
    static constexpr auto tenon_names =                                                                      \
        ::tenon::detail::attribute_names<decltype(::tenon::detail::count_of(__VA_ARGS__))::value>(listing);  \
    ::tenon::detail::visit_all<::tenon::detail::Role, tenon_names>(tenon_archive __VA_OPT__(, ) __VA_ARGS__);

/// Lists the members that are attributes. They may be private; `m_speed` and `speed_` are saved as `speed`.
#define TENON_ATTRIBUTES(...)                                                                                \
    void tenon_attributes(::tenon::Archive& tenon_archive) {                                                 \
        TENON_DETAIL_VISIT(AsAttribute, #__VA_ARGS__, __VA_ARGS__)                                           \
    }                                                                                                        \
    friend struct ::tenon::detail::Access;

/// Use this instead of TENON_ATTRIBUTES in a type that also has the attributes of its base class.
#define TENON_DERIVED_ATTRIBUTES(Base, ...)                                                                  \
    void tenon_attributes(::tenon::Archive& tenon_archive) {                                                 \
        ::tenon::detail::Access::visit_listed<Base>(*this, tenon_archive);                                   \
        TENON_DETAIL_VISIT(AsAttribute, #__VA_ARGS__, __VA_ARGS__)                                           \
    }                                                                                                        \
    friend struct ::tenon::detail::Access;

// These are for the types in Tenon's own headers. The function is a template, so a project's sources compile
// it only if they use it. That saves a third of each hot reload's compile time. TENON_ATTRIBUTES cannot do
// the same, because a local class cannot have a member template.
#define TENON_BUILT_IN_ATTRIBUTES(...)                                                                       \
    template <class = void>                                                                                  \
    TENON_ATTRIBUTES(__VA_ARGS__)
#define TENON_BUILT_IN_DERIVED_ATTRIBUTES(...)                                                               \
    template <class = void>                                                                                  \
    TENON_DERIVED_ATTRIBUTES(__VA_ARGS__)

/// Lists the members that keep their values in a saved game, and across a hot reload during play. They are
/// not saved in scenes or shown in the Inspector. They can have any attribute type, or be an Entity or a
/// `std::vector<Entity>`. A derived class that uses this macro must also list the members of its base class.
#define TENON_STATE(...)                                                                                     \
    void tenon_state(::tenon::Archive& tenon_archive) {                                                      \
        TENON_DETAIL_VISIT(AsState, #__VA_ARGS__, __VA_ARGS__)                                               \
    }                                                                                                        \
    friend struct ::tenon::detail::StateAccess;

// For the types in Tenon's own headers, like TENON_BUILT_IN_ATTRIBUTES.
#define TENON_BUILT_IN_STATE(...)                                                                            \
    template <class = void>                                                                                  \
    TENON_STATE(__VA_ARGS__)
