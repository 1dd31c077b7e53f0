// The JSON Schema of scenes and prefabs, for text editors.
#pragma once

#include "document/schema/schema.hpp"

namespace tenon::cli {

/// Returns schemas/scene.schema.json, with the registered types and their attributes filled in.
[[nodiscard]] Value json_schema(const Schema& schema);

}  // namespace tenon::cli
