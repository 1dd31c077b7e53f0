#include "assets/material_file.hpp"

#include "assets/color.hpp"
#include "document/codec.hpp"

namespace tenon {
namespace {

/// Loads the few types that a material has. The archive that loads all types needs a world.
class MaterialLoader final : public Archive {
public:
    explicit MaterialLoader(const Value& values) : values_(&values) {}

    [[nodiscard]] bool loading() const override { return true; }

    void visit(std::string_view name, const ValueType& type, void* object) override {
        if (const Value& value = (*values_)[name]; value && !load(value, type, object)) {
            misfits.emplace_back(name);
        }
    }

    std::vector<std::string> misfits;

private:
    static bool load(const Value& value, const ValueType& type, void* object) {
        switch (type.kind) {
        case ValueKind::float32:
            return keep(object, value.as_float());
        case ValueKind::boolean:
            return keep(object, value.as_bool());
        case ValueKind::color:
            return keep(object, decode_color(value));
        case ValueKind::asset:
            return keep(object, decode_asset(value));
        case ValueKind::vec2:
            return decode_floats(value, {static_cast<float*>(object), 2});
        default:
            return std::ranges::any_of(type.enumerators(), [&](const Enumerator& mode) {
                return (mode.name == value.text() || mode.value == value.as_int64()) &&
                       keep(object, std::optional{static_cast<AlphaMode>(mode.value)});
            });
        }
    }

    template <class T>
    static bool keep(void* object, const std::optional<T>& value) {
        *static_cast<T*>(object) = value.value_or(*static_cast<T*>(object));
        return value.has_value();
    }

    const Value* values_;
};

}  // namespace

void MaterialValues::describe(Description<MaterialValues>& description) {
    using Self = MaterialValues;
    description.attribute(&Self::base_color).heading("Surface").tooltip("Multiplies the map below.");
    description.attribute(&Self::metallic).range(0, 1).tooltip("1 for bare metal, and 0 for all else.");
    description.attribute(&Self::roughness).range(0, 1).tooltip("0 is a mirror, and 1 is matt.");
    description.attribute(&Self::metallic_roughness_map)
        .label("Metal, Rough Map")
        .tooltip("Its blue multiplies Metallic, and its green Roughness. Set both to 1 to use it as it is.");
    description.attribute(&Self::normal_map).tooltip("Bumps, with green pointing up, as in glTF and OpenGL.");
    description.attribute(&Self::normal_scale).range(0, 4);
    description.attribute(&Self::occlusion_map)
        .tooltip("Where its red is dark, less of the sky's light arrives.");
    description.attribute(&Self::occlusion_strength).range(0, 1);
    description.attribute(&Self::emissive)
        .heading("Glow")
        .tooltip("Multiplies the map below. Black gives no light.");
    description.attribute(&Self::emissive_intensity).at_least(0).tooltip("Above 1 it begins to bloom.");
    description.attribute(&Self::tiling)
        .heading("All Maps")
        .tooltip("How often they repeat, across and down.");
    description.attribute(&Self::alpha_mode)
        .heading("Drawing")
        .tooltip("Opaque ignores alpha, Mask cuts holes by it, and Blend is see-through.");
    description.attribute(&Self::alpha_cutoff).range(0, 1).shown_if("alpha_mode", {"mask"});
    description.attribute(&Self::unlit).tooltip("Shows the base colour as it is, whatever the light.");
}

std::vector<std::string> misfits_of_material(const Value& values) {
    MaterialLoader loader{values};
    MaterialValues{}.tenon_attributes(loader);
    return std::move(loader.misfits);
}

Material decode_material(const Value& values, const TextureSupply& texture) {
    MaterialValues given;
    MaterialLoader loader{values};
    given.tenon_attributes(loader);
    const auto map = [&](const AssetRef& reference) {
        TextureMap made{.image = reference ? texture(reference) : nullptr,
                        .transform = {given.tiling.x, 0, 0, given.tiling.y, given.offset.x, given.offset.y}};
        made.sampling = made.image ? made.image->sampling : Sampling{};
        return made;
    };
    return {.base_color = to_linear(given.base_color),
            .metallic = given.metallic,
            .roughness = given.roughness,
            .normal_scale = given.normal_scale,
            .occlusion_strength = given.occlusion_strength,
            .emissive = Vec3{to_linear(given.emissive)} * given.emissive_intensity,
            .alpha_mode = given.alpha_mode,
            .alpha_cutoff = given.alpha_cutoff,
            .double_sided = given.double_sided,
            .unlit = given.unlit,
            .base_color_map = map(given.base_color_map),
            .metallic_roughness_map = map(given.metallic_roughness_map),
            .normal_map = map(given.normal_map),
            .occlusion_map = map(given.occlusion_map),
            .emissive_map = map(given.emissive_map)};
}

}  // namespace tenon
