// A flat image in the world, which can be a billboard and play a sprite sheet. It belongs to the package
// tenon.effects.
#pragma once

#include <tenon/effects/effect.hpp>

#include <algorithm>
#include <cmath>

namespace tenon::effects {

/// Draws an image, or one frame of a sprite sheet, at its entity.
class Sprite : public Effect {
public:
    float height = 1;  ///< Metres. The width follows from the proportions of the frame.
    Vec2 pivot{0.5F};  ///< The point of the image that is at the entity. (0, 0) is the bottom left corner.
    Facing facing = Facing::camera;
    bool flip_x = false;
    bool flip_y = false;
    bool cast_shadows = false;  ///< Only a cutout casts one.

    glm::ivec2 sheet{1};  ///< The columns and rows of the frames, which are numbered in reading order.
    int first_frame = 0;  ///< Counted from 0.
    int frame_count = 0;  ///< How many frames the animation has. 0 means the rest of the sheet.
    float frames_per_second = 12;  ///< 0 shows only the first frame.
    bool looping = true;

    TENON_ATTRIBUTES(height, pivot, facing, flip_x, flip_y, cast_shadows, sheet, first_frame, frame_count,
                     frames_per_second, looping, texture, color, blend, lit, brightness, material,
                     shader_parameters, render_layer)
    TENON_STATE(started_at_)

    static void describe(Description<Sprite>& type);

    /// Plays `count` frames from `first`, starting now.
    void play(int first, int count) {
        first_frame = first;
        frame_count = count;
        started_at_ = world().time();
    }

    /// Returns the frame that is shown now.
    [[nodiscard]] int frame() const { return frame_at(world().time()); }

    /// Returns true once an animation that does not loop has shown its last frame for its full time.
    [[nodiscard]] bool is_finished() const {
        return !looping && frames_passed(world().time()) >= animated_frames();
    }

    /// Returns the frame that is shown at that time.
    [[nodiscard]] int frame_at(double time) const {
        const double passed = frames_passed(time);
        const int count = animated_frames();
        return std::clamp(first_frame, 0, sheet_frames() - 1) +
               static_cast<int>(looping ? std::fmod(passed, count) : std::fmin(passed, count - 1));
    }

    [[nodiscard]] int sheet_frames() const {
        return std::clamp(sheet.x, 1, 4096) * std::clamp(sheet.y, 1, 4096);
    }

    /// Returns how many frames the animation has.
    [[nodiscard]] int animated_frames() const {
        const int rest = sheet_frames() - std::clamp(first_frame, 0, sheet_frames() - 1);
        return frame_count > 0 ? std::min(frame_count, rest) : rest;
    }

    void on_start() override { started_at_ = reloading() ? started_at_ : world().time(); }
    void on_represent(EditorRepresentation& view) const override { view.icon("image"); }

private:
    [[nodiscard]] double frames_passed(double time) const {
        return std::fmin(std::fmax((time - started_at_) * frames_per_second, 0.0), 1e15);
    }

    double started_at_ = 0;
};

}  // namespace tenon::effects
