// Builds canonical values from a JsonReader's tokens. Members are sorted and ids are normalized during
// parsing.
#pragma once

#include "document/json/json_reader.hpp"
#include "document/shape.hpp"

namespace tenon {

struct RepeatedKey : std::exception {
    RepeatedKey(std::string_view name, std::size_t offset, Shape object_shape)
        : key(name), object_offset(offset), shape(object_shape) {}

    std::string key;
    std::size_t object_offset;
    Shape shape;
};

/// Selects which values are stored in a ValuePool: none, or the values under the file's top-level "entities"
/// key.
enum class Pooling : std::uint8_t { none, entities };

/// Reads all of the reader's text. Throws JsonSyntaxError or RepeatedKey.
[[nodiscard]] Value parse_value(JsonReader& reader, Shape shape, Pooling pooling);

/// Parses a UTF-8 file in chunks, and pools its entities. Returns an absent value if the file has comments or
/// an error, because locating those requires the whole text.
[[nodiscard]] Value parse_stream(std::istream& stream);

/// Returns the id in `text` in canonical form, or `text` unchanged if it is not an id.
[[nodiscard]] Value canonical_id(std::string_view text);

}  // namespace tenon
