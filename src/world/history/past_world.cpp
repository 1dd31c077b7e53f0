#include "world/history/past_world.hpp"

#include "world/types/value_archive.hpp"

#include <tenon/skin_poses.hpp>

namespace tenon {

void PastWorld::show(std::size_t index) {
    cursor_.seek(index);
    cursor_.take_changed([this](Subjects changed) {
        shown_.resize(
            std::ranges::fold_left(changed, shown_.size(), [](std::size_t size, SubjectNumber each) {
                return std::max<std::size_t>(size, each + 1);
            }));
        follow_structure(changed);
        for (const SubjectNumber subject : changed) {
            if (cursor_[subject].exists) {
                follow_own_values(subject);
            }
        }
        for (const SubjectNumber subject : changed) {
            if (cursor_[subject].exists && history_->subject(subject).id) {
                const bool is_rebuilt = has_changed(subject, own_column::components);
                is_rebuilt ? rebuild_components(subject) : load_attributes(subject, false);
                follow_appearance(subject, is_rebuilt);
            }
            shown_[subject].is_new = false;
        }
    });
    world_->clock().time = (*history_)[index].time;
    world_->clock().frame = (*history_)[index].world_frame;
    world_->lifecycle().start_pending();
    world_->hierarchy().collect();
    world_->skin_poses().forget_destroyed();
}

bool PastWorld::has_changed(SubjectNumber subject, std::uint32_t column) const {
    return shown_[subject].is_new || cursor_[subject].cells[column].has_changed;
}

SubjectLinks PastWorld::links_of(SubjectNumber subject) const {
    return cursor_[subject].own<SubjectLinks>(own_column::links);
}

void PastWorld::follow_structure(Subjects changed) {
    std::map<SubjectNumber, std::vector<SubjectNumber>> arrivals;  // By parent.
    for (const SubjectNumber subject : changed) {
        EntityRecord* record = shown_[subject].record;
        if (cursor_[subject].exists && history_->subject(subject).id &&
            (record == nullptr || has_changed(subject, own_column::links))) {
            arrivals[links_of(subject).parent].push_back(subject);
            if (record != nullptr) {
                record->unlink();
            }
        }
    }
    remove(changed);
    add(changed);
    for (auto& [parent, children] : arrivals) {
        link_children(parent, std::move(children));
    }
}

void PastWorld::remove(Subjects changed) {
    for (const SubjectNumber subject : changed) {
        if (!cursor_[subject].exists && shown_[subject].record != nullptr) {
            world_->hierarchy().destroy(*std::exchange(shown_[subject], {}).record);
        }
    }
    world_->hierarchy().collect();
}

void PastWorld::add(Subjects changed) {
    for (const bool is_entity : {false, true}) {
        for (const SubjectNumber number : changed) {
            const PlayHistory::Subject subject = history_->subject(number);
            Shown& shown = shown_[number];
            if (!cursor_[number].exists || shown.record != nullptr || subject.id.has_value() != is_entity) {
                continue;
            }
            shown.is_new = true;
            if (!subject.id) {
                shown.record = &world_->graph().add_scene_with_serial(subject.scene).root;
                continue;
            }
            shown.record = &world_->graph().add_record(
                *SceneGraph::record(world_->scene_with_serial(subject.scene)), *subject.id);
            subjects_.resize(std::max<std::size_t>(subjects_.size(), shown.record->index + 1U));
            subjects_[shown.record->index] = number;
        }
    }
}

void PastWorld::link_children(SubjectNumber parent, std::vector<SubjectNumber> children) {
    EntityRecord& above = *shown_[parent].record;
    const std::unordered_set<SubjectNumber> arrivals{std::from_range, children};
    while (above.first_child != nullptr) {
        children.push_back(subjects_[above.first_child->index]);
        above.first_child->unlink();
    }
    for (const SubjectNumber child : children) {
        shown_[child].next_sibling = no_subject;
    }
    for (const SubjectNumber child : children) {  // The first child goes into the entry of no_subject.
        shown_[links_of(child).previous_sibling].next_sibling = child;
    }
    for (SubjectNumber child = shown_[no_subject].next_sibling; child != no_subject;
         child = shown_[child].next_sibling) {
        EntityRecord& record = *shown_[child].record;
        arrivals.contains(child) ? world_->hierarchy().place(record, above, above.last_child)
                                 : record.link(above, above.last_child);
    }
}

void PastWorld::follow_own_values(SubjectNumber subject) {
    const HistoryCursor::State& state = cursor_[subject];
    EntityRecord& record = *shown_[subject].record;
    if (!history_->subject(subject).id) {
        record.scene->file = state.cells[own_column::name].value.text();
        return;
    }
    if (has_changed(subject, own_column::name)) {
        world_->graph().rename(record, state.cells[own_column::name].value);
    }
    if (const bool active = state.own<bool>(own_column::active); active != record.active) {
        record.active = active;
        world_->hierarchy().refresh_activity(record);
    }
    const auto angles = state.own<ExactAngles>(own_column::angles);
    const auto rotation = state.own<Quat>(own_column::rotation);
    record.set_pose({.position = state.own<Vec3>(own_column::position),
                     .angles = angles.degrees,
                     .scale = state.own<Vec3>(own_column::scale)},
                    rotation);
    if (angles.is_set == 0) {
        record.set_rotation(rotation);
    }
}

void PastWorld::rebuild_components(SubjectNumber subject) {
    EntityRecord& record = *shown_[subject].record;
    while (!record.slots.empty()) {
        const Value type = record.slots.front().type;
        world_->components().remove_slot(record, type.text());
    }
    std::vector<Plugin*> built_in;
    for (const Value& type : cursor_[subject].cells[own_column::components].value.items()) {
        Plugin* plugin = world_->components()
                             .add_slot(record, type.is_array() ? type.items().front() : type, Value::object(),
                                       type.is_array())
                             .plugin;
        // A built-in kind would generate its geometry again, instead of showing what it had.
        if (plugin != nullptr && world_->plugins().type_of(*plugin).built_in && !type.is_array()) {
            built_in.push_back(plugin);
        }
    }
    load_attributes(subject, true);
    world_->lifecycle().attach(built_in);
}

void PastWorld::load_attributes(SubjectNumber subject, bool all) {
    const std::vector<HistoryCursor::Cell>& cells = cursor_[subject].cells;
    for (Slot& slot : shown_[subject].record->slots) {
        const auto is_in_slot = [&](std::uint32_t column) {
            return history_->column(subject, column).field->component == slot.type.text();
        };
        auto columns = std::views::iota(own_column::count, static_cast<std::uint32_t>(cells.size()));
        if (!all && std::ranges::none_of(columns, [&](std::uint32_t each) {
                return cells[each].has_changed && is_in_slot(each);
            })) {
            continue;
        }
        // Load all of the component's values, because a later column of an attribute hides an earlier one.
        std::vector<Member> members;
        for (const std::uint32_t column : columns | std::views::reverse | std::views::filter(is_in_slot)) {
            const std::string& name = history_->column(subject, column).field->attribute;
            const Value value = cursor_.value(subject, column);
            const std::array named{Member{Value::string(name), value}};
            for (const Member& member : name.empty() ? value.members() : std::span<const Member>{named}) {
                if (member.value && !std::ranges::contains(members, member.name(), &Member::name)) {
                    members.push_back(member);
                }
            }
        }
        sort_members(members, Shape::plain);
        slot.values = Value::object(members);
        if (slot.plugin != nullptr) {
            world_->components().load_values(*slot.plugin, slot.values);
            load_state(*slot.plugin, slot.values);
        }
    }
}

void PastWorld::load_state(Plugin& plugin, const Value& values) {
    if (const RegisteredType& type = world_->plugins().type_of(plugin); type.schema->state_in_timeline) {
        ValueLoader loader{values, SceneGraph::handle(*PluginState::record(plugin).scene)};
        world_->calls().call_each(std::array{&plugin}, "serialize",
                                  [&](std::size_t) { type.code.serialize_state(plugin, loader); });
    }
}

void PastWorld::follow_appearance(SubjectNumber subject, bool is_lost) {
    Shown& shown = shown_[subject];
    const std::shared_ptr<const Appearance> before =
        std::exchange(shown.appearance, cursor_[subject].appearance);
    if (before == shown.appearance && (!is_lost || !before)) {
        return;
    }
    const Appearance appearance = shown.appearance ? *shown.appearance : Appearance{};
    const Entity entity = shown.record->handle();
    if (const Slot* renderer = shown.record->find_slot(type_id<MeshRenderer>);
        renderer != nullptr && appearance.geometry != world_->components().geometry_of(*shown.record)) {
        world_->components().set_geometry(*renderer->plugin, appearance.geometry);
    }
    SkinPoses& poses = world_->skin_poses();
    appearance.pose ? poses.set_pose(entity, appearance.posed_model, *appearance.pose)
                    : poses.clear_pose(entity);
    poses.clear_morph_weights(entity);
    for (const MorphWeight& weight : appearance.morph_weights) {
        poses.set_morph_weight(entity, weight);
    }
}

}  // namespace tenon
