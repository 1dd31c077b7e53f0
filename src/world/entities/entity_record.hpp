// The storage behind an Entity handle. Records never move in memory. They are reused, but are not freed until
// their world is destroyed.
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
struct UnclaimedValues;

struct alignas(64) EntityRecord : Transform {
    static constexpr std::uint32_t index_mask = (1U << 26U) - 1;

    EntityRecord() = default;
    ~EntityRecord() = default;

    /// Returns null if the handle is empty or its entity no longer exists.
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
    /// Returns the Euler angles, unless the rotation was last set as a quaternion.
    [[nodiscard]] std::optional<Vec3> exact_angles() const {
        return has_angles_ ? std::optional{angles_} : std::nullopt;
    }

    void set_pose(const Pose& pose);

    /// A faster overload, for when the quaternion for the pose's angles is already known.
    void set_pose(const Pose& pose, const Quat& rotation) {
        position_ = pose.position;
        angles_ = pose.angles;
        scale_ = pose.scale;
        rotation_ = rotation;
        has_angles_ = true;
        moved();
    }

    /// settle() updates the world matrix, so that the next move is detected. unsettle() marks it as stale, as
    /// a move does.
    void settle() const { static_cast<void>(affine()); }
    void unsettle() { moved(); }

    /// Inserts this record after `previous`, or as the first child if that is null. It must not have a
    /// parent.
    void link(EntityRecord& new_parent, EntityRecord* previous);
    void unlink();

    /// Returns the next descendant of `top` in depth-first order, or null. This traversal needs no stack.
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

    /// Returns the slot that Entity::get() finds: the exact type, or else the first subclass of it.
    [[nodiscard]] Slot* find_slot(const TypeId& type);

    /// Returns null if the entity has no kind, or if its kind is not registered.
    [[nodiscard]] EntityPlugin* kind() const {
        return !slots.empty() && slots.front().is_kind ? static_cast<EntityPlugin*>(slots.front().plugin)
                                                       : nullptr;
    }

    // The members that a move reads come first, so that they share a cache line with the position.
    std::uint8_t watchers = 0;  ///< This mask and the next two have one bit for each change feed.
    std::uint8_t pending_moved = 0;
    std::uint8_t pending_edited = 0;
    EntityRecord* parent = nullptr;
    EntityRecord* first_child = nullptr;
    EntityRecord* next_sibling = nullptr;

    EntityRecord* previous_sibling = nullptr;
    EntityRecord* last_child = nullptr;
    SceneRecord* scene = nullptr;
    Id id;
    Id source;  ///< The stored entity that this was loaded from. Used in messages.
    Value name;
    Slots slots;  ///< The kind comes first, then the components in the order they were added.

    std::uint32_t generation = 1;
    std::uint32_t index : 26 = 0;
    bool was_touched : 1 = false;   ///< Code has had write access since a StateTracker cleared this.
    bool has_geometry : 1 = false;  ///< One of its plugins has supplied a mesh.
    bool active : 1 = true;
    bool awake : 1 = true;   ///< The entity and all of its ancestors are active.
    bool dying : 1 = false;  ///< Its plugins are being detached. It accepts no new children or components.
    bool dead : 1 = false;   ///< Destroyed, and kept only until no callback can still be using it.
};

static_assert(sizeof(EntityRecord) == 192, "A larger record makes moving all entities a third slower.");

struct SceneRecord {
    LiveWorld* world = nullptr;
    SceneGraph* graph = nullptr;
    ChangeFeeds* feeds = nullptr;
    const SubclassIndex* subclasses = nullptr;  ///< The index for the world's current code.
    std::uint32_t serial = 0;
    bool loaded = true;
    std::filesystem::path file;
    /// What the scene was loaded from, which a saved game is compared with. It outlasts `file`. May be null.
    std::shared_ptr<const Document> origin;
    std::shared_ptr<const UnclaimedValues> unclaimed;  ///< Null unless the scene came from a saved game.
    EntityRecord root;
    IdTable<EntityRecord> by_id;
    IdMap<Entity> stand_ins;  ///< Maps each dropped duplicate to the persistent entity that already existed.

    /// Returns the line number of a stored entity in the file, or 0. The file is read on the first call, and
    /// again after it changes.
    [[nodiscard]] int line_of(Id stored);

    std::optional<FileStamp> lines_stamp;
    IdMap<int> lines;
};

}  // namespace tenon
