#include "assets/image.hpp"
#include "dungeon/dungeon.hpp"
#include "dungeon/sculpture.hpp"

#include <tenon/noise.hpp>
#include <tenon/pose.hpp>

#include <glm/gtc/color_space.hpp>

#include <algorithm>
#include <functional>
#include <ranges>

namespace tenon::art {
namespace {

Pixel pixel_of(const Vec3& color, float alpha) {
    const glm::u8vec4 bytes{glm::round(glm::clamp(Vec4{color, alpha}, 0.0F, 1.0F) * 255.0F)};
    return {bytes.r, bytes.g, bytes.b, bytes.a};
}

/// Returns a white image whose opacity is a function of a point from (-1, -1) to (1, 1).
Image stencil(const std::function<float(const Vec2&)>& opacity) {
    constexpr int size = 256;
    Image image{size, size};
    for (const auto [x, y] :
         std::views::cartesian_product(std::views::iota(0, size), std::views::iota(0, size))) {
        image.at(x, y) = pixel_of(Vec3{1}, opacity(((Vec2{x, y} + 0.5F) * (2.0F / size)) - 1.0F));
    }
    return image;
}

float stain(const Vec2& point) {
    const float reach = glm::length(point) + (0.45F * tenon::noise(2.5F * point, {.octaves = 4}));
    return 1 - glm::smoothstep(0.4F, 0.68F, reach);
}

/// Two rings, with dashes between them and a wheel inside.
float rune_circle(const Vec2& point) {
    const float radius = glm::length(point);
    const auto line = [](float distance) { return 1 - glm::smoothstep(0.008F, 0.022F, std::abs(distance)); };
    float ink = std::max(line(radius - 0.95F), line(radius - 0.76F));
    if (std::sin(24 * std::atan2(point.y, point.x)) > 0) {
        ink = std::max(ink, line((radius - 0.855F) / 2));
    }
    if (radius > 0.3F && radius < 0.76F) {
        ink = std::max(ink,
                       line(radius * std::sin((2.5F * std::atan2(point.y, point.x)) + (4 * radius)) / 2.5F));
    }
    ink = std::max(ink, line(radius - 0.3F));
    return ink;
}

/// Draws a model from +Z, with no perspective and on a transparent background.
class Portrait {
public:
    explicit Portrait(int size) : image_(size, size, {40, 36, 36, 0}), depths_(image_.pixels.size(), -1e9F) {}

    /// Fits `frame`, a box in the turned model's space, into the picture.
    void draw(const ModelPart& part, const Mat4& turn, const Bounds& frame) {
        const auto side = static_cast<float>(image_.width);
        const float zoom = 0.92F * side / std::max(frame.max.x - frame.min.x, frame.max.y - frame.min.y);
        for (const auto triangle : part.mesh->indices | std::views::chunk(3)) {
            std::array<Vec3, 3> corners{};
            glm::mat3 colors{0};
            for (int index = 0; index < 3; ++index) {
                const Vertex& vertex = part.mesh->vertices[triangle[index]];
                const Vec3 place = (Vec3{turn * Vec4{vertex.position, 1}} - frame.center()) * zoom;
                corners.at(static_cast<std::size_t>(index)) = {(side / 2) + place.x, (side / 2) - place.y,
                                                               place.z};
                const float light = glm::dot(glm::mat3{turn} * vertex.normal, Vec3{-0.45F, 0.6F, 0.66F});
                colors[index] =
                    (Vec3{vertex.color} * (0.3F + std::max(light, 0.0F))) + (0.1F * part.material.emissive);
            }
            fill(corners, colors);
        }
    }

    [[nodiscard]] const Image& image() const { return image_; }

private:
    void fill(const std::array<Vec3, 3>& corners, const glm::mat3& colors) {
        const auto& [a, b, c] = corners;
        const glm::mat3 flat{Vec3{a.x, a.y, 1}, Vec3{b.x, b.y, 1}, Vec3{c.x, c.y, 1}};
        if (std::abs(glm::determinant(flat)) < 1e-3F) {
            return;
        }
        const glm::mat3 to_shares = glm::inverse(flat);
        const glm::ivec2 low = glm::max(glm::ivec2{glm::min(a, glm::min(b, c))}, 0);
        const glm::ivec2 high = glm::min(glm::ivec2{glm::max(a, glm::max(b, c))}, image_.width - 1);
        for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x) {
                const Vec3 shares = to_shares * Vec3{x, y, 1};
                const float depth = glm::dot(shares, Vec3{a.z, b.z, c.z});
                const int index = (y * image_.width) + x;
                if (float& nearest = depths_[static_cast<std::size_t>(index)];
                    std::min({shares.x, shares.y, shares.z}) >= -1e-3F && depth > nearest) {
                    nearest = depth;
                    image_.at(x, y) = pixel_of(glm::convertLinearToSRGB(colors * shares), 1);
                }
            }
        }
    }

    Image image_;
    std::vector<float> depths_;
};

/// Leaves out what is below `lowest`, after the turn.
Image portrait_of(const Model& model, const Quat& rotation, int size, float lowest = -1e9F) {
    const Mat4 turn = to_matrix(Vec3{0}, rotation, Vec3{1});
    Bounds frame;
    for (const ModelPart& part : model.parts) {
        for (const Vertex& vertex : part.mesh->vertices) {
            if (const Vec3 point = rotation * vertex.position; point.y > lowest) {
                frame.add(point);
            }
        }
    }
    Portrait portrait{4 * size};
    for (const ModelPart& part : model.parts) {
        portrait.draw(part, turn, frame);
    }
    return shrunk_to(portrait.image(), size);
}

}  // namespace

std::map<std::string, Image> dungeon_images() {
    std::map<std::string, Image> images{
        {"stain", stencil(stain)},
        {"runes", stencil(rune_circle)},
        {"icon", portrait_of(dungeon_figures().at("knight"), from_euler_angles({5, -25, 0}), 256, 1.2F)}};
    const std::map<std::string, Model> items = dungeon_items();
    for (const std::string_view name : {"sword", "ember_blade", "axe", "potion", "key", "coins", "crown"}) {
        const float lean = name == "potion" || name == "crown" ? 0 : -45;
        images[std::string{name}] =
            portrait_of(items.at(std::string{name}),
                        from_euler_angles({15, 0, lean}) * from_euler_angles({0, 75, 0}), 96);
    }
    return images;
}

Image default_icon() {
    Sculpture joint;  // A tenon, on its way into its mortise.
    constexpr Paint oak{{0.93F, 0.66F, 0.33F}};
    constexpr Paint blue{{0.25F, 0.5F, 0.9F}};
    joint.box({0, 0.62F, 0}, {1, 0.5F, 1}, oak);
    joint.box({0, 0.1F, 0}, {0.42F, 0.8F, 0.42F}, oak);
    for (const float side : {-0.36F, 0.36F}) {
        joint.box({side, -0.5F, 0}, {0.28F, 0.5F, 1}, blue);
        joint.box({0, -0.5F, side}, {1, 0.5F, 0.28F}, blue);
    }
    return portrait_of(joint.model(), from_euler_angles({20, 0, 0}) * from_euler_angles({0, 35, 0}), 256);
}

}  // namespace tenon::art
