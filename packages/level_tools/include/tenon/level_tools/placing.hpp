// Placing a prefab or a model from code. It belongs to the package tenon.level_tools.
#pragma once

#include <tenon/components/collider.hpp>
#include <tenon/components/mesh_renderer.hpp>
#include <tenon/pose.hpp>
#include <tenon/text.hpp>

namespace tenon::level_tools {

[[nodiscard]] inline bool is_same_asset(const AssetRef& one, const AssetRef& other) {
    return one.id && other.id ? one.id == other.id : one.path == other.path;
}

/// Returns the prefab that the entity came from, or else the model that it draws.
[[nodiscard]] inline AssetRef asset_of(Entity entity) {
    const auto* renderer = entity.read<MeshRenderer>();
    const PrefabRef prefab = entity.prefab();
    return prefab || renderer == nullptr ? AssetRef{prefab} : renderer->mesh.model;
}

[[nodiscard]] inline bool is_prefab_file(const AssetRef& asset) {
    return lower_case(asset.path).ends_with(".prefab");
}

inline void set_pose(Entity entity, const Pose& pose) {
    entity.transform().set_position(pose.position);
    entity.transform().set_euler_angles(pose.angles);
    entity.transform().set_scale(pose.scale);
}

/// Gives a placed model a mesh collider. A prefab has its own colliders, so it is left as it is.
inline void make_solid(Entity entity, const AssetRef& asset) {
    if (!is_prefab_file(asset) && entity.has<MeshRenderer>() && !entity.has<Collider>()) {
        entity.add<Collider>()->shape = ColliderShape::mesh;
    }
}

/// Spawns a prefab, or creates an entity that draws a model. The prefab keeps the scale of its root.
inline Entity spawn_asset(World& world, const AssetRef& asset, Entity parent, const Pose& pose) {
    const auto put_in_place = [&](Entity root) {
        set_pose(root, {pose.position, pose.angles, root.transform().scale() * pose.scale});
    };
    if (is_prefab_file(asset)) {
        return world.spawn(asset, put_in_place, parent);
    }
    const std::string file = asset.path.substr(asset.path.rfind('/') + 1);
    const Entity entity = world.create(file.substr(0, file.find('.')), parent);
    put_in_place(entity);
    entity.add<MeshRenderer>()->mesh = {.model = asset};
    return entity;
}

}  // namespace tenon::level_tools
