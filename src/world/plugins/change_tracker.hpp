// Passes on the news that code may change an entity: to the change feeds, and to the editor's recorder.
#pragma once

#include "world/entities/scene_graph.hpp"

namespace tenon {

/// Hears of each entity before code gets the chance to change it. Capture is the implementation.
class EditRecorder {
public:
    virtual void will_change(EntityRecord& record) = 0;

    /// With a `prefab`, the entity is the root of an instance of that.
    virtual void created(EntityRecord& record, const Value& prefab) = 0;

    /// The last TransientWrites has ended.
    virtual void resume() = 0;

    /// How many TransientWrites exist.
    int pauses = 0;

protected:
    ~EditRecorder() = default;
};

class ChangeTracker {
public:
    explicit ChangeTracker(SceneGraph& graph) : graph_(&graph) {}

    /// Call it before code gets the chance to change an entity.
    void will_change(EntityRecord& record) {
        if (recorder_ != nullptr && !record.dead) {
            recorder_->will_change(record);
        }
    }

    /// Likewise for one of its components, of that type. The feeds that watch the type list it as edited.
    void will_change(EntityRecord& record, TypeKey type) {
        will_change(record);
        edited(record, type);
    }

    void edited(EntityRecord& record, TypeKey type) {
        if (record.watchers != 0) {
            graph_->feeds().edited(record, graph_->feeds().watching(type));
        }
    }

    void created(EntityRecord& record, const Value& prefab = {}) {
        if (recorder_ != nullptr) {
            recorder_->created(record, prefab);
        }
    }

    /// Call it after the entity has lost a component.
    void refresh_watchers(EntityRecord& record);

    [[nodiscard]] ChangeFeed open_feed(std::vector<TypeId> types);

    /// Null unless the editor is recording.
    [[nodiscard]] EditRecorder* recorder() const { return recorder_; }
    void set_recorder(EditRecorder* recorder) { recorder_ = recorder; }

private:
    SceneGraph* graph_;
    EditRecorder* recorder_ = nullptr;
};

/// What code writes while this exists is not recorded, and so is never saved.
class TransientWrites {
public:
    explicit TransientWrites(const ChangeTracker& changes) : recorder_(changes.recorder()) {
        if (recorder_ != nullptr) {
            ++recorder_->pauses;
        }
    }

    TransientWrites(const TransientWrites&) = delete;
    TransientWrites& operator=(const TransientWrites&) = delete;

    ~TransientWrites() {
        if (recorder_ != nullptr && --recorder_->pauses == 0) {
            recorder_->resume();
        }
    }

private:
    EditRecorder* recorder_;
};

}  // namespace tenon
