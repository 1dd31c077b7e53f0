// What plugins ask the Scene view to draw, as plain data in world space.
#pragma once

#include "document/shape.hpp"
#include "render/view/picking.hpp"

#include <tenon/editor_representation.hpp>

namespace tenon {

/// A vec3 attribute that can be dragged.
struct PointHandle {
    Entity entity;
    FieldPath path;  ///< Relative to the entity's fields.

    bool operator==(const PointHandle&) const = default;
};

/// The part of a box, radius, length, direction, angle or insertion handle that is dragged.
struct Grip {
    enum class Kind : std::uint8_t { length, face, direction, angle, insertion };

    Kind kind = Kind::length;
    Entity entity;
    FieldPath path;  ///< The attribute that it edits.
    Color tint;
    Vec3 position{0};

    Vec3 origin{0};  ///< What a direction or an angle turns around.
    Vec3 axis{0};    ///< The unit vector that a length or a face moves along, or an angle's axis.
    float rate = 1;  ///< How much the attribute changes for each metre or degree.
    float minimum = 0;
    float maximum = HUGE_VALF;
    bool on_grid = false;

    Vec3 face{0};      ///< A face's normal, in the entity's space.
    FieldPath center;  ///< The attribute with the centre of a face's box. If empty, the entity is the centre.
    std::size_t index = 0;  ///< Where an insertion puts its item.

    bool operator==(const Grip&) const = default;
};

struct Representation {
    struct Icon {
        Entity entity;
        std::string name;
        Color tint;
        Vec3 position{0};
    };

    struct Dot {
        Entity entity;
        Vec3 position{0};
        Color tint;
        FieldPath path;  ///< Empty unless the dot is a handle.
    };

    struct Label {
        Vec3 position{0};
        std::string text;
    };

    struct Line {
        std::vector<Vec3> positions;
        Color color;
    };

    /// Returns the handle's position, or nothing if it is not shown.
    [[nodiscard]] std::optional<Vec3> find(const PointHandle& handle) const;

    // These take positions in the space of `matrix`, and leave out a line that is not finite.
    void add_line(const Mat4& matrix, std::span<const Vec3> positions, LineStyle style);
    void add_box(const Mat4& matrix, Color tint);  ///< A cube of 1 m.

    std::vector<Icon> icons;
    std::vector<Dot> dots;
    std::vector<Line> lines;
    std::vector<Grip> grips;
    std::vector<Label> labels;
};

/// Calls on_represent for the plugins on active entities, except during play. Calls on_handles for the first
/// few of the `selected` entities.
[[nodiscard]] Representation represent(LiveWorld& world, const EntityFilter& ignored = {},
                                       std::span<const Entity> selected = {});

/// Calls only on_handles, so its cost does not grow with the scene.
[[nodiscard]] std::vector<Grip> grips_of(LiveWorld& world, const EntityFilter& ignored,
                                         std::span<const Entity> selected);

/// Calls on_represent and on_handles for one entity.
[[nodiscard]] Representation represent(const Entity& entity);

}  // namespace tenon
