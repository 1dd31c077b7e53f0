#include "base/file.hpp"
#include "base/os/arena.hpp"
#include "document/codec.hpp"
#include "document/json/json.hpp"
#include "document/json/text_encoding.hpp"

#include <algorithm>

namespace tenon {
namespace {

bool needs_care(char letter) {
    // Non-ASCII bytes are negative as signed chars, so they match too.
    return static_cast<signed char>(letter) < ' ' || letter == '"' || letter == '\\';
}

class Writer {
public:
    std::string take() { return std::move(text_); }

    /// If `indent` is nullopt, the value is written on one line.
    void write(const Value& value, std::optional<std::size_t> indent) {
        switch (value.kind()) {
        case Value::Kind::absent:
        case Value::Kind::null:
            text_ += "null";
            break;
        case Value::Kind::boolean:
            text_ += value.as_bool() == true ? "true" : "false";
            break;
        case Value::Kind::number:
            value.print_number(text_);
            break;
        case Value::Kind::string:
            write_string(value.text());
            break;
        case Value::Kind::array:
            write_all('[', value.items(), ']',
                      std::ranges::any_of(value.items(), is_container) ? indent : std::nullopt);
            break;
        case Value::Kind::object:
            write_all('{', value.members(), '}', is_reference(value) ? std::nullopt : indent);
            break;
        }
    }

private:
    static bool is_container(const Value& value) { return value.is_array() || value.is_object(); }

    void write(const Member& member, std::optional<std::size_t> indent) {
        write_string(member.name());
        text_ += ':';
        text_ += ' ';
        write(member.value, indent);
    }

    template <class Item>
    void write_all(char opener, std::span<const Item> items, char closer, std::optional<std::size_t> indent) {
        const std::optional<std::size_t> inner =
            indent.transform([](std::size_t spaces) { return spaces + 2; });
        constexpr std::size_t sample = 256;  // The size of a long list is estimated from this many items.
        const std::size_t start = text_.size();
        text_ += opener;
        for (const Item& item : items) {
            const bool first = &item == items.data();
            if (!first) {
                text_ += ',';
            }
            if (inner) {
                new_line(*inner);
            } else if (!first) {
                text_ += ' ';
            }
            write(item, inner);
            if (std::cmp_equal(&item - items.data(), sample) && items.size() > 4 * sample) {
                make_room((text_.size() - start) * items.size() / sample * 9 / 8);
            }
        }
        if (indent && !items.empty()) {
            new_line(*indent);
        }
        text_ += closer;
    }

    /// Reserves memory in advance. Growing step by step would copy the text, with a page fault for each page
    /// of each copy.
    void make_room(std::size_t bytes) {
        bytes = std::min(bytes, max_file_size);
        if (text_.size() + bytes > text_.capacity()) {
            text_.reserve(text_.size() + bytes);
            os::prepare_pages(text_.data() + text_.size(), bytes);
        }
    }

    void new_line(std::size_t indent) {
        text_ += '\n';
        text_.append(indent, ' ');
    }

    void write_string(std::string_view rest) {
        text_ += '"';
        while (true) {
            const auto plain =
                static_cast<std::size_t>(std::ranges::find_if(rest, needs_care) - rest.begin());
            text_ += rest.substr(0, plain);
            if (plain == rest.size()) {
                break;
            }
            rest.remove_prefix(plain + write_special(rest.substr(plain)));
        }
        text_ += '"';
    }

    /// Returns the number of bytes consumed.
    std::size_t write_special(std::string_view rest) {
        const auto letter = static_cast<unsigned char>(rest.front());
        if (letter >= 0x80) {
            // Code can put any bytes in a string. Invalid UTF-8 is replaced, because the file could not be
            // loaded again otherwise.
            const std::size_t length = utf8_length(rest);
            text_ += length > 0 ? rest.substr(0, length) : "\uFFFD";
            return std::max<std::size_t>(length, 1);
        }
        text_ += '\\';
        if (const std::size_t known = std::string_view{"\"\\\b\f\n\r\t"}.find(rest.front());
            known != std::string_view::npos) {
            text_ += "\"\\bfnrt"[known];
        } else {
            text_.append(letter < 16 ? "u000" : "u001") += "0123456789abcdef"[letter % 16];
        }
        return 1;
    }

    std::string text_;
};

}  // namespace

std::string to_json(const Value& value, const Comments& comments) {
    Writer writer;
    writer.write(value, 0);
    std::string text = writer.take() + '\n';
    if (comments.empty()) {
        return text;
    }
    return insert_comments(text, comments);
}

std::string to_json_line(const Value& value) {
    Writer writer;
    writer.write(value, std::nullopt);
    return writer.take();
}

}  // namespace tenon
