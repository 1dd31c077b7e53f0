// Learns what a plugin type looks like by making one and letting it list its attributes.
#pragma once

#include "document/schema/schema.hpp"

#include <tenon/registration.hpp>

namespace tenon {

/// Adds the type's values to the schema, and fills `hints` with its description. Throws what the type's own
/// code throws, and std::logic_error for a listing or a description that makes no sense.
[[nodiscard]] TypeSchema describe_type(const PluginType& type, Schema& schema, TypeHints& hints);

/// The schema of a lone value, with what it holds now as its `initial`. Its containers are overwritten.
const ValueSchema& add_to_schema(const ValueType& type, void* object, Schema& schema);

/// From now on, references to the type and its subclasses use `type.name`, and not its name in C++.
void rename_in_schema(const PluginType& type, Schema& schema);

}  // namespace tenon
