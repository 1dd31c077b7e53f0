// How a workspace opens scenes, and follows changes to the project's files and code.
#include "authoring/files/new_assets.hpp"
#include "authoring/workspace.hpp"
#include "base/text.hpp"
#include "document/codec.hpp"
#include "document/json.hpp"

#include <algorithm>

namespace tenon {
namespace {

namespace fs = std::filesystem;

fs::path open_scenes_file(const Project& project) {
    return project.local_folder() / "open-scenes.json";
}

}  // namespace

void Workspace::open_first_scenes(const fs::path& file) {
    std::vector<fs::path> tried;
    const auto attempt = [&](const fs::path& path) {
        if (!std::ranges::contains(tried, full_path(path))) {
            tried.push_back(full_path(path));
            log_->succeeded(open_scene(path, OpenMode::beside));
        }
    };
    const Value last_time =
        read_tenon_file(open_scenes_file(project_)).value_or(ParsedJson{}).value["scenes"];
    if (!file.empty()) {
        attempt(file);
    }
    for (const Value& reference : stage_.scenes().empty() ? last_time.items() : std::span<const Value>{}) {
        if (const Result<fs::path> path = assets_.locate(decode_asset(reference).value_or(AssetRef{}))) {
            attempt(*path);
        }
    }
    if (stage_.scenes().empty() && project_.start_scene()) {
        if (const Result<fs::path> path = assets_.locate(project_.start_scene()); log_->succeeded(path)) {
            attempt(*path);
        }
    }
    if (stage_.scenes().empty()) {
        new_scene();
    }
}

Result<> Workspace::open_scene(const fs::path& file, OpenMode mode) {
    if (mode == OpenMode::beside && stage_.find(file) != nullptr) {
        return {};
    }
    return OpenScene::read(stage_.world(), file, &long_work_)
        .transform([&](std::unique_ptr<OpenScene> scene) {
            show(std::move(scene), mode);
            remember_open_scenes();
            report_problems();
        });
}

void Workspace::new_scene(OpenMode mode) {
    show(OpenScene::from_document(stage_.world(), starter_scene(), &long_work_).value(), mode);
}

void Workspace::show(std::unique_ptr<OpenScene> scene, OpenMode mode) {
    stop();
    while (mode == OpenMode::replace && !stage_.scenes().empty()) {
        stage_.close(*stage_.scenes().back());
    }
    stage_.add(std::move(scene));
}

void Workspace::close_scene(OpenScene& scene) {
    stop();
    if (stage_.scenes().size() == 1) {
        new_scene();
    } else {
        stage_.close(scene);
        remember_open_scenes();
    }
}

Result<> Workspace::save_scene_as(OpenScene& scene, const fs::path& file) {
    if (const OpenScene* open = stage_.find(file); open != nullptr && open != &scene) {
        return fail("not saved, as that scene is open; close it first", file);
    }
    return scene.save_as(file).transform([this] {
        assets_.refresh();
        remember_open_scenes();
        changed.notify();
    });
}

void Workspace::remember_open_scenes() {
    std::vector<Value> references;
    for (const auto& scene : stage_.scenes()) {
        if (const std::optional<std::string> path =
                scene->file().empty() ? std::nullopt : assets_.index().relative(scene->file())) {
            references.push_back(encode(AssetRef{.path = *path, .id = scene->document()->id()}));
        }
    }
    if (!project_.is_stand_in() && project_.make_local_folder()) {
        // A convenience: in a folder that cannot be written, the editor just starts with the start scene.
        std::ignore = write_file(open_scenes_file(project_),
                                 to_json(make_object({{"scenes", Value::array(references)}})));
    }
}

void Workspace::report_problems() {
    problems_due_ = reloader_.state() == Reloader::State::building;
    for (const auto& scene : stage_.scenes()) {
        for (const Diagnostic& problem : problems_due_ ? std::vector<Diagnostic>{} : scene->problems()) {
            log_->report(problem);
        }
    }
}

void Workspace::poll_files() {
    if (watcher_) {
        files_changed(watcher_->take_changes());
    }
}

void Workspace::files_changed(std::span<const fs::path> paths) {
    if (paths.empty()) {
        return;
    }
    reloader_.files_changed(paths);
    if (std::ranges::contains(paths, project_.file())) {
        project_ =
            Project::find(project_.root()).value_or(project_);  // The reloader reports what is wrong with it.
    }
    assets_.refresh();
    models_.refresh();
    const auto may_hold_prefabs = [](const fs::path& path) {
        return category_of(path) == AssetCategory::prefab || !path.has_extension();
    };
    if (std::ranges::any_of(paths, may_hold_prefabs)) {
        stage_.resolve_again();
    }
    if (!play_) {
        follow_scene_files();
    }
    assets_changed.notify();
    build_changed.notify();
    changed.notify();
}

void Workspace::follow_scene_files() {
    for (const auto& scene : stage_.scenes()) {
        const std::optional<Id> id = scene->document()->id();
        if (id && !scene->file().empty() && !stamp_of(scene->file())) {
            if (const std::vector<const AssetEntry*> bearers = assets_.index().with_id(*id);
                bearers.size() == 1) {
                scene->moved_to(assets_.root() / bearers.front()->path);
            }
        }
        if (!scene->notice_change_on_disk()) {
            continue;
        }
        if (scene->document()->modified()) {
            log_->report(
                {.severity = Severity::warning,
                 .message =
                     "the file has changed on disk, and so has the open scene; saving will ask which to keep",
                 .file = scene->file()});
        } else if (log_->succeeded(stage_.reload(*scene))) {
            log_->info(concat("reloaded ", scene->title(), ", which changed on disk"));
            report_problems();
        }
    }
}

void Workspace::rebuild() {
    reloader_.sources_changed();
    build_changed.notify();
}

void Workspace::poll_build() {
    advance_build([this] { return reloader_.poll(); });
}

void Workspace::wait_for_build() {
    advance_build([this] { return reloader_.wait(); });
}

void Workspace::advance_build(const std::function<std::shared_ptr<const Registry>()>& poll) {
    const std::shared_ptr<const Registry> old = reloader_.registry();
    const auto before = std::pair{reloader_.state(), reloader_.progress()};
    const std::shared_ptr<const Registry> registry = poll();
    if (registry) {
        if (play_) {
            play_->world().set_registry(registry);
        }
        stage_.set_registry(registry);
        types_changed.notify();
    }
    if (registry || problems_due_) {
        report_problems();
    }
    if (before != std::pair{reloader_.state(), reloader_.progress()}) {
        build_changed.notify();
    }
}

}  // namespace tenon
