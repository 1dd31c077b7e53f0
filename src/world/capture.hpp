// Records what plugin code writes to a world, so that the editor can make it part of a transaction.
//
// A snapshot of an entity is taken when code first gets write access to it, and is compared afterwards. So
// the cost depends only on what was touched, and earlier differences from the document are not mistaken for
// edits.
#pragma once

#include "world/calls/change_tracker.hpp"

namespace tenon {

/// `before` and `after` have the form of an entity's fields, and include every attribute.
struct CapturedChange {
    Scene scene;
    Id id;
    Value before;                    ///< Absent if the entity was created.
    Value after;                     ///< Absent if the entity was destroyed.
    std::optional<Id> next_sibling;  ///< The entity that followed it before the change.
};

class Capture final : public EditRecorder {
public:
    /// Recording continues until this object is destroyed.
    explicit Capture(LiveWorld& world);
    Capture(const Capture&) = delete;
    Capture& operator=(const Capture&) = delete;
    ~Capture();

    /// Returns the changes, in an order in which they can be applied.
    [[nodiscard]] std::vector<CapturedChange> finish();

    /// If this is set, it receives the descendants of the entities that are destroyed, parents first. A
    /// document deletes those by itself, so finish() need not list them.
    std::vector<CapturedChange>* destroyed_below = nullptr;

    void will_change(EntityRecord& record) override;
    void will_destroy(EntityRecord& record) override;
    void created(EntityRecord& record, const Value& prefab) override;
    void resume() override;

private:
    struct Watched {
        Entity entity;
        CapturedChange change;
    };

    void close(Watched& watched);

    LiveWorld* world_;
    entt::dense_map<std::uint64_t, Watched> watched_;
    // Entities whose recording was paused. Code may still hold pointers into them from before the pause.
    std::vector<Entity> interrupted_;
    std::vector<CapturedChange> changes_;
};

/// Returns an entity's current fields, with the live value of every attribute.
[[nodiscard]] Value live_fields(const EntityRecord& record);

/// Returns an absent value if the entity no longer exists.
[[nodiscard]] Value live_fields(const Entity& entity);

}  // namespace tenon
