#include "authoring/edits/live_edit.hpp"

#include "authoring/edits/field_type.hpp"
#include "authoring/hierarchy/clip.hpp"
#include "document/codec.hpp"
#include "document/order_key.hpp"
#include "document/stored_fields.hpp"
#include "runtime/replay/recorded_events.hpp"
#include "world/loading/edit_commands.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <ranges>

namespace tenon {
namespace {

Result<> check_exists(const Entity& entity) {
    return entity ? Result<>{} : fail("the entity no longer exists");
}

Result<HierarchyNode> parent_at(const Location& location) {
    if (location.scene && !location.parent) {
        return HierarchyNode{location.scene};
    }
    return check_exists(location.parent).transform([&] { return HierarchyNode{location.parent}; });
}

/// Copies the entities with their current values. The roots lose their parents, but keep their local
/// transforms.
Document snapshot(std::span<const Entity> tops) {
    Document clip{root_id};
    IdSource random;
    std::string order;
    for (const Entity& top : tops) {
        for (Entity entity = top; entity; entity = entity.next_below(top)) {
            order = order_keys_between(order, {}, 1, random).front();
            const Value fields =
                with_member(live_fields(entity), "order", Value::string(order), Shape::entity);
            clip.put(entity.id(), {.key = Value::string(spell_id(entity.id())),
                                   .fields = entity == top ? with_member(fields, "parent", {}) : fields});
        }
    }
    return clip;
}

Entity next_sibling_of(const Entity& entity) {
    return HierarchyNode{entity}.next_sibling().entity();
}

/// Returns the command that puts a component back at its present index.
Value command_keeping_index(const Entity& entity, std::string_view type) {
    return edit_command::move_component(entity, type, component_index(live_fields(entity), type));
}

std::vector<Value> commands_undoing(std::span<const CapturedChange> changes) {
    std::vector<Value> commands;
    const auto add_reverse = [&commands](const CapturedChange& change) {
        commands.push_back(edit_command::change(
            {.scene = change.scene, .id = change.id, .before = change.after, .after = change.before}));
    };
    std::ranges::for_each(std::views::reverse(changes), add_reverse);
    // A destroyed entity may have been restored before its parent, so restore each one a second time.
    std::ranges::for_each(
        std::views::filter(changes, [](const CapturedChange& change) { return !change.after; }), add_reverse);
    for (const CapturedChange& change : std::views::reverse(changes)) {
        if (change.before && (!change.after || change.before["parent"] != change.after["parent"])) {
            commands.push_back(edit_command::move_back(change));
        }
    }
    return commands;
}

}  // namespace

Result<> LiveEdit::run(const Value& command, std::vector<Value> undo, std::string subject) {
    return game_->apply({.description = command}).transform([&] {
        changes_.push_back({.undo = std::move(undo), .redo = {command}, .subject = std::move(subject)});
    });
}

Result<> LiveEdit::set(Entity entity, FieldPath path, Value value) {
    const Schema& schema = world_->registry().schema();
    const Value now = live_fields(entity);
    return check_exists(entity)
        .and_then([&] {
            return whole_value_edit({.path = std::move(path), .value = std::move(value)}, now, schema);
        })
        .and_then([&](const FieldEdit& edit) {
            const Value fields =
                effective_fields(with_field(now, edit.path, edit.value, Shape::entity), schema);
            const std::string& field = edit.path.front();
            if (edit.path.size() == 1) {
                return run(edit_command::set_field(entity, field, fields[field]),
                           {edit_command::set_field(entity, field, now[field])},
                           concat(entity.key(), ' ', field));
            }
            const std::string& type = edit.path[1];
            const std::string& attribute = edit.path[2];
            const auto command_for = [&](const Value& all) {
                const Value& given = all[field][type][attribute];
                const bool has_code = HierarchyNode{entity}.plugin(type) != nullptr;
                const Value set = given      ? given
                                  : has_code ? field_type(schema, {field, type, attribute}).initial
                                             : removal_mark();
                return edit_command::set_values(entity, type, make_object({{attribute, set}}));
            };
            return run(command_for(fields), {command_for(effective_fields(now, schema))},
                       concat(entity.key(), ' ', type, ' ', attribute));
        });
}

Result<> LiveEdit::add_component(Entity entity, std::string_view type, const Value& values) {
    if (HierarchyNode{entity}.component(type)) {
        return fail(concat(quote(entity.name()), " already has ", type));
    }
    return check_exists(entity).and_then([&] {
        return run(edit_command::add_component(entity, type, values),
                   {edit_command::remove_component(entity, type)});
    });
}

Result<> LiveEdit::remove_component(Entity entity, std::string_view type) {
    return check_removable(entity, type).and_then([&] { return check_exists(entity); }).and_then([&] {
        return run(edit_command::remove_component(entity, type),
                   {edit_command::add_component(entity, type, live_fields(entity)["components"][type]),
                    command_keeping_index(entity, type)});
    });
}

Result<> LiveEdit::move_component(Entity entity, std::string_view type, std::size_t index) {
    return check_exists(entity).and_then([&] {
        return run(edit_command::move_component(entity, type, index), {command_keeping_index(entity, type)});
    });
}

Result<std::vector<Entity>> LiveEdit::insert(const Document& clip, const Location& location,
                                             bool is_created) {
    Document renewed = renew_ids(clip, ids_).clip;
    renewed.set_embedded_prefabs(clip.header()["prefabs"]);
    const Scene scene = location.target_scene();
    return parent_at(location)
        .and_then([&](const HierarchyNode& parent) {
            return run(edit_command::insert(renewed, parent, location.before, is_created), {});
        })
        .transform([&] {
            std::vector<Entity> tops;
            for (const Id top : tops_of(renewed)) {
                tops.push_back(scene.find(top));
                if (tops.back()) {
                    changes_.back().undo.push_back(edit_command::destroy(tops.back()));
                }
                (to_select_ ? *to_select_ : to_select_.emplace()).push_back({.scene = scene, .id = top});
            }
            created_.append_range(tops);
            return tops;
        });
}

Result<> LiveEdit::create(const Value& fields, const Location& location) {
    Document clip{root_id};
    const Id id = ids_.next();
    clip.put(id, {.key = Value::string(spell_id(id)), .fields = fields});
    return insert(clip, location, bool{fields["kind"]}).transform([](const auto& /*tops*/) {});
}

Result<> LiveEdit::run_code(const std::function<Result<>()>& code, const CodeRerun& rerun) {
    Result<> done;
    std::vector<CapturedChange> to_undo;
    {
        Capture capture{*world_};
        capture.destroyed_below = &to_undo;
        done = code();
        captured_ = capture.finish();
    }
    const std::vector<Value> changes{std::from_range,
                                     std::views::transform(captured_, &edit_command::change)};
    if (!changes.empty()) {
        to_undo.insert_range(to_undo.begin(), captured_);
        changes_.push_back({.undo = commands_undoing(to_undo), .redo = changes});
    }
    std::vector<Value> commands = rerun.commands;
    if (commands.empty()) {
        commands = changes;
        commands.push_back(edit_command::set_generators(*world_));
    }
    game_->note(code_run_event(std::move(commands), rerun.function));
    return done;
}

void LiveEdit::select(std::span<const Entity> entities) {
    to_select_.emplace(std::from_range, std::views::transform(entities, &EntityKey::of));
}

Result<> LiveEdit::destroy(std::span<const Entity> entities) {
    return for_all(entities, [this](const Entity& entity) {
        if (!entity) {
            return Result<>{};
        }
        return run(edit_command::destroy(entity),
                   {edit_command::insert(snapshot({&entity, 1}), HierarchyNode{entity}.parent(),
                                         next_sibling_of(entity), false)});
    });
}

Result<> LiveEdit::move(std::span<const Entity> entities, const Location& location) {
    return parent_at(location).and_then([&](const HierarchyNode& parent) -> Result<> {
        for (Entity above = location.parent; above; above = above.parent()) {
            if (std::ranges::contains(entities, above)) {
                return fail(concat(quote(above.name()), " cannot be moved under itself"));
            }
        }
        return for_all(topmost_of(entities), [&](const Entity& top) {
            if (!top) {
                return Result<>{};
            }
            return run(edit_command::move(top, parent, location.before),
                       {edit_command::move(top, HierarchyNode{top}.parent(), next_sibling_of(top))});
        });
    });
}

Result<> LiveEdit::duplicate(std::span<const Entity> entities) {
    // Siblings are copied together, so that references between them point to the copies.
    std::vector<std::pair<Location, std::vector<Entity>>> families;
    for (const Entity& top : topmost_of(entities)) {
        const auto found = std::ranges::find_if(families, [&top](const auto& family) {
            return family.first.scene == top.scene() && family.first.parent == top.parent();
        });
        auto& [location, originals] = found != families.end() ? *found : families.emplace_back();
        location = {.scene = top.scene(), .parent = top.parent()};
        originals.push_back(top);
    }
    return for_all(families, [this](const auto& family) {
        return insert(snapshot(family.second), family.first).transform([](const auto&) {});
    });
}

Result<> LiveEdit::paste(std::string text, const Location& location) {
    const Result<Document> clip = parse_clip(std::move(text));
    if (!clip) {
        return std::unexpected{clip.error()};
    }
    return insert(*clip, location).and_then([this](const std::vector<Entity>& tops) {
        return for_all(topmost_of(tops), [this](const Entity& top) {
            const HierarchyNode node{top};
            const Pose pose = rebase(node.pose(), Mat4{1}, node.parent().world_matrix());
            const Value whole = make_object({{"position", encode(pose.position)},
                                             {"rotation", encode(pose.angles)},
                                             {"scale", encode(pose.scale)}});
            return for_all(whole.members(), [&](const Member& field) {
                return run(edit_command::set_field(top, field.name(), field.value), {});
            });
        });
    });
}

Result<std::string> LiveEdit::copy(std::span<const Entity> entities) {
    const std::vector<Entity> tops = topmost_of(entities);
    Document clip = snapshot(tops);
    for (const Entity& top : tops) {
        const HierarchyNode node{top};
        StoredEntity entity = *clip.find(top.id());
        entity.fields =
            with_pose(entity.fields, node.pose(), rebase(node.pose(), node.parent().world_matrix(), Mat4{1}));
        clip.put(top.id(), std::move(entity));
    }
    return clip.text();
}

}  // namespace tenon
