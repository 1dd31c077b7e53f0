#include "project/code/reloader.hpp"

#include "base/os/faults/crash_guard.hpp"
#include "project/code/script_definitions.hpp"
#include "project/plugin_settings.hpp"
#include "project/scripts.hpp"
#include "world/types/project_types.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

namespace fs = std::filesystem;

bool affects_build(const fs::path& path, const Project& project, std::span<const fs::path> packages) {
    const auto holds_path = [&](const fs::path& folder) { return lies_within(path, folder); };
    if (holds_path(project.plugins_folder()) || std::ranges::any_of(packages, holds_path)) {
        return !path.native().ends_with('~');  // Ignore a text editor's backup files.
    }
    // CMakeLists.txt may include code from anywhere in the project.
    return path == project.root() || is_build_input(path);
}

bool has_edit_mode_scripts(const Registry& registry) {
    return std::ranges::any_of(project_types(registry), [](const RegisteredType* type) {
        return type->code.context && type->schema->runs_in_edit_mode;
    });
}

}  // namespace

Reloader::Reloader(Project project, Log& log, const BuildSettings& settings)
    : project_(std::move(project)), log_(&log), settings_(settings) {
    os::set_loop_limit(read_plugin_settings(project_, log).loop_seconds);
    os::watch_guarded_calls();
    const PackageGraph packages = PackageGraph::of(project_);
    package_folders_ = packages.folders;
    known_problems_ = packages.shipped_problems;
    loaded_packages_ = load_packages(packages, log);
    modules_ = loaded_packages_;
    adopt_with_scripts(register_modules(project_, modules_, log));

    // A script that runs in edit mode would fail on the C++ types that are not built yet.
    if ((stamp_of(project_.plugins_folder()) || !package_folders_.empty()) &&
        has_edit_mode_scripts(*registry_)) {
        Log ignored_log;
        registry_ = register_modules(project_, modules_, ignored_log);
        scripts_await_build_ = true;
    }
}

void Reloader::adopt_with_scripts(std::shared_ptr<Registry> registry) {
    std::vector<Diagnostic> problems = register_scripts(project_, *registry, registry_.get());
    for (const Diagnostic& problem : problems) {
        if (scripts_due_ || !std::ranges::contains(script_problems_, problem)) {
            log_->report(problem);
        }
    }
    script_problems_ = std::move(problems);
    scripts_due_ = scripts_await_build_ = false;
    registry_ = std::move(registry);
}

bool Reloader::affects_scripts(const fs::path& path) const {
    const auto holds = [&](const std::string& source) {
        return category_of(source) == AssetCategory::script && lies_within(project_.root() / source, path);
    };
    return std::ranges::contains(registry_->languages(), lower_case(path.extension().native()),
                                 &ScriptLanguage::extension) ||
           std::ranges::any_of(project_types(*registry_),
                               [&](const RegisteredType* type) {
                                   return type->code.context &&
                                          lies_within(project_.root() / type->schema->source_file, path);
                               }) ||
           std::ranges::any_of(registry_->asset_types()->all(), holds, &AssetType::source_file);
}

void Reloader::set_settings(const BuildSettings& settings) {
    due_ |= std::exchange(settings_, settings) != settings;
}

void Reloader::set_enabled(bool enabled) {
    if (std::exchange(enabled_, enabled) != enabled) {
        build_.reset();
        due_ = true;
    }
}

void Reloader::files_changed(std::span<const fs::path> paths) {
    if (project_.is_stand_in()) {
        return;
    }
    for (const fs::path& path : paths) {
        if (is_test_file(path)) {
            continue;
        }
        project_file_changed_ |= lies_within(project_.file(), path);
        due_ |= project_file_changed_ || affects_build(path, project_, package_folders_);
        scripts_due_ |= affects_scripts(path);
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

std::shared_ptr<const Registry> Reloader::load_shipped_packages(const Project& project) {
    const std::size_t errors = log_->errors();
    std::vector<LoadedModule> shipped = load_packages({.shipped = PackageGraph::of(project).shipped}, *log_);
    std::vector<LoadedModule> modules = shipped;
    modules.append_range(std::span{modules_}.subspan(loaded_packages_.size()));
    std::shared_ptr<Registry> registry = register_modules(project, modules, *log_);
    if (log_->errors() > errors) {
        return nullptr;
    }
    adopt_with_scripts(std::move(registry));
    modules_ = std::move(modules);
    loaded_packages_ = std::move(shipped);
    return registry_;
}

Reloader::State Reloader::state() const {
    if (due_ || build_ || scripts_due_ || scripts_await_build_) {
        return State::building;
    }
    return failed_ || !script_problems_.empty() ? State::failed : State::idle;
}

std::shared_ptr<const Registry> Reloader::advance(int wait_ms) {
    const std::shared_ptr<const Registry> before = registry_;
    const bool was_building = state() == State::building;
    // Scripts need no build, so they wait only for the first one.
    const bool is_built = !due_ && !build_;
    if (scripts_await_build_ ? is_built : scripts_due_) {
        Log ignored_log;
        adopt_with_scripts(register_modules(project_, modules_, ignored_log));
    }
    if (!build_ && std::exchange(due_, false)) {
        start_build();
    }
    if (build_ && build_->poll(wait_ms)) {
        // An outdated build is allowed to finish, since the next build can reuse most of its output. The next
        // build repeats any errors that remain, but not the warnings.
        if (!due_ || build_->succeeded()) {
            for (const Diagnostic& diagnostic : build_->diagnostics()) {
                log_->report(diagnostic);
            }
        }
        if (!due_) {
            failed_ = !build_->succeeded() || !adopt(build_->packages(), build_->library());
        }
        build_.reset();
    }
    if (was_building && enabled_ && state() == State::idle) {  // Only now is all code loaded.
        std::ranges::for_each(check_names(*registry_, project_.root()),
                              [this](const Diagnostic& problem) { log_->report(problem); });
    }
    if (was_building && state() != State::building) {
        const bool has_all_code = enabled_ && (!failed_ || loaded_library_);
        std::ignore = update_script_definitions(
            project_, *registry_, has_all_code ? DefinitionUpdate::all : DefinitionUpdate::missing_files);
    }
    return registry_ != before ? registry_ : nullptr;
}

void Reloader::start_build() {
    if (project_file_changed_) {
        const Result<Project> current = Project::find(project_.file());
        if (!log_->succeeded(current)) {
            failed_ = true;
            return;
        }
        project_ = *current;
        project_file_changed_ = false;
        os::set_loop_limit(read_plugin_settings(project_, *log_).loop_seconds);
    }
    if (enabled_) {
        package_folders_ = build_.emplace(project_, settings_).packages().folders;
    } else {
        failed_ = !adopt(PackageGraph::of(project_), {});
    }
}

bool Reloader::adopt(const PackageGraph& packages, const fs::path& library) {
    // A package that was broken from the start does not block the other code.
    const bool as_before = packages.shipped_problems == known_problems_;
    const std::size_t errors = log_->errors();
    const std::vector<LoadedModule> shipped =
        load_packages(as_before ? PackageGraph{.shipped = packages.shipped} : packages, *log_);
    if (log_->errors() > errors) {
        return false;
    }
    const std::optional<FileStamp> stamp = stamp_of(library);
    const std::vector<ModulePart> parts = parts_of_project_library(project_, packages, settings_);
    if (stamp == loaded_library_ && shipped == loaded_packages_ &&
        (!stamp || modules_.back().parts == parts)) {
        return true;
    }
    std::vector<LoadedModule> modules = shipped;
    if (!library.empty()) {
        const Result<const Module*> module = load_revision(project_, library);
        if (!log_->succeeded(module)) {
            return false;
        }
        modules.push_back({.module = *module, .parts = parts});
    }
    std::shared_ptr<Registry> registry = register_modules(project_, modules, *log_);
    if (log_->errors() > errors) {
        return false;
    }
    adopt_with_scripts(std::move(registry));
    modules_ = std::move(modules);
    loaded_packages_ = shipped;
    loaded_library_ = stamp;
    return true;
}

}  // namespace tenon
