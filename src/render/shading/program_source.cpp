#include "render/shading/program_source.hpp"

#include "render/shading/shader_parser.hpp"
#include "render/view/limits.hpp"

#include <tenon/text.hpp>

#include <array>
#include <set>

namespace tenon {
namespace {

#ifdef __clang__
#pragma clang diagnostic ignored "-Wc23-extensions"
#endif

// clang-format off
constexpr char frame_source[] = {
#embed "../shaders/frame.glsl" suffix(, 0)
};
constexpr char mesh_source[] = {
#embed "../shaders/scene_textures.glsl" suffix(,)
#embed "../shaders/object.glsl" suffix(,)
#embed "../shaders/quads.glsl" suffix(,)
#embed "../shaders/mesh_vertex.glsl" suffix(,)
#embed "../shaders/standard.glsl" suffix(, 0)
};
constexpr char surface_source[] = {
#embed "../shaders/shadows.glsl" suffix(,)
#embed "../shaders/reflectance.glsl" suffix(,)
#embed "../shaders/ambient.glsl" suffix(,)
#embed "../shaders/lights.glsl" suffix(,)
#embed "../shaders/surface.glsl" suffix(, 0)
};
constexpr char post_effect_source[] = {
#embed "../shaders/scene_textures.glsl" suffix(,)
#embed "../shaders/post_effect.glsl" suffix(, 0)
};
constexpr char silhouette_source[] = {
#embed "../shaders/silhouette.glsl" suffix(, 0)
};
constexpr char screen_source[] = {
#embed "../shaders/screen.glsl" suffix(, 0)
};
constexpr char sky_source[] = {
#embed "../shaders/sky.glsl" suffix(, 0)
};
constexpr char grid_source[] = {
#embed "../shaders/grid.glsl" suffix(, 0)
};
constexpr char occlusion_source[] = {
#embed "../shaders/occlusion.glsl" suffix(, 0)
};
constexpr char blur_source[] = {
#embed "../shaders/blur.glsl" suffix(, 0)
};
constexpr char apply_occlusion_source[] = {
#embed "../shaders/apply_occlusion.glsl" suffix(, 0)
};
constexpr char bloom_down_source[] = {
#embed "../shaders/bloom_down.glsl" suffix(, 0)
};
constexpr char bloom_up_source[] = {
#embed "../shaders/bloom_up.glsl" suffix(, 0)
};
constexpr char post_process_source[] = {
#embed "../shaders/post_process.glsl" suffix(, 0)
};
constexpr char fxaa_source[] = {
#embed "../shaders/fxaa.glsl" suffix(, 0)
};
constexpr char overlay_source[] = {
#embed "../shaders/overlay.glsl" suffix(, 0)
};
// clang-format on

/// The sources of one program. A file holds both stages, selected by the macros VERTEX and FRAGMENT.
struct Recipe {
    std::string_view title;
    std::array<std::string_view, 3> sources;
};

constexpr std::array recipes{
    Recipe{"surface", {mesh_source, surface_source}},
    Recipe{"silhouette", {"#define SILHOUETTE\n", mesh_source, silhouette_source}},
    Recipe{"post-processing effect", {screen_source, post_effect_source}},
    Recipe{"sky", {sky_source}},
    Recipe{"grid", {grid_source}},
    Recipe{"occlusion", {screen_source, occlusion_source}},
    Recipe{"blur", {screen_source, blur_source}},
    Recipe{"occlusion blending", {screen_source, apply_occlusion_source}},
    Recipe{"bloom down", {screen_source, bloom_down_source}},
    Recipe{"bloom up", {screen_source, bloom_up_source}},
    Recipe{"post-processing", {screen_source, post_process_source}},
    Recipe{"fxaa", {screen_source, fxaa_source}},
    Recipe{"overlay", {overlay_source}},
};

constexpr std::array feature_names{"POSED",         "MORPHED",    "QUADS",      "MASKED", "TEXTURED",
                                   "DETAILED",      "PARAMETERS", "SOFT",       "UNLIT",  "LOCAL_LIGHTS",
                                   "POINT_SHADOWS", "PROBES",     "DEBUG_VIEW", "EFFECTS"};

/// `discard` only sets a flag, so that later texture lookups and derivatives stay defined.
constexpr std::string_view fragment_word_macros = R"(
#define TENON_discard cut_away = true
#ifdef FRAGMENT
#define TENON_dFdx dFdx
#define TENON_dFdy dFdy
#define TENON_fwidth fwidth
#define TENON_gl_FragCoord gl_FragCoord
#define TENON_gl_FrontFacing gl_FrontFacing
#else
#define TENON_dFdx abs
#define TENON_dFdy abs
#define TENON_fwidth abs
#define TENON_gl_FragCoord vec4(0.0)
#define TENON_gl_FrontFacing true
#endif
)";

std::string macro(std::string_view name, const auto& value) {
    return concat("#define ", name, ' ', value, '\n');
}

std::string macro_if(bool is_defined, std::string_view name) {
    return is_defined ? macro(name, 1) : "";
}

std::string id_literal(std::string_view parameter) {
    return concat(parameter_id(parameter), ".0");
}

std::string engine_macros(unsigned features) {
    std::string text =
        concat(macro("MAX_CASCADES", max_cascades), macro("MAX_SPOT_SHADOWS", max_spot_shadows),
               macro("MAX_PROBES", max_probes), macro("REFLECTION_LEVELS", reflection_levels),
               macro("CLUSTER_COLUMNS", cluster_columns), macro("CLUSTER_ROWS", cluster_rows),
               macro("CLUSTER_SLICES", cluster_slices), macro("QUAD_TABLE_SIZE", quad_table_size),
               macro("BASE_COLOR_ID", id_literal("base_color")), macro("METALLIC_ID", id_literal("metallic")),
               macro("ROUGHNESS_ID", id_literal("roughness")), macro("EMISSIVE_ID", id_literal("emissive")));
    for (std::size_t bit = 0; bit < feature_names.size(); ++bit) {
        text += macro_if(((features >> bit) & 1U) != 0, feature_names.at(bit));
    }
    return text;
}

/// Returns the GLSL that converts a vec4 to the uniform's type.
std::string converted(const ShaderUniform& uniform, std::string_view value) {
    return uniform.is_integer ? concat("int(round(", value, ".x))")
                              : concat(uniform.type_name(), '(', value, ')');
}

/// Declares the shader's uniforms as variables, which take the material's values and then the object's own.
std::string parameter_code(const Shader& shader) {
    std::string declarations;
    std::string from_material;
    std::string from_object;
    int count = 0;
    for (const ShaderUniform& uniform : shader.uniforms) {
        const std::string name = concat(user_name_prefix, uniform.name);
        if (uniform.initial.type == ShaderValue::Type::texture) {
            declarations += concat("uniform sampler2D ", name, ";\n");
            continue;
        }
        declarations += concat(uniform.type_name(), ' ', name, ";\n");
        from_material +=
            concat(name, " = ", converted(uniform, concat("material_parameters[", count++, ']')), ";\n");
        from_object +=
            concat("if (id == ", id_literal(uniform.name), ") ", name, " = ",
                   converted(uniform, uniform.is_color ? "srgb_to_linear(value)" : "value"), ";\n");
    }
    if (!shader.has_post_process && count > 0) {
        from_material += concat("for (int at = int(object_settings().w); at >= 0;) {\n"
                                "vec4 value;\nfloat id = read_parameter(at, value);\n",
                                from_object, "}\n");
    }
    return concat("uniform vec4 material_parameters[", std::max(count, 1), "];\n", declarations,
                  "void load_user_parameters() {\n", from_material, "}\n");
}

}  // namespace

ProgramVariant ProgramVariant::simplified() const {
    using namespace feature;
    unsigned kept = features;
    const auto drop_if = [&kept](bool condition, unsigned flags) { kept &= condition ? ~flags : ~0U; };
    const auto has = [&kept](unsigned flags) { return (kept & flags) != 0; };

    const bool is_silhouette = kind == ProgramKind::silhouette;
    const bool is_for_meshes = is_silhouette || kind == ProgramKind::surface;
    drop_if(is_for_meshes, effects);
    drop_if(!is_for_meshes, kind == ProgramKind::sky || kind == ProgramKind::post_process ? ~effects : ~0U);
    drop_if(has(quads), posed);
    drop_if(!has(quads), soft);
    drop_if(!has(posed), morphed);
    drop_if(is_silhouette, detailed | soft | unlit | debug_view);
    drop_if(is_silhouette && !has(masked), textured | parameters);
    drop_if(is_silhouette || has(unlit | debug_view), local_lights | probes);
    drop_if(has(debug_view), unlit);
    drop_if(!has(local_lights), point_shadows);
    return {.kind = kind, .features = kept};
}

bool ProgramVariant::covers(ProgramVariant other) const {
    using namespace feature;
    const unsigned only_slower = textured | detailed | parameters | local_lights | point_shadows | probes |
                                 (kind == ProgramKind::post_process ? effects : 0U);
    return kind == other.kind && (other.features | (features & only_slower)) == features;
}

std::string_view title_of(ProgramKind kind) {
    return recipes.at(std::to_underlying(kind)).title;
}

ShaderText text_of(const Shader* shader) {
    if (shader == nullptr) {
        return {};
    }
    ShaderText text{.macros = concat(macro("USER_SHADER", 1), macro_if(shader->has_vertex, "USER_VERTEX"),
                                     macro_if(shader->has_surface, "USER_SURFACE"),
                                     macro_if(shader->has_lighting, "USER_LIGHTING")),
                    .code = concat(parameter_code(*shader), fragment_word_macros, shader->code)};
    for (const ShaderUniform& uniform : shader->uniforms) {
        if (uniform.initial.type == ShaderValue::Type::texture) {
            text.samplers.push_back(concat(user_name_prefix, uniform.name));
        }
    }
    return text;
}

ProgramSource source_of(ProgramVariant variant, const ShaderText& shader) {
    const auto& [first, second, third] = recipes.at(std::to_underlying(variant.kind)).sources;
    const std::string text = concat(engine_macros(variant.features), shader.macros, frame_source, first,
                                    second, third, shader.code);
    return {.vertex = concat("#version 410 core\n#define VERTEX\n", text),
            .fragment = concat("#version 410 core\n#define FRAGMENT\n", text)};
}

std::vector<ProgramVariant> all_variants(const Shader* shader) {
    if (shader != nullptr && shader->has_post_process) {
        return {{.kind = ProgramKind::post_effect}};
    }
    std::set<ProgramVariant> variants;
    for (std::size_t index = 0; index < recipes.size(); ++index) {
        const auto kind = static_cast<ProgramKind>(index);
        const bool is_used =
            shader != nullptr ? kind < ProgramKind::post_effect : kind != ProgramKind::post_effect;
        for (unsigned features = 0; is_used && features < (1U << feature_names.size()); ++features) {
            variants.insert(ProgramVariant{.kind = kind, .features = features}.simplified());
        }
    }
    return {std::from_range, variants};
}

}  // namespace tenon
