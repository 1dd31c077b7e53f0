// The names of C++ types, read from the compiler. They identify a type across libraries and reloads, where
// addresses and typeid cannot.
#pragma once

#include <cstdint>
#include <string_view>
#include <type_traits>
#include <typeinfo>

namespace tenon {

/// A hash of a type's qualified name.
enum class TypeKey : std::uint64_t {};

namespace detail {

template <class T>
constexpr const char* signature_naming() {
    return __PRETTY_FUNCTION__;
}

template <class T>
constexpr std::string_view qualified_name() {
    const std::string_view signature = signature_naming<T>();
    const std::size_t first = signature.find("T = ") + 4;
    return signature.substr(first, signature.size() - 1 - first);
}

constexpr std::string_view unqualified(std::string_view name) {
    const std::size_t scope = name.substr(0, name.find('<')).rfind("::");
    return scope == std::string_view::npos ? name : name.substr(scope + 2);
}

constexpr TypeKey key_of(std::string_view name) {
    std::uint64_t hash = 0xcbf29ce484222325ULL;  // FNV-1a
    for (const char letter : name) {
        hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3ULL;
    }
    return TypeKey{hash};
}

}  // namespace detail

/// The name under which a type is saved: its C++ name without namespaces.
template <class T>
inline constexpr std::string_view type_name = detail::unqualified(detail::qualified_name<T>());

template <class T>
inline constexpr TypeKey type_key = detail::key_of(detail::qualified_name<T>());

/// A class to search for. A search also finds its subclasses.
struct TypeId {
    TypeKey key{};
    const std::type_info* cpp_type = nullptr;  ///< Null if a script language searches by name.
};

template <class T>
inline constexpr TypeId type_id{.key = type_key<std::remove_const_t<T>>, .cpp_type = &typeid(T)};

}  // namespace tenon
