// A stage with a camera, and helpers that measure light in the rendered images.
#pragma once

#include <epoxy/gl.h>

#include "assets/color.hpp"
#include "render/stage.hpp"

#include <tenon/text.hpp>

namespace tenon::testing {

inline constexpr Vec3 downwards{-90, 0, 0};

/// This grey stays below the knee of the tone curve, where pixel values are proportional to light.
inline constexpr Color grey{0.6F, 0.6F, 0.6F};

/// A renderer and a view, and functions that read the pictures taken from that view.
struct Photographer {
    /// Returns the linear colour of the pixel that shows a world point.
    [[nodiscard]] Vec3 seen(const Image& image, const Vec3& point) const {
        const glm::ivec2 place{view.to_screen(point).value()};
        if (place.x < 0 || place.y < 0 || place.x >= image.width || place.y >= image.height) {
            throw std::out_of_range{"the point is not in the picture"};
        }
        const Pixel pixel = image.at(place.x, place.y);
        const Vec3 color = Vec3(pixel.r, pixel.g, pixel.b) / 255.0F;
        return Vec3{to_linear({color.r, color.g, color.b})};
    }

    /// Returns the dominant channels at a point, such as "r" for red or "rg" for yellow.
    [[nodiscard]] std::string hue(const Image& image, const Vec3& point) const {
        const Vec3 color = seen(image, point);
        const float half = std::max({color.r, color.g, color.b}) / 2;
        return std::string{color.r > half ? "r" : ""} + (color.g > half ? "g" : "") +
               (color.b > half ? "b" : "");
    }

    std::unique_ptr<HeadlessContext> context = must(HeadlessContext::create());
    std::unique_ptr<Renderer> renderer = must(Renderer::create());
    Viewport viewport{*renderer};
    View view = RenderStage::view_from({0, 0, 3});
};

class Pictures : public RenderStage, public Photographer {
protected:
    void TearDown() override { EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR}); }

    Image shoot(const DrawOptions& options = {}) {
        return must(viewport.capture(world, models, view, options));
    }

    /// Returns a function that gives, for a world point, how much the light adds to its pixel's green
    /// channel.
    auto added_by(const Light& source) {
        const Image lit = shoot();
        source.entity().set_active(false);
        const Image unlit = shoot();
        source.entity().set_active(true);
        return [=, this](const Vec3& point) { return seen(lit, point).g - seen(unlit, point).g; };
    }

    Environment& environment() { return *place("Environment", {}).add<Environment>(); }

    /// Sets up a uniform sky of this brightness, with no other light, and pixel values proportional to light.
    Environment& furnace(float brightness) {
        light(LightType::directional).intensity = 0;
        Environment& even = environment();
        even.sky = SkyType::color;
        even.sky_color = {};
        even.sky_intensity = brightness;
        even.tone_mapping = ToneMapping::none;
        even.ambient_occlusion = 0;
        return even;
    }

    /// Gives the renderer a new material file with those values.
    void paint(MeshRenderer& painted, std::string_view values) {
        painted.material.path = concat(++materials_, ".material");
        folder.write(painted.material.path, concat(R"({"tenon": 1, "material": {)", values, "}}"));
        assets.refresh();
    }

    void lay_floor() {
        shape(Primitive::cube, {.position = {0, -0.5, 0}, .scale = {30, 1, 30}}).color = grey;
        view = view_from({0, 8, 6}, {-55, 0, 0});
    }

    void expect_upright_quarters(float z) {
        const Image image = shoot();
        EXPECT_EQ(hue(image, {-0.25, 0.25, z}), "r");
        EXPECT_EQ(hue(image, {0.25, 0.25, z}), "g");
        EXPECT_EQ(hue(image, {-0.25, -0.25, z}), "b");
        EXPECT_EQ(hue(image, {0.25, -0.25, z}), "rg");
    }

private:
    int materials_ = 0;
};

inline int greatest_difference(const Image& one, const Image& other) {
    int greatest = 0;
    for (const auto& [left, right] : std::views::zip(one.pixels, other.pixels)) {
        greatest = std::max({greatest, std::abs(left.r - right.r), std::abs(left.g - right.g)});
    }
    return greatest;
}

}  // namespace tenon::testing
