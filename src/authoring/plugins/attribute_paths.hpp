// Finds the attribute that corresponds to a member that a plugin passes by reference.
#pragma once

#include "document/shape.hpp"
#include "world/types/registry.hpp"

namespace tenon {

struct AttributePlace {
    const void* address = nullptr;
    ValueKind kind = ValueKind::boolean;
    FieldPath path;  ///< Relative to the type's values.
    Vec3 vector{0};  ///< The value, if the attribute is a vec3.
};

/// Lists the attributes, with each one before those nested in it. This runs plugin code, so call it under a
/// guard.
[[nodiscard]] std::vector<AttributePlace> attribute_places(Plugin& plugin, const RegisteredType& type);

}  // namespace tenon
