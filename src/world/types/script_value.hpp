// Converts between the dynamically typed values of scripts and Values.
#pragma once

#include "document/json/value.hpp"

#include <tenon/scripting.hpp>

namespace tenon {

/// `refer_to` gives the value for an entity. A number that is not finite becomes null.
[[nodiscard]] Value to_value(const ScriptValue& value, const std::function<Value(const Entity&)>& refer_to);

/// `find` gets each entity reference, and the id in it. A reference to nothing becomes an empty value.
[[nodiscard]] ScriptValue to_script_value(const Value& value,
                                          const std::function<Entity(const Value&, Id)>& find);

}  // namespace tenon
