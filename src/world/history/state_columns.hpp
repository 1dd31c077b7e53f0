// Keeps the last known value of each column of each subject. Writing a different value notes the change, and
// adds it to the frame's checksum.
#pragma once

#include "world/history/checksum.hpp"
#include "world/history/state_changes.hpp"
#include "world/history/value_hash.hpp"

#include <entt/container/dense_map.hpp>

#include <functional>

namespace tenon {

struct TrackedSubject {
    struct Column {
        Sample sample{};
        const StateField* field = nullptr;
        Value value;
    };

    SubjectNumber number = no_subject;
    std::uint32_t scene = 0;
    std::optional<Id> id;
    bool is_new = true;  ///< While this is set, a write counts as a change even if the value is all zeros.
    std::vector<Column> columns;
    std::shared_ptr<const Appearance> appearance;
};

class StateColumns {
public:
    /// Without `keeps_changes`, only the checksum is worked out.
    explicit StateColumns(bool keeps_changes);

    [[nodiscard]] TrackedSubject add_subject(std::uint32_t scene, std::optional<Id> id);
    void remove_subject(const TrackedSubject& subject);

    /// Sets aside the numbers for that many subjects whose births are not noted. Returns the first one.
    [[nodiscard]] SubjectNumber take_numbers(std::size_t count);

    /// Returns the same object whenever the arguments are the same.
    [[nodiscard]] const StateField& field(std::string_view component, std::string_view attribute,
                                          const ValueType* plain_type);

    /// Adds the column if the subject does not have it.
    [[nodiscard]] std::uint32_t column_of(TrackedSubject& subject, const StateField& field);

    void write(TrackedSubject& subject, std::uint32_t column, const Sample& sample, bool is_new) {
        if (subject.columns[column].sample != sample || is_new) {
            change(subject, column, sample);
        }
    }

    /// `make` returns the Value that `content` has hashed. It is called only if that Value is needed.
    template <class Make>
    void write(TrackedSubject& subject, std::uint32_t column, const ValueHasher& content, bool is_new,
               std::uint64_t form, Make make) {
        if (const Sample sample{content.hash(), 0}; subject.columns[column].sample != sample || is_new) {
            change(subject, column, sample);
            if (keeps_changes_) {
                replace(subject, column, share(content, form, make));
            }
        }
    }

    void write(TrackedSubject& subject, Appearance appearance);

    struct KeptValue {
        Value value;
        std::size_t bytes = 0;  ///< An estimate of the memory that it adds.
    };

    /// Equal values share their memory. `form` tells apart values that have the same hash but differ. If it
    /// is 0, the value is not shared. Call it only if changes are kept.
    [[nodiscard]] KeptValue share(const ValueHasher& content, std::uint64_t form,
                                  const std::function<Value()>& make);

    /// The key of a column in a checksum, and of the fact that the entity was destroyed.
    [[nodiscard]] static std::uint64_t key_of(Id entity, const StateField* field);
    [[nodiscard]] static Checksum::Group group_of(std::uint32_t column);
    static void add_to(Checksum& checksum, Id entity, std::uint32_t index,
                       const TrackedSubject::Column& column);

    [[nodiscard]] bool keeps_changes() const { return keeps_changes_; }
    [[nodiscard]] std::shared_ptr<const StateFields> fields() const { return fields_; }

    void begin_frame();

    StateChanges changes;
    Checksum checksum;

private:
    struct SharedValue {
        std::uint64_t key = 0;
        Value value;
    };

    void change(TrackedSubject& subject, std::uint32_t column, const Sample& sample);
    void replace(TrackedSubject& subject, std::uint32_t column, KeptValue kept);

    bool keeps_changes_;
    SubjectNumber last_number_ = no_subject;
    std::shared_ptr<StateFields> fields_ = std::make_shared<StateFields>();
    entt::dense_map<std::uint64_t, const StateField*> fields_by_hash_;
    std::vector<SharedValue> shared_values_;
};

}  // namespace tenon
