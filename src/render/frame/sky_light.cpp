#include "render/frame/sky_light.hpp"

#include "assets/color.hpp"
#include "assets/image.hpp"

#include <numbers>

namespace tenon {
namespace {

constexpr float pi = std::numbers::pi_v<float>;

/// Close to the limit of half floats, and enough for any sky that a person could look at.
constexpr float brightest = 60'000;

std::size_t index_in(const HdrImage& image, int x, int y) {
    return (static_cast<std::size_t>(y) * static_cast<std::size_t>(image.width)) +
           static_cast<std::size_t>(x);
}

/// Returns the gradient that shaders/sky.glsl draws, but desaturated. Light that bounces from other surfaces
/// into a shadow is not simulated, so shadows would otherwise be far too blue.
HdrImage gradient_image(const Sky& sky) {
    const bool is_plain = sky.zenith == sky.horizon && sky.horizon == sky.ground;
    HdrImage image{.width = 64, .height = 32};
    for (int y = 0; y < image.height; ++y) {
        const float height = direction_at(image, 0, y).y;
        const Vec3 color = glm::mix(height > 0 ? sky.zenith : sky.ground, sky.horizon,
                                    std::pow(1 - std::abs(height), height > 0 ? 3.0F : 16.0F));
        image.pixels.insert(image.pixels.end(), 64,
                            glm::mix(color, Vec3{luminance(color)}, is_plain ? 0.0F : 0.45F));
    }
    return image;
}

/// Resizes with a box filter: each pixel is the mean of the source pixels that it covers.
HdrImage resized(const HdrImage& source, int width) {
    HdrImage image{.width = width, .height = width / 2};
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < width; ++x) {
            const glm::ivec2 first{x * source.width / width, y * source.height / image.height};
            const glm::ivec2 end = glm::max(first + 1, glm::ivec2{(x + 1) * source.width / width,
                                                                  (y + 1) * source.height / image.height});
            Vec3 sum{0};
            for (int row = first.y; row < end.y; ++row) {
                for (int column = first.x; column < end.x; ++column) {
                    sum += glm::min(source.pixels[index_in(source, column, row)], brightest);
                }
            }
            image.pixels.push_back(sum / static_cast<float>((end.x - first.x) * (end.y - first.y)));
        }
    }
    return image;
}

Vec3 look_up(const HdrImage& image, const Vec3& direction) {
    const Vec2 place = Vec2{0.5F + (std::atan2(direction.x, -direction.z) / (2 * pi)),
                            std::acos(std::clamp(direction.y, -1.0F, 1.0F)) / pi} *
                           Vec2(image.width, image.height) -
                       0.5F;
    const glm::ivec2 corner{glm::floor(place)};
    const Vec2 share = place - Vec2{corner};
    const auto at = [&](int right, int below) {
        return image.pixels[index_in(image, (corner.x + right + image.width) % image.width,
                                     std::clamp(corner.y + below, 0, image.height - 1))];
    };
    return glm::mix(glm::mix(at(0, 0), at(1, 0), share.x), glm::mix(at(0, 1), at(1, 1), share.x), share.y);
}

std::array<Vec3, 9> irradiance_of(const HdrImage& image) {
    // Each weight is the harmonic's squared norm, times the cosine lobe's factor for its band, times the area
    // of the sphere.
    constexpr std::array weights{1.0F, 2.0F, 2.0F, 2.0F, 3.75F, 3.75F, 3.75F, 0.3125F, 0.9375F};
    std::array<Vec3, 9> sums{};
    float area = 0;
    for (int row = 0; row < image.height; ++row) {
        for (int column = 0; column < image.width; ++column) {
            const Vec3 n = direction_at(image, column, row);
            const float patch = std::hypot(n.x, n.z);
            const std::array terms{1.0F,
                                   n.x,
                                   n.y,
                                   n.z,
                                   n.x * n.y,
                                   n.y * n.z,
                                   n.x * n.z,
                                   (3 * n.z * n.z) - 1,
                                   (n.x * n.x) - (n.y * n.y)};
            for (std::size_t term = 0; term < sums.size(); ++term) {
                sums[term] +=
                    image.pixels[index_in(image, column, row)] * (terms[term] * weights[term] * patch);
            }
            area += patch;
        }
    }
    std::ranges::for_each(sums, [area](Vec3& sum) { sum /= area; });
    return sums;
}

/// Returns sample directions of the GGX lobe for a ray along Z. A spiral spreads them evenly.
std::vector<Vec3> lobe_of(float roughness) {
    const int count = roughness > 0 ? 32 : 1;
    const float alpha = roughness * roughness;
    std::vector<Vec3> rays;
    for (int index = 0; index < count; ++index) {
        const float share = (static_cast<float>(index) + 0.5F) / static_cast<float>(count);
        const float cosine = std::sqrt((1 - share) / (1 + (((alpha * alpha) - 1) * share)));
        const float turn = static_cast<float>(index) * pi * (3 - std::sqrt(5.0F));
        const Vec3 halfway{
            Vec2{std::cos(turn), std::sin(turn)} * std::sqrt(std::max(1 - (cosine * cosine), 0.0F)), cosine};
        if (const Vec3 ray = (2 * cosine * halfway) - Vec3{0, 0, 1}; ray.z > 0) {
            rays.push_back(ray);
        }
    }
    return rays;
}

HdrImage blurred(const HdrImage& image, int width, float roughness) {
    const std::vector<Vec3> lobe = lobe_of(roughness);
    HdrImage level{.width = width, .height = width / 2};
    for (int texel = 0; texel < width * level.height; ++texel) {
        const Vec3 normal = direction_at(level, texel % width, texel / width);
        const Vec3 side =
            glm::normalize(glm::cross(std::abs(normal.y) < 0.999F ? Vec3{0, 1, 0} : Vec3{1, 0, 0}, normal));
        const glm::mat3 axes{side, glm::cross(normal, side), normal};
        Vec4 sum{0};
        for (const Vec3& ray : lobe) {
            sum += Vec4{look_up(image, axes * ray), 1} * ray.z;
        }
        level.pixels.push_back(Vec3{sum} / sum.w);
    }
    return level;
}

}  // namespace

Vec3 direction_at(const HdrImage& panorama, int x, int y) {
    const float around =
        (((static_cast<float>(x) + 0.5F) / static_cast<float>(panorama.width)) - 0.5F) * 2 * pi;
    const float down = (static_cast<float>(y) + 0.5F) / static_cast<float>(panorama.height) * pi;
    return {std::sin(down) * std::sin(around), std::cos(down), -std::sin(down) * std::cos(around)};
}

SkyLight light_of(const Sky& sky) {
    constexpr int panorama_width = 512;
    return sky.panorama ? light_of(resized(*sky.panorama, panorama_width), panorama_width)
                        : light_of(gradient_image(sky), 128);
}

SkyLight light_of(const HdrImage& panorama, int width) {
    // Each level samples an image that is coarse enough that the rays cannot miss a small, bright sun.
    const std::array<int, reflection_levels> source_widths{width, 128, 32, 16, 8};
    SkyLight light{.irradiance = irradiance_of(resized(panorama, 64))};
    for (std::size_t level = 0; level < reflection_levels; ++level) {
        light.reflections[level] =
            blurred(resized(panorama, std::min(panorama.width, source_widths[level])), width >> level,
                    static_cast<float>(level) / (reflection_levels - 1));
    }
    return light;
}

}  // namespace tenon
