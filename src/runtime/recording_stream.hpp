// Writes a game's recording while it runs. The file is a complete recording at all times, and includes the
// frame that is running, so it can be replayed after a crash.
#pragma once

#include "runtime/game.hpp"

#include <fstream>

namespace tenon {

class RecordingStream {
public:
    /// Frames that come after the file has reached this size are left out.
    static constexpr std::streamoff most_bytes = std::streamoff{256} << 20U;

    /// Replaces the file. `describe` fills in what the game does not know, such as the scene. If the file
    /// cannot be written, this logs one warning, and the game goes on.
    RecordingStream(Game& game, std::filesystem::path file, std::function<void(Recording&)> describe);
    RecordingStream(const RecordingStream&) = delete;
    RecordingStream& operator=(const RecordingStream&) = delete;
    ~RecordingStream() = default;

private:
    void write_start(std::string_view frames);
    void write_frame(const RecordedFrame& frame, bool is_final);
    void write_at_end(std::string_view text);

    Game* game_;
    std::filesystem::path path_;
    std::function<void(Recording&)> describe_;
    std::fstream file_;
    RecordedSaves written_saves_;
    std::streamoff first_frame_ = 0;
    std::streamoff end_of_frames_ = 0;
    std::vector<Connection> connections_;
};

}  // namespace tenon
