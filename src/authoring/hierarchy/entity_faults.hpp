// What is wrong with one entity, cheaply enough to ask for each row on the screen.
#pragma once

#include <tenon/diagnostic.hpp>

#include <vector>

namespace tenon {

class Entity;
class Workspace;

/// Types do not count as unknown while the project's code is being built.
[[nodiscard]] std::vector<Diagnostic> faults_of(const Workspace& workspace, const Entity& entity);

/// The worst of all that lies below it, at the cost of a walk over those.
[[nodiscard]] std::optional<Severity> worst_fault_below(const Workspace& workspace, const Entity& entity);

}  // namespace tenon
