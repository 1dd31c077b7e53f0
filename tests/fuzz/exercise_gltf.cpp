#include "fuzz/exercise_gltf.hpp"

#include "assets/gltf/reader.hpp"
#include "assets/import/model_builder.hpp"

namespace tenon::fuzz {

bool exercise_gltf(std::string_view input) {
    ModelSources sources{"/nonexistent/model.gltf"};
    Result<ImportedModel> imported = gltf::File::parse(input, sources).and_then([](gltf::File file) {
        file.memory_limit = std::size_t{32} << 20U;
        return gltf::read_model(file);
    });
    if (!imported) {
        return false;
    }
    const Model model = build_model(*std::move(imported), {.smoothing_angle = 30});
    std::vector<NodePose> local{std::from_range, std::views::transform(model.nodes, &ModelNode::rest)};
    for (const Clip& clip : model.clips | std::views::take(1)) {
        for (const Track& track : clip.tracks) {
            track.apply(clip.duration / 3, local.at(model.find_node(track.node).value()));
            std::ranges::for_each(track.morphs,
                                  [](const MorphTrack& morph) { std::ignore = morph.at(0.5F); });
        }
    }
    const ModelPose pose = model.pose(local);
    for (const ModelPart& part : model.parts | std::views::take(4)) {
        const std::vector<Vec3> positions = pose.positions_of(part);
        std::ranges::for_each(part.mesh->indices,
                              [&](std::uint32_t index) { std::ignore = positions.at(index); });
        std::ignore = model.of_node(static_cast<std::size_t>(part.node));
    }
    return true;
}

}  // namespace tenon::fuzz

#ifdef TENON_FUZZ_GLTF
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    tenon::fuzz::exercise_gltf({reinterpret_cast<const char*>(data), size});
    return 0;
}
#endif
