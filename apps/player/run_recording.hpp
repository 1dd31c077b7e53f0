// Records a run of the player, and reports where a replay differs from its recording.
#pragma once

#include "player/options.hpp"
#include "project/project.hpp"
#include "runtime/recording_stream.hpp"

namespace tenon {

class RunRecording {
public:
    /// Turns on the recording and the checksums that the options need. `replay` may be null.
    static void configure(GameSettings& settings, const RunOptions& options, const Recording* replay);

    /// `scenes` are the files that the game starts with.
    RunRecording(Game& game, const Project& project, const RunOptions& options, const Recording* replay,
                 std::span<const std::filesystem::path> scenes);

    /// Call it when the scenes have loaded. An exported game then starts to write its recording.
    void begin();

    /// Writes the file that --record names, if any.
    void finish() const;

private:
    void describe(Recording& recording) const;
    void report_difference(Diagnostic difference) const;

    Game* game_;
    const Project* project_;
    const RunOptions* options_;
    const Recording* replay_;
    std::string code_;
    std::vector<AssetRef> scenes_;
    std::optional<RecordingStream> stream_;
    Connection checking_;
};

}  // namespace tenon
