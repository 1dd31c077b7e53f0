// Builds a model from coloured boxes and round shapes.
#pragma once

#include <tenon/model.hpp>

#include <array>

namespace tenon::art {

enum class Finish : std::uint8_t { matte, metal, glowing };

struct Paint {
    Vec3 color{1};  ///< In sRGB. A model's glowing parts all take the colour of the last one.
    Finish finish = Finish::matte;

    [[nodiscard]] Paint times(float brightness) const { return {color * brightness, finish}; }
};

namespace paints {
inline constexpr Paint steel{{0.72F, 0.76F, 0.82F}, Finish::metal};
inline constexpr Paint iron{{0.3F, 0.31F, 0.35F}, Finish::metal};
inline constexpr Paint gold{{0.98F, 0.74F, 0.24F}, Finish::metal};
inline constexpr Paint wood{{0.52F, 0.33F, 0.19F}};
inline constexpr Paint leather{{0.36F, 0.22F, 0.15F}};
inline constexpr Paint bone{{0.9F, 0.86F, 0.74F}};
inline constexpr Paint stone{{0.53F, 0.53F, 0.57F}};
inline constexpr Paint crimson{{0.72F, 0.12F, 0.14F}};
inline constexpr Paint black{{0.04F, 0.04F, 0.05F}};
inline constexpr Paint ember{{1, 0.58F, 0.14F}, Finish::glowing};
}  // namespace paints

class Sculpture {
public:
    /// Adds a box with bevelled edges.
    void box(const Vec3& center, const Vec3& size, const Paint& paint, const Vec3& degrees = Vec3{0});

    /// Adds an ellipsoid.
    void ball(const Vec3& center, const Vec3& size, const Paint& paint);

    /// Adds a surface of revolution about Y, from (radius, height) pairs, top first. With fewer than eight
    /// sides it is faceted.
    void turn(const Vec3& origin, const std::vector<Vec2>& outline, std::uint32_t sides, const Paint& paint,
              const Vec3& degrees = Vec3{0}, const Vec3& scale = Vec3{1});

    /// The shapes that are added from now on follow that joint.
    void bind_to(std::uint16_t joint) { joint_ = joint; }

    [[nodiscard]] Model model() const;

private:
    void place(const Mesh& piece, const Paint& paint, const Mat4& matrix);

    std::array<Mesh, 3> meshes_;  // One for each finish.
    Vec3 glow_{0};
    std::optional<std::uint16_t> joint_;
};

}  // namespace tenon::art
