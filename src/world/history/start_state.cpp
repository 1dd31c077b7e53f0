#include "world/history/start_state.hpp"

#include "world/history/plain_sample.hpp"
#include "world/types/value_archive.hpp"

namespace tenon {
namespace {

bool is_list_of(const Value& types, const EntityRecord& record) {
    return std::ranges::equal(types.items(), record.slots, [](const Value& type, const Slot& slot) {
        return type.is_array() == slot.is_kind && (slot.is_kind ? type.items().front() : type) == slot.type;
    });
}

}  // namespace

TransformSamples transform_samples_of(const EntityRecord& record) {
    const std::optional<Vec3> angles = record.exact_angles();
    return {to_sample(record.position()), to_sample(record.rotation()),
            angles ? to_sample(ExactAngles{*angles, 1}) : Sample{}, to_sample(record.scale())};
}

ValueHasher hash_component_list(const EntityRecord& record) {
    ValueHasher types;
    for (const Slot& slot : record.slots) {
        types.add(slot.type.text());
        types.add(std::uint64_t{slot.is_kind ? 1U : 0U});
    }
    return types;
}

Value component_list_of(const EntityRecord& record) {
    std::vector<Value> types;
    for (const Slot& slot : record.slots) {
        std::array name{slot.type};
        types.push_back(slot.is_kind ? Value::array(name) : slot.type);
    }
    return Value::array(types);
}

bool StartState::has_structure(SubjectNumber subject, const EntityRecord& record, SubjectLinks links) const {
    const Row& own = row(subject);
    return own.links == links && own.is_active == record.active && own.name.same_as(record.name) &&
           is_list_of(component_lists_[own.component_list].types, record);
}

std::span<const StartState::Attribute> StartState::attributes_of(SubjectNumber subject) const {
    const std::size_t end = contains(subject + 1) ? row(subject + 1).first_attribute : attributes_.size();
    return std::span{attributes_}.first(end).subspan(row(subject).first_attribute);
}

std::uint32_t StartState::column_count(SubjectNumber subject) const {
    return own_column::count + static_cast<std::uint32_t>(attributes_of(subject).size());
}

const StateField& StartState::field(SubjectNumber subject, std::uint32_t column) const {
    return column < own_column::count ? (*fields_)[column]
                                      : *attributes_of(subject)[column - own_column::count].field;
}

std::vector<TrackedSubject::Column> StartState::columns_of(SubjectNumber subject) const {
    const Row& own = row(subject);
    const ComponentList& list = component_lists_[own.component_list];
    ValueHasher name;
    name.add(own.name.text());

    std::vector<TrackedSubject::Column> columns;
    columns.reserve(column_count(subject));
    const auto add_own = [&](const Sample& sample, const Value& value = {}) {
        columns.emplace_back(sample, &(*fields_)[columns.size()], value);
    };
    std::ranges::for_each(own.transform, add_own);
    add_own(to_sample(own.is_active));
    add_own(to_sample(own.links));
    add_own(
        parent_sample(contains(own.links.parent) ? std::optional{id_of(own.links.parent)} : std::nullopt));
    add_own({name.hash(), 0}, own.name);
    add_own({list.hash, 0}, list.types);
    for (const auto& [field, sample] : attributes_of(subject)) {
        const bool is_plain = field->plain_type != nullptr;
        columns.emplace_back(is_plain ? sample : Sample{sample[0], 0}, field,
                             is_plain ? absent_value : values_[sample[1]]);
    }
    return columns;
}

Checksum StartState::checksum() const {
    Checksum checksum;
    checksum.entity_count = static_cast<std::uint32_t>(rows_.size());
    for (const SubjectNumber subject : subjects()) {
        for (std::uint32_t index = 0; const TrackedSubject::Column& column : columns_of(subject)) {
            StateColumns::add_to(checksum, id_of(subject), index++, column);
        }
    }
    return checksum;
}

std::size_t StartState::bytes() const {
    return std::span{rows_}.size_bytes() + std::span{attributes_}.size_bytes() +
           std::span{values_}.size_bytes() + bytes_of_values_;
}

StartState::Builder::Builder(StateColumns& columns, std::size_t entities, Scene home)
    : columns_(&columns), home_(home) {
    constexpr std::size_t usual_attributes = 8;
    state_.fields_ = columns.fields();
    state_.first_ = columns.take_numbers(entities);
    state_.rows_.reserve(entities);
    state_.attributes_.reserve(entities * usual_attributes);
}

SubjectNumber StartState::Builder::add(const EntityRecord& record, SubjectLinks links) {
    const std::size_t row = state_.rows_.size();
    for (const Slot& slot : record.slots) {
        if (slot.plugin == nullptr) {
            unregistered_.emplace_back(row, slot.type, slot.values);
        }
    }
    state_.rows_.emplace_back(transform_samples_of(record), record.id, record.name, links,
                              record.scene->serial, component_list_for(record), 0U, bool{record.active});
    return state_.first_ + static_cast<SubjectNumber>(row);
}

std::uint32_t StartState::Builder::component_list_for(const EntityRecord& record) {
    std::vector<ComponentList>& lists = state_.component_lists_;
    if (!state_.rows_.empty() && is_list_of(lists[state_.rows_.back().component_list].types, record)) {
        return state_.rows_.back().component_list;
    }
    const auto [entry, is_new] = component_lists_by_hash_.try_emplace(
        hash_component_list(record).hash(), static_cast<std::uint32_t>(lists.size()));
    if (is_new) {
        lists.emplace_back(component_list_of(record), entry->first);
    }
    return entry->second;
}

void StartState::Builder::begin_rows(std::size_t count) {
    for (; begun_rows_ < count; ++begun_rows_) {
        state_.rows_[begun_rows_].first_attribute = static_cast<std::uint32_t>(state_.attributes_.size());
        for (; !unregistered_.empty() && unregistered_.front().row == begun_rows_;
             unregistered_.pop_front()) {
            const Unregistered& component = unregistered_.front();
            ValueHasher content;
            content.add(component.values);
            add_value(columns_->field(component.type.text(), {}, nullptr), content, 0,
                      [&] { return component.values; });
        }
    }
}

void StartState::Builder::begin(SubjectNumber subject, const std::string& type) {
    begin_rows(subject - state_.first_ + 1);
    if (std::exchange(type_, &type) != &type) {
        expected_fields_ = &fields_by_type_[&type];
    }
    visits_ = 0;
}

void StartState::Builder::visit(std::string_view name, const ValueType& type, void* object) {
    const PlainSample plain = plain_sample(type, object);
    if (visits_ == expected_fields_->size()) {
        expected_fields_->push_back(nullptr);
    }
    const StateField*& field = (*expected_fields_)[visits_++];
    if (field == nullptr || field->plain_type != plain.type || field->attribute != name) {
        field = &columns_->field(*type_, name, plain.type);
    }
    if (plain.type != nullptr) {
        state_.attributes_.emplace_back(field, plain.sample);
        return;
    }
    ValueHasher content;
    content.add(type, object);
    add_value(*field, content, reinterpret_cast<std::uintptr_t>(&type),
              [&] { return ValueSaver::save(type, object, home_); });
}

void StartState::Builder::add_value(const StateField& field, const ValueHasher& content, std::uint64_t form,
                                    const std::function<Value()>& make) {
    auto [value, bytes] =
        columns_->keeps_changes() ? columns_->share(content, form, make) : StateColumns::KeptValue{};
    state_.values_.push_back(std::move(value));
    state_.attributes_.emplace_back(&field, Sample{content.hash(), state_.values_.size() - 1});
    state_.bytes_of_values_ += bytes;
}

StartState StartState::Builder::finish() && {
    begin_rows(state_.rows_.size());
    return std::move(state_);
}

}  // namespace tenon
