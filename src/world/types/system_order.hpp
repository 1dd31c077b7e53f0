// Works out the order in which systems run from what each says about its neighbours.
#pragma once

#include "world/types/registered_type.hpp"

#include <span>

namespace tenon {

struct SystemOrder {
    /// All the systems. A null entry marks where the components run.
    std::vector<const RegisteredSystem*> sequence;

    /// Cycles, and names that no system has. The rules that cause them are ignored.
    std::vector<Diagnostic> problems;
};

/// The result does not depend on the order of `systems`. `project` is for the paths in messages.
[[nodiscard]] SystemOrder order_systems(std::span<const RegisteredSystem* const> systems,
                                        const std::filesystem::path& project = {});

}  // namespace tenon
