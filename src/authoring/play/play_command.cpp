#include "authoring/play/play_command.hpp"

#include "authoring/edits/captured_edit.hpp"
#include "authoring/edits/copy_edit.hpp"
#include "authoring/edits/hierarchy_edit.hpp"
#include "document/codec.hpp"
#include "document/stored_fields.hpp"

#include <tenon/text.hpp>

#include <ranges>

namespace tenon {
namespace {

Value id_value(Id id) {
    return Value::string(spell_id(id));
}

Id id_in(const Value& value) {
    return parse_id(value.text()).value_or(root_id);
}

template <class Range, class Convert>
Value array_of(const Range& range, Convert convert) {
    std::vector<Value> items{std::from_range, std::views::transform(range, convert)};
    return Value::array(items);
}

Value command_named(std::string_view name,
                    std::initializer_list<std::pair<std::string_view, Value>> arguments = {}) {
    Value command = with_member({}, "do", Value::string(name));
    for (const auto& [key, value] : arguments) {
        command = with_member(command, key, value);
    }
    return command;
}

Value place_value(const Position& position) {
    return make_object({{"parent", position.parent.transform(id_value).value_or(Value{})},
                        {"before", position.before.transform(id_value).value_or(Value{})}});
}

Value trees_value(play_command::Trees trees) {
    return array_of(trees, [](const std::vector<Id>& tree) { return array_of(tree, id_value); });
}

Result<> set_changed_pose_fields(SceneEdit& edit, Id entity, const Pose& pose) {
    return edit.find(entity).and_then([&](const ResolvedEntity* target) {
        const Value changed = with_pose({}, decode_pose(target->fields), pose);
        return for_all(changed.members(), [&](const Member& field) {
            return edit.set(entity, {std::string{field.name()}}, field.value);
        });
    });
}

}  // namespace

namespace play_command {

Value set(const FieldPath& path, const Value& value) {
    return command_named("set", {{"path", array_of(path, Value::string)}, {"value", value}});
}

Value set_pose(const Pose& pose) {
    return command_named("set_pose", {{"pose", with_pose(Value::object(), Pose{}, pose)}});
}

Value add_component(std::string_view type, const Value& values) {
    return command_named("add_component", {{"type", Value::string(type)}, {"values", values}});
}

Value remove_component(std::string_view type) {
    return command_named("remove_component", {{"type", Value::string(type)}});
}

Value move_component(std::string_view type, std::size_t index) {
    return command_named("move_component",
                         {{"type", Value::string(type)}, {"index", Value::number(std::uint64_t{index})}});
}

Value create(const Value& fields, const Position& position, Trees trees) {
    return command_named(
        "create", {{"fields", fields}, {"place", place_value(position)}, {"trees", trees_value(trees)}});
}

Value paste(std::string_view text, const Position& position, Trees trees) {
    return command_named(
        "paste",
        {{"text", Value::string(text)}, {"place", place_value(position)}, {"trees", trees_value(trees)}});
}

Value duplicate(std::span<const Id> originals, Trees trees) {
    return command_named("duplicate",
                         {{"originals", array_of(originals, id_value)}, {"trees", trees_value(trees)}});
}

Value destroy() {
    return command_named("destroy");
}

Value move(const Position& position) {
    return command_named("move", {{"place", place_value(position)}});
}

Value captured(const Value& before, const Value& after) {
    return command_named("captured", {{"before", before}, {"after", after}});
}

}  // namespace play_command

Result<> PlayReplay::run(const EntityKey& entity, const Value& command) {
    return stage_edit_->in(entity.scene).and_then([&](SceneEdit edit) {
        if (command["trees"]) {
            return make(edit, entity.scene, command).transform([&](const std::vector<Id>& tops) {
                note_new_ids(edit, tops, command["trees"]);
            });
        }
        return run(edit, {.scene = entity.scene, .id = id_of(entity.id)}, command);
    });
}

Result<> PlayReplay::run(SceneEdit& edit, const EntityKey& entity, const Value& command) {
    const std::string_view name = command["do"].text();
    const std::string_view type = command["type"].text();
    if (name == "set") {
        return edit.set(entity.id,
                        {std::from_range,
                         std::views::transform(command["path"].items(),
                                               [](const Value& key) { return std::string{key.text()}; })},
                        with_ids(command["value"], edit));
    }
    if (name == "set_pose") {
        return set_changed_pose_fields(edit, entity.id, decode_pose(command["pose"]));
    }
    if (name == "add_component") {
        return edit.add_component(entity.id, type, with_ids(command["values"], edit));
    }
    if (name == "remove_component") {
        return edit.remove_component(entity.id, type);
    }
    if (name == "move_component") {
        return edit.move_component(entity.id, type, command["index"].as_uint64().value_or(0));
    }
    if (name == "destroy") {
        return HierarchyEdit{edit}.destroy({&entity.id, 1});
    }
    if (name == "move") {
        return HierarchyEdit{edit}.move({&entity.id, 1}, position_of(command, edit));
    }
    if (name == "captured") {
        return apply_captured(
            edit,
            {.scene = entity.scene, .id = entity.id, .before = command["before"], .after = command["after"]});
    }
    return fail(concat("this version of Tenon has no command ", quote(name)));
}

Result<std::vector<Id>> PlayReplay::make(SceneEdit& edit, const Scene& scene, const Value& command) {
    if (command["do"].text() == "duplicate") {
        return CopyEdit{edit}.duplicate(ids_of(command["originals"]));
    }
    if (command["do"].text() == "paste") {
        return CopyEdit{edit}.paste(std::string{command["text"].text()}, position_of(command, edit));
    }
    return HierarchyEdit{edit}.create(command["fields"], position_of(command, edit)).transform([&](Id id) {
        if (command["fields"]["kind"]) {
            stage_edit_->created_kind({.scene = scene, .id = id});
        }
        return std::vector{id};
    });
}

std::vector<Id> PlayReplay::ids_of(const Value& played) const {
    return {std::from_range,
            std::views::transform(played.items(), [this](const Value& id) { return id_of(id_in(id)); })};
}

Value PlayReplay::with_ids(const Value& value, const SceneEdit& edit) const {
    return map_references(value, [&](const Value& reference) {
        const std::optional<Id> played = decode_entity_ref(reference);
        if (!played) {
            return reference;
        }
        const ResolvedEntity* target = edit.resolved().find(id_of(*played));
        return target != nullptr ? encode_entity_ref(chain_of(*target, *edit.document())) : Value::null();
    });
}

Position PlayReplay::position_of(const Value& command, const SceneEdit& edit) const {
    const auto id_at = [&](const char* key) {
        return parse_id(command["place"][key].text()).transform([this](Id id) { return id_of(id); });
    };
    const Position position{.parent = id_at("parent"), .before = id_at("before")};
    const ResolvedEntity* next = position.before ? edit.resolved().find(*position.before) : nullptr;
    return next != nullptr && next->parent() == position.parent ? position
                                                                : Position{.parent = position.parent};
}

void PlayReplay::note_new_ids(const SceneEdit& edit, std::span<const Id> tops, const Value& trees) {
    for (const auto& [top, then] : std::views::zip(tops, trees.items())) {
        std::vector<Id> now{top};
        edit.resolved().walk(top,
                             [&](const ResolvedEntity& below, int /*depth*/) { now.push_back(below.id); });
        // If code added or removed descendants during play, only the roots can be matched.
        now.resize(now.size() == then.items().size() ? now.size() : 1);
        for (const auto& [old_id, new_id] : std::views::zip(then.items(), now)) {
            renewed_[id_in(old_id)] = new_id;
        }
    }
}

}  // namespace tenon
