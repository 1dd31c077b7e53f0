// A frame of 500 running knights, each with an entity attached to its hand.
#include "assets/models/model_cache.hpp"
#include "runtime/game.hpp"
#include "workloads.hpp"

#include <tenon/characters/animation_controller.hpp>

namespace tenon::bench {
namespace {

/// The legs blend two clips, and the upper body plays a third.
constexpr std::string_view two_layers = R"({"tenon": 1, "type": "AnimationGraph", "values": {
    "clip_files": [{"$asset": "Knight.glb"}], "parameters": {"speed": {"value": 0.7}}, "layers": {
    "Body": {"start": "Move", "states": {"Move": {"type": "blend_1d", "parameter_x": "speed",
        "points": [{"clip": "Walking_A"}, {"clip": "Running_A", "x": 1}]}}},
    "Arms": {"order": 1, "mask": {"spine": 1}, "start": "Chop", "states": {"Chop": {"clip": "1H_Melee_Attack_Chop"}}}}}})";

class Knights {
public:
    Knights(const Folder& folder, std::int64_t count, bool has_graph) : assets_(folder.path) {
        game_.start();
        for (std::int64_t index = 0; index < count; ++index) {
            const Entity knight = game_.world().create("Knight");
            knight.add<MeshRenderer>()->mesh = {.model = {.path = "Knight.glb"}};
            Animator& animator = *knight.add<Animator>();
            if (has_graph) {
                knight.add<characters::AnimationController>()->graph = {{.path = "knight.data"}};
            } else {
                animator.play("Running_A");
            }
            hands_.push_back(game_.world().create("Hand", knight));
            hands_.back().add<BoneAttachment>()->bone = "hand.r";
        }
    }

    void time_frames(Best& best) {
        const Vec3 before = hands_.front().read_transform().position();
        for (int frame = 0; frame < 5; ++frame) {
            best.time([this] { game_.step(); });
        }
        require(std::ranges::none_of(hands_,
                                     [&](Entity hand) { return hand.read_transform().position() == before; }),
                "every hand moves");
        require(log_.errors() == 0, "nothing fails");
    }

private:
    Log log_;
    AssetLibrary assets_;
    ModelCache models_{assets_, log_};
    Game game_{registry_with("characters"), assets_, models_, log_};
    std::vector<Entity> hands_;
};

/// The figure is that of the graph, and the baseline is that of one clip.
void running_knights(benchmark::State& state) {
    const std::filesystem::path model = public_file(state, "adventurers/Knight.glb");
    if (model.empty()) {
        return;
    }
    const Folder folder;
    std::filesystem::copy(model, folder.path);
    require(write_file(folder.path / "knight.data", two_layers).has_value(), "the graph can be written");
    Knights with_graph{folder, state.range(0), true};
    Knights with_clip{folder, state.range(0), false};
    Best graph;
    Best clip;
    while (state.KeepRunning()) {
        with_graph.time_frames(graph);
        with_clip.time_frames(clip);
    }
    report(state, graph, clip);
}
BENCHMARK(running_knights)->Arg(500)->Arg(5000)->Iterations(40)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace tenon::bench
