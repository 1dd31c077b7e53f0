#include "authoring/edits/stage_edit.hpp"

#include "authoring/edits/captured_edit.hpp"
#include "authoring/edits/copy_edit.hpp"
#include "authoring/edits/hierarchy_edit.hpp"
#include "authoring/edits/live_edit.hpp"
#include "authoring/hierarchy/clip.hpp"
#include "authoring/prefabs/prefab_edit.hpp"
#include "authoring/stage.hpp"
#include "world/generated_geometry.hpp"
#include "world/loading/scene_following.hpp"

#include <algorithm>

namespace tenon {
namespace {

Position position_of(const Location& location) {
    const auto id_of = [](const Entity& entity) {
        return entity ? std::optional{entity.id()} : std::nullopt;
    };
    return {.parent = id_of(location.parent), .before = id_of(location.before)};
}

}  // namespace

Result<SceneEdit> StageEdit::in(const Scene& scene) {
    OpenScene* open = stage_->find(scene);
    if (open == nullptr) {
        return fail("that is not part of any open scene");
    }
    return SceneEdit{*transaction_, open->document(), open->resolved(), *ids_};
}

Result<> StageEdit::prefabs(const Scene& scene, const std::function<Result<>(PrefabEdit&)>& commands) {
    return in(scene).and_then([&](SceneEdit edit) {
        PrefabEdit prefabs{edit, *transaction_, stage_->world().assets(), *ids_};
        return commands(prefabs);
    });
}

template <class Command>
Result<> StageEdit::scene_by_scene(std::span<const Entity> entities, Command command) {
    return for_all(stage_->scenes(), [&](const std::unique_ptr<OpenScene>& scene) -> Result<> {
        const std::vector<Id> ids = ids_within(scene->live(), entities);
        return ids.empty() ? Result<>{} : in(scene->live()).and_then([&](SceneEdit edit) {
            return command(edit, scene->live(), ids);
        });
    });
}

void StageEdit::select(const Scene& scene, std::span<const Id> ids) {
    for (const Id id : ids) {
        (to_select_ ? *to_select_ : to_select_.emplace()).push_back({.scene = scene, .id = id});
    }
}

void StageEdit::select(std::span<const Entity> entities) {
    to_select_.emplace(std::from_range, std::views::transform(entities, &EntityKey::of));
}

Result<> StageEdit::run_code(const std::function<Result<>()>& code, const CodeRerun& /*rerun*/) {
    return run_and_adopt(code, [this](const CapturedChange& change) { return adopt(change); });
}

Result<> StageEdit::run_script(const std::function<Result<>()>& code) {
    return run_and_adopt(code, [this](CapturedChange change) {
        const Result<> completed = add_asset_ids(change, stage_->world().assets());
        const Result<> adopted = adopt(change);  // Undoing it is what restores the world after an error.
        return completed ? adopted : completed;
    });
}

Result<> StageEdit::run_and_adopt(const std::function<Result<>()>& code,
                                  const std::function<Result<>(const CapturedChange&)>& adopt_change) {
    // The code must see the earlier commands of this edit in the world.
    stage_->follow(Announce::yes);
    RunningCode running{.adopt = adopt_change};
    running.capture.emplace(stage_->world());
    running_ = &running;
    running.note(code());
    running_ = nullptr;
    running.adopt_changes();
    if (!running.outcome) {
        // Make the world match the documents again, so that undoing the transaction restores both.
        stage_->follow(Announce::no);
    }
    return running.outcome;
}

void StageEdit::RunningCode::adopt_changes() {
    const std::vector<CapturedChange> changes = capture->finish();
    capture.reset();
    for (const CapturedChange& change : changes) {
        note(adopt(change));
    }
}

Result<> StageEdit::interrupt_code(const std::function<Result<>()>& commands) {
    running_->adopt_changes();
    stage_->follow(Announce::yes);
    if (running_->outcome) {
        running_->note(commands());
    }
    stage_->follow(Announce::yes);
    running_->capture.emplace(stage_->world());
    return running_->outcome;
}

Result<> StageEdit::set(Entity entity, FieldPath path, Value value) {
    // If the document has this value already, nothing else would replace the previewed one.
    if (stage_->preview().has(entity) && value && LiveEdit{stage_->game()}.set(entity, path, value)) {
        stage_->preview().entered.emplace_back(entity, path);
    }
    return in(entity.scene()).and_then([&](SceneEdit edit) {
        const bool on_renderer = path.size() > 2 && path[1] == type_name<MeshRenderer> && value;
        return (on_renderer ? store_generated_renderer(edit, entity) : Result<>{}).and_then([&] {
            return edit.set(entity.id(), std::move(path), std::move(value));
        });
    });
}

Result<> StageEdit::add_component(Entity entity, std::string_view type, const Value& values) {
    return in(entity.scene()).and_then([&](SceneEdit edit) {
        return edit.add_component(entity.id(), type, values);
    });
}

Result<> StageEdit::remove_component(Entity entity, std::string_view type) {
    return check_removable(entity, type)
        .and_then([&] { return in(entity.scene()); })
        .and_then([&](SceneEdit edit) { return edit.remove_component(entity.id(), type); });
}

Result<> StageEdit::move_component(Entity entity, std::string_view type, std::size_t index) {
    return in(entity.scene()).and_then([&](SceneEdit edit) {
        return edit.move_component(entity.id(), type, index);
    });
}

Result<> StageEdit::create(const Value& fields, const Location& location) {
    return in(location.target_scene())
        .and_then([&](SceneEdit edit) { return HierarchyEdit{edit}.create(fields, position_of(location)); })
        .transform([&](Id id) {
            select(location.target_scene(), {&id, 1});
            if (fields["kind"]) {
                created_kinds_.push_back({.scene = location.target_scene(), .id = id});
            }
        });
}

Result<> StageEdit::destroy(std::span<const Entity> entities) {
    return scene_by_scene(entities, [](SceneEdit& edit, const Scene&, std::span<const Id> ids) {
        return HierarchyEdit{edit}.destroy(ids);
    });
}

Result<> StageEdit::move(std::span<const Entity> entities, const Location& location) {
    const Scene target = location.target_scene();
    return scene_by_scene(
        entities, [&](SceneEdit& edit, const Scene& scene, std::span<const Id> ids) -> Result<> {
            if (scene == target) {
                return HierarchyEdit{edit}.move(ids, position_of(location));
            }
            return HierarchyEdit::can_move(edit.resolved(), ids, std::nullopt)
                .and_then([&] { return in(target); })
                .and_then([&](SceneEdit there) {
                    return CopyEdit{there}.take_in(copy_text(edit.resolved(), ids), position_of(location));
                })
                .and_then([&](const std::vector<Id>& tops) {
                    select(target, tops);
                    return HierarchyEdit{edit}.destroy(ids);
                });
        });
}

Result<> StageEdit::duplicate(std::span<const Entity> entities) {
    return scene_by_scene(entities, [this](SceneEdit& edit, const Scene& scene, std::span<const Id> ids) {
        return CopyEdit{edit}.duplicate(ids).transform(
            [&](const std::vector<Id>& copies) { select(scene, copies); });
    });
}

Result<> StageEdit::paste(std::string text, const Location& location) {
    return in(location.target_scene())
        .and_then(
            [&](SceneEdit edit) { return CopyEdit{edit}.paste(std::move(text), position_of(location)); })
        .transform([&](const std::vector<Id>& tops) { select(location.target_scene(), tops); });
}

Result<std::string> StageEdit::copy(std::span<const Entity> entities) {
    std::string text;
    return scene_by_scene(entities,
                          [&](SceneEdit& edit, const Scene&, std::span<const Id> ids) -> Result<> {
                              if (!text.empty()) {
                                  return fail("entities can be copied from only one scene at a time");
                              }
                              text = copy_text(edit.resolved(), ids);
                              return {};
                          })
        .transform([&] { return std::move(text); });
}

Result<> StageEdit::adopt(const CapturedChange& change) {
    Result<SceneEdit> edit = in(change.scene);
    if (!edit) {
        return {};  // A scene that code loaded is transient.
    }
    Result<> adopted = apply_captured(*edit, change);
    // The document refused the deletion, so restore the entity in the world.
    if (!adopted && !change.after) {
        std::vector<ResolvedChange> lost{{.id = change.id}};
        edit->resolved().walk(
            change.id, [&](const ResolvedEntity& below, int /*depth*/) { lost.push_back({.id = below.id}); });
        follow_changes(change.scene, edit->resolved(), lost, Announce::no);
    }
    return adopted;
}

}  // namespace tenon
