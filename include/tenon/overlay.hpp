// Drawing in 2D on top of the rendered game, from SystemPlugin::on_draw. Positions and sizes are in pixels,
// right and down from the top left corner. Later shapes cover earlier ones.
#pragma once

#include <tenon/asset.hpp>
#include <tenon/image.hpp>
#include <tenon/view.hpp>

#include <memory>
#include <string>

namespace tenon {

/// An axis-aligned rectangle on the screen, in pixels.
struct PixelRect {
    Vec2 corner{0};  ///< The top left corner.
    Vec2 size{0};

    [[nodiscard]] Vec2 center() const { return corner + size / 2.0F; }
    [[nodiscard]] bool contains(const Vec2& point) const {
        return glm::all(glm::greaterThanEqual(point, corner)) &&
               glm::all(glm::lessThan(point, corner + size));
    }

    /// Returns the part that is also in `other`. Its size is 0 on an axis where they do not overlap.
    [[nodiscard]] PixelRect within(const PixelRect& other) const {
        const Vec2 least = glm::max(corner, other.corner);
        return {least, glm::max(glm::min(corner + size, other.corner + other.size) - least, 0.0F)};
    }

    /// Returns it with that margin taken off each side.
    [[nodiscard]] PixelRect inset(const Vec2& margin) const {
        return {corner + margin, glm::max(size - 2.0F * margin, 0.0F)};
    }

    bool operator==(const PixelRect&) const = default;
};

inline constexpr PixelRect no_clipping{.corner = Vec2{-1e6F}, .size = Vec2{2e6F}};

/// A rectangle, which may be rounded, textured and rotated.
struct OverlayQuad {
    Vec2 center{0};
    Vec2 size{0};
    Color color;

    /// A texture that multiplies the colour. Reuse the same image, so that it is uploaded only once.
    std::shared_ptr<const Image> image;
    float corner_radius = 0;
    Vec2 across{1, 0};                  ///< A unit vector along its width, which sets its rotation.
    float border = 0;                   ///< If it is above 0, only a rim of that width is drawn.
    float blur = 0;                     ///< The width over which its edge fades inwards, as for a shadow.
    PixelRect source{.size = Vec2{1}};  ///< The part of the image that it shows, in fractions of the image.
    PixelRect clip = no_clipping;       ///< Nothing is drawn outside this part of the screen.
};

/// A text and its style. The text is UTF-8 and is shaped, so ligatures and connected scripts are drawn
/// correctly. It is never parsed as markup.
struct OverlayText {
    std::string text;
    AssetRef font;    ///< Empty for the built-in font.
    float size = 16;  ///< The font size in pixels.
    Color color;
    Vec2 alignment{0.5F};  ///< Within its rectangle, from (0, 0) at the top left to (1, 1).
    bool shadow = false;
};

/// Draws rectangles, lines and text on top of the game. The engine passes it to SystemPlugin::on_draw.
class OverlayCanvas {
public:
    /// Returns the camera and the size of the screen. Use View::to_screen() to draw at a position in the
    /// world.
    [[nodiscard]] virtual const View& view() const = 0;

    virtual void draw(OverlayQuad quad) = 0;

    /// Draws text in a rectangle. Lines wrap at the rectangle's width.
    virtual void draw(const OverlayText& text, const PixelRect& rect) = 0;

    /// Fills a rectangle with a colour.
    void fill(const PixelRect& rect, const Color& color, float corner_radius = 0) {
        draw({.center = rect.center(), .size = rect.size, .color = color, .corner_radius = corner_radius});
    }

    void line(const Vec2& from, const Vec2& to, const Color& color, float width = 2) {
        if (const float length = glm::distance(from, to); length > 0) {
            draw({.center = (from + to) / 2.0F,
                  .size = {length, width},
                  .color = color,
                  .across = (to - from) / length});
        }
    }

protected:
    ~OverlayCanvas() = default;
};

}  // namespace tenon
