// How a workspace opens scenes, and follows changes to the project's files.
#include "authoring/files/new_assets.hpp"
#include "authoring/play/recorded_edit.hpp"
#include "authoring/prefabs/embedded_copies.hpp"
#include "authoring/workspace.hpp"
#include "base/text.hpp"
#include "document/codec.hpp"
#include "document/json/json.hpp"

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
    const bool wants_prefab = category_of(file) == AssetCategory::prefab;
    if (!file.empty() && !wants_prefab) {
        attempt(file);
    }
    for (const Value& reference :
         scene_stage().scenes().empty() ? last_time.items() : std::span<const Value>{}) {
        if (const Result<fs::path> path = assets_.locate(decode_asset(reference).value_or(AssetRef{}))) {
            attempt(*path);
        }
    }
    if (scene_stage().scenes().empty() && project_.start_scene()) {
        if (const Result<fs::path> path = assets_.locate(project_.start_scene()); log_->succeeded(path)) {
            attempt(*path);
        }
    }
    if (scene_stage().scenes().empty()) {
        new_scene();
    }
    if (wants_prefab) {
        log_->succeeded(open_prefab(file));
    }
}

Result<> Workspace::open_scene(const fs::path& file, OpenMode mode) {
    if (mode == OpenMode::beside && scene_stage().find(file) != nullptr) {
        return {};
    }
    const LongWork::Upheaval upheaval{long_work_, concat("Opening ", file.filename().native())};
    return OpenScene::read(scene_stage().world(), file, &long_work_)
        .transform([&](std::unique_ptr<OpenScene> scene) {
            for (const Diagnostic& note : prefab_changes(scene->resolved())) {
                log_->report(note);
            }
            show(std::move(scene), mode);
            remember_open_scenes();
            report_problems();
        });
}

void Workspace::new_scene(OpenMode mode) {
    show(OpenScene::from_document(scene_stage().world(), starter_scene(), &long_work_).value(), mode);
}

Result<> Workspace::open_untitled(Document document) {
    return OpenScene::from_document(scene_stage().world(), std::move(document), &long_work_)
        .transform([this](std::unique_ptr<OpenScene> scene) { show(std::move(scene), OpenMode::beside); });
}

void Workspace::show(std::unique_ptr<OpenScene> scene, OpenMode mode) {
    const LongWork::Upheaval upheaval{long_work_, concat("Opening ", scene->title())};
    stop();
    if (mode == OpenMode::replace) {
        play_record_->changes = {};
    }
    leave_prefabs();
    while (mode == OpenMode::replace && !scene_stage().scenes().empty()) {
        scene_stage().close(*scene_stage().scenes().back());
    }
    scene_stage().add(std::move(scene));
}

void Workspace::close_scene(OpenScene& scene) {
    const LongWork::Upheaval upheaval{long_work_, concat("Closing ", scene.title())};
    stop();
    leave_prefabs();
    if (scene_stage().scenes().size() == 1) {
        new_scene();
    } else {
        play_record_->changes.drop_scene(scene.live());
        scene_stage().close(scene);
        remember_open_scenes();
    }
}

Result<> Workspace::save_scene_as(OpenScene& scene, const fs::path& file) {
    if (const OpenScene* open = find_document(file); open != nullptr && open != &scene) {
        return fail("not saved, as that file is open; close it first", file);
    }
    return scene.save_as(file).transform([this] {
        assets_.refresh();
        remember_open_scenes();
        changed.notify();
    });
}

void Workspace::remember_open_scenes() {
    std::vector<Value> references;
    for (const auto& scene : scene_stage().scenes()) {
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
    for (const auto& scene : stage().scenes()) {
        for (const Diagnostic& problem :
             problems_due_ || !reloader_.enabled() ? std::vector<Diagnostic>{} : scene->problems()) {
            log_->report(problem);
        }
    }
}

void Workspace::read_project_again() {
    if (!project_.is_stand_in()) {
        project_ = Project::find(project_.root()).value_or(project_);  // The reloader reports what is wrong.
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
        read_project_again();
    }
    assets_.refresh();
    models_.refresh();
    const auto may_hold_prefabs = [](const fs::path& path) {
        const fs::path asset = path.extension() == ".meta" ? fs::path{path}.replace_extension() : path;
        return is_of_category(category_of(asset), AssetCategory::prefab) || !asset.has_extension() ||
               asset.extension() == ".bin";
    };
    if (std::ranges::any_of(paths, may_hold_prefabs)) {
        resolve_again();
    }
    play_ ? play_->follow_model_changes() : follow_scene_files();
    assets_changed.notify();
    build_changed.notify();
    changed.notify();
}

void Workspace::follow_scene_files() {
    for (const StageLevel& level : stages_) {
        for (const auto& scene : level.stage->scenes()) {
            follow_file(*level.stage, *scene);
        }
    }
}

void Workspace::follow_file(Stage& owner, OpenScene& scene) {
    const std::optional<Id> id = scene.document()->id();
    if (id && !scene.file().empty() && !stamp_of(scene.file())) {
        if (const std::vector<const AssetEntry*> bearers = assets_.index().with_id(*id);
            bearers.size() == 1) {
            scene.moved_to(assets_.root() / bearers.front()->path);
        }
    }
    if (!scene.notice_change_on_disk()) {
        return;
    }
    const bool modified = scene.document()->modified();
    if (log_->succeeded(owner.merge_file(scene))) {
        log_->info(modified ? concat("merged your edits with ", scene.title(), ", which changed on disk")
                            : concat("reloaded ", scene.title(), ", which changed on disk"));
        report_problems();
    }
}

}  // namespace tenon
