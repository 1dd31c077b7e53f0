// Agents that cross a hall of pillars, compared with DetourCrowd alone on the same mesh.
#include "started_game.hpp"
#include "workloads.hpp"

#include <tenon/navigation/nav_agent.hpp>

#include <DetourCrowd.h>

namespace tenon::bench {
namespace {

constexpr float agent_spacing = 3;

struct Trip {
    Vec3 from;
    Vec3 to;
};

/// The agents stand in a square, and each goes to the opposite place in it, so that they meet head on.
std::vector<Trip> trips_of(int count, int side) {
    std::vector<Trip> trips;
    for (int index = 0; index < count; ++index) {
        const Vec3 from =
            (Vec3(index % side, 0, index / side) - (Vec3(side, 0, side) / 2.0F)) * agent_spacing;
        trips.push_back({from, -from});
    }
    return trips;
}

void build_hall(World& world, int side) {
    const Entity ground = world.create("Ground");
    ground.add<navigation::NavSurface>();
    ground.add<Collider>()->size = Vec3(side + 4, 0, side + 4) * agent_spacing + Vec3{0, 1, 0};
    ground.transform().set_position({0, -0.5, 0});
    for (int x = -side / 2; x < side / 2; x += 3) {
        for (int z = -side / 2; z < side / 2; z += 3) {
            const Entity pillar = world.create("Pillar");
            pillar.add<Collider>()->size = {1, 6, 1};
            pillar.transform().set_position((Vec3(x, 0, z) + Vec3{0.5, 0, 0.5}) * agent_spacing);
        }
    }
}

/// It has the size, speed and avoidance of a default NavAgent.
void add_bare_agent(dtCrowd& crowd, const Trip& trip) {
    const navigation::NavAgent defaults;
    const dtCrowdAgentParams parameters{.radius = 0.5F,
                                        .height = 2,
                                        .maxAcceleration = defaults.acceleration,
                                        .maxSpeed = defaults.speed,
                                        .collisionQueryRange = 4,
                                        .updateFlags = DT_CROWD_OBSTACLE_AVOIDANCE};
    dtPolyRef polygon = 0;
    Vec3 goal;
    crowd.getNavMeshQuery()->findNearestPoly(&trip.to.x, crowd.getQueryHalfExtents(), crowd.getFilter(0),
                                             &polygon, &goal.x);
    require(crowd.requestMoveTarget(crowd.addAgent(&trip.from.x, &parameters), polygon, &goal.x),
            "Detour takes the agent");
}

/// Both figures are the means of the same four seconds, from the moment that the agents get their goals.
void walking_agents(benchmark::State& state) {
    constexpr int frames = 240;
    const auto count = static_cast<int>(state.range(0));
    const int side = 2 * static_cast<int>(std::ceil(std::sqrt(count) / 2));
    const std::vector<Trip> trips = trips_of(count, side);
    Best product;
    Best baseline;
    while (state.KeepRunning()) {
        PackageGame running{"navigation"};
        Game& game = running.game;
        build_hall(game.world(), side);
        auto& mesh = *game.world().service<navigation::Navigation>();
        mesh.finish_baking();

        dtCrowd crowd;
        require(crowd.init(count, 0.5F, mesh.detour_mesh("default")), "Detour makes a crowd");
        std::vector<Entity> agents;
        for (const Trip& trip : trips) {
            add_bare_agent(crowd, trip);
            agents.push_back(game.world().create("Agent"));
            agents.back().transform().set_position(trip.from);
            agents.back().add<navigation::NavAgent>()->destination = trip.to;
        }
        product.time(
            [&] { std::ranges::for_each(std::views::iota(0, frames), [&](int /*frame*/) { game.step(); }); });
        baseline.time([&] {
            for (int frame = 0; frame < frames; ++frame) {
                crowd.update(static_cast<float>(Game::step_seconds), nullptr);
            }
        });

        float walked = 0;
        float walked_bare = 0;
        for (const auto& [index, trip] : std::views::enumerate(trips)) {
            const float* bare = crowd.getAgent(static_cast<int>(index))->npos;
            walked +=
                glm::distance(agents[static_cast<std::size_t>(index)].read_transform().position(), trip.from);
            walked_bare += glm::distance(Vec3{bare[0], bare[1], bare[2]}, trip.from);
        }
        state.counters["walked"] = walked / static_cast<float>(count);
        state.counters["walked_bare"] = walked_bare / static_cast<float>(count);
        require(walked > 0.9F * walked_bare && walked > 5.0F * static_cast<float>(count),
                "the agents get as far");
    }
    report(state, product, baseline);
}
BENCHMARK(walking_agents)->Arg(1000)->Iterations(3)->Unit(benchmark::kMillisecond);
BENCHMARK(walking_agents)->Arg(10'000)->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace tenon::bench
