// Local reflections and ambient light, as for the inside of a room. It belongs to the package tenon.effects.
#pragma once

#include <tenon/effects/effect.hpp>

#include <cstdint>

namespace tenon::effects {

/// Takes a picture of its surroundings. Inside its box, that picture replaces the sky as the source of
/// reflections and ambient light. So a closed room is dark, apart from its own lamps.
class ReflectionProbe : public ComponentPlugin {
public:
    /// When the picture is taken again during play. In edit mode, it always follows changes.
    enum class Update : std::uint8_t { on_refresh, on_change };

    Vec3 size{10, 5, 10};         ///< The box, which is centred on the entity. Make it end inside the walls.
    Vec3 capture_offset{0};       ///< Where the picture is taken from, in the entity's space.
    float blend_distance = 0.5F;  ///< The metres outside the box over which the probe fades out.
    float intensity = 1;
    bool box_projection = true;  ///< Makes reflections line up with the walls of the box.
    Update update = Update::on_refresh;

    TENON_ATTRIBUTES(size, capture_offset, blend_distance, intensity, box_projection, update)
    TENON_STATE(refreshes_)

    static void describe(Description<ReflectionProbe>& type);

    /// Takes the picture again, for example after a door has opened.
    void refresh() { ++refreshes_; }

    /// Returns how many times refresh() has been called.
    [[nodiscard]] std::uint64_t refreshes() const { return refreshes_; }

    void on_represent(EditorRepresentation& view) const override {
        constexpr Color tint{.r = 0.5F, .g = 0.9F, .b = 1, .a = 0.6F};
        view.icon("globe", tint);
        represent_box(view, size, tint);
    }

private:
    std::uint64_t refreshes_ = 0;
};

}  // namespace tenon::effects
