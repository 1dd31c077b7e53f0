#include "assets/models/model_prefab.hpp"

#include "document/codec.hpp"
#include "document/order_key.hpp"

#include <ranges>

namespace tenon {

Document model_prefab(const Model& model, const AssetRef& reference, const std::filesystem::path& file) {
    Document prefab{reference.id.value_or(id_from_text(reference.path)), file};
    prefab.mark_as_prefab();
    const auto add = [&](Id id, std::initializer_list<std::pair<std::string_view, Value>> fields) {
        prefab.put(id, {.key = Value::string(spell_id(id)), .fields = make_object(fields, Shape::entity)});
    };
    const auto component = [](std::string_view type, const Value& values) {
        return make_object({{type, values}});
    };
    const auto unless = [](const Vec3& vector, float usual) {
        return vector == Vec3{usual} ? Value{} : encode(vector);
    };

    std::array files{encode(reference)};
    add(root_id,
        {{"name", Value::string(file.stem().native())},
         {"components", model.clips.empty()
                            ? Value{}
                            : component("Animator", make_object({{"clip_files", Value::array(files)}}))}});
    std::vector<bool> has_mesh(model.nodes.size());
    for (const ModelPart& part : model.parts) {
        has_mesh[static_cast<std::size_t>(part.node)] = true;
    }
    IdSource digits{1};
    const std::vector<std::string> orders = order_keys_between({}, {}, model.nodes.size(), digits);
    for (const auto& [node, order, draws] : std::views::zip(model.nodes, orders, has_mesh)) {
        const Id parent =
            node.parent < 0 ? root_id : id_from_text(model.nodes[static_cast<std::size_t>(node.parent)].name);
        const Value name = Value::string(node.name);
        add(id_from_text(node.name),
            {{"name", name},
             {"parent", Value::string(spell_id(parent))},
             {"order", Value::string(order)},
             {"position", unless(node.rest.position, 0)},
             {"rotation", unless(to_euler_angles(node.rest.rotation), 0)},
             {"scale", unless(node.rest.scale, 1)},
             {"components",
              draws ? component("MeshRenderer", make_object({{"mesh", encode(reference)}, {"node", name}}))
                    : Value{}}});
    }
    prefab.mark_saved();
    return prefab;
}

}  // namespace tenon
