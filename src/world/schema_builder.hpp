// Learns what a plugin type looks like by making one and letting it list its attributes.
#pragma once

#include "document/schema.hpp"

#include <tenon/registration.hpp>

namespace tenon {

/// Adds the type to the schema. Throws what the type's own code throws, and std::logic_error for a listing or
/// a description that makes no sense.
const TypeSchema& add_to_schema(const PluginType& type, Schema& schema);

/// What the exception being handled says about itself.
[[nodiscard]] std::string current_exception_text();

}  // namespace tenon
