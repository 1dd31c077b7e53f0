// Makes the actions, functions and attributes of a registered type available to call lists.
#pragma once

#include "document/schema/call_catalog.hpp"
#include "world/types/registered_type.hpp"

namespace tenon {

/// Any value type that the calls need is added to `schema`.
void add_calls_of(const RegisteredType& type, CallCatalog& calls, Schema& schema);

}  // namespace tenon
