// What a world draws, kept from frame to frame and shared by all of its views. Does not need OpenGL.
#pragma once

#include "render/scene/mesh_tracker.hpp"
#include "render/scene/submitted_draws.hpp"

#include <set>

namespace tenon {

class Registry;

class RenderScene {
public:
    explicit RenderScene(LiveWorld& world);

    /// Returns the world's scene, after following the world's changes and collecting its systems' draws.
    [[nodiscard]] static RenderScene& extract(const LiveWorld& world, ModelCache& models, double time,
                                              std::span<const LooseMesh> extra = {},
                                              bool is_scene_view = false);

    /// Differs from that of every other scene in this process.
    [[nodiscard]] std::uint64_t serial() const;

    /// Returns how many times the scene has been extracted.
    [[nodiscard]] std::uint64_t updates() const { return updates_; }

    [[nodiscard]] const ObjectTable& objects() const { return objects_; }
    [[nodiscard]] const SubmittedDraws& submitted() const { return submitted_; }
    [[nodiscard]] std::optional<ObjectId> object_of(Entity entity) const {
        return meshes_->object_of(entity);
    }

    /// Returns a number that changes when a file has been reloaded, or has finished loading in the
    /// background.
    [[nodiscard]] std::uint64_t asset_revision() const { return asset_revision_; }

    /// From now on, a draw that has no quads becomes an object too, so that a ProgramPlan sees its style.
    void keep_empty_draws() { submitted_.keeps_empty_draws = true; }

    /// Logs an error, unless it has already been logged.
    void report_once(const std::string& message);

private:
    void update(ModelCache& models, double time, std::span<const LooseMesh> extra, bool is_scene_view);

    LiveWorld* world_;
    ObjectTable objects_;
    SubmittedDraws submitted_;

    // What `meshes_` was made for.
    const ModelCache* models_ = nullptr;
    std::uint64_t models_revision_ = 0;
    std::shared_ptr<const Registry> registry_;
    std::optional<MeshTracker> meshes_;

    std::uint64_t asset_revision_ = 0;
    std::uint64_t updates_ = 0;
    bool was_loading_ = false;
    std::set<std::string> reported_;
};

}  // namespace tenon
