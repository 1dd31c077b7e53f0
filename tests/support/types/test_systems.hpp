// Registries with chosen systems. Tests do not use TENON_SYSTEM, because that system would run in every
// test's game.
#pragma once

#include "support/test_game.hpp"

namespace tenon::testing {

/// Adds those systems, as if one library registered them in that order. Returns the diagnostics.
template <class... Systems>
std::vector<Diagnostic> add_systems(Registry& registry) {
    const Registration* const own = std::exchange(Registration::latest, nullptr);
    const Registration registration{[]([[maybe_unused]] Registrar& registrar) {
        (registrar.add_system(detail::system_type<Systems>("systems.cpp", 7)), ...);
    }};
    Registration::latest = own;
    return registry.add({.registrations = &registration});
}

/// Returns a registry like jolt_registry(), with those systems added.
template <class... Systems>
std::shared_ptr<const Registry> registry_with() {
    const std::shared_ptr<Registry> registry = jolt_registry();
    for (const Diagnostic& problem : add_systems<Systems...>(*registry)) {
        ADD_FAILURE() << to_string(problem);
    }
    return registry;
}

}  // namespace tenon::testing
