// The Lua API of an entity. Its properties include those of its transform.
#pragma once

#include <string>
#include <vector>

namespace tenon::lua {

[[nodiscard]] std::vector<std::string> entity_property_names();

}  // namespace tenon::lua
