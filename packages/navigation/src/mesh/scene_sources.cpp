#include "mesh/scene_sources.hpp"

#include "baking/bytes.hpp"

#include <tenon/bake_cache.hpp>
#include <tenon/collider_meshes.hpp>
#include <tenon/components/collider.hpp>
#include <tenon/components/rigid_body.hpp>
#include <tenon/content.hpp>
#include <tenon/navigation/nav_agent.hpp>
#include <tenon/pose.hpp>
#include <tenon/text.hpp>

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <ranges>
#include <unordered_set>

namespace tenon::navigation {
namespace {

std::shared_ptr<const Solid> solid_of(ColliderMesh mesh) {
    Solid solid{.vertices = std::move(mesh.vertices), .indices = std::move(mesh.indices)};
    std::ranges::for_each(solid.vertices, [&](const Vec3& vertex) { solid.bounds.add(vertex); });
    // The faces of a closed surface cancel each other out.
    glm::dvec3 sum{0};
    double area = 0;
    for (const auto corners : std::views::chunk(solid.indices, 3)) {
        const glm::dvec3 first{solid.vertices[corners[0]]};
        const glm::dvec3 normal = glm::cross(glm::dvec3{solid.vertices[corners[1]]} - first,
                                             glm::dvec3{solid.vertices[corners[2]]} - first);
        sum += normal;
        area += glm::length(normal);
    }
    solid.is_closed = glm::length(sum) < area * 1e-5;
    std::string bytes;
    append_list(bytes, solid.vertices);
    append_list(bytes, solid.indices);
    solid.hash = BakeCache::key_of(bytes);
    return std::make_shared<const Solid>(std::move(solid));
}

/// Agents and obstacles move, so their colliders are not part of the ground.
bool is_baked(Entity entity) {
    while (entity && !entity.has<NavAgent>() && !entity.has<NavObstacle>()) {
        entity = entity.parent();
    }
    return !entity;
}

/// Returns nothing for a volume that has no place.
std::optional<Mat4> box_matrix(Entity entity, const Vec3& size, const Vec3& offset = Vec3{0}) {
    const Mat4 matrix = glm::scale(glm::translate(entity.read_transform().world_matrix(), offset),
                                   glm::max(glm::abs(size), 1e-3F));
    return is_finite(matrix[3]) && std::isnormal(glm::determinant(glm::mat3{matrix})) ? std::optional{matrix}
                                                                                      : std::nullopt;
}

/// A body that has almost come to rest must not have its tiles baked in every step.
bool is_nearly_same(const Volume& one, const Volume& other) {
    constexpr float tolerance = 0.05F;
    return one.area == other.area && one.is_cylinder == other.is_cylinder &&
           std::ranges::all_of(std::views::iota(0, 4), [&](int column) {
               return glm::distance(one.matrix[column], other.matrix[column]) < tolerance;
           });
}

}  // namespace

void ProblemList::report(Entity entity, const std::string& message) {
    if (reported_.emplace(entity.key(), message).second) {
        log_message(*world_, Severity::error, entity, message);
    }
}

SourceChanges SceneSources::update() {
    SourceChanges changes;
    const bool had_surfaces = !surfaces_.empty();
    const LayerMask layers = layers_;
    std::map<VolumeKey, Volume> volumes;
    read_surfaces(changes, volumes);
    if (surfaces_.empty() && !had_surfaces) {
        return changes;
    }
    if (surfaces_.empty() || !had_surfaces) {
        feed_ = had_surfaces ? ChangeFeed{}
                             : world_->watch<Collider, RigidBody, MeshRenderer, NavAgent, NavObstacle>();
    }
    read_volumes(volumes);
    replace_volumes(std::move(volumes), changes);
    read_links(changes);
    const bool have_files_changed =
        std::exchange(content_revision_, world_->content().revision()) != content_revision_;
    read_solids(changed_colliders(have_files_changed || layers != layers_), changes);
    return changes;
}

void SceneSources::read_surfaces(SourceChanges& changes, std::map<VolumeKey, Volume>& volumes) {
    const std::vector<Entity> known = std::exchange(surfaces_, {});
    bool is_limited = true;
    layers_ = 0;
    world_->each<const NavSurface>([&](Entity entity, const NavSurface& surface) {
        surfaces_.push_back(entity);
        changes.are_surfaces_new = changes.are_surfaces_new || !std::ranges::contains(known, entity);
        layers_ |= surface.layers;
        is_limited = is_limited && surface.limited;
        if (const std::optional<Mat4> matrix =
                surface.limited ? box_matrix(entity, surface.size) : std::nullopt) {
            volumes[{entity.key(), Volume::Role::limit}] = {.role = Volume::Role::limit, .matrix = *matrix};
        }
    });
    changes.affects_all = std::exchange(is_limited_, is_limited) != is_limited;
}

std::optional<std::uint8_t> SceneSources::area_of(Entity entity, const std::string& name) const {
    const std::optional<std::uint8_t> number = settings_->area_number(name);
    if (!number) {
        problems_->report(
            entity, concat("the project's navigation settings have no area ", quote(name),
                           did_you_mean(name, std::vector<std::string_view>{
                                                  std::from_range, std::views::keys(settings_->areas)})));
    }
    return number;
}

void SceneSources::read_volumes(std::map<VolumeKey, Volume>& volumes) const {
    world_->each<const NavArea>([&](Entity entity, const NavArea& area) {
        const std::optional<Mat4> matrix = box_matrix(entity, area.size);
        if (const std::optional<std::uint8_t> number = area_of(entity, area.area); number && matrix) {
            volumes[{entity.key(), Volume::Role::area}] = {.area = *number, .matrix = *matrix};
        }
    });
    world_->each<const NavObstacle>([&](Entity entity, const NavObstacle& obstacle) {
        if (const std::optional<Mat4> matrix =
                obstacle.carves ? box_matrix(entity, obstacle.size, obstacle.offset) : std::nullopt) {
            volumes[{entity.key(), Volume::Role::obstacle}] = {.role = Volume::Role::obstacle,
                                                               .is_cylinder = obstacle.shape ==
                                                                              NavObstacle::Shape::cylinder,
                                                               .matrix = *matrix};
        }
    });
}

void SceneSources::replace_volumes(std::map<VolumeKey, Volume> volumes, SourceChanges& changes) {
    for (auto& [key, volume] : volumes) {
        const auto known = volumes_.find(key);
        if (known != volumes_.end() &&
            (world_->playing() ? is_nearly_same(known->second, volume) : known->second == volume)) {
            volume = known->second;
            volumes_.erase(known);
        } else {
            changes.regions.push_back(volume.bounds());
        }
    }
    for (const Volume& old : std::views::values(volumes_)) {
        changes.regions.push_back(old.bounds());
    }
    volumes_ = std::move(volumes);
    if (!changes.regions.empty()) {
        sorted_volumes_.assign_range(std::views::values(volumes_));
        std::ranges::sort(sorted_volumes_, {}, [](const Volume& each) {
            return std::tuple{-std::abs(glm::determinant(each.matrix)), each.role, each.area,
                              std::bit_cast<std::array<float, 16>>(each.matrix)};
        });
    }
}

void SceneSources::read_links(SourceChanges& changes) {
    std::vector<LinkSpan> links;
    world_->each<const NavLink>([&](Entity entity, const NavLink& link) {
        const Transform& transform = entity.read_transform();
        if (const std::optional<std::uint8_t> area = area_of(entity, link.area);
            area && is_finite(transform.to_world_point(link.start + link.end))) {
            links.push_back({entity, transform.to_world_point(link.start), transform.to_world_point(link.end),
                             link.two_way, *area});
        }
    });
    changes.have_links_changed = links != links_;
    links_ = std::move(links);
}

std::vector<Entity> SceneSources::changed_colliders(bool all) {
    std::vector<Entity> entities;
    std::unordered_set<Entity> listed;
    const auto add = [&](Entity entity) {
        if ((entity.has<Collider>() || solids_.contains(entity)) && listed.insert(entity).second) {
            entities.push_back(entity);
        }
    };
    for (const EntityChange& change : feed_.take()) {
        if (change.edited || solids_.contains(change.entity)) {
            add(change.entity);
        }
        // A body, an agent or an obstacle also decides whether the colliders below it are baked.
        for (Entity below = change.edited ? change.entity.next_below(change.entity) : Entity{}; below;
             below = below.next_below(change.entity)) {
            add(below);
        }
    }
    if (all) {
        std::ranges::for_each(world_->entities_with<Collider>(), add);
        std::ranges::for_each(std::views::keys(solids_), add);
    }
    return entities;
}

void SceneSources::read_solids(std::span<const Entity> entities, SourceChanges& changes) {
    if (entities.empty()) {
        return;
    }
    const std::vector<Entity> baked{std::from_range, std::views::filter(entities, is_baked)};
    std::unordered_map<Entity, std::shared_ptr<const Solid>> fresh;
    for (ColliderMesh& mesh : static_collider_meshes(*world_, baked, {.layers = layers_})) {
        const Entity entity = mesh.collider;
        fresh[entity] = solid_of(std::move(mesh));
    }
    for (const Entity entity : entities) {
        const std::shared_ptr<const Solid> now = fresh[entity];
        const auto known = solids_.find(entity);
        if (known != solids_.end() && now && now->hash == known->second->hash) {
            continue;
        }
        if (known != solids_.end()) {
            changes.removed.push_back(known->second);
            solids_.erase(known);
        }
        if (now) {
            changes.added.push_back(solids_[entity] = now);
        }
    }
}

}  // namespace tenon::navigation
