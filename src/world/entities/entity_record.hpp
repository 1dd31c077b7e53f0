// The storage behind an Entity handle. Records never move, and are reused but not freed while their world
// lasts.
#pragma once

#include "base/file.hpp"
#include "base/id_table.hpp"
#include "document/document.hpp"
#include "world/entities/slots.hpp"

#include <tenon/pose.hpp>

namespace tenon {

class ChangeFeeds;
class LiveWorld;
class SubclassIndex;
struct SceneRecord;

struct alignas(64) EntityRecord : Transform {
    static constexpr std::uint32_t index_mask = (1U << 27U) - 1;

    EntityRecord() = default;
    ~EntityRecord() = default;

    /// Null if the handle is empty or its entity is gone.
    static EntityRecord* of(const Entity& entity) {
        return entity.record_ != nullptr && entity.record_->generation == entity.generation_ ? entity.record_
                                                                                             : nullptr;
    }

    [[nodiscard]] Entity handle() { return dead ? Entity{} : Entity{this, index, generation}; }

    /// Each scene has a hidden record as the parent of its roots.
    [[nodiscard]] bool is_scene_root() const { return parent == nullptr; }

    [[nodiscard]] Pose pose() const {
        return {.position = position(), .angles = euler_angles(), .scale = scale()};
    }
    void set_pose(const Pose& pose);

    /// Quicker, where the rotation that the angles give is known already.
    void set_pose(const Pose& pose, const Quat& rotation) {
        position_ = pose.position;
        angles_ = pose.angles;
        scale_ = pose.scale;
        rotation_ = rotation;
        has_angles_ = true;
        moved();
    }

    /// Makes the world matrix current, so that the next move is noticed; or stale, as after a move.
    void settle() const { static_cast<void>(affine()); }
    void unsettle() { moved(); }

    /// Places this after `previous`, or first if that is null. It must have no parent.
    void link(EntityRecord& new_parent, EntityRecord* previous);
    void unlink();

    /// The next record below `top`, depth first, or null. Walking this way needs no stack, however deep.
    [[nodiscard]] EntityRecord* next_below(const EntityRecord& top, bool enter_children = true) const {
        if (enter_children && first_child != nullptr) {
            return first_child;
        }
        for (const EntityRecord* record = this; record != &top; record = record->parent) {
            if (record->next_sibling != nullptr) {
                return record->next_sibling;
            }
        }
        return nullptr;
    }

    [[nodiscard]] Slot* slot(TypeKey key);
    [[nodiscard]] Slot* slot(std::string_view type);

    /// The slot that Entity::get() finds: of exactly that type, or else the first of a subclass.
    [[nodiscard]] Slot* find_slot(const TypeId& type);

    /// Null also if its kind is not registered.
    [[nodiscard]] EntityPlugin* kind() const {
        return !slots.empty() && slots.front().is_kind ? static_cast<EntityPlugin*>(slots.front().plugin)
                                                       : nullptr;
    }

    // What a move reads comes first, and shares a cache line with the position.
    std::uint8_t watchers = 0;  ///< A bit for each change feed, as in the next two.
    std::uint8_t pending_moved = 0;
    std::uint8_t pending_edited = 0;
    EntityRecord* parent = nullptr;
    EntityRecord* first_child = nullptr;
    EntityRecord* next_sibling = nullptr;

    EntityRecord* previous_sibling = nullptr;
    EntityRecord* last_child = nullptr;
    SceneRecord* scene = nullptr;
    Id id;
    Id source;  ///< The stored entity that it was loaded from, for messages.
    Value name;
    Slots slots;  ///< The kind first, then the components in the order added.

    std::uint32_t generation = 1;
    std::uint32_t index : 27 = 0;
    bool has_geometry : 1 = false;  ///< One of its plugins has supplied a mesh.
    bool active : 1 = true;
    bool awake : 1 = true;   ///< Active, and so is all above it.
    bool dying : 1 = false;  ///< Its plugins are being detached. It takes no new children or components.
    bool dead : 1 = false;   ///< Kept only until no callback can be using it.
};

static_assert(sizeof(EntityRecord) == 192, "Any larger, and a frame in which all moves is a third slower.");

struct SceneRecord {
    LiveWorld* world = nullptr;
    SceneGraph* graph = nullptr;
    ChangeFeeds* feeds = nullptr;
    const SubclassIndex* subclasses = nullptr;  ///< Of the world's present code.
    std::uint32_t serial = 0;
    bool loaded = true;
    std::filesystem::path file;
    EntityRecord root;
    IdTable<EntityRecord> by_id;
    IdMap<Entity> stand_ins;  ///< For those that were dropped, the persistent ones that were there already.

    /// Where a stored entity stands in the file, or 0. The file is read on the first call, and when it
    /// changes.
    [[nodiscard]] int line_of(Id stored);

    std::optional<FileStamp> lines_stamp;
    IdMap<int> lines;
};

}  // namespace tenon
