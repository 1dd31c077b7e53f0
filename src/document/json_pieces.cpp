// The indentation only suggests where to cut. That a cut lies between two entities is proved by the piece
// parsing as an object, since no string can hold a line break.
#include "document/json_pieces.hpp"

#include "document/json_builder.hpp"
#include "document/value_pool.hpp"

#include <istream>

namespace tenon {
namespace {

/// Reads the members of "entities", and keeps the text before and after those.
class PieceReader {
public:
    PieceReader(std::istream& stream, std::string& head, std::string& tail)
        : stream_(&stream), head_(&head), tail_(&tail) {}

    /// Empty if it fails.
    std::vector<Member> read() && {
        constexpr std::string_view opening = "\n  \"entities\": {";
        constexpr std::string_view between = "\n    },";
        read_more();
        const std::size_t start = text_.find(opening);
        if (start == std::string::npos) {
            return {};
        }
        // The brace stays, and each piece puts it to use.
        *head_ = text_.substr(0, start + opening.size() - 1);
        text_.erase(0, head_->size());
        while (read_more()) {
            const std::size_t cut = text_.rfind(between);
            if (cut == std::string::npos || !take_entities(cut + between.size() - 1)) {
                break;
            }
        }
        while (read_more()) {
        }
        const std::size_t end = text_.find("\n  }");
        if (end == std::string::npos || stream_->bad() || !take_entities(end + 3)) {
            return {};
        }
        *tail_ = text_.substr(1);
        return std::move(entities_);
    }

private:
    bool read_more() {
        const std::size_t filled = text_.size();
        text_.resize_and_overwrite(filled + json_piece_size + json_padding, [&](char* data,
                                                                                std::size_t /*size*/) {
            return filled + static_cast<std::size_t>(stream_->read(data + filled, json_piece_size).gcount());
        });
        return text_.size() > filled;
    }

    /// Parses the text with a closing brace at `last`, and leaves of that part only the opening one.
    bool take_entities(std::size_t last) {
        const char replaced = std::exchange(text_[last], '}');
        const std::size_t before = entities_.size();
        try {
            simdjson::ondemand::document piece = parser_.iterate(text_.data(), last + 1, text_.capacity());
            builder_.append_members(piece.get_object(), Shape::entities, 2, entities_);
            if (piece.at_end() && entities_.size() > before) {  // With none, a comma would go unnoticed.
                text_.erase(1, last);
                return true;
            }
        } catch (const std::exception&) {
            builder_ = json_builder::Builder{};
        }
        text_[last] = replaced;
        entities_.resize(before);
        return false;
    }

    std::istream* stream_;
    std::string* head_;
    std::string* tail_;
    std::string text_;
    simdjson::ondemand::parser parser_;
    json_builder::Builder builder_{16384};
    std::vector<Member> entities_;
};

}  // namespace

Value read_json_in_pieces(std::istream& stream) {
    std::string head;
    std::string tail;
    std::vector<Member> entities = ValuePool::fill([&] { return PieceReader{stream, head, tail}.read(); });

    constexpr std::string_view stand_in = "\x7f entities";
    const Result<ParsedJson> rest = parse_json(head + '"' + std::string{stand_in} + '"' + tail);
    if (entities.empty() || !rest || rest->first_comment_line > 0 ||
        rest->value["entities"].text() != stand_in || rest->value["tenon"].as_int64() != format_version) {
        return {};
    }
    sort_members(entities, Shape::entities);
    return with_member(rest->value, "entities", Value::object(entities), Shape::file);
}

}  // namespace tenon
