// A world's audio. Keeps the mixer's voices in sync with the world's sources, listener and volumes.
#pragma once

#include "audio/mixer.hpp"

#include <tenon/audio.hpp>
#include <tenon/components/audio_source.hpp>
#include <tenon/world.hpp>

namespace tenon {

class AudioService final : public Audio {
public:
    explicit AudioService(World& world) : world_(&world) {}
    AudioService(const AudioService&) = delete;
    AudioService& operator=(const AudioService&) = delete;
    ~AudioService() = default;

    /// The world is silent until this is called. The output is opened when the first sound plays.
    void set_output(AudioOutput output) { output_ = output; }

    using Audio::play;
    void play(const AssetRef& sound, const SoundOptions& options) override;
    [[nodiscard]] float volume(std::string_view group) const override;
    void set_volume(std::string_view group, float volume) override;

    void start(AudioSource& source);
    void start_at(AudioSource& source, double seconds, bool paused);
    void stop(AudioSource& source);
    void set_paused(AudioSource& source, bool paused);
    void seek(AudioSource& source, double seconds);
    void play_once(const AudioSource& source);

    /// Stops the plugin's sound, if the plugin is an AudioSource.
    void forget(const Plugin& detached);

    /// Call this at the end of each frame, with the frame's duration in real time.
    void advance(double seconds);

    /// While audio is suspended, every voice is paused and new one-shot sounds are dropped.
    void set_suspended(bool suspended);

    /// Returns null until the first sound plays, or if there is no output. For tests.
    [[nodiscard]] Mixer* mixer() const { return mixer_.get(); }

private:
    struct Sound {
        std::filesystem::path file;
        double seconds = 0;
    };

    /// Returns null if the sound cannot be played, and reports the error once.
    [[nodiscard]] const Sound* find(const AssetRef& sound);
    [[nodiscard]] Mixer::Voice begin(const Sound& sound, bool stream, const VoiceSettings& settings,
                                     double from_seconds = 0);
    [[nodiscard]] VoiceSettings settings_of(const SoundOptions& options) const;
    [[nodiscard]] VoiceSettings settings_of(const AudioSource& source) const;
    void advance(AudioSource& source, double seconds);
    void follow_listener();

    World* world_;
    AudioOutput output_ = AudioOutput::none;
    std::unique_ptr<Mixer> mixer_;
    std::map<std::string, float, std::less<>> volumes_;
    std::map<std::pair<std::string, std::optional<Id>>, std::optional<Sound>> sounds_;
    std::uint64_t assets_revision_ = 0;
    std::map<Mixer::Voice, SoundOptions> one_shots_;
    std::vector<AudioSource*> sources_;  // The sources that are playing.
    Vec3 ear_{0};
    bool suspended_ = false;
    bool has_been_full_ = false;
};

}  // namespace tenon
