#include "importer/fbx/deformers.hpp"

#include "assets/import/model_builder.hpp"

#include <tenon/text.hpp>

#include <glm/gtc/type_ptr.hpp>

namespace tenon::fbx {

std::map<std::string, Binding> bindings_of(const Objects& objects, const Record& model) {
    std::map<std::string, Binding> bindings;
    for (const Record* skin : objects.deformers_of(model, "Skin")) {
        for (const Record* cluster : objects.owned_by(*skin, "Deformer")) {
            const std::vector<double> numbers = cluster->child("Transform").array();
            for (const Record* bone : objects.owned_by(*cluster, "Model")) {
                bindings.try_emplace(name_of(*bone), bone,
                                     numbers.size() == 16
                                         ? std::optional{Mat4{glm::make_mat4(numbers.data())}}
                                         : std::nullopt);
            }
        }
    }
    return bindings;
}

std::vector<BlendShape> blend_shapes_of(const Objects& objects, const Record& model) {
    std::vector<BlendShape> shapes;
    UniqueNames names;
    for (const Record* deformer : objects.deformers_of(model, "BlendShape")) {
        for (const Record* channel : objects.owned_by(*deformer, "Deformer")) {
            const std::vector<const Record*> steps = objects.owned_by(*channel, "Geometry");
            if (steps.empty()) {
                continue;
            }
            const std::string full = name_of(*channel);
            const std::string geometry = name_of(*steps.back());
            const std::string prefix = concat(name_of(*deformer), '.');
            const std::string name = full.starts_with(prefix) ? full.substr(prefix.size()) : full;
            const double percent =
                number_property(*channel, "DeformPercent", channel->child("DeformPercent").at(0).number);
            shapes.push_back({.name = names.take(name.empty() ? geometry : name),
                              .weight = static_cast<float>(percent / 100),
                              .assimp_names = {full, concat(full, '.', geometry), geometry}});
        }
    }
    return shapes;
}

}  // namespace tenon::fbx
