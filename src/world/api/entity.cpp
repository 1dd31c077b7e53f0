// Implements the public Entity class. Each function checks its handle and forwards to the world.
#include "document/codec.hpp"
#include "world/api/actions.hpp"
#include "world/api/descendants.hpp"
#include "world/calls/callback_thread.hpp"
#include "world/live_world.hpp"
#include "world/scheduling/scheduler.hpp"

#include <tenon/components/mesh_renderer.hpp>
#include <tenon/text.hpp>

namespace tenon {
namespace {

/// Reports that the entity is about to change, and returns its record. Returns null if it no longer exists.
EntityRecord* open(const Entity& entity) {
    EntityRecord* record = EntityRecord::of(entity);
    if (record != nullptr) {
        record->scene->world->changes().will_change(*record);
    }
    return record;
}

}  // namespace

Entity::operator bool() const {
    return EntityRecord::of(*this) != nullptr;
}

Id Entity::id() const {
    return *this ? record_->id : Id{};
}

Scene Entity::scene() const {
    return *this ? SceneGraph::handle(*record_->scene) : Scene{};
}

std::string Entity::name() const {
    return std::string{*this ? record_->name.text() : ""};
}

void Entity::set_name(std::string_view name) const {
    if (EntityRecord* record = open(*this)) {
        record->scene->world->graph().rename(*record, Value::string(name));
    }
}

bool Entity::active() const {
    return *this && record_->active;
}

bool Entity::active_in_hierarchy() const {
    return *this && record_->awake;
}

void Entity::set_active(bool active) const {
    refuse_in_parallel_body("set_active");
    if (EntityRecord* record = open(*this); record != nullptr && record->active != active) {
        record->active = active;
        record->scene->world->hierarchy().refresh_activity(*record);
        record->scene->world->lifecycle().start_pending();
    }
}

bool Entity::being_destroyed() const {
    return *this && record_->dying;
}

const Transform& Entity::read_transform() const {
    return *this ? *record_ : transform();
}

Entity Entity::next_below(Entity top, bool enter_children) const {
    EntityRecord* record = EntityRecord::of(*this);
    if (record != nullptr && enter_children && record->first_child != nullptr) {
        return record->first_child->handle();
    }
    // The entity may have been moved out of `top` during the traversal, so also stop at null.
    for (; record != nullptr && record != top.record_; record = record->parent) {
        if (record->next_sibling != nullptr) {
            return record->next_sibling->handle();
        }
    }
    return {};
}

Transform& Entity::transform() const {
    if (EntityRecord* record = open(*this)) {
        return *record;
    }
    thread_local EntityRecord nowhere;  // Absorbs writes to an entity that no longer exists.
    nowhere.set_pose({});
    return nowhere;
}

Entity Entity::parent() const {
    return *this && !record_->parent->is_scene_root() ? record_->parent->handle() : Entity{};
}

std::vector<Entity> Entity::children() const {
    return children_of(EntityRecord::of(*this));
}

Entity Entity::find(std::string_view name) const {
    return find_below(EntityRecord::of(*this), name);
}

std::vector<Entity> Entity::subtree_with(const TypeId& type, std::size_t most) const {
    std::vector<Entity> found;
    for (EntityRecord* record = EntityRecord::of(*this); record != nullptr && found.size() < most;
         record = record->next_below(*record_)) {
        if (record->find_slot(type) != nullptr) {
            found.push_back(record->handle());
        }
    }
    return found;
}

bool Entity::set_parent(Entity parent) const {
    refuse_in_parallel_body("set_parent");
    EntityRecord* record = open(*this);
    if (record == nullptr || record->dying) {
        return false;
    }
    LiveWorld& world = *record->scene->world;
    EntityRecord& target = parent ? *parent.record_ : record->scene->root;
    for (const EntityRecord* above = &target; above != nullptr; above = above->parent) {
        if (above == record || above->dying || above->scene->world != &world) {
            return false;
        }
    }
    const Pose pose = rebase(record->pose(), record->parent->world_matrix(), target.world_matrix());
    record->unlink();
    world.hierarchy().place(*record, target, target.last_child);
    if (pose != record->pose()) {
        record->set_pose(pose);
    }
    world.lifecycle().start_pending();
    return true;
}

void Entity::destroy() const {
    refuse_in_parallel_body("destroy");
    if (EntityRecord* record = open(*this)) {
        LiveWorld& world = *record->scene->world;
        if (EditRecorder* recorder = world.changes().recorder()) {
            recorder->will_destroy(*record);
        }
        world.hierarchy().destroy(*record);
        world.lifecycle().start_pending();
    }
}

void Entity::destroy_after(float seconds) const {
    refuse_in_parallel_body("destroy_after");
    if (*this) {
        record_->scene->world->scheduler().destroy_after(*this, seconds);
    }
}

void Entity::send_any(const AnyEvent& event) const {
    if (*this) {
        LiveWorld& world = *record_->scene->world;
        world.scheduler().listeners().deliver(event, record_);
        world.lifecycle().start_pending();
    }
}

Plugin* Entity::find_plugin(const TypeId& type, bool for_writing) const {
    const Slot* slot = *this ? record_->find_slot(type) : nullptr;
    if (slot == nullptr) {
        return nullptr;
    }
    if (for_writing) {
        record_->scene->world->components().will_change(*slot->plugin);
    }
    return slot->plugin;
}

Plugin* Entity::find_enabled_plugin(const TypeId& type) const {
    Plugin* plugin = find_plugin(type, false);
    return plugin != nullptr && plugin->enabled() ? plugin : nullptr;
}

std::vector<Plugin*> Entity::find_plugins(const TypeId& type, bool for_writing) const {
    std::vector<Plugin*> found;
    if (!*this) {
        return found;
    }
    LiveWorld& world = *record_->scene->world;
    const std::span<const TypeKey> subclasses = world.registry().subclasses().subclasses_of(type);
    for (const Slot& slot : record_->slots) {
        if (slot.plugin != nullptr && (slot.key == type.key || std::ranges::contains(subclasses, slot.key))) {
            found.push_back(slot.plugin);
        }
    }
    for (Plugin* plugin : for_writing ? found : std::span<Plugin* const>{}) {
        world.components().will_change(*plugin);
    }
    return found;
}

Plugin* Entity::add_plugin(TypeKey key, std::string_view name) const {
    refuse_in_parallel_body("add");
    EntityRecord* record = open(*this);
    if (record == nullptr || record->dying ||
        record->slot(record->scene->world->registry().schema().name_in_project(key, name)) != nullptr) {
        return Reflection::find_exactly(*this, key, true);
    }
    LiveWorld& world = *record->scene->world;
    const RegisteredType* type = world.registry().find(key);
    if (type == nullptr || (type->code.is_kind && !record->slots.empty() && record->slots.front().is_kind)) {
        world.calls().report(Severity::error, *this,
                             concat("cannot add ", name,
                                    type == nullptr
                                        ? ": it is not registered; add TENON_COMPONENT after the class"
                                        : ": the entity already has a kind"));
        return nullptr;
    }
    world.components().add_from_code(*record, *type);
    return Reflection::find_exactly(*this, key, true);  // on_attach may have removed the component.
}

void Entity::remove_plugin(const TypeId& type) const {
    refuse_in_parallel_body("remove");
    EntityRecord* record = open(*this);
    if (const Slot* slot = record != nullptr ? record->find_slot(type) : nullptr) {
        const Value name = slot->type;
        LiveWorld& world = *record->scene->world;
        if (slot->is_kind || (slot->key == type_key<MeshRenderer> && record->has_geometry)) {
            world.calls().report(Severity::error, *this,
                                 concat("cannot remove ", name.text(),
                                        ": a kind, or the renderer of a generated mesh, cannot be removed; "
                                        "destroy the entity instead"));
            return;
        }
        world.components().remove_slot(*record, name.text());
        world.lifecycle().start_pending();
    }
}

std::string Entity::kind() const {
    const bool has_kind = *this && !record_->slots.empty() && record_->slots.front().is_kind;
    return std::string{has_kind ? record_->slots.front().type.text() : ""};
}

PrefabRef Entity::prefab() const {
    const std::optional<AssetRef> stored =
        *this ? decode_asset(record_->scene->graph->prefab_of(*record_)) : std::nullopt;
    if (!stored) {
        return {};
    }
    // The file may have moved since the reference was saved.
    const Result<const AssetEntry*> entry = record_->scene->world->assets().index().find(*stored);
    return {entry ? AssetRef{.path = (*entry)->path, .id = (*entry)->id} : *stored};
}

bool Entity::call(std::string_view action) const {
    if (!*this) {
        return false;
    }
    LiveWorld& world = *record_->scene->world;
    const Result<bool> ran = run_action(*this, action);
    if (!ran) {
        world.calls().report(Severity::error, *this, ran.error().message);
    }
    return ran.value_or(false);
}

}  // namespace tenon
