#include "physics/bodies/bodies.hpp"

#include <tenon/text.hpp>

namespace tenon {

PhysicsBackend* Bodies::start() {
    const PhysicsBackendPlugin* plugin = started_ ? nullptr : registry_.active();
    if (plugin != nullptr) {
        started_ = true;
        if (BackendResult<std::unique_ptr<PhysicsBackend>> made = plugin->create(*settings_)) {
            backend_ = *std::move(made);
        } else {
            problems_->error({},
                             concat("physics backend ", quote(plugin->id), " cannot start: ", made.error()));
        }
    }
    return backend_.get();
}

bool Bodies::can(bool PhysicsCapabilities::* capability) {
    return start() != nullptr && registry_.active()->capabilities.*capability;
}

bool Bodies::require(bool PhysicsCapabilities::* capability, Entity entity, std::string_view things) {
    if (start() == nullptr) {
        return true;
    }
    if (!can(capability)) {
        problems_->warning(
            entity, concat("physics backend ", quote(registry_.active()->id), " does not support ", things,
                           ", so they do nothing; use a backend that does, such as 'tenon.jolt'"));
    }
    return can(capability);
}

void Bodies::drop_backend() {
    backend_.reset();
    started_ = false;
}

Body* Bodies::adopt(Entity entity, BodyRole role,
                    const std::function<BackendResult<>(PhysicsBackend&, BodyId)>& add) {
    if (start() == nullptr) {
        if (registry_.active() == nullptr) {
            problems_->warning({},
                               R"(there are bodies but no physics backend, so nothing will move or collide; )"
                               R"(add {"id": "tenon.jolt"} to "packages" in tenon.json)");
        }
        return nullptr;
    }
    if (free_.empty()) {
        free_.push_back(static_cast<BodyId>(bodies_.size()));
        bodies_.emplace_back();
    }
    const BodyId id = free_.back();
    if (const BackendResult<> added = add(*backend_, id); !added) {
        problems_->error(entity, added.error());
        return nullptr;
    }
    free_.pop_back();

    Body& body = (*this)[id];
    body.transform = entity ? &entity.transform() : nullptr;
    body.entity = entity;
    body.id = id;
    body.role = role;
    body.serial = ++revision_;
    if (entity) {
        by_entity_[entity][std::to_underlying(role)] = &body;
    }
    return &body;
}

Body* Bodies::add(Entity entity, BodyDefinition definition, const BodyPose& pose) {
    Body* body =
        adopt(entity, definition.trigger ? BodyRole::trigger : BodyRole::solid,
              [&](PhysicsBackend& backend, BodyId id) { return backend.add_body(id, definition, pose); });
    if (body != nullptr) {
        body->definition = std::move(definition);
        body->pose = body->previous = body->drive.reached = pose;
    }
    return body;
}

Body* Bodies::add(Entity entity, const SoftBodyDefinition& definition) {
    return adopt(entity, BodyRole::soft,
                 [&](PhysicsBackend& backend, BodyId id) { return backend.add_soft_body(id, definition); });
}

void Bodies::remove(Body& body) {
    backend_->remove_body(body.id);
    if (const auto found = by_entity_.find(body.entity); found != by_entity_.end()) {
        found->second[std::to_underlying(body.role)] = nullptr;
        if (found->second == std::array<Body*, 3>{}) {
            by_entity_.erase(found);
        }
    }
    body.transform = nullptr;
    body.component = nullptr;
    body.serial = 0;
    body.definition = {};
    body.drive = {};
    retired_.push_back(body.id);
    ++revision_;
}

Body* Bodies::find(Entity entity, BodyRole role) const {
    const auto found = by_entity_.find(entity);
    return found != by_entity_.end() ? found->second[std::to_underlying(role)] : nullptr;
}

Body* Bodies::find(Entity entity) const {
    Body* solid = find(entity, BodyRole::solid);
    return solid != nullptr ? solid : find(entity, BodyRole::soft);
}

void Bodies::after_events() {
    for (const BodyId id : std::exchange(leaving_, {})) {
        (*this)[id] = {};
        free_.push_back(id);
    }
}

}  // namespace tenon
