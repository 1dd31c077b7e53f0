// A sound on its own, to look at and to listen to.
#pragma once

#include "audio/mixer.hpp"

#include <atomic>
#include <thread>

namespace tenon {

class SoundPreview {
public:
    static constexpr std::size_t columns = 256;

    /// The output is opened when the sound is first played.
    explicit SoundPreview(std::filesystem::path file, AudioOutput output = AudioOutput::device);

    /// Its length, channels and sample rate, or why it cannot be read.
    [[nodiscard]] const std::string& facts() const { return facts_; }

    /// The loudest sample in that column of the waveform, from 0 to 1. Another thread fills them in.
    [[nodiscard]] float peak(std::size_t column) const { return peaks_.at(column); }
    [[nodiscard]] bool is_measured() const { return is_measured_; }

    /// From the start.
    [[nodiscard]] Result<> play();
    void stop();

    /// How far it has played, from 0 to 1. Empty unless it is playing.
    [[nodiscard]] std::optional<float> progress();

    /// Null until it has been played.
    [[nodiscard]] Mixer* mixer() const { return mixer_.get(); }

private:
    void measure(SoundFile sound, const std::stop_token& stop);

    std::filesystem::path file_;
    AudioOutput output_;
    std::string facts_;
    double seconds_ = 0;
    std::unique_ptr<Mixer> mixer_;
    Mixer::Voice voice_ = 0;
    std::chrono::steady_clock::time_point started_;
    std::array<std::atomic<float>, columns> peaks_{};
    std::atomic<bool> is_measured_ = true;
    std::jthread measuring_;
};

}  // namespace tenon
