// The materials and the texture that the package's components are drawn with.
#pragma once

#include <tenon/effects/effect.hpp>
#include <tenon/scene_canvas.hpp>

#include <array>

namespace tenon::effects {

/// Each is made when it is first needed.
class Looks {
public:
    [[nodiscard]] DrawStyle style_of(const Effect& effect);

    [[nodiscard]] const std::shared_ptr<const Material>& flat_material(EffectBlend blend, bool is_lit);
    [[nodiscard]] const std::shared_ptr<const Material>& on_top_material();

    /// The parameters of its shader are `image`, `glow`, `least_facing`, and the standard `roughness`.
    [[nodiscard]] const std::shared_ptr<const Material>& decal_material();

    /// Returns a white disc that fades out towards its edge.
    [[nodiscard]] const std::shared_ptr<const Image>& soft_disc();

private:
    std::array<std::shared_ptr<const Material>, 6> flat_;
    std::shared_ptr<const Material> on_top_;
    std::shared_ptr<const Material> decal_;
    std::shared_ptr<const Image> disc_;
};

[[nodiscard]] Pixel to_pixel(const Color& color);
[[nodiscard]] QuadFacing quad_facing(Facing facing);

}  // namespace tenon::effects
