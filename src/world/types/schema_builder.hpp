// Builds the schema of a plugin type, by creating an instance and letting it list its attributes.
#pragma once

#include "document/schema/schema.hpp"

#include <tenon/registration.hpp>

namespace tenon {

/// Adds the type's values to the schema, and fills `hints` with its description. Exceptions from the type's
/// own code propagate. Throws std::logic_error for an invalid attribute list or description.
[[nodiscard]] TypeSchema describe_type(const PluginType& type, Schema& schema, TypeHints& hints);

/// Adds the schema of a standalone value, with its current content as `initial`. Containers in `object` are
/// overwritten.
const ValueSchema& add_to_schema(const ValueType& type, void* object, Schema& schema);

/// Makes later references to the type and its subclasses use `type.name` instead of its C++ name.
void rename_in_schema(const PluginType& type, Schema& schema);

}  // namespace tenon
