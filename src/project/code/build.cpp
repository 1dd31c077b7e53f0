#include "project/code/build.hpp"

#include "base/file.hpp"
#include "base/os/machine.hpp"
#include "base/text/trimming.hpp"
#include "project/code/probe.hpp"

#include <tenon/text.hpp>

#include <fstream>

namespace tenon {
namespace {

namespace fs = std::filesystem;

/// Returns the end of the output, where a tool that failed unexpectedly usually gives the reason.
std::string_view output_tail(std::string_view output) {
    constexpr std::size_t length = 600;
    output = trimmed_end(output, "\n");
    return output.size() <= length ? output : output.substr(output.find('\n', output.size() - length) + 1);
}

}  // namespace

bool Build::poll(int wait_ms) {
    if (const Result<> advanced = advance(wait_ms); !advanced) {
        diagnostics_.push_back(advanced.error());
        stage_ = Stage::failed;
    }
    return over();
}

void Build::wait() {
    while (!poll(20)) {
    }
}

fs::path Build::library() const {
    return succeeded() && folder_ ? folder_->library() : fs::path{};
}

Result<> Build::advance(int wait_ms) {
    switch (stage_) {
    case Stage::starting:
        return start().and_then([&] { return advance(wait_ms); });
    case Stage::locking:
        if (!lock_->acquire(wait_ms)) {
            return {};
        }
        files_ = plugin_files(project_, packages_.sources, settings_);
        return folder_->list_packages(packages_.sources).and_then([this] {
            return folder_->is_configured() && !folder_->has_backdated(files_) ? compile() : configure();
        });
    case Stage::probing:
        if (process_->poll(wait_ms)) {
            return read_probe(*process_, folder_->library()).transform([this] { stage_ = Stage::succeeded; });
        }
        break;
    case Stage::configuring:
    case Stage::compiling:
        if (process_->poll(wait_ms)) {
            return conclude_step();
        }
        progress_ = read_progress(process_->output());
        break;
    case Stage::succeeded:
    case Stage::failed:
        break;
    }
    return {};
}

Result<> Build::start() {
    if (!packages_.source_problems.empty()) {
        diagnostics_ = packages_.source_problems;
        stage_ = Stage::failed;
        return {};
    }
    if (std::ranges::none_of(plugin_files(project_, packages_.sources, settings_),
                             [](const fs::path& file) { return file.extension() == ".cpp"; })) {
        stage_ = Stage::succeeded;
        return {};
    }
    return Toolchain::of_engine(os::engine_folder())
        .and_then([&](const Toolchain& toolchain) { return BuildFolder::of(project_, toolchain, settings_); })
        .and_then([&](const BuildFolder& folder) {
            folder_ = folder;
            return project_.make_local_folder();
        })
        .and_then([&] { return os::FileLock::open(project_.local_folder() / "build.lock"); })
        .transform([&](os::FileLock lock) {
            lock_ = std::move(lock);
            stage_ = Stage::locking;
        });
}

Result<> Build::configure() {
    return folder_->clear().and_then([&] { return run(Stage::configuring, folder_->configure_command()); });
}

Result<> Build::compile() {
    return folder_->record_stamps(files_).and_then(
        [&] { return run(Stage::compiling, folder_->compile_command()); });
}

Result<> Build::run(Stage stage, const os::ProcessSettings& command) {
    return os::Process::start(command).transform([&](os::Process process) {
        process_.emplace(std::move(process));
        stage_ = stage;
    });
}

Result<> Build::conclude_step() {
    const std::string& output = process_->output();
    const BuildPlaces places{.project = project_.root(),
                             .cmake_source = folder_->source(),
                             .build = folder_->path(),
                             .packages = packages_.folders};
    diagnostics_.append_range(read_diagnostics(output, places, files_));
    progress_ = read_progress(output);

    const fs::path log_file = project_.local_folder() / "build.log";
    transcript_ += output;
    // The log is only informational, so it is not flushed and errors are ignored.
    std::ofstream{log_file} << transcript_;

    if (process_->exit_code() != 0) {
        stage_ = Stage::failed;
        if (!std::ranges::contains(diagnostics_, Severity::error, &Diagnostic::severity)) {
            return fail(concat("the build failed, ending with:\n", output_tail(output)), log_file);
        }
        return {};
    }
    if (stage_ == Stage::configuring) {
        return folder_->mark_configured().and_then([&] { return compile(); });
    }
    return run(Stage::probing, probe_command(project_, folder_->library()));
}

}  // namespace tenon
