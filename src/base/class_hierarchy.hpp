// Finds the base classes of a C++ type from its run-time type information (RTTI). This works across
// libraries, and distinguishes two classes with the same name in different unnamed namespaces.
#pragma once

#include <string>
#include <typeinfo>
#include <vector>

namespace tenon {

/// Returns all direct and indirect base classes of `type`, nearest first. Private and ambiguous bases are
/// left out. Returns an empty list if `type` is not a class.
[[nodiscard]] std::vector<const std::type_info*> public_bases(const std::type_info& type);

/// Casts `object`, whose type is `type`, to `base`. Returns null unless `base` is that type or one of its
/// public bases.
[[nodiscard]] const void* upcast(const void* object, const std::type_info& type, const std::type_info& base);

/// Returns the type's name without namespaces, in the same form as type_name<T>.
[[nodiscard]] std::string unqualified_name(const std::type_info& type);

}  // namespace tenon
