// Logs each physics problem of an entity only once, although it may be detected again in every step.
#pragma once

#include <tenon/diagnostic.hpp>
#include <tenon/world.hpp>

#include <entt/container/dense_map.hpp>

namespace tenon {

class ProblemLog {
public:
    /// Creates a log that discards all messages.
    ProblemLog() = default;
    explicit ProblemLog(const World& world) : world_(&world) {}

    void warning(Entity entity, std::string_view message) { report(Severity::warning, entity, message); }
    void error(Entity entity, std::string_view message) { report(Severity::error, entity, message); }

    /// Pass an empty entity for a problem that concerns the whole world.
    void report(Severity severity, Entity entity, std::string_view message);
    void forget(Entity entity) { made_.erase(entity); }

private:
    const World* world_ = nullptr;
    entt::dense_map<Entity, std::vector<std::string>> made_;
};

}  // namespace tenon
