// Describes and registers the greybox kinds.
#include <tenon/level_tools/shapes.hpp>
#include <tenon/registration.hpp>

namespace tenon::level_tools {
namespace {

template <class T>
void describe_sized(Description<T>& type, std::string_view icon) {
    type.icon(icon).shelf(Shelf::level);
    type.attribute(&T::size).at_least(0.01).tooltip(
        "Metres. Change this and not the scale, so that the grid stays true.");
}

}  // namespace

void Block::describe(Description<Block>& type) {
    describe_sized(type, "cube");
    type.attribute(&Block::hollow).tooltip("Makes it a room.");
    type.attribute(&Block::thickness)
        .at_least(0.01)
        .shown_if("hollow", {"true"})
        .tooltip("Of the walls, the floor and the ceiling, in metres.");
    type.attribute(&Block::floor).shown_if("hollow", {"true"});
    type.attribute(&Block::ceiling).shown_if("hollow", {"true"});
    type.attribute(&Block::openings)
        .tooltip("Doors, windows and stairwells. Cut them with the Opening tool.");
}

void Ramp::describe(Description<Ramp>& type) {
    describe_sized(type, "arrow-trend-up");
}

void Stairs::describe(Description<Stairs>& type) {
    describe_sized(type, "stairs");
    type.attribute(&Stairs::step_height).at_least(0.01).tooltip("The most that a step may rise, in metres.");
}

void Arch::describe(Description<Arch>& type) {
    describe_sized(type, "archway");
    type.attribute(&Arch::thickness)
        .at_least(0.01)
        .tooltip("Of the pillars and of the wall above the passage.");
    type.attribute(&Arch::segments).range(2, 128);
}

void Cylinder::describe(Description<Cylinder>& type) {
    describe_sized(type, "database");
    type.display_name("Cylinder Block");
    type.attribute(&Cylinder::sides).range(3, 128);
}

void Extrusion::describe(Description<Extrusion>& type) {
    type.icon("draw-polygon").shelf(Shelf::level);
    type.attribute(&Extrusion::outline)
        .tooltip("The corners on the ground. The outline must not cross itself.");
    type.attribute(&Extrusion::height).at_least(0.01).tooltip("Metres.");
}

TENON_KIND(Arch);
TENON_KIND(Block);
TENON_KIND(Cylinder);
TENON_KIND(Extrusion);
TENON_KIND(Ramp);
TENON_KIND(Stairs);

}  // namespace tenon::level_tools
