// Keeps one object in an ObjectTable for each MeshRenderer of a world.
//
// A change feed says what to update, so a mesh that nothing touches costs nothing. Two kinds of mesh are
// also looked at in every frame: those whose pose can change, and those to which code has had write access,
// because code may keep the pointer and write through it later.
#pragma once

#include "render/scene/object_table.hpp"

#include <tenon/change_feed.hpp>
#include <tenon/components/mesh_renderer.hpp>

#include <entt/container/dense_set.hpp>

#include <array>

namespace tenon {

class MeshTracker {
public:
    /// All three must outlive the tracker. Replace it when the cache's revision or the world's code changes.
    MeshTracker(LiveWorld& world, ModelCache& models, ObjectTable& objects);
    MeshTracker(const MeshTracker&) = delete;
    MeshTracker& operator=(const MeshTracker&) = delete;
    ~MeshTracker();

    void update();

    /// Returns the object that draws the entity's MeshRenderer.
    [[nodiscard]] std::optional<ObjectId> object_of(Entity entity) const;

private:
    /// A renderer's references, and what they resolve to. Renderers with equal references share it.
    struct ResolvedAssets;

    struct Tracked {
        ObjectId object = 0;
        std::uint64_t updated_in = 0;
        std::shared_ptr<ResolvedAssets> assets;
    };

    /// The values that a renderer had when it was last read.
    struct SeenValues {
        const MeshRenderer* renderer = nullptr;
        const ResolvedAssets* assets = nullptr;
        Color color;
        Vec2 tiling{1};
        bool cast_shadows = true;
        RenderLayer layer = RenderLayer::main;
        ShaderParameters parameters;

        [[nodiscard]] bool are_current() const;
    };

    void follow(Entity entity);
    void forget(Entity entity);
    [[nodiscard]] std::shared_ptr<ResolvedAssets> resolve(const MeshRenderer& renderer);

    /// Returns whether the object has to be set again in the next frame.
    bool set_object(const Tracked& tracked, const MeshRenderer& renderer);

    LiveWorld* world_;
    ModelCache* models_;
    ObjectTable* objects_;
    ChangeFeed feed_;
    std::uint64_t updates_ = 0;

    entt::dense_map<Entity, Tracked> tracked_;
    entt::dense_set<Entity> changing_;  // Those that are posed, or wait for a file.
    entt::dense_map<Entity, SeenValues> lent_;
    std::array<std::shared_ptr<ResolvedAssets>, 127> recent_;  // By a hash of their references.
};

/// Returns the textures among an object's parameters.
[[nodiscard]] decltype(Material::textures) textures_among(const ShaderParameters& parameters,
                                                          ModelCache& models);

}  // namespace tenon
