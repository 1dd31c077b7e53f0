// Finds the problems of one entity. This is fast enough to call for every visible row.
#pragma once

#include <tenon/diagnostic.hpp>

#include <vector>

namespace tenon {

class Entity;
class Workspace;

/// Unknown types are not reported while the project's code is building.
[[nodiscard]] std::vector<Diagnostic> entity_problems(const Workspace& workspace, const Entity& entity);

/// Returns the highest severity among the problems of the entity's descendants. This walks the subtree.
[[nodiscard]] std::optional<Severity> worst_problem_below(const Workspace& workspace, const Entity& entity);

}  // namespace tenon
