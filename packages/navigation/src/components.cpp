// Describes and registers the package's components.
#include <tenon/navigation/nav_agent.hpp>
#include <tenon/registration.hpp>

namespace tenon::navigation {

void NavSurface::describe(Description<NavSurface>& type) {
    type.icon("map").shelf(Shelf::level).preset("Navigation Surface", "map").bakes();
    type.attribute(&NavSurface::layers)
        .layer_mask()
        .tooltip("The collision layers whose static colliders are baked.");
    type.attribute(&NavSurface::limited).tooltip("Bakes only inside a box around the entity.");
    type.attribute(&NavSurface::size).shown_if("limited", {"true"});
    type.attribute(&NavSurface::shown_agent_type)
        .tooltip("Whose mesh the Scene view draws. Hiding the entity hides it too.");
}

void NavArea::describe(Description<NavArea>& type) {
    type.icon("draw-polygon").shelf(Shelf::level).preset("Navigation Area", "draw-polygon");
    type.attribute(&NavArea::area)
        .tooltip("One of the areas in the project's navigation settings, which give its cost.");
}

void NavObstacle::describe(Description<NavObstacle>& type) {
    type.icon("road-barrier");
    type.attribute(&NavObstacle::size).tooltip("The full size. A cylinder stands along Y.");
    type.attribute(&NavObstacle::carves)
        .tooltip("Cuts a hole into the mesh. Otherwise agents only dodge it, which suits something that "
                 "keeps moving.");
}

void NavLink::describe(Description<NavLink>& type) {
    type.icon("person-walking-arrow-right")
        .shelf(Shelf::level)
        .preset("Navigation Link", "person-walking-arrow-right");
    type.attribute(&NavLink::start).tooltip("In this entity's local space. It snaps to the mesh nearby.");
    type.attribute(&NavLink::travel)
        .tooltip("How an agent crosses. With Manual, your code moves it and calls finish_link.");
    type.attribute(&NavLink::jump_height)
        .at_least(0)
        .shown_if("travel", {"jump"})
        .tooltip("Metres above the higher end.");
    type.attribute(&NavLink::speed)
        .at_least(0.01)
        .shown_if("travel", {"jump", "ladder"})
        .tooltip("Metres per second.");
    type.attribute(&NavLink::area)
        .tooltip("Gives the link the cost of that area, and lets agents be kept off it.");
}

void NavAgent::describe(Description<NavAgent>& type) {
    type.icon("route");
    type.attribute(&NavAgent::destination)
        .tooltip("A position in the world. Without one, the agent stands still.");
    type.attribute(&NavAgent::target)
        .tooltip("An entity to follow, which takes the place of the destination.");
    type.attribute(&NavAgent::speed).at_least(0).tooltip("Metres per second.");
    type.attribute(&NavAgent::acceleration).at_least(0).tooltip("Metres per second squared.");
    type.attribute(&NavAgent::turn_speed)
        .at_least(0)
        .tooltip("Degrees per second at which it turns the way it walks. 0 never turns.");
    type.attribute(&NavAgent::stopping_distance).at_least(0).tooltip("How near it must get to have arrived.");
    type.attribute(&NavAgent::base_offset)
        .tooltip("The height of the entity's origin above the ground. A character controller has its own.");
    type.attribute(&NavAgent::avoids_others)
        .tooltip("Steers around other agents, instead of only being pushed apart.");
    type.attribute(&NavAgent::filter).tooltip("Its size, and what areas cost it.");
    type.function("status", &NavAgent::status)
        .tooltip("Returns idle, moving, arrived, unreachable, blocked or off_mesh.");
    type.function("velocity", &NavAgent::velocity)
        .tooltip("Returns the velocity at which it walks, in the world.");
    type.function("path", &NavAgent::path)
        .tooltip("Returns the corners of its path when it was last planned.");
    type.function("link", &NavAgent::link).tooltip("Returns the link that it is crossing, if any.");
    type.function("finish_link", &NavAgent::finish_link)
        .tooltip("Puts it at the far end of the link that it is crossing.");
}

TENON_COMPONENT(NavAgent, "Navigation/Nav Agent");
TENON_COMPONENT(NavArea, "Navigation/Nav Area");
TENON_COMPONENT(NavLink, "Navigation/Nav Link");
TENON_COMPONENT(NavObstacle, "Navigation/Nav Obstacle");
TENON_COMPONENT(NavSurface, "Navigation/Nav Surface");

}  // namespace tenon::navigation
