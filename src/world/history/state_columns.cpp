#include "world/history/state_columns.hpp"

#include "base/hash.hpp"

namespace tenon {
namespace {

constexpr std::size_t shared_value_count = 4096;
constexpr std::size_t usual_columns = 16;

bool look_the_same(const Appearance& one, const Appearance& other) {
    const auto same_weight = [](const MorphWeight& left, const MorphWeight& right) {
        return left.name == right.name && left.weight == right.weight;
    };
    const bool same_pose =
        one.pose == other.pose || (one.pose && other.pose && one.pose->nodes == other.pose->nodes &&
                                   one.pose->weights == other.pose->weights);
    return same_pose && one.geometry == other.geometry && one.posed_model == other.posed_model &&
           std::ranges::equal(one.morph_weights, other.morph_weights, same_weight);
}

std::size_t bytes_added_by(const Appearance& after, const Appearance& before) {
    std::size_t bytes = sizeof(Appearance) + (after.morph_weights.size() * sizeof(MorphWeight));
    if (after.pose && after.pose != before.pose) {
        bytes += sizeof(ModelPose) + (after.pose->nodes.size() * sizeof(Mat4)) +
                 (after.pose->weights.size() * sizeof(float));
    }
    if (after.geometry && after.geometry != before.geometry) {
        for (const ModelPart& part : after.geometry->parts) {
            bytes += std::span{part.mesh->vertices}.size_bytes() + std::span{part.mesh->indices}.size_bytes();
        }
    }
    return bytes;
}

}  // namespace

StateColumns::StateColumns(bool keeps_changes)
    : keeps_changes_(keeps_changes), shared_values_(keeps_changes ? shared_value_count : 0) {
    const auto add = [this](std::string_view name, const ValueType* type, bool is_checked) {
        fields_->emplace_back("", std::string{name}, type, is_checked ? hash_bytes(name) : 0);
    };
    // In the order of own_column. A column that no Inspector shows has a type only to mark it as plain.
    const ValueType* const raw = &value_type<Vec4>();
    add("position", &value_type<Vec3>(), true);
    add("rotation", &value_type<Quat>(), true);
    add("angles", raw, false);
    add("scale", &value_type<Vec3>(), true);
    add("active", &value_type<bool>(), true);
    add("links", raw, false);
    add("parent", raw, true);
    add("name", nullptr, true);
    add("components", nullptr, true);
}

void StateColumns::begin_frame() {
    checksum = {};
    changes.births.clear();
    changes.deaths.clear();
    changes.new_columns.clear();
    changes.flips.clear();
    changes.values.clear();
    changes.appearances.clear();
}

SubjectNumber StateColumns::take_numbers(std::size_t count) {
    return std::exchange(last_number_, last_number_ + static_cast<SubjectNumber>(count)) + 1;
}

TrackedSubject StateColumns::add_subject(std::uint32_t scene, std::optional<Id> id) {
    TrackedSubject subject{.number = ++last_number_, .scene = scene, .id = id};
    subject.columns.reserve(usual_columns);
    for (const StateField& own : std::views::take(*fields_, own_column::count)) {
        subject.columns.push_back({.field = &own});
    }
    if (keeps_changes_) {
        changes.births.emplace_back(subject.number, scene, id);
    }
    return subject;
}

void StateColumns::remove_subject(const TrackedSubject& subject) {
    if (subject.id) {
        const std::uint64_t key = key_of(*subject.id, nullptr);
        checksum.add(key, Checksum::Group::other, hash_pair(key, 0));
    }
    if (keeps_changes_) {
        changes.deaths.push_back(subject.number);
    }
}

const StateField& StateColumns::field(std::string_view component, std::string_view attribute,
                                      const ValueType* plain_type) {
    const std::uint64_t hash = hash_pair(hash_bytes(component), hash_bytes(attribute));
    const StateField*& known = fields_by_hash_[hash_pair(hash, reinterpret_cast<std::uintptr_t>(plain_type))];
    if (known == nullptr) {
        known = &fields_->emplace_back(std::string{component}, std::string{attribute}, plain_type, hash);
    }
    return *known;
}

std::uint32_t StateColumns::column_of(TrackedSubject& subject, const StateField& field) {
    const auto column = static_cast<std::uint32_t>(
        std::ranges::find(subject.columns, &field, &TrackedSubject::Column::field) - subject.columns.begin());
    if (column == subject.columns.size()) {
        subject.columns.push_back({.field = &field});
        if (keeps_changes_) {
            changes.new_columns.emplace_back(subject.number, &field);
        }
    }
    return column;
}

std::uint64_t StateColumns::key_of(Id entity, const StateField* field) {
    return hash_pair(entity.value, field != nullptr ? field->hash : 0);
}

Checksum::Group StateColumns::group_of(std::uint32_t column) {
    return column == own_column::position   ? Checksum::Group::position
           : column == own_column::rotation ? Checksum::Group::rotation
                                            : Checksum::Group::other;
}

void StateColumns::add_to(Checksum& checksum, Id entity, std::uint32_t index,
                          const TrackedSubject::Column& column) {
    if (column.field->hash != 0) {
        const std::uint64_t key = key_of(entity, column.field);
        checksum.add(key, group_of(index), hash_pair(hash_pair(key, column.sample[0]), column.sample[1]));
    }
}

void StateColumns::change(TrackedSubject& subject, std::uint32_t column, const Sample& sample) {
    TrackedSubject::Column& known = subject.columns[column];
    if (keeps_changes_ && known.field->plain_type != nullptr &&
        (known.sample != sample || column >= own_column::count)) {
        changes.flips.emplace_back(subject.number, column,
                                   Sample{known.sample[0] ^ sample[0], known.sample[1] ^ sample[1]});
    }
    known.sample = sample;
    if (subject.id) {
        add_to(checksum, *subject.id, column, known);
    }
}

StateColumns::KeptValue StateColumns::share(const ValueHasher& content, std::uint64_t form,
                                            const std::function<Value()>& make) {
    const std::uint64_t key = hash_pair(content.hash(), form);
    SharedValue& shared = shared_values_[key % shared_values_.size()];
    if (form != 0 && shared.key == key) {
        return {.value = shared.value};
    }
    Value value = make();
    if (form != 0 && !value.has_references()) {  // The hash of an asset reference leaves out its path.
        shared = {.key = key, .value = value};
    }
    return {.value = std::move(value), .bytes = content.bytes()};
}

void StateColumns::replace(TrackedSubject& subject, std::uint32_t column, KeptValue kept) {
    Value& known = subject.columns[column].value;
    changes.values.emplace_back(subject.number, column, known, kept.value, kept.bytes);
    known = std::move(kept.value);
}

void StateColumns::write(TrackedSubject& subject, Appearance appearance) {
    static const Appearance plain;
    const Appearance& before = subject.appearance ? *subject.appearance : plain;
    if (look_the_same(appearance, before)) {
        return;
    }
    const std::size_t bytes = bytes_added_by(appearance, before);
    auto after = look_the_same(appearance, plain) ? nullptr
                                                  : std::make_shared<const Appearance>(std::move(appearance));
    changes.appearances.emplace_back(subject.number, 0U, subject.appearance, after, bytes);
    subject.appearance = std::move(after);
}

}  // namespace tenon
