#include "audio/sound_stream.hpp"

#include <algorithm>

namespace tenon {

SoundStream::SoundStream(SoundFile file, WhenLate when_late) : file_(std::move(file)), when_late_(when_late) {
    decode_chunk();  // So that the sound starts at once.
    decoder_ = std::jthread{[this](const std::stop_token& stop) { decode_until(stop); }};
}

SoundStream::~SoundStream() {
    decoder_.request_stop();
    ++played_;
    played_.notify_one();
}

void SoundStream::decode_chunk() {
    constexpr std::size_t frames_per_chunk = 4096;
    Chunk& chunk = chunks_[decoded_ % chunks_.size()];
    chunk.samples.resize(frames_per_chunk * static_cast<std::size_t>(file_.channels()));
    const std::size_t filled = file_.read(chunk.samples);
    chunk.ends_file = filled < chunk.samples.size();
    chunk.samples.resize(filled);
    if (chunk.ends_file) {
        file_.seek(0);
    }
    ++decoded_;
    decoded_.notify_one();
}

void SoundStream::decode_until(const std::stop_token& stop) {
    for (std::uint32_t played = played_; !stop.stop_requested(); played = played_) {
        decoded_ - played < chunks_.size() ? decode_chunk() : played_.wait(played);
    }
}

std::size_t SoundStream::read(std::span<float> samples) noexcept {
    std::size_t filled = 0;
    for (int empty_in_a_row = 0; filled < samples.size() && !ended_;) {
        if (played_ == decoded_ && when_late_ == WhenLate::play_silence) {
            std::ranges::fill(samples.subspan(filled), 0.0F);
            return samples.size();
        }
        decoded_.wait(played_);
        const Chunk& chunk = chunks_[played_ % chunks_.size()];
        const std::size_t count = std::min(chunk.samples.size() - offset_, samples.size() - filled);
        std::ranges::copy(std::span{chunk.samples}.subspan(offset_, count), samples.subspan(filled).begin());
        filled += count;
        offset_ += count;
        if (offset_ == chunk.samples.size()) {
            // Two empty chunks in a row mean that the file can no longer be read.
            empty_in_a_row = chunk.samples.empty() ? empty_in_a_row + 1 : 0;
            ended_ = chunk.ends_file && (!loop_ || empty_in_a_row > 1);
            offset_ = 0;
            ++played_;
            played_.notify_one();
        }
    }
    return filled;
}

}  // namespace tenon
