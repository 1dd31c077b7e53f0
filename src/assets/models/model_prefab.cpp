#include "assets/models/model_prefab.hpp"

#include "assets/color.hpp"
#include "document/codec.hpp"
#include "document/order_key.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

Value unless_all(const Vec3& vector, float usual) {
    return vector == Vec3{usual} ? Value{} : encode(vector);
}

Value light_values(const ModelLight& light) {
    constexpr float too_dim_to_see = 0.002F;
    const bool is_spot = light.type == LightType::spot;
    const float intensity = std::max(light.intensity, 0.0F);
    const float range = light.range > 0 ? light.range : std::sqrt(intensity / too_dim_to_see);
    constexpr std::array<std::string_view, 3> type_names{"directional", "point", "spot"};
    return make_object(
        {{"type", Value::string(type_names.at(std::to_underlying(light.type)))},
         {"color", encode(to_color({light.color, 1}))},
         {"intensity", Value::number(intensity)},
         {"range", light.type != LightType::directional ? Value::number(range) : Value{}},
         {"cone_angle", is_spot ? Value::number(std::clamp(light.cone_angle, 1.0F, 179.0F)) : Value{}},
         {"cone_softness", is_spot ? Value::number(saturated(light.cone_softness)) : Value{}}});
}

/// The camera gets a low priority, so that it does not override the scene's own camera.
Value camera_values(const ModelCamera& camera) {
    const bool is_flat = camera.field_of_view <= 0;
    return make_object(
        {{"projection", is_flat ? Value::string("orthographic") : Value{}},
         {"orthographic_height",
          is_flat && camera.orthographic_height > 0 ? Value::number(camera.orthographic_height) : Value{}},
         {"field_of_view", is_flat ? Value{} : Value::number(std::clamp(camera.field_of_view, 1.0F, 179.0F))},
         {"near_plane", Value::number(std::max(camera.near_plane, 0.001F))},
         {"far_plane", Value::number(std::max(camera.far_plane, 0.01F))},
         {"priority", Value::number(std::int64_t{-1})}});
}

Value collider_values(const Model& model, std::size_t node, GeneratedCollider collider) {
    if (collider != GeneratedCollider::box) {
        return make_object(
            {{"shape", Value::string(collider == GeneratedCollider::mesh ? "mesh" : "convex_hull")}});
    }
    constexpr float thinnest = 0.002F;  // A floor tile may have no thickness.
    const Bounds bounds = model.of_node(node).bounds;
    return make_object(
        {{"size", encode(glm::max(bounds.size(), thinnest))}, {"offset", unless_all(bounds.center(), 0)}});
}

class PrefabWriter {
public:
    PrefabWriter(const Model& model, const AssetRef& reference, const std::filesystem::path& file)
        : model_(&model), reference_(encode(reference)),
          prefab_(reference.id.value_or(id_from_text(reference.path)), file),
          components_(model.nodes.size()) {}

    Document write(const ModelSettings& settings) && {
        prefab_.mark_as_prefab();
        add_root();
        add_meshes(settings.collider);
        for (const ModelLight& light :
             settings.lights ? std::span{model_->lights} : std::span<const ModelLight>{}) {
            add_aimed(light.node, light.turn, "Light", light_values(light));
        }
        for (const ModelCamera& camera : model_->cameras) {
            if (settings.cameras) {
                add_aimed(camera.node, camera.turn, "Camera", camera_values(camera));
            }
        }
        add_nodes();
        prefab_.mark_saved();
        return std::move(prefab_);
    }

private:
    void put(Id id, std::initializer_list<std::pair<std::string_view, Value>> fields) {
        prefab_.put(id, {.key = Value::string(spell_id(id)), .fields = make_object(fields, Shape::entity)});
    }

    [[nodiscard]] Value id_of(int node) const {
        return Value::string(
            spell_id(node < 0 ? root_id : id_from_text(model_->nodes[static_cast<std::size_t>(node)].name)));
    }

    void add_component(std::size_t node, std::string_view type, const Value& values) {
        components_[node] = with_member(components_[node], type, values, Shape::components);
    }

    void add_root() {
        std::array files{reference_};
        const Value animator =
            make_object({{"Animator", make_object({{"clip_files", Value::array(files)}})}});
        put(root_id, {{"name", Value::string(prefab_.file().stem().native())},
                      {"components", model_->clips.empty() ? Value{} : animator}});
    }

    void add_meshes(GeneratedCollider collider) {
        for (const ModelPart& part : model_->parts) {
            if (const auto node = static_cast<std::size_t>(part.node); !components_[node]) {
                add_component(
                    node, "MeshRenderer",
                    make_object({{"mesh", reference_}, {"node", Value::string(model_->nodes[node].name)}}));
                if (collider != GeneratedCollider::none) {
                    add_component(node, "Collider", collider_values(*model_, node, collider));
                }
            }
        }
    }

    /// Adds a light or a camera. If it does not point along its node's -Z, it goes on a rotated child entity.
    void add_aimed(int node, const Quat& turn, std::string_view type, const Value& values) {
        const Vec3 angles = to_euler_angles(turn);
        if (angles == Vec3{0}) {
            add_component(static_cast<std::size_t>(node), type, values);
            return;
        }
        const std::string name = concat(model_->nodes[static_cast<std::size_t>(node)].name, " (", type, ')');
        put(id_from_text(name), {{"name", Value::string(name)},
                                 {"parent", id_of(node)},
                                 {"rotation", encode(angles)},
                                 {"components", make_object({{type, values}})}});
    }

    void add_nodes() {
        IdSource digits{1};
        const std::vector<std::string> orders = order_keys_between({}, {}, model_->nodes.size(), digits);
        for (const auto& [node, order, components] : std::views::zip(model_->nodes, orders, components_)) {
            put(id_from_text(node.name), {{"name", Value::string(node.name)},
                                          {"parent", id_of(node.parent)},
                                          {"order", Value::string(order)},
                                          {"position", unless_all(node.rest.position, 0)},
                                          {"rotation", unless_all(to_euler_angles(node.rest.rotation), 0)},
                                          {"scale", unless_all(node.rest.scale, 1)},
                                          {"components", components}});
        }
    }

    const Model* model_;
    Value reference_;
    Document prefab_;
    std::vector<Value> components_;  // The components of each node.
};

}  // namespace

Document model_prefab(const Model& model, const ModelSettings& settings, const AssetRef& reference,
                      const std::filesystem::path& file) {
    return PrefabWriter{model, reference, file}.write(settings);
}

}  // namespace tenon
