#include "agents/crowd.hpp"

#include <algorithm>
#include <ranges>

namespace tenon::navigation {

Crowd::Crowd(TiledMesh& mesh, int capacity)
    : mesh_(&mesh), free_slots_(std::from_range, std::views::reverse(std::views::iota(0, capacity))) {
    if (!detour_.init(capacity, mesh.grid().agent.radius, &mesh.detour())) {
        throw std::bad_alloc{};
    }
}

std::optional<std::uint8_t> Crowd::add_filter(const dtQueryFilter& filter) {
    const auto is_same = [&](const dtQueryFilter& other) {
        return other.getExcludeFlags() == filter.getExcludeFlags() &&
               std::ranges::all_of(std::views::iota(0, DT_MAX_AREAS), [&](int area) {
                   return other.getAreaCost(area) == filter.getAreaCost(area);
               });
    };
    for (std::uint8_t index = 0; index < filter_count_; ++index) {
        if (is_same(this->filter(index))) {
            return index;
        }
    }
    if (filter_count_ == DT_CROWD_MAX_QUERY_FILTER_TYPE) {
        return std::nullopt;
    }
    *detour_.getEditableFilter(filter_count_) = filter;
    return filter_count_++;
}

// dtCrowd::addAgent() would search all slots, and then the mesh.
std::optional<int> Crowd::add() {
    if (free_slots_.empty()) {
        return std::nullopt;
    }
    const int slot = free_slots_.back();
    free_slots_.pop_back();
    const NavAgentType& type = mesh_->grid().agent;
    dtCrowdAgent& agent = (*this)[slot];
    agent.params = {.radius = type.radius, .height = type.height, .collisionQueryRange = 8 * type.radius};
    agent.active = true;
    set_vec3(agent.vel, Vec3{0});
    place(slot, {});
    return slot;
}

void Crowd::remove(int slot) {
    detour_.removeAgent(slot);
    free_slots_.push_back(slot);
}

void Crowd::place(int slot, const MeshPoint& point) {
    dtCrowdAgent& agent = (*this)[slot];
    agent.corridor.reset(point.polygon, &point.position.x);
    agent.boundary.reset();
    set_vec3(agent.npos, point.position);
    set_vec3(agent.nvel, Vec3{0});
    agent.state = point.polygon != 0 ? DT_CROWDAGENT_STATE_WALKING : DT_CROWDAGENT_STATE_INVALID;
    agent.partial = false;
    agent.nneis = 0;
    agent.ncorners = 0;
    agent.desiredSpeed = 0;
    agent.topologyOptTime = 0;
    agent.targetReplanTime = 0;
    halt(slot);
}

bool Crowd::drag(int slot, const Vec3& feet) {
    dtCrowdAgent& agent = (*this)[slot];
    // It changes nothing but the search's scratch memory.
    auto* query =
        const_cast<dtNavMeshQuery*>(&mesh_->query());  // NOLINT(cppcoreguidelines-pro-type-const-cast)
    if (!agent.corridor.movePosition(&feet.x, query, &filter(agent.params.queryFilterType))) {
        return false;
    }
    set_vec3(agent.npos, to_vec3(agent.corridor.getPos()));
    return mesh_->counts_as_at(feet, to_vec3(agent.npos));
}

void Crowd::follow(int slot, std::span<const dtPolyRef> polygons, const Vec3& end) {
    dtCrowdAgent& agent = (*this)[slot];
    agent.corridor.setCorridor(&end.x, polygons.data(), static_cast<int>(polygons.size()));
    agent.targetState = DT_CROWDAGENT_TARGET_VALID;
    agent.targetRef = polygons.back();
    set_vec3(agent.targetPos, end);
}

void Crowd::update(std::span<const Bystander> bystanders, float seconds) {
    for (; bystander_slots_.size() > bystanders.size(); bystander_slots_.pop_back()) {
        remove(bystander_slots_.back());
    }
    for (std::optional<int> slot; bystander_slots_.size() < bystanders.size() && (slot = add());) {
        bystander_slots_.push_back(*slot);
    }
    // Detour does not move an agent that is off the mesh, but the others still see it.
    for (const auto& [slot, bystander] : std::views::zip(bystander_slots_, bystanders)) {
        dtCrowdAgent& agent = (*this)[slot];
        agent.params.radius = bystander.radius;
        agent.params.height = bystander.height;
        set_vec3(agent.npos, bystander.feet);
        set_vec3(agent.vel, bystander.velocity);
        set_vec3(agent.dvel, bystander.velocity);
    }
    detour_.update(seconds, nullptr);
}

}  // namespace tenon::navigation
