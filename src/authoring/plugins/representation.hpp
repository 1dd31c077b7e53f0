// What plugins ask the Scene view to draw, as plain data in world space.
#pragma once

#include "document/shape.hpp"
#include "render/view/picking.hpp"

namespace tenon {

/// A vec3 attribute that can be dragged.
struct PointHandle {
    Entity entity;
    FieldPath path;  ///< Relative to the entity's fields.

    bool operator==(const PointHandle&) const = default;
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

    struct Line {
        Entity entity;
        std::vector<Vec3> positions;
        Color color;
    };

    /// Returns the handle's position, or nothing if it is not shown.
    [[nodiscard]] std::optional<Vec3> find(const PointHandle& handle) const;

    std::vector<Icon> icons;
    std::vector<Dot> dots;
    std::vector<Line> lines;
};

/// Calls on_represent for the plugins on active entities. The result is empty during play.
[[nodiscard]] Representation represent(LiveWorld& world, const EntityFilter& ignored = {});

/// Calls on_represent for the plugins of one entity.
[[nodiscard]] Representation represent(const Entity& entity);

}  // namespace tenon
