// One drag of a handle's grip, which is one undo step.
#pragma once

#include "authoring/scene_view/transforming.hpp"

#include <tenon/editor_tool.hpp>

namespace tenon {

/// Returns the nearest grip of the selection that is within reach of the pixel. Grips are never occluded.
[[nodiscard]] std::optional<Grip> grip_at(Workspace& workspace, const View& view, const Vec2& pixel,
                                          const EntityFilter& ignored);

/// It must not outlive the grip's world.
class GripDrag {
public:
    GripDrag(Workspace& workspace, Grip grip, const ToolPointer& pressed);
    GripDrag(const GripDrag&) = delete;
    GripDrag& operator=(const GripDrag&) = delete;

    /// Keeps the changes.
    ~GripDrag();

    /// Always starts from the values at the press, so that errors do not accumulate.
    void follow(const ToolPointer& pointer, const ToolSettings& settings);
    void cancel() { workspace_->cancel_gesture(); }

    /// Returns the value that it has set, such as "2.5 m".
    [[nodiscard]] const std::string& caption() const { return caption_; }

private:
    /// A position that stays where it is in the world while the entity moves.
    struct Anchor {
        Entity entity;
        FieldPath path;
        Vec3 start{0};
    };

    void find_anchors();

    /// Returns the new length, for one that was `start` at the press.
    [[nodiscard]] float length_at(const ToolPointer& pointer, float start, const ToolSettings& settings);
    [[nodiscard]] Result<> move_face(Edit& edit, const ToolPointer& pointer, const ToolSettings& settings);
    [[nodiscard]] Value direction_at(const ToolPointer& pointer, const SnapSteps& steps) const;
    [[nodiscard]] Value angle_at(const ToolPointer& pointer, const SnapSteps& steps);
    [[nodiscard]] Value list_with_item_at(const ToolPointer& pointer, const SnapSteps& steps) const;
    [[nodiscard]] Vec3 start_vector(const FieldPath& path) const;

    Workspace* workspace_;
    Grip grip_;
    ToolPointer pressed_;
    Value fields_;  // The entity's, at the press.
    Mat4 matrix_;   // The entity's, at the press.
    std::vector<Anchor> anchors_;
    float moved_ = 0;  // The metres or degrees so far.
    Vec3 arm_;         // From an angle's origin to where the pointer last was.
    std::string caption_;
};

}  // namespace tenon
