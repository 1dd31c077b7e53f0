// What changed in a world between two frames, in a form that can be applied forwards and backwards.
//
// Each entity and each scene is a subject, which has a number that is never used again. Each of a subject's
// values is a column. Numbers and vectors are raw bytes, so a change to one is the XOR of the old and the new
// bytes, and is its own inverse. Any other change holds both values.
#pragma once

#include "document/json/value.hpp"

#include <tenon/components/mesh_renderer.hpp>
#include <tenon/model.hpp>

#include <array>
#include <cstring>
#include <deque>
#include <memory>

namespace tenon {

using SubjectNumber = std::uint32_t;

/// No subject has this number.
inline constexpr SubjectNumber no_subject = 0;

using Sample = std::array<std::uint64_t, 2>;

template <class T>
[[nodiscard]] Sample to_sample(const T& value) {
    static_assert(sizeof(T) <= sizeof(Sample));
    Sample sample{};
    std::memcpy(sample.data(), &value, sizeof(T));
    return sample;
}

template <class T>
[[nodiscard]] T from_sample(const Sample& sample) {
    T value{};
    std::memcpy(static_cast<void*>(&value), sample.data(), sizeof(T));
    return value;
}

/// What a column holds.
struct StateField {
    std::string component;  ///< Empty for the entity's own fields.
    std::string attribute;  ///< Empty for all the values of a component that has no code.

    /// The type of the sample's bytes. If it is null, the column holds a Value, and its sample is a hash.
    const ValueType* plain_type = nullptr;
    std::uint64_t hash = 0;  ///< Of the two names. If it is 0, checksums leave the column out.
};

using StateFields = std::deque<StateField>;

/// The columns that every subject starts with. A scene's name is the path of its file.
namespace own_column {
inline constexpr std::uint32_t position = 0;
inline constexpr std::uint32_t rotation = 1;
inline constexpr std::uint32_t angles = 2;  ///< An ExactAngles.
inline constexpr std::uint32_t scale = 3;
inline constexpr std::uint32_t active = 4;
inline constexpr std::uint32_t links = 5;  ///< A SubjectLinks.
inline constexpr std::uint32_t parent_id = 6;
inline constexpr std::uint32_t name = 7;
inline constexpr std::uint32_t components =
    8;  ///< A list of type names. A kind's name is in a list of its own.
inline constexpr std::uint32_t count = 9;
}  // namespace own_column

struct ExactAngles {
    Vec3 degrees{0};
    std::uint32_t is_set = 0;
};

struct SubjectLinks {
    SubjectNumber parent = no_subject;
    SubjectNumber previous_sibling = no_subject;

    bool operator==(const SubjectLinks&) const = default;
};

/// Returns the sample of the column own_column::parent_id. A root has no parent.
[[nodiscard]] inline Sample parent_sample(std::optional<Id> parent) {
    return parent ? Sample{parent->value, 1} : Sample{};
}

/// What an entity draws, apart from what its attributes say.
struct Appearance {
    std::shared_ptr<const Model> geometry;
    std::shared_ptr<const Model> posed_model;
    std::shared_ptr<const ModelPose> pose;
    std::vector<MorphWeight> morph_weights;
};

struct StateChanges {
    struct Birth {
        SubjectNumber subject = no_subject;
        std::uint32_t scene = 0;  ///< The scene's serial number.
        std::optional<Id> id;     ///< Not set for a scene.
    };

    struct NewColumn {
        SubjectNumber subject = no_subject;
        const StateField* field = nullptr;
    };

    struct Flip {
        SubjectNumber subject = no_subject;
        std::uint32_t column = 0;
        Sample bits{};
    };

    template <class T>
    struct Replacement {
        SubjectNumber subject = no_subject;
        std::uint32_t column = 0;
        T before;
        T after;
        std::size_t bytes = 0;  ///< An estimate of the memory that `after` adds.
    };

    std::vector<Birth> births;
    std::vector<SubjectNumber> deaths;
    std::vector<NewColumn> new_columns;  ///< Apart from a subject's own columns.
    std::vector<Flip> flips;
    std::vector<Replacement<Value>> values;
    std::vector<Replacement<std::shared_ptr<const Appearance>>> appearances;
};

}  // namespace tenon
