#include "physics/bodies/ownership.hpp"

#include "world/plugin_store.hpp"

#include <tenon/components/character_controller.hpp>
#include <tenon/components/collider.hpp>
#include <tenon/components/rigid_body.hpp>

namespace tenon {
namespace {

bool is_solid(Entity entity) {
    const auto* collider = read_enabled<Collider>(entity);
    return collider != nullptr && !collider->trigger;
}

}  // namespace

bool takes_part(Entity entity) {
    const EntityRecord* record = EntityRecord::of(entity);
    return record != nullptr && record->awake && !record->dying;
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
    if (!takes_part(entity) || !(is_body(entity) || is_solid(entity))) {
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
    EntityRecord* const top = EntityRecord::of(owner);
    for (EntityRecord* record = top; record != nullptr;) {
        const Entity entity = record->handle();
        const bool belongs = record == top || (takes_part(entity) && !is_body(entity));
        if (belongs && has_enabled<Collider>(entity)) {
            (is_solid(entity) ? parts.solid : parts.triggers).push_back(entity);
        }
        record = record->next_below(*top, belongs);
    }
    return parts;
}

bool is_trigger(Entity entity) {
    return takes_part(entity) && has_enabled<Collider>(entity) && !is_solid(entity);
}

std::pair<int, LayerMask> layer_and_mask_of(Entity entity) {
    const auto of = [](const auto& body) {
        return std::pair{is_layer(body.layer) ? body.layer : 0, body.collision_mask};
    };
    const Entity body = body_over(entity);
    if (const auto* character = read_enabled<CharacterController>(body)) {
        return of(*character);
    }
    return body ? of(*body.read<RigidBody>()) : std::pair{0, all_layers};
}

}  // namespace tenon
