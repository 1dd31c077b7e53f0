// The state of a world at a StateTracker's first scan. It never changes, so the tracker and the play history
// share it. It mostly copies values, and leaves hashing for later, so that a large scene starts quickly.
#pragma once

#include "world/entities/entity_record.hpp"
#include "world/history/state_columns.hpp"

#include <ranges>

namespace tenon {

/// The samples of the columns position, rotation, angles and scale.
using TransformSamples = std::array<Sample, 4>;

[[nodiscard]] TransformSamples transform_samples_of(const EntityRecord& record);

/// These give the sample and the value of the column own_column::components.
[[nodiscard]] ValueHasher hash_component_list(const EntityRecord& record);
[[nodiscard]] Value component_list_of(const EntityRecord& record);

class StartState {
public:
    class Builder;

    /// Returns the numbers of the entities. Scenes are not part of this state.
    [[nodiscard]] auto subjects() const {
        return std::views::iota(first_, first_ + static_cast<SubjectNumber>(rows_.size()));
    }

    [[nodiscard]] bool contains(SubjectNumber subject) const { return subject - first_ < rows_.size(); }
    [[nodiscard]] Id id_of(SubjectNumber subject) const { return row(subject).id; }
    [[nodiscard]] std::uint32_t scene_of(SubjectNumber subject) const { return row(subject).scene; }

    [[nodiscard]] bool has_transform(SubjectNumber subject, const TransformSamples& transform) const {
        return row(subject).transform == transform;
    }

    /// Returns whether the record still has its links, activity, name and components. It may return false
    /// for a name that was set again to the same text.
    [[nodiscard]] bool has_structure(SubjectNumber subject, const EntityRecord& record,
                                     SubjectLinks links) const;

    [[nodiscard]] std::uint32_t column_count(SubjectNumber subject) const;
    [[nodiscard]] std::vector<TrackedSubject::Column> columns_of(SubjectNumber subject) const;

    /// `subject` is ignored for a column in own_column. Any field lives as long as this object does.
    [[nodiscard]] const StateField& field(SubjectNumber subject, std::uint32_t column) const;

    /// Works out the checksum of a scan that finds all of this to be new.
    [[nodiscard]] Checksum checksum() const;

    [[nodiscard]] std::size_t bytes() const;

private:
    struct Row {
        TransformSamples transform{};
        Id id;
        Value name;
        SubjectLinks links;
        std::uint32_t scene = 0;
        std::uint32_t component_list = 0;
        std::uint32_t first_attribute = 0;
        bool is_active = true;
    };

    struct ComponentList {
        Value types;
        std::uint64_t hash = 0;
    };

    struct Attribute {
        const StateField* field = nullptr;
        Sample sample{};  // Unless the field is plain, its second half is an index into `values_`.
    };

    [[nodiscard]] const Row& row(SubjectNumber subject) const { return rows_[subject - first_]; }
    [[nodiscard]] std::span<const Attribute> attributes_of(SubjectNumber subject) const;

    std::shared_ptr<const StateFields> fields_;
    SubjectNumber first_ = no_subject;
    std::vector<Row> rows_;
    std::vector<Attribute> attributes_;
    std::vector<ComponentList> component_lists_;
    std::vector<Value> values_;
    std::size_t bytes_of_values_ = 0;
};

/// First add all the entities. Then visit the attributes of their plugins, in the same order.
class StartState::Builder final : public Archive {
public:
    /// See ValueSaver for `home`.
    Builder(StateColumns& columns, std::size_t entities, Scene home);

    [[nodiscard]] SubjectNumber add(const EntityRecord& record, SubjectLinks links);

    /// Call it before a component's attributes are visited. `type` must stay valid until finish().
    void begin(SubjectNumber subject, const std::string& type);

    [[nodiscard]] bool loading() const override { return false; }
    void visit(std::string_view name, const ValueType& type, void* object) override;

    [[nodiscard]] StartState finish() &&;

private:
    /// A component whose type is not registered.
    struct Unregistered {
        std::size_t row = 0;
        Value type;
        Value values;
    };

    [[nodiscard]] std::uint32_t component_list_for(const EntityRecord& record);
    void begin_rows(std::size_t count);
    void add_value(const StateField& field, const ValueHasher& content, std::uint64_t form,
                   const std::function<Value()>& make);

    StateColumns* columns_;
    Scene home_;
    StartState state_;
    entt::dense_map<std::uint64_t, std::uint32_t> component_lists_by_hash_;
    std::deque<Unregistered> unregistered_;
    std::size_t begun_rows_ = 0;

    // The fields that each type had last time, which it nearly always has again.
    entt::dense_map<const std::string*, std::vector<const StateField*>> fields_by_type_;
    const std::string* type_ = nullptr;
    std::vector<const StateField*>* expected_fields_ = nullptr;
    std::size_t visits_ = 0;
};

}  // namespace tenon
