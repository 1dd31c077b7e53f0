// Draws an attribute clip's tracks and keys along a time axis, and finds what is under the pointer.
#pragma once

#include <tenon/characters/attribute_clip.hpp>
#include <tenon/panel_canvas.hpp>

#include <set>

namespace tenon::characters {

/// A track, and optionally one of its keys.
struct KeyChoice {
    std::string track;
    std::optional<std::size_t> key{};

    bool operator==(const KeyChoice&) const = default;
};

class DopeSheet {
public:
    struct Marks {
        float time = 0;
        KeyChoice chosen;
        std::set<std::string> changed;  ///< The tracks whose attributes differ from the clip.
        std::set<std::string> broken;
    };

    void draw(PanelCanvas& canvas, const AttributeClip& clip, const Marks& marks);

    /// Makes the next picture fit that many seconds.
    void frame(float seconds) { seconds_to_frame_ = seconds; }
    void pan(const Vec2& pixels);
    void zoom(const Vec2& pixel, float factor);

    [[nodiscard]] float time_at(const Vec2& pixel) const;
    [[nodiscard]] static bool is_on_ruler(const Vec2& pixel);
    [[nodiscard]] static bool is_on_names(const Vec2& pixel);
    /// The track is empty if the pixel is on none.
    [[nodiscard]] KeyChoice choice_at(const AttributeClip& clip, const Vec2& pixel) const;

private:
    [[nodiscard]] float x_of(float time) const;
    void draw_curves(PanelCanvas& canvas, const AttributeTrack& track, float top) const;
    void draw_ruler(PanelCanvas& canvas, const AttributeClip& clip) const;

    float first_time_ = 0;
    float pixels_per_second_ = 200;
    float scroll_ = 0;
    std::optional<float> seconds_to_frame_ = 2;
};

}  // namespace tenon::characters
