#include "assets/gltf/extensions.hpp"

#include <tenon/text.hpp>

namespace tenon::gltf {
namespace {

constexpr auto supported_extensions = std::to_array<std::string_view>({
    "EXT_mesh_gpu_instancing",
    "EXT_meshopt_compression",
    "EXT_texture_webp",
    draco_extension,
    "KHR_lights_punctual",
    "KHR_materials_emissive_strength",
    "KHR_materials_pbrSpecularGlossiness",
    "KHR_materials_unlit",
    "KHR_mesh_quantization",
    "KHR_meshopt_compression",
    "KHR_texture_transform",
    // These two hold only credits and other metadata.
    "KHR_xmp",
    "KHR_xmp_json_ld",
});

struct IgnoredExtension {
    std::string_view name;
    std::string_view effect;
    /// If the extension only affects shading, the model loads even if it lists the extension as required.
    bool only_shades = true;
};

constexpr auto ignored_extensions = std::to_array<IgnoredExtension>({
    {"EXT_lights_image_based", "its environment lighting is left out"},
    {"KHR_materials_anisotropy", "highlights are round instead of stretched"},
    {"KHR_materials_clearcoat", "surfaces lack their glossy top coat"},
    {"KHR_materials_diffuse_transmission", "light does not shine through thin surfaces"},
    {"KHR_materials_dispersion", "glass has no coloured fringes"},
    {"KHR_materials_ior", "surfaces that are not metal all reflect as glass and plastic do"},
    {"KHR_materials_iridescence", "surfaces lack their rainbow sheen"},
    {"KHR_materials_sheen", "cloth lacks the soft glow at its edges"},
    {"KHR_materials_specular", "highlights have the default strength and colour"},
    {"KHR_materials_transmission", "glass is opaque, unless its material also uses alpha blending"},
    {"KHR_materials_variants", "only the default materials are used"},
    {"KHR_materials_volume", "glass neither bends nor absorbs light"},
    {"EXT_texture_avif", "PNG or JPEG textures are used instead of the AVIF ones", false},
    {"KHR_animation_pointer", "clips do not animate materials, lights or cameras", false},
    {"KHR_node_visibility", "hidden nodes are drawn", false},
    {"KHR_texture_basisu", "PNG or JPEG textures are used instead of the KTX2 ones", false},
    {"MSFT_lod", "only the most detailed meshes are used", false},
    {"MSFT_texture_dds", "PNG or JPEG textures are used instead of the DDS ones", false},
});

}  // namespace

void check_extensions(const File& file, ImportedModel& model) {
    for (const std::string_view list : {"extensionsRequired", "extensionsUsed"}) {
        for (const Field& entry : file[list].items()) {
            const std::string_view name = entry.text();
            if (std::ranges::contains(supported_extensions, name)) {
                continue;
            }
            const auto* const known = std::ranges::find(ignored_extensions, name, &IgnoredExtension::name);
            const bool is_known = known != ignored_extensions.end();
            if (list == "extensionsRequired" && !(is_known && known->only_shades)) {
                file.refuse(concat("the model requires the glTF extension ", quote(name),
                                   name == "KHR_texture_basisu" ? " (KTX2 textures)" : "",
                                   ", which Tenon does not support; export it without that extension"));
            }
            model.warn(concat("the glTF extension ", quote(name), " is ignored, so ",
                              is_known ? known->effect : "its features are missing from the model"));
        }
    }
}

}  // namespace tenon::gltf
