// Records what plugin code writes to a world, so that the editor can make it part of a transaction.
//
// An entity is written down when code first gets the chance to change it, and compared afterwards. So the
// cost follows what was touched, and what differed from the document before is not mistaken for an edit.
#pragma once

#include "world/plugins/change_tracker.hpp"

namespace tenon {

/// Both sides are in the form of an entity's fields, with every attribute spelled out.
struct CapturedChange {
    Scene scene;
    Id id;
    Value before;  ///< Absent if it was created.
    Value after;   ///< Absent if it was destroyed.
};

class Capture final : public EditRecorder {
public:
    /// Records for as long as it exists.
    explicit Capture(LiveWorld& world);
    Capture(const Capture&) = delete;
    Capture& operator=(const Capture&) = delete;
    ~Capture();

    /// In an order in which they can be applied.
    [[nodiscard]] std::vector<CapturedChange> finish();

    void will_change(EntityRecord& record) override;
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
    std::vector<Entity> interrupted_;  // Code may hold pointers into these from before the pause.
    std::vector<CapturedChange> changes_;
};

/// An entity's fields as they are now, with the live value of every attribute.
[[nodiscard]] Value live_fields(const EntityRecord& record);

/// Absent if the entity is gone.
[[nodiscard]] Value live_fields(const Entity& entity);

}  // namespace tenon
