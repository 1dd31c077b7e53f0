// The agents of one type, which DetourCrowd steers along their corridors and around each other.
#pragma once

#include "mesh/tiled_mesh.hpp"

#include <DetourCrowd.h>

#include <algorithm>

namespace tenon::navigation {

/// Something that the crowd's agents dodge, but that the crowd does not move.
struct Bystander {
    Vec3 feet{0};
    Vec3 velocity{0};
    float radius = 0;
    float height = 0;
};

class Crowd {
public:
    /// Detour's grid of neighbours counts its entries in 16 bits, and needs four for each agent.
    static constexpr int most_members = 16'000;
    /// The most polygons that a corridor holds. A longer route is walked in parts.
    static constexpr std::size_t most_polygons = 255;

    Crowd(TiledMesh& mesh, int capacity);

    [[nodiscard]] TiledMesh& mesh() const { return *mesh_; }
    [[nodiscard]] dtCrowdAgent& operator[](int slot) { return *detour_.getEditableAgent(slot); }
    [[nodiscard]] const dtQueryFilter& filter(std::uint8_t index) const { return *detour_.getFilter(index); }

    /// Returns the index under which the crowd has that filter, or nothing if there is no room for another.
    [[nodiscard]] std::optional<std::uint8_t> add_filter(const dtQueryFilter& filter);

    /// Returns the slot of a new agent that is not on the mesh yet, or nothing if the crowd is full.
    [[nodiscard]] std::optional<int> add();
    void remove(int slot);

    /// Puts the agent on the mesh, without a path.
    void place(int slot, const MeshPoint& point);
    /// Moves the agent along the mesh to where its entity is. Returns false if it cannot get there that way.
    [[nodiscard]] bool drag(int slot, const Vec3& feet);
    /// Makes the agent follow those polygons, the first of which it is on, to that point.
    void follow(int slot, std::span<const dtPolyRef> polygons, const Vec3& end);
    void halt(int slot) { detour_.resetMoveTarget(slot); }

    void update(std::span<const Bystander> bystanders, float seconds);

private:
    TiledMesh* mesh_;
    dtCrowd detour_;
    std::uint8_t filter_count_ = 0;
    std::vector<int> free_slots_;
    std::vector<int> bystander_slots_;
};

[[nodiscard]] inline Vec3 to_vec3(const float* numbers) {
    return {numbers[0], numbers[1], numbers[2]};
}

inline void set_vec3(float* numbers, const Vec3& vector) {
    std::copy_n(&vector.x, 3, numbers);
}

}  // namespace tenon::navigation
