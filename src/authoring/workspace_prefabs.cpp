// A workspace's stack of stages, which is its scenes and the prefab views over them, and prefab commands.
#include "assets/models/model_prefab.hpp"
#include "authoring/workspace.hpp"
#include "base/text.hpp"

#include <algorithm>

namespace tenon {

Workspace::StageLevel Workspace::make_stage() {
    auto made = std::make_unique<Stage>(reloader_.registry(), assets_, models_, *log_, selection_);
    std::array connections{made->changed.connect([this] { changed.notify(); }),
                           made->files_written.connect([this] {
                               read_project_again();
                               models_.refresh();
                               if (play_) {
                                   play_->follow_model_changes();
                               }
                               assets_changed.notify();
                           }),
                           pulse_with(made->world())};
    return {.stage = std::move(made), .connections = std::move(connections)};
}

std::vector<OpenScene*> Workspace::open_documents() const {
    std::vector<OpenScene*> documents;
    for (const StageLevel& level : stages_) {
        for (const auto& scene : level.stage->scenes()) {
            documents.push_back(scene.get());
        }
    }
    return documents;
}

OpenScene* Workspace::find_document(const Scene& edited) const {
    for (const StageLevel& level : stages_) {
        if (OpenScene* found = level.stage->find(edited)) {
            return found;
        }
    }
    return nullptr;
}

OpenScene* Workspace::find_document(const std::filesystem::path& file) const {
    for (const StageLevel& level : stages_) {
        if (OpenScene* found = level.stage->find(file)) {
            return found;
        }
    }
    return nullptr;
}

std::vector<Stage*> Workspace::stages() const {
    std::vector<Stage*> all;
    std::ranges::transform(stages_, std::back_inserter(all),
                           [](const StageLevel& level) { return level.stage.get(); });
    return all;
}

std::vector<OpenScene*> Workspace::prefab_views() const {
    const std::vector<OpenScene*> documents = open_documents();
    return {documents.begin() + std::ssize(scene_stage().scenes()), documents.end()};
}

Result<> Workspace::open_prefab(const std::filesystem::path& file) {
    if (category_of(file) == AssetCategory::model) {
        return fail(model_is_read_only, file);
    }
    if (find_document(file) != nullptr) {
        return fail("the prefab is already open", file);
    }
    StageLevel level = make_stage();
    return OpenScene::read(level.stage->world(), file, &long_work_)
        .transform([&](std::unique_ptr<OpenScene> prefab) {
            const LongWork::Upheaval upheaval{long_work_, concat("Opening ", prefab->title())};
            stop();
            level.selected_below = selection_.keys();
            selection_.clear();
            stage().end_gesture();
            const Entity root = level.stage->add(std::move(prefab)).live().find(root_id);
            stages_.push_back(std::move(level));
            world_replaced.notify();
            changed.notify();
            selection_.set(root);
            report_problems();
        });
}

void Workspace::leave_prefabs(std::size_t keep) {
    while (stages_.size() > keep + 1) {
        stop();
        selection_.clear();
        const StageLevel left = std::move(stages_.back());
        stages_.pop_back();
        world_replaced.notify();
        stage().resolve_again();
        selection_.set_keys(left.selected_below);
    }
}

void Workspace::resolve_again() {
    for (const StageLevel& level : stages_) {
        level.stage->resolve_again();
    }
}

Result<> Workspace::edit_prefabs(std::string label, const Scene& scene,
                                 const std::function<Result<>(PrefabEdit&)>& commands) {
    Result<> done = play_ ? fail("prefabs cannot be changed during play")
                          : stage().edit(std::move(label),
                                         [&](StageEdit& edit) { return edit.prefabs(scene, commands); });
    log_->succeeded(done);
    return done;
}

}  // namespace tenon
