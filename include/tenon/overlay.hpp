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
};

/// A rectangle, which may be rounded, textured and rotated.
struct OverlayQuad {
    Vec2 center{0};
    Vec2 size{0};
    Color color;

    /// A texture that multiplies the colour. Reuse the same image, so that it is uploaded only once.
    std::shared_ptr<const Image> image;
    float corner_radius = 0;
    Vec2 across{1, 0};  ///< A unit vector along its width, which sets its rotation.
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
