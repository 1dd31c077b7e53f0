// What was edited by hand during a play, and where that play moved things. After Stop, any of it can be kept.
#pragma once

#include "authoring/stage_edit.hpp"

namespace tenon {

class PlayChanges {
public:
    /// An entity of the play world, in the edited scene that its own scene started from.
    using Key = EntityKey;

    /// Replays changes into the documents.
    class Replay {
    public:
        explicit Replay(StageEdit& edit) : edit_(&edit) {}

        [[nodiscard]] Result<SceneEdit> in(const Scene& scene) { return edit_->in(scene); }
        void created_kind(const EntityKey& entity) { edit_->created_kind(entity); }

        /// What is created anew gets other ids than it had during play.
        [[nodiscard]] Id id_of(Id played) const {
            return renewed_.contains(played) ? renewed_.at(played) : played;
        }
        [[nodiscard]] Value with_ids(const Value& value, const SceneEdit& edit) const;

        /// `played` has the ids of each new tree during play, depth first.
        void match(const SceneEdit& edit, std::span<const Id> tops, std::span<const std::vector<Id>> played);

    private:
        StageEdit* edit_;
        IdMap<Id> renewed_;
    };

    struct Change {
        std::string description;  ///< "Ball: RigidBody.mass = 7"
        Key entity;
        bool is_pose = false;  ///< Where it ended up, by whatever cause. The others were made by hand.

        /// Not empty for a value: a later change to the same one takes the place of this.
        FieldPath field;
        std::function<Result<>(Replay&)> replay;
    };

    /// Those made by hand in their order, and then the poses.
    [[nodiscard]] const std::vector<Change>& changes() const { return changes_; }
    [[nodiscard]] std::size_t count_by_hand() const;

    void add(Change change);

    /// Adds the pose of each entity of `played` that is not where `edited` has it.
    void add_poses(const Scene& played, const OpenScene& edited);

    /// Makes the chosen changes, by their places in changes(). The error names the one that no longer fits.
    [[nodiscard]] Result<> keep(StageEdit& edit, std::span<const std::size_t> chosen) const;

private:
    std::vector<Change> changes_;
};

}  // namespace tenon
