// Puts a gizmo on the selection, and writes its motion into the entities.
#pragma once

#include "authoring/plugins/representation.hpp"
#include "authoring/scene_view/gizmo_drag.hpp"
#include "authoring/workspace.hpp"

namespace tenon {

struct ToolSettings {
    Tool tool = Tool::move;
    bool local = false;     ///< The primary entity's axes, not the world's. Scaling always has them.
    bool centre = false;    ///< About the middle of the selection, not each entity's own pivot.
    bool snapping = false;  ///< Whether `steps` are in force.
    SnapSteps steps{.move = 0.5F, .angle = 15, .scale = 0.1F};

    /// Whatever is missing or unusable keeps its default.
    [[nodiscard]] static ToolSettings from_value(const Value& value);
    [[nodiscard]] Value to_value() const;

    /// Holding Ctrl does the opposite of what `snapping` says.
    [[nodiscard]] SnapSteps steps_in_force(bool inverted) const {
        return snapping != inverted ? steps : SnapSteps{};
    }

    bool operator==(const ToolSettings&) const = default;
};

/// Round the entities' meshes. One that has none counts as a box of side `empty_size`.
[[nodiscard]] Bounds bounds_of(std::span<const Entity> entities, ModelCache& models, float empty_size = 0);

/// Empty if nothing is selected, or the tool has no handles.
[[nodiscard]] std::optional<Gizmo> selection_gizmo(Workspace& workspace, const ToolSettings& settings);

/// One drag of the topmost selected entities, and one undo step. It must not outlive their world.
class Transforming {
public:
    Transforming(Workspace& workspace, const ToolSettings& settings);

    /// A move of the handle's attribute, in place of any entity.
    Transforming(Workspace& workspace, const PointHandle& point);
    Transforming(const Transforming&) = delete;
    Transforming& operator=(const Transforming&) = delete;

    /// Keeps what was applied.
    ~Transforming();

    /// Always from the poses at the start, so that no error builds up. Writes only the fields that change.
    void apply(const GizmoDrag& drag);
    void cancel();

    /// Whether the entity goes along, being one of those dragged or below one.
    [[nodiscard]] bool carries(Entity entity) const;

private:
    struct Target {
        Entity entity;
        Pose start;
        Pose written;
        Vec3 world_position;
        glm::mat3 axes;
    };

    [[nodiscard]] Pose pose_after(const Target& target, const GizmoDrag& drag) const;
    void write(const std::function<Pose(const Target&)>& pose_of);

    Workspace* workspace_;
    ToolSettings settings_;
    std::vector<Target> targets_;
    std::unordered_set<Entity> dragged_;
    FieldPath point_;  // If not empty, the one target's position is this attribute.
};

/// Gives each topmost selected entity that place in the world, and that rotation if there is one.
void align_selection(Workspace& workspace, std::string label, const Vec3& position,
                     const std::optional<Quat>& rotation);

/// `angles` turned about an axis of their parent's space. About one of their own three axes, only that angle
/// changes; otherwise the result is the spelling nearest to them.
[[nodiscard]] Vec3 turned_angles(const Vec3& angles, const Vec3& axis, float degrees);

}  // namespace tenon
