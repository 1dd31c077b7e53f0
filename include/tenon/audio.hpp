// Sounds that belong to no entity, and the volume of groups. A plugin reaches this as world().audio().
#pragma once

#include <tenon/asset.hpp>
#include <tenon/math.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace tenon {

struct SoundOptions {
    float volume = 1;
    float pitch = 1;  ///< 2 is an octave higher, and twice as fast.
    std::string group = "effects";

    /// In the world. Without one it is flat: equally loud from everywhere.
    std::optional<Vec3> position;
    float min_distance = 2;   ///< Metres within which it has its full volume. Twice as far, it has half.
    float max_distance = 60;  ///< By which it has faded to nothing.
};

/// Where there is no sound device all of this works, in silence.
class Audio {
public:
    /// Plays it once, over whatever else is playing, and through a pause or a change of level.
    virtual void play(const AssetRef& sound, const SoundOptions& options) = 0;
    void play(const AssetRef& sound) { play(sound, {}); }

    /// A group is any name that sounds give. "master" holds them all. Each begins at 1.
    [[nodiscard]] virtual float volume(std::string_view group) const = 0;
    virtual void set_volume(std::string_view group, float volume) = 0;

protected:
    ~Audio() = default;
};

}  // namespace tenon
