// Parses the tree of records in a binary or text FBX file.
//
// Assimp converts the meshes, materials and curves. But it drops or misapplies pivots and several other
// properties, and it does not report unsupported features, so the importer reads those from these records.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace tenon::fbx {

/// One value of a record. It points into the file's bytes.
struct Datum {
    std::string_view text;
    double number = 0;
    std::int64_t integer = 0;

    /// For an array in a binary file, the letter of its element type. `text` then holds the array's bytes,
    /// and `integer` its length.
    char array_type = 0;
    bool is_compressed = false;
};

struct Record {
    std::string_view name;
    std::vector<Datum> data;
    std::vector<Record> children;

    // The lookups below return an empty datum or record if nothing is found.
    [[nodiscard]] const Datum& at(std::size_t index) const;
    [[nodiscard]] const Record& child(std::string_view child_name) const;

    /// Returns the named entry under Properties70. Its values begin at index 4.
    [[nodiscard]] const Record& property(std::string_view property_name) const;

    /// Returns the numbers of a record that holds an array.
    [[nodiscard]] std::vector<double> array() const;
};

/// Parses as much of the file as is valid, and reports no errors. Assimp has already accepted the file, and
/// is responsible for reporting its problems.
[[nodiscard]] Record parse_records(std::string_view bytes);

}  // namespace tenon::fbx
