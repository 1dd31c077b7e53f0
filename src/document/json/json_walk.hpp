// Finds where each value stands in a text, for placing comments and for giving messages their lines.
#pragma once

#include "document/json/json_reader.hpp"
#include "document/shape.hpp"

#include <functional>

namespace tenon {

/// Where a value starts (at its key, if it has one), or where its closing bracket stands.
struct JsonBoundary {
    std::size_t offset = 0;
    bool is_end = false;
    std::size_t start = 0;  ///< The offset of the value's start.
};

using JsonVisitor = std::function<void(const FieldPath&, const JsonBoundary&)>;

/// Reads one value, and reports every boundary in it in order.
/// Ids in the paths are spelled canonically.
void walk_json(JsonReader& reader, Shape shape, const JsonVisitor& visit);

}  // namespace tenon
