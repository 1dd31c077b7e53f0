// A workspace's edits. Play, files, prefab views and the project's code each have a workspace_*.cpp.
#include "authoring/workspace.hpp"

#include "animation/animation.hpp"
#include "authoring/play/recorded_edit.hpp"
#include "authoring/plugins/custom_layout.hpp"
#include "authoring/prefabs/closed_files.hpp"

namespace tenon {
namespace {

std::optional<os::FolderWatcher> watch(const Project& project, Log& log) {
    Result<os::FolderWatcher> watcher = os::FolderWatcher::start(project.root());
    return log.succeeded(watcher) ? std::optional{*std::move(watcher)} : std::nullopt;
}

}  // namespace

Workspace::Workspace(Project project, Log& log)
    : project_(std::move(project)), log_(&log), watcher_(watch(project_, log)), assets_(project_.root()),
      models_(assets_, log), reloader_(project_, log), play_record_(std::make_unique<PlayRecord>()) {
    stages_.push_back(make_stage());
    watch_packages();
}

Workspace::~Workspace() = default;

const ResolvedEntity* Workspace::resolved(const Entity& entity) const {
    const OpenScene* scene = entity ? open_scene_of(entity.scene()) : nullptr;
    return scene != nullptr ? scene->resolved().find(entity.id()) : nullptr;
}

Value Workspace::fields_of(const Entity& entity) const {
    const EntityRecord* record = EntityRecord::of(entity);
    if (record == nullptr) {
        return {};
    }
    const ResolvedEntity* stored = play_ ? nullptr : resolved(entity);
    return effective_fields(
        with_shown_extras(stored != nullptr ? stored->fields : live_fields(*record), entity), schema());
}

Result<> Workspace::edit(std::string label, const EditFunction& commands) {
    Result<> done;
    if (play_) {
        RecordedEdit edit{play_->world(), *play_record_};
        done = commands(edit);
        changed.notify();
        if (edit.to_select()) {
            selection_.set_keys(*edit.to_select());
        }
        pause_after_crash();
    } else {
        done = stage().edit(std::move(label), commands);
    }
    log_->succeeded(done);
    return done;
}

Result<> Workspace::edit_project(std::string label, const std::function<Result<>(Project&)>& saves) {
    read_project_again();
    const Value before = project_.content();
    Result<> done = saves(project_);
    stage().record(whole_file_change(std::move(label), project_.file(), {}, before, project_.content()));
    return done;
}

Connection Workspace::pulse_with(LiveWorld& world) {
    return world.working.connect([this] { long_work_.pulse.notify(); });
}

void Workspace::pose_previews() {
    if (!play_) {
        models_.without_waiting([this] {
            stage().game().animation().pose_for_editing(
                [this](Entity entity) { return selection_.contains(entity); });
        });
    }
}

void Workspace::begin_gesture(std::string label) {
    if (!play_) {
        stage().begin_gesture(std::move(label));
    }
}

void Workspace::undo() {
    if (!play_) {
        stage().undo();
    }
}

void Workspace::redo() {
    if (!play_) {
        stage().redo();
    }
}

}  // namespace tenon
