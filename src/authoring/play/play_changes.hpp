// What was edited by hand during play, and where the last play moved things. After Stop, any of it can be
// kept.
#pragma once

#include "authoring/edits/stage_edit.hpp"

namespace tenon {

struct PlayChange {
    std::string description;  ///< "Ball: RigidBody.mass = 7"

    /// An entity of the play world, in the edited scene that its own scene started from.
    EntityKey entity;
    bool is_pose = false;  ///< Where it ended up, by whatever cause. The others were made by hand.
    Value command;         ///< From play_command.hpp.
};

class PlayChanges {
public:
    /// Those made by hand in their order, and then the poses.
    [[nodiscard]] const std::vector<PlayChange>& changes() const { return changes_; }
    [[nodiscard]] std::span<const PlayChange> by_hand() const;

    /// A change to a value takes the place of an earlier change to the same one.
    void add(PlayChange change);

    /// Adds the pose of each entity of `played` that is not where `edited` has it.
    void add_poses(const Scene& played, const OpenScene& edited);
    void drop_poses();
    void drop_scene(const Scene& edited);

    /// Makes the chosen changes, by their places in changes(). The error names the one that no longer fits.
    [[nodiscard]] Result<> keep(StageEdit& edit, std::span<const std::size_t> chosen) const;

private:
    std::vector<PlayChange> changes_;
};

}  // namespace tenon
