// The base classes of a C++ type, read from its run-time type information. This works across libraries, and
// tells apart two classes of one name in different unnamed namespaces.
#pragma once

#include <string>
#include <typeinfo>
#include <vector>

namespace tenon {

/// Every class that `type` converts to, direct or not, the nearest first. Private and ambiguous bases are
/// left out. Empty for a type that is not a class.
[[nodiscard]] std::vector<const std::type_info*> public_bases(const std::type_info& type);

/// The `base` within `object`, which is a `type`. Null unless `base` is that type or one of its public bases.
[[nodiscard]] const void* upcast(const void* object, const std::type_info& type, const std::type_info& base);

/// Without namespaces, as type_name<T> gives it.
[[nodiscard]] std::string unqualified_name(const std::type_info& type);

}  // namespace tenon
