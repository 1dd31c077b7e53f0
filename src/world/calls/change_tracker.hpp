// Notifies the change feeds and the editor's recorder that code may be about to change an entity.
#pragma once

#include "world/entities/scene_graph.hpp"

namespace tenon {

/// Is notified before code gets write access to an entity. Capture implements this interface.
class EditRecorder {
public:
    virtual void will_change(EntityRecord& record) = 0;

    /// Called after will_change(), before the entity is destroyed with its descendants.
    virtual void will_destroy(EntityRecord& record) = 0;

    /// If `prefab` is given, the entity is the root of an instance of that prefab.
    virtual void created(EntityRecord& record, const Value& prefab) = 0;

    /// Called when the last TransientWrites is destroyed.
    virtual void resume() = 0;

    /// The number of TransientWrites objects that exist.
    int pauses = 0;

protected:
    ~EditRecorder() = default;
};

class ChangeTracker {
public:
    explicit ChangeTracker(SceneGraph& graph) : graph_(&graph) {}

    /// Call it before code gets write access to an entity.
    void will_change(EntityRecord& record) {
        record.was_touched = true;
        if (recorder_ != nullptr && !record.dead) {
            recorder_->will_change(record);
        }
    }

    /// Call it before code gets write access to a component of that type. The feeds that watch the type list
    /// the entity as edited.
    void will_change(EntityRecord& record, TypeKey type) {
        will_change(record);
        edited(record, type);
    }

    void edited(EntityRecord& record, TypeKey type) {
        record.was_touched = true;
        if (record.watchers != 0) {
            graph_->feeds().edited(record, graph_->feeds().watching(type));
        }
    }

    void created(EntityRecord& record, const Value& prefab = {}) {
        if (recorder_ != nullptr) {
            recorder_->created(record, prefab);
        }
    }

    /// Call it after a component has been removed from the entity.
    void refresh_watchers(EntityRecord& record);

    [[nodiscard]] ChangeFeed open_feed(std::vector<TypeId> types);

    /// Returns null unless the editor is recording.
    [[nodiscard]] EditRecorder* recorder() const { return recorder_; }
    void set_recorder(EditRecorder* recorder) { recorder_ = recorder; }

private:
    SceneGraph* graph_;
    EditRecorder* recorder_ = nullptr;
};

/// While this object exists, changes that code makes are not recorded, and so are never saved.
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
