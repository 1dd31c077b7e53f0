#include "authoring/play/recorded_edit.hpp"

#include "authoring/edits/change_text.hpp"
#include "authoring/edits/field_edit.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

/// Describes a value that was set during play. The old value is the one in the scene, which keeping the
/// change would replace. An entity or a component that was added during play has none.
std::string assignment_text(const Entity& entity, const FieldPath& path, const Value& value,
                            const ResolvedScene& scene, const Schema& schema) {
    const EntityNamer namer = entity_namer(scene);
    const ResolvedEntity* stored = scene.find(entity.id());
    const Value old = stored != nullptr ? field_at(effective_fields(stored->fields, schema), path) : Value{};
    return concat(field_text(path), old ? concat(' ', value_text(old, namer), " → ") : " set to ",
                  value ? value_text(value, namer) : "default");
}

std::vector<Id> tree_ids(const Entity& top) {
    std::vector<Id> ids;
    for (Entity entity = top; entity; entity = entity.next_below(top)) {
        ids.push_back(entity.id());
    }
    return ids;
}

}  // namespace

bool RecordedEdit::is_known(const Entity& entity) const {
    const OpenScene* origin = entity ? record_->origin(entity.scene()) : nullptr;
    return origin != nullptr &&
           (origin->resolved().find(entity.id()) != nullptr || record_->made_by_hand.contains(entity.id()));
}

std::optional<PlayChange> RecordedEdit::describe(const Entity& entity, std::string_view what,
                                                 Value command) const {
    if (!is_known(entity)) {
        return std::nullopt;
    }
    return PlayChange{.description = concat(path_in_scene(entity), ": ", what),
                      .entity = {.scene = record_->origin(entity.scene())->live(), .id = entity.id()},
                      .command = std::move(command)};
}

void RecordedEdit::note(std::optional<PlayChange> change) {
    if (change) {
        record_->changes.add(*std::move(change));
    }
}

void RecordedEdit::note_created(std::string_view how,
                                const std::function<Value(play_command::Trees)>& command) {
    const std::vector<Entity> tops = live_.take_created();
    if (tops.empty() || record_->origin(tops.front().scene()) == nullptr) {
        return;
    }
    const std::vector<std::vector<Id>> trees{std::from_range, std::views::transform(tops, tree_ids)};
    for (const std::vector<Id>& tree : trees) {
        record_->made_by_hand.insert(tree.begin(), tree.end());
    }
    const std::string others = tops.size() > 1 ? concat(", with ", tops.size() - 1, " more") : "";
    note(describe(tops.front(), concat(how, others), command(trees)));
}

Position RecordedEdit::position_of(const Location& location) const {
    const auto id_of = [this](const Entity& entity) {
        return is_known(entity) ? std::optional{entity.id()} : std::nullopt;
    };
    return {.parent = id_of(location.parent), .before = id_of(location.before)};
}

Result<> RecordedEdit::set(Entity entity, FieldPath path, Value value) {
    std::optional<PlayChange> change;
    if (is_known(entity)) {
        const ResolvedScene& scene = record_->origin(entity.scene())->resolved();
        change = describe(entity, assignment_text(entity, path, value, scene, world_->registry().schema()),
                          play_command::set(path, value));
    }
    return live_.set(entity, std::move(path), std::move(value)).transform([&] { note(std::move(change)); });
}

Result<> RecordedEdit::add_component(Entity entity, std::string_view type, const Value& values) {
    return live_.add_component(entity, type, values).transform([&] {
        note(describe(entity, concat(type, " added"), play_command::add_component(type, values)));
    });
}

Result<> RecordedEdit::remove_component(Entity entity, std::string_view type) {
    return live_.remove_component(entity, type).transform([&] {
        note(describe(entity, concat(type, " removed"), play_command::remove_component(type)));
    });
}

Result<> RecordedEdit::move_component(Entity entity, std::string_view type, std::size_t index) {
    return live_.move_component(entity, type, index).transform([&] {
        note(describe(entity, concat(type, " reordered"), play_command::move_component(type, index)));
    });
}

Result<> RecordedEdit::create(const Value& fields, const Location& location) {
    return live_.create(fields, location).transform([&] {
        note_created("created", [&](play_command::Trees trees) {
            return play_command::create(fields, position_of(location), trees);
        });
    });
}

Result<> RecordedEdit::paste(std::string text, const Location& location) {
    return live_.paste(text, location).transform([&] {
        note_created("pasted", [&](play_command::Trees trees) {
            return play_command::paste(text, position_of(location), trees);
        });
    });
}

Result<> RecordedEdit::duplicate(std::span<const Entity> entities) {
    const std::vector<Entity> tops = topmost_of(entities);
    const bool all_known = std::ranges::all_of(
        tops, [&](const Entity& top) { return is_known(top) && top.scene() == tops.front().scene(); });
    return live_.duplicate(entities).transform([&] {
        if (!all_known) {
            std::ignore = live_.take_created();
            return;
        }
        const std::vector<Id> originals{std::from_range, std::views::transform(tops, &Entity::id)};
        note_created("duplicated",
                     [&](play_command::Trees trees) { return play_command::duplicate(originals, trees); });
    });
}

Result<> RecordedEdit::destroy(std::span<const Entity> entities) {
    for (const Entity& entity : entities) {
        note(describe(entity, "deleted", play_command::destroy()));
    }
    return live_.destroy(entities);
}

Result<> RecordedEdit::move(std::span<const Entity> entities, const Location& location) {
    std::vector<std::optional<PlayChange>> changes;
    for (const Entity& entity : entities) {
        if (entity.scene() == location.target_scene() && (!location.parent || is_known(location.parent))) {
            const std::string what =
                location.parent ? concat("moved under ", path_in_scene(location.parent)) : "moved to the top";
            changes.push_back(describe(entity, what, play_command::move(position_of(location))));
        }
    }
    return live_.move(entities, location).transform([&] {
        for (std::optional<PlayChange>& change : changes) {
            note(std::move(change));
        }
    });
}

Result<> RecordedEdit::run_code(const std::function<Result<>()>& code, const CodeRerun& rerun) {
    Result<> done = live_.run_code(code, rerun);
    for (const CapturedChange& change : live_.take_captured()) {
        if (done) {
            note_captured(change);
        }
    }
    return done;
}

void RecordedEdit::note_captured(const CapturedChange& change) {
    const OpenScene* origin = record_->origin(change.scene);
    if (origin == nullptr) {
        return;
    }
    if (!change.before) {
        record_->made_by_hand.insert(change.id);
    } else if (origin->resolved().find(change.id) == nullptr && !record_->made_by_hand.contains(change.id)) {
        return;
    }
    std::string what = change.after ? "created" : "deleted";
    if (change.before && change.after) {
        std::vector<std::string> values = changed_values_text(
            change.before, change.after, world_->registry().schema(), entity_namer(origin->resolved()));
        if (change.before["parent"] != change.after["parent"]) {
            values.insert(values.begin(), "moved");
        }
        what = short_list(values);
    }
    const Entity entity = change.scene.find(change.id);
    const std::string path = entity ? path_in_scene(entity) : path_in_scene(origin->resolved(), change.id);
    note(PlayChange{.description = concat(path, ": ", what, ", by a command"),
                    .entity = {.scene = origin->live(), .id = change.id},
                    .command = play_command::captured(change.before, change.after)});
}

}  // namespace tenon
