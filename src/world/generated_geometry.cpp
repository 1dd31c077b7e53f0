#include "world/generated_geometry.hpp"

#include "assets/color.hpp"
#include "world/live_world.hpp"

#include <tenon/content.hpp>
#include <tenon/geometry.hpp>
#include <tenon/model.hpp>
#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

Result<> validate(const Geometry& geometry) {
    const std::size_t count = geometry.positions.size();
    for (const auto& [name, size] : {std::pair{"normals", geometry.normals.size()},
                                     {"uvs", geometry.uvs.size()},
                                     {"colors", geometry.colors.size()}}) {
        if (size != 0 && size != count) {
            return fail(concat("it has ", count, " positions but ", size, ' ', name,
                               "; give one for each position, or none"));
        }
    }
    if (geometry.indices.size() % 3 != 0) {
        return fail(concat("it has ", geometry.indices.size(), " indices; give three for each triangle"));
    }
    if (!geometry.indices.empty() && std::ranges::max(geometry.indices) >= count) {
        return fail(concat("it has the index ", std::ranges::max(geometry.indices), " but only ", count,
                           " positions"));
    }
    if (!std::ranges::all_of(geometry.positions, is_finite)) {
        return fail("a position is not a finite number");
    }
    return {};
}

/// Each triangle's normal is weighted by its area.
std::vector<Vec3> smooth_normals(const Geometry& geometry) {
    std::vector<Vec3> normals(geometry.positions.size(), Vec3{0});
    for (std::size_t first = 0; first < geometry.indices.size(); first += 3) {
        const std::span corners = std::span{geometry.indices}.subspan(first, 3);
        const Vec3 origin = geometry.positions[corners[0]];
        const Vec3 normal =
            glm::cross(geometry.positions[corners[1]] - origin, geometry.positions[corners[2]] - origin);
        for (const std::uint32_t corner : corners) {
            normals[corner] += normal;
        }
    }
    return normals;
}

std::shared_ptr<const Model> to_model(const Geometry& geometry, Material material) {
    auto model = std::make_shared<Model>();
    if (geometry.indices.empty()) {
        return model;
    }
    const std::vector<Vec3> normals = geometry.normals.empty() ? smooth_normals(geometry) : geometry.normals;
    auto mesh = std::make_shared<Mesh>();
    mesh->indices = geometry.indices;
    mesh->vertices.reserve(normals.size());
    for (std::size_t index = 0; index < normals.size(); ++index) {
        const Vec3 normal = glm::normalize(normals[index]);
        mesh->vertices.push_back(
            {.position = geometry.positions[index],
             .normal = is_finite(normal) ? normal : Vec3{0, 1, 0},
             .uv = geometry.uvs.empty() ? Vec2{0} : geometry.uvs[index],
             .color = geometry.colors.empty() ? Vec4{1} : to_linear(geometry.colors[index])});
    }
    material.double_sided = material.double_sided || geometry.double_sided;
    model->add({.mesh = std::move(mesh), .material = std::move(material)});
    return model;
}

}  // namespace

Result<std::shared_ptr<const Model>> model_from(const Geometry& geometry, const Material& material) {
    return validate(geometry).transform([&] { return to_model(geometry, material); });
}

void set_geometry(const Plugin& supplier, const Geometry& geometry, const Material& material) {
    if (Result<std::shared_ptr<const Model>> model = model_from(geometry, material)) {
        LiveWorld::of(supplier.world()).components().set_geometry(supplier, *std::move(model));
    } else {
        supplier.log_error(concat("invalid geometry: ", model.error().message));
    }
}

void Geometry::add_grid(std::uint32_t rows, std::uint32_t columns, std::uint32_t first) {
    for (std::uint32_t row = 0; row + 1 < rows; ++row) {
        for (std::uint32_t column = 0; column + 1 < columns; ++column) {
            const std::uint32_t below = first + (row * columns) + column;
            const std::uint32_t above = below + columns;
            indices.insert(indices.end(), {below, below + 1, above + 1, below, above + 1, above});
        }
    }
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes what the entity draws
void EntityPlugin::set_geometry(const Geometry& geometry) {
    tenon::set_geometry(*this, geometry, {});
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes what the entity draws
void ComponentPlugin::set_geometry(const Geometry& geometry) {
    tenon::set_geometry(*this, geometry, {});
}

std::shared_ptr<const Model> generated_model(const Entity& entity) {
    const EntityRecord* record = EntityRecord::of(entity);
    return record != nullptr ? record->scene->world->components().geometry_of(*record) : nullptr;
}

}  // namespace tenon
