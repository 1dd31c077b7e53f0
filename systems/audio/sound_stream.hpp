// Decodes a sound file ahead of playback, on its own thread. The mixer's thread must not read files or
// decode, and music must keep playing during a long frame on the game's thread.
#pragma once

#include "audio/sound_file.hpp"

#include <array>
#include <atomic>
#include <thread>
#include <vector>

namespace tenon {

class SoundStream {
public:
    /// What read() does when the decoder is behind.
    enum class WhenLate : std::uint8_t { play_silence, wait };

    /// A shorter file would not keep enough audio in the queue when it loops.
    static constexpr std::int64_t fewest_frames = 1 << 14;

    SoundStream(SoundFile file, WhenLate when_late);
    SoundStream(const SoundStream&) = delete;
    SoundStream& operator=(const SoundStream&) = delete;
    ~SoundStream();

    void set_loop(bool loop) { loop_ = loop; }

    /// Called on the mixer's thread. Returns the number of samples written, which fills the whole span unless
    /// the sound has ended.
    std::size_t read(std::span<float> samples) noexcept;

private:
    struct Chunk {
        std::vector<float> samples;
        bool ends_file = false;
    };

    void decode_chunk();
    void decode_until(const std::stop_token& stop);

    SoundFile file_;
    WhenLate when_late_;
    std::atomic<bool> loop_ = false;

    // A ring buffer. At the end of the file, the decoder always continues from the start, because `loop` may
    // be set at the last moment.
    std::array<Chunk, 32> chunks_;
    std::atomic<std::uint32_t> decoded_ = 0;
    std::atomic<std::uint32_t> played_ = 0;
    std::size_t offset_ = 0;  // The position within the chunk that is playing.
    bool ended_ = false;
    std::jthread decoder_;
};

}  // namespace tenon
