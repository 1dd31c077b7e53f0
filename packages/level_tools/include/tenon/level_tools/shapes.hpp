// Greybox shapes, for blocking out a level. They belong to the package tenon.level_tools.
#pragma once

#include <tenon/attributes.hpp>
#include <tenon/components/collider.hpp>
#include <tenon/editor_handles.hpp>
#include <tenon/inspector_layout.hpp>
#include <tenon/snapping.hpp>

#include <string>
#include <vector>

namespace tenon::level_tools {

class Shape;

/// Builds the meshes of shapes. The package's system provides it.
class ShapeBuilder {
public:
    virtual void rebuild(Shape& shape) = 0;

protected:
    ~ShapeBuilder() = default;
};

/// The base class of the greybox kinds. Each has a mesh with a grid of 1 m, and a mesh collider. During play,
/// a change to its attributes takes effect before the next fixed step.
class Shape : public EntityPlugin {
public:
    void on_create() override { add_collider(); }
    void on_editor_changed(std::string_view /*attribute*/) override { rebuild(); }

    void on_attach() override {
        rebuild();
        if (world().playing()) {
            add_collider();
        }
    }

    void on_inspect(InspectorLayout& layout) override {
        if (!problem_.empty()) {
            layout.warning(problem_);
        }
        layout.other_attributes();
    }

    /// Builds the mesh from the attributes now.
    void rebuild() {
        if (auto* builder = world().service<ShapeBuilder>()) {
            builder->rebuild(*this);
        }
    }

protected:
    static constexpr Color handle_tint{.r = 1, .g = 0.75F, .b = 0.3F};

private:
    friend class ShapeSystem;

    void add_collider() {
        if (!entity().has<Collider>()) {
            entity().add<Collider>()->shape = ColliderShape::mesh;
        }
    }

    std::vector<Vec3> built_;  // The positions of the present mesh.
    std::string problem_;      // Why the mesh is not what the attributes ask for.
};

/// A shape that fills a box, which is centred on its origin.
class SizedShape : public Shape {
public:
    Vec3 size{2};  ///< Metres.

    TENON_ATTRIBUTES(size)

    void on_handles(EditorHandles& handles) const override {
        handles.box(size, {.tint = handle_tint, .on_grid = true});
    }
};

/// A side of a Block. The front is towards -Z.
enum class BlockSide : std::uint8_t { right, left, top, bottom, back, front };

/// A door, a window or a stairwell. It cuts through one wall of a hollow block, or through all of a solid
/// one.
struct Opening {
    BlockSide side = BlockSide::back;

    // Both are in the block's space. The coordinate that points through the wall is not used.
    Vec3 center{0};
    Vec3 size{1};

    TENON_ATTRIBUTES(side, center, size)

    /// Returns the axis that points through the wall: 0 for X, 1 for Y and 2 for Z.
    [[nodiscard]] int axis() const { return std::to_underlying(side) / 2 % 3; }

    /// Returns 1 if the side faces along that axis, and otherwise -1.
    [[nodiscard]] float sign() const { return std::to_underlying(side) % 2 == 0 ? 1 : -1; }
};

/// A box. A hollow one is a room, whose `size` is its outside.
class Block : public SizedShape {
public:
    static constexpr std::size_t most_openings = 64;

    bool hollow = false;
    float thickness = 0.2F;  ///< Of a room's walls, floor and ceiling, in metres.
    bool floor = true;
    bool ceiling = false;
    std::vector<Opening> openings;

    TENON_DERIVED_ATTRIBUTES(SizedShape, hollow, thickness, floor, ceiling, openings)
    static void describe(Description<Block>& type);

    /// Moves an opening into its wall, so that its handles are there.
    void seat(Opening& opening) const {
        const int axis = opening.axis();
        opening.size[axis] = hollow ? thickness : size[axis];
        opening.center[axis] = snapped(opening.sign() * (size[axis] - opening.size[axis]) / 2, 1e-4F);
    }

    void on_editor_changed(std::string_view /*attribute*/) override {
        for (Opening& opening : openings) {
            seat(opening);
        }
        rebuild();
    }

    void on_handles(EditorHandles& handles) const override {
        SizedShape::on_handles(handles);
        constexpr Color tint{.r = 0.4F, .g = 0.8F};
        for (const Opening& opening : openings) {
            const glm::bvec3 within_wall = glm::notEqual(glm::ivec3{0, 1, 2}, glm::ivec3{opening.axis()});
            handles.box(opening.size, {.tint = tint, .center = &opening.center, .axes = within_wall});
            handles.handle(opening.center, tint);
        }
    }
};

/// A wedge that rises towards -Z.
class Ramp : public SizedShape {
public:
    Ramp() { size = {2, 1, 4}; }

    static void describe(Description<Ramp>& type);
};

/// Solid stairs that rise towards -Z.
class Stairs : public SizedShape {
public:
    static constexpr int most_steps = 1000;

    Stairs() { size = {2, 2, 4}; }

    float step_height = 0.2F;  ///< The most that a step may rise, in metres. All steps are equal.

    TENON_DERIVED_ATTRIBUTES(SizedShape, step_height)
    static void describe(Description<Stairs>& type);
};

/// A wall with a round-topped passage along Z.
class Arch : public SizedShape {
public:
    Arch() { size = {3, 3, 0.5F}; }

    float thickness = 0.5F;  ///< Of the pillars and of the wall above the passage, in metres.
    int segments = 12;       ///< Of the curve, from 2 to 128.

    TENON_DERIVED_ATTRIBUTES(SizedShape, thickness, segments)
    static void describe(Description<Arch>& type);
};

/// An upright cylinder. It is an ellipse if its size differs along X and Z.
class Cylinder : public SizedShape {
public:
    int sides = 24;  ///< From 3 to 128.

    TENON_DERIVED_ATTRIBUTES(SizedShape, sides)
    static void describe(Description<Cylinder>& type);
};

/// An outline on the ground, extruded upwards from its origin.
class Extrusion : public Shape {
public:
    static constexpr std::size_t most_corners = 256;

    /// The corners, in either order. Their Y is not used. The outline may be concave, but must not cross
    /// itself.
    std::vector<Vec3> outline{{-1, 0, -1}, {1, 0, -1}, {1, 0, 0}, {0, 0, 1}, {-1, 0, 1}};
    float height = 2;  ///< Metres.

    TENON_ATTRIBUTES(outline, height)
    static void describe(Description<Extrusion>& type);

    void on_editor_changed(std::string_view /*attribute*/) override {
        for (Vec3& corner : outline) {
            corner.y = 0;
        }
        rebuild();
    }

    void on_handles(EditorHandles& handles) const override {
        Vec3 middle{0};
        handles.polyline(outline, {.color = handle_tint, .closed = true});
        for (std::size_t index = 0; index < outline.size(); ++index) {
            handles.handle(outline[index], handle_tint);
            handles.insertion(outline, index + 1,
                              (outline[index] + outline[(index + 1) % outline.size()]) / 2.0F);
            middle += outline[index] / static_cast<float>(outline.size());
        }
        handles.length(height, {.tint = handle_tint, .origin = middle, .on_grid = true});
    }
};

}  // namespace tenon::level_tools
