// The tree of records that an FBX file holds, in its binary or its text form.
//
// Assimp converts the meshes, materials and curves. It drops or misapplies pivots and several other
// properties, and is silent about features that it lacks, so the importer looks those up here.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace tenon::fbx {

/// It points into the file's bytes.
struct Datum {
    std::string_view text;
    double number = 0;
    std::int64_t integer = 0;

    /// For an array of the binary form, the letter of its type. `text` then has its bytes, and `integer` its
    /// length.
    char array_type = 0;
    bool is_compressed = false;
};

struct Record {
    std::string_view name;
    std::vector<Datum> data;
    std::vector<Record> children;

    // Each gives an empty one if there is none.
    [[nodiscard]] const Datum& at(std::size_t index) const;
    [[nodiscard]] const Record& child(std::string_view child_name) const;

    /// The entry of that name under Properties70. Its values begin at index 4.
    [[nodiscard]] const Record& property(std::string_view property_name) const;

    /// The numbers of a record that holds an array.
    [[nodiscard]] std::vector<double> array() const;
};

/// Reads as much as makes sense. Assimp has accepted the file by then, and reports what is wrong with it.
[[nodiscard]] Record parse_records(std::string_view bytes);

}  // namespace tenon::fbx
