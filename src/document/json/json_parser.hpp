// Builds canonical values from a JsonReader's tokens: members are sorted and ids are respelled on the way.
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

/// Which values go into a ValuePool: none, or those under the file's own "entities" key.
enum class Pooling : std::uint8_t { none, entities };

/// Reads all of the reader's text. Throws JsonSyntaxError or RepeatedKey.
[[nodiscard]] Value parse_value(JsonReader& reader, Shape shape, Pooling pooling);

/// Parses a file of UTF-8 a piece at a time, and pools its entities. The result is absent if the file has
/// comments or an error, which can be placed only with the whole text at hand.
[[nodiscard]] Value parse_stream(std::istream& stream);

/// `text` with its id in canonical digits, or just `text` if it is not an id.
[[nodiscard]] Value canonical_id(std::string_view text);

}  // namespace tenon
