#include "player/run_recording.hpp"

#include "base/os/machine.hpp"
#include "project/code/code_hash.hpp"
#include "project/exported.hpp"
#include "runtime/file_store.hpp"
#include "runtime/replay/replay_check.hpp"

namespace tenon {
namespace {

/// An exported game takes fewer checksums, so that they cost its players next to nothing.
constexpr std::uint64_t exported_checksum_interval = 30;

bool keeps_last_run(const RunOptions& options) {
    return options.exported && options.replay.empty();
}

}  // namespace

void RunRecording::configure(GameSettings& settings, const RunOptions& options, const Recording* replay) {
    settings.keeps_frames = !options.record.empty();
    settings.records = settings.keeps_frames || keeps_last_run(options);
    if (settings.records && (replay == nullptr || replay->checksum_interval == 0)) {
        settings.checksum_interval = settings.keeps_frames ? 1 : exported_checksum_interval;
    }
}

RunRecording::RunRecording(Game& game, const Project& project, const RunOptions& options,
                           const Recording* replay, std::span<const std::filesystem::path> scenes)
    : game_(&game), project_(&project), options_(&options), replay_(replay),
      checking_(
          game.replay_check().differed.connect([this](const Diagnostic& each) { report_difference(each); })) {
    if (options.exported) {
        code_ = read_file(os::engine_folder() / exported::code_hash).value_or("");
    } else if (replay != nullptr || !options.record.empty()) {
        code_ = hash_project_code(project, game.world().registry());
    }
    if (options.exported || !options.record.empty()) {
        for (const std::filesystem::path& scene : scenes) {
            scenes_.push_back(project_reference(game.world().assets(), scene));
        }
    }
}

void RunRecording::begin() {
    game_->note_start();
    std::filesystem::path file = keeps_last_run(*options_) ? log_file_of(*project_) : "";
    if (!file.has_parent_path()) {
        return;
    }
    file.replace_extension(".recording");
    std::error_code ignored;
    std::filesystem::rename(file, std::filesystem::path{file}.replace_extension(".previous.recording"),
                            ignored);
    stream_.emplace(*game_, file, [this](Recording& recording) { describe(recording); });
}

void RunRecording::finish() const {
    if (!options_->record.empty()) {
        Recording recording = game_->recording();
        describe(recording);
        game_->world().log().succeeded(write_recording(recording, options_->record));
    }
}

void RunRecording::describe(Recording& recording) const {
    recording.code = code_;
    recording.scene = scenes_.empty() ? AssetRef{} : scenes_.front();
    recording.more_scenes.assign_range(std::views::drop(scenes_, 1));
}

void RunRecording::report_difference(Diagnostic difference) const {
    if (!replay_->code.empty() && replay_->code != code_) {
        difference.message += "; the code has changed since the recording";
    }
    difference.severity = options_->allows_divergence ? Severity::warning : difference.severity;
    difference.file = options_->replay;
    game_->world().log().report(difference);
}

}  // namespace tenon
