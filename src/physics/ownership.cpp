#include "physics/ownership.hpp"

#include "world/entity_record.hpp"

#include <tenon/components/collider.hpp>
#include <tenon/components/rigid_body.hpp>

namespace tenon {
namespace {

bool is_solid(Entity entity) {
    const auto* collider = entity.read<Collider>();
    return collider != nullptr && !collider->trigger;
}

}  // namespace

bool takes_part(Entity entity) {
    const EntityRecord* record = EntityRecord::of(entity);
    return record != nullptr && record->awake && !record->dying;
}

Entity rigid_body_over(Entity entity) {
    while (entity && !entity.has<RigidBody>()) {
        entity = entity.parent();
    }
    return entity;
}

Entity owner_of(Entity entity) {
    if (!takes_part(entity) || !(entity.has<RigidBody>() || is_solid(entity))) {
        return {};
    }
    const Entity body = rigid_body_over(entity);
    return body ? body : entity;
}

std::vector<Entity> parts_of(Entity owner) {
    if (!owner.has<RigidBody>()) {
        return {owner};
    }
    std::vector<Entity> parts;
    EntityRecord* const top = EntityRecord::of(owner);
    for (EntityRecord* record = top; record != nullptr;) {
        const Entity entity = record->handle();
        const bool belongs = record == top || (takes_part(entity) && !entity.has<RigidBody>());
        if (belongs && is_solid(entity)) {
            parts.push_back(entity);
        }
        record = record->next_below(*top, belongs);
    }
    return parts;
}

bool is_trigger(Entity entity) {
    return takes_part(entity) && entity.has<Collider>() && !is_solid(entity);
}

}  // namespace tenon
