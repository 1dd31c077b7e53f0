// Follows the colliders and the navigation components of a world, from which the meshes are made.
#pragma once

#include "mesh/tiled_mesh.hpp"

#include <tenon/physics_layers.hpp>
#include <tenon/world.hpp>

#include <unordered_map>

namespace tenon::navigation {

/// Logs each problem once.
class ProblemList {
public:
    explicit ProblemList(const World& world) : world_(&world) {}
    void report(Entity entity, const std::string& message);

private:
    const World* world_;
    std::set<std::pair<std::uint64_t, std::string>> reported_;
};

struct SourceChanges {
    bool are_surfaces_new = false;  ///< Whether the first surface has appeared, or a scene with another.
    bool affects_all = false;
    std::vector<std::shared_ptr<const Solid>> removed;
    std::vector<std::shared_ptr<const Solid>> added;
    std::vector<Bounds> regions;  ///< Of the volumes that have changed.
    bool have_links_changed = false;
};

class SceneSources {
public:
    SceneSources(World& world, const NavSettings& settings, ProblemList& problems)
        : world_(&world), settings_(&settings), problems_(&problems) {}

    /// Returns what has changed since the last call. Without a surface, it costs almost nothing.
    [[nodiscard]] SourceChanges update();

    [[nodiscard]] Entity first_surface() const { return surfaces_.empty() ? Entity{} : surfaces_.front(); }
    [[nodiscard]] bool is_limited() const { return is_limited_; }
    /// Returns the volumes in an order that does not depend on how the scene was loaded. Of two areas, the
    /// smaller is later.
    [[nodiscard]] std::span<const Volume> volumes() const { return sorted_volumes_; }
    [[nodiscard]] std::span<const LinkSpan> links() const { return links_; }

private:
    using VolumeKey = std::pair<std::uint64_t, Volume::Role>;

    void read_surfaces(SourceChanges& changes, std::map<VolumeKey, Volume>& volumes);
    void read_volumes(std::map<VolumeKey, Volume>& volumes) const;
    void replace_volumes(std::map<VolumeKey, Volume> volumes, SourceChanges& changes);
    void read_links(SourceChanges& changes);
    [[nodiscard]] std::vector<Entity> changed_colliders(bool all);
    void read_solids(std::span<const Entity> entities, SourceChanges& changes);
    [[nodiscard]] std::optional<std::uint8_t> area_of(Entity entity, const std::string& name) const;

    World* world_;
    const NavSettings* settings_;
    ProblemList* problems_;
    ChangeFeed feed_;
    std::uint64_t content_revision_ = 0;

    std::vector<Entity> surfaces_;
    LayerMask layers_ = 0;
    bool is_limited_ = false;
    std::unordered_map<Entity, std::shared_ptr<const Solid>> solids_;
    std::map<VolumeKey, Volume> volumes_;
    std::vector<Volume> sorted_volumes_;
    std::vector<LinkSpan> links_;
};

}  // namespace tenon::navigation
