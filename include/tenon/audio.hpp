// Playing sounds that belong to no entity, and setting the volume of sound groups. A plugin gets this from
// `world().audio()`.
#pragma once

#include <tenon/asset.hpp>
#include <tenon/math.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace tenon {

/// The options of Audio::play().
struct SoundOptions {
    float volume = 1;
    float pitch = 1;  ///< 2 is an octave higher, and twice as fast.
    std::string group = "effects";

    /// The sound's position in world space. Without a position, the sound is not spatial, and is equally loud
    /// everywhere.
    std::optional<Vec3> position;

    /// The distance in metres within which the sound has its full volume. At twice the distance, it has half.
    float min_distance = 2;
    float max_distance = 60;  ///< The distance in metres at which the sound has faded to silence.
};

/// Plays sounds and controls their volume. Without an audio device, all functions still work, but nothing is
/// heard.
class Audio {
public:
    /// Plays a sound once, mixed with the other sounds. It keeps playing during a pause or a level change.
    virtual void play(const AssetRef& sound, const SoundOptions& options) = 0;
    void play(const AssetRef& sound) { play(sound, {}); }

    /// Returns the volume of a group, which starts at 1. A group is any name that sounds use as their
    /// `group`. The group "master" contains all sounds.
    [[nodiscard]] virtual float volume(std::string_view group) const = 0;
    virtual void set_volume(std::string_view group, float volume) = 0;

protected:
    ~Audio() = default;
};

}  // namespace tenon
