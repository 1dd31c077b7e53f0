// A world's sound: keeps the mixer's voices in line with its sources, its listener and its volumes.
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

    /// It is silent until this is called. The output is opened for the first sound.
    void set_output(AudioOutput output) { output_ = output; }

    using Audio::play;
    void play(const AssetRef& sound, const SoundOptions& options) override;
    [[nodiscard]] float volume(std::string_view group) const override;
    void set_volume(std::string_view group, float volume) override;

    void start(AudioSource& source);
    void stop(AudioSource& source);
    void play_once(const AudioSource& source);

    /// Stops the plugin's sound, if it is a source.
    void forget(const Plugin& detached);

    /// At the end of a frame of that much real time.
    void advance(double seconds);

    /// While it is, every voice waits, and one-shots are dropped.
    void set_suspended(bool suspended);

    /// Null until the first sound, and where there is no output.
    [[nodiscard]] Mixer* mixer() const { return mixer_.get(); }

private:
    struct Sound {
        std::filesystem::path file;
        double seconds = 0;
    };

    /// Null, and reported once, if it cannot be played.
    [[nodiscard]] const Sound* find(const AssetRef& sound);
    [[nodiscard]] Mixer::Voice begin(const Sound& sound, bool stream, const VoiceSettings& settings);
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
    std::vector<AudioSource*> sources_;  // Those that are playing.
    Vec3 ear_{0};
    bool suspended_ = false;
    bool has_been_full_ = false;
};

}  // namespace tenon
