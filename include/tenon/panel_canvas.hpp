// The free drawing area of an editor panel, for a graph or a timeline. Positions and sizes are in the
// window's pixels, right and down from the canvas's top left corner. Later shapes cover earlier ones.
#pragma once

#include <tenon/overlay.hpp>

#include <span>
#include <string_view>

namespace tenon {

/// The mouse pointer over a panel's canvas.
struct CanvasPointer {
    enum class Button : std::uint8_t { left, middle, right };

    Vec2 position{0};
    Button button = Button::left;  ///< The button that began the gesture.
    bool shift = false;
    bool control = false;
    bool is_double_click = false;
};

/// Draws a panel's canvas. The editor passes it to EditorPanelPlugin::on_canvas.
class PanelCanvas {
public:
    [[nodiscard]] virtual Vec2 size() const = 0;

    virtual void fill(const PixelRect& rect, const Color& color, float corner_radius = 0) = 0;
    virtual void polygon(std::span<const Vec2> corners, const Color& color) = 0;
    virtual void polyline(std::span<const Vec2> points, const Color& color, float width = 1) = 0;
    void line(const Vec2& from, const Vec2& to, const Color& color, float width = 1) {
        polyline(std::array{from, to}, color, width);
    }

    /// Draws one line of plain text, which is shortened to fit. `alignment` is 0 for left, 0.5 for centred
    /// and 1 for right.
    virtual void text(std::string_view text, const PixelRect& rect, const Color& color,
                      float alignment = 0) = 0;

    /// Asks for another call of on_refresh and on_canvas in the next frame.
    virtual void keep_animating() = 0;

protected:
    ~PanelCanvas() = default;
};

}  // namespace tenon
