#include "authoring/stage.hpp"

#include "authoring/edits/rebased_step.hpp"
#include "authoring/edits/step_summary.hpp"
#include "authoring/prefabs/closed_files.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {

Stage::Stage(std::shared_ptr<const Registry> registry, AssetLibrary& assets, ModelCache& models, Log& log,
             Selection& selection, IdSource ids, const Value& system_settings)
    : game_(std::move(registry), assets, models, log,
            {.seed = ids.next().value, .playing = false, .systems = system_settings}),
      selection_(&selection), ids_(ids) {}

OpenScene* Stage::find(const Scene& live) const {
    const auto found = std::ranges::find(scenes_, live, &OpenScene::live);
    return found == scenes_.end() ? nullptr : found->get();
}

OpenScene* Stage::find(const std::filesystem::path& file) const {
    const auto found = std::ranges::find(scenes_, full_path(file), &OpenScene::file);
    return found == scenes_.end() ? nullptr : found->get();
}

OpenScene& Stage::add(std::unique_ptr<OpenScene> scene) {
    OpenScene& added = *scenes_.emplace_back(std::move(scene));
    added.show();
    changed.notify();
    return added;
}

void Stage::close(OpenScene& scene) {
    end_gesture();
    std::vector<EntityKey> selected = selection_->keys();
    std::erase_if(selected, [&](const EntityKey& key) { return key.scene == scene.live(); });
    selection_->set_keys(std::move(selected));
    history_.forget(*scene.document());
    scene.live().unload();
    world().hierarchy().collect();
    std::erase_if(scenes_, [&](const auto& each) { return each.get() == &scene; });
    changed.notify();
}

Result<> Stage::edit(std::string label, const std::function<Result<>(StageEdit&)>& commands) {
    History::Step step{.transaction = Transaction{std::move(label)}, .selected_before = own_selection()};
    StageEdit edit{*this, step.transaction, ids_};
    if (Result<> done =
            commands(edit).and_then([&] { return write_closed_files(step.transaction, Direction::forward); });
        !done) {
        step.transaction.undo();
        catch_up(step.transaction);
        return done;
    }
    if (step.transaction.empty()) {
        follow(Announce::no);  // Code may have changed transient entities.
        if (edit.to_select()) {
            selection_->set_keys(*edit.to_select());
        }
        return {};
    }
    std::vector<CapturedChange> answers;
    {
        Capture capture{world()};
        follow(Announce::yes);
        for (const EntityKey& created : edit.created_kinds()) {
            world().lifecycle().notify_created(created.entity());
        }
        answers = capture.finish();
    }
    for (const CapturedChange& answer : answers) {
        world().log().succeeded(edit.adopt(answer));
    }
    follow(Announce::no);  // Plugins need no callback for their own writes.
    world().lifecycle().start_pending();

    step.selected_after = edit.to_select().value_or(step.selected_before);
    commit(std::move(step));
    if (edit.to_select()) {
        selection_->set_keys(*edit.to_select());
    }
    return {};
}

Result<> Stage::write(Transaction changes) {
    return write_closed_files(changes, Direction::forward).transform([&] {
        follow(Announce::yes);
        commit({.transaction = std::move(changes),
                .selected_before = own_selection(),
                .selected_after = own_selection(),
                .assets = selection_->assets()});
    });
}

void Stage::record(Transaction written) {
    end_gesture();
    commit({.transaction = std::move(written),
            .selected_before = own_selection(),
            .selected_after = own_selection()});
}

void Stage::record(std::string label, std::vector<FileChange> files) {
    end_gesture();
    commit({.transaction = Transaction{std::move(label)}, .files = std::move(files)});
}

void Stage::note_files_reversed(Direction direction, std::vector<FileChange> made,
                                std::vector<FileChange> left) {
    direction == Direction::back ? history_.step_files_back(std::move(made), std::move(left))
                                 : history_.step_files_forward(std::move(made), std::move(left));
    changed.notify();
}

std::vector<EntityKey> Stage::own_selection() const {
    std::vector<EntityKey> keys = selection_->keys();
    std::erase_if(keys, [this](const EntityKey& key) { return find(key.scene) == nullptr; });
    return keys;
}

void Stage::commit(History::Step step) {
    if (gesture_) {
        gesture_->transaction.absorb(step.transaction);
        gesture_->selected_after = std::move(step.selected_after);
        gesture_->assets = std::move(step.assets);
    } else {
        const auto resolved = [this](const Document& document) -> const ResolvedScene* {
            const auto scene = std::ranges::find(scenes_, &document,
                                                 [](const auto& each) { return each->document().get(); });
            return scene != scenes_.end() ? &(*scene)->resolved() : nullptr;
        };
        step.summary = summarise_step(step, {.schema = &world().registry().schema(),
                                             .assets = &world().assets().index(),
                                             .resolved = resolved});
        history_.push(std::move(step));
    }
    changed.notify();
}

void Stage::begin_gesture(std::string label) {
    end_gesture();
    gesture_ = {.transaction = Transaction{std::move(label)}, .selected_before = own_selection()};
}

void Stage::end_gesture() {
    if (std::optional<History::Step> step = std::exchange(gesture_, {})) {
        commit(*std::move(step));
    }
}

void Stage::cancel_gesture() {
    if (const std::optional<History::Step> step = std::exchange(gesture_, {})) {
        world().log().succeeded(write_closed_files(step->transaction, Direction::back));
        step->transaction.undo();
        catch_up(step->transaction);
        changed.notify();
    }
}

void Stage::undo() {
    end_gesture();
    if (const History::Step* step = history_.next_undo();
        step != nullptr && step->files.empty() &&
        world().log().succeeded(write_closed_files(step->transaction, Direction::back))) {
        apply(*step, Direction::back);
        history_.step_back();
        changed.notify();
        selection_->set_keys(step->selected_before);
        selection_->show_assets(step->assets);
    }
}

void Stage::redo() {
    end_gesture();
    if (const History::Step* step = history_.next_redo();
        step != nullptr && step->files.empty() &&
        world().log().succeeded(write_closed_files(step->transaction, Direction::forward))) {
        apply(*step, Direction::forward);
        history_.step_forward();
        changed.notify();
        selection_->set_keys(step->selected_after);
        selection_->show_assets(step->assets);
    }
}

void Stage::apply(const History::Step& step, Direction direction) {
    if (!history_.predates_outside_change(step)) {
        direction == Direction::forward ? step.transaction.redo() : step.transaction.undo();
        catch_up(step.transaction);
        return;
    }
    const auto is_open = [this](const Transaction::DocumentChanges& changes) {
        return std::ranges::contains(scenes_, changes.document, &OpenScene::document);
    };
    Transaction made{""};
    for (const Transaction::DocumentChanges& changes : step.transaction.documents()) {
        if (is_open(changes)) {
            for (const auto& [id, entity] : rebased_step(changes, direction)) {
                made.put(changes.document, id, entity);
            }
        }
    }
    catch_up(made);
    if (made.empty() && std::ranges::any_of(step.transaction.documents(), is_open)) {
        world().log().info(concat(quote(step.transaction.label()),
                                  " was left as it is, because the file has changed there since"));
    }
    history_.note_outside_change();  // The documents no longer match the step exactly.
}

Result<> Stage::revert(OpenScene& scene) {
    end_gesture();
    History::Step step{.transaction = Transaction{"Reload " + scene.title()},
                       .selected_before = own_selection(),
                       .selected_after = own_selection()};
    return scene.reload(step.transaction, UnsavedEdits::dropped).transform([&] {
        scene.follow();
        commit(std::move(step));
    });
}

Result<> Stage::merge_file(OpenScene& scene) {
    end_gesture();
    Transaction outside{""};
    const std::optional<Id> asset = scene.document()->id();
    return scene.reload(outside, UnsavedEdits::merged).transform([&] {
        scene.follow();
        if (asset && scene.document()->id() && scene.document()->id() != asset) {
            // Those steps belong to the asset that was in the file before.
            history_.forget(*scene.document());
        }
        history_.note_outside_change();
        changed.notify();
    });
}

void Stage::restore(const Transaction& unsaved, History history) {
    unsaved.redo();
    catch_up(unsaved);
    history_ = std::move(history);
    changed.notify();
}

void Stage::rewrite(const std::function<Value(const Value&)>& map) {
    end_gesture();
    history_.rewrite(map);
    for (const auto& scene : scenes_) {
        Document& document = *scene->document();
        const bool modified = document.modified();
        for (const auto& [id, entity] : IdMap<StoredEntity>{document.entities()}) {
            if (Value fields = map(entity.fields); !fields.same_as(entity.fields)) {
                document.put(id, {.key = entity.key, .fields = std::move(fields)});
            }
        }
        if (!modified) {
            document.mark_saved();
        }
    }
    resolve_again();
}

void Stage::resolve_again() {
    for (const auto& scene : scenes_) {
        world().log().succeeded(scene->resolve_again());
    }
    follow(Announce::yes);
    changed.notify();
}

void Stage::set_registry(std::shared_ptr<const Registry> registry) {
    world().set_registry(std::move(registry));
    resolve_again();
}

Result<> Stage::write_closed_files(const Transaction& transaction, Direction direction) {
    std::vector<const Transaction::DocumentChanges*> closed;
    for (const Transaction::DocumentChanges& changes : transaction.documents()) {
        if (!changes.entities.empty() &&
            !std::ranges::contains(scenes_, changes.document, &OpenScene::document)) {
            closed.push_back(&changes);
        }
    }
    if (closed.empty()) {
        return {};
    }
    const bool has_prefabs = std::ranges::any_of(closed, [](const Transaction::DocumentChanges* changes) {
        return is_of_category(category_of(changes->document->file()), AssetCategory::prefab);
    });
    return write_changes(closed, direction, world().assets()).transform([&] {
        for (const auto& scene : std::span{scenes_}.first(has_prefabs ? scenes_.size() : 0)) {
            world().log().succeeded(scene->resolve_again());
        }
        files_written.notify();
    });
}

void Stage::catch_up(const Transaction& transaction) {
    for (const auto& [document, entities] : transaction.documents()) {
        std::vector<Id> ids;
        for (const auto& [id, change] : entities) {
            ids.push_back(id);
        }
        if (const auto scene = std::ranges::find(scenes_, document, &OpenScene::document);
            scene != scenes_.end()) {
            world().log().succeeded((*scene)->resolved().update(ids));
        }
    }
    follow(Announce::yes);
}

void Stage::follow(Announce announce) {
    for (const auto& scene : scenes_) {
        scene->follow(announce);
    }
}

}  // namespace tenon
