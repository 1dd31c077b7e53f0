// Reads the `functions` of a tenon.component or a tenon.system, so that they can be called by name with
// arguments.
#pragma once

#include "machine/binding.hpp"
#include "types/definition.hpp"

namespace tenon::lua {

/// Throws at the first invalid declaration.
void add_functions(Definition& definition, const Any& description);

}  // namespace tenon::lua
