// Runs all of a world's NavAgents.
#pragma once

#include "agents/walker.hpp"
#include "mesh/world_meshes.hpp"

namespace tenon::navigation {

class Agents {
public:
    Agents(World& world, WorldMeshes& meshes) : world_(&world), meshes_(&meshes) {}

    void step(float seconds);
    void interpolate(float share);

    [[nodiscard]] std::size_t count() const { return walking_.size(); }

private:
    struct Member {
        std::optional<Walker> walker;
        std::uint64_t last_step = 0;
    };

    void make_room(std::size_t obstacles);
    void gather(AgentEvents& events);
    void remove_departed();
    void replace_walker(const NavAgent& agent, std::optional<Walker>& walker);
    void plan(AgentEvents& events);
    /// Returns the obstacles that do not carve, and the characters that are not agents.
    [[nodiscard]] std::vector<Bystander> obstacles(float seconds);
    void update_crowds(std::span<const Bystander> obstacles, float seconds);

    World* world_;
    WorldMeshes* meshes_;
    std::map<std::string, Crowd> crowds_;
    std::unordered_map<Entity, Member> members_;
    std::vector<Walker*> walking_;  // In the order of the components.
    int capacity_ = 0;
    std::size_t next_to_plan_ = 0;
    std::uint64_t steps_ = 0;
    std::unordered_map<Entity, Vec3> obstacle_places_;
};

/// Returns the message for an agent type that the settings do not have.
[[nodiscard]] std::string unknown_agent_type(const NavSettings& settings, const std::string& name);

}  // namespace tenon::navigation
