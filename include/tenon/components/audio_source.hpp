// Sounds that an entity makes, and the ear that hears them.
#pragma once

#include <tenon/asset.hpp>
#include <tenon/attributes.hpp>
#include <tenon/plugin.hpp>

namespace tenon {

/// It follows its entity, and stops when that is destroyed or made inactive, or this is disabled.
class AudioSource : public ComponentPlugin {
public:
    SoundRef sound;
    bool play_on_start = true;  ///< Also whenever it is enabled again.
    bool loop = false;
    float volume = 1;
    float pitch = 1;
    std::string group = "effects";

    bool spatial = true;  ///< Otherwise it is flat. The distances are as in SoundOptions.
    float min_distance = 2;
    float max_distance = 60;

    bool stream = false;  ///< Decoded as it plays, which suits music.
    bool plays_in_pause = false;

    TENON_BUILT_IN_ATTRIBUTES(sound, play_on_start, loop, volume, pitch, group, spatial, min_distance,
                              max_distance, stream, plays_in_pause)
    static void describe(Description<AudioSource>& description);

    /// From the beginning.
    void play();
    void stop();

    /// Plays `sound` once from here, with this one's settings, over whatever is playing.
    void play_once();

    /// These go by the frames' times and not by the device, so they are the same in a replay.
    [[nodiscard]] bool playing() const { return playing_; }
    [[nodiscard]] float time() const { return static_cast<float>(time_); }

    void on_enable() override;
    void on_disable() override;

private:
    friend class AudioService;

    bool playing_ = false;
    double time_ = 0;
    double duration_ = 0;
    std::uint64_t voice_ = 0;
};

/// Sounds are heard from its entity. With none, they are heard from the camera.
class AudioListener : public ComponentPlugin {
public:
    static void describe(Description<AudioListener>& description);
};

}  // namespace tenon
