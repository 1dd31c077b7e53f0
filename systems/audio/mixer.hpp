// Plays voices through OpenAL Soft, on the machine's sound device or into memory. It knows nothing of worlds.
#pragma once

#include "audio/sound_stream.hpp"

#include <tenon/math.hpp>

#include <chrono>
#include <map>
#include <vector>

struct ALCcontext;
struct ALCdevice;

namespace tenon {

enum class AudioOutput : std::uint8_t { none, device, memory };

struct VoiceSettings {
    float gain = 1;
    float pitch = 1;
    bool loop = false;
    bool paused = false;
    std::optional<Vec3> position;
    float min_distance = 1;
};

class Mixer {
public:
    using Voice = std::uint64_t;
    static constexpr int memory_rate = 48000;
    static constexpr std::size_t most_voices = 200;

    /// Null if there is no such output.
    [[nodiscard]] static std::unique_ptr<Mixer> open(AudioOutput output);

    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;
    ~Mixer();

    /// A file is decoded once and kept, unless it is streamed, as a long one always is. 0 if too many are
    /// playing.
    [[nodiscard]] Result<Voice> start(const std::filesystem::path& file, bool stream,
                                      const VoiceSettings& settings);

    // Each does nothing for a voice that has ended.
    void adjust(Voice voice, const VoiceSettings& settings);
    void stop(Voice voice);

    [[nodiscard]] bool is_connected() const;
    [[nodiscard]] bool is_full() const { return voices_.size() >= most_voices; }
    [[nodiscard]] bool is_playing(Voice voice) const { return voices_.contains(voice); }
    void set_listener(const Vec3& position, const Vec3& forward, const Vec3& up);

    /// Frees the voices that have ended. If the device was lost, as when headphones are unplugged, it goes
    /// over to the default one, and the voices play on there.
    void collect();

    /// For when files have changed. What is playing plays on.
    void forget_files();

    /// The next frames of AudioOutput::memory, left and right in turn.
    [[nodiscard]] std::vector<float> render(int frames);

private:
    struct Buffer;

    struct Playing {
        unsigned source = 0;
        std::unique_ptr<SoundStream> stream;
        std::shared_ptr<Buffer> buffer;
        bool paused = true;
    };

    Mixer(ALCdevice* device, ALCcontext* context, AudioOutput output);

    [[nodiscard]] Result<> load(const std::filesystem::path& file, bool stream, Playing& voice);
    void make_current() const;
    void reconnect();

    ALCdevice* device_;
    ALCcontext* context_;
    AudioOutput output_;
    std::chrono::steady_clock::time_point next_reconnect_;
    Voice last_voice_ = 0;
    std::map<Voice, Playing> voices_;
    std::map<std::filesystem::path, std::shared_ptr<Buffer>> decoded_;
};

}  // namespace tenon
