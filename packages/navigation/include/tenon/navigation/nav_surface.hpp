// The components that shape the navigation mesh. They belong to the package tenon.navigation.
#pragma once

#include <tenon/editor_handles.hpp>
#include <tenon/inspector_layout.hpp>
#include <tenon/navigation/navigation.hpp>
#include <tenon/physics_layers.hpp>
#include <tenon/plugin.hpp>

namespace tenon::navigation {

inline constexpr Color navigation_tint{.r = 0.25F, .g = 0.75F, .b = 1};

/// Makes the world bake a navigation mesh from its static colliders, one for each agent type. Several
/// surfaces add up.
class NavSurface : public ComponentPlugin {
public:
    LayerMask layers = all_layers;  ///< The collision layers that are baked.
    bool limited = false;           ///< Bakes only inside a box around the entity.
    Vec3 size{40, 20, 40};
    std::string shown_agent_type =
        "default";  ///< Whose mesh the Scene view draws. If this is empty, it draws none.
    TENON_BUILT_IN_ATTRIBUTES(layers, limited, size, shown_agent_type)

    static void describe(Description<NavSurface>& type);

    void on_handles(EditorHandles& handles) const override {
        if (limited) {
            handles.box(size, {.tint = navigation_tint});
        }
    }
    void on_inspect(InspectorLayout& layout) override {
        const auto* navigation = world().service<Navigation>();
        layout.attribute(shown_agent_type,
                         navigation != nullptr ? navigation->agent_types() : std::vector<std::string>{});
        layout.other_attributes();
    }
};

/// Gives the mesh inside a box an area, which has its own cost.
class NavArea : public ComponentPlugin {
public:
    std::string area = "difficult";  ///< One of the areas in the project's settings.
    Vec3 size{4, 2, 4};
    TENON_BUILT_IN_ATTRIBUTES(area, size)

    static void describe(Description<NavArea>& type);

    void on_represent(EditorRepresentation& view) const override {
        view.icon("draw-polygon", navigation_tint);
    }
    void on_handles(EditorHandles& handles) const override { handles.box(size, {.tint = navigation_tint}); }
    void on_inspect(InspectorLayout& layout) override {
        const auto* navigation = world().service<Navigation>();
        layout.attribute(area, navigation != nullptr ? navigation->areas() : std::vector<std::string>{});
        layout.other_attributes();
    }
};

/// Something that agents walk around, and that may move or vanish. The colliders of its entity and its
/// descendants are not baked.
class NavObstacle : public ComponentPlugin {
public:
    enum class Shape : std::uint8_t { box, cylinder };

    Shape shape = Shape::box;
    Vec3 size{1};  ///< The full size. A cylinder stands along Y.
    Vec3 offset{0};
    /// Cuts a hole into the mesh, so that paths go around it. Otherwise agents only dodge it as they dodge
    /// each other, which suits something that keeps moving.
    bool carves = true;
    TENON_BUILT_IN_ATTRIBUTES(shape, size, offset, carves)

    static void describe(Description<NavObstacle>& type);

    void on_handles(EditorHandles& handles) const override {
        handles.box(size, {.tint = navigation_tint, .center = &offset});
    }
};

/// Connects two places of the mesh that an agent cannot walk between.
class NavLink : public ComponentPlugin {
public:
    enum class Travel : std::uint8_t {
        jump,    ///< In an arc.
        ladder,  ///< Straight up or down at the lower end, and level at the upper end.
        manual,  ///< Your code moves the agent, and calls NavAgent::finish_link().
    };

    /// The ends are in the entity's local space. Each snaps to the mesh nearby.
    Vec3 start{0, 0, 1};
    Vec3 end{0, 0, -1};
    Travel travel = Travel::jump;
    bool two_way = true;
    float jump_height = 1;  ///< Metres above the higher end.
    float speed = 3;        ///< Metres per second.
    std::string area;       ///< If set, its length has the cost of that area, and agents can be kept off it.
    TENON_BUILT_IN_ATTRIBUTES(start, end, travel, two_way, jump_height, speed, area)

    static void describe(Description<NavLink>& type);

    void on_represent(EditorRepresentation& view) const override {
        view.icon("person-walking-arrow-right", navigation_tint);
        view.polyline({start, end}, {.color = navigation_tint});
    }
    void on_handles(EditorHandles& handles) const override {
        handles.handle(start, navigation_tint);
        handles.handle(end, navigation_tint);
    }
    void on_inspect(InspectorLayout& layout) override {
        const auto* navigation = world().service<Navigation>();
        layout.attribute(area, navigation != nullptr ? navigation->areas() : std::vector<std::string>{});
        layout.other_attributes();
    }
};

}  // namespace tenon::navigation
