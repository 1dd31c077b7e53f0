#include "project/reloader.hpp"

namespace tenon {
namespace {

namespace fs = std::filesystem;

bool bears_on_build(const fs::path& path, const Project& project) {
    if (lies_within(path, project.plugins_folder())) {
        return !path.native().ends_with('~');  // A text editor's backup.
    }
    // CMakeLists.txt may bring in code from anywhere in the project.
    static constexpr std::array<std::string_view, 8> extensions{".c",   ".cc", ".cmake", ".cpp",
                                                                ".cxx", ".h",  ".hpp",   ".inl"};
    return path == project.root() || path.filename() == "CMakeLists.txt" ||
           std::ranges::contains(extensions, path.extension().native());
}

}  // namespace

Reloader::Reloader(Project project, Log& log)
    : project_(std::move(project)), log_(&log), packages_(load_packages(project_, log)),
      registry_(make_registry(project_, packages_, log)), loaded_packages_(packages_) {}

void Reloader::files_changed(std::span<const fs::path> paths) {
    if (project_.is_stand_in()) {
        return;
    }
    for (const fs::path& path : paths) {
        project_file_changed_ |= lies_within(project_.file(), path);
        due_ |= project_file_changed_ || bears_on_build(path, project_);
    }
}

std::shared_ptr<const Registry> Reloader::poll() {
    return advance(0);
}

std::shared_ptr<const Registry> Reloader::wait() {
    std::shared_ptr<const Registry> changed;
    while (state() == State::building) {
        if (auto registry = advance(20)) {
            changed = std::move(registry);
        }
    }
    return changed;
}

Reloader::State Reloader::state() const {
    if (due_ || build_) {
        return State::building;
    }
    return failed_ ? State::failed : State::idle;
}

std::shared_ptr<const Registry> Reloader::advance(int wait_ms) {
    if (!build_) {
        if (!std::exchange(due_, false)) {
            return nullptr;
        }
        build_.emplace(project_);
    }
    if (!build_->poll(wait_ms)) {
        return nullptr;
    }

    // An overtaken build is left to finish, since the next one can use most of what it compiles. That one
    // repeats its errors, if they still stand, but not its warnings.
    if (!due_ || build_->succeeded()) {
        for (const Diagnostic& diagnostic : build_->diagnostics()) {
            log_->report(diagnostic);
        }
    }
    const std::shared_ptr<const Registry> before = registry_;
    if (!due_) {
        failed_ = !build_->succeeded() || !follow_project_file() || !adopt(build_->library());
    }
    build_.reset();
    return registry_ != before ? registry_ : nullptr;
}

bool Reloader::follow_project_file() {
    if (!project_file_changed_) {
        return true;
    }
    const Result<Project> current = Project::find(project_.file());
    if (!log_->succeeded(current)) {
        return false;
    }
    if (current->packages() != project_.packages()) {
        const std::size_t errors = log_->errors();
        std::vector<const Module*> packages = load_packages(*current, *log_);
        if (log_->errors() > errors) {
            return false;
        }
        packages_ = std::move(packages);
    }
    project_ = *current;
    project_file_changed_ = false;
    return true;
}

bool Reloader::adopt(const fs::path& library) {
    const std::optional<FileStamp> stamp = stamp_of(library);
    if (stamp == loaded_library_ && packages_ == loaded_packages_) {
        return true;
    }
    std::vector<const Module*> modules = packages_;
    if (!library.empty()) {
        const Result<const Module*> module = load_revision(project_, library);
        if (!log_->succeeded(module)) {
            return false;
        }
        modules.push_back(*module);
    }
    const std::size_t errors = log_->errors();
    std::shared_ptr<const Registry> registry = make_registry(project_, modules, *log_);
    if (log_->errors() > errors) {
        return false;
    }
    registry_ = std::move(registry);
    loaded_packages_ = packages_;
    loaded_library_ = stamp;
    return true;
}

}  // namespace tenon
