// Finds which attribute a plugin means when it passes one of its members.
#pragma once

#include "document/shape.hpp"
#include "world/types/registry.hpp"

namespace tenon {

struct AttributePlace {
    const void* address = nullptr;
    ValueKind kind = ValueKind::boolean;
    FieldPath path;  ///< Within the type's values.
    Vec3 vector{0};  ///< What a vec3 holds.
};

/// The attributes, each before those within it. This runs the plugin's code, so call it under a guard.
[[nodiscard]] std::vector<AttributePlace> attribute_places(Plugin& plugin, const RegisteredType& type);

}  // namespace tenon
