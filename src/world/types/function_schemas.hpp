// Describes the functions of a type as plain data, for checking calls and for error messages.
#pragma once

#include "world/types/registered_type.hpp"

namespace tenon {

/// Moves the functions from `hints` to `type`, and adds their types to `schema`. Throws std::logic_error if a
/// function's name is empty, or is already used by an attribute, an action or another function.
void adopt_functions(RegisteredType& type, const TypeSchema& owner, TypeHints& hints, Schema& schema);

}  // namespace tenon
