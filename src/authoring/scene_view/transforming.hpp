// Places a gizmo on the selection, and applies its motion to the entities.
#pragma once

#include "authoring/plugins/representation.hpp"
#include "authoring/scene_view/gizmo_drag.hpp"
#include "authoring/workspace.hpp"

namespace tenon {

struct ToolSettings {
    Tool tool = Tool::move;
    bool local = false;       ///< Use the primary entity's axes, not the world's. Scaling always does.
    bool centre = false;      ///< Transform around the selection's centre, not each entity's pivot.
    bool snapping = false;    ///< Whether `steps` apply.
    bool pivot_only = false;  ///< Whether the children of a dragged entity stay where they are.
    SnapSteps steps{.move = 0.5F, .angle = 15, .scale = 0.1F};

    /// Missing or invalid settings keep their defaults.
    [[nodiscard]] static ToolSettings from_value(const Value& value);
    [[nodiscard]] Value to_value() const;

    /// Holding Ctrl inverts `snapping`.
    [[nodiscard]] SnapSteps steps_in_force(bool inverted) const {
        return snapping != inverted ? steps : SnapSteps{};
    }

    bool operator==(const ToolSettings&) const = default;
};

/// Returns the bounding box of the entities' meshes. An entity with no mesh counts as a cube of side
/// `empty_size`.
[[nodiscard]] Bounds bounds_of(std::span<const Entity> entities, ModelCache& models, float empty_size = 0);

/// Returns nothing if the selection is empty or the tool has no handles.
[[nodiscard]] std::optional<Gizmo> selection_gizmo(Workspace& workspace, const ToolSettings& settings);

/// One drag of the topmost selected entities, which is one undo step. It must not outlive their world.
class TransformDrag {
public:
    TransformDrag(Workspace& workspace, const ToolSettings& settings);

    /// Moves the handle's attribute instead of an entity.
    TransformDrag(Workspace& workspace, const PointHandle& point);
    TransformDrag(const TransformDrag&) = delete;
    TransformDrag& operator=(const TransformDrag&) = delete;

    /// Keeps the changes that were applied.
    ~TransformDrag();

    /// Always starts from the initial poses, so that errors do not accumulate. Writes only the fields that
    /// change.
    void apply(const GizmoDrag& drag);
    void cancel();

    /// Returns true if the entity moves with the drag, because it or an ancestor is dragged.
    [[nodiscard]] bool carries(Entity entity) const;

private:
    struct Target {
        Entity entity;
        Pose start;
        Pose written;
        Vec3 world_position;
        glm::mat3 axes;
        std::vector<Target> children;  ///< Those that stay where they are.
    };

    [[nodiscard]] Pose pose_after(const Target& target, const GizmoDrag& drag) const;
    [[nodiscard]] static Result<> hold_children(Edit& edit, Target& target, const Pose& pose);
    void write(const std::function<Pose(const Target&)>& pose_of);

    Workspace* workspace_;
    ToolSettings settings_;
    std::vector<Target> targets_;
    std::unordered_set<Entity> dragged_;
    FieldPath point_;  // If not empty, the attribute that holds the single target's position.
};

/// Sets the world position of each topmost selected entity, and its world rotation if one is given.
void align_selection(Workspace& workspace, std::string label, const Vec3& position,
                     const std::optional<Quat>& rotation);

/// Rotates Euler angles around an axis in the parent's space. If the axis is one of their own three axes,
/// only that angle changes. Otherwise this returns the equivalent angles that are nearest to `angles`.
[[nodiscard]] Vec3 turned_angles(const Vec3& angles, const Vec3& axis, float degrees);

}  // namespace tenon
