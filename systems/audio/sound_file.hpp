// Reads the samples of a WAV, Ogg Vorbis, Opus, MP3 or FLAC file, through libsndfile.
#pragma once

#include <tenon/diagnostic.hpp>

#include <memory>
#include <span>

struct sf_private_tag;

namespace tenon {

class SoundFile {
public:
    /// Fails if the file has more than two channels.
    [[nodiscard]] static Result<SoundFile> open(const std::filesystem::path& file);

    /// Like open(), but also fails if the file is shorter than its header says.
    [[nodiscard]] static Result<SoundFile> open_whole(const std::filesystem::path& file);

    [[nodiscard]] int channels() const { return channels_; }
    [[nodiscard]] int rate() const { return rate_; }
    [[nodiscard]] std::int64_t frames() const { return frames_; }
    [[nodiscard]] double seconds() const { return static_cast<double>(frames_) / rate_; }

    /// Reads interleaved samples and returns how many. It fills the whole span unless the file ends.
    std::size_t read(std::span<float> samples);
    void seek(double seconds);

private:
    SoundFile() = default;

    std::unique_ptr<sf_private_tag, int (*)(sf_private_tag*)> file_{nullptr, nullptr};
    int channels_ = 1;
    int rate_ = 1;
    std::int64_t frames_ = 0;
};

}  // namespace tenon
