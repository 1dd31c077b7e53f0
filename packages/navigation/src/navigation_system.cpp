// The system tenon.navigation: its settings, its queries, and what it does in each phase of a frame.
#include "agents/agents.hpp"
#include "mesh/mesh_picture.hpp"

#include <tenon/pose.hpp>
#include <tenon/system.hpp>
#include <tenon/text.hpp>

#include <algorithm>
#include <ranges>

namespace tenon::navigation {
namespace {

class NavigationSystem final : public SystemPlugin, public Navigation {
public:
    static void describe(Description<NavigationSystem>& type) {
        using Self = NavigationSystem;
        type.system_name("tenon.navigation")
            .display_name("Navigation")
            .draws_in_edit_mode()
            .check_settings(&Self::settings_problem);
        type.attribute("agent_types").tooltip("The sizes of agents. Each has a mesh of its own.");
        type.attribute("areas").tooltip("What a metre of each area costs. A metre of plain ground costs 1.");
        type.function("find_path", &Self::find_path)
            .parameters({"from", "to", "filter"})
            .tooltip("Returns a path's corners and length. Its status says if it ends short of the goal.");
        type.function("nearest_point", &Self::nearest_point)
            .parameters({"point", "max_distance", "filter"})
            .tooltip("Returns the nearest point of the mesh, if there is one within that distance.");
        type.function("raycast", &Self::raycast)
            .parameters({"from", "to", "filter"})
            .tooltip("Returns where a straight walk leaves the mesh, or nothing if the way is clear.");
        type.function("random_point", &Self::random_point)
            .parameters({"center", "radius", "filter"})
            .tooltip("Returns a point within that distance that can be reached from the centre.");
        type.function("finish_baking", &Self::finish_baking).tooltip("Applies all changes to the mesh now.");
        type.function("tiles_baked", &Self::tiles_baked)
            .tooltip("Returns how many tiles have been baked, and were not in the cache.");
    }

    void on_attach() override {
        provide<Navigation>(*this);
        listen<BakeRequested>([this](const BakeRequested& /*event*/) { finish_baking(); });
        agents_.emplace(world(), meshes_.emplace(world(), settings_.with_defaults()));
    }
    void on_detach() override {
        agents_.reset();
        meshes_.reset();
    }
    void on_editor_changed(std::string_view /*setting*/) override {
        agents_.reset();
        agents_.emplace(world(), meshes_.emplace(world(), settings_.with_defaults()));
    }

    // Baking here, before any component starts, keeps a long bake out of a script's time limit.
    void on_start() override { meshes_->finish(); }

    void on_begin_step(float seconds) override {
        meshes_->step();
        agents_->step(seconds);
    }

    void on_animate(float /*seconds*/) override {
        if (const std::optional<float> share = world().step_interpolation()) {
            agents_->interpolate(*share);
        }
    }

    void on_render(SceneCanvas& canvas) override {
        if (!canvas.is_scene_view()) {
            return;
        }
        if (!world().playing() && meshes_->poll()) {
            canvas.redraw_soon();
        }
        const auto* surface = meshes_->first_surface().read<NavSurface>();
        if (const TiledMesh* mesh = surface != nullptr ? meshes_->find(surface->shown_agent_type) : nullptr) {
            picture_.draw(*mesh, surface->entity(), canvas);
        }
    }

    void on_statistics(std::vector<StatisticsLine>& lines) const override {
        if (meshes_->first_surface()) {
            lines.push_back({"Agents", std::to_string(agents_->count())});
        }
    }

    NavPath find_path(const Vec3& from, const Vec3& to, const NavFilter& filter) override {
        const std::optional<Query> query = query_for(filter, from + to);
        const std::optional<MeshPoint> start =
            query ? query->mesh->locate(from, query->filter) : std::nullopt;
        if (!query || !start) {
            return {};
        }
        const Route route = find_route(*query->mesh, query->filter, *start, to);
        NavPath path{.status = route.is_complete ? NavPath::Status::complete : NavPath::Status::partial};
        for (const MeshPoint& corner : route.corners) {
            path.length += path.corners.empty() ? 0 : glm::distance(path.corners.back(), corner.position);
            path.corners.push_back(corner.position);
        }
        return path;
    }

    std::optional<Vec3> nearest_point(const Vec3& point, float max_distance,
                                      const NavFilter& filter) override {
        return query_for(filter, point)
            .and_then([&](const Query& query) {
                return nearest_within(*query.mesh, query.filter, point, max_distance > 0 ? max_distance : 0);
            })
            .transform([](const MeshPoint& found) { return found.position; });
    }

    std::optional<NavHit> raycast(const Vec3& from, const Vec3& to, const NavFilter& filter) override {
        const std::optional<Query> query = query_for(filter, from + to);
        const std::optional<MeshPoint> start =
            query ? query->mesh->locate(from, query->filter) : std::nullopt;
        return query && start ? cast_ray(*query->mesh, query->filter, *start, to) : NavHit{.point = from};
    }

    std::optional<Vec3> random_point(const Vec3& center, float radius, const NavFilter& filter) override {
        return query_for(filter, center).and_then([&](const Query& query) {
            return query.mesh->locate(center, query.filter).transform([&](const MeshPoint& start) {
                return random_point_around(*query.mesh, query.filter, start,
                                           radius > 0 ? std::min(radius, 1e6F) : 0, world().random());
            });
        });
    }

    void finish_baking() override { meshes_->finish(); }
    [[nodiscard]] int tiles_baked() const override { return meshes_->tiles_baked(); }

    [[nodiscard]] dtNavMesh* detour_mesh(const std::string& agent_type) override {
        return query_for({.agent_type = agent_type}, {})
            .transform([](const Query& query) { return &query.mesh->detour(); })
            .value_or(nullptr);
    }

    [[nodiscard]] std::vector<std::string> agent_types() const override {
        return {std::from_range, std::views::keys(settings_.agent_types)};
    }
    [[nodiscard]] std::vector<std::string> areas() const override {
        return {std::from_range, std::views::keys(settings_.areas)};
    }

private:
    struct Query {
        TiledMesh* mesh = nullptr;
        dtQueryFilter filter;
    };

    /// `sum` is that of the query's points, which is finite only if they all are.
    [[nodiscard]] std::optional<Query> query_for(const NavFilter& filter, const Vec3& sum) {
        if (!world().playing() || !meshes_->first_surface()) {  // No step has seen this scene yet.
            meshes_->finish();
        }
        const std::expected<dtQueryFilter, std::string> converted = detour_filter(settings_, filter);
        const std::string problem =
            !settings_.agent_types.contains(filter.agent_type)
                ? unknown_agent_type(settings_, filter.agent_type)
            : !meshes_->first_surface()
                ? "there is no navigation mesh; add a NavSurface to any entity of the scene"
            : !is_finite(sum) ? "a navigation query was given a position that is not finite"
                              : converted.error_or("");
        if (!problem.empty()) {
            meshes_->problems().report({}, problem);
            return std::nullopt;
        }
        return Query{meshes_->find(filter.agent_type), *converted};
    }

    [[nodiscard]] std::string settings_problem() const {
        for (const NavAgentType& type : std::views::values(settings_.agent_types)) {
            if (std::string problem = type.problem(); !problem.empty()) {
                return problem;
            }
        }
        const bool are_areas_valid = settings_.areas.size() <= NavSettings::most_areas &&
                                     detour_filter(settings_, {}) && !settings_.areas.contains("");
        return are_areas_valid ? ""
                               : concat("at most ", NavSettings::most_areas,
                                        " named areas, with costs from 0.01 to 10000");
    }

    NavSettings settings_;
    TENON_ATTRIBUTES(settings_.agent_types, settings_.areas)

    std::optional<WorldMeshes> meshes_;
    std::optional<Agents> agents_;
    MeshPicture picture_;
};
TENON_SYSTEM(NavigationSystem);

}  // namespace
}  // namespace tenon::navigation
