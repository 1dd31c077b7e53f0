// Drawing over the game's finished picture, from SystemPlugin::on_draw. Positions and sizes are in pixels,
// right and down from the top left corner. Later shapes cover earlier ones.
#pragma once

#include <tenon/asset.hpp>
#include <tenon/image.hpp>
#include <tenon/view.hpp>

#include <memory>
#include <string>

namespace tenon {

struct PixelRect {
    Vec2 corner{0};  ///< The top left one.
    Vec2 size{0};

    [[nodiscard]] Vec2 center() const { return corner + size / 2.0F; }
    [[nodiscard]] bool contains(const Vec2& point) const {
        return glm::all(glm::greaterThanEqual(point, corner)) &&
               glm::all(glm::lessThan(point, corner + size));
    }
};

/// A rectangle, which may be rounded, textured and rotated.
struct OverlayQuad {
    Vec2 center{0};
    Vec2 size{0};
    Color color;
    std::shared_ptr<const Image> image;  ///< Multiplies the colour. Reuse it, so that it is uploaded once.
    float corner_radius = 0;
    Vec2 across{1, 0};  ///< The direction of its width, of unit length.
};

/// Text is UTF-8, and is shaped, so ligatures and joined scripts come out right. It is never read as markup.
struct OverlayText {
    std::string text;
    AssetRef font;    ///< Empty for the built-in font.
    float size = 16;  ///< Of the font, in pixels.
    Color color;
    Vec2 alignment{0.5F};  ///< Within its rectangle, from (0, 0) at the top left to (1, 1).
    bool shadow = false;
};

class OverlayCanvas {
public:
    /// The camera and the size of the picture. Use View::to_screen() to draw at a place in the world.
    [[nodiscard]] virtual const View& view() const = 0;

    virtual void draw(OverlayQuad quad) = 0;

    /// Lines wrap at the rectangle's width.
    virtual void draw(const OverlayText& text, const PixelRect& rect) = 0;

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
