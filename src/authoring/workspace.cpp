#include "authoring/workspace.hpp"

#include "animation/animation.hpp"
#include "authoring/edits/live_edit.hpp"
#include "authoring/files/file_edit.hpp"
#include "authoring/inspector/inspection.hpp"
#include "authoring/plugins/custom_layout.hpp"
#include "authoring/prefabs/closed_files.hpp"
#include "world/loading/asset_changes.hpp"

#include <algorithm>

namespace tenon {
namespace {

bool may_hold_prefabs(const std::filesystem::path& path) {
    const auto asset = path.extension() == ".meta" ? std::filesystem::path{path}.replace_extension() : path;
    return is_of_category(category_of(asset), AssetCategory::prefab) || !asset.has_extension() ||
           asset.extension() == ".bin";
}

/// Returns the data types and file asset types of the files. A .meta file counts as its asset.
std::vector<AssetCategory> project_asset_types_of(std::span<const std::filesystem::path> files,
                                                  const AssetIndex& index) {
    std::vector<AssetCategory> types;
    for (std::filesystem::path file : files) {
        if (file.extension() == ".meta") {
            file.replace_extension();
        }
        const AssetCategory type = index.category_at(index.relative(file).value_or(""));
        if (type.origin() != AssetCategory::Origin::engine && !std::ranges::contains(types, type)) {
            types.push_back(type);
        }
    }
    return types;
}

}  // namespace

Workspace::Workspace(Project project, Log& log) : project_(std::move(project), log) {
    connections_ = {
        stages_.changed.connect([this] { changed.notify(); }),
        stages_.top_replaced.connect([this] { announce_world(); }),
        stages_.files_written.connect([this] { follow_written_files(); }),
        play_.changed.connect([this] { changed.notify(); }),
        play_.world_replaced.connect([this] { announce_world(); }),
        play_.stopped.connect([this] { documents_.follow_files(); }),
        code_.registry_replaced.connect([this] { follow_new_code(); }),
        code_.polled.connect([this](bool loaded) {
            if (loaded) {
                play_.pause_after_crash();
            }
            if (loaded || documents_.has_unreported_problems()) {
                documents_.report_problems();
            }
        }),
    };
}

Workspace::~Workspace() = default;

OpenScene* Workspace::open_scene_of(const Scene& scene) const {
    OpenScene* origin = play_.origin_of(scene);
    return origin != nullptr ? origin : stage().find(scene);
}

const ResolvedEntity* Workspace::resolved(const Entity& entity) const {
    const OpenScene* scene = entity ? open_scene_of(entity.scene()) : nullptr;
    return scene != nullptr ? scene->resolved().find(entity.id()) : nullptr;
}

Value Workspace::fields_of(const Entity& entity) const {
    return entity ? effective_fields(given_fields(*this, entity), schema()) : Value{};
}

Result<> Workspace::edit(std::string label, const EditFunction& commands) {
    Result<> done = is_playing() ? play_.edits().edit(std::move(label), commands)
                                 : stage().edit(std::move(label), commands);
    log().succeeded(done);
    return done;
}

Result<> Workspace::edit_prefabs(std::string label, const Scene& scene,
                                 const std::function<Result<>(PrefabEdit&)>& commands) {
    Result<> done =
        is_playing()
            ? fail("prefabs cannot be changed during play")
            : stage().edit(std::move(label), [&](StageEdit& edit) { return edit.prefabs(scene, commands); });
    log().succeeded(done);
    return done;
}

Result<> Workspace::edit_project(std::string label, const std::function<Result<>(Project&)>& saves) {
    project_.reload_settings();
    const Value before = project().content();
    Result<> done = saves(project());
    stages_.follow_system_settings();
    stage().record(whole_file_change(std::move(label), project().file(), {}, before, project().content()));
    return done;
}

void Workspace::pose_previews() {
    if (!is_playing()) {
        models().without_waiting([this] {
            required_service<Animation>(stage().world()).pose_for_editing([this](Entity entity) {
                return selection_.contains(entity);
            });
        });
    }
}

void Workspace::set_inspector_locked(bool locked) {
    selection_.about_to_change.notify();
    locked ? inspector_lock_.lock(selection_) : inspector_lock_.unlock();
    selection_.changed.notify();
}

void Workspace::announce_world() {
    inspector_lock_.follow(world());
    world_replaced.notify();
}

void Workspace::begin_gesture(std::string label) {
    is_playing() ? play_.edits().undo().begin_gesture(std::move(label))
                 : stage().begin_gesture(std::move(label));
}

void Workspace::end_gesture() {
    play_.edits().undo().end_gesture();
    stage().end_gesture();
}

void Workspace::cancel_gesture() {
    play_.edits().cancel_gesture();
    stage().cancel_gesture();
}

std::optional<std::string> Workspace::next_step(Direction direction) const {
    const History& history = stage().history();
    const History::Step* step = direction == Direction::back ? history.next_undo() : history.next_redo();
    if (play_.state() == PlayState::rewound) {
        return std::nullopt;
    }
    if (const PlayUndo::Step* played = is_playing() ? play_.edits().undo().next(direction) : nullptr) {
        return played->label;
    }
    return step != nullptr && (!is_playing() || play_.edits().undo().was_made_in_play(*step))
               ? std::optional{step->transaction.label()}
               : std::nullopt;
}

void Workspace::reverse(Direction direction) {
    end_gesture();
    if (!next_step(direction)) {
        return;
    }
    if (is_playing() && play_.edits().undo().next(direction) != nullptr) {
        play_.edits().reverse(direction);
        return;
    }
    const std::vector<EntityKey> selected = selection_.keys();
    FileEdit files{*this};
    if (direction == Direction::back) {
        files.next_undo().empty() ? stage().undo() : void(log().succeeded(files.undo()));
    } else {
        files.next_redo().empty() ? stage().redo() : void(log().succeeded(files.redo()));
    }
    if (is_playing() && selection_.assets().empty()) {
        selection_.set_keys(selected);  // The step knows nothing of the game's entities.
    }
}

bool Workspace::wants_frames() {
    return is_playing() ? play_.state() == PlayState::playing : stage().world().has_updates();
}

void Workspace::advance(double seconds) {
    if (is_playing()) {
        play_.advance(seconds);
    } else if (wants_frames()) {
        stage().game().advance(seconds);
    }
}

void Workspace::files_changed(std::span<const std::filesystem::path> paths) {
    if (paths.empty()) {
        return;
    }
    code_.files_changed(paths);
    if (std::ranges::contains(paths, project().file())) {
        project_.reload_settings();
        stages_.follow_system_settings();
    }
    assets().refresh_changed(paths);
    const bool were_evicted = models().refresh();
    for (const std::filesystem::path& path :
         paths) {  // Report errors even in a shader that nothing draws yet.
        if (const std::optional<std::string> shader = assets().index().relative(path);
            shader && assets().index().at_path(*shader) != nullptr &&
            category_of(path) == AssetCategory::shader) {
            models().preload({.path = *shader});
        }
    }
    if (std::ranges::any_of(paths, may_hold_prefabs)) {
        std::ranges::for_each(stages_.all(), &Stage::resolve_again);
    }
    if (const std::vector<AssetCategory> types = project_asset_types_of(paths, assets().index());
        !types.empty()) {
        for (Stage* each : stages_.all()) {
            announce_asset_changes(each->world(), types);
        }
    }
    if (const std::vector<std::string> changed_assets = assets_among(paths);
        !changed_assets.empty() || were_evicted) {
        play_.follow_assets(changed_assets, were_evicted);
    }
    if (!is_playing()) {
        documents_.follow_files();
    }
    assets_changed.notify();
    changed.notify();
}

std::vector<std::string> Workspace::assets_among(std::span<const std::filesystem::path> paths) {
    std::vector<std::string> found;
    for (const std::filesystem::path& path : paths) {
        const std::optional<std::string> relative = assets().index().relative(path);
        const bool is_asset = relative && (may_hold_prefabs(path) || is_tenon_file(path) ||
                                           assets().types().category_of(path) != AssetCategory::any);
        if (is_asset) {
            found.push_back(*relative);
        }
    }
    return found;
}

void Workspace::follow_written_files() {
    project_.reload_settings();
    stages_.follow_system_settings();
    play_.follow_assets({}, models().refresh());
    assets_changed.notify();
}

void Workspace::follow_new_code() {
    play_.follow_code();
    stages_.follow_system_settings();
    for (Stage* each : stages_.all()) {
        each->set_registry(code_.registry());
    }
}

}  // namespace tenon
