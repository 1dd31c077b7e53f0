#include "document/json/json_pieces.hpp"

#include "base/text.hpp"
#include "document/json/json.hpp"
#include "document/json/json_pooling.hpp"
#include "document/json/json_tokens.hpp"

#include <istream>

namespace tenon {
namespace {

/// The part of a stream that has been read and not yet used. Zero bytes follow it.
class Window {
public:
    explicit Window(std::istream& stream) : stream_(&stream) {}

    /// At least doubles the text, so that trying a huge entity again and again costs little. False at the
    /// end.
    bool read_more() {
        const std::size_t wanted = std::max(json_piece_size, text.size());
        const std::size_t kept = text.size();
        if (kept > 0) {
            std::memmove(memory_.data(), std::to_address(text.begin()), kept);
        }
        memory_.resize(std::max(memory_.size(), kept + wanted + json_padding));
        const auto count = static_cast<std::size_t>(
            stream_->read(&memory_[kept], static_cast<std::streamsize>(wanted)).gcount());
        std::memset(&memory_[kept + count], 0, json_padding);
        text = {memory_.data(), kept + count};
        return count > 0;
    }

    std::string_view text;

private:
    std::istream* stream_;
    std::string memory_;
};

/// Takes the next character that is no white space; 0 at the end.
char take_mark(std::string_view& text) {
    text = {json_tokens::skip_space(std::to_address(text.begin())), std::to_address(text.end())};
    const char mark = text.empty() ? '\0' : text.front();
    text.remove_prefix(text.empty() ? 0 : 1);
    return mark;
}

/// Up to and with the closing brace. Empty if it fails.
std::vector<Member> take_entities(Window& window) {
    PoolingParser parser;
    std::vector<Member> entities;
    while (true) {
        std::string_view rest = window.text;
        std::optional<Member> entity = parser.take_entity(rest);
        if (const char mark = entity ? take_mark(rest) : '\0'; mark == ',' || mark == '}') {
            entities.push_back(*std::move(entity));
            window.text = rest;
            if (mark == '}') {
                return entities;
            }
        } else if (!window.read_more()) {
            return {};
        }
    }
}

}  // namespace

Value read_json_in_pieces(std::istream& stream) {
    // This is only a guess at where the entities begin. Finding the stand-in in their place proves it.
    constexpr std::string_view key = "\"entities\"";
    constexpr std::string_view stand_in = "\x7f entities";
    Window window{stream};
    window.read_more();
    const std::size_t start = window.text.find(key);
    if (start == std::string_view::npos) {
        return {};
    }
    std::string others = concat(window.text.substr(0, start), key, ":\"", stand_in, '"');
    window.text.remove_prefix(start + key.size());
    for (const char mark : {':', '{'}) {
        if (take_mark(window.text) != mark) {
            return {};
        }
    }
    std::vector<Member> entities = take_entities(window);
    while (window.read_more()) {
    }
    if (entities.empty() || stream.bad()) {
        return {};
    }
    const Result<ParsedJson> rest = parse_json(std::move(others.append(window.text)));
    if (!rest || !rest->comments.empty() || rest->value["entities"].text() != stand_in ||
        rest->value["tenon"].as_int64() != format_version) {
        return {};
    }
    sort_members(entities, Shape::entities);
    return with_member(rest->value, "entities", Value::object(entities), Shape::file);
}

}  // namespace tenon
