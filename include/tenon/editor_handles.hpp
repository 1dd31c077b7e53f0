// Handles that the user drags in the Scene view, to edit the attributes of a selected entity. tenon.hpp does
// not include this header.
//
//     void on_handles(tenon::EditorHandles& handles) const override {
//         handles.radius(reach);
//         handles.direction(wind);
//     }
//
// Pass each attribute's member itself, which may be inside a struct or a list. A value that is not an
// attribute is ignored. Positions and directions are in the entity's local space. Each drag is one undo step.
#pragma once

#include <tenon/editor_representation.hpp>

#include <vector>

namespace tenon {

/// The options of EditorHandles::box().
struct BoxHandle {
    Color tint;

    /// The attribute that holds the box's centre. If it is null, the box is centred on the entity, and
    /// dragging a face moves the entity. Its children and the plugin's other handles then stay where they
    /// are.
    const Vec3* center = nullptr;

    glm::bvec3 axes{true};  ///< The axes along which the box can be resized.

    /// Makes the faces snap to the grid unless Ctrl is held, and shows the lengths of the edges.
    bool on_grid = false;
};

/// The options of EditorHandles::radius().
struct RadiusHandle {
    Color tint;
    Vec3 center{0};
    Vec3 axis{0};                ///< The normal of a circle. Zero for a sphere.
    bool ignores_scale = false;  ///< Whether the radius is in metres whatever the entity's scale.
};

/// The options of EditorHandles::length().
struct LengthHandle {
    Color tint;
    Vec3 origin{0};
    Vec3 direction{0, 1, 0};
    bool is_centred = false;  ///< Whether the length extends to both sides of the origin.
    bool ignores_scale = false;
    bool on_grid = false;  ///< As in BoxHandle.
};

/// The options of EditorHandles::direction().
struct DirectionHandle {
    Color tint;
    Vec3 origin{0};
    float length = 1;  ///< The length of the arrow, in metres.
};

/// The options of EditorHandles::angle().
struct AngleHandle {
    Color tint;
    Vec3 origin{0};
    Vec3 axis{0, 1, 0};       ///< The angle grows anticlockwise about this axis.
    Vec3 from{0, 0, -1};      ///< The direction at an angle of zero.
    float radius = 1;         ///< The radius of the arc, in metres.
    bool is_centred = false;  ///< Whether the angle extends to both sides of `from`, as a cone's does.
    float minimum = -360;
    float maximum = 360;
};

/// Shows a selected entity's handles. The editor passes it to Plugin::on_handles. It can also draw
/// everything that an EditorRepresentation can, except an icon.
class EditorHandles : public EditorRepresentation {
public:
    /// Draws a box of that full size, whose faces can be dragged. The opposite face stays where it is.
    virtual void box(const Vec3& size, const BoxHandle& options = {}) = 0;

    /// Draws a sphere or a circle, whose radius can be dragged.
    virtual void radius(const float& radius, const RadiusHandle& options = {}) = 0;

    /// Draws a line, whose end can be dragged along it.
    virtual void length(const float& length, const LengthHandle& options = {}) = 0;

    /// Draws an arrow, whose tip can be dragged around its origin. The vector keeps its length.
    virtual void direction(const Vec3& direction, const DirectionHandle& options = {}) = 0;

    /// Draws an arc, whose end can be dragged.
    virtual void angle(const float& degrees, const AngleHandle& options = {}) = 0;

    /// Draws a plus sign at `position`. Pressing it inserts that position into the list before the item at
    /// `index`, and starts to drag it.
    virtual void insertion(const std::vector<Vec3>& list, std::size_t index, const Vec3& position) = 0;

protected:
    ~EditorHandles() = default;
};

}  // namespace tenon
