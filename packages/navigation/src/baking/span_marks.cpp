#include "baking/span_marks.hpp"

#include <Recast.h>

#include <algorithm>

namespace tenon::navigation {
namespace {

/// Returns whether a segment touches the cube or the cylinder of 1 m around the origin.
bool touches_unit_shape(const Vec3& from, const Vec3& along, bool is_cylinder) {
    float first = 0;
    float last = 1;
    for (int axis = 0; axis < 3; ++axis) {
        if (std::abs(along[axis]) > 1e-6F) {
            const float one = (-0.5F - from[axis]) / along[axis];
            const float other = (0.5F - from[axis]) / along[axis];
            first = std::max(first, std::min(one, other));
            last = std::min(last, std::max(one, other));
        } else if (std::abs(from[axis]) > 0.5F) {
            return false;
        }
    }
    if (first > last || !is_cylinder) {
        return first <= last;
    }
    const Vec2 start{from.x, from.z};
    const Vec2 step{along.x, along.z};
    return glm::length(start +
                       (step * std::clamp(-glm::dot(start, step) / std::max(glm::dot(step, step), 1e-12F),
                                          first, last))) <= 0.5F;
}

}  // namespace

SpanMarks::SpanMarks(rcCompactHeightfield& spans)
    : spans_(&spans), crossings_(static_cast<std::size_t>(spans.spanCount)) {}

template <class Visit>
void SpanMarks::visit_spans(const Bounds& box, Visit visit) const {
    const Vec3 origin{spans_->bmin[0], spans_->bmin[1], spans_->bmin[2]};
    const auto cell_at = [&](const Vec3& point) {
        return glm::ivec3{
            glm::clamp((point - origin) / spans_->cs, 0.0F, static_cast<float>(spans_->width - 1))};
    };
    const glm::ivec3 first = cell_at(box.min);
    const glm::ivec3 last = cell_at(box.max);
    // The samples are a little off the middle, so that they do not fall on the diagonal that two triangles
    // share.
    const Vec3 inside = Vec3{0.5013F, 0, 0.4971F} * spans_->cs;
    for (int z = first.z; z <= last.z; ++z) {
        for (int x = first.x; x <= last.x; ++x) {
            const rcCompactCell& cell = spans_->cells[x + (z * spans_->width)];
            for (std::size_t index = cell.index; index < std::size_t{cell.index} + cell.count; ++index) {
                visit(index,
                      origin + inside +
                          (Vec3(x, spans_->spans[index].y, z) * Vec3{spans_->cs, spans_->ch, spans_->cs}));
            }
        }
    }
}

template <class Visit>
void SpanMarks::visit_spans(const Volume& volume, float below, float above, Visit visit) const {
    Mat4 matrix = volume.matrix;
    for (int axis = 0; axis < 3; ++axis) {  // A thin door must not slip between the samples.
        matrix[axis] *= std::max(1.0F, 1.5F * spans_->cs / glm::length(matrix[axis]));
    }
    const Mat4 into_unit = glm::inverse(matrix);
    const Vec3 along = into_unit * Vec4{0, below + above, 0, 0};
    visit_spans(Volume{.matrix = matrix}.bounds(), [&](std::size_t index, const Vec3& floor) {
        if (touches_unit_shape(into_unit * Vec4{floor.x, floor.y - below, floor.z, 1}, along,
                               volume.is_cylinder)) {
            visit(index);
        }
    });
}

void SpanMarks::count_crossings(const Vec3& a, const Vec3& b, const Vec3& c) {
    const auto upwards = [](const Vec3& one, const Vec3& two, const Vec3& three) {
        return glm::cross(glm::dvec3{two} - glm::dvec3{one}, glm::dvec3{three} - glm::dvec3{one}).y;
    };
    const double whole = upwards(a, b, c);
    if (whole == 0) {
        return;
    }
    const float clearance = static_cast<float>(spans_->walkableClimb) * spans_->ch;
    visit_spans(Bounds{glm::min(a, glm::min(b, c)), glm::max(a, glm::max(b, c))},
                [&](std::size_t index, const Vec3& floor) {
                    const glm::dvec3 shares =
                        glm::dvec3{upwards(floor, b, c), upwards(a, floor, c), upwards(a, b, floor)} / whole;
                    if (std::min({shares.x, shares.y, shares.z}) >= 0 &&
                        glm::dot(shares, glm::dvec3{a.y, b.y, c.y}) > floor.y + clearance) {
                        crossings_[index] += whole > 0 ? 1 : -1;
                    }
                });
}

void SpanMarks::remove_unwalkable(const TileInput& input) {
    const NavAgentType& agent = input.grid.agent;
    std::vector<bool> is_within_limits(crossings_.size(), !input.is_limited);
    for (const Volume& volume : input.volumes) {
        if (volume.role == Volume::Role::limit) {
            visit_spans(volume, agent.step_height, agent.step_height,
                        [&](std::size_t index) { is_within_limits[index] = true; });
        } else if (volume.role == Volume::Role::obstacle) {
            visit_spans(volume, -spans_->ch, agent.height,
                        [&](std::size_t index) { spans_->areas[index] = RC_NULL_AREA; });
        }
    }
    for (std::size_t index = 0; index < crossings_.size(); ++index) {
        if (crossings_[index] > 0 || !is_within_limits[index]) {
            spans_->areas[index] = RC_NULL_AREA;
        }
    }
}

void SpanMarks::mark_areas(const TileInput& input) {
    const float reach = input.grid.agent.step_height + spans_->ch;
    for (const Volume& volume : input.volumes) {
        if (volume.role == Volume::Role::area) {
            visit_spans(volume, reach, reach, [&](std::size_t index) {
                if (spans_->areas[index] != RC_NULL_AREA) {
                    spans_->areas[index] = volume.area != 0 ? volume.area : RC_WALKABLE_AREA;
                }
            });
        }
    }
}

}  // namespace tenon::navigation
