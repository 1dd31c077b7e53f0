#include "greybox/shape_draft.hpp"

#include "shapes/shape_mesh.hpp"
#include "shared/pointing.hpp"

#include <tenon/level_tools/placing.hpp>

#include <ranges>

namespace tenon::level_tools {
namespace {

/// Ramps and stairs rise the way of the drag, and an arch spans the longer side.
float heading_of(const ShapeDraft& draft) {
    const Vec3 way = draft.corners.back() - draft.corners.front();
    const bool is_along_x = longest_axis(way) == 0;
    if (draft.shape == DraftShape::ramp || draft.shape == DraftShape::stairs) {
        return is_along_x ? std::copysign(90.0F, -way.x) : way.z < 0 ? 0 : 180;
    }
    return draft.shape == DraftShape::arch && !is_along_x ? 90 : 0;
}

Pose pose_of_draft(const ShapeDraft& draft) {
    if (draft.shape == DraftShape::outline) {
        return {.position = snapped(draft.corners.front() + (up * std::min(draft.height, 0.0F)), 1e-4F)};
    }
    return {.position =
                snapped((draft.corners.front() + draft.corners.back() + (up * draft.height)) / 2.0F, 1e-4F),
            .angles = {0, heading_of(draft), 0}};
}

template <class Kind>
void set_attributes(Kind& kind, const ShapeDraft& draft) {
    if constexpr (std::is_same_v<Kind, Extrusion>) {
        kind.outline.assign_range(std::views::transform(draft.corners, [&](const Vec3& corner) {
            return snapped(corner - draft.corners.front(), 1e-4F);
        }));
        kind.height = std::abs(draft.height);
    } else {
        const Vec3 size =
            snapped(glm::abs(draft.corners.back() - draft.corners.front() + (up * draft.height)), 1e-4F);
        kind.size = std::abs(heading_of(draft)) == 90 ? Vec3{size.z, size.y, size.x} : size;
    }
    if constexpr (std::is_same_v<Kind, Block>) {
        kind.hollow = draft.shape == DraftShape::room;
    }
}

/// Calls `use<Kind>(name)` with the class and the name of a shape.
template <class Use>
auto with_kind(DraftShape shape, Use use) {
    switch (shape) {
    case DraftShape::ramp:
        return use.template operator()<Ramp>("Ramp");
    case DraftShape::stairs:
        return use.template operator()<Stairs>("Stairs");
    case DraftShape::arch:
        return use.template operator()<Arch>("Arch");
    case DraftShape::cylinder:
        return use.template operator()<Cylinder>("Cylinder");
    case DraftShape::outline:
        return use.template operator()<Extrusion>("Extrusion");
    default:
        return use.template operator()<Block>(shape == DraftShape::room ? "Room" : "Block");
    }
}

}  // namespace

bool ShapeDraft::has_area() const {
    if (shape == DraftShape::outline) {
        return corners.size() >= 3;
    }
    return corners.size() == 2 && corners[0].x != corners[1].x && corners[0].z != corners[1].z;
}

void ShapeDraft::draw(ToolOverlay& overlay) const {
    const Vec3& first = corners.front();
    const Vec3& last = corners.back();
    const std::vector<Vec3> footprint =
        shape == DraftShape::outline
            ? corners
            : std::vector<Vec3>{first, {last.x, first.y, first.z}, last, {first.x, first.y, last.z}};
    overlay.polyline(footprint,
                     {.color = guide_color, .closed = shape != DraftShape::outline || height != 0});
    const std::size_t labelled = shape == DraftShape::outline ? footprint.size() : 3;
    for (const auto& [from, to] : footprint | std::views::take(labelled) | std::views::pairwise) {
        if (from != to) {
            overlay.label((from + to) / 2.0F, metres_text(glm::distance(from, to)));
        }
    }
    if (height != 0 && has_area()) {
        overlay.polyline({last, last + (up * height)}, {.color = guide_color});
        overlay.label(last + (up * height / 2.0F), metres_text(std::abs(height)));
        with_kind(shape, [&]<class Kind>(const char* /*name*/) {
            Kind kind;
            set_attributes(kind, *this);
            overlay.preview(mesh_of(kind).geometry, to_matrix(pose_of_draft(*this)), ghost_color);
        });
    }
}

Entity ShapeDraft::create(const SceneEditor& editor) const {
    return with_kind(shape, [&]<class Kind>(const char* name) {
        const Entity entity = create_root(editor, name);
        set_pose(entity, pose_of_draft(*this));
        if (auto* kind = entity.add<Kind>()) {
            set_attributes(*kind, *this);
            kind->rebuild();
            kind->on_create();
        }
        return entity;
    });
}

}  // namespace tenon::level_tools
