#include "runtime/recording_stream.hpp"

#include "document/json/json.hpp"

#include <tenon/text.hpp>

namespace tenon {

RecordingStream::RecordingStream(Game& game, std::filesystem::path file,
                                 std::function<void(Recording&)> describe)
    : game_(&game), path_(std::move(file)), describe_(std::move(describe)),
      connections_{
          game.frame_began.connect([this](const RecordedFrame& frame) { write_frame(frame, false); }),
          game.frame_ended.connect([this](const RecordedFrame& frame) { write_frame(frame, true); })} {
    game.note_start();
    write_start({});
}

void RecordingStream::write_start(std::string_view frames) {
    Recording start = game_->recording();
    describe_(start);
    written_saves_ = start.saves;
    std::string text = concat(R"({"tenon": )", format_version, R"(, "recording": )",
                              to_json_line(encode_recording_start(start)));
    text.back() = ',';  // Replaces the closing brace.
    text += R"( "frames": [)";
    first_frame_ = std::ssize(text);
    text += frames;

    file_ = std::fstream{path_, std::ios::in | std::ios::out | std::ios::trunc | std::ios::binary};
    end_of_frames_ = 0;
    write_at_end(text);
    end_of_frames_ = std::ssize(text);
}

void RecordingStream::write_frame(const RecordedFrame& frame, bool is_final) {
    if (end_of_frames_ >= most_bytes) {
        return;
    }
    if (const RecordedSaves& saves = game_->recording().saves;
        !saves.slots.same_as(written_saves_.slots) || !saves.games.same_as(written_saves_.games)) {
        std::string frames(static_cast<std::size_t>(end_of_frames_ - first_frame_), '\0');
        file_.seekg(first_frame_).read(frames.data(), std::ssize(frames));
        write_start(frames);
    }
    // The final form of a frame is never shorter than its first form, so it covers that.
    const std::string text =
        concat(end_of_frames_ > first_frame_ ? ",\n" : "\n", to_json_line(encode_frame(frame)));
    write_at_end(text);
    end_of_frames_ += is_final ? std::ssize(text) : 0;
}

void RecordingStream::write_at_end(std::string_view text) {
    if (!(file_.seekp(end_of_frames_) << text << "\n]}}\n" << std::flush) && !connections_.empty()) {
        connections_.clear();
        game_->world().log().report({.severity = Severity::warning,
                                     .message = "cannot write the recording of this run",
                                     .file = path_});
    }
}

}  // namespace tenon
