// Previews one sound: computes its waveform and plays it.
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

    /// Returns the sound's length, channels and sample rate as text, or the reason that it cannot be read.
    [[nodiscard]] const std::string& facts() const { return facts_; }

    /// Returns the loudest sample in a column of the waveform, from 0 to 1. A background thread computes the
    /// peaks.
    [[nodiscard]] float peak(std::size_t column) const { return peaks_.at(column); }
    [[nodiscard]] bool is_measured() const { return is_measured_; }

    /// Plays the sound from the start.
    [[nodiscard]] Result<> play();
    void stop();

    /// Returns the playback position, from 0 to 1, or nothing if the sound is not playing.
    [[nodiscard]] std::optional<float> progress();

    /// Returns null until the sound has been played once. For tests.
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
