// Components that play sounds at an entity, and that set where sounds are heard from.
#pragma once

#include <tenon/asset.hpp>
#include <tenon/attributes.hpp>
#include <tenon/plugin.hpp>

namespace tenon {

/// Plays a sound that follows its entity. The sound stops when the entity is destroyed or deactivated, or
/// when this component is disabled.
class AudioSource : public ComponentPlugin {
public:
    SoundRef sound;

    /// Plays the sound at the start, and whenever the component is enabled again.
    bool play_on_start = true;
    bool loop = false;
    float volume = 1;
    float pitch = 1;
    std::string group = "effects";

    /// If false, the sound is equally loud everywhere. SoundOptions explains the distances.
    bool spatial = true;
    float min_distance = 2;
    float max_distance = 60;

    bool stream = false;  ///< Decodes the sound while it plays, which suits music.
    bool plays_in_pause = false;

    TENON_BUILT_IN_ATTRIBUTES(sound, play_on_start, loop, volume, pitch, group, spatial, min_distance,
                              max_distance, stream, plays_in_pause)
    static void describe(Description<AudioSource>& description);

    /// Plays the sound from the beginning, or from where seek() has put a stopped source.
    void play();
    void stop();

    /// Holds the sound where it is, until resume(). Does nothing if the sound is not playing.
    void pause();
    void resume();
    [[nodiscard]] bool paused() const { return is_paused_; }

    /// Moves the playback position, in seconds. A paused source stays paused. A position past the end ends
    /// the sound, or wraps around if it loops.
    void seek(float seconds);

    /// Plays `sound` once from this entity, with this component's settings, without interrupting what is
    /// playing.
    void play_once();

    /// Returns true while the sound is playing and not paused. This and time() are computed from frame times,
    /// not read from the audio device, so they are the same in a replay.
    [[nodiscard]] bool playing() const { return is_started_ && !is_paused_; }

    /// Returns the playback position in seconds.
    [[nodiscard]] float time() const { return static_cast<float>(time_); }

    void on_handles(EditorHandles& handles) const override;
    void on_attach() override;
    void on_enable() override;
    void on_disable() override;

private:
    friend class AudioService;

    bool is_started_ = false;
    bool is_paused_ = false;
    double next_start_ = 0;  // The position from which play() starts.
    double time_ = 0;
    double duration_ = 0;
    std::uint64_t voice_ = 0;
    bool is_restored_ = false;  // A saved game has decided whether it plays, so on_enable must not.
    TENON_BUILT_IN_STATE(is_started_, is_paused_, next_start_, time_)
};

/// Makes its entity the point from which sounds are heard. Without a listener, they are heard from the
/// camera.
class AudioListener : public ComponentPlugin {
public:
    static void describe(Description<AudioListener>& description);
};

}  // namespace tenon
