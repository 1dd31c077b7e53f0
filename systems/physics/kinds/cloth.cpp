#include "physics/kinds/soft_body_reset.hpp"

#include <tenon/components/cloth.hpp>
#include <tenon/geometry.hpp>
#include <tenon/physics.hpp>
#include <tenon/pose.hpp>
#include <tenon/registration.hpp>
#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

constexpr int most_cells = 100;

/// Metres per newton. The threads do not stretch, but the cells between them can shear, which lets cloth
/// drape.
constexpr float skew_compliance = 0.01F;

/// The grid of a cloth's vertices, which are the corners of its cells.
struct ClothGrid {
    explicit ClothGrid(const Cloth& cloth)
        : columns(static_cast<std::uint32_t>(std::clamp(cloth.columns, 1, most_cells)) + 1),
          rows(static_cast<std::uint32_t>(std::clamp(cloth.rows, 1, most_cells)) + 1), size(cloth.size),
          pins(cloth.pins) {}

    [[nodiscard]] std::uint32_t count() const { return columns * rows; }

    /// Returns a vertex's position in the grid, from 0 to 1 along the columns and the rows.
    [[nodiscard]] Vec2 share_of(std::uint32_t index) const {
        const std::uint32_t row = index / columns;
        return Vec2(index % columns, row) / Vec2(columns - 1, rows - 1);
    }

    [[nodiscard]] Vec3 place_of(std::uint32_t index, const Mat4& matrix) const {
        const Vec2 flat = (share_of(index) - 0.5F) * size;
        return matrix * Vec4{flat.x, 0, flat.y, 1};
    }

    [[nodiscard]] bool is_pinned(std::uint32_t index) const {
        const bool at_side = index % columns == 0 || index % columns == columns - 1;
        const bool at_front = index < columns;
        const bool at_end = at_front || index >= count() - columns;
        switch (pins) {
        case ClothPins::corners:
            return at_side && at_end;
        case ClothPins::front_corners:
            return at_side && at_front;
        case ClothPins::front_edge:
            return at_front;
        case ClothPins::all_edges:
            return at_side || at_end;
        case ClothPins::none:
            break;
        }
        return false;
    }

    [[nodiscard]] std::vector<SoftLink> links() const {
        std::vector<SoftLink> all;
        for (std::uint32_t index = 0; index < count(); ++index) {
            const bool has_next = index % columns + 1 < columns;
            const bool has_behind = index + columns < count();
            if (has_next) {
                all.push_back({.first = index, .second = index + 1});
            }
            if (has_behind) {
                all.push_back({.first = index, .second = index + columns});
            }
            if (has_next && has_behind) {
                all.push_back({.first = index, .second = index + columns + 1, .compliance = skew_compliance});
                all.push_back({.first = index + 1, .second = index + columns, .compliance = skew_compliance});
            }
        }
        return all;
    }

    /// Returns the triangle indices. The front faces point up.
    [[nodiscard]] std::vector<std::uint32_t> triangles() const {
        Geometry grid;
        grid.add_grid(rows, columns);
        std::ranges::reverse(grid.indices);
        return std::move(grid.indices);
    }

    std::uint32_t columns;
    std::uint32_t rows;
    Vec2 size;
    ClothPins pins;
};

}  // namespace

void Cloth::describe(Description<Cloth>& description) {
    description.icon("rug").shelf(Shelf::entities);
    description.attribute(&Cloth::size).at_least(0.01).tooltip("Metres along X and Z");
    description.attribute(&Cloth::columns)
        .range(1, most_cells)
        .tooltip("A body smaller than a cell slips through");
    description.attribute(&Cloth::rows)
        .range(1, most_cells)
        .tooltip("A body smaller than a cell slips through");
    description.attribute(&Cloth::pins)
        .tooltip("The points that are fixed to the entity. The front is towards -Z");
    description.attribute(&Cloth::slack).range(0, 1).tooltip("The fraction of extra cloth between the pins");
    description.attribute(&Cloth::mass)
        .at_least(0.001)
        .tooltip("The total mass, in kilograms. Increase it to hold heavier bodies");
    description.attribute(&Cloth::thickness)
        .at_least(0)
        .tooltip("Bodies stay half this distance from the cloth");
    description.attribute(&Cloth::damping).at_least(0).tooltip("How quickly the cloth stops swaying");
    description.attribute(&Cloth::friction).at_least(0);
    description.attribute(&Cloth::layer).range(0, layer_count - 1).step(1);
}

std::vector<float> Cloth::make() const {
    const Vec4 counts(columns, rows, layer, std::to_underlying(pins));
    return {size.x, size.y, counts.x,  counts.y, counts.z, counts.w,
            slack,  mass,   thickness, damping,  friction};
}

std::vector<Vec3> Cloth::laid_out() const {
    const ClothGrid cloth_grid{*this};
    const Mat4 matrix = transform().world_matrix();
    std::vector<Vec3> places;
    places.reserve(cloth_grid.count());
    for (std::uint32_t index = 0; index < cloth_grid.count(); ++index) {
        places.push_back(cloth_grid.place_of(index, matrix));
    }
    return places;
}

std::vector<Vec3> Cloth::points() const {
    std::vector<Vec3> simulated = physics().soft_body_vertices(entity());
    return simulated.size() == ClothGrid{*this}.count() ? simulated : laid_out();
}

void Cloth::draw() {
    const std::optional<Mat4> to_local = invert(transform().world_matrix());
    Geometry sheet{.positions = points(), .double_sided = true};
    for (Vec3& position : sheet.positions) {
        position = to_local.value_or(Mat4{1}) * Vec4{position, 1};
    }
    if (!to_local || sheet.positions == drawn_ || !std::ranges::all_of(sheet.positions, is_finite)) {
        return;
    }
    drawn_ = sheet.positions;
    const ClothGrid cloth_grid{*this};
    sheet.indices = cloth_grid.triangles();
    sheet.uvs.reserve(cloth_grid.count());
    for (std::uint32_t index = 0; index < cloth_grid.count(); ++index) {
        sheet.uvs.push_back(cloth_grid.share_of(index));
    }
    set_geometry(sheet);
}

void Cloth::on_attach() {
    if (std::max(columns, rows) > most_cells && world().playing()) {
        log_warning(concat("cloth is limited to ", most_cells, " columns and rows, so it cannot have ",
                           std::max(columns, rows)));
    }
    draw();
}

void Cloth::on_start() {
    simulated_make_ = make();
    last_matrix_ = transform().world_matrix();
    const ClothGrid cloth_grid{*this};
    SoftBodyDefinition sheet{.links = cloth_grid.links(),
                             .faces = cloth_grid.triangles(),
                             .vertex_radius = thickness / 2,
                             .friction = friction,
                             .damping = damping,
                             .layer = layer};
    sheet.vertices.reserve(cloth_grid.count());
    for (std::uint32_t index = 0; index < cloth_grid.count(); ++index) {
        sheet.vertices.push_back({.position = cloth_grid.place_of(index, last_matrix_),
                                  .mass = mass / static_cast<float>(cloth_grid.count()),
                                  .pinned = cloth_grid.is_pinned(index)});
    }
    for (SoftLink& link : sheet.links) {
        link.length = (1 + slack) * glm::distance(sheet.vertices[link.first].position,
                                                  sheet.vertices[link.second].position);
    }
    physics().add_soft_body(entity(), std::move(sheet));
}

void Cloth::on_fixed_update(float /*seconds*/) {
    const Mat4 matrix = transform().world_matrix();
    const bool jumped = glm::distance(last_matrix_[3], matrix[3]) > physics().settings().max_soft_body_step;
    if (jumped && !std::exchange(has_jumped_, true)) {
        log_warning(soft_body_jump_warning);
    }
    if (jumped || !same_settings(make(), simulated_make_)) {
        on_start();
    }
    if (std::exchange(last_matrix_, matrix) == matrix) {
        return;
    }
    const ClothGrid cloth_grid{*this};
    for (std::uint32_t index = 0; index < cloth_grid.count(); ++index) {
        if (cloth_grid.is_pinned(index)) {
            physics().move_pinned_vertex(entity(), index, cloth_grid.place_of(index, matrix));
        }
    }
}

void Cloth::on_late_update(float /*seconds*/) {
    draw();
}

void Cloth::on_stop() {
    physics().remove_soft_body(entity());
}

void Cloth::on_editor_changed(std::string_view /*attribute*/) {
    draw();
}

TENON_KIND(Cloth);

}  // namespace tenon
