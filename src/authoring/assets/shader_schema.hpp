// Describes a shader's uniforms as the attributes of a struct, so that the Inspector can show them.
#pragma once

#include "document/schema/schema.hpp"

#include <tenon/shader.hpp>

namespace tenon {

/// Shaders with the same uniforms share a schema, which lives until the process ends.
[[nodiscard]] const ValueSchema& schema_of_uniforms(const Shader& shader);

}  // namespace tenon
