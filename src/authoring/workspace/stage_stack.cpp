#include "authoring/workspace/stage_stack.hpp"

#include "runtime/settings/system_settings.hpp"

#include <algorithm>

namespace tenon {

StageStack::StageStack(OpenProject& project, ProjectCode& code, Selection& selection, LongWork& long_work)
    : project_(&project), code_(&code), selection_(&selection), long_work_(&long_work) {
    levels_.push_back(make_level(make_stage()));
}

std::unique_ptr<Stage> StageStack::make_stage() const {
    return std::make_unique<Stage>(code_->registry(), project_->assets(), project_->models(), project_->log(),
                                   *selection_, IdSource{}, system_settings());
}

void StageStack::follow_system_settings() const {
    const Value settings = system_settings();
    for (const Level& level : levels_) {
        level.stage->world().systems().set_settings(settings);
    }
}

Value StageStack::system_settings() const {
    Log ignored_log;  // Play mode and `tenon check` report the problems.
    return read_system_settings(project_->settings(), *code_->registry(), ignored_log);
}

StageStack::Level StageStack::make_level(std::unique_ptr<Stage> stage) {
    std::array connections{
        stage->changed.connect([this] { changed.notify(); }),
        stage->files_written.connect([this] { files_written.notify(); }),
        stage->world().graph().pulse().working.connect([this] { long_work_->pulse.notify(); })};
    return {.stage = std::move(stage), .connections = std::move(connections)};
}

std::vector<Stage*> StageStack::all() const {
    std::vector<Stage*> stages;
    std::ranges::transform(levels_, std::back_inserter(stages),
                           [](const Level& level) { return level.stage.get(); });
    return stages;
}

std::vector<OpenScene*> StageStack::open_documents() const {
    std::vector<OpenScene*> documents;
    for (const Level& level : levels_) {
        for (const auto& scene : level.stage->scenes()) {
            documents.push_back(scene.get());
        }
    }
    return documents;
}

OpenScene* StageStack::find_document(const Scene& edited) const {
    for (const Level& level : levels_) {
        if (OpenScene* found = level.stage->find(edited)) {
            return found;
        }
    }
    return nullptr;
}

OpenScene* StageStack::find_document(const std::filesystem::path& file) const {
    for (const Level& level : levels_) {
        if (OpenScene* found = level.stage->find(file)) {
            return found;
        }
    }
    return nullptr;
}

std::vector<OpenScene*> StageStack::prefab_views() const {
    const std::vector<OpenScene*> documents = open_documents();
    return {documents.begin() + std::ssize(scene_stage().scenes()), documents.end()};
}

void StageStack::push(std::unique_ptr<Stage> stage, std::unique_ptr<OpenScene> prefab,
                      const Entity& instance) {
    Level level = make_level(std::move(stage));
    level.instance = EntityKey::of(instance);
    level.selected_below = selection_->keys();
    selection_->clear();
    top().end_gesture();
    const Entity root = level.stage->add(std::move(prefab)).live().find(root_id);
    levels_.push_back(std::move(level));
    top_replaced.notify();
    changed.notify();
    selection_->set(root);
}

void StageStack::pop() {
    selection_->clear();
    const Level left = std::move(levels_.back());
    levels_.pop_back();
    top_replaced.notify();
    top().resolve_again();
    selection_->set_keys(left.selected_below);
}

}  // namespace tenon
