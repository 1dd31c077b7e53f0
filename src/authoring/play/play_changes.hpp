// The edits that the user made in play mode, and the final transforms of the last play session. After Stop,
// the user can choose which of them to keep.
#pragma once

#include "authoring/edits/stage_edit.hpp"

namespace tenon {

struct PlayChange {
    std::string description;  ///< "Toys/Ball: RigidBody.mass 1 → 7"

    /// The entity's id during play, with the edited scene that its play scene started from.
    EntityKey entity;
    bool is_pose = false;  ///< True for an entity's final transform. False for an edit by the user.
    Value command;         ///< A command made by a function in play_command.hpp.
};

class PlayChanges {
public:
    /// Returns the user's edits in the order in which they were made, followed by the final transforms.
    [[nodiscard]] const std::vector<PlayChange>& changes() const { return changes_; }
    [[nodiscard]] std::span<const PlayChange> by_hand() const;

    /// Adds a change. A change to a value replaces any earlier change to the same value.
    void add(PlayChange change);

    /// Adds the transform of each entity in `played` whose transform differs from the one in `edited`.
    void add_poses(const Scene& played, const OpenScene& edited);
    void drop_poses();
    void drop_scene(const Scene& edited);

    /// Applies the changes at those indices in changes(). An error names the change that can no longer be
    /// applied.
    [[nodiscard]] Result<> keep(StageEdit& edit, std::span<const std::size_t> chosen) const;

private:
    std::vector<PlayChange> changes_;
};

}  // namespace tenon
