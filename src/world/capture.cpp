#include "world/capture.hpp"

#include "base/assert.hpp"
#include "document/codec.hpp"
#include "world/live_world.hpp"

namespace tenon {
namespace {

/// The map picks a bucket by the low bits of a key, and those of Entity::key() are the same for most
/// entities.
std::uint64_t watch_key(const Entity& entity) {
    return entity.key() ^ (entity.key() >> 32U);
}

/// Returns a change that has no values yet.
CapturedChange change_of(EntityRecord& record) {
    return {.scene = record.handle().scene(),
            .id = record.id,
            .next_sibling =
                record.next_sibling != nullptr ? std::optional{record.next_sibling->id} : std::nullopt};
}

}  // namespace

Capture::Capture(LiveWorld& world) : world_(&world) {
    TENON_ASSERT(world.changes().recorder() == nullptr);
    world.changes().set_recorder(this);
}

Capture::~Capture() {
    world_->changes().set_recorder(nullptr);
}

void Capture::will_change(EntityRecord& record) {
    const Entity entity = record.handle();
    const auto found = watched_.find(watch_key(entity));
    if (pauses > 0 && found != watched_.end()) {
        close(found->second);
        watched_.erase(watch_key(entity));
        interrupted_.push_back(entity);
    } else if (pauses == 0 && found == watched_.end()) {
        watched_.emplace(watch_key(entity), Watched{.entity = entity, .change = change_of(record)});
        Value fields = live_fields(record);
        watched_.at(watch_key(entity)).change.before = std::move(fields);
    }
}

void Capture::will_destroy(EntityRecord& record) {
    if (destroyed_below == nullptr || pauses > 0) {
        return;
    }
    for (EntityRecord* below = record.next_below(record); below != nullptr;
         below = below->next_below(record)) {
        if (!watched_.contains(watch_key(below->handle()))) {
            destroyed_below->push_back(change_of(*below));
            destroyed_below->back().before = live_fields(*below);
        }
    }
}

void Capture::created(EntityRecord& record, const Value& prefab) {
    if (pauses == 0) {
        changes_.push_back({.scene = record.handle().scene(),
                            .id = record.id,
                            .after = with_member(live_fields(record), "prefab", prefab, Shape::entity)});
        will_change(record);
    }
}

void Capture::close(Watched& watched) {
    if (const EntityRecord* record = EntityRecord::of(watched.entity)) {
        watched.change.after = live_fields(*record);
    }
    if (watched.change.before != watched.change.after) {
        changes_.push_back(watched.change);
    }
}

std::vector<CapturedChange> Capture::finish() {
    for (auto&& [key, watched] : std::exchange(watched_, {})) {
        close(watched);
    }
    // Put deletions last, so that a child that was moved out of a destroyed entity is not deleted with it.
    std::ranges::stable_partition(changes_, [](const CapturedChange& change) { return bool{change.after}; });
    return std::exchange(changes_, {});
}

void Capture::resume() {
    for (const Entity& entity : std::exchange(interrupted_, {})) {
        if (EntityRecord* record = EntityRecord::of(entity)) {
            will_change(*record);
        }
    }
}

Value live_fields(const Entity& entity) {
    const EntityRecord* record = EntityRecord::of(entity);
    return record != nullptr ? live_fields(*record) : Value{};
}

Value live_fields(const EntityRecord& record) {
    std::vector<Member> kind;
    std::vector<Member> components;
    for (const Slot& slot : std::vector<Slot>{std::from_range, record.slots}) {
        const Value values = slot.plugin != nullptr
                                 ? record.scene->world->components().live_values(*slot.plugin)
                                 : slot.values;
        (slot.is_kind ? kind : components).emplace_back(slot.type, values ? values : Value::object());
    }
    const Pose pose = record.pose();
    return make_object(
        {
            {"name", Value::string(record.name.text())},
            {"parent", record.parent->is_scene_root() ? Value{} : Value::string(spell_id(record.parent->id))},
            {"active", Value::boolean(record.active)},
            {"position", encode(pose.position)},
            {"rotation", encode(pose.angles)},
            {"scale", encode(pose.scale)},
            {"kind", Value::object(kind)},
            {"components", Value::object(components)},
        },
        Shape::entity);
}

}  // namespace tenon
