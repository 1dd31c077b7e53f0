// Computes the order in which systems run, from their before() and after() rules.
#pragma once

#include "world/types/registered_type.hpp"

#include <span>

namespace tenon {

struct SystemOrder {
    /// All the systems. A null entry marks where the components run.
    std::vector<const RegisteredSystem*> sequence;

    /// Errors for cycles and unknown system names. The rules that cause them are ignored.
    std::vector<Diagnostic> problems;
};

/// The result does not depend on the order of `systems`. `project` is used for the paths in messages.
[[nodiscard]] SystemOrder order_systems(std::span<const RegisteredSystem* const> systems,
                                        const std::filesystem::path& project = {});

}  // namespace tenon
