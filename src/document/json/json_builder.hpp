// Makes values of what simdjson reads. For the readers alone.
#pragma once

#include "base/id.hpp"
#include "document/json/json.hpp"

#include <simdjson.h>

#include <algorithm>
#include <array>

namespace tenon::json_builder {

namespace ondemand = simdjson::ondemand;

static_assert(json_padding >= simdjson::SIMDJSON_PADDING);

struct RepeatedKey : std::exception {
    explicit RepeatedKey(std::string_view key) : path{std::string{key}} {}

    FieldPath path;
};

/// Or no id at all.
inline bool is_canonical_id(std::string_view text) {
    return text.size() == 16 && text.front() != '0' &&
           std::ranges::all_of(text, [](char letter) { return (letter & 0x20) != 0 && letter != '/'; });
}

/// `text` with its id in canonical digits, or just `text` if it spells no id.
inline Value canonical_id(std::string_view text) {
    return is_canonical_id(text) || !parse_id(text) ? Value::string(text)
                                                    : Value::string(canonical_chain(text));
}

/// A number, true, false or null; absent for any other text.
inline Value scalar(std::string_view token) {
    if (token == "true" || token == "false") {
        return Value::boolean(token == "true");
    }
    return token == "null" ? Value::null() : Value::parse_number(token);
}

/// Of members that are in order.
inline bool is_asset(std::span<const Member> members) {
    return members.size() == 2 && members[0].name() == "$asset" && members[1].name() == "id";
}

inline std::string_view key_of(ondemand::field& field) {
    const std::string_view raw = field.escaped_key();
    return raw.contains('\\') ? field.unescaped_key().value() : raw;
}

/// Builds values from strict JSON. Anything else throws, and the syntax scanner then says what it was.
class Builder {
public:
    template <class Node>
    Value build(Node& node, Shape shape, int depth) {
        switch (ondemand::json_type{node.type()}) {
        case ondemand::json_type::object:
            return build_object(node.get_object(), shape, deeper(depth));
        case ondemand::json_type::array:
            return build_array(node.get_array(), deeper(depth));
        case ondemand::json_type::string:
            return build_string(node.get_string(), shape);
        default:
            return build_scalar(node.raw_json_token());
        }
    }

private:
    static int deeper(int depth) {
        return depth < max_value_depth ? depth + 1 : throw simdjson::simdjson_error{simdjson::DEPTH_ERROR};
    }

    Value build_string(std::string_view text, Shape shape) {
        return shape != Shape::id || is_canonical_id(text) ? shared_string(text) : canonical_id(text);
    }

    static Value build_scalar(std::string_view token) {
        while (!token.empty() && (token.back() == ' ' || token.back() == '\n' || token.back() == '\r' ||
                                  token.back() == '\t')) {
            token.remove_suffix(1);
        }
        Value value = scalar(token);
        return value ? value : throw simdjson::simdjson_error{simdjson::TAPE_ERROR};
    }

    Value build_array(ondemand::array array, int depth) {
        const std::size_t first = items_.size();
        for (ondemand::value item : array) {
            try {
                Value value = build(item, Shape::plain, depth);
                items_.push_back(std::move(value));
            } catch (RepeatedKey& repeated) {
                repeated.path.insert(repeated.path.begin(), std::to_string(items_.size() - first));
                items_.resize(first);
                throw;
            }
        }
        Value value = Value::array(std::span{items_}.subspan(first));
        items_.resize(first);
        return value;
    }

    Value build_object(ondemand::object object, Shape shape, int depth) {
        const std::size_t first = members_.size();
        for (ondemand::field field : object) {
            const std::string_view name = key_of(field);
            Value key = keyed_by_id(shape) ? canonical_id(name) : shared_string(name);
            try {
                Value value = build(field.value(), shape_of_member(shape, name), depth);
                members_.emplace_back(std::move(key), std::move(value));
            } catch (RepeatedKey& repeated) {
                repeated.path.emplace(repeated.path.begin(), key.text());
                throw;
            }
        }
        const std::span members = std::span{members_}.subspan(first);
        if (const Member* twice = sort_members(members, shape)) {
            throw RepeatedKey{twice->name()};
        }
        Value value = is_asset(members) ? shared_asset(members) : Value::object(members);
        members_.resize(first);
        return value;
    }

    /// References to one asset become one value, which later stages can tell at a glance.
    Value shared_asset(std::span<Member> members) {
        Value& recent =
            recent_assets_[std::hash<std::string_view>{}(members[0].value.text()) % recent_assets_.size()];
        if (!std::ranges::equal(recent.members(), members)) {
            if (members[1].value.is_string()) {
                members[1].value = canonical_id(members[1].value.text());
            }
            recent = Value::object(members);
        }
        return recent;
    }

    /// Keys, parents and asset paths repeat all through a file. Sharing the recent ones saves most of their
    /// memory.
    Value shared_string(std::string_view text) {
        if (text.size() < sizeof(Value)) {
            return Value::string(text);
        }
        Value& recent = recent_strings_[std::hash<std::string_view>{}(text) % recent_strings_.size()];
        if (recent.text() != text) {
            recent = Value::string(text);
        }
        return recent;
    }

    // The unfinished arrays and objects, innermost last.
    std::vector<Value> items_;
    std::vector<Member> members_;
    std::array<Value, 256> recent_strings_;
    std::array<Value, 64> recent_assets_;
};

inline simdjson::padded_string_view padded(std::string& text) {
    text.reserve(text.size() + simdjson::SIMDJSON_PADDING);
    return simdjson::padded_string_view{text.data(), text.size(), text.capacity()};
}

}  // namespace tenon::json_builder
