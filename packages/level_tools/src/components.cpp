// Describes and registers the package's components and its data type.
#include <tenon/data_asset.hpp>
#include <tenon/level_tools/scatter_group.hpp>
#include <tenon/level_tools/spline_follower.hpp>
#include <tenon/level_tools/spline_placer.hpp>
#include <tenon/level_tools/tile_map.hpp>

namespace tenon::level_tools {

void Tile::describe(Description<Tile>& description) {
    description.icon("square");
    description.attribute(&Tile::type).tooltip("The tile's name in the palette.");
    description.attribute(&Tile::offset)
        .tooltip("How far the palette has moved it from the middle of its slot.");
}

void TileMap::describe(Description<TileMap>& type) {
    type.icon("table-cells").shelf(Shelf::level).preset("Tile Map", "table-cells");
    type.attribute(&TileMap::palette).tooltip("The tiles that can be painted, and the size of a cell.");
    type.function("cell_at", &TileMap::cell_at)
        .parameters({"position"})
        .tooltip("Returns the cell whose floor is nearest to a position in the world.");
    type.function("cell_center", &TileMap::cell_center)
        .parameters({"cell"})
        .tooltip("Returns the middle of a cell's floor, in the world.");
    type.function("tile_at", &TileMap::tile_at)
        .parameters({"place"})
        .tooltip("Returns the tile in that slot.");
    type.function("set_tile", &TileMap::set_tile)
        .parameters({"name", "cell", "turns"})
        .tooltip("Puts one of the palette's tiles into a cell.");
    type.function("erase_tile", &TileMap::erase_tile)
        .parameters({"place"})
        .tooltip("Destroys the tile in that slot.");
}

void Spline::describe(Description<Spline>& type) {
    type.icon("bezier-curve").shelf(Shelf::level).preset("Spline", "bezier-curve");
    type.attribute(&Spline::closed).tooltip("Joins the last point to the first.");
    type.attribute(&Spline::smooth).tooltip("If this is off, the points are joined by straight lines.");
    type.function("length", &Spline::length).tooltip("Returns the length in metres.");
    type.function("position_at", &Spline::position_at)
        .parameters({"distance"})
        .tooltip("Returns the position in the world at that many metres along it.");
    type.function("direction_at", &Spline::direction_at)
        .parameters({"distance"})
        .tooltip("Returns the direction in the world at that many metres along it.");
    type.function("distance_nearest", &Spline::distance_nearest)
        .parameters({"position"})
        .tooltip("Returns how many metres along it the point nearest to a position is.");
}

void SplineFollower::describe(Description<SplineFollower>& type) {
    type.icon("route");
    type.attribute(&SplineFollower::speed).tooltip("Metres per second. A negative speed goes backwards.");
    type.attribute(&SplineFollower::distance).tooltip("Where it is, in metres along the spline.");
    type.attribute(&SplineFollower::face_forward).tooltip("Turns the entity the way that it is going.");
    type.attribute(&SplineFollower::on_end).tooltip("The calls to make each time that it reaches an end.");
}

void SplinePlacer::describe(Description<SplinePlacer>& type) {
    type.icon("grip-lines-vertical");
    type.attribute(&SplinePlacer::asset).tooltip("The prefab or model to place.");
    type.attribute(&SplinePlacer::spacing).at_least(0.01).tooltip("The metres from one copy to the next.");
    type.attribute(&SplinePlacer::follow_direction).tooltip("Turns each copy along the spline.");
    type.attribute(&SplinePlacer::upright).tooltip("Keeps the copies from tilting where the spline climbs.");
    type.attribute(&SplinePlacer::rotation).tooltip("Turns each copy about its Y axis, in degrees.");
    type.attribute(&SplinePlacer::offset).tooltip("Metres, with X to the right of the spline.");
    type.attribute(&SplinePlacer::collision).tooltip("Gives a model a mesh collider. A prefab has its own.");
    type.action("Update Copies", &SplinePlacer::update_copies,
                "Places the copies again, as after scaling the spline.");
}

TENON_COMPONENT(ScatterGroup, "Level/Scatter Group");
TENON_COMPONENT(Spline, "Level/Spline");
TENON_COMPONENT(SplineCopy, "Level/Spline Copy");
TENON_COMPONENT(SplineFollower, "Level/Spline Follower");
TENON_COMPONENT(SplinePlacer, "Level/Spline Placer");
TENON_COMPONENT(Tile, "Level/Tile");
TENON_COMPONENT(TileMap, "Level/Tile Map");
TENON_DATA(TilePalette);

}  // namespace tenon::level_tools
