#include "authoring/workspace/open_documents.hpp"

#include "assets/models/model_prefab.hpp"
#include "authoring/files/new_assets.hpp"
#include "authoring/prefabs/embedded_copies.hpp"
#include "document/codec.hpp"
#include "document/json/json.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

namespace fs = std::filesystem;

fs::path open_scenes_file(const Project& project) {
    return project.local_folder() / "open-scenes.json";
}

}  // namespace

OpenDocuments::OpenDocuments(OpenProject& project, ProjectCode& code, StageStack& stages, PlayMode& play,
                             LongWork& long_work)
    : project_(&project), code_(&code), stages_(&stages), play_(&play), long_work_(&long_work) {}

void OpenDocuments::open_first_scenes(const fs::path& file) {
    std::vector<fs::path> tried;
    const auto attempt = [&](const fs::path& path) {
        if (!std::ranges::contains(tried, full_path(path))) {
            tried.push_back(full_path(path));
            project_->log().succeeded(open_scene(path, OpenMode::beside));
        }
    };
    const Value last_time =
        read_tenon_file(open_scenes_file(project_->settings())).value_or(ParsedJson{}).value["scenes"];
    const bool wants_prefab = category_of(file) == AssetCategory::prefab;
    if (!file.empty() && !wants_prefab) {
        attempt(file);
    }
    for (const Value& reference :
         stages_->scene_stage().scenes().empty() ? last_time.items() : std::span<const Value>{}) {
        if (const Result<fs::path> path =
                project_->assets().locate(decode_asset(reference).value_or(AssetRef{}))) {
            attempt(*path);
        }
    }
    if (stages_->scene_stage().scenes().empty() && project_->settings().start_scene()) {
        if (const Result<fs::path> path = project_->assets().locate(project_->settings().start_scene());
            project_->log().succeeded(path)) {
            attempt(*path);
        }
    }
    if (stages_->scene_stage().scenes().empty()) {
        new_scene();
    }
    if (wants_prefab) {
        project_->log().succeeded(open_prefab(file));
    }
}

Result<> OpenDocuments::open_scene(const fs::path& file, OpenMode mode) {
    if (mode == OpenMode::beside && stages_->scene_stage().find(file) != nullptr) {
        return {};
    }
    const LongWork::ExclusiveScope exclusive{*long_work_, concat("Opening ", file.filename().native())};
    return OpenScene::read(stages_->scene_stage().world(), file, long_work_)
        .transform([&](std::unique_ptr<OpenScene> scene) {
            for (const Diagnostic& note : prefab_changes(scene->resolved())) {
                project_->log().report(note);
            }
            show(std::move(scene), mode);
            remember_open_scenes();
            report_problems();
        });
}

void OpenDocuments::new_scene(OpenMode mode) {
    show(OpenScene::from_document(stages_->scene_stage().world(), starter_scene(), long_work_).value(), mode);
}

Result<> OpenDocuments::open_untitled(Document document) {
    return OpenScene::from_document(stages_->scene_stage().world(), std::move(document), long_work_)
        .transform([this](std::unique_ptr<OpenScene> scene) { show(std::move(scene), OpenMode::beside); });
}

void OpenDocuments::show(std::unique_ptr<OpenScene> scene, OpenMode mode) {
    const LongWork::ExclusiveScope exclusive{*long_work_, concat("Opening ", scene->title())};
    play_->stop();
    if (mode == OpenMode::replace) {
        play_->edits().discard_changes();
    }
    leave_prefabs();
    while (mode == OpenMode::replace && !stages_->scene_stage().scenes().empty()) {
        stages_->scene_stage().close(*stages_->scene_stage().scenes().back());
    }
    stages_->scene_stage().add(std::move(scene));
}

void OpenDocuments::close_scene(OpenScene& scene) {
    const LongWork::ExclusiveScope exclusive{*long_work_, concat("Closing ", scene.title())};
    play_->stop();
    leave_prefabs();
    if (stages_->scene_stage().scenes().size() == 1) {
        new_scene();
    } else {
        play_->edits().discard_changes_in(scene.live());
        stages_->scene_stage().close(scene);
        remember_open_scenes();
    }
}

Result<> OpenDocuments::save_scene_as(OpenScene& scene, const fs::path& file) {
    if (const OpenScene* open = stages_->find_document(file); open != nullptr && open != &scene) {
        return fail("not saved, as that file is open; close it first", file);
    }
    return scene.save_as(file).transform([this] {
        project_->assets().refresh();
        remember_open_scenes();
        stages_->changed.notify();
    });
}

Result<> OpenDocuments::open_prefab(const fs::path& file, const Entity& instance) {
    if (category_of(file) == AssetCategory::model) {
        return fail(model_is_read_only, file);
    }
    if (stages_->find_document(file) != nullptr) {
        return fail("the prefab is already open", file);
    }
    const Entity edited = play_->game() == nullptr ? instance : Entity{};
    std::unique_ptr<Stage> stage = stages_->make_stage();
    return OpenScene::read(stage->world(), file, long_work_)
        .transform([&](std::unique_ptr<OpenScene> prefab) {
            const LongWork::ExclusiveScope exclusive{*long_work_, concat("Opening ", prefab->title())};
            play_->stop();
            stages_->push(std::move(stage), std::move(prefab), edited);
            report_problems();
        });
}

void OpenDocuments::leave_prefabs(std::size_t keep) {
    while (stages_->prefab_views().size() > keep) {
        play_->stop();
        stages_->pop();
    }
}

void OpenDocuments::remember_open_scenes() {
    std::vector<Value> references;
    for (const auto& scene : stages_->scene_stage().scenes()) {
        if (const std::optional<std::string> path =
                scene->file().empty() ? std::nullopt : project_->assets().index().relative(scene->file())) {
            references.push_back(encode(AssetRef{.path = *path, .id = scene->document()->id()}));
        }
    }
    if (!project_->settings().is_stand_in() && project_->settings().make_local_folder()) {
        // Errors are ignored. If the file cannot be written, the editor opens the start scene next time.
        std::ignore = write_file(open_scenes_file(project_->settings()),
                                 to_json(make_object({{"scenes", Value::array(references)}})));
    }
}

void OpenDocuments::report_problems() {
    problems_due_ = code_->reloader().state() == Reloader::State::building;
    for (const auto& scene : stages_->top().scenes()) {
        for (const Diagnostic& problem :
             problems_due_ || !code_->reloader().enabled() ? std::vector<Diagnostic>{} : scene->problems()) {
            project_->log().report(problem);
        }
    }
}

void OpenDocuments::follow_files() {
    for (Stage* stage : stages_->all()) {
        for (const auto& scene : stage->scenes()) {
            follow_file(*stage, *scene);
        }
    }
}

void OpenDocuments::follow_file(Stage& owner, OpenScene& scene) {
    const std::optional<Id> id = scene.document()->id();
    if (id && !scene.file().empty() && !stamp_of(scene.file())) {
        if (const std::vector<const AssetEntry*> files_with_id = project_->assets().index().with_id(*id);
            files_with_id.size() == 1) {
            scene.moved_to(project_->assets().root() / files_with_id.front()->path);
        }
    }
    if (!scene.notice_change_on_disk()) {
        return;
    }
    const bool modified = scene.document()->modified();
    if (project_->log().succeeded(owner.merge_file(scene))) {
        project_->log().info(modified
                                 ? concat("merged your edits with ", scene.title(), ", which changed on disk")
                                 : concat("reloaded ", scene.title(), ", which changed on disk"));
        report_problems();
    }
}

}  // namespace tenon
