// Changes the areas of a tile's walkable cells, for what Recast does not know: the insides of colliders, and
// volumes of any rotation.
#pragma once

#include "baking/tile_input.hpp"

struct rcCompactHeightfield;  // NOLINT(readability-identifier-naming): Recast's name

namespace tenon::navigation {

class SpanMarks {
public:
    explicit SpanMarks(rcCompactHeightfield& spans);

    /// Call it for each triangle of each closed collider. A cell is inside one if more of the triangles above
    /// it face up than down.
    void count_crossings(const Vec3& a, const Vec3& b, const Vec3& c);

    /// Removes the cells inside colliders, under obstacles and outside the limits.
    void remove_unwalkable(const TileInput& input);

    void mark_areas(const TileInput& input);

private:
    /// Calls `visit(index, position)` for each span below or above the box, with the middle of its floor.
    template <class Visit>
    void visit_spans(const Bounds& box, Visit visit) const;

    /// Calls `visit(index)` for each span that has the volume somewhere between `below` under its floor and
    /// `above` over it.
    template <class Visit>
    void visit_spans(const Volume& volume, float below, float above, Visit visit) const;

    rcCompactHeightfield* spans_;
    std::vector<int> crossings_;
};

}  // namespace tenon::navigation
