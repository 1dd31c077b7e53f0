#include "physics/bodies/soft_bodies.hpp"

#include "physics/bodies/ownership.hpp"
#include "physics/limits.hpp"

#include <tenon/pose.hpp>
#include <tenon/text.hpp>

namespace tenon {
namespace {

/// Describes the first invalid value, or returns null if all are valid.
const char* invalid_mesh_value(const SoftBodyDefinition& soft) {
    const std::size_t count = soft.vertices.size();
    if (count == 0 || count > 1'000'000) {
        return "it must have from one to a million vertices";
    }
    if (!std::ranges::all_of(soft.vertices, [](const SoftVertex& vertex) {
            return usable(vertex.position) && within(vertex.mass, min_mass);
        })) {
        return "each vertex must have a finite position, and a mass from 1e-6 to 1e9 kilograms";
    }
    if (!std::ranges::all_of(soft.links, [count](const SoftLink& link) {
            return link.first < count && link.second < count && link.first != link.second &&
                   within(link.length, 0) && within(link.compliance, 0);
        })) {
        return "each link must join two of its vertices, with a length and a compliance from 0 to 1e9";
    }
    const auto is_triangle = [count](const auto& corners) {
        return corners.size() == 3 && std::ranges::max(corners) < count && corners[0] != corners[1] &&
               corners[1] != corners[2] && corners[2] != corners[0];
    };
    return std::ranges::all_of(soft.faces | std::views::chunk(3), is_triangle)
               ? nullptr
               : "each face must be three of its vertices";
}

const char* invalid_material_value(const SoftBodyDefinition& soft) {
    if (!within(soft.vertex_radius, 0) || !within(soft.friction, 0) || !within(soft.damping, 0)) {
        return "its vertex radius, friction and damping must be from 0 to 1e9";
    }
    if (!within(soft.restitution, 0, 1) || !usable(soft.gravity_scale)) {
        return "its restitution must be from 0 to 1, and its gravity_scale finite";
    }
    if (soft.iterations < 1 || soft.iterations > 100) {
        return "it must have from 1 to 100 iterations";
    }
    return is_layer(soft.layer) ? nullptr : "its layer must be from 0 to 31";
}

}  // namespace

bool SoftBodies::add(Entity entity, SoftBodyDefinition definition) {
    remove(entity);
    for (const char* invalid_value : {invalid_mesh_value(definition), invalid_material_value(definition)}) {
        if (invalid_value != nullptr) {
            problems_->error(entity, concat("the soft body is invalid: ", invalid_value));
            return false;
        }
    }
    for (SoftLink& link : definition.links) {
        const float apart = glm::distance(definition.vertices[link.first].position,
                                          definition.vertices[link.second].position);
        link.length = link.length > 0 ? link.length : apart;
    }
    Soft& soft = softs_[entity] = {.entity = entity, .definition = std::move(definition)};
    std::ranges::transform(soft.definition.vertices, std::back_inserter(soft.current), &SoftVertex::position);
    soft.previous = soft.current;
    if (const auto waiting = waiting_shapes_.extract(entity)) {
        set_shape(entity, waiting.mapped());
    }
    if (is_active_entity(entity)) {
        resume(soft);
    }
    return soft.body != nullptr || !is_active_entity(entity);
}

void SoftBodies::remove(Entity entity) {
    if (const auto found = softs_.find(entity); found != softs_.end()) {
        pause(found->second);
        softs_.erase(found);
    }
}

void SoftBodies::resume(Soft& soft) {
    if (soft.body == nullptr &&
        bodies_->require(&PhysicsCapabilities::soft_bodies, soft.entity, "soft bodies")) {
        for (std::size_t index = 0; index < soft.current.size(); ++index) {
            soft.definition.vertices[index].position = soft.current[index];
        }
        soft.body = bodies_->add(soft.entity, soft.definition);
    }
}

void SoftBodies::pause(Soft& soft) {
    if (soft.body != nullptr) {
        bodies_->remove(*std::exchange(soft.body, nullptr));
        soft.previous = soft.current;
    }
}

void SoftBodies::pause_all() {
    for (auto&& [entity, soft] : softs_) {
        pause(soft);
    }
    followed_revision_.reset();
}

void SoftBodies::follow_world() {
    if (std::exchange(followed_revision_, world_->structure_revision()) == world_->structure_revision()) {
        return;
    }
    std::vector<Entity> gone;
    for (auto&& [entity, soft] : softs_) {
        if (is_active_entity(entity)) {
            resume(soft);
        } else if (pause(soft); !entity) {
            gone.push_back(entity);
        }
    }
    for (const Entity entity : gone) {
        softs_.erase(entity);
        problems_->forget(entity);
    }
}

void SoftBodies::after_step() {
    for (auto&& [entity, soft] : softs_) {
        if (soft.body == nullptr) {
            continue;
        }
        const bool is_asleep = bodies_->backend()->is_asleep(soft.body->id);
        if (std::exchange(soft.was_asleep, is_asleep) && is_asleep) {
            continue;
        }
        std::vector<Vec3> positions = bodies_->backend()->soft_body_vertices(soft.body->id);
        if (!std::ranges::all_of(positions, is_finite)) {
            problems_->error(
                entity, "the soft body was stopped, because its motion became NaN or infinite; use masses "
                        "and lengths that are less extreme");
            pause(soft);
            continue;
        }
        soft.previous = is_asleep ? positions : std::move(soft.current);
        soft.current = std::move(positions);
    }
}

std::vector<Vec3> SoftBodies::vertices(Entity entity, float share) const {
    const auto found = softs_.find(entity);
    if (found == softs_.end()) {
        return {};
    }
    std::vector<Vec3> positions = found->second.current;
    for (std::size_t index = 0; share < 1 && index < positions.size(); ++index) {
        positions[index] += (found->second.previous[index] - positions[index]) * (1 - share);
    }
    return positions;
}

std::vector<std::pair<Entity, std::vector<Vec3>>> SoftBodies::shapes() const {
    std::vector<std::pair<Entity, std::vector<Vec3>>> all;
    for (const auto& [entity, soft] : softs_) {
        all.emplace_back(entity, soft.current);
    }
    all.append_range(waiting_shapes_);
    std::erase_if(all, [](const auto& shape) { return !shape.first; });
    return all;
}

void SoftBodies::set_shape(Entity entity, std::span<const Vec3> positions) {
    const auto found = softs_.find(entity);
    if (found == softs_.end()) {
        waiting_shapes_[entity].assign_range(positions);
        return;
    }
    Soft& soft = found->second;
    if (soft.current.size() != positions.size() ||
        !std::ranges::all_of(positions, [](const Vec3& position) { return usable(position); })) {
        return;
    }
    soft.current.assign_range(positions);
    soft.previous = soft.current;
    pause(soft);
    if (is_active_entity(entity)) {
        resume(soft);
    }
}

void SoftBodies::move_pinned_vertex(Entity entity, std::uint32_t vertex, const Vec3& position) {
    const auto found = softs_.find(entity);
    if (found == softs_.end() || found->second.body == nullptr) {
        return;
    }
    Soft& soft = found->second;
    if (vertex >= soft.current.size() || !soft.definition.vertices[vertex].pinned) {
        problems_->error(entity, concat("vertex ", vertex,
                                        " cannot be moved: it is not a pinned vertex of the soft body"));
    } else if (!usable(position)) {
        problems_->error(entity, concat("cannot move the vertex: its position", not_usable));
    } else if (std::exchange(soft.definition.vertices[vertex].position, position) != position) {
        bodies_->backend()->move_pinned_vertex(soft.body->id, vertex, position);
    }
}

}  // namespace tenon
