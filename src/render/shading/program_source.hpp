// Puts together the GLSL of each program that the renderer uses. Does not need OpenGL.
#pragma once

#include <tenon/shader.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace tenon {

// clang-format off
enum class ProgramKind : std::uint8_t {
    surface, silhouette, post_effect, sky, grid, occlusion, blur, apply_occlusion, bloom_down,
    bloom_up, post_process, fxaa, overlay,
};
// clang-format on

/// Flags that select a variant of a program. Variants are used because a software driver pays even for
/// branches that are not taken. Each flag defines its name in capitals as a macro.
namespace feature {

inline constexpr unsigned posed = 1U << 0U;
inline constexpr unsigned morphed = 1U << 1U;  ///< Valid only together with `posed`.
inline constexpr unsigned quads = 1U << 2U;
inline constexpr unsigned masked = 1U << 3U;
inline constexpr unsigned textured = 1U << 4U;
inline constexpr unsigned detailed = 1U << 5U;    ///< Has any map besides the base colour map.
inline constexpr unsigned parameters = 1U << 6U;  ///< Some objects have parameters of their own.
inline constexpr unsigned soft = 1U << 7U;
inline constexpr unsigned unlit = 1U << 8U;
inline constexpr unsigned local_lights = 1U << 9U;
inline constexpr unsigned point_shadows = 1U << 10U;  ///< Valid only together with `local_lights`.
inline constexpr unsigned probes = 1U << 11U;
inline constexpr unsigned debug_view = 1U << 12U;

/// For the sky, a panorama. For post-processing, more than tone mapping.
inline constexpr unsigned effects = 1U << 13U;

}  // namespace feature

struct ProgramVariant {
    ProgramKind kind = ProgramKind::surface;
    unsigned features = 0;

    /// Returns the variant without the flags that make no difference to it.
    [[nodiscard]] ProgramVariant simplified() const;

    /// Returns whether this variant can draw in place of `other`, with the same result. Both must be
    /// simplified.
    [[nodiscard]] bool covers(ProgramVariant other) const;

    auto operator<=>(const ProgramVariant&) const = default;
};

/// What a material's shader adds to a program. It is empty for the renderer's own.
struct ShaderText {
    std::string macros;
    std::string code;
    std::vector<std::string> samplers;

    auto operator<=>(const ShaderText&) const = default;
};

struct ProgramSource {
    std::string vertex;
    std::string fragment;
};

[[nodiscard]] std::string_view title_of(ProgramKind kind);

/// `shader` is a material's shader, or null.
[[nodiscard]] ShaderText text_of(const Shader* shader);

/// ProgramKind::post_effect needs a material's shader.
[[nodiscard]] ProgramSource source_of(ProgramVariant variant, const ShaderText& shader = {});

/// Returns every variant that the renderer may use with that shader, or with none.
[[nodiscard]] std::vector<ProgramVariant> all_variants(const Shader* shader = nullptr);

}  // namespace tenon
