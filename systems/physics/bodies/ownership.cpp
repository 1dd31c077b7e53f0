#include "physics/bodies/ownership.hpp"

#include <tenon/components/character_controller.hpp>
#include <tenon/components/collider.hpp>
#include <tenon/components/rigid_body.hpp>

#include <algorithm>

namespace tenon {
namespace {

bool is_solid(Entity entity) {
    const auto* collider = entity.read_enabled<Collider>();
    return collider != nullptr && !collider->trigger;
}

}  // namespace

bool is_active_entity(Entity entity) {
    return entity.active_in_hierarchy() && !entity.being_destroyed();
}

bool is_body(Entity entity) {
    return has_enabled<RigidBody>(entity) || has_enabled<CharacterController>(entity);
}

Entity body_over(Entity entity) {
    while (entity && !is_body(entity)) {
        entity = entity.parent();
    }
    return entity ? entity : Entity{};
}

Entity BodyFinder::body_over(Entity entity) {
    std::vector<Entity> passed;
    Entity above = entity;
    for (; above && !is_body(above) && !known_.contains(above); above = above.parent()) {
        if (above != entity) {
            passed.push_back(above);
        }
    }
    const auto known = known_.find(above);
    const Entity body = known != known_.end() ? known->second : above ? above : Entity{};
    for (const Entity each : passed) {
        known_.emplace(each, body);
    }
    return body;
}

Entity body_or_self(Entity entity) {
    const Entity body = body_over(entity);
    return body ? body : entity;
}

Entity owner_of(Entity entity) {
    BodyFinder finder;
    return owner_of(entity, finder);
}

Entity owner_of(Entity entity, BodyFinder& finder) {
    if (!is_active_entity(entity) || !(is_body(entity) || is_solid(entity))) {
        return {};
    }
    const Entity body = finder.body_over(entity);
    return body ? body : entity;
}

BodyParts parts_of(Entity owner) {
    if (!is_body(owner)) {
        return {.solid = {owner}};
    }
    BodyParts parts;
    for (Entity entity = owner; entity;) {
        const bool belongs = entity == owner || (is_active_entity(entity) && !is_body(entity));
        if (belongs && has_enabled<Collider>(entity)) {
            (is_solid(entity) ? parts.solid : parts.triggers).push_back(entity);
        }
        entity = entity.next_below(owner, belongs);
    }
    return parts;
}

bool is_trigger(Entity entity) {
    return is_active_entity(entity) && has_enabled<Collider>(entity) && !is_solid(entity);
}

std::pair<int, LayerMask> layer_and_mask_of(Entity entity) {
    const auto of = [](const auto& body) {
        return std::pair{is_layer(body.layer) ? body.layer : 0, body.collision_mask};
    };
    const Entity body = body_over(entity);
    if (const auto* character = body.read_enabled<CharacterController>()) {
        return of(*character);
    }
    return body ? of(*body.read<RigidBody>()) : std::pair{0, all_layers};
}

bool passes(Entity entity, const QueryFilter& filter) {
    return (layer_bit(layer_and_mask_of(entity).first) & filter.layers) != 0 &&
           (filter.triggers || !is_trigger(entity)) &&
           !std::ranges::contains(filter.exclude, body_or_self(entity), body_or_self);
}

}  // namespace tenon
