// Plays voices through OpenAL Soft, on the sound device or into memory. It does not depend on worlds.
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

    /// Returns null if the output is not available.
    [[nodiscard]] static std::unique_ptr<Mixer> open(AudioOutput output);

    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;
    ~Mixer();

    /// Starts a voice, or returns 0 if too many are playing. A file is decoded once and cached, unless it is
    /// streamed. Long files are always streamed.
    [[nodiscard]] Result<Voice> start(const std::filesystem::path& file, bool stream,
                                      const VoiceSettings& settings, double from_seconds = 0);

    // These two functions do nothing for a voice that has ended.
    void adjust(Voice voice, const VoiceSettings& settings);
    void stop(Voice voice);

    [[nodiscard]] bool is_connected() const;
    [[nodiscard]] bool is_full() const { return voices_.size() >= most_voices; }
    [[nodiscard]] bool is_playing(Voice voice) const { return voices_.contains(voice); }
    void set_listener(const Vec3& position, const Vec3& forward, const Vec3& up);

    /// Frees the voices that have ended. If the device was lost, for example because headphones were
    /// unplugged, switches to the default device, where the voices keep playing.
    void collect();

    /// Returns the size of that file's samples in the cache, or 0.
    [[nodiscard]] std::size_t decoded_bytes(const std::filesystem::path& file) const;

    /// Clears the cache of decoded files, after files have changed. Current voices keep playing.
    void forget_files();

    /// Renders the next frames for AudioOutput::memory, as interleaved left and right samples. For tests.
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

    [[nodiscard]] Result<> load(const std::filesystem::path& file, bool stream, double from_seconds,
                                Playing& voice);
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
