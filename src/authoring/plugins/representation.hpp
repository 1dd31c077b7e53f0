// What plugins ask the scene view to draw, as plain data in the world's space.
#pragma once

#include "document/shape.hpp"
#include "render/view/picking.hpp"

namespace tenon {

/// A vec3 attribute that can be dragged.
struct PointHandle {
    Entity entity;
    FieldPath path;  ///< Within the entity's fields.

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
        FieldPath path;  ///< Empty unless it is a handle.
    };

    struct Line {
        Entity entity;
        std::vector<Vec3> positions;
        Color color;
    };

    /// Where the handle is; empty if it is not on show.
    [[nodiscard]] std::optional<Vec3> find(const PointHandle& handle) const;

    std::vector<Icon> icons;
    std::vector<Dot> dots;
    std::vector<Line> lines;
};

/// Asks the instances on active entities. Empty during play.
[[nodiscard]] Representation represent(LiveWorld& world, const EntityFilter& ignored = {});

/// The same, of one entity.
[[nodiscard]] Representation represent(const Entity& entity);

}  // namespace tenon
