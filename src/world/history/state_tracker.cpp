#include "world/history/state_tracker.hpp"

#include "document/json/value_pool.hpp"
#include "world/drawn_mesh.hpp"
#include "world/history/attribute_reader.hpp"

#include <tenon/skin_poses.hpp>
#include <tenon/text.hpp>

namespace tenon {

namespace {

void write_name(StateColumns& columns, TrackedSubject& subject, const Value& name) {
    ValueHasher content;
    content.add(name.text());
    columns.write(subject, own_column::name, content, subject.is_new, 0, [&name] { return name; });
    subject.columns[own_column::name].value = name;  // Messages need it, even if no changes are kept.
}

}  // namespace

StateTracker::StateTracker(LiveWorld& world, bool keeps_changes) : world_(&world), columns_(keeps_changes) {}

void StateTracker::scan() {
    ++scans_;
    columns_.begin_frame();
    removed_.clear();
    scan_scenes();
    const bool has_new_structure =
        std::exchange(revision_, world_->structure_revision()) != world_->structure_revision();
    if (start_) {
        if (has_new_structure) {
            scan_structure();
        }
        for (const std::uint32_t index : in_order_) {
            read_transform(by_index_[index]);
        }
        read_attributes();
    } else {
        scan_start();
    }
    if (columns_.keeps_changes()) {
        read_appearances();
    }
    columns_.checksum.entity_count = static_cast<std::uint32_t>(in_order_.size());
}

void StateTracker::scan_scenes() {
    std::erase_if(scenes_, [this](const auto& entry) {
        const bool is_gone = !world_->scene_with_serial(entry.first);
        if (is_gone) {
            columns_.remove_subject(entry.second);
        }
        return is_gone;
    });
    for (const Scene& scene : world_->scenes()) {
        const SceneRecord& record = *SceneGraph::record(scene);
        if (!scenes_.contains(record.serial)) {
            scenes_[record.serial] = columns_.add_subject(record.serial, std::nullopt);
        }
        TrackedSubject& subject = scenes_[record.serial];
        if (subject.is_new || subject.columns[own_column::name].value.text() != record.file.native()) {
            write_name(columns_, subject, Value::string(record.file.native()));
        }
        subject.is_new = false;
    }
}

void StateTracker::visit_attributes(std::span<Plugin* const> plugins, Archive& reader, const auto& begin) {
    const Plugin* unfinished = nullptr;
    world_->calls().call_each(plugins, "serialize", [&](std::size_t index) {
        Plugin& plugin = *plugins[index];
        if (const Plugin* failed = std::exchange(unfinished, &plugin)) {
            unreadable_.insert(failed);
        }
        const RegisteredType& type = world_->plugins().type_of(plugin);
        begin(plugin, type.schema->name);
        if (type.schema->value->has_enabled_flag) {
            bool is_enabled = !PluginState::has(plugin, PluginState::switched_off);
            reader.visit(enabled_key, value_type<bool>(), &is_enabled);
        }
        type.code.serialize(plugin, reader);
        if (type.schema->state_in_timeline) {
            type.code.serialize_state(plugin, reader);
        }
        unfinished = nullptr;
    });
    if (unfinished != nullptr) {
        unreadable_.insert(unfinished);
    }
}

void StateTracker::scan_start() {
    const ValuePool::Batch batch;
    const std::vector<EntityRecord*> records = world_->graph().all_records();
    StartState::Builder builder{columns_, records.size(), world_->scene_with_serial(0)};
    std::vector<Plugin*> plugins;
    plugins.reserve(records.size());
    in_order_.reserve(records.size());
    by_index_.reserve(records.size() + 1);
    for (EntityRecord* record : records) {
        const SubjectNumber number = builder.add(*record, links_of(*record));
        place_of(*record) = {
            {.number = number, .scene = record->scene->serial, .id = record->id, .is_new = false},
            record,
            record->generation};
        in_order_.push_back(record->index);
        record->was_touched = false;
        for (const Slot& slot : record->slots) {
            if (slot.plugin != nullptr) {
                plugins.push_back(slot.plugin);
            }
        }
    }
    visit_attributes(plugins, builder, [&](const Plugin& plugin, const std::string& type) {
        builder.begin(by_index_[PluginState::record(plugin).index].number, type);
    });
    start_ = std::make_shared<const StartState>(std::move(builder).finish());
}

StateTracker::Tracked& StateTracker::place_of(const EntityRecord& record) {
    while (record.index >= by_index_.size()) {
        by_index_.emplace_back();
    }
    return by_index_[record.index];
}

void StateTracker::unpack(Tracked& tracked) const {
    if (tracked.columns.empty()) {
        tracked.columns = start_->columns_of(tracked.number);
    }
}

SubjectLinks StateTracker::links_of(const EntityRecord& record) const {
    return {.parent = record.parent->is_scene_root() ? scenes_.at(record.scene->serial).number
                                                     : by_index_[record.parent->index].number,
            .previous_sibling = record.previous_sibling != nullptr
                                    ? by_index_[record.previous_sibling->index].number
                                    : no_subject};
}

void StateTracker::scan_structure() {
    const std::vector<std::uint32_t> before = std::exchange(in_order_, {});
    const std::vector<EntityRecord*> records = world_->graph().all_records();
    in_order_.reserve(records.size());
    for (EntityRecord* record : records) {
        read_structure(find_or_add(*record));
        in_order_.push_back(record->index);
    }
    for (const std::uint32_t index : before) {
        if (by_index_[index].last_seen != scans_) {
            remove(by_index_[index]);
        }
    }
}

StateTracker::Tracked& StateTracker::find_or_add(EntityRecord& record) {
    Tracked& tracked = place_of(record);
    // An entity that has moved to another scene counts as a new one.
    if (tracked.record != nullptr && (tracked.generation != record.generation || tracked.id != record.id ||
                                      tracked.scene != record.scene->serial)) {
        remove(tracked);
    }
    if (tracked.record == nullptr) {
        tracked = {columns_.add_subject(record.scene->serial, record.id), &record, record.generation};
    }
    tracked.last_seen = scans_;
    return tracked;
}

void StateTracker::remove(Tracked& tracked) {
    columns_.remove_subject(tracked);
    removed_.push_back(std::exchange(tracked, {}));
}

void StateTracker::read_structure(Tracked& tracked) {
    const EntityRecord& record = *tracked.record;
    const SubjectLinks links = links_of(record);
    if (tracked.columns.empty() && start_->has_structure(tracked.number, record, links)) {
        return;
    }
    unpack(tracked);
    columns_.write(tracked, own_column::links, to_sample(links), tracked.is_new);
    columns_.write(
        tracked, own_column::parent_id,
        parent_sample(record.parent->is_scene_root() ? std::nullopt : std::optional{record.parent->id}),
        tracked.is_new);
    columns_.write(tracked, own_column::active, to_sample(bool{record.active}), tracked.is_new);
    if (tracked.is_new || !tracked.columns[own_column::name].value.same_as(record.name)) {
        write_name(columns_, tracked, record.name);
    }

    const ValueHasher types = hash_component_list(record);
    tracked.needs_reading =
        tracked.needs_reading || tracked.columns[own_column::components].sample[0] != types.hash();
    columns_.write(tracked, own_column::components, types, tracked.is_new, 1,
                   [&record] { return component_list_of(record); });
}

void StateTracker::read_transform(Tracked& tracked) {
    const TransformSamples samples = transform_samples_of(*tracked.record);
    if (tracked.columns.empty() && start_->has_transform(tracked.number, samples)) {
        return;
    }
    unpack(tracked);
    const bool is_new = std::exchange(tracked.is_new, false);
    for (std::uint32_t column = 0; const Sample& sample : samples) {
        columns_.write(tracked, column++, sample, is_new);
    }
}

std::vector<Plugin*> StateTracker::plugins_to_read() {
    const bool is_large = in_order_.size() > most_entities_in_full;
    for (std::size_t turn = 0; is_large && turn < most_entities_in_full; ++turn) {
        by_index_[in_order_[next_in_turn_++ % in_order_.size()]].needs_reading = true;
    }
    for (std::size_t list = 0; is_large && list < world_->plugins().lists().size(); ++list) {
        for (const Plugin* plugin : world_->plugins().lists().at(list)) {
            PluginState::record(*plugin).was_touched = true;
        }
    }
    std::vector<Plugin*> plugins;
    for (const std::uint32_t index : in_order_) {
        Tracked& tracked = by_index_[index];
        const bool was_touched = is_large && tracked.record->was_touched;
        if (was_touched) {
            tracked.record->was_touched = false;
        }
        if (!std::exchange(tracked.needs_reading, false) && is_large && !was_touched) {
            continue;
        }
        unpack(tracked);
        for (const Slot& slot : tracked.record->slots) {
            if (slot.plugin == nullptr) {
                const std::size_t known_columns = tracked.columns.size();
                const std::uint32_t column =
                    columns_.column_of(tracked, columns_.field(slot.type.text(), {}, nullptr));
                ValueHasher content;
                content.add(slot.values);
                columns_.write(tracked, column, content, column == known_columns, 0,
                               [&] { return slot.values; });
            } else if (!PluginState::has(*slot.plugin, PluginState::faulted) ||
                       !unreadable_.contains(slot.plugin)) {
                plugins.push_back(slot.plugin);
            }
        }
    }
    return plugins;
}

void StateTracker::read_attributes() {
    AttributeReader reader{columns_, world_->scene_with_serial(0)};
    visit_attributes(plugins_to_read(), reader, [&](const Plugin& plugin, const std::string& type) {
        reader.begin(by_index_[PluginState::record(plugin).index], type);
    });
}

void StateTracker::read_appearances() {
    entt::dense_map<std::uint32_t, Appearance> found;  // By the index of the record.
    for (const std::uint32_t index : in_order_) {
        if (const Tracked& tracked = by_index_[index]; tracked.record->has_geometry || tracked.appearance) {
            found[index].geometry = world_->components().geometry_of(*tracked.record);
        }
    }
    for (const auto& [entity, posed] : SkinPosesAccess::poses(world_->skin_poses())) {
        if (const EntityRecord* record = EntityRecord::of(entity)) {
            Appearance& appearance = found[std::uint32_t{record->index}];
            appearance.posed_model = posed.model;
            appearance.pose = posed.pose;
        }
    }
    for (const auto& [entity, weights] : SkinPosesAccess::weights(world_->skin_poses())) {
        if (const EntityRecord* record = EntityRecord::of(entity)) {
            found[std::uint32_t{record->index}].morph_weights = weights;
        }
    }
    for (auto&& [index, appearance] : found) {
        if (index < by_index_.size() && by_index_[index].record != nullptr) {
            columns_.write(by_index_[index], std::move(appearance));
        }
    }
}

std::vector<StateTracker::Difference> StateTracker::differences_from(const Checksum& other) const {
    std::vector<Difference> differences;
    const Checksum own = checksum();
    const auto search = [&](Tracked tracked) {
        unpack(tracked);
        const auto check = [&](const StateField* field, Checksum::Group group) {
            if (!own.differs_by(other, StateColumns::key_of(*tracked.id, field), group)) {
                return;
            }
            const std::string attribute =
                field == nullptr ? ""
                                 : concat(field->component,
                                          field->component.empty() || field->attribute.empty() ? "" : ".",
                                          field->attribute);
            differences.emplace_back(*tracked.id, std::string{tracked.columns[own_column::name].value.text()},
                                     attribute);
        };
        check(nullptr, Checksum::Group::other);
        // Attributes come before the transform, because they are more often the cause.
        for (auto column = static_cast<std::uint32_t>(tracked.columns.size()); column-- > 0;) {
            if (tracked.columns[column].field->hash != 0) {
                check(tracked.columns[column].field, StateColumns::group_of(column));
            }
        }
    };
    std::ranges::for_each(removed_, search);
    for (const std::uint32_t index : in_order_) {
        search(by_index_[index]);
    }
    return differences;
}

}  // namespace tenon
