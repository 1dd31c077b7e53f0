// Finds the position of each value in JSON text. Used to attach comments and to find line numbers for
// messages.
#pragma once

#include "document/json/json_reader.hpp"
#include "document/shape.hpp"

#include <functional>

namespace tenon {

/// The start of a value (at its key, if it has one), or the position of its closing bracket.
struct JsonBoundary {
    std::size_t offset = 0;
    bool is_end = false;
    std::size_t start = 0;  ///< The offset of the value's start.
};

using JsonVisitor = std::function<void(const FieldPath&, const JsonBoundary&)>;

/// Reads one value, and reports every boundary in it in order. Ids in the paths are in canonical form.
void walk_json(JsonReader& reader, Shape shape, const JsonVisitor& visit);

}  // namespace tenon
