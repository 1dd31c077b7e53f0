// Usage: tenon-model-dump MODEL [CLIP:SECONDS]...
//
// Prints a model as Tenon imports it, for the scripts in this folder. CLIP is an index. The output is one
// line of JSON, followed by 32-bit floats for each corner of each triangle: its normal, UV and colour in the
// mesh, its position in the rest pose, and its position at each of the given times.
#include "assets/import/model_builder.hpp"
#include "assets/import/model_import.hpp"
#include "document/json/json.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <iostream>
#include <ranges>

namespace tenon {
namespace {

template <class Range, class Encode>
Value array_of(const Range& range, Encode encode_item) {
    std::vector<Value> items{std::from_range, std::views::transform(range, encode_item)};
    return Value::array(items);
}

template <class Vector>
void write_floats(const Vector& vector) {
    std::cout.write(reinterpret_cast<const char*>(&vector), sizeof vector);
}

void write_positions(const Model& model, const ModelPose& pose) {
    for (const ModelPart& part : model.parts) {
        const std::vector<Vec3> positions = pose.positions_of(part);
        std::ranges::for_each(part.mesh->indices,
                              [&](std::uint32_t index) { write_floats(positions[index]); });
    }
}

ModelPose pose_at(const Model& model, const Clip& clip, float time) {
    std::vector<NodePose> local{std::from_range, std::views::transform(model.nodes, &ModelNode::rest)};
    std::vector<float> weights = model.rest.weights;
    for (const Track& track : clip.tracks) {
        const std::size_t node = model.find_node(track.node).value();
        track.apply(time, local[node]);
        for (const auto& [morph, weight] : std::views::zip(model.morphs, weights)) {
            const auto found = std::ranges::find(track.morphs, morph.name, &MorphTrack::target);
            weight =
                std::cmp_equal(morph.node, node) && found != track.morphs.end() ? found->at(time) : weight;
        }
    }
    return model.pose(local, weights);
}

void dump(const ImportedModel& imported, std::span<char*> moments) {
    const Model model = build_model(imported, {});
    const Mat4 from_file = imported.axes.matrix() * glm::scale(Mat4{1}, Vec3{imported.metres_per_unit});
    const auto corners =
        std::views::transform(model.parts, [](const ModelPart& part) { return part.mesh->indices.size(); });
    std::cout << to_json_line(make_object({
                     {"warnings", array_of(imported.warnings, Value::string)},
                     {"durations",
                      array_of(model.clips, [](const Clip& clip) { return Value::number(clip.duration); })},
                     {"corners", Value::number(std::ranges::fold_left(corners, 0UZ, std::plus{}))},
                     {"from_file", array_of(std::span{&from_file[0].x, 16},
                                            [](float each) { return Value::number(each); })},
                 }))
              << '\n';
    for (const ModelPart& part : model.parts) {
        for (const std::uint32_t index : part.mesh->indices) {
            const Vertex& vertex = part.mesh->vertices[index];
            write_floats(vertex.normal);
            write_floats(vertex.uv);
            write_floats(vertex.color);
        }
    }
    write_positions(model, model.rest);
    for (const std::string moment : moments) {
        write_positions(model, pose_at(model, model.clips.at(std::stoul(moment)),
                                       std::stof(moment.substr(moment.find(':') + 1))));
    }
}

}  // namespace
}  // namespace tenon

int main(int count, char** words) {
    if (count < 2) {
        std::cerr << "Usage: tenon-model-dump MODEL [CLIP:SECONDS]...\n";
        return 2;
    }
    tenon::SourceStamps sources;
    const tenon::Result<tenon::ImportedModel> imported = tenon::import_model({.file = words[1]}, sources);
    if (!imported) {
        std::cerr << imported.error().message << '\n';
        return 1;
    }
    tenon::dump(*imported, std::span{words, static_cast<std::size_t>(count)}.subspan(2));
    return 0;
}
